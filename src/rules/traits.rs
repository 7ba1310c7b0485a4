//! What a feat, condition, type, item or spell does to its bearer for as long as it lasts.

use enum_map::{Enum, EnumMap};
use enumset::{EnumSet, EnumSetType};
use strum::{EnumString, IntoStaticStr, VariantNames};

use super::{Bonus, Power, Tag};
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
    NoSpells,
    NoItems,
    NoSpecials,
    NoOpportunities,
    SingleMinded,
    NoThreat,
    NoRunning,
    NoRunningAloft,
    Immobile,
    HalfSpeed,
    ThreeQuarterSpeed,
    // How exposed it is.
    Helpless,
    Limp,
    LosesDex,
    Blind,
    Beaten,
    Obstructs,
    DropsHeld,
    FallsProne,
    Distracted,
    CastsAsIfGrappled,
    Flees,
    CowersIfCornered,
    Lured,
    AttacksSource,
    AttacksNearest,
    IgnoresUnliving,
    NoAttacks,
    Outlined,
    NoConcealment,
    NoArmor,
    NoSenses,
    Crawls,
    Carried,
    HeldAloft,
    DestroyedAtZero,
    // Defences.
    UncannyDodge,
    Unflankable,
    Evasion,
    ImprovedEvasion,
    Dodge,
    Displaced,
    InSmoke,
    Invisible,
    SeesInvisible,
    SeesFellows,
    Noiseless,
    NeverSurprised,
    // Bodies.
    Incorporeal,
    Ethereal,
    Blinks,
    StopsSound,
    Swarm,
    Untouchable,
    MayReturn,
    Timeless,
    Sealed,
    Deathless,
    SharesWounds,
    Ferocity,
    Diehard,
    CastsInLightArmor,

    // Movement.
    UnslowedByArmor,
    Run,
    Sprints,
    Hovers,
    Floats,
    LandsSoftly,
    WalksOnAir,
    FlybyAttack,
    SpringAttack,
    ShotOnTheRun,
    MovesSafely,
    SharesSquares,
    PassesWalls,
    FreeMovement,
    // Attacks.
    CombatReflexes,
    Opportunist,
    WeaponFinesse,
    ImprovedCritical,
    PowerAttack,
    CombatExpertise,
    Cleave,
    GreatCleave,
    Unhasted,
    ConfirmsOnImmune,
    StrikesUnseen,
    Pounce,
    ExtraAttack,
    ExtraAction,
    FullBaseAttack,
    IgnoresConcealment,
    ImprovedShieldBash,
    Multiattack,
    TwoWeaponFighting,
    ImprovedTwoWeaponFighting,
    GreaterTwoWeaponFighting,
    ImprovedUnarmedStrike,
    BlindFight,
    QuickDraw,
    Lash,
    AllAtOnce,
    Rake,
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
    ImprovedSunder,
    ImprovedOverrun,
    ImprovedFeint,
    HoldsFast,
}

impl Switch {
    /// Whether it is one of those, listed first, that are bad for their bearer.
    pub fn is_hindrance(self) -> bool {
        self as u8 <= Switch::DestroyedAtZero as u8
    }
}

/// A way to notice others without seeing them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Sense {
    /// As good as sight.
    Blindsight,
    /// These only tell where another is.
    Blindsense,
    Tremorsense,
    Scent,
    /// Sight that nothing but fog and blindness misleads.
    TrueSeeing,
}

/// A way to get off the floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Locomotion {
    Fly,
    Climb,
    Burrow,
}

#[derive(Clone, Debug)]
pub struct DamageReduction {
    pub amount: i32,
    /// A weapon with any of these tags ignores it.
    pub except: Vec<Tag>,
    /// Whether it counts against energy and spells too.
    pub is_hardness: bool,
}

#[derive(Clone, Debug)]
pub struct Regeneration {
    pub amount: i32,
    /// The types of damage that stay lethal.
    pub except: Vec<Tag>,
}

