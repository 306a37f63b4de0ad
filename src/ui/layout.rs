//! Where things go in a window of any size. All of it is arithmetic, in units of [`UiScale`].

use bevy::prelude::*;
use twenty48_board::{Cell, Size};

use crate::host::Insets;

/// The least width and height of anything that can be tapped.
pub(super) const TOUCH: f32 = 48.0;
pub(super) const GAP: f32 = 8.0;

const MARGIN: f32 = 12.0;
pub(super) const CARD: f32 = 56.0;
const HEADER: f32 = TOUCH + GAP + CARD;
const TOOLBAR: f32 = TOUCH + 20.0;
/// The height of a caption at the usual size of text.
pub(super) const LINE: f32 = 17.0;
/// Large text takes room from the board, until that is this small.
const SMALLEST_FOR_TEXT: f32 = 250.0;
/// Five buttons side by side.
const NARROWEST_COLUMN: f32 = 5.0 * TOUCH + 12.0;
const LARGEST_BOARD: f32 = 520.0;
const WIDEST_PAGE: f32 = 460.0;

/// The places of the parts of a screen with a board, and of a page.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Layout {
    /// Logical pixels to a unit. It moves in steps, since each step needs new glyph atlases.
    pub(super) scale: f32,
    /// Physical pixels to a unit.
    pub(super) density: f32,
    /// The height that a caption has on a screen with a board.
    pub(super) line: f32,
    pub(super) page: Rect,
    /// Where a wide window has room for both: a page, and a board beside it.
    pub(super) spread: Option<(Rect, Rect)>,
    pub(super) header: Rect,
    /// Where the four moves are rated: below the score cards or, with no room there, over them.
    pub(super) ratings: Rect,
    pub(super) status: Rect,
    pub(super) board: Rect,
    /// The arrow buttons, a replay's slider, or the tiles to set up a board with.
    pub(super) extra_row: Option<Rect>,
    pub(super) toolbar: Rect,
    /// All that is below the board or, beside it, below the status line.
    pub(super) footer: Rect,
}

impl Layout {
    pub(super) fn new(window: &Window, insets: Insets, extra_rows: u8, zoom: f32) -> Self {
        let min = Vec2::new(insets.left, insets.top);
        let size =
            (window.size() - min - Vec2::new(insets.right, insets.bottom)).max(Vec2::splat(140.0));
        let scale = scale_for(size);
        let safe = Rect::from_corners(min / scale, (min + size) / scale);
        let area =
            Rect::from_center_size(safe.center(), safe.size() - Vec2::new(2.0 * MARGIN, 2.0 * GAP));

        let tall_enough_for_two = if area.width() > area.height() { 350.0 } else { 540.0 };
        let extra_rows = extra_rows.min(if area.height() < tall_enough_for_two { 1 } else { 2 });
        let extra = f32::from(extra_rows) * (TOUCH + GAP);
        let stack = HEADER + TOUCH + extra + TOOLBAR;
        // With large text, two captions and the three lines of the status each grow as far as they can.
        let board = if area.width() > area.height() { 0.0 } else { SMALLEST_FOR_TEXT + GAP };
        let growth =
            ((area.height() - stack - board) / 5.0).clamp(0.0, LINE * (zoom - 1.0)).floor();
        let (stack, top) = (stack + 5.0 * growth, HEADER + TOUCH + 4.0 * growth);
        let upright = area.width().min(area.height() - stack - GAP);
        let sideways = (area.height() - GAP).min(area.width() - NARROWEST_COLUMN - MARGIN);
        let (column, board, gaps) = if upright >= sideways {
            stacked(area, upright.min(LARGEST_BOARD), stack, top)
        } else {
            side_by_side(area, sideways.min(LARGEST_BOARD), stack)
        };

        let row = |top: f32, height: f32| Rect::new(column.min.x, top, column.max.x, top + height);
        let header = row(column.min.y, HEADER + growth);
        let status = row(header.max.y + gaps, TOUCH + 3.0 * growth);
        let toolbar = row(column.max.y - TOOLBAR - growth, TOOLBAR + growth);
        let footer_top = if upright >= sideways { board.max.y } else { status.max.y } + GAP;
        let spread = spread(area);
        let page_width = spread.map_or(WIDEST_PAGE, |(page, _)| page.width());
        Self {
            spread,
            footer: row(footer_top, column.max.y - footer_top),
            scale,
            density: scale * window.scale_factor(),
            line: LINE + growth,
            page: Rect::from_center_size(
                area.center(),
                area.size().min(Vec2::new(page_width, f32::MAX)),
            ),
            header,
            ratings: row(status.min.y - CARD - growth, CARD + growth),
            status,
            board,
            extra_row: (extra_rows > 0).then(|| row(toolbar.min.y - extra, extra - GAP)),
            toolbar,
        }
    }
}

