//! Keeps the tile entities equal to the board on screen, by the prettiest route there is.

use std::{collections::HashMap, time::Duration};

use bevy::prelude::*;
use bevy_tweening::{Delay, TweenAnim};
use twenty48_board::{Board, Cell, Direction, Step, Tile};

use super::{
    Fleeting, Tempo,
    lens::{glide, zoom},
};
use crate::{
    logic::Showing,
    model::{Change, Motions, TilesMoved},
    ui::{Grid, Kit, Tray},
};

const MERGE_OVERSHOOT: f32 = 1.2;
/// As a share of a tile.
const NUDGE: f32 = 0.08;

/// The tile that an entity stands for, at the cell where it will come to rest.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Deref)]
pub struct TileView(pub Tile);

/// A tile that has merged, and slides out of sight under its successor.
#[derive(Component)]
pub(super) struct Merged;

pub(super) fn show_board(
    commands: Commands,
    mut moved: MessageReader<TilesMoved>,
    mut shown: Local<Option<Board>>,
    tray: Query<(Entity, Ref<Tray>)>,
    views: Query<(Entity, &TileView, Has<TweenAnim>)>,
    merged: Query<Entity, With<Merged>>,
    showing: Showing,
    kit: Res<Kit>,
    tempo: Tempo,
) {
    let (blocked, changes): (Vec<_>, Vec<_>) =
        moved.read().copied().partition(|it| it.blocked().is_some());
    let Ok((tray, tray_state)) = tray.single() else { return };
    let board = showing.game().position().board;
    let mut stage = Stage { commands, tray, grid: tray_state.0, kit: &kit, tiles: HashMap::new() };

    if shown.replace(board) != Some(board) || tray_state.is_added() || !changes.is_empty() {
        merged.iter().for_each(|entity| stage.commands.entity(entity).despawn());
        let resting = |stage: &mut Stage, board: Board| stage.rest(&board, views.iter());
        match changes.last().zip(tempo.beat()) {
            Some((
                &TilesMoved::By(change @ (Change::Moved(step) | Change::Redone(step))),
                beat,
            )) if step.after.board == board => {
                resting(&mut stage, step.before.board);
                stage.play(&Motions::of(change), beat);
                stage.grow(step.turn.tile, Some(beat), beat);
            }
            Some((&TilesMoved::By(change @ Change::Undone(step)), beat))
                if step.before.board == board =>
            {
                resting(&mut stage, board);
                stage.rewind(&step, &Motions::of(change), beat);
            }
            Some((TilesMoved::By(Change::Replaced), beat)) => {
                resting(&mut stage, Board::empty(board.size()));
                board.tiles().for_each(|tile| stage.grow(tile, None, beat));
            }
            Some((&TilesMoved::Slid(before, way), beat))
                if before.slide(way).is_some_and(|it| it.board == board) =>
            {
                resting(&mut stage, before);
                stage.play(&Motions::of_slide(&before, way), beat);
            }
            _ => resting(&mut stage, board),
        }
    }
    if let Some((direction, beat)) = blocked.last().and_then(TilesMoved::blocked).zip(tempo.beat())
    {
        stage.nudge(direction, beat);
    }
}

struct Stage<'a, 'w, 's> {
    commands: Commands<'w, 's>,
    tray: Entity,
    grid: Grid,
    kit: &'a Kit,
    tiles: HashMap<Cell, Entity>,
}

