//! Powers with `trigger: while`, whose effects last for as long as their subject is near and their requirement holds.
//!
//! Nothing is done when someone comes or goes. After each deed, all are made to agree with where they stand.

use crate::combat::commands::{CombatantId, Subjects};
use crate::combat::state::{
    ActiveEffect, Combatant, EffectState, Fight, Instrument, Moment, Occasion, Referee,
};
use crate::rules::{Affects, Power, Switch, Trigger};

use super::Casting;

impl ActiveEffect<'_> {
    pub(super) fn is_from_a_lasting_aura(&self) -> bool {
        self.is_in_force() && self.cause.is_some_and(|cause| cause.power.trigger == Trigger::While)
    }
}

impl<'a> Fight<'a> {
    fn holds_over(&self, bearer: &Combatant<'a>, power: &Power, one: &Combatant<'a>) -> bool {
        let is_near = match power.affects {
            Affects::Aura(radius) => {
                self.distance(bearer, bearer.space, one) <= radius
                    && (power.through_walls || self.has_line_to(bearer, bearer.space, one))
            }
            _ => one.id == bearer.id,
        };
        bearer.is_present()
            && (bearer.standing || one.id == bearer.id || !bearer.has(Switch::Untouchable))
            && one.is_present()
            && is_near
            && power.filter.only.iter().all(|&tag| one.answers_to(tag, bearer))
            && self.meets_requirement(
                bearer,
                power,
                &Occasion::with(Trigger::While, one.id, Instrument::Nothing),
            )
    }

    fn has_lapsed(&self, effect: &ActiveEffect<'a>, subject: &Combatant<'a>) -> bool {
        let Some((cause, source)) = effect.cause.zip(effect.source) else { return false };
        let is_it =
            |power: &Power| (power.origin, power.part) == (cause.power.origin, cause.power.part);
        let goes_on = || self[source].triggered(Trigger::While).iter().any(|own| is_it(own.power));
        effect.is_from_a_lasting_aura()
            && !(goes_on() && self.holds_over(&self[source], cause.power, subject))
    }
}

impl Referee<'_, '_> {
    #[cold]
    pub(in crate::combat) fn follow_lasting_auras(&mut self) {
        for who in self.ids() {
            while let Some(index) =
                self[who].active_effects.iter().position(|one| self.has_lapsed(one, &self[who]))
            {
                self.end_effect(who, index);
            }
        }
        self.ids().for_each(|bearer| self.spread_lasting_auras(bearer));
    }

    fn spread_lasting_auras(&mut self, bearer: CombatantId) {
        for aura in self[bearer].triggered(Trigger::While) {
            let (power, me) = (aura.power, &self[bearer]);
            let is_new = |one: &&Combatant<'_>| {
                self.holds_over(me, power, one)
                    && !one.is_under(power)
                    && self.tries(me, power, one)
            };
            let near = if power.affects == Affects::User {
                std::slice::from_ref(me)
            } else {
                self.combatants()
            };
            let subjects = Subjects::from_iter(near.iter().filter(is_new).map(|one| (one.id, 1)));
            if subjects.is_empty() {
                continue;
            }
            let mut casting = Casting::new(me, power);
            aura.given_by
                .and_then(|effect| effect.cause)
                .into_iter()
                .for_each(|cause| casting.inherit(cause));
            self.deliver_to_each(casting.clone(), subjects.clone());
            // One who has resisted it is not tried again.
            for (who, _) in subjects {
                if self[who].is_present() && !self[who].is_under(power) {
                    let until = aura.given_by.map_or(Moment::NEVER, |effect| effect.until);
                    self.attach(
                        who,
                        casting.leaves(0, EffectState::Faced { cancelled: false }, until),
                    );
                }
            }
        }
    }
}
