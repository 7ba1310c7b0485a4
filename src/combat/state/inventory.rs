//! What a combatant has in hand, in its pack and on the ground, and what getting it ready takes.
//!
//! A hand is always free for a potion, a spell or something to throw. Drawing another weapon drops
//! the one that is held, and a two-handed one puts a shield out of use.

use smallvec::SmallVec;

use super::combatant::Combatant;
use crate::combat::commands::{Budget, Command, Refusal, Strike};
use crate::grid::Square;
use crate::rules::{
    Armor, ArmorKind, ConditionId, Creature, Effort, Form, Grip, Natural, Power, PowerSlot, Switch,
    Tag, Weapon, WeaponKind, WeaponSlot,
};

/// What the free hand holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spare {
    Missile(WeaponSlot),
    Item(PowerSlot),
}

#[derive(Clone, Copy, Debug)]
pub struct Carried {
    pub left: Option<u32>,
    /// The shots left before it needs loading.
    pub loaded: u32,
    pub dropped: Option<Square>,
    /// What sundering has done to it.
    pub damage: i16,
    /// How many more it has of a natural weapon than usual.
    pub more: i16,
}

#[derive(Clone, Debug)]
pub(in crate::combat) struct Inventory {
    pub wielded: Option<WeaponSlot>,
    pub spare: Option<Spare>,
    pub weapons: SmallVec<[Carried; 4]>,
    pub pools: SmallVec<[u32; 4]>,
    /// The round in which its recharging specials are back.
    pub recharged_in: i32,
    /// The same for each power with a cooldown that it has used, by origin.
    pub cooldowns: Vec<(Tag, i32)>,
    /// A bit for each piece of its armor that is destroyed.
    pub ruined: u8,
    /// What each of those has taken.
    pub armor_damage: [i16; 2],
}

impl Inventory {
    #[inline]
    pub fn new(creature: &Creature) -> Inventory {
        let carried = |weapon: &Weapon| Carried {
            left: weapon.supply,
            loaded: weapon.magazine(),
            dropped: None,
            damage: 0,
            more: 0,
        };
        let mut weapons = SmallVec::new();
        creature.weapons.iter().for_each(|weapon| weapons.push(carried(weapon)));
        Inventory {
            wielded: Some(WeaponSlot(0))
                .filter(|&first| creature.weapon(first).kind == WeaponKind::Held),
            spare: None,
            weapons,
            pools: SmallVec::from_slice(&creature.pools),
            recharged_in: 0,
            cooldowns: Vec::new(),
            ruined: 0,
            armor_damage: [0; 2],
        }
    }

    pub(in crate::combat) fn carried(&self, slot: WeaponSlot) -> Carried {
        self.weapons[usize::from(slot.0)]
    }

    pub(in crate::combat) fn carried_mut(&mut self, slot: WeaponSlot) -> &mut Carried {
        &mut self.weapons[usize::from(slot.0)]
    }
}

/// What has to be done before a weapon or item can be used.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Readying {
    pub draw: Option<(Strike, Effort)>,
    pub load: Option<(WeaponSlot, Effort)>,
    pub fetch: Option<(PowerSlot, Effort)>,
}

impl Readying {
    /// The commands that do it, each with what it takes.
    pub fn steps(self) -> impl Iterator<Item = (Command, Effort)> {
        let draw = self.draw.map(|(strike, effort)| (Command::DrawWeapon(strike), effort));
        let load = self.load.map(|(weapon, effort)| (Command::Load(weapon), effort));
        let fetch = self.fetch.map(|(item, effort)| (Command::Fetch(item), effort));
        [draw, load, fetch].into_iter().flatten()
    }

    /// What is left of `budget` afterwards.
    #[inline(always)]
    pub fn after(self, budget: Budget) -> Result<Budget, Refusal> {
        fn spend<T>(budget: Budget, step: Option<(T, Effort)>) -> Result<Budget, Refusal> {
            step.map_or(Ok(budget), |(_, effort)| budget.spend(effort))
        }
        spend(spend(spend(budget, self.draw)?, self.load)?, self.fetch)
    }

