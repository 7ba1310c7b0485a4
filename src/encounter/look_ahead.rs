//! Shares a budget of rollouts among the options of a shortlist, and finds whether any is clearly
//! better than the one that the scores choose.

use super::play::Play;
use super::rollouts::{Rollout, Rollouts};
use crate::sort::Sort;
use crate::tactics::{Alternative, Decision, LookAhead, Planner, Prospect, Shortlist};

/// After each stage, one option in so many goes on.
const THINNING: usize = 3;
/// By how many standard errors an option has to lead, to overrule the scores.
const CLEAR_LEAD: f64 = 1.0;
/// One that trails by so many is dropped at once.
const HOPELESS: f64 = 1.0;

/// What the rollouts of one decision have shown.
pub struct Search {
    /// By option. Those that were dropped early have fewer.
    rollouts: Vec<Vec<Rollout>>,
    /// The option to take, which is 0 unless the scores are overruled.
    pub best: usize,
}

/// How much more an option is worth than another, on the same dice.
struct Lead {
    mean: f64,
    standard_error: f64,
}

/// The option that the actor takes when it looks ahead, and why.
pub fn decide<'a>(
    play: &Play<'a>,
    planner: &mut Planner,
    budget: LookAhead,
) -> (Alternative<'a>, Box<Decision<'a>>) {
    let Shortlist { mut explanation, mut options } =
        planner.shortlist(&play.fight, &play.ai_states, budget.shortlist(), &[]);
    let Some(rollouts) = Rollouts::of(play).filter(|_| options.len() > 1) else {
        return (options.swap_remove(0), explanation);
    };
    let search = Search::run(&rollouts, &options, budget.rollouts_for(options.len()));
    explanation.prospects = search.prospects(&options);
    if search.best != 0 {
        explanation.overrule(&options[search.best]);
    }
    (options.swap_remove(search.best), explanation)
}

impl Search {
    /// Plays in stages that each have an equal share of the `budget`, so the fewer options are left, the
    /// more each is played. The first option is in every stage.
    pub fn run<'a>(
        rollouts: &Rollouts<'a>,
        options: &[Alternative<'a>],
        mut budget: usize,
    ) -> Search {
        let mut search = Search { rollouts: vec![Vec::new(); options.len()], best: 0 };
        let mut rivals = Vec::from_iter(1..options.len());
        for stages_left in (1..=stages(rivals.len())).rev() {
            let playing = Vec::from_iter([0].iter().chain(&rivals).copied());
            let each = (budget / stages_left / playing.len()).max(2).min(budget / playing.len());
            if rivals.is_empty() || each == 0 {
                break;
            }
            budget -= each * playing.len();
            let played = search.rollouts[0].len();
            let more = rollouts.play(
                &Vec::from_iter(playing.iter().map(|&one| &options[one])),
                played..played + each,
            );
            playing.iter().zip(more).for_each(|(&one, more)| search.rollouts[one].extend(more));

            let most = (rivals.len() / THINNING).max(1);
            rivals.retain(|&one| search.lead(one).exceeds(-HOPELESS));
            rivals
                .order_by(|&one, &other| search.lead(other).mean.total_cmp(&search.lead(one).mean));
            rivals.truncate(most);
        }
        search.best = rivals
            .first()
            .copied()
            .filter(|&one| search.lead(one).exceeds(CLEAR_LEAD))
            .unwrap_or(0);
        search
    }

    /// The number from which rollouts have dice that the search has not seen.
    pub fn first_fresh(&self) -> usize {
        self.rollouts[0].len()
    }

    /// That of an option over the first.
    fn lead(&self, option: usize) -> Lead {
        let pairs = self.rollouts[option].iter().zip(&self.rollouts[0]);
        let (count, leads) =
            (pairs.len() as f64, pairs.map(|(one, first)| one.worth - first.worth));
        let mean = leads.clone().sum::<f64>() / count;
        let variance = leads.map(|lead| (lead - mean) * (lead - mean)).sum::<f64>() / (count - 1.0);
        Lead { mean, standard_error: (variance / count).sqrt() }
    }

    /// The mean of something over the first option's rollouts, and this `option`'s lead in it on the dice that they share.
    /// So options compare fairly, though some were played less.
    fn estimate(&self, option: usize, of: fn(&Rollout) -> f64) -> f64 {
        let mean =
            |rollouts: &[Rollout]| rollouts.iter().map(of).sum::<f64>() / rollouts.len() as f64;
        let (own, first) = (&self.rollouts[option], &self.rollouts[0]);
        mean(own) + (mean(first) - mean(&first[..own.len()]))
    }

    fn prospects<'a>(&self, options: &[Alternative<'a>]) -> Vec<Prospect<'a>> {
        let prospect = |(index, option): (usize, &Alternative<'a>)| Prospect {
            action: option.name,
            intent: option.intent,
            score: option.score,
            rollouts: self.rollouts[index].len(),
            win_chance: self.estimate(index, |one| one.won.into()).clamp(0.0, 1.0),
            worth: self.estimate(index, |one| one.worth),
            is_taken: index == self.best,
        };
        options.iter().enumerate().map(prospect).collect()
    }
}

impl Lead {
    /// Whether it is more than so many standard errors. That of an option that changes nothing never is.
    fn exceeds(&self, standard_errors: f64) -> bool {
        self.mean > standard_errors * self.standard_error
    }
}

/// How many it takes to leave one of so many `rivals`, and then to try that one.
fn stages(rivals: usize) -> usize {
    if rivals <= 1 { 1 } else { 1 + stages(rivals / THINNING) }
}
