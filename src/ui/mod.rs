//! What is on screen. It holds no truth, and is rebuilt from the game whenever that is simplest.

mod atlases;
mod board_screen;
mod comparison;
mod curve;
mod focus;
mod font;
mod grid;
mod icon;
mod kit;
mod layout;
mod pages;
mod palette;
mod pointing;
mod stars;
mod tiles;
mod widgets;

pub use atlases::MAX_FONT_ATLASES;
use bevy::{
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    ecs::system::SystemParam,
    prelude::*,
    text::FontAtlasSet,
    ui::UiSystems,
    window::{PrimaryWindow, WindowTheme, WindowThemeChanged},
};
pub(crate) use board_screen::{Card, CountUp, Finger, Headline, Tray, Trophy};
pub(crate) use font::Font;
pub(crate) use grid::Grid;
pub(crate) use kit::Kit;
use layout::Layout;
pub(crate) use pages::Sheet;
pub use palette::{Palette, TileColours, contrast};
pub(crate) use stars::Star;

use crate::{
    host::{Host, Pace, Puzzles, Surroundings},
    logic::{Hint, Reading, Showing, StudyBoard},
    model::{GameSystems, Notice, Profile, SaveFault, Screen, Screens, Theme, TilesMoved},
    text::Words,
};

/// How many times its usual size text can be.
const LARGEST_TEXT: f32 = 2.0;

pub(crate) fn plugin(app: &mut App) {
    let prepare = (
        choose_palette,
        choose_type,
        show_late_puzzles.run_if(resource_changed::<Puzzles>),
        measure,
        redraw,
        keep_latest_notice,
        atlases::trim,
        claim_swipes,
    );
    app.init_resource::<Kit>()
        .add_message::<Redraw>()
        .init_resource::<Layout>()
        .init_resource::<LatestNotice>()
        .configure_sets(
            Update,
            (Steps::Prepare, Steps::Build, Steps::Refresh).chain().in_set(GameSystems::Ui),
        )
        // Each of these visits every node. The game finds what is under a pointer itself, a node's
        // camera and scale seldom change, and their order does only when some come or go.
        .configure_sets(PreUpdate, UiSystems::Focus.run_if(|| false))
        .configure_sets(PostUpdate, UiSystems::Prepare.run_if(nodes_need_their_camera))
        .configure_sets(PostUpdate, UiSystems::Stack.run_if(nodes_came_or_went))
        .add_systems(Startup, spawn_camera)
        .add_systems(Update, prepare.chain().in_set(Steps::Prepare))
        .add_plugins((atlases::plugin, board_screen::plugin, pages::plugin, focus::plugin));
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Steps {
    /// Colours and measures.
    Prepare,
    /// Whole screens.
    Build,
    /// The parts of a screen that change by themselves.
    Refresh,
}

/// The graphics device has lost what it was given, so everything is made anew.
#[derive(Message)]
pub(crate) struct Redraw;

/// The notice on screen.
#[derive(Resource, Default, PartialEq)]
struct LatestNotice(Option<Notice>);

/// What every screen is built from, whatever it tells of.
#[derive(SystemParam)]
struct Stage<'w> {
    screens: Res<'w, Screens>,
    layout: Res<'w, Layout>,
    kit: Res<'w, Kit>,
    notice: Res<'w, LatestNotice>,
    fault: Res<'w, SaveFault>,
}

impl Stage<'_> {
    fn is_changed(&self) -> bool {
        let Self { screens, layout, kit, notice, fault } = self;
        screens.is_changed()
            || layout.is_changed()
            || kit.is_changed()
            || notice.is_changed()
            || fault.is_changed()
    }
}

fn spawn_camera(mut commands: Commands) {
    // Multisampling is of no use to flat shapes, and crashes some Android phones.
    commands.spawn((Camera2d, Msaa::Off, Tonemapping::None, DebandDither::Disabled));
}

fn nodes_need_their_camera(
    came: Query<(), Added<Node>>,
    changed: Query<(), Changed<Camera>>,
    scale: Res<UiScale>,
) -> bool {
    scale.is_changed() || !changed.is_empty() || !came.is_empty()
}

fn nodes_came_or_went(came: Query<(), Added<Node>>, mut went: RemovedComponents<Node>) -> bool {
    went.read().count() > 0 || !came.is_empty()
}

