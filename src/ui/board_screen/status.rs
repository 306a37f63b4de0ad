//! The line above the board: the one thing most worth saying, and what to do about it.

use bevy::prelude::*;
use twenty48_board::MAX_RANK;
use twenty48_coach::Mistake;

use super::{
    Part, Showing,
    footer::{figures, has_room_for_figures},
    result::Ending,
};
use crate::{
    input::Control,
    logic::Hint,
    model::{FIRST_MILESTONE, Intent, Mode, Notice, Profile, SaveFault, Screen},
    text::{msg, say, tile},
    ui::{
        Font, Kit, LatestNotice, Layout,
        font::TIGHT_LINES,
        layout::GAP,
        widgets::{chart_of, pad, row, sharing},
    },
};

/// A first tile is praised for so many moves.
const PRAISE_MOVES: usize = 8;
/// What a button takes besides its label.
const AROUND_LABEL: f32 = 34.0;

#[derive(PartialEq)]
pub(super) struct Status {
    line: Line,
    actions: Vec<Control>,
}

#[derive(PartialEq)]
enum Line {
    News(String),
    Calm(String),
    /// A rank, and how near it is in fiftieths.
    NextTile(u8, u8),
    Praise(u8),
    /// Those of the result with this score.
    Figures(u64),
    Nothing,
}

pub(super) fn frame() -> Node {
    Node { padding: UiRect::horizontal(px(2)), ..row() }
}

