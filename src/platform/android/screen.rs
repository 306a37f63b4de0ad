//! The system bars, the notch and the player's preferences.

use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

use bevy::android::android_activity::AndroidApp;
use jni::{
    Env,
    errors::Result,
    objects::{JObject, JString},
};

use super::{
    INBOX,
    java::{ANDROID_11, call, call_static, field, resolver, root_view, window},
};
use crate::host::{DeviceEvent, Insets, Surroundings};

// From `Configuration`.
const UI_MODE_NIGHT_MASK: i32 = 0x30;
const UI_MODE_NIGHT_YES: i32 = 0x20;
// From `View`: LAYOUT_STABLE, LAYOUT_HIDE_NAVIGATION and LAYOUT_FULLSCREEN.
const DRAW_BEHIND_BARS: i32 = 0x100 | 0x200 | 0x400;
// From `View`: LIGHT_STATUS_BAR and LIGHT_NAVIGATION_BAR.
const LIGHT_BARS_FLAGS: i32 = 0x2000 | 0x10;
// From `WindowInsetsController`: APPEARANCE_LIGHT_STATUS_BARS and APPEARANCE_LIGHT_NAVIGATION_BARS.
const LIGHT_BARS_APPEARANCE: i32 = 0x8 | 0x10;

/// Kept between changes, so that no frame has to call Java for it.
#[derive(Default)]
pub struct Measured {
    pub surroundings: Surroundings,
    pub locales: Vec<String>,
    pub text_scale: Option<f32>,
}

static MEASURED: LazyLock<Mutex<Measured>> = LazyLock::new(Mutex::default);

/// What [`measure`] last found.
pub fn measured() -> MutexGuard<'static, Measured> {
    MEASURED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Reads the surroundings and tells the game. Runs on the UI thread.
pub fn measure(env: &mut Env, activity: &JObject) -> Result<()> {
    let resources =
        call!(env, activity, "getResources", "()Landroid/content/res/Resources;")?.l()?;
    let metrics =
        call!(env, &resources, "getDisplayMetrics", "()Landroid/util/DisplayMetrics;")?.l()?;
    let density = field!(env, &metrics, "density", "F")?.f()?;
    let [left, top, right, bottom] =
        covered_edges(env, activity)?.map(|pixels| pixels as f32 / density);
    let configuration =
        call!(env, &resources, "getConfiguration", "()Landroid/content/res/Configuration;")?.l()?;
    let night_mode = field!(env, &configuration, "uiMode", "I")?.i()? & UI_MODE_NIGHT_MASK;
    let surroundings = Surroundings {
        insets: Insets { left, top, right, bottom },
        dark: Some(night_mode == UI_MODE_NIGHT_YES),
        reduced_motion: animations_are_off(env, activity)?,
    };
    let text_scale = Some(field!(env, &configuration, "fontScale", "F")?.f()?);
    let locales = locales(env, &configuration)?;
    *measured() = Measured { surroundings, locales, text_scale };
    INBOX.post(DeviceEvent::Changed);
    Ok(())
}

/// Puts the game behind the system bars, with icons that show on it. Runs on the UI thread.
pub fn tint_bars(env: &mut Env, activity: &JObject, dark: bool) -> Result<()> {
    let view = root_view(env, activity)?;
    let flags = DRAW_BEHIND_BARS | if dark { 0 } else { LIGHT_BARS_FLAGS };
    call!(env, &view, "setSystemUiVisibility", "(I)V", flags)?;
    if AndroidApp::sdk_version() >= ANDROID_11 {
        let window = window(env, activity)?;
        let bars =
            call!(env, &window, "getInsetsController", "()Landroid/view/WindowInsetsController;")?
                .l()?;
        let appearance = if dark { 0 } else { LIGHT_BARS_APPEARANCE };
        call!(env, &bars, "setSystemBarsAppearance", "(II)V", appearance, LIGHT_BARS_APPEARANCE)?;
    }
    Ok(())
}

/// The physical pixels under system bars or a notch: left, top, right and bottom.
fn covered_edges(env: &mut Env, activity: &JObject) -> Result<[i32; 4]> {
    let view = root_view(env, activity)?;
    let all = call!(env, &view, "getRootWindowInsets", "()Landroid/view/WindowInsets;")?.l()?;
    if all.is_null() {
        // The window is not on screen yet; another callback comes when it is.
        return Ok([0; 4]);
    }
    if AndroidApp::sdk_version() < ANDROID_11 {
        return Ok([
            call!(env, &all, "getSystemWindowInsetLeft", "()I")?.i()?,
            call!(env, &all, "getSystemWindowInsetTop", "()I")?.i()?,
            call!(env, &all, "getSystemWindowInsetRight", "()I")?.i()?,
            call!(env, &all, "getSystemWindowInsetBottom", "()I")?.i()?,
        ]);
    }
    let bars = call_static!(env, "android/view/WindowInsets$Type", "systemBars", "()I")?.i()?;
    let notch = call_static!(env, "android/view/WindowInsets$Type", "displayCutout", "()I")?.i()?;
    let edges = call!(env, &all, "getInsets", "(I)Landroid/graphics/Insets;", bars | notch)?.l()?;
    Ok([
        field!(env, &edges, "left", "I")?.i()?,
        field!(env, &edges, "top", "I")?.i()?,
        field!(env, &edges, "right", "I")?.i()?,
        field!(env, &edges, "bottom", "I")?.i()?,
    ])
}

/// The activity's own list, which starts with a language chosen for this app alone.
fn locales(env: &mut Env, configuration: &JObject) -> Result<Vec<String>> {
    let list = call!(env, configuration, "getLocales", "()Landroid/os/LocaleList;")?.l()?;
    let tags = call!(env, &list, "toLanguageTags", "()Ljava/lang/String;")?.l()?;
    let tags = env.cast_local::<JString>(tags)?.try_to_string(env)?;
    Ok(tags.split_terminator(',').map(String::from).collect())
}

/// The accessibility setting "Remove animations" sets this scale to zero.
fn animations_are_off(env: &mut Env, activity: &JObject) -> Result<bool> {
    let (resolver, name) = (resolver(env, activity)?, env.new_string("animator_duration_scale")?);
    let scale = call_static!(
        env,
        "android/provider/Settings$Global",
        "getFloat",
        "(Landroid/content/ContentResolver;Ljava/lang/String;F)F",
        &resolver,
        &name,
        1.0_f32
    )?;
    Ok(scale.f()? == 0.0)
}
