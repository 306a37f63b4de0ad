//! Calls into Java.

use bevy::android::ANDROID_APP;
use jni::{
    Env, JavaVM,
    errors::{Error, Result},
    objects::JObject,
    refs::Global,
};

/// Android 11, which brought the current ways to handle system bars and haptics.
pub const ANDROID_11: i32 = 30;

/// Calls a Java method: `call!(env, object, "name", signature, arguments…)`.
macro_rules! call {
    ($env:expr, $object:expr, $name:tt, $signature:tt $(, $argument:expr)*) => {
        $env.call_method(
            $object,
            jni::jni_str!($name),
            jni::jni_sig!($signature),
            &[$(jni::JValue::from($argument)),*],
        )
    };
}

/// Calls a static Java method: `call_static!(env, "class", "name", signature, arguments…)`.
macro_rules! call_static {
    ($env:expr, $class:tt, $name:tt, $signature:tt $(, $argument:expr)*) => {
        $env.call_static_method(
            jni::jni_str!($class),
            jni::jni_str!($name),
            jni::jni_sig!($signature),
            &[$(jni::JValue::from($argument)),*],
        )
    };
}

/// Reads a Java field: `field!(env, object, "name", signature)`.
macro_rules! field {
    ($env:expr, $object:expr, $name:tt, $signature:tt) => {
        $env.get_field($object, jni::jni_str!($name), jni::jni_sig!($signature))
    };
}

pub(super) use {call, call_static, field};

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

/// The activity's window.
pub fn window<'local>(env: &mut Env<'local>, activity: &JObject) -> Result<JObject<'local>> {
    call!(env, activity, "getWindow", "()Landroid/view/Window;")?.l()
}

/// The view that fills the activity's window.
pub fn root_view<'local>(env: &mut Env<'local>, activity: &JObject) -> Result<JObject<'local>> {
    let window = window(env, activity)?;
    call!(env, &window, "getDecorView", "()Landroid/view/View;")?.l()
}

/// One of the system's services, such as `clipboard`.
pub fn service<'local>(
    env: &mut Env<'local>,
    activity: &JObject,
    name: &str,
) -> Result<JObject<'local>> {
    let name = env.new_string(name)?;
    call!(env, activity, "getSystemService", "(Ljava/lang/String;)Ljava/lang/Object;", &name)?.l()
}

/// The activity's way to files and settings outside the app.
pub fn resolver<'local>(env: &mut Env<'local>, activity: &JObject) -> Result<JObject<'local>> {
    call!(env, activity, "getContentResolver", "()Landroid/content/ContentResolver;")?.l()
}

/// An intent for an action on data of a MIME type, with string extras.
pub fn intent<'local>(
    env: &mut Env<'local>,
    action: &str,
    mime_type: &str,
    extras: &[(&str, &str)],
) -> Result<JObject<'local>> {
    let (action, mime_type) = (env.new_string(action)?, env.new_string(mime_type)?);
    let intent = env.new_object(
        jni::jni_str!("android/content/Intent"),
        jni::jni_sig!("(Ljava/lang/String;)V"),
        &[(&action).into()],
    )?;
    call!(env, &intent, "setType", "(Ljava/lang/String;)Landroid/content/Intent;", &mime_type)?;
    for (name, value) in extras {
        let (name, value) = (env.new_string(name)?, env.new_string(value)?);
        call!(
            env,
            &intent,
            "putExtra",
            "(Ljava/lang/String;Ljava/lang/String;)Landroid/content/Intent;",
            &name,
            &value
        )?;
    }
    Ok(intent)
}
