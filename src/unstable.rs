//! Hooks for this project's own tests. They are not promised: any release may change them.

use crate::game::input::Control;

/// A control's name in every language.
pub fn id_of(control: &Control) -> &str {
    &control.id
}
