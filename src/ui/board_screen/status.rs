//! The line above the board: the one thing most worth saying, and what to do about it.

use bevy::prelude::*;

use super::{Part, Showing};
use crate::game::{
    input::Control,
    logic::{Hint, Reading, Session},
    model::{Intent, Mode, Notice, Profile, SaveFault},
    text::{msg, say, tile},
    ui::{
        Font, Kit, LatestNotice,
        widgets::{pad, row, sharing},
    },
};

/// A first-time player is told how to play for this many moves.
const LESSON_MOVES: usize = 5;

#[derive(PartialEq)]
pub(super) struct Status {
    line: String,
    /// Whether the line is news, and not just the standing goal.
    is_news: bool,
    actions: Vec<Control>,
}

pub(super) fn frame() -> Node {
    Node { padding: UiRect::horizontal(px(2)), ..row() }
}

pub(super) fn show(
    mut part: Part<Status>,
    showing: Showing,
    notice: Res<LatestNotice>,
    session: Res<Session>,
    reading: Res<Reading>,
    hint: Res<Hint>,
    fault: Res<SaveFault>,
    kit: Res<Kit>,
) {
    let (game, profile, words) = (showing.game(), &*showing.profile, &kit.words);
    let action = match reading.cell() {
        Some(_) => Some(kit.control(msg::DONE, Intent::ToggleReading)),
        None if session.is_autoplaying() => Some(kit.control(msg::STOP, Intent::StopAutoplay)),
        None => game.next_turn().map(|_| kit.control(msg::REDO, Intent::Redo)),
    };
    let mut actions: Vec<_> = action.into_iter().chain(way_back(&kit, profile)).collect();
    // "In History" would promise too much while nothing is being saved, so a fault comes first.
    let notice = notice.0.filter(|notice| !matches!(notice, Notice::PutAway(_)));
    let (line, is_news) = if showing.replay.is_some() {
        actions.clear();
        showing
            .mistake()
            .map_or((words.get(msg::PLAY_ON_NOTE), false), |it| (words.reason(it), true))
    } else if let Some(notice) = notice {
        (words.notice(notice), true)
    } else if let Some(cell) = reading.cell() {
        (words.cell(&game.position().board, cell), true)
    } else if session.is_autoplaying() {
        (words.get(msg::AUTOPLAYING), true)
    } else {
        match (*hint, fault.0) {
            (Hint::Thinking(_), _) => (words.get(msg::THINKING), false),
            (Hint::Ready(_, direction), _) => (words.hint(direction), true),
            (Hint::None, Some(fault)) => (words.save_fault(fault), true),
            (Hint::None, None) => standing(&kit, profile),
        }
    };
    let status = Status { line, is_news, actions };
    part.show(status, |row, status| {
        let colour = if status.is_news { kit.palette.text } else { kit.palette.muted };
        let justify = if status.actions.is_empty() { Justify::Center } else { Justify::Left };
        let line = kit.label(&status.line, Font::BODY, colour);
        row.spawn((
            line,
            TextLayout::justify(justify),
            bevy::text::LineHeight::Px(16.0),
            sharing(default()),
        ));
        for action in &status.actions {
            // The clear border makes it look slimmer than the space it can be tapped in.
            let node = Node {
                padding: UiRect::horizontal(px(12)),
                border: UiRect::all(px(5)),
                border_radius: BorderRadius::MAX,
                ..pad()
            };
            row.spawn((
                kit.button(action.clone(), false, node),
                BorderColor::all(kit.palette.background),
            ));
        }
    });
}

/// The one tap that leads to the player's own game, from a side trip or after a restart.
fn way_back(kit: &Kit, profile: &Profile) -> Option<Control> {
    if profile.entry().counts() {
        return profile
            .put_away()
            .map(|left| kit.control(msg::BRING_BACK, Intent::Resume(left.id)));
    }
    let classic = Intent::PlayNow(Mode::Rules(default()));
    Some(
        kit.control(msg::MY_GAME, profile.own_game().map_or(classic, |own| Intent::Resume(own.id))),
    )
}

/// What there is to say when nothing has happened, and whether it is news.
fn standing(kit: &Kit, profile: &Profile) -> (String, bool) {
    let entry = profile.entry();
    if !entry.counts() {
        (kit.words.get(msg::NO_RECORD), false)
    } else if profile.put_away().is_some() {
        (kit.words.get(msg::PUT_AWAY), !entry.is_under_way())
    } else if profile.entries().all(|entry| entry.moves < LESSON_MOVES) {
        (kit.words.get(msg::HOW_TO_MOVE), true)
    } else {
        let next = (entry.position.board.highest_rank() + 1).max(entry.rules.goal_rank());
        (say!(kit.words, NEXT_GOAL, tile = tile(next)), false)
    }
}
