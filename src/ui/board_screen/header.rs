//! What is above the status line: a title with two figures, or a result.

use bevy::prelude::*;

use super::{
    Part, Slot, contest,
    result::{Ended, headline},
    study,
    title::Title,
};
use crate::{
    logic::{Showing, Shown},
    text::{Key, msg, say},
    ui::{
        Font, Kit, Layout,
        font::TIGHT_LINES,
        layout::{GAP, TOUCH},
        widgets::row,
    },
};

/// One of the two cards under the title.
#[derive(Component, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Card {
    Score,
    /// In a replay, it counts the moves.
    Best,
}

/// What the header holds.
#[derive(PartialEq)]
pub(super) enum Header {
    Result(Ended),
    Cards,
    /// What a lesson teaches.
    Teaching(Key),
    /// Nothing but the title, so that ratings or stars have room.
    Bare,
}

#[derive(PartialEq)]
pub(super) struct First(String, String);

#[derive(PartialEq)]
pub(super) struct Second(String, String);

pub(super) fn show(mut part: Part<Header>, showing: Showing, kit: Res<Kit>, layout: Res<Layout>) {
    let needs_room = showing.rated_board().is_some()
        && !layout.is_beside_page
        && layout.ratings.min.y < layout.header.max.y + GAP / 2.0;
    let shown = match (showing.shown(), Ended::of(&showing)) {
        (Shown::Study(study), _) => study::teaching(study).map_or(Header::Bare, Header::Teaching),
        (_, Some(result)) => Header::Result(result),
        (Shown::Game, _) if showing.par().is_some() => Header::Bare,
        _ if needs_room => Header::Bare,
        _ => Header::Cards,
    };
    part.show(shown, |header, shown| {
        if let &Header::Result(Ended { ending, .. }) = shown {
            return headline(header, &kit, &layout, &showing, ending);
        }
        header.spawn((Node { column_gap: px(4), ..row() }, Slot::<Title>::EMPTY));
        if let &Header::Teaching(text) = shown {
            let font = Font::BODY.in_box(layout.header.width(), layout.header.height() - TOUCH);
            let label = (kit.label(text, font, kit.palette.text), TIGHT_LINES);
            header.spawn((Node { flex_grow: 1.0, ..row() }, children![label]));
        } else if *shown == Header::Cards {
            header.spawn((
                row(),
                children![
                    (Card::Score, kit.card(true), children![(row(), Slot::<First>::EMPTY)]),
                    (Card::Best, kit.card(false), children![(row(), Slot::<Second>::EMPTY)]),
                ],
            ));
        }
    });
}

pub(super) fn show_figures(
    mut first: Part<First>,
    mut second: Part<Second>,
    showing: Showing,
    kit: Res<Kit>,
    layout: Res<Layout>,
    time: Res<Time<Real>>,
) {
    let (game, width) = (showing.game(), (layout.header.width() - GAP) / 2.0);
    let move_of = |turn: usize| say!(kit.words, MOVE_OF, turn = turn, turns = game.recorded());
    let score = (kit.words.get(msg::SCORE), kit.words.number(game.position().score));
    let [one, other] = match showing.mistake() {
        _ if showing.is_in_play() => contest::cards(&showing, &kit.words, time.elapsed()),
        // A mistake is named by the move that is about to be made.
        Some(_) => [score, (kit.words.get(msg::BEFORE_MOVE), move_of(game.played() + 1))],
        None => [score, (kit.words.get(msg::MOVE), move_of(game.played()))],
    };
    let figure = |caption: &str, value: &str| {
        kit.figure(caption, value, width, layout.line, layout.figure_growth)
    };
    first.show(First(one.0, one.1), |card, First(caption, value)| {
        _ = card.spawn(figure(caption, value))
    });
    second.show(Second(other.0, other.1), |card, Second(caption, value)| {
        _ = card.spawn(figure(caption, value))
    });
}
