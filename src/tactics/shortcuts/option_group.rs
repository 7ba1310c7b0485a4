//! Groups of options that differ only in their squares, and what is known of their scores before any is listed.

use super::bounds_table::{Entry, Row};
use crate::combat::CombatantId;
use crate::tactics::archetype::{Input, OptionFact, Scope};
use crate::tactics::forecast::{Destination, Thing};
use crate::tactics::input_reader::InputReader;
use crate::utility::Bounds;

/// Options that differ only in their squares, or also in which of a few targets they have.
#[derive(Clone, Copy)]
pub struct OptionGroup<'f> {
    pub thing: Option<Thing>,
    pub targets: &'f [CombatantId],
    pub may_flank: bool,
    /// Whether they only close in on the target.
    pub is_closing: bool,
}

impl<'f> OptionGroup<'f> {
    pub fn new(thing: Option<Thing>, targets: &'f [CombatantId]) -> OptionGroup<'f> {
        OptionGroup { thing, targets, may_flank: true, is_closing: false }
    }
}

/// What is known of a group's scores.
#[derive(Clone, Copy, Debug, Default)]
pub struct GroupBound {
    pub thing: Option<Thing>,
    pub entry: Entry,
}

/// What is known of the scores of a group's options in one square.
#[derive(Clone, Copy, Debug)]
pub struct SquareBound {
    pub rows: [Row; 2],
    pub ceiling: f64,
    pub passes_gate: bool,
}

/// Where the options of a group are.
#[derive(Clone, Copy)]
pub enum GroupSquares<'w> {
    /// Where the actor stands, or a step away. No upper bound is higher anywhere else.
    Near,
    /// Wherever it has to walk, run or charge to.
    Far,
    At(&'w Destination),
}

impl GroupSquares<'_> {
    pub fn of(walks: bool) -> GroupSquares<'static> {
        if walks { GroupSquares::Far } else { GroupSquares::Near }
    }
}

impl OptionGroup<'_> {
    /// All that an input could be for any of them, but for their forecasts and flanks.
    #[inline(never)]
    pub fn bound(&self, reader: &InputReader<'_, '_>, input: Input) -> Bounds {
        use OptionFact::{IsFree, SpellLevel, UsesLeft, Using};
        let targets = self.targets.iter().map(|&target| &reader.fight[target]);
        match input {
            Input::Targets(fact) => {
                hull(input, targets.map(|target| reader.of_creature(target, fact)))
            }
            Input::Target(fact) => {
                let reader = InputReader { is_closing: self.is_closing, ..*reader };
                hull(input, targets.map(|target| reader.of_target(target, fact)))
            }
            Input::Option(fact @ (Using(_) | SpellLevel | UsesLeft | IsFree))
                if self.thing.is_some() =>
            {
                Bounds::exactly(reader.of_thing(self.thing, fact))
            }
            _ => reader.bound(input, Scope::Action),
        }
    }
}

/// The bounds of some `values` of an input, or with none, all that it could be.
fn hull(input: Input, values: impl Iterator<Item = f64>) -> Bounds {
    values.map(Bounds::exactly).reduce(Bounds::hull).unwrap_or_else(|| input.bounds())
}
