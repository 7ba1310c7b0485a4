//! Spells, items and special abilities, in their one shared vocabulary.
//!
//! A power belongs to one creature: all that scales with its levels and abilities is worked out.

use std::ops::Range;
use std::sync::Arc;

use strum::{EnumString, IntoStaticStr, VariantNames};

use super::{
    Ability, Bonus, Change, Dependence, Effect, Filter, Requirement, Scaling, Serial, Tag, Test,
    Trigger,
};
use crate::dice::Dice;

/// How much of a turn something takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum Effort {
    Free,
    Move,
    Standard,
    FullRound,
    /// A standard action that takes so many of the turn's actions.
    #[strum(disabled)]
    Several(u8),
}

impl VariantNames for Effort {
    const VARIANTS: &[&str] = &["free", "move", "standard", "full_round"];
}

/// The form that a power comes in, which decides how it is used and what can stop it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Form {
    Spell,
    Potion,
    Scroll,
    Wand,
    /// Thrown, to splash.
    Flask,
    SpellLike,
    /// Supernatural or extraordinary.
    Innate,
}

impl Form {
    pub fn is_item(self) -> bool {
        matches!(self, Form::Potion | Form::Scroll | Form::Wand | Form::Flask)
    }

    /// Whether using it is casting: it can be done defensively, and is lost if disrupted.
    pub fn is_cast(self) -> bool {
        matches!(self, Form::Spell | Form::Scroll | Form::SpellLike)
    }

    pub fn provokes(self) -> bool {
        self.is_cast() || self == Form::Potion
    }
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
    HalfCircle(i32),
    Line(i32),
    Aura(i32),
    Gaze(i32),
    /// A straight row of up to so many squares, anywhere in range.
    Wall(i32),
    /// One square in range.
    Place,
    /// Those whom its user passes over, in a straight line of up to so many times its speed.
    Trample(i32),
}

impl Affects {
    /// Whether it is an area that is laid on the map.
    pub fn covers_ground(self) -> bool {
        use Affects::{Burst, Cone, Cylinder, HalfCircle, Line, Spread, Wall};
        matches!(
            self,
            Burst(_) | Spread(_) | Cylinder(_) | Cone(_) | HalfCircle(_) | Line(_) | Wall(_)
        )
    }

