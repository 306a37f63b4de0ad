//! What the coach offers, and its review of a game.

use twenty48_coach::Review;

use super::{Facts, Page};
use crate::{
    messages::{Intent, Notice},
    text::{self, pages as t},
    ui::{icon::Icon, widgets::control},
};

const MOST_BARS: usize = 60;

pub(super) fn coach(page: &mut Page, facts: &Facts) {
    let (game, id) = (facts.profile.game(), facts.profile.entry().id);
    let review = control(t::REVIEW_THIS, Intent::Review(id)).enabled_if(game.played() > 0);
    page.link(Icon::COACH, review, Some(t::REVIEW_NOTE));

    let allows_help = game.rules().difficulty.allows_help();
    let autoplay =
        control(t::AUTOPLAY, Intent::Autoplay).enabled_if(allows_help && !game.is_over());
    let note = if allows_help { t::AUTOPLAY_NOTE.into() } else { text::notice(Notice::NoHelp) };
    page.link(Icon::PLAY, autoplay, Some(&note));
    page.setting(facts.profile.settings, t::AUTOPLAY_SPEED, t::SPEEDS, |it| &mut it.autoplay);
}

pub(super) fn review(page: &mut Page, facts: &Facts) {
    let Some(reviewing) = &facts.reviewing else { return };
    let Some(review) = reviewing.review() else {
        page.note(t::REVIEWING);
        page.parent.spawn(page.kit.meter(f32::from(reviewing.percent()) / 100.0));
        return page.buttons([control(t::CANCEL, Intent::Back)], None);
    };
    page.figures([
        (t::ACCURACY, text::percent(review.accuracy)),
        (t::MOVES, text::number(review.health.len() as u64)),
    ]);
    page.heading(t::HEALTH);
    page.chart(health_bars(review));
    page.heading(t::MISTAKES);
    if review.mistakes.is_empty() {
        page.note(t::NO_MISTAKES);
    }
    for mistake in &review.mistakes {
        let watch = control(t::mistake(mistake), Intent::Watch(reviewing.game(), mistake.turn));
        page.link(Icon::arrow(mistake.better), watch, Some(&text::reason(mistake)));
    }
}

/// The mean health of each stretch of the game, marked if it holds one of the mistakes.
fn health_bars(review: &Review) -> impl Iterator<Item = (f32, bool)> {
    let stretch = review.health.len().div_ceil(MOST_BARS).max(1);
    review.health.chunks(stretch).enumerate().map(move |(bar, health)| {
        let has_mistake = review.mistakes.iter().any(|mistake| mistake.turn / stretch == bar);
        (health.iter().sum::<f32>() / health.len() as f32, has_mistake)
    })
}
