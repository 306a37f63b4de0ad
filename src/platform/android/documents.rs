//! Backup files, through the system's document picker, which needs no permission.

use std::{
    fs::File,
    io::{self, Write},
    os::fd::FromRawFd,
    sync::{Mutex, PoisonError},
    thread,
};

use jni::{Env, errors::Result, objects::JObject};

use super::{
    INBOX,
    java::{call, intent, on_ui_thread, resolver, with_activity},
};
use crate::{host::DeviceEvent, platform::picked::read_picked};

/// What to do with the document that the player picks.
pub enum Errand {
    /// Write a new one.
    Save {
        /// The name to suggest.
        name: String,
        /// What to write.
        contents: String,
    },
    /// Read one.
    Open {
        /// The largest to accept.
        max_bytes: usize,
    },
}

static PENDING: Mutex<Option<Errand>> = Mutex::new(None);

/// Opens the picker. The activity answers through [`picked`].
pub fn begin(errand: Errand) {
    on_ui_thread(move || {
        match with_activity(|env, activity| show_picker(env, activity, &errand)) {
            Some(()) => *PENDING.lock().unwrap_or_else(PoisonError::into_inner) = Some(errand),
            None => INBOX.post(DeviceEvent::Failed),
        }
    });
}

/// Carries out the pending errand on the document at `uri`, which is null if the player cancelled.
pub fn picked(env: &mut Env, uri: &JObject) -> Result<()> {
    let errand = PENDING.lock().unwrap_or_else(PoisonError::into_inner).take();
    if uri.is_null() {
        return Ok(());
    }
    let uri = env.new_global_ref(uri)?;
    // The errand is gone if Android ended the game while the picker was open. The work gets a
    // thread of its own because the document may be in the cloud.
    let worker = errand.and_then(|errand| {
        thread::Builder::new().spawn(move || INBOX.post(carry_out(errand, &uri))).ok()
    });
    if worker.is_none() {
        INBOX.post(DeviceEvent::Failed);
    }
    Ok(())
}

fn show_picker(env: &mut Env, activity: &JObject, errand: &Errand) -> Result<()> {
    let picker = match errand {
        Errand::Save { name, .. } => {
            let extras = [("android.intent.extra.TITLE", name.as_str())];
            intent(env, "android.intent.action.CREATE_DOCUMENT", "application/json", &extras)?
        }
        // A backup that came by mail or chat can have any type.
        Errand::Open { .. } => intent(env, "android.intent.action.OPEN_DOCUMENT", "*/*", &[])?,
    };
    let openable = env.new_string("android.intent.category.OPENABLE")?;
    call!(env, &picker, "addCategory", "(Ljava/lang/String;)Landroid/content/Intent;", &openable)?;
    call!(env, activity, "startActivityForResult", "(Landroid/content/Intent;I)V", &picker, 0)
        .map(drop)
}

fn carry_out(errand: Errand, uri: &JObject) -> DeviceEvent {
    match errand {
        Errand::Open { max_bytes } => read_picked(open(uri, "r"), max_bytes),
        // Not every provider can truncate, but an existing file must be.
        Errand::Save { contents, .. } => open(uri, "wt")
            .or_else(|_| open(uri, "w"))
            .and_then(|mut file| file.write_all(contents.as_bytes()))
            .map_or(DeviceEvent::Failed, |()| DeviceEvent::FileSaved),
    }
}

fn open(uri: &JObject, mode: &str) -> io::Result<File> {
    let descriptor = with_activity(|env, activity| {
        let (resolver, mode) = (resolver(env, activity)?, env.new_string(mode)?);
        let document = call!(
            env,
            &resolver,
            "openFileDescriptor",
            "(Landroid/net/Uri;Ljava/lang/String;)Landroid/os/ParcelFileDescriptor;",
            uri,
            &mode
        )?
        .l()?;
        call!(env, &document, "detachFd", "()I")?.i()
    });
    let descriptor = descriptor.filter(|&number| number >= 0).ok_or(io::ErrorKind::NotFound)?;
    // SAFETY: `detachFd` gives up an open descriptor, so the file is its only owner.
    #[expect(unsafe_code, reason = "Java hands out a raw descriptor")]
    Ok(unsafe { File::from_raw_fd(descriptor) })
}
