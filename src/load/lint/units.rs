//! Fractions that are taken for amounts, and amounts that are taken for fractions.

use super::scores::{POINTS, WHOLE, is_sum};
use super::written::Written;
use super::{Findings, Mistake};
use crate::load::text::canonical;
use crate::load::yaml::Node;
use crate::tactics::{Input, InputKind};
use crate::utility::{
    Combine, Curve, Expression, Input as _, Normalizer, Operator, Score, Shaping, Source, Term,
    Test,
};

/// Amounts that an ordinary fight has. A curve that gives the same for all is not made for them.
const AMOUNTS: [f64; 6] = [2.0, 5.0, 10.0, 30.0, 60.0, 100.0];
const HIT_POINTS: [&str; 2] = ["self.hp", "self.max_hp"];
const FRACTIONS: [f64; 5] = [0.0, 0.25, 0.5, 0.75, 1.0];
/// A curve that varies by less than this is level.
const LEVEL: f64 = 0.01;

/// What is wrong, as the end of a sentence about the part that has it, and what to do.
type Problem = (String, String);

pub(super) fn check(written: &Written<'_>, findings: &mut Findings) {
    let mut checker = Checker { written, findings };
    let mut bases = written.archetype.actions.actions.iter().map(|action| &action.score);
    let counts_points = bases.any(|score| score.base.abs() >= POINTS && score.shaping.is_none());
    for (action, node) in written.each_action() {
        if let Some((gate, text)) = action.gate().zip(node.get("requires")) {
            checker.report(&action.name, text, expression_problem(gate));
        }
        checker.score(&action.name, &action.score, node);
        if counts_points && action.rank == 0 {
            checker.shares_among_points(&action.name, &action.score, node);
        }
    }
    for (name, node) in written.node.entries_at("reactions") {
        let Ok(reaction) = canonical(name).parse() else { continue };
        if let Some(score) = &written.archetype.reactions[reaction] {
            checker.score(name, score, node);
        }
    }
}

struct Checker<'r> {
    written: &'r Written<'r>,
    findings: &'r mut Findings,
}

impl<'r> Checker<'r> {
    fn report(&mut self, part: &str, node: &Node, problem: Option<Problem>) {
        if let Some((what, help)) = problem {
            let message = format!("{} {what}", self.written.title(part));
            self.findings.add(Mistake::WrongUnit, node.origin, message, help);
        }
    }

    /// The value of a `key` of an input, which may come from the shared one that it uses.
    fn key(&self, input: &'r Node, key: &str) -> Option<&'r Node> {
        input.get(key).or_else(|| {
            let name = input.get("use")?.name().ok()?;
            let mut shared = self.written.node.entries_at("inputs");
            self.key(shared.find(|(other, _)| canonical(other) == name)?.1, key)
        })
    }

    fn score(&mut self, name: &str, score: &Score<Input>, node: &'r Node) {
        // A base moves the total off the scale of its inputs.
        let shaping = score.shaping.as_deref().filter(|_| score.base == 0.0);
        self.source(name, &score.inputs.source, shaping, node);
    }

    fn source(
        &mut self,
        name: &str,
        source: &Source<Input>,
        shaping: Option<&Shaping<Input>>,
        node: &'r Node,
    ) {
        let place = |checker: &Self, keys: [&str; 2]| {
            keys.iter().find_map(|key| checker.key(node, key)).unwrap_or(node)
        };
        match source {
            Source::If { test: expression, .. } | Source::Value(expression) => {
                self.report(name, place(self, ["if", "value"]), expression_problem(expression));
            }
            Source::Terms { terms, .. } => {
                for term in terms {
                    let own = self.key(node, "inputs").and_then(|inputs| inputs.get(&term.name));
                    let shaping = term.shaping.as_deref();
                    self.source(&term.name, &term.source, shaping, own.unwrap_or(node));
                }
            }
        }
        let problem = shaping.and_then(|shaping| shaping_problem(source, shaping));
        self.report(name, place(self, ["normalize", "curve"]), problem);
    }

    /// Finds a percentage that is added to a sum of points, where it can only be meant to scale it.
    fn shares_among_points(&mut self, name: &str, score: &Score<Input>, node: &'r Node) {
        if !is_sum(&score.inputs) || score.shaping.is_some() {
            return;
        }
        let inputs = node.entries_at("inputs");
        let branches = inputs.flat_map(|(_, one)| ["then", "else"].map(|key| self.key(one, key)));
        for added in branches.chain([node.get("base")]).flatten().collect::<Vec<_>>() {
            let share = added.number().ok().filter(|&share| added.is_percentage() && share != 0.0);
            let problem = share.map(|share| {
                let help = "write the points themselves, or scale a score with `combine: multiply`";
                (format!("adds a percentage to points, where it counts as {share}"), help.into())
            });
            self.report(name, added, problem);
        }
    }
}

fn is_fraction(expression: &Expression<Input>) -> bool {
    let bounds = expression.bounds(&Input::bounds);
    let is_health = matches!(expression, Expression::Binary(Operator::Divide, sides)
        if sides.each_ref().map(row_name) == HIT_POINTS.map(Some));
    is_health || (bounds.only().is_none() && bounds.least >= -WHOLE && bounds.most <= WHOLE)
}

fn row_name(expression: &Expression<Input>) -> Option<&'static str> {
    if let Expression::Input(input) = expression { Some(input.row()?.name) } else { None }
}

