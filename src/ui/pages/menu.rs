//! The way to all other pages: today, play, learn, look back.

use super::{Facts, Page, lessons, mistakes, modes::ways_to_play, today};
use crate::{
    model::{Intent, Screen, Study, Transfer},
    text::msg,
    ui::{icon::Icon, widgets::pad},
};

pub(super) fn fill(page: &mut Page, facts: &Facts) {
    page.title = msg::MENU;
    let (kit, mode) = (page.kit, facts.profile.chosen_mode());
    page.action(kit.icon_button(
        Icon::SETTINGS,
        kit.control(msg::SETTINGS, Intent::Open(Screen::Settings)),
        pad(),
    ));

    today::card(page, facts);
    page.caption(msg::GROUP_PLAY);
    let cards = ways_to_play(kit, facts);
    let is_custom =
        facts.profile.entry().counts() && cards.iter().all(|&(.., is_in_play)| !is_in_play);
    let custom = kit.control(msg::CUSTOM, Intent::Open(Screen::Modes));
    page.cards(cards.into_iter().chain([(
        Icon::CUSTOM,
        custom,
        kit.words.get(msg::CUSTOM_NOTE),
        is_custom,
    )]));

    page.caption(msg::GROUP_LEARN);
    page.group(|page| {
        let lessons = kit.control(msg::LESSONS, Intent::Open(Screen::Lessons));
        page.row(Icon::LESSON, lessons, Some(&lessons::standing(kit, facts)));
        let mistakes = kit.control(msg::MY_MISTAKES, Intent::Open(Screen::Mistakes));
        page.row(Icon::TARGET, mistakes, mistakes::standing(kit, facts).as_deref());
        page.link(Icon::EDIT, msg::SET_UP, Intent::Study(Study::SetUp), None);
        page.link(Icon::COACH, msg::COACH, Intent::Open(Screen::Coach), Some(msg::COACH_NOTE));
    });

    page.caption(msg::GROUP_LOOK_BACK);
    page.group(|page| {
        page.link(Icon::PROGRESS, msg::PROGRESS, Intent::Open(Screen::Statistics(mode)), None);
        page.link(Icon::HISTORY, msg::HISTORY, Intent::Open(Screen::History(0)), None);
    });
    page.gap();
    page.link(Icon::PASTE, msg::PASTE, Intent::Transfer(Transfer::Paste), None);
}
