//! The `native` methods of `GameActivity.java` and `ReaderPanel.java`. All run on the UI thread.

#![expect(unsafe_code, reason = "Java finds native methods by their names")]

use bevy::math::Vec2;
use jni::{
    EnvUnowned,
    objects::JObject,
    sys::{jboolean, jfloat, jint},
};

use super::{documents, java::attempt, reader, screen, touches};

// SAFETY: the name is unique, and the parameters are those of the method's declaration.
#[unsafe(no_mangle)]
extern "system" fn Java_app_twenty48_GameActivity_surroundingsChanged(
    _env: EnvUnowned,
    activity: JObject,
) {
    attempt(|env| screen::measure(env, &activity));
}

// SAFETY: the name is unique, and the parameters are those of the method's declaration.
#[unsafe(no_mangle)]
extern "system" fn Java_app_twenty48_GameActivity_documentPicked(
    _env: EnvUnowned,
    _activity: JObject,
    uri: JObject,
) {
    attempt(|env| documents::picked(env, &uri));
}

// SAFETY: the name is unique, and the parameters are those of the method's declaration.
#[unsafe(no_mangle)]
extern "system" fn Java_app_twenty48_ReaderPanel_servicesChanged(
    _env: EnvUnowned,
    _panel: JObject,
    host: JObject,
    is_on: jboolean,
) {
    attempt(|env| {
        reader::follow(env, &host, is_on);
        Ok(())
    });
}

// SAFETY: the name is unique, and the parameters are those of the method's declaration.
#[unsafe(no_mangle)]
extern "system" fn Java_app_twenty48_ReaderPanel_touched(
    _env: EnvUnowned,
    _panel: JObject,
    action: jint,
    x: jfloat,
    y: jfloat,
) {
    touches::record(action, Vec2::new(x, y));
}
