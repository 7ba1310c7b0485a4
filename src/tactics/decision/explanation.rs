//! A decision laid out for a reader, by the same scorer that made it.

use super::shortlist::Alternative;
use std::cell::OnceCell;
use std::collections::BTreeMap;

use strum::{EnumString, IntoStaticStr};

use super::planner::Decider;
use crate::combat::{CombatantId, Command, Fight};
use crate::grid::Square;
use crate::sort::Sort;
use crate::tactics::archetype::Action;
use crate::tactics::forecast::{Candidate, Choice};
use crate::tactics::inputs::{OptionContext, Scope};
use crate::tactics::options::Unavailable;
use crate::tactics::verb::Verb;
use crate::utility::{Picker, Ratings, Reading};

/// How many of the losing targets, and of the losing squares, are reported.
const RUNNERS_UP: usize = 4;

/// One option.
#[derive(Clone, Copy, Debug)]
pub struct Intent<'a> {
    pub using: Option<&'a str>,
    pub target: Option<CombatantId>,
    /// The square that it acts from, or moves to.
    pub from: Square,
    /// The height in squares that it flies, climbs or burrows to.
    pub height: Option<i32>,
}

impl<'a> Intent<'a> {
    pub(in crate::tactics) fn of(fight: &Fight<'a>, choice: &Choice) -> Intent<'a> {
        let using = choice.means.map(|means| means.name(fight));
        let height = if let Some(Command::Fly { height, .. }) = choice.command {
            Some(height)
        } else {
            None
        };
        Intent { using, target: choice.target, from: choice.destination.at, height }
    }
}

/// Why an action is taken whatever the others score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum ForcedBy {
    Committed,
    FinishesSpell,
    /// No action appealed, and fear would not let it stand still.
    Compelled,
    LookAhead,
}

/// How one option of a shortlist fared in its rollouts.
#[derive(Clone, Debug)]
pub struct Prospect<'a> {
    pub action: &'a str,
    pub intent: Intent<'a>,
    pub score: Option<f64>,
    pub rollouts: usize,
    pub win_chance: f64,
    pub worth: f64,
    pub is_taken: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Scored<'a> {
    pub intent: Intent<'a>,
    pub score: f64,
    /// How far it moves. Of equal options, the one that moves least is taken.
    pub feet: i32,
    /// Whether it is among those that the picker draws from.
    pub in_band: bool,
}

#[derive(Clone, Debug)]
pub struct ActionReport<'a> {
    pub action: &'a Action,
    /// For an action that is unavailable, the score from the inputs that need no option.
    pub score: f64,
    pub unavailable: Option<Unavailable>,
    pub chosen: bool,
    pub in_band: bool,
    /// How the score of its best option came about, and what momentum then added.
    pub reading: Reading<'a>,
    pub momentum: f64,
    /// The best option for each thing, the best first.
    pub candidates: Vec<Scored<'a>>,
    /// With the best thing: the best option on each other target, and from each other square.
    pub other_targets: Vec<Scored<'a>>,
    pub other_squares: Vec<Scored<'a>>,
    /// With any thing: the best option from each square, and on each target, the best first.
    pub squares: Vec<Scored<'a>>,
    pub targets: Vec<Scored<'a>>,
    /// The squares that its best option would cover.
    pub area: Vec<Square>,
    pub children: Vec<ActionReport<'a>>,
}

impl<'a> ActionReport<'a> {
    pub fn name(&self) -> &'a str {
        &self.action.name
    }

    /// The inputs that could be read.
    pub fn inputs(&self) -> &[Reading<'a>] {
        self.reading.parts.as_ref().map_or(&[], |(_, parts)| parts)
    }
}

/// The options with a thing that the picker drew in place of the best one.
#[derive(Clone, Debug)]
pub struct Drawn<'a> {
    /// The best option from each square, and on each target, the best first.
    pub squares: Vec<Scored<'a>>,
    pub targets: Vec<Scored<'a>>,
    /// The squares that the option which is taken covers.
    pub area: Vec<Square>,
}

