//! The way to all other pages.

use super::{Facts, Page};
use crate::game::{
    model::{Intent, Screen},
    text::msg,
    ui::icon::Icon,
};

pub(super) fn fill(page: &mut Page, facts: &Facts) {
    page.title = msg::MENU;
    let mode = facts.profile.entry().mode();
    for (icon, label, intent) in [
        (Icon::GRID, msg::WAYS_TO_PLAY, Intent::Open(Screen::Modes)),
        (Icon::COACH, msg::COACH, Intent::Open(Screen::Coach)),
        (Icon::HISTORY, msg::HISTORY, Intent::Open(Screen::History(0))),
        (Icon::STATISTICS, msg::STATISTICS, Intent::Open(Screen::Statistics(mode))),
        (Icon::SHARE, msg::SHARE_AND_BACK_UP, Intent::Open(Screen::Transfer)),
        (Icon::SETTINGS, msg::SETTINGS, Intent::Open(Screen::Settings)),
        (Icon::READ, msg::READ_THE_BOARD, Intent::ToggleReading),
        (Icon::HELP, msg::HOW_TO_PLAY, Intent::Open(Screen::Help)),
        (Icon::ABOUT, msg::ABOUT, Intent::Open(Screen::About)),
    ] {
        page.link(icon, label, intent, None);
    }
}
