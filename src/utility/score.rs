//! A score: a base, and a tree of named terms that are shaped, weighted and combined.

use strum::{EnumString, IntoStaticStr, VariantNames};

use super::expression::{Operator, finite};
use super::{Bounds, Curve, Expression, Input, Normalizer};

/// How terms make one number. With no terms that number is 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Combine {
    #[default]
    Add,
    /// The first less each of the others.
    Subtract,
    Multiply,
    /// The first over each of the others. Dividing by 0 gives 0.
    Divide,
    Average,
    Min,
    Max,
}

/// A normalizer and then a curve, either of which may be missing.
#[derive(Clone, Debug)]
pub struct Shaping<I> {
    pub normalizer: Option<Normalizer<I>>,
    pub curve: Option<Curve>,
}

#[derive(Clone, Debug)]
pub enum Source<I: Input> {
    If {
        test: Expression<I>,
        then: f64,
        otherwise: f64,
    },
    Value(Expression<I>),
    /// With `compensate`, each term is lifted so that a long product is not punished for its length.
    Terms {
        combine: Combine,
        compensate: bool,
        terms: Vec<Term<I>>,
    },
}

/// One named part of a score: its source, shaped and then weighted.
#[derive(Clone, Debug)]
pub struct Term<I: Input> {
    pub name: String,
    pub source: Source<I>,
    pub shaping: Option<Box<Shaping<I>>>,
    pub weight: f64,
}

/// `base` plus the inputs, and then shaped.
#[derive(Clone, Debug)]
pub struct Score<I: Input> {
    pub base: f64,
    pub inputs: Term<I>,
    pub shaping: Option<Box<Shaping<I>>>,
}

/// How a term came to its points.
#[derive(Clone, Debug, Default)]
pub struct Reading<'t> {
    pub name: &'t str,
    pub raw: f64,
    pub normalized: Option<f64>,
    pub curved: Option<f64>,
    pub weight: f64,
    pub points: f64,
    /// For an aggregate, how it combines its parts, and those that could be read.
    pub parts: Option<(Combine, Vec<Reading<'t>>)>,
}

impl Combine {
    fn operator(self) -> Operator {
        match self {
            Combine::Add | Combine::Average => Operator::Add,
            Combine::Subtract => Operator::Subtract,
            Combine::Multiply => Operator::Multiply,
            Combine::Divide => Operator::Divide,
            Combine::Min => Operator::Min,
            Combine::Max => Operator::Max,
        }
    }

    /// Combines the points of some terms, each of which comes with its weight.
    fn apply(self, compensate: bool, terms: impl ExactSizeIterator<Item = (f64, f64)>) -> f64 {
        let count = terms.len() as f64;
        let lifted = terms.map(|(points, weight)| match compensate {
            true => compensated(points, weight, count),
            false => points,
        });
        let total = lifted.reduce(|total, next| self.operator().apply(total, || next));
        total.map_or(0.0, |total| if self == Combine::Average { total / count } else { total })
    }
}

/// The points of one of `count` factors, lifted towards its weight. Only a fraction of the weight
/// shrinks a product, so anything else stays as it is. More points never give less.
fn compensated(points: f64, weight: f64, count: f64) -> f64 {
    match points / weight {
        fraction @ 0.0..=1.0 => points + points * (1.0 - fraction) * (1.0 - 1.0 / count),
        _ => points,
    }
}

impl<I: Input> Shaping<I> {
    /// The value after the normalizer, and after the curve.
    fn stages(&self, raw: f64, read: &impl Fn(I) -> f64) -> (Option<f64>, Option<f64>) {
        let normalized = self.normalizer.as_ref().map(|normalizer| normalizer.apply(raw, read));
        (normalized, self.curve.as_ref().map(|curve| curve.at(normalized.unwrap_or(raw))))
    }

    fn apply(&self, raw: f64, read: &impl Fn(I) -> f64) -> f64 {
        let (normalized, curved) = self.stages(raw, read);
        curved.or(normalized).unwrap_or(raw)
    }

