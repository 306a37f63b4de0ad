//! Shows which control is pressed or in focus, and tells screen readers.

use accesskit::{Role, Toggled};
use bevy::{
    a11y::{AccessibilityNode, AccessibilitySystems},
    input_focus::InputFocus,
    prelude::*,
    ui::{UiStack, UiSystems},
};

use super::{Kit, Steps};
use crate::game::{
    host::Host,
    input::{Control, FocusRestored, Pressed},
    model::Screens,
};

const PRESSED_SCALE: f32 = 0.96;

pub(super) fn plugin(app: &mut App) {
    let telling = (read_screen.run_if(resource_changed::<Screens>), show_focus).chain();
    let telling = telling.after(FocusRestored).before(AccessibilitySystems::Update);
    app.add_systems(Update, show_press.in_set(Steps::Refresh))
        .add_systems(PostUpdate, (keep_reading_order, telling).before(UiSystems::Layout));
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
    focus: Res<InputFocus>,
    controls: Query<(&Control, &AccessibilityNode)>,
    kit: Res<Kit>,
    host: NonSend<Host>,
    mut ringed: Local<Option<Entity>>,
) {
    if focus.get() == *ringed {
        return;
    }
    if let Some(earlier) = std::mem::replace(&mut *ringed, focus.get()) {
        commands.entity(earlier).try_remove::<Outline>();
    }
    if let Some(entity) = focus.get()
        && let Ok((control, node)) = controls.get(entity)
    {
        commands.entity(entity).insert(Outline::new(px(3), px(0), kit.palette.accent));
        let is_chosen = node.toggled() == Some(Toggled::True);
        host.announce(&kit.words.focused(&control.name, is_chosen, control.live_from.is_none()));
    }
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
