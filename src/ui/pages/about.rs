//! The version and the credits.

use super::{Page, licence::LICENCES};
use crate::{
    model::{Intent, Screen},
    text::{msg, say},
    ui::icon::Icon,
};

pub(super) fn fill(page: &mut Page) {
    page.title(msg::ABOUT);
    page.heading(say!(page.kit.words, VERSION, version = env!("CARGO_PKG_VERSION")));
    page.note(msg::ABOUT_NOTE);
    page.note(msg::CREDITS);
    page.heading(msg::LICENCES);
    for (place, (subject, name, _)) in LICENCES.into_iter().enumerate() {
        page.link(Icon::ABOUT, subject, Intent::Open(Screen::Licence(place)), Some(name));
    }
}
