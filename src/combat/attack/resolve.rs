//! Making an attack.

use super::numbers::{AttackNumbers, Attempt};
use crate::combat::commands::{Budget, CombatantId, Refusal, Strike, Style, Swing};
use crate::combat::health::DamagePackets;
use crate::combat::state::{
    Act, AttackRoll, Combatant, Event, Fight, Instrument, Occasion, Provocation, Readying, Referee,
    Unaffected, succeeds,
};
use crate::grid::{FEET_PER_SQUARE, Space};
use crate::rules::{
    BasicAction, ConditionId, Effort, Ending, Grip, Power, Save, Switch, Tag, Test, Trigger,
    WeaponKind,
};

/// How an attack roll came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AttackResult {
    Miss,
    Hit,
    Critical,
}

impl Combatant<'_> {
    /// The farthest that a strike can go, in squares.
    pub fn range(&self, strike: Strike) -> i32 {
        let weapon = self.weapon(strike.weapon);
        if strike.ranged {
            let increments = if weapon.is_thrown() { 5 } else { 10 };
            let own = weapon.ranged.and_then(|ranged| ranged.max_range);
            own.unwrap_or_else(|| {
                self.increment(weapon).map_or(0, |feet| feet * increments / FEET_PER_SQUARE)
            })
        } else {
            weapon.reach.map_or(0, |(_, up_to)| up_to)
        }
    }

    /// Whether a strike provokes from everyone, as a shot does.
    pub fn provokes_from_all(&self, strike: Strike) -> bool {
        strike.ranged || self.weapon(strike.weapon).switches.contains(Switch::Lash)
    }

    pub(super) fn may_cleave(&self) -> bool {
        self.has(Switch::GreatCleave) || (self.has(Switch::Cleave) && !self.has_cleaved)
    }

    /// Whether a strike provokes from its target alone, as an untrained punch does.
    pub fn provokes_from_target(&self, strike: Strike) -> bool {
        self.weapon(strike.weapon).kind == WeaponKind::Unarmed
            && !self.has(Switch::ImprovedUnarmedStrike)
            && self.grapplers.is_empty()
    }
}

impl<'a> Fight<'a> {
    /// Whether the actor could strike `target` from `from`, given the weapon and the time.
    #[inline(always)]
    pub fn check_strike(
        &self,
        strike: Strike,
        from: Space,
        target: CombatantId,
    ) -> Result<(), Refusal> {
        let (me, target) = (self.actor(), self.other(target)?);
        let weapon = me.weapon(strike.weapon);
        if me.has(Switch::NoAttacks)
            && !(me.has(Switch::Ethereal)
                && (target.has(Switch::Ethereal) || target.has(Switch::Blinks)))
        {
            return Err(Refusal::CannotAttack);
        } else if let Some(host) = me.host {
            return (host == target.id && me.can_cut_with(strike))
                .then_some(())
                .ok_or(Refusal::Grappling);
        } else if !me.grapplers.is_empty() {
            let handy =
                !strike.ranged && (weapon.grip == Grip::Light || weapon.natural().is_some());
            let free = handy && me.grapplers.contains(&target.id) && !me.is(ConditionId::PINNED);
            let free = free && (weapon.kind != WeaponKind::Held || !self.is_pinning(me));
            return if free { Ok(()) } else { Err(Refusal::Grappling) };
        }
        if !target.standing && self.is_cleaving(strike) {
            Err(Refusal::NoTarget)
        } else if !strike.ranged
            && !weapon.reaches(self.map, from, target.space, me.rise_to(target))
        {
            Err(Refusal::OutOfReach)
        } else if strike.ranged && self.distance(me, from, target) > me.range(strike) {
            Err(Refusal::OutOfRange)
        } else if strike.ranged
            && me.is(ConditionId::PRONE)
            && !weapon.ranged.is_some_and(|r| r.usable_prone)
        {
            Err(Refusal::Prone)
        } else if !self.turn.shot_at.is_empty() && self.is_too_far_apart(strike, target) {
            Err(Refusal::TooManyTargets)
        } else if !self.has_line_to(me, from, target) {
            Err(Refusal::OutOfSight)
        } else {
            Ok(())
        }
    }

