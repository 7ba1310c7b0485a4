//! Bounds the terms of a score again and again, redoing only what depends on the inputs that changed.
//!
//! Terms are flattened into steps over a table of bounds, and each step belongs to the last *stage*
//! that any of its inputs does. Running a stage reads its inputs once each and takes its steps in one
//! loop, skipping those whose inputs are as they were.

use std::ops::{Index, Range, RangeInclusive};

use crate::utility::{Bounds, Expression, Input, Operator, Source, Term};

/// A place in an interval program's table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Register(u32);

/// Registers that lie side by side, and so can be read at once.
#[derive(Clone, Debug)]
pub struct Registers(Range<usize>);

impl Registers {
    pub fn register(&self, place: usize) -> Register {
        Register((self.0.start + place) as u32)
    }
}

/// When an input is known.
#[derive(Clone, Copy, Debug)]
pub enum Timing {
    /// In the stage of this number.
    Stage(usize),
    /// Never any better than this.
    Never(Bounds),
}

#[derive(Clone, Copy, Debug)]
enum Operation {
    Binary(Operator, Register),
    Not,
    Abs,
    Weigh(f64),
    Choose(f64, f64),
}

impl Operation {
    fn operands(self, first: Register) -> [Register; 2] {
        [first, if let Operation::Binary(_, second) = self { second } else { first }]
    }
}

#[derive(Clone, Copy, Debug)]
struct Step {
    operation: Operation,
    from: Register,
    to: Register,
    needs: Inputs,
}

/// A set of inputs, a bit for each. Any beyond 64 share the last bit.
type Inputs = u64;

#[derive(Debug)]
struct Stage<I: Input> {
    inputs: Vec<(I, Register, Inputs)>,
    steps: Vec<Step>,
    /// The inputs that have changed since it was last run.
    changed: Inputs,
    /// Shaped and nested terms, which stay trees.
    trees: Vec<(Term<I>, Register)>,
}

#[derive(Debug)]
pub struct IntervalProgram<I: Input> {
    table: Vec<Bounds>,
    /// For each register, the stage in which it is set if it ever changes, and what it depends on.
    timings: Vec<(Option<usize>, Inputs)>,
    stages: Vec<Stage<I>>,
}

impl<I: Input + PartialEq> IntervalProgram<I> {
    pub fn new(stages: usize) -> IntervalProgram<I> {
        let stage = |_| Stage {
            inputs: Vec::new(),
            steps: Vec::new(),
            changed: Inputs::MAX,
            trees: Vec::new(),
        };
        let stages = (0..stages).map(stage).collect();
        IntervalProgram { table: Vec::new(), timings: Vec::new(), stages }
    }

    pub fn constant(&mut self, bounds: Bounds) -> Register {
        self.table.push(bounds);
        self.timings.push((None, 0));
        Register(self.table.len() as u32 - 1)
    }

    /// So many registers, each of which shows 0 unless it is given a term to [`show`](IntervalProgram::show).
    pub fn registers(&mut self, count: usize) -> Registers {
        let first = self.table.len();
        (0..count).for_each(|_| _ = self.constant(Bounds::exactly(0.0)));
        Registers(first..first + count)
    }

    /// The register that will show the bounds of `expression`.
    pub fn expression(
        &mut self,
        expression: &Expression<I>,
        timing: &impl Fn(I) -> Timing,
    ) -> Register {
        let (operation, operand) = match expression {
            Expression::Number(number) => return self.constant(Bounds::exactly(*number)),
            Expression::Input(input) => return self.input(*input, timing(*input)),
            Expression::Not(inner) => (Operation::Not, &**inner),
            Expression::Abs(inner) => (Operation::Abs, &**inner),
            Expression::Binary(operator, sides) => {
                (Operation::Binary(*operator, self.expression(&sides[1], timing)), &sides[0])
            }
        };
        let (from, to) = (self.expression(operand, timing), self.constant(Bounds::ANY));
        self.step(operation, from, to);
        to
    }

    /// Has one of some registers show the bounds of `term`.
    pub fn show(&mut self, register: Register, term: &Term<I>, timing: &impl Fn(I) -> Timing) {
        match (&term.source, &term.shaping) {
            (Source::If { test, then, otherwise }, None) => {
                let test = self.expression(test, timing);
                let choose = Operation::Choose(then * term.weight, otherwise * term.weight);
                self.step(choose, test, register);
            }
            (Source::Value(value), None) => {
                let value = self.expression(value, timing);
                self.step(Operation::Weigh(term.weight), value, register);
            }
            _ => {
                let mut last = 0;
                term.each_input(&mut |input| {
                    if let Timing::Stage(stage) = timing(input) {
                        last = last.max(stage);
                    }
                });
                self.timings[register.0 as usize] = (Some(last), 0);
                self.stages[last].trees.push((term.clone(), register));
            }
        }
    }

