//! Works out ahead of time all of a score that depends only on inputs which are known already.

use super::expression::{Operator, finite};
use super::{Combine, Expression, Input, Score, Source, Term};

impl<I: Input> Expression<I> {
    /// An expression of the same value, given the inputs that are `known`.
    pub fn given(&self, known: &impl Fn(I) -> Option<f64>) -> Expression<I> {
        use Expression::{Abs, Binary, Not, Number};
        let folded = match self {
            Number(number) => return Number(*number),
            Expression::Input(input) => return known(*input).map_or(self.clone(), Number),
            Not(inner) => Not(Box::new(inner.given(known))),
            Abs(inner) => Abs(Box::new(inner.given(known))),
            Binary(operator, sides) => {
                match (operator, sides.each_ref().map(|side| side.given(known))) {
                    (Operator::And | Operator::Multiply, [Number(0.0), _] | [_, Number(0.0)]) => {
                        Number(0.0)
                    }
                    (Operator::Multiply, [Number(1.0), input @ Expression::Input(_)]) => input,
                    (_, sides) => Binary(*operator, Box::new(sides)),
                }
            }
        };
        let mut is_open = false;
        folded.each_input(&mut |_| is_open = true);
        if is_open { folded } else { Number(folded.value(&|_| 0.0)) }
    }
}

impl<I: Input> Term<I> {
    fn given(&self, known: &impl Fn(I) -> Option<f64>) -> Term<I> {
        let source = match self.source {
            Source::If { ref test, then, otherwise } => match test.given(known) {
                Expression::Number(0.0) => Source::Value(Expression::Number(otherwise)),
                Expression::Number(_) => Source::Value(Expression::Number(then)),
                test => Source::If { test, then, otherwise },
            },
            Source::Value(ref expression) => Source::Value(expression.given(known)),
            Source::Terms { combine, compensate, ref terms } => {
                let terms = terms.iter().map(|term| term.given(known)).collect();
                Source::Terms { combine, compensate, terms }
            }
        };
        let mut shaping = self.shaping.clone();
        for normalizer in shaping.iter_mut().flat_map(|shaping| &mut shaping.normalizer) {
            normalizer.expressions_mut().iter_mut().for_each(|bound| *bound = bound.given(known));
        }
        Term { name: String::new(), source, shaping, weight: self.weight }
    }

    fn is_plain_sum(&self) -> bool {
        let adds =
            matches!(self.source, Source::Terms { combine: Combine::Add, compensate: false, .. });
        adds && self.shaping.is_none() && self.weight == 1.0
    }

    fn is_nothing(&self) -> bool {
        self.shaping.is_none() && matches!(self.source, Source::Value(Expression::Number(0.0)))
    }
}

impl<I: Input> Score<I> {
    /// A score of the same value, given the inputs that are `known`. It is a plain sum, so its terms can
    /// be worked out one by one and handed to [`Score::total`].
    pub fn given(&self, known: &impl Fn(I) -> Option<f64>) -> Score<I> {
        if self.shaping.is_none() && self.inputs.is_plain_sum() {
            let terms = self.inputs.terms().iter().map(|term| term.given(known));
            return Score::new(self.base, terms.filter(|term| !term.is_nothing()).collect());
        }
        let base = Term::plain("", Source::Value(Expression::Number(self.base)));
        let whole =
            Term { shaping: self.shaping.clone(), ..Term::sum(vec![base, self.inputs.clone()]) };
        Score::new(0.0, vec![whole.given(known)])
    }

    /// The value of a plain sum whose terms come to these `points`.
    #[inline]
    pub fn total(&self, points: impl Iterator<Item = f64>) -> f64 {
        finite(self.base + finite(points.fold(0.0, |sum, points| sum + points)))
    }
}
