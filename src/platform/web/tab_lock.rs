//! Lets one tab at a time write the saves. Browsers do not lock localStorage themselves.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use js_sys::{Array, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use super::page::Page;

const NAME: &str = "twenty48.saves";

/// How long the launch waits for the lock. After a reload, the old page lets go a moment late.
const PATIENCE_MILLISECONDS: i32 = 1500;

// web-sys has Web Locks only among its unstable interfaces.
#[wasm_bindgen]
extern "C" {
    type LockingNavigator;
    #[wasm_bindgen(method, getter)]
    fn locks(this: &LockingNavigator) -> LockManager;

    type LockManager;
    #[wasm_bindgen(method, catch)]
    fn request(this: &LockManager, name: &str, holder: &JsValue) -> Result<Promise, JsValue>;
}

/// This tab's place in the queue for the saves.
pub struct TabLock(Arc<AtomicBool>);

impl TabLock {
    /// Joins the queue, and waits briefly for the lock. If another tab has it, it passes to this
    /// one when that tab closes.
    pub async fn request(page: &Page) -> Self {
        let held = Arc::new(AtomicBool::new(false));
        let granted = Promise::new(&mut |grant, _| {
            let (held, navigator) = (held.clone(), page.window.navigator());
            spawn_local(async move {
                wait_for_turn(navigator.unchecked_ref()).await;
                held.store(true, Ordering::Relaxed);
                let _ = grant.call0(&JsValue::NULL);
            });
        });
        let patience = page.after(PATIENCE_MILLISECONDS);
        let _ = JsFuture::from(Promise::race(&Array::of2(&granted, &patience))).await;
        Self(held)
    }

    /// Whether this tab may write.
    pub fn is_held(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// Returns once this tab has the lock for good, or at once where the browser offers no locks:
/// saving unguarded is better than not saving.
async fn wait_for_turn(navigator: &LockingNavigator) {
    let turn = Promise::new(&mut |begin, refuse| {
        let holder = Closure::once_into_js(move || {
            let _ = begin.call0(&JsValue::NULL);
            // The lock is held until this promise settles, which it never does.
            Promise::new(&mut |_, _| {})
        });
        let request = navigator.locks().request(NAME, &holder);
        spawn_local(async move {
            if let Ok(request) = request {
                let _ = JsFuture::from(request).await;
            }
            let _ = refuse.call0(&JsValue::NULL);
        });
    });
    let _ = JsFuture::from(turn).await;
}
