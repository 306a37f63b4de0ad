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
/// How much taller a card can be for a large figure.
const FIGURE_GROWTH: f32 = 14.0;
/// Five buttons side by side.
const NARROWEST_COLUMN: f32 = 5.0 * TOUCH + 12.0;
/// A larger one could not be taken in at a glance.
const LARGEST_BOARD: f32 = 420.0;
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
    /// How much taller than usual the cards' figures can be.
    pub(super) figure_growth: f32,
    /// Whether the board is beside an open page. It then has at most its header.
    pub(super) is_beside_page: bool,
    pub(super) header: Rect,
    /// Just above the status line: the score cards' place or, with room to spare, below them.
    pub(super) cards: Rect,
    /// Where a hint rates the four moves, if there is room below the board.
    pub(super) ratings: Option<Rect>,
    pub(super) status: Rect,
    pub(super) board: Rect,
    /// The arrow buttons, a replay's slider, or the tiles to set up a board with.
    pub(super) extra_row: Option<Rect>,
    pub(super) toolbar: Rect,
    /// All that is below the board or, beside it, below the status line.
    pub(super) footer: Rect,
}

impl Layout {
    pub(super) fn new(
        window: &Window,
        insets: Insets,
        extra_rows: u8,
        zoom: f32,
        has_page: bool,
    ) -> Self {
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
        // Large text has what the board leaves: first the figures, and then two captions and the
        // three lines of the status.
        let board =
            if area.width() > area.height() { 0.0 } else { area.width().min(LARGEST_BOARD) + GAP };
        let spare = (area.height() - stack - board).max(0.0);
        let figure_growth = spare.min(FIGURE_GROWTH * (zoom - 1.0)).floor();
        let growth = ((spare - figure_growth) / 5.0).min(LINE * (zoom - 1.0)).floor();
        let (stack, card) = (stack + figure_growth + 5.0 * growth, CARD + figure_growth + growth);
        let top = 2.0 * TOUCH + GAP + card + 3.0 * growth;
        let upright = area.width().min(area.height() - stack - GAP);
        let sideways = (area.height() - GAP).min(area.width() - NARROWEST_COLUMN - MARGIN);
        let (column, board, gaps) = if upright >= sideways {
            stacked(area, upright.min(LARGEST_BOARD), stack, top)
        } else {
            side_by_side(area, sideways.min(LARGEST_BOARD), stack)
        };

        let row = |top: f32, height: f32| Rect::new(column.min.x, top, column.max.x, top + height);
        let header = row(column.min.y, TOUCH + GAP + card);
        let status = row(header.max.y + gaps, TOUCH + 3.0 * growth);
        let toolbar = row(column.max.y - TOOLBAR - growth, TOOLBAR + growth);
        let footer_top = if upright >= sideways { board.max.y } else { status.max.y } + GAP;
        let free = toolbar.min.y - extra - footer_top - GAP;
        let alone = Self {
            figure_growth,
            is_beside_page: false,
            footer: row(footer_top, column.max.y - footer_top),
            scale,
            density: scale * window.scale_factor(),
            line: LINE + growth,
            page: Rect::from_center_size(
                area.center(),
                area.size().min(Vec2::new(WIDEST_PAGE, f32::MAX)),
            ),
            header,
            cards: row(status.min.y - card, card),
            ratings: (free >= TOUCH).then(|| row(footer_top + 4.0, free.min(card))),
            status,
            board,
            extra_row: (extra_rows > 0).then(|| row(toolbar.min.y - extra, extra - GAP)),
            toolbar,
        };
        alone.beside_page(area).filter(|_| has_page).unwrap_or(alone)
    }

    /// With the page on the left and the game on the right, if there is room for both.
    fn beside_page(self, area: Rect) -> Option<Self> {
        const BETWEEN: f32 = 32.0;
        const NARROWEST_PAGE: f32 = 360.0;
        const SMALLEST_BOARD: f32 = 300.0;
        let above =
            Some(self.header.height() + 2.0 * GAP).filter(|it| area.height() - it > SMALLEST_BOARD);
        let above = above.unwrap_or(0.0);
        let room = area.size() - Vec2::new(BETWEEN + NARROWEST_PAGE, above + GAP);
        let side =
            Some(room.min_element().min(LARGEST_BOARD)).filter(|&it| it >= SMALLEST_BOARD)?;
        let width = (area.width() - BETWEEN - side).min(WIDEST_PAGE);
        let left = area.center().x - (width + BETWEEN + side) / 2.0;
        let corner = Vec2::new(left + width + BETWEEN, area.center().y - (above + side) / 2.0);
        let part = |top: f32, height: f32| {
            Rect::from_corners(corner + Vec2::Y * top, corner + Vec2::new(side, top + height))
        };
        (area.width() > area.height()).then(|| Self {
            is_beside_page: true,
            page: Rect::new(left, area.min.y, left + width, area.max.y),
            header: part(0.0, above.min(self.header.height())),
            board: part(above, side),
            ..self
        })
    }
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