/// What some of its bearer's weapons gain.
#[derive(Clone, Debug)]
pub struct Enchantment {
    /// The name or tag of those weapons.
    pub with: Tag,
    /// It counts in place of a weapon's own, if it is higher.
    pub enhancement: i32,
    /// What they count as against damage reduction.
    pub tags: Vec<Tag>,
    pub keen: bool,
    /// The dice that they deal in place of their own.
    pub damage: Option<Dice>,
    /// Whether their own extra damage, and what they do on a hit, stop.
    pub replaces: bool,
}

/// A caster level check that spells with one tag must pass to affect its bearer.
#[derive(Clone, Copy, Debug)]
pub struct CasterCheck {
    pub against: Tag,
    pub dc: i32,
    /// Whether it counts only where spell resistance does.
    pub is_resistance: bool,
}

/// One more roll, with a bonus of its own, after a failed save against a power with one of some tags.
#[derive(Clone, Debug)]
pub struct SecondSave {
    pub against: Vec<Tag>,
    pub bonus: i32,
}

/// A flying speed that is whatever its bearer walks at.
pub const AT_LAND_SPEED: i32 = -1;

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
    /// The tags of what deals damage that it does not mend.
    pub fast_healing_except: Vec<Tag>,
    pub spell_resistance: i32,
    /// The percentage of hits on the bearer that miss after all.
    pub concealment: i32,
    pub sneak_attack: Dice,
    /// The types of damage of which it takes half, and none if it makes a save for half.
    pub halves: Vec<Tag>,
    /// Those of which it takes half, whatever it saves.
    pub takes_half: Vec<Tag>,
    /// The tags of the areas that it takes whole, though it takes half of others.
    pub takes_half_except: Vec<Tag>,
    /// The tags of the powers against which it has no save.
    pub no_save_against: Vec<Tag>,
    pub second_saves: Vec<SecondSave>,
    /// The conditions, and the tags of the powers, that do nothing to it for now.
    pub suppresses: Vec<Tag>,
    pub enchantments: Vec<Enchantment>,
    pub caster_checks: Vec<CasterCheck>,
    /// In feet, or [`AT_LAND_SPEED`].
    pub speeds: EnumMap<Locomotion, Option<i32>>,
    /// How far each reaches, in squares.
    pub senses: EnumMap<Sense, i32>,
    /// What it does at certain moments.
    pub triggers: Vec<Power>,
    /// Whether it has any of the last eight, which few do.
    pub has_rare_parts: bool,
}

impl Traits {
    /// Adds another set, as a creature gathers its type, feats and gear.
    pub fn absorb(&mut self, other: Traits) {
        self.bonuses.extend(other.bonuses);
        self.switches |= other.switches;
        self.immunities.extend(other.immunities);
        self.vulnerabilities.extend(other.vulnerabilities);
        self.halves.extend(other.halves);
        self.takes_half.extend(other.takes_half);
        self.takes_half_except.extend(other.takes_half_except);
        self.no_save_against.extend(other.no_save_against);
        self.second_saves.extend(other.second_saves);
        self.suppresses.extend(other.suppresses);
        self.fast_healing_except.extend(other.fast_healing_except);
        self.enchantments.extend(other.enchantments);
        self.caster_checks.extend(other.caster_checks);
        self.triggers.extend(other.triggers);
        self.speeds = self.speeds.map(|way, own| own.max(other.speeds[way]));
        self.senses = self.senses.map(|sense, own| own.max(other.senses[sense]));
        self.has_rare_parts |= other.has_rare_parts;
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
    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.bonuses.is_empty()
            && self.switches.is_empty()
            && !self.has_wards()
            && !self.has_rare_parts
            && (self.fast_healing, self.spell_resistance, self.concealment) == (0, 0, 0)
            && self.sneak_attack == Dice::NONE
    }

    /// Whether anything here lessens or worsens damage or powers.
    pub fn has_wards(&self) -> bool {
        self.regeneration.is_some()
            || !(self.immunities.is_empty()
                && self.vulnerabilities.is_empty()
                && self.halves.is_empty()
                && self.takes_half.is_empty()
                && self.resistances.is_empty()
                && self.damage_reduction.is_empty())
    }
}
