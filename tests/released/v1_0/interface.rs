//! Controls, gestures, colours, tiles, sounds and pacing.

use std::{fmt::Debug, hash::Hash, ops::Deref, time::Duration};

use bevy::{
    audio::{Decodable, Source},
    ecs::{component::Mutable, system::SystemParam},
    prelude::*,
};
use twenty48::{
    audio::{MAX_EFFECTS, PEAK, SAMPLE_RATE, Samples, Sound},
    input::{Control, Controls, Focus, Gesture, Pressed, Scroller},
    messages::Intent,
    pacing::Pace,
    profile::Level,
    tween::TileView,
    ui::{MAX_FONT_ATLASES, Palette, TileColours, contrast},
};
use twenty48_board::{Direction, Tile};

const _: [usize; 2] = [MAX_EFFECTS, MAX_FONT_ATLASES];

implements!(Control, Scroller, TileView: Component<Mutability = Mutable>);
implements!(Control: Clone + Debug + PartialEq);
fields!(Control { name: String, intent: Intent, live_from: Option<Duration> });
const _: Scroller = Scroller;
implements!(Focus, Pressed: Resource + Default + PartialEq);
fields!(Focus { place: Option<usize> });
const _: fn(Option<Entity>) -> Pressed = Pressed;
implements!(TileView: Copy + Debug + Eq + Deref<Target = Tile>);
const _: fn(Tile) -> TileView = TileView;

implements!(Controls<'static, 'static>, Pace<'static>: SystemParam);
const _: for<'a> fn(&'a Controls<'_, '_>) -> Vec<(Entity, &'a Control)> =
    |all| all.iter().collect();
const _: fn(&Controls<'_, '_>, Entity) -> Rect = |all, entity| all.rect(entity);
const _: for<'a> fn(&'a Controls<'_, '_>) -> Option<(Entity, &'a Control)> = |all| all.focused();
const _: fn(&Pace<'_>) -> Duration = |pace| pace.now();
const _: fn(&mut Pace<'_>) = |pace| pace.stay_awake();
const _: fn(&mut Pace<'_>, Duration) -> bool = |pace, deadline| pace.reached(deadline);

implements!(Gesture: Copy + Debug);
const _: fn(Vec2, Level) -> Gesture = Gesture::begin;
const _: [fn(&mut Gesture, Vec2) -> Option<Direction>; 2] = [Gesture::drag, Gesture::lift];
const _: fn(&Gesture) -> bool = Gesture::is_tap;

implements!(Palette, TileColours: Copy + Debug + PartialEq);
fields!(Palette { background: Color, board: Color, surface: Color, text: Color, muted: Color });
fields!(Palette { accent: Color, is_dark: bool, is_high_contrast: bool });
literal!(TileColours { fill: Color, text: Color });
const _: fn(bool, bool) -> Palette = Palette::new;
const _: fn(&Palette, u8) -> TileColours = Palette::tile;
const _: fn(Color, Color) -> f32 = contrast;

implements!(Sound: Asset + TypePath + Decodable<Decoder = Samples> + Copy + Debug + Eq + Hash);
implements!(Samples: Source + Iterator<Item = f32>);
const _: [Sound; 5] = [Sound::Slide, Sound::Blocked, Sound::Win, Sound::GameOver, Sound::Music];
const _: fn(u8) -> Sound = Sound::Merge;
const _: fn(Sound) -> Duration = Sound::duration;

#[test]
fn a_long_drag_is_one_move_and_no_tap() {
    let mut gesture = Gesture::begin(Vec2::ZERO, Level::Medium);
    assert!(gesture.is_tap());
    assert_eq!(gesture.drag(vec2(200.0, 0.0)), Some(Direction::Right));
    assert_eq!((gesture.lift(vec2(200.0, 0.0)), gesture.is_tap()), (None, false));
}

#[test]
fn a_tile_can_be_read_in_both_themes() {
    assert!((contrast(Color::BLACK, Color::WHITE) - 21.0).abs() < 0.01);
    for is_dark in [false, true] {
        let palette = Palette::new(is_dark, false);
        let TileColours { fill, text } = palette.tile(11);
        assert_eq!((palette.is_dark, palette.is_high_contrast), (is_dark, false));
        assert!(contrast(fill, text) >= 4.5);
    }
}

#[test]
fn a_sound_lasts_as_long_as_it_says_and_stays_under_the_peak() {
    let (rate, peak): (u32, f32) = (SAMPLE_RATE, PEAK);
    let samples: Vec<f32> = Sound::Win.decoder().collect();
    let seconds = samples.len() as f32 / rate as f32;
    assert!((seconds - Sound::Win.duration().as_secs_f32()).abs() < 0.01);
    let loudest = samples.into_iter().map(f32::abs).fold(0.0, f32::max);
    assert!(loudest > 0.0 && loudest <= peak);
}
