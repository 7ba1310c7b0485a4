//! Shoving an enemy straight back.

use crate::rules::{Ability, BasicAction, Effort, Stat, Switch, Tag};
use smallvec::SmallVec;

use crate::combat::commands::{Budget, CombatantId, Refusal};
use crate::combat::health::contest_chance;
use crate::combat::state::{Act, Check, Fight, Instrument, Provocation, Referee, Sum};
use crate::grid::{Direction, Space, Square};

/// The percentage of bystanders' attacks that strike the wrong one of the two.
const STRAY_CHANCE: i32 = 25;
/// Each so many points by which the check is won push one square more.
const POINTS_PER_SQUARE: i32 = 5;

impl<'a> Fight<'a> {
    pub fn check_rushable(&self, from: Space, target: CombatantId) -> Result<(), Refusal> {
        self.check_in_rules(BasicAction::BullRush)?;
        let (me, foe) = (self.actor(), self.other(target)?);
        if self.rules.constants.maneuvers.is_empty() {
            Err(Refusal::NotInRules)
        } else if foe.is_immune(Tag::BULL_RUSH) || !me.can_lay_hands_on(foe) {
            Err(Refusal::WrongTarget)
        } else if !me.grapplers.is_empty() || !foe.grapplers.is_empty() {
            Err(Refusal::Grappling)
        } else if me.stats.speed == 0 {
            Err(Refusal::Immobile)
        } else if foe.is_too_big_for(me) {
            Err(Refusal::TooBig)
        } else if !from.touches(foe.space)
            || from.overlaps(foe.space)
            || me.rise_to(foe) > 0
            || !self.has_line_to(me, from, foe)
        {
            Err(Refusal::OutOfReach)
        } else {
            Ok(())
        }
    }

    pub fn check_bull_rush(
        &self,
        from: Space,
        target: CombatantId,
        budget: Budget,
    ) -> Result<Budget, Refusal> {
        let left = budget.spend(Effort::Standard)?;
        self.check_rushable(from, target).and(Ok(left))
    }

    fn bull_rush_bonuses(
        &self,
        target: CombatantId,
        charging: bool,
        itemised: bool,
    ) -> [Sum<'a>; 2] {
        let [mut mine, theirs] = [(self.actor(), Stat::BullRush), (&self[target], Stat::Stability)]
            .map(|(one, stat)| {
                let mut sum = one.ability_check(Ability::Str, Some(stat), itemised);
                sum.add("size", one.creature.size.bulk());
                sum
            });
        mine.add_if(charging, "charge", self.rules.constants.charge_bonus);
        [mine, theirs]
    }

    /// The chance that a bull rush from `from` moves its target.
    pub fn bull_rush_chance(&self, from: Space, target: CombatantId) -> f64 {
        let [mine, theirs] = self.bull_rush_bonuses(target, false, false);
        let room = self.square_beyond(target, from.heading(self[target].space)).is_some();
        f64::from(room) * contest_chance(mine.total - theirs.total, true)
    }

    /// Where one square in `direction` would put `who`, if the terrain and the others allow it.
    pub(in crate::combat) fn square_beyond(
        &self,
        who: CombatantId,
        direction: Direction,
    ) -> Option<Square> {
        let (me, to) = (&self[who], self[who].at.offset(direction));
        self.map.step_cost(me.gait(), me.at, to)?;
        self.fits(me, to).then_some(to)
    }
}

impl Referee<'_, '_> {
    /// If it `follows`, the actor goes along and may push farther.
    pub(in crate::combat) fn bull_rush(
        &mut self,
        target: CombatantId,
        follows: bool,
        charging: bool,
    ) {
        let me = self.turn.actor;
        self.get_mut(me).last_target = Some(target);
        self.announce(me, Act::BullRush, None, Some(target));
        if !self.begins_attack(me, target, Instrument::Nothing) {
            return;
        }
        let spared = Some(target).filter(|_| self[me].has(Switch::ImprovedBullRush));
        self.provoke_by_bull_rush(me, target, Provocation::Maneuvering, |enemy| {
            Some(enemy) != spared
        });
        if !self[me].can_act()
            || self.check_rushable(self[me].space, target).is_err()
            || !self.gets_at(me, target, Instrument::Nothing)
        {
            return;
        }
        self.end_attack(me, target);

        let [mine, theirs] = self.bull_rush_bonuses(target, charging, self.detailed);
        let Some(margin) = self.contest(Check::BullRush, (me, mine), (target, theirs)) else {
            return;
        };
        let direction = self[me].space.heading(self[target].space);
        let squares =
            if follows { (1 + margin / POINTS_PER_SQUARE).min(self[me].stats.speed) } else { 1 };
        let mut had_theirs = SmallVec::<[CombatantId; 8]>::from_slice(&[me]);
        for pushed in 0..squares {
            if self.square_beyond(target, direction).is_none() {
                break;
            }
            let threats: SmallVec<[_; 8]> =
                self.threats_to(&self[target], self[target].space).map(|one| one.id).collect();
            self.provoke_by_bull_rush(target, me, Provocation::Moving, |enemy| {
                !had_theirs.contains(&enemy)
            });
            had_theirs.extend(threats);
            if pushed > 0 {
                self.provoke_by_bull_rush(me, target, Provocation::Moving, |enemy| enemy != target);
            }
            let free = self[me].can_act()
                && self[target].is_present()
                && self[target].grapplers.is_empty();
            let Some(back) = self.square_beyond(target, direction).filter(|_| free) else { break };
            self.shift(target, back);
            let free = self[me].stats.speed > 0 && self[me].grapplers.is_empty();
            let Some(forward) = self.square_beyond(me, direction).filter(|_| free) else { break };
            self.shift(me, forward);
        }
    }

    /// Attacks of opportunity on `who`, any of which may strike `other` unless `other` makes it.
    fn provoke_by_bull_rush(
        &mut self,
        who: CombatantId,
        other: CombatantId,
        cause: Provocation,
        admitted: impl Fn(CombatantId) -> bool,
    ) {
        for enemy in self.ids().filter(|&enemy| admitted(enemy)) {
            if let Some(weapon) = self.seize_opportunity(enemy, who, cause) {
                let strays = enemy != other
                    && self[other].is_present()
                    && self.roller(enemy).percentile() <= STRAY_CHANCE;
                let victim = if strays { other } else { who };
                self.attack_of_opportunity(enemy, weapon, victim, cause);
            }
        }
    }
}
