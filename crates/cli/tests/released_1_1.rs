//! Every command, flag, key and form of input of release 1.1.0, as a script would use it.
//!
//! Never edit this file. If it stops passing, the change breaks such scripts.

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    process::{Child, Command, Output, Stdio},
    sync::mpsc,
    thread,
    time::Duration,
};

use serde_json::{Value, json};

/// Up loses at once, and Right is the only other move.
const BRINK: &str = "[[2,8,2,0],[8,4,8,32],[128,16,2,16],[4,2,32,512]]";
const LOST: &str = "2 4 2 / 4 2 4 / 2 4 2";
const CASE: &str = r#"{"board":[[2,0,2],[0,0,0],[0,4,0]],"moves":"left, up"}"#;
/// One board, in each form that also ends by itself in a stream.
const BOARDS: [&str; 14] = [
    "[[2,0,0],[4,8,0],[16,0,2]]",
    "[\n  [2,0,0],\n  [4,8,0],\n  [16,0,2]\n]",
    "[2,0,0,4,8,0,16,0,2]",
    "2,0,0,4,8,0,16,0,2\n",
    "2 0 0 / 4 8 0 / 16 0 2\n",
    "2 . -\n4 8 _\n16 0 2\n\n",
    "2,0,0\n4,8,0\n16,0,2\n\n",
    "2\t\t\n4\t8\t\n16\t\t2\n\n",
    "My board\r\n2;;\r\n4;8;\r\n16;;2\r\n\r\n",
    "|  | | |\n|--|-|-|\n| 2| | |\n| 4|8| |\n|16| |2|\n\n",
    "Board: 2 0 0 / 4 8 0 / 16 0 2\n",
    "grid = 2,0,0,4,8,0,16,0,2\n",
    "https://example.org/?board=2,0,0/4,8,0/16,0,2\n",
    "https://example.org/?board=2%200%200%2F4%208%200%2F16%200%202\n",
];
/// The classic game of seed 7, after Left.
const GAME: &str = "2048-AGUQOAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAEAQAAAAAEAAAAJEUMLTNQA";
/// A game from `BRINK`, after Up.
const BLUNDER: &str = "2048-AGUQCAAAAAAAAAAAAAAAAAAAAAAAAAIDAEAAGAQDAUDQIAIEAIAQKCPVHRWBRKQ";
const SCORE_CHALLENGE: &str = "2048-AIASS2JJGUAQAAAAACEDOAAAAAAAAAA7SOHQW";
const SPRINT_CHALLENGE: &str = "2048-AIBAOBYAAAAAAAAAAARKCAAAAAAAAAGSTWGCY";
/// For 2026-12-25.
const PUZZLE_CHALLENGE: &str = "2048-AIBUYUIAAAPQA67ALSTA";

fn start(args: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_twenty48-cli"));
    command.args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.spawn().expect("the program starts")
}

fn run(args: &[&str], input: impl AsRef<[u8]>) -> Output {
    let (mut child, input) = (start(args), input.as_ref());
    let mut stdin = child.stdin.take().expect("a piped stdin");
    thread::scope(|scope| {
        // The program may stop reading at an error, which fails this write.
        scope.spawn(move || stdin.write_all(input).ok());
        child.wait_with_output().expect("the program ends")
    })
}

