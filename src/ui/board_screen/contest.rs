//! What a puzzle, a sprint or a challenge adds to the board's screen.

use std::time::Duration;

use bevy::{prelude::*, text::LineHeight};

use super::{
    Showing,
    result::{Headline, MENU_ROOM},
};
use crate::{
    model::{Intent, Mark, Profile, Transfer, daily_puzzle},
    text::{Key, msg, say, tile},
    ui::{
        Font, Kit, Layout,
        icon::Icon,
        layout::LINE,
        widgets::{column, row, sharing, spoken},
    },
};

/// The captions and the figures of the two cards, if the game on the board has a goal.
pub(super) fn cards(showing: &Showing, kit: &Kit, now: Duration) -> Option<[(Key, String); 2]> {
    let (profile, entry, words) = (&showing.profile, showing.profile.entry(), &kit.words);
    let moves = |moves: Option<usize>| words.figure(moves.map(Mark::Moves));
    let [own, usual] = match entry.puzzle_date() {
        _ if entry.goal.is_none() || !showing.is_in_play() => return None,
        Some(date) => {
            let par = daily_puzzle(date).map(|puzzle| puzzle.par);
            [(msg::MOVES_MADE, moves(Some(entry.moves))), (msg::PAR, moves(par))]
        }
        None if entry.is_sprint() => [
            (msg::TIME, words.clock(showing.session.sprint_time(entry, now))),
            (msg::BEST, words.figure(profile.sprint_to_beat().and_then(|best| best.mark()))),
        ],
        None => {
            [(msg::SCORE, words.figure(entry.mark())), (msg::BEST, words.number(profile.best()))]
        }
    };
    Some([own, entry.to_beat().map_or(usual, |mark| (msg::TO_BEAT, words.figure(Some(mark))))])
}

/// The result, beside the rival's if there is one, and how it compares.
pub(super) fn headline(
    header: &mut ChildSpawnerCommands,
    kit: &Kit,
    layout: &Layout,
    profile: &Profile,
    frame: Node,
) {
    let width = layout.header.width() - MENU_ROOM;
    let caption = |width| Font::BODY.in_line(width, layout.line);
    let (entry, palette, words) = (profile.entry(), kit.palette, &kit.words);
    let standing = words.standing(profile);
    let is_joyful = standing.as_ref().is_some_and(|(_, is_joyful)| *is_joyful);
    let why_not = if entry.position.board.is_over() { msg::NO_MOVES_LEFT } else { msg::GIVEN_UP };
    let large = |figure: String, font: Font, width| {
        let font = font.fitting(&figure, width);
        (kit.text(figure, font, palette.text), LineHeight::Px(54.0), TextLayout::no_wrap())
    };
    header.spawn((Headline(is_joyful), frame)).with_children(|lines| {
        match (entry.mark(), entry.to_beat()) {
            (ours, Some(theirs)) => {
                lines.spawn(Node { width: px(width), ..row() }).with_children(|sides| {
                    for (who, mark) in [(msg::YOU, ours), (msg::THEY, Some(theirs))] {
                        let side = Node { align_items: AlignItems::Center, ..column(2.0) };
                        let said = mark.map_or(words.get(why_not), |mark| words.mark(mark));
                        sides.spawn((
                            sharing(side),
                            spoken(words.answer(&words.get(who), &said)),
                            children![
                                (
                                    kit.text(who, caption(width / 2.0 - 8.0), palette.muted),
                                    TextLayout::no_wrap()
                                ),
                                large(words.figure(mark), Font::LOGO, width / 2.0 - 8.0),
                            ],
                        ));
                    }
                });
            }
            (Some(mark), None) => {
                lines.spawn(kit.heading(
                    1,
                    say!(words, MADE_TILE_IN, tile = tile(entry.goal_rank())),
                    caption(width),
                    palette.muted,
                ));
                lines.spawn((spoken(words.mark(mark)), large(words.mark(mark), Font::HERO, width)));
            }
            (None, None) => {
                let [top, goal] =
                    [entry.position.board.highest_rank(), entry.goal_rank()].map(tile);
                let figure = say!(words, SHORT_OF_TILE, top = top, tile = goal);
                lines.spawn(kit.heading(1, why_not, caption(width), palette.muted));
                lines.spawn((spoken(&figure), large(figure, Font::HERO, width)));
            }
        }
        if let Some((line, _)) = standing {
            let gold = palette.gold();
            let colours =
                if is_joyful { [gold.fill, gold.text] } else { [palette.surface, palette.text] };
            let font = Font::BUTTON.in_line(layout.header.width() - 24.0, LINE);
            lines.spawn(kit.badge(line, font, colours));
        }
    });
}

/// The buttons of a result, the main one first.
pub(super) fn buttons(profile: &Profile) -> Vec<(Icon, Key, Intent)> {
    let entry = profile.entry();
    let label = if entry.to_beat().is_some() { msg::SEND_BACK } else { msg::CHALLENGE };
    let send = (Icon::CHALLENGE, label, Intent::Transfer(Transfer::ShareResult(entry.id)));
    let review = match entry.is_race() {
        true => (Icon::HISTORY, msg::REPLAY, Intent::Watch(entry.id, 0)),
        false => (Icon::COACH, msg::REVIEW, Intent::Review(entry.id)),
    };
    let again = |label| (Icon::RESTART, label, Intent::Restart);
    match entry.puzzle_date().and_then(daily_puzzle) {
        Some(puzzle) => {
            let solution = Intent::WatchShared(puzzle.solution());
            vec![send, again(msg::RETRY), (Icon::PLAY, msg::SOLUTION, solution), review]
        }
        None if entry.to_beat().is_some() => vec![send, again(msg::RETRY), review],
        None => vec![again(msg::AGAIN), send, review],
    }
}
