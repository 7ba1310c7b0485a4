//! Drawing, loading, fetching, dropping and picking up.

use crate::combat::commands::{Budget, CombatantId, Refusal, Strike};
use crate::combat::state::{Act, Check, Fight, Provocation, Referee, Spare};
use crate::grid::{Space, Square};
use crate::rules::{Effort, Form, PowerSlot, Switch, WeaponSlot};

impl Fight<'_> {
    pub fn check_pick_up(
        &self,
        weapon: WeaponSlot,
        from: Space,
        budget: Budget,
    ) -> Result<Budget, Refusal> {
        let lies = self.actor().dropped_at(weapon).ok_or(Refusal::NothingDropped)?.into();
        if !self.actor().grapplers.is_empty() {
            return Err(Refusal::Grappling);
        } else if self.actor().has(Switch::DropsHeld) {
            return Err(Refusal::CannotAct);
        } else if !from.touches(lies) || self.actor().height != 0 || !self.map.in_sight(from, lies)
        {
            return Err(Refusal::OutOfReach);
        }
        budget.spend(Effort::Move)
    }
}

impl Referee<'_, '_> {
    pub(in crate::combat) fn draw(&mut self, strike: Strike) {
        let me = self.turn.actor;
        let weapon = self[me].weapon(strike.weapon);
        if !self[me].grapplers.is_empty()
            && !self.wins_grapple_check(Check::DrawWeapon, self[me].grapple(self.detailed))
        {
            self.turn.interrupted = true;
            return;
        }
        if self[me].drops_for(strike) {
            self.drop_weapon(me);
        }
        self.announce(me, Act::DrawWeapon, Some(&weapon.name), None);
        if strike.ranged && weapon.is_thrown() {
            self.get_mut(me).inventory.spare = Some(Spare::Missile(strike.weapon));
        } else {
            self.get_mut(me).inventory.wielded = Some(strike.weapon);
            self.refresh(me);
        }
    }

    pub(in crate::combat) fn load(&mut self, slot: WeaponSlot) {
        let me = self.turn.actor;
        if self.survives_provoking(me, Provocation::Loading) {
            self.get_mut(me).inventory.carried_mut(slot).loaded = self[me].weapon(slot).magazine();
            self.announce(me, Act::Load, Some(&self[me].weapon(slot).name), None);
        }
    }

    /// A wand is drawn like a weapon; anything else is dug out of a pack, which provokes.
    pub(in crate::combat) fn fetch(&mut self, slot: PowerSlot) {
        let me = self.turn.actor;
        let item = self[me].creature.power(slot);
        if item.form == Form::Wand || self.survives_provoking(me, Provocation::Fetching) {
            self.get_mut(me).inventory.spare = Some(Spare::Item(slot));
            self.announce(me, Act::Fetch, Some(&item.name), None);
        }
    }

    /// It goes into an empty hand, or else is put away.
    pub(in crate::combat) fn pick_up(&mut self, slot: WeaponSlot) {
        let me = self.turn.actor;
        if self.survives_provoking(me, Provocation::PickingUp) {
            let inventory = &mut self.get_mut(me).inventory;
            let carried = inventory.carried_mut(slot);
            carried.dropped = None;
            if self[me].weapon(slot).is_thrown() {
                let left = &mut self.get_mut(me).inventory.carried_mut(slot).left;
                *left = left.map(|left| left.max(1));
            }
            if self[me].wielded().is_none_or(|held| slot.0 == 0 && self[me].holds_only(held)) {
                self.get_mut(me).inventory.wielded = Some(slot);
            }
            self.announce(me, Act::PickUp, Some(&self[me].weapon(slot).name), None);
            self.refresh(me);
        }
    }

    pub(in crate::combat) fn drop_weapon(&mut self, who: CombatantId) {
        let owner = self.get_mut(who);
        if let Some(slot) = owner.let_go() {
            owner.inventory.carried_mut(slot).dropped = Some(owner.space.min);
            self.announce(who, Act::Drop, Some(&self[who].weapon(slot).name), None);
            self.refresh(who);
        }
    }

    /// Lets go of its weapons. What the free hand held has to be fetched again.
    pub(in crate::combat) fn drop_everything(&mut self, who: CombatantId) {
        self.get_mut(who).inventory.spare = None;
        while self[who].wielded().is_some() {
            self.drop_weapon(who);
        }
    }

    /// Uses up a shot. The last of a thrown weapon lies where it was thrown.
    pub(in crate::combat) fn spend_missile(
        &mut self,
        who: CombatantId,
        slot: WeaponSlot,
        towards: Square,
    ) {
        let shooter = self.get_mut(who);
        let thrown = shooter.weapon(slot).is_thrown();
        let reloads = shooter.weapon(slot).ranged.is_some_and(|ranged| ranged.reload.is_some());
        let carried = shooter.inventory.carried_mut(slot);
        carried.loaded -= u32::from(reloads);
        carried.left = carried.left.map(|left| left.saturating_sub(1));
        if !thrown {
            return;
        }
        if carried.left == Some(0) {
            carried.dropped = Some(towards);
        }
        if shooter.inventory.spare == Some(Spare::Missile(slot)) {
            shooter.inventory.spare = None;
        } else if shooter.inventory.wielded == Some(slot) {
            shooter.let_go();
            self.refresh(who);
        }
    }
}