    #[cold]
    fn is_too_far_apart(&self, strike: Strike, target: &Combatant<'a>) -> bool {
        let apart = self
            .actor()
            .weapon(strike.weapon)
            .ranged
            .and_then(|ranged| ranged.apart)
            .filter(|_| strike.ranged);
        apart.is_some_and(|apart| {
            self.turn
                .shot_at
                .iter()
                .any(|&other| self.distance(target, target.space, &self[other]) > apart)
        })
    }

    #[inline(always)]
    pub fn check_ready(&self, strike: Strike) -> Result<(), Refusal> {
        match self.actor().readying_weapon(strike)? {
            Readying { draw: Some(_), .. } => Err(Refusal::NotInHand),
            Readying { load: Some(_), .. } => Err(Refusal::NotLoaded),
            _ => Ok(()),
        }
    }

    /// Whether the actor could swing at `target` as things stand, given the time.
    pub fn can_swing(&self, strike: Strike, target: CombatantId) -> bool {
        let me = self.actor();
        me.can_act()
            && self.check_ready(strike).is_ok()
            && self.check_strike(strike, me.space, target).is_ok()
    }

    #[inline]
    pub fn check_attack(
        &self,
        strike: Strike,
        target: CombatantId,
        style: Style,
    ) -> Result<Budget, Refusal> {
        let left = self.turn.budget.spend(self.swing_effort(strike))?;
        self.check_ready(strike)?;
        if self.actor().is_rake(strike)
            && self.swings_left().all(|swing| swing.strike != strike)
            && self.actor().grapplers.is_empty()
        {
            return Err(Refusal::NotHeld);
        }
        self.actor().check_style(style, !strike.ranged)?;
        self.check_strike(strike, self.actor().space, target)?;
        Ok(left)
    }

    pub fn check_coup_de_grace(
        &self,
        strike: Strike,
        from: Space,
        target: CombatantId,
        budget: Budget,
    ) -> Result<Budget, Refusal> {
        self.check_in_rules(BasicAction::CoupDeGrace)?;
        let victim = self.other(target)?;
        if !victim.has(Switch::Helpless) {
            return Err(Refusal::NotHelpless);
        } else if victim.is_immune(Tag::CRITICAL_HITS) {
            return Err(Refusal::NoVitals);
        } else if strike.ranged && self.distance(self.actor(), from, victim) > 1 {
            return Err(Refusal::OutOfReach);
        }
        self.check_ready(strike)?;
        self.check_strike(strike, from, target)?;
        budget.spend(Effort::FullRound)
    }
}

