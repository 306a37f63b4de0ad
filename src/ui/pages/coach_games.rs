//! The games of Autoplay, kept apart so that they do not crowd out the player's own.

use super::{Facts, Page, history::list};
use crate::game::{
    model::{Kind, Screen},
    text::msg,
};

pub(super) fn fill(page: &mut Page, facts: &Facts, number: usize) {
    page.title = msg::COACH_GAMES;
    let mut games = facts.profile.history();
    games.retain(|entry| entry.kind == Kind::Autoplay);
    list(page, facts, &games, number, Screen::CoachGames);
}
