//! The title, the chip that opens the ways to play, and the two figures; or a result.

use accesskit::Role;
use bevy::prelude::*;

use super::{
    Part, Showing, Slot,
    result::{Ending, headline},
};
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

/// What the whole header is given to: a result, with its score, or else the game.
#[derive(PartialEq)]
pub(super) struct Header(Option<(Ending, u64)>);

#[derive(PartialEq)]
pub(super) enum Title {
    /// With the text of the chip.
    Game(String),
    /// With the star for the move on the board, if the game is the player's.
    Replay(Option<(Control, bool)>),
}

#[derive(PartialEq)]
pub(super) struct Score(u64);

#[derive(PartialEq)]
pub(super) struct Second(Key, String);

pub(super) fn show(mut part: Part<Header>, showing: Showing, kit: Res<Kit>, layout: Res<Layout>) {
    let ending = showing.ending().map(|ending| (ending, showing.game().position().score));
    part.show(Header(ending), |header, &Header(ending)| match ending {
        Some((ending, _)) => headline(header, &kit, &layout, &showing.profile, ending),
        None => {
            header.spawn((Node { column_gap: px(4), ..row() }, Slot::<Title>::EMPTY));
            header.spawn((
                row(),
                children![
                    (Card::Score, kit.card(true), children![(row(), Slot::<Score>::EMPTY)]),
                    (Card::Best, kit.card(false), children![(row(), Slot::<Second>::EMPTY)]),
                ],
            ));
        }
    });
}

pub(super) fn show_title(
    mut part: Part<Title>,
    showing: Showing,
    kit: Res<Kit>,
    layout: Res<Layout>,
) {
    let star = |id| {
        let turn = showing.game().played();
        let is_starred = showing.profile.find(id)?.starred_moves.contains(&turn);
        Some((kit.control(msg::STAR_THIS_MOVE, Intent::Star(id, Some(turn))), is_starred))
    };
    let title = match &showing.replay {
        Some(replay) => Title::Replay(replay.source().and_then(star)),
        None => Title::Game(kit.words.short_kind(showing.profile.entry())),
    };
    let wide = Node { flex_grow: 1.0, ..default() };
    part.show(title, |row, title| match title {
        Title::Game(chip) => {
            let font = if layout.header.width() < 290.0 { Font::TITLE } else { Font::LOGO };
            row.spawn((wide, kit.text(msg::TITLE, font, kit.palette.text)));
            let padding = UiRect { left: px(16), right: px(10), ..default() };
            let pill =
                Node { padding, column_gap: px(4), border_radius: BorderRadius::MAX, ..pad() };
            let label = (kit.text(chip, Font::BUTTON, kit.palette.text), TextLayout::no_wrap());
            row.spawn((
                (pill, BackgroundColor(kit.palette.surface)),
                Control::new("mode", chip.clone(), Intent::Open(Screen::Modes))
                    .announced_as(Role::Button),
                children![label, kit.sized_icon(Icon::MORE, kit.palette.text, 16.0)],
            ));
        }
        Title::Replay(star) => {
            let back = Node { margin: UiRect::right(px(GAP)), ..pad() };
            row.spawn(kit.icon_button(Icon::BACK, kit.control(msg::BACK, Intent::Back), back));
            row.spawn((wide, kit.label(msg::REPLAY, Font::HEADING, kit.palette.text)));
            if let Some((control, is_starred)) = star {
                row.spawn(kit.star(control.clone(), *is_starred));
            }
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