impl<'a> Referee<'_, 'a> {
    /// One swing that the actor [can make](Fight::can_swing), with all that it provokes and earns. Says
    /// whether it was made.
    pub(in crate::combat) fn attack(
        &mut self,
        swing: Swing,
        mut target: CombatantId,
        charging: bool,
    ) -> bool {
        let (me, strike) = (self.turn.actor, swing.strike);
        if self[me].is_altered && !self.is_sent_at(me, target) {
            return false;
        }
        self.get_mut(me).last_target = Some(target);
        let (using, body) = (self[me].instrument(strike), self[me].creature.serial);
        let (is_open, is_clumsy) =
            (self[me].provokes_from_all(strike), self[me].provokes_from_target(strike));
        if is_open {
            self.provoke(me, Provocation::Shooting, |_| true);
        } else if is_clumsy {
            self.provoke(me, Provocation::Punching, |enemy| enemy == target);
        }
        if !self.begins_attack(me, target, using)
            || ((is_open || is_clumsy || self.is_unusual) && !self.can_swing(strike, target))
        {
            return false;
        }

        if strike.ranged {
            if self[me].weapon(strike.weapon).ranged.is_some_and(|ranged| ranged.apart.is_some()) {
                self.turn.shot_at.push(target);
            }
            target = self.victim_of_shot(me, target);
        } else if self[me].weapon(strike.weapon).kind == WeaponKind::ShieldBash
            && !self[me].has(Switch::ImprovedShieldBash)
        {
            self.get_mut(me).has_bashed = true;
            self.refresh(me);
        }
        let (was_standing, lands) = (self[target].standing, self[target].space.min);
        if !(strike.ranged && self.is_unusual && self.is_shot_stopped(me, target, using)) {
            self.swing_at(Attempt { charging, ..Attempt::new(&self[me], swing, target) });
        }
        self.end_attack(me, target);
        if self[me].creature.serial != body {
            return false;
        } else if strike.ranged {
            self.spend_missile(me, strike.weapon, lands);
        } else if was_standing && !self[target].standing {
            self.earn_cleave(swing);
        }
        true
    }

    /// Sets off what goes with an attack of any kind. Says whether none of it cancels the attack.
    #[inline(always)]
    pub(in crate::combat) fn begins_attack(
        &mut self,
        me: CombatantId,
        target: CombatantId,
        using: Instrument<'a>,
    ) -> bool {
        !self.is_unusual || !self.fire(me, Occasion::with(Trigger::Attack, target, using))
    }

    /// Says whether nothing of the target's cancels it.
    #[inline(always)]
    pub(in crate::combat) fn gets_at(
        &mut self,
        me: CombatantId,
        target: CombatantId,
        using: Instrument<'a>,
    ) -> bool {
        if self[target].has(Switch::SingleMinded) {
            self.get_mut(target).last_target = Some(me);
        }
        let is_stopped =
            self.is_unusual && self.fire(target, Occasion::with(Trigger::Targeted, me, using));
        if is_stopped {
            self.emit(Event::Unaffected {
                target,
                by: using.name(),
                reason: Unaffected::Cancelled,
            });
        }
        !is_stopped
    }

    /// Ends what lasts only until its bearer attacks, and shows where the attack came from.
    #[inline(always)]
    pub(in crate::combat) fn end_attack(&mut self, me: CombatantId, target: CombatantId) {
        if self.is_unusual {
            self.detach(me, |one| one.ends_on(Ending::Attack));
            self.give_away(me, target);
        }
    }

    /// A shot into a grapple hits any one of those in it.
    pub(in crate::combat) fn victim_of_shot(
        &mut self,
        shooter: CombatantId,
        target: CombatantId,
    ) -> CombatantId {
        let others = self[target].grapplers.len() as i32;
        let is_sure = self[shooter].has(Switch::ImprovedPreciseShot)
            || self[target].grapplers.contains(&shooter);
        if others == 0 || is_sure || target == shooter {
            return target;
        }
        let die = self.roller(shooter).roll(crate::dice::Dice::new(1, others + 1));
        self[target].grapplers.get(die as usize - 1).copied().unwrap_or(target)
    }

    fn earn_cleave(&mut self, swing: Swing) {
        let me = self.actor();
        if me.may_cleave()
            && self.enemies(me).any(|next| {
                next.standing && self.check_strike(swing.strike, me.space, next.id).is_ok()
            })
        {
            self.turn.cleave = Some(Swing { is_cleave: true, ..swing });
        }
    }

    /// Takes the swing that Cleave earned.
    pub(in crate::combat) fn cleave(&mut self, swing: Swing, target: CombatantId) {
        let me = self.turn.actor;
        self.get_mut(me).has_cleaved = true;
        self.announce(me, Act::Cleave, None, Some(target));
        self.attack(swing, target, self[me].is(ConditionId::CHARGING));
    }

    /// Outside its turn nobody is asked, so the next foe is whichever the weapon reaches.
    pub(in crate::combat) fn cleave_out_of_turn(&mut self, who: CombatantId, swing: Swing) {
        while self[who].may_cleave() && self[who].can_act() {
            let (me, weapon) = (&self[who], self[who].weapon(swing.strike.weapon));
            let in_reach = |foe: &&Combatant<'a>| {
                foe.standing
                    && weapon.reaches(self.map, me.space, foe.space, me.rise_to(foe))
                    && self.has_line_to(me, me.space, foe)
            };
            let foes = self.enemies(me).filter(in_reach).map(|foe| foe.id);
            let Some(next) = foes.min_by_key(|&foe| self.tie_seed(who, foe.0.into())) else {
                return;
            };
            self.get_mut(who).has_cleaved = true;
            self.announce(who, Act::Cleave, None, Some(next));
            self.swing_at(Attempt::new(&self[who], swing, next));
            if self[next].standing {
                return;
            }
        }
    }

    /// Rolls a weapon's attack and its damage. Says whether it hit.
    #[inline]
    pub(in crate::combat) fn swing_at(&mut self, attempt: Attempt) -> bool {
        self.swing_against(attempt, None)
    }

    /// The same in answer to a `power`, whose bonuses to `attack` count.
    pub(in crate::combat) fn swing_against(
        &mut self,
        attempt: Attempt,
        power: Option<&'a Power>,
    ) -> bool {
        if !self.gets_at(
            attempt.attacker,
            attempt.target,
            self[attempt.attacker].instrument(attempt.swing.strike),
        ) {
            return false;
        }
        let numbers = match power {
            Some(power) => self.power_attack_numbers(power, &attempt, self.detailed),
            None => self.attack_numbers(&attempt, self.detailed),
        };
        self.swing_by(&attempt, numbers)
    }

    /// The same with these `numbers`, once nothing has cancelled it.
    #[inline(always)]
    pub(in crate::combat) fn swing_by(
        &mut self,
        attempt: &Attempt,
        numbers: AttackNumbers<'a>,
    ) -> bool {
        let sneak_attack = numbers.sneak_attack;
        let weapon = self[attempt.attacker].weapon(attempt.swing.strike.weapon);
        let blow = self.roll_attack(attempt, numbers, &weapon.name);
        if blow != AttackResult::Miss {
            let critical = blow == AttackResult::Critical;
            self.land(attempt, &self.damage_packets(attempt, sneak_attack, critical), critical);
        }
        blow != AttackResult::Miss
    }

    /// Deals a hit's damage and then what rides on it. Returns the lethal damage of the hit itself.
    fn land(&mut self, attempt: &Attempt, packets: &DamagePackets, critical: bool) -> i32 {
        let Attempt { attacker, target, swing, .. } = *attempt;
        // A weapon with no dice of its own has nothing to be stopped.
        let (mut lethal, mut wounded) =
            (0, self[attacker].weapon(swing.strike.weapon).damage.is_none());
        let (using, kind) = (
            self[attacker].instrument(swing.strike),
            self[attacker].weapon(swing.strike.weapon).kind,
        );
        // What answers a blow does so even if that blow is the last.
        let answers = self[target].triggered(Trigger::Struck);
        let mut damage = Some(0);
        if !packets.is_empty() {
            damage = self.wound((attacker, using), target, packets, |referee, index| {
                let (roller, packet) = (referee.roller(attacker), &packets[index]);
                let rolled = roller.roll(packet.dice) + roller.roll(packet.sneak_attack);
                wounded |= index == 0 && packet.dealt(rolled) > 0;
                lethal += if packet.nonlethal { 0 } else { packet.dealt(rolled) };
                rolled
            });
        }
        let Some(damage) = damage else {
            self.turn.last_damage = 0;
            return 0;
        };
        self.fire_on_hit(
            attacker,
            target,
            Hit {
                swing,
                wounded,
                critical,
                damage,
                is_sneak_attack: packets.first().is_some_and(|own| own.sneak_attack.count > 0),
            },
        );
        if !answers.is_empty() {
            self.fire_each(
                target,
                answers,
                Occasion {
                    damage,
                    is_critical: critical,
                    ..Occasion::with(Trigger::Struck, attacker, using)
                },
            );
        }
        if matches!(kind, WeaponKind::Unarmed | WeaponKind::Natural(_)) && !swing.strike.ranged {
            self.discharge(attacker, target, None, true);
        }
        if self.is_unusual && damage > 0 && !swing.strike.ranged {
            self.follow_a_wound(attacker, target);
        }
        self.turn.last_damage = damage;
        lethal
    }

    #[inline(always)]
    pub(in crate::combat) fn roll_attack(
        &mut self,
        attempt: &Attempt,
        numbers: AttackNumbers<'a>,
        using: &'a str,
    ) -> AttackResult {
        let Attempt { attacker: actor, target, opportunity, swing, .. } = *attempt;
        let AttackNumbers { bonus, mut ac, miss_chance, mut threat, decoys, mut defence, .. } =
            numbers;
        let decoy = decoys > 0 && self.picks_decoy(actor, decoys);
        if decoy {
            (ac, threat, defence) = (self[target].decoy_ac(self.detailed), None, None);
        }
        let roll = self.roll(actor, bonus);
        self.turn.last_die = roll.die as u8;
        let hits = |die| succeeds(die, roll.bonus.total, ac.total);
        let concealed =
            hits(roll.die) && miss_chance > 0 && self.roller(actor).percentile() <= miss_chance;
        let (hit, is_decoy_hit) =
            (hits(roll.die) && !concealed && !decoy, hits(roll.die) && !concealed && decoy);
        let threatens = hit && threat.is_some_and(|threat| roll.die >= threat);
        let confirming = threatens && self.rules.constants.confirm_criticals;
        let confirmation = confirming.then(|| self.roller(actor).d20());
        let critical = threatens && confirmation.is_none_or(hits);

        let touch = attempt.touch || self[actor].weapon(swing.strike.weapon).touch;
        let ranged = swing.strike.ranged;
        let thrown =
            ranged && !attempt.touch && self[actor].weapon(swing.strike.weapon).is_thrown();
        self.note_activity();
        self.emit(Event::Attack(AttackRoll {
            actor,
            target,
            using,
            ranged,
            thrown,
            touch,
            defence,
            opportunity,
            roll,
            ac,
            hit,
            concealed,
            decoy,
            confirmation,
            critical,
        }));
        self.spend_on_a_roll(actor, Ending::AttackRoll);
        self.detach(actor, |effect| effect.is_aid(target, false));
        self.detach(target, |effect| {
            effect.is_aid(actor, true) || (!ranged && effect.is_feint_by(actor))
        });
        if is_decoy_hit {
            self.lose_decoy(target);
        }
        match (hit, critical) {
            (_, true) => AttackResult::Critical,
            (true, _) => AttackResult::Hit,
            _ => AttackResult::Miss,
        }
    }

    pub(in crate::combat) fn coup_de_grace(&mut self, strike: Strike, target: CombatantId) {
        let me = self.turn.actor;
        let using = self[me].instrument(strike);
        if !self.begins_attack(me, target, using)
            || !self.survives_provoking(me, Provocation::Finishing)
            || !self.can_swing(strike, target)
            || !self.gets_at(me, target, using)
        {
            return;
        }
        let weapon = &self[me].weapon(strike.weapon).name;
        self.announce(me, Act::CoupDeGrace, Some(weapon), Some(target));
        let attempt = Attempt::new(&self[me], self[me].swing(strike), target);
        let lethal = self.land(&attempt, &self.sure_packets(&attempt, true), true);
        if strike.ranged {
            self.spend_missile(me, strike.weapon, self[target].space.min);
        }
        self.end_attack(me, target);
        let has_fortitude =
            self.rules.saves.iter().any(|(_, save)| *save == Test::Save(Save::Fort));
        if lethal > 0 && self[target].is_present() && has_fortitude {
            let bonus = self[target].save(Save::Fort, &[], self.detailed);
            if !self.roll_save(target, Save::Fort, "coup de grace", bonus, 10 + lethal) {
                self.slay(target);
                self.fire(me, Occasion::with(Trigger::Kills, target, using));
            }
        }
    }
}

/// A weapon's hit, as what rides on it needs to know it.
#[derive(Clone, Copy, Debug)]
pub struct Hit {
    pub swing: Swing,
    /// Whether any of the weapon's own damage got through.
    pub wounded: bool,
    pub critical: bool,
    pub is_sneak_attack: bool,
    pub damage: i32,
}
