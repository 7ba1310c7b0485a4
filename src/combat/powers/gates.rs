//! What a power has to get past on its way to one subject.
//!
//! [`Fight::gates`] is the one list. A fight walks it with dice, and the AI's odds with probabilities.

use crate::combat::health::contest_chance;
use smallvec::SmallVec;

use super::delivery::Casting;
use crate::combat::attack::{AttackResult, Attempt};
use crate::combat::commands::CombatantId;
use crate::combat::health::least_die_for;
use crate::combat::state::{
    ActiveEffect, CastingId, Check, Event, Fight, Instrument, Occasion, Referee, Sum, Unaffected,
    chance_of,
};
use crate::rules::{Affects, Change, Contest, Effect, Power, Switch, Test, Trigger, When};

/// Some effects of a power, with their places in its list.
pub type Effects<'a> = SmallVec<[(usize, &'a Effect); 4]>;

#[derive(Clone, Copy, Debug)]
pub enum Gate {
    /// The subject has triggers that may cancel what is aimed at it.
    Targeting,
    /// So many images may be taken for the subject, by a power that needs no attack roll.
    Decoys(i32),
    AttackRoll(Attempt),
    /// None of the power's effects can touch the subject.
    Immunity,
    Gaze,
    Turning,
    SpellResistance(i32),
    /// The subject may be under a power that this one dispels, which uses it up.
    Dispelling,
    Contest(Contest),
    Save(Test),
}

/// What became of one shot at the gates.
pub(super) enum GateResult {
    Missed,
    Stopped,
    Through(Passed),
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Passed {
    pub critical: bool,
    pub saved: bool,
    pub failed_by: i32,
}

/// The chances of one shot at the gates.
#[derive(Clone, Copy, Debug)]
pub struct GateOdds {
    /// It is 1 if no attack roll is needed.
    pub hit: f64,
    pub critical: f64,
    /// That nothing between the attack roll and the save stops the power.
    pub passes: f64,
    pub saves: f64,
}

impl Gate {
    /// Whether every shot has to pass it. Only the first that hits has to pass the others.
    pub(super) fn is_for_each_shot(&self, power: &Power) -> bool {
        matches!(self, Gate::Decoys(_) | Gate::AttackRoll(_) | Gate::Save(_))
            || (matches!(self, Gate::Targeting) && power.affects == Affects::Ray)
    }
}

impl Power {
    /// The saving throw that it allows against these of its `effects`.
    pub(super) fn save_gate(&self, effects: &[(usize, &Effect)]) -> Option<Gate> {
        let is_resisted = |effect: &Effect| !effect.helpful && effect.when != When::Always;
        let throw = self.save.filter(|_| effects.iter().any(|(_, effect)| is_resisted(effect)));
        throw.map(|throw| Gate::Save(throw.save))
    }
}

impl<'a> Fight<'a> {
    /// The gates in their order, for a `target` that these of the power's `effects` can touch.
    pub fn gates(
        &self,
        casting: &Casting<'a>,
        target: CombatantId,
        effects: &[(usize, &Effect)],
    ) -> SmallVec<[Gate; 3]> {
        let (power, resistance) =
            (casting.power, self[target].resistance_to(casting.power, casting.user));
        let harmful = effects.iter().any(|(_, effect)| !effect.helpful);

        let mut gates = SmallVec::new();
        let mut add = |gate: Option<Gate>| gate.into_iter().for_each(|gate| gates.push(gate));
        let (user, subject) = (&self[casting.user], &self[target]);
        if self.is_unusual | subject.stats.intercepts
            && (harmful
                || (effects.is_empty() && power.harms && user.opposes(subject))
                || (subject.has(Switch::Blinks) && power.form.is_cast()))
            && target != user.id
            && power.trigger == Trigger::Action
            && !casting.has_hit
            && (power.affects.is_targeted()
                || matches!(power.affects, Affects::Line(_) | Affects::Cone(_))
                    && subject.reflects())
        {
            let decoys =
                subject.decoys_to(user, self.sight((user, user.space), (subject, subject.space)));
            add(subject.stats.triggers.contains(Trigger::Targeted).then_some(Gate::Targeting));
            // A ray that it sets off meets the decoys by itself.
            let shoots = |change: &Change| matches!(change, Change::Then { power, .. } if power.affects == Affects::Ray);
            let is_misled = decoys > 0 && power.affects == Affects::Target && !power.has(shoots);
            add(is_misled.then_some(Gate::Decoys(decoys)));
        }
        add(self.power_attack(casting, target, harmful).map(Gate::AttackRoll));
        add(effects.is_empty().then_some(Gate::Immunity));
        add(power.needs_eyes().then_some(Gate::Gaze));
        add(power.turning.then_some(Gate::Turning));
        add((resistance > 0).then_some(Gate::SpellResistance(resistance)));
        add((!power.dispels.is_empty()).then_some(Gate::Dispelling));
        add(power.contest.map(Gate::Contest));
        let allows_save = |(_, effect): &(usize, &Effect)| !matches!(&effect.change, Change::Destroy(ruin) if !subject.saves_against(ruin));
        let is_unwilling =
            || user.opposes(subject) && power.has(|change| matches!(change, Change::Body(..)));
        let against_its_will =
            power.save.filter(|_| is_unwilling()).map(|throw| Gate::Save(throw.save));
        add(power.save_gate(effects).or(against_its_will).filter(|_| {
            !self.is_unusual
                || (effects.iter().any(allows_save) && !subject.has_no_save_against(power))
        }));
        gates
    }

