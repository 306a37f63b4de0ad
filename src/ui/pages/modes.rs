//! The ways to play.

use twenty48_board::{Difficulty, Rules, Size, TileSet};

use super::{Facts, Page};
use crate::{
    messages::Intent,
    navigation::Screen,
    profile::Mode,
    text::{self, pages as t},
    ui::{icon::Icon, widgets::control},
};

pub(super) fn modes(page: &mut Page, facts: &Facts) {
    let streak = t::daily_note(facts.profile.streak(facts.calendar.today()));
    page.link(Icon::DAILY, control(t::DAILY, Intent::Play(Mode::Daily)), Some(&streak));

    let rules = facts.profile.game().rules();
    let play = |rules| Intent::Play(Mode::Rules(rules));
    let sizes = Size::ALL.map(|size| (size, text::size(size)));
    page.choice(t::SIZE, &sizes, rules.size, |size| play(Rules { size, ..rules }));
    let sets = TileSet::ALL.map(|tiles| (tiles, text::tile_set(tiles)));
    page.choice(t::NEW_TILES, &sets, rules.tiles, |tiles| play(Rules { tiles, ..rules }));
    let levels = Difficulty::ALL.map(|difficulty| (difficulty, text::difficulty(difficulty)));
    page.choice(t::DIFFICULTY, &levels, rules.difficulty, |difficulty| {
        play(Rules { difficulty, ..rules })
    });
    page.note(t::difficulty_note(rules.difficulty));
    page.buttons([control(text::PLAY, Intent::Open(Screen::Game))], Some(0));
    page.note(t::MODES_NOTE);
}
