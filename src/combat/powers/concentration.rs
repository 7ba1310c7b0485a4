//! Effects that last for as long as their user concentrates.

use super::casting::SWARMED_DC;
use super::delivery::Casting;
use crate::combat::commands::{Budget, CombatantId, Refusal};
use crate::combat::state::{
    Act, CastingId, Cause, Combatant, Concentration, Fight, Moment, Referee,
};
use crate::rules::{Effort, Power};

impl<'a> Combatant<'a> {
    pub fn concentrates_on(&self) -> Option<(&'a Power, CastingId)> {
        self.concentration.map(|held| (held.power, held.casting))
    }
}

impl Fight<'_> {
    pub fn check_concentrate(&self) -> Result<Budget, Refusal> {
        let held = self.actor().concentration.ok_or(Refusal::NotConcentrating)?;
        if held.round == self.round || self.rules.constants.concentrating_is_free {
            return Err(Refusal::AlreadyDone);
        }
        self.turn.budget.spend(Effort::Standard)
    }
}

impl<'a> Referee<'_, 'a> {
    pub(super) fn start_concentrating(&mut self, &Casting { user, power, id, .. }: &Casting<'a>) {
        if self[user].concentration.is_none_or(|held| held.casting != id) {
            self.stop_concentrating(user);
            self.get_mut(user).concentration =
                Some(Concentration { power, casting: id, round: self.round });
            self.is_unusual = true;
        }
    }

    pub(in crate::combat) fn concentrate(&mut self) {
        let (me, round) = (self.turn.actor, self.round);
        let Some(held) = self.get_mut(me).concentration.as_mut() else { return };
        held.round = round;
        let power = held.power;
        self.announce(me, Act::Concentrate, Some(&power.name), None);
        if self.is_swarmed(&self[me]) && !self.concentrates(me, power, SWARMED_DC, &[]) {
            self.stop_concentrating(me);
        }
    }

    /// One whose turn has gone by without it has stopped.
    pub(in crate::combat) fn lapse_concentration(&mut self, who: CombatantId) {
        let is_kept = self.rules.constants.concentrating_is_free;
        if self[who].concentration.is_some_and(|held| held.round < self.round && !is_kept) {
            self.stop_concentrating(who);
        }
    }

    pub(in crate::combat) fn concentrate_despite(&mut self, who: CombatantId, damage: i32) {
        if self[who]
            .concentration
            .is_some_and(|held| !self.concentrates_despite_damage(who, held.power, damage))
        {
            self.stop_concentrating(who);
        }
    }

    /// What it kept up now lasts only for its `rounds`.
    pub(in crate::combat) fn stop_concentrating(&mut self, who: CombatantId) {
        let Some(Concentration { power, casting, .. }) = self.get_mut(who).concentration.take()
        else {
            return;
        };
        self.announce(who, Act::StopConcentrating, Some(&power.name), None);
        let now = self.now();
        for (index, effect) in
            power.effects.iter().enumerate().filter(|(_, effect)| effect.concentration)
        {
            let is_it = |cause: Cause<'_>| {
                (cause.casting, cause.index) == (casting, index)
                    && cause.power.serial == power.serial
            };
            let end: Moment = now.after(Some(
                effect.rounds.map_or(0, |rounds| self.roller(who).roll(rounds).max(0)),
            ));
            if end == now {
                self.remove_zones(|zone| is_it(zone.cause));
                self.ids()
                    .for_each(|one| self.detach(one, |effect| effect.cause.is_some_and(is_it)));
            }
            let fight = &mut **self;
            let effects = fight.combatants.iter_mut().flat_map(|one| &mut one.active_effects);
            effects.filter(|one| one.cause.is_some_and(is_it)).for_each(|one| one.until = end);
            fight
                .zones
                .iter_mut()
                .filter(|zone| is_it(zone.cause))
                .for_each(|zone| zone.until = end);
            fight.next_expiry = fight.next_expiry.min(end);
        }
    }
}
