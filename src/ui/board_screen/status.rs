//! The line above the board: the one thing most worth saying, and at most one thing to do about it.

use bevy::prelude::*;

use super::{Part, Showing};
use crate::game::{
    input::Control,
    logic::{Hint, Reading, Session},
    model::{Intent, Notice, Profile, SaveFault},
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
    action: Option<Control>,
}

impl Status {
    fn news(line: String, action: Option<Control>) -> Self {
        Self { line, is_news: true, action }
    }

    fn calm(line: String, action: Option<Control>) -> Self {
        Self { is_news: false, ..Self::news(line, action) }
    }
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
    let game = showing.game();
    let redo = game.next_turn().map(|_| kit.control(msg::REDO, Intent::Redo));
    let status = if showing.replay.is_some() {
        showing.mistake().map_or(Status::calm(kit.words.get(msg::PLAY_ON_NOTE), None), |it| {
            Status::news(kit.words.reason(it), None)
        })
    } else if let Some(notice) = notice.0 {
        let way_back =
            if let Notice::PutAway(id) = notice { Some(Intent::Resume(id)) } else { None };
        // "In History" would promise too much while nothing is being saved.
        let warning =
            fault.0.filter(|_| way_back.is_some()).map(|fault| kit.words.save_fault(fault));
        Status::news(
            warning.unwrap_or_else(|| kit.words.notice(notice)),
            way_back.map(|intent| kit.control(msg::BRING_BACK, intent)),
        )
    } else if let Some(cell) = reading.cell() {
        Status::news(
            kit.words.cell(&game.position().board, cell),
            Some(kit.control(msg::DONE, Intent::ToggleReading)),
        )
    } else if session.is_autoplaying() {
        Status::news(
            kit.words.get(msg::AUTOPLAYING),
            Some(kit.control(msg::STOP, Intent::StopAutoplay)),
        )
    } else {
        match (*hint, fault.0) {
            (Hint::Thinking(_), _) => Status::calm(kit.words.get(msg::THINKING), redo),
            (Hint::Ready(_, direction), _) => Status::news(kit.words.hint(direction), redo),
            (Hint::None, Some(fault)) => Status::news(kit.words.save_fault(fault), redo),
            (Hint::None, None) => standing(&kit, &showing.profile, &session, redo),
        }
    };
    part.show(status, |row, status| {
        let colour = if status.is_news { kit.palette.text } else { kit.palette.muted };
        let justify = if status.action.is_some() { Justify::Left } else { Justify::Center };
        let line = kit.label(&status.line, Font::BODY, colour);
        row.spawn((
            line,
            TextLayout::justify(justify),
            bevy::text::LineHeight::Px(16.0),
            sharing(default()),
        ));
        if let Some(action) = &status.action {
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

fn standing(kit: &Kit, profile: &Profile, session: &Session, redo: Option<Control>) -> Status {
    let entry = profile.entry();
    if !entry.counts() {
        let way_back =
            session.left_behind().filter(|&id| profile.find(id).is_some_and(|left| left.counts()));
        Status::calm(
            kit.words.get(msg::NO_RECORD),
            redo.or(way_back.map(|id| kit.control(msg::MY_GAME, Intent::Resume(id)))),
        )
    } else if profile.entries().all(|entry| entry.moves < LESSON_MOVES) {
        Status::news(kit.words.get(msg::HOW_TO_MOVE), redo)
    } else {
        let next = entry.position.board.highest_rank() + 1;
        Status::calm(
            say!(kit.words, NEXT_GOAL, tile = tile(next.max(entry.rules.goal_rank()))),
            redo,
        )
    }
}
