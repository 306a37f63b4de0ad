//! The menu and its pages. A page is a function of the game's state, run again when that changes.

mod about;
mod analyse;
mod calendar;
mod charts;
mod choices;
mod colours;
mod comparison;
mod delete;
mod entry;
mod grades;
mod help;
mod history;
mod languages;
mod lessons;
mod licence;
mod menu;
mod modes;
mod page;
mod progress;
mod puzzle_result;
mod review;
mod rows;
mod settings;
mod sprints;
mod today;
mod train;
mod transfer;
mod week;

use std::time::Duration;

use bevy::{ecs::system::SystemParam, input_focus::tab_navigation::TabGroup, prelude::*};
use page::Page;

use super::{
    Font, Layout, Stage, Steps,
    font::TIGHT_LINES,
    icon::Icon,
    layout::{GAP, TOUCH, at},
    widgets::{ROUND, column, pad, row, sharing},
};
use crate::{
    host::{Calendar, Host, Pace, Puzzles},
    input::Scroller,
    logic::{Reviewing, remedy},
    model::{AskedLocale, Entry, Intent, Profile, Screen},
    text::msg,
};

/// Room above and below a page's content for the focus ring, which would otherwise be clipped.
const RING_ROOM: f32 = 4.0;
/// What a button in the bar at the top takes from the title.
const BAR_BUTTON: f32 = TOUCH + 12.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (build.in_set(Steps::Build), (move_thumb, wake_at_tick).in_set(Steps::Refresh)),
    );
}

/// The open page: which screen it shows, and how many are open.
#[derive(Component)]
pub(crate) struct Sheet(Screen, usize);

/// Shows how far a long page is scrolled.
#[derive(Component)]
struct Thumb;

/// What pages tell of.
#[derive(SystemParam)]
struct Facts<'w> {
    profile: Res<'w, Profile>,
    reviewing: Option<Res<'w, Reviewing>>,
    calendar: Res<'w, Calendar>,
    puzzles: Res<'w, Puzzles>,
    asked: Res<'w, AskedLocale>,
    host: NonSend<'w, Host>,
}

