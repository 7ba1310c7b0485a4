//! Spells, items and special abilities, in their one shared vocabulary.
//!
//! A power belongs to one creature: all that scales with its levels and abilities is worked out.

use std::ops::{Range, RangeInclusive};
use std::sync::Arc;

use strum::{EnumString, IntoStaticStr, VariantNames};

use super::{Ability, Bonus, ConditionId, Save, Scaling, Serial, Size, Tag, Traits};
use crate::dice::Dice;

/// How much of a turn something takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Effort {
    Free,
    Move,
    Standard,
    FullRound,
}

/// The form that a power comes in, which decides how it is used and what can stop it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Form {
    Spell,
    Potion,
    Scroll,
    Wand,
    SpellLike,
    /// Supernatural or extraordinary.
    Innate,
}

impl Form {
    pub fn is_item(self) -> bool {
        matches!(self, Form::Potion | Form::Scroll | Form::Wand)
    }

    /// Whether using it is casting: it can be done defensively, and is lost if disrupted.
    pub fn is_cast(self) -> bool {
        matches!(self, Form::Spell | Form::Scroll | Form::SpellLike)
    }

    pub fn provokes(self) -> bool {
        self.is_cast() || self == Form::Potion
    }
}

/// What sets a power off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Trigger {
    /// Its owner chooses to use it.
    Action,
    /// A weapon that lists it hits.
    Hit,
    /// Such a weapon hits one target for the second time in a turn.
    SecondHit,
    /// Its owner wins a grapple check to grab, crush or pin.
    Grapple,
    /// Its owner attacks in any way: with a weapon, a maneuver or a harmful power.
    Attack,
    /// A creature starts its turn in the area. A power that is faced [`Once`] does not wait for that.
    Nearby,
}

/// After which result of its save a creature is safe from a power of the same user's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Once {
    Always,
    /// One who fails is safe only while the effect lasts.
    IfSaved,
}

/// Whom a power reaches. Sizes are in squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Affects {
    User,
    Touch,
    Ray,
    Target,
    Burst(i32),
    Spread(i32),
    Cylinder(i32),
    Cone(i32),
    Line(i32),
    Aura(i32),
    Gaze(i32),
}

impl Affects {
    /// Whether it is an area that is laid on the map.
    pub fn covers_ground(self) -> bool {
        use Affects::{Burst, Cone, Cylinder, Line, Spread};
        matches!(self, Burst(_) | Spread(_) | Cylinder(_) | Cone(_) | Line(_))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum SaveResult {
    Negates,
    Half,
    /// As `Negates`, for a power with some effects that happen all the same.
    Partial,
}

#[derive(Clone, Copy, Debug)]
pub struct SavingThrow {
    pub save: Save,
    pub result: SaveResult,
    /// The DC before the user's modifier in `ability`.
    pub base_dc: i32,
    pub ability: Option<Ability>,
}

/// Who can be affected.
#[derive(Clone, Debug)]
pub struct Filter {
    /// Tags or conditions that the target must all have.
    pub only: Vec<Tag>,
    pub except: Vec<Tag>,
    pub hit_dice: RangeInclusive<i32>,
    pub max_size: Size,
    /// The least Intelligence, or 0 if the mindless will do.
    pub min_int: i32,
}

/// After which result of a save an effect happens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum When {
    Failed,
    Saved,
    Always,
}

/// What ends an effect before its time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Ending {
    /// The bearer takes damage.
    Damage,
    /// The bearer makes a new save, which takes its turn.
    Save,
    /// The source moves up to within 10 feet.
    Approach,
}

