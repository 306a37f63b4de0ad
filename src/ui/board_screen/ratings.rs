//! The four moves, each with its rating and a figure.

use bevy::{prelude::*, text::LineHeight};
use twenty48_board::Direction;
use twenty48_coach::{Hint, Rating};

use super::{Part, Showing};
use crate::game::{
    text,
    ui::{
        Font, Kit,
        icon::Icon,
        widgets::{ROUND, column, sharing, spoken},
    },
};

#[derive(PartialEq)]
pub(super) struct Rated(Option<Hint>);

pub(super) fn show(mut part: Part<Rated>, showing: Showing, kit: Res<Kit>) {
    part.show(Rated(showing.rated().copied()), |row, Rated(hint)| {
        let (Some(hint), palette) = (hint, kit.palette) else { return };
        for way in [Direction::Left, Direction::Up, Direction::Down, Direction::Right] {
            let rating = hint.prospect(way).rating;
            let [fill, ink] = match rating {
                Rating::Best => [palette.text, palette.background],
                Rating::Fatal => [palette.surface, palette.danger()],
                Rating::Blocked => [Color::NONE, palette.muted],
                _ => [palette.surface, palette.text],
            };
            let card = Node {
                align_items: AlignItems::Center,
                justify_content: JustifyContent::Center,
                border_radius: ROUND,
                ..column(0.0)
            };
            let line = (TextLayout::no_wrap(), LineHeight::Px(16.0));
            row.spawn((
                sharing(card),
                BackgroundColor(fill),
                spoken(kit.words.prospect(hint, way)),
            ))
            .with_children(|card| {
                card.spawn(kit.sized_icon(Icon::arrow(way), ink, 16.0));
                card.spawn((kit.text(text::rating(rating), Font::BUTTON, ink), line));
                if let Some(figure) = kit.words.figure_of(hint, way) {
                    card.spawn((kit.text(figure, Font::SMALL, ink), line));
                }
            });
        }
    });
}
