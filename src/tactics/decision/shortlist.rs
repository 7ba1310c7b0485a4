//! The few options of a decision that are worth playing out: the best of each of several kinds.

use std::cell::OnceCell;
use std::cmp::Reverse;

use super::ai_state::AiStates;
use super::explanation::{Decision, Intent};
use super::planner::{Chosen, Decider, Planner};
use crate::combat::Fight;
use crate::grid::FEET_PER_SQUARE;
use crate::sort::Sort;
use crate::tactics::archetype::{Action, Task};
use crate::tactics::forecast::{Candidate, Choice, Plan};
use crate::tactics::inputs::{OptionContext, Scope};
use crate::tactics::options::{Unavailable, all_options};
use crate::tactics::verb::Verb;
use crate::utility::{Barred, Ratings};

/// How an option stands with the archetype that is deciding.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Origin {
    /// One of its actions has scored it.
    Scored,
    /// What its action `requires` does not hold.
    Barred,
    /// None of its actions offers it.
    Absent,
}

/// One way in which a decision could go.
#[derive(Clone, Debug)]
pub struct Alternative<'a> {
    /// That of its action, or else of its verb.
    pub name: &'a str,
    pub chosen: Chosen<'a>,
    pub intent: Intent<'a>,
    pub origin: Origin,
    pub score: Option<f64>,
    /// What its score is made of, by name.
    pub points: Vec<(&'a str, f64)>,
    pub plan: Plan,
    /// As they are once it has been chosen.
    pub ai_states: AiStates<'a>,
    choice: Choice,
}

#[derive(Debug)]
pub struct Shortlist<'a> {
    pub explanation: Box<Decision<'a>>,
    /// The first is the one that the scores choose. If that is forced, there is no other.
    pub options: Vec<Alternative<'a>>,
}

/// An option, before it is known to be on the shortlist.
#[derive(Clone)]
struct Entry<'a> {
    action: Option<&'a Action>,
    verb: Verb,
    choice: Choice,
}

/// Draws up one shortlist.
struct Lister<'l, 'd, 'a> {
    decider: &'l Decider<'d, 'a>,
    ratings: &'l Ratings<Unavailable>,
    /// As they are before the decision.
    ai_states: &'l AiStates<'a>,
}

impl Planner {
    /// At `most` so many of the actor's options, and then those that other archetypes have `suggested`.
    pub fn shortlist<'a>(
        &mut self,
        fight: &Fight<'a>,
        ai_states: &AiStates<'a>,
        most: usize,
        suggested: &[Alternative<'a>],
    ) -> Shortlist<'a> {
        let (mut decided, mut options) = (ai_states.clone(), Vec::new());
        let explanation = self.decide_in_full(
            fight,
            &mut decided,
            &mut |decider, ratings, (path, verb, choice)| {
                let action = path.last().map(|&id| &decider.archetype.actions.actions[id]);
                let own = Entry { action, verb, choice: choice.clone() };
                options = Lister { decider, ratings, ai_states }.list(own, most, suggested);
            },
        );
        options[0].ai_states = decided;
        if explanation.forced_by.is_some() {
            options.truncate(1);
        }
        Shortlist { explanation, options }
    }
}

