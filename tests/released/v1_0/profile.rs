//! The player's games, settings and records.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt::Debug,
    hash::Hash,
    sync::Arc,
};

use bevy::prelude::Resource;
use chrono::NaiveDate;
use serde::{Serialize, de::DeserializeOwned};
use twenty48::{
    persistence::Fault,
    profile::{
        Animation, Archive, Backup, Entry, GameId, Kind, Level, Mode, Peaks, Profile, Settings,
        Statistics, Theme, Volume, daily_game,
    },
};
use twenty48_board::{Direction, Game, Position, Rules};

implements!(GameId, Kind, Peaks, Entry: Clone + Debug + Eq + Serialize + DeserializeOwned);
implements!(GameId: Copy + Hash + Ord);
const _: fn(u64) -> GameId = GameId;
implements!(Kind: Copy);
const _: [Kind; 3] = [Kind::Regular, Kind::Practice, Kind::Autoplay];
const _: fn(NaiveDate) -> Kind = Kind::Daily;
implements!(Mode: Copy + Debug + Ord);
const _: fn(Rules) -> Mode = Mode::Rules;
const _: Mode = Mode::Daily;

implements!(Peaks, Statistics: Clone + Debug + Default + Eq);
fields!(Peaks { score: u64, unaided_score: u64, rank: u8, final_score: Option<u64> });
fields!(Peaks { milestones: BTreeMap<u8, usize> });
fields!(Statistics { games: usize, wins: usize, peaks: Peaks, final_scores: Vec<u64> });
const _: fn(&Statistics) -> Option<u64> = Statistics::mean_score;

fields!(Entry { id: GameId, kind: Kind, rules: Rules, seed: u64, played_at: i64, deleted: bool });
fields!(Entry { position: Position, moves: usize, undos: u64, hints: u64, peaks: Peaks });
const _: fn(GameId, Kind, &Game, i64) -> Entry = Entry::new;
const _: fn(&Entry) -> Mode = Entry::mode;
const _: [fn(&Entry) -> bool; 4] =
    [Entry::counts, Entry::has_won, Entry::was_helped, Entry::is_under_way];

implements!(Settings, Theme, Animation, Volume, Level: Copy + Debug + Eq);
implements!(Settings, Theme, Animation, Volume, Level: Serialize + DeserializeOwned);
implements!(Settings: Default);
fields!(Settings { theme: Theme, high_contrast: bool, animation: Animation, effects: Volume });
fields!(Settings { music: Volume, haptics: bool, sensitivity: Level, arrows: bool });
fields!(Settings { autoplay: Level });
const _: fn(Settings, Box<dyn FnOnce(&mut Settings)>) -> Settings = Settings::with;

// Closed enums can be matched without a catch-all.
const _: fn(Theme) = |(Theme::System | Theme::Light | Theme::Dark)| ();
const _: fn(Volume) = |(Volume::Off | Volume::Low | Volume::Medium | Volume::High)| ();
const _: fn(Level) = |(Level::Low | Level::Medium | Level::High)| ();
const _: fn(Animation) = |animation| match animation {
    Animation::System | Animation::Slow | Animation::Normal | Animation::Fast | Animation::Off => {}
};

implements!(Backup: Clone + Debug + Default + PartialEq);
literal!(Backup { settings: Settings, games: Vec<(Entry, Option<Game>)> });

implements!(Profile: Resource + Clone + Debug);
fields!(Profile { settings: Settings });
const _: fn(NaiveDate) -> Game = daily_game;
const _: fn(Settings, Entry, Game, Arc<Vec<Entry>>) -> Profile = Profile::new;
const _: fn(u64) -> Profile = Profile::first;
const _: fn(&Profile) -> &Game = Profile::game;
const _: fn(&Profile) -> &Entry = Profile::entry;
const _: fn(&Profile) -> Vec<&Entry> = |profile| profile.entries().collect();
const _: fn(&Profile, GameId) -> Option<&Entry> = Profile::find;
const _: fn(&Profile) -> Vec<&Entry> = Profile::history;
const _: fn(&Profile, Mode) -> Option<&Entry> = Profile::in_progress;
const _: [fn(&Profile) -> u64; 2] = [Profile::best, Profile::earlier_best];
const _: fn(&Profile, &Entry, &mut dyn Archive) -> Result<Option<Game>, Fault> = Profile::load;
const _: fn(&mut Profile, i64, Box<dyn FnOnce(&mut Game, &mut Entry) -> u8>) -> u8 =
    Profile::play::<u8>;
const _: fn(&mut Profile, Entry, Game) = Profile::switch_to;
const _: fn(&mut Profile, GameId) = Profile::delete;
const _: fn(&Profile, NaiveDate) -> Option<&Entry> = Profile::daily_in_progress;
const _: fn(&Profile, NaiveDate) -> usize = Profile::streak;
const _: fn(&Profile, &mut dyn Archive) -> Result<Backup, Fault> = Profile::backup;
const _: fn(&Profile, &Backup, &mut dyn Archive) -> Result<Profile, Fault> = Profile::merged;
const _: fn(&Profile) -> BTreeSet<Mode> = Profile::modes_played;
const _: fn(&Profile, Mode) -> Statistics = Profile::statistics;

struct NoOldGames;

impl Archive for NoOldGames {
    fn game(&mut self, _entry: &Entry) -> Result<Option<Game>, Fault> {
        Ok(None)
    }
}

/// A profile whose only game has had one move.
pub(super) fn after_one_move() -> Profile {
    let mut profile = Profile::first(7);
    profile.play(1_000, |game, _| game.play(Direction::Left)).expect("the seed allows Left");
    profile
}

#[test]
fn a_backup_carries_a_game_to_a_new_profile() {
    let profile = after_one_move();
    assert_eq!((profile.entry().moves, profile.entry().played_at), (1, 1_000));
    assert_eq!(profile.statistics(Mode::Rules(Rules::default())).games, 1);

    let json = profile.backup(&mut NoOldGames).unwrap().to_json();
    let backup = Backup::from_json(&json).unwrap();
    let merged = Profile::first(8).merged(&backup, &mut NoOldGames).unwrap();
    assert_eq!(merged.game(), profile.game());
}

#[test]
fn settings_are_read_with_defaults_for_what_is_missing() {
    let read: Settings = serde_json::from_str(r#"{"theme":"dark"}"#).unwrap();
    assert_eq!(read, Settings::default().with(|settings| settings.theme = Theme::Dark));
}

#[test]
fn the_daily_seed_is_the_date() {
    assert_eq!(daily_game(NaiveDate::from_ymd_opt(2026, 3, 14).unwrap()).seed(), 20_260_314);
}
