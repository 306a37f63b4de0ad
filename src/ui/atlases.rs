//! Keeps the textures that hold glyphs few and small. Bevy makes one for each font and size.

use std::hash::BuildHasher;

use bevy::{
    platform::hash::FixedHasher,
    prelude::*,
    text::{FontAtlas, FontAtlasKey, FontAtlasSet, FontHinting},
    ui::UiSystems,
};

use super::{Kit, Layout};

/// Enough for the busiest screen. Bevy never frees an atlas by itself.
pub const MAX_FONT_ATLASES: usize = 20;
/// A quarter of the area of Bevy's own, which it adds if this one fills up.
const SMALL_SIDE: u32 = 256;
/// Text of more physical pixels than this would soon fill a small atlas.
const LARGEST_SMALL_TEXT: f32 = 48.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, start_small.in_set(UiSystems::Content));
}

/// A new layout or kit rebuilds all text, so that is when atlases can go without leaving holes.
pub(super) fn trim(layout: Res<Layout>, kit: Res<Kit>, mut atlases: ResMut<FontAtlasSet>) {
    if (layout.is_changed() || kit.is_changed()) && atlases.len() > MAX_FONT_ATLASES / 2 {
        atlases.clear();
    }
}

/// Puts a small atlas where Bevy is about to look for one.
fn start_small(
    texts: Query<(&TextFont, &FontHinting, &ComputedUiRenderTargetInfo), Changed<TextFont>>,
    fonts: Res<Assets<Font>>,
    mut atlases: ResMut<FontAtlasSet>,
    mut images: ResMut<Assets<Image>>,
) {
    for (text, &hinting, target) in &texts {
        if let (FontSource::Handle(handle), FontSize::Px(size)) = (&text.font, text.font_size)
            && let Some(font) = fonts.get(handle)
            && size * target.scale_factor() <= LARGEST_SMALL_TEXT
        {
            let key = FontAtlasKey {
                id: font.data.id() as u32,
                index: 0,
                font_size_bits: (size * target.scale_factor()).to_bits(),
                // None of the fonts is variable.
                variations_hash: FixedHasher.hash_one::<&[i16]>(&[]),
                hinting,
                font_smoothing: text.font_smoothing,
            };
            atlases.entry(key).or_insert_with(|| {
                vec![FontAtlas::new(&mut images, UVec2::splat(SMALL_SIDE), text.font_smoothing)]
            });
        }
    }
}
