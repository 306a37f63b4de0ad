//! The things that a page can be made of, from the top down.

use accesskit::{Role, Toggled};
use bevy::{ecs::spawn::SpawnIter, prelude::*};
use twenty48_board::Size;

use crate::game::{
    input::Control,
    model::Intent,
    text::{Key, Phrase, Words},
    ui::{
        Font, Kit,
        icon::Icon,
        layout::GAP,
        widgets::{ROUND, column, pad, row, sharing, spoken},
    },
};

/// A page being written.
pub(super) struct Page<'a, 'w> {
    pub(super) parent: &'a mut ChildSpawnerCommands<'w>,
    pub(super) kit: &'a Kit,
    pub(super) width: f32,
    /// What the bar at the top says.
    pub(super) title: Key,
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

    pub(super) fn note(&mut self, text: impl Phrase) {
        let spacing = bevy::text::LineHeight::RelativeToFont(1.4);
        self.parent.spawn((self.kit.label(text, Font::BODY, self.kit.palette.muted), spacing));
    }

    /// A row that leads somewhere or does something, with an optional second line.
    pub(super) fn link(&mut self, icon: Icon, label: Key, intent: Intent, note: Option<Key>) {
        let note = note.map(|note| self.kit.words.get(note));
        self.row(icon, self.kit.control(label, intent), note.as_deref());
    }

    /// As [`link`](Self::link), for any control and note.
    pub(super) fn row(&mut self, icon: Icon, control: Control, note: Option<&str>) {
        self.item(self.kit.icon(icon, self.kit.palette.text), control, note);
    }

    /// As [`row`](Self::row), with any picture in front.
    pub(super) fn item(&mut self, picture: impl Bundle, control: Control, note: Option<&str>) {
        let (kit, palette) = (self.kit, self.kit.palette);
        let node = Node {
            min_height: px(52),
            padding: UiRect::axes(px(12), px(8)),
            column_gap: px(12),
            border_radius: ROUND,
            ..row()
        };
        let face = kit.face(node, control.live_from.is_some());
        let name = kit.text(control.name.clone(), Font::STRONG, palette.text);
        let leads_on =
            matches!(control.intent, Intent::Open(_) | Intent::Watch(..) | Intent::Review(_));
        let (control, mut spoken) = control.announced_as(Role::Button);
        note.inspect(|&note| spoken.set_description(note));
        self.parent.spawn((face, control, spoken)).with_children(|item| {
            item.spawn(picture);
            item.spawn(sharing(column(2.0))).with_children(|lines| {
                lines.spawn(name);
                note.inspect(|&note| _ = lines.spawn(kit.text(note, Font::BODY, palette.muted)));
            });
            if leads_on {
                item.spawn(kit.icon(Icon::FORWARD, palette.muted));
            }
        });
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

    /// Bars whose heights are shares from 0 to 1. Marked bars stand out.
    pub(super) fn chart(&mut self, bars: impl IntoIterator<Item = (f32, bool)>) {
        let palette = self.kit.palette;
        let frame = Node {
            height: px(110),
            padding: UiRect::all(px(12)),
            column_gap: px(1),
            border_radius: ROUND,
            ..row()
        };
        let frame = Node { align_items: AlignItems::End, ..frame };
        self.parent.spawn((frame, BackgroundColor(palette.surface))).with_children(|chart| {
            for (share, is_marked) in bars {
                let bar = Node {
                    height: percent(share * 100.0),
                    min_height: px(3),
                    max_width: px(24),
                    border_radius: BorderRadius::top(px(3)),
                    ..default()
                };
                let colour = if is_marked { palette.tile(4).fill } else { palette.accent };
                chart.spawn((sharing(bar), BackgroundColor(colour)));
            }
        });
    }
}