    /// Whether it is aimed at particular creatures.
    pub fn is_targeted(self) -> bool {
        matches!(self, Affects::Touch | Affects::Ray | Affects::Target)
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
    pub save: Test,
    pub result: SaveResult,
    /// The DC before the user's modifier in `ability`.
    pub base_dc: i32,
    pub ability: Option<Ability>,
    /// Whether the damage that set its power off adds to the DC.
    pub plus_damage: bool,
    /// Whether the subject adds its Hit Dice to its roll.
    pub less_hit_dice: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum ContestKind {
    Trip,
    Grapple,
    Disarm,
    BullRush,
    /// A plain check, in which size counts for nothing.
    Strength,
}

/// An opposed check that a power has to win, with this bonus, against what resists a maneuver.
#[derive(Clone, Copy, Debug)]
pub struct Contest {
    pub kind: ContestKind,
    pub bonus: i32,
}

#[derive(Clone, Debug)]
pub struct Variant {
    pub name: String,
    pub label: String,
    pub is_first: bool,
}

impl Variant {
    /// Ends the name of one that is cast in place of a prepared spell.
    pub const CONVERTED: &str = "converted";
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
    /// For one of several ways to use a spell or special: which, and how an explanation names it.
    pub variant: Option<Variant>,
    /// The name of the spell or special behind it. Two castings of one origin do not add up.
    pub origin: Tag,
    /// Of a trigger among some traits or in a zone, which one it is there, from 1. Otherwise 0.
    pub part: u8,
    /// Its name, its origin, and their tags.
    pub tags: Vec<Tag>,
    pub form: Form,
    pub trigger: Trigger,
    pub requires: Option<Requirement>,
    pub effort: Effort,
    /// Whether it takes effect only just before its user's next turn.
    pub takes_a_round: bool,
    /// Whether its user can do no more in that turn.
    pub ends_turn: bool,
    pub gestures: bool,
    /// Whether it is a variant that another has to [allow](Change::Allow), and that costs no casting.
    pub is_follow_up: bool,
    /// Whether its damage leaves a subject at least 1 hit point.
    pub spares: bool,
    /// Whether all its damage with the same dice, and that of its further powers, is one roll.
    pub has_one_roll: bool,
    /// Whether its damage distracts a caster until the next round.
    pub is_continuous: bool,
    /// Whether using it provokes attacks of opportunity, whatever its form.
    pub provokes: bool,
    /// Whether its subject has to see its user, as for a gaze.
    pub by_sight: bool,
    /// These two are of an aura: no wall stops it; it is around the other party, and not its user.
    pub through_walls: bool,
    pub is_around_target: bool,
    /// Whether it is what another [sets off](Change::Then).
    pub is_further: bool,
    /// Whether armor cannot spoil it, though its caster has arcane spells too.
    pub is_divine: bool,
    /// Whether its rolls of damage and healing count for half as much again.
    pub is_empowered: bool,
    pub spell_level: i32,
    pub caster_level: i32,
    /// The creature's pools that can pay for a use, cheapest first. With none it is unlimited.
    pub pools: Range<usize>,
    /// The feats that it is cast with.
    pub metamagic: Vec<String>,
    pub recharge: Option<Dice>,
    /// The rounds until it can be used again, by a timer of its own.
    pub cooldown: i32,
    /// What a use takes of each resource.
    pub costs: Vec<(Tag, u32)>,
    /// What its attack roll is against, in place of Armor Class.
    pub defence: Option<Tag>,
    pub affects: Affects,
    /// In squares.
    pub range: i32,
    /// How many missiles or rays there are to share among targets.
    pub shots: i32,
    /// How many different creatures it can take at once. An area with more than 1 takes the nearest.
    pub targets: i32,
    /// How far apart any two of its targets may be, in squares.
    pub apart: i32,
    /// It cannot be used unless it takes so many.
    pub least_subjects: usize,
    pub filter: Filter,
    /// It takes the weakest first, until it has taken so many Hit Dice.
    pub hit_dice_pool: Option<Dice>,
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
    pub contest: Option<Contest>,
    pub save: Option<SavingThrow>,
    pub spell_resistance: bool,
    /// The parts of it by the book that are left out.
    pub unmodelled: Vec<String>,
    pub effects: Vec<Effect>,
    /// Whether any of those is helpful, and whether any is not.
    pub helps: bool,
    pub harms: bool,
    /// The most that the worth of any of them depends on.
    pub dependence: Dependence,
    /// Whether a critical hit doubles the ability damage and negative levels that it deals.
    pub drains_by_hit: bool,
}

impl Power {
    /// Its name, with that of its variant.
    pub fn label(&self) -> &str {
        self.variant.as_ref().map_or(&self.name, |variant| &variant.label)
    }

    pub fn is_converted(&self) -> bool {
        self.variant.as_ref().is_some_and(|variant| variant.name.ends_with(Variant::CONVERTED))
    }

    /// Whether the two are different variants of a special, and give traits at `index`. A spell's replace each other.
    pub fn adds_to(&self, other: &Power, index: usize) -> bool {
        self.variant
            .as_ref()
            .zip(other.variant.as_ref())
            .is_some_and(|(own, other)| own.name != other.name)
            && !self.tags.contains(&Tag::SPELL)
            && matches!(self.effects[index].change, Change::Traits(_))
    }

    /// Whether it is another way to use the power before it, and so is not listed by itself.
    pub fn is_further_variant(&self) -> bool {
        self.variant.as_ref().is_some_and(|variant| !variant.is_first)
    }

    pub fn has(&self, is_such: impl Fn(&Change) -> bool) -> bool {
        self.effects.iter().any(|effect| is_such(&effect.change))
    }

    /// Whether it is aimed at a place for the sake of what it puts there.
    pub fn is_placed(&self) -> bool {
        let is_aside = |effect: &Effect| {
            effect.to_user
                && matches!(effect.change, Change::Then { .. })
                && self.has(|change| matches!(change, Change::Zone(_)))
        };
        matches!(self.affects, Affects::Wall(_) | Affects::Place)
            || self.effects.iter().all(|effect| effect.change.is_placed() || is_aside(effect))
    }

    /// Whether its odds turn on more than two sheets, as they do on who has faced it from this very user.
    pub fn depends_on_the_fight(&self) -> bool {
        self.dependence == Dependence::Fight || self.once.is_some()
    }

    pub fn cancels(&self) -> bool {
        self.has(|change| matches!(change, Change::Cancel { .. }))
    }

    /// Visits each of its effects, and each of those of the triggers that they give.
    pub fn each_change(&self, visit: &mut dyn FnMut(&Change)) {
        for Effect { change, .. } in &self.effects {
            visit(change);
            let of_zone =
                if let Change::Zone(ground) = change { &ground.triggers[..] } else { &[] };
            let of_traits = change.traits().into_iter().flat_map(|traits| &traits.triggers);
            let next = if let Change::Then { power, .. } = change { Some(&**power) } else { None };
            of_traits.chain(of_zone).chain(next).for_each(|power| power.each_change(visit));
        }
    }

    /// Gives the tags of a spell to the powers that are written inside it, but for those with which a bearer
    /// only keeps account.
    pub fn share_tags(&mut self) {
        if !self.tags.contains(&Tag::SPELL) {
            return;
        }
        let parts = self.effects.iter_mut().flat_map(|effect| effect.change.parts_mut());
        for part in parts.filter(|part| part.affects != Affects::User || part.save.is_some()) {
            let is_new = |tag: &Tag| *tag != Tag::TARGETED && !part.tags.contains(tag);
            part.tags.extend(Vec::from_iter(self.tags.iter().copied().filter(is_new)));
            part.share_tags();
        }
    }

    /// Whether it takes only some of those whom its area covers.
    pub fn picks_subjects(&self) -> bool {
        self.hit_dice_pool.is_some() || self.targets > 1
    }

    pub fn is_gaze(&self) -> bool {
        matches!(self.affects, Affects::Gaze(_))
    }

    pub fn needs_eyes(&self) -> bool {
        self.by_sight || self.is_gaze()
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