    #[inline]
    pub fn is_done(self) -> bool {
        self.draw.is_none() && self.load.is_none() && self.fetch.is_none()
    }

    /// Only the first thing to be done.
    pub fn first(self) -> Readying {
        Readying { load: self.load.filter(|_| self.draw.is_none()), ..self }
    }
}

impl<'a> Combatant<'a> {
    pub fn wielded(&self) -> Option<WeaponSlot> {
        self.inventory.wielded
    }

    /// The armor and shield that protect it now.
    pub fn armor(&self) -> impl Iterator<Item = &'a Armor> + Clone + use<'a> {
        let both_hands = self.inventory.wielded.is_some_and(|slot| {
            self.weapon(slot).grip == Grip::TwoHanded || (slot.0 == 0 && self.off_hand().is_some())
        });
        let shoots = self.inventory.wielded.is_some_and(|slot| self.weapon(slot).reach.is_none());
        let bashed = self.has_bashed;
        self.intact_armor().filter(move |armor| match armor.kind {
            ArmorKind::Shield => !both_hands && !bashed,
            ArmorKind::Buckler => !both_hands || shoots,
            _ => true,
        })
    }

    pub fn intact_armor(&self) -> impl Iterator<Item = &'a Armor> + Clone + use<'a> {
        let (ruined, all) = (self.inventory.ruined, self.creature.armor.iter().enumerate());
        all.filter(move |(place, _)| ruined >> place & 1 == 0).map(|(_, armor)| armor)
    }

    pub fn has_free_hand(&self) -> bool {
        let hands = self.inventory.wielded.map_or(0, |slot| {
            1 + usize::from(
                self.weapon(slot).grip == Grip::TwoHanded
                    || self.off_hand().is_some_and(|other| other != slot),
            )
        });
        hands + usize::from(self.wears(ArmorKind::Shield)) < 2
    }

    pub fn wears(&self, kind: ArmorKind) -> bool {
        self.intact_armor().any(|armor| armor.kind == kind)
    }

    /// How many it has now of a natural weapon.
    #[inline]
    pub fn count_of(&self, slot: WeaponSlot, natural: Natural) -> i32 {
        natural.count + i32::from(self.inventory.carried(slot).more)
    }

    /// What it has left of one of the ruleset's resources.
    pub fn resource(&self, name: Tag) -> u32 {
        self.pool_of(name).map_or(0, |pool| self.inventory.pools[pool])
    }

    pub fn resources(&self) -> impl Iterator<Item = (&'a str, u32)> {
        let rules = self.rules;
        rules
            .resources
            .iter()
            .map(|resource| (rules.vocabulary.word(resource.name), self.resource(resource.name)))
    }

    /// How much more of a resource it has room for.
    pub fn resource_spent(&self, name: Tag) -> u32 {
        self.pool_of(name).map_or(0, |pool| self.creature.pools[pool] - self.inventory.pools[pool])
    }

    fn pool_of(&self, name: Tag) -> Option<usize> {
        self.rules.resources.iter().position(|resource| resource.name == name)
    }

    /// Gives it back up to so much of a resource, and says how much that was.
    pub(in crate::combat) fn regain(&mut self, name: Tag, amount: u32) -> u32 {
        let amount = amount.min(self.resource_spent(name));
        self.pool_of(name).into_iter().for_each(|pool| self.inventory.pools[pool] += amount);
        amount
    }

    /// Whether it has what a power costs, and that power's cooldown is over by `round`.
    #[inline]
    pub fn check_affordable(&self, power: &Power, round: i32) -> Result<(), Refusal> {
        if power.costs.iter().any(|&(name, cost)| self.resource(name) < cost) {
            Err(Refusal::CannotPay)
        } else if self
            .inventory
            .cooldowns
            .iter()
            .any(|&(origin, back)| origin == power.origin && round < back)
        {
            Err(Refusal::Recharging)
        } else {
            Ok(())
        }
    }