fn choose_palette(
    mut theme_changes: MessageReader<WindowThemeChanged>,
    mut window_is_dark: Local<bool>,
    profile: Res<Profile>,
    surroundings: Res<Surroundings>,
    host: NonSend<Host>,
    mut kit: ResMut<Kit>,
    mut clear: ResMut<ClearColor>,
) {
    if let Some(change) = theme_changes.read().last() {
        *window_is_dark = change.theme == WindowTheme::Dark;
    }
    let is_dark = match profile.settings.theme {
        Theme::System => surroundings.dark.unwrap_or(*window_is_dark),
        theme => theme == Theme::Dark,
    };
    let palette = Palette::of(profile.settings, is_dark);
    if palette != kit.palette || kit.is_added() {
        (kit.palette, clear.0) = (palette, palette.background);
        host.match_background(palette.background.into(), is_dark);
    }
}

fn choose_type(
    words: Res<Words>,
    profile: Res<Profile>,
    host: NonSend<Host>,
    mut kit: ResMut<Kit>,
    mut fonts: ResMut<Assets<bevy::text::Font>>,
) {
    if words.is_changed() {
        kit.speak(&words, &mut fonts);
    }
    let asked = profile.settings.text_size.map_or(host.text_scale(), |it| f32::from(it) / 100.0);
    let zoom = if asked > 1.0 { asked.min(LARGEST_TEXT) } else { 1.0 };
    if zoom != kit.zoom {
        kit.zoom = zoom;
    }
}

/// On the web, the puzzles come after the first frame. A board that is no puzzle is left to play on.
fn show_late_puzzles(
    puzzles: Res<Puzzles>,
    profile: Res<Profile>,
    screens: Res<Screens>,
    mut kit: ResMut<Kit>,
    mut notice: ResMut<LatestNotice>,
) {
    if matches!(notice.0, Some(Notice::NoPuzzles | Notice::PuzzlesComing)) {
        notice.0 = puzzles.on(default()).err();
    }
    if !screens.front().has_board() || profile.entry().puzzle_date().is_some() {
        kit.set_changed();
    }
}

fn measure(
    window: Single<&Window, With<PrimaryWindow>>,
    surroundings: Res<Surroundings>,
    showing: Showing,
    screens: Res<Screens>,
    kit: Res<Kit>,
    mut layout: ResMut<Layout>,
    mut scale: ResMut<UiScale>,
) {
    let extra_rows = match showing.is_set_up() {
        true => 2,
        false => u8::from(showing.profile.settings.arrows || screens.front() == Screen::Replay),
    };
    if layout.set_if_neq(Layout::new(
        &window,
        surroundings.insets,
        extra_rows,
        kit.zoom,
        !screens.front().has_board(),
        showing.game().rules().size,
    )) {
        scale.0 = layout.scale;
    }
}

fn redraw(
    mut requests: MessageReader<Redraw>,
    mut frames_left: Local<u8>,
    mut layout: ResMut<Layout>,
    mut atlases: ResMut<FontAtlasSet>,
    mut pace: Pace,
) {
    /// A new renderer takes some frames to load its shaders.
    const WARM_UP: u8 = 8;
    if requests.read().count() > 0 {
        *frames_left = WARM_UP;
    }
    if *frames_left > 0 {
        *frames_left -= 1;
        atlases.clear();
        layout.set_changed();
        pace.stay_awake();
    }
}

/// A swipe that begins beside the board would otherwise be Android's Back gesture.
fn claim_swipes(
    layout: Res<Layout>,
    screens: Res<Screens>,
    window: Single<&Window, With<PrimaryWindow>>,
    host: NonSend<Host>,
    mut claimed: Local<Option<IRect>>,
) {
    /// Android grants no more than this height, in logical pixels.
    const TALLEST: f32 = 200.0;
    let height = (layout.board.height() * layout.density).min(TALLEST * window.scale_factor());
    let centre =
        Vec2::new(window.physical_width() as f32 / 2.0, layout.board.center().y * layout.density);
    let band = Rect::from_center_size(centre, Vec2::new(centre.x * 2.0, height)).as_irect();
    let area = screens.front().has_board().then_some(band);
    if std::mem::replace(&mut *claimed, area) != area {
        host.claim_swipes(area);
    }
}

fn keep_latest_notice(
    mut notices: MessageReader<Notice>,
    mut moved: MessageReader<TilesMoved>,
    hint: Res<Hint>,
    reading: Res<Reading>,
    study: Option<Res<StudyBoard>>,
    screens: Res<Screens>,
    words: Res<Words>,
    mut latest: ResMut<LatestNotice>,
) {
    let has_played = moved.read().filter(|it| it.blocked().is_none()).count() > 0;
    // A language that arrives late takes away the notice of its failure, and no other.
    let is_mended = words.is_changed() && latest.0 == Some(Notice::NoLanguage);
    let has_asked =
        hint.is_changed() || reading.is_changed() || study.is_some_and(|it| it.is_changed());
    let notice = notices.read().last().copied();
    if notice.is_some() || has_played || has_asked || is_mended || screens.is_changed() {
        latest.set_if_neq(LatestNotice(notice));
    }
}
