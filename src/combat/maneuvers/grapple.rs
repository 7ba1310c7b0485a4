//! Holding, crushing, pinning and escaping.

use crate::combat::attack::Attempt;
use crate::combat::commands::{Budget, CombatantId, Hold, Pace, Refusal, Strike, Style, Swing};
use crate::combat::health::contest_chance;
use crate::combat::state::{
    ActiveEffect, BonusContext, Check, Combatant, Fight, Instrument, Occasion, Provocation,
    Referee, Sum, chance_of,
};
use crate::grid::Square;
use crate::rules::{
    Ability, Change, ConditionId, Effect, Escape, EscapeCheck, Maneuver, Power, Skill, Stat,
    Switch, Tag, Trigger, WeaponSlot,
};
use crate::sort::Sort;

/// How many of its own size can hold one creature.
const MOST_GRAPPLERS: i32 = 4;

impl<'a> Combatant<'a> {
    pub(super) fn grapple_with(&self, swing: Swing, itemised: bool) -> Sum<'a> {
        let mut sum = self.grapple(itemised);
        sum.add("later attack", -i32::from(swing.later));
        sum
    }

    /// Its check against being grabbed, crushed or pinned.
    pub(super) fn grapple_defense(&self, itemised: bool) -> Sum<'a> {
        let mut sum = self.grapple(itemised);
        self.add_bonuses(Stat::ResistGrapple, &BonusContext::default(), &mut sum);
        sum
    }

    /// What it hurts a held foe with: the weapon that took the hold or could have, or else its bare hands.
    fn crushing_strike(&self) -> Strike {
        Strike::melee(
            self.grabbed_with.or_else(|| self.grabbing_weapon()).unwrap_or(self.creature.unarmed()),
        )
    }

    /// Whether winning the check for a `hold` deals damage, as any does for one with improved grab.
    pub fn hurts_by(&self, hold: Hold) -> bool {
        hold == Hold::Crush || self.grabbing_weapon().is_some()
    }

    /// Notes which weapon has taken a hold.
    pub(in crate::combat) fn note_grab(&mut self, weapon: WeaponSlot) {
        self.grabbed_with =
            self.grabbing_weapon().filter(|&usual| usual != weapon).and(Some(weapon));
    }

    fn grabbing_weapon(&self) -> Option<WeaponSlot> {
        let grapples = |one: &Effect| matches!(one.change, Change::Maneuver(Maneuver::Grapple));
        let grabs = |power: &Power| power.effects.iter().any(grapples);
        let mut weapons = self.creature.weapons();
        let grabber =
            weapons.find(|(_, weapon)| weapon.on_hit.iter().any(|&slot| grabs(self.power(slot))));
        grabber.map(|(slot, _)| slot)
    }

    /// What binds it and can be broken out of.
    fn restraints(&self) -> Option<(&ActiveEffect<'a>, Escape)> {
        let in_force = self.active_effects.iter().filter(|one| one.is_in_force());
        let all = in_force.filter_map(|one| Some((one, one.effect()?.escape?)));
        all.min_by_key(|(_, bonds)| !matches!(bonds.check, EscapeCheck::Intelligence(_)))
    }

    /// Its better check against the DCs for Strength and for Escape Artist, with that check's DC.
    pub(in crate::combat) fn break_free_bonus(
        &self,
        [strength, escape_artist]: [i32; 2],
        itemised: bool,
    ) -> (Sum<'a>, i32) {
        let force = (self.ability_check(Ability::Str, None, itemised), strength);
        let guile = (self.skill(Skill::EscapeArtist, &[], itemised), escape_artist);
        if force.0.total - force.1 >= guile.0.total - guile.1 { force } else { guile }
    }
}

impl<'a> Fight<'a> {
    pub fn check_hold(&self, target: CombatantId) -> Result<Budget, Refusal> {
        let me = self.actor();
        if !me.grapplers.contains(&target) {
            return Err(Refusal::NotHeld);
        } else if me.is(ConditionId::PINNED) {
            return Err(Refusal::Grappling);
        }
        self.turn.budget.spend(self.maneuver_effort())
    }

