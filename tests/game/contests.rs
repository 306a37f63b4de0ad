//! Today's puzzle, sprints and challenges.

use std::time::Duration;

use bevy::{
    prelude::*,
    window::AppLifecycle,
    winit::{UpdateMode, WinitSettings},
};
use chrono::{DateTime, FixedOffset, NaiveDate};
use twenty48::{
    logic::Calendar,
    messages::{Intent, Transfer},
    navigation::Screen,
    platform::DeviceEvent,
    profile::{Animation, Mode, Volume},
};
use twenty48_board::{Challenge, Direction, Game, Rules};
use twenty48_coach::{Coach, Effort};

use crate::support::{
    Player,
    games::{solution, veteran},
};

const SITE: &str = "https://games.example/twenty48/";

fn march(day: u32) -> NaiveDate {
    NaiveDate::from_ymd_opt(2026, 3, day).expect("a date")
}

fn noon<const DAY: u32>() -> DateTime<FixedOffset> {
    DateTime::parse_from_rfc3339(&format!("2026-03-{DAY}T12:00:00+01:00")).expect("a valid time")
}

/// With no motion or sound, nothing but the clock takes time.
fn in_silence() -> Player {
    let mut player = Player::seeded(1);
    let silent = player
        .profile()
        .settings
        .with(|it| (it.animation, it.effects) = (Animation::Off, Volume::Off));
    player.intend(Intent::Configure(silent));
    player
}

impl Player {
    fn on(&mut self, day: fn() -> DateTime<FixedOffset>) {
        self.app.insert_resource(Calendar(day));
        self.frames(1);
    }

    /// Makes moves, and waits until a result's buttons answer.
    fn follow(&mut self, moves: &[Direction]) {
        self.app.world_mut().write_message_batch(moves.iter().copied().map(Intent::Move));
        self.frames(50);
        self.settle();
    }

    fn finish(&mut self) {
        self.play(2_000);
        self.follow(&[]);
    }

    /// Follows the coach to a tile, in no time at all.
    fn race_to(&mut self, rank: u8) {
        let (mut game, mut moves) = (self.profile().game().clone(), Vec::new());
        let mut coach = Coach::new(game.rules());
        while game.position().board.highest_rank() < rank {
            let best = coach.advise(&game.position().board, Effort::Fast).best().expect("a move");
            moves.extend(game.play(best).map(|_| best));
        }
        self.follow(&moves);
    }

    /// Taps a button that shares, and returns the message.
    fn message_from(&mut self, button: &str) -> String {
        self.phone.get().site = Some(SITE.into());
        self.tap(&[button]);
        self.phone.get().clipboard.clone()
    }

    fn paste(&mut self, message: &str) {
        self.post(DeviceEvent::Text(message.into()));
        self.settle();
    }

    fn streak(&self, day: u32) -> usize {
        self.profile().streak(march(day))
    }
}

#[test]
fn the_puzzle_is_a_side_trip_with_no_help_that_ends_at_its_tile() {
    let mut player = Player::seeded(1);
    player.play(20);
    let (own, moves) = (player.profile().game().clone(), solution(march(14)));
    player.tap(&["Menu", "Play the puzzle"]);
    player.follow(&moves[..3]);
    for help in ["u", "?"] {
        player.key(help);
        player.assert_shows("No undo or hints in this game.");
    }
    player.intend(Intent::Review(player.profile().entry().id));
    assert_eq!(player.screen(), Screen::Game);
    let mut player = player.relaunch();
    player.tap(&["My game", "Menu", "Go on"]);
    player.follow(&moves[3..]);
    player.follow(&Direction::ALL);
    player.assert_shows(&format!("{} moves", moves.len()));
    player.assert_shows("On par");
    assert_eq!(
        (player.streak(14), player.profile().statistics(Mode::Rules(default())).games),
        (1, 1)
    );

    player.tap(&["Solution"]);
    assert_eq!(player.screen(), Screen::Replay);
    player.tap(&["Back", "My game"]);
    assert_eq!(player.profile().game(), &own);
}