#[track_caller]
fn printed(args: &[&str], input: impl AsRef<[u8]>) -> String {
    let output = run(args, input);
    assert!(output.status.success(), "{args:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).expect("UTF-8")
}

fn parse(line: &str) -> Value {
    serde_json::from_str(line).expect("JSON")
}

#[track_caller]
fn lines(args: &[&str], input: impl AsRef<[u8]>) -> Vec<Value> {
    printed(args, input).lines().map(parse).collect()
}

#[track_caller]
fn answer(args: &[&str], input: impl AsRef<[u8]>) -> Value {
    let [line] = lines(args, input).try_into().expect("one line");
    line
}

/// The text in each encoding that has a byte-order mark.
fn marked(text: &str) -> [Vec<u8>; 3] {
    let text = format!("\u{FEFF}{text}");
    let utf16 = |unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect();
    [utf16(u16::to_le_bytes), utf16(u16::to_be_bytes), text.clone().into_bytes()]
}

/// Whether a value is as wanted. Objects may have more keys, and `<…>` stands for any of a type.
fn fits(found: &Value, wanted: &Value) -> bool {
    match (wanted, wanted.as_str()) {
        (_, Some("<count>")) => found.is_u64(),
        (_, Some("<number>")) => found.is_number(),
        (_, Some("<share>")) => found.as_f64().is_some_and(|it| (0.0..=1.0).contains(&it)),
        (_, Some("<bool>")) => found.is_boolean(),
        (_, Some("<text>")) => found.is_string(),
        (_, Some("<board>")) => serde_json::from_value::<Vec<Vec<u64>>>(found.clone()).is_ok(),
        (Value::Object(keys), _) => {
            keys.iter().all(|(key, wanted)| found.get(key).is_some_and(|it| fits(it, wanted)))
        }
        (Value::Array(wanted), _) => found.as_array().is_some_and(|found| {
            found.len() == wanted.len() && found.iter().zip(wanted).all(|(a, b)| fits(a, b))
        }),
        (Value::Number(number), _) if number.is_f64() => found.as_f64() == number.as_f64(),
        _ => found == wanted,
    }
}

macro_rules! assert_fits {
    ($found:expr, $($wanted:tt)+) => {
        let (found, wanted) = (json!($found), json!($($wanted)+));
        assert!(fits(&found, &wanted), "{found} does not fit {wanted}");
    };
}

fn end_of_case() -> Value {
    json!({"board": [[8, 0, 0], [0, 0, 0], [0, 0, 0]], "score": 12, "moved": 2, "over": false})
}

#[test]
fn simulate_takes_a_case_from_stdin_a_file_or_flags() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("cases.json");
    fs::write(&file, CASE).unwrap();
    let board = "[[2,0,2],[0,0,0],[0,4,0]]";
    let other_moves = CASE.replace("left, up", "D");
    for (args, input) in [
        (&["simulate"][..], CASE),
        (&["simulate", "-", "--format", "json"], CASE),
        (&["simulate", file.to_str().unwrap()], ""),
        (&["simulate", "--board", board, "--moves", "left, up"], ""),
        (&["simulate", "--moves=LU"], board),
        (&["simulate", "--moves", "LU"], &other_moves),
    ] {
        assert_fits!(answer(args, input), end_of_case());
    }
    let lost = answer(&["simulate", "--board", LOST, "--moves", "LURD"], "");
    assert_fits!(lost, {"score": 0, "moved": 0, "over": true});
}

#[test]
fn simulate_repeats_and_prints_steps() {
    let repeated =
        ["simulate", "--board", "2 0 2/0 0 0/0 0 0", "--moves=LR", "--repeat=1000000000"];
    assert_fits!(answer(&repeated, ""), {"score": 4, "moved": 2_000_000_000_u64});
    assert_fits!(lines(&["simulate", "--steps"], CASE), [{"score": 4, "moved": 1}, end_of_case()]);
    assert_fits!(lines(&["simulate", "--steps", "--moves="], CASE), [{"score": 0, "moved": 0}]);
}

#[test]
fn a_grid_is_read_back_as_a_board() {
    for (args, input) in [(&["simulate"][..], CASE), (&["replay", GAME], "")] {
        let grid = printed(&[args, &["--format", "grid"]].concat(), input);
        assert_eq!(answer(&["simulate", "--moves="], grid)["board"], answer(args, input)["board"]);
    }
}

