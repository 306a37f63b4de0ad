//! Finding the control under a pointer or in focus, and scrolling the page.

use std::time::Duration;

use bevy::{
    ecs::system::SystemParam,
    prelude::*,
    ui::{CalculatedClip, UiStack},
};
use twenty48_board::Direction;

use crate::messages::Intent;

/// How far an arrow key scrolls a page that has no control within reach.
const KEY_SCROLL: f32 = 120.0;
const FOCUS_MARGIN: f32 = 40.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Focus>().init_resource::<Pressed>();
}

/// Something on screen that can be tapped, clicked or focused.
#[derive(Component, Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Control {
    /// What a screen reader calls it.
    pub name: String,
    /// What it asks for.
    pub intent: Intent,
    /// The real time from which it answers; `None` while it is disabled.
    pub live_from: Option<Duration>,
}

/// The part of a page that scrolls.
#[derive(Component)]
pub struct Scroller;

/// The control that keys act on. Its place and name outlive a rebuilt screen, as its entity does not.
#[derive(Resource, Default, PartialEq)]
pub struct Focus {
    /// Its place in reading order.
    pub place: Option<usize>,
    name: Option<String>,
}

impl Focus {
    /// Whichever control is at a place.
    pub(crate) fn at(place: Option<usize>) -> Self {
        Self { place, name: None }
    }
}

/// The control that a pointer is holding down.
#[derive(Resource, Default, PartialEq)]
pub struct Pressed(pub Option<Entity>);

/// The controls as they were last laid out. Distances are in logical pixels.
#[derive(SystemParam)]
pub struct Controls<'w, 's> {
    stack: Res<'w, UiStack>,
    scale: Res<'w, UiScale>,
    time: Res<'w, Time<Real>>,
    focus: ResMut<'w, Focus>,
    pressed: ResMut<'w, Pressed>,
    controls: Query<'w, 's, &'static Control>,
    nodes: Query<
        'w,
        's,
        (&'static ComputedNode, &'static UiGlobalTransform, Option<&'static CalculatedClip>),
    >,
    scroller: Query<'w, 's, (Entity, &'static mut ScrollPosition), With<Scroller>>,
}

impl Controls<'_, '_> {
    /// Every control, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Entity, &Control)> {
        self.stack
            .uinodes
            .iter()
            .filter_map(|&entity| Some((entity, self.controls.get(entity).ok()?)))
    }

    /// Where a node is in the window.
    pub fn rect(&self, entity: Entity) -> Rect {
        let Ok((node, transform, _)) = self.nodes.get(entity) else { return Rect::EMPTY };
        let logical = node.inverse_scale_factor * self.scale.0;
        Rect::from_center_size(transform.translation * logical, node.size * logical)
    }

    /// The control in focus.
    pub fn focused(&self) -> Option<(Entity, &Control)> {
        self.iter().nth(self.focus.place?)
    }

    /// Keeps the focus on the same control when others come and go before it. If it has gone or been
    /// renamed, the focus stays in its place only if `may_stay`.
    pub(crate) fn follow_focus(&mut self, may_stay: bool) {
        let named =
            self.iter().position(|(_, control)| Some(&control.name) == self.focus.name.as_ref());
        let is_unmoved = self
            .focused()
            .is_some_and(|(_, control)| Some(&control.name) == self.focus.name.as_ref());
        if !is_unmoved {
            let stays = self.focus.place.filter(|_| may_stay || self.focus.name.is_none());
            self.focus.place = named.or(stays);
            self.focus.name = self.focused().map(|(_, control)| control.name.clone());
        }
    }

    /// The control at a point, whether or not it is live.
    pub(super) fn at(&self, point: Vec2) -> Option<Entity> {
        let is_hit = |&entity: &Entity| {
            self.nodes.get(entity).is_ok_and(|(node, transform, clip)| {
                let physical = point / (node.inverse_scale_factor * self.scale.0);
                node.contains_point(*transform, physical)
                    && clip.is_none_or(|clip| clip.clip.contains(physical))
            })
        };
        self.iter().map(|(entity, _)| entity).filter(is_hit).last()
    }

    /// What a control asks for, if it is live.
    pub(super) fn intent_of(&self, entity: Entity) -> Option<Intent> {
        let control = self.controls.get(entity).ok()?;
        (control.live_from? <= self.time.elapsed()).then(|| control.intent.clone())
    }

    pub(super) fn press(&mut self, entity: Option<Entity>) {
        self.pressed.set_if_neq(Pressed(entity));
    }

    pub(super) fn blur(&mut self) {
        self.focus.set_if_neq(Focus::default());
    }

    pub(super) fn focus_on(&mut self, entity: Entity) {
        let place = self.iter().position(|(control, _)| control == entity);
        *self.focus = Focus::at(place);
        let (rect, view) = (self.rect(entity), self.viewport().inflate(-FOCUS_MARGIN));
        if self.is_scrolled(entity) {
            self.scroll_by((rect.min.y - view.min.y).min(0.0) + (rect.max.y - view.max.y).max(0.0));
        }
    }

    /// Moves the focus on or back in reading order, wrapping round.
    pub(super) fn tab(&mut self, backwards: bool) {
        let mut order: Vec<_> = self.iter().map(|(entity, _)| entity).collect();
        if backwards {
            order.reverse();
        }
        let current =
            self.focused().and_then(|(focused, _)| order.iter().position(|&it| it == focused));
        if let Some(&next) = order.get(current.map_or(0, |place| (place + 1) % order.len())) {
            self.focus_on(next);
        }
    }

    /// Moves the focus across a page, or scrolls where a stretch of it has no controls.
    pub(super) fn point(&mut self, direction: Direction) {
        let down = f32::from(direction.offset().1);
        let Some((focused, _)) = self.focused().filter(|_| down != 0.0) else {
            return self.tab(direction == Direction::Left);
        };
        let (from, view) = (self.rect(focused), self.viewport());
        let is_at_top = self.scroller.iter().all(|(_, position)| position.y < KEY_SCROLL);
        let reachable = self.iter().filter_map(|(entity, _)| {
            let rect = self.rect(entity);
            let ahead = (rect.center().y - from.center().y) * down;
            let is_near = !view.inflate(KEY_SCROLL).intersect(rect).is_empty();
            let is_reachable = if self.is_scrolled(entity) { is_near } else { is_at_top };
            let distance = ahead * 8.0 + (rect.center().x - from.center().x).abs();
            (is_reachable && ahead > from.height() / 2.0).then_some((entity, distance))
        });
        match reachable.min_by(|a, b| a.1.total_cmp(&b.1)) {
            Some((next, _)) => self.focus_on(next),
            None => self.scroll_by(down * KEY_SCROLL),
        }
    }

    pub(super) fn scroll_by(&mut self, distance: f32) {
        for (entity, mut position) in &mut self.scroller {
            let Ok((node, ..)) = self.nodes.get(entity) else { continue };
            let end = ((node.content_size.y - node.size.y) * node.inverse_scale_factor).max(0.0);
            position.y = (position.y + distance / self.scale.0).clamp(0.0, end);
        }
    }

    pub(super) fn viewport(&self) -> Rect {
        self.scroller.iter().next().map_or(Rect::EMPTY, |(entity, _)| self.rect(entity))
    }

    fn is_scrolled(&self, entity: Entity) -> bool {
        self.nodes.get(entity).is_ok_and(|(.., clip)| clip.is_some())
    }
}