impl<'a> Lister<'_, '_, 'a> {
    /// Takes from each kind of option in turn, so that a short list has some of all.
    fn list(
        &self,
        own: Entry<'a>,
        most: usize,
        suggested: &[Alternative<'a>],
    ) -> Vec<Alternative<'a>> {
        let mut actions = Vec::from_iter(
            self.decider.archetype.actions.actions.iter().filter(|action| self.is_open(action)),
        );
        let best = |action: &Action| &self.decider.candidates[action.id][0];
        actions.order_by(|one, other| best(other).score.total_cmp(&best(one).score));
        let appealing = actions.partition_point(|action| best(action).score > 0.0);
        let mut actions =
            Vec::from_iter(actions.into_iter().map(|action| entry(action, best(action))));
        // Of those that the scores rule out, only ending the turn and the best that has a target are worth a try.
        let ruled_out = actions.split_off(appealing);
        let first =
            |is_such: fn(Verb) -> bool| ruled_out.iter().find(|one| is_such(one.verb)).cloned();

        let leader = Some(&own).filter(|own| own.verb != Verb::EndTurn).or(actions.first());
        let other_things = self.other_things(&actions);
        let [other_targets, other_squares] =
            leader.map(|leader| self.variations(leader)).unwrap_or_default();
        let others =
            [first(|verb| verb == Verb::EndTurn), self.standing_back(), first(Verb::has_target)];
        let others = others.into_iter().flatten().collect();
        let mut kinds =
            [actions, other_targets, other_squares, others, other_things].map(Vec::into_iter);

        let mut options = vec![self.alternative(own)];
        while kinds.iter().any(|kind| kind.len() > 0) && options.len() < most {
            for kind in &mut kinds {
                let next = kind
                    .find(|one| options.iter().all(|known| !is_same(&known.choice, &one.choice)));
                options
                    .extend(next.filter(|_| options.len() < most).map(|one| self.alternative(one)));
            }
        }
        for one in suggested {
            if options.iter().all(|known| !is_same(&known.choice, &one.choice)) {
                options.push(self.adopt(one));
            }
        }
        options
    }

    /// Whether it has an option, and nothing bars it or a group that holds it.
    fn is_open(&self, action: &Action) -> bool {
        let lineage = self.decider.archetype.actions.lineage(action.id);
        !self.decider.candidates[action.id].is_empty()
            && lineage.iter().all(|&id| self.ratings.result(id).is_ok())
    }