    fn bounds(&self, raw: Bounds, read: &impl Fn(I) -> Bounds) -> Bounds {
        let normalized =
            self.normalizer.as_ref().map_or(raw, |normalizer| normalizer.bounds(raw, read));
        self.curve.as_ref().map_or(normalized, |curve| curve.bounds(normalized))
    }

    fn expressions(&self) -> &[Expression<I>] {
        self.normalizer.as_ref().map_or(&[], Normalizer::expressions)
    }
}

impl<I: Input> Term<I> {
    /// Terms that add up.
    pub fn sum(terms: Vec<Term<I>>) -> Term<I> {
        Term::plain("", Source::Terms { combine: Combine::Add, compensate: false, terms })
    }

    pub fn plain(name: &str, source: Source<I>) -> Term<I> {
        Term { name: name.to_owned(), source, shaping: None, weight: 1.0 }
    }

    pub fn terms(&self) -> &[Term<I>] {
        match &self.source {
            Source::Terms { terms, .. } => terms,
            Source::If { .. } | Source::Value(_) => &[],
        }
    }

    #[inline]
    pub fn points(&self, read: &impl Fn(I) -> f64) -> f64 {
        let raw = match &self.source {
            Source::If { test, then, otherwise } => {
                *(if test.holds(read) { then } else { otherwise })
            }
            Source::Value(expression) => expression.value(read),
            Source::Terms { combine, compensate, terms } => {
                Term::combined(*combine, *compensate, terms, read)
            }
        };
        self.shaping.as_ref().map_or(raw, |shaping| shaping.apply(raw, read)) * self.weight
    }

    fn combined(
        combine: Combine,
        compensate: bool,
        terms: &[Term<I>],
        read: &impl Fn(I) -> f64,
    ) -> f64 {
        finite(combine.apply(compensate, terms.iter().map(|term| (term.points(read), term.weight))))
    }

    /// As `points`, stage by stage, leaving out whatever needs more than is `known`.
    fn reading(&self, known: I::Scope, read: &impl Fn(I) -> f64) -> Option<Reading<'_>> {
        if self.own_expressions().any(|expression| expression.scope() > known) {
            return None;
        }
        let (mut reading, shaped) = (
            Reading { name: &self.name, weight: self.weight, ..Reading::default() },
            self.shaping.as_ref(),
        );
        let value = match &self.source {
            Source::If { test, then, otherwise } => {
                reading.raw = test.holds(read).into();
                *(if reading.raw == 1.0 { then } else { otherwise })
            }
            Source::Value(expression) => {
                reading.raw = expression.value(read);
                reading.raw
            }
            Source::Terms { combine, compensate, terms } => {
                let parts: Vec<_> =
                    terms.iter().filter_map(|term| term.reading(known, read)).collect();
                let points = parts.iter().map(|part| (part.points, part.weight));
                reading.raw = finite(combine.apply(*compensate, points));
                reading.parts = Some((*combine, parts));
                reading.raw
            }
        };
        (reading.normalized, reading.curved) =
            shaped.map_or((None, None), |shaping| shaping.stages(value, read));
        reading.points = reading.curved.or(reading.normalized).unwrap_or(value) * self.weight;
        Some(reading)
    }

    /// The least and most that it can give, with each input anywhere within its bounds.
    #[inline]
    pub fn bounds(&self, read: &impl Fn(I) -> Bounds) -> Bounds {
        let raw = match &self.source {
            Source::If { test, then, otherwise } => test.bounds(read).choose(*then, *otherwise),
            Source::Value(expression) => expression.bounds(read),
            Source::Terms { combine, compensate, terms } => {
                Term::combined_bounds(*combine, *compensate, terms, read)
            }
        };
        self.shaping
            .as_ref()
            .map_or(raw, |shaping| shaping.bounds(raw, read))
            .map(|value| value * self.weight)
    }

    fn combined_bounds(
        combine: Combine,
        compensate: bool,
        terms: &[Term<I>],
        read: &impl Fn(I) -> Bounds,
    ) -> Bounds {
        let lifted = |term: &Term<I>| match term.bounds(read) {
            bounds if !compensate => bounds,
            bounds => {
                let Bounds { least, most } =
                    bounds.map(|points| compensated(points, term.weight, terms.len() as f64));
                // Rounding may take a value between the ends just past them.
                Bounds { least: least - least.abs() * 1e-12, most: most + most.abs() * 1e-12 }
            }
        };
        let total =
            terms.iter().map(lifted).reduce(|total, next| total.under(combine.operator(), next));
        let share = if combine == Combine::Average { terms.len() as f64 } else { 1.0 };
        total.map_or(Bounds::exactly(0.0), |total| total.map(|value| finite(value / share)))
    }

    fn own_expressions(&self) -> impl Iterator<Item = &Expression<I>> {
        let source = match &self.source {
            Source::If { test: expression, .. } | Source::Value(expression) => Some(expression),
            Source::Terms { .. } => None,
        };
        source.into_iter().chain(self.shaping.iter().flat_map(|shaping| shaping.expressions()))
    }

    pub fn each_input(&self, visit: &mut dyn FnMut(I)) {
        self.own_expressions().for_each(|expression| expression.each_input(visit));
        self.terms().iter().for_each(|term| term.each_input(visit));
    }
}

