//! Keeps the game's words in the language that was asked for, or chosen, or is the device's.

use bevy::prelude::*;
use icu_locale_core::Locale;

use super::Words;
use crate::{
    host::{DeviceEvent, Host, LocaleSource, Pace, Supply},
    model::{AskedLocale, GameSystems, Intent, Language, Notice, Profile},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Words>()
        .init_resource::<AskedLocale>()
        .add_systems(Update, follow.in_set(GameSystems::Derive));
}

fn follow(
    mut events: MessageReader<DeviceEvent>,
    mut followed: Local<Option<Language>>,
    mut last_that_came: Local<Option<Option<Language>>>,
    asked: Res<AskedLocale>,
    profile: Res<Profile>,
    host: NonSend<Host>,
    locale_source: Res<LocaleSource>,
    mut words: ResMut<Words>,
    mut notices: MessageWriter<Notice>,
    mut intents: MessageWriter<Intent>,
    mut pace: Pace,
) {
    let chosen = profile.settings.language;
    let has_news = events.read().filter(|&event| *event == DeviceEvent::Changed).count() > 0;
    if std::mem::replace(&mut *followed, chosen) == chosen && !has_news && !asked.is_changed() {
        return;
    }
    let preferred = host.locales();
    let language = match &asked.0 {
        Some(locale) => Language::for_locale(locale),
        None => chosen.or_else(|| preferred.iter().find_map(|it| Language::for_locale(it))),
    };
    let language = language.unwrap_or(Language::ENGLISH);
    let locale = locale_for(language, asked.0.iter().chain(&preferred));
    match locale_source.pack(language) {
        Supply::Ready(pack) => {
            *last_that_came = Some(chosen);
            if !words.are_for(&locale) {
                *words = Words::new(language, locale, pack, Some(locale_source.clone()));
            }
        }
        Supply::Coming => {}
        Supply::Failed => {
            notices.write(Notice::NoLanguage);
            // A choice that is refused must not be the next launch's.
            intents.write_batch(last_that_came.filter(|&it| it != chosen).map(Intent::Speak));
            pace.stay_awake();
        }
    }
}

/// Numbers and dates are written as in the first region that the player has for this language.
fn locale_for<'a>(language: Language, preferred: impl Iterator<Item = &'a String>) -> String {
    let region = preferred
        .filter(|it| Language::for_locale(it) == Some(language))
        .find_map(|it| it.replace('_', "-").parse::<Locale>().ok()?.id.region);
    let tag = language.tag();
    match (region, tag.split_once('-').map_or(tag, |(spoken, _)| spoken)) {
        (Some(region), spoken) => format!("{spoken}-{region}"),
        // The catalogue's English is British.
        (None, "en") => "en-GB".into(),
        (None, _) => tag.into(),
    }
}
