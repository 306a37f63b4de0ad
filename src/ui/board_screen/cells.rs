//! The empty cells, as one small picture repeated. Each node costs time in every frame, and an
//! 8×8 board would need 64.

use bevy::{
    a11y::AccessibilityNode,
    asset::RenderAssetUsages,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use twenty48_board::{Cell, Size};

use crate::ui::{Grid, layout::at};

pub(super) fn cells(
    grid: &Grid,
    size: Size,
    density: f32,
    colour: Color,
    images: &mut Assets<Image>,
) -> impl Bundle + use<> {
    let (corner, pitch) = (grid.corner(Cell::default()), grid.tile + grid.gap);
    let picture =
        images.add(rounded_square(pitch * density, grid.tile * density, grid.radius() * density));
    let repeated =
        NodeImageMode::Tiled { tile_x: true, tile_y: true, stretch_value: density.recip() };
    let mut decoration = accesskit::Node::new(accesskit::Role::Image);
    decoration.set_hidden();
    (
        AccessibilityNode(decoration),
        at(Rect::from_corners(
            corner,
            corner + pitch * vec2(size.columns().into(), size.rows().into()),
        )),
        ImageNode::new(picture).with_color(colour).with_mode(repeated),
    )
}

/// A white square with smooth corners at the top left of a clear picture. Lengths are in pixels.
fn rounded_square(picture: f32, side: f32, radius: f32) -> Image {
    let width = picture.round() as u32;
    let pixel = |index: u32| {
        let centre = UVec2::new(index % width, index / width).as_vec2() + 0.5;
        let from_core = ((centre - side / 2.0).abs() - (side / 2.0 - radius)).max(Vec2::ZERO);
        let coverage = (radius + 0.5 - from_core.length()).clamp(0.0, 1.0);
        [255, 255, 255, (coverage * 255.0) as u8]
    };
    Image::new(
        Extent3d { width, height: width, depth_or_array_layers: 1 },
        TextureDimension::D2,
        (0..width * width).flat_map(pixel).collect(),
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::default(),
    )
}