    pub fn check_escape(&self) -> Result<Budget, Refusal> {
        let me = self.actor();
        let is_stuck = !me.has(Switch::FreeMovement)
            && me.grapplers.iter().any(|&other| self[other].has(Switch::HoldsFast));
        if self.is_pinning(me) || (is_stuck && !me.is(ConditionId::PINNED)) {
            Err(Refusal::Grappling)
        } else if !me.grapplers.is_empty() || me.host.is_some() {
            self.turn.budget.spend(self.maneuver_effort())
        } else {
            self.turn.budget.spend(me.restraints().ok_or(Refusal::NotHeld)?.1.effort)
        }
    }

    /// The actor's better check to slip a hold. Escape Artist needs the turn's standard action.
    fn escape_bonus(&self, itemised: bool) -> Sum<'a> {
        let me = self.actor();
        let mut force = me.grapple_with(self.replaced_swing(), itemised);
        me.add_bonuses(Stat::ResistGrapple, &BonusContext::default(), &mut force);
        let guile = me.skill(Skill::EscapeArtist, &[], itemised);
        if self.turn.swings.is_empty() && guile.total > force.total { guile } else { force }
    }

    /// The chance that the actor wins its next grapple check against `target`.
    pub fn hold_chance(&self, target: CombatantId) -> f64 {
        let mine = self.actor().grapple_with(self.replaced_swing(), false);
        contest_chance(mine.total - self[target].grapple_defense(false).total, false)
    }

    pub fn escape_chance(&self) -> f64 {
        let me = self.actor();
        if let Some((_, bonds)) =
            me.restraints().filter(|_| me.grapplers.is_empty() && me.host.is_none())
        {
            return match bonds.check {
                EscapeCheck::None => 1.0,
                EscapeCheck::Intelligence(dc) => {
                    chance_of(dc - me.ability_check(Ability::Int, None, false).total)
                }
                EscapeCheck::Against { strength, escape_artist } => {
                    let (bonus, dc) = me.break_free_bonus([strength, escape_artist], false);
                    chance_of(dc - bonus.total)
                }
                EscapeCheck::Grapple(bonus) => {
                    contest_chance(self.escape_bonus(false).total - bonus, false)
                }
            };
        }
        let mine = self.escape_bonus(false).total;
        let holders = me.grapplers.iter().chain(&me.host).filter(|&&other| self[other].opposes(me));
        let leads = holders.map(|&other| mine - self[other].grapple(false).total);
        // One die has to beat them all. A tie goes to the higher bonus, and is otherwise even.
        let beats = |die: i32, lead: i32| {
            let tie = f64::from((1..=20).contains(&(die + lead))) / 20.0;
            1.0 - chance_of(die + lead) + tie * f64::from(lead.signum() + 1) / 2.0
        };
        (1..=20).map(|die| leads.clone().map(|lead| beats(die, lead)).product::<f64>() / 20.0).sum()
    }

    /// Whether `me` could hold `target` along with those who do. One who is smaller than the target
    /// counts for half, one a size larger for two, and any bigger for four.
    pub(super) fn has_room_to_grapple(&self, me: &Combatant<'a>, target: &Combatant<'a>) -> bool {
        let halves = |one: &Combatant<'_>| {
            let larger = one.creature.size.steps() - target.creature.size.steps();
            2 << larger.clamp(0, 2) >> i32::from(larger < 0)
        };
        let holders =
            target.grapplers.iter().map(|&id| &self[id]).filter(|one| one.opposes(target));
        holders.chain([me]).map(halves).sum::<i32>() <= 2 * MOST_GRAPPLERS
    }

    pub fn is_pinning(&self, me: &Combatant<'a>) -> bool {
        let is_mine = |pin: &ActiveEffect<'_>| {
            pin.is_condition(ConditionId::PINNED) && pin.source == Some(me.id)
        };
        me.grapplers.iter().any(|&other| self[other].active_effects.iter().any(is_mine))
    }

    /// The nearest square from which `mover` would be within `host`'s space or all over it, and in
    /// nobody else's but those of their grapple.
    fn square_of_hold(&self, mover: &Combatant<'a>, host: &Combatant<'a>) -> Option<Square> {
        let fits = |&at: &Square| {
            self.map.space(mover.gait(), at).is_some_and(|space| {
                let shared = space.intersection(host.space);
                shared == space || (shared == host.space && self.may_stop(mover, space))
            })
        };
        let squares = host.space.anchors(mover.gait().span).squares().filter(fits);
        squares.min_by_key(|&at| {
            (self.map.distance(at.into(), mover.at.into()), self.tie_seed(mover.id, at.key()))
        })
    }

    /// What `me` does to a foe that it crushes.
    pub fn crush_attempt(&self, me: &Combatant<'a>, target: CombatantId) -> Attempt {
        Attempt::new(me, me.swing(me.crushing_strike()), target)
    }
}

