//! The options of attacks and maneuvers.

use std::cell::OnceCell;

use smallvec::SmallVec;

use super::{Lister, Unavailable};
use crate::combat::{Combatant, CombatantId, Command, Hold, Pace, Readying, Strike, Style};
use crate::rules::{Effort, Maneuver, Switch, Tag, Weapon, WeaponKind};
use crate::tactics::choice::{Choice, Thing};
use crate::tactics::forecast::{self, Outlook};
use crate::tactics::ground::Stance;
use crate::tactics::jury::Family;
use crate::tactics::{StyleName, Verb};

type Styles = SmallVec<[Style; 4]>;

impl<'a> Lister<'_, '_, 'a> {
    /// Every way to use a weapon that the action allows.
    fn strikes(&self) -> SmallVec<[Strike; 8]> {
        let mut strikes = SmallVec::new();
        for (slot, weapon) in self.me.creature.weapons() {
            for (ranged, possible) in
                [(false, weapon.reach.is_some()), (true, weapon.ranged.is_some())]
            {
                let strike = Strike { weapon: slot, ranged };
                if possible && self.admits(Thing::Weapon(strike)) && !self.holds_back(strike) {
                    strikes.push(strike);
                }
            }
        }
        strikes
    }

    /// Punches, shield bashes and throwing one's last melee weapon have to be asked for.
    fn holds_back(&self, strike: Strike) -> bool {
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
        last_resort && !self.task.using.iter().any(|tag| weapon.tags.contains(tag))
    }

    fn styles(&self, strike: Strike) -> Styles {
        let (me, mut styles) = (self.me, Styles::new());
        for name in self.task.styles {
            let most = me.creature.base_attack;
            match name {
                StyleName::Plain => styles.push(Style::Plain),
                StyleName::Defensive => styles.push(Style::Defensive),
                _ if strike.ranged => {}
                StyleName::PowerAttack => {
                    styles.extend([4, 2, 1].map(|part| Style::Power((most + part - 1) / part)))
                }
                StyleName::CombatExpertise => styles.push(Style::Expertise(me.most_expertise())),
            }
        }
        styles.dedup();
        styles.retain(|style| {
            me.check_style(*style, !strike.ranged && self.task.verb == Verb::Attack).is_ok()
        });
        styles
    }

    pub(super) fn attacks(&mut self) -> Result<(), Unavailable> {
        let (fight, me) = (self.fight, self.me);
        if fight.swings_left().next().is_some() {
            return self.further_swings();
        }
        // With no standard action left, only the weapon in hand is worth loading.
        let armed = fight.budget().spend(Effort::Standard);
        for strike in self.strikes() {
            let Some(readying) = self.unless_refused(me.readying_weapon(strike)) else { continue };
            let fits = |readying: Readying, left| readying.after(left)?.spend(Effort::Standard);
            if self.unless_refused(armed.and(fits(readying, fight.budget()))).is_none() {
                self.preparations(strike, readying);
                continue;
            }
            let on_the_move =
                Readying { draw: readying.draw.filter(|_| !me.draws_on_the_move()), ..readying };
            let may_walk = fight.after_walking(1).and_then(|left| fits(on_the_move, left)).is_ok();
            let styles = self.styles(strike);
            // Standing still comes first: what it scores may spare the flood of a walk.
            for walks in [false, true].into_iter().take(1 + usize::from(may_walk)) {
                for enemy in fight.enemies(me) {
                    styles
                        .iter()
                        .for_each(|&style| self.swings(strike, readying, style, enemy, walks));
                }
            }
            self.pass(Unavailable::NobodyInReach);
        }
        Ok(())
    }

