//! What becomes of those who are dying when a fight ends, or may be in a few rounds.
//!
//! Turns go on in the same order, but only for the dying and for the allies who tend them.

use smallvec::SmallVec;

use crate::combat::commands::CombatantId;
use crate::combat::state::{ActiveEffect, Combatant, EffectState, Fight, Moment, Referee};
use crate::grid::{FEET_PER_SQUARE, Square};
use crate::rules::{
    Ability, Affects, Change, ConditionId, Effect, Effort, Power, PowerSlot, Switch,
};

/// The least Intelligence with which a creature can give first aid. Animals have 1 or 2.
const FIRST_AID_INTELLIGENCE: i32 = 3;
/// For how long a delayed effect, such as a poison's second save, is waited for.
const DELAYED_ROUNDS: i32 = 10;
/// For how long the end of a rage, or of other borrowed hit points, is waited for.
const BORROWED_ROUNDS: i32 = 100;

/// Those who died after the fight, and those who were dying at its end and did not.
#[derive(Clone, Debug, Default)]
pub struct Aftermath {
    pub dead: SmallVec<[CombatantId; 8]>,
    pub stable: SmallVec<[CombatantId; 8]>,
}

/// A standing ally of someone who is dying. It is not moved on the map.
#[derive(Clone, Copy, Debug)]
struct Helper {
    id: CombatantId,
    /// Where it stands, or will once it has reached its patient.
    at: Square,
    patient: Option<CombatantId>,
    squares_to_go: i32,
}

impl Combatant<'_> {
    /// Whether it is dying, or has something still to come of a fight that ended in round `end`: a
    /// delayed effect, or the loss of more hit points than it has.
    fn is_at_risk(&self, end: i32) -> bool {
        if self.has(Switch::Timeless) {
            return false;
        }
        let is_due = |one: &ActiveEffect<'_>| {
            matches!(one.state, EffectState::Pending { .. })
                && one.until.is_by(end + DELAYED_ROUNDS)
        };
        self.is(ConditionId::DYING)
            || (self.is_present()
                && !self.active_effects.is_empty()
                && (self.active_effects.iter().any(is_due) || self.lives_on_borrowed_hp(end)))
    }

    fn lives_on_borrowed_hp(&self, end: i32) -> bool {
        let stays = |one: &ActiveEffect<'_>| !one.until.is_by(end + BORROWED_ROUNDS);
        if self.hp == self.stats.max_hp || self.active_effects.iter().all(stays) {
            return false;
        }
        let mut later = self.clone();
        later.active_effects.retain(stays);
        later.settle(&[]);
        later.hp < self.hp.min(0)
    }

    /// Whether a condition that it has now will still keep it from helping at that `moment`.
    fn is_hindered_at(&self, moment: Moment) -> bool {
        let hinders = |condition| {
            let switches = self.rules.condition(condition).traits.switches;
            !switches.is_disjoint(Switch::NoActions | Switch::NoStandardAction)
        };
        let lasts = |one: &ActiveEffect<'_>| match one.state {
            EffectState::Condition(condition) if one.until > moment => {
                self.rules.condition(condition).implies.iter().any(hinders)
            }
            _ => false,
        };
        self.active_effects.iter().any(lasts) || self.stats.drained.values().any(|&drained| drained)
    }
}

impl<'a> Fight<'a> {
    /// The humblest spell, item or special with which `helper` could give `patient` hit points.
    fn cure_for(&self, helper: &Combatant<'a>, patient: &Combatant<'a>) -> Option<PowerSlot> {
        let heals = |(_, effect): (usize, &Effect)| matches!(effect.change, Change::Heal { .. });
        let suits = |&(slot, power): &(PowerSlot, &Power)| {
            power.is_active()
                && power.affects != Affects::User
                && helper.check_available(slot, self.round).is_ok()
                && helper.check_castable(power).is_ok()
                && self.effects_on(helper, power, patient).any(heals)
        };
        let cures = helper.creature.powers().filter(suits);
        cures.min_by_key(|(_, power)| (power.form.is_item(), power.spell_level)).map(|cure| cure.0)
    }

    fn can_tend(&self, helper: &Combatant<'a>, patient: &Combatant<'a>) -> bool {
        let wits = helper.stats.abilities[Ability::Int].unwrap_or(0);
        let first_aid = patient.is(ConditionId::DYING) && wits >= FIRST_AID_INTELLIGENCE;
        let is_hurt = patient.hp < patient.stats.max_hp;
        !helper.opposes(patient)
            && (first_aid || is_hurt && self.cure_for(helper, patient).is_some())
    }

    /// Sends `helper` to one of the `patients` that it can reach: the dying first, then whoever has
    /// the fewest `others` coming, and then whoever is nearest to death.
    fn assign(&self, helper: Helper, patients: &[CombatantId], others: &[Helper]) -> Helper {
        let me = &self[helper.id];
        let route = |patient: &Combatant<'a>| {
            let distances = self.map.distances(me.gait(), patient.space, me.creature.reach);
            let half_squares = distances.by_route(helper.at).or(distances.by_route(me.at))?;
            let coming = others.iter().filter(|other| other.patient == Some(patient.id)).count();
            let urgency = (!patient.is(ConditionId::DYING), coming, patient.hp, half_squares);
            Some((urgency, patient.id, half_squares / 2))
        };
        let needy = patients.iter().map(|&id| &self[id]).filter(|one| self.can_tend(me, one));
        match needy.filter_map(route).min() {
            Some((_, id, squares_to_go)) => {
                Helper { at: self[id].at, patient: Some(id), squares_to_go, ..helper }
            }
            None => Helper { patient: None, ..helper },
        }
    }
}

