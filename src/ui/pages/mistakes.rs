//! The mistakes that wait for another try.

use super::{Facts, Page};
use crate::{
    logic::due_drills,
    model::{Intent, Study},
    text::{msg, say},
    ui::{Kit, icon::Icon},
};

/// How many drills wait, in a line, if any do.
pub(super) fn standing(kit: &Kit, facts: &Facts) -> Option<String> {
    match (
        due_drills(&facts.profile, &facts.calendar).len(),
        facts.profile.learning.open_drills().len(),
    ) {
        (0, 0) => None,
        (0, later) => Some(say!(kit.words, PUZZLES_LATER, count = later)),
        (due, _) => Some(say!(kit.words, PUZZLES_DUE, count = due)),
    }
}

pub(super) fn fill(page: &mut Page, facts: &Facts) {
    page.title(msg::MY_MISTAKES);
    let (kit, due) = (page.kit, due_drills(&facts.profile, &facts.calendar));
    page.note(msg::PUZZLES_NOTE);
    match (due.first(), standing(kit, facts)) {
        (Some(first), note) => {
            let begin = kit.control(msg::FIND_BETTER, Intent::Study(Study::Drills));
            let side = if kit.has_large_text() { 48.0 } else { 96.0 };
            page.item((kit.still_board(&first.board, side), side), begin, note.as_deref(), None);
        }
        (None, Some(later)) => page.heading(later),
        (None, None) => {}
    }
    let history = facts.profile.history();
    let own = || history.iter().filter(|game| game.counts());
    if let Some(last) = own().find(|game| game.position.board.is_over()).or(own().next()) {
        page.link(Icon::COACH, msg::REVIEW_LAST_GAME, Intent::Review(last.id), None);
    }
}
