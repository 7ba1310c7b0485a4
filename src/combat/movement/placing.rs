//! Putting a combatant somewhere with no move of its own.

use pathfinding::prelude::dijkstra_reach;

use crate::combat::commands::{CombatantId, Pace};
use crate::combat::state::{Combatant, Event, Fight, Referee};
use crate::grid::{FEET_PER_SQUARE, Footing, Gait, Path, Square};

impl Fight<'_> {
    /// Whether `one` could stay with its top left on `at`.
    pub fn fits(&self, one: &Combatant<'_>, at: Square) -> bool {
        let space = self.map.space(one.gait(), at);
        space.is_some_and(|space| self.may_stop(one, space) && !self.is_in_a_wall(one, space))
    }

    /// The nearest square by route where `who` may stand, which may be its own.
    pub fn free_square(&self, who: CombatantId) -> Option<Square> {
        self.free_square_near(&self[who], self[who].at, who)
    }

    /// The same from `start` for `one`, who need not fit there, or be in the fight. The dice of `chooser` break a tie.
    pub fn free_square_near(
        &self,
        one: &Combatant<'_>,
        start: Square,
        chooser: CombatantId,
    ) -> Option<Square> {
        self.nearest_square(one, (start, chooser), &|at| self.fits(one, at))
    }

    /// The same among the squares that `suit` it.
    pub(in crate::combat) fn nearest_square(
        &self,
        one: &Combatant<'_>,
        (start, chooser): (Square, CombatantId),
        suit: &dyn Fn(Square) -> bool,
    ) -> Option<Square> {
        let gaits = [
            one.gait(),
            Gait::new(1, true, false),
            Gait { span: 1, footing: Footing::Glides, flows: false },
        ];
        let gait = gaits.into_iter().find(|&gait| self.map.space(gait, start).is_some())?;
        let is_walled = |at: Square| self.is_in_a_wall(one, at.into());
        let onward = |&from: &Square| {
            let open = from.neighbours().filter(move |&to| is_walled(from) || !is_walled(to));
            open.filter_map(move |to| Some((to, self.map.step_cost(gait, from, to)?)))
        };
        let mut reached = dijkstra_reach(&start, onward).peekable();
        let first = reached.find(|square| suit(square.node))?;
        let equals = reached.take_while(|square| square.total_cost == first.total_cost);
        let squares = equals.map(|square| square.node).filter(|&at| suit(at)).chain([first.node]);
        squares.min_by_key(|at| self.tie_seed(chooser, at.key()))
    }
}

impl Referee<'_, '_> {
    pub(in crate::combat) fn shift(&mut self, actor: CombatantId, to: Square) {
        self.displace(actor, to, Pace::Forced);
    }

    pub(in crate::combat) fn displace(&mut self, actor: CombatantId, to: Square, pace: Pace) {
        let (map, from, before) = (self.map, self[actor].at, self[actor].space);
        if to != from {
            self.put(actor, to);
            let feet =
                map.distance(before.min.into(), self[actor].space.min.into()) * FEET_PER_SQUARE;
            let (path, height) = (Path::from_slice(&[to]), self[actor].height);
            self.emit(Event::Move { actor, from, path, feet, height, pace });
            self.reassess(actor);
        }
    }

    /// Shifts a combatant that is where it may not stay to the nearest square where it may.
    pub(in crate::combat) fn make_room(&mut self, who: CombatantId) {
        let me = &self[who];
        let is_crowded = me.is_in_the_way() && !self.may_stop(me, me.space);
        let is_stuck = || {
            me.is_present()
                && me.host.is_none()
                && (self.map.space(me.gait(), me.at).is_none() || self.is_in_a_wall(me, me.space))
        };
        if (is_crowded || is_stuck())
            && let Some(free) = self.free_square(who)
        {
            self.shift(who, free);
        }
    }
}
