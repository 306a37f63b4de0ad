//! The things that a page can be made of, from the top down.

use accesskit::{Role, Toggled};
use bevy::{ecs::spawn::SpawnIter, prelude::*};
use twenty48_board::{Board, Size};

use crate::game::{
    input::Control,
    model::Intent,
    text::{Key, Phrase, Words},
    ui::{
        Font, Kit,
        layout::GAP,
        widgets::{ROUND, pad, row, sharing, spoken},
    },
};

/// A page being written.
pub(super) struct Page<'a, 'w> {
    pub(super) parent: &'a mut ChildSpawnerCommands<'w>,
    pub(super) kit: &'a Kit,
    pub(super) width: f32,
    /// What the bar at the top says.
    pub(super) title: Key,
    /// That bar, for a button at its end.
    pub(super) bar: Entity,
    /// What a wide window shows beside the page.
    pub(super) beside: Option<Board>,
    /// Whether a wide window does.
    pub(super) has_room_beside: bool,
    /// Inside a [`group`](Self::group), how many rows it has so far.
    pub(super) grouped: Option<usize>,
}

/// One of the answers of a choice.
pub(super) trait Answer {
    fn id_and_label(self, words: &Words) -> (String, String);
}

impl Answer for Key {
    fn id_and_label(self, words: &Words) -> (String, String) {
        (self.0.into(), words.get(self))
    }
}

impl Answer for Size {
    fn id_and_label(self, words: &Words) -> (String, String) {
        (self.get().to_string(), words.size(self))
    }
}

impl Page<'_, '_> {
    pub(super) fn heading(&mut self, text: impl Phrase) {
        let node = Node { margin: UiRect::top(px(GAP)), ..default() };
        self.parent.spawn((node, self.kit.label(text, Font::STRONG, self.kit.palette.text)));
    }

    /// The small heading of a group.
    pub(super) fn caption(&mut self, text: Key) {
        let node = Node { margin: UiRect::top(px(4)), ..default() };
        self.parent.spawn((node, self.kit.label(text, Font::CAPTION, self.kit.palette.muted)));
    }

    /// A little more room than there is between any two things.
    pub(super) fn gap(&mut self) {
        self.parent.spawn(Node::default());
    }

    /// Puts a button at the end of the bar at the top.
    pub(super) fn action(&mut self, button: impl Bundle) {
        self.parent.commands().spawn((ChildOf(self.bar), button));
    }

    /// A part of the page with a layout of its own.
    pub(super) fn part(
        &mut self,
        frame: impl Bundle,
        grouped: Option<usize>,
        fill: impl FnOnce(&mut Page),
    ) {
        let Self { kit, width, title, bar, beside, has_room_beside, .. } = *self;
        self.parent.spawn(frame).with_children(|parent| {
            fill(&mut Page { parent, kit, width, title, bar, beside, has_room_beside, grouped })
        });
    }

    pub(super) fn note(&mut self, text: impl Phrase) {
        let spacing = bevy::text::LineHeight::RelativeToFont(1.4);
        self.parent.spawn((self.kit.label(text, Font::BODY, self.kit.palette.muted), spacing));
    }

    /// A question and its answers side by side, of which one is chosen.
    pub(super) fn choice<T: Copy + PartialEq>(
        &mut self,
        question: Key,
        answers: impl IntoIterator<Item = (T, impl Answer)>,
        chosen: T,
        choose: impl Fn(T) -> Intent,
    ) {
        self.heading(question);
        self.strip(question, answers, chosen, choose);
    }

    /// As [`choice`](Self::choice), where only a screen reader needs the question.
    pub(super) fn strip<T: Copy + PartialEq>(
        &mut self,
        question: Key,
        answers: impl IntoIterator<Item = (T, impl Answer)>,
        chosen: T,
        choose: impl Fn(T) -> Intent,
    ) {
        let (kit, palette) = (self.kit, self.kit.palette);
        let strip = Node { column_gap: px(0), border_radius: ROUND, ..row() };
        self.parent.spawn((strip, BackgroundColor(palette.surface))).with_children(|strip| {
            for (answer, label) in answers {
                let is_chosen = answer == chosen;
                let [fill, ink] = if is_chosen {
                    [palette.text, palette.background]
                } else {
                    [Color::NONE, palette.text]
                };
                let (id, label) = label.id_and_label(&kit.words);
                let name = kit.words.answer(&kit.words.get(question), &label);
                let (control, mut spoken) =
                    Control::new(format!("{}-{id}", question.0), name, choose(answer))
                        .announced_as(Role::RadioButton);
                spoken.set_toggled(Toggled::from(is_chosen));
                let label = (kit.text(label, Font::BUTTON, ink), TextLayout::no_wrap());
                strip.spawn((
                    sharing(pad()),
                    BackgroundColor(fill),
                    control,
                    spoken,
                    children![label],
                ));
            }
        });
    }

    /// Buttons side by side, of which the one at `primary` stands out.
    pub(super) fn buttons(
        &mut self,
        buttons: impl IntoIterator<Item = Control>,
        primary: Option<usize>,
    ) {
        let kit = self.kit;
        self.parent.spawn(Node { margin: UiRect::top(px(GAP)), ..row() }).with_children(|row| {
            for (place, button) in buttons.into_iter().enumerate() {
                row.spawn(kit.button(button, primary == Some(place), sharing(pad())));
            }
        });
    }

    /// Two captioned figures side by side.
    pub(super) fn figures(&mut self, figures: [(Key, String); 2]) {
        let (kit, width) = (self.kit, (self.width - GAP) / 2.0);
        let cards = figures.map(|(caption, value)| {
            (kit.card(true), children![kit.figure(caption, &value, width)])
        });
        self.parent.spawn((row(), Children::spawn(SpawnIter(cards.into_iter()))));
    }

    /// A name on the left and its value on the right.
    pub(super) fn fact(&mut self, name: &str, value: &str) {
        let (kit, palette) = (self.kit, self.kit.palette);
        self.parent.spawn((
            Node { justify_content: JustifyContent::SpaceBetween, ..row() },
            spoken(kit.words.answer(name, value)),
            children![
                kit.text(name, Font::BODY, palette.muted),
                kit.text(value, Font::BUTTON, palette.text)
            ],
        ));
    }
}
