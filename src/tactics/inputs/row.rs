//! What the row of an input says.

use super::reader::InputReader;
use crate::combat::{Budget, Combatant, Fight};
use crate::rules::{ConditionId, Creature, Tag};
use crate::tactics::forecast::{Choice, DecisionContext, Destination, Figure, Means};
use crate::utility::{Bounds, CollectionInput};

/// One input. A name that starts with `self.` can start with `target.` too, and one that ends in
/// capitals takes a [`Word`] there.
#[derive(Clone, Copy, Debug)]
pub struct InputRow {
    pub name: &'static str,
    pub kind: Kind,
    pub help: &'static str,
    pub(in crate::tactics) source: Source,
    /// Whether it can be anything but 0 for a creature.
    pub(in crate::tactics) applies_to: fn(&Creature, Word) -> bool,
    /// The least that it is for an option that has to walk, if that is more than for others.
    pub(in crate::tactics) least_after_a_walk: Option<f64>,
}

pub(super) const fn row(
    name: &'static str,
    kind: Kind,
    source: Source,
    help: &'static str,
) -> InputRow {
    InputRow { name, kind, help, source, applies_to: |_, _| true, least_after_a_walk: None }
}

impl InputRow {
    pub(super) const fn zero_unless(self, applies_to: fn(&Creature, Word) -> bool) -> InputRow {
        InputRow { applies_to, ..self }
    }

    pub(super) const fn at_least_after_a_walk(self, least: f64) -> InputRow {
        InputRow { least_after_a_walk: Some(least), ..self }
    }
}

/// The values that an input can have. A debug build holds every reading to them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Truth,
    Fraction,
    /// A fraction that is a sum of chances, and so may round to a little over 1.
    Chance,
    /// A number that is never negative.
    Amount,
    Feet,
    Size,
    Number,
}

impl Kind {
    /// What the docs call it.
    pub fn word(self) -> &'static str {
        match self {
            Kind::Truth => "truth",
            Kind::Fraction | Kind::Chance => "fraction",
            Kind::Amount | Kind::Number => "number",
            Kind::Feet => "feet",
            Kind::Size => "size",
        }
    }

    pub(super) fn bounds(self) -> Bounds {
        match self {
            Kind::Truth | Kind::Fraction => Bounds::FRACTION,
            Kind::Chance => Bounds { least: 0.0, most: 1.000_001 },
            Kind::Amount | Kind::Feet => Bounds::NOT_NEGATIVE,
            Kind::Size | Kind::Number => Bounds::ANY,
        }
    }
}

/// What an input depends on, and how it is read from that. The less it is given, the sooner it is
/// known and the longer it is cached.
#[derive(Clone, Copy, Debug)]
pub enum Source {
    /// The fight, as the one deciding sees it.
    Fight(fn(&Fight<'_>, &Combatant<'_>, Word) -> f64),
    /// What no fight can change in a combatant.
    Creature(fn(&Creature, Word) -> f64),
    /// A combatant's wounds, and what [`Combatant::hash_for_odds`] covers.
    State(fn(&Combatant<'_>, Word) -> f64),
    /// Anything about a combatant.
    Situation(fn(&Fight<'_>, &Combatant<'_>, Word) -> f64),
    /// The same, with what the decision has worked out.
    Appraisal(fn(&InputReader<'_, '_>, &Combatant<'_>) -> f64),
    /// Whether the target is the one deciding, an ally or an enemy.
    Relation(fn(&Combatant<'_>, &Combatant<'_>) -> f64),
    /// Anything about the target and the one deciding.
    Target(fn(&InputReader<'_, '_>, &Combatant<'_>) -> f64),
    Turn(fn(Budget) -> f64),
    /// The archetype's own choices and scores.
    History(CollectionInput),
    /// A name in the archetype, which the loader resolves.
    Archetype,
    /// What no fight can change in what the option uses. It is 0 if that is nothing.
    Used(fn(&Creature, Means, Word) -> f64),
    /// Anything about what the option uses.
    Supply(fn(&Fight<'_>, Option<Means>) -> f64),
    /// The option's square, and the way there.
    Place(fn(&DecisionContext<'_, '_>, &Destination, Word) -> f64),
    Forecast(Figure),
    /// Anything about the option.
    Choice(Bounded, fn(&DecisionContext<'_, '_>, &Choice, Word) -> f64),
}

/// How a [`Source::Choice`] can be bounded before its options are listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bounded {
    Never,
    /// It is 0 unless there is a flank to be had.
    ByFlanking,
    /// It is 0 unless some ground is under a power.
    ByZones,
    /// It is 1 if getting to the square gives an attack of opportunity.
    ByOpportunityAttackers,
    /// It is at least the mean damage of those attacks.
    ByOpportunityDamage,
}

/// The condition, name or tag that an input's name ends in, by its index.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Word(pub(super) u32);

impl Word {
    pub fn condition(self) -> ConditionId {
        ConditionId::new(self.0 as usize)
    }

    pub fn tag(self) -> Tag {
        Tag::new(self.0 as usize)
    }
}
