//! An action's gate and terms, made ready to be bounded group by group and square by square.
//!
//! A specialized archetype's score is a plain sum. Some of its terms are *common* to all options in one
//! square, and the rest are *particular* to what is used on whom.

use super::bounds_table::ActionFacts;
use super::cache_key::CacheKey;
use super::interval_program::{IntervalProgram, Register, Registers, Timing};
use crate::rules::Serial;
use crate::tactics::archetype::Action;
use crate::tactics::inputs::{Bounded, Input, Scope, Source};
use crate::utility::{Bounds, Input as _, Term};

/// The stages of the interval program.
const ACTION: usize = 0;
const GATE: usize = 1;
const OPTION_GROUP: usize = 2;
const PLACE: usize = 3;

#[derive(Debug)]
pub struct ActionBounds {
    program: IntervalProgram<Input>,
    gate: Register,
    /// A register for each term, which shows 0 if the term is of the other kind.
    particular: Registers,
    common: Registers,
    /// The registers of the common terms, and of those among them that read a square's own facts.
    shared: Vec<Register>,
    placed: Vec<Register>,
    serial: Serial,
    /// All that the gate and the particular terms take from the action's own stage. `None` if they also
    /// read something that no cache key covers.
    key_registers: Option<Vec<Register>>,
    /// What the last decision found and whether there were zones then, and its row for any square.
    last: Option<(ActionFacts, bool)>,
    anywhere: Vec<Bounds>,
}

impl ActionBounds {
    pub fn new(action: &Action) -> ActionBounds {
        let timing = |stage| {
            move |input: Input| match known_from(input) {
                KnownFrom::Action => Timing::Stage(ACTION),
                KnownFrom::Group { .. } if stage != PLACE => Timing::Stage(stage),
                KnownFrom::Square if stage == PLACE => Timing::Stage(stage),
                _ => Timing::Never(input.bounds()),
            }
        };
        let mut program = IntervalProgram::new(PLACE + 1);
        let gate = match action.gate().filter(|gate| gate.scope() > Scope::Action) {
            Some(gate) => program.expression(gate, &timing(GATE)),
            None => program.constant(Bounds::exactly(1.0)),
        };
        let terms = action.score.inputs.terms();
        let [particular, common] = [(); 2].map(|()| program.registers(terms.len()));
        let (mut shared, mut placed) = (Vec::new(), Vec::new());
        for (place, term) in terms.iter().enumerate() {
            let is_particular =
                |input| !matches!(known_from(input), KnownFrom::Action | KnownFrom::Square);
            if reads(term, is_particular) {
                program.show(particular.register(place), term, &timing(OPTION_GROUP));
                continue;
            }
            let register = common.register(place);
            program.show(register, term, &timing(PLACE));
            shared.push(register);
            let is_of_square = |input: Input| matches!(input.source(), Some(Source::Place(_)));
            placed.extend(reads(term, is_of_square).then_some(register));
        }

        let is_keyed = |input| known_from(input) == KnownFrom::Group { is_keyed: true };
        let results = (0..terms.len()).map(|place| particular.register(place)).chain([gate]);
        let settled = results.filter(|&register| program.stage_of(register) == Some(ACTION));
        let key_registers = program
            .registers_read(ACTION, GATE..=OPTION_GROUP)
            .filter(|_| program.inputs(GATE..=OPTION_GROUP).all(is_keyed))
            .map(|registers| registers.into_iter().chain(settled).collect());
        let (serial, last, anywhere) = (Serial::next(), None, Vec::new());
        ActionBounds {
            program,
            gate,
            particular,
            common,
            shared,
            placed,
            serial,
            key_registers,
            last,
            anywhere,
        }
    }

