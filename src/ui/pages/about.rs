//! How to play, the credits and the licences.

use super::Page;
use crate::{
    messages::Intent,
    navigation::Screen,
    text::pages as t,
    ui::{icon::Icon, widgets::control},
};

pub(super) fn help(page: &mut Page) {
    for (heading, text) in t::HELP_SECTIONS {
        page.heading(heading);
        page.note(text);
    }
}

pub(super) fn about(page: &mut Page) {
    page.heading(t::VERSION);
    page.note(t::ABOUT_NOTE);
    page.note(t::CREDITS);
    page.heading(t::LICENCES);
    for (place, (subject, licence, _)) in t::LICENCE_TEXTS.iter().enumerate() {
        page.link(
            Icon::ABOUT,
            control(*subject, Intent::Open(Screen::Licence(place))),
            Some(licence),
        );
    }
}

pub(super) fn licence(page: &mut Page, place: usize) {
    let Some((subject, _, text)) = t::LICENCE_TEXTS.get(place) else { return };
    page.heading(subject);
    // The files are wrapped for a terminal, and the page wraps them again.
    let lines: Vec<_> = text.lines().map(str::trim).collect();
    for paragraph in lines.split(|line| line.is_empty()).filter(|lines| !lines.is_empty()) {
        page.note(&paragraph.join(" "));
    }
}
