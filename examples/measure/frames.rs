//! The work of a frame outside rendering, and whether anything piles up over many frames.

#[path = "../baseline.rs"]
mod baseline;

use std::time::Duration;

use bevy::{camera::RenderTargetInfo, prelude::*, text::FontAtlasSet, time::TimeUpdateStrategy};
use cpu_time::ThreadTime;
use tempfile::TempDir;
use twenty48::{
    add_game,
    audio::Sound,
    launch::{Launch, headless_plugins},
    messages::Intent,
    platform::{Device, Disk},
    profile::Profile,
};

use crate::{Result, processes::resident_mib, quantile, report, saves};

/// Ten moves a second at 60 frames a second, so that tiles never come to rest.
const FRAMES_PER_MOVE: usize = 6;

struct Mute;

impl Device for Mute {}

fn engine() -> App {
    let size_camera = |window: Single<&Window>, mut camera: Single<&mut Camera>| {
        camera.computed.target_info =
            Some(RenderTargetInfo { physical_size: window.physical_size(), scale_factor: 1.0 });
    };
    let mut app = App::new();
    app.add_plugins(headless_plugins(Window { resolution: (420, 760).into(), ..default() }))
        .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_micros(16_667)))
        .add_systems(First, size_camera);
    app
}

/// An 8×8 game so many moves in.
fn game(moves: usize) -> Result<(App, TempDir)> {
    let folder = tempfile::tempdir()?;
    saves::store(folder.path(), 0, moves)?;
    let mut app = engine();
    let medium = Box::new(Disk::new(folder.path()));
    add_game(
        &mut app,
        Launch { options: default(), device: Box::new(Mute), inbox: default(), medium },
    );
    app.update();
    Ok((app, folder))
}

fn board(app: &App) -> twenty48_board::Board {
    app.world().resource::<Profile>().game().position().board
}

/// Keeps the board nearly full, by merging as little as it safely can.
fn make_crowding_move(app: &mut App) {
    let board = board(app);
    let laziest = board.legal_moves().min_by_key(|&way| board.slide(way).map(|slide| slide.gained));
    let direction =
        if board.empty_cells().count() > 8 { laziest } else { saves::tidy_move(&board) };
    let is_celebrating = app.world().resource::<twenty48::logic::Session>().is_celebrating();
    app.world_mut().write_message_batch(is_celebrating.then_some(Intent::KeepGoing));
    app.world_mut().write_message(direction.map_or(Intent::Undo, Intent::Move));
}

fn timed_frame(app: &mut App) -> Duration {
    let start = ThreadTime::now();
    app.update();
    start.elapsed()
}

pub fn measure() -> Result {
    let (mut game, _folder) = game(20_000)?;
    let mut still = engine();
    still.add_systems(Startup, baseline::spawn_tiles);
    let (mut playing, mut resting, mut tiles) = (Vec::new(), Vec::new(), 0);
    // Turns of a second each keep both apps' caches warm. The first ones fill the board.
    for turn in 0..160 {
        if turn == 60 {
            (playing, resting, tiles) = (Vec::new(), Vec::new(), 0);
        }
        for frame in 0..60 {
            if frame % FRAMES_PER_MOVE == 0 {
                make_crowding_move(&mut game);
            }
            playing.push(timed_frame(&mut game));
            tiles += board(&game).tiles().count();
        }
        resting.extend((0..60).map(|_| timed_frame(&mut still)));
    }
    let median = quantile(&mut playing, 0.5);
    let what = format!("Median frame, {} tiles in fast play / baseline, ms", tiles / playing.len());
    report(&what, median, quantile(&mut resting, 0.5));
    report(
        "99th percentile of those frames / their median, ms",
        quantile(&mut playing, 0.99),
        median,
    );
    Ok(())
}

/// Plays 20,000 moves with a resize after each hundred, and compares the two halves.
pub fn growth() -> Result {
    let (mut game, _folder) = game(20_000)?;
    let mut highest = [[0.0_f64; 4]; 2];
    for step in 0..20_000_u32 {
        if step % 100 == 0 {
            let world = game.world_mut();
            let mut window = world.query::<&mut Window>().single_mut(world)?;
            let spread = |stride: u32| (320 + step % 10_000 / 100 * stride % 1_600) as f32;
            window.resolution.set(spread(613), spread(389));
        }
        make_crowding_move(&mut game);
        game.update();
        if step % 100 == 99 {
            let world = game.world();
            let counts = [
                world.entities().count_spawned() as usize,
                world.resource::<FontAtlasSet>().len(),
                world.resource::<Assets<Sound>>().len(),
            ];
            let census = counts
                .map(|count| count as f64)
                .into_iter()
                .chain([resident_mib(std::process::id())?]);
            highest[step as usize / 10_000]
                .iter_mut()
                .zip(census)
                .for_each(|(most, now)| *most = most.max(now));
        }
    }
    for (place, name) in ["entities", "font atlases", "sounds", "MiB"].into_iter().enumerate() {
        report(
            &format!("Most {name} in the second 10,000 moves / the first"),
            highest[1][place],
            highest[0][place],
        );
    }
    Ok(())
}
