//! Downloads a backup, and reads one that the player picks.

use js_sys::Array;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, BlobPropertyBag, File, HtmlAnchorElement, HtmlInputElement, Url};

use super::page::Page;
use crate::game::host::{DeviceEvent, Inbox};

/// How long a download's address stays good. Safari asks the player before it reads it.
const DOWNLOAD_MILLISECONDS: i32 = 300_000;

/// Hands the browser a JSON file to download.
pub fn download(page: &Page, name: &str, contents: &str) -> Result<(), JsValue> {
    let kind = BlobPropertyBag::new();
    kind.set_type("application/json");
    let file = Blob::new_with_str_sequence_and_options(&Array::of1(&contents.into()), &kind)?;
    let link: HtmlAnchorElement = page.document.create_element("a")?.unchecked_into();
    let address = Url::create_object_url_with_blob(&file)?;
    link.set_href(&address);
    link.set_download(name);
    link.click();
    let expiry = JsFuture::from(page.after(DOWNLOAD_MILLISECONDS));
    spawn_local(async move {
        let _ = expiry.await;
        let _ = Url::revoke_object_url(&address);
    });
    Ok(())
}

/// Opens the file picker, and posts the text of what is picked.
pub fn pick(page: &Page, max_bytes: usize, inbox: Inbox) -> Result<(), JsValue> {
    // Safari reports nothing from an input that is not in the document.
    let input: HtmlInputElement = page.element("#picker").ok_or(JsValue::NULL)?.unchecked_into();
    let picker = input.clone();
    let on_change = Closure::once_into_js(move || {
        let file = picker.files().and_then(|files| files.get(0));
        // Picking the same file again must count as a change.
        picker.set_onchange(None);
        picker.set_value("");
        if let Some(file) = file {
            spawn_local(async move { inbox.post(read(file, max_bytes).await) });
        }
    });
    input.set_onchange(Some(on_change.unchecked_ref()));
    input.click();
    Ok(())
}

async fn read(file: File, max_bytes: usize) -> DeviceEvent {
    if file.size() > max_bytes as f64 {
        return DeviceEvent::TooLarge;
    }
    let text = JsFuture::from(file.text()).await.ok().and_then(|text| text.as_string());
    text.map_or(DeviceEvent::Failed, DeviceEvent::Text)
}
