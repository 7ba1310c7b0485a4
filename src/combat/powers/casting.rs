//! Using a spell, item or special: what it takes, and what can stop it.

use smallvec::SmallVec;

use super::delivery::Casting;
use crate::combat::commands::{Aim, Budget, CombatantId, Cue, Refusal, Subjects};
use crate::combat::state::{
    Act, Chance, Check, Combatant, EffectState, Event, Fight, Instrument, Occasion, PendingSpell,
    Provocation, Readying, Referee, chance_of,
};
use crate::rules::{
    Affects, Armor, ArmorKind, Change, ConditionId, Effort, Ending, Form, Power, PowerSlot, Skill,
    Switch, Tag, Trigger,
};

/// Concentration DCs, before the spell's level.
const HURT_DC: i32 = 10;
const DISTRACTED_DC: i32 = 15;
const GRAPPLED_DC: i32 = 20;
pub(super) const SWARMED_DC: i32 = 20;

impl Combatant<'_> {
    /// The spell that it has cast already and only has to deliver or aim.
    pub fn pending_spell(&self) -> Option<PowerSlot> {
        match self.pending_spell? {
            PendingSpell::Charge(slot) | PendingSpell::Finished(slot) => Some(slot),
            PendingSpell::Casting(_) => None,
        }
    }

    pub fn is_casting(&self) -> bool {
        matches!(self.pending_spell, Some(PendingSpell::Casting(_)))
    }

    /// The spell that has taken it a round, and is lost unless it is aimed now.
    pub fn finished_spell(&self) -> Option<PowerSlot> {
        self.pending_spell().filter(|_| !self.holds_charge())
    }

    /// The same spell in place of another, if it has none of its own left and can do that.
    pub fn with_uses_left(&self, slot: PowerSlot) -> PowerSlot {
        let wanted = self.creature.power(slot);
        let is_spent = wanted.variant.is_none() && self.uses_left(slot) == Some(0);
        let mut converted = self
            .creature
            .powers()
            .filter(|(_, power)| power.is_converted() && power.origin == wanted.origin);
        converted.find(|_| is_spent).map_or(slot, |(slot, _)| slot)
    }

    /// Whether a power has uses left and has recharged by `round`.
    pub fn check_available(&self, slot: PowerSlot, round: i32) -> Result<(), Refusal> {
        if self.uses_left(slot) == Some(0) || self.lacks_allowance(self.creature.power(slot)) {
            Err(Refusal::UsedUp)
        } else if self.power(slot).recharge.is_some() && round < self.inventory.recharged_in {
            Err(Refusal::Recharging)
        } else {
            self.check_affordable(self.creature.power(slot), round)
        }
    }

    /// Whether it has the wits and the score that a power takes.
    pub fn check_castable(&self, power: &Power) -> Result<(), Refusal> {
        let score = |ability| self.stats.abilities[ability].unwrap_or(0);
        let needs_score = matches!(power.form, Form::Spell | Form::Scroll);
        if (self.has(Switch::NoCasting) && (power.form.is_cast() || power.form == Form::Wand))
            || (self.has(Switch::NoSpells)
                && matches!(power.form, Form::Spell | Form::Scroll | Form::Wand))
            || (self.has(Switch::NoSpecials) && power.form == Form::Innate && !power.is_follow_up)
        {
            Err(Refusal::CannotCast)
        } else if let Some((ability, at_rest)) = self.creature.casting_score.filter(|_| needs_score)
            && score(ability) < at_rest.min(10 + power.spell_level)
        {
            Err(Refusal::ScoreTooLow)
        } else {
            Ok(())
        }
    }

    /// The Concentration checks that casting takes before any blow lands, each as its DC and the tags that bonuses may be for.
    fn distractions(
        &self,
        power: &Power,
        [defensively, is_swarmed]: [bool; 2],
    ) -> SmallVec<[(i32, &'static [Tag]); 2]> {
        let mut checks = SmallVec::new();
        if !power.form.is_cast() {
            return checks;
        }
        let mut check_if = |applies: bool, dc, tags: &'static [Tag]| {
            checks.extend(applies.then_some((dc, tags)));
        };
        check_if(defensively, self.rules.constants.defensive_casting_dc, &[Tag::DEFENSIVELY]);
        check_if(
            !self.grapplers.is_empty()
                || self.host.is_some()
                || self.has(Switch::CastsAsIfGrappled),
            GRAPPLED_DC,
            &[Tag::DEFENSIVELY],
        );
        check_if(self.has(Switch::Distracted), DISTRACTED_DC, &[]);
        check_if(is_swarmed, SWARMED_DC, &[]);
        for effect in &self.active_effects {
            if let EffectState::Pending { last_damage, .. } = effect.state {
                check_if(last_damage > 0, HURT_DC + last_damage / 2, &[]);
            }
        }
        checks
    }

    /// The percentage of castings that its armor spoils.
    fn spell_failure(&self, power: &Power) -> i32 {
        let is_spoken = matches!(power.form, Form::Spell | Form::Scroll);
        let at_risk = self.creature.arcane && is_spoken && power.gestures && !power.is_divine;
        let hinders = |armor: &&Armor| {
            at_risk && !(armor.kind == ArmorKind::Light && self.has(Switch::CastsInLightArmor))
        };
        self.armor().filter(hinders).map(|armor| armor.spell_failure).sum::<i32>().min(100)
    }

    /// The chance that it gets a power off, unless it is hit or a trigger stops it.
    fn casting_chance(&self, slot: PowerSlot, circumstances: [bool; 2]) -> f64 {
        let power = self.power(slot);
        if self.pending_spell() == Some(slot) {
            return 1.0;
        }
        let keeps = |(dc, tags)| {
            chance_of(dc + power.spell_level - self.skill(Skill::Concentration, tags, false).total)
        };
        self.distractions(power, circumstances).into_iter().map(keeps).product::<f64>()
            * f64::from(100 - self.spell_failure(power))
            / 100.0
    }
}

