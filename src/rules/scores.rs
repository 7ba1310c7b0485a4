//! Abilities, saves, skills and sizes.

use enum_map::Enum;
use enumset::EnumSetType;
use strum::{EnumString, IntoStaticStr, VariantArray, VariantNames};

use super::{Stat, Tag};

#[derive(Debug, Enum, EnumSetType, EnumString, IntoStaticStr, VariantArray, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Ability {
    Str,
    Dex,
    Con,
    Int,
    Wis,
    Cha,
}

impl Ability {
    pub fn stat(self) -> Stat {
        [Stat::Str, Stat::Dex, Stat::Con, Stat::Int, Stat::Wis, Stat::Cha][self as usize]
    }

    pub fn label(self) -> &'static str {
        ["Str", "Dex", "Con", "Int", "Wis", "Cha"][self as usize]
    }
}

/// The modifier of an ability score. A creature without the score has a modifier of 0.
pub fn modifier(score: Option<i32>) -> i32 {
    score.map_or(0, |score| (score - 10) >> 1)
}

/// What a Strength modifier adds to damage that takes so many `halves` of it. A penalty is not
/// multiplied.
pub fn strength_damage(modifier: i32, halves: i32) -> i32 {
    if modifier > 0 || halves == 0 { modifier * halves / 2 } else { modifier }
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Enum, EnumString, IntoStaticStr, VariantArray, VariantNames,
)]
#[strum(serialize_all = "snake_case")]
pub enum Save {
    Fort,
    Ref,
    Will,
}

impl Save {
    pub fn ability(self) -> Ability {
        [Ability::Con, Ability::Dex, Ability::Wis][self as usize]
    }

    pub fn stat(self) -> Stat {
        [Stat::Fort, Stat::Ref, Stat::Will][self as usize]
    }

    pub fn label(self) -> &'static str {
        ["Fortitude", "Reflex", "Will"][self as usize]
    }
}

/// The skills that a fight calls on.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Enum, EnumString, IntoStaticStr, VariantArray, VariantNames,
)]
#[strum(serialize_all = "snake_case")]
pub enum Skill {
    Concentration,
    EscapeArtist,
    Heal,
}

impl Skill {
    pub fn ability(self) -> Ability {
        [Ability::Con, Ability::Dex, Ability::Wis][self as usize]
    }

    pub fn stat(self) -> Stat {
        [Stat::Concentration, Stat::EscapeArtist, Stat::Heal][self as usize]
    }
}

/// A size. Its discriminant is the number of steps from Medium.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    EnumString,
    IntoStaticStr,
    VariantArray,
    VariantNames,
)]
#[strum(serialize_all = "snake_case")]
pub enum Size {
    Fine = -4,
    Diminutive,
    Tiny,
    Small,
    Medium,
    Large,
    Huge,
    Gargantuan,
    Colossal,
}

impl Size {
    pub fn steps(self) -> i32 {
        self as i32
    }

    /// The modifier on attacks and AC.
    pub fn modifier(self) -> i32 {
        self.column([8, 4, 2, 1, 0, -1, -2, -4, -8])
    }

    /// The modifier on grappling, tripping and bull rushing.
    pub fn bulk(self) -> i32 {
        4 * self.steps()
    }

    /// The side of its space, in whole squares.
    pub fn span(self) -> i32 {
        self.column([1, 1, 1, 1, 1, 2, 3, 4, 6])
    }

    /// The natural reach of a tall creature, in squares.
    pub fn reach(self) -> i32 {
        self.column([0, 0, 0, 1, 1, 2, 3, 4, 6])
    }

    /// How much of a square it fills, in hundredths.
    pub fn fill(self) -> i32 {
        self.column([1, 4, 25, 100, 100, 100, 100, 100, 100])
    }

    /// Whether it may enter and stay in an occupied square.
    pub fn shares_squares(self) -> bool {
        self < Size::Small
    }

    fn column(self, row: [i32; 9]) -> i32 {
        row[(self.steps() + 4) as usize]
    }
}

/// What a subject rolls against a power.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Test {
    Save(Save),
    /// A save or skill that the ruleset names.
    Own(Tag),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScoreKind {
    Save,
    Skill,
    Defence,
}

impl ScoreKind {
    /// A bonus to one such score is a bonus to this stat, `against` that score's name.
    pub fn stat(self) -> Stat {
        [Stat::OtherSaves, Stat::OtherSkills, Stat::OtherDefences][self as usize]
    }
}

/// A save, skill or defence that a ruleset names.
#[derive(Clone, Copy, Debug)]
pub struct OwnScore {
    pub name: Tag,
    pub kind: ScoreKind,
    pub ability: Option<Ability>,
    pub base: i32,
    /// Whether armor's check penalty counts.
    pub is_hampered: bool,
}
