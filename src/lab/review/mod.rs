//! Asks look-ahead about an archetype's decisions, and groups the disagreements into habits.

mod coach;
mod habit;
mod subject;

use std::collections::BTreeMap;

use self::coach::{Coach, Disagreement};
pub use self::habit::{Difference, Habit, HabitTotals, Instance, NamedOption};
pub use self::subject::Subject;
use super::schedule::{Schedule, Stop};
use super::statistics::{ALPHA, Estimate};
use super::workers::{Tally, Workers};
use crate::sort::Sort;
use crate::tactics::LookAhead;

/// A habit that costs less than these in a fight is not worth a designer's time.
const LEAST_COST: f64 = 0.01;
const LEAST_HP_COST: f64 = 1.0;
/// If a side wins or loses all but this share of its fights, one decision seldom changes the result.
const ONE_SIDED: f64 = 0.1;

#[derive(Clone, Debug, Default)]
pub struct Review {
    /// Of each scenario.
    pub fights: u64,
    scenarios: u64,
    wins: u64,
    /// Those that had a choice to make.
    pub decisions: u64,
    /// By scenario: whether its rollouts went on with the stock archetype.
    pub continued_as_stock: Vec<bool>,
    habits: BTreeMap<Habit, HabitTotals>,
}

/// A habit that has proved costly.
pub struct Finding<'r> {
    pub habit: &'r Habit,
    pub totals: &'r HabitTotals,
    /// What it gives away in a fight: of the chance of winning, and of the lead in hit points.
    pub cost: Estimate,
    pub hp_cost: Estimate,
}

impl Review {
    pub fn run(
        subjects: &[Subject],
        budget: LookAhead,
        schedule: &Schedule,
        workers: &Workers,
    ) -> (Review, Stop) {
        // A habit that comes back at every turn of a rollout hides what it costs, unless a better player takes over.
        let as_stock = Vec::from_iter(
            subjects.iter().map(|one| one.is_worse_than_stock(schedule.seed, workers)),
        );
        let empty = Review {
            scenarios: subjects.len() as u64,
            continued_as_stock: as_stock.clone(),
            ..Review::default()
        };
        let play = |fight_seed, review: &mut Review| {
            let mut disagreements = Vec::new();
            for (scenario, subject) in subjects.iter().enumerate() {
                let fight = Coach {
                    subject,
                    scenario,
                    fight_seed,
                    budget,
                    continues_as_stock: as_stock[scenario],
                }
                .watch();
                review.wins += u64::from(fight.won);
                review.decisions += fight.decisions;
                disagreements.extend(fight.disagreements);
            }
            review.add_fight(disagreements);
        };
        let margin =
            |review: &Review| review.all().map(|one| one.cost.margin()).fold(0.0, f64::max);
        schedule.play(workers, &empty, play, margin)
    }

    fn add_fight(&mut self, disagreements: Vec<Disagreement>) {
        let mut by_habit = BTreeMap::<_, Vec<_>>::new();
        disagreements
            .into_iter()
            .for_each(|one| by_habit.entry(one.habit.clone()).or_default().push(one));
        for (habit, all) in by_habit {
            self.habits.entry(habit).or_default().merge(&HabitTotals::of_fight(&all));
        }
        self.fights += 1;
    }

    pub fn win_rate(&self) -> f64 {
        self.wins as f64 / (self.fights * self.scenarios).max(1) as f64
    }

    /// Whether hit points count too, since wins say too little.
    pub fn is_one_sided(&self) -> bool {
        !(ONE_SIDED..=1.0 - ONE_SIDED).contains(&self.win_rate())
    }

    pub fn disagreements(&self) -> u64 {
        self.habits.values().map(|totals| totals.count).sum()
    }

    fn all(&self) -> impl Iterator<Item = Finding<'_>> {
        self.habits.iter().map(|(habit, totals)| {
            let [cost, hp_cost] =
                [totals.wins, totals.hp].map(|cost| cost.per_fight(self.fights, self.scenarios));
            Finding { habit, totals, cost, hp_cost }
        })
    }

    /// The costliest first. But for a chance of [`ALPHA`], none of them is mere luck.
    pub fn findings(&self) -> Vec<Finding<'_>> {
        let alpha = ALPHA / self.habits.len().max(1) as f64;
        let is_proved = |Finding { totals, cost, hp_cost, .. }: &Finding<'_>| {
            let is_costly = |cost: &Estimate, least| {
                cost.value >= least
                    && totals.count > 1
                    && (cost.low > 0.0 || 2 * totals.fights > self.fights)
            };
            (totals.wins.is_real(alpha) && is_costly(cost, LEAST_COST))
                || (self.is_one_sided()
                    && cost.value >= 0.0
                    && totals.hp.is_real(alpha)
                    && is_costly(hp_cost, LEAST_HP_COST))
        };
        let mut findings = Vec::from_iter(self.all().filter(is_proved));
        findings.order_by(|one, other| {
            other
                .cost
                .value
                .total_cmp(&one.cost.value)
                .then(other.hp_cost.value.total_cmp(&one.hp_cost.value))
        });
        findings
    }
}

impl Tally for Review {
    fn merge(&mut self, other: &Review) {
        self.fights += other.fights;
        self.wins += other.wins;
        self.decisions += other.decisions;
        for (habit, totals) in &other.habits {
            self.habits.entry(habit.clone()).or_default().merge(totals);
        }
    }

    fn fights_per_number(&self) -> u64 {
        self.scenarios
    }
}
