//! What is drawn over the tiles: a hint, a mistake with its better move, the reading cursor.

use bevy::prelude::*;
use twenty48_board::{Cell, Direction};

use super::{Part, Showing, Tray, within};
use crate::game::{
    logic::{Hint, Reading},
    text::{self, Key, msg},
    ui::{
        Font, Kit,
        icon::Icon,
        widgets::{ROUND, column, row},
    },
};

#[derive(Default, PartialEq)]
pub(super) struct Marks {
    best: Option<Direction>,
    played: Option<Direction>,
    cursor: Option<Cell>,
}

pub(super) fn show(
    mut part: Part<Marks>,
    tray: Single<&Tray>,
    showing: Showing,
    hint: Res<Hint>,
    reading: Res<Reading>,
    kit: Res<Kit>,
) {
    let marks = match (showing.mistake(), *hint) {
        (Some(mistake), _) => {
            Marks { best: Some(mistake.better), played: Some(mistake.played), cursor: None }
        }
        _ if showing.replay.is_some() => Marks::default(),
        (None, Hint::Ready(_, best)) => {
            Marks { best: Some(best), played: None, cursor: reading.cell() }
        }
        (None, _) => Marks { cursor: reading.cell(), ..default() },
    };
    let Tray(grid) = *tray;
    part.show(marks, |layer, marks| {
        let palette = kit.palette;
        if let Some(cell) = marks.cursor {
            layer.spawn((
                grid.square(),
                grid.place(cell),
                Outline::new(px(4), px(0), palette.accent),
            ));
        }
        if let Some(played) = marks.played {
            layer.spawn(badge(
                &kit,
                grid.side,
                played,
                msg::YOU_PLAYED,
                [palette.background, palette.text],
            ));
        }
        if let Some(best) = marks.best {
            let label = if marks.played.is_some() { msg::BETTER } else { text::direction(best) };
            layer.spawn(badge(&kit, grid.side, best, label, [palette.text, palette.background]));
        }
    });
}

/// An arrow and a word, at the edge of the board that the arrow points to.
fn badge(
    kit: &Kit,
    side: f32,
    direction: Direction,
    label: Key,
    [fill, ink]: [Color; 2],
) -> impl Bundle + use<> {
    const OVERHANG: f32 = 4.0;
    let (x, y) = direction.offset();
    // It lies along the edge and over the rim, to hide as little of the tiles as it can.
    let (size, flow) =
        if x == 0 { (Vec2::new(78.0, 26.0), row()) } else { (Vec2::new(44.0, 44.0), column(0.0)) };
    let centre = side / 2.0 + Vec2::new(x.into(), y.into()) * ((side - size) / 2.0 + OVERHANG);
    let pill = Node {
        column_gap: px(3),
        justify_content: JustifyContent::Center,
        align_items: AlignItems::Center,
        border_radius: ROUND,
        ..flow
    };
    (
        within(Rect::from_center_size(centre, size), pill),
        BackgroundColor(fill),
        Outline::new(px(2), px(0), ink),
        children![kit.icon(Icon::arrow(direction), ink), kit.text(label, Font::CAPTION, ink)],
    )
}