    fn scored(&self, action: &Action) -> impl Iterator<Item = &Candidate> + use<'_> {
        self.decider.scored_options.as_ref().map_or(&[][..], |all| &all[action.id]).iter()
    }

    /// The best option with each weapon or power but the first of its action, the best first.
    fn other_things(&self, actions: &[Entry<'a>]) -> Vec<Entry<'a>> {
        let lesser = |action: &'a Action| {
            self.decider.candidates[action.id][1..].iter().map(move |one| (action, one))
        };
        let mut all = Vec::from_iter(actions.iter().filter_map(|one| one.action).flat_map(lesser));
        all.order_by(|(_, one), (_, other)| other.score.total_cmp(&one.score));
        all.into_iter().map(|(action, one)| entry(action, one)).collect()
    }

    /// With the action and the thing of `leader`: the best option on each other target, and on its target from each other square.
    fn variations(&self, leader: &Entry<'a>) -> [Vec<Entry<'a>>; 2] {
        let (Some(action), mut targets, mut squares) = (leader.action, Vec::new(), Vec::new())
        else {
            return Default::default();
        };
        let mut alike = Vec::from_iter(
            self.scored(action).filter(|one| one.choice.means == leader.choice.means),
        );
        alike.order_by(|one, other| one.rank(other, self.decider.context.tie_seed));
        let (mut seen_targets, mut seen_squares) =
            (vec![leader.choice.target], vec![leader.choice.destination.at]);
        for one in alike {
            let (target, at) = (one.choice.target, one.choice.destination.at);
            if !seen_targets.contains(&target) {
                seen_targets.push(target);
                targets.push(entry(action, one));
            } else if target == leader.choice.target && !seen_squares.contains(&at) {
                seen_squares.push(at);
                squares.push(entry(action, one));
            }
        }
        [targets, squares]
    }

    /// The one move, or else withdrawal, that gets it farthest from its enemies with no attack of opportunity.
    fn standing_back(&self) -> Option<Entry<'a>> {
        let (context, me) = (self.decider.context, self.decider.context.me());
        let room = |space| context.fight.nearest_enemy(me, space);
        let is_safe = |choice: &Choice| {
            let mut provokes = false;
            choice.each_provoked(context, |_, _| provokes = true);
            !provokes
        };
        [Verb::Move, Verb::Withdraw].into_iter().find_map(|verb| {
            let moves = all_options(context, &Task::plain(verb)).into_iter().map(|one| one.choice);
            let retreats = moves.filter(|one| {
                one.destination.feet <= me.stride() * FEET_PER_SQUARE
                    && room(one.destination.space) > room(me.space)
                    && is_safe(one)
            });
            let choice = retreats.min_by_key(|one| {
                (Reverse(room(one.destination.space)), one.tie_break(context.tie_seed))
            })?;
            Some(Entry { action: None, verb, choice })
        })
    }

    /// Another archetype's option, as this one has scored it if it has.
    fn adopt(&self, suggested: &Alternative<'a>) -> Alternative<'a> {
        let actions = &self.decider.archetype.actions;
        let has_it = |action: &&Action| {
            self.is_open(action)
                && self.scored(action).any(|one| is_same(&one.choice, &suggested.choice))
        };
        let namesake = actions.named(suggested.name);
        let action = namesake.into_iter().chain(&actions.actions).find(has_it);
        let own = self.alternative(Entry {
            action,
            verb: suggested.chosen.verb,
            choice: suggested.choice.clone(),
        });

        match (action, namesake) {
            (Some(_), _) => own,
            (None, Some(namesake))
                if namesake.requires.is_some()
                    && self.ratings.result(namesake.id) != Err(Barred::Cooldown.into()) =>
            {
                Alternative { name: suggested.name, origin: Origin::Barred, ..own }
            }
            (None, _) => Alternative { name: suggested.name, ..own },
        }
    }

    fn alternative(&self, Entry { action, verb, choice }: Entry<'a>) -> Alternative<'a> {
        let (context, archetype) = (self.decider.context, self.decider.archetype);
        let path = action.map(|action| archetype.actions.lineage(action.id)).unwrap_or_default();
        let (score, points) = action.map(|action| self.score(action, &choice)).unzip();
        let mut plan = Plan::new();
        choice.lay_out(context, &mut plan);
        Alternative {
            name: action.map_or(verb.into(), |action| &action.name),
            chosen: Chosen { archetype, action: action.map(|action| action.id), verb },
            intent: Intent::of(context.fight, &choice),
            origin: if action.is_some() { Origin::Scored } else { Origin::Absent },
            score,
            points: points.unwrap_or_default(),
            plan,
            ai_states: self.ai_states.after(context.fight, &path, verb, &choice),
            choice,
        }
    }

    /// An option's score, and its parts.
    fn score(&self, action: &'a Action, choice: &Choice) -> (f64, Vec<(&'a str, f64)>) {
        let Lister { decider, ratings, .. } = *self;
        let action_context = ratings.action_context(&decider.archetype.actions, action, decider);
        let option = OptionContext { choice, context: decider.context, forecast: &OnceCell::new() };
        let reader = decider.reader(&action_context).considering(option);
        let reading = action.score.reading(Scope::Option, &|input| reader.read(input));
        let score = reader.with_momentum(reading.points);
        let inputs =
            reading.parts.iter().flat_map(|(_, parts)| parts).map(|part| (part.name, part.points));
        (
            score,
            [("base", action.score.base), ("momentum", score - reading.points)]
                .into_iter()
                .chain(inputs)
                .collect(),
        )
    }
}

fn entry<'a>(action: &'a Action, candidate: &Candidate) -> Entry<'a> {
    let verb = action.task().map_or(Verb::EndTurn, |task| task.verb);
    Entry { action: Some(action), verb, choice: candidate.choice.clone() }
}

/// Whether two options do the same, even if they are of different actions.
fn is_same(one: &Choice, other: &Choice) -> bool {
    (one.destination.at, one.means, &one.command)
        == (other.destination.at, other.means, &other.command)
}