impl<I: Input> Score<I> {
    pub fn new(base: f64, terms: Vec<Term<I>>) -> Score<I> {
        Score { base, inputs: Term::sum(terms), shaping: None }
    }

    pub fn value(&self, read: &impl Fn(I) -> f64) -> f64 {
        let total = finite(self.base + self.inputs.points(read));
        self.shaping.as_ref().map_or(total, |shaping| finite(shaping.apply(total, read)))
    }

    /// The score stage by stage, from only those terms that need no more than is `known`. Its raw
    /// value includes the base.
    pub fn reading(&self, known: I::Scope, read: &impl Fn(I) -> f64) -> Reading<'_> {
        let inputs = self.inputs.reading(known, read).unwrap_or_default();
        let raw = self.base + inputs.points;
        let (normalized, curved) =
            self.shaping.as_ref().map_or((None, None), |shaping| shaping.stages(raw, read));
        Reading { raw, normalized, curved, points: curved.or(normalized).unwrap_or(raw), ..inputs }
    }

    /// The most that the score can be, with each input anywhere within its bounds.
    pub fn ceiling(&self, read: &impl Fn(I) -> Bounds) -> f64 {
        let total = self.inputs.bounds(read).map(|points| self.base + points);
        self.shaping.as_ref().map_or(total, |shaping| shaping.bounds(total, read)).most
    }
}

