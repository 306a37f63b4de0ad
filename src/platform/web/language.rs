//! Keeps the page and the game in the same language.

use std::sync::Arc;

use bevy::prelude::*;

use super::{Browser, Downloaded, Page, page::tell};
use crate::game::{
    host::{DeviceEvent, Host, Inbox, Linguist},
    model::{AskedLocale, Language, Notice, Profile},
    text::{self, Words},
};

/// Tells the page what the game speaks, and what to download first at the next launch.
pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, (report_spoken.run_if(resource_changed::<Words>), report_choice));
}

fn report_spoken(words: Res<Words>) {
    tell("language-spoken", words.language().tag());
}

fn report_choice(profile: Res<Profile>, mut reported: Local<Option<Option<Language>>>) {
    let chosen = profile.settings.language;
    if reported.replace(chosen) != Some(chosen) {
        tell("language-chosen", chosen.map(Language::tag));
    }
}

/// Words in the page's language, for when no game will start. Only the text layer makes those, so
/// it runs by itself for one frame.
pub(super) fn words_of(page: &Page) -> Words {
    let tag = page.element("html").and_then(|root| root.get_attribute("lang"));
    let mut app = App::new();
    app.add_message::<DeviceEvent>()
        .add_message::<Notice>()
        .insert_resource(Profile::first(0))
        .insert_resource(AskedLocale(tag))
        .insert_resource(Linguist(Arc::new(Downloaded::new(Inbox::default()))))
        .insert_non_send(Host(Box::new(Browser::new(page.clone(), Inbox::default()))))
        .add_plugins(text::plugin)
        .update();
    app.world_mut().remove_resource().unwrap_or_default()
}
