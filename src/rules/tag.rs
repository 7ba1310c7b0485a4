//! Names and tags, interned so that a fight never compares text.

use indexmap::IndexSet;

/// A word of the ruleset: a definition's name, a tag, or a type of damage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tag(u32);

/// Declares constants for the first ids of an interned kind, with the names that files use.
macro_rules! known_ids {
    ($id:ident: $($(#[$doc:meta])* $constant:ident = $name:literal,)*) => {
        #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
        enum Known { $($constant),* }

        impl $id {
            /// The names that the engine itself gives a meaning, in the order of their ids.
            pub const KNOWN: &[&str] = &[$($name),*];
            $($(#[$doc])* pub const $constant: $id = $id(Known::$constant as u32);)*
        }
    };
}
pub(super) use known_ids;

known_ids! { Tag:
    /// Damage of no particular type.
    UNTYPED = "untyped",
    /// A weapon with an enhancement bonus.
    MAGIC = "magic",
    MELEE = "melee",
    RANGED = "ranged",
    /// In a filter: the user's own side.
    ALLIES = "allies",
    /// In a filter: every other side.
    ENEMIES = "enemies",
    /// In a filter: a creature with the same name as the user's.
    OWN_KIND = "own_kind",
    /// In a filter: a creature whose type is not the user's.
    OTHER_TYPE = "other_type",
    /// In a filter: the user, and one who is above the floor.
    SELF = "self",
    AIRBORNE = "airborne",
    /// Of a creature that can hold things, whether or not it does.
    HANDS = "hands",
    /// Of a creature, by its suit.
    HEAVY_ARMOR = "heavy_armor",
    MEDIUM_ARMOR = "medium_armor",
    ARMORED = "armored",
    /// Of a creature with a shield, one with nothing in its off hand, and one who casts arcane spells.
    SHIELDED = "shielded",
    ONE_WEAPON = "one_weapon",
    ARCANE_CASTER = "arcane_caster",
    /// In a filter: one who was summoned into the fight.
    SUMMONED = "summoned",
    /// Besides weapons, what a feat can be taken for.
    RAY = "ray",
    GRAPPLE = "grapple",
    /// Occasions for a bonus.
    MOVING = "moving",
    DEFENSIVELY = "defensively",
    /// An attacker that is not in a grapple with the defender.
    OUTSIDERS = "outsiders",
    /// An incorporeal attacker's touch with a weapon.
    BODILESS_TOUCH = "bodiless_touch",
    /// Things to be immune to.
    CRITICAL_HITS = "critical_hits",
    NONLETHAL = "nonlethal",
    ABILITY_DAMAGE = "ability_damage",
    /// Damage to Strength, Dexterity and Constitution.
    BODILY_DAMAGE = "physical_ability_damage",
    NEGATIVE_LEVELS = "negative_levels",
    FORT_SAVES = "fort_saves",
    /// A power that works on objects, and so in spite of an immunity to `fort_saves`.
    OBJECTS = "objects",
    /// What a grappler can do with its hold.
    GRAB = "grab",
    CRUSH = "crush",
    PIN = "pin",
    /// What can be sundered besides gear.
    WALL = "wall",
    /// What aid is given for.
    AID_ATTACK = "aid_attack",
    AID_DEFENSE = "aid_defense",
    /// Every spell, whether it is cast, comes from an item or is a spell-like ability.
    SPELL = "spell",
    /// What a moment can be about: a special, a weapon's blow, and of that, a natural weapon or a long one.
    SPECIAL = "special",
    WEAPON = "weapon",
    NATURAL = "natural",
    LONG_REACH = "long_reach",
    /// The weapon in the main hand, and a primary natural one.
    HELD = "held",
    PRIMARY = "primary",
    /// A weapon that deals double damage when it is readied against a charge.
    BRACED = "braced",
    /// What can be enchanted besides weapons.
    ARMOR = "armor",
    SHIELD = "shield",
    /// A power that is aimed as a ray is, and is none.
    MISSILE = "missile",
    /// One who is immune to it neither teleports nor is taken along.
    TELEPORTATION = "teleportation",
    /// Powers by their shapes, as is `RAY`.
    LINE = "line",
    CONE = "cone",
    /// Powers that cover ground, and those that are aimed at particular creatures.
    AREA = "area",
    TARGETED = "targeted",
    /// Maneuvers to be immune to, as is `GRAPPLE`.
    TRIP = "trip",
    BULL_RUSH = "bull_rush",
    /// The skills that the engine calls on if the ruleset has them.
    LISTEN = "listen",
    KEEN = "keen",
    SONIC = "sonic",
    LANGUAGE_DEPENDENT = "language_dependent",
    ABJURATION = "abjuration",
    FORCE = "force",
    TUMBLE = "tumble",
    BLUFF = "bluff",
    SENSE_MOTIVE = "sense_motive",
    /// The types of damage that can sunder, and those that can cut a way out of a gullet.
    BLUDGEONING = "bludgeoning",
    SLASHING = "slashing",
    PIERCING = "piercing",
}

impl Tag {
    pub fn new(index: usize) -> Tag {
        Tag(index as u32)
    }

    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// Every word of a ruleset.
#[derive(Clone, Debug)]
pub struct Vocabulary(IndexSet<String>);

impl Default for Vocabulary {
    fn default() -> Vocabulary {
        Vocabulary(Tag::KNOWN.iter().map(|&word| word.to_owned()).collect())
    }
}

impl Vocabulary {
    pub fn add(&mut self, word: &str) -> Tag {
        self.get(word).unwrap_or_else(|| Tag(self.0.insert_full(word.to_owned()).0 as u32))
    }

    pub fn get(&self, word: &str) -> Option<Tag> {
        self.0.get_index_of(word).map(|index| Tag(index as u32))
    }

    pub fn word(&self, tag: Tag) -> &str {
        &self.0[tag.index()]
    }

    pub fn words(&self) -> impl Iterator<Item = &str> + Clone {
        self.0.iter().map(String::as_str)
    }
}
