//! The win and the end of a game. Both leave the whole board in view.

use bevy::{prelude::*, text::LineHeight};

use super::{
    Part, Showing, Tray, contest,
    toolbar::{Look, tool},
};
use crate::game::{
    input::Control,
    model::{GameId, Intent, Mark, Profile, Screen, Transfer},
    text::{self, Key, msg, say},
    ui::{
        Font, Kit, Layout,
        icon::Icon,
        layout::{GAP, TOUCH},
        widgets::{ROUND, column, pad, row, sharing, spoken},
    },
};

const TWO_ROWS: f32 = 2.0 * TOUCH + GAP;
const FIGURES: f32 = TOUCH + GAP;
/// What a centred headline loses to the menu's button in the corner.
const MENU_ROOM: f32 = 2.0 * (TOUCH + 4.0);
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
pub(super) struct Footer(Option<Shown>);

#[derive(PartialEq)]
pub(super) struct Raised(Option<twenty48_board::Tile>);

/// Whether the figures fit below the board. If not, they take the place of the status line.
pub(super) fn has_room_for_figures(layout: &Layout) -> bool {
    layout.footer.height() >= TWO_ROWS + FIGURES
}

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
        (Ending::Over, Some(_)) => {
            contest::headline(header, kit, profile, frame, layout.header.width() - MENU_ROOM)
        }
        _ => plain_headline(header, kit, profile, frame, layout.header.width(), ending),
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
    width: f32,
    ending: Ending,
) {
    let (entry, palette, words) = (profile.entry(), kit.palette, &kit.words);
    let (score, earlier) = (entry.position.score, profile.earlier_best());
    let top = text::tile(entry.position.board.highest_rank());
    let is_best = entry.counts() && score > earlier && score == profile.best();
    header.spawn((Headline(ending == Ending::Won || is_best), frame)).with_children(|lines| {
        if ending == Ending::Won {
            let title = say!(words, YOU_MADE, tile = top);
            lines.spawn(kit.label(&title, Font::LOGO.fitting(&title, width * 1.12), palette.text));
            lines.spawn(kit.label(
                words.effort(entry, profile.is_at_new_height()),
                Font::BODY,
                palette.muted,
            ));
            return;
        }
        let caption = match profile.game().is_won() && width >= 340.0 {
            true => say!(words, WON_AND_OVER, tile = top),
            false => words.get(msg::NO_MOVES_LEFT),
        };
        lines.spawn(kit.label(caption, Font::BODY, palette.muted));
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
            lines.spawn(kit.badge(badge, Font::BUTTON, [palette.gold().fill, palette.gold().text]));
        }
    });
}

/// The top tile, the moves and the game's place among the player's own.
pub(super) fn figures(parent: &mut ChildSpawnerCommands, kit: &Kit, profile: &Profile) {
    let (entry, words) = (profile.entry(), &kit.words);
    let rank = profile
        .ranking()
        .map(|(place, games)| (msg::RANK, say!(words, RANK_OF, place = place, games = games)));
    let top = (msg::TOP_TILE, text::tile(entry.position.board.highest_rank()));
    for (caption, value) in
        [top, (msg::MOVES_MADE, words.number(entry.moves as u64))].into_iter().chain(rank)
    {
        let card = Node {
            height: px(TOUCH),
            padding: UiRect::left(px(8)),
            justify_content: JustifyContent::Center,
            border_radius: ROUND,
            ..column(0.0)
        };
        parent.spawn((
            kit.face(sharing(card), false),
            spoken(words.answer(&words.get(caption), &value)),
            children![
                (kit.text(caption, Font::CAPTION, kit.palette.muted), TextLayout::no_wrap()),
                (
                    kit.text(&value, Font::STRONG.fitting(&value, 76.0), kit.palette.text),
                    TextLayout::no_wrap()
                ),
            ],
        ));
    }
}

pub(super) fn show_footer(
    mut part: Part<Footer>,
    showing: Showing,
    kit: Res<Kit>,
    layout: Res<Layout>,
) {
    part.show(Footer(showing.result()), |footer, &Footer(result)| {
        let Some(Shown { ending, .. }) = result else { return };
        if ending == Ending::Over && has_room_for_figures(&layout) {
            let above_the_buttons =
                Node { flex_grow: 1.0, align_items: AlignItems::Start, ..row() };
            footer
                .spawn(above_the_buttons)
                .with_children(|row| figures(row, &kit, &showing.profile));
        }
        let mut buttons = buttons(&kit, &showing, ending).into_iter();
        if layout.footer.height() < TWO_ROWS {
            footer.spawn(Node { column_gap: px(0), ..row() }).with_children(|row| {
                for (place, (icon, control)) in buttons.enumerate() {
                    row.spawn(tool(
                        &kit,
                        icon,
                        control,
                        if place == 0 { Look::Main } else { Look::Plain },
                    ));
                }
            });
            return;
        }
        if let Some((icon, main)) = buttons.next() {
            footer.spawn(kit.pictured_button(icon, main, true, pad()));
        }
        footer.spawn(row()).with_children(|row| {
            for (icon, control) in buttons {
                row.spawn(kit.pictured_button(
                    icon,
                    control,
                    false,
                    Node { flex_grow: 1.0, ..pad() },
                ));
            }
        });
    });
}

/// The main button comes first.
fn buttons(kit: &Kit, showing: &Showing, ending: Ending) -> Vec<(Icon, Control)> {
    let (entry, live_from) = (showing.profile.entry(), Some(showing.session.result_is_live_from()));
    let [send, restart] = match entry.to_beat() {
        Some(_) => [msg::SEND_BACK, msg::RETRY],
        None => [msg::CHALLENGE, msg::NEW_GAME],
    };
    let share = match entry.challenge() {
        Some(_) => (Icon::CHALLENGE, send, Intent::Transfer(Transfer::ShareResult(entry.id))),
        None => (Icon::SHARE, msg::SHARE, Intent::Transfer(Transfer::ShareGame(entry.id))),
    };
    let review = (Icon::COACH, msg::REVIEW, Intent::Review(entry.id));
    let new_game = (Icon::RESTART, restart, Intent::Restart);
    let buttons = match ending {
        Ending::Won => {
            vec![(Icon::PLAY, msg::KEEP_GOING, Intent::KeepGoing), new_game, review, share]
        }
        Ending::Over if entry.goal.is_some() => contest::buttons(&showing.profile),
        Ending::Over => vec![new_game, (Icon::UNDO, msg::UNDO, Intent::Undo), review, share],
    };
    let may_undo = entry.rules.difficulty.allows_help() && entry.moves > 0;
    let button = |(icon, label, intent): (Icon, Key, Intent)| {
        let is_enabled = intent != Intent::Undo || may_undo;
        (icon, Control { live_from, ..kit.control(label, intent) }.enabled_if(is_enabled))
    };
    buttons.into_iter().map(button).collect()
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
