//! Effects that decide a combatant's body, its side, or whether it is inside another or in the fight at all.
//!
//! Nothing is done or undone when one starts or ends: the combatant is made to agree with those in force.

use crate::combat::commands::{CombatantId, Pace, Strike};
use crate::combat::state::PendingSpell;
use crate::combat::state::{
    Act, ActiveEffect, Combatant, Event, Fight, INSIDE, Inventory, Presence, Referee, TrueForm,
};
use crate::grid::Path;
use crate::rules::{Body, Change, Creature, Grip, Gullet, Switch, Tag, WeaponSlot};
use crate::rules::{Power, PowerSlot};

impl ActiveEffect<'_> {
    pub(super) fn is_summoning(&self) -> bool {
        matches!(self.change(), Some(Change::Summon { .. }))
    }

    fn is_swallowing(&self) -> bool {
        matches!(self.change(), Some(Change::Swallow(..)))
    }

    fn is_control(&self) -> bool {
        matches!(self.change(), Some(Change::Control(_)))
    }
}

impl<'a> Combatant<'a> {
    /// That of the one that it is inside.
    pub fn gullet(&self) -> Option<Gullet> {
        self.active_effects.iter().find_map(|one| {
            if let Some(&Change::Swallow(gullet, _)) = one.change() { Some(gullet) } else { None }
        })
    }

    /// Only a small blade or point, a claw or a fang is of use inside another creature.
    pub fn can_cut_with(&self, strike: Strike) -> bool {
        let weapon = self.weapon(strike.weapon);
        let is_sharp = weapon.tags.contains(&Tag::SLASHING) || weapon.tags.contains(&Tag::PIERCING);
        !strike.ranged && is_sharp && (weapon.grip == Grip::Light || weapon.natural().is_some())
    }

    /// Whether its weapons are in the slots that its own sheet has them in.
    pub fn has_own_weapons(&self) -> bool {
        keeps_gear(self.creature, self.own_creature())
    }

    /// Where a weapon of its own sheet is in the body that it has now.
    pub fn slot_now(&self, own: WeaponSlot) -> Option<WeaponSlot> {
        let name = self.own_creature().weapon(own).tags[0];
        if self.has_own_weapons() {
            return Some(own);
        }
        self.creature.weapons().find(|(_, weapon)| weapon.tags[0] == name).map(|(slot, _)| slot)
    }

    /// Where a power of some `other` body of its is in the one that it has now.
    pub fn power_now(&self, other: &Creature, slot: PowerSlot) -> Option<PowerSlot> {
        let was = other.power(slot);
        let is_it = |power: &Power| {
            power.label() == was.label()
                && power.form == was.form
                && power.metamagic == was.metamagic
        };
        if other.serial == self.creature.serial {
            return Some(slot);
        }
        self.creature.powers().find(|(_, power)| is_it(power)).map(|(slot, _)| slot)
    }

    /// The room that it takes up inside another, in 256ths of a Medium creature.
    fn volume(&self) -> i32 {
        1 << (2 * (self.creature.size.steps() + 4))
    }

    /// It in another body, whose hit points differ from its Hit Dice by so much, with the `gear` that goes with that.
    fn wear(&mut self, creature: &'a Creature, hp_adjustment: i32, gear: Inventory) {
        let mut pools = std::mem::take(&mut self.inventory.pools);
        pools.extend(creature.pools.iter().copied().skip(pools.len()));
        let (recharged_in, cooldowns) =
            (self.inventory.recharged_in, std::mem::take(&mut self.inventory.cooldowns));
        let Inventory { ruined, armor_damage, .. } =
            if creature.armor.len() == self.creature.armor.len() { &self.inventory } else { &gear };
        let (ruined, armor_damage) = (*ruined, *armor_damage);
        self.inventory = Inventory { pools, recharged_in, cooldowns, ruined, armor_damage, ..gear };
        let before = std::mem::replace(&mut self.creature, creature);
        self.stats.hp_adjustment = hp_adjustment;
        self.pending_spell = self.pending_spell.and_then(|pending| match pending {
            PendingSpell::Charge(slot) => self.power_now(before, slot).map(PendingSpell::Charge),
            PendingSpell::Casting(slot) => self.power_now(before, slot).map(PendingSpell::Casting),
            PendingSpell::Finished(slot) => {
                self.power_now(before, slot).map(PendingSpell::Finished)
            }
        });
        self.progress = None;
        self.grabbed_with = None;
    }
}

/// Whether two bodies of one creature have the same weapons in the same slots.
fn keeps_gear(one: &Creature, other: &Creature) -> bool {
    one.weapons
        .iter()
        .map(|weapon| weapon.tags[0])
        .eq(other.weapons.iter().map(|weapon| weapon.tags[0]))
}

