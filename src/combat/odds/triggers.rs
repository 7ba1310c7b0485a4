//! What triggers are likely to do to an attack, and to the one who makes it.

use crate::combat::commands::Strike;
use crate::combat::powers::{Casting, Effects, GateOdds};
use crate::combat::state::{Combatant, Fight, Instrument, Occasion};
use crate::rules::{Affects, Change, Effect, Power, Tag, Trigger};

impl<'a> Fight<'a> {
    /// The effects of a casting that can touch `subject`, and its odds there.
    pub(super) fn odds_at(
        &self,
        casting: &Casting<'a>,
        subject: &Combatant<'a>,
    ) -> (Effects<'a>, GateOdds) {
        let effects: Effects<'a> =
            self.effects_on(&self[casting.user], casting.power, subject).collect();
        let odds = self.gate_odds(
            casting,
            (subject.id, false),
            &self.gates(casting, subject.id, &effects),
        );
        (effects, odds)
    }

    /// The chance that no trigger of `bearer`'s cancels an occasion.
    pub(in crate::combat) fn chance_to_pass(
        &self,
        bearer: &Combatant<'a>,
        occasion: Occasion<'a>,
    ) -> f64 {
        let cancelling =
            bearer.triggered(occasion.trigger).into_iter().filter(|one| one.power.cancels());
        let chances =
            cancelling.filter(|one| self.goes_off(bearer, one.power, &occasion)).map(|triggered| {
                let (power, casting) =
                    (triggered.power, self.casting_of(bearer.id, triggered, &occasion));
                let subject = occasion
                    .other
                    .filter(|_| power.affects != Affects::User)
                    .map_or(bearer, |other| &self[other]);
                if let Some(cancelled) = subject.has_faced(casting.user, power) {
                    return f64::from(!cancelled);
                } else if !self.tries(&self[casting.user], power, subject) {
                    return 1.0;
                }
                let (effects, odds) = self.odds_at(&casting, subject);
                let cancels = effects
                    .iter()
                    .filter(|(_, effect)| matches!(effect.change, Change::Cancel { .. }));
                1.0 - odds.hit
                    * odds.passes
                    * cancels.map(|(_, effect)| effect.likelihood(odds.saves)).sum::<f64>().min(1.0)
            });
        chances.product()
    }

    /// The chance that nothing cancels an attack before it is rolled.
    #[inline]
    pub fn chance_to_get_at(
        &self,
        attacker: &Combatant<'a>,
        target: &Combatant<'a>,
        using: Instrument<'a>,
    ) -> f64 {
        if !(attacker.stats.intercepts || target.stats.intercepts) {
            return 1.0;
        }
        self.chance_to_pass(attacker, Occasion::with(Trigger::Attack, target.id, using))
            * self.chance_to_pass(target, Occasion::with(Trigger::Targeted, attacker.id, using))
    }

    /// The chance that nothing cancels a blow of about so much `damage`.
    #[inline]
    pub(super) fn chance_to_hurt(
        &self,
        source: &Combatant<'a>,
        target: &Combatant<'a>,
        using: Instrument<'a>,
        damage: impl Fn() -> f64,
    ) -> f64 {
        if !target.stats.intercepts {
            return 1.0;
        }
        let occasion = Occasion::with(Trigger::BeforeDamage, source.id, using);
        self.chance_to_pass(target, Occasion { damage: damage().round() as i32, ..occasion })
    }

    /// The mean damage of a power that goes off by itself.
    pub fn mean_harm(
        &self,
        user: &Combatant<'a>,
        power: &'a Power,
        subject: &Combatant<'a>,
    ) -> f64 {
        self.mean_harm_of(&Casting::new(user, power), subject)
    }

    fn mean_harm_of(&self, casting: &Casting<'a>, subject: &Combatant<'a>) -> f64 {
        let (mut effects, odds) = self.odds_at(casting, subject);
        effects.retain(|(_, effect): &mut (usize, &Effect)| effect.after.is_none());
        let mean = |saved| {
            crate::combat::health::mean_of(&self.power_packets(
                casting.power,
                &effects,
                subject.id,
                saved,
                false,
            ))
        };
        odds.hit * odds.passes * (odds.saves * mean(true) + (1.0 - odds.saves) * mean(false))
    }

