//! The coach's review of a game.

use bevy::prelude::*;
use twenty48_coach::Review;

use super::{Facts, Page};
use crate::game::{
    input::Control,
    model::Intent,
    text::{direction, msg, say},
    ui::{icon::Icon, widgets::row},
};

const MOST_BARS: usize = 60;

pub(super) fn fill(page: &mut Page, facts: &Facts) {
    page.title = msg::REVIEW;
    let (kit, words) = (page.kit, &page.kit.words);
    let Some(reviewing) = &facts.reviewing else { return };
    let Some(review) = reviewing.review() else {
        page.note(msg::REVIEWING);
        let meter = kit.meter(f32::from(reviewing.percent()) / 100.0, kit.palette.surface);
        page.parent.spawn((row(), children![meter]));
        return page.buttons([kit.control(msg::CANCEL, Intent::Back)], None);
    };
    page.figures([
        (msg::ACCURACY, words.percent(review.accuracy)),
        (msg::MOVES_MADE, words.number(review.health.len() as u64)),
    ]);
    let colour = |has_mistake| if has_mistake { kit.palette.danger() } else { kit.palette.accent };
    let bars = health_bars(review).map(|(health, has_mistake)| (health, colour(has_mistake)));
    page.panel(msg::HEALTH, "", |page| page.bars(words.get(msg::HEALTH), bars));
    page.beside = reviewing.turning_point();
    page.heading(msg::MISTAKES);
    if review.mistakes.is_empty() {
        page.note(msg::NO_MISTAKES);
    }
    for (place, mistake) in (1..).zip(&review.mistakes) {
        let name =
            say!(words, MISTAKE, turn = mistake.turn + 1, better = direction(mistake.better));
        let watch = Intent::Watch(reviewing.game(), mistake.turn);
        let watch = Control::new(format!("mistake-{place}"), name, watch);
        page.row(Icon::arrow(mistake.better), watch, Some(&words.reason(mistake)));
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
