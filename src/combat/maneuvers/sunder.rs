//! Breaking weapons and shields, cutting off limbs, and ruining gear outright.

use crate::combat::commands::{CombatantId, Strike};
use crate::combat::state::{Act, BonusContext, Combatant, Event, Occasion, Referee};
use crate::dice::Dice;
use crate::rules::{Armor, Gear, Maneuver, Ruin, Tag, Toughness, Trigger, WeaponSlot};

/// Something of a combatant's that can be destroyed.
#[derive(Clone, Copy, Debug)]
pub enum Piece {
    Weapon(WeaponSlot),
    /// By its place among the creature's.
    Armor(usize),
    /// One of a natural weapon.
    Limb(WeaponSlot),
}

impl<'a> Combatant<'a> {
    /// Its name, what it can take, and the damage that it has taken.
    fn state_of(&self, piece: Piece) -> (&'a str, Option<Toughness>, i32) {
        match piece {
            Piece::Weapon(slot) | Piece::Limb(slot) => (
                &self.weapon(slot).name,
                self.weapon(slot).toughness,
                self.inventory.carried(slot).damage.into(),
            ),
            Piece::Armor(place) => (
                &self.creature.armor[place].name,
                self.creature.armor[place].toughness,
                self.inventory.armor_damage[place].into(),
            ),
        }
    }

    fn armor_pieces(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.creature.armor.len()).filter(|place| self.inventory.ruined >> place & 1 == 0)
    }

    /// What it would sunder of `target`'s: a weapon in hand, a shield, or with an edge, a limb.
    pub fn sunder_target(&self, target: &Combatant<'_>) -> Option<Piece> {
        let tags = &self.weapon(self.tool_for(Maneuver::Sunder)).tags;
        let (has_edge, has_weight) =
            (tags.contains(&Tag::SLASHING), tags.contains(&Tag::BLUDGEONING));
        let shields =
            target.armor_pieces().filter(|&place| target.creature.armor[place].is_shield());
        let limbs = target.creature.weapons().filter(|&(slot, weapon)| {
            has_edge && weapon.natural().is_some() && target.is_at_hand(slot)
        });
        let pieces =
            target.wielded().map(Piece::Weapon).into_iter().chain(shields.map(Piece::Armor));
        let mut pieces = pieces.chain(limbs.map(|(slot, _)| Piece::Limb(slot)));
        pieces.find(|&piece| (has_edge || has_weight) && target.state_of(piece).1.is_some())
    }

    pub(in crate::combat) fn sundering_dice(&self) -> Dice {
        let swing = self.swing(Strike::melee(self.tool_for(Maneuver::Sunder)));
        self.damage(swing, &BonusContext::default()).unwrap_or_default()
    }

    /// The share of what it would sunder that a mean blow takes away, and of how many such `target` has.
    pub fn sundered_share(&self, target: &Combatant<'_>) -> f64 {
        let Some(piece) = self.sunder_target(target) else { return 0.0 };
        let (_, Some(Toughness { hardness, hit_points }), damage) = target.state_of(piece) else {
            return 0.0;
        };
        let share = ((self.sundering_dice().mean() - f64::from(hardness))
            / f64::from(hit_points - damage))
        .clamp(0.0, 1.0);
        let of_all = match piece {
            Piece::Limb(slot) => {
                target.weapon(slot).natural().map_or(1, |natural| target.count_of(slot, natural))
            }
            Piece::Weapon(_) => 2,
            Piece::Armor(_) => 10,
        };
        share / f64::from(of_all)
    }

    /// Whether what a power would ruin of its gear gets that power's save.
    pub fn saves_against(&self, ruin: &Ruin) -> bool {
        ruin.save_if.zip(self.piece_of(ruin)).is_none_or(|(tag, piece)| match piece {
            Piece::Weapon(slot) | Piece::Limb(slot) => self.weapon(slot).tags.contains(&tag),
            Piece::Armor(place) => self.creature.armor[place].tags.contains(&tag),
        })
    }

    pub fn piece_of(
        &self,
        &Ruin { gear, ref made_of, ref not_made_of, .. }: &Ruin,
    ) -> Option<Piece> {
        let suits = |tags: &[Tag]| {
            (made_of.is_empty() || tags.iter().any(|tag| made_of.contains(tag)))
                && !tags.iter().any(|tag| not_made_of.contains(tag))
        };
        let is_meant = |armor: &Armor| {
            matches!(gear, Gear::Armor | Gear::Any) || (gear == Gear::Shield && armor.is_shield())
        };
        let armor = self.armor_pieces().filter(|&place| {
            is_meant(&self.creature.armor[place]) && suits(&self.creature.armor[place].tags)
        });
        let armor = armor.min_by_key(|&place| self.creature.armor[place].is_shield());
        let weapon = self.wielded().filter(|&slot| {
            matches!(gear, Gear::Weapon | Gear::Any) && suits(&self.weapon(slot).tags)
        });
        armor.map(Piece::Armor).or(weapon.map(Piece::Weapon))
    }
}

