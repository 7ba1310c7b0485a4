//! Mistakes in an archetype's scores.

use super::written::Written;
use super::{Findings, Mistake, PlayedCreature};
use crate::load::library::Library;
use crate::load::yaml::Node;
use crate::rules::Ruleset;
use crate::tactics::{Action, Archetype, Input, Verb};
use crate::utility::{Bounds, CollectionInput, Combine, Expression, Source, Term};

/// An `if` that gives this or less is meant to rule its action out.
const VETO: f64 = -100.0;
/// The most that a product of fractions comes to, with room for rounding.
pub(super) const WHOLE: f64 = 1.001;
/// A sum that can come to this is not on the scale of fractions.
pub(super) const POINTS: f64 = 2.0;

/// What an input with no limits of its own comes to in an ordinary fight.
const ORDINARY: Bounds = Bounds { least: -10.0, most: 100.0 };
/// The same, for the [`SMALL_INPUTS`].
const SMALL: Bounds = Bounds { least: -4.0, most: 10.0 };
const SMALL_INPUTS: &[&str] = &[
    "allies.standing",
    "enemies.standing",
    "enemies.active",
    "self.size",
    "self.threatened_by",
    "target.size",
    "target.threatened_by",
    "target.engaged_by",
    "turn.actions_left",
    "action.rounds_running",
    "option.threatened_by",
    "option.reached_by",
    "option.charged_by",
    "option.enemies_hit",
    "option.allies_harmed",
    "option.allies_helped",
    "option.spell_level",
];

pub(super) fn can_score(action: &Action) -> bool {
    action.score.ceiling(&Input::bounds) > 0.0
}

