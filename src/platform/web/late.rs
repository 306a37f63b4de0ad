//! Data that the first move does not need. `web/late.js` fetches it once the game is on screen.

use js_sys::Uint8Array;

use super::page::receive;
use crate::game::host::{DeviceEvent, Inbox};

/// Takes each file as it comes, and has the game look again.
pub(super) fn expect(inbox: Inbox) {
    receive("data", move |values| {
        if let Some(name) = values.get(0).as_string() {
            arrived(&name, Uint8Array::new(&values.get(1)).to_vec());
            inbox.post(DeviceEvent::Changed);
        }
    });
}

/// Hands a file of the build's `data` folder to the code that reads it.
fn arrived(_name: &str, _bytes: Vec<u8>) {}