impl<'a> Fight<'a> {
    pub(super) fn can_swallow(
        &self,
        host: &Combatant<'a>,
        subject: &Combatant<'a>,
        gullet: Gullet,
    ) -> bool {
        let within = self.present().filter(|one| one.host == Some(host.id)).map(Combatant::volume);
        host.standing
            && host.id != subject.id
            && host.host.or(subject.host).is_none()
            && subject.stats.switches.is_disjoint(Switch::Incorporeal | Switch::Swarm)
            && within.sum::<i32>() + subject.volume() <= gullet.room << 8
    }

    /// It in that body, where it stands now.
    fn in_body(&self, one: &Combatant<'a>, body: Body) -> Option<Combatant<'a>> {
        let changed = self.reserves.body(one.own_creature(), body)?;
        let fresh = Combatant::with_stats(self.rules, &changed.creature, &changed.rested);
        Some(Combatant {
            id: one.id,
            side: one.side,
            at: one.at,
            height: one.height.max(0),
            grapplers: one.grapplers.clone(),
            ..fresh
        })
    }

    /// Whether that body would fit about where it stands.
    pub(super) fn has_room_for(&self, one: &Combatant<'a>, body: Body) -> bool {
        let Some(new) = self.in_body(one, body).filter(|_| one.host.is_none()) else {
            return false;
        };
        let nearest = self.free_square_near(&new, one.at, one.id);
        nearest
            .is_some_and(|at| self.map.distance(at.into(), one.at.into()) <= new.creature.span + 1)
    }

    /// By how much harder it would hit, and how much harder it would be to hit.
    pub(super) fn body_worth(&self, one: &Combatant<'a>, body: Body) -> f64 {
        let Some(new) = self.in_body(one, body).filter(|_| one.true_form.is_none()) else {
            return 0.0;
        };
        let own = Combatant::at_rest(self.rules, one.creature);
        let [old_might, new_might] = [&own, &new].map(|one| one.might(false).max(one.might(true)));
        let casts = if one.creature.is_caster { 3.0 * f64::from(one.creature.level) } else { 1.0 };
        let space = self
            .free_square_near(&new, one.at, one.id)
            .and_then(|at| self.map.space(new.gait(), at));
        let squeezes = space.is_some_and(|space| new.gait().is_squeezed(space));
        0.5 * (new_might - old_might) / old_might.max(casts) - 0.6 * f64::from(squeezes)
            + 0.04 * f64::from(new.printed_ac()[0] - own.printed_ac()[0])
            + if one.is_an_archer() {
                0.0
            } else {
                0.05 * f64::from(new.creature.reach - own.creature.reach)
            }
    }
}

impl<'a> Referee<'_, 'a> {
    /// Makes a combatant agree with the effects that are on it.
    #[cold]
    pub(in crate::combat) fn follow_alterations(&mut self, who: CombatantId) {
        let (me, effects) = (&self[who], &self[who].active_effects);
        if me.is_summoned
            && me.presence == Presence::Here
            && !effects.iter().any(ActiveEffect::is_summoning)
        {
            self.release(who);
            self.take_off_the_map(who, Act::Vanish, Presence::Gone);
            return self.end_spells_of(who);
        } else if !me.is_present() {
            return;
        }
        let controller = effects.iter().rfind(|one| one.is_control()).and_then(|one| one.source);
        let host = effects.iter().find(|one| one.is_swallowing()).and_then(|one| one.source);
        let body = effects.iter().rev().find_map(|one| {
            if let Some(&Change::Body(body, _)) = one.change() { Some(body) } else { None }
        });
        self.take_side(who, controller);
        self.take_body(who, body);
        self.move_into(who, host);
        self.follow_suppression(who);
    }

    /// Ends the control and the swallowing that others can no longer keep up, and carries along those who are inside.
    pub(in crate::combat) fn follow_alterers(&mut self, who: CombatantId) {
        let is_gone =
            |one: &ActiveEffect<'_>| one.source.is_some_and(|source| !self[source].standing);
        let lapsed = self[who].active_effects.iter().position(|one| {
            (one.is_control() || one.is_swallowing() || one.gives(self.rules, Switch::Carried))
                && is_gone(one)
        });
        match (lapsed, self[who].host) {
            (Some(index), _) => self.end_effect(who, index),
            (None, Some(host)) => self.carry(who, host),
            (None, None) => self.follow_alterations(who),
        }
        if let Some(carrier) = self[who]
            .source_of_switch(Switch::Carried)
            .filter(|&carrier| !self[carrier].space.overlaps(self[who].space))
        {
            let to = self.free_square_near(&self[who], self[carrier].at, who);
            to.into_iter().for_each(|to| self.shift(who, to));
        }
    }

    fn carry(&mut self, who: CombatantId, host: CombatantId) {
        let at = self[host].at;
        self.put(who, at);
    }

