//! A reason, as `hint` and `review` print it.

use serde::Serialize;
use twenty48_coach::Why;

#[derive(Serialize)]
pub struct WhyReport {
    kind: &'static str,
    cells: Vec<[u8; 2]>,
}

impl From<Why> for WhyReport {
    fn from(why: Why) -> Self {
        let cells = why.tiles.iter().map(|tile| [tile.cell.x, tile.cell.y]).collect();
        Self { kind: why.cause.kind(), cells }
    }
}
