//! Shows which control is pressed or in focus.

use bevy::{input_focus::InputFocus, prelude::*, ui::UiSystems};

use super::{Kit, Steps};
use crate::input::{Control, FocusRestored, Pressed};

const PRESSED_SCALE: f32 = 0.96;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_press.in_set(Steps::Refresh))
        .add_systems(PostUpdate, show_focus.after(FocusRestored).before(UiSystems::Layout));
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
    kit: Res<Kit>,
    mut ringed: Local<Option<Entity>>,
) {
    if focus.get() == *ringed {
        return;
    }
    if let Some(earlier) = std::mem::replace(&mut *ringed, focus.get()) {
        commands.entity(earlier).try_remove::<Outline>();
    }
    if let Some(entity) = focus.get() {
        commands.entity(entity).try_insert(Outline::new(px(3), px(0), kit.palette.accent));
    }
}