fn spread(area: Rect) -> Option<(Rect, Rect)> {
    const BETWEEN: f32 = 32.0;
    const NARROWEST_PAGE: f32 = 380.0;
    let side =
        (area.height() - 2.0 * GAP).min(area.width() - BETWEEN - NARROWEST_PAGE).min(LARGEST_BOARD);
    if side < 280.0 || area.width() <= area.height() {
        return None;
    }
    let width = (area.width() - BETWEEN - side).min(WIDEST_PAGE);
    let left = area.center().x - (width + BETWEEN + side) / 2.0;
    let page = Rect::new(left, area.min.y, left + width, area.max.y);
    let board = Rect::from_center_size(
        Vec2::new(page.max.x + BETWEEN + side / 2.0, area.center().y),
        Vec2::splat(side),
    );
    Some((page, board))
}

/// Everything grows with a large window. It shrinks only in one that could not hold it otherwise,
/// such as half of a split phone screen.
fn scale_for(size: Vec2) -> f32 {
    let fit = |upright: Vec2, sideways: Vec2| {
        (size / upright).min_element().max((size / sideways).min_element())
    };
    let roomy = fit(Vec2::new(400.0, 740.0), Vec2::new(960.0, 600.0));
    let tight = fit(Vec2::new(300.0, 500.0), Vec2::new(500.0, 296.0));
    ((roomy * 4.0).floor() / 4.0).max(((tight * 8.0).floor() / 8.0).min(1.0))
}

/// The column, the board within it, and the space above the status line. Of the `stack` of things
/// beside the board, `over_board` is above it.
fn stacked(area: Rect, side: f32, stack: f32, over_board: f32) -> (Rect, Rect, f32) {
    // Half of what is spare goes below the board, where a result has its figures and buttons.
    let spare = (area.height() - stack - GAP - side).clamp(0.0, 230.0);
    let width = side.max(area.width().min(340.0));
    let height = stack + GAP + side + spare * 0.75;
    let top = area.center().y - height / 2.0 + spare * 0.06;
    let column = Rect::from_center_size(
        Vec2::new(area.center().x, top + height / 2.0),
        Vec2::new(width, height),
    );
    let above = spare * 0.28;
    let board_centre = Vec2::new(area.center().x, top + over_board + above + side / 2.0);
    (column, Rect::from_center_size(board_centre, Vec2::splat(side)), above)
}

fn side_by_side(area: Rect, side: f32, stack: f32) -> (Rect, Rect, f32) {
    let room = area.width() - side;
    let width = (room - MARGIN).min(320.0);
    let between = (room - width).min(36.0);
    let left = area.center().x - (width + between + side) / 2.0;
    let height = (side - 2.0 * GAP).max(stack);
    let centred = |left: f32, size: Vec2| {
        Rect::from_center_size(Vec2::new(left + size.x / 2.0, area.center().y), size)
    };
    let above = ((height - stack) / 4.0).clamp(0.0, 24.0);
    (
        centred(left, Vec2::new(width, height)),
        centred(left + width + between, Vec2::splat(side)),
        above,
    )
}

/// The measures of a board. All are whole physical pixels, so tiles at rest are crisp.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Grid {
    /// The side of a tile.
    pub(crate) tile: f32,
    /// The space between tiles.
    pub(crate) gap: f32,
    /// The space around them.
    rim: f32,
    /// The width and height of the whole.
    pub(crate) extent: Vec2,
}

impl Grid {
    pub(super) fn new(room: f32, size: Size, density: f32) -> Self {
        let whole = |length: f32| (length * density).floor().max(1.0) / density;
        let cells = size.get() as f32;
        let gap = whole(room * 0.105 / cells);
        let tile = whole((room - gap * (cells + 1.0)) / cells);
        let rim = whole((room - tile * cells - gap * (cells - 1.0)) / 2.0);
        let cells = Vec2::new(size.columns().into(), size.rows().into());
        Self { tile, gap, rim, extent: tile * cells + gap * (cells - 1.0) + 2.0 * rim }
    }

    /// The top left of a cell, from the top left of the board.
    pub(crate) fn corner(&self, cell: Cell) -> Vec2 {
        self.rim + Vec2::new(cell.x.into(), cell.y.into()) * (self.tile + self.gap)
    }

    /// Puts a [`square`](Self::square) on a cell.
    pub(crate) fn place(&self, cell: Cell) -> UiTransform {
        let corner = self.corner(cell);
        UiTransform::from_xy(px(corner.x), px(corner.y))
    }

    /// The radius of a tile's corners.
    pub(super) fn radius(&self) -> f32 {
        self.tile * 0.14
    }

    /// The shape of a tile.
    pub(super) fn square(&self) -> Node {
        let node = at(Rect::from_corners(Vec2::ZERO, Vec2::splat(self.tile)));
        Node { border_radius: BorderRadius::all(px(self.radius())), ..node }
    }
}

/// A node that covers a rectangle of its parent.
pub(super) fn at(rect: Rect) -> Node {
    Node {
        position_type: PositionType::Absolute,
        left: px(rect.min.x),
        top: px(rect.min.y),
        width: px(rect.width()),
        height: px(rect.height()),
        ..default()
    }
}
