//! The stages that lead from an archetype to the one candidate that is tested.

use std::slice::from_ref;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::runner::{CandidateRunner, FightScore, Scores, Stopped};
use super::strategy::{Point, Strategy};
use super::{Generation, Goal};
use crate::sort::Sort;

/// A large population with few fights each bears noise better than the other way round.
const POPULATION: usize = 32;
/// How many of an early generation have the sign of one number flipped, and how often each is.
const FLIPPED: usize = 8;
const FLIP_TRIALS: usize = 3;
const GENERATIONS: u64 = 50;
const FIGHTS_PER_CANDIDATE: [u64; 2] = [4, 256];
/// A change that alters none of this many fights is taken to do nothing.
const IDLE_TEST_FIGHTS: u64 = 64;
/// The most fights that one stage after the climb keeps scores for.
const LARGEST_STAGE: u64 = 1_000_000;
/// How many points on the way to the climb's end are entered in the race for a target.
const WAYPOINTS: u32 = 16;

/// Whether the scores before and after a change is undone show that it can go.
type IsHarmless = fn(&[FightScore], &[FightScore]) -> bool;

pub struct Search<'a> {
    pub runner: CandidateRunner<'a>,
    /// The best guess so far.
    pub best: Point,
    pub progress: Vec<Generation>,
}

fn mean(scores: &[FightScore], of: impl Fn(&FightScore) -> f64) -> f64 {
    scores.iter().map(of).sum::<f64>() / scores.len() as f64
}

/// The `usual` cost of a candidate, or the highest if it has no scores.
fn cost(scores: &[FightScore], usual: f64) -> f64 {
    if scores.is_empty() { f64::MAX } else { usual }
}

