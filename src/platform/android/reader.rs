//! TalkBack and the other accessibility services, through AccessKit.

use std::{
    cell::RefCell,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
};

use accesskit::{ActionHandler, ActionRequest, ActivationHandler, TreeUpdate};
use accesskit_android::{InjectingAdapter, jni as their_jni};
use bevy::android::android_activity::AndroidApp;
use jni::{Env, objects::JObject};

use super::{
    INBOX,
    java::{attempt, on_ui_thread},
};
use crate::platform::phone_reader::Reader;

const ANDROID_9: i32 = 28;

/// Whether any accessibility service is on. The adapter is never told that the last has gone.
static IS_ON: AtomicBool = AtomicBool::new(false);
static HAS_ASKED: AtomicBool = AtomicBool::new(false);

thread_local! {
    /// On the UI thread, from the first time that a service is on.
    static ADAPTER: RefCell<Option<InjectingAdapter>> = const { RefCell::new(None) };
}

/// Whether a service is on, and has asked for the tree.
pub fn is_listening() -> bool {
    IS_ON.load(Relaxed) && HAS_ASKED.load(Relaxed)
}

/// Notes whether a service is on, and makes `host` the view that has the tree. Runs on the UI
/// thread.
pub fn follow(env: &mut Env, host: &JObject, is_on: bool) {
    if is_on && ADAPTER.with_borrow(Option::is_none) {
        // SAFETY: the environment is this thread's, and both it and the reference outlast this
        // block. The older wrappers own neither.
        #[expect(unsafe_code, reason = "the adapter uses an older version of jni")]
        let (env, host) = unsafe {
            (
                their_jni::JNIEnv::from_raw(env.get_raw().cast()),
                their_jni::objects::JObject::from_raw(host.as_raw().cast()),
            )
        };
        ADAPTER.set(env.ok().map(|mut env| InjectingAdapter::new(&mut env, &host, Ear, Ear)));
    }
    IS_ON.store(is_on, Relaxed);
    // The tree has not been kept up while no service was on.
    INBOX.wake();
}

/// Hands the whole tree to the adapter.
pub fn describe(tree: TreeUpdate) {
    let tree = reader().tree(tree);
    on_ui_thread(|| {
        // This frees the local references that the adapter leaves. It posts its events for
        // later, so nothing calls back during the borrow.
        attempt(|_| {
            ADAPTER.with_borrow_mut(|it| it.as_mut().map(|it| it.update_if_active(|| tree)));
            Ok(())
        });
    });
}

fn reader() -> Reader {
    Reader::TalkBack { takes_scroll_position: AndroidApp::sdk_version() >= ANDROID_9 }
}

/// Hears the adapter, which holds its lock meanwhile.
struct Ear;

impl ActivationHandler for Ear {
    fn request_initial_tree(&mut self) -> Option<TreeUpdate> {
        HAS_ASKED.store(true, Relaxed);
        INBOX.wake();
        None
    }
}

impl ActionHandler for Ear {
    fn do_action(&mut self, request: ActionRequest) {
        INBOX.request(reader().request(request));
    }
}
