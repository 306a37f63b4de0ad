//! The work behind a hint, in slices.

use twenty48_board::{Board, Direction, MAX_RANK, Rules};

use super::{Hint, Prospect, Rating};
use crate::{
    Advice, Coach, Effort, Merit, Thinker,
    chance::{self, Question},
    danger::health,
    deepening::Plan,
    risk::{self, FATAL},
};

/// A lead this small is within the chance's own error, so the deeper search decides.
const TOO_CLOSE: f32 = 0.03;

const BLOCKED: Prospect =
    Prospect { rating: Rating::Blocked, chance: 0.0, risk: 0.0, sudden_risk: 0.0 };

/// Rates every move on a board, in slices. Drop it to cancel.
///
/// ```
/// use twenty48_board::{Board, Direction, Rules};
/// use twenty48_coach::{Coach, Effort, Rater, Rating};
///
/// let board = Board::from_values(&[[2, 8, 2, 0], [8, 4, 8, 32], [128, 16, 2, 16], [4, 2, 32, 512]])?;
/// let rules = Rules::default();
/// let hint = Rater::new(rules, board, Effort::Hint).finish(&mut Coach::new(rules));
/// assert_eq!(hint.prospect(Direction::Right).rating, Rating::Best);
/// assert_eq!(hint.prospect(Direction::Up).rating, Rating::Fatal);
/// # Ok::<(), twenty48_board::BoardError>(())
/// ```
#[derive(Debug)]
pub struct Rater {
    rules: Rules,
    goal: u8,
    thinker: Thinker,
    advice: Option<Advice>,
    /// Of the first few directions. They are not compared yet.
    prospects: Vec<Prospect>,
}

impl Rater {
    /// Prepares to rate `board`, whose size replaces that of the rules.
    ///
    /// The goal is that of the rules or, once that is made, the next tile up.
    pub fn new(rules: Rules, board: Board, effort: Effort) -> Self {
        let rules = Rules { size: board.size(), ..rules };
        let goal = chance::usual_goal(rules, &board).min(MAX_RANK);
        let thinker = Thinker::with_plan(rules, board, Plan::level(effort));
        Self { rules, goal, thinker, advice: None, prospects: Vec::new() }
    }

    /// With another goal: the least tile of `value` or more.
    pub fn with_goal(self, value: u64) -> Self {
        let goal = value.max(2).checked_next_power_of_two().map_or(MAX_RANK, |v| v.ilog2() as u8);
        Self { goal, prospects: Vec::new(), ..self }
    }

    /// The board in question.
    pub fn board(&self) -> Board {
        self.thinker.board()
    }

    /// Does about a millisecond's work or less, and returns the hint once it is ready.
    ///
    /// The coach only lends its tables: any will do, whatever its rules.
    pub fn work(&mut self, coach: &mut Coach) -> Option<Hint> {
        let Some(advice) = self.advice else {
            self.advice = self.thinker.think(coach);
            return None;
        };
        match self.prospects.first_chunk() {
            Some(&prospects) => self.compare(prospects, advice, coach),
            None => {
                let next = self.prospect(Direction::ALL[self.prospects.len()], advice, coach);
                self.prospects.extend(next);
                None
            }
        }
    }

    /// Does all the remaining work at once.
    pub fn finish(mut self, coach: &mut Coach) -> Hint {
        loop {
            if let Some(hint) = self.work(coach) {
                return hint;
            }
        }
    }

    fn question(&self) -> Option<Question> {
        Question::new(self.rules, &self.board(), self.goal)
    }

    fn is_made(&self) -> bool {
        self.board().highest_rank() >= self.goal
    }

    fn prospect(&self, way: Direction, advice: Advice, coach: &mut Coach) -> Option<Prospect> {
        let Some((slide, danger)) = self.board().slide(way).zip(advice.dangers[way as usize])
        else {
            return Some(BLOCKED);
        };
        let chance = match self.question() {
            Some(question) => question.after(way as usize, coach)?,
            None if self.is_made() => 1.0,
            None => health(danger),
        };
        let [sudden_risk, risk] = [1, risk::TILES].map(|n| risk::risk(self.rules, slide.board, n));
        Some(Prospect { rating: Rating::Good, chance, risk, sudden_risk })
    }

    fn compare(
        &self,
        mut prospects: [Prospect; 4],
        advice: Advice,
        coach: &mut Coach,
    ) -> Option<Hint> {
        let (board, calibrated) = (self.board(), chance::is_calibrated(self.rules, self.goal));
        let best = best(prospects, advice, calibrated);
        // A move that only just led on chance is shown level with the one that beat it.
        let ceiling = best.map_or(0.0, |best| prospects[best as usize].chance);
        prospects.iter_mut().for_each(|prospect| prospect.chance = prospect.chance.min(ceiling));
        let chance = match self.question() {
            Some(question) => question.overall(prospects.map(|one| one.chance), coach)?,
            None if self.is_made() => 1.0,
            None => ceiling,
        };
        let risks = prospects.map(|prospect| prospect.risk);
        let best = best.map(|best| (best, Merit::of(&board, best, risks)));
        let goal = 1 << self.goal;
        let mut hint = Hint { board, goal, calibrated, chance, best, prospects, advice };
        for (way, _) in advice.rated() {
            hint.prospects[way as usize].rating = rating(&hint, way);
        }
        Some(hint)
    }
}

/// Among the moves that lead on the figure that the player is shown, the least dangerous.
fn best(prospects: [Prospect; 4], advice: Advice, calibrated: bool) -> Option<Direction> {
    let figure = |way: Direction| match prospects[way as usize] {
        Prospect { chance, .. } if calibrated => chance,
        Prospect { risk, .. } => -(100.0 * risk).round(),
    };
    let lead = advice.rated().map(|(way, _)| figure(way)).reduce(f32::max)?;
    // A move that makes the goal is certain, and must not be shown as less.
    let margin = if lead == 1.0 { 0.0 } else { TOO_CLOSE };
    let leaders = advice.rated().filter(|&(way, _)| figure(way) >= lead - margin);
    leaders.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(way, _)| way)
}

fn rating(hint: &Hint, way: Direction) -> Rating {
    let prospect = hint.prospect(way);
    match hint.best {
        Some((best, _)) if best == way => Rating::Best,
        _ if prospect.risk >= FATAL => Rating::Fatal,
        Some((best, _)) if hint.label(hint.prospect(best), prospect).is_some() => Rating::Risky,
        _ => Rating::Good,
    }
}
