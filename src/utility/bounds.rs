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
        Bounds { least: self.least.min(other.least), most: self.most.max(other.most) }
    }

    /// The bounds after a change that never turns around.
    #[inline]
    pub(super) fn map(self, change: impl Fn(f64) -> f64) -> Bounds {
        let (one, other) = (change(self.least), change(self.most));
        if one <= other {
            Bounds { least: one, most: other }
        } else {
            Bounds { least: other, most: one }
        }
    }

    #[inline]
    pub(super) fn under(self, operator: Operator, other: Bounds) -> Bounds {
        let may_meet = || self.least <= other.most && other.least <= self.most;
        let may_differ = || self != other || self.least != self.most;
        match operator {
            Operator::Add => {
                Bounds { least: self.least + other.least, most: self.most + other.most }
            }
            Operator::And => Bounds::truth(
                self.may_fail() || other.may_fail(),
                self.may_hold() && other.may_hold(),
            ),
            Operator::Or => Bounds::truth(
                self.may_fail() && other.may_fail(),
                self.may_hold() || other.may_hold(),
            ),
            Operator::Equal => Bounds::truth(may_differ(), may_meet()),
            Operator::NotEqual => Bounds::truth(may_meet(), may_differ()),
            Operator::Divide if other.may_fail() && other.may_hold() => Bounds::ANY,
            _ if other.least == other.most => self.map(|left| operator.apply(left, || other.least)),
            _ => self.at_corners(other, operator),
        }
    }

    /// The bounds of an operation that is greatest and least at the ends of its arguments.
    fn at_corners(self, other: Bounds, operator: Operator) -> Bounds {
        let at = |left, right| operator.apply(left, || right);
        let (a, b) = (at(self.least, other.least), at(self.least, other.most));
        let (c, d) = (at(self.most, other.least), at(self.most, other.most));
        Bounds { least: a.min(b).min(c.min(d)), most: a.max(b).max(c.max(d)) }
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
            Expression::Not(inner) => {
                let inner = inner.bounds(read);
                Bounds::truth(inner.may_hold(), inner.may_fail())
            }
            Expression::Abs(inner) => {
                let Bounds { least, most } = inner.bounds(read);
                Bounds { least: least.max(-most).max(0.0), most: most.max(-least) }
            }
            Expression::Binary(operator, sides) => {
                sides[0].bounds(read).under(*operator, sides[1].bounds(read))
            }
            Expression::Number(_) | Expression::Input(_) => self.bounds(read),
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::*;
    use crate::utility::parse;

    impl Input for usize {
        type Scope = ();
        fn scope(self) {}
    }

    fn random_expression(random: &mut ChaCha8Rng, depth: u32) -> String {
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
    fn no_value_escapes_its_bounds() {
        let mut random = ChaCha8Rng::seed_from_u64(0);
        for _ in 0..5000 {
            let text = random_expression(&mut random, 3);
            let expression =
                parse(&text, |name| Ok(Expression::Input(usize::from(name == "b")))).unwrap();
            let ranges = [(); 2].map(|()| (random.random_range(-3..3), random.random_range(0..3)));
            let bounds = expression.bounds(&|input| {
                let (least, width): (i32, i32) = ranges[input];
                Bounds { least: least.into(), most: (least + width).into() }
            });
            for halves in
                (0..=2 * ranges[0].1).flat_map(|a| (0..=2 * ranges[1].1).map(move |b| [a, b]))
            {
                let value = expression
                    .value(&|input| f64::from(ranges[input].0) + f64::from(halves[input]) / 2.0);
                assert!(
                    (bounds.least..=bounds.most).contains(&value),
                    "{text}: {value} is outside {bounds:?}"
                );
            }
        }
    }
}