    /// Offers a swing at `enemy` from each stance.
    fn swings(
        &mut self,
        strike: Strike,
        readying: Readying,
        style: Style,
        enemy: &Combatant<'a>,
        walks: bool,
    ) {
        let (fight, me, ground, target) = (self.fight, self.me, self.ground, enemy.id);
        let (thing, area) = (Thing::Weapon(strike), ground.around(enemy.space, me.range(strike)));
        let outlook = || {
            Outlook::of_swings(
                ground,
                forecast::swings(fight, strike, readying, walks),
                target,
                style,
                false,
            )
        };
        let family = Family { thing: Some(thing), target: Some(target), walks, outlook: &outlook };
        // A few squares within a step are as quickly scored as bounded.
        if (walks || strike.ranged) && !self.is_worth_listing(area, family) {
            return;
        }
        // Next to the target and clear of walls, the odds depend only on whether it flanks.
        let at_hand = [OnceCell::new(), OnceCell::new()];
        ground.each_stance(area, walks, |stance| {
            if self.can_swing(strike, &stance, target) {
                let attack =
                    Choice::doing(stance, Command::Attack { strike, target, full: true, style });
                let choice = Choice { readying, ..attack.on(target).using(thing) };
                if !strike.ranged && fight.map.is_in_the_clear(stance.space, enemy.space) {
                    self.jury.offer(
                        &choice,
                        &at_hand[usize::from(fight.flanks(me, stance.space, enemy))],
                    );
                } else {
                    self.offer(choice);
                }
            }
        });
    }

    /// A routine opens with a secondary natural weapon only where no primary one would reach.
    fn can_swing(&self, strike: Strike, stance: &Stance, target: CombatantId) -> bool {
        let (fight, me) = (self.fight, self.me);
        let reaches = |strike| fight.check_strike(strike, stance.space, target).is_ok();
        let leads = |(slot, weapon): (_, &Weapon)| {
            let primary =
                weapon.natural().is_some_and(|natural| natural.primary) && me.is_at_hand(slot);
            primary
                && self.admits(Thing::Weapon(Strike::melee(slot)))
                && reaches(Strike::melee(slot))
        };
        let outranked = me.swing(strike).secondary
            && !strike.ranged
            && fight.swings_left().next().is_none()
            && me.creature.weapons().any(leads);
        reaches(strike) && !outranked && !(stance.feet > 0 && fight.is_cleaving(strike))
    }