    /// Reads what holds for the whole action, and adds the common terms of any square to `rows`. This
    /// comes first in each decision.
    pub fn start(
        &mut self,
        read: &impl Fn(Input) -> Bounds,
        has_zones: bool,
        rows: &mut Vec<Bounds>,
    ) -> ActionFacts {
        let is_new = self.program.run(ACTION, read);
        let last = self.last.filter(|&(_, had_zones)| !is_new && had_zones == has_zones);
        if let Some((facts, _)) = last.filter(|_| !cfg!(debug_assertions)) {
            rows.extend_from_slice(&self.anywhere);
            return facts;
        }
        self.place(read, rows);
        let ceilings = self.shared.iter().map(|&register| self.program[register].most.to_bits());
        let key = self.key_registers.as_ref().map(|registers| {
            let bounds = registers.iter().map(|&register| self.program[register].bits());
            ceilings.fold(bounds.fold(CacheKey::of(self.serial), CacheKey::and), CacheKey::and)
        });
        let reads_place =
            self.placed.iter().any(|&register| self.program[register].only().is_none());
        let (facts, anywhere) =
            (ActionFacts { cache_key: key, reads_place }, &self.program[&self.common]);
        debug_assert!(last.is_none_or(|(last, _)| last == facts && self.anywhere == anywhere));
        anywhere.clone_into(&mut self.anywhere);
        self.last = (!self.program.has_trees()).then_some((facts, has_zones));
        facts
    }

    /// Gives the bounds of the gate for a group. If it may hold, adds a row of particular terms to `rows`.
    #[inline(always)]
    pub fn option_group(
        &mut self,
        read: impl Fn(Input) -> Bounds,
        rows: &mut Vec<Bounds>,
    ) -> Bounds {
        // As a loop, so that `read` is inlined once.
        let first =
            if self.program.stage_of(self.gate) == Some(GATE) { GATE } else { OPTION_GROUP };
        for stage in first..OPTION_GROUP + 1 {
            if stage == OPTION_GROUP && !self.program[self.gate].may_hold() {
                return self.program[self.gate];
            }
            self.program.run(stage, &read);
        }
        rows.extend_from_slice(&self.program[&self.particular]);
        self.program[self.gate]
    }

    /// Adds a row of common terms to `rows`.
    #[inline(always)]
    pub fn place(&mut self, read: &impl Fn(Input) -> Bounds, rows: &mut Vec<Bounds>) {
        self.program.run(PLACE, read);
        rows.extend_from_slice(&self.program[&self.common]);
    }
}

/// What has to be known of an option before an input's bounds can be narrowed.
#[derive(Clone, Copy, PartialEq)]
enum KnownFrom {
    Action,
    /// What is used, on whom. It `is_keyed` if a group's cache key covers all that it reads.
    Group {
        is_keyed: bool,
    },
    /// The square, and the way there.
    Square,
    WholeOption,
}

fn known_from(input: Input) -> KnownFrom {
    if input.scope() <= Scope::Action {
        return KnownFrom::Action;
    }
    let Some(source) = input.source() else { return KnownFrom::WholeOption };
    match source {
        Source::Fight(_) | Source::Turn(_) | Source::History(_) | Source::Archetype => {
            KnownFrom::Action
        }
        Source::Creature(_)
        | Source::State(_)
        | Source::Relation(_)
        | Source::Used(_)
        | Source::Forecast(_)
        | Source::Choice(Bounded::ByFlanking, _) => KnownFrom::Group { is_keyed: true },
        Source::Situation(_) | Source::Appraisal(_) | Source::Target(_) | Source::Supply(_) => {
            KnownFrom::Group { is_keyed: false }
        }
        Source::Place(_)
        | Source::Choice(
            Bounded::ByZones | Bounded::ByOpportunityAttackers | Bounded::ByOpportunityDamage,
            _,
        ) => KnownFrom::Square,
        Source::Choice(Bounded::Never, _) => KnownFrom::WholeOption,
    }
}

fn reads(term: &Term<Input>, is_such: impl Fn(Input) -> bool) -> bool {
    let mut found = false;
    term.each_input(&mut |input| found |= is_such(input));
    found
}