#[derive(Clone, Debug)]
pub struct Decision<'a> {
    pub actor: CombatantId,
    pub archetype: &'a str,
    pub pick: Picker,
    /// The name of the action, inside any groups.
    pub chosen: &'a str,
    pub intent: Intent<'a>,
    pub forced_by: Option<ForcedBy>,
    pub drawn: Option<Drawn<'a>>,
    pub actions: Vec<ActionReport<'a>>,
    /// If it looked ahead. The first is the option that the scores chose.
    pub prospects: Vec<Prospect<'a>>,
}

impl<'a> Decision<'a> {
    /// Has it tell of another option than the scores chose.
    pub fn overrule(&mut self, taken: &Alternative<'a>) {
        /// Says whether the action is among these or their children.
        fn mark(reports: &mut [ActionReport<'_>], action: Option<usize>) -> bool {
            for report in &mut *reports {
                report.chosen =
                    mark(&mut report.children, action) || Some(report.action.id) == action;
            }
            reports.iter().any(|report| report.chosen)
        }
        mark(&mut self.actions, taken.chosen.action);
        (self.chosen, self.intent) = (taken.name, taken.intent);
        (self.forced_by, self.drawn) = (Some(ForcedBy::LookAhead), None);
    }

    /// The report of the action with this name, after those of the groups that hold it.
    pub fn lineage(&self, name: &str) -> Option<Vec<&ActionReport<'a>>> {
        fn search<'r, 'a>(
            reports: &'r [ActionReport<'a>],
            name: &str,
        ) -> Option<Vec<&'r ActionReport<'a>>> {
            let here = reports.iter().find(|report| report.name() == name);
            let within = |group: &'r ActionReport<'a>| {
                search(&group.children, name).map(|rest| [vec![group], rest].concat())
            };
            here.map(|report| vec![report]).or_else(|| reports.iter().find_map(within))
        }
        search(&self.actions, name)
    }

    /// Whether this is the chosen action, or a group that holds it.
    pub fn takes(&self, name: &str) -> bool {
        self.chosen == name
            || self.lineage(name).is_some_and(|lineage| lineage.iter().all(|report| report.chosen))
    }
}

