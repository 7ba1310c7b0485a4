//! The options of spells, items and specials, but for their areas.

use std::cell::{LazyCell, OnceCell};

use smallvec::SmallVec;

use super::{Lister, Unavailable};
use crate::combat::{Aim, Combatant, CombatantId, Command, Readying};
use crate::dice::mix;
use crate::grid::Space;
use crate::rules::{Affects, Form, Power, PowerSlot};
use crate::tactics::Verb;
use crate::tactics::choice::{Choice, Thing};
use crate::tactics::forecast::{Forecast, Outlook};
use crate::tactics::ground::Stance;
use crate::tactics::jury::Family;

/// A power that fits into the turn, and what using it involves.
#[derive(Clone, Copy)]
pub(super) struct Usage<'a> {
    pub slot: PowerSlot,
    pub power: &'a Power,
    readying: Readying,
    pub may_walk: bool,
}

impl<'a> Lister<'_, '_, 'a> {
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
                    Affects::User => self.personal(slot),
                    Affects::Touch | Affects::Ray | Affects::Target | Affects::Gaze(_) => {
                        self.targeted(slot)
                    }
                    Affects::Burst(_) | Affects::Spread(_) => self.blasts(slot),
                    Affects::Aura(size) | Affects::Cone(size) | Affects::Line(size) => {
                        self.emanations(slot, size)
                    }
                }
                self.pass(Unavailable::NobodyInReach);
            }
        }
        Ok(())
    }

    pub(super) fn usage(&mut self, slot: PowerSlot, on_another: bool) -> Option<Usage<'a>> {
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
    pub(super) fn is_meant_for(&self, power: &Power, one: &Combatant<'a>) -> bool {
        let effects = self.fight.effects_on(self.me, power, one);
        let first = effects.first().map(|(_, effect)| *effect).or(power.effects.first());
        let helpful = first.is_some_and(|effect| effect.helpful);
        if one.opposes(self.me) { !helpful && one.is_standing() } else { helpful }
    }

    pub(super) fn offer_use(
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
            self.jury.offer(
                &Choice {
                    readying: usage.readying,
                    ..choice.on(target).using(Thing::Power(usage.slot))
                },
                forecast,
            );
        }
    }

    pub(super) fn nearest_meant(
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

    /// Visits the stances of `area` in which some use of a power on `target` might be picked.
    pub(super) fn each_hopeful_stance(
        &mut self,
        usage: Usage<'a>,
        (area, target): (Space, CombatantId),
        outlook: &dyn Fn() -> Outlook,
        mut visit: impl FnMut(&mut Self, Stance),
    ) {
        let (ground, outlook) = (self.ground, LazyCell::new(outlook));
        for walks in [false, true].into_iter().take(1 + usize::from(usage.may_walk)) {
            let family = Family {
                thing: Some(Thing::Power(usage.slot)),
                target: Some(target),
                walks,
                outlook: &|| *outlook,
            };
            if self.is_worth_listing(area, family) {
                ground.each_stance(area, walks, |stance| visit(self, stance));
            }
        }
    }

    /// Offers one aim whose forecast is the same from every stance that allows it.
    fn offer_steady(&mut self, usage: Usage<'a>, aim: &Aim, area: Space, target: CombatantId) {
        let (fight, me, ground, forecast) = (self.fight, self.me, self.ground, OnceCell::new());
        let work_out = || Forecast::of_power(ground, usage.slot, me.space, aim);
        let outlook = || Outlook::of_power(fight, usage.slot, *forecast.get_or_init(work_out));
        self.each_hopeful_stance(usage, (area, target), &outlook, |lister, stance| {
            if fight.check_aim(usage.power, stance.space, aim).is_ok() {
                lister.offer_use(usage, stance, aim, target, &forecast);
            }
        });
    }

    fn targeted(&mut self, slot: PowerSlot) {
        let (fight, me, ground) = (self.fight, self.me, self.ground);
        let power = me.creature.power(slot);
        let on_self = self.usage(slot, false);
        let on_another = match power.form {
            Form::Potion if fight.present().all(|one| one.opposes(me) || one.can_act()) => None,
            Form::Potion => self.usage(slot, true),
            _ => on_self,
        };
        for one in fight.present() {
            let usage = if one.id == me.id { on_self } else { on_another };
            let Some(usage) = usage.filter(|_| self.is_meant_for(power, one)) else { continue };
            let area = match power.affects {
                _ if one.id == me.id => fight.map.bounds(),
                Affects::Touch => ground.around(one.space, me.creature.reach),
                _ => ground.around(one.space, power.range),
            };
            let aim = self.aim_at(power, one);
            if !(power.rolls_to_hit() && (one.opposes(me) || power.affects == Affects::Ray)) {
                self.offer_steady(usage, &aim, area, one.id);
                continue;
            }
            // No square is better for one ray than the target's own.
            let outlook = || match power.affects {
                Affects::Ray if power.targets == 1 => {
                    Outlook::up_to(Forecast::of_power(ground, slot, one.space, &aim))
                }
                _ => Outlook::unknown(),
            };
            self.each_hopeful_stance(usage, (area, one.id), &outlook, |lister, stance| {
                if fight.check_aim(power, stance.space, &aim).is_ok() {
                    lister.offer_use(usage, stance, &aim, one.id, &OnceCell::new());
                }
            });
        }
    }

    fn personal(&mut self, slot: PowerSlot) {
        if let Some(usage) = self.usage(slot, false) {
            self.offer_steady(usage, &Aim::Unaimed, self.fight.map.bounds(), self.me.id);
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
}