fn build(
    mut commands: Commands,
    built: Query<(Entity, &Sheet)>,
    scroller: Query<&ScrollPosition, With<Scroller>>,
    // How far each open page was scrolled, so that Back returns to the same place.
    mut scrolled: Local<Vec<(Screen, f32)>>,
    mut clock: Local<(chrono::NaiveDate, u64)>,
    facts: Facts,
    stage: Stage,
) {
    let Stage { screens, layout, kit, notice, fault } = &stage;
    let is_reviewed = facts.reviewing.as_ref().is_some_and(|reviewing| reviewing.is_changed());
    let has_ticked = !screens.front().has_board() && {
        let ticks_left = (facts.calendar.until_midnight().as_secs() - 1) / tick_of(screens.front());
        let now = (facts.calendar.today(), ticks_left);
        std::mem::replace(&mut *clock, now) != now
    };
    if !(stage.is_changed() || facts.profile.is_changed() || is_reviewed || has_ticked) {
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

    let frame = |rect| Node { flex_direction: FlexDirection::Column, row_gap: px(GAP), ..at(rect) };
    commands
        .spawn((Sheet(screen, screens.depth()), frame(layout.page), TabGroup::default()))
        .with_children(|sheet| {
            let back = kit.icon_button(Icon::BACK, kit.control(msg::BACK, Intent::Back), pad());
            let bar = sheet.spawn((Node { column_gap: px(12), ..row() }, children![back])).id();
            let (mut title, foot) = (
                String::new(),
                sheet.commands().spawn(Node { flex_shrink: 0.0, ..column(0.0) }).id(),
            );
            let mut title_width = layout.page.width() - BAR_BUTTON;
            let window = Node {
                flex_grow: 1.0,
                flex_basis: px(0),
                overflow: Overflow::scroll_y(),
                ..column(0.0)
            };
            sheet.spawn((Scroller, window, ScrollPosition(Vec2::Y * scroll))).with_children(
                |window| {
                    let content = Node {
                        flex_shrink: 0.0,
                        padding: UiRect::vertical(px(RING_ROOM)),
                        ..column(GAP)
                    };
                    window.spawn(content).with_children(|parent| {
                        let mut page = Page {
                            parent,
                            kit,
                            width: layout.page.width(),
                            title: String::new(),
                            title_width,
                            bar,
                            foot,
                            grouped: None,
                        };
                        fill(&mut page, screen, &facts);
                        (title, title_width) = (page.title, page.title_width);
                    });
                },
            );
            let font = Font::HEADING.in_box(title_width, 1.5 * TOUCH);
            let title = (sharing(default()), kit.heading(1, title, font, kit.palette.text));
            let title = sheet.commands().spawn((title, TIGHT_LINES)).id();
            sheet.commands().entity(bar).insert_children(1, &[title]);
            // Below the page, they move no button from under a finger.
            let warning = fault.0.map(|fault| kit.words.save_fault(fault));
            for line in notice.0.map(|notice| kit.words.notice(notice)).into_iter().chain(warning) {
                let bar = Node { padding: UiRect::all(px(12)), border_radius: ROUND, ..row() };
                let font =
                    Font::BODY.in_box(layout.page.width() - 24.0, layout.page.height() / 4.0);
                let line = (kit.label(&line, font, kit.palette.background), TIGHT_LINES);
                sheet.spawn((bar, BackgroundColor(kit.palette.text), children![line]));
            }
            if let Some((label, intent)) = notice.0.and_then(|notice| remedy(notice, false)) {
                let font = Font::BUTTON.in_line(layout.page.width() - 16.0, TOUCH);
                sheet.spawn(kit.button(kit.control(label, intent), false, font, pad()));
            }
            let own = sheet.target_entity();
            sheet.commands().entity(own).add_child(foot);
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

impl Facts<'_> {
    /// The stars of a puzzle that has a result.
    fn stars_of(&self, entry: &Entry) -> Option<u8> {
        Some(entry.stars(self.puzzles.par(entry.puzzle_date()).filter(|_| entry.is_settled())?))
    }
}

/// Each page is a file, and a line here.
fn fill(page: &mut Page, screen: Screen, facts: &Facts) {
    match screen {
        Screen::Game | Screen::Replay | Screen::Study => {}
        Screen::Menu => menu::fill(page, facts),
        Screen::Transfer => transfer::fill(page, facts),
        Screen::Modes => modes::fill(page, facts),
        Screen::Calendar(date) => calendar::fill(page, facts, date),
        Screen::Comparison(results) => comparison::fill(page, facts, results),
        Screen::Sprints => sprints::fill(page, facts),
        Screen::Settings => settings::fill(page, facts),
        Screen::Languages => languages::fill(page, facts),
        Screen::History(number) => history::fill(page, facts, None, number),
        Screen::Games(listing, number) => history::fill(page, facts, Some(listing), number),
        Screen::Entry(id) => entry::fill(page, facts, id),
        Screen::Delete(id) => delete::fill(page, facts, id),
        Screen::Statistics(mode) => progress::fill(page, facts, mode),
        Screen::Coach => analyse::fill(page, facts),
        Screen::PuzzleResult(id) => puzzle_result::fill(page, facts, id),
        Screen::Review => review::fill(page, facts),
        Screen::Lessons => lessons::fill(page, facts),
        Screen::Mistakes => train::fill(page, facts),
        Screen::Help => help::fill(page, facts),
        Screen::About => about::fill(page),
        Screen::Licence(place) => licence::fill(page, place),
    }
}

/// How many seconds a page stays true for. Any can speak of "today", and one counts minutes.
fn tick_of(screen: Screen) -> u64 {
    if matches!(screen, Screen::PuzzleResult(_)) { 60 } else { 86_400 }
}

fn wake_at_tick(
    page: Single<&Sheet>,
    calendar: Res<Calendar>,
    mut alarm: Local<Duration>,
    mut pace: Pace,
) {
    let seconds = (calendar.until_midnight().as_secs() - 1) % tick_of(page.0) + 1;
    let tick = pace.now() + Duration::from_secs(seconds);
    // The two clocks are not read at the same instant, and each new alarm costs a frame.
    if tick.abs_diff(*alarm) > Duration::from_secs(2) || pace.now() >= *alarm {
        *alarm = tick;
    }
    pace.reached(*alarm);
}

fn move_thumb(
    scroller: Single<(&ComputedNode, &ScrollPosition, &UiGlobalTransform), With<Scroller>>,
    layout: Res<Layout>,
    thumb: Single<(&mut Node, Ref<Thumb>)>,
    mut pace: Pace,
) {
    let ((window, position, centre), (mut thumb, age)) = (*scroller, thumb.into_inner());
    if age.is_added() {
        // The page has not been measured yet.
        return pace.stay_awake();
    }
    let [seen, whole] =
        [window.size.y, window.content_size.y].map(|length| length * window.inverse_scale_factor);
    let length = if whole > seen + 1.0 { (seen * seen / whole).max(24.0) } else { 0.0 };
    let scrolled = (position.y / (whole - seen).max(1.0)).min(1.0);
    let top = centre.translation.y * window.inverse_scale_factor - seen / 2.0 - layout.page.min.y;
    let placed =
        Node { height: px(length), top: px(top + (seen - length) * scrolled), ..thumb.clone() };
    thumb.set_if_neq(placed);
}
