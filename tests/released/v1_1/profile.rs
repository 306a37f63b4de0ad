//! Languages, the new settings, and entries that a program has kept as JSON.

use std::fmt::Debug;

use serde::Serialize;
use serde_json::json;
use twenty48::{
    Language,
    profile::{Entry, GameId, Settings},
};

implements!(Language: Copy + Debug + Eq + Serialize);
const _: &[Language] = Language::ALL;
const _: fn(Language) -> &'static str = Language::tag;

fields!(Settings { language: Option<Language>, text_size: Option<u16> });

#[test]
fn each_language_is_offered_and_stored_by_its_tag() {
    for tag in ["en", "de", "es", "fr", "pl", "pt-BR", "ru", "ja", "ko", "zh-Hans"] {
        let language = *Language::ALL.iter().find(|language| language.tag() == tag).unwrap();
        assert_eq!(json!(language), tag);

        let chosen = Settings::default()
            .with(|it| (it.language, it.text_size) = (Some(language), Some(150)));
        for stored in [json!({"language": tag, "text_size": 150}), json!(chosen)] {
            assert_eq!(serde_json::from_value(stored).ok(), Some(chosen));
        }
    }
}

#[test]
fn language_and_text_size_follow_the_system_until_they_are_chosen() {
    let unknown = serde_json::from_str(r#"{"language":"qaa"}"#).unwrap();
    for settings in [Settings::default(), unknown] {
        assert_eq!((settings.language, settings.text_size), (None, None));
    }
}

#[test]
fn the_entry_of_a_sprint_is_still_read_as_one_that_was_won() {
    let stored = json!({
        "id": 5, "kind": "practice", "seed": 9, "played_at": 1_773_486_000_000_i64,
        "rules": {"size": 4, "tiles": "fours", "difficulty": "hard"},
        "position": {"board": [[0, 0, 2, 0], [0, 0, 0, 0], [4, 0, 0, 0], [128, 8, 0, 0]], "score": 760},
        "moves": 63, "undos": 0, "hints": 0, "deleted": false,
        "peaks": {
            "score": 760, "unaided_score": 760, "rank": 7, "milestones": {"7": 63},
            "final_score": null
        },
        "order": 1_773_486_000_001_i64, "play_time": 41_250, "starred": true,
        "made_at": {"7": 1_773_486_000_000_i64}, "done_at": 1_773_486_000_000_i64,
        "splits": {"4": 5_000, "5": 11_000, "6": 22_000, "7": 41_250},
        "goal": {
            "purpose": "sprint", "rank": 7, "most_moves": null, "to_beat": {"milliseconds": 50_000}
        }
    });
    let entry: Entry = serde_json::from_str(&stored.to_string()).unwrap();
    assert_eq!((entry.id, entry.moves, entry.position.score), (GameId(5), 63, 760));
    assert!(entry.has_won() && !entry.counts());
    assert_eq!(serde_json::from_str(&json!(entry).to_string()).ok(), Some(entry));
}
