//! What can be asked of the game, and what it reports.

use std::fmt::Debug;

use chrono::NaiveDate;
use twenty48::{
    Language,
    messages::{Intent, Notice},
    navigation::Screen,
    platform::DeviceEvent,
    profile::{GameId, Mode},
};
use twenty48_board::{Challenge, Difficulty, Direction, Game, PasteError, Rules, Size};
use twenty48_coach::DailyPuzzle;

use super::host::{BareDevice, Embedded, march};

const _: fn(Mode) -> Intent = Intent::PlayNow;
const _: fn(NaiveDate) -> Intent = Intent::Puzzle;
const _: fn(u8) -> Intent = Intent::Sprint;
const _: fn(Challenge) -> Intent = Intent::Accept;
const _: fn(GameId, Option<usize>) -> Intent = Intent::Star;
const _: fn(Option<Language>) -> Intent = Intent::Speak;
carries!(Intent::Study: Copy + Debug + PartialEq);
const _: fn(Intent) -> Option<Intent> = |intent| match intent {
    Intent::Study(step) => Some(Intent::Study(step)),
    _ => None,
};

const _: [Notice; 5] = {
    use Notice::*;
    [SavesAtRisk, GameSaved, PuzzleNotOut, NoPuzzles, NoLanguage]
};
const _: fn(PasteError) -> Notice = Notice::BadPaste;
carries!(Notice::Salvaged: Copy + Debug + Default + Eq);
const _: fn() -> Notice = || Notice::Salvaged(Default::default());

const _: [Screen; 5] = {
    use Screen::*;
    [Study, Sprints, Languages, Lessons, Mistakes]
};
const _: fn(NaiveDate) -> Screen = Screen::Calendar;
carries!(Screen::Games: Copy + Debug + Eq);
const _: fn(Screen, usize) -> Option<Screen> = |screen, page| match screen {
    Screen::Games(listing, _) => Some(Screen::Games(listing, page)),
    _ => None,
};

#[test]
fn the_new_pages_open_and_only_a_study_has_a_board() {
    assert!(Screen::Study.has_board());
    let mut host = Embedded::on(BareDevice);
    let calendar = Screen::Calendar(march(14));
    for page in [calendar, Screen::Sprints, Screen::Languages, Screen::Lessons, Screen::Mistakes] {
        host.send([Intent::Open(page)]);
        assert_eq!((host.screen(), page.has_board()), (page, false));
        host.send([Intent::Back]);
    }
}

#[test]
fn play_now_closes_what_is_open() {
    let mut host = Embedded::on(BareDevice);
    let rules = Rules { size: Size::ALL[2], ..Rules::default() };
    host.send([Intent::Open(Screen::Help), Intent::PlayNow(Mode::Rules(rules))]);
    assert_eq!((host.screen(), host.profile().game().rules()), (Screen::Game, rules));
}

#[test]
fn a_puzzle_extends_the_streak_sets_no_record_and_leaves_the_players_game_waiting() {
    let (mut host, classic) = (Embedded::on(BareDevice), Mode::Rules(Rules::default()));
    host.send([Intent::Move(Direction::Left)]);
    let (own, records) = (host.profile().game().clone(), host.profile().statistics(classic));

    let puzzle = DailyPuzzle::on(march(14).to_epoch_days());
    host.send([Intent::Puzzle(march(14))]);
    assert_eq!(host.profile().game(), &puzzle.start());
    host.send(puzzle.solution().turns().map(|turn| Intent::Move(turn.direction)));
    let (profile, entry) = (host.profile(), host.profile().entry());
    assert_eq!((entry.moves, entry.has_won(), entry.counts()), (puzzle.par, true, false));
    assert_eq!((profile.streak(march(14)), profile.statistics(classic)), (1, records));

    host.send([Intent::PlayNow(classic)]);
    assert_eq!(host.profile().game(), &own);
}

#[test]
fn a_sprint_and_each_kind_of_challenge_put_their_start_on_the_board() {
    let mut host = Embedded::on(BareDevice);
    let hard = Rules { difficulty: Difficulty::Hard, ..Rules::default() };
    for rank in [7, 9, 11] {
        host.send([Intent::PlayNow(Mode::Daily), Intent::Sprint(rank)]);
        assert_eq!((host.profile().game().rules(), host.profile().entry().counts()), (hard, false));
    }

    let (rules, day) = (Rules { size: Size::ALL[2], ..hard }, march(13).to_epoch_days());
    for (challenge, start) in [
        (Challenge::Score { rules, seed: 8, score: 1_000 }, Game::new(rules, 8)),
        (Challenge::Sprint { seed: 9, rank: 7, milliseconds: Some(41_250) }, Game::new(hard, 9)),
        (Challenge::Puzzle { day, moves: Some(31) }, DailyPuzzle::on(day).start()),
    ] {
        host.send([Intent::Accept(challenge)]);
        assert_eq!((host.profile().game(), host.profile().entry().counts()), (&start, false));
    }
}

#[test]
fn stars_leave_the_game_as_it_is() {
    let mut host = Embedded::on(BareDevice);
    host.send([Intent::Move(Direction::Left)]);
    let (id, game) = (host.profile().entry().id, host.profile().game().clone());
    host.send([Intent::Star(id, None), Intent::Star(id, Some(1))]);
    assert_eq!((host.profile().entry().id, host.profile().game()), (id, &game));
}

#[test]
fn a_choice_of_language_is_a_setting() {
    let mut host = Embedded::on(BareDevice);
    for language in [Language::ALL.last().copied(), None] {
        host.send([Intent::Speak(language)]);
        assert_eq!(host.profile().settings.language, language);
    }
}

#[test]
fn refusals_and_warnings_come_as_notices() {
    let mut host = Embedded::on(BareDevice);
    host.send([Intent::Puzzle(march(20))]);
    host.post(DeviceEvent::Text("hello".into()));
    host.post(DeviceEvent::SavesAtRisk);
    let unread = Notice::BadPaste(PasteError::Unrecognised);
    for notice in [Notice::PuzzleNotOut, unread, Notice::SavesAtRisk] {
        assert!(host.notices.contains(&notice), "{notice:?} is not among {:?}", host.notices);
    }
}
