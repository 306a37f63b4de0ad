//! The coach's review of a game.

use accesskit::Role;
use bevy::prelude::*;
use twenty48_coach::{Label, Mistake, Review};

use super::{Facts, Page};
use crate::{
    input::Control,
    model::{Intent, Study},
    text::{label, msg, say},
    ui::{
        Font,
        icon::Icon,
        layout::TOUCH,
        widgets::{ROUND, pad, row},
    },
};

/// Large enough for the numbers of a 4×4 board.
const PICTURE: f32 = 96.0;

pub(super) fn fill(page: &mut Page, facts: &Facts) {
    page.title(msg::REVIEW);
    let (kit, words) = (page.kit, &page.kit.words);
    let Some(reviewing) = &facts.reviewing else { return };
    let Some(review) = reviewing.review() else {
        page.note(msg::REVIEWING);
        let meter = kit.meter(f32::from(reviewing.percent()) / 100.0, kit.palette.surface);
        page.parent.spawn((row(), children![meter]));
        return page.buttons([kit.control(msg::CANCEL, Intent::Back)], None);
    };
    let font = Font::HEADING.within(page.width);
    page.parent.spawn(kit.label(words.verdict(review.verdict), font, kit.palette.text));
    let explanation = chart(page, review, reviewing.is_over());
    grade(page, review, facts.profile.usual_grade(reviewing.game()));
    for (place, mistake) in (1..).zip(&review.mistakes) {
        let watch = Intent::Watch(reviewing.game(), mistake.turn);
        card(page, mistake, Control::new(format!("mistake-{place}"), words.cost(mistake), watch));
    }
    if review.mistakes.is_empty() {
        page.note(msg::NO_MISTAKES);
    } else {
        let find = kit.control(msg::FIND_BETTER, Intent::Study(Study::FromReview(None)));
        let font = Font::BUTTON.in_line(page.width - 40.0, TOUCH);
        page.parent.spawn(kit.pictured_button(Icon::TARGET, find, true, font, pad()));
    }
    page.note(explanation);
    page.note(msg::GRADE_NOTE);
}

/// Draws the chance as far as it can be told in percentages, and returns what explains it.
fn chart(page: &mut Page, review: &Review, is_over: bool) -> String {
    let words = &page.kit.words;
    let stages: Vec<_> = review.stages.iter().take_while(|stage| stage.calibrated).collect();
    let untold = review.stages.get(stages.len()).filter(|_| !stages.is_empty());
    let to_the_end = review.chance.iter().copied().chain(is_over.then_some(0.0));
    let chance = &Vec::from_iter(to_the_end.take(untold.map_or(usize::MAX, |stage| stage.turn)));
    // A dot is at the foot of the fall that its move caused.
    let marks: Vec<_> = review.mistakes.iter().map(|mistake| mistake.turn + 1).collect();
    let title = match stages[..] {
        [] => {
            let title = words.get(msg::HEALTH);
            page.panel(&title, "", |page| page.curve(title.clone(), chance, &marks, None));
            return words.get(msg::HEALTH_NOTE);
        }
        [only] => say!(words, CHANCE_OF, tile = only.goal.to_string()),
        _ => words.get(msg::CHANCE_OF_NEXT),
    };
    let percent = |share: Option<&f32>| words.percent(share.copied().unwrap_or(0.0));
    let summary = say!(
        words,
        CHANCE_SUMMARY,
        title = title.as_str(),
        first = percent(chance.first()),
        highest = percent(chance.iter().max_by(|a, b| a.total_cmp(b))),
        last = percent(chance.last())
    );
    page.panel(title, &words.get(msg::CHANCE_REMARK), |page| {
        page.curve(summary, chance, &marks, Some(words.percent(0.5)))
    });
    words.get(msg::CHANCE_NOTE)
}

fn grade(page: &mut Page, review: &Review, usual: Option<u8>) {
    let (words, grade) = (&page.kit.words, review.grade);
    let comparison = usual.map(|usual| match grade.abs_diff(usual) {
        0 => words.get(msg::GRADE_AS_USUAL),
        points if grade > usual => say!(words, GRADE_ABOVE, points = points),
        points => say!(words, GRADE_BELOW, points = points),
    });
    let [grade, blunders] = [grade.into(), review.blunders as u64].map(|it| words.number(it));
    page.figures([(msg::GRADE, grade), (msg::BLUNDERS, blunders)]);
    if let Some(comparison) = comparison {
        let font = Font::BUTTON.within(page.width);
        let comparison = words.answer(&words.get(msg::GRADE), &comparison);
        page.parent.spawn(page.kit.label(comparison, font, page.kit.palette.text));
    }
}

fn card(page: &mut Page, mistake: &Mistake, watch: Control) {
    let (kit, palette) = (page.kit, page.kit.palette);
    let (how_bad, reason) = (kit.words.get(label(mistake.label)), kit.words.reason(mistake));
    let fill = if mistake.label == Label::Blunder { palette.danger() } else { palette.muted };
    let (card, beside, width) = kit.pictured(page.width - 16.0, PICTURE, 10.0);
    let on_badge = Font::CAPTION.in_line(width - 20.0, TOUCH);
    let name = kit.text(&watch.name, Font::BUTTON.within(width), palette.text);
    let (watch, mut spoken) = watch.announced_as(Role::Button);
    spoken.set_description(kit.words.answer(&how_bad, &reason));
    let card = Node { padding: UiRect::all(px(8)), border_radius: ROUND, ..card };
    let lines = children![
        (row(), children![kit.badge(how_bad, on_badge, [fill, palette.background])]),
        name,
        kit.text(reason, Font::BODY.within(width), palette.muted),
    ];
    page.parent.spawn((
        (card, BackgroundColor(palette.surface), watch, spoken),
        children![kit.still_board(&mistake.board, PICTURE), (beside, lines)],
    ));
}
