//! What the zones that powers lay mean for moving and seeing.

use crate::combat::state::{Combatant, Fight, Zone};
use crate::grid::{Distances, Footing, Space, Square};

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
        self.squares.binary_search_by_key(&(square.y, square.x), |(own, _)| (own.y, own.x)).is_ok()
    }

    /// Whether it has a square of `space`, at any height.
    pub fn meets(&self, space: Space) -> bool {
        space.overlaps(self.extent) && space.squares().any(|square| self.holds(square))
    }

    /// Whether `one` would be in it in `space`.
    pub fn covers(&self, one: &Combatant<'_>, space: Space) -> bool {
        self.is_as_high_as(one.height) && self.meets(space)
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

    pub(super) fn walls(&self) -> impl Iterator<Item = &Zone<'a>> {
        self.zones.iter().filter(|zone| zone.ground.solid)
    }

    /// Those that stop `one` at its height.
    pub(super) fn walls_for(&self, one: &Combatant<'_>) -> impl Iterator<Item = &Zone<'a>> {
        let (height, phases) = (one.height, one.gait().footing == Footing::Phases);
        self.walls().filter(move |wall| !phases && wall.is_as_high_as(height))
    }

    pub fn is_in_a_wall(&self, one: &Combatant<'_>, space: Space) -> bool {
        self.walls_for(one).any(|wall| wall.covers(one, space))
    }

    pub(super) fn is_on_difficult_zone(&self, one: &Combatant<'_>, space: Space) -> bool {
        self.zones.iter().any(|zone| zone.ground.difficult && zone.covers(one, space))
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
    #[inline]
    pub fn is_walled_off(&self, one: Position, other: Position) -> bool {
        !self.zones.is_empty() && self.walls().any(|wall| wall.comes_between(one, other))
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
