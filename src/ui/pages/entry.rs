//! What can be done with one game of the history.

use bevy::prelude::*;

use super::{
    Facts, Page,
    history::{note, small_board},
};
use crate::game::{
    model::{Entry, GameId, Intent, Mode, Screen, Transfer},
    text::msg,
    ui::{
        Font,
        icon::Icon,
        widgets::{column, row, sharing},
    },
};

pub(super) fn fill(page: &mut Page, facts: &Facts, id: GameId) {
    page.title = msg::GAME;
    let Some(entry) = summary(page, facts, id) else { return };
    page.link(Icon::PLAY, msg::RESUME, Intent::Resume(id), None);
    page.link(Icon::HISTORY, msg::REPLAY, Intent::Watch(id, 0), None);
    page.link(Icon::COACH, msg::REVIEW, Intent::Review(id), None);
    sharing_links(page, entry);
    page.link(Icon::DELETE, msg::DELETE, Intent::Open(Screen::Delete(id)), None);
}

pub(super) fn sharing_links(page: &mut Page, entry: &Entry) {
    let share = |transfer: fn(GameId) -> Transfer| Intent::Transfer(transfer(entry.id));
    if entry.mode() == Mode::Daily {
        page.link(Icon::DAILY, msg::SHARE_RESULT, share(Transfer::ShareResult), None);
    }
    page.link(Icon::SHARE, msg::SHARE_GAME, share(Transfer::ShareGame), Some(msg::SHARE_GAME_NOTE));
    // A practice game's seed would not give its start.
    if entry.counts() {
        page.link(
            Icon::SEED,
            msg::SHARE_SEED,
            share(Transfer::ShareSeed),
            Some(msg::SHARE_SEED_NOTE),
        );
    }
}

/// A game's last board, with its score and date.
pub(super) fn summary<'a>(page: &mut Page, facts: &'a Facts, id: GameId) -> Option<&'a Entry> {
    let (kit, entry) = (page.kit, facts.profile.find(id)?);
    let note = note(kit, facts, entry);
    let lines = children![
        kit.label(kit.words.points(entry.position.score), Font::STRONG, kit.palette.text),
        kit.label([note, kit.words.moves(entry.moves)].join("\n"), Font::BODY, kit.palette.muted),
    ];
    let board = small_board(kit, &entry.position.board, 104.0);
    page.parent.spawn((
        Node { column_gap: px(14), ..row() },
        children![board, (sharing(column(4.0)), lines)],
    ));
    Some(entry)
}
