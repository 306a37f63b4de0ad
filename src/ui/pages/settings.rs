//! Look, sound and feel.

use super::{Facts, Page};
use crate::{messages::Intent, profile::Settings, text::pages as t};

pub(super) fn settings(page: &mut Page, facts: &Facts) {
    let now = facts.profile.settings;
    page.setting(now, t::THEME, t::THEMES, |it| &mut it.theme);
    page.setting(now, t::COLOURS, t::PALETTES, |it| &mut it.high_contrast);
    page.setting(now, t::ANIMATION, t::ANIMATIONS, |it| &mut it.animation);
    page.setting(now, t::EFFECTS, t::VOLUMES, |it| &mut it.effects);
    page.setting(now, t::MUSIC, t::VOLUMES, |it| &mut it.music);
    if facts.host.has_haptics() {
        page.setting(now, t::HAPTICS, t::SWITCH, |it| &mut it.haptics);
    }
    page.setting(now, t::SENSITIVITY, t::LEVELS, |it| &mut it.sensitivity);
    page.setting(now, t::ARROWS, t::SWITCH, |it| &mut it.arrows);
}

impl Page<'_, '_> {
    /// A choice that changes one field of the settings.
    pub(super) fn setting<T: Copy + PartialEq>(
        &mut self,
        mut now: Settings,
        question: &str,
        answers: &[(T, &str)],
        field: fn(&mut Settings) -> &mut T,
    ) {
        let chosen = *field(&mut now);
        self.choice(question, answers, chosen, |answer| {
            Intent::Configure(now.with(|it| *field(it) = answer))
        });
    }
}
