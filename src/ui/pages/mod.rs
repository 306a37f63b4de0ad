//! The menu and its pages. A page is a function of the game's state, run again when that changes.

mod about;
mod coach;
mod history;
mod menu;
mod modes;
mod page;
mod settings;
mod statistics;

use bevy::{ecs::system::SystemParam, prelude::*};
use page::Page;

use super::{
    Font, Kit, LatestNotice, Layout, Steps,
    icon::Icon,
    layout::{GAP, at},
    widgets::{ROUND, column, control, pad, row},
};
use crate::{
    coaching::Reviewing,
    input::Scroller,
    logic::Calendar,
    messages::Intent,
    navigation::{Screen, Screens},
    platform::Host,
    profile::Profile,
    text,
};

/// Room above and below a page's content for the focus ring, which would otherwise be clipped.
const RING_ROOM: f32 = 4.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (build.in_set(Steps::Build), move_thumb.in_set(Steps::Refresh)));
}

/// The open page: which screen it shows, and how many are open.
#[derive(Component)]
struct Sheet(Screen, usize);

/// Shows how far a long page is scrolled.
#[derive(Component)]
struct Thumb;

/// What pages tell of.
#[derive(SystemParam)]
struct Facts<'w> {
    profile: Res<'w, Profile>,
    reviewing: Option<Res<'w, Reviewing>>,
    calendar: Res<'w, Calendar>,
    host: NonSend<'w, Host>,
}

fn build(
    mut commands: Commands,
    built: Query<(Entity, &Sheet)>,
    scroller: Query<&ScrollPosition, With<Scroller>>,
    // How far each open page was scrolled, so that Back returns to the same place.
    mut scrolled: Local<Vec<(Screen, f32)>>,
    screens: Res<Screens>,
    facts: Facts,
    notice: Res<LatestNotice>,
    layout: Res<Layout>,
    kit: Res<Kit>,
) {
    let is_reviewed = facts.reviewing.as_ref().is_some_and(|reviewing| reviewing.is_changed());
    let has_news =
        screens.is_changed() || facts.profile.is_changed() || notice.is_changed() || is_reviewed;
    if !(has_news || layout.is_changed() || kit.is_changed()) {
        return;
    }
    if let (Ok((entity, &Sheet(screen, depth))), Ok(position)) = (built.single(), scroller.single())
    {
        scrolled.resize(depth - 1, (Screen::Game, 0.0));
        scrolled.push((screen, position.y));
        commands.entity(entity).despawn();
    }
    scrolled.truncate(screens.depth());
    let screen = screens.front();
    if screen.has_board() {
        return;
    }
    let scroll =
        scrolled.get(screens.depth() - 1).filter(|(was, _)| *was == screen).map_or(0.0, |it| it.1);

    let sheet = Node { flex_direction: FlexDirection::Column, row_gap: px(GAP), ..at(layout.page) };
    commands.spawn((Sheet(screen, screens.depth()), sheet)).with_children(|sheet| {
        sheet.spawn((
            Node { column_gap: px(12), ..row() },
            children![
                kit.icon_button(Icon::BACK, control(text::BACK, Intent::Back), pad()),
                kit.label(title(screen), Font::HEADING, kit.palette.text),
            ],
        ));
        if let Some(notice) = notice.0 {
            let bar = Node { padding: UiRect::all(px(12)), border_radius: ROUND, ..row() };
            let line = kit.label(&text::notice(notice), Font::BODY, kit.palette.background);
            sheet.spawn((bar, BackgroundColor(kit.palette.text), children![line]));
        }
        let window = Node {
            flex_grow: 1.0,
            flex_basis: px(0),

            overflow: Overflow::scroll_y(),
            ..column(0.0)
        };
        sheet.spawn((Scroller, window, ScrollPosition(Vec2::Y * scroll))).with_children(|window| {
            let content =
                Node { flex_shrink: 0.0, padding: UiRect::vertical(px(RING_ROOM)), ..column(GAP) };
            window.spawn(content).with_children(|parent| {
                fill(&mut Page { parent, kit: &kit, width: layout.page.width() }, screen, &facts);
            });
        });
        let thumb = Node {
            position_type: PositionType::Absolute,
            right: px(-9),
            width: px(3),
            border_radius: ROUND,
            ..default()
        };
        sheet.spawn((Thumb, thumb, BackgroundColor(kit.palette.muted.with_alpha(0.5))));
    });
}

fn title(screen: Screen) -> &'static str {
    use text::pages as t;
    match screen {
        Screen::Game | Screen::Menu => text::MENU,
        Screen::Replay => text::REPLAY,
        Screen::Modes => t::MODES,
        Screen::Settings => t::SETTINGS,
        Screen::History(_) => t::HISTORY,
        Screen::Entry(_) => t::GAME,
        Screen::Delete(_) => t::DELETE_QUESTION,
        Screen::Statistics(_) => t::STATISTICS,
        Screen::Coach => t::COACH,
        Screen::Review => text::REVIEW,
        Screen::Transfer => t::TRANSFER,
        Screen::Help => t::HELP,
        Screen::About => t::ABOUT,
        Screen::Licence(_) => t::LICENCES,
    }
}

fn fill(page: &mut Page, screen: Screen, facts: &Facts) {
    match screen {
        Screen::Game | Screen::Replay => {}
        Screen::Menu => menu::menu(page, facts),
        Screen::Transfer => menu::transfer(page, facts),
        Screen::Modes => modes::modes(page, facts),
        Screen::Settings => settings::settings(page, facts),
        Screen::History(number) => history::list(page, facts, number),
        Screen::Entry(id) => history::entry(page, facts, id),
        Screen::Delete(id) => history::delete(page, facts, id),
        Screen::Statistics(mode) => statistics::statistics(page, facts, mode),
        Screen::Coach => coach::coach(page, facts),
        Screen::Review => coach::review(page, facts),
        Screen::Help => about::help(page),
        Screen::About => about::about(page),
        Screen::Licence(place) => about::licence(page, place),
    }
}

fn move_thumb(
    scroller: Single<(&ComputedNode, &ScrollPosition), With<Scroller>>,
    thumb: Single<(&mut Node, Ref<Thumb>)>,
    mut pace: crate::pacing::Pace,
) {
    let ((window, position), (mut thumb, age)) = (*scroller, thumb.into_inner());
    if age.is_added() {
        // The page has not been measured yet.
        return pace.stay_awake();
    }
    let [seen, whole] =
        [window.size.y, window.content_size.y].map(|length| length * window.inverse_scale_factor);
    let length = if whole > seen + 1.0 { (seen * seen / whole).max(24.0) } else { 0.0 };
    let left_to_scroll = 1.0 - (position.y / (whole - seen).max(1.0)).min(1.0);
    let placed =
        Node { height: px(length), bottom: px((seen - length) * left_to_scroll), ..thumb.clone() };
    thumb.set_if_neq(placed);
}
