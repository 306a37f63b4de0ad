//! Tells the page when there is something to hear.
//!
//! Bevy mixes without pause on the page's only thread, silence included. `web/sound.js` therefore
//! runs the audio context only between a `sounding` and a `silent` event.

use std::{cell::Cell, rc::Rc};

use bevy::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::Event;

use super::page::Page;
use crate::platform::Inbox;

/// How often a still game is woken while a sound plays, to see whether it has ended.
const LOOK_AGAIN_MILLISECONDS: i32 = 2000;

struct Reporter {
    page: Page,
    inbox: Inbox,
    sounding: bool,
    will_look_again: Rc<Cell<bool>>,
}

/// Has the app report to `page`.
pub fn add_reporter(app: &mut App, page: Page, inbox: Inbox) {
    app.insert_non_send(Reporter { page, inbox, sounding: false, will_look_again: default() })
        .add_systems(Last, report);
}

fn report(mut reporter: NonSendMut<Reporter>, sinks: Query<&AudioSink>) {
    let sounding = sinks.iter().any(|sink| !sink.is_paused() && !sink.empty());
    if sounding != reporter.sounding {
        reporter.sounding = sounding;
        if let Ok(event) = Event::new(if sounding { "sounding" } else { "silent" }) {
            let _ = reporter.page.window.dispatch_event(&event);
        }
    }
    if sounding && !reporter.will_look_again.replace(true) {
        let delay = JsFuture::from(reporter.page.after(LOOK_AGAIN_MILLISECONDS));
        let (inbox, will_look_again) = (reporter.inbox.clone(), reporter.will_look_again.clone());
        spawn_local(async move {
            let _ = delay.await;
            will_look_again.set(false);
            inbox.wake();
        });
    }
}
