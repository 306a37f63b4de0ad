//! The ways to play.

use twenty48_board::{Difficulty, Rules, Size, TileSet};

use super::{Facts, Page};
use crate::game::{
    model::{Intent, Mode},
    text::{self, msg, say},
    ui::icon::Icon,
};

pub(super) fn fill(page: &mut Page, facts: &Facts) {
    page.title = msg::WAYS_TO_PLAY;
    let kit = page.kit;
    let note = match facts.profile.streak(facts.calendar.today()) {
        0 => kit.words.get(msg::DAILY_GAME_NOTE),
        days => say!(kit.words, STREAK, days = days),
    };
    page.row(Icon::DAILY, kit.control(msg::DAILY_GAME, Intent::Play(Mode::Daily)), Some(&note));

    let rules = facts.profile.game().rules();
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
    page.buttons([kit.control(msg::PLAY, Intent::PlayNow(Mode::Rules(rules)))], Some(0));
    page.note(msg::WAYS_TO_PLAY_NOTE);
}
