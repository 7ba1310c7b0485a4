//! A creature's sheet. Everything that a fight can change is derived from it elsewhere.

use std::ops::Range;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use enum_map::EnumMap;
use enumset::EnumSet;
use strum::{EnumString, VariantNames};

use super::{
    Ability, Bonus, Locomotion, Power, Save, Scaling, Size, Skill, Switch, Tag, Technique,
    Toughness, Traits, Trigger, Weapon,
};
use crate::dice::Dice;
use crate::grid::Gait;

/// One of a creature's weapons.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct WeaponSlot(pub u16);

/// One of a creature's spells, items or specials.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PowerSlot(pub u16);

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum ArmorKind {
    Light,
    Medium,
    Heavy,
    /// Takes up a hand.
    Shield,
    /// A shield that leaves the hand free.
    Buckler,
}

#[derive(Clone, Debug)]
pub struct Armor {
    pub name: String,
    pub tags: Vec<Tag>,
    pub kind: ArmorKind,
    pub toughness: Option<Toughness>,
    pub bonuses: Vec<Bonus>,
    pub enhancement: i32,
    pub max_dex: Option<i32>,
    pub check_penalty: i32,
    pub wearer_tags: Vec<Tag>,
    /// A percentage.
    pub spell_failure: i32,
}

impl Armor {
    pub fn is_shield(&self) -> bool {
        matches!(self.kind, ArmorKind::Shield | ArmorKind::Buckler)
    }
}

/// One swing of a full attack that the sheet writes out, as it differs from a lone attack.
#[derive(Clone, Copy, Debug)]
pub struct ListedSwing {
    pub weapon: WeaponSlot,
    pub ranged: bool,
    pub attack: i16,
    /// The further penalty for coming later in the routine.
    pub later: i16,
    pub damage: i16,
}

/// A number that nothing else has had in this process, under which to remember things about its owner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Serial(u64);

impl Serial {
    pub fn next() -> Serial {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Serial(NEXT.fetch_add(1, Relaxed))
    }
}

/// Roughly the damage that a creature deals in a round to foes of its own level.
#[derive(Debug)]
pub struct Might {
    /// With the best of its weapons and powers.
    pub overall: f64,
    pub in_melee: f64,
    /// With the shots and powers that go farther than it could charge.
    pub at_range: f64,
    pub by_weapons: f64,
    /// The mean damage of one hit.
    pub heaviest_blow: f64,
    /// The mightiest first.
    pub wounding_powers: Vec<PowerSlot>,
}

#[derive(Debug)]
pub struct Creature {
    pub serial: Serial,
    pub name: String,
    /// Its name first, and then its type, their tags, and those that its armor gives it.
    pub tags: Vec<Tag>,
    pub creature_type: Tag,
    pub size: Size,
    /// The side of its space, in squares.
    pub span: i32,
    /// In squares.
    pub reach: i32,
    pub hit_dice: Vec<Dice>,
    /// How many those are.
    pub level: i32,
    /// The total at rest, where the sheet gives one.
    pub hp: Option<i32>,
    /// In feet, before armor.
    pub speed: i32,
    pub abilities: EnumMap<Ability, Option<i32>>,
    pub base_attack: i32,
    pub base_saves: EnumMap<Save, i32>,
    pub ranks: EnumMap<Skill, i32>,
    /// Its base in the saves, skills and defences that the ruleset names.
    pub own_scores: Vec<(Tag, i32)>,
    pub armor: Vec<Armor>,
    /// The last is always the unarmed strike, and one in the off hand is the second.
    pub weapons: Vec<Weapon>,
    /// They replace what the rules would derive for the weapons in them.
    pub full_attacks: Vec<Vec<ListedSwing>>,
    pub feats: Vec<Tag>,
    /// For each of those, the weapons or the tag that it is taken for.
    pub feat_choices: Vec<Vec<Tag>>,
    /// From its type, feats, worn items, passive specials and own keys.
    pub traits: Traits,
    /// If any number in those follows its levels or abilities.
    pub trait_scaling: Option<Scaling<Traits>>,
    /// What its feats add to attack rolls made with no weapon.
    pub technique_bonuses: EnumMap<Technique, Vec<Bonus>>,
    pub is_caster: bool,
    /// The ability that it casts with, and its score at rest.
    pub casting_score: Option<(Ability, i32)>,
    /// Whether armor can make its spells fail.
    pub arcane: bool,
    pub powers: Vec<Power>,
    /// The moments at which any of those go off.
    pub triggers: EnumSet<Trigger>,
    /// The ruleset's resources, and then the castings, doses, charges and daily uses that its powers draw on.
    pub pools: Vec<u32>,
    /// Which of those are a spontaneous caster's slots, from spell level 0 up.
    pub slot_pools: Range<usize>,
    /// Each of those that holds spells or slots, with their level.
    pub spell_pools: Vec<(usize, usize)>,
    /// Items that work by being worn or carried, as their tags and how many.
    pub worn: Vec<(Vec<Tag>, u32)>,
    /// The specials that only give it traits.
    pub passives: Vec<Tag>,
    /// Abilities that bear on a fight and are not there. It is played only if the user says so.
    pub missing: Vec<String>,
    /// Abilities that its writer has knowingly left out.
    pub unmodelled: Vec<String>,
    /// Worked out when it is first needed.
    pub might: OnceLock<Might>,
}

