//! The yardstick for speed, memory and size: plain Bevy with the game's features, drawing 16 still
//! tiles and nothing else. It prints one line when they are on screen.

use std::time::Duration;

use bevy::{
    diagnostic::FrameCount,
    prelude::*,
    window::RequestRedraw,
    winit::{UpdateMode, WinitSettings},
};

#[bevy_main]
fn main() {
    app().run();
}

/// The whole baseline.
pub fn app() -> App {
    let window = Window { resolution: (420, 760).into(), ..default() };
    let asleep = UpdateMode::reactive_low_power(Duration::from_secs(3_600));
    let mut app = App::new();
    app.add_plugins(DefaultPlugins.set(WindowPlugin { primary_window: Some(window), ..default() }))
        .insert_resource(WinitSettings { focused_mode: asleep, unfocused_mode: asleep })
        .add_systems(Startup, spawn_tiles)
        .add_systems(Update, report_start);
    app
}

fn spawn_tiles(mut commands: Commands, mut fonts: ResMut<Assets<Font>>) {
    let font =
        fonts.add(Font::from_bytes(include_bytes!("../assets/fonts/Inter-Bold.otf").to_vec()));
    commands.spawn((Camera2d, Msaa::Off));
    let board = Node { width: px(384), flex_wrap: FlexWrap::Wrap, ..default() };
    commands.spawn(board).with_children(|board| {
        for rank in 1..=16 {
            board.spawn((
                Node {
                    width: px(88),
                    height: px(88),
                    margin: px(4).all(),
                    align_items: AlignItems::Center,
                    ..default()
                },
                BackgroundColor(Color::hsl(rank as f32 * 20.0, 0.6, 0.4)),
                children![(
                    Text::new((1 << rank).to_string()),
                    TextFont { font: font.clone().into(), ..default() }
                )],
            ));
        }
    });
}

/// The game reports its start in the same frame.
fn report_start(frame: Res<FrameCount>, mut redraw: MessageWriter<RequestRedraw>) {
    match frame.0 {
        0..3 => _ = redraw.write(RequestRedraw),
        3 => println!(r#"{{"event":"start"}}"#),
        _ => {}
    }
}
