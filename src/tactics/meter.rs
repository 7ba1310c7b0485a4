//! An action's gate and terms, made ready to be bounded family by family and square by square.
//!
//! A playbook's score is a plain sum. Some of its terms are *common* to all options in one square, and
//! the rest are *particular* to what is used on whom.

use super::inputs::{CreatureFact, OptionFact, TargetFact};
use super::ledger::Opening;
use super::{Action, Input, Scope};
use crate::combat::Stamp;
use crate::rules::Serial;
use crate::utility::{Bounds, Dial, Gauge, Input as _, Panel, Term, Timing};

/// The stages of the gauge.
const ACTION: usize = 0;
const GATE: usize = 1;
const FAMILY: usize = 2;
const PLACE: usize = 3;

#[derive(Debug)]
pub struct Meter {
    gauge: Gauge<Input>,
    gate: Dial,
    /// A dial for each term, which shows 0 if the term is of the other kind.
    particular: Panel,
    common: Panel,
    /// The dials of the common terms, and of those among them that read a square's own facts.
    shared: Vec<Dial>,
    placed: Vec<Dial>,
    serial: Serial,
    /// All that the gate and the particular terms take from the action's own stage. `None` if they
    /// also read something that changes as combatants move about.
    handovers: Option<Vec<Dial>>,
    /// The last opening and whether there were zones then, and its row.
    last: Option<(Opening, bool)>,
    anywhere: Vec<Bounds>,
}

impl Meter {
    pub fn new(action: &Action) -> Meter {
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
        let mut gauge = Gauge::new(PLACE + 1);
        let gate = match action.gate().filter(|gate| gate.scope() > Scope::Action) {
            Some(gate) => gauge.expression(gate, &timing(GATE)),
            None => gauge.constant(Bounds::exactly(1.0)),
        };
        let terms = action.score.inputs.terms();
        let [particular, common] = [(); 2].map(|()| gauge.panel(terms.len()));
        let mut meter = Meter {
            gauge,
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
            let (panel, stage) =
                if is_common { (&meter.common, PLACE) } else { (&meter.particular, FAMILY) };
            let dial = panel.dial(place);
            meter.gauge.show(dial, term, &timing(stage));
            meter.shared.extend(is_common.then_some(dial));
            if is_common
                && reads(term, |input| matches!(input, Input::Option(OptionFact::Place(_))))
            {
                meter.placed.push(dial);
            }
        }
        if meter.gauge.inputs(GATE..=FAMILY).all(is_on_the_sheets) {
            let ends = (0..terms.len()).map(|place| meter.particular.dial(place)).chain([gate]);
            let settled = ends.filter(|&dial| meter.gauge.stage_of(dial) == Some(ACTION));
            meter.handovers = meter
                .gauge
                .handovers(ACTION, GATE..=FAMILY)
                .map(|dials| dials.into_iter().chain(settled).collect());
        }
        meter
    }

    /// Reads what holds for the whole action, and adds the common terms of any square to `rows`. This
    /// comes first in each decision.
    pub fn open(
        &mut self,
        read: &impl Fn(Input) -> Bounds,
        has_zones: bool,
        rows: &mut Vec<Bounds>,
    ) -> Opening {
        let is_new = self.gauge.run(ACTION, read);
        if let Some((opening, _)) =
            self.last.filter(|&(_, had_zones)| !is_new && had_zones == has_zones)
        {
            rows.extend_from_slice(&self.anywhere);
            return opening;
        }
        self.place(read, rows);
        let ceilings = self.shared.iter().map(|&dial| self.gauge[dial].most.to_bits());
        let stamp = self.handovers.as_ref().map(|dials| {
            let handed = dials.iter().map(|&dial| self.gauge[dial].bits());
            ceilings.fold(handed.fold(Stamp::of(self.serial), Stamp::and), Stamp::and)
        });
        let minds_place = self.placed.iter().any(|&dial| self.gauge[dial].only().is_none());
        let opening = Opening { stamp, minds_place };
        self.gauge[&self.common].clone_into(&mut self.anywhere);
        self.last = (!self.gauge.has_trees()).then_some((opening, has_zones));
        opening
    }

    /// Gives the bounds of the gate for a family. If it may hold, adds a row of particular terms to `rows`.
    #[inline(always)]
    pub fn family(&mut self, read: impl Fn(Input) -> Bounds, rows: &mut Vec<Bounds>) -> Bounds {
        if self.gauge.stage_of(self.gate) == Some(GATE) {
            self.gauge.run(GATE, &read);
        }
        let gate = self.gauge[self.gate];
        if gate.may_hold() {
            self.gauge.run(FAMILY, &read);
            rows.extend_from_slice(&self.gauge[&self.particular]);
        }
        gate
    }

    /// Adds a row of common terms to `rows`.
    #[inline(always)]
    pub fn place(&mut self, read: &impl Fn(Input) -> Bounds, rows: &mut Vec<Bounds>) {
        self.gauge.run(PLACE, read);
        rows.extend_from_slice(&self.gauge[&self.common]);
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
