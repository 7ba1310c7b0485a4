//! One scenario, played many times.

use enum_map::EnumMap;

use super::statistics::{self, Estimate};
use super::workers::{Tally, Workers, add_each};
use crate::combat::Combatant;
use crate::dice::Luck;
use crate::encounter::{Draw, Observer, Outcome, Report, Scenario};
use crate::rules::ConditionId;

/// The totals of some fights. Each list counts fights.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Batch {
    pub fights: u64,
    pub draws: EnumMap<Draw, u64>,
    /// By the round in which they ended.
    pub rounds: Vec<u64>,
    /// By side.
    pub wins: Vec<u64>,
    pub any_death: Vec<u64>,
    /// By combatant: those in which it ended dead, and in which it ended beaten in any way.
    pub deaths: Vec<u64>,
    pub beaten: Vec<u64>,
}

impl Batch {
    pub fn run(scenario: &Scenario, seed: u64, fights: u64, workers: &Workers<'_>) -> Batch {
        let (by_side, by_member) = (vec![0; scenario.sides.len()], vec![0; scenario.members.len()]);
        let empty = Batch {
            wins: by_side.clone(),
            any_death: by_side,
            deaths: by_member.clone(),
            beaten: by_member,
            ..Batch::default()
        };
        workers
            .run(fights, empty, |fight, batch| _ = scenario.play_with(Luck { seed, fight }, batch))
    }

    /// A count of fights as a rate, with its 95% interval.
    pub fn rate(&self, count: u64) -> Estimate {
        statistics::rate(count, self.fights)
    }

    /// A total over all fights, per fight.
    pub fn mean(&self, total: u64) -> f64 {
        total as f64 / self.fights.max(1) as f64
    }

    pub fn all_draws(&self) -> u64 {
        self.draws.values().sum()
    }

    pub fn mean_rounds(&self) -> f64 {
        self.mean((0..).zip(&self.rounds).map(|(rounds, fights)| rounds * fights).sum())
    }

    /// The fewest rounds within which this many hundredths of the fights ended.
    pub fn rounds_percentile(&self, percent: u64) -> usize {
        let (needed, mut seen) = ((self.fights * percent).div_ceil(100).max(1), 0);
        let enough = |fights: &u64| {
            seen += fights;
            seen >= needed
        };
        self.rounds.iter().position(enough).unwrap_or(0)
    }

    fn add(&mut self, outcome: Outcome, combatants: &[Combatant<'_>]) {
        self.fights += 1;
        match outcome.result {
            Ok(side) => self.wins[side.index()] += 1,
            Err(draw) => self.draws[draw] += 1,
        }
        let rounds = outcome.rounds() as usize;
        self.rounds.resize(self.rounds.len().max(rounds + 1), 0);
        self.rounds[rounds] += 1;

        // A side's members come together.
        let mut mourned = None;
        for one in combatants {
            self.beaten[one.id.index()] += u64::from(!one.is_standing() && !one.is_awaited());
            if one.is(ConditionId::DEAD) {
                self.deaths[one.id.index()] += 1;
                self.any_death[one.side.index()] +=
                    u64::from(mourned.replace(one.side) != Some(one.side));
            }
        }
    }
}

impl Observer for Batch {
    const DETAILED: bool = false;

    #[inline]
    fn observe(&mut self, _: i32, report: Report<'_, '_>) {
        if let Report::End(outcome, combatants) = report {
            self.add(outcome, combatants);
        }
    }
}

impl Tally for Batch {
    fn merge(&mut self, other: &Batch) {
        self.fights += other.fights;
        self.draws.iter_mut().for_each(|(draw, count)| *count += other.draws[draw]);
        add_each(&mut self.rounds, &other.rounds);
        add_each(&mut self.wins, &other.wins);
        add_each(&mut self.any_death, &other.any_death);
        add_each(&mut self.deaths, &other.deaths);
        add_each(&mut self.beaten, &other.beaten);
    }
}