    /// Against each enemy, the first swing left in the routine that can reach it.
    fn further_swings(&mut self) -> Result<(), Unavailable> {
        let (fight, me) = (self.fight, self.me);
        let allowed = self.strikes();
        for enemy in fight.enemies(me) {
            let mut tried = None;
            for strike in fight
                .swings_left()
                .map(|swing| swing.strike)
                .filter(|strike| allowed.contains(strike))
            {
                let ready = me.readying_weapon(strike).and_then(|readying| {
                    readying
                        .after(fight.budget())?
                        .spend(fight.swing_effort(strike))
                        .and(Ok(readying))
                });
                if tried.replace(strike) != Some(strike)
                    && let Some(readying) = self.unless_refused(ready)
                {
                    let mut reaches = false;
                    self.ground.each_stance(
                        self.ground.around(enemy.space, me.range(strike)),
                        false,
                        |stance| {
                            reaches |= self.can_swing(strike, &stance, enemy.id);
                        },
                    );
                    if reaches {
                        self.swings(strike, readying, fight.style(), enemy, false);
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
        self.pass(Unavailable::NobodyInReach);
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
        if !takes_time || (readying.draw.is_some() && !empty_handed) {
            return;
        }
        let nearest = fight.enemies(me).filter(|enemy| fight.map.in_sight(me.space, enemy.space));
        if let Some(enemy) = nearest.min_by_key(|enemy| fight.map.distance(me.space, enemy.space)) {
            let ground = self.ground;
            ground.each_stance(fight.map.bounds(), false, |stance| {
                self.offer(Choice {
                    readying,
                    ..Choice::moving(stance).on(enemy.id).using(Thing::Weapon(strike))
                });
            });
        }
    }

    pub(super) fn charges(&mut self) -> Result<(), Unavailable> {
        let (fight, me) = (self.fight, self.me);
        let (_, limit) = fight.check_dash()?;
        for strike in self
            .strikes()
            .into_iter()
            .filter(|strike| !strike.ranged && me.is_at_hand(strike.weapon))
        {
            let (weapon, styles, range) =
                (Some(strike.weapon), self.styles(strike), me.range(strike));
            let apart = |enemy: &&Combatant<'_>| {
                (2..=limit + range + 1).contains(&fight.map.distance(me.space, enemy.space))
            };
            for enemy in fight.enemies(me).filter(apart) {
                let hopeful = |&style: &Style| {
                    let outlook = || {
                        Outlook::of_swings(
                            self.ground,
                            fight.charge_swings(strike.weapon),
                            enemy.id,
                            style,
                            true,
                        )
                    };
                    self.jury.would_hear(Family {
                        thing: Some(Thing::Weapon(strike)),
                        target: Some(enemy.id),
                        walks: true,
                        outlook: &outlook,
                    })
                };
                if !styles.iter().any(hopeful) {
                    continue;
                }
                for to in fight.charge_squares(weapon, enemy) {
                    let clear = self.unless_refused(fight.check_charge(to, weapon, enemy.id));
                    let Some(stance) = clear.and(self.ground.straight(to, Pace::Charge)) else {
                        continue;
                    };
                    for &style in &styles {
                        let charge = Command::Charge { to, weapon, target: enemy.id, style };
                        self.offer(
                            Choice::doing(stance, charge).on(enemy.id).using(Thing::Weapon(strike)),
                        );
                    }
                }
            }
            self.pass(Unavailable::NobodyInReach);
        }
        Ok(())
    }

    pub(super) fn maneuvers(&mut self, maneuver: Maneuver) -> Result<(), Unavailable> {
        let (fight, me) = (self.fight, self.me);
        let tool = Strike::melee(me.tool_for(maneuver));
        let thing =
            if maneuver == Maneuver::Grapple { Thing::Way(Tag::GRAB) } else { Thing::Weapon(tool) };
        if !self.admits(thing) {
            return Err(Unavailable::NothingToUse);
        }
        for enemy in fight.enemies(me) {
            self.at_each_stance(
                (enemy.space, me.range(tool)),
                fight.maneuver_effort(),
                |from, left| fight.check_maneuver(maneuver, from, enemy.id, left),
                |stance| {
                    Choice::doing(stance, Command::Maneuver { maneuver, target: enemy.id })
                        .on(enemy.id)
                        .using(thing)
                },
            );
        }
        self.pass(Unavailable::NobodyInReach);
        Ok(())
    }

    pub(super) fn holds(&mut self) -> Result<(), Unavailable> {
        let (fight, me) = (self.fight, self.me);
        for &target in me.grapplers.iter().filter(|&&other| fight[other].opposes(me)) {
            for (hold, way) in [(Hold::Crush, Tag::CRUSH), (Hold::Pin, Tag::PIN)] {
                let command = Command::Hold { hold, target };
                if self.admits(Thing::Way(way))
                    && self.unless_refused(fight.check(&command)).is_some()
                {
                    self.offer(
                        Choice::doing(self.ground.here(), command)
                            .on(target)
                            .using(Thing::Way(way)),
                    );
                }
            }
        }
        Ok(())
    }

    pub(super) fn bull_rushes(&mut self) -> Result<(), Unavailable> {
        let fight = self.fight;
        for enemy in fight.enemies(self.me) {
            self.at_each_stance(
                (enemy.space, 1),
                Effort::Standard,
                |from, left| fight.check_bull_rush(from, enemy.id, left),
                |stance| {
                    Choice::doing(stance, Command::BullRush { target: enemy.id, follow: true })
                        .on(enemy.id)
                },
            );
        }
        self.pass(Unavailable::NobodyInReach);
        Ok(())
    }

    pub(super) fn coups_de_grace(&mut self) -> Result<(), Unavailable> {
        let (fight, me) = (self.fight, self.me);
        let helpless = |one: &&Combatant<'_>| {
            one.opposes(me) && one.has(Switch::Helpless) && !one.has(Switch::Beaten)
        };
        for enemy in fight.present().filter(helpless) {
            for strike in self.strikes() {
                let coup = Command::CoupDeGrace { strike, target: enemy.id };
                self.at_each_stance(
                    (enemy.space, me.range(strike)),
                    Effort::FullRound,
                    |from, left| fight.check_coup_de_grace(strike, from, enemy.id, left),
                    |stance| {
                        Choice::doing(stance, coup.clone())
                            .on(enemy.id)
                            .using(Thing::Weapon(strike))
                    },
                );
            }
        }
        self.pass(Unavailable::NobodyInReach);
        Ok(())
    }
}