    /// Pays what a power costs, and starts its cooldown.
    pub(in crate::combat) fn pay(&mut self, power: &Power, round: i32) {
        for &(name, cost) in &power.costs {
            self.pool_of(name).into_iter().for_each(|pool| {
                self.inventory.pools[pool] -= cost.min(self.inventory.pools[pool])
            });
        }
        if power.cooldown > 0 {
            self.inventory.cooldowns.retain(|&(origin, _)| origin != power.origin);
            self.inventory.cooldowns.push((power.origin, round + power.cooldown));
        }
    }

    pub fn off_hand(&self) -> Option<WeaponSlot> {
        let second = self.creature.weapons.get(1);
        second.filter(|weapon| weapon.kind == WeaponKind::OffHand).map(|_| WeaponSlot(1))
    }

    /// Whether this is its off-hand weapon, and has taken the place of the first.
    pub fn holds_only(&self, slot: WeaponSlot) -> bool {
        self.weapon(slot).kind == WeaponKind::OffHand && self.inventory.wielded == Some(slot)
    }

    /// Empties its main hand. A weapon in the other, unless that is one end of the first, moves over.
    pub(in crate::combat) fn let_go(&mut self) -> Option<WeaponSlot> {
        let held = self.inventory.wielded?;
        let is_apart = self.weapon(WeaponSlot(0)).grip != Grip::TwoHanded;
        let stays = |&other: &WeaponSlot| {
            other != held && self.dropped_at(other).is_none() && self.supply(other) != Some(0)
        };
        self.inventory.wielded = self.off_hand().filter(|_| is_apart).filter(stays);
        Some(held)
    }

    /// Whether a weapon could strike now, with nothing drawn.
    #[inline(always)]
    pub fn is_at_hand(&self, slot: WeaponSlot) -> bool {
        let wielded = self.inventory.wielded;
        match self.weapon(slot).kind {
            WeaponKind::Held => wielded == Some(slot),
            WeaponKind::OffHand => {
                wielded.is_some_and(|held| held.0 <= slot.0)
                    && self.dropped_at(slot).is_none()
                    && self.supply(slot) != Some(0)
            }
            WeaponKind::Natural(natural) => {
                (!natural.holds || wielded.is_none()) && self.count_of(slot, natural) > 0
            }
            WeaponKind::Unarmed => true,
            WeaponKind::ShieldBash => {
                wielded.is_none_or(|held| self.weapon(held).grip != Grip::TwoHanded)
            }
        }
    }

    /// How many of a weapon, or shots for it, are left, if they are counted.
    pub fn supply(&self, slot: WeaponSlot) -> Option<u32> {
        self.inventory.carried(slot).left
    }

    pub fn dropped_at(&self, slot: WeaponSlot) -> Option<Square> {
        self.inventory.carried(slot).dropped
    }

    /// What is left in one of its creature's pools.
    pub fn left_in(&self, pool: usize) -> u32 {
        self.inventory.pools[pool]
    }

    /// How many more times a power can be used, if that is limited.
    pub fn uses_left(&self, slot: PowerSlot) -> Option<u32> {
        let pools = &self.inventory.pools[self.creature.power(slot).pools.clone()];
        (!pools.is_empty()).then(|| pools.iter().sum())
    }

    /// How many items with this name or tag it has, counting a wand's charges.
    pub fn items(&self, tag: Tag) -> u32 {
        let usable =
            self.creature.powers().filter(|(_, p)| p.form.is_item() && p.tags.contains(&tag));
        let worn = self.creature.worn.iter().filter(|(tags, _)| tags.contains(&tag));
        let uses = usable.filter_map(|(slot, _)| self.uses_left(slot));
        uses.chain(worn.map(|(_, count)| *count)).sum()
    }