    /// Sets the registers of one stage, after those of the earlier stages that they depend on. Says
    /// whether any input has changed.
    #[inline(always)]
    pub fn run(&mut self, stage: usize, read: &impl Fn(I) -> Bounds) -> bool {
        let (table, mut changed) = (&mut self.table[..], 0);
        let [Stage { inputs, steps, changed: earlier, trees }, later @ ..] =
            &mut self.stages[stage..]
        else {
            return false;
        };
        for &(input, register, bit) in &*inputs {
            let (bounds, shown) = (read(input), &mut table[register.0 as usize]);
            if bounds.bits() != shown.bits() {
                (*shown, changed) = (bounds, changed | bit);
            }
        }
        later.iter_mut().for_each(|stage| stage.changed |= changed);
        changed |= std::mem::take(earlier);
        if changed != 0 {
            take(steps, changed, table);
        }
        if !trees.is_empty() {
            bound_trees(trees, read, table);
        }
        changed != 0
    }

    /// The registers of one stage that steps in a range of later ones read, or `None` if a tree in those
    /// reads inputs for itself.
    pub fn registers_read(&self, from: usize, to: RangeInclusive<usize>) -> Option<Vec<Register>> {
        let stages = &self.stages[to];
        let steps = stages.iter().flat_map(|stage| &stage.steps);
        let operands = steps.flat_map(|step| step.operation.operands(step.from));
        let registers = operands.filter(|&register| self.stage_of(register) == Some(from));
        stages.iter().all(|stage| stage.trees.is_empty()).then(|| registers.collect())
    }

    /// The inputs that are read in a range of stages.
    pub fn inputs(&self, stages: RangeInclusive<usize>) -> impl Iterator<Item = I> {
        self.stages[stages].iter().flat_map(|stage| &stage.inputs).map(|&(input, ..)| input)
    }

    /// Whether some term reads inputs for itself, which [`IntervalProgram::run`] cannot watch.
    pub fn has_trees(&self) -> bool {
        self.stages.iter().any(|stage| !stage.trees.is_empty())
    }

    pub fn stage_of(&self, register: Register) -> Option<usize> {
        self.timings[register.0 as usize].0
    }

    fn input(&mut self, input: I, timing: Timing) -> Register {
        let stage = match timing {
            Timing::Stage(stage) => stage,
            Timing::Never(bounds) => return self.constant(bounds),
        };
        let mut read = self.stages[..=stage].iter().flat_map(|stage| &stage.inputs);
        if let Some(&(_, register, _)) = read.find(|(known, ..)| *known == input) {
            return register;
        }
        let bit = 1 << self.stages.iter().map(|stage| stage.inputs.len()).sum::<usize>().min(63);
        let register = self.constant(Bounds::ANY);
        self.timings[register.0 as usize] = (Some(stage), bit);
        self.stages[stage].inputs.push((input, register, bit));
        register
    }

    fn step(&mut self, operation: Operation, from: Register, to: Register) {
        let [one, other] =
            operation.operands(from).map(|register| self.timings[register.0 as usize]);
        let (stage, needs) = (one.0.max(other.0), one.1 | other.1);
        let step = Step { operation, from, to, needs };
        self.timings[to.0 as usize] = (stage, needs);
        match stage {
            Some(stage) => self.stages[stage].steps.push(step),
            None => take(&[Step { needs: 1, ..step }], 1, &mut self.table),
        }
    }
}

impl<I: Input> Index<&Registers> for IntervalProgram<I> {
    type Output = [Bounds];

    fn index(&self, registers: &Registers) -> &[Bounds] {
        &self.table[registers.0.clone()]
    }
}

impl<I: Input> Index<Register> for IntervalProgram<I> {
    type Output = Bounds;

    fn index(&self, register: Register) -> &Bounds {
        &self.table[register.0 as usize]
    }
}

fn take(steps: &[Step], changed: Inputs, table: &mut [Bounds]) {
    for step in steps.iter().filter(|step| step.needs & changed != 0) {
        let from = table[step.from.0 as usize];
        table[step.to.0 as usize] = match step.operation {
            Operation::Binary(operator, other) => from.under(operator, table[other.0 as usize]),
            Operation::Not => from.negated(),
            Operation::Abs => from.abs(),
            Operation::Weigh(weight) => from.map(|value| value * weight),
            Operation::Choose(then, otherwise) => from.choose(then, otherwise),
        };
    }
}

#[cold]
fn bound_trees<I: Input>(
    trees: &[(Term<I>, Register)],
    read: &dyn Fn(I) -> Bounds,
    table: &mut [Bounds],
) {
    trees.iter().for_each(|(tree, register)| table[register.0 as usize] = tree.bounds(&read));
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::*;
    use crate::utility::{parse, random_expression};

    #[test]
    fn gives_the_bounds_of_the_tree_however_its_inputs_change() {
        let mut random = ChaCha8Rng::seed_from_u64(0);
        for _ in 0..2000 {
            let text = random_expression(&mut random, 3);
            let tree =
                parse(&text, |name| Ok(Expression::Input(usize::from(name == "b")))).unwrap();
            let mut program = IntervalProgram::new(2);
            let register = program.expression(&tree, &Timing::Stage);
            for _ in 0..4 {
                let least = [(); 2].map(|()| f64::from(random.random_range(-1..2)));
                let read = |input: usize| Bounds { least: least[input], most: 1.0 };
                (0..2).for_each(|stage| _ = program.run(stage, &read));
                assert_eq!(program[register], tree.bounds(&read), "{text}");
            }
        }
    }
}
