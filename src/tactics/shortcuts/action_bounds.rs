//! An action's gate and terms, made ready to be bounded group by group and square by square.
//!
//! A specialized archetype's score is a plain sum. Some of its terms are *common* to all options in one square, and
//! the rest are *particular* to what is used on whom.

use super::bounds_table::ActionFacts;
use crate::combat::CacheKey;
use crate::rules::Serial;
use crate::tactics::archetype::{Action, CreatureFact, Input, OptionFact, Scope, TargetFact};
use crate::utility::{Bounds, Input as _, IntervalProgram, Register, Registers, Term, Timing};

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
    /// All that the gate and the particular terms take from the action's own stage. `None` if they
    /// also read something that changes as combatants move about.
    handovers: Option<Vec<Register>>,
    /// The last opening and whether there were zones then, and its row.
    last: Option<(ActionFacts, bool)>,
    anywhere: Vec<Bounds>,
}

impl ActionBounds {
    pub fn new(action: &Action) -> ActionBounds {
        use OptionFact::{Defensively, DropsWeapon, Inflicts};
        let timing = |stage| {
            move |input: Input| match input {
                _ if input.scope() <= Scope::Action => Timing::Stage(ACTION),
                Input::Option(DropsWeapon | Defensively | Inflicts(_)) => {
                    Timing::Never(input.bounds())
                }
                _ if is_of_place(input) == (stage == PLACE) => Timing::Stage(stage),
                _ => Timing::Never(input.bounds()),
            }
        };
        let mut program = IntervalProgram::new(PLACE + 1);
        let gate = match action.gate().filter(|gate| gate.scope() > Scope::Action) {
            Some(gate) => program.expression(gate, &timing(GATE)),
            None => program.constant(Bounds::exactly(1.0)),
        };
        let terms = action.score.inputs.terms();
        let [particular, common] = [(); 2].map(|()| program.register_range(terms.len()));
        let mut action_bounds = ActionBounds {
            program,
            gate,
            particular,
            common,
            shared: Vec::new(),
            placed: Vec::new(),
            serial: Serial::next(),
            handovers: None,
            last: None,
            anywhere: Vec::new(),
        };
        for (place, term) in terms.iter().enumerate() {
            let is_common =
                !reads(term, |input| input.scope() > Scope::Action && !is_of_place(input));
            let (register_range, stage) = if is_common {
                (&action_bounds.common, PLACE)
            } else {
                (&action_bounds.particular, OPTION_GROUP)
            };
            let register = register_range.register(place);
            action_bounds.program.show(register, term, &timing(stage));
            action_bounds.shared.extend(is_common.then_some(register));
            if is_common
                && reads(term, |input| matches!(input, Input::Option(OptionFact::Place(_))))
            {
                action_bounds.placed.push(register);
            }
        }
        if action_bounds.program.inputs(GATE..=OPTION_GROUP).all(is_on_the_sheets) {
            let ends = (0..terms.len())
                .map(|place| action_bounds.particular.register(place))
                .chain([gate]);
            let settled =
                ends.filter(|&register| action_bounds.program.stage_of(register) == Some(ACTION));
            action_bounds.handovers = action_bounds
                .program
                .handovers(ACTION, GATE..=OPTION_GROUP)
                .map(|registers| registers.into_iter().chain(settled).collect());
        }
        action_bounds
    }

    /// Reads what holds for the whole action, and adds the common terms of any square to `rows`. This
    /// comes first in each decision.
    pub fn open(
        &mut self,
        read: &impl Fn(Input) -> Bounds,
        has_zones: bool,
        rows: &mut Vec<Bounds>,
    ) -> ActionFacts {
        let is_new = self.program.run(ACTION, read);
        if let Some((opening, _)) =
            self.last.filter(|&(_, had_zones)| !is_new && had_zones == has_zones)
        {
            rows.extend_from_slice(&self.anywhere);
            return opening;
        }
        self.place(read, rows);
        let ceilings = self.shared.iter().map(|&register| self.program[register].most.to_bits());
        let cache_key = self.handovers.as_ref().map(|registers| {
            let handed = registers.iter().map(|&register| self.program[register].bits());
            ceilings.fold(handed.fold(CacheKey::of(self.serial), CacheKey::and), CacheKey::and)
        });
        let minds_place =
            self.placed.iter().any(|&register| self.program[register].only().is_none());
        let opening = ActionFacts { cache_key, minds_place };
        self.program[&self.common].clone_into(&mut self.anywhere);
        self.last = (!self.program.has_trees()).then_some((opening, has_zones));
        opening
    }

    /// Gives the bounds of the gate for a group. If it may hold, adds a row of particular terms to `rows`.
    #[inline(always)]
    pub fn option_group(
        &mut self,
        read: impl Fn(Input) -> Bounds,
        rows: &mut Vec<Bounds>,
    ) -> Bounds {
        if self.program.stage_of(self.gate) == Some(GATE) {
            self.program.run(GATE, &read);
        }
        let gate = self.program[self.gate];
        if gate.may_hold() {
            self.program.run(OPTION_GROUP, &read);
            rows.extend_from_slice(&self.program[&self.particular]);
        }
        gate
    }

    /// Adds a row of common terms to `rows`.
    #[inline(always)]
    pub fn place(&mut self, read: &impl Fn(Input) -> Bounds, rows: &mut Vec<Bounds>) {
        self.program.run(PLACE, read);
        rows.extend_from_slice(&self.program[&self.common]);
    }
}

/// Whether an input is decided, or at least has a floor set, by a square and the way there.
fn is_of_place(input: Input) -> bool {
    use OptionFact::{IncomingDamage, Place, Provokes, Snared};
    matches!(input, Input::Option(Place(_) | Provokes | IncomingDamage | Snared))
}

/// Whether the sheet and wounds of a target, and what is used on it, decide the bounds of an
/// input.
fn is_on_the_sheets(input: Input) -> bool {
    use CreatureFact as C;
    match input {
        Input::Targets(fact) => matches!(
            fact,
            C::Hp
                | C::MaxHp
                | C::HpFraction
                | C::Score(_)
                | C::Size
                | C::HitDice
                | C::Speed
                | C::Ac
                | C::Grapple
                | C::Is(_)
                | C::Tagged(_)
                | C::Feat(_)
                | C::Wields(_)
                | C::IsCaster
                | C::RisesIn
                | C::IsFleeing
        ),
        Input::Target(fact) => matches!(fact, TargetFact::IsAlly | TargetFact::IsSelf),
        Input::Option(fact) => !matches!(fact, OptionFact::IsFree | OptionFact::UsesLeft),
        _ => false,
    }
}

fn reads(term: &Term<Input>, is_such: impl Fn(Input) -> bool) -> bool {
    let mut found = false;
    term.each_input(&mut |input| found |= is_such(input));
    found
}
