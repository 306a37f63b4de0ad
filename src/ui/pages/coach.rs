//! What the coach offers.

use super::{Facts, Page};
use crate::{
    model::{Intent, Level},
    text::msg,
    ui::icon::Icon,
};

pub(super) fn fill(page: &mut Page, facts: &Facts) {
    page.title = msg::COACH;
    let (kit, game, id) = (page.kit, facts.profile.game(), facts.profile.entry().id);
    let review = kit
        .control(msg::REVIEW_THIS_GAME, Intent::Review(id))
        .enabled_if(game.played() > 0 && !facts.profile.entry().is_race());
    page.row(Icon::COACH, review, Some(&kit.words.get(msg::REVIEW_NOTE)));

    let allows_help = game.rules().difficulty.allows_help();
    let autoplay =
        kit.control(msg::AUTOPLAY, Intent::Autoplay).enabled_if(allows_help && !game.is_over());
    let entry = facts.profile.entry();
    let note = match allows_help {
        true if entry.counts() && entry.is_under_way() && !entry.was_helped() => {
            msg::AUTOPLAY_IS_HELP
        }
        true => msg::AUTOPLAY_NOTE,
        false => msg::NO_HELP,
    };
    page.row(Icon::PLAY, autoplay, Some(&kit.words.get(note)));
    let speeds = [(Level::Low, msg::SLOW), (Level::Medium, msg::STEADY), (Level::High, msg::FAST)];
    page.setting(facts.profile.settings, msg::AUTOPLAY_SPEED, &speeds, |it| &mut it.autoplay);
    page.heading(msg::COACH_FIGURES);
    [msg::CHANCE_NOTE, msg::RISK_NOTE, msg::GRADE_NOTE]
        .into_iter()
        .for_each(|note| page.note(note));
}
