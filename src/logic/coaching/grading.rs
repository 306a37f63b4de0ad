//! Reviews that nobody asked for: the story of a game that has just ended, and missing grades.

use bevy::prelude::*;

use super::{Reviewing, SHARE_OF_A_FRAME, review::AWAITED_SHARE};
use crate::{
    host::{Pace, Stopwatch},
    logic::Games,
    model::{Entry, GameSystems, Kind, Profile, Screen, Screens},
    persistence::Saver,
};

pub(super) fn plugin(app: &mut App) {
    let has_news = resource_changed::<Profile>.or_else(resource_changed::<Screens>);
    let is_free = |asked: Option<Res<Reviewing>>| asked.is_none_or(|it| it.review().is_some());
    let steps = (choose.run_if(has_news), work.run_if(has_work.and_then(is_free)));
    app.init_resource::<Grading>().add_systems(Update, steps.chain().in_set(GameSystems::Derive));
}

#[derive(Resource, Default)]
pub(crate) struct Grading {
    /// That of the last game to end. It is finished even if the player goes on to another.
    story: Option<Reviewing>,
    /// That of an older game, begun while Progress was open.
    backlog: Option<Reviewing>,
}

impl Grading {
    /// The review of a game, if it is the last that ended.
    pub(crate) fn story_of(&self, entry: &Entry) -> Option<&Reviewing> {
        self.story.as_ref().filter(|it| it.is_of(entry))
    }
}

fn choose(
    profile: Res<Profile>,
    screens: Res<Screens>,
    saver: Res<Saver>,
    mut grading: ResMut<Grading>,
) {
    let entry = profile.entry();
    let has_story = entry.position.board.is_over()
        && entry.moves > 0
        && !entry.is_race()
        && entry.kind != Kind::Autoplay;
    if has_story && grading.story_of(entry).is_none() {
        grading.story = Some(Reviewing::new(entry.id, profile.game().clone()));
    }
    grading.story.take_if(|it| it.game() == entry.id && !it.is_of(entry));
    if let (Screen::Statistics(mode), None) = (screens.front(), &grading.backlog) {
        let mut wanted = profile.ungraded(mode).filter(|it| grading.story_of(it).is_none());
        let next = wanted.find_map(|it| Some((it.id, profile.load(it, &mut &*saver).ok()??)));
        drop(wanted);
        grading.backlog = next.map(|(id, record)| Reviewing::new(id, record));
    }
}

fn has_work(grading: Res<Grading>) -> bool {
    grading.backlog.is_some() || grading.story.as_ref().is_some_and(|it| it.review().is_none())
}

fn work(mut grading: ResMut<Grading>, mut games: Games, stopwatch: Res<Stopwatch>, mut pace: Pace) {
    let Grading { story, backlog } = &mut *grading;
    if let Some(job) = story.iter_mut().chain(&mut *backlog).find(|it| it.review().is_none()) {
        let is_awaited = job.is_of(games.profile.entry());
        job.work(if is_awaited { AWAITED_SHARE } else { SHARE_OF_A_FRAME }, *stopwatch, &mut games);
        pace.stay_awake();
    }
    backlog.take_if(|it| it.review().is_some());
}
