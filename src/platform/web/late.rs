//! Data that the first move does not need. `web/late.js` fetches it once the game is on screen.

use js_sys::Uint8Array;
use web_sys::console;

use super::page::receive;

/// Hands each of the coach's large networks to it as it comes. Until then, the small coach plays.
pub(super) fn expect() {
    receive("data", |values| {
        let name = values.get(0).as_string().unwrap_or_default();
        let file = Uint8Array::new(&values.get(1)).to_vec();
        if let Err(fault) = twenty48_coach::supply(&name, &file) {
            console::error_1(&format!("{name}: {fault}").into());
        }
    });
}