impl Stage<'_, '_, '_> {
    /// Ends all motion and shows a board, keeping every entity that is already right.
    fn rest<'a>(
        &mut self,
        board: &Board,
        views: impl Iterator<Item = (Entity, &'a TileView, bool)>,
    ) {
        for (entity, view, is_moving) in views {
            if board.rank(view.cell) != view.rank {
                self.commands.entity(entity).despawn();
                continue;
            }
            if is_moving {
                self.commands
                    .entity(entity)
                    .remove::<TweenAnim>()
                    .insert(self.grid.place(view.cell));
            }
            self.tiles.insert(view.cell, entity);
        }
        for tile in board.tiles() {
            if !self.tiles.contains_key(&tile.cell) {
                let entity = self.spawn(tile).id();
                self.tiles.insert(tile.cell, entity);
            }
        }
    }

    fn play(&mut self, motions: &Motions, beat: Duration) {
        for (index, motion) in motions.iter().enumerate() {
            let Some(&entity) = self.tiles.get(&motion.from) else { continue };
            let slide = self.slide(motion.from, motion.to, beat);
            // The tile that another joins is reported just before it.
            let is_joined = motions.get(index + 1).is_some_and(|next| next.merges);
            let mut tile = self.commands.entity(entity);
            if motion.merges || is_joined {
                let linger = TweenAnim::new(slide.then(Delay::new(beat)));
                tile.remove::<TileView>().insert((Merged, Fleeting, linger));
            } else if motion.from != motion.to {
                tile.insert((
                    TileView(Tile { cell: motion.to, rank: motion.rank }),
                    TweenAnim::new(slide),
                ));
            }
            if motion.merges {
                self.pop(Tile { cell: motion.to, rank: motion.rank + 1 }, beat);
            }
        }
    }

    fn rewind(&mut self, step: &Step, motions: &Motions, beat: Duration) {
        for motion in motions.iter().filter(|motion| motion.from != motion.to) {
            if let Some(&entity) = self.tiles.get(&motion.from) {
                let slide = self.slide(motion.to, motion.from, beat * 3 / 2);
                self.commands.entity(entity).insert(TweenAnim::new(slide));
            }
        }
        let shrink = TweenAnim::new(zoom(1.0, 0.0, EaseFunction::QuadraticOut, beat));
        self.spawn(step.turn.tile).remove::<TileView>().insert((Merged, Fleeting, shrink));
    }

    fn slide(&self, from: Cell, to: Cell, duration: Duration) -> bevy_tweening::Tween {
        glide(self.grid.corner(from), self.grid.corner(to), EaseFunction::QuadraticOut, duration)
    }

    fn pop(&mut self, tile: Tile, beat: Duration) {
        let swell = zoom(0.6, MERGE_OVERSHOOT, EaseFunction::QuadraticOut, beat);
        let settle = zoom(MERGE_OVERSHOOT, 1.0, EaseFunction::QuadraticInOut, beat);
        self.enter(tile, TweenAnim::new(Delay::new(beat).then(swell).then(settle)));
    }

    fn grow(&mut self, tile: Tile, after: Option<Duration>, beat: Duration) {
        let grow = zoom(0.0, 1.0, EaseFunction::CubicOut, beat * 2);
        match after {
            Some(wait) => self.enter(tile, TweenAnim::new(Delay::new(wait).then(grow))),
            None => self.enter(tile, TweenAnim::new(grow)),
        }
    }

    /// A delay leaves its target alone, so the tile starts out too small to see.
    fn enter(&mut self, tile: Tile, entrance: TweenAnim) {
        let unseen = UiTransform { scale: Vec2::ZERO, ..self.grid.place(tile.cell) };
        self.spawn(tile).insert((unseen, entrance));
    }

    fn nudge(&mut self, direction: Direction, beat: Duration) {
        let (x, y) = direction.offset();
        let lean =
            Vec2::new(x.into(), y.into()) * (self.grid.tile * NUDGE).min(self.grid.gap * 0.8);
        let out = glide(Vec2::ZERO, lean, EaseFunction::QuadraticOut, beat / 2);
        let back = glide(lean, Vec2::ZERO, EaseFunction::QuadraticInOut, beat);
        self.commands.entity(self.tray).insert(TweenAnim::new(out.then(back)));
    }

    fn spawn(&mut self, tile: Tile) -> EntityCommands<'_> {
        self.commands.spawn((self.kit.tile(&self.grid, tile), TileView(tile), ChildOf(self.tray)))
    }
}
