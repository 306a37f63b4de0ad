//! The win and the end of a game. Both leave the whole board in view.

use bevy::{prelude::*, text::LineHeight};

use super::{Part, Showing, Tray, contest};
use crate::{
    model::{GameId, Intent, Mark, Profile, Screen},
    text::{self, msg, say},
    ui::{
        Font, Kit, Layout,
        font::TIGHT_LINES,
        icon::Icon,
        layout::{LINE, TOUCH},
        widgets::{column, pad},
    },
};

/// What a centred headline loses to the menu's button in the corner.
pub(super) const MENU_ROOM: f32 = 2.0 * (TOUCH + 4.0);
/// How much larger than the others the winning tile stands.
const TROPHY_SCALE: f32 = 1.28;

/// How a game has come to a stop.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Ending {
    Won,
    Over,
}

/// What a result says above the board, and whether that is cause for confetti.
#[derive(Component)]
pub(crate) struct Headline(pub(crate) bool);

/// A score that counts up to this.
#[derive(Component)]
pub(crate) struct CountUp(pub(crate) u64);

/// The winning tile, raised above a veil over the others. It holds its scale at rest.
#[derive(Component)]
pub(crate) struct Trophy(pub(crate) f32);

/// An ending, and what tells it from the next: its game, the score and the result to beat.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Shown {
    pub(super) ending: Ending,
    identity: (GameId, u64, Option<Mark>),
}

impl Showing<'_> {
    pub(super) fn result(&self) -> Option<Shown> {
        let entry = self.profile.entry();
        Some(Shown {
            ending: self.ending()?,
            identity: (entry.id, entry.position.score, entry.to_beat()),
        })
    }
}

#[derive(PartialEq)]
pub(super) struct Raised(Option<twenty48_board::Tile>);

pub(super) fn headline(
    header: &mut ChildSpawnerCommands,
    kit: &Kit,
    layout: &Layout,
    profile: &Profile,
    ending: Ending,
) {
    let frame = Node {
        flex_grow: 1.0,
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        ..column(2.0)
    };
    match (ending, &profile.entry().goal) {
        (Ending::Over, Some(_)) => contest::headline(header, kit, layout, profile, frame),
        _ => plain_headline(header, kit, profile, frame, layout, ending),
    }
    if ending == Ending::Over {
        let corner =
            Node { position_type: PositionType::Absolute, right: px(0), top: px(28), ..pad() };
        header.spawn(kit.icon_button(
            Icon::MENU,
            kit.control(msg::MENU, Intent::Open(Screen::Menu)),
            corner,
        ));
    }
}

fn plain_headline(
    header: &mut ChildSpawnerCommands,
    kit: &Kit,
    profile: &Profile,
    frame: Node,
    layout: &Layout,
    ending: Ending,
) {
    let (entry, palette, words) = (profile.entry(), kit.palette, &kit.words);
    let (score, earlier) = (entry.position.score, profile.earlier_best());
    let (top, width) = (text::tile(entry.position.board.highest_rank()), layout.header.width());
    let is_best = entry.counts() && score > earlier && score == profile.best();
    header.spawn((Headline(ending == Ending::Won || is_best), frame)).with_children(|lines| {
        if ending == Ending::Won {
            let title = say!(words, YOU_MADE, tile = top);
            lines.spawn(kit.heading(1, title, Font::LOGO.in_line(width, 58.0), palette.text));
            let (effort, font) =
                (words.effort(entry, profile.is_at_new_height()), Font::BODY.in_box(width, TOUCH));
            lines.spawn((
                kit.label(effort, font, palette.muted),
                TIGHT_LINES,
                TextLayout::justify(Justify::Center),
            ));
            return;
        }
        let (caption, room) = match profile.game().is_won() && width >= 340.0 {
            true => (say!(words, WON_AND_OVER, tile = top), width),
            false => (words.get(msg::NO_MOVES_LEFT), width - MENU_ROOM),
        };
        lines.spawn(kit.heading(1, caption, Font::BODY.in_line(room, layout.line), palette.muted));
        let figure = words.number(score);
        let font = Font::HERO.fitting(&figure, width - MENU_ROOM);
        lines.spawn((
            CountUp(score),
            kit.label(figure, font, palette.text),
            LineHeight::Px(54.0),
            TextLayout::no_wrap(),
        ));
        let badge = match (is_best, earlier) {
            (true, 0) => Some(words.get(msg::NEW_BEST)),
            (true, _) => Some(say!(words, NEW_BEST_BY, points = score - earlier)),
            (false, _) => profile.game().is_won().then(|| words.get(msg::YOU_WIN)),
        };
        if let Some(badge) = badge {
            let font = Font::BUTTON.in_line(width - 24.0, LINE);
            lines.spawn(kit.badge(badge, font, [palette.gold().fill, palette.gold().text]));
        }
    });
}

pub(super) fn show_trophy(
    mut part: Part<Raised>,
    tray: Single<&Tray>,
    showing: Showing,
    kit: Res<Kit>,
) {
    let board = showing.game().position().board;
    let top =
        (showing.ending() == Some(Ending::Won)).then(|| board.tiles().max_by_key(|tile| tile.rank));
    part.show(Raised(top.flatten()), |layer, &Raised(tile)| {
        let (Some(tile), Tray(grid)) = (tile, *tray) else { return };
        let border_radius = BorderRadius::all(px(grid.radius() + grid.gap * 0.6));
        let whole = Node { width: percent(100), height: percent(100), border_radius, ..default() };
        let light = kit.palette.tile(tile.rank).fill.with_alpha(0.95);
        layer.spawn((whole, BackgroundColor(kit.palette.background.with_alpha(0.35)))).with_child(
            (
                Trophy(TROPHY_SCALE),
                grid.square(),
                UiTransform { scale: Vec2::splat(TROPHY_SCALE), ..grid.place(tile.cell) },
                BoxShadow::new(light, px(0), px(0), px(grid.tile * 0.1), px(grid.tile * 0.3)),
                kit.face_of_tile(tile.rank, grid.tile),
            ),
        );
    });
}
