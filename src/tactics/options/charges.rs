//! The options of a charge.

use std::cell::LazyCell;

use super::group_queue::GroupKind;
use super::{OptionLister, Unavailable};
use crate::combat::{Attempt, Combatant, CombatantId, Command, Pace, Strike};
use crate::tactics::forecast::{AttackOrigin, Choice, Means};
use crate::tactics::shortcuts::{AttackGroup, Spread};

impl OptionLister<'_, '_, '_> {
    pub(super) fn charges(&mut self) -> Result<(), Unavailable> {
        let (fight, me, lists_all) = (self.fight, self.me, self.pruner.floor.is_none());
        let (_, limit) = fight.check_dash()?;
        let is_ready = |strike: &Strike| !strike.ranged && me.is_at_hand(strike.weapon);
        for strike in self.strikes().into_iter().filter(is_ready) {
            let (styles, range) = (self.styles(strike), me.range(strike));
            let swings = &LazyCell::new(|| fight.charge_swings(strike.weapon));
            // A charge goes at least two squares, at a foe in sight. A scorer that keeps every option is
            // told when that is why not.
            let least = if range == 1 && !lists_all && me.gait().span == 1 { 2 } else { 0 };
            let apart = |enemy: &&Combatant<'_>| {
                enemy.is_in_fight()
                    && enemy.opposes(me)
                    && (2..=limit + range + 1).contains(&fight.map.distance(me.space, enemy.space))
                    && fight.map.distance(me.space, enemy.space.grown(1)) >= least
                    && (lists_all || fight.map.in_sight(me.space, enemy.space))
            };
            for target in
                fight.near(me.space.grown(limit + range + 1)).filter(apart).map(|enemy| enemy.id)
            {
                let geometry = AttackOrigin::Best(limit)
                    .geometry(self.context, Attempt::new(me, me.swing(strike), target));
                let (styles, spread) = (&styles, Spread::Wide);
                let options = AttackGroup { swings, styles, geometry, spread, charging: true };
                if let Some(bound) = self.bound_of_attacks(strike, target, &options) {
                    self.enqueue(GroupKind::Charge(strike, target), bound, true);
                }
            }
            self.note_reason(Unavailable::NobodyInReach);
        }
        Ok(())
    }

    #[inline(never)]
    pub(super) fn charges_at(&mut self, strike: Strike, target: CombatantId) {
        let (fight, weapon, styles) = (self.fight, Some(strike.weapon), self.styles(strike));
        for charge in fight.charges(weapon, target) {
            let Some(to) = self.unless_refused(charge) else { continue };
            let Some(destination) = self.context.straight(to, Pace::Charge) else { continue };
            for &style in &styles {
                let charge = Command::Charge { to, weapon, target, style };
                self.offer(
                    Choice::doing(destination, charge).on(target).using(Means::Weapon(strike)),
                );
            }
        }
    }
}
