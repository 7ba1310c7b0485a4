//! The options of the verbs that only move.

use smallvec::SmallVec;

use super::agenda::Pursuit;
use super::{Lister, Unavailable};
use crate::combat::{Combatant, CombatantId, Command, Pace, Refusal};
use crate::dice::mix;
use crate::grid::{Path, Shape, Space, Square};
use crate::rules::{Weapon, WeaponKind};
use crate::tactics::choice::{Choice, Thing};
use crate::tactics::ground::{Range, Stance, Travel};
use crate::tactics::outlook::Outlook;
use crate::tactics::promise::Family;

/// With a stride of no more squares than this, one move may not get through a single bad square.
const SLOW: i32 = 5;

impl<'a> Lister<'_, '_, 'a> {
    fn check_mobile(&self) -> Result<(), Refusal> {
        if self.me.stats.speed == 0 {
            Err(Refusal::Immobile)
        } else {
            self.fight.after_walking(1).and(Ok(()))
        }
    }

    /// Its first melee weapon at hand, or else its arms.
    fn first_weapon(&self) -> Option<&'a Weapon> {
        let mut weapons = self.me.creature.weapons().filter(|&(slot, weapon)| {
            weapon.reach.is_some()
                && self.me.is_at_hand(slot)
                && weapon.kind != WeaponKind::ShieldBash
        });
        weapons.next().map(|(_, weapon)| weapon)
    }

    #[inline]
    fn could_strike(&self, weapon: Option<&Weapon>, from: Space, enemy: &Combatant<'a>) -> bool {
        let map = self.fight.map;
        weapon.is_some_and(|weapon| weapon.reaches(map, from, enemy.space))
            && map.in_sight(from, enemy.space)
    }

    fn check_disengaged(&self) -> Result<(), Unavailable> {
        let (map, me, weapon) = (self.fight.map, self.me, self.first_weapon());
        let engages = |enemy: &Combatant<'a>| {
            let beside = me.creature.reach > 0
                && me.space.touches(enemy.space)
                && map.in_sight(me.space, enemy.space);
            enemy.is_standing() && (beside || self.could_strike(weapon, me.space, enemy))
        };
        if self.fight.enemies(me).any(engages) { Err(Unavailable::Engaged) } else { Ok(()) }
    }

    /// Visits the squares of one move until `visit` finds one of use. For one who is too slow or hemmed
    /// in for that, it goes on to those of two moves, and to the one square that anyone can crawl.
    fn each_advance(&self, mut visit: impl FnMut(Stance) -> bool) {
        let (ground, anywhere) = (self.ground, self.fight.map.bounds());
        for range in [Range::OneMove, Range::WholeTurn] {
            let (mut any, mut useful) = (false, false);
            ground.each_walk(range, anywhere, |stance| {
                (any, useful) = (true, useful | visit(stance))
            });
            if useful || (any && self.me.stride() > SLOW) {
                return;
            }
        }
        let crawls =
            self.me.at.neighbours().filter(|&to| self.allows(Path::from_slice(&[to]), Pace::Walk));
        crawls
            .filter_map(|to| ground.straight(to, Pace::Walk))
            .for_each(|stance| _ = visit(stance));
    }

    fn allows(&self, path: Path, pace: Pace) -> bool {
        self.fight.check(&Command::Move { path, pace, drawing: None }).is_ok()
    }

    /// Among equally good squares: the safest, the nearest, and then a seeded draw.
    fn preference(&self, stance: &Stance) -> (u32, i32, u64) {
        let threats = if let Travel::Route(_, arrival) = stance.travel {
            arrival.threats.count_ones()
        } else {
            0
        };
        (threats, stance.feet, mix(self.ground.lot, stance.at.key()))
    }

    /// Keeps `stance` as the `best` if it is less `far`, or as far and to be preferred. Says
    /// whether there is a best now.
    #[inline(always)]
    fn keep_better(&self, best: &mut (i32, Option<Stance>), far: i32, stance: Stance) -> bool {
        let tied = far == best.0
            && best.1.is_some_and(|rival| self.preference(&stance) < self.preference(&rival));
        if far < best.0 || tied {
            *best = (far, Some(stance));
        }
        best.1.is_some()
    }

    pub(super) fn approaches(&mut self) -> Result<(), Unavailable> {
        let (fight, me) = (self.fight, self.me);
        self.check_mobile()?;
        self.check_disengaged()?;
        // How far a slow creature looks for a square depends on all of its enemies at once.
        if me.stride() <= SLOW || self.jury.floor.is_none() {
            self.approaches_to(
                &fight.enemies(me).map(|enemy| enemy.id).collect::<SmallVec<[_; 16]>>(),
            );
        } else {
            for enemy in fight.enemies(me) {
                let family = Family {
                    is_closing: true,
                    ..Family::new(None, std::slice::from_ref(&enemy.id))
                };
                if let Some(promise) = self.jury.promise(family, &|| Outlook::Unknown) {
                    self.note(Pursuit::Approach(enemy.id), promise, true);
                }
            }
        }
        self.pass(Unavailable::NoNearer);
        Ok(())
    }

    /// Offers the best square on the way to each of some `enemies`.
    pub(super) fn approaches_to(&mut self, enemies: &[CombatantId]) {
        let (fight, me) = (self.fight, self.me);
        let (longest_reach, weapon) = (2 * me.creature.reach.max(1) + 1, self.first_weapon());
        let mut routes: SmallVec<[_; 4]> = enemies
            .iter()
            .map(|&enemy| {
                let enemy = &fight[enemy];
                let distances =
                    fight.map.distances(me.gait(), enemy.space, me.creature.reach.min(1));
                (enemy, (1 + distances.from(me.at), None), distances)
            })
            .collect();
        self.each_advance(|stance| {
            let mut useful = false;
            for (enemy, best, distances) in &mut routes {
                let distance = distances.from(stance.at);
                let strikes =
                    distance <= 3 * longest_reach && self.could_strike(weapon, stance.space, enemy);
                useful |= self.keep_better(best, if strikes { 0 } else { 1 + distance }, stance);
            }
            useful
        });
        for (enemy, (_, stance), _) in routes {
            stance.into_iter().for_each(|stance| self.offer(Choice::moving(stance).on(enemy.id)));
        }
    }

    /// Offers a move towards something on the ground that is too far to pick up this turn.
    pub(super) fn go_towards(&mut self, goal: Space, thing: Thing) {
        let distances = self.fight.map.distances(self.me.gait(), goal, 1);
        let Some(now) = distances.by_route(self.me.at) else { return };
        if now / 2 > self.me.stride() && self.check_mobile().is_ok() {
            let mut best = (now, None);
            self.each_advance(|stance| {
                self.keep_better(&mut best, distances.from(stance.at), stance)
            });
            best.1.into_iter().for_each(|stance| self.offer(Choice::moving(stance).using(thing)));
        }
    }

    /// The farthest that the actor can run on the line to `goal`.
    fn run_towards(&self, goal: Square) -> Option<Stance> {
        let (map, me) = (self.fight.map, self.me);
        let mut last = me.at;
        let clear = |&to: &Square| {
            let open = map.step_cost(me.gait(), std::mem::replace(&mut last, to), to).is_some()
                && !map.hinders(me.gait(), to);
            open && map.distance(me.at.into(), to.into()) <= me.running_speed()
        };
        let ends: SmallVec<[Square; 32]> = me.at.line_to(goal).take_while(clear).collect();
        let end = ends
            .into_iter()
            .rev()
            .find(|&end| self.allows(me.at.line_to(end).collect(), Pace::Run))?;
        self.ground.straight(end, Pace::Run)
    }

    pub(super) fn runs(&mut self) -> Result<(), Unavailable> {
        let (fight, me) = (self.fight, self.me);
        fight.check_run()?;
        self.check_disengaged()?;
        for enemy in fight.enemies(me) {
            let distances = fight.map.distances(me.gait(), enemy.space, 1);
            let beyond_a_walk = |stance: &Stance| {
                distances.from(me.at) - distances.from(stance.at) > 4 * me.stride()
            };
            if let Some(stance) = self.run_towards(enemy.at).filter(beyond_a_walk) {
                self.offer(Choice::moving(stance).on(enemy.id));
            }
        }
        self.pass(Refusal::NoStraightPath);
        Ok(())
    }

    fn offer_move(&mut self, stance: Stance) {
        if !self.fight.must_flee() || self.fight.is_escape(self.me, self.ground.flight(), stance.at)
        {
            self.offer(Choice::moving(stance));
        }
    }

    pub(super) fn moves(&mut self) -> Result<(), Unavailable> {
        let ground = self.ground;
        let steps = ground.steps();
        steps.iter().for_each(|&step| self.offer_move(step));
        self.check_mobile()?;
        ground.each_walk(Range::WholeTurn, self.fight.map.bounds(), |walk| {
            if steps.iter().all(|step| step.at != walk.at) {
                self.offer_move(walk);
            }
        });
        self.pass(Unavailable::Nowhere);
        Ok(())
    }

    pub(super) fn withdrawals(&mut self) -> Result<(), Unavailable> {
        let ground = self.ground;
        self.fight.check_withdraw()?;
        ground.each_walk(Range::Withdrawal, self.fight.map.bounds(), |stance| {
            self.offer_move(stance)
        });
        self.pass(Unavailable::Nowhere);
        Ok(())
    }

    /// One who is threatened withdraws; one who is not walks, or runs if that gets it farther.
    pub(super) fn flights(&mut self) -> Result<(), Unavailable> {
        let (fight, me, ground) = (self.fight, self.me, self.ground);
        if fight.check(&Command::Leave).is_ok() {
            return self.just(Command::Leave);
        }
        self.check_mobile()?;

        let (mut best, mut stances) = (None, SmallVec::<[Stance; 8]>::new());
        let mut consider = |stance: Stance| {
            let gain = if fight.is_exit(stance.space) {
                Some((i32::MAX, 0))
            } else {
                ground.flight().gain(stance.at)
            };
            if gain > best {
                best = gain;
                stances.clear();
            }
            if gain.is_some() && gain == best && stances.iter().all(|known| known.at != stance.at) {
                stances.push(stance);
            }
        };
        let threatened = fight.threats_to(me, me.space).next().is_some();
        let range = if threatened && fight.check_withdraw().is_ok() {
            Range::Withdrawal
        } else {
            Range::WholeTurn
        };
        ground.each_walk(range, fight.map.bounds(), &mut consider);
        if !threatened && fight.check_run().is_ok() {
            let far = me.running_speed();
            let goals = Shape::COMPASS.map(|(dx, dy)| me.at.offset((dx * far, dy * far)));
            let runs =
                goals.iter().chain(fight.map.exits()).filter_map(|&goal| self.run_towards(goal));
            // Nobody runs past what they fear to get to the far side of it.
            let (flight, now) = (ground.flight(), ground.flight().distance(me.at));
            runs.filter(|run| me.at.line_to(run.at).all(|at| flight.distance(at) >= now))
                .for_each(consider);
        }
        for stance in stances {
            self.offer(Choice {
                deed: fight.is_exit(stance.space).then_some(Command::Leave),
                ..Choice::moving(stance)
            });
        }
        self.pass(Unavailable::NoFarther);
        Ok(())
    }
}
