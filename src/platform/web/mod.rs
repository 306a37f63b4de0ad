//! Browsers. The page around the game, with its loader and its messages, is in `web/`.

mod address;
mod archive;
mod browser;
mod dates;
mod downloaded;
mod language;
mod late;
mod local;
mod mirror;
mod page;
mod sound;
mod storage;
mod tab_lock;

use std::process::ExitCode;

use bevy::prelude::*;
use wasm_bindgen_futures::spawn_local;

pub(super) use self::downloaded::Downloaded;
use self::{browser::Browser, page::Page, storage::BrowserStorage, tab_lock::TabLock};
use crate::{
    host::{DeviceEvent, Inbox},
    model::{AskedLocale, Options},
    platform::Launch,
    text::Words,
};

/// Starts the game in the page's canvas. The browser's event loop runs it from then on.
pub fn main() -> ExitCode {
    // Without this, a bug report could only say "unreachable".
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
    let Some(page) = Page::find() else { return ExitCode::FAILURE };
    let read = |words: Words| address::options(&page.query(), &words);
    // Only a refusal needs the visitor's own words.
    match read(Words::default()).or_else(|_| read(language::words_of(&page).unwrap_or_default())) {
        Ok((options, asked)) => {
            spawn_local(play(page, options, asked));
            ExitCode::SUCCESS
        }
        Err(reason) => {
            page.refuse_address(&reason);
            ExitCode::FAILURE
        }
    }
}

async fn play(page: Page, options: Options, asked: AskedLocale) {
    let inbox = Inbox::default();
    let has_link = page.window.location().hash().is_ok_and(|fragment| !fragment.is_empty());
    let only_resumes = !options.asks_for_game() && !has_link;
    let lock = TabLock::follow_the_player(&page, inbox.clone(), only_resumes).await;
    let medium = Box::new(BrowserStorage::new(lock.clone(), inbox.clone()));
    open_links(&page, &inbox);
    late::expect(inbox.clone());
    let device = Box::new(Browser::new(page, inbox.clone(), lock));
    let window =
        Window { canvas: Some(page::CANVAS.into()), fit_canvas_to_parent: true, ..default() };
    Launch { options, device, inbox, medium }
        .windowed(window)
        .insert_resource(asked)
        .add_plugins((late::plugin, sound::plugin, language::plugin))
        .run();
}

/// A code after the `#` of the address is opened as if it had been pasted.
fn open_links(page: &Page, inbox: &Inbox) {
    let (linked, inbox) = (page.clone(), inbox.clone());
    let open = move || {
        // Other sites add fragments of their own to the links that they pass on.
        if let Some(code) = linked.take_fragment().filter(|fragment| fragment.contains("2048-")) {
            inbox.post(DeviceEvent::Text(code));
        }
    };
    open();
    page::listen(&page.window, "hashchange", open);
}