pub(super) fn check(
    library: &Library,
    archetypes: &[Written<'_>],
    roles: &[PlayedCreature<'_>],
    findings: &mut Findings,
) {
    // A creature's own `params` may be there to turn an action off.
    for written in archetypes.iter().filter(|one| one.creature.is_none() || one.has_own_actions) {
        let archetype = written.archetype;
        // An action may be there for the creatures whose own `params` or `actions` turn it on.
        let is_turned_on = |action: &Action| {
            let played = roles.iter().flat_map(|role| &role.archetypes);
            let mut variants = played.filter(|other| other.name == archetype.name);
            written.creature.is_none()
                && variants.any(|other| other.actions.named(&action.name).is_some_and(can_score))
        };
        let checker = Checker::new(archetype, &library.rules);
        checker.siblings(&archetype.actions.top, &written.actions, &is_turned_on, findings);
    }
}

struct Checker<'r> {
    archetype: &'r Archetype,
    small: Vec<Input>,
    /// The most that each action scores in an ordinary fight.
    ceilings: Vec<Option<f64>>,
}

impl<'r> Checker<'r> {
    fn new(archetype: &'r Archetype, rules: &Ruleset) -> Checker<'r> {
        let small = SMALL_INPUTS.iter().filter_map(|name| Input::named(name, rules)).collect();
        let mut checker = Checker { archetype, small, ceilings: vec![None; archetype.size()] };
        (0..archetype.size()).for_each(|id| checker.measure(id));
        checker
    }

    fn measure(&mut self, id: usize) {
        let action = &self.archetype.actions.actions[id];
        if self.ceilings[id].is_none() {
            action.reads.iter().chain(action.children()).for_each(|&other| self.measure(other));
            self.ceilings[id] = Some(action.score.ceiling(&|input| self.ordinary(action, input)));
        }
    }

    fn ceiling(&self, id: usize) -> f64 {
        self.ceilings[id].unwrap_or(0.0)
    }

    fn ordinary(&self, action: &Action, input: Input) -> Bounds {
        let best_of = |ids: &[usize]| Bounds {
            least: 0.0,
            most: ids.iter().map(|&id| self.ceiling(id)).fold(0.0, f64::max),
        };
        let usual = match input {
            Input::Collection(CollectionInput::BestChild) => return best_of(action.children()),
            Input::Collection(CollectionInput::Score(id)) => return best_of(&[id as usize]),
            _ if self.small.contains(&input) => SMALL,
            _ => ORDINARY,
        };
        let Bounds { least, most } = input.bounds();
        Bounds { least: least.max(usual.least), most: most.min(usual.most) }
    }

    fn siblings(
        &self,
        ids: &[usize],
        written: &Node,
        is_turned_on: &dyn Fn(&Action) -> bool,
        findings: &mut Findings,
    ) {
        let actions = ids.iter().map(|&id| &self.archetype.actions.actions[id]);
        for action in actions.clone() {
            let Some(node) = written.get(&action.name) else { continue };
            let title = self.title(action);
            let ends_turn = action.task().is_some_and(|task| task.verb == Verb::EndTurn);
            if !(can_score(action) || ends_turn || action.is_read || is_turned_on(action)) {
                let message = format!("{title} can never score above 0, so it is never chosen");
                let help = "give it a `base` or an input that lifts it above 0, or remove it";
                findings.add(Mistake::NeverScores, node.key, message, help);
            }
            self.vetoes(action, &action.score.inputs, node, findings);
            if let Some(sum) = actions.clone().find(|other| self.outscales(other, action)) {
                let message = format!(
                    "{title} is a product that scores at most 1, but `{}` is a sum on a larger scale",
                    sum.name
                );
                let help = "give one of its inputs a `weight`, `normalize` the sum, or set them apart by `rank`";
                findings.add(Mistake::MixedScales, node.key, message, help);
            }
            if let Some(children) = node.get("actions") {
                self.siblings(action.children(), children, is_turned_on, findings);
            }
        }
    }

    fn title(&self, action: &Action) -> String {
        format!("`{}` in `{}`", action.name, self.archetype.name)
    }

    fn outscales(&self, sum: &Action, product: &Action) -> bool {
        let most = self.ceiling(product.id);
        is_product(&product.score.inputs)
            && !product.is_read
            && most > 0.0
            && most <= WHOLE
            && sum.rank == product.rank
            && is_sum(&sum.score.inputs)
            && self.ceiling(sum.id) >= POINTS
    }

    /// Checks each veto among the terms of `sum`, and of the sums within it.
    fn vetoes(&self, action: &Action, sum: &Term<Input>, node: &Node, findings: &mut Findings) {
        let Source::Terms { combine: Combine::Add, terms, .. } = &sum.source else { return };
        for term in terms.iter().filter(|term| term.weight > 0.0 && term.shaping.is_none()) {
            // An input that comes through `use` has no place of its own here.
            let node = node.get("inputs").and_then(|inputs| inputs.get(&term.name)).unwrap_or(node);
            let Source::If { test, then, otherwise } = &term.source else {
                self.vetoes(action, term, node, findings);
                continue;
            };
            let (holds, points) = if then < otherwise { (true, then) } else { (false, otherwise) };
            if *points <= VETO && self.survives(action, test, holds) {
                let (name, title) = (&term.name, self.title(action));
                let message =
                    format!("the {points} of `{name}` can be outvoted by the rest of {title}");
                let help = "to rule the action out, use `requires`, which no score outvotes";
                findings.add(Mistake::WeakVeto, node.key, message, help);
            }
        }
    }

    /// Whether `action` can pass its gate and score above 0 while `test` `holds`, or does not.
    fn survives(&self, action: &Action, test: &Expression<Input>, holds: bool) -> bool {
        let (outcomes, mut score) = (test.bounds(&Input::bounds), action.score.clone());
        assume(&mut score.inputs, test, holds);
        (if holds { outcomes.may_hold() } else { outcomes.may_fail() })
            && action.gate().is_none_or(|gate| implied(gate, test, holds) != Some(false))
            && score.ceiling(&|input| self.ordinary(action, input)) > 0.0
    }
}

pub(super) fn is_sum(term: &Term<Input>) -> bool {
    matches!(term.source, Source::Terms { combine: Combine::Add, .. }) && !is_product(term)
}

fn is_product(term: &Term<Input>) -> bool {
    matches!(term.source, Source::Terms { combine: Combine::Multiply, .. })
        || matches!(term.terms(), [only] if is_product(only))
}

/// Whether `other` holds, if that follows from whether `test` does.
fn implied(other: &Expression<Input>, test: &Expression<Input>, holds: bool) -> Option<bool> {
    match (other, test) {
        _ if other == test => Some(holds),
        (Expression::Not(inner), _) => implied(inner, test, holds).map(|inner| !inner),
        (_, Expression::Not(inner)) => implied(other, inner, !holds),
        _ => None,
    }
}

/// Settles each `if` in `term` that follows from whether `test` holds.
fn assume(term: &mut Term<Input>, test: &Expression<Input>, holds: bool) {
    match &mut term.source {
        Source::If { test: own, .. } => {
            if let Some(outcome) = implied(own, test, holds) {
                *own = Expression::Number(outcome.into());
            }
        }
        Source::Terms { terms, .. } => terms.iter_mut().for_each(|term| assume(term, test, holds)),
        Source::Value(_) => {}
    }
}
