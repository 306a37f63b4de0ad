//! Past and unfinished games.

use bevy::{ecs::spawn::SpawnIter, prelude::*};
use twenty48_board::Board;

use super::{Facts, Page};
use crate::game::{
    input::Control,
    model::{Entry, Intent, Kind, Screen},
    text::{msg, say},
    ui::{Grid, Kit, icon::Icon},
};

/// A page holds no more than this, so a long history opens as fast as a short one.
const GAMES_PER_PAGE: usize = 12;

pub(super) fn fill(page: &mut Page, facts: &Facts, number: usize) {
    page.title = msg::HISTORY;
    let (coached, own): (Vec<_>, Vec<_>) =
        facts.profile.history().into_iter().partition(|it| it.kind == Kind::Autoplay);
    if own.is_empty() {
        page.note(msg::NO_GAMES);
    }
    list(page, facts, &own, number, Screen::History);
    if !coached.is_empty() {
        let open = page.kit.control(msg::COACH_GAMES, Intent::Open(Screen::CoachGames(0)));
        page.row(
            Icon::COACH,
            open,
            Some(&say!(page.kit.words, COACH_GAMES_NOTE, games = coached.len())),
        );
    }
}

/// One page of a list of games, and the way to the pages beside it.
pub(super) fn list(
    page: &mut Page,
    facts: &Facts,
    history: &[&Entry],
    number: usize,
    screen: fn(usize) -> Screen,
) {
    let kit = page.kit;
    let last = history.len().saturating_sub(1) / GAMES_PER_PAGE;
    let number = number.min(last);
    for entry in history.iter().skip(number * GAMES_PER_PAGE).take(GAMES_PER_PAGE) {
        let (id, points) =
            (format!("game-{:x}", entry.id.0), kit.words.points(entry.position.score));
        let open = Control::new(id, points, Intent::Open(Screen::Entry(entry.id)));
        let note = note(kit, facts, entry);
        page.item(small_board(kit, &entry.position.board, 60.0), open, Some(&note));
    }
    let turn = |label, number| kit.control(label, Intent::Open(screen(number)));
    let newer = number.checked_sub(1).map(|number| turn(msg::NEWER, number));
    let older = (number < last).then(|| turn(msg::OLDER, number + 1));
    page.buttons(newer.into_iter().chain(older), None);
}

pub(super) fn note(kit: &Kit, facts: &Facts, entry: &Entry) -> String {
    kit.words.entry_note(
        entry,
        facts.profile.is_branch(entry),
        facts.calendar.date_at(entry.played_at),
    )
}

/// A board in colours alone.
pub(super) fn small_board(kit: &Kit, board: &Board, side: f32) -> impl Bundle + use<> {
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
