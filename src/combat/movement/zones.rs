//! What the zones that powers lay mean for moving and seeing.

use crate::combat::commands::Budget;
use crate::combat::state::{Check, Combatant, Event, Fight, Referee, Zone};
use crate::grid::{Distances, FEET_PER_SQUARE, Space, Square};
use crate::rules::{Power, Switch, Tag, Trigger};

/// A space, and its height.
type Position = (Space, i32);

impl Zone<'_> {
    pub fn is_as_high_as(&self, height: i32) -> bool {
        (0..self.ground.height).contains(&height)
    }

    pub fn area(&self) -> impl Iterator<Item = Square> + Clone {
        self.squares.iter().map(|&(square, _)| square)
    }

    pub fn holds(&self, square: Square) -> bool {
        self.extent.contains(square)
            && self
                .squares
                .binary_search_by_key(&(square.y, square.x), |(own, _)| (own.y, own.x))
                .is_ok()
    }

    /// Whether a square is between two of a ring's own, in its row.
    pub(in crate::combat) fn encloses(&self, square: Square) -> bool {
        let row = || self.area().filter(|own| own.y == square.y);
        row().any(|own| own.x <= square.x) && row().any(|own| own.x >= square.x)
    }

    /// Whether it has a square of `space`, at any height.
    pub fn meets(&self, space: Space) -> bool {
        space.overlaps(self.extent) && space.squares().any(|square| self.holds(square))
    }

    /// Whether `one` would be in it in `space`.
    pub fn covers(&self, one: &Combatant<'_>, space: Space) -> bool {
        self.is_as_high_as(one.height)
            && self.meets(space)
            && (!one.has(Switch::Ethereal) || self.cause.power.reaches_the_ethereal())
    }

    pub fn is_difficult_for(&self, one: &Combatant<'_>) -> bool {
        self.ground.difficult
            && !(one.only_flies() && self.ground.height <= 1)
            && !self.ground.easy_for.iter().any(|&tag| one.creature.is_tagged(tag))
    }

    /// Whether a trigger of its goes off on each step, and not only on the first.
    pub fn goes_off_again(&self) -> bool {
        self.ground.triggers.iter().any(|power| power.trigger == Trigger::EachStep)
    }

    #[cold]
    fn gives_cover(&self, one: Position, other: Position) -> bool {
        !one.0.touches(other.0) && self.comes_between(one, other)
    }

    /// Whether nothing can be aimed through it from one position to another.
    #[inline(always)]
    fn blocks(&self, one: Position, other: Position) -> bool {
        (self.ground.solid || self.ground.total_cover.is_some()) && self.is_in_the_way(one, other)
    }

    #[inline(never)]
    fn is_in_the_way(&self, one: Position, other: Position) -> bool {
        let is_thick = |squares: i32| {
            one.0
                .min
                .line_to(other.0.min)
                .filter(|&square| square != other.0.min && self.holds(square))
                .count()
                >= squares as usize
        };
        one.0.hull(other.0).overlaps(self.extent)
            && (self.ground.solid || self.ground.total_cover.is_some_and(is_thick))
            && self.comes_between(one, other)
    }

    /// Whether it lies across every line between two positions, or holds either.
    pub(in crate::combat) fn comes_between(
        &self,
        (one, one_height): Position,
        (other, other_height): Position,
    ) -> bool {
        let holds = |square: Square| self.holds(square);
        let [one_is_low, other_is_low] =
            [one_height, other_height].map(|height| self.is_as_high_as(height));
        let is_crossed = |from: Square, to: Square| match (one_is_low, other_is_low) {
            (true, true) => from.line_to(to).chain([from]).any(holds),
            _ => (one_is_low && holds(from)) || (other_is_low && holds(to)),
        };
        one.hull(other).overlaps(self.extent)
            && one.squares().all(|from| other.squares().all(|to| is_crossed(from, to)))
    }
}

impl<'a> Fight<'a> {
    pub fn zones(&self) -> &[Zone<'a>] {
        &self.zones
    }

    pub fn has_zones(&self) -> bool {
        !self.zones.is_empty()
    }

