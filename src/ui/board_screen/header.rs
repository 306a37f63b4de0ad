//! The title, the chip that opens the ways to play, and the two figures.

use bevy::prelude::*;

use super::{Part, Showing, Slot};
use crate::game::{
    input::Control,
    model::{Intent, Screen},
    text::{Key, msg, say},
    ui::{
        Font, Kit, Layout,
        icon::Icon,
        layout::GAP,
        widgets::{pad, row},
    },
};

/// One of the two cards under the title.
#[derive(Component, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Card {
    Score,
    /// In a replay, it counts the moves.
    Best,
}

/// The text of the chip; a replay has none.
#[derive(PartialEq)]
pub(super) struct Chip(Option<String>);

#[derive(PartialEq)]
pub(super) struct Score(u64);

#[derive(PartialEq)]
pub(super) struct Second(Key, String);

pub(super) fn frame(kit: &Kit, is_replay: bool) -> impl Bundle + use<> {
    let justify_content =
        if is_replay { JustifyContent::Start } else { JustifyContent::SpaceBetween };
    children![
        (Node { justify_content, column_gap: px(4), ..row() }, Slot::<Chip>::EMPTY),
        (
            row(),
            children![
                (Card::Score, kit.card(true), children![(row(), Slot::<Score>::EMPTY)]),
                (Card::Best, kit.card(false), children![(row(), Slot::<Second>::EMPTY)]),
            ],
        ),
    ]
}

pub(super) fn show_title(
    mut part: Part<Chip>,
    showing: Showing,
    kit: Res<Kit>,
    layout: Res<Layout>,
) {
    let chip = showing.replay.is_none().then(|| kit.words.kind(showing.profile.entry()));
    part.show(Chip(chip), |title, Chip(chip)| match chip {
        Some(chip) => {
            let font = if layout.header.width() < 290.0 { Font::TITLE } else { Font::LOGO };
            title.spawn(kit.text(msg::TITLE, font, kit.palette.text));
            let pill = Node {
                padding: UiRect::horizontal(px(14)),
                border_radius: BorderRadius::MAX,
                ..pad()
            };
            title.spawn(kit.button(
                Control::new("mode", chip.clone(), Intent::Open(Screen::Modes)),
                false,
                pill,
            ));
        }
        None => {
            let back = Node { margin: UiRect::right(px(GAP)), ..pad() };
            title.spawn(kit.icon_button(Icon::BACK, kit.control(msg::BACK, Intent::Back), back));
            title.spawn(kit.label(msg::REPLAY, Font::HEADING, kit.palette.text));
        }
    });
}

pub(super) fn show_figures(
    mut score: Part<Score>,
    mut second: Part<Second>,
    showing: Showing,
    kit: Res<Kit>,
    layout: Res<Layout>,
) {
    let (game, width) = (showing.game(), (layout.header.width() - GAP) / 2.0);
    score.show(Score(game.position().score), |card, Score(score)| {
        card.spawn(kit.figure(msg::SCORE, &kit.words.number(*score), width));
    });
    let figure = match showing.replay {
        Some(_) => Second(
            msg::MOVE,
            say!(kit.words, MOVE_OF, turn = game.played(), turns = game.recorded()),
        ),
        None => Second(msg::BEST, kit.words.number(showing.profile.best())),
    };
    second.show(figure, |card, Second(caption, value)| {
        _ = card.spawn(kit.figure(*caption, value, width))
    });
}