impl Creature {
    pub fn gait(&self) -> Gait {
        Gait::new(
            self.span,
            self.fly().is_some(),
            self.traits.switches.contains(Switch::Incorporeal),
        )
    }

    /// Its flying speed in feet.
    pub fn fly(&self) -> Option<i32> {
        self.traits.speeds[Locomotion::Fly]
    }

    pub fn weapon(&self, slot: WeaponSlot) -> &Weapon {
        &self.weapons[usize::from(slot.0)]
    }

    pub fn unarmed(&self) -> WeaponSlot {
        WeaponSlot(self.weapons.len() as u16 - 1)
    }

    /// Whether it is trained to use its unarmed strike, and has that as no other of its weapons.
    pub fn fights_unarmed(&self) -> bool {
        self.traits.switches.contains(Switch::ImprovedUnarmedStrike)
            && self.weapons.iter().filter(|weapon| weapon.unarmed).count() == 1
    }

    /// A power as it is at rest.
    pub fn power(&self, slot: PowerSlot) -> &Power {
        &self.powers[usize::from(slot.0)]
    }

    pub fn weapons(&self) -> impl Iterator<Item = (WeaponSlot, &Weapon)> + Clone {
        (0..).map(WeaponSlot).zip(&self.weapons)
    }

    pub fn powers(&self) -> impl Iterator<Item = (PowerSlot, &Power)> + Clone {
        (0..).map(PowerSlot).zip(&self.powers)
    }

    /// The farthest that any of its melee weapons strikes.
    pub fn longest_reach(&self) -> i32 {
        self.weapons.iter().filter_map(|weapon| Some(weapon.reach?.1)).fold(0, i32::max)
    }

    pub fn slots(&self) -> &[u32] {
        &self.pools[self.slot_pools.clone()]
    }

    /// Whether it has a tag, or one that follows from its gear or its spells.
    pub fn is_tagged(&self, tag: Tag) -> bool {
        match tag {
            Tag::ARMORED => self.armor.iter().any(|armor| !armor.is_shield()),
            Tag::MEDIUM_ARMOR => self.armor.iter().any(|armor| armor.kind == ArmorKind::Medium),
            Tag::SHIELDED => self.armor.iter().any(Armor::is_shield),
            Tag::ONE_WEAPON => {
                self.weapons.iter().all(|weapon| weapon.kind != super::WeaponKind::OffHand)
            }
            Tag::ARCANE_CASTER => self.arcane,
            _ => self.tags.contains(&tag),
        }
    }

    /// Whether a power is a spell that it casts from its slots.
    pub fn is_known(&self, power: &Power) -> bool {
        !power.pools.is_empty() && self.slot_pools.contains(&power.pools.start)
    }

    pub fn wears(&self, kind: ArmorKind) -> bool {
        self.armor.iter().any(|armor| armor.kind == kind)
    }
}