#[test]
fn the_first_attempt_is_the_result_and_a_retry_says_that_it_is_one() {
    let mut player = Player::seeded(1);
    player.intend(Intent::Puzzle(march(14)));
    let first_move = solution(march(14))[0];
    player.follow(&[first_move]);
    player.tap(&["Restart"]);
    player.follow(&solution(march(14)));
    assert!(player.message_from("Challenge").contains("This was a retry."));

    // The first attempt cannot be finished with what the retry has shown.
    player.tap(&["Menu", "Past puzzles", "14\u{a0}Mar\u{a0}2026, tried"]);
    player.follow(&solution(march(14))[1..]);
    assert_eq!((player.profile().game().played(), player.shows("You started again")), (1, true));
}

#[test]
fn a_puzzles_message_spoils_nothing_and_sets_the_two_results_side_by_side() {
    let (mut sender, mut friend) = (Player::seeded(1), Player::seeded(2));
    let moves = solution(march(14));
    sender.intend(Intent::Puzzle(march(14)));
    sender.follow(&moves);
    let message = sender.message_from("Challenge");
    let code =
        Challenge::Puzzle { day: march(14).to_epoch_days(), moves: Some(moves.len() as u16) }
            .to_code();
    assert!(
        message.ends_with(&format!("🟩🟩🟩🟩🟩\nStreak: 1 day\nCan you beat it?\n{SITE}#{code}")),
        "{message}"
    );

    // The friend opens it after their midnight.
    friend.on(noon::<15>);
    friend.paste(&message);
    friend.assert_shows(&format!("Beat {} moves", moves.len()));
    friend.follow(&moves);
    friend.assert_shows("A tie");
    assert_eq!(friend.streak(15), 1);
    let reply = friend.message_from("Send back");

    sender.tap(&["My game"]);
    sender.paste(&reply);
    ["You", "Friend", "A tie"].into_iter().for_each(|words| sender.assert_shows(words));
    sender.tap(&["Menu", "See your result"]);
    sender.assert_shows("On par");
}

#[test]
fn a_puzzle_from_the_future_is_refused_unless_it_is_only_a_time_zone_away() {
    for (day, is_open) in [(15, true), (16, false)] {
        let mut player = Player::seeded(1);
        player.paste(&Challenge::Puzzle { day: march(day).to_epoch_days(), moves: None }.to_code());
        assert_eq!((player.shows("PAR"), player.shows("not out yet")), (is_open, !is_open));
    }
}

#[test]
fn a_day_counts_if_it_is_finished_by_the_end_of_the_next_whatever_the_clock_does_later() {
    for (finished_on, counts) in [(noon::<15> as fn() -> _, true), (noon::<16>, false)] {
        let mut player = Player::seeded(1);
        player.intend(Intent::Play(Mode::Daily));
        player.play(1);
        player.on(finished_on);
        player.finish();
        player.on(noon::<14>);
        assert_eq!(player.relaunch().streak(14), usize::from(counts));
    }
}

#[test]
fn either_daily_extends_the_streak_and_an_old_result_tells_its_own_days() {
    let mut player = Player::seeded(1);
    player.intend(Intent::Play(Mode::Daily));
    player.finish();
    let first = player.profile().entry().id;
    player.on(noon::<15>);
    player.intend(Intent::Puzzle(march(15)));
    player.follow(&solution(march(15)));
    assert!(player.message_from("Challenge").contains("Streak: 2 days"));
    player.intend(Intent::Transfer(Transfer::ShareResult(first)));
    assert!(player.phone.get().clipboard.contains("Streak: 1 day\n"));

    // A past puzzle can be played, but mends no streak.
    player.tap(&["Menu", "Past puzzles", "13\u{a0}Mar\u{a0}2026"]);
    player.follow(&solution(march(13)));
    assert_eq!((player.shows("On par"), player.streak(15)), (true, 2));
}

