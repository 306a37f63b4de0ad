//! Calls into `GameActivity.java`. `scripts/check-android-api` resolves each of them.

use bevy::android::ANDROID_APP;
use jni::{
    Env, JavaVM,
    errors::{Error, Result},
    objects::JObject,
    refs::Global,
};

/// Calls a method of the activity: `call!(env, activity, "name", signature, arguments…)`.
macro_rules! call {
    ($env:expr, $activity:expr, $name:tt, $signature:tt $(, $argument:expr)*) => {
        $env.call_method(
            $activity,
            jni::jni_str!($name),
            jni::jni_sig!($signature),
            &[$(jni::JValue::from($argument)),*],
        )
    };
}

/// Queues a [`call!`] for the UI thread: `tell!("name", signature, arguments…)`. An argument that
/// is a Java object is made there, by `|env| …` in front.
macro_rules! tell {
    (|$env:ident| $($object:ident = $made:expr),+ => $($call:tt)+) => {
        $crate::platform::android::java::tell_activity(move |$env, activity| {
            $(let $object = $made?;)+
            $crate::platform::android::java::call!($env, activity, $($call)+).map(drop)
        })
    };
    ($($call:tt)+) => {
        $crate::platform::android::java::tell_activity(move |env, activity| {
            $crate::platform::android::java::call!(env, activity, $($call)+).map(drop)
        })
    };
}

pub(super) use {call, tell};

/// Does some work in Java on this thread. A fault or an exception goes to logcat and gives `None`.
pub fn attempt<T>(work: impl FnOnce(&mut Env) -> Result<T>) -> Option<T> {
    JavaVM::singleton()
        .and_then(|machine| machine.attach_current_thread(work))
        .inspect_err(|error| eprintln!("a call into Android failed: {error}"))
        .ok()
}

/// Like [`attempt`], with the activity at hand.
pub fn with_activity<T>(work: impl FnOnce(&mut Env, &JObject) -> Result<T>) -> Option<T> {
    attempt(|env| {
        let app = ANDROID_APP.get().ok_or(Error::NullPtr("activity"))?;
        let reference = app.activity_as_ptr().cast();
        // SAFETY: this is a global reference that lives as long as `app`, which is never dropped.
        // The cast only borrows it.
        #[expect(unsafe_code, reason = "android-activity hands out a raw reference")]
        let activity = unsafe { env.as_cast_raw::<Global<JObject>>(&reference)? };
        work(env, &activity)
    })
}

/// Queues work for the thread that owns Android's views.
pub fn on_ui_thread(work: impl FnOnce() + Send + 'static) {
    if let Some(app) = ANDROID_APP.get() {
        app.run_on_java_main_thread(Box::new(work));
    }
}

/// Queues work with the activity for the thread that owns Android's views.
pub fn tell_activity(work: impl FnOnce(&mut Env, &JObject) -> Result<()> + Send + 'static) {
    on_ui_thread(|| with_activity(work).unwrap_or_default());
}
