//! Shows which control is pressed or in focus, and tells screen readers.

use accesskit::{Role, Toggled};
use bevy::{
    a11y::{AccessibilityNode, AccessibilitySystems},
    input_focus::{FocusCause, InputFocus},
    prelude::*,
    ui::{UiStack, UiSystems},
};

use super::{Kit, Steps};
use crate::{
    input::{Control, Controls, Focus, Pressed},
    navigation::{Screen, Screens},
    platform::Host,
    text::speech,
};

const PRESSED_SCALE: f32 = 0.96;

pub(super) fn plugin(app: &mut App) {
    let screen_changed = resource_changed::<Screens>;
    // Reading order is known only once the new screen's nodes are stacked.
    let once_stacked =
        (read_screen.run_if(screen_changed), show_focus).chain().after(UiSystems::Stack);
    app.add_systems(
        Update,
        (reset_focus.run_if(screen_changed), show_press).in_set(Steps::Refresh),
    )
    .add_systems(PostUpdate, keep_reading_order.before(UiSystems::Layout))
    .add_systems(
        PostUpdate,
        once_stacked.before(UiSystems::Layout).before(AccessibilitySystems::Update),
    );
}

/// A player who is using the keyboard lands on the first control of a page, after its Back button.
fn reset_focus(screens: Res<Screens>, mut focus: ResMut<Focus>) {
    *focus = Focus::at(focus.place.filter(|_| !screens.front().has_board()).map(|_| 1));
}

fn show_press(
    pressed: Res<Pressed>,
    mut controls: Query<(Entity, &mut UiTransform), With<Control>>,
) {
    if pressed.is_changed() {
        for (entity, mut transform) in &mut controls {
            transform.scale =
                Vec2::splat(if pressed.0 == Some(entity) { PRESSED_SCALE } else { 1.0 });
        }
    }
}

fn show_focus(
    mut commands: Commands,
    mut controls: Controls,
    screens: Res<Screens>,
    nodes: Query<&AccessibilityNode>,
    kit: Res<Kit>,
    host: NonSend<Host>,
    mut ringed: Local<Option<Entity>>,
    mut input_focus: ResMut<InputFocus>,
) {
    // In the game, the button that takes its place could be Restart.
    controls.follow_focus(screens.front() != Screen::Game);
    let focused = controls.focused();
    let entity = focused.map(|(entity, _)| entity);
    // Bevy starts with the focus on the window, and sends screen readers nothing while it is there.
    if entity == *ringed && entity == input_focus.get() {
        return;
    }
    if let Some(earlier) = std::mem::replace(&mut *ringed, entity) {
        commands.entity(earlier).try_remove::<Outline>();
    }
    let Some((entity, control)) = focused else { return input_focus.clear() };
    commands.entity(entity).insert(Outline::new(px(3), px(0), kit.palette.accent));
    input_focus.set(entity, FocusCause::Navigated);
    let is_chosen = nodes.get(entity).is_ok_and(|node| node.toggled() == Some(Toggled::True));
    host.announce(&speech::focused(&control.name, is_chosen, control.live_from.is_none()));
}

/// Where the accessibility tree does not reach, a screen's text is read out as it opens.
fn read_screen(stack: Res<UiStack>, nodes: Query<&AccessibilityNode>, host: NonSend<Host>) {
    let lines: Vec<_> = nodes.iter_many(&stack.uinodes).filter_map(|node| node.value()).collect();
    host.announce(&lines.join("\n"));
}

/// Bevy orders the accessibility tree only below parents that are in it, so plain boxes go in too.
fn keep_reading_order(
    mut commands: Commands,
    added: Query<Entity, Added<AccessibilityNode>>,
    parents: Query<&ChildOf>,
    plain: Query<(), Without<AccessibilityNode>>,
) {
    let ancestors = added.iter().flat_map(|entity| parents.iter_ancestors(entity));
    for ancestor in ancestors.filter(|&ancestor| plain.contains(ancestor)) {
        commands
            .entity(ancestor)
            .insert(AccessibilityNode(accesskit::Node::new(Role::GenericContainer)));
    }
}
