//! Typed bonuses, and how they stack.

use enum_map::{Enum, EnumMap};
use enumset::EnumSetType;
use strum::{EnumString, IntoStaticStr, VariantNames};

use super::Tag;

/// A number that bonuses can change.
#[derive(Debug, Enum, EnumSetType, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Stat {
    Str,
    Dex,
    Con,
    Int,
    Wis,
    Cha,
    MeleeAttack,
    RangedAttack,
    MeleeDamage,
    RangedDamage,
    MeleeAc,
    RangedAc,
    /// Armor and shields, which a touch ignores.
    Armor,
    /// Also ignored by a touch.
    NaturalArmor,
    /// Lost with the Dexterity bonus.
    Dodge,
    Fort,
    Ref,
    Will,
    Initiative,
    /// In feet.
    LandSpeed,
    FlySpeed,
    HitPoints,
    HitPointsPerDie,
    AbilityChecks,
    Concentration,
    EscapeArtist,
    Heal,
    Grapple,
    Trip,
    Disarm,
    BullRush,
    /// Against being tripped or bull rushed.
    Stability,
    SaveDc,
    SpellPenetration,
    TurnResistance,
    TurningCheck,
    TurningLevel,
    /// One who is unflankable is flanked all the same by one whose first is at least its second, if it has any.
    FlankingLevel,
    UnflankableBelow,
    BaseAttack,
    Sunder,
    Overrun,
    /// Against being grabbed, crushed or pinned, and to get free.
    ResistGrapple,
    /// These three are to the scores that a ruleset names.
    OtherSaves,
    OtherSkills,
    OtherDefences,
}

impl Stat {
    /// The words that stand for several stats at once.
    pub const GROUPS: &[(&str, &[Stat])] = &[
        ("attack", &[Stat::MeleeAttack, Stat::RangedAttack]),
        ("damage", &[Stat::MeleeDamage, Stat::RangedDamage]),
        ("ac", &[Stat::MeleeAc, Stat::RangedAc]),
        ("speed", &[Stat::LandSpeed, Stat::FlySpeed]),
        ("saves", &[Stat::Fort, Stat::Ref, Stat::Will, Stat::OtherSaves]),
        ("skills", &[Stat::Concentration, Stat::EscapeArtist, Stat::Heal, Stat::OtherSkills]),
        (
            "checks",
            &[
                Stat::AbilityChecks,
                Stat::Concentration,
                Stat::EscapeArtist,
                Stat::Heal,
                Stat::OtherSkills,
            ],
        ),
    ];

    pub fn attack(ranged: bool) -> Stat {
        if ranged { Stat::RangedAttack } else { Stat::MeleeAttack }
    }

    pub fn damage(ranged: bool) -> Stat {
        if ranged { Stat::RangedDamage } else { Stat::MeleeDamage }
    }

