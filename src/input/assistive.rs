//! What a screen reader asks of the nodes of the accessibility tree.

use std::hash::{DefaultHasher, Hash, Hasher};

use accesskit::{Action, ActionData, NodeId};
use bevy::{a11y::ActionRequest, prelude::*};
use twenty48_board::Direction;

use super::{Context, Control, command::Command};

/// The board's node. Its rows and cells take the ids after it, which no entity reaches.
pub(crate) const BOARD: NodeId = NodeId(1 << 62);
/// A scroll leaves some of the page in view.
const SCREENFUL: f32 = 0.8;

/// A control's node is named after its id, so that a reader keeps its place in a rebuilt page.
pub(crate) fn node_of(entity: Entity, control: Option<&Control>) -> NodeId {
    NodeId(control.map_or(entity.to_bits(), |control| {
        let mut hasher = DefaultHasher::new();
        control.id.hash(&mut hasher);
        hasher.finish() | 1 << 63
    }))
}

pub(super) fn read(mut requests: MessageReader<ActionRequest>, mut context: Context) {
    for ActionRequest(request) in requests.read() {
        let is_target = |&(it, control): &(_, _)| node_of(it, Some(control)) == request.target_node;
        let control = context.controls.iter().find(is_target).map(|(entity, _)| entity);
        let target = control.or(Entity::try_from_bits(request.target_node.0));
        let command = command(request, context.screens.front().has_board());
        match (request.action, target, &request.data) {
            (Action::Focus, ..) => match control {
                Some(control) => context.controls.focus_on(control),
                None => context.controls.set_focus(None),
            },
            (Action::ScrollIntoView, Some(target), _) => context.controls.reveal(target),
            (Action::SetScrollOffset, _, Some(ActionData::SetScrollOffset(offset))) => {
                context.controls.scroll_to(offset.y as f32);
            }
            (Action::Click, Some(target), _) if !context.interrupts_autoplay() => {
                context.controls.intent_of(target).into_iter().for_each(|it| context.send(it));
            }
            _ => {
                if let Some(command) = command.filter(|_| !context.interrupts_autoplay()) {
                    context.obey(command);
                }
            }
        }
    }
}

fn command(request: &accesskit::ActionRequest, has_board: bool) -> Option<Command> {
    // To scroll right is to swipe left, and the tiles go with the fingers.
    Some(Command::Steer(match (request.action, &request.data) {
        (Action::ScrollDown, _) if !has_board => return Some(Command::Scroll(SCREENFUL)),
        (Action::ScrollUp, _) if !has_board => return Some(Command::Scroll(-SCREENFUL)),
        _ if !has_board => return None,
        (Action::ScrollRight | Action::Decrement, _) => Direction::Left,
        (Action::ScrollLeft | Action::Increment, _) => Direction::Right,
        (Action::ScrollDown, _) => Direction::Up,
        (Action::ScrollUp, _) => Direction::Down,
        (Action::CustomAction, &Some(ActionData::CustomAction(number))) => {
            *Direction::ALL.get(usize::try_from(number).ok()?)?
        }
        _ => return None,
    }))
}
