//! The ways to play.

use twenty48_board::{Difficulty, Rules, Size, TileSet};

use super::{Facts, Page};
use crate::{
    input::Control,
    model::{Intent, Mode, SPRINTS, Screen},
    text::{self, msg},
    ui::{Kit, icon::Icon},
};

pub(super) fn fill(page: &mut Page, facts: &Facts) {
    page.title = msg::WAYS_TO_PLAY;
    let kit = page.kit;
    page.cards(ways_to_play(kit, facts));

    let rules = facts.profile.chosen_rules();
    let play = |rules| Intent::Play(Mode::Rules(rules));
    let sizes = Size::ALL.map(|size| (size, size));
    page.choice(msg::SIZE, sizes, rules.size, |size| play(Rules { size, ..rules }));
    let sets = TileSet::ALL.map(|tiles| (tiles, text::tile_set(tiles)));
    page.choice(msg::NEW_TILES, sets, rules.tiles, |tiles| play(Rules { tiles, ..rules }));
    let levels = Difficulty::ALL.map(|difficulty| (difficulty, text::difficulty(difficulty)));
    page.choice(msg::DIFFICULTY, levels, rules.difficulty, |difficulty| {
        play(Rules { difficulty, ..rules })
    });
    let notes = [msg::EASY_NOTE, msg::NORMAL_NOTE, msg::HARD_NOTE, msg::BRUTAL_NOTE];
    page.note(notes[rules.difficulty as usize]);
    page.buttons([kit.control(msg::START_PLAYING, Intent::PlayNow(Mode::Rules(rules)))], Some(0));
    page.note(msg::WAYS_TO_PLAY_NOTE);
}

/// The cards of the games that take one tap, each with whether it is on the board.
pub(super) fn ways_to_play(kit: &Kit, facts: &Facts) -> [(Icon, Control, String, bool); 3] {
    let (profile, classic) = (&facts.profile, Mode::Rules(Rules::default()));
    let best = match profile.statistics(classic).peaks.score {
        0 => kit.words.get(msg::CLASSIC_NOTE),
        best => kit.words.number(best),
    };
    let sprints = kit.control(msg::SPRINT, Intent::Open(Screen::Sprints));
    let longest = SPRINTS.into_iter().rev().find_map(|rank| profile.best_sprint(rank)?.figure());
    let time = longest.map_or(kit.words.get(msg::SPRINT_NOTE), |best| kit.words.clock(best));
    let card = |icon, label, mode, note| {
        let is_in_play = profile.entry().counts() && profile.entry().mode() == mode;
        (icon, kit.control(label, Intent::PlayNow(mode)), note, is_in_play)
    };
    [
        card(Icon::GRID, msg::CLASSIC, classic, best),
        card(Icon::DAILY, msg::MODE_DAILY, Mode::Daily, kit.words.get(msg::DAILY_NOTE)),
        (Icon::SPRINT, sprints, time, profile.entry().is_sprint()),
    ]
}