impl<'a> Referee<'_, 'a> {
    /// Starts a grapple. One who `grabs`, or is too big to move in, pulls a smaller target into its
    /// own space; otherwise it moves into the target's. One who is stuck fast stays where it is.
    pub(in crate::combat) fn start_grapple(
        &mut self,
        me: CombatantId,
        target: CombatantId,
        grabs: bool,
    ) {
        if !grabs {
            self.provoke(me, Provocation::Moving, |enemy| enemy != target);
            if !self[me].can_act()
                || self.check_feasible(Maneuver::Grapple, &self[me], &self[target]).is_err()
            {
                return;
            }
        }
        let lower = self[me].height.min(self[target].height);
        let mut others = self[target].grapplers.clone();
        others.push(target);
        let can_pull = self[target].creature.size <= self[me].creature.size && others.len() == 1;
        for &other in &others {
            self.get_mut(other).grapplers.push(me);
        }
        self.get_mut(me).grapplers = others;

        let going = |mover: CombatantId, host| {
            let square = self.square_of_hold(&self[mover], &self[host])?;
            (!self[mover].has(Switch::Immobile)).then_some((mover, square))
        };
        let (pull, enter) = (going(target, me).filter(|_| can_pull), going(me, target));
        if let Some((mover, square)) = if grabs { pull.or(enter) } else { enter.or(pull) } {
            self.shift(mover, square);
        }
        [me, target]
            .into_iter()
            .for_each(|one| self.set_height(one, lower.min(self[one].height), Pace::Forced));
        self.reassess(me);
        self.reassess(target);
    }

    /// Holds and pins `target` where it is, along with any whom `me` holds already.
    pub(in crate::combat) fn pin_down(&mut self, me: CombatantId, target: CombatantId) {
        if !self[me].grapplers.contains(&target) {
            for other in self[me].grapplers.clone().into_iter().chain([me]) {
                self.get_mut(other).grapplers.push(target);
                self.get_mut(target).grapplers.push(other);
            }
        }
        self.reassess(me);
        self.impose(target, ConditionId::PINNED, Some(1), Some(me));
    }

    /// Whether the actor beats every enemy that holds it, with one roll of `mine`.
    pub(in crate::combat) fn wins_grapple_check(&mut self, check: Check, mine: Sum<'a>) -> bool {
        let me = self.turn.actor;
        let roll = self.roll(me, mine);
        self[me].grapplers.clone().into_iter().chain(self[me].host).all(|holder| {
            let theirs = (holder, self[holder].grapple(self.detailed));
            !self[holder].opposes(&self[me])
                || self.oppose(check, (me, roll.clone()), theirs).is_some()
        })
    }

    /// Takes `who` out of its grapple, and parts those who are no longer held together.
    pub(in crate::combat) fn release(&mut self, who: CombatantId) {
        let others = std::mem::take(&mut self.get_mut(who).grapplers);
        if others.is_empty() {
            return;
        }
        for &other in &others {
            self.get_mut(other).grapplers.retain(|one| *one != who);
        }
        let still_foes = others.iter().any(|&other| self[other].opposes(&self[others[0]]));
        for &one in std::iter::once(&who).chain(&others) {
            if !still_foes {
                self.get_mut(one).grapplers.clear();
            }
            let freed = self[one].grapplers.is_empty();
            self.get_mut(one).grabbed_with.take_if(|_| freed);
            self.detach(one, |pin| {
                pin.is_condition(ConditionId::PINNED) && (freed || pin.source == Some(who))
            });
            self.reassess(one);
        }
        let mut parting = others;
        parting.insert(0, who);
        parting.order_by_key(|&one| self[one].creature.size);
        parting.into_iter().for_each(|one| self.make_room(one));
    }

    pub(in crate::combat) fn hold(&mut self, hold: Hold, target: CombatantId) {
        let me = self.turn.actor;
        let swing = self.take_swing(self[me].replaced_strike(), false, Style::Plain);
        let (mine, theirs) = (
            self[me].grapple_with(swing, self.detailed),
            self[target].grapple_defense(self.detailed),
        );
        let check = if hold == Hold::Pin { Check::Pin } else { Check::Crush };
        if self.contest(check, (me, mine), (target, theirs)).is_none() {
            return;
        }
        if hold == Hold::Pin {
            self.impose(target, ConditionId::PINNED, Some(1), Some(me));
        }
        let way = if hold == Hold::Pin { Tag::PIN } else { Tag::CRUSH };
        if self[me].hurts_by(hold) {
            self.crush(me, target, way);
        } else {
            self.tighten_hold(me, target, way);
        }
    }

    pub(super) fn crush(&mut self, me: CombatantId, target: CombatantId, way: Tag) {
        if self[me].grapplers.contains(&target) {
            let attempt = self.crush_attempt(&self[me], target);
            let (using, answers) = (
                self[me].instrument(attempt.swing.strike),
                self[target].triggered(Trigger::Struck),
            );
            self.strike((me, using), target, &self.sure_packets(&attempt, false));
            self.fire_each(target, answers, Occasion::with(Trigger::Struck, me, using));
            if self[me].can_act() {
                self.tighten_hold(me, target, way);
            }
        }
    }

    /// Sets off what comes of winning a grapple check, in this `way`.
    pub(in crate::combat) fn tighten_hold(
        &mut self,
        me: CombatantId,
        target: CombatantId,
        way: Tag,
    ) {
        self.fire(me, Occasion::with(Trigger::Grapple, target, Instrument::Hold(way)));
    }

    pub(in crate::combat) fn escape(&mut self) {
        let me = self.turn.actor;
        if self[me].grapplers.is_empty() && self[me].host.is_none() {
            return self.break_free(me);
        }
        let mine = self.escape_bonus(self.detailed);
        self.take_swing(self[me].replaced_strike(), false, Style::Plain);
        if !self.wins_grapple_check(Check::Escape, mine) {
            return;
        }
        if self[me].host.is_some() {
            self.climb_back(me);
        } else if self[me].is(ConditionId::PINNED) {
            self.detach(me, |effect| effect.is_condition(ConditionId::PINNED));
        } else {
            self.release(me);
        }
    }

    /// The check of one who is in a maze.
    #[cold]
    pub(in crate::combat) fn seek_the_way_back(&mut self, me: CombatantId) {
        let way_out = self[me].restraints().map(|(_, bonds)| bonds.check);
        if matches!(way_out, Some(EscapeCheck::Intelligence(_))) {
            if self[me].has(Switch::MayReturn) {
                self.note_activity();
            }
            self.break_free(me);
        }
    }

    fn break_free(&mut self, me: CombatantId) {
        let Some((&ActiveEffect { cause: Some(cause), source, .. }, bonds)) = self[me].restraints()
        else {
            return;
        };
        let is_free = match bonds.check {
            EscapeCheck::None => true,
            EscapeCheck::Intelligence(dc) => {
                let bonus = self[me].ability_check(Ability::Int, None, self.detailed);
                self[me].stats.abilities[Ability::Int].is_some()
                    && !self[me].has(Switch::Helpless)
                    && self.roll_check(me, Check::BreakFree, bonus, dc)
            }
            EscapeCheck::Against { strength, escape_artist } => {
                let (bonus, dc) =
                    self[me].break_free_bonus([strength, escape_artist], self.detailed);
                self.roll_check(me, Check::BreakFree, bonus, dc)
            }
            EscapeCheck::Grapple(bonus) => {
                let (mine, mut theirs) =
                    (self.escape_bonus(self.detailed), Sum::new(self.detailed));
                theirs.add(&cause.power.name, bonus);
                self.contest(Check::Escape, (me, mine), (source.unwrap_or(me), theirs)).is_some()
            }
        };
        if is_free {
            self.detach(me, |effect| effect.comes_from(cause.power, cause.index));
            // It covers half of its speed, which difficult ground does not halve again.
            let halving = if self.is_on_difficult_zone(&self[me], self[me].space) { 1 } else { 2 };
            self.turn.move_left =
                if bonds.moves { self[me].stride() / halving } else { self.turn.move_left };
        }
    }
}