/// The DCs of the full-round checks that break free of an effect.
#[derive(Clone, Copy, Debug)]
pub struct Escape {
    pub strength: i32,
    pub escape_artist: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Maneuver {
    Trip,
    Grapple,
    Disarm,
}

/// What happens to a target.
#[derive(Clone, Debug)]
pub enum Change {
    /// Damage reduction counts against it only if it is `physical`.
    Damage {
        dice: Dice,
        kind: Tag,
        physical: bool,
    },
    Heal(Dice),
    TemporaryHp(Dice),
    Condition(ConditionId),
    Traits(Box<Traits>),
    AbilityDamage(Ability, Dice),
    AbilityPenalty(Ability, Dice),
    NegativeLevels(Dice),
    /// Ends the effects that are one of these conditions or come from a power with one of these tags.
    Remove(Vec<Tag>),
    /// A free attempt that needs no touch attack and provokes nothing.
    Maneuver(Maneuver),
    /// Leaves the area difficult to cross, and gives a condition to whoever stands in it.
    Zone(Option<ConditionId>),
}

#[derive(Clone, Debug)]
pub struct Effect {
    pub change: Change,
    pub helpful: bool,
    pub filter: Filter,
    pub when: When,
    /// How long it lasts; `None` is for good.
    pub rounds: Option<Dice>,
    /// Whether those rounds are on top of the time of the effect before it.
    pub lasts_longer: bool,
    pub ends: Option<Ending>,
    /// How much damage its resistances and damage reduction stop before it ends.
    pub prevents: Option<i32>,
    pub escape: Option<Escape>,
    /// If above 0, it happens only after so many rounds, with a new save.
    pub after: i32,
    /// How many times a delayed effect happens, `after` rounds apart.
    pub repeats: i32,
    /// The temporary hit points that the user gains for each negative level.
    pub user_temporary_hp: i32,
}

#[derive(Clone, Debug)]
pub struct Power {
    /// The same in all its versions.
    pub serial: Serial,
    /// Different in each.
    pub version: Serial,
    /// `None` if no fight can change its numbers.
    pub scaling: Option<Arc<Scaling<Power>>>,
    pub name: String,
    /// The name of the spell or special behind it. Two castings of one origin do not add up.
    pub origin: Tag,
    /// Its name, its origin, and their tags.
    pub tags: Vec<Tag>,
    pub form: Form,
    pub trigger: Trigger,
    pub effort: Effort,
    /// Whether it takes effect only just before its user's next turn.
    pub takes_a_round: bool,
    pub gestures: bool,
    pub spell_level: i32,
    pub caster_level: i32,
    /// The creature's pools that can pay for a use, cheapest first. With none it is unlimited.
    pub pools: Range<usize>,
    pub recharge: Option<Dice>,
    pub affects: Affects,
    /// In squares.
    pub range: i32,
    /// How many missiles or rays there are to share among targets.
    pub shots: i32,
    /// How many different creatures it can take at once.
    pub targets: i32,
    /// How far apart any two of its targets may be, in squares.
    pub apart: i32,
    pub filter: Filter,
    /// It takes the weakest first, until it has taken so many Hit Dice.
    pub hit_dice_pool: Option<i32>,
    /// Whether a turning check decides whom it takes.
    pub turning: bool,
    pub once: Option<Once>,
    /// Whether damage reduction that stops all of the hit that carries it stops it too.
    pub needs_wound: bool,
    /// What its physical damage counts as against damage reduction.
    pub weapon_tags: Vec<Tag>,
    /// To its user's attack roll and to its subject's save.
    pub bonuses: Vec<Bonus>,
    /// On a subject that is under a power with one of these tags, it ends that and does no more.
    pub dispels: Vec<Tag>,
    pub save: Option<SavingThrow>,
    pub spell_resistance: bool,
    /// The parts of it by the book that are left out.
    pub unmodelled: Vec<String>,
    pub effects: Vec<Effect>,
    /// Whether any of those is helpful, and whether any is not.
    pub helps: bool,
    pub harms: bool,
    /// Whether a critical hit doubles the ability damage and negative levels that it deals.
    pub drains_by_hit: bool,
}

impl Power {
    pub fn is_gaze(&self) -> bool {
        matches!(self.affects, Affects::Gaze(_))
    }

    /// Whether it needs an attack roll against an enemy.
    pub fn rolls_to_hit(&self) -> bool {
        matches!(self.affects, Affects::Ray | Affects::Touch)
    }

    /// Whether its owner can choose to use it. A gaze works both by itself and by choice.
    pub fn is_active(&self) -> bool {
        self.trigger == Trigger::Action || self.is_gaze()
    }
}
