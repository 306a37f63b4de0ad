//! What a screen reader says.

use accesskit::{Live, Role};
use bevy::{a11y::AccessibilityNode, prelude::*};

use crate::game::{
    host::Host,
    logic::{Hint, Reading, Session},
    model::{GameSystems, Notice, Outcome, Profile, SaveFault},
    text::{Words, msg},
};

pub(super) fn plugin(app: &mut App) {
    let mut region = accesskit::Node::new(Role::Status);
    region.set_live(Live::Polite);
    app.world_mut().spawn((LiveRegion, AccessibilityNode(region)));
    app.add_systems(Update, narrate.pipe(announce).in_set(GameSystems::Feedback));
}

#[derive(Component)]
struct LiveRegion;

fn narrate(
    mut outcomes: MessageReader<Outcome>,
    mut notices: MessageReader<Notice>,
    profile: Res<Profile>,
    session: Res<Session>,
    reading: Res<Reading>,
    hint: Res<Hint>,
    fault: Res<SaveFault>,
    words: Res<Words>,
) -> String {
    let mut lines = Vec::new();
    let mut say = |line: String| lines.push(line);
    if let Some(outcome) = outcomes.read().last().filter(|_| !session.is_autoplaying()) {
        say(words.outcome(outcome, session.is_celebrating()));
    }
    notices.read().for_each(|&notice| say(words.notice(notice)));
    if let (true, Some(fault)) = (fault.is_changed(), fault.0) {
        say(words.save_fault(fault));
    }
    if let (true, Hint::Ready(_, direction)) = (hint.is_changed(), *hint) {
        say(words.hint(direction));
    }
    if reading.is_changed() && !reading.is_added() {
        let board = profile.game().position().board;
        say(reading
            .cell()
            .map_or_else(|| words.get(msg::READING_ENDED), |cell| words.cell(&board, cell)));
    }
    lines.join(" ")
}

fn announce(
    In(mut speech): In<String>,
    mut region: Single<&mut AccessibilityNode, With<LiveRegion>>,
    host: NonSend<Host>,
) {
    if speech.is_empty() {
        return;
    }
    host.announce(&speech);
    // A live region is read only when it changes, and the same thing can happen twice.
    if region.label() == Some(&speech) {
        speech.push(' ');
    }
    region.set_label(speech);
}
