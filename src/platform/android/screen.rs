//! The system bars, the notch and the player's display preferences.

use std::sync::{LazyLock, Mutex, PoisonError};

use bevy::android::android_activity::AndroidApp;
use jni::{Env, errors::Result, objects::JObject};

use super::{
    INBOX,
    java::{ANDROID_11, call, call_static, field, resolver, root_view, window},
};
use crate::game::host::{DeviceEvent, Insets, Surroundings};

// From `Configuration`.
const UI_MODE_NIGHT_MASK: i32 = 0x30;
const UI_MODE_NIGHT_YES: i32 = 0x20;
// From `View`: LAYOUT_STABLE, LAYOUT_HIDE_NAVIGATION and LAYOUT_FULLSCREEN.
const DRAW_BEHIND_BARS: i32 = 0x100 | 0x200 | 0x400;
// From `View`: LIGHT_STATUS_BAR and LIGHT_NAVIGATION_BAR.
const LIGHT_BARS_FLAGS: i32 = 0x2000 | 0x10;
// From `WindowInsetsController`: APPEARANCE_LIGHT_STATUS_BARS and APPEARANCE_LIGHT_NAVIGATION_BARS.
const LIGHT_BARS_APPEARANCE: i32 = 0x8 | 0x10;

static MEASURED: LazyLock<Mutex<Surroundings>> = LazyLock::new(Mutex::default);

/// What [`measure`] last found.
pub fn surroundings() -> Surroundings {
    *MEASURED.lock().unwrap_or_else(PoisonError::into_inner)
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
    let surroundings = Surroundings {
        insets: Insets { left, top, right, bottom },
        dark: Some(is_night(env, &resources)?),
        reduced_motion: animations_are_off(env, activity)?,
    };
    *MEASURED.lock().unwrap_or_else(PoisonError::into_inner) = surroundings;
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

fn is_night(env: &mut Env, resources: &JObject) -> Result<bool> {
    let configuration =
        call!(env, resources, "getConfiguration", "()Landroid/content/res/Configuration;")?.l()?;
    Ok(field!(env, &configuration, "uiMode", "I")?.i()? & UI_MODE_NIGHT_MASK == UI_MODE_NIGHT_YES)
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
