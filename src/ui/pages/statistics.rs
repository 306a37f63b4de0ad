//! The records of one way to play.

use super::{Facts, Page};
use crate::game::{
    input::Control,
    model::{Intent, Mode, Screen},
    text::{self, msg, say},
    ui::icon::Icon,
};

const CHARTED_GAMES: usize = 30;

pub(super) fn fill(page: &mut Page, facts: &Facts, mode: Mode) {
    page.title = msg::STATISTICS;
    let words = &page.kit.words;
    let number = |value| words.number(value);
    let statistics = facts.profile.statistics(mode);
    let (peaks, scores) = (&statistics.peaks, &statistics.final_scores);
    let count = |count: usize| number(count as u64);
    let highest = (peaks.rank > 0).then(|| text::tile(peaks.rank));
    let or_dash = |value: Option<String>| value.unwrap_or_else(|| words.get(msg::NOTHING_YET));

    page.heading(words.mode(mode));
    page.figures([
        (msg::BEST, number(peaks.score)),
        (msg::UNAIDED_BEST, number(peaks.unaided_score)),
    ]);
    page.figures([(msg::GAMES, count(statistics.games)), (msg::WINS, count(statistics.wins))]);
    page.figures([
        (msg::FINISHED, count(scores.len())),
        (msg::MEAN_SCORE, or_dash(statistics.mean_score().map(number))),
    ]);
    page.figures([
        (msg::HIGHEST_TILE, or_dash(highest)),
        (msg::DAILY_STREAK, count(facts.profile.streak(facts.calendar.today()))),
    ]);

    let recent = &scores[scores.len().saturating_sub(CHARTED_GAMES)..];
    if let Some(&top) = recent.iter().max() {
        page.heading(msg::RECENT_SCORES);
        page.chart(recent.iter().map(|&score| (score as f32 / top.max(1) as f32, score == top)));
        page.note(say!(words, RECENT_SCORES_NOTE, games = recent.len(), top = top));
    }
    if !peaks.milestones.is_empty() {
        page.heading(msg::FEWEST_MOVES);
        peaks.milestones.iter().for_each(|(&rank, &moves)| {
            page.fact(&say!(words, TO_TILE, tile = text::tile(rank)), &words.moves(moves))
        });
    }
    let mut others = facts.profile.modes_played();
    others.remove(&mode);
    if !others.is_empty() {
        page.heading(msg::OTHER_WAYS_TO_PLAY);
    }
    for other in others {
        page.row(
            Icon::STATISTICS,
            Control::new(other.id(), words.mode(other), Intent::Open(Screen::Statistics(other))),
            None,
        );
    }
}