    /// The odds at some `gates`. `sheltered` is whether a wall helps the save.
    pub fn gate_odds(
        &self,
        casting: &Casting<'a>,
        (target, sheltered): (CombatantId, bool),
        gates: &[Gate],
    ) -> GateOdds {
        let (user, power, subject) = (&self[casting.user], casting.power, &self[target]);
        let mut odds = GateOdds { hit: 1.0, critical: 0.0, passes: 1.0, saves: 0.0 };
        for gate in gates {
            match *gate {
                Gate::AttackRoll(ref attempt) => {
                    let numbers = self.power_attack_numbers(power, attempt, false);
                    odds.hit = numbers.hit_chance();
                    odds.critical = numbers.critical_chance(self.rules.constants.confirm_criticals);
                }
                Gate::Targeting => {
                    odds.passes *= self.chance_to_get_at(user, subject, Instrument::Power(power))
                }
                Gate::Decoys(decoys) => odds.hit /= f64::from(1 + decoys),
                Gate::Immunity => odds.passes = 0.0,
                Gate::Gaze => odds.passes *= subject.meets_gaze_chance(),
                Gate::Turning => odds.passes *= self.turning_chance(user, power, subject),
                Gate::SpellResistance(resistance) => {
                    odds.passes *= chance_of(
                        resistance - user.penetration_at(power, casting.caster_level, false).total,
                    );
                }
                // To undo its opposite counts as much as to take effect.
                Gate::Dispelling => {}
                Gate::Contest(contest) => {
                    let [ours, theirs] = user.sides_of(contest, subject, false);
                    odds.passes *= contest_chance(ours.total - theirs.total, false);
                }
                Gate::Save(save) => {
                    let bonus = self.save_against(casting, save, (target, sheltered), false).total;
                    let chance =
                        |bonus| chance_of(least_die_for(self.rules, save, bonus, casting.dc));
                    odds.saves = chance(bonus);
                    if let Some(second) = subject.second_save_against(power) {
                        odds.saves += (1.0 - odds.saves) * chance(second);
                    }
                }
            }
        }
        odds
    }
}

impl<'a> Referee<'_, 'a> {
    /// Takes one shot through some `gates`.
    pub(super) fn roll_gates(
        &mut self,
        casting: &Casting<'a>,
        target: CombatantId,
        gates: &[Gate],
    ) -> GateResult {
        let Casting { user, power, dc, .. } = *casting;
        let mut passed = Passed::default();
        for gate in gates {
            let passes = match *gate {
                Gate::AttackRoll(ref attempt) => {
                    let numbers = self.power_attack_numbers(power, attempt, self.detailed);
                    match self.roll_attack(attempt, numbers, &power.name) {
                        AttackResult::Miss => return GateResult::Missed,
                        result => passed.critical = result == AttackResult::Critical,
                    }
                    true
                }
                Gate::Targeting => {
                    let gets_at = self.gets_at(user, target, Instrument::Power(power));
                    if !gets_at && power.affects == Affects::Ray {
                        return GateResult::Missed;
                    }
                    gets_at
                }
                Gate::Decoys(_)
                    if self[target].decoys() > 0
                        && self.picks_decoy(user, self[target].decoys()) =>
                {
                    self.lose_decoy(target);
                    return GateResult::Missed;
                }
                Gate::Decoys(_) => true,
                Gate::Immunity => {
                    if power.trigger == Trigger::Action || power.is_gaze() {
                        let (by, reason) = (&power.name, Unaffected::Immune);
                        self.emit(Event::Unaffected { target, by, reason });
                    }
                    let is_ignored = |change: &Change| matches!(*change, Change::Damage { kind, .. } if self[target].is_immune(kind));
                    if self[target].stats.triggers.contains(Trigger::Resists)
                        && power.has(is_ignored)
                    {
                        self.resisted(casting, target);
                    }
                    false
                }
                Gate::Gaze => self.meets_gaze(target),
                // One check has been rolled for all, and has left only those whom it takes.
                Gate::Turning => true,
                Gate::SpellResistance(resistance) => {
                    let passes = self.overcomes(casting, target, resistance);
                    if !passes && self[target].stats.triggers.contains(Trigger::Resists) {
                        self.resisted(casting, target);
                    }
                    passes
                }
                Gate::Dispelling => !self.dispels(power, target),
                Gate::Contest(contest) => {
                    let [ours, theirs] = self[user].sides_of(contest, &self[target], self.detailed);
                    let check = [
                        Check::Trip,
                        Check::Grab,
                        Check::Disarm,
                        Check::BullRush,
                        Check::BreakFree,
                    ][contest.kind as usize];
                    self.contest(check, (user, ours), (target, theirs)).is_some()
                }
                Gate::Save(save) => {
                    let bonus = self.save_bonus(casting, save, target, self.detailed);
                    let mut margin = self.fails_by(target, save, &power.name, bonus, dc);
                    if margin.is_some()
                        && self.fire(
                            target,
                            Occasion {
                                casting: Some(casting.id),
                                ..Occasion::with(Trigger::FailsSave, user, Instrument::Power(power))
                            },
                        )
                    {
                        let bonus = self.save_bonus(casting, save, target, self.detailed);
                        margin = self.fails_by(target, save, &power.name, bonus, dc);
                    }
                    if let Some(second) = margin.and(self[target].second_save_against(power)) {
                        let mut bonus = Sum::new(self.detailed);
                        bonus.add("second save", second);
                        margin = self.fails_by(target, save, &power.name, bonus, dc);
                    }
                    (passed.saved, passed.failed_by) = (margin.is_none(), margin.unwrap_or(0));
                    true
                }
            };
            if !passes {
                return GateResult::Stopped;
            }
        }
        GateResult::Through(passed)
    }