impl Fight<'_> {
    #[inline]
    pub fn is_swarmed(&self, one: &Combatant<'_>) -> bool {
        self.is_unusual
            && self
                .occupants(one, one.space)
                .any(|other| other.has(Switch::Swarm) && other.standing)
    }

    /// The chance that `user` gets a power off, unless it is hit.
    pub fn casting_chance(&self, user: CombatantId, slot: PowerSlot, defensively: bool) -> f64 {
        let (me, power) = (&self[user], self[user].power(slot));
        let is_at_risk =
            me.stats.intercepts && power.form.is_cast() && me.pending_spell() != Some(slot);
        let occasion =
            Occasion { using: Instrument::Power(power), ..Occasion::alone(Trigger::Casts) };
        me.casting_chance(slot, [defensively, self.is_swarmed(me)])
            * if is_at_risk { self.chance_to_pass(me, occasion) } else { 1.0 }
    }

    /// What the actor must do before it can use a power, and what the use itself then takes.
    /// `on_another` is whether it is aimed at someone else.
    pub fn check_power(
        &self,
        slot: PowerSlot,
        on_another: bool,
    ) -> Result<(Readying, Effort), Refusal> {
        let me = self.actor();
        let power = me.power(slot);
        if me.pending_spell() == Some(slot) {
            let free = !me.holds_charge() || self.turn.free_touch;
            return Ok((Readying::default(), if free { Effort::Free } else { Effort::Standard }));
        }
        me.check_available(slot, self.round)?;
        let needs_room =
            power.gestures || power.effort == Effort::FullRound || power.form == Form::Scroll;
        let held = needs_room && (!me.grapplers.is_empty() || me.host.is_some());
        if !power.is_active() {
            Err(Refusal::Passive)
        } else if matches!(power.effort, Effort::Free | Effort::Move)
            && self.turn.used.contains(&slot)
        {
            Err(Refusal::AlreadyDone)
        } else if (power.requires.is_some()
            && !power.affects.is_targeted()
            && !self.meets_requirement(me, power, &Occasion::alone(Trigger::Action)))
            || (power.least_subjects > 0
                && self.subjects(me, power, me.space, &Aim::Unaimed).len() < power.least_subjects)
        {
            Err(Refusal::Requirement)
        } else if me.is_summoned
            && power.has(|change| matches!(change, Change::Summon { .. } | Change::Teleport(_)))
        {
            Err(Refusal::Summoned)
        } else if me.is_immune(Tag::TELEPORTATION)
            && power.has(|change| matches!(change, Change::Teleport(_)))
        {
            Err(Refusal::Immobile)
        } else if let Err(refusal) = me.check_castable(power) {
            Err(refusal)
        } else if me.has(Switch::NoItems) && power.form.is_item() {
            Err(Refusal::NotInHand)
        } else if me.has(Switch::Blind) && power.form == Form::Scroll {
            Err(Refusal::Blind)
        } else if (held && power.form.is_cast())
            || (me.is(ConditionId::PINNED) && power.form.is_item())
        {
            Err(Refusal::Grappling)
        } else if power.form == Form::Potion && on_another {
            // The full round of dosing someone includes getting the potion out.
            me.fetching(slot).and(Ok((Readying::default(), Effort::FullRound)))
        } else {
            let fetch = me.fetching(slot)?.map(|effort| (slot, effort));
            Ok((Readying { fetch, ..Readying::default() }, power.effort))
        }
    }

    /// Whether using a power now provokes an attack of opportunity, unless it is cast defensively.
    pub fn use_provokes(&self, slot: PowerSlot) -> bool {
        let power = self.actor().power(slot);
        (power.form.provokes() || power.provokes)
            && self.rules.constants.opportunities.admit(false)
            && power.effort != Effort::Free
            && self.actor().pending_spell() != Some(slot)
    }

    pub fn check_use(
        &self,
        slot: PowerSlot,
        aim: &Aim,
        defensively: bool,
    ) -> Result<Budget, Refusal> {
        let me = self.actor();
        let power = me.power(slot);
        let (readying, effort) = self.check_power(slot, *aim != Aim::at(me.id))?;
        let left = if let Affects::Trample(_) = power.affects {
            self.turn.budget.travel(effort)?
        } else {
            self.turn.budget.spend(effort)?
        };
        if readying.fetch.is_some() {
            return Err(Refusal::NotInHand);
        } else if (defensively && !power.form.is_cast())
            || (me.pending_spell() == Some(slot)
                && power.affects == Affects::Touch
                && *aim == Aim::Unaimed)
        {
            return Err(Refusal::WrongAim);
        }
        self.check_aim(power, me.space, aim).and(Ok(left))
    }
}

