//! The clipboard and the share sheet.

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::Navigator;

use crate::game::host::{DeviceEvent, Inbox};

// web-sys assumes that these exist and would throw through the game where they do not. Declared
// with `catch`, a missing one is an ordinary error.
#[wasm_bindgen]
extern "C" {
    type SharingNavigator;
    #[wasm_bindgen(method, getter)]
    fn clipboard(this: &SharingNavigator) -> Clipboard;
    #[wasm_bindgen(method, catch)]
    fn share(this: &SharingNavigator, data: &JsValue) -> Result<Promise, JsValue>;

    type Clipboard;
    #[wasm_bindgen(method, catch, js_name = writeText)]
    fn write_text(this: &Clipboard, text: &str) -> Result<Promise, JsValue>;
    #[wasm_bindgen(method, catch, js_name = readText)]
    fn read_text(this: &Clipboard) -> Result<Promise, JsValue>;
}

/// Puts text on the clipboard.
pub fn copy(navigator: &Navigator, text: &str, inbox: Inbox) {
    let request = sharing(navigator).clipboard().write_text(text);
    spawn_local(async move {
        inbox.post(answer(request).await.map_or(DeviceEvent::Failed, |_| DeviceEvent::Copied));
    });
}

/// Reads the clipboard, if the player allows it.
pub fn paste(navigator: &Navigator, inbox: Inbox) {
    let request = sharing(navigator).clipboard().read_text();
    spawn_local(async move {
        let text = answer(request).await.and_then(|text| text.as_string());
        inbox.post(text.map_or(DeviceEvent::Failed, DeviceEvent::Text));
    });
}

/// Opens the system's share sheet, where the browser has one.
pub fn offer_share_sheet(navigator: &Navigator, text: &str) {
    let data = js_sys::Object::new();
    let request = js_sys::Reflect::set(&data, &"text".into(), &text.into())
        .and_then(|_| sharing(navigator).share(&data));
    // Closing the sheet rejects the promise, which is no fault.
    spawn_local(async move { drop(answer(request).await) });
}

fn sharing(navigator: &Navigator) -> &SharingNavigator {
    navigator.unchecked_ref()
}

async fn answer(request: Result<Promise, JsValue>) -> Option<JsValue> {
    JsFuture::from(request.ok()?).await.ok()
}