#[test]
fn moves_are_words_or_letters_in_a_string_or_a_list() {
    let board = json!([[2, 0, 2], [0, 0, 0], [0, 4, 0]]);
    for moves in
        [r#"["left","UP"]"#, r#"["l","u"]"#, r#"["Left up"]"#, r#""LU""#, r#""l,u""#, r#""L up""#]
    {
        for case in [
            format!(r#"{{"board":{board},"moves":{moves}}}"#),
            format!(r#"{{"moves":{moves},"board":{board}}}"#),
        ] {
            assert_fits!(answer(&["simulate"], case), end_of_case());
        }
    }
    let [words, letters] =
        ["right down", "rd"].map(|moves| answer(&["simulate", "--moves", moves], CASE));
    assert_fits!([words, letters], vec![json!({"board": [[0, 0, 0], [0, 0, 0], [0, 0, 8]]}); 2]);
}

#[test]
fn cases_come_in_any_layout_and_encoding_and_with_unknown_keys() {
    let spread = serde_json::to_string_pretty(&parse(CASE)).unwrap().replace('\n', "\r\n");
    let deep = format!("{}{}", "[".repeat(100), "]".repeat(100));
    let noted = CASE.replace('{', &format!(r#"{{"note":{{"board":"}}"}},"deep":{deep},"#));
    let input = format!("{CASE}{CASE}\r{spread}\n\n[{CASE},\n{noted}] []");
    for bytes in marked(&input).into_iter().chain([input.into_bytes()]) {
        assert_fits!(lines(&["simulate"], bytes), vec![end_of_case(); 5]);
    }
    for command in ["simulate", "hint"] {
        assert_eq!([printed(&[command], ""), printed(&[command], " \r\n")], ["", ""]);
    }
}

#[test]
fn a_board_in_any_form_is_taken_as_a_flag_in_a_case_or_bare() {
    let read = json!({"board": [[2, 0, 0], [4, 8, 0], [16, 0, 2]]});
    for board in BOARDS {
        assert_fits!(answer(&["simulate", "--board", board, "--moves="], ""), read);
        assert_fits!(answer(&["simulate"], json!({"board": board, "moves": ""}).to_string()), read);
        assert_fits!(answer(&["simulate", "--moves="], board.trim_end()), read);
    }
    assert_fits!(answer(&["simulate"], r#"{"board":[2,0,0,4,8,0,16,0,2],"moves":[]}"#), read);
    let stream = format!("{}2 0 0\n4 8 0\n16 0 2\n{read}", BOARDS.concat());
    assert_fits!(lines(&["simulate", "--moves="], &stream), vec![&read; BOARDS.len() + 2]);
    assert_eq!(lines(&["hint", "--effort=fast"], &stream).len(), BOARDS.len() + 2);

    let ranks = answer(&["simulate", "--board", "10002300ab000000", "--moves="], "");
    assert_fits!(ranks, {"board": [[2, 0, 0, 0], [4, 8, 0, 0], [1024, 2048, 0, 0], [0, 0, 0, 0]]});
    for side in 3..=8 {
        let flat = vec!["2"; side * side].join(",");
        assert_fits!(answer(&["simulate", "--moves="], flat), {"board": vec![vec![2; side]; side]});
    }
}

#[test]
fn a_bot_gets_each_answer_before_it_sends_more() {
    for args in [["hint", "--effort=fast"], ["simulate", "--moves=R"]] {
        let mut child = start(&args);
        let (mut stdin, stdout) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
        let (sender, answers) = mpsc::channel();
        thread::spawn(move || BufReader::new(stdout).lines().try_for_each(|it| sender.send(it)));
        for message in BOARDS.into_iter().chain([CASE]) {
            stdin.write_all(message.as_bytes()).unwrap();
            let line = answers.recv_timeout(Duration::from_secs(60)).unwrap().unwrap();
            assert!(parse(&line).is_object());
        }
        drop(stdin);
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn hint_rates_the_legal_moves() {
    let folder = tempfile::tempdir().unwrap();
    let (file, case) = (folder.path().join("boards.txt"), format!(r#"{{"board":{BRINK}}}"#));
    fs::write(&file, BRINK).unwrap();
    for (args, input) in [
        (&["hint"][..], &*case),
        (&["hint", "-", "--effort", "fast"], BRINK),
        (&["hint", file.to_str().unwrap(), "--effort", "hint"], ""),
        (&["hint", "--board", BRINK, "--tiles", "fours"], ""),
    ] {
        let hint = answer(args, input);
        assert_fits!(hint, {
            "move": "right", "goal": 2048, "calibrated": true, "chance": "<share>",
            "values": {"up": 0.0, "right": "<number>"},
            "chances": {"up": 0.0, "right": "<share>"},
            "risks": {"up": 1.0, "right": "<share>"},
            "ratings": {"up": "fatal", "right": "best"}
        });
        for key in ["values", "chances", "risks", "ratings"] {
            assert_eq!(hint[key].as_object().unwrap().len(), 2, "{hint}");
        }
    }
    assert_fits!(answer(&["hint", "--board", LOST], ""), {"move": null});
}

#[test]
fn hint_takes_a_goal_and_other_rules() {
    assert_fits!(answer(&["hint", "--board", BRINK, "--goal", "1024"], ""), {"goal": 1024});
    for rules in ["--tiles=twos", "--tiles=eights", "--brutal"] {
        let hint = answer(&["hint", "--effort=fast", rules], "2 0 0 0/0 4 0 0/0 0 0 0/0 0 0 0");
        assert_fits!(hint, {"move": "<text>", "goal": "<count>", "calibrated": "<bool>"});
        for way in ["left", "up", "right", "down"] {
            let rating = hint["ratings"][way].as_str().unwrap();
            assert!(["best", "good", "risky", "fatal"].contains(&rating), "{hint}");
        }
    }
}

#[test]
fn selfplay_prints_each_game_and_then_a_summary() {
    let game = |seed| json!({"seed": seed, "score": "<count>", "moves": 5, "highest_tile": "<count>", "over": false});
    let args = ["selfplay", "--games", "2", "--seed", "40", "--max-moves", "5", "--threads", "1"];
    assert_fits!(lines(&args, ""), [game(40), game(41), {
        "games": 2, "moves": 10, "unfinished": 2,
        "mean_score": "<number>", "median_score": "<number>", "mean_score_error": "<number>",
        "cpu_ms_per_move": "<number>", "cpu_ms_p99": "<number>",
        "reached": {
            "256": 0.0, "512": 0.0, "1024": 0.0, "2048": 0.0, "4096": 0.0, "8192": 0.0,
            "16384": 0.0, "32768": 0.0
        }
    }]);
    for choice in ["--player=coach", "--player=steady", "--effort=fast", "--effort=hint"] {
        let played = lines(&["selfplay", "--max-moves=5", choice], "");
        assert_fits!(played, [game(1), {"games": 1, "mean_score_error": null}]);
    }
    let to_goal = lines(&["selfplay", "--goal", "16"], "");
    assert_fits!(to_goal, [{"highest_tile": 16}, {"unfinished": 0, "reached": {"16": 1.0}}]);
    let from_board = lines(&["selfplay", "--board", LOST], "");
    assert_fits!(from_board, [{"moves": 0, "highest_tile": 4, "over": true}, {"unfinished": 0}]);
}

#[test]
fn selfplay_writes_codes_that_replay_and_threads_change_no_result() {
    let folder = tempfile::tempdir().unwrap();
    let [one, two] = ["1", "2"].map(|threads| {
        let codes = folder.path().join(threads);
        let rules = ["selfplay", "--size", "3", "--tiles", "eights", "--brutal", "--player=random"];
        let rest = ["--games", "2", "--threads", threads, "--codes", codes.to_str().unwrap()];
        for game in &lines(&[&rules[..], &rest].concat(), "")[..2] {
            let file = codes.join(format!("{}.txt", game["seed"]));
            assert_fits!(answer(&["replay", file.to_str().unwrap()], ""), {
                "seed": game["seed"], "score": game["score"], "moves": game["moves"], "over": true,
                "rules": {"size": 3, "tiles": "eights", "difficulty": "brutal"}
            });
        }
        ["1.txt", "2.txt"].map(|name| fs::read(codes.join(name)).unwrap())
    });
    assert_eq!(one, two);
}

#[test]
fn replay_finds_a_code_in_a_message_a_link_a_file_or_stdin() {
    let state = json!({
        "board": [[0, 0, 2, 0], [2, 0, 0, 0], [2, 0, 0, 0], [4, 0, 0, 0]],
        "score": 4, "moves": 1, "won": false, "over": false, "seed": 7,
        "rules": {"size": 4, "tiles": "fours", "difficulty": "normal"},
        "start_from_seed": true, "tiles_from_seed": true
    });
    let folder = tempfile::tempdir().unwrap();
    let (file, (head, tail)) = (folder.path().join("game.txt"), GAME.split_at(30));
    for text in [
        GAME.to_owned(),
        GAME.to_lowercase(),
        format!("Beat this! {GAME} good luck"),
        format!("https://example.org/#{GAME}"),
        format!("> {head}\r\n> {tail}\r\n> Sent from my phone"),
        format!("{head}, no: {GAME} or {BLUNDER}"),
    ] {
        assert_fits!(answer(&["replay", &text, "--format", "json"], ""), state);
        for bytes in marked(&text).into_iter().chain([text.into_bytes()]) {
            fs::write(&file, &bytes).unwrap();
            assert_fits!(answer(&["replay", file.to_str().unwrap()], ""), state);
            assert_fits!(answer(&["replay", "-"], bytes), state);
        }
    }
    assert_fits!(answer(&["replay", BLUNDER], ""), {"over": true, "start_from_seed": false});
}

#[test]
fn a_challenge_is_read_as_its_unplayed_start() {
    let puzzle = answer(&["puzzle", "--date", "2026-12-25"], "");
    for (code, start) in [
        (SCORE_CHALLENGE, json!({"seed": 20_261_225, "rules": {"difficulty": "normal"}})),
        (SPRINT_CHALLENGE, json!({"seed": 7, "rules": {"difficulty": "hard"}})),
        (PUZZLE_CHALLENGE, json!({"board": puzzle["board"]})),
    ] {
        let link = format!("Can you beat it?\nhttps://example.org/#{code}");
        let replayed = answer(&["replay", &link], "");
        assert_fits!(replayed, start);
        assert_fits!([&replayed, &answer(&["review", code], "")], [{"moves": 0}, {"moves": 0}]);
        let simulated = answer(&["simulate", "--board", &link, "--moves="], "");
        assert_eq!(simulated["board"], replayed["board"]);
    }
}

#[test]
fn review_finds_the_losing_move() {
    for (args, input) in [(["review", BLUNDER], ""), (["review", "-"], BLUNDER)] {
        assert_fits!(answer(&args, input), {
            "moves": 1, "score": "<count>", "grade": "<count>", "accuracy": "<share>",
            "chance": ["<share>"], "health": ["<share>"],
            "goals": [{"turn": 0, "goal": 2048, "calibrated": true}],
            "mistakes": [{
                "turn": 0, "board": parse(BRINK), "played": "up", "better": "right",
                "reason": {"kind": "risk", "played": 1.0, "better": "<share>"},
                "label": "blunder", "before": "<share>", "after": 0.0
            }]
        });
    }
}

#[test]
fn every_mistake_has_a_known_label_and_the_numbers_of_its_reason() {
    let folder = tempfile::tempdir().unwrap();
    let codes = folder.path().to_str().unwrap();
    printed(&["selfplay", "--player=random", "--games=4", "--codes", codes], "");
    for seed in 1..=4 {
        let review = answer(&["review", &format!("{codes}/{seed}.txt")], "");
        for mistake in review["mistakes"].as_array().unwrap() {
            let label = mistake["label"].as_str().unwrap();
            assert!(["inaccuracy", "mistake", "blunder"].contains(&label), "{mistake}");
            let reason = match mistake["reason"]["kind"].as_str().unwrap() {
                "risk" | "health" => json!({"played": "<share>", "better": "<share>"}),
                "room" => json!({"played": "<count>", "better": "<count>"}),
                _ => json!({"kind": "corner", "tile": "<count>"}),
            };
            assert_fits!(mistake, {"turn": "<count>", "board": "<board>", "reason": reason});
        }
    }
}

#[test]
fn puzzle_prints_a_start_and_a_solution_at_par() {
    assert_fits!(answer(&["puzzle", "--date", "2026-12-25"], ""), {"board": [[2, 512, 2, 4], [256, 128, 32, 8], [8, 16, 8, 4], [2, 0, 4, 2]], "goal": 1024, "par": 33});
    assert_fits!(answer(&["puzzle"], ""), {"date": "<text>", "board": "<board>"});
    for date in ["2026-12-25", "0001-01-01", "9999-12-31"] {
        let puzzle = answer(&["puzzle", "--date", date], "");
        assert_fits!(puzzle, {"date": date, "goal": "<count>", "par": "<count>"});
        let [start, end] =
            ["code", "solution"].map(|key| answer(&["replay", puzzle[key].as_str().unwrap()], ""));
        assert_fits!(start, {"board": puzzle["board"], "moves": 0});
        assert_fits!(end, {"moves": puzzle["par"], "tiles_from_seed": true});
        let rows = end["board"].as_array().unwrap();
        assert!(rows.iter().any(|row| row.as_array().unwrap().contains(&puzzle["goal"])));
    }
}

#[test]
fn bad_usage_and_bad_input_exit_with_2_and_a_message() {
    let backup =
        format!(r#"{{"format":"twenty48-backup","data":{{"games":[{{"code":"{GAME}"}}]}}}}"#);
    for (args, input) in [
        (&["no-such-command"][..], ""),
        (&["simulate", "--no-such-flag"], ""),
        (&["simulate", "--moves=sideways"], CASE),
        (&["hint", "--board", "2 0 0 / 4 3 0 / 16 0 2"], ""),
        (&["hint", "--board", BRINK, "--goal", "1000"], ""),
        (&["selfplay", "--size", "2"], ""),
        (&["selfplay", "--size", "5", "--board", LOST], ""),
        (&["replay", &GAME[..40]], ""),
        (&["replay", "-"], &backup),
        (&["review", "-"], "hello"),
        (&["puzzle", "--date", "2026-02-29"], ""),
    ] {
        let Output { status, stdout, stderr } = run(args, input);
        assert_eq!(
            (status.code(), stdout.len(), stderr.is_empty()),
            (Some(2), 0, false),
            "{args:?}"
        );
    }
}

#[test]
fn bad_input_stops_the_run_after_the_results_before_it() {
    let output = run(&["simulate"], [CASE, &CASE.replace("up", "sideways"), CASE].join("\n"));
    assert_eq!(output.status.code(), Some(2));
    assert_fits!(parse(&String::from_utf8_lossy(&output.stdout)), end_of_case());
}

#[test]
fn a_closed_pipe_help_and_the_version_exit_with_0() {
    let mut child = start(&["simulate"]);
    drop(child.stdout.take());
    child.stdin.take().unwrap().write_all(CASE.as_bytes()).unwrap();
    assert!(child.wait().unwrap().success());
    for flag in ["--help", "-h", "--version", "-V"] {
        assert!(!printed(&[flag], "").is_empty());
    }
}
