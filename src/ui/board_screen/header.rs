//! The title, the chip that opens the ways to play, and the two figures; or a result.

use accesskit::Role;
use bevy::prelude::*;

use super::{
    Part, Slot, contest,
    result::{Ended, headline},
    study,
};
use crate::{
    input::Control,
    logic::{Showing, Shown},
    model::{Intent, Screen},
    text::{Key, msg, say},
    ui::{
        Font, Kit, Layout,
        font::TIGHT_LINES,
        icon::Icon,
        layout::{GAP, TOUCH},
        widgets::{pad, row, sharing},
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
    /// Nothing but the title, so that ratings have room.
    Bare,
}

#[derive(PartialEq)]
pub(super) enum Title {
    /// With the text of the chip.
    Game(String),
    /// With the star for the move on the board, if the game is the player's.
    Replay(Option<(Control, bool)>),
    Study(study::Heading),
}

#[derive(PartialEq)]
pub(super) struct First(Key, String);

#[derive(PartialEq)]
pub(super) struct Second(Key, String);

pub(super) fn show(mut part: Part<Header>, showing: Showing, kit: Res<Kit>, layout: Res<Layout>) {
    let needs_room =
        showing.rated_board().is_some() && layout.ratings.min.y < layout.header.max.y + GAP / 2.0;
    let shown = match (showing.shown(), Ended::of(&showing)) {
        (Shown::Study(study), _) => study::teaching(study).map_or(Header::Bare, Header::Teaching),
        (_, Some(result)) => Header::Result(result),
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

pub(super) fn show_title(
    mut part: Part<Title>,
    showing: Showing,
    kit: Res<Kit>,
    layout: Res<Layout>,
) {
    let star = |id| {
        let turn = showing.game().played();
        let is_starred = showing.profile.find(id)?.starred_turns().any(|it| it == turn);
        Some((kit.control(msg::STAR_THIS_MOVE, Intent::Star(id, Some(turn))), is_starred))
    };
    let title = match showing.shown() {
        Shown::Study(study) => Title::Study(study::heading(study, &kit)),
        Shown::Replay(replay) => Title::Replay(replay.source().and_then(star)),
        Shown::Game => Title::Game(kit.words.short_kind(showing.profile.entry())),
    };
    let wide = Node { flex_grow: 1.0, ..default() };
    part.show(title, |row, title| match title {
        Title::Game(chip) => {
            let font = if layout.header.width() < 290.0 { Font::TITLE } else { Font::LOGO };
            let font = font.in_line(layout.header.width(), font.size * 1.21);
            let room = layout.header.width() - kit.width(&kit.words.get(msg::TITLE), font) - 56.0;
            row.spawn((wide, kit.heading(1, msg::TITLE, font, kit.palette.text)));
            let padding = UiRect { left: px(16), right: px(10), ..default() };
            let pill =
                Node { padding, column_gap: px(4), border_radius: BorderRadius::MAX, ..pad() };
            let font = Font::BUTTON.in_line(room, layout.line);
            let label = (kit.text(chip, font, kit.palette.text), TextLayout::no_wrap());
            row.spawn((
                (pill, BackgroundColor(kit.palette.surface)),
                Control::new("mode", chip.clone(), Intent::Open(Screen::Modes))
                    .announced_as(Role::Button),
                children![label, kit.sized_icon(Icon::MORE, kit.palette.text, 16.0)],
            ));
        }
        Title::Replay(star) => {
            back_and_title(row, &kit, &layout, msg::REPLAY, TOUCH);
            if let Some((control, is_starred)) = star {
                row.spawn(kit.star(control.clone(), *is_starred));
            }
        }
        Title::Study(study::Heading { title, count, paste }) => {
            let font = Font::BODY.in_line(80.0, layout.line);
            let behind =
                count.as_ref().map(|it| kit.width(it, font)).or(paste.as_ref().and(Some(TOUCH)));
            back_and_title(row, &kit, &layout, *title, behind.unwrap_or(0.0));
            if let Some(count) = count {
                row.spawn((kit.label(count, font, kit.palette.muted), TextLayout::no_wrap()));
            }
            if let Some(paste) = paste {
                row.spawn(kit.icon_button(Icon::PASTE, paste.clone(), pad()));
            }
        }
    });
}

/// `behind` is the width of what follows them.
fn back_and_title(
    row: &mut ChildSpawnerCommands,
    kit: &Kit,
    layout: &Layout,
    title: Key,
    behind: f32,
) {
    let back = Node { margin: UiRect::right(px(GAP)), ..pad() };
    let font = if layout.header.width() < 290.0 { Font::STRONG } else { Font::HEADING };
    row.spawn(kit.icon_button(Icon::BACK, kit.control(msg::BACK, Intent::Back), back));
    let font = font.in_box(layout.header.width() - TOUCH - 2.0 * GAP - behind, TOUCH);
    row.spawn((sharing(default()), kit.heading(1, title, font, kit.palette.text), TIGHT_LINES));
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
    let score = (msg::SCORE, kit.words.number(game.position().score));
    let [one, other] = match showing.mistake() {
        _ if showing.is_in_play() => contest::cards(&showing, &kit.words, time.elapsed()),
        // A mistake is named by the move that is about to be made.
        Some(_) => [score, (msg::BEFORE_MOVE, move_of(game.played() + 1))],
        None => [score, (msg::MOVE, move_of(game.played()))],
    };
    first.show(First(one.0, one.1), |card, First(caption, value)| {
        card.spawn(kit.figure(*caption, value, width, layout.line));
    });
    second.show(Second(other.0, other.1), |card, Second(caption, value)| {
        card.spawn(kit.figure(*caption, value, width, layout.line));
    });
}
