//! An Android phone or tablet as a [`Device`].

use accesskit::TreeUpdate;
use bevy::{
    android::{ANDROID_APP, android_activity::AndroidApp},
    prelude::*,
};

use super::{
    INBOX,
    documents::{self, Errand},
    java::{ANDROID_11, call, on_ui_thread, root_view, service, tell_activity, with_activity},
    reader, screen, sharing,
};
use crate::host::{Device, DeviceEvent, Haptic, Surroundings};

// From `HapticFeedbackConstants`. They need no permission and obey the system's own switch.
const LONG_PRESS: i32 = 0;
const VIRTUAL_KEY: i32 = 1;
const KEYBOARD_TAP: i32 = 3;
const CLOCK_TICK: i32 = 4;
const CONFIRM: i32 = 16;
const REJECT: i32 = 17;

/// Android's services.
pub struct Phone {
    has_vibrator: bool,
}

impl Phone {
    /// Asks what the hardware can do.
    pub fn new() -> Self {
        let has_vibrator = with_activity(|env, activity| {
            let vibrator = service(env, activity, "vibrator")?;
            call!(env, &vibrator, "hasVibrator", "()Z")?.z()
        });
        Self { has_vibrator: has_vibrator.unwrap_or_default() }
    }
}

impl Device for Phone {
    fn surroundings(&self) -> Surroundings {
        screen::measured().surroundings
    }

    fn locales(&self) -> Vec<String> {
        screen::measured().locales.clone()
    }

    fn text_scale(&self) -> f32 {
        screen::measured().text_scale.unwrap_or(1.0)
    }

    fn has_haptics(&self) -> bool {
        self.has_vibrator
    }

    fn is_touch_screen(&self) -> bool {
        true
    }

    fn vibrate(&self, haptic: Haptic) {
        let effect = match (haptic, AndroidApp::sdk_version() >= ANDROID_11) {
            (Haptic::Merge, _) => KEYBOARD_TAP,
            (Haptic::Refusal, true) => REJECT,
            (Haptic::Refusal, false) => CLOCK_TICK,
            (Haptic::Win, _) => LONG_PRESS,
            (Haptic::Success, true) => CONFIRM,
            (Haptic::Success, false) => VIRTUAL_KEY,
        };
        tell_activity(move |env, activity| {
            let view = root_view(env, activity)?;
            call!(env, &view, "performHapticFeedback", "(I)Z", effect).map(drop)
        });
    }

    fn has_reader(&self) -> bool {
        reader::is_listening()
    }

    fn describe(&self, tree: TreeUpdate) {
        reader::describe(tree);
    }

    fn announce(&self, text: &str) {
        let text = text.to_owned();
        tell_activity(move |env, activity| {
            let (view, text) = (root_view(env, activity)?, env.new_string(text)?);
            call!(env, &view, "announceForAccessibility", "(Ljava/lang/CharSequence;)V", &text)
                .map(drop)
        });
    }

    fn match_background(&self, _background: Srgba, dark: bool) {
        tell_activity(move |env, activity| screen::tint_bars(env, activity, dark));
    }

    fn share(&self, text: &str) {
        let text = text.to_owned();
        on_ui_thread(move || {
            let copied = with_activity(|env, activity| sharing::copy(env, activity, &text));
            INBOX.post(copied.map_or(DeviceEvent::Failed, |()| DeviceEvent::Copied));
            with_activity(|env, activity| sharing::offer_share_sheet(env, activity, &text));
        });
    }

    fn paste(&self) {
        on_ui_thread(|| {
            INBOX
                .post(with_activity(sharing::paste).map_or(DeviceEvent::Failed, DeviceEvent::Text));
        });
    }

    fn save_file(&self, name: &str, contents: String) {
        documents::begin(Errand::Save { name: name.into(), contents });
    }

    fn open_file(&self, max_bytes: usize) {
        documents::begin(Errand::Open { max_bytes });
    }

    fn keep_screen_on(&self, is_kept_on: bool) {
        tell_activity(move |env, activity| {
            let view = root_view(env, activity)?;
            call!(env, &view, "setKeepScreenOn", "(Z)V", is_kept_on).map(drop)
        });
    }

    fn claim_swipes(&self, area: Option<IRect>) {
        let IRect { min, max } = area.unwrap_or_default();
        tell_activity(move |env, activity| {
            call!(env, activity, "claimSwipes", "(IIII)V", min.x, min.y, max.x, max.y).map(drop)
        });
    }

    fn window_size(&self) -> Option<UVec2> {
        let window = ANDROID_APP.get()?.native_window()?;
        Some(IVec2::new(window.width(), window.height()).max(IVec2::ZERO).as_uvec2())
    }

    fn leave(&self) {
        // Finishing the activity would end the process, and with it the quick return.
        tell_activity(|env, activity| {
            call!(env, activity, "moveTaskToBack", "(Z)Z", true).map(drop)
        });
    }

    fn ready(&self) {
        // Android counts launch time up to here, and logs it.
        tell_activity(|env, activity| call!(env, activity, "reportFullyDrawn", "()V").map(drop));
    }
}
