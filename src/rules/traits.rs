//! What a feat, condition, type, item or spell does to its bearer for as long as it lasts.

use enumset::{EnumSet, EnumSetType};
use strum::{EnumString, IntoStaticStr, VariantNames};

use super::{Bonus, Tag};
use crate::dice::Dice;

/// A change to a procedure of the engine, which data turns on by name.
///
/// `docs/rulesets.md` says what each does.
#[derive(Debug, EnumSetType, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Switch {
    // What its bearer may not do.
    NoActions,
    SingleAction,
    NoStandardAction,
    NoCasting,
    NoOpportunities,
    NoThreat,
    NoRunning,
    Immobile,
    HalfSpeed,
    // How exposed it is.
    Helpless,
    Limp,
    LosesDex,
    Blind,
    Deaf,
    Beaten,
    Obstructs,
    DropsHeld,
    FallsProne,
    Distracted,
    Flees,
    CowersIfCornered,
    DestroyedAtZero,
    // Defences.
    UncannyDodge,
    Unflankable,
    Evasion,
    ImprovedEvasion,
    Dodge,
    Displaced,
    // Movement.
    UnslowedByArmor,
    Run,
    // Attacks.
    CombatReflexes,
    WeaponFinesse,
    ImprovedCritical,
    PowerAttack,
    CombatExpertise,
    Cleave,
    GreatCleave,
    Pounce,
    ExtraAttack,
    FullBaseAttack,
    Multiattack,
    TwoWeaponFighting,
    ImprovedTwoWeaponFighting,
    GreaterTwoWeaponFighting,
    ImprovedUnarmedStrike,
    BlindFight,
    QuickDraw,
    Lash,
    PreciseShot,
    ImprovedPreciseShot,
    RapidShot,
    RapidReload,
    FarShot,
    // Maneuvers.
    ImprovedTrip,
    ImprovedGrapple,
    ImprovedDisarm,
    ImprovedBullRush,
}

impl Switch {
    /// Whether it is one of those, listed first, that are bad for their bearer.
    pub fn is_hindrance(self) -> bool {
        self as u8 <= Switch::DestroyedAtZero as u8
    }
}

#[derive(Clone, Debug)]
pub struct DamageReduction {
    pub amount: i32,
    /// A weapon with any of these tags ignores it.
    pub except: Vec<Tag>,
}

#[derive(Clone, Debug)]
pub struct Regeneration {
    pub amount: i32,
    /// The types of damage that stay lethal.
    pub except: Vec<Tag>,
}

#[derive(Clone, Debug, Default)]
pub struct Traits {
    pub bonuses: Vec<Bonus>,
    pub switches: EnumSet<Switch>,
    pub immunities: Vec<Tag>,
    pub vulnerabilities: Vec<Tag>,
    pub resistances: Vec<(Tag, i32)>,
    pub damage_reduction: Vec<DamageReduction>,
    pub regeneration: Option<Regeneration>,
    pub fast_healing: i32,
    pub spell_resistance: i32,
    /// The percentage of hits on the bearer that miss after all.
    pub concealment: i32,
    pub sneak_attack: Dice,
}

impl Traits {
    /// Adds another set, as a creature gathers its type, feats and gear.
    pub fn absorb(&mut self, other: Traits) {
        self.bonuses.extend(other.bonuses);
        self.switches |= other.switches;
        self.immunities.extend(other.immunities);
        self.vulnerabilities.extend(other.vulnerabilities);
        self.resistances.extend(other.resistances);
        self.damage_reduction.extend(other.damage_reduction);
        self.regeneration = other.regeneration.or(self.regeneration.take());
        self.fast_healing = self.fast_healing.max(other.fast_healing);
        self.spell_resistance = self.spell_resistance.max(other.spell_resistance);
        self.concealment = self.concealment.max(other.concealment);
        if other.sneak_attack.mean() > self.sneak_attack.mean() {
            self.sneak_attack = other.sneak_attack;
        }
    }

    /// Whether they change nothing at all.
    pub fn is_empty(&self) -> bool {
        self.bonuses.is_empty()
            && self.switches.is_empty()
            && !self.has_wards()
            && (self.fast_healing, self.spell_resistance, self.concealment) == (0, 0, 0)
            && self.sneak_attack == Dice::NONE
    }

    /// Whether anything here lessens or worsens damage or powers.
    pub fn has_wards(&self) -> bool {
        self.regeneration.is_some()
            || !(self.immunities.is_empty()
                && self.vulnerabilities.is_empty()
                && self.resistances.is_empty()
                && self.damage_reduction.is_empty())
    }
}