pub(super) fn show(
    mut part: Part<Status>,
    showing: Showing,
    notice: Res<LatestNotice>,
    fault: Res<SaveFault>,
    layout: Res<Layout>,
    kit: Res<Kit>,
) {
    let (game, profile, words) = (showing.game(), &*showing.profile, &kit.words);
    let action = match showing.reading.cell() {
        Some(_) => Some(kit.control(msg::DONE, Intent::ToggleReading)),
        None if showing.session.is_autoplaying() => {
            Some(kit.control(msg::STOP, Intent::StopAutoplay))
        }
        None => game.next_turn().map(|_| kit.control(msg::REDO, Intent::Redo)),
    };
    let mut actions: Vec<_> = action.into_iter().chain(way_back(&kit, profile)).collect();
    // "In History" would promise too much while nothing is being saved, so a fault comes first.
    let notice = notice.0.filter(|notice| !matches!(notice, Notice::PutAway(_)));
    let line = if let Some(study) = &showing.study {
        actions.clear();
        let remark = || study.remark(&showing.ratings, words);
        notice.map(|it| words.notice(it)).or_else(remark).map_or(Line::Nothing, Line::News)
    } else if showing.replay.is_some() {
        actions.clear();
        let reason = |it: &Mistake| {
            say!(words, NUMBERED_REASON, turn = it.turn + 1, reason = words.reason(it))
        };
        let news = notice.map(|it| words.notice(it)).or_else(|| showing.mistake().map(reason));
        news.map_or(Line::Calm(words.get(msg::PLAY_ON_NOTE)), Line::News)
    } else if let Some(notice) = notice {
        Line::News(words.notice(notice))
    } else if let Some(cell) = showing.reading.cell() {
        Line::News(words.cell(&game.position().board, cell))
    } else if showing.session.is_autoplaying() {
        Line::News(words.get(msg::AUTOPLAYING))
    } else {
        match (*showing.hint, fault.0, showing.ending().filter(|_| actions.is_empty())) {
            (Hint::Thinking(_), ..) => Line::Calm(words.get(msg::THINKING)),
            (Hint::Ready(..), ..) => {
                // The reason may need the whole line.
                actions.clear();
                showing.rated().map_or(Line::Nothing, |it| Line::News(words.merit(it)))
            }
            (_, Some(fault), _) => Line::News(words.save_fault(fault)),
            _ if let Some(today) = todays_instead(&showing) => {
                actions.insert(0, kit.control(msg::TODAYS, today));
                if actions.len() > 1 { Line::Nothing } else { Line::Calm(words.get(msg::NEW_DAY)) }
            }
            (.., Some(Ending::Over)) if profile.could_use_lessons() => {
                let live_from = Some(showing.session.result_is_live_from());
                actions.push(Control {
                    live_from,
                    ..kit.control(msg::LESSONS, Intent::Open(Screen::Lessons))
                });
                Line::Calm(words.get(msg::LESSONS_OFFER))
            }
            (.., Some(Ending::Over)) if !has_room_for_figures(&layout) => {
                Line::Figures(game.position().score)
            }
            (.., Some(_)) => Line::Nothing,
            (.., None) => standing(&kit, profile),
        }
    };
    part.show(Status { line, actions }, |row, status| {
        let justify = if status.actions.is_empty() { Justify::Center } else { Justify::Left };
        let labels = Vec::from_iter(status.actions.iter().map(|it| it.name.as_str()));
        let (whole, padded) = (layout.status.width() - 4.0, |label| label + AROUND_LABEL + GAP);
        let share =
            if status.line == Line::Nothing { 1.0 } else { 0.25 + 0.25 * labels.len() as f32 };
        let on_button =
            kit.abreast(&labels, Font::BUTTON.in_line(whole, layout.line), whole * share, padded);
        let width = whole - labels.iter().map(|it| padded(kit.width(it, on_button))).sum::<f32>();
        let sentence = |line: &str, font: Font, colour| {
            (
                kit.label(line, font.in_box(width, layout.status.height()), colour),
                TextLayout::justify(justify),
                TIGHT_LINES,
                sharing(default()),
            )
        };
        match &status.line {
            Line::News(line) => _ = row.spawn(sentence(line, Font::BODY, kit.palette.text)),
            Line::Calm(line) => _ = row.spawn(sentence(line, Font::BODY, kit.palette.muted)),
            &Line::NextTile(rank, fiftieths) => next_tile(
                row,
                &kit,
                Font::BODY.in_line(width - 70.0, layout.line),
                rank,
                f32::from(fiftieths) / 50.0,
            ),
            &Line::Praise(rank) => {
                row.spawn(sentence(
                    &say!(words, FIRST_TILE, tile = tile(rank)),
                    Font::STRONG,
                    kit.palette.text,
                ));
            }
            Line::Figures(_) => figures(row, &kit, &layout, profile),
            Line::Nothing => _ = row.spawn(sharing(default())),
        }
        for action in &status.actions {
            // The clear border makes it look slimmer than the space it can be tapped in.
            let node = Node {
                padding: UiRect::horizontal(px(12)),
                border: UiRect::all(px(5)),
                border_radius: BorderRadius::MAX,
                ..pad()
            };
            row.spawn((
                kit.button(action.clone(), false, on_button, node),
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

/// The way from an earlier day's game or finished puzzle to today's, while that is untouched.
fn todays_instead(showing: &Showing) -> Option<Intent> {
    let (profile, entry) = (&showing.profile, showing.profile.entry());
    let today = entry
        .day()
        .map(|day| (day, showing.calendar.today()))
        .filter(|(day, today)| day < today)?
        .1;
    match entry.puzzle_date() {
        Some(_) => (entry.is_settled() && profile.puzzle_result(today).is_none())
            .then_some(Intent::Puzzle(today)),
        None => profile
            .daily_in_progress(today)
            .is_none_or(|it| !it.is_under_way())
            .then_some(Intent::PlayNow(Mode::Daily)),
    }
}

fn next_tile(row: &mut ChildSpawnerCommands, kit: &Kit, font: Font, rank: u8, share: f32) {
    let summary =
        say!(kit.words, NEXT_TILE_IS, tile = tile(rank), percent = kit.words.percent(share));
    row.spawn((kit.text(msg::NEXT_TILE, font, kit.palette.muted), TextLayout::no_wrap()));
    row.spawn((kit.meter(share, kit.palette.surface), chart_of(summary)));
    row.spawn(kit.lone_tile(rank, 34.0));
}

/// What there is to say when nothing has happened.
fn standing(kit: &Kit, profile: &Profile) -> Line {
    let entry = profile.entry();
    let (board, peak) = (entry.position.board, entry.peaks.rank);
    let is_fresh = |&made: &usize| (made..made + PRAISE_MOVES).contains(&entry.moves);
    if entry.goal.is_some() {
        match entry.is_settled() {
            true => Line::Calm(kit.words.kind(entry)),
            false => Line::News(kit.words.aim(profile)),
        }
    } else if !entry.counts() {
        Line::Calm(kit.words.get(msg::NO_RECORD))
    } else if entry.peaks.milestones.get(&peak).is_some_and(is_fresh)
        && entry.moves > 0
        && profile.is_at_new_height()
    {
        Line::Praise(peak)
    } else if profile.put_away().is_some() {
        Line::Calm(kit.words.get(msg::PUT_AWAY))
    } else if profile.is_newcomer() {
        Line::News(say!(kit.words, HOW_TO_MOVE, tile = tile(entry.rules.goal_rank())))
    } else {
        // The way to a tile leads through as much again as its half, which is on the board.
        let next = (board.highest_rank() + 1).clamp(FIRST_MILESTONE, MAX_RANK);
        let worth = |rank: u8| f32::from(rank).exp2();
        let from = if board.highest_rank() + 1 == next && next > FIRST_MILESTONE {
            worth(next - 1)
        } else {
            0.0
        };
        let total: f32 = board.tiles().map(|tile| worth(tile.rank)).sum();
        Line::NextTile(next, ((total - from) / (worth(next) - from) * 50.0).min(49.0) as u8)
    }
}
