//! The options of attacks.

use std::cell::LazyCell;

use smallvec::SmallVec;

use super::attack_groups::AttackPlan;
use super::{OptionLister, Unavailable};
use crate::combat::{CombatantId, Readying, Strike, Style};
use crate::rules::{Effort, Switch, Weapon, WeaponKind};
use crate::tactics::archetype::StyleName;
use crate::tactics::forecast::{Choice, Destination, Means, planned_swings};
use crate::tactics::verb::Verb;

type Styles = SmallVec<[Style; 6]>;

impl OptionLister<'_, '_, '_> {
    /// Every way to use a weapon that the action allows.
    #[inline]
    pub(super) fn strikes(&self) -> SmallVec<[Strike; 8]> {
        let mut strikes = SmallVec::new();
        for &(strike, is_asked_for) in &self.pruner.specialized.usable.strikes {
            if !self.holds_back(strike, is_asked_for) {
                strikes.push(strike);
            }
        }
        strikes
    }

    /// Punches, shield bashes and throwing one's last melee weapon have to be asked for.
    #[inline(always)]
    fn holds_back(&self, strike: Strike, is_asked_for: bool) -> bool {
        let (me, weapon) = (self.me, self.me.weapon(strike.weapon));
        let is_spare = |(slot, other): (_, &Weapon)| {
            slot != strike.weapon
                && other.kind == WeaponKind::Held
                && other.reach.is_some()
                && me.dropped_at(slot).is_none()
        };
        let last_resort = match weapon.kind {
            WeaponKind::Unarmed => !me.has(Switch::ImprovedUnarmedStrike),
            WeaponKind::ShieldBash => true,
            WeaponKind::Natural(_) if me.is_rake(strike) => {
                return me.grapplers.is_empty()
                    && self.fight.swings_left().all(|swing| swing.strike != strike);
            }
            WeaponKind::OffHand if me.holds_only(strike.weapon) => false,
            WeaponKind::OffHand => {
                return self.fight.swings_left().all(|swing| swing.strike != strike);
            }
            WeaponKind::Held | WeaponKind::Natural(_) => {
                strike.ranged
                    && weapon.reach.is_some()
                    && me.supply(strike.weapon) == Some(1)
                    && !me.creature.weapons().any(is_spare)
            }
        };
        last_resort && !is_asked_for
    }

    #[inline(always)]
    pub(super) fn styles(&self, strike: Strike) -> Styles {
        if self.task.styles == StyleName::Plain {
            return Styles::from_buf_and_len([Style::Plain; 6], 1);
        }
        self.other_styles(strike)
    }

    fn other_styles(&self, strike: Strike) -> Styles {
        let (me, mut styles) = (self.me, Styles::new());
        for name in self.task.styles {
            let most = me.stats.base_attack;
            match name {
                StyleName::Plain => styles.push(Style::Plain),
                StyleName::Defensive => styles.push(Style::Defensive),
                _ if strike.ranged => {}
                StyleName::PowerAttack if !me.has(Switch::PowerAttack) => {}
                StyleName::PowerAttack => {
                    styles.extend([4, 2, 1].map(|part| Style::Power((most + part - 1) / part)))
                }
                StyleName::CombatExpertise => styles.push(Style::Expertise(me.most_expertise())),
            }
        }
        if styles[..] == [Style::Plain] {
            return styles;
        }
        styles.dedup();
        styles.retain(|style| {
            me.check_style(*style, !strike.ranged && self.task.verb == Verb::Attack).is_ok()
        });
        styles
    }

    #[inline(never)]
    pub(super) fn attacks(&mut self) -> Result<(), Unavailable> {
        let (fight, me) = (self.fight, self.me);
        if fight.swings_left().next().is_some() {
            return self.further_swings();
        }
        // With no standard action left, only the weapon in hand is worth loading.
        let armed = fight.budget().spend(Effort::Standard);
        for &(strike, is_asked_for) in &self.pruner.specialized.usable.strikes {
            if self.holds_back(strike, is_asked_for) {
                continue;
            }
            self.unless_refused(armed);
            let Some(readying) = self.unless_refused(me.readying_weapon(strike)) else { continue };
            let fits = |readying: Readying, left| readying.after(left)?.spend(Effort::Standard);
            if self.unless_refused(armed.and(fits(readying, fight.budget()))).is_none() {
                self.preparations(strike, readying);
                continue;
            } else if self.pruner.floor.is_some()
                && self.pruner.specialized.is_indifferent
                && self.offer_from_here(strike, readying)
            {
                // Among equal scores the least movement wins.
                continue;
            }
            let on_the_move =
                Readying { draw: readying.draw.filter(|_| !me.draws_on_the_move()), ..readying };
            let may_walk = fight.after_walking(1).and_then(|left| fits(on_the_move, left)).is_ok();
            self.enqueue_strike(strike, readying, may_walk);
            self.note_reason(Unavailable::NobodyInReach);
        }
        Ok(())
    }

    /// Offers a swing at each enemy from where the actor stands, and says whether the scorer has one now.
    fn offer_from_here(&mut self, strike: Strike, readying: Readying) -> bool {
        let (me, destination, styles) = (self.me, self.context.here(), self.styles(strike));
        let before = self.pruner.candidates.len();
        for enemy in self.fight.near(me.space.grown(me.range(strike))) {
            if enemy.opposes(me)
                && enemy.is_in_fight()
                && self.can_swing(strike, &destination, enemy.id)
            {
                for &style in &styles {
                    self.offer(
                        AttackPlan::new(strike, readying, enemy.id).from(destination, style),
                    );
                }
            }
        }
        self.pruner.candidates.len() > before
    }

    /// Bounds the scores of the first swing of a turn at each enemy.
    fn enqueue_strike(&mut self, strike: Strike, readying: Readying, may_walk: bool) {
        let (fight, context, range) = (self.fight, self.context, self.me.range(strike));
        let styles = self.styles(strike);
        let [standing, walking] = [false, true]
            .map(|walks| LazyCell::new(move || planned_swings(fight, strike, readying, walks)));
        // One bound does for both, unless standing still earns more swings.
        let reads_odds = self.reads_odds();
        let is_alike = LazyCell::new(|| !reads_odds || *standing == *walking);
        for enemy in context.enemies_within(range, may_walk) {
            let plan = AttackPlan::new(strike, readying, enemy.id);
            let is_near = context.could_get_to(context.around(enemy.space, range), false);
            let walks_too = is_near && may_walk && *is_alike;
            if is_near {
                self.enqueue_swings(plan, &styles, [true, walks_too], &|| &standing);
            }
            if may_walk && !walks_too {
                self.enqueue_swings(plan, &styles, [false, true], &|| &walking);
            }
        }
    }

    /// A routine opens with a secondary natural weapon only where no primary one would reach.
    #[inline(always)]
    pub(super) fn can_swing(
        &self,
        strike: Strike,
        destination: &Destination,
        target: CombatantId,
    ) -> bool {
        let (fight, me) = (self.fight, self.me);
        let reaches = |strike| fight.check_strike(strike, destination.space, target).is_ok();
        let leads = |(slot, weapon): (_, &Weapon)| {
            let primary =
                weapon.natural().is_some_and(|natural| natural.primary) && me.is_at_hand(slot);
            primary
                && self.admits(Means::Weapon(Strike::melee(slot)))
                && reaches(Strike::melee(slot))
        };
        let outranked = me.swing(strike).secondary
            && !strike.ranged
            && fight.swings_left().next().is_none()
            && me.creature.weapons().any(leads)
            && !me.leads_a_routine(strike.weapon);
        reaches(strike) && !outranked && !(destination.feet > 0 && fight.is_cleaving(strike))
    }

    /// Against each enemy, the first swing left in the routine that can reach it.
    fn further_swings(&mut self) -> Result<(), Unavailable> {
        let (fight, me) = (self.fight, self.me);
        let allowed = self.strikes();
        let range = allowed.iter().map(|&strike| me.range(strike)).max().unwrap_or(0);
        for enemy in self.context.enemies_within(range, false) {
            let mut tried = None;
            let strikes = fight.swings_left().map(|swing| swing.strike);
            for strike in strikes.filter(|strike| allowed.contains(strike)) {
                let ready = me.readying_weapon(strike).and_then(|readying| {
                    let left = readying.after(fight.budget())?;
                    left.spend(fight.swing_effort(strike)).and(Ok(readying))
                });
                if tried.replace(strike) != Some(strike)
                    && let Some(readying) = self.unless_refused(ready)
                {
                    let mut reaches = false;
                    let area = self.context.around(enemy.space, me.range(strike));
                    self.context.each_near_destination(area, |destination| {
                        reaches = reaches || self.can_swing(strike, &destination, enemy.id);
                    });
                    if reaches {
                        let plan = AttackPlan::new(strike, readying, enemy.id);
                        let routine =
                            LazyCell::new(|| planned_swings(fight, strike, readying, false));
                        self.enqueue_swings(plan, &[fight.style()], [true, false], &|| &routine);
                        break;
                    }
                }
            }
        }
        for strike in allowed {
            if let Ok(readying) = me.readying_weapon(strike) {
                self.preparations(strike, readying);
            }
        }
        self.note_reason(Unavailable::NobodyInReach);
        Ok(())
    }

    /// Where no swing fits this turn: loading the weapon in hand, or drawing one into an empty hand.
    fn preparations(&mut self, strike: Strike, readying: Readying) {
        let (fight, me, readying) = (self.fight, self.me, readying.first());
        let empty_handed = !me.creature.weapons().any(|(slot, weapon)| {
            !matches!(weapon.kind, WeaponKind::Unarmed | WeaponKind::ShieldBash)
                && me.is_at_hand(slot)
                && me.supply(slot) != Some(0)
        });
        let takes_time = readying.after(fight.budget()).is_ok_and(|left| left != fight.budget());
        if !takes_time || (readying.draw.is_some() && (!empty_handed || fight.is_pinning(me))) {
            return;
        }
        let nearest = fight.enemies(me).filter(|enemy| fight.has_line_to(me, me.space, enemy));
        if let Some(enemy) = nearest.min_by_key(|enemy| fight.map.distance(me.space, enemy.space)) {
            let context = self.context;
            context.each_near_destination(fight.map.bounds(), |destination| {
                let choice = Choice::moving(destination).on(enemy.id).using(Means::Weapon(strike));
                self.offer(Choice { readying, ..choice });
            });
        }
    }
}
