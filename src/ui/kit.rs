//! Type and colour: what every widget is made from.

use bevy::{prelude::*, text::LineHeight};
use twenty48_board::Tile;

use super::{Grid, Palette, icon::Icon};
use crate::game::text::{self, Phrase, Words};

/// The sizes that numbers are fitted to. Each size in use costs a glyph atlas, so there are few.
const SIZES: [f32; 14] =
    [6.0, 7.5, 9.0, 10.5, 12.0, 14.0, 16.0, 19.0, 22.0, 26.0, 32.0, 40.0, 48.0, 60.0];
/// Below this, a tile's label is shortened instead.
const SMALLEST_FULL_LABEL: f32 = 10.5;
/// The rank of 2048, from which tiles of the goal glow.
const GLOWING_RANK: u8 = 11;

/// A weight and a size of Inter.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Font {
    is_bold: bool,
    size: f32,
}

impl Font {
    pub(super) const LOGO: Self = Self::bold(40.0);
    pub(super) const TITLE: Self = Self::bold(26.0);
    pub(super) const HEADING: Self = Self::bold(22.0);
    pub(crate) const STRONG: Self = Self::bold(16.0);
    pub(super) const BUTTON: Self = Self::bold(14.0);
    pub(super) const CAPTION: Self = Self::bold(12.0);
    pub(super) const BODY: Self = Self { is_bold: false, size: 14.0 };

    const fn bold(size: f32) -> Self {
        Self { is_bold: true, size }
    }

    /// The largest bold font, no larger than this one, in which a number fits a width.
    pub(super) fn fitting(self, number: &str, width: f32) -> Self {
        let advance = |character| match character {
            ',' | ' ' => 0.3,
            '/' => 0.45,
            'M' | '%' => 1.0,
            'A'..='Z' => 0.76,
            _ => 0.66,
        };
        let largest = self.size.min(width / number.chars().map(advance).sum::<f32>());
        Self::bold(SIZES.into_iter().rfind(|&size| size <= largest).unwrap_or(SIZES[0]))
    }
}

/// What everything on screen is made with: the fonts, the palette and the words.
#[derive(Resource)]
pub(crate) struct Kit {
    pub(crate) palette: Palette,
    pub(crate) words: Words,
    medium: Handle<bevy::text::Font>,
    bold: Handle<bevy::text::Font>,
    icons: Handle<bevy::text::Font>,
}

impl FromWorld for Kit {
    fn from_world(world: &mut World) -> Self {
        let words = world.resource::<Words>().clone();
        // Embedded and added directly, the fonts are there for the first frame.
        let mut fonts = world.resource_mut::<Assets<bevy::text::Font>>();
        let mut add = |file: &[u8]| fonts.add(bevy::text::Font::from_bytes(file.to_vec()));
        Self {
            palette: Palette::new(false, false),
            words,
            medium: add(include_bytes!("../../assets/fonts/Inter-Medium.otf")),
            bold: add(include_bytes!("../../assets/fonts/Inter-Bold.otf")),
            icons: add(include_bytes!("../../assets/fonts/Lucide.ttf")),
        }
    }
}

impl Kit {
    pub(crate) fn text(
        &self,
        text: impl Phrase,
        font: Font,
        colour: Color,
    ) -> (Text, TextFont, TextColor) {
        let face = if font.is_bold { &self.bold } else { &self.medium };
        (Text::new(text.in_words(&self.words)), typeface(face, font.size), TextColor(colour))
    }

    pub(super) fn icon(&self, icon: Icon, colour: Color) -> impl Bundle + use<> {
        const SIZE: f32 = 22.0;
        let node = Node { flex_shrink: 0.0, ..default() };
        (
            node,
            Text::new(icon.0),
            typeface(&self.icons, SIZE),
            LineHeight::Px(SIZE),
            TextColor(colour),
        )
    }

    /// A tile on its cell. It is a single node, whose one line of text is as tall as it is.
    pub(crate) fn tile(&self, grid: &Grid, Tile { cell, rank }: Tile) -> impl Bundle + use<> {
        let colours = self.palette.tile(rank);
        let fit = |label: &str| {
            Font::bold((grid.tile * 0.44).max(14.0)).fitting(label, grid.tile * 0.74 + 4.5)
        };
        let full = text::tile(rank);
        let is_legible =
            full.len() <= 4 || full.len() <= 7 && fit(&full).size >= SMALLEST_FULL_LABEL;
        let label = if is_legible { full } else { text::short_tile(rank) };
        let (font, lip) = (fit(&label), (grid.tile * 0.025).round().max(1.0));
        let shadow = if self.palette.is_high_contrast {
            BoxShadow::new(self.palette.text, px(0), px(0), px(3), px(0.3))
        } else if rank == GLOWING_RANK {
            BoxShadow::new(colours.fill.with_alpha(0.55), px(0), px(0), px(0), px(grid.tile * 0.1))
        } else {
            BoxShadow::new(Color::BLACK.with_alpha(0.2), px(0), px(lip), px(0), px(0.5))
        };
        (
            (grid.square(), grid.place(cell), BackgroundColor(colours.fill), shadow),
            self.text(label, font, colours.text),
            (TextLayout::justify(Justify::Center), LineHeight::Px(grid.tile)),
        )
    }
}

fn typeface(face: &Handle<bevy::text::Font>, size: f32) -> TextFont {
    TextFont { font: face.clone().into(), font_size: size.into(), ..default() }
}
