//! What the player feels and what a screen reader says.

use accesskit::{Live, Role};
use bevy::{a11y::AccessibilityNode, prelude::*};

use crate::{
    GameSystems,
    coaching::Hint,
    logic::Session,
    messages::{Change, Notice, Outcome},
    navigation::Reading,
    persistence::SaveFault,
    platform::{Haptic, Host},
    profile::Profile,
    text::{self, speech},
};

pub(crate) fn plugin(app: &mut App) {
    let mut region = accesskit::Node::new(Role::Status);
    region.set_live(Live::Polite);
    app.world_mut().spawn((LiveRegion, AccessibilityNode(region)));
    app.add_systems(Update, (vibrate, narrate.pipe(announce)).in_set(GameSystems::Feedback));
}

#[derive(Component)]
struct LiveRegion;

fn vibrate(
    mut outcomes: MessageReader<Outcome>,
    profile: Res<Profile>,
    session: Res<Session>,
    host: NonSend<Host>,
) {
    let haptic = |outcome: &Outcome| match outcome.change {
        _ if outcome.feats != default() => Some(Haptic::Success),
        _ if outcome.ends_game() => Some(Haptic::Refusal),
        Change::Blocked(_) => Some(Haptic::Refusal),
        Change::Moved(step) if step.gained() > 0 => Some(Haptic::Merge),
        _ => None,
    };
    if let Some(haptic) = outcomes.read().filter_map(haptic).last()
        && profile.settings.haptics
        && !session.is_autoplaying()
    {
        host.vibrate(haptic);
    }
}

fn narrate(
    mut outcomes: MessageReader<Outcome>,
    mut notices: MessageReader<Notice>,
    profile: Res<Profile>,
    session: Res<Session>,
    reading: Res<Reading>,
    hint: Res<Hint>,
    fault: Res<SaveFault>,
) -> String {
    let mut lines = Vec::new();
    let mut say = |line: String| lines.push(line);
    if let Some(outcome) = outcomes.read().last().filter(|_| !session.is_autoplaying()) {
        say(speech::outcome(outcome, session.is_celebrating()));
    }
    notices.read().for_each(|&notice| say(text::notice(notice)));
    if let (true, Some(fault)) = (fault.is_changed(), fault.0) {
        say(text::save_fault(fault).into());
    }
    if let (true, Hint::Ready(_, direction)) = (hint.is_changed(), *hint) {
        say(text::hint(direction));
    }
    if reading.is_changed() && !reading.is_added() {
        let board = profile.game().position().board;
        say(reading.cell().map_or(speech::READING_ENDED.into(), |cell| speech::cell(&board, cell)));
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