    /// Whether a casting gets past spell resistance. It is checked once against each creature.
    pub(in crate::combat) fn overcomes(
        &mut self,
        casting: &Casting<'a>,
        target: CombatantId,
        resistance: i32,
    ) -> bool {
        let mut earlier =
            self.resistance_checks.iter().filter(|_| casting.id != CastingId::default());
        if let Some(&(.., passes)) =
            earlier.rfind(|&&(id, who, _)| (id, who) == (casting.id, target))
        {
            return passes;
        }
        let bonus =
            self[casting.user].penetration_at(casting.power, casting.caster_level, self.detailed);
        let passes = self.roll_check(casting.user, Check::SpellResistance, bonus, resistance);
        self.resistance_checks.push((casting.id, target, passes));
        passes
    }

    /// Sets off what comes of resisting a power, with the damage that this would have dealt.
    #[cold]
    fn resisted(&mut self, &Casting { user, power, .. }: &Casting<'a>, target: CombatantId) {
        let first = power.effects.iter().find_map(|effect| match effect.change {
            Change::Damage { dice, share, .. } => Some((dice, i32::from(share))),
            _ => None,
        });
        // Each ray is resisted by itself.
        let shots = if power.affects == Affects::Ray { 1 } else { power.shots };
        let damage = first
            .map_or(0, |(dice, share)| self.roller(user).roll(dice.times(shots)) * share / 100);
        self.fire(
            target,
            Occasion { damage, ..Occasion::with(Trigger::Resists, user, Instrument::Power(power)) },
        );
    }

    /// Ends what `power` is the opposite of on `target`. Says whether there was any.
    fn dispels(&mut self, power: &Power, target: CombatantId) -> bool {
        let is_opposite = |one: &ActiveEffect<'_>| one.is_opposite_of(power);
        let any = self[target].active_effects.iter().any(is_opposite);
        self.detach(target, is_opposite);
        any
    }
}
