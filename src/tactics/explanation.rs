//! A decision laid out for a reader, by the same scorer that made it.

use std::cell::OnceCell;

use super::choice::Choice;
use super::options::Unavailable;
use super::planner::Deliberation;
use super::situation::Prospect;
use super::{Action, Archetype, Body, Scope, Verb};
use crate::combat::CombatantId;
use crate::grid::Square;

/// One option.
#[derive(Clone, Copy, Debug)]
pub struct Intent<'a> {
    pub using: Option<&'a str>,
    pub target: Option<CombatantId>,
    /// The square that it acts from, or moves to.
    pub from: Square,
}

#[derive(Clone, Debug)]
pub struct ActionReport<'a> {
    pub name: &'a str,
    /// For an action that is unavailable, the score from the inputs that need no option.
    pub score: f64,
    pub unavailable: Option<Unavailable>,
    pub chosen: bool,
    pub base: f64,
    /// The points from each input for its best option, or `None` where there is no option to read.
    pub inputs: Vec<(&'a str, Option<f64>)>,
    /// The best first.
    pub candidates: Vec<(Intent<'a>, f64)>,
    pub children: Vec<ActionReport<'a>>,
}

#[derive(Clone, Debug)]
pub struct Decision<'a> {
    pub actor: CombatantId,
    pub archetype: &'a str,
    /// The name of the action, inside any groups.
    pub chosen: &'a str,
    pub intent: Intent<'a>,
    pub actions: Vec<ActionReport<'a>>,
}

impl<'a> Deliberation<'_, 'a> {
    /// `trail` is the chosen action and the groups that hold it.
    pub(super) fn explain(
        &self,
        archetype: &'a Archetype,
        trail: &[&'a Action],
        verb: Verb,
        choice: &Choice,
    ) -> Decision<'a> {
        let chosen = trail.last().map_or(verb.into(), |action| action.name.as_str());
        let mut actions: Vec<_> =
            archetype.actions.iter().map(|action| self.report(action, trail)).collect();
        if trail.is_empty() {
            actions.iter_mut().for_each(|report| report.chosen = report.name == chosen);
        }
        Decision {
            actor: self.ground.fight.actor().id,
            archetype: &archetype.name,
            chosen,
            intent: self.intent(choice),
            actions,
        }
    }

    fn intent(&self, choice: &Choice) -> Intent<'a> {
        Intent {
            using: choice.thing.map(|thing| thing.name(self.ground.fight)),
            target: choice.target,
            from: choice.stance.at,
        }
    }

    fn report(&self, action: &'a Action, trail: &[&Action]) -> ActionReport<'a> {
        let (rating, forecast) = (&self.ratings[action.id], OnceCell::new());
        let (mut situation, mut known) = (self.situation(action), Scope::Action);
        if let Some(best) = rating.candidates.first() {
            let prospect =
                Prospect { choice: &best.choice, ground: self.ground, forecast: &forecast };
            (situation, known) = (situation.considering(prospect), Scope::Option);
        }
        let read = |input| situation.read(input);
        ActionReport {
            name: &action.name,
            score: rating.score.unwrap_or_else(|_| action.score.partial(known, &read)),
            unavailable: rating.score.err(),
            chosen: trail.iter().any(|step| step.id == action.id),
            base: action.score.base,
            inputs: action
                .score
                .terms
                .iter()
                .map(|term| (term.name.as_str(), term.points_knowing(known, &read)))
                .collect(),
            candidates: rating
                .candidates
                .iter()
                .map(|one| (self.intent(&one.choice), one.score))
                .collect(),
            children: match &action.body {
                Body::Group(children) => {
                    children.iter().map(|child| self.report(child, trail)).collect()
                }
                Body::Task(_) => Vec::new(),
            },
        }
    }
}
