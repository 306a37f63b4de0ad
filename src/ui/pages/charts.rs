//! Charts, each on a card with its title.

use bevy::prelude::*;

use super::Page;
use crate::{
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
        let width = self.width - 24.0;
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
                top.spawn(kit.heading(2, title, Font::BUTTON.within(width), palette.text));
                if !remark.is_empty() {
                    top.spawn(kit.label(remark, Font::SMALL.within(width), palette.muted));
                }
            });
            fill(page);
        });
    }

    /// A line through shares from 0 to 1, with a dot at each marked one, and perhaps a label halfway up.
    pub(super) fn curve(
        &mut self,
        summary: String,
        shares: &[f32],
        marks: &[usize],
        halfway: Option<String>,
    ) {
        const MOST_STEPS: usize = 120;
        let (kit, palette) = (self.kit, self.kit.palette);
        let stretch = shares.len().div_ceil(MOST_STEPS).max(1);
        // A mean would smooth away the very falls that the chart is there to show.
        let lowest = |stretch: &[f32]| stretch.iter().copied().fold(1.0, f32::min) * 100.0;
        let steps: Vec<_> = shares.chunks(stretch).map(lowest).collect();
        let width = 100.0 / steps.len() as f32;
        let at = |step: usize, bottom: f32| Node {
            position_type: PositionType::Absolute,
            left: percent(step as f32 * width),
            width: percent(width),
            bottom: percent(bottom),
            ..default()
        };
        let frame =
            Node { height: px(112), margin: UiRect::all(px(4)), flex_shrink: 0.0, ..default() };
        self.parent.spawn((frame, chart_of(summary))).with_children(|chart| {
            if let Some(halfway) = halfway {
                let rule = Node { width: percent(100), height: px(1), ..at(0, 50.0) };
                chart.spawn((rule, BackgroundColor(palette.muted.with_alpha(0.3))));
                let corner = Node { width: Val::Auto, ..at(0, 34.0) };
                chart.spawn((corner, kit.text(halfway, Font::SMALL, palette.muted)));
            }
            for (step, &share) in steps.iter().enumerate() {
                // Each piece of the line reaches to the height of the one before it.
                let before = steps[step.saturating_sub(1)];
                let line = Node {
                    height: percent((share - before).abs() + 2.0),
                    min_width: px(2),
                    ..at(step, share.min(before) - 1.0)
                };
                chart.spawn((
                    Node { height: percent(share), ..at(step, 0.0) },
                    BackgroundColor(palette.accent.with_alpha(0.16)),
                ));
                chart.spawn((line, BackgroundColor(palette.accent)));
            }
            for step in marks.iter().filter(|&&mark| mark < shares.len()).map(|mark| mark / stretch)
            {
                let dot = Node {
                    width: px(10),
                    height: px(10),
                    border_radius: BorderRadius::MAX,
                    ..at(step, steps[step])
                };
                let ring = Outline::new(px(2), px(0), palette.surface);
                chart.spawn((
                    dot,
                    UiTransform::from_xy(px(-4), px(5)),
                    ring,
                    BackgroundColor(palette.danger()),
                ));
            }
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