    /// What drawing the weapon for `strike` takes, or `None` if it is ready.
    #[inline(always)]
    pub fn drawing(&self, strike: Strike) -> Result<Option<Effort>, Refusal> {
        let (weapon, carried) = (self.weapon(strike.weapon), self.inventory.carried(strike.weapon));
        let usable = if strike.ranged { weapon.ranged.is_some() } else { weapon.reach.is_some() };
        if !usable {
            return Err(Refusal::WrongWeapon);
        } else if carried.dropped.is_some() {
            return Err(Refusal::Dropped);
        } else if carried.left == Some(0) {
            return Err(Refusal::UsedUp);
        }
        let poised = strike.ranged && self.inventory.spare == Some(Spare::Missile(strike.weapon));
        if poised || self.is_at_hand(strike.weapon) {
            return Ok(None);
        } else if weapon.kind != WeaponKind::Held {
            return Err(Refusal::NotInHand);
        } else if self.is(ConditionId::PINNED)
            || (!self.grapplers.is_empty() && weapon.grip != Grip::Light)
        {
            return Err(Refusal::Grappling);
        }
        let is_quick = self.has_with(weapon, Switch::QuickDraw) && self.grapplers.is_empty();
        Ok(Some(if is_quick { Effort::Free } else { Effort::Move }))
    }

    /// Whether drawing for `strike` would drop the weapon that it holds.
    pub fn drops_for(&self, strike: Strike) -> bool {
        let weapon = self.weapon(strike.weapon);
        let is_another = |held| held != strike.weapon && !self.holds_only(held);
        weapon.kind == WeaponKind::Held
            && !(strike.ranged && weapon.is_thrown())
            && self.inventory.wielded.is_some_and(is_another)
    }

    /// Whether it can draw a weapon as a part of a move.
    pub fn draws_on_the_move(&self) -> bool {
        self.stats.base_attack >= 1
    }

    fn loading(&self, slot: WeaponSlot) -> Option<Effort> {
        let weapon = self.weapon(slot);
        let effort = weapon.ranged?.reload.filter(|_| self.inventory.carried(slot).loaded == 0)?;
        Some(match effort {
            _ if !self.has_with(weapon, Switch::RapidReload) => effort,
            Effort::FullRound => Effort::Move,
            _ => Effort::Free,
        })
    }

    pub fn check_load(&self, weapon: WeaponSlot) -> Result<Effort, Refusal> {
        if self.drawing(Strike { weapon, ranged: true })?.is_some() {
            return Err(Refusal::NotInHand);
        }
        self.loading(weapon).ok_or(Refusal::NothingToLoad)
    }

    /// What getting an item out takes, or `None` if it is ready or is no item.
    pub fn fetching(&self, slot: PowerSlot) -> Result<Option<Effort>, Refusal> {
        if !self.creature.power(slot).form.is_item()
            || self.inventory.spare == Some(Spare::Item(slot))
        {
            Ok(None)
        } else if self.uses_left(slot) == Some(0) {
            Err(Refusal::UsedUp)
        } else if !self.grapplers.is_empty() {
            Err(Refusal::Grappling)
        } else {
            Ok(Some(Effort::Move))
        }
    }

    /// Whether it has a weapon in hand and nothing to load, so that no spare action could ready one.
    pub fn needs_no_readying(&self) -> bool {
        self.inventory.wielded.is_some_and(|slot| self.supply(slot) != Some(0))
            && self.inventory.weapons.iter().all(|carried| carried.loaded > 0)
    }

    #[inline(always)]
    pub fn readying_weapon(&self, strike: Strike) -> Result<Readying, Refusal> {
        Ok(Readying {
            draw: self.drawing(strike)?.map(|effort| (strike, effort)),
            load: self.loading(strike.weapon).filter(|_| strike.ranged).map(|e| (strike.weapon, e)),
            fetch: None,
        })
    }

    /// Uses up a dose or charge of an item, or a casting.
    pub(in crate::combat) fn spend(&mut self, slot: PowerSlot) {
        let power = self.creature.power(slot);
        if let Some(pool) =
            self.inventory.pools[power.pools.clone()].iter_mut().find(|left| **left > 0)
        {
            *pool -= 1;
        }
        if power.form != Form::Wand && self.inventory.spare == Some(Spare::Item(slot)) {
            self.inventory.spare = None;
        }
    }
}