impl<'a> Decider<'_, 'a> {
    pub(super) fn explain(
        &self,
        ratings: &Ratings<Unavailable>,
        path: &[usize],
        forced_by: Option<ForcedBy>,
        verb: Verb,
        choice: &Choice,
    ) -> Decision<'a> {
        let (fight, tree) = (self.context.fight, &self.archetype.actions);
        let chosen = path.last().map_or(verb.into(), |&id| tree.actions[id].name.as_str());
        let mut actions = self.reports(ratings, &tree.top, tree.pick, path);
        if path.is_empty() {
            actions.iter_mut().for_each(|report| report.chosen = report.name() == chosen);
        }
        Decision {
            actor: fight.actor().id,
            archetype: &self.archetype.name,
            pick: tree.pick,
            chosen,
            intent: Intent::of(fight, choice),
            forced_by: forced_by
                .or((path.is_empty() && verb != Verb::EndTurn).then_some(ForcedBy::Compelled)),
            drawn: path.last().and_then(|&id| self.drawn(&tree.actions[id], choice)),
            actions,
            prospects: Vec::new(),
        }
    }

    fn drawn(&self, action: &Action, taken: &Choice) -> Option<Drawn<'a>> {
        let is_alike = |choice: &Choice| choice.means == taken.means;
        (!is_alike(&self.candidates[action.id].first()?.choice)).then(|| Drawn {
            squares: self.best_by(action, &|one| square(one).filter(|_| is_alike(one))),
            targets: self.best_by(action, &|one| target(one).filter(|_| is_alike(one))),
            area: self.area(taken),
        })
    }

    fn area(&self, choice: &Choice) -> Vec<Square> {
        match choice.command {
            Some(Command::Use { ref aim, .. }) => self.context.fight.squares_of(aim),
            _ => Vec::new(),
        }
    }

    fn reports(
        &self,
        ratings: &Ratings<Unavailable>,
        ids: &[usize],
        picker: Picker,
        path: &[usize],
    ) -> Vec<ActionReport<'a>> {
        let tree = &self.archetype.actions;
        let mut reports: Vec<_> =
            ids.iter().map(|&id| self.report(ratings, &tree.actions[id], path)).collect();
        for (index, _) in picker.band(ratings.top_rank_scores(tree, ids)) {
            reports[index].in_band = true;
        }
        let rules = &self.context.fight.rules.constants;
        reports.retain(|report| {
            path.contains(&report.action.id)
                || report.action.task().is_none_or(|task| task.verb.is_in(rules))
        });
        reports
    }

    fn report(
        &self,
        ratings: &Ratings<Unavailable>,
        action: &'a Action,
        path: &[usize],
    ) -> ActionReport<'a> {
        let (action_context, forecast) =
            (ratings.action_context(&self.archetype.actions, action, self), OnceCell::new());
        let (result, candidates) = (ratings.result(action.id), &self.candidates[action.id]);
        let mut reader = self.reader(&action_context);
        if let Some(Candidate { choice, .. }) = candidates.first() {
            let (context, forecast) = (self.context, &forecast);
            reader = reader.considering(OptionContext { choice, context, forecast });
        }
        let known = if result.is_ok() { Scope::Option } else { Scope::Action };
        let reading = action.score.reading(known, &|input| reader.read(input));

        let mut all_means: Vec<_> =
            candidates.iter().map(|candidate| self.scored(candidate)).collect();
        let band = action.pick.band(candidates.iter().map(|one| one.score));
        band.for_each(|(index, _)| all_means[index].in_band = true);
        let carries = result.is_ok() && reading.points > 0.0;
        ActionReport {
            action,
            score: result.unwrap_or(reading.points),
            unavailable: result.err(),
            chosen: path.contains(&action.id),
            in_band: false,
            momentum: if carries { action_context.momentum } else { 0.0 },
            reading,
            candidates: all_means,
            other_targets: self.runners_up(action, |_, _| true, target),
            other_squares: self.runners_up(
                action,
                |best, other| best.target == other.target,
                square,
            ),
            squares: self.best_by(action, &square),
            targets: self.best_by(action, &target),
            area: candidates.first().map_or_else(Vec::new, |best| self.area(&best.choice)),
            children: self.reports(ratings, action.children(), action.pick, path),
        }
    }

    fn scored(&self, Candidate { choice, score }: &Candidate) -> Scored<'a> {
        let intent = Intent::of(self.context.fight, choice);
        Scored { intent, score: *score, feet: choice.destination.feet, in_band: false }
    }

    /// The best option for each `key` that some option has, the best first.
    fn best_by(&self, action: &Action, key: &dyn Fn(&Choice) -> Option<u64>) -> Vec<Scored<'a>> {
        let (tie_seed, mut best) = (self.context.tie_seed, BTreeMap::new());
        for one in self.scored_options.iter().flat_map(|all| &all[action.id]) {
            let Some(key) = key(&one.choice) else { continue };
            let rival = best.entry(key).or_insert(one);
            if one.rank(rival, tie_seed).is_lt() {
                *rival = one;
            }
        }
        let mut best: Vec<_> = best.into_values().collect();
        best.order_by(|one, other| one.rank(other, tie_seed));
        best.into_iter().map(|one| self.scored(one)).collect()
    }

    /// Among the options that are `like` the best and use the same thing, the best for each other `key`.
    fn runners_up(
        &self,
        action: &Action,
        like: fn(&Choice, &Choice) -> bool,
        key: fn(&Choice) -> Option<u64>,
    ) -> Vec<Scored<'a>> {
        let Some(Candidate { choice: best, .. }) = self.candidates[action.id].first() else {
            return Vec::new();
        };
        let is_alike = |one: &&Candidate| one.choice.means == best.means && like(best, &one.choice);
        let options = self.scored_options.iter().flat_map(|all| &all[action.id]);
        let mut rivals: Vec<_> = options.filter(is_alike).collect();
        rivals.order_by(|one, other| one.rank(other, self.context.tie_seed));
        let mut seen = vec![key(best)];
        let is_new = |one: &&Candidate| {
            !seen.contains(&key(&one.choice)) && {
                seen.push(key(&one.choice));
                true
            }
        };
        rivals.into_iter().filter(is_new).take(RUNNERS_UP).map(|one| self.scored(one)).collect()
    }
}

fn square(choice: &Choice) -> Option<u64> {
    Some(choice.destination.at.key())
}

fn target(choice: &Choice) -> Option<u64> {
    choice.target.map(|target| target.0.into())
}
