//! The options of spells, items and specials.

use std::cell::OnceCell;

use smallvec::SmallVec;

use super::{Lister, Unavailable};
use crate::combat::{Aim, Combatant, CombatantId, Command, Readying};
use crate::dice::mix;
use crate::grid::{Corner, Shape};
use crate::rules::{Affects, Form, Power, PowerSlot};
use crate::tactics::Verb;
use crate::tactics::choice::{Choice, Thing};
use crate::tactics::forecast::Forecast;
use crate::tactics::ground::Stance;

/// A power that fits into the turn, and what using it involves.
#[derive(Clone, Copy)]
struct Usage<'a> {
    slot: PowerSlot,
    power: &'a Power,
    readying: Readying,
    may_walk: bool,
}

impl<'a> Lister<'_, 'a> {
    pub(super) fn powers(&mut self) -> Result<(), Unavailable> {
        let me = self.me;
        for (slot, power) in me.creature.powers() {
            let next = me.finished_spell().is_none_or(|finished| finished == slot);
            if next
                && Verb::for_form(power.form) == self.task.verb
                && power.is_active()
                && self.admits(Thing::Power(slot))
            {
                match power.affects {
                    Affects::User | Affects::Aura(_) => self.unaimed(slot),
                    Affects::Touch | Affects::Ray | Affects::Target | Affects::Gaze(_) => {
                        self.targeted(slot)
                    }
                    Affects::Burst(_) | Affects::Spread(_) => self.blasts(slot),
                    Affects::Cone(_) | Affects::Line(_) => self.pointed(slot),
                }
                self.pass(Unavailable::NobodyInReach);
            }
        }
        Ok(())
    }

    fn usage(&mut self, slot: PowerSlot, on_another: bool) -> Option<Usage<'a>> {
        let (fight, budget) = (self.fight, self.fight.budget());
        let (readying, effort) = self.unless_refused(fight.check_power(slot, on_another))?;
        let fits = |left| readying.after(left)?.spend(effort);
        // With a single action a turn, getting an item out is this turn's whole work.
        if fits(budget).is_err()
            && budget.is_restricted()
            && readying.fetch.is_some()
            && readying.after(budget).is_ok()
        {
            let fetching =
                Choice::moving(self.ground.here()).on(self.me.id).using(Thing::Power(slot));
            self.offer(Choice { readying, ..fetching });
        }
        self.unless_refused(fits(budget))?;
        let may_walk =
            self.me.finished_spell().is_none() && fight.after_walking(1).and_then(fits).is_ok();
        Some(Usage { slot, power: self.me.creature.power(slot), readying, may_walk })
    }

    /// A spell that has to be aimed at once is aimed from where its caster stands.
    fn allows_stance(&self, stance: &Stance) -> bool {
        stance.feet == 0 || self.me.finished_spell().is_none()
    }

    /// Whether `power` is meant for someone like `one`: harm for enemies, and help for allies.
    fn is_meant_for(&self, power: &Power, one: &Combatant<'a>) -> bool {
        let effects = self.fight.effects_on(self.me, power, one);
        let first = effects.first().map(|(_, effect)| *effect).or(power.effects.first());
        let helpful = first.is_some_and(|effect| effect.helpful);
        if one.opposes(self.me) { !helpful && one.is_standing() } else { helpful }
    }

    fn offer_use(
        &mut self,
        usage: Usage<'a>,
        stance: Stance,
        aim: &Aim,
        target: CombatantId,
        forecast: &OnceCell<Forecast>,
    ) {
        if !self.allows_stance(&stance) {
            return;
        }
        let (fight, me) = (self.fight, self.me);
        let exposed = usage.power.form.is_cast()
            && fight.use_provokes(usage.slot)
            && fight.enemies(me).any(|enemy| fight.opportunity(enemy, me, stance.space).is_some());
        for defensively in [false, true].into_iter().take(1 + usize::from(exposed)) {
            let choice = Choice::doing(
                stance,
                Command::Use { power: usage.slot, aim: aim.clone(), defensively },
            );
            (self.offer)(
                &Choice {
                    readying: usage.readying,
                    ..choice.on(target).using(Thing::Power(usage.slot))
                },
                forecast,
            );
        }
    }

    /// Offers an area from one stance, with the nearest of those it is meant for as the target.
    fn offer_area(&mut self, usage: Usage<'a>, stance: Stance, aim: &Aim) {
        let (fight, power) = (self.fight, usage.power);
        let subjects = fight.subjects(self.me, power, stance.space, aim);
        if let Some(target) = self.nearest_meant(power, subjects.iter().map(|&(id, _)| id)) {
            self.offer_use(usage, stance, aim, target, &OnceCell::new());
        }
    }

    fn nearest_meant(
        &self,
        power: &Power,
        subjects: impl Iterator<Item = CombatantId>,
    ) -> Option<CombatantId> {
        let meant = subjects.map(|id| &self.fight[id]).filter(|one| self.is_meant_for(power, one));
        let nearness = |one: &&Combatant<'_>| {
            (
                self.fight.map.distance(self.me.space, one.space),
                mix(self.ground.lot, one.id.0.into()),
            )
        };
        meant.min_by_key(nearness).map(|one| one.id)
    }

    fn unaimed(&mut self, slot: PowerSlot) {
        let Some(usage) = self.usage(slot, false) else { return };
        let (ground, forecast) = (self.ground, OnceCell::new());
        ground.each_stance(self.fight.map.bounds(), 0, usage.may_walk, |stance| {
            match usage.power.affects {
                Affects::User => {
                    self.offer_use(usage, stance, &Aim::Unaimed, self.me.id, &forecast)
                }
                _ => self.offer_area(usage, stance, &Aim::Unaimed),
            }
        });
    }

    fn targeted(&mut self, slot: PowerSlot) {
        let (fight, me, ground) = (self.fight, self.me, self.ground);
        let power = me.creature.power(slot);
        let on_self = self.usage(slot, false);
        let on_another = if power.form == Form::Potion {
            fight
                .present()
                .any(|one| !one.opposes(me) && !one.can_act())
                .then(|| self.usage(slot, true))
                .flatten()
        } else {
            on_self
        };
        for one in fight.present() {
            let Some(usage) = (if one.id == me.id { on_self } else { on_another }) else {
                continue;
            };
            if !self.is_meant_for(power, one) {
                continue;
            }
            let aim = self.aim_at(power, one);
            let (near, range) = match power.affects {
                _ if one.id == me.id => (fight.map.bounds(), 0),
                Affects::Touch => (one.space, me.creature.reach),
                _ => (one.space, power.range),
            };
            // Only an attack roll depends on where it is made from.
            let rolls = power.affects == Affects::Ray
                || (power.affects == Affects::Touch && one.opposes(me));
            let mut forecast = OnceCell::new();
            ground.each_stance(near, range, usage.may_walk, |stance| {
                if fight.check_aim(power, stance.space, &aim).is_ok() {
                    self.offer_use(usage, stance, &aim, one.id, &forecast);
                }
                if rolls {
                    forecast.take();
                }
            });
        }
    }

    /// Aims at `first`, and at as many as the power allows of the nearest others like it.
    fn aim_at(&self, power: &Power, first: &Combatant<'a>) -> Aim {
        let (fight, me) = (self.fight, self.me);
        let mut targets = SmallVec::from_slice(&[first.id]);
        if power.targets > 1 {
            let alike = |one: &&Combatant<'a>| {
                one.id != first.id
                    && self.is_meant_for(power, one)
                    && fight.affects(me, power, one)
                    && !one.is_under(power)
            };
            let mut others: SmallVec<[_; 16]> = fight.present().filter(alike).collect();
            others.sort_by_key(|one| {
                (fight.map.distance(first.space, one.space), mix(self.ground.lot, one.id.0.into()))
            });
            for other in others {
                targets.push(other.id);
                if fight.check_aim(power, me.space, &Aim::Creatures(targets.clone())).is_err() {
                    targets.pop();
                }
            }
        }
        Aim::Creatures(targets)
    }

    fn pointed(&mut self, slot: PowerSlot) {
        let Some(usage) = self.usage(slot, false) else { return };
        let (fight, ground, power) = (self.fight, self.ground, usage.power);
        let (Affects::Cone(length) | Affects::Line(length)) = power.affects else { return };
        let meant: SmallVec<[_; 16]> = fight
            .present()
            .filter(|one| one.id != self.me.id && self.is_meant_for(power, one))
            .map(|one| one.space)
            .collect();
        let Some(around) = meant.iter().copied().reduce(|all, one| all.hull(one)) else { return };
        ground.each_stance(around, length, usage.may_walk, |stance| {
            let mut aims = SmallVec::<[Aim; 16]>::new();
            for &space in
                meant.iter().filter(|&&space| fight.map.distance(stance.space, space) <= length)
            {
                let towards = power.aims_towards(stance.space, space);
                let compass = Shape::COMPASS
                    .into_iter()
                    .filter(|_| matches!(power.affects, Affects::Cone(_)));
                let sweeps =
                    compass.filter(|&direction| faces(direction, stance.space.heading(space)));
                for aim in towards
                    .into_iter()
                    .chain(sweeps.flat_map(|direction| power.aims_along(stance.space, direction)))
                {
                    if !aims.contains(&aim) {
                        aims.push(aim);
                    }
                }
            }
            aims.iter().for_each(|aim| self.offer_area(usage, stance, aim));
        });
    }

    /// Offers each distinct set of creatures that a burst can catch once from each stance, and not
    /// once for every corner that would catch it.
    fn blasts(&mut self, slot: PowerSlot) {
        let Some(usage) = self.usage(slot, false) else { return };
        let (fight, me, ground, power) = (self.fight, self.me, self.ground, usage.power);
        let Some(shape) = power.blast() else { return };
        let meant =
            fight.present().filter(|one| self.is_meant_for(power, one)).map(|one| one.space);
        let Some(around) = meant.reduce(|all, one| all.hull(one)) else { return };
        let within_range = me.space.grown(power.range + me.stride() + 1);
        let corners = around
            .grown(shape.size() - 1)
            .intersection(within_range)
            .intersection(fight.map.bounds())
            .corners();

        let mut catches = ground.catches();
        catches.extend(corners.filter_map(|origin| {
            let caught = fight
                .present()
                .filter(|one| one.id != me.id && fight.map.covers(origin, shape, one.space));
            let catch = caught.fold(0, |hash, one| mix(hash, one.id.0.into()));
            (catch != 0).then(|| (catch, mix(ground.lot, origin.squares().max.key()), origin))
        }));
        catches.sort_unstable_by_key(|&(catch, lot, _)| (catch, lot));
        for alike in catches.chunk_by(|one, other| one.0 == other.0) {
            self.blast(usage, shape, alike.iter().map(|&(_, _, origin)| origin));
        }
    }

    /// Offers one catch from each stance, aimed at the first of `origins` that spares its user.
    fn blast(
        &mut self,
        usage: Usage<'a>,
        shape: Shape,
        origins: impl Iterator<Item = Corner> + Clone,
    ) {
        let (fight, me, ground, power) = (self.fight, self.me, self.ground, usage.power);
        let Some(first) = origins.clone().next() else { return };
        let caught = fight
            .present()
            .filter(|one| one.id != me.id && fight.map.covers(first, shape, one.space));
        let Some(target) = self.nearest_meant(power, caught.map(|one| one.id)) else { return };
        let wants_in = self.is_meant_for(power, me);
        let (mut last, mut forecast) = (None, OnceCell::new());
        ground.each_stance(
            first.squares(),
            power.range + 2 * shape.size(),
            usage.may_walk,
            |stance| {
                let mut legal = origins.clone().filter(|&origin| {
                    fight.check_aim(power, stance.space, &Aim::Area { origin, shape }).is_ok()
                });
                let takes_user = |&origin: &Corner| fight.map.covers(origin, shape, stance.space);
                let Some(any) = legal.next() else { return };
                let origin = std::iter::once(any)
                    .chain(legal)
                    .find(|origin| takes_user(origin) == wants_in)
                    .unwrap_or(any);
                let aimed = Some((origin, takes_user(&origin).then_some(stance.at)));
                if std::mem::replace(&mut last, aimed) != aimed {
                    forecast.take();
                }
                self.offer_use(usage, stance, &Aim::Area { origin, shape }, target, &forecast);
            },
        );
    }
}

/// Whether a cone in one compass direction could catch something that lies in another.
fn faces(direction: (i32, i32), heading: (i32, i32)) -> bool {
    direction.0 * heading.0 + direction.1 * heading.1 > 0
}
