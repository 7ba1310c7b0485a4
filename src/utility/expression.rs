//! Compiled expressions and their evaluation.

/// A name that an expression can read.
pub trait Input: Copy {
    /// How much must be known before an input can be read, from least to most.
    type Scope: Copy + Ord + Default + std::fmt::Debug;

    fn scope(self) -> Self::Scope;

    /// Whether it is known to count something, such as feet or hit points, and so is no share.
    fn is_amount(self) -> bool {
        false
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    Equal,
    NotEqual,
    And,
    Or,
    Min,
    Max,
}

/// An expression over inputs `I`. Truth is 1 or 0, and anything but 0 is true.
#[derive(Clone, Debug, PartialEq)]
pub enum Expression<I> {
    Number(f64),
    Input(I),
    Not(Box<Expression<I>>),
    Abs(Box<Expression<I>>),
    Binary(Operator, Box<[Expression<I>; 2]>),
}

impl<I: Input> Expression<I> {
    /// The value, which is always finite. `and`, `or` and `*` read no more than they need.
    #[inline]
    pub fn value(&self, read: &impl Fn(I) -> f64) -> f64 {
        // The leaves are most of all nodes, and are worth inlining into the caller.
        match self {
            Expression::Number(number) => *number,
            Expression::Input(input) => read(*input),
            _ => self.branch_value(read),
        }
    }

    pub fn holds(&self, read: &impl Fn(I) -> f64) -> bool {
        self.value(read) != 0.0
    }

    /// The widest scope among the inputs that this reads.
    pub fn scope(&self) -> I::Scope {
        match self {
            Expression::Number(_) => I::Scope::default(),
            Expression::Input(input) => input.scope(),
            Expression::Not(inner) | Expression::Abs(inner) => inner.scope(),
            Expression::Binary(_, sides) => sides[0].scope().max(sides[1].scope()),
        }
    }

    /// Whether it is in the units of some input that `is_wanted`, as a sum or a multiple of that is.
    pub fn counts(&self, is_wanted: &impl Fn(I) -> bool) -> bool {
        use Operator::{Add, Max, Min, Multiply, Subtract};
        match self {
            Expression::Input(input) => is_wanted(*input),
            Expression::Abs(inner) => inner.counts(is_wanted),
            Expression::Binary(operator, sides) => match (operator, &**sides) {
                (
                    Multiply | Min,
                    [Expression::Number(n), other] | [other, Expression::Number(n)],
                ) => n.abs() > 1.0 && other.counts(is_wanted),
                (Add | Subtract | Max, sides) => sides.iter().any(|side| side.counts(is_wanted)),
                (Min, sides) => sides.iter().all(|side| side.counts(is_wanted)),
                _ => false,
            },
            Expression::Number(_) | Expression::Not(_) => false,
        }
    }

    /// The parts of it that are joined by `and`, all of which have to hold.
    pub fn conditions(&self) -> Vec<&Expression<I>> {
        match self {
            Expression::Binary(Operator::And, sides) => {
                sides.iter().flat_map(Self::conditions).collect()
            }
            _ => vec![self],
        }
    }

    pub fn each_input(&self, visit: &mut dyn FnMut(I)) {
        match self {
            Expression::Number(_) => {}
            Expression::Input(input) => visit(*input),
            Expression::Not(inner) | Expression::Abs(inner) => inner.each_input(visit),
            Expression::Binary(_, sides) => sides.iter().for_each(|side| side.each_input(visit)),
        }
    }

    fn branch_value(&self, read: &impl Fn(I) -> f64) -> f64 {
        match self {
            Expression::Not(inner) => f64::from(!inner.holds(read)),
            Expression::Abs(inner) => inner.value(read).abs(),
            Expression::Binary(operator, sides) => {
                operator.apply(sides[0].value(read), || sides[1].value(read))
            }
            Expression::Number(_) | Expression::Input(_) => self.value(read),
        }
    }
}

/// Keeps results far enough from infinity that no weighted sum of them can reach it.
pub(super) const LARGEST: f64 = 1e100;

/// Any number as a finite one, with 0 for the undefined.
pub fn finite(number: f64) -> f64 {
    match number.abs() {
        ..=LARGEST => number,
        _ if number.is_nan() => 0.0,
        _ => LARGEST.copysign(number),
    }
}

impl Operator {
    #[inline]
    pub(super) fn apply(self, left: f64, right: impl FnOnce() -> f64) -> f64 {
        let right = match self {
            Operator::And | Operator::Multiply if left == 0.0 => return 0.0,
            Operator::Or if left != 0.0 => return 1.0,
            _ => right(),
        };
        match self {
            Operator::Add => left + right,
            Operator::Subtract => left - right,
            Operator::Multiply => (left * right).clamp(-LARGEST, LARGEST),
            Operator::Divide if right == 0.0 => 0.0,
            Operator::Divide => (left / right).clamp(-LARGEST, LARGEST),
            Operator::Less => f64::from(left < right),
            Operator::LessOrEqual => f64::from(left <= right),
            Operator::Greater => f64::from(left > right),
            Operator::GreaterOrEqual => f64::from(left >= right),
            Operator::Equal => f64::from(left == right),
            Operator::NotEqual => f64::from(left != right),
            Operator::And | Operator::Or => f64::from(right != 0.0),
            Operator::Min => left.min(right),
            Operator::Max => left.max(right),
        }
    }
}