impl<'a> Referee<'_, 'a> {
    /// Plays on until nobody is at risk. `None` if nobody was dying, and nobody dies.
    pub fn play_out_the_dying(&mut self) -> Option<Aftermath> {
        let end = (self.round, self.place);
        // What the fight has set going stops with it.
        self.is_unusual = false;
        let (mut dying, mut others) = (SmallVec::<[_; 8]>::new(), Vec::new());
        for one in self.present().filter(|one| one.is_at_risk(end.0)) {
            if one.is(ConditionId::DYING) {
                dying.push((one.id, one.hp));
            } else {
                others.push(one.clone());
            }
        }
        let patients = dying.iter().map(|&(id, _)| id).chain(others.iter().map(|one| one.id));
        self.tend(patients.collect());
        (self.round, self.place) = end;

        // Whoever lives counts as it was when the fight ended, whatever cure or harm it has had since.
        let mut aftermath = Aftermath::default();
        for (id, hp) in dying {
            if self[id].slain {
                aftermath.dead.push(id);
                continue;
            }
            if self[id].hp > hp {
                self.get_mut(id).hp = hp;
                self.stop_bleeding(id);
            }
            aftermath.stable.push(id);
        }
        for before in others {
            let now = self.get_mut(before.id);
            if now.slain {
                aftermath.dead.push(before.id);
            } else {
                *now = before;
            }
        }
        (!aftermath.dead.is_empty() || !aftermath.stable.is_empty()).then_some(aftermath)
    }

    /// Takes turns until none of the `patients` is at risk.
    fn tend(&mut self, mut patients: SmallVec<[CombatantId; 8]>) {
        if patients.is_empty() {
            return;
        }
        let has_patient = |one: &Combatant<'_>| patients.iter().any(|&id| !self[id].opposes(one));
        let helpers =
            self.present().filter(|one| one.standing && !one.is_summoned && has_patient(one));
        let mut helpers: SmallVec<[_; 8]> = helpers
            .map(|one| Helper { id: one.id, at: one.at, patient: None, squares_to_go: 0 })
            .collect();
        let end = self.round;
        while !patients.is_empty() {
            self.place = (self.place + 1) % self.order.len();
            self.round += i32::from(self.place == 0);
            let actor = self.order[self.place];
            if self.turn_start() >= self.next_expiry {
                patients.iter().for_each(|&patient| self.expire_on(patient));
            }
            if patients.contains(&actor) {
                self.bleed_or_regenerate(actor);
            }
            helpers.retain(|helper| self[helper.id].standing);
            if let Some(index) = helpers.iter().position(|helper| helper.id == actor) {
                if helpers[index].patient.is_none_or(|patient| !patients.contains(&patient)) {
                    helpers[index] = self.assign(helpers[index], &patients, &helpers);
                }
                self.take_helpers_turn(&mut helpers[index]);
            }
            patients.retain(|patient| self[*patient].is_at_risk(end));
        }
    }

    /// It hurries to its patient, and treats it if the turn has room for that.
    fn take_helpers_turn(&mut self, helper: &mut Helper) {
        let me = &self[helper.id];
        let Some(patient) = helper.patient.filter(|_| !me.is_hindered_at(self.turn_start())) else {
            return;
        };
        // One who is held by a spell that has since ended has its usual speed back.
        let speed = if me.can_act() { me.stats.speed } else { me.creature.speed / FEET_PER_SQUARE };
        let moves = if me.has(Switch::SingleAction) { 1 } else { 2 };
        let cure = self.cure_for(me, &self[patient]);
        let takes_all_turn = cure
            .map(|slot| me.power(slot))
            .is_some_and(|power| power.form.is_item() || power.effort == Effort::FullRound);
        let to_go = helper.squares_to_go;
        helper.squares_to_go = (to_go - moves * speed).max(0);
        if to_go > (moves - 1) * speed {
            return;
        }
        match cure.filter(|_| to_go == 0 || !takes_all_turn) {
            Some(slot) => self.cure(helper.id, slot, patient),
            None => self.give_first_aid(helper.id, patient),
        }
        helper.patient.take_if(|_| !self[patient].is(ConditionId::DYING));
    }

    fn cure(&mut self, helper: CombatantId, slot: PowerSlot, patient: CombatantId) {
        let (power, chance) = (self[helper].power(slot), self.casting_chance(helper, slot, false));
        self.get_mut(helper).spend(slot);
        if f64::from(self.roller(helper).percentile()) > 100.0 * chance {
            return;
        }
        let effects: SmallVec<[_; 4]> =
            self.effects_on(&self[helper], power, &self[patient]).collect();
        for (_, effect) in effects {
            if let Change::Heal { dice, per_hit_die, .. } = effect.change {
                let points =
                    self.roller(helper).roll(dice) * self[patient].times_healed(per_hit_die);
                self.heal(helper, patient, points);
            }
        }
    }
}
