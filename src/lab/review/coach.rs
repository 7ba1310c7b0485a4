//! Plays one fight, and asks look-ahead about each decision on the way.

use super::habit::{FRESH_ROLLOUTS, Habit, Instance, NamedOption};
use super::subject::Subject;
use crate::combat::CombatantId;
use crate::dice::FightSeed;
use crate::encounter::look_ahead::{self, Search};
use crate::encounter::{Play, Rollout, Rollouts, is_stopped, with_planner};
use crate::load::Lineup;
use crate::tactics::{Alternative, Intent, LookAhead, Planner};

/// How many options each adviser adds to a shortlist, if they are not on it.
const SUGGESTIONS: usize = 2;

/// A decision in which look-ahead prefers another option.
pub(super) struct Disagreement {
    pub habit: Habit,
    pub instance: Instance,
    /// Of the option that was chosen and of the better one, on the same dice.
    pub fresh: Vec<(Rollout, Rollout)>,
    /// By name: the points of the chosen option, and those of the better one, negated.
    pub points: Vec<(String, f64)>,
}

#[derive(Default)]
pub(super) struct Watched {
    pub won: bool,
    pub decisions: u64,
    pub disagreements: Vec<Disagreement>,
}

pub(super) struct Coach<'s> {
    pub subject: &'s Subject,
    pub scenario: usize,
    pub fight_seed: FightSeed,
    pub budget: LookAhead,
    /// Whether rollouts go on with the stock archetype in place of the one under review.
    pub continues_as_stock: bool,
}

impl<'s> Coach<'s> {
    /// The fight is the one that `run` plays, since look-ahead is only asked.
    pub fn watch(&self) -> Watched {
        let Lineup { scenario, side, is_cast } = &self.subject.lineup;
        let (mut play, mut watched) =
            (Play::new(scenario, self.fight_seed, &mut ()), Watched::default());
        while play.outcome.is_none() && !is_stopped() {
            let is_reviewed = |who: &CombatantId| {
                is_cast.get(who.index()) == Some(&true) && play.fight[*who].side.index() == *side
            };
            if play.decider().filter(is_reviewed).is_some() {
                self.examine(&play, &mut watched);
            }
            with_planner(|planner| play.step(planner, &mut ()));
        }
        watched.won = play.outcome.is_some_and(|outcome| outcome.winner() == Some(*side));
        watched
    }

    fn examine(&self, play: &Play<'s>, watched: &mut Watched) {
        let mut options = with_planner(|planner| self.options(play, planner));
        if self.continues_as_stock {
            options.iter_mut().for_each(|one| self.subject.give_stock(&mut one.ai_states));
        }
        let Some(rollouts) = Rollouts::of(play).filter(|_| options.len() > 1) else { return };
        watched.decisions += 1;
        let search = Search::run(&rollouts, &options, self.budget.rollouts_for(options.len()));
        if search.best == 0 {
            return;
        }
        let (chosen, better, first) = (&options[0], &options[search.best], search.first_fresh());
        let fresh = rollouts.play(&[chosen, better], first..first + FRESH_ROLLOUTS);
        let fresh = Vec::from_iter(fresh[0].iter().copied().zip(fresh[1].iter().copied()));
        let signed = |one: &Alternative<'_>, sign: f64| {
            Vec::from_iter(
                one.points.iter().map(|&(name, points)| (name.to_owned(), sign * points)),
            )
        };
        let named = |Intent { using, target, from, .. }: Intent<'_>| NamedOption {
            using: using.map(str::to_owned),
            target: target.map(|target| play.fight[target].name.to_owned()),
            from: [from.x, from.y],
        };
        let instance = Instance {
            lead: fresh.iter().fold((0, 0), |(wins, hp), (chosen, better)| {
                (
                    wins + i64::from(better.won) - i64::from(chosen.won),
                    hp + i64::from(better.hp_lead - chosen.hp_lead),
                )
            }),
            scenario: self.scenario,
            fight: self.fight_seed.fight,
            round: play.fight.round(),
            actor: play.fight.actor().name.to_owned(),
            options: [named(chosen.intent), named(better.intent)],
        };
        let points = [signed(chosen, 1.0), signed(better, -1.0)].concat();
        watched.disagreements.push(Disagreement {
            habit: Habit::of(chosen, better),
            instance,
            fresh,
            points,
        });
    }

    /// The shortlist, with the option that the actor is about to take first.
    fn options(&self, play: &Play<'s>, planner: &mut Planner) -> Vec<Alternative<'s>> {
        let (fight, me) = (&play.fight, play.fight.actor().id);
        let mut suggested = Vec::new();
        for adviser in self.subject.advisers(me) {
            let mut advised = play.ai_states.clone();
            advised.change(me, adviser);
            suggested.extend(planner.shortlist(fight, &advised, SUGGESTIONS, &[]).options);
        }
        let mut options =
            planner.shortlist(fight, &play.ai_states, self.budget.shortlist(), &suggested).options;
        if let Some(budget) = play.ai_states.archetype_of(me).look_ahead {
            let (taken, _) = look_ahead::decide(play, planner, budget);
            options.retain(|one| one.plan != taken.plan);
            options.insert(0, taken);
        }
        options
    }
}
