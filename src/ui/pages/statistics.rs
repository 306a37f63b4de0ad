//! The records of one way to play.

use super::{Facts, Page};
use crate::{
    messages::Intent,
    navigation::Screen,
    profile::Mode,
    text::{self, number, pages as t},
    ui::{icon::Icon, widgets::control},
};

const CHARTED_GAMES: usize = 30;

pub(super) fn statistics(page: &mut Page, facts: &Facts, mode: Mode) {
    let statistics = facts.profile.statistics(mode);
    let (peaks, scores) = (&statistics.peaks, &statistics.final_scores);
    let count = |count: usize| number(count as u64);
    let highest = (peaks.rank > 0).then(|| text::tile(peaks.rank));
    let or_dash = |value: Option<String>| value.unwrap_or_else(|| t::NOTHING_YET.into());

    page.heading(&text::mode(mode));
    page.figures([
        (text::BEST, number(peaks.score)),
        (t::UNAIDED_BEST, number(peaks.unaided_score)),
    ]);
    page.figures([(t::GAMES, count(statistics.games)), (t::WINS, count(statistics.wins))]);
    page.figures([
        (t::FINISHED, count(scores.len())),
        (t::MEAN_SCORE, or_dash(statistics.mean_score().map(number))),
    ]);
    page.figures([
        (t::HIGHEST_TILE, or_dash(highest)),
        (t::STREAK, count(facts.profile.streak(facts.calendar.today()))),
    ]);

    let recent = &scores[scores.len().saturating_sub(CHARTED_GAMES)..];
    if let Some(&top) = recent.iter().max() {
        page.heading(t::RECENT_SCORES);
        page.chart(recent.iter().map(|&score| (score as f32 / top.max(1) as f32, score == top)));
        page.note(&t::score_chart(recent));
    }
    if !peaks.milestones.is_empty() {
        page.heading(t::FEWEST_MOVES);
        peaks
            .milestones
            .iter()
            .for_each(|(&rank, &moves)| page.fact(&t::milestone(rank), &t::moves(moves)));
    }
    let mut others = facts.profile.modes_played();
    others.remove(&mode);
    if !others.is_empty() {
        page.heading(t::OTHER_MODES);
    }
    for other in others {
        page.link(
            Icon::STATISTICS,
            control(text::mode(other), Intent::Open(Screen::Statistics(other))),
            None,
        );
    }
}
