//! Whether an expression can ever hold.

use crate::tactics::Input;
use crate::utility::{Bounds, Expression, Operator};

/// What some inputs are known to lie between.
pub(super) type Facts = Vec<(Input, Bounds)>;

/// Whether `gate` may hold, given the `facts` and what its parts that are joined by `and` demand.
pub(super) fn may_hold(gate: &Expression<Input>, facts: &[(Input, Bounds)]) -> bool {
    let mut facts = facts.to_vec();
    add_implied_bounds(gate, &mut facts);
    let read = |input: Input| {
        let known = facts.iter().filter(|(other, _)| *other == input);
        known.fold(input.bounds(), |so_far, (_, next)| Bounds {
            least: so_far.least.max(next.least),
            most: so_far.most.min(next.most),
        })
    };
    facts.iter().all(|&(input, _)| read(input).least <= read(input).most)
        && gate.bounds(&read).may_hold()
}

/// Whether `gate` reads no input, as one does that is there to turn something off.
pub(super) fn is_constant(gate: &Expression<Input>) -> bool {
    matches!(gate.given(&|_| None), Expression::Number(_))
}

/// Adds what must be so for `gate` to hold.
fn add_implied_bounds(gate: &Expression<Input>, facts: &mut Facts) {
    use Expression::{Binary, Not, Number};
    use Operator::{And, Equal, Greater, GreaterOrEqual, Less, LessOrEqual};
    let (operator, sides) = match gate {
        Not(inner) if let Expression::Input(input) = **inner => {
            return facts.push((input, Bounds::exactly(0.0)));
        }
        Binary(And, sides) => return sides.iter().for_each(|side| add_implied_bounds(side, facts)),
        Binary(operator, sides) => (operator, &**sides),
        _ => return,
    };
    let (input, limit, is_first) = match *sides {
        [Expression::Input(input), Number(limit)] => (input, limit, true),
        [Number(limit), Expression::Input(input)] => (input, limit, false),
        _ => return,
    };
    let bounds = match (operator, is_first) {
        (Less, true) | (Greater, false) => Bounds { most: limit.next_down(), ..Bounds::ANY },
        (Less, false) | (Greater, true) => Bounds { least: limit.next_up(), ..Bounds::ANY },
        (LessOrEqual, true) | (GreaterOrEqual, false) => Bounds { most: limit, ..Bounds::ANY },
        (LessOrEqual, false) | (GreaterOrEqual, true) => Bounds { least: limit, ..Bounds::ANY },
        (Equal, _) => Bounds::exactly(limit),
        _ => return,
    };
    facts.push((input, bounds));
}