#[cfg(test)]
mod tests {
    use rand::seq::IndexedRandom;
    use rand::{RngExt, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::*;
    use crate::utility::{Test, curve::CurveKind};

    fn of(combine: Combine, compensate: bool, values: &[f64]) -> f64 {
        let terms = values
            .iter()
            .map(|&value| Term::<usize>::plain("", Source::Value(Expression::Number(value))))
            .collect();
        Term::plain("", Source::Terms { combine, compensate, terms }).points(&|_| 0.0)
    }

    #[test]
    fn each_aggregate_combines_in_order() {
        use Combine::{Add, Average, Divide, Max, Min, Multiply, Subtract};
        let combined = [Add, Subtract, Multiply, Divide, Average, Min, Max]
            .map(|combine| of(combine, false, &[12.0, 2.0, 4.0]));
        assert_eq!(combined, [18.0, 6.0, 96.0, 1.5, 6.0, 2.0, 12.0]);
        assert_eq!(
            [of(Divide, false, &[1.0, 0.0]), of(Multiply, false, &[]), of(Average, false, &[])],
            [0.0; 3]
        );
    }

    #[test]
    fn compensation_gives_the_known_figures() {
        let products = [false, true]
            .map(|compensate| format!("{:.6}", of(Combine::Multiply, compensate, &[0.9; 9])));
        assert_eq!(products, ["0.387420", "0.833748"]);
        assert_eq!(
            [of(Combine::Multiply, true, &[0.3]), of(Combine::Multiply, true, &[0.9, 0.0])],
            [0.3, 0.0]
        );
    }

    #[test]
    fn a_compensated_product_is_in_proportion_to_its_weights() {
        let product = |factors: [(f64, f64); 2]| {
            let term = |(value, weight)| Term::<usize> {
                weight,
                ..Term::plain("", Source::Value(Expression::Number(value)))
            };
            let (combine, terms) = (Combine::Multiply, factors.map(term).into());
            Term::plain("", Source::Terms { combine, compensate: true, terms }).points(&|_| 0.0)
        };
        // Of two factors, a half is lifted to 0.625.
        for weight in [100.0, 0.5, -4.0, 0.0] {
            assert_eq!(product([(0.5, weight), (1.0, 1.0)]), 0.625 * weight);
        }
        assert_eq!(product([(40.0, 2.0), (0.5, 1.0)]), 50.0);
        assert_eq!(product([(-3.0, 1.0), (0.5, 1.0)]), -1.875);
    }

    fn random_term(random: &mut ChaCha8Rng, depth: u32) -> Term<usize> {
        let leaf = |random: &mut ChaCha8Rng| match random.random_range(0..3_u8) {
            2 => Expression::Number(random.random_range(-2..3).into()),
            input => Expression::Input(input.into()),
        };
        let source = match random.random_range(0..if depth == 0 { 2 } else { 5 }) {
            0 => Source::Value(leaf(random)),
            1 => Source::If { test: leaf(random), then: 0.5, otherwise: -1.0 },
            _ => {
                let combine = Combine::VARIANTS.choose(random).unwrap().parse().unwrap();
                let terms = (0..random.random_range(0..4))
                    .map(|_| random_term(random, depth - 1))
                    .collect();
                Source::Terms {
                    combine,
                    compensate: combine == Combine::Multiply && random.random(),
                    terms,
                }
            }
        };
        let test =
            [Test::Clamp, Test::Range, Test::InRange].get(random.random_range(0..6_u8) as usize);
        let normalizer = test
            .map(|&test| Normalizer::Between(test, [leaf(random), leaf(random)]))
            .or(random.random_ratio(1, 9).then_some(Normalizer::Boolean));
        let sine = Curve::Formula {
            kind: CurveKind::Sine,
            slope: 1.0,
            exponent: 1.0,
            x_shift: 0.1,
            y_shift: 0.0,
        };
        let curve = [sine, Curve::Points(vec![(0.0, 3.0), (0.7, -1.0)])]
            .get(random.random_range(0..6_u8) as usize)
            .cloned();
        Term {
            name: String::new(),
            source,
            shaping: Some(Box::new(Shaping { normalizer, curve })),
            weight: random.random_range(-2..3).into(),
        }
    }

    #[test]
    fn folding_changes_no_value() {
        let mut random = ChaCha8Rng::seed_from_u64(1);
        for _ in 0..3000 {
            let (inputs, shaping) =
                (random_term(&mut random, 2), random_term(&mut random, 0).shaping);
            let score = Score { base: 0.3, inputs, shaping: shaping.filter(|_| random.random()) };
            let values = [(); 2].map(|()| f64::from(random.random_range(-2..3)) / 2.0);
            let folded = score.given(&|input| (input == 0).then_some(values[0]));
            let points = folded
                .inputs
                .terms()
                .iter()
                .map(|term| term.points(&|input| [f64::NAN, values[1]][input]));
            assert_eq!(folded.total(points), score.value(&|input| values[input]), "{score:?}");
        }
    }

    #[test]
    fn bounds_and_readings_agree_with_values_on_random_trees() {
        let mut random = ChaCha8Rng::seed_from_u64(0);
        for _ in 0..3000 {
            let term = random_term(&mut random, 2);
            let least = [(); 2].map(|()| f64::from(random.random_range(-2..2)));
            let bounds = term.bounds(&|input| Bounds {
                least: least[input],
                most: least[input] + input as f64 + 0.5,
            });
            for offsets in [[0.0, 0.0], [0.5, 1.5], [0.25, 1.0], [0.0, 0.75]] {
                let read = |input: usize| least[input] + offsets[input];
                let points = term.points(&read);
                assert!(bounds.contains(points), "{points} is outside {bounds:?}: {term:?}");
                assert_eq!(term.reading((), &read).unwrap().points, points);
            }
        }
    }
}
