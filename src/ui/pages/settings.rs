//! Look, sound and feel.

use super::{Facts, Page};
use crate::game::{
    model::{Animation, Intent, Level, Settings, Theme, Volume},
    text::{Key, msg},
};

const THEMES: &[(Theme, Key)] =
    &[(Theme::System, msg::SYSTEM), (Theme::Light, msg::LIGHT), (Theme::Dark, msg::DARK)];
const PALETTES: &[(bool, Key)] = &[(false, msg::STANDARD), (true, msg::HIGH_CONTRAST)];
const SWITCH: &[(bool, Key)] = &[(false, msg::OFF), (true, msg::ON)];
const ANIMATIONS: &[(Animation, Key)] = &[
    (Animation::System, msg::SYSTEM),
    (Animation::Slow, msg::SLOW),
    (Animation::Normal, msg::NORMAL_SPEED),
    (Animation::Fast, msg::FAST),
    (Animation::Off, msg::OFF),
];
const VOLUMES: &[(Volume, Key)] = &[
    (Volume::Off, msg::OFF),
    (Volume::Low, msg::LOW),
    (Volume::Medium, msg::MEDIUM),
    (Volume::High, msg::HIGH),
];
const LEVELS: &[(Level, Key)] =
    &[(Level::Low, msg::LOW), (Level::Medium, msg::MEDIUM), (Level::High, msg::HIGH)];

pub(super) fn fill(page: &mut Page, facts: &Facts) {
    page.title = msg::SETTINGS;
    let now = facts.profile.settings;
    page.setting(now, msg::THEME, THEMES, |it| &mut it.theme);
    page.setting(now, msg::COLOURS, PALETTES, |it| &mut it.high_contrast);
    page.setting(now, msg::ANIMATION, ANIMATIONS, |it| &mut it.animation);
    page.setting(now, msg::SOUND_EFFECTS, VOLUMES, |it| &mut it.effects);
    page.setting(now, msg::MUSIC, VOLUMES, |it| &mut it.music);
    if facts.host.has_haptics() {
        page.setting(now, msg::VIBRATION, SWITCH, |it| &mut it.haptics);
    }
    page.setting(now, msg::SWIPE_SENSITIVITY, LEVELS, |it| &mut it.sensitivity);
    page.setting(now, msg::ARROW_BUTTONS, SWITCH, |it| &mut it.arrows);
}

impl Page<'_, '_> {
    /// A choice that changes one field of the settings.
    pub(super) fn setting<T: Copy + PartialEq>(
        &mut self,
        mut now: Settings,
        question: Key,
        answers: &[(T, Key)],
        field: fn(&mut Settings) -> &mut T,
    ) {
        let chosen = *field(&mut now);
        self.choice(question, answers.iter().copied(), chosen, |answer| {
            Intent::Configure(now.with(|it| *field(it) = answer))
        });
    }
}