    /// What the `grapple` triggers of `me` do to `target` for a check that is won in this `way`: their mean
    /// damage, and the share of its use that they take besides.
    pub fn odds_of_a_hold(
        &self,
        me: &Combatant<'a>,
        way: Tag,
        target: &Combatant<'a>,
    ) -> (f64, f64) {
        let occasion = Occasion::with(Trigger::Grapple, target.id, Instrument::Hold(way));
        let (mut damage, mut share) = (0.0, 0.0);
        for one in me.triggered(Trigger::Grapple) {
            if one.power.affects != Affects::User && self.goes_off(me, one.power, &occasion) {
                let casting = self.casting_of(me.id, one, &occasion);
                let (effects, odds) = self.odds_at(&casting, target);
                let each = effects.iter().map(|(_, effect)| {
                    effect.likelihood(odds.saves) * self.worth(effect, me, target).min(0.0)
                });
                damage += self.mean_harm_of(&casting, target);
                share -= odds.passes * each.sum::<f64>();
            }
        }
        (damage, f64::min(share, 1.0))
    }

    /// The mean damage that `attacker` takes for each hit on `target` with a strike.
    pub fn retaliation(
        &self,
        attacker: &Combatant<'a>,
        strike: Strike,
        target: &Combatant<'a>,
    ) -> f64 {
        let occasion = Occasion::with(Trigger::Struck, attacker.id, attacker.instrument(strike));
        let answers = target
            .triggered(Trigger::Struck)
            .into_iter()
            .filter(|one| one.power.affects != Affects::User);
        let answers = answers.filter(|one| self.goes_off(target, one.power, &occasion));
        answers
            .map(|one| self.mean_harm_of(&self.casting_of(target.id, one, &occasion), attacker))
            .sum()
    }

    /// Whether any weapon or power that `one` has left could do anything to `target`, wherever they are.
    pub fn can_hurt(&self, one: &Combatant<'a>, target: &Combatant<'a>) -> bool {
        if !target.stats.has_wards && !target.stats.intercepts {
            return true;
        }
        // Nobody with a weapon in hand resorts to a bare fist.
        let is_used = |&strike: &Strike| {
            one.readying_weapon(strike).is_ok()
                && !(one.wielded().is_some() && one.provokes_from_target(strike))
        };
        let mut strikes = Strike::all(one.creature).filter(is_used);
        let mut powers = one.creature.powers().filter(|&(slot, power)| {
            power.harms
                && power.trigger != Trigger::Hit
                && one.check_available(slot, self.round).is_ok()
        });
        let harms_those_near = |aura: &'a Power| {
            aura.affects != Affects::User && self.power_can_hurt(one, aura, target)
        };
        strikes.any(|strike| self.strike_can_hurt(one, strike, target))
            || powers.any(|(slot, _)| {
                let power = one.power(slot);
                self.power_can_hurt(one, power, target)
                    && self.gets_through(one, Instrument::Power(power), target)
            })
            || one.triggered(Trigger::TurnEnd).iter().any(|aura| harms_those_near(aura.power))
    }

    /// Whether its best roll, or anything that rides on a hit, could do anything to `target`.
    pub fn strike_can_hurt(
        &self,
        one: &Combatant<'a>,
        strike: Strike,
        target: &Combatant<'a>,
    ) -> bool {
        if !target.stats.has_wards && !target.stats.intercepts {
            return true;
        }
        let weapon = one.weapon(strike.weapon);
        let own = one.damage(one.swing(strike), &Default::default()).map(|dice| {
            one.packet_of(
                strike,
                dice.plus(one.stats.sneak_attack.most()).times(weapon.multiplier),
                target,
            )
        });
        let extra =
            weapon.extra_damage.iter().map(|&(kind, dice)| target.packet(dice, kind, None, false));
        let wounds =
            own.into_iter().chain(extra).any(|packet| packet.dealt(packet.dice.most()) > 0);
        let rides =
            |power: &'a Power| !power.needs_wound && self.power_can_hurt(one, power, target);
        (wounds || one.riders(strike.weapon).iter().any(|rider| rides(rider.power)))
            && self.gets_through(one, one.instrument(strike), target)
    }

    fn power_can_hurt(
        &self,
        one: &Combatant<'a>,
        power: &'a Power,
        target: &Combatant<'a>,
    ) -> bool {
        self.effects_on(one, power, target).any(|(_, effect)| match effect.change {
            Change::Damage { dice, kind, .. } => {
                target.packet(dice, kind, None, false).dealt(dice.most()) > 0
            }
            _ => !effect.helpful,
        })
    }

    /// Whether no trigger is sure to cancel it, however often it is tried.
    fn gets_through(
        &self,
        one: &Combatant<'a>,
        using: Instrument<'a>,
        target: &Combatant<'a>,
    ) -> bool {
        let runs_out = |trigger| {
            target.triggered(trigger).iter().any(|one| {
                one.power.cancels() && (one.power.cooldown > 0 || !one.power.costs.is_empty())
            })
        };
        (runs_out(Trigger::Targeted) || self.chance_to_get_at(one, target, using) > 0.0)
            && (runs_out(Trigger::BeforeDamage)
                || self.chance_to_hurt(one, target, using, || 1.0) > 0.0)
    }
}
