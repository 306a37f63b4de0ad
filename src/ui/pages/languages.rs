use super::*;
pub(super) fn fill(_: &mut Page, _: &Facts) {}
