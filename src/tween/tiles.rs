//! Keeps the tile entities equal to the board on screen, by the prettiest route there is.

use bevy::prelude::*;
use twenty48_board::{Board, Tile};

use super::{Tempo, stage::Props};
use crate::{
    input::Pull,
    logic::Showing,
    model::{Change, Motions, TilesMoved},
};

/// The tile that an entity stands for, at the cell where it will come to rest.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Deref)]
pub struct TileView(pub Tile);

pub(super) fn show_board(
    mut props: Props,
    mut moved: MessageReader<TilesMoved>,
    mut shown: Local<Option<Board>>,
    pull: Res<Pull>,
    scale: Res<UiScale>,
    showing: Showing,
    tempo: Tempo,
) {
    let (blocked, changes): (Vec<_>, Vec<_>) =
        moved.read().copied().partition(|it| it.blocked().is_some());
    let (board, beat) = (showing.game().position().board, tempo.beat());
    let Some(mut stage) = props.stage(beat) else { return };

    if shown.replace(board) != Some(board) || stage.is_new || !changes.is_empty() {
        match changes.last().zip(beat) {
            Some((
                &TilesMoved::By(change @ (Change::Moved(step) | Change::Redone(step))),
                beat,
            )) if step.after.board == board => {
                stage.rest(&step.before.board);
                stage.play(&Motions::of(change), beat);
                stage.grow(step.turn.tile, Some(beat), beat);
            }
            Some((&TilesMoved::By(change @ Change::Undone(step)), beat))
                if step.before.board == board =>
            {
                stage.rest(&board);
                stage.rewind(&step, &Motions::of(change), beat);
            }
            Some((TilesMoved::By(Change::Replaced), beat)) => {
                stage.rest(&Board::empty(board.size()));
                board.tiles().for_each(|tile| stage.grow(tile, None, beat));
            }
            Some((&TilesMoved::Slid(before, way), beat))
                if before.slide(way).is_some_and(|it| it.board == board) =>
            {
                stage.rest(&before);
                stage.play(&Motions::of_slide(&before, way), beat);
            }
            _ => stage.rest(&board),
        }
    } else if pull.is_changed() {
        match pull.0.filter(|_| beat.is_some()) {
            Some((way, distance)) => stage.pull(&board, way, distance / scale.0),
            None if stage.is_pulled() => stage.rest(&board),
            None => {}
        }
    }
    if let Some((direction, beat)) = blocked.last().and_then(TilesMoved::blocked).zip(beat) {
        stage.nudge(direction, beat);
    }
}