    pub(in crate::combat) fn walls(&self) -> impl Iterator<Item = &Zone<'a>> {
        self.zones.iter().filter(|zone| zone.ground.solid)
    }

    /// Those that stop `one` at its height.
    pub(super) fn walls_for(&self, one: &Combatant<'_>) -> impl Iterator<Item = &Zone<'a>> {
        let (height, phases) = (one.height, one.gait().enters_walls());
        self.walls()
            .filter(move |wall| (!phases || wall.ground.clear) && wall.is_as_high_as(height))
    }

    pub fn is_in_a_wall(&self, one: &Combatant<'_>, space: Space) -> bool {
        self.walls_for(one).any(|wall| wall.covers(one, space))
    }

    pub(in crate::combat) fn is_on_difficult_zone(
        &self,
        one: &Combatant<'_>,
        space: Space,
    ) -> bool {
        self.zones.iter().any(|zone| {
            zone.is_difficult_for(one) && zone.covers(one, space) && !one.has(Switch::FreeMovement)
        })
    }

    /// Whether a zone over `space` would give `me` a condition that it does not have, or go off on it each round.
    pub fn snares(&self, me: &Combatant<'_>, space: Space) -> bool {
        self.zones.iter().any(|zone| {
            me.gets_from(zone, space).is_some_and(|condition| !me.is(condition))
                || zone
                    .ground
                    .triggers
                    .iter()
                    .any(|power| power.harms && self.is_under_zone(zone, power, me, space))
        })
    }

    /// Whether a wall that a power has made lies between two positions.
    #[inline(always)]
    pub fn is_walled_off(&self, one: Position, other: Position) -> bool {
        self.zones.iter().any(|zone| zone.blocks(one, other))
    }

    /// Whether a zone that `stops` such a power lies between two positions.
    pub(in crate::combat) fn is_stopped_between(
        &self,
        power: &Power,
        one: Position,
        other: Position,
    ) -> bool {
        let is_stopped = |tag: &Tag| {
            power.tags.contains(tag)
                && power.effects.iter().all(|effect| !effect.despite.contains(tag))
        };
        self.zones.iter().any(|zone| {
            let is_inside =
                |(space, _): Position| space.squares().any(|square| zone.encloses(square));
            zone.ground.stops.iter().any(is_stopped)
                && zone.comes_between(one, other)
                && !(zone.ground.ring && is_inside(one) && is_inside(other))
        })
    }

    /// Whether a wall lies in the way of a gaze, which passes what is clear.
    pub fn is_screened(&self, one: Position, other: Position) -> bool {
        self.zones.iter().any(|zone| !zone.ground.clear && zone.blocks(one, other))
    }

    /// Whether a zone between two positions gives cover.
    #[inline(always)]
    pub fn has_cover_between(&self, one: Position, other: Position) -> bool {
        self.zones.iter().any(|zone| zone.ground.cover && zone.gives_cover(one, other))
    }

    /// Whether a zone that `me` has just stepped into gives it a condition that it does not have yet.
    #[cold]
    pub(super) fn is_newly_hindered(&self, me: &Combatant<'_>) -> bool {
        self.zones
            .iter()
            .filter_map(|zone| me.gets_from(zone, me.space))
            .any(|condition| !me.is(condition))
    }

    pub fn is_in_fog(&self, one: &Combatant<'_>) -> bool {
        self.zones.iter().any(|zone| zone.ground.fog && zone.covers(one, one.space))
    }

    pub(super) fn has_fog_between(&self, one: Position, other: Position) -> bool {
        self.zones.iter().any(|zone| zone.ground.fog && zone.comes_between(one, other))
    }

    /// Whether no wall of any kind lies between `one` in the space `from` and `other` in `space`.
    #[inline(always)]
    pub fn has_line(
        &self,
        (one, from): (&Combatant<'_>, Space),
        (other, space): (&Combatant<'_>, Space),
    ) -> bool {
        self.map.in_sight(from, space)
            && !self.is_walled_off((from, one.height), (space, other.height))
    }

    /// The same to `other` where it is.
    #[inline(always)]
    pub fn has_line_to(&self, one: &Combatant<'_>, from: Space, other: &Combatant<'_>) -> bool {
        self.has_line((one, from), (other, other.space))
    }

    /// How far each square is by route from within `margin` squares of `target`, for `one` as walls stand, with `more` of them.
    #[inline]
    pub fn routes_past(
        &self,
        one: &Combatant<'_>,
        (target, margin): (Space, i32),
        more: Option<&Zone<'a>>,
    ) -> Distances<'a> {
        let mut walls = self.walls_for(one).chain(more).peekable();
        match walls.peek() {
            None => self.map.distances(one.gait(), target, margin),
            Some(_) => self.map.distances_around(
                one.gait(),
                target,
                margin,
                &Vec::from_iter(walls.flat_map(Zone::area)),
            ),
        }
    }

    #[inline]
    pub fn routes(&self, one: &Combatant<'_>, target: Space, margin: i32) -> Distances<'a> {
        self.routes_past(one, (target, margin), None)
    }
}

impl Referee<'_, '_> {
    /// Whether the actor gets one square farther, if it is in a zone that it has to struggle through. It has
    /// `walked` so many squares by this command.
    #[cold]
    pub(super) fn struggles_on(&mut self, walked: usize) -> bool {
        let me = self.actor();
        let holds = |zone: &&Zone<'_>| {
            zone.covers(me, me.space) && !me.has(Switch::FreeMovement) && !me.gait().enters_walls()
        };
        let Some(least) = self.zones.iter().filter(holds).find_map(|zone| zone.ground.struggle)
        else {
            return true;
        };
        if self.turn.struggle_left.is_none() && self.turn.had_a_full_round && walked == 0 {
            let (actor, dc) = (me.id, least + FEET_PER_SQUARE);
            let (bonus, _) = me.break_free_bonus([dc; 2], self.detailed);
            let roll = self.roll(actor, bonus);
            let squares = (roll.total() - least) / FEET_PER_SQUARE;
            self.emit(Event::Check {
                actor,
                check: Check::BreakFree,
                roll,
                dc,
                success: squares > 0,
            });
            (self.turn.struggle_left, self.turn.budget) = (Some(squares), Budget::NOTHING);
        }
        (self.turn.budget, self.turn.interrupted) = (self.turn.budget.rooted(), true);
        self.turn.struggle_left.as_mut().is_some_and(|left| std::mem::replace(left, *left - 1) > 0)
    }
}
