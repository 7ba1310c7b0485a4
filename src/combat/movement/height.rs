//! Distances in three dimensions. A creature is as tall as it is wide.

use crate::combat::commands::Aim;
use crate::combat::state::{Combatant, Fight};
use crate::grid::{Shape, Space};
use crate::rules::Locomotion;

/// The rise to and from one who is under the floor or inside another, which nothing spans.
const SEALED_OFF: i32 = 100_000;

impl<'a> Combatant<'a> {
    fn top(&self) -> i32 {
        self.height + self.creature.span - 1
    }

    /// How many squares up or down it is from its body to the `other`'s.
    #[inline(always)]
    pub fn rise_to(&self, other: &Combatant<'_>) -> i32 {
        if self.height | other.height == 0 { 0 } else { self.rise_off_the_floor(other) }
    }

    fn rise_off_the_floor(&self, other: &Combatant<'_>) -> i32 {
        match self.height.min(other.height) {
            _ if self.id == other.id || self.host == Some(other.id) => 0,
            ..0 => SEALED_OFF,
            _ => (other.height - self.top()).max(self.height - other.top()).max(0),
        }
    }

    /// The same to the squares at some `level` above the floor.
    #[inline]
    pub fn rise_to_level(&self, level: i32) -> i32 {
        if self.height < 0 {
            SEALED_OFF
        } else {
            (level - self.top()).max(self.height - level).max(0)
        }
    }

    /// A copy of it at another height, of which questions can be asked.
    pub fn at_height(&self, height: i32) -> Combatant<'a> {
        Combatant { height, ..self.clone() }
    }

    /// The farthest that it can strike in melee with what it has at hand.
    pub fn melee_reach(&self) -> i32 {
        self.stats.threat_range.unwrap_or(self.creature.reach)
    }

    /// The height nearest to its own from which it could strike `other`, or on the floor if that will do and it cannot hover.
    pub fn height_to_strike(&self, other: &Combatant<'_>) -> i32 {
        let lowest = (other.height - self.creature.reach.min(1) - self.creature.span + 1).max(0);
        let highest = other.top() + self.creature.reach.min(1);
        if lowest == 0 && !self.hovers() {
            0
        } else {
            self.height.clamp(lowest, highest.max(lowest))
        }
    }
}

impl<'a> Fight<'a> {
    /// The distance from `one` in the space `from` to `other`, in squares.
    #[inline(always)]
    pub fn distance(&self, one: &Combatant<'_>, from: Space, other: &Combatant<'_>) -> i32 {
        self.map.distance_with_rise(from, other.space, one.rise_to(other))
    }

    /// The same, but that what is under the floor or inside another counts as just out of reach.
    #[inline(always)]
    pub fn distance_to_go(&self, one: &Combatant<'_>, from: Space, other: &Combatant<'_>) -> i32 {
        let rise = one.rise_to(other);
        self.map.distance_with_rise(from, other.space, if rise == SEALED_OFF { 2 } else { rise })
    }

    /// Whether `one` could get within its reach of `other`'s height, given time.
    pub fn could_close_with(&self, one: &Combatant<'_>, other: &Combatant<'_>) -> bool {
        let climbs = || {
            one.can(Locomotion::Climb)
                && self.map.has_walls_in(
                    other.space.grown(one.melee_reach() + 1).intersection(self.map.bounds()),
                )
        };
        one.rise_to(other) <= one.melee_reach()
            || (other.height >= 0
                && one.host.is_none()
                && (other.height < one.creature.span + one.melee_reach()
                    || one.can(Locomotion::Fly)
                    || climbs()))
    }

    /// The part of an area that is as high as `one`, if any is. A cone or line starts from its `user`, and so is
    /// the shorter for being pointed up or down.
    #[inline(always)]
    pub fn section(
        &self,
        user: &Combatant<'_>,
        (shape, level): (Shape, i32),
        one: &Combatant<'_>,
    ) -> Option<Shape> {
        if user.height | one.height | level == 0 {
            Some(shape)
        } else {
            self.section_aloft(user, (shape, level), one)
        }
    }

    fn section_aloft(
        &self,
        user: &Combatant<'_>,
        (shape, level): (Shape, i32),
        one: &Combatant<'_>,
    ) -> Option<Shape> {
        let off_level = one.rise_to_level(level);
        let rise = match shape {
            Shape::Cylinder(_) if one.height >= 0 => 0,
            Shape::Burst(_) | Shape::Spread(_) | Shape::Cylinder(_) => off_level,
            Shape::Cone(..) | Shape::HalfCircle(..)
                if off_level <= self.map.distance(user.space, one.space) =>
            {
                user.rise_to(one)
            }
            Shape::Line { .. } if off_level == 0 => user.rise_to(one),
            Shape::Cone(..) | Shape::HalfCircle(..) | Shape::Line { .. } => return None,
        };
        let size =
            (1..=shape.size()).rfind(|&across| self.map.slant(across, rise) <= shape.size())?;
        Some(shape.resized(size))
    }

    /// Whether an area that `user` aims covers `one` in `space`.
    #[inline(always)]
    pub fn covers(
        &self,
        user: &Combatant<'_>,
        aim: &Aim,
        one: &Combatant<'_>,
        space: Space,
    ) -> bool {
        let Aim::Area { origin, shape, level } = *aim else { return false };
        self.section(user, (shape, level), one)
            .is_some_and(|part| self.map.covers(origin, part, space))
            && !self.is_walled_off((origin.squares(), level), (space, one.height))
    }
}
