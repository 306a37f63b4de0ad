//! The clipboard and the share sheet. All of it runs on the UI thread.

use jni::{
    Env,
    errors::Result,
    objects::{JObject, JString},
};

use super::java::{call, call_static, intent, service};

/// Puts text on the clipboard.
pub fn copy(env: &mut Env, activity: &JObject, text: &str) -> Result<()> {
    let (no_label, text) = (JObject::null(), env.new_string(text)?);
    let clip = call_static!(
        env,
        "android/content/ClipData",
        "newPlainText",
        "(Ljava/lang/CharSequence;Ljava/lang/CharSequence;)Landroid/content/ClipData;",
        &no_label,
        &text
    )?
    .l()?;
    let clipboard = service(env, activity, "clipboard")?;
    call!(env, &clipboard, "setPrimaryClip", "(Landroid/content/ClipData;)V", &clip).map(drop)
}

/// The text on the clipboard, which is empty if there is none.
pub fn paste(env: &mut Env, activity: &JObject) -> Result<String> {
    let clipboard = service(env, activity, "clipboard")?;
    let clip = call!(env, &clipboard, "getPrimaryClip", "()Landroid/content/ClipData;")?.l()?;
    if clip.is_null() {
        return Ok(String::new());
    }
    let item = call!(env, &clip, "getItemAt", "(I)Landroid/content/ClipData$Item;", 0)?.l()?;
    let text = call!(env, &item, "getText", "()Ljava/lang/CharSequence;")?.l()?;
    if text.is_null() {
        return Ok(String::new());
    }
    let text = call!(env, &text, "toString", "()Ljava/lang/String;")?.l()?;
    env.cast_local::<JString>(text)?.try_to_string(env)
}

/// Opens the system's share sheet.
pub fn offer_share_sheet(env: &mut Env, activity: &JObject, text: &str) -> Result<()> {
    let extras = [("android.intent.extra.TEXT", text)];
    let send = intent(env, "android.intent.action.SEND", "text/plain", &extras)?;
    let no_title = JObject::null();
    let sheet = call_static!(
        env,
        "android/content/Intent",
        "createChooser",
        "(Landroid/content/Intent;Ljava/lang/CharSequence;)Landroid/content/Intent;",
        &send,
        &no_title
    )?
    .l()?;
    call!(env, activity, "startActivity", "(Landroid/content/Intent;)V", &sheet).map(drop)
}
