//! Charts, each on a card with its title.

use bevy::prelude::*;

use super::Page;
use crate::game::{
    text::Phrase,
    ui::{
        Font,
        widgets::{ROUND, chart_of, column, row, sharing},
    },
};

impl Page<'_, '_> {
    /// A card with a title, a remark beside that, and anything below them.
    pub(super) fn panel(&mut self, title: impl Phrase, remark: &str, fill: impl FnOnce(&mut Page)) {
        let (kit, palette) = (self.kit, self.kit.palette);
        let card = Node {
            padding: UiRect::all(px(12)),
            border_radius: ROUND,
            flex_shrink: 0.0,
            ..column(8.0)
        };
        self.part((card, BackgroundColor(palette.surface)), None, |page| {
            let top = Node {
                justify_content: JustifyContent::SpaceBetween,
                flex_wrap: FlexWrap::Wrap,
                ..row()
            };
            page.parent.spawn(top).with_children(|top| {
                top.spawn(kit.label(title, Font::BUTTON, palette.text));
                if !remark.is_empty() {
                    top.spawn(kit.label(remark, Font::SMALL, palette.muted));
                }
            });
            fill(page);
        });
    }

    /// Bars whose heights are shares from 0 to 1, each in its own colour.
    pub(super) fn bars(&mut self, summary: String, bars: impl IntoIterator<Item = (f32, Color)>) {
        let frame =
            Node { height: px(96), column_gap: px(2), align_items: AlignItems::End, ..row() };
        self.parent.spawn((frame, chart_of(summary))).with_children(|chart| {
            for (share, colour) in bars {
                let bar = Node {
                    height: percent(share * 100.0),
                    min_height: px(3),
                    max_width: px(24),
                    border_radius: BorderRadius::top(px(3)),
                    ..default()
                };
                chart.spawn((sharing(bar), BackgroundColor(colour)));
            }
        });
    }
}