#[test]
fn a_second_daily_game_makes_no_claim_to_be_unaided() {
    let mut player = Player::seeded(1);
    player.intend(Intent::Play(Mode::Daily));
    for is_retry in [false, true] {
        player.finish();
        let message = player.message_from("Challenge");
        assert_eq!(
            (message.contains("retry"), message.contains("no undo or hints")),
            (is_retry, !is_retry)
        );
        player.tap(&["New game"]);
    }
}

#[test]
fn yesterdays_daily_game_offers_todays() {
    let mut player = Player::seeded(1);
    player.intend(Intent::Play(Mode::Daily));
    player.play(5);
    assert!(!player.shows("Play today's"));
    let mut player = player.relaunch();
    player.on(noon::<15>);
    player.tap(&["Play today's"]);
    assert_eq!(player.profile().game(), &Game::new(Rules::default(), 20_260_315));
}

#[test]
fn a_sprints_clock_runs_from_the_first_move_while_the_board_is_in_view() {
    let wait = |player: &mut Player, seconds| _ = player.frame_after(Duration::from_secs(seconds));
    let mut player = in_silence();
    player.tap(&["Menu", "Sprint", "Sprint to 128"]);
    wait(&mut player, 30);
    player.assert_shows("0:00");
    player.play(1);
    wait(&mut player, 5);
    player.assert_shows("0:05");

    player.intend(Intent::Open(Screen::Menu));
    wait(&mut player, 60);
    player.intend(Intent::Back);
    player.send(AppLifecycle::Suspended);
    player.frames(1);
    wait(&mut player, 60);
    player.send(AppLifecycle::Running);
    player.frames(1);
    wait(&mut player, 2);
    player.assert_shows("0:07");
    player.play(1);
    player.relaunch().assert_shows("0:07");
}

#[test]
fn an_idle_sprint_keeps_one_steady_alarm_of_a_second() {
    let mut player = in_silence();
    player.intend(Intent::Sprint(7));
    player.play(1);
    player.settle();
    let waits =
        [(); 5].map(|()| match player.app.world().resource::<WinitSettings>().focused_mode {
            UpdateMode::Reactive { wait, .. } => {
                (wait, player.frame_after(wait + Duration::from_millis(1)))
            }
            UpdateMode::Continuous => panic!("it never sleeps"),
        });
    assert_eq!(waits[2..], [(Duration::from_secs(1), false); 3]);
}

#[test]
fn a_sprint_keeps_a_best_time_and_sets_its_splits_against_it() {
    let mut player = in_silence();
    player.intend(Intent::Sprint(7));
    for (pause, split, standing) in
        [(20, " at 0:20.", "New best"), (30, "0:10.0 behind your best", "Your best is 0:20.")]
    {
        player.play(1);
        player.frame_after(Duration::from_secs(pause));
        player.race_to(4);
        player.assert_shows(split);
        player.race_to(7);
        ["You made 128 in", standing].into_iter().for_each(|words| player.assert_shows(words));
        assert_eq!(player.board().highest_rank(), 7);
        player.tap(&["Again"]);
    }
    let mut player = player.relaunch();
    player.tap(&["Menu", "Sprint"]);
    player.assert_shows("Your best is 0:2");
}

