//! The choice of language.

use super::{Facts, Page};
use crate::{
    input::Control,
    model::{Intent, Language},
    text::msg,
};

pub(super) fn fill(page: &mut Page, facts: &Facts) {
    page.title(msg::LANGUAGE);
    let kit = page.kit;
    // What is ticked is what is spoken, even if that was asked for or its download failed.
    let is_chosen = facts.asked.0.is_some() || facts.profile.settings.language.is_some();
    let chosen = is_chosen.then(|| kit.words.language());
    let option = |&it: &Language| {
        let id = format!("language-{}", it.tag().to_lowercase());
        (Control::new(id, it.name().into(), Intent::Speak(Some(it))), Some(it))
    };
    let system = (kit.control(msg::SYSTEM, Intent::Speak(None)), None);
    let options = [system].into_iter().chain(Language::ALL.iter().map(option));
    page.options(msg::LANGUAGE, options.map(|(control, it)| (control, it == chosen, it)));
}
