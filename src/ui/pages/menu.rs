//! The menu itself, and the page for codes and backups.

use super::{Facts, Page};
use crate::{
    messages::{Intent, Transfer},
    navigation::Screen,
    text::pages as t,
    ui::{icon::Icon, widgets::control},
};

pub(super) fn menu(page: &mut Page, facts: &Facts) {
    for (icon, name, intent) in [
        (Icon::GRID, t::MODES, Intent::Open(Screen::Modes)),
        (Icon::COACH, t::COACH, Intent::Open(Screen::Coach)),
        (Icon::HISTORY, t::HISTORY, Intent::Open(Screen::History(0))),
        (
            Icon::STATISTICS,
            t::STATISTICS,
            Intent::Open(Screen::Statistics(facts.profile.entry().mode())),
        ),
        (Icon::SHARE, t::TRANSFER, Intent::Open(Screen::Transfer)),
        (Icon::SETTINGS, t::SETTINGS, Intent::Open(Screen::Settings)),
        (Icon::READ, t::READ_BOARD, Intent::ToggleReading),
        (Icon::HELP, t::HELP, Intent::Open(Screen::Help)),
        (Icon::ABOUT, t::ABOUT, Intent::Open(Screen::About)),
    ] {
        page.link(icon, control(name, intent), None);
    }
}

pub(super) fn transfer(page: &mut Page, facts: &Facts) {
    let link = |page: &mut Page, icon, name, transfer, note| {
        page.link(icon, control(name, Intent::Transfer(transfer)), Some(note));
    };
    page.heading(t::CODES);
    super::history::sharing_links(page, facts.profile.entry());
    link(page, Icon::PASTE, t::PASTE, Transfer::Paste, t::PASTE_NOTE);
    page.heading(t::BACKUP);
    link(page, Icon::SAVE, t::SAVE_BACKUP, Transfer::SaveBackup, t::SAVE_BACKUP_NOTE);
    link(page, Icon::OPEN, t::OPEN_BACKUP, Transfer::OpenBackup, t::OPEN_BACKUP_NOTE);
}