    fn take_side(&mut self, who: CombatantId, controller: Option<CombatantId>) {
        let side = controller.map_or(self[who].home_side, |controller| self[controller].side);
        if std::mem::replace(&mut self.get_mut(who).side, side) != side {
            self.announce(
                who,
                if controller.is_some() { Act::Obey } else { Act::BreakControl },
                None,
                controller,
            );
            self.get_mut(who).last_target = None;
            self.release(who);
            self.turn.interrupted |= who == self.turn.actor;
            self.standing_changed = true;
        }
    }

    fn take_body(&mut self, who: CombatantId, body: Option<Body>) {
        let (reserves, me) = (self.reserves, self.get_mut(who));
        let changed = body.and_then(|body| reserves.body(me.own_creature(), body));
        let creature = changed.map_or(me.own_creature(), |changed| &changed.creature);
        if creature.serial == me.creature.serial {
            return;
        }
        if let Some(own) = me.true_form.take() {
            let gear = if keeps_gear(own.creature, me.creature) {
                me.inventory.clone()
            } else {
                own.inventory
            };
            me.wear(own.creature, own.hp_adjustment, gear);
        }
        if let Some(changed) = changed {
            let own = TrueForm {
                creature: me.creature,
                inventory: me.inventory.clone(),
                hp_adjustment: me.stats.hp_adjustment,
            };
            let gear = if keeps_gear(creature, me.creature) {
                me.inventory.clone()
            } else {
                Inventory::new(creature)
            };
            me.wear(creature, changed.rested.hp_adjustment, gear);
            me.true_form = Some(Box::new(own));
        }
        let fight = &mut **self;
        let (hp, max_hp, before) =
            (fight[who].hp, fight[who].stats.max_hp, fight[who].conditions.clone());
        fight.combatants[who.index()].settle(&[]);
        let at = self.free_square(who).filter(|_| self[who].host.is_none()).unwrap_or(self[who].at);
        self.put(who, at);
        let fight = &mut **self;
        fight.combatants[who.index()].settle(&fight.zones);
        self.note_body(who);
        self.readied.retain(|readied| readied.owner != who);
        if who == self.turn.actor {
            (self.turn.swings, self.turn.cleave, self.turn.interrupted) =
                (Default::default(), None, true);
        }
        self.emit(Event::Form {
            target: who,
            creature,
            body: changed.map(|changed| changed.body),
            at,
        });
        self.emit_conditions(who, &before);
        if (hp, max_hp) != (self[who].hp, self[who].stats.max_hp) {
            self.emit(Event::MaxHpChanged {
                target: who,
                hp: self[who].hp,
                max_hp: self[who].stats.max_hp,
            });
        }
    }

    fn move_into(&mut self, who: CombatantId, host: Option<CombatantId>) {
        let before = std::mem::replace(&mut self.get_mut(who).host, host);
        if let Some(host) = host.filter(|_| before.is_none()) {
            let me = self.get_mut(who);
            (me.height, me.cut) = (INSIDE, 0);
            self.announce(host, Act::Swallow, None, Some(who));
            self.carry(who, host);
            self.release(who);
            self.turn.interrupted |= who == self.turn.actor;
            // Grapple checks have taken the place of its natural attacks, which do not come back now that it holds nobody.
            if host == self.turn.actor {
                self.turn.swings.retain(|swing| !swing.secondary);
            }
        } else if let Some(before) = before.filter(|_| host.is_none()) {
            let (height, from) = (self[before].height.max(0), self[who].at);
            self.get_mut(who).height = height;
            let at = self.free_square(who).unwrap_or(from);
            self.put(who, at);
            self.announce(who, Act::GetOut, None, Some(before));
            self.emit(Event::Move {
                actor: who,
                from,
                path: Path::from_slice(&[at]),
                feet: 0,
                height,
                pace: Pace::Forced,
            });
        }
    }

    /// Counts a wound that `who` has dealt towards a way out of the one that it is inside.
    pub(in crate::combat) fn cut_from_within(
        &mut self,
        who: CombatantId,
        target: CombatantId,
        damage: i32,
    ) {
        if self[who].host == Some(target) {
            self.get_mut(who).cut += damage;
            if self[who]
                .gullet()
                .and_then(|gullet| gullet.cut)
                .is_some_and(|needed| self[who].cut >= needed)
            {
                self.let_out(who);
            }
        }
    }

    /// Ends all that came with its being swallowed.
    pub(super) fn let_out(&mut self, who: CombatantId) {
        self.detach(who, ActiveEffect::is_swallowing);
    }

    /// One who wins a grapple check from inside is only held.
    pub(in crate::combat) fn climb_back(&mut self, who: CombatantId) {
        let Some(host) = self[who].host else { return };
        self.let_out(who);
        if self.check_feasible(crate::rules::Maneuver::Grapple, &self[host], &self[who]).is_ok() {
            self.start_grapple(host, who, true);
        }
    }
}
