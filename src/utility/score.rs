//! A score: a base, and named terms that add up.

use super::{Bounds, Expression, Input};

/// How a term turns an expression into points.
#[derive(Clone, Debug)]
pub enum Rule {
    If { then: f64, otherwise: f64 },
    Weighted { weight: f64 },
}

/// One named contribution to a score.
#[derive(Clone, Debug)]
pub struct Term<I: Input> {
    pub name: String,
    expression: Expression<I>,
    rule: Rule,
    scope: I::Scope,
}

impl<I: Input> Term<I> {
    pub fn new(name: String, expression: Expression<I>, rule: Rule) -> Term<I> {
        Term { name, scope: expression.scope(), expression, rule }
    }

    /// The points, or `None` if the term needs more than is `known`.
    pub fn points_knowing(&self, known: I::Scope, read: &impl Fn(I) -> f64) -> Option<f64> {
        (self.scope <= known).then(|| self.points(read))
    }

    fn points(&self, read: &impl Fn(I) -> f64) -> f64 {
        let value = self.expression.value(read);
        match self.rule {
            Rule::If { then, .. } if value != 0.0 => then,
            Rule::If { otherwise, .. } => otherwise,
            Rule::Weighted { weight } => value * weight,
        }
    }

    fn ceiling(&self, read: &impl Fn(I) -> Bounds) -> f64 {
        let bounds = self.expression.bounds(read);
        match self.rule {
            Rule::If { then, .. } if !bounds.may_fail() => then,
            Rule::If { otherwise, .. } if !bounds.may_hold() => otherwise,
            Rule::If { then, otherwise } => then.max(otherwise),
            Rule::Weighted { weight } => (bounds.least * weight).max(bounds.most * weight),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Score<I: Input> {
    pub base: f64,
    pub terms: Vec<Term<I>>,
}

impl<I: Input> Score<I> {
    pub fn value(&self, read: &impl Fn(I) -> f64) -> f64 {
        self.sum(|term| term.points(read))
    }

    /// The score from only those terms that need no more than is `known`.
    pub fn partial(&self, known: I::Scope, read: &impl Fn(I) -> f64) -> f64 {
        self.sum(|term| term.points_knowing(known, read).unwrap_or(0.0))
    }

    /// The most that the score can be, with each input anywhere within its bounds.
    pub fn ceiling(&self, read: &impl Fn(I) -> Bounds) -> f64 {
        self.sum(|term| term.ceiling(read))
    }

    /// Always adds in the same order, so that rounding cannot lift a score above its ceiling.
    fn sum(&self, points: impl Fn(&Term<I>) -> f64) -> f64 {
        self.terms.iter().fold(self.base, |sum, term| sum + points(term))
    }
}