impl Referee<'_, '_> {
    pub(super) fn sunder(&mut self, me: CombatantId, target: CombatantId) {
        let Some(piece) = self[me].sunder_target(&self[target]) else { return };
        self.damage_piece(me, (target, piece), self[me].sundering_dice(), false);
    }

    pub(in crate::combat) fn damage_piece(
        &mut self,
        me: CombatantId,
        (target, piece): (CombatantId, Piece),
        dice: Dice,
        ignores_hardness: bool,
    ) {
        let (gear, Some(toughness), before) = self[target].state_of(piece) else { return };
        let hardness = if ignores_hardness { 0 } else { toughness.hardness };
        let amount = (self.roller(me).roll(dice).max(1) - hardness).max(0);
        let hp = (toughness.hit_points - before - amount).max(0);
        self.emit(Event::GearDamage { target, gear, amount, hp });
        let (inventory, damage) =
            (&mut self.get_mut(target).inventory, if hp > 0 { before + amount } else { 0 });
        match piece {
            Piece::Weapon(slot) | Piece::Limb(slot) => {
                inventory.carried_mut(slot).damage = damage as i16
            }
            Piece::Armor(place) => inventory.armor_damage[place] = damage as i16,
        }
        if hp == 0 {
            self.destroy(target, piece);
        }
        if let (0, Piece::Limb(_)) = (hp, piece) {
            let using = self[me].instrument(Strike::melee(self[me].tool_for(Maneuver::Sunder)));
            self.fire(
                target,
                Occasion { damage: amount, ..Occasion::with(Trigger::Severed, me, using) },
            );
        }
    }

    pub(in crate::combat) fn destroy(&mut self, who: CombatantId, piece: Piece) {
        let (name, owner) = (self[who].state_of(piece).0, self.get_mut(who));
        match piece {
            Piece::Weapon(slot) => {
                let left = &mut owner.inventory.carried_mut(slot).left;
                *left = Some(
                    left.filter(|_| owner.creature.weapon(slot).is_thrown())
                        .map_or(0, |left| left.saturating_sub(1)),
                );
                owner.let_go();
            }
            Piece::Armor(place) => owner.inventory.ruined |= 1 << place,
            Piece::Limb(slot) => owner.inventory.carried_mut(slot).more -= 1,
        }
        let act = if matches!(piece, Piece::Limb(_)) { Act::LoseLimb } else { Act::LoseGear };
        self.announce(who, act, Some(name), None);
        self.refresh(who);
    }

    /// Gives it so many more of a natural weapon, up to twice as many as usual.
    pub(in crate::combat) fn regrow(&mut self, who: CombatantId, name: Tag, count: i32) {
        for (slot, weapon) in
            self[who].creature.weapons().filter(|(_, weapon)| weapon.tags[0] == name)
        {
            let (usual, more) = (
                weapon.natural().map_or(0, |natural| natural.count),
                self[who].inventory.carried(slot).more,
            );
            for _ in 0..count.min(usual - i32::from(more)) {
                self.get_mut(who).inventory.carried_mut(slot).more += 1;
                self.announce(who, Act::Regrow, Some(&weapon.name), None);
            }
        }
        self.refresh(who);
    }
}
