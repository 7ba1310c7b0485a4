//! Fear: how it adds up, and the flight that it compels.

use smallvec::SmallVec;

use super::reachable::ReachableSquares;
use crate::combat::commands::CombatantId;
use crate::combat::state::{ActiveEffect, Combatant, EffectState, Fight, Referee};
use crate::grid::{Distances, Space, Square, Terrain};
use crate::rules::{ConditionId, Switch};

impl Combatant<'_> {
    /// Its degree of fear, from 0 to 3. Degrees add up, but one spell or special counts only once.
    pub fn fear(&self) -> usize {
        let origin = |effect: &ActiveEffect<'_>| effect.cause.map(|cause| cause.power.origin);
        let counted = |(index, effect): (usize, &ActiveEffect<'_>)| {
            let earlier = self.active_effects[..index].iter();
            let same =
                earlier.filter(|other| origin(other).is_some() && origin(other) == origin(effect));
            let already = same.map(|other| self.fear_from(other)).max().unwrap_or(0);
            self.fear_from(effect).saturating_sub(already)
        };
        let fears =
            self.active_effects.iter().enumerate().filter(|(_, one)| self.fear_from(one) > 0);
        fears.map(counted).sum::<usize>().min(ConditionId::FEARS.len())
    }

    fn fear_from(&self, effect: &ActiveEffect<'_>) -> usize {
        match effect.state {
            EffectState::Condition(condition) => self.rules.condition(condition).fear(),
            _ => 0,
        }
    }

    /// Who gave it its worst fear, or the latest of equals.
    pub fn fear_source(&self) -> Option<CombatantId> {
        let dread = |effect: &ActiveEffect<'_>| match effect.state {
            EffectState::Condition(condition) => {
                let routs = self.rules.condition(condition).traits.switches.contains(Switch::Flees);
                self.fear_from(effect).max(2 * usize::from(routs))
            }
            _ => 0,
        };
        let sourced =
            self.active_effects.iter().filter(|one| one.source.is_some() && dread(one) > 0);
        sourced.max_by_key(|one| dread(one))?.source
    }
}

/// What a combatant would run from, and the exit that it would run to.
pub struct EscapeRoute<'a> {
    here: Square,
    dangers: SmallVec<[Distances<'a>; 4]>,
    exit: Option<Distances<'a>>,
}

impl EscapeRoute<'_> {
    /// The distance by route from `at` to the nearest danger, in half squares.
    pub fn distance(&self, at: Square) -> i32 {
        self.dangers.iter().map(|danger| danger.from(at)).min().unwrap_or(0)
    }

    /// How much better `at` is than where it stands: first how much nearer the exit, then how much
    /// farther from danger. `None` if going there would not be fleeing.
    pub fn gain(&self, at: Square) -> Option<(i32, i32)> {
        let nearer = self.exit.as_ref().map_or(0, |exit| exit.from(self.here) - exit.from(at));
        let gain = (nearer.max(0), self.distance(at) - self.distance(self.here));
        (gain > (0, 0)).then_some(gain)
    }

    /// Whether a path goes nearer to danger, by more than a diagonal step, or on the way to an exit, right past it.
    pub fn leads_past_danger(&self, path: &[Square]) -> bool {
        let (now, is_way_out) = (
            self.distance(self.here),
            path.last().and_then(|&end| self.gain(end)).is_some_and(|gain| gain.0 > 0),
        );
        let least = if is_way_out { now.min(3) } else { (now - 3).max(now.min(4)) };
        path.iter().any(|&at| self.distance(at) < least)
    }
}

impl<'a> Fight<'a> {
    /// The source of its fear if that still stands, or else all its enemies.
    fn dangers(&self, me: &Combatant<'_>) -> impl Iterator<Item = &Combatant<'a>> + Clone {
        let source = me.fear_source().map(|id| &self[id]).filter(|source| source.standing);
        source.into_iter().chain(self.enemies(me).filter(move |_| source.is_none()))
    }

    /// The way out is the nearest exit that no danger is nearer to.
    pub fn escape_route(&self, me: &Combatant<'_>) -> EscapeRoute<'a> {
        let (map, gait) = (self.map, me.gait());
        let safe_exit = |&exit: &Square| {
            let distances = map.distances(gait, exit.into(), 0);
            let mine = distances.by_route(me.at)?;
            let theirs = |danger: &Combatant<'_>| {
                map.distances(danger.gait(), exit.into(), 0).by_route(danger.at)
            };
            let cut_off = self.dangers(me).filter_map(theirs).any(|theirs| theirs < mine);
            (!cut_off).then(|| ((mine, self.tie_seed(me.id, exit.key())), distances))
        };
        let exit = map.exits().iter().filter_map(safe_exit).min_by_key(|exit| exit.0);
        let dangers = self.dangers(me).map(|danger| map.distances(gait, danger.space, 0)).collect();
        EscapeRoute { here: me.at, dangers, exit: exit.map(|exit| exit.1) }
    }

    pub fn is_exit(&self, space: Space) -> bool {
        !self.map.exits().is_empty()
            && space.squares().any(|s| self.map.terrain(s) == Terrain::Exit)
    }

    /// Whether ending a move at `at` counts as fleeing.
    pub fn is_escape(
        &self,
        me: &Combatant<'_>,
        escape_route: &EscapeRoute<'_>,
        at: Square,
    ) -> bool {
        escape_route.gain(at).is_some()
            || self.map.space(me.gait(), at).is_some_and(|s| self.is_exit(s))
    }

    fn is_cornered(&self, me: &Combatant<'a>) -> bool {
        if me.stats.speed == 0 {
            return true;
        }
        let (escape_route, mut reach) = (self.escape_route(me), ReachableSquares::default());
        reach.survey(self, me.stats.speed * self.turn.budget.actions().max(1), false, 0);
        let mut has_way_out = self.is_exit(me.space);
        reach.each_arrival(self.map.bounds(), |stop| {
            has_way_out = has_way_out
                || (self.is_escape(me, &escape_route, stop.at)
                    && !escape_route.leads_past_danger(&reach.path(stop)));
        });
        !has_way_out
    }
}

impl Referee<'_, '_> {
    /// Decides what fear leaves the actor for the rest of its turn.
    pub(in crate::combat) fn face_fear(&mut self, who: CombatantId) {
        let me = &self[who];
        if !self.rules.constants.fear_compels || !me.can_act() {
            return;
        }
        let abject = me.has(Switch::CowersIfCornered);
        let sees = |danger: &Combatant<'_>| self.has_line_to(me, me.space, danger);
        let source_fallen = me.fear_source().is_some_and(|source| !self[source].standing);
        if !abject && (source_fallen || !self.dangers(me).any(sees)) {
            return;
        }
        if !self.is_cornered(me) {
            self.turn.must_flee = true;
        } else if abject {
            self.impose(who, ConditionId::COWERING, Some(1), Some(who));
        }
    }
}
