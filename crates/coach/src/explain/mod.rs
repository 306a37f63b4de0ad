//! Reasons that name tiles and cells. Each is a fact that can be checked on its board.

mod flaw;
mod merit;
pub(crate) mod shapes;

pub use flaw::Flaw;
pub use merit::Merit;