    pub fn ac(ranged: bool) -> Stat {
        if ranged { Stat::RangedAc } else { Stat::MeleeAc }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum BonusType {
    #[default]
    Untyped,
    Alchemical,
    Armor,
    Circumstance,
    Competence,
    Deflection,
    Dodge,
    Enhancement,
    Inherent,
    Insight,
    Luck,
    Morale,
    Natural,
    Profane,
    Racial,
    Resistance,
    Sacred,
    Shield,
    Size,
    /// Any that the ruleset names.
    Other,
}

impl BonusType {
    fn stacks(self) -> bool {
        use BonusType::{Circumstance, Dodge, Racial, Untyped};
        matches!(self, Untyped | Circumstance | Dodge | Racial)
    }

    /// The part of AC that this type belongs to, if it is not a part that always counts.
    pub fn part_of_ac(self) -> Option<Stat> {
        match self {
            BonusType::Armor | BonusType::Shield => Some(Stat::Armor),
            BonusType::Natural => Some(Stat::NaturalArmor),
            BonusType::Dodge => Some(Stat::Dodge),
            _ => None,
        }
    }
}

/// A bonus or penalty to one stat.
#[derive(Clone, Debug)]
pub struct Bonus {
    /// Where it comes from, as a roll's list of modifiers shows it.
    pub label: String,
    pub stat: Stat,
    pub kind: BonusType,
    /// Which of the ruleset's own types it is of.
    pub own_type: Option<Tag>,
    pub amount: i32,
    /// It counts only against an opponent, power or occasion with this tag.
    pub against: Option<Tag>,
    /// It does not count against one with this tag.
    pub except: Option<Tag>,
    /// It counts only against an opponent within so many squares.
    pub within: Option<i32>,
    /// It does not count for a bearer with this tag.
    pub unless: Option<Tag>,
    /// Whether it adds no more to a speed than that speed itself.
    pub up_to_double: bool,
}

impl Bonus {
    pub fn new(label: &str, stat: Stat, kind: BonusType, amount: i32) -> Bonus {
        let (label, against, within, unless) = (label.to_owned(), None, None, None);
        Bonus {
            label,
            stat,
            kind,
            own_type: None,
            amount,
            against,
            except: None,
            within,
            unless,
            up_to_double: false,
        }
    }

    pub fn is_conditional(&self) -> bool {
        self.against.is_some() || self.except.is_some() || self.within.is_some()
    }

    fn rivals(&self, other: &Bonus) -> bool {
        self.stat == other.stat
            && (self.kind, self.own_type) == (other.kind, other.own_type)
            && (self.amount > 0) == (other.amount > 0)
    }
}

/// The bonuses that count. Of a type that does not stack, those are the best bonus and the worst
/// penalty.
pub fn stacked<'a, 'b>(bonuses: &'b [&'a Bonus]) -> impl Iterator<Item = &'a Bonus> + 'b {
    let rank = |(index, bonus): (usize, &&Bonus)| (bonus.amount.abs(), index);
    // Rivals are rare, so one pass looks for any before each is compared with all.
    let (mut kinds, mut has_rivals) = (EnumMap::<Stat, u32>::default(), false);
    for bonus in bonuses.iter().filter(|bonus| !bonus.kind.stacks()) {
        let (seen, kind) = (&mut kinds[bonus.stat], 1 << bonus.kind as u32);
        (has_rivals, *seen) = (has_rivals || *seen & kind != 0, *seen | kind);
    }
    let counts = move |&(index, bonus): &(usize, &&Bonus)| {
        let mut rivals = bonuses.iter().enumerate().filter(|(_, other)| bonus.rivals(other));
        !has_rivals
            || bonus.kind.stacks()
            || rivals.all(|rival| rank(rival) <= rank((index, bonus)))
    };
    bonuses.iter().enumerate().filter(counts).map(|(_, bonus)| *bonus)
}

#[cfg(test)]
mod tests {
    use super::BonusType::{Armor, Dodge, Morale, Shield, Untyped};
    use super::*;

    fn total(parts: &[(BonusType, i32)]) -> i32 {
        let bonus = |&(kind, amount): &(BonusType, i32)| Bonus::new("", Stat::Will, kind, amount);
        let bonuses: Vec<_> = parts.iter().map(bonus).collect();
        stacked(&bonuses.iter().collect::<Vec<_>>()).map(|bonus| bonus.amount).sum()
    }

    #[test]
    fn only_the_best_of_a_type_counts() {
        assert_eq!(total(&[(Armor, 4), (Armor, 4), (Shield, 2), (Shield, 4)]), 8);
        assert_eq!(total(&[(Morale, 1), (Morale, 4), (Morale, -1), (Morale, -2)]), 2);
    }

    #[test]
    fn dodge_and_untyped_add_up() {
        assert_eq!(total(&[(Dodge, 1), (Dodge, 2), (Untyped, -2), (Untyped, -2)]), -1);
    }
}
