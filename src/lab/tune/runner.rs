//! Plays the candidates of a search, and keeps count of the fights that they use.

use std::collections::BTreeSet;
use std::ops::Range;

use super::strategy::Point;
use super::{Goal, TuneRequest, TunedNumber};
use crate::combat::CombatantId;
use crate::dice::FightSeed;
use crate::encounter::{Observer, Report};
use crate::lab::compare::VariantPlayer;
use crate::lab::schedule::MOST_FIGHTS;
use crate::lab::side_result::{FightResult, Measure};
use crate::lab::workers::Workers;
use crate::load::{Edit, KeyPath, Lineup, LoadError};
use crate::tactics::ActionReport;

/// A thread plays one candidate on this many fight numbers at a time.
const CHUNK: u64 = 8;

/// How a candidate did on one fight number, as a mean over the scenarios.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct FightScore {
    /// The measure itself.
    pub value: f64,
    /// What the search climbs: the measure, and a little for each sign of coming nearer to it.
    pub merit: f64,
}

/// How a candidate did on each of some fight numbers.
pub type Scores = Vec<FightScore>;

/// That the workers were stopped.
pub struct Stopped;

pub struct CandidateRunner<'a> {
    pub task: &'a TuneRequest<'a>,
    pub tuned_numbers: Vec<TunedNumber>,
    workers: &'a Workers,
    next_fight: u64,
    /// How many fights have been played in each scenario.
    pub spent: u64,
}

impl<'a> CandidateRunner<'a> {
    pub fn new(task: &'a TuneRequest<'a>, workers: &'a Workers) -> CandidateRunner<'a> {
        let tuned_numbers = task.tuned_numbers.clone();
        CandidateRunner { task, tuned_numbers, workers, next_fight: 2 * MOST_FIGHTS, spent: 0 }
    }

    /// Fight numbers that no report and no test of a winner ever plays, and that are yet unused.
    pub fn fresh(&mut self, count: u64) -> Range<u64> {
        self.next_fight += count;
        self.next_fight - count..self.next_fight
    }

    /// Each number, with its value at `point`.
    pub fn values(&self, point: &Point) -> impl Iterator<Item = (&TunedNumber, f64)> {
        self.tuned_numbers.iter().zip(point).map(|(number, &offset)| (number, number.at(offset)))
    }

    /// The scenarios, with the archetype's numbers set to `point`.
    pub fn variant(&self, point: &Point) -> Result<Vec<Lineup>, LoadError> {
        self.task.variant(&self.edits(point))
    }

    pub fn edits(&self, point: &Point) -> Vec<Edit> {
        self.values(point).filter_map(|(number, value)| number.edit(value)).collect()
    }

    /// Plays each point on the same fights. One that does not compile gets no scores.
    pub fn play(&mut self, points: &[Point], fights: Range<u64>) -> Result<Vec<Scores>, Stopped> {
        let variants = self.workers.map(points, |point| self.variant(point).unwrap_or_default());
        let players: Vec<_> = variants.iter().map(|variant| VariantPlayer::new(variant)).collect();
        let mut chunks = Vec::new();
        for point in (0..points.len()).filter(|&point| !variants[point].is_empty()) {
            let starts = fights.clone().step_by(CHUNK as usize);
            chunks.extend(starts.map(|start| (point, start..fights.end.min(start + CHUNK))));
        }
        let played = self.workers.map(&chunks, |(point, fights)| {
            let fights = fights.clone().take_while(|_| !self.workers.is_stopped());
            fights.map(|fight| self.score(&players[*point], fight)).collect::<Vec<_>>()
        });

        let mut scores = vec![Vec::new(); points.len()];
        for ((point, _), more) in chunks.iter().zip(played) {
            self.spent += more.len() as u64;
            scores[*point].extend(more);
        }
        if self.workers.is_stopped() { Err(Stopped) } else { Ok(scores) }
    }

    fn score(&self, player: &VariantPlayer<'_>, fight: u64) -> FightScore {
        let (task, mut score) = (self.task, FightScore::default());
        let scenarios = task.libraries.len();
        for scenario in 0..scenarios {
            let result = player.play(scenario, FightSeed { seed: task.seed, fight }, None);
            score.value += result.by(task.goal.measure()) as f64 / scenarios as f64;
            score.merit += merit(task.goal, result, player, scenario) / scenarios as f64;
        }
        self.workers.add_played(scenarios as u64);
        score
    }

    /// Plays each point once in each scenario, and gives the actions that those who are cast could
    /// never take.
    pub fn unavailable_actions(&mut self, points: Vec<Point>) -> BTreeSet<KeyPath> {
        let trials: Vec<_> = self.fresh(points.len() as u64).zip(points).collect();
        let seen = self.workers.map(&trials, |(fight, point)| {
            let mut seen = [BTreeSet::new(), BTreeSet::new()];
            let fight_seed = FightSeed { seed: self.task.seed, fight: *fight };
            let lineups = self.variant(point).unwrap_or_default();
            for lineup in lineups.iter().filter(|_| !self.workers.is_stopped()) {
                let mut observer = UsageObserver { lineup, seen: &mut seen };
                lineup.scenario.play_with(fight_seed, &mut observer);
                self.workers.add_played(1);
            }
            seen
        });
        self.spent += trials.len() as u64;
        let is_ever_open = |action: &KeyPath| seen.iter().any(|[_, open]| open.contains(action));
        let barred = seen.iter().flat_map(|[barred, _]| barred);
        barred.filter(|action| !is_ever_open(action)).cloned().collect()
    }
}

/// A win or a loss says little by itself, and nothing when all are losses. How near it was says more.
/// No credit goes to the hit points of a side that does not win, or running away would pay.
fn merit(goal: Goal, result: FightResult, player: &VariantPlayer<'_>, scenario: usize) -> f64 {
    let share = |left: i64, is_ours| {
        left as f64 / player.side_hp(scenario, is_ours).sum::<i64>().max(1) as f64
    };
    let (ours, theirs) = (share(result.ours.hp_left, true), share(result.theirs.hp_left, false));
    match goal.measure() {
        Measure::Wins if result.won => 1.0 + 0.5 * ours,
        Measure::Wins => -0.5 * theirs,
        Measure::Deaths => 0.5 * ours - result.ours.deaths as f64,
        Measure::HpLeft => result.ours.hp_left as f64 - 0.5 * theirs,
    }
}

/// Collects the actions that are unavailable at some decision, and those that are available at one.
struct UsageObserver<'s> {
    lineup: &'s Lineup,
    seen: &'s mut [BTreeSet<KeyPath>; 2],
}

impl UsageObserver<'_> {
    fn note(&mut self, group: &[String], actions: &[ActionReport<'_>]) {
        for action in actions {
            let path = [group, &["actions".into(), action.name().into()]].concat();
            self.note(&path, &action.children);
            self.seen[usize::from(action.unavailable.is_none())].insert(path);
        }
    }
}

impl Observer for UsageObserver<'_> {
    fn explains(&self, who: CombatantId, _: i32) -> bool {
        self.lineup.is_cast.get(who.index()) == Some(&true)
    }

    fn observe(&mut self, _: i32, report: Report<'_, '_>) {
        if let Report::Decision(decision) = report {
            self.note(&[], &decision.actions);
        }
    }
}
