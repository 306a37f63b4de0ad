//! Past and unfinished games.

use bevy::{ecs::spawn::SpawnIter, prelude::*};
use twenty48_board::Board;

use super::{Facts, Page};
use crate::{
    messages::{Intent, Transfer},
    navigation::Screen,
    profile::{Entry, GameId, Mode},
    text::{self, pages as t},
    ui::{
        Font, Grid, Kit,
        icon::Icon,
        widgets::{column, control, row, sharing},
    },
};

/// A page holds no more than this, so a long history opens as fast as a short one.
const GAMES_PER_PAGE: usize = 12;

pub(super) fn list(page: &mut Page, facts: &Facts, number: usize) {
    let history = facts.profile.history();
    if history.is_empty() {
        return page.note(t::NO_GAMES);
    }
    let last = (history.len() - 1) / GAMES_PER_PAGE;
    let number = number.min(last);
    for entry in history.iter().skip(number * GAMES_PER_PAGE).take(GAMES_PER_PAGE) {
        let open = control(t::points(entry.position.score), Intent::Open(Screen::Entry(entry.id)));
        page.item(
            small_board(page.kit, &entry.position.board, 60.0),
            open,
            Some(&note(entry, facts)),
        );
    }
    let turn = |name, number| control(name, Intent::Open(Screen::History(number)));
    let newer = number.checked_sub(1).map(|number| turn(t::NEWER, number));
    page.buttons(
        newer.into_iter().chain((number < last).then(|| turn(t::OLDER, number + 1))),
        None,
    );
}

pub(super) fn entry(page: &mut Page, facts: &Facts, id: GameId) {
    let Some(entry) = summary(page, facts, id) else { return };
    page.link(Icon::PLAY, control(t::RESUME, Intent::Resume(id)), None);
    page.link(Icon::HISTORY, control(text::REPLAY, Intent::Watch(id, 0)), None);
    page.link(Icon::COACH, control(text::REVIEW, Intent::Review(id)), None);
    sharing_links(page, entry);
    page.link(Icon::DELETE, control(t::DELETE, Intent::Open(Screen::Delete(id))), None);
}

pub(super) fn delete(page: &mut Page, facts: &Facts, id: GameId) {
    summary(page, facts, id);
    page.note(t::DELETE_NOTE);
    page.buttons(
        [control(t::CANCEL, Intent::Back), control(t::DELETE, Intent::Delete(id))],
        Some(0),
    );
}

pub(super) fn sharing_links(page: &mut Page, entry: &Entry) {
    let share = |name, transfer: fn(GameId) -> Transfer| {
        control(name, Intent::Transfer(transfer(entry.id)))
    };
    if entry.mode() == Mode::Daily {
        page.link(Icon::DAILY, share(text::SHARE_RESULT, Transfer::ShareResult), None);
    }
    page.link(Icon::SHARE, share(t::SHARE_GAME, Transfer::ShareGame), Some(t::SHARE_GAME_NOTE));
    // A practice game's seed would not give its start.
    if entry.counts() {
        page.link(Icon::SEED, share(t::SHARE_SEED, Transfer::ShareSeed), Some(t::SHARE_SEED_NOTE));
    }
}

fn summary<'a>(page: &mut Page, facts: &'a Facts, id: GameId) -> Option<&'a Entry> {
    let (kit, entry) = (page.kit, facts.profile.find(id)?);
    let details = format!("{}\n{}", note(entry, facts), t::moves(entry.moves));
    let lines = children![
        kit.label(&t::points(entry.position.score), Font::STRONG, kit.palette.text),
        kit.label(&details, Font::BODY, kit.palette.muted),
    ];
    let board = small_board(kit, &entry.position.board, 104.0);
    page.parent.spawn((
        Node { column_gap: px(14), ..row() },
        children![board, (sharing(column(4.0)), lines)],
    ));
    Some(entry)
}

fn note(entry: &Entry, facts: &Facts) -> String {
    t::entry_note(entry, facts.calendar.date_at(entry.played_at))
}

/// A board in colours alone.
fn small_board(kit: &Kit, board: &Board, side: f32) -> impl Bundle + use<> {
    let grid = Grid::new(side, board.size(), 1.0);
    let colour = |rank| if rank == 0 { kit.palette.surface } else { kit.palette.tile(rank).fill };
    let cell = |cell| (grid.square(), grid.place(cell), BackgroundColor(colour(board.rank(cell))));
    let cells: Vec<_> = board.size().cells().map(cell).collect();
    let side = px(grid.side);
    (
        Node {
            width: side,
            height: side,
            flex_shrink: 0.0,
            border_radius: BorderRadius::all(px(5)),
            ..default()
        },
        BackgroundColor(kit.palette.board),
        Children::spawn(SpawnIter(cells.into_iter())),
    )
}