/// The unit of an amount that is never between 0 and 1, and hardly ever 1 at most.
fn large_unit(counts: impl Fn(&dyn Fn(Input) -> bool) -> bool) -> Option<&'static str> {
    let is_feet = |input: Input| input.row().is_some_and(|row| row.kind == InputKind::Feet);
    let is_hp = |input: Input| input.row().is_some_and(|row| HIT_POINTS.contains(&row.name));
    counts(&is_feet).then_some("feet").or_else(|| counts(&is_hp).then_some("hit points"))
}

/// Whether `source` adds up what some input counts that `is_wanted`, without scaling it down.
fn counts(source: &Source<Input>, is_wanted: &dyn Fn(Input) -> bool) -> bool {
    use Combine::{Add, Average, Max};
    let is_whole = |term: &Term<Input>| {
        term.shaping.is_none() && term.weight.abs() >= 1.0 && counts(&term.source, is_wanted)
    };
    match source {
        Source::Value(expression) => expression.counts(&is_wanted),
        Source::Terms { combine: Add | Average | Max, terms, .. } => terms.iter().any(is_whole),
        Source::If { .. } | Source::Terms { .. } => false,
    }
}

/// The first comparison in `expression` whose sides are on different scales.
pub(super) fn expression_problem(expression: &Expression<Input>) -> Option<Problem> {
    use Operator::{Equal, Greater, GreaterOrEqual, Less, LessOrEqual, NotEqual};
    let compared = |value, limit| comparison_problem(value, constant(limit)?);
    match expression {
        Expression::Number(_) | Expression::Input(_) => None,
        Expression::Not(inner) | Expression::Abs(inner) => expression_problem(inner),
        Expression::Binary(
            Less | LessOrEqual | Greater | GreaterOrEqual | Equal | NotEqual,
            sides,
        ) => {
            let own = compared(&sides[0], &sides[1]).or_else(|| compared(&sides[1], &sides[0]));
            own.or_else(|| sides.iter().find_map(expression_problem))
        }
        Expression::Binary(_, sides) => sides.iter().find_map(expression_problem),
    }
}

fn constant(expression: &Expression<Input>) -> Option<f64> {
    expression.bounds(&Input::bounds).only()
}

fn comparison_problem(value: &Expression<Input>, limit: f64) -> Option<Problem> {
    if limit >= POINTS && is_fraction(value) {
        let what = format!("compares a fraction, which is from 0 to 1, with {limit}");
        return Some((what, format!("for a percentage, write `{limit}%`")));
    }
    let unit = large_unit(|is_wanted| value.counts(&is_wanted));
    let unit = unit.filter(|_| 0.0 < limit && limit < 1.0)?;
    let help =
        format!("write the {unit} themselves, or read a fraction such as `self.hp_fraction`");
    Some((format!("compares {unit} with the fraction {limit}"), help))
}

fn shaping_problem(source: &Source<Input>, shaping: &Shaping<Input>) -> Option<Problem> {
    const NORMALIZE: &str = "bring it to that range first, as with `normalize: {max: 60}`";
    let unit = large_unit(|is_wanted| counts(source, is_wanted));
    let value = if let Source::Value(value) = source { Some(value) } else { None };
    let fraction = value.filter(|value| is_fraction(value));
    match (&shaping.normalizer, &shaping.curve) {
        (Some(Normalizer::Between(test, ends)), _) => {
            // `at_least` and `at_most` have one end that is no limit.
            let ends = ends.iter().map(constant).collect::<Option<Vec<_>>>()?;
            let most = ends.into_iter().filter(|end| end.abs() < f64::MAX).fold(0.0, f64::max);
            if *test == Test::InRange {
                comparison_problem(value?, most)
            } else if most >= POINTS && fraction.is_some() && *test == Test::Range {
                let what =
                    format!("normalizes a fraction, which is from 0 to 1, as if it went to {most}");
                Some((what, format!("for a percentage, write `{most}%`")))
            } else {
                let unit = unit.filter(|_| 0.0 < most && most <= 1.0)?;
                let help = format!("give the bounds in {unit}, as in `normalize: {{max: 60}}`");
                Some((format!("normalizes {unit} between bounds of at most 1"), help))
            }
        }
        (None, Some(Curve::Points(points))) if fraction.is_some() => {
            // A curve that goes on past 1 may be meant for other inputs too, but not if that is all of it.
            let x = points.iter().map(|point| point.0).find(|&x| x > 0.0).filter(|&x| x >= 10.0)?;
            let what =
                format!("puts a fraction, which is from 0 to 1, into a curve with a point at {x}");
            Some((what, format!("for a percentage, write `{x}%`")))
        }
        (None, Some(curve)) if is_for_fractions(curve) => {
            // Points may well tell only none from some of a count.
            let is_formula = matches!(curve, Curve::Formula { .. });
            let other =
                (is_formula && counts(source, &Input::is_amount)).then_some("an unbounded amount");
            Some((format!("puts {} into a curve from 0 to 1", unit.or(other)?), NORMALIZE.into()))
        }
        _ => None,
    }
}

fn is_for_fractions(curve: &Curve) -> bool {
    let varies = |xs: &[f64]| xs.iter().any(|&x| (curve.at(x) - curve.at(xs[0])).abs() > LEVEL);
    !matches!(curve, Curve::Custom(_)) && varies(&FRACTIONS) && !varies(&AMOUNTS)
}