impl<'a> Referee<'_, 'a> {
    pub(in crate::combat) fn use_power(&mut self, slot: PowerSlot, aim: &Aim, defensively: bool) {
        let me = self.turn.actor;
        let power = self[me].power(slot);
        let is_cast_already = self[me].pending_spell() == Some(slot);
        if !is_cast_already && !self.cast(slot, defensively) {
            return;
        }
        if !is_cast_already && power.takes_a_round {
            self.get_mut(me).pending_spell = Some(PendingSpell::Casting(slot));
            self.turn.over = true;
            return self.announce(me, Act::BeginCasting, Some(&power.name), None);
        }

        if let (Affects::Trample(_), &Aim::Place(to)) = (power.affects, aim) {
            return self.trample(power, to);
        }
        let subjects = self.subjects(&self[me], power, self[me].space, aim);
        let foe = subjects.iter().map(|&(id, _)| id).find(|&id| self[id].opposes(&self[me]));
        if foe.is_some() {
            self.get_mut(me).last_target = foe;
        }
        // What only comes with an attack, such as a dragon's presence, follows the power.
        let is_cancellable = power.harms && self[me].stats.intercepts;
        if is_cancellable
            && foe.is_some_and(|foe| !self.begins_attack(me, foe, Instrument::Power(power)))
        {
            self.get_mut(me).pending_spell = None;
            return self.announce(me, Act::Disrupted, Some(&power.name), None);
        }
        if !(is_cast_already && self[me].holds_charge()) {
            self.emit_use(me, power, &subjects, aim, defensively);
            self.count_follow_ups(me, power);
        }
        if power.affects == Affects::Touch && power.form.is_cast() && power.targets == 1 {
            self.get_mut(me).pending_spell = Some(PendingSpell::Charge(slot));
            let touched = subjects
                .first()
                .is_some_and(|&(target, _)| self.discharge(me, target, None, false));
            self.turn.free_touch = subjects.is_empty();
            if !touched {
                self.announce(me, Act::HoldCharge, Some(&power.name), None);
                self.refresh(me);
            }
        } else {
            self.get_mut(me).pending_spell.take_if(|_| is_cast_already);
            self.resolve_power(me, power, subjects, aim);
        }
        self.turn.over |= power.ends_turn;
        if let Some(foe) = foe.filter(|_| power.harms && self[me].can_act()) {
            if !is_cancellable {
                self.begins_attack(me, foe, Instrument::Power(power));
            }
            self.end_attack(me, foe);
        }
    }

    /// Pays for a power and runs its risks. Says whether it goes off.
    fn cast(&mut self, slot: PowerSlot, defensively: bool) -> bool {
        let me = self.turn.actor;
        let power = self[me].power(slot);
        let provokes = self.use_provokes(slot) && !defensively;
        self.abandon_finished_spell(me);
        self.turn.used.push(slot);
        self.note_activity();
        if power.form.is_cast() && self.get_mut(me).pending_spell.take().is_some() {
            self.refresh(me);
        }

        if power.form.is_cast() {
            self.detach(me, |one| one.ends_on(Ending::Casting));
        }
        if power.form.is_cast() && !self.rules.constants.concentrating_is_free {
            self.stop_concentrating(me);
        }

        let cause = match power.form {
            Form::Potion => Provocation::Drinking,
            Form::Innate => Provocation::Shooting,
            _ => Provocation::Casting,
        };
        let mut damage = self.provoke(me, cause, |_| provokes);
        if !self.readied.is_empty() && power.form.is_cast() && power.effort != Effort::Free {
            damage += self.take_readied(self.cued(Cue::Casting, None));
        }
        let mut checks =
            self[me].distractions(power, [defensively, self.is_swarmed(&self[me])]).into_iter();
        let focused = self[me].can_act()
            && checks.all(|(dc, tags)| self.concentrates(me, power, dc, tags))
            && (damage == 0
                || power.provokes
                || self.concentrates_despite_damage(me, power, damage));
        if focused || power.form != Form::Potion {
            self.get_mut(me).spend(slot);
            let round = self.round;
            self.get_mut(me).pay(power, round);
        }
        if let Some(recharge) = power.recharge {
            self.get_mut(me).inventory.recharged_in = self.round + self.roller(me).roll(recharge);
        }
        let failure = self[me].spell_failure(power);
        let occasion =
            Occasion { using: Instrument::Power(power), ..Occasion::alone(Trigger::Casts) };
        if focused
            && ((failure > 0 && self.roll_chance(me, Chance::SpellFailure, failure))
                || (power.form.is_cast() && self.fire(me, occasion))
                || (matches!(power.form, Form::Wand | Form::Potion)
                    && self.fire(me, Occasion { trigger: Trigger::UsesItem, ..occasion })))
        {
            self.announce(me, Act::Disrupted, Some(&power.name), None);
            return false;
        }
        focused
    }

    /// The Concentration check for being hurt while using a power.
    pub(in crate::combat) fn concentrates_despite_damage(
        &mut self,
        me: CombatantId,
        power: &'a Power,
        damage: i32,
    ) -> bool {
        self.concentrates(me, power, HURT_DC + damage, &[])
    }

    /// A Concentration check, to which a spell adds its level.
    pub(super) fn concentrates(
        &mut self,
        me: CombatantId,
        power: &'a Power,
        dc: i32,
        tags: &[Tag],
    ) -> bool {
        let level = if power.form.is_cast() { power.spell_level } else { 0 };
        let bonus = self[me].skill(Skill::Concentration, tags, self.detailed);
        let kept = self.roll_check(me, Check::Concentration, bonus, dc + level);
        if !kept {
            self.announce(me, Act::Disrupted, Some(&power.name), None);
        }
        kept
    }

    #[inline]
    pub(in crate::combat) fn abandon_finished_spell(&mut self, me: CombatantId) {
        if let Some(spell) = self[me].finished_spell() {
            self.get_mut(me).pending_spell = None;
            self.announce(me, Act::Disrupted, Some(&self[me].power(spell).name), None);
        }
    }

    /// Tries to touch `target` with a held spell, which is kept on a miss, unless a fist or claw `has_hit`
    /// already. Says whether it touched.
    pub(in crate::combat) fn discharge(
        &mut self,
        me: CombatantId,
        target: CombatantId,
        opportunity: Option<Provocation>,
        has_hit: bool,
    ) -> bool {
        let Some(PendingSpell::Charge(slot)) = self[me].pending_spell else { return false };
        let mut casting = Casting { opportunity, ..self.begin_casting(me, self[me].power(slot)) };
        casting.has_hit = has_hit;
        let touched = self.deliver(&mut casting, target, 1);
        if touched {
            self.get_mut(me).pending_spell = None;
            self.refresh(me);
        }
        touched
    }

    pub(in crate::combat) fn emit_use(
        &mut self,
        actor: CombatantId,
        power: &'a Power,
        subjects: &Subjects,
        aim: &Aim,
        defensively: bool,
    ) {
        let (mut targets, mut area) = (Vec::new(), Vec::new());
        if self.detailed {
            targets.extend(subjects.iter().map(|&(id, _)| id));
            area = self.squares_of(aim);
        }
        self.emit(Event::Use { actor, power, targets, area, defensively });
    }
}