#[test]
fn a_challenge_gives_the_same_luck_keeps_the_friends_game_and_can_be_sent_back() {
    let (mut sender, mut friend) = (Player::seeded(1), Player::seeded(2));
    let start = sender.board();
    sender.finish();
    let message = sender.message_from("Challenge");
    let link = message.lines().last().unwrap();
    assert!(link.starts_with(SITE) && link.len() < 200, "{message}");
    assert_eq!(
        message.lines().filter(|line| line.chars().count() == 4 && !line.is_ascii()).count(),
        4
    );

    friend.play(20);
    let (own, best) = (friend.profile().game().clone(), friend.profile().best());
    friend.paste(&message);
    assert_eq!(friend.board(), start);
    friend.assert_shows("Beat ");
    // A second tap on the link carries on.
    friend.play(9);
    friend.tap(&["My game"]);
    friend.paste(&message);
    assert_eq!(friend.profile().game().played(), 9);
    friend.finish();
    assert_eq!(friend.score(), sender.score());
    friend.assert_shows("A tie");
    let reply = friend.message_from("Send back");
    assert!(reply.contains("You had "), "{reply}");
    friend.tap(&["My game"]);
    assert_eq!((friend.profile().game(), friend.profile().best()), (&own, best));

    sender.tap(&["New game"]);
    sender.play(5);
    let own = sender.profile().game().clone();
    sender.paste(&reply);
    sender.assert_shows("A tie");
    sender.tap(&["My game"]);
    assert_eq!(
        (sender.profile().game(), sender.profile().statistics(Mode::Rules(default())).games),
        (&own, 2)
    );
}

#[test]
fn the_better_result_wins_in_each_kind_of_challenge() {
    let par = solution(march(14)).len() as u16;
    for (is_easy, verdict) in [(true, "You win!"), (false, "Your friend wins")] {
        let pick = |easy: u64, hard| if is_easy { easy } else { hard };
        let mut player = Player::seeded(1);
        let moves = Some(if is_easy { par + 1 } else { par - 1 });
        player.intend(Intent::Accept(Challenge::Puzzle { day: march(14).to_epoch_days(), moves }));
        player.follow(&solution(march(14)));
        player.assert_shows(verdict);
        for challenge in [
            Challenge::Score { rules: default(), seed: 5, score: pick(8, 900_000) },
            Challenge::Sprint { seed: 1, rank: 7, milliseconds: Some(pick(60_000, 500)) },
        ] {
            player.intend(Intent::Accept(challenge));
            player.play(1);
            player.frame_after(Duration::from_secs(1));
            player.finish();
            player.assert_shows(verdict);
        }
    }
}

#[test]
fn a_whole_game_goes_as_a_link_or_if_too_long_as_a_file_and_with_no_site_as_a_code() {
    for (site, moves) in [(None, 100), (Some(SITE), 100), (Some(SITE), 2_000)] {
        let mut player = Player::launch(default(), crate::saving::stored(&veteran(0, moves)), 1);
        player.phone.get().site = site.map(String::from);
        player.intend(Intent::Transfer(Transfer::ShareGame(player.profile().entry().id)));
        player.settle();
        let (code, clipboard) =
            (player.profile().game().to_code(), player.phone.get().clipboard.clone());
        match (site, moves) {
            (None, _) => assert_eq!(clipboard, code),
            (_, 100) => assert_eq!(clipboard, format!("{SITE}#{code}")),
            _ => {
                player.assert_shows("saved as a file");
                player.intend(Intent::Transfer(Transfer::OpenBackup));
                player.settle();
                assert_eq!(player.screen(), Screen::Replay);
            }
        }
    }
}

#[test]
fn a_daily_game_that_was_rehearsed_as_a_challenge_is_a_retry() {
    let mut player = Player::seeded(1);
    player.intend(Intent::Accept(Challenge::Score {
        rules: default(),
        seed: 20_260_314,
        score: 8,
    }));
    player.play(30);
    player.intend(Intent::Play(Mode::Daily));
    player.finish();
    assert!(player.message_from("Challenge").contains("This was a retry."));
}

#[test]
fn the_menu_turns_to_the_new_day_and_a_clock_set_back_locks_nothing_away() {
    let mut player = Player::seeded(1);
    player.tap(&["Menu"]);
    player.on(noon::<20>);
    player.assert_shows("TODAY · 20");
    player.tap(&["Play the puzzle"]);
    player.follow(&solution(march(20)));
    player.on(noon::<14>);
    player.tap(&["My game", "Menu", "Past puzzles", "20\u{a0}Mar\u{a0}2026, solved"]);
    player.assert_shows("On par");
}
