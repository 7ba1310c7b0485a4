//! Brings a raw value into the range from 0 to 1.

use super::{Bounds, Expression, Function, Input};

/// What a value is held against. Its bounds are expressions, so they may depend on the fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Test {
    /// Keeps it between the bounds.
    Clamp,
    /// Maps the bounds to 0 and 1, and clamps. The first may be the greater.
    Range,
    /// 1 between the bounds, and else 0.
    InRange,
}

#[derive(Clone, Debug)]
pub enum Normalizer<I> {
    Between(Test, [Expression<I>; 2]),
    Boolean,
    Custom(Function),
}

impl<I: Input> Normalizer<I> {
    pub fn apply(&self, x: f64, read: &impl Fn(I) -> f64) -> f64 {
        match self {
            Normalizer::Between(test, bounds) => {
                test.apply(x, bounds[0].value(read), bounds[1].value(read))
            }
            Normalizer::Boolean => f64::from(x != 0.0),
            Normalizer::Custom(function) => function.call(x),
        }
    }

    pub(super) fn expressions(&self) -> &[Expression<I>] {
        match self {
            Normalizer::Between(_, bounds) => bounds,
            Normalizer::Boolean | Normalizer::Custom(_) => &[],
        }
    }

    pub(super) fn expressions_mut(&mut self) -> &mut [Expression<I>] {
        match self {
            Normalizer::Between(_, bounds) => bounds,
            Normalizer::Boolean | Normalizer::Custom(_) => &mut [],
        }
    }

    pub(super) fn bounds(&self, x: Bounds, read: &impl Fn(I) -> Bounds) -> Bounds {
        let Normalizer::Between(test, ends) = self else {
            return if matches!(self, Normalizer::Boolean) {
                Bounds::truth(x.may_fail(), x.may_hold())
            } else {
                Bounds::ANY
            };
        };
        let (from, to) = (ends[0].bounds(read), ends[1].bounds(read));
        let fixed = from.least == from.most && to.least == to.most;
        let at = |x| Bounds::exactly(test.apply(x, from.least, to.least));
        match test {
            Test::Clamp | Test::Range if fixed => at(x.least).hull(at(x.most)),
            Test::Clamp => from.hull(to),
            Test::InRange if x.most < from.least || x.least > to.most => Bounds::exactly(0.0),
            Test::Range | Test::InRange => Bounds::FRACTION,
        }
    }
}

impl Test {
    fn apply(self, x: f64, from: f64, to: f64) -> f64 {
        match self {
            Test::Clamp => x.max(from).min(to),
            Test::Range if from == to => f64::from(x > to),
            Test::Range => ((x - from) / (to - from)).clamp(0.0, 1.0),
            Test::InRange => f64::from(from <= x && x <= to),
        }
    }
}
