//! The least and most that an expression can come to while some of its inputs are still unknown.
//!
//! Bounds go through the same floating-point operations as values. Rounding never reverses an
//! order, so a value cannot escape its bounds.

use super::expression::{LARGEST, Operator};
use super::{Expression, Input};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    pub least: f64,
    pub most: f64,
}

impl Bounds {
    pub const ANY: Bounds = Bounds { least: -LARGEST, most: LARGEST };
    pub const NOT_NEGATIVE: Bounds = Bounds { least: 0.0, most: LARGEST };
    pub const FRACTION: Bounds = Bounds { least: 0.0, most: 1.0 };

    pub const fn exactly(value: f64) -> Bounds {
        Bounds { least: value, most: value }
    }

    /// The value, if there is only one that it can be.
    pub fn only(self) -> Option<f64> {
        (self.least == self.most).then_some(self.most)
    }

    /// What it is quickest to compare or hash it by.
    pub fn bits(self) -> (u64, u64) {
        (self.least.to_bits(), self.most.to_bits())
    }

    pub fn contains(self, value: f64) -> bool {
        (self.least..=self.most).contains(&value)
    }

    pub fn may_hold(self) -> bool {
        self != Bounds::exactly(0.0)
    }

    pub fn may_fail(self) -> bool {
        self.least <= 0.0 && self.most >= 0.0
    }

    pub(super) fn truth(may_fail: bool, may_hold: bool) -> Bounds {
        Bounds { least: f64::from(!may_fail), most: f64::from(may_hold) }
    }

    pub fn hull(self, other: Bounds) -> Bounds {
        // No bound is ever NaN, so plain comparisons will do, and are quicker than `min` and `max`.
        Bounds {
            least: if self.least < other.least { self.least } else { other.least },
            most: if self.most > other.most { self.most } else { other.most },
        }
    }

    /// The bounds after a change that never turns around.
    #[inline]
    pub fn map(self, change: impl Fn(f64) -> f64) -> Bounds {
        Bounds::exactly(change(self.least)).hull(Bounds::exactly(change(self.most)))
    }

    pub fn negated(self) -> Bounds {
        Bounds::truth(self.may_hold(), self.may_fail())
    }

    pub fn abs(self) -> Bounds {
        Bounds { least: self.least.max(-self.most).max(0.0), most: self.most.max(-self.least) }
    }

    /// The bounds of what is `then` if this holds, and else `otherwise`.
    pub fn choose(self, then: f64, otherwise: f64) -> Bounds {
        let one = if self.may_hold() { then } else { otherwise };
        Bounds::exactly(one).hull(Bounds::exactly(if self.may_fail() { otherwise } else { then }))
    }

    #[inline(always)]
    pub fn under(self, operator: Operator, other: Bounds) -> Bounds {
        let (Bounds { least, most }, truth) = (self, Bounds::truth);
        let may_meet = || least <= other.most && other.least <= most;
        let may_differ = || self != other || least != most;
        match operator {
            Operator::Add => Bounds { least: least + other.least, most: most + other.most },
            Operator::Subtract => Bounds { least: least - other.most, most: most - other.least },
            Operator::Multiply
                if least >= 0.0 && other.least >= 0.0 && most * other.most <= LARGEST =>
            {
                Bounds { least: least * other.least, most: most * other.most }
            }
            Operator::Less => truth(most >= other.least, least < other.most),
            Operator::LessOrEqual => truth(most > other.least, least <= other.most),
            Operator::Greater => truth(least <= other.most, most > other.least),
            Operator::GreaterOrEqual => truth(least < other.most, most >= other.least),
            Operator::Equal => truth(may_differ(), may_meet()),
            Operator::NotEqual => truth(may_meet(), may_differ()),
            Operator::And => {
                truth(self.may_fail() || other.may_fail(), self.may_hold() && other.may_hold())
            }
            Operator::Or => {
                truth(self.may_fail() && other.may_fail(), self.may_hold() || other.may_hold())
            }
            Operator::Min => Bounds { least: least.min(other.least), most: most.min(other.most) },
            Operator::Max => Bounds { least: least.max(other.least), most: most.max(other.most) },
            Operator::Divide if other.may_fail() && other.may_hold() => Bounds::ANY,
            Operator::Multiply | Operator::Divide => self.at_corners(other, operator),
        }
    }