impl<'a> Search<'a> {
    pub fn new(runner: CandidateRunner<'a>) -> Search<'a> {
        Search { best: vec![0.0; runner.tuned_numbers.len()], runner, progress: Vec::new() }
    }

    fn strategy(&self) -> Strategy {
        Strategy::new(self.best.len(), POPULATION, ChaCha8Rng::seed_from_u64(self.runner.task.seed))
    }

    /// Spends at most so many fights in each scenario.
    pub fn run(&mut self, budget: u64) -> Result<(), Stopped> {
        self.set_aside_idle_numbers();
        if self.best.is_empty() {
            return Ok(());
        }
        match self.runner.task.goal {
            Goal::Best(_) => {
                self.climb(1.0, budget * 4 / 5)?;
                self.undo(IDLE_TEST_FIGHTS, budget, is_idle)?;
                self.undo(LARGEST_STAGE, budget, is_weak)
            }
            Goal::Rate(target) => {
                let fights = self.runner.fresh((budget / 50).min(LARGEST_STAGE));
                let scores = self.runner.play(from_ref(&self.best), fights)?;
                let sense = if mean(&scores[0], |score| score.value) < target { 1.0 } else { -1.0 };
                let last = self.climb(sense, budget * 3 / 5)?;
                self.race(last, target, budget - budget / 10)?;
                self.undo(8 * IDLE_TEST_FIGHTS, budget, is_idle)
            }
        }
    }

    /// Leaves out the numbers of actions that none of a random generation ever had the chance to take.
    fn set_aside_idle_numbers(&mut self) {
        if !self.runner.task.is_named {
            let points = self.strategy().generation();
            let barred = self.runner.unavailable_actions(points);
            let is_barred = |path: &[String]| barred.iter().any(|action| path.starts_with(action));
            self.runner.tuned_numbers.retain(|number| !is_barred(&number.path));
            self.best.truncate(self.runner.tuned_numbers.len());
        }
    }

    /// Evolves the numbers towards more merit, or with a `sense` of -1 less, until the runner has spent
    /// `limit` or a generation's mean measure passes the target rate. Gives the last generation.
    fn climb(&mut self, sense: f64, limit: u64) -> Result<Vec<Point>, Stopped> {
        let population = POPULATION as u64;
        let [fewest, most] = FIGHTS_PER_CANDIDATE;
        let most = (limit / population / GENERATIONS).clamp(fewest, most);
        let (mut strategy, mut points, mut averaged) = (self.strategy(), Vec::new(), 0.0);
        // A wrong sign leaves a plateau that small steps do not cross, so each is tried the other way.
        let tuned_numbers = self.runner.tuned_numbers.iter().enumerate();
        let flips = tuned_numbers.filter_map(|(index, number)| Some((index, number.flip()?)));
        let mut flips = Vec::from_iter(flips).repeat(FLIP_TRIALS).into_iter();
        // The first steps are the easiest to see, and take the fewest fights.
        for each in (1..).map(|generation| most.min(generation * fewest)) {
            if self.runner.spent + each * population > limit {
                break;
            }
            points = strategy.generation();
            for (point, (number, offset)) in points.iter_mut().take(FLIPPED).zip(&mut flips) {
                point[number] = offset;
            }
            let fights = self.runner.fresh(each);
            let scores = self.runner.play(&points, fights)?;
            let loss = |own: &Scores| cost(own, -sense * mean(own, |score| score.merit));
            let mut ranked: Vec<_> = scores.iter().map(loss).zip(&points).collect();
            ranked.order_by(|one, other| one.0.total_cmp(&other.0));
            strategy.learn(&Vec::from_iter(ranked.into_iter().map(|(_, point)| point)));

            // The mean jitters with the noise, so the last part of its path is averaged.
            averaged = if self.runner.spent > limit * 7 / 10 { averaged + 1.0 } else { 1.0 };
            let weight = 1.0 / averaged;
            for (best, mean) in self.best.iter_mut().zip(&strategy.mean) {
                *best += weight * (mean - *best);
            }
            let value = mean(&scores.concat(), |score| score.value);
            let fights = self.runner.spent * self.runner.task.libraries.len() as u64;
            self.progress.push(Generation { fights, value });
            if matches!(self.runner.task.goal, Goal::Rate(rate) if sense * (value - rate) >= 0.0) {
                break;
            }
        }
        Ok(points)
    }

    /// Finds, among some `points` and those on the way to the best, the one whose win rate is nearest
    /// to `target`. Each round drops the worse half, and gives the rest more fights.
    fn race(&mut self, points: Vec<Point>, target: f64, limit: u64) -> Result<(), Stopped> {
        let waypoint = |step| {
            self.best.iter().map(|offset| offset * f64::from(step) / f64::from(WAYPOINTS)).collect()
        };
        let mut entrants: Vec<(Point, Scores)> =
            (0..=WAYPOINTS).map(waypoint).chain(points).map(|point| (point, Vec::new())).collect();
        let rounds = u64::from(entrants.len().next_power_of_two().ilog2());
        let per_round = limit.saturating_sub(self.runner.spent).min(LARGEST_STAGE) / rounds;
        while entrants.len() > 1 {
            let points: Vec<_> = entrants.iter().map(|(point, _)| point.clone()).collect();
            let fights = self.runner.fresh(per_round / entrants.len() as u64);
            for ((_, scores), more) in entrants.iter_mut().zip(self.runner.play(&points, fights)?) {
                scores.extend(more);
            }
            let miss = |own: &Scores| cost(own, (mean(own, |score| score.value) - target).abs());
            entrants.order_by(|one, other| miss(&one.1).total_cmp(&miss(&other.1)));
            entrants.truncate(entrants.len().div_ceil(2));
            self.best.clone_from(&entrants[0].0);
        }
        Ok(())
    }

    /// The numbers that have been changed, from the least.
    fn changes(&self) -> Vec<usize> {
        let (numbers, best) = (&self.runner.tuned_numbers, &self.best);
        let is_changed = |&index: &usize| numbers[index].at(best[index]) != numbers[index].at(0.0);
        let mut changes: Vec<_> = (0..numbers.len()).filter(is_changed).collect();
        changes.order_by(|&one, &other| best[one].abs().total_cmp(&best[other].abs()));
        changes
    }

    /// Puts each number back in turn, and leaves it so if the scores before and after show that this
    /// `is_harmless`. It plays at most `most` fight numbers, within `limit`.
    fn undo(&mut self, most: u64, limit: u64, is_harmless: IsHarmless) -> Result<(), Stopped> {
        let changes = self.changes();
        let fights = most.min(limit.saturating_sub(self.runner.spent) / (changes.len() as u64 + 1));
        if fights < FIGHTS_PER_CANDIDATE[0] || changes.is_empty() {
            return Ok(());
        }
        let fights = self.runner.fresh(fights);
        let mut before = self.runner.play(from_ref(&self.best), fights.clone())?.concat();
        for index in changes {
            let mut simpler = self.best.clone();
            simpler[index] = 0.0;
            let after = self.runner.play(from_ref(&simpler), fights.clone())?.concat();
            if before.is_empty() || (!after.is_empty() && is_harmless(&before, &after)) {
                (self.best, before) = (simpler, after);
            }
        }
        Ok(())
    }
}

fn is_idle(before: &[FightScore], after: &[FightScore]) -> bool {
    before == after
}

/// Whether the loss from undoing a change is less than half its standard error.
fn is_weak(before: &[FightScore], after: &[FightScore]) -> bool {
    let losses = before.iter().zip(after).map(|(before, after)| before.merit - after.merit);
    losses.clone().sum::<f64>() <= 0.5 * losses.map(|loss| loss * loss).sum::<f64>().sqrt()
}
