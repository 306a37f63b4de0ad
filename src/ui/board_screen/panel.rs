//! The win and game-over panels.

use std::time::Duration;

use bevy::prelude::*;

use super::{Part, Showing, Tray};
use crate::game::{
    input::Control,
    logic::{Reading, Session},
    model::{Intent, Mode, Profile, Transfer},
    text::{Key, msg, say, tile},
    ui::{
        Font, Kit,
        layout::GAP,
        widgets::{column, pad, row, sharing},
    },
};

/// A panel's buttons ignore a finger that was still playing when it appeared.
const GUARD: Duration = Duration::from_millis(700);

/// The veil over the board. Its one child is the card.
#[derive(Component)]
pub(crate) struct Panel;

#[derive(PartialEq)]
pub(super) struct Message {
    title: Key,
    lines: Vec<String>,
    /// The first is the primary one.
    buttons: Vec<Control>,
}

pub(super) fn show(
    mut part: Part<Option<Message>>,
    tray: Single<&Tray>,
    showing: Showing,
    session: Res<Session>,
    reading: Res<Reading>,
    kit: Res<Kit>,
) {
    let is_playing = showing.replay.is_none() && reading.cell().is_none();
    part.show(
        message(&kit, &showing.profile, &session).filter(|_| is_playing),
        |layer, message| {
            let Some(message) = message else { return };
            let (palette, grid) = (kit.palette, tray.0);
            let veil = Node { width: percent(100), height: percent(100), ..pad() };
            let card = Node {
                width: px((grid.side - GAP).min(256.0)),
                padding: UiRect::all(px(14)),
                border_radius: BorderRadius::all(px(20)),
                ..column(GAP)
            };
            let shadow = BoxShadow::new(Color::BLACK.with_alpha(0.3), px(0), px(4), px(0), px(12));
            layer
                .spawn((Panel, veil, BackgroundColor(palette.board.with_alpha(0.35))))
                .with_children(|veil| {
                    veil.spawn((card, BackgroundColor(palette.background), shadow)).with_children(
                        |card| {
                            let centred = TextLayout::justify(Justify::Center);
                            card.spawn((
                                kit.label(message.title, Font::TITLE, palette.text),
                                centred,
                            ));
                            card.spawn((
                                kit.label(message.lines.join("\n"), Font::STRONG, palette.muted),
                                centred,
                            ));
                            for (line, pair) in message.buttons.chunks(2).enumerate() {
                                card.spawn(row()).with_children(|row| {
                                    for (place, button) in pair.iter().enumerate() {
                                        row.spawn(kit.button(
                                            button.clone(),
                                            line + place == 0,
                                            sharing(pad()),
                                        ));
                                    }
                                });
                            }
                        },
                    );
                });
        },
    );
}

fn message(kit: &Kit, profile: &Profile, session: &Session) -> Option<Message> {
    let (game, entry) = (profile.game(), profile.entry());
    let live_from = Some(session.moved_at().map_or(Duration::ZERO, |moved| moved + GUARD));
    let button = |name, intent| Control { live_from, ..kit.control(name, intent) };
    let new_game = button(msg::NEW_GAME, Intent::Restart);
    let highest = tile(entry.position.board.highest_rank());

    let mut message = if session.is_celebrating() {
        let buttons = vec![button(msg::KEEP_GOING, Intent::KeepGoing), new_game];
        Message {
            title: msg::YOU_WIN,
            lines: vec![say!(kit.words, YOU_MADE, tile = highest)],
            buttons,
        }
    } else if game.is_over() {
        let score = entry.position.score;
        let is_new_best =
            entry.counts() && score > profile.earlier_best() && score == profile.best();
        let win = game.is_won().then(|| say!(kit.words, WON_AND_OVER, tile = highest));
        let result = if is_new_best { msg::FINAL_SCORE_IS_BEST } else { msg::FINAL_SCORE };
        let lines =
            win.into_iter().chain([kit.words.fill(result, [("score", score.into())])]).collect();
        Message {
            title: msg::GAME_OVER,
            lines,
            buttons: vec![new_game, button(msg::REVIEW, Intent::Review(entry.id))],
        }
    } else {
        return None;
    };
    if entry.mode() == Mode::Daily {
        message
            .buttons
            .push(button(msg::SHARE_RESULT, Intent::Transfer(Transfer::ShareResult(entry.id))));
    }
    Some(message)
}
