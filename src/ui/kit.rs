//! Type and colour: what every widget is made from.

use bevy::{prelude::*, text::LineHeight};

use super::{Palette, icon::Icon};
use crate::game::text::{Phrase, Words};

/// The sizes that numbers are fitted to. Each size in use costs a glyph atlas, so there are few.
const SIZES: [f32; 14] =
    [6.0, 7.5, 9.0, 10.5, 12.0, 14.0, 16.0, 19.0, 22.0, 26.0, 32.0, 40.0, 48.0, 60.0];

/// A weight and a size of Inter.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Font {
    is_bold: bool,
    pub(super) size: f32,
}

impl Font {
    pub(super) const HERO: Self = Self::bold(48.0);
    pub(super) const LOGO: Self = Self::bold(40.0);
    pub(super) const TITLE: Self = Self::bold(26.0);
    pub(super) const HEADING: Self = Self::bold(22.0);
    pub(crate) const STRONG: Self = Self::bold(16.0);
    pub(super) const BUTTON: Self = Self::bold(14.0);
    pub(super) const CAPTION: Self = Self::bold(12.0);
    pub(super) const BODY: Self = Self { is_bold: false, size: 14.0 };
    pub(super) const SMALL: Self = Self { is_bold: false, size: 12.0 };

    pub(super) const fn bold(size: f32) -> Self {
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
        self.sized_icon(icon, colour, 22.0)
    }

    pub(super) fn sized_icon(&self, icon: Icon, colour: Color, size: f32) -> impl Bundle + use<> {
        let node = Node { flex_shrink: 0.0, ..default() };
        (
            node,
            Text::new(icon.0),
            typeface(&self.icons, size),
            LineHeight::Px(size),
            TextColor(colour),
        )
    }
}

fn typeface(face: &Handle<bevy::text::Font>, size: f32) -> TextFont {
    TextFont { font: face.clone().into(), font_size: size.into(), ..default() }
}
