//! Boards, cases and codes in the forms that people have them in.

mod common;

use std::{
    fs,
    io::{BufRead, BufReader, Write},
};

use serde_json::Value;
use twenty48_board::{Game, Rules};

use common::{run, start};

const HINT: [&str; 2] = ["hint", "--effort=fast"];
const CASE: &str = r#"{"board":[[2,0,0],[4,8,0],[16,0,2]],"moves":"R"}"#;
const BOARDS: [&str; 6] = [
    "[[2,0,0],[4,8,0],[16,0,2]]",
    "2 0 0 / 4 8 0 / 16 0 2\n",
    "https://example.org/?board=[2,0,0,4,8,0,16,0,2]&seed=1\n",
    "[\n  [2,0,0],\n  [4,8,0],\n  [16,0,2]\n]",
    "My board\r\n\r\n2;;\r\n\r\n4;8;\r\n\r\n16;;2\r\n\r\n",
    "|  | | |\n|--|-|-|\n| 2| | |\n| 4|8| |\n|16| |2|\n\n",
];

fn utf16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    "\u{FEFF}".encode_utf16().chain(text.encode_utf16()).flat_map(unit).collect()
}

/// What the command prints for the clean form of the case.
fn answer(args: &[&str]) -> Value {
    run(args, CASE).lines().remove(0)
}

#[test]
fn a_board_in_any_form_is_taken_as_an_option_in_a_case_or_bare() {
    let expected = [answer(&["simulate"])];
    for board in BOARDS {
        assert_eq!(run(&["simulate", "--board", board, "--moves=R"], "").lines(), expected);
        assert_eq!(run(&["simulate", "--moves=R"], board.trim_end()).lines(), expected);
        let case = serde_json::json!({"board": board, "moves": "R"});
        assert_eq!(run(&["simulate"], case.to_string()).lines(), expected);
    }
    let flat = r#"{"board":[2,0,0,4,8,0,16,0,2],"moves":"R"}"#;
    assert_eq!(run(&["simulate"], flat).lines(), expected);
}

#[test]
fn bare_boards_cases_and_lists_of_cases_may_follow_each_other() {
    let input = format!("{}2 0 0\n4 8 0\n16 0 2\n{CASE} [ {CASE},\n{CASE} ] []", BOARDS.concat());
    assert_eq!(run(&HINT, input).lines(), vec![answer(&HINT); BOARDS.len() + 4]);
    let list = format!("[{CASE},{CASE}]");
    assert_eq!(run(&["simulate"], list).lines(), vec![answer(&["simulate"]); 2]);
}

#[test]
fn tabs_at_the_start_of_the_input_are_blank_cells() {
    let lines = run(&["simulate", "--moves="], "\t\t\n\t8\t\n16\t\t2\n").lines();
    assert_eq!(lines[0]["board"].to_string(), "[[0,0,0],[0,8,0],[16,0,2]]");
}

#[test]
fn our_own_grids_are_read_back() {
    let steps = ["simulate", "--steps", "--board", BOARDS[0], "--moves=RUL"];
    let grids = run(&[&steps[..], &["--format=grid"]].concat(), "").stdout;
    assert_eq!(run(&HINT, grids).lines(), run(&HINT, run(&steps, "").stdout).lines());

    let code = Game::new(Rules::default(), 7).to_code();
    let [grid, json] = ["--format=grid", "--format=json"].map(|f| run(&["replay", &code, f], ""));
    assert_eq!(run(&HINT, grid.stdout).lines(), run(&HINT, json.stdout).lines());
}

#[test]
fn utf16_of_any_length_is_read_as_utf8_is() {
    for unit in [u16::to_le_bytes, u16::to_be_bytes] {
        let cases = run(&["simulate"], utf16(&CASE.repeat(500), unit)).lines();
        assert_eq!(cases, vec![answer(&["simulate"]); 500]);
        assert_eq!(run(&HINT, utf16(BOARDS[4], unit)).lines(), [answer(&HINT)]);
    }
}

#[test]
fn a_bot_gets_each_answer_before_it_sends_more() {
    let list = [format!("[{CASE},"), format!("{CASE}]")];
    let messages = [&BOARDS[..], &[&list[0], &list[1]]].concat();
    for (args, wide) in [(HINT, false), (["simulate", "--moves=R"], true)] {
        let mut child = start(&args);
        let mut stdin = child.stdin.take().unwrap();
        let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
        for (index, &message) in messages.iter().enumerate() {
            let bytes = if wide { utf16(message, u16::to_le_bytes) } else { message.into() };
            let repeated_mark = if wide && index > 0 { 2 } else { 0 };
            stdin.write_all(&bytes[repeated_mark..]).unwrap();
            let line = answers.next().unwrap().unwrap();
            assert_eq!(serde_json::from_str::<Value>(&line).unwrap(), answer(&args));
        }
        drop(stdin);
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn a_bot_hears_of_a_wrong_board_without_closing_the_input() {
    for board in BOARDS {
        let mut child = start(&HINT);
        let mut stdin = child.stdin.take().unwrap();
        stdin.write_all(board.replace('8', "7").as_bytes()).unwrap();
        assert_eq!(child.wait().unwrap().code(), Some(2));
    }
}

#[test]
fn a_wrong_board_is_refused_with_its_first_line_and_the_cause() {
    for (board, cause) in [
        ("2 ".repeat(15), "a board needs 9, 16, 25, 36, 49 or 64 numbers, but this has 15"),
        ("2 0 0\n4 3 0\n16 0 2".to_owned(), "3 is not a tile"),
        ("2 0 0\n4 8 0\n16 0 2\n2 2 2".to_owned(), "the board is not square"),
        ("hello".to_owned(), "expected a board"),
        ("2 ".repeat(9000), "expected a board"),
    ] {
        run(&HINT, format!("{CASE}\n{board}\n{CASE}")).assert_refused(&format!("line 2: {cause}"));
    }
    let negative = BOARDS[0].replace('4', "-4");
    run(&["hint", "--board", &negative], "")
        .assert_refused("--board: cell 1 of row 2 is not a tile");
}

#[test]
fn a_code_is_found_in_a_message_a_link_or_a_file() {
    let code = Game::new(Rules::default(), 7).to_code();
    let expected = run(&["replay", &code], "").lines();
    for message in ["Beat this! CODE good luck", "https://example.org/#CODE", r#"{"code":"CODE"}"#]
    {
        let text = message.replace("CODE", &code);
        assert_eq!(run(&["replay", &text], "").lines(), expected);
        assert_eq!(run(&["replay", "-"], utf16(&text, u16::to_be_bytes)).lines(), expected);
        run(&["replay", &message.replace("CODE", &code[..20])], "").assert_refused("cut short");
    }
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join(Game::new(Rules::default(), 8).to_code());
    fs::write(&file, &code).unwrap();
    assert_eq!(run(&["replay", file.to_str().unwrap()], "").lines(), expected);

    let backup =
        format!(r#"{{"format":"twenty48-backup","data":{{"games":[{{"code":"{code}"}}]}}}}"#);
    run(&["replay", "-"], backup).assert_refused("this is a backup");
}