    /// The bounds of an operation that is greatest and least at the ends of its arguments.
    fn at_corners(self, other: Bounds, operator: Operator) -> Bounds {
        let at = |left, right| operator.apply(left, || right);
        if let Some(right) = other.only() {
            return self.map(|left| at(left, right));
        }
        let (a, b) = (at(self.least, other.least), at(self.least, other.most));
        let (c, d) = (at(self.most, other.least), at(self.most, other.most));
        [b, c, d].map(Bounds::exactly).into_iter().fold(Bounds::exactly(a), Bounds::hull)
    }
}

impl<I: Input> Expression<I> {
    #[inline]
    pub fn bounds(&self, read: &impl Fn(I) -> Bounds) -> Bounds {
        match self {
            Expression::Number(number) => Bounds::exactly(*number),
            Expression::Input(input) => read(*input),
            _ => self.branch_bounds(read),
        }
    }

    fn branch_bounds(&self, read: &impl Fn(I) -> Bounds) -> Bounds {
        match self {
            Expression::Not(inner) => inner.bounds(read).negated(),
            Expression::Abs(inner) => inner.bounds(read).abs(),
            Expression::Binary(operator, sides) => {
                sides[0].bounds(read).under(*operator, sides[1].bounds(read))
            }
            Expression::Number(_) | Expression::Input(_) => self.bounds(read),
        }
    }
}

#[cfg(test)]
pub mod tests {
    use rand::{RngExt, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::*;
    use crate::utility::parse;

    impl Input for usize {
        type Scope = ();
        fn scope(self) {}
    }

    pub fn random_expression(random: &mut ChaCha8Rng, depth: u32) -> String {
        let choice = random.random_range(0..if depth == 0 { 2 } else { 19 });
        let leaves = [
            random.random_range(0..4).to_string(),
            ["a", "b"][random.random_range(0..2_u8) as usize].to_owned(),
        ];
        let mut inner = || random_expression(random, depth - 1);
        match choice as usize {
            leaf @ 0..2 => leaves[leaf].clone(),
            2 => format!("(not {})", inner()),
            3 => format!("abs({})", inner()),
            4 => format!("(-{})", inner()),
            extreme @ 5..7 => format!("{}({}, {})", ["min", "max"][extreme - 5], inner(), inner()),
            other => {
                let operator =
                    ["+", "-", "*", "/", "<", "<=", ">", ">=", "==", "!=", "and", "or"][other - 7];
                format!("({} {operator} {})", inner(), inner())
            }
        }
    }

    #[test]
    fn no_value_escapes_its_bounds_or_changes_with_folding() {
        let mut random = ChaCha8Rng::seed_from_u64(0);
        for _ in 0..5000 {
            let text = random_expression(&mut random, 3);
            let expression =
                parse(&text, |name| Ok(Expression::Input(usize::from(name == "b")))).unwrap();
            let ranges = [(); 2].map(|()| (random.random_range(-3..3), random.random_range(0..3)));
            let range = |input: usize| {
                let (least, width): (i32, i32) = ranges[input];
                Bounds { least: least.into(), most: (least + width).into() }
            };
            let bounds = expression.bounds(&range);
            for halves in
                (0..=2 * ranges[0].1).flat_map(|a| (0..=2 * ranges[1].1).map(move |b| [a, b]))
            {
                let read =
                    |input: usize| f64::from(ranges[input].0) + f64::from(halves[input]) / 2.0;
                let (value, folded) = (
                    expression.value(&read),
                    expression.given(&|input| (input == 0).then(|| read(0))),
                );
                assert_eq!(folded.value(&read), value, "{text}");
                assert!(bounds.contains(value), "{text}: {value} is outside {bounds:?}");
            }
        }
    }
}
