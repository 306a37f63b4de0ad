//! The card at the top of the menu: today's puzzle, and the week's streak.

use accesskit::Role;
use bevy::prelude::*;
use chrono::{Days, NaiveDate};
use twenty48_coach::DailyPuzzle;

use super::{Facts, Page};
use crate::{
    model::{Intent, Screen},
    text::{msg, say},
    ui::{
        Font, Kit,
        icon::Icon,
        layout::TOUCH,
        widgets::{ROUND, column, pad, sharing},
    },
};

pub(super) fn card(page: &mut Page, facts: &Facts) {
    let (kit, width, today) = (page.kit, page.width - 20.0, facts.calendar.today());
    let colours = kit.palette.today();
    let frame = Node {
        padding: UiRect::all(px(10)),
        border_radius: ROUND,
        flex_shrink: 0.0,
        ..column(4.0)
    };
    page.parent.spawn((frame, BackgroundColor(colours.fill))).with_children(|card| {
        match facts.puzzles.on(today) {
            Ok(puzzle) => offer(card, kit, facts, puzzle, width),
            Err(why) => {
                _ = card.spawn(kit.label(
                    kit.words.notice(why),
                    Font::SMALL.within(width),
                    colours.text,
                ))
            }
        }
        week(card, kit, facts, today);
    });
    if let Some(yesterday) = facts.profile.days().at_stake(today) {
        page.link(Icon::STREAK, msg::YESTERDAY_WAITS, Intent::Puzzle(yesterday), None);
    }
}

/// The puzzle's board, beside what there is to do or how it went.
fn offer(
    card: &mut ChildSpawnerCommands,
    kit: &Kit,
    facts: &Facts,
    puzzle: DailyPuzzle,
    width: f32,
) {
    let (words, colours, today) = (&kit.words, kit.palette.today(), facts.calendar.today());
    let (note, label) = match facts.profile.puzzle_result(today) {
        Some(it) if let Some(moves) = it.figure() => {
            (say!(words, PUZZLE_SOLVED, moves = moves, par = puzzle.par), msg::SEE_RESULT)
        }
        Some(it) if it.is_settled() => {
            (say!(words, PUZZLE_UNSOLVED, par = puzzle.par), msg::SEE_RESULT)
        }
        attempt => {
            let label = if attempt.is_some() { msg::GO_ON } else { msg::PLAY_THE_PUZZLE };
            (say!(words, PUZZLE_NOTE, par = puzzle.par), label)
        }
    };
    let mut play = kit.control(label, Intent::Puzzle(today));
    play.id = msg::PUZZLE.0.into();
    let side = if width < 320.0 { 100.0 } else { 116.0 };
    let (top, beside, width) = kit.pictured(width, side, 12.0);
    let on_button = Font::BUTTON.in_line(width - 12.0, TOUCH);
    let lines = children![
        kit.label(
            say!(words, TODAY_CAPTION, date = words.day_and_month(today).to_uppercase()),
            Font::CAPTION.within(width),
            colours.text
        ),
        kit.heading(
            2,
            say!(words, MAKE_TILE, tile = puzzle.goal.to_string()),
            Font::HEADING.within(width),
            colours.text
        ),
        kit.label(note, Font::SMALL.within(width), colours.text),
        (
            (Node { margin: UiRect::top(px(6)), ..pad() }, BackgroundColor(colours.text)),
            children![(kit.text(label, on_button, colours.fill), TextLayout::no_wrap())],
            play.announced_as(Role::Button),
        ),
    ];
    let board = kit.still_board(&puzzle.start().position().board, side);
    card.spawn((top, children![board, (Node { row_gap: px(1), ..beside }, lines)]));
}

/// The last seven days and the streak, as one button that opens the calendar.
fn week(card: &mut ChildSpawnerCommands, kit: &Kit, facts: &Facts, today: NaiveDate) {
    let (ink, gold) = (kit.palette.today().text, kit.palette.gold());
    let done = facts.profile.days();
    let streak = done.streak(today);
    let (open, mut spoken) = kit
        .control(msg::CALENDAR, Intent::Open(Screen::Calendar(today)))
        .announced_as(Role::Button);
    spoken.set_description(say!(kit.words, STREAK, days = streak));
    let upright = || sharing(Node { align_items: AlignItems::Center, ..column(2.0) });
    card.spawn((pad(), open, spoken)).with_children(|strip| {
        for day in (0..7).rev().filter_map(|ago| today.checked_sub_days(Days::new(ago))) {
            let mark = Node {
                width: px(26),
                min_width: px(0),
                height: px(26),
                border_radius: BorderRadius::all(px(8)),
                ..pad()
            };
            strip.spawn(upright()).with_children(|stack| {
                stack.spawn(kit.text(
                    kit.words.weekday(day),
                    Font::CAPTION.in_line(28.0, 20.0),
                    ink,
                ));
                if done.contains(day) {
                    stack.spawn((
                        mark,
                        BackgroundColor(gold.fill),
                        children![kit.sized_icon(Icon::DONE, gold.text, 16.0)],
                    ));
                } else {
                    let ring =
                        Outline::new(px(2), px(-2), if day == today { ink } else { Color::NONE });
                    stack.spawn((mark, BackgroundColor(ink.with_alpha(0.08)), ring));
                }
            });
        }
        let count = (
            kit.text(kit.words.number(streak as u64), Font::BUTTON.in_line(30.0, 28.0), ink),
            TextLayout::no_wrap(),
        );
        strip.spawn((upright(), children![kit.sized_icon(Icon::STREAK, ink, 16.0), count]));
        strip.spawn(kit.sized_icon(Icon::FORWARD, ink, 16.0));
    });
}
