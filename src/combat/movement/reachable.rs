//! Where the actor can walk, and who would get an attack on the way.

use smallvec::SmallVec;

use super::moving::Passage;
use crate::combat::commands::CombatantId;
use crate::combat::state::{Combatant, Fight};
use crate::grid::{Arrival, Flood, Gait, Map, Path, Space, Square};

/// The bit that all threatening enemies past the 63rd share.
const LAST: u64 = 1 << 63;

/// A flood over the fight as it stands. It asks the same questions as the check of a move, so every
/// route in it is legal.
#[derive(Clone, Debug, Default)]
pub struct ReachableSquares {
    flood: Flood,
    /// The enemy behind each bit of [`Arrival::threats`].
    provoked: SmallVec<[CombatantId; 16]>,
}

impl ReachableSquares {
    /// Finds the routes of up to so many `squares`. `tie_seed` decides among equal ones.
    pub fn survey(&mut self, fight: &Fight<'_>, squares: i32, withdrawing: bool, tie_seed: u64) {
        self.survey_as(fight, fight.actor(), (squares, withdrawing), tie_seed);
    }

    /// The same for `me`, which is the actor at some height.
    pub fn survey_as<'a>(
        &mut self,
        fight: &Fight<'a>,
        me: &Combatant<'a>,
        (squares, withdrawing): (i32, bool),
        tie_seed: u64,
    ) {
        let (map, gait) = (fight.map, me.gait());
        self.flood.begin(map, gait, me.at, (2 * squares + 1 - fight.turn.carry).max(0));
        self.provoked.clear();

        let window = self.flood.window();
        let around = window.grown(gait.span + fight.longest_reach);
        let mut sure = 0;
        for other in fight.near(around).filter(|other| other.is_present() && other.id != me.id) {
            if me.rise_to(other) == 0 {
                each_meeting((map, gait, window), other.space, |at, space| {
                    self.mark_occupied(fight, [me, other], at, space)
                });
            }
            let watching = other.opposes(me) && other.opportunities_left() > 0 && !other.is_hidden;
            if let Some(bounds) = other.threat_bounds().filter(|_| watching)
                && !fight.turn.passed.contains(&other.id)
            {
                let (bit, area) = (1 << self.provoked.len().min(63), bounds.anchors(gait.span));
                if area.overlaps(window) {
                    self.flood.threaten(area, bit);
                    self.provoked.push(other.id);
                    if gait.span == 1 && bit != LAST && fight.watches_all_round(other, me) {
                        sure |= bit;
                    }
                }
            }
        }
        for zone in fight
            .zones
            .iter()
            .filter(|zone| zone.is_difficult_for(me) && zone.is_as_high_as(me.height))
        {
            for square in zone.area() {
                each_meeting((map, gait, window), square.into(), |at, _| self.flood.obstruct(at));
            }
        }
        if fight.is_unusual && (me.is_climbing() || fight.walls_for(me).next().is_some()) {
            let is_barred =
                |&at: &Square| map.space(gait, at).is_some_and(|space| fight.is_barred(me, space));
            window.squares().filter(is_barred).for_each(|at| self.flood.block(at));
        }
        let confirm = |at: Square, threats: u64| match map.space(gait, at) {
            _ if withdrawing && at == me.at => 0,
            Some(space) if threats & !sure != 0 => {
                let strikes = |&(_, enemy): &(u64, CombatantId)| {
                    fight.opportunity(&fight[enemy], me, space).is_some()
                };
                among(&self.provoked, threats & !sure)
                    .filter(strikes)
                    .fold(threats & sure, |real, (bit, _)| real | bit)
            }
            _ => threats,
        };
        self.flood.run(map, tie_seed, confirm);
    }

    fn mark_occupied(
        &mut self,
        fight: &Fight<'_>,
        [me, other]: [&Combatant<'_>; 2],
        at: Square,
        space: Space,
    ) {
        match me.passage(other) {
            Passage::Free => {}
            Passage::Slow => self.flood.obstruct(at),
            Passage::Blocked => return self.flood.block(at),
        }
        if other.is_in_the_way() && !(me.shares_squares() && fight.may_stop(me, space)) {
            self.flood.forbid_stopping(at);
        }
    }

    pub fn arrival(&self, at: Square) -> Option<Arrival> {
        self.flood.arrival(at)
    }

    #[inline(always)]
    pub fn each_arrival(&self, area: Space, visit: impl FnMut(Arrival)) {
        self.flood.each_arrival(area, visit);
    }

    pub fn path(&self, arrival: Arrival) -> Path {
        self.flood.path(arrival)
    }

    /// Those who get an attack of opportunity along a route.
    pub fn provoked(&self, arrival: Arrival) -> impl Iterator<Item = CombatantId> + '_ {
        among(&self.provoked, arrival.threats).map(|(_, enemy)| enemy)
    }
}

/// Visits each square of a `window` from which a mover's space would meet `area`, with that space.
#[inline(always)]
fn each_meeting(
    (map, gait, window): (&Map, Gait, Space),
    area: Space,
    mut visit: impl FnMut(Square, Space),
) {
    let Space { min, max } = area.anchors(gait.span).intersection(window);
    for y in min.y..max.y + 1 {
        for at in (min.x..max.x + 1).map(|x| Square::new(x, y)) {
            let space = map.space_unchecked(gait, at);
            if let Some(space) = space.filter(|space| space.overlaps(area)) {
                visit(at, space);
            }
        }
    }
}

/// The enemies that some `threats` stand for, each with its bit.
fn among(provoked: &[CombatantId], threats: u64) -> impl Iterator<Item = (u64, CombatantId)> {
    let bits =
        std::iter::successors(Some(1), |&bit| Some(if bit == LAST { LAST } else { bit << 1 }));
    bits.zip(provoked.iter().copied())
        .take_while(move |&(bit, _)| bit <= threats)
        .filter(move |(bit, _)| threats & bit != 0)
}

impl Fight<'_> {
    /// Those who would get an attack of opportunity if the actor left its square.
    pub fn provoked_by_leaving(&self) -> SmallVec<[CombatantId; 8]> {
        let enemies = self.ready_enemies(self.actor(), self.actor().space).map(|enemy| enemy.id);
        enemies.filter(|enemy| !self.turn.passed.contains(enemy)).collect()
    }

    /// Those who would get an attack of opportunity if the actor took this path.
    pub fn provoked_along(
        &self,
        path: impl Iterator<Item = Square> + Clone,
    ) -> SmallVec<[CombatantId; 8]> {
        let me = self.actor();
        let left = std::iter::once(me.at).chain(path.clone()).zip(path).map(|(from, _)| from);
        let spaces: SmallVec<[Space; 16]> =
            left.filter_map(|at| self.map.space(me.gait(), at)).collect();
        let around = spaces.iter().copied().fold(me.space, Space::hull).grown(self.longest_reach);
        let gets_one = |enemy: &&Combatant<'_>| {
            enemy.opposes(me)
                && !enemy.is_hidden
                && !self.turn.passed.contains(&enemy.id)
                && spaces
                    .iter()
                    .any(|&space| self.opportunity(&self[enemy.id], me, space).is_some())
        };
        self.near(around).filter(gets_one).map(|enemy| enemy.id).collect()
    }
}
