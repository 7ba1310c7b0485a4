//! The options of the verbs that only move.

use smallvec::SmallVec;

use super::group_queue::GroupKind;
use super::{OptionLister, Unavailable};
use crate::combat::{Combatant, CombatantId, Command, Pace, Refusal};
use crate::dice::mix;
use crate::grid::{Path, Shape, Space, Square};
use crate::rules::{Switch, Weapon, WeaponKind};
use crate::tactics::forecast::{Choice, Destination, Means, Range, Travel};
use crate::tactics::shortcuts::{ForecastBounds, OptionGroup};

/// With a stride of no more squares than this, one move may not get through a single bad square.
const SLOW: i32 = 5;

impl<'a> OptionLister<'_, '_, 'a> {
    fn check_mobile(&self) -> Result<(), Refusal> {
        if self.me.stats.speed == 0 {
            Err(Refusal::Immobile)
        } else {
            self.fight.after_walking(1).and(Ok(()))
        }
    }

    /// Its first melee weapon at hand, or else its arms.
    pub(super) fn first_weapon(&self) -> Option<&'a Weapon> {
        let mut weapons = self.me.creature.weapons().filter(|&(slot, weapon)| {
            weapon.reach.is_some()
                && self.me.is_at_hand(slot)
                && weapon.kind != WeaponKind::ShieldBash
        });
        weapons.next().map(|(_, weapon)| weapon)
    }

    #[inline]
    fn could_strike(&self, weapon: Option<&Weapon>, from: Space, enemy: &Combatant<'a>) -> bool {
        weapon.is_some_and(|weapon| {
            weapon.reaches(self.fight.map, from, enemy.space, self.me.rise_to(enemy))
        }) && self.fight.has_line_to(self.me, from, enemy)
    }

    fn check_disengaged(&self) -> Result<(), Unavailable> {
        let (fight, me, weapon) = (self.fight, self.me, self.first_weapon());
        let engages = |enemy: &Combatant<'a>| {
            let beside = me.creature.reach > 0
                && me.space.touches(enemy.space)
                && me.rise_to(enemy) <= 1
                && fight.has_line_to(me, me.space, enemy);
            enemy.is_standing()
                && (beside || self.could_strike(weapon, me.space, enemy))
                && fight.can_hurt(me, enemy)
        };
        if self.fight.enemies(me).any(engages) { Err(Unavailable::Engaged) } else { Ok(()) }
    }

    /// Visits the squares of one move until `visit` finds one of use. For one who is too slow or hemmed
    /// in for that, it goes on to those of two moves, and to the one square that anyone can crawl.
    fn each_advance(&self, mut visit: impl FnMut(Destination) -> bool) {
        let (context, anywhere) = (self.context, self.fight.map.bounds());
        for range in [Range::OneMove, Range::WholeTurn] {
            let (mut any, mut useful) = (false, false);
            context.each_walk(range, anywhere, |destination| {
                (any, useful) = (true, useful | visit(destination))
            });
            if useful || (any && self.me.stride() > SLOW) {
                return;
            }
        }
        let crawls =
            self.me.at.neighbours().filter(|&to| self.allows(Path::from_slice(&[to]), Pace::Walk));
        crawls
            .filter_map(|to| context.straight(to, Pace::Walk))
            .for_each(|destination| _ = visit(destination));
    }

    fn allows(&self, path: Path, pace: Pace) -> bool {
        self.fight.check(&Command::Move { path, pace, drawing: None }).is_ok()
    }

    /// Among equally good squares: the safest, the nearest, and then a seeded draw.
    fn preference(&self, destination: &Destination) -> (u32, i32, u64) {
        let threats = match destination.travel {
            Travel::Route(_, arrival) => arrival.threats.count_ones(),
            _ => 0,
        };
        (threats, destination.feet, mix(self.context.tie_seed, destination.at.key()))
    }

    /// Keeps `destination` as the `best` if it is less `far`, or as far and to be preferred. Says
    /// whether there is a best now.
    #[inline(always)]
    pub(super) fn keep_better(
        &self,
        best: &mut (i32, Option<Destination>),
        far: i32,
        destination: Destination,
    ) -> bool {
        let tied = far == best.0
            && best.1.is_some_and(|rival| self.preference(&destination) < self.preference(&rival));
        if far < best.0 || tied {
            *best = (far, Some(destination));
        }
        best.1.is_some()
    }

    pub(super) fn approaches(&mut self) -> Result<(), Unavailable> {
        let (fight, me) = (self.fight, self.me);
        self.check_mobile()?;
        self.check_disengaged()?;
        let mut enemies: SmallVec<[_; 16]> = fight.enemies(me).collect();
        if fight.is_unusual() {
            enemies.retain(|enemy| fight.could_close_with(me, enemy));
            if enemies.is_empty() {
                fight
                    .hidden_enemies(me)
                    .for_each(|enemy| self.go_towards(enemy.last_known.into(), None, 0));
            }
            enemies.retain(|enemy| !self.flies_at(enemy));
        }
        // How far a slow creature looks for a square depends on all of its enemies at once.
        if me.stride() <= SLOW || self.pruner.floor.is_none() {
            self.approaches_to(
                &enemies.iter().map(|enemy| enemy.id).collect::<SmallVec<[_; 16]>>(),
            );
        } else {
            for enemy in enemies {
                let group = OptionGroup::new(None, std::slice::from_ref(&enemy.id));
                let group = OptionGroup { is_closing: true, ..group };
                if let Some(bound) = self.pruner.bound(group, &|| ForecastBounds::Unknown) {
                    self.enqueue(GroupKind::Approach(enemy.id), bound, true);
                }
            }
        }
        self.note_reason(Unavailable::NoNearer);
        Ok(())
    }

    /// Offers the best square on the way to each of some `enemies`.
    pub(super) fn approaches_to(&mut self, enemies: &[CombatantId]) {
        let (fight, me) = (self.fight, self.me);
        let (longest_reach, weapon) = (2 * me.creature.reach.max(1) + 1, self.first_weapon());
        // A swarm is best off over as many as it can be.
        let covered = |space: Space| match me.has(Switch::Swarm) {
            true => fight.enemies(me).filter(|enemy| enemy.space.overlaps(space)).count() as i32,
            false => 0,
        };
        let route = |&enemy: &CombatantId| {
            let distances = fight.routes(me, fight[enemy].space, me.creature.reach.min(1));
            (&fight[enemy], (1 + distances.from(me.at) - covered(me.space), None), distances)
        };
        let mut routes: SmallVec<[_; 4]> = enemies.iter().map(route).collect();
        self.each_advance(|destination| {
            let mut useful = false;
            for (enemy, best, distances) in &mut routes {
                let distance = distances.from(destination.at);
                let strikes = distance <= 3 * longest_reach
                    && self.could_strike(weapon, destination.space, enemy);
                let far = if strikes { 0 } else { 1 + distance } - covered(destination.space);
                useful |= self.keep_better(best, far, destination);
            }
            useful
        });
        for (enemy, (_, destination), _) in routes {
            destination
                .into_iter()
                .for_each(|destination| self.offer(Choice::moving(destination).on(enemy.id)));
        }
    }

    /// Towards each ally that it is not beside: to every square there that it can get to, or else as near as it can.
    pub(super) fn follows(&mut self) -> Result<(), Unavailable> {
        let (fight, me, context) = (self.fight, self.me, self.context);
        let allies = fight.present().filter(|one| !one.opposes(me) && one.id != me.id);
        for ally in allies
            .clone()
            .filter(|ally| !me.space.touches(ally.space) || !fight.has_line_to(me, me.space, ally))
        {
            let (distances, area) =
                (fight.routes(me, ally.space, 1), context.around(ally.space, 1));
            let mut squares = SmallVec::<[Destination; 8]>::new();
            context.each_step(area, |step| squares.push(step));
            context.each_longer_walk(area, |walk| squares.push(walk));
            squares.retain(|one| distances.from(one.at) == 0);
            if squares.is_empty() && self.check_mobile().is_ok() {
                let mut best = (distances.from(me.at), None);
                self.each_advance(|one| self.keep_better(&mut best, distances.from(one.at), one));
                squares.extend(best.1);
            }
            squares.into_iter().for_each(|one| self.offer(Choice::moving(one).on(ally.id)));
            self.note_reason(self.check_mobile().err().map_or(Unavailable::NoNearer, Into::into));
        }
        Err(if allies.count() == 0 {
            Unavailable::NobodyToFollow
        } else {
            self.why.unwrap_or(Unavailable::Beside)
        })
    }

    /// Offers a move towards a `goal` that is more than so many squares away.
    pub(super) fn go_towards(&mut self, goal: Space, means: Option<Means>, beyond: i32) {
        let distances = self.fight.routes(self.me, goal, 1);
        let Some(now) = distances.by_route(self.me.at) else { return };
        if now / 2 > beyond && self.check_mobile().is_ok() {
            let mut best = (now, None);
            self.each_advance(|destination| {
                self.keep_better(&mut best, distances.from(destination.at), destination)
            });
            best.1.into_iter().for_each(|destination| {
                self.offer(Choice { means, ..Choice::moving(destination) })
            });
        }
    }

    /// The farthest that the actor can run on the line to `goal`.
    fn run_towards(&self, goal: Square) -> Option<Destination> {
        let (map, me) = (self.fight.map, self.me);
        let mut last = me.at;
        let clear = |&to: &Square| {
            let open = map.step_cost(me.gait(), std::mem::replace(&mut last, to), to).is_some()
                && !map.hinders(me.gait(), to);
            open && map.distance(me.at.into(), to.into()) <= me.running_speed()
        };
        let ends: SmallVec<[Square; 32]> = me.at.line_to(goal).take_while(clear).collect();
        let is_allowed = |&end: &Square| self.allows(me.at.line_to(end).collect(), Pace::Run);
        let end = ends.into_iter().rfind(is_allowed)?;
        self.context.straight(end, Pace::Run)
    }

    pub(super) fn runs(&mut self) -> Result<(), Unavailable> {
        let (fight, me) = (self.fight, self.me);
        fight.check_run()?;
        self.check_disengaged()?;
        for enemy in fight.enemies(me).filter(|enemy| fight.could_close_with(me, enemy)) {
            let distances = fight.routes(me, enemy.space, 1);
            let beyond_a_walk = |destination: &Destination| {
                distances.from(me.at) - distances.from(destination.at) > 4 * me.stride()
            };
            if let Some(destination) = self.run_towards(enemy.at).filter(beyond_a_walk) {
                self.offer(Choice::moving(destination).on(enemy.id));
            }
        }
        self.note_reason(Refusal::NoStraightPath);
        Ok(())
    }

    fn offer_move(&mut self, destination: Destination) {
        if !self.fight.must_flee()
            || self.fight.is_escape(self.me, self.context.escape_route(), destination.at)
        {
            self.offer(Choice::moving(destination));
        }
    }

    pub(super) fn moves(&mut self) -> Result<(), Unavailable> {
        let context = self.context;
        let steps = context.steps();
        steps.iter().for_each(|&step| self.offer_move(step));
        if self.pruner.floor.is_some() && self.pruner.specialized.only_steps {
            return Err(Unavailable::Nowhere);
        }
        self.check_mobile()?;
        context.each_walk(Range::WholeTurn, self.fight.map.bounds(), |walk| {
            if steps.iter().all(|step| step.at != walk.at) {
                self.offer_move(walk);
            }
        });
        self.note_reason(Unavailable::Nowhere);
        Ok(())
    }

    pub(super) fn withdrawals(&mut self) -> Result<(), Unavailable> {
        let context = self.context;
        self.fight.check_withdraw()?;
        context.each_walk(Range::Withdrawal, self.fight.map.bounds(), |destination| {
            self.offer_move(destination)
        });
        self.note_reason(Unavailable::Nowhere);
        Ok(())
    }

    /// One who is threatened withdraws; one who is not walks, or runs if that gets it farther.
    pub(super) fn escape_routes(&mut self) -> Result<(), Unavailable> {
        let (fight, me, context) = (self.fight, self.me, self.context);
        if fight.check(&Command::Leave).is_ok() {
            return self.offer_command(Command::Leave);
        }
        self.check_mobile()?;

        let (mut best, mut destinations) = (None, SmallVec::<[Destination; 8]>::new());
        let mut consider = |destination: Destination| {
            let gain = match fight.is_exit(destination.space) {
                true => Some((i32::MAX, 0)),
                false => context.escape_route().gain(destination.at),
            };
            let is_past_danger = || {
                context
                    .route(&destination)
                    .is_some_and(|(path, _)| context.escape_route().leads_past_danger(&path))
            };
            if gain.is_none() || gain < best || is_past_danger() {
                return;
            }
            if gain > best {
                best = gain;
                destinations.clear();
            }
            if destinations.iter().all(|known| known.at != destination.at) {
                destinations.push(destination);
            }
        };
        let threatened = fight.threats_to(me, me.space).next().is_some();
        let withdraws = threatened && fight.check_withdraw().is_ok();
        let range = if withdraws { Range::Withdrawal } else { Range::WholeTurn };
        context.each_walk(range, fight.map.bounds(), &mut consider);
        if !threatened && fight.check_run().is_ok() {
            let far = me.running_speed();
            let goals = Shape::COMPASS.map(|(dx, dy)| me.at.offset((dx * far, dy * far)));
            let runs =
                goals.iter().chain(fight.map.exits()).filter_map(|&goal| self.run_towards(goal));
            runs.for_each(consider);
        }
        for destination in destinations {
            let command = fight.is_exit(destination.space).then_some(Command::Leave);
            self.offer(Choice { command, ..Choice::moving(destination) });
        }
        self.note_reason(Unavailable::NoFarther);
        Ok(())
    }
}
