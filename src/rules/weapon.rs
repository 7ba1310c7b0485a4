//! A weapon as one creature has it: sized, enhanced, and with its owner's feats worked in.

use enumset::EnumSet;
use strum::{EnumString, VariantNames};

use super::{Bonus, Effort, PowerSlot, Switch, Tag};
use crate::dice::Dice;

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Grip {
    Light,
    OneHanded,
    TwoHanded,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Natural {
    /// How many of it a full attack uses.
    pub count: i32,
    pub primary: bool,
    /// Whether holding a weapon takes it out of use, as it does a claw.
    pub holds: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WeaponKind {
    /// Has to be in hand.
    Held,
    /// In the other hand for as long as the first weapon is held.
    OffHand,
    Natural(Natural),
    Unarmed,
    ShieldBash,
}

#[derive(Clone, Copy, Debug)]
pub struct Ranged {
    /// In feet.
    pub increment: i32,
    /// The farthest that it goes, if not so many increments, and how far apart its targets in one turn may be, in squares.
    pub max_range: Option<i32>,
    pub apart: Option<i32>,
    pub thrown: bool,
    /// What loading takes. A weapon that needs loading starts loaded.
    pub reload: Option<Effort>,
    /// How many shots one loading gives.
    pub magazine: u32,
    pub usable_prone: bool,
}

/// What replaces a weapon's dice at the end of a charge.
#[derive(Clone, Copy, Debug)]
pub struct ChargeDamage {
    pub dice: Dice,
    /// How much of a Strength bonus adds, in halves, if not as much as usual.
    pub strength: Option<i32>,
}

/// More swings in a full attack, for a penalty on all of them.
#[derive(Clone, Copy, Debug)]
pub struct Flurry {
    pub extra: u8,
    pub penalty: i16,
}

/// An attack roll that is made with no weapon.
#[derive(Clone, Copy, Debug, PartialEq, Eq, enum_map::Enum, Hash)]
pub enum Technique {
    Ray,
    TouchSpell,
    Grapple,
}

/// What it takes to sunder something.
#[derive(Clone, Copy, Debug)]
pub struct Toughness {
    pub hardness: i32,
    pub hit_points: i32,
}

#[derive(Clone, Debug)]
pub struct Weapon {
    pub name: String,
    /// Its name, its types of damage, and its own tags.
    pub tags: Vec<Tag>,
    pub kind: WeaponKind,
    pub grip: Grip,
    /// In melee it strikes beyond the first distance and up to the second, in squares.
    pub reach: Option<(Option<i32>, i32)>,
    pub ranged: Option<Ranged>,
    /// How many can be thrown or shot, if they are counted.
    pub supply: Option<u32>,
    /// `None` for an attack that only delivers what it does `on_hit`.
    pub damage: Option<Dice>,
    /// The dice that it deals when it is thrown, if those are others.
    pub thrown_damage: Option<Dice>,
    /// Its usual type of damage.
    pub damage_type: Tag,
    /// Those that it deals as well, which count against a foe that is immune to the first.
    pub other_damage_types: Vec<Tag>,
    pub charge_damage: Option<ChargeDamage>,
    /// Dice that a critical hit does not multiply, by type.
    pub extra_damage: Vec<(Tag, Dice)>,
    /// The lowest roll that threatens a critical hit.
    pub threat: i32,
    pub multiplier: i32,
    /// How much of a Strength bonus adds to damage, in halves. At 0 a penalty does not count either.
    pub strength: i32,
    /// The most of a Strength bonus that adds, as for a bow.
    pub max_strength: i32,
    /// The Strength modifier without which a composite bow is harder to aim.
    pub strength_rating: Option<i32>,
    /// Whether it is an unarmed strike, however the creature has it.
    pub unarmed: bool,
    pub nonlethal: bool,
    pub touch: bool,
    /// Whether damage reduction, and an immunity to weapons, count against it.
    pub physical: bool,
    /// What its attack roll is against, in place of Armor Class.
    pub defence: Option<Tag>,
    /// `None` if it cannot be sundered.
    pub toughness: Option<Toughness>,
    pub finesse: bool,
    pub trips: bool,
    /// Whether it lets its wielder make attacks of opportunity.
    pub threatens: bool,
    /// Those that count with this weapon alone, already stacked.
    pub bonuses: Vec<Bonus>,
    /// Those that hold with this weapon alone.
    pub switches: EnumSet<Switch>,
    pub on_hit: Vec<PowerSlot>,
    pub flurry: Option<Flurry>,
}

impl Weapon {
    pub fn natural(&self) -> Option<Natural> {
        match self.kind {
            WeaponKind::Natural(natural) => Some(natural),
            _ => None,
        }
    }

    /// The tags that may get it past damage reduction, or `None` if none counts against it.
    pub fn tags_against_reduction(&self) -> Option<&[Tag]> {
        self.physical.then_some(&self.tags)
    }

    pub fn magazine(&self) -> u32 {
        self.ranged.map_or(1, |ranged| ranged.magazine)
    }

    pub fn is_thrown(&self) -> bool {
        self.ranged.is_some_and(|ranged| ranged.thrown)
    }
}
