//! The `native` methods of `GameActivity.java`. Both run on the UI thread.

#![expect(unsafe_code, reason = "Java finds native methods by their names")]

use jni::{EnvUnowned, objects::JObject};

use super::{documents, java::attempt, screen};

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
