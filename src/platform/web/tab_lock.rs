//! Lets the tab in use write the saves, and no other. Browsers do not lock localStorage themselves.

use std::sync::{
    Arc,
    atomic::{AtomicU8, Ordering::Relaxed},
};

use js_sys::{Object, Promise, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use super::{
    archive,
    page::{Page, listen},
    storage,
};
use crate::host::{DeviceEvent, Inbox};

const NAME: &str = "twenty48.saves";

const ELSEWHERE: u8 = 0;
const ASKED_FOR: u8 = 1;
const HELD: u8 = 2;

// web-sys has Web Locks only among its unstable interfaces.
#[wasm_bindgen]
extern "C" {
    type LockingNavigator;
    #[wasm_bindgen(method, getter)]
    fn locks(this: &LockingNavigator) -> LockManager;

    type LockManager;
    #[wasm_bindgen(method, catch)]
    fn request(
        this: &LockManager,
        name: &str,
        options: &Object,
        holder: &JsValue,
    ) -> Result<Promise, JsValue>;
}

/// The right to write the saves, which passes to whichever tab the player turns to.
#[derive(Clone)]
pub(super) struct TabLock {
    state: Arc<AtomicU8>,
    inbox: Inbox,
}

impl TabLock {
    /// Takes the lock, and takes it again whenever the player comes back from another tab.
    ///
    /// If the launch `only_resumes`, it does not wait for the turns of old games.
    pub(super) async fn follow_the_player(page: &Page, inbox: Inbox, only_resumes: bool) -> Self {
        let lock = Self { state: Arc::default(), inbox };
        for event in ["focus", "visibilitychange", "pageshow", "pointerdown", "keydown"] {
            let (lock, document) = (lock.clone(), page.document.clone());
            listen(&page.window, event, move || {
                if !document.hidden() {
                    spawn_local(lock.clone().take(false));
                }
            });
        }
        lock.clone().take(only_resumes).await;
        lock
    }

    /// Whether this tab may write.
    pub(super) fn is_held(&self) -> bool {
        self.state.load(Relaxed) == HELD
    }

    /// Whether this tab has asked for the lock, and not yet read what the other one stored.
    pub(super) fn is_awaited(&self) -> bool {
        self.state.load(Relaxed) == ASKED_FOR
    }

    /// Where the browser offers no locks, it counts as held: saving unguarded beats not saving.
    async fn take(self, only_resumes: bool) {
        if self.state.compare_exchange(ELSEWHERE, ASKED_FOR, Relaxed, Relaxed).is_err() {
            return;
        }
        let granted = Promise::new(&mut |grant, refuse| {
            let holder = Closure::once_into_js(move || {
                let _ = grant.call0(&JsValue::NULL);
                // The lock is held until this promise settles, which it never does.
                Promise::new(&mut |_, _| {})
            });
            let state = self.state.clone();
            spawn_local(async move {
                // The request fails when another tab steals the lock in its turn.
                if let Some(request) = steal(&holder)
                    && JsFuture::from(request).await.is_err_and(|error| is_theft(&error))
                {
                    state.store(ELSEWHERE, Relaxed);
                }
                let _ = refuse.call0(&JsValue::NULL);
            });
        });
        let _ = JsFuture::from(granted).await;
        if only_resumes && !storage::missed_archive() && archive::begin().await {
            let inbox = self.inbox.clone();
            spawn_local(async move {
                archive::refresh().await;
                inbox.post(DeviceEvent::StoreRegained);
            });
        } else {
            archive::refresh().await;
        }
        // Another tab may have taken it again meanwhile.
        let _ = self.state.compare_exchange(ASKED_FOR, HELD, Relaxed, Relaxed);
        self.inbox.post(DeviceEvent::StoreRegained);
    }
}

fn is_theft(error: &JsValue) -> bool {
    error.dyn_ref::<web_sys::DomException>().is_some_and(|it| it.name() == "AbortError")
}

fn steal(holder: &JsValue) -> Option<Promise> {
    let options = Object::new();
    Reflect::set(&options, &"steal".into(), &true.into()).ok()?;
    let navigator = web_sys::window()?.navigator();
    navigator.unchecked_ref::<LockingNavigator>().locks().request(NAME, &options, holder).ok()
}
