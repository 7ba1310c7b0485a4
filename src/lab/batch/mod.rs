//! One scenario, played many times.

mod costs;
mod counter;
mod totals;

use enum_map::Enum;
use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use self::costs::{Cost, PARTS_OF_AN_ITEM};
use self::counter::{BatchCounter, Roster};
use self::totals::{Ending, EndingCount, Extreme, MatchingFights, SideSquare, SideTotals, Sparse};
pub use self::totals::{MemberTotals, SquareLosses, Supply};
use super::schedule::{Schedule, Stop};
use super::side_result::SideResult;
use super::statistics::{self, ALPHA, Estimate};
use super::workers::{Tally, Workers, least};
use crate::encounter::{Claim, Draw, Outcome, Scenario};
use crate::sort::Sort;

/// What is asked about one scenario.
pub struct Question {
    pub scenario: Scenario,
    /// The side for which a fight is the best or the worst.
    pub side: usize,
    /// Something to look for, and how many of the fights that have it to list.
    pub find: Option<(Claim, usize)>,
}

/// One fight by itself.
#[derive(Clone, Debug)]
pub struct Row {
    pub fight: u64,
    pub outcome: Outcome,
    /// By side.
    pub side_results: Vec<SideResult>,
    pub found: Option<bool>,
}

/// Is given the next few fights in order, each with its scenario's number. Says if it wants more.
pub type RowSink<'r> = &'r mut dyn FnMut(&[(usize, Row)]) -> bool;

/// A fight that is worth a look.
#[derive(Clone, Copy, Debug)]
pub struct Notable {
    pub fight: u64,
    pub result: Result<usize, Draw>,
    pub rounds: u16,
}

/// The totals of some fights, with all the names that a report of them needs.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Batch {
    pub scenario: String,
    pub map: Vec<String>,
    /// As in the [`Question`].
    pub side: usize,
    pub fights: u64,
    pub sides: Vec<SideTotals>,
    pub members: Vec<MemberTotals>,
    pub squares: Sparse<SideSquare, SquareLosses>,
    pub found: Option<MatchingFights>,
    endings: Sparse<Ending, EndingCount>,
    best: Option<Extreme>,
    worst: Option<Extreme>,
}

impl Batch {
    /// Plays each scenario on the same fight numbers.
    pub fn run(
        questions: &[Question],
        schedule: &Schedule,
        workers: &Workers,
        rows: Option<RowSink<'_>>,
    ) -> (Vec<Batch>, Stop) {
        let rosters: Vec<_> = questions.iter().map(Roster::new).collect();
        let counter = |roster| BatchCounter::new(roster, rows.is_some());
        let empty: Vec<_> = rosters.iter().map(counter).collect();
        let play = |fight_seed, all: &mut Vec<BatchCounter<'_>>| {
            all.iter_mut().for_each(|one| one.play(fight_seed))
        };
        let margin = |all: &Vec<BatchCounter<'_>>| {
            all.iter().map(|one| one.batch.margin()).fold(0.0, f64::max)
        };
        let (all, stop) = match rows {
            None => schedule.play(workers, &empty, play, margin),
            Some(sink) => schedule.play_in_stages(workers, &empty, play, &mut |all| {
                let mut rows = Vec::new();
                for (index, counter) in all.iter_mut().enumerate() {
                    let own = counter.rows.iter_mut().flat_map(|rows| rows.drain(..));
                    rows.extend(own.map(|row| (index, row)));
                }
                rows.order_by_key(|(_, row)| row.fight);
                if sink(&rows) { margin(all) } else { 0.0 }
            }),
        };
        (all.into_iter().map(|counter| counter.batch).collect(), stop)
    }

    /// How far the widest interval of a side's win rate reaches.
    fn margin(&self) -> f64 {
        (0..self.sides.len()).map(|side| self.rate(self.wins(side)).margin()).fold(0.0, f64::max)
    }

    /// An outcome's result as one number.
    fn code(&self, outcome: Outcome) -> u16 {
        let draw_code = |draw: Draw| (self.sides.len() + draw.into_usize()) as u16;
        outcome.result.map_or_else(draw_code, |side| side.0)
    }

    fn result(&self, ending: Ending) -> Result<usize, Draw> {
        let code = usize::from(ending.result);
        code.checked_sub(self.sides.len()).map_or(Ok(code), |draw| Err(Draw::from_usize(draw)))
    }

    /// How many fights ended in a way that is `wanted`.
    pub fn ended(&self, wanted: impl Fn(Result<usize, Draw>) -> bool) -> u64 {
        let endings = self.endings.iter().filter(|&(ending, _)| wanted(self.result(ending)));
        endings.map(|(_, seen)| seen.count).sum()
    }

    pub fn wins(&self, side: usize) -> u64 {
        self.ended(|result| result == Ok(side))
    }

    pub fn draws(&self) -> u64 {
        self.ended(|result| result.is_err())
    }

    /// A count of fights as a rate, with its 95% interval.
    pub fn rate(&self, count: u64) -> Estimate {
        statistics::rate(count, self.fights)
    }

    /// A total over all fights, per fight.
    pub fn mean(&self, total: u64) -> f64 {
        total as f64 / self.fights.max(1) as f64
    }

    pub fn deaths(&self, side: usize) -> Estimate {
        let size = self.members.iter().filter(|member| member.side == side).count();
        self.sides[side].deaths.sample(self.fights, 0..=size as i64, 1).mean(ALPHA)
    }

    pub fn hp_left(&self, side: usize) -> Estimate {
        let SideTotals { hp_left, max_hp, .. } = self.sides[side];
        hp_left.sample(self.fights, 0..=max_hp, 1).mean(ALPHA)
    }

    /// What a fight takes of a side's hit points, spell levels and consumables: the name of each, how
    /// much the side starts with, and how much goes. Shards of version 0.1.0 have only the first.
    pub fn costs(&self, side: usize) -> Vec<(&'static str, i64, Estimate)> {
        let (SideTotals { max_hp, costs, .. }, left) = (&self.sides[side], self.hp_left(side));
        let lost = |left: f64| *max_hp as f64 - left;
        let hit_points =
            Estimate { value: lost(left.value), low: lost(left.high), high: lost(left.low) };
        let others = costs.iter().flat_map(|costs| {
            [
                ("spell_levels", costs.spell_levels, 1),
                ("consumables", costs.consumables, PARTS_OF_AN_ITEM),
            ]
        });
        let others = others.map(|(name, Cost { stock, spent }, parts)| {
            let Estimate { value, low, high } = spent.sample(self.fights, 0..=stock, 1).mean(ALPHA);
            let [stock, value, low, high] =
                [stock as f64, value, low, high].map(|some| some / parts as f64);
            (name, stock.round() as i64, Estimate { value, low, high })
        });
        [("hit_points", *max_hp, hit_points)].into_iter().chain(others).collect()
    }

    /// How many fights ended in each round, from 0.
    pub fn rounds(&self) -> Vec<u64> {
        let longest = self.endings.iter().map(|(ending, _)| usize::from(ending.rounds)).max();
        let mut counts = vec![0; longest.map_or(0, |longest| longest + 1)];
        for (ending, seen) in self.endings.iter() {
            counts[usize::from(ending.rounds)] += seen.count;
        }
        counts
    }

    pub fn mean_rounds(&self) -> f64 {
        self.mean((0..).zip(self.rounds()).map(|(rounds, fights)| rounds * fights).sum())
    }

    /// The fewest rounds within which this many hundredths of the fights ended.
    pub fn rounds_percentile(&self, percent: u64) -> usize {
        percentile(self.rounds().into_iter().enumerate(), percent).unwrap_or(0)
    }

    /// Of the fights with the commonest result, and of those the median length, and of those the
    /// median number down: the first.
    pub fn typical(&self) -> Option<Notable> {
        let mut results = Vec::from_iter(self.endings.iter().map(|(own, _)| self.result(own)));
        results.dedup();
        let usual =
            results.into_iter().rev().max_by_key(|&one| self.ended(|other| other == one))?;

        let endings = self.endings.iter().filter(|&(ending, _)| self.result(ending) == usual);
        let rounds =
            percentile(endings.clone().map(|(ending, seen)| (ending.rounds, seen.count)), 50)?;
        let endings = endings.filter(|(ending, _)| ending.rounds == rounds);
        let fight = percentile(endings.map(|(_, seen)| (seen.first, seen.count)), 50)?;
        Some(Notable { fight, result: usual, rounds })
    }

    /// For the side in question: by the result, then its deaths, then its lead in hit points.
    pub fn best_and_worst(&self) -> [Option<Notable>; 2] {
        [self.best, self.worst].map(|extreme| {
            let Extreme { fight, ending, .. } = extreme?;
            Some(Notable { fight, result: self.result(ending), rounds: ending.rounds })
        })
    }

    /// For each archetype, the actions that none of those who start with it ever chose.
    pub fn never_chosen(&self) -> IndexMap<&str, Vec<&str>> {
        let mut totals = IndexMap::<&str, IndexMap<&str, u64>>::new();
        for member in &self.members {
            let counts = totals.entry(&member.archetype).or_default();
            for (action, count) in member.choices.by_name() {
                *counts.entry(action).or_default() += count;
            }
        }
        totals.into_iter().map(|(archetype, counts)| (archetype, unchosen(&counts))).collect()
    }
}

/// The names with a count of 0.
pub fn unchosen<'n>(counts: &IndexMap<&'n str, u64>) -> Vec<&'n str> {
    counts.iter().filter(|(_, count)| **count == 0).map(|(name, _)| *name).collect()
}

/// The first of some counted things by which this many hundredths of the counts have been seen.
fn percentile<T>(mut counted: impl Iterator<Item = (T, u64)> + Clone, percent: u64) -> Option<T> {
    let total: u64 = counted.clone().map(|(_, count)| count).sum();
    let (needed, mut seen) = ((total * percent).div_ceil(100).max(1), 0);
    counted.find_map(|(thing, count)| {
        seen += count;
        (seen >= needed).then_some(thing)
    })
}

impl Tally for Batch {
    fn merge(&mut self, other: &Batch) {
        self.fights += other.fights;
        self.sides.iter_mut().zip(&other.sides).for_each(|(ours, theirs)| ours.merge(theirs));
        self.members.iter_mut().zip(&other.members).for_each(|(ours, theirs)| ours.merge(theirs));
        for (spot, theirs) in other.squares.iter() {
            let ours = self.squares.entry(spot, SquareLosses::default());
            ours.downs += theirs.downs;
            ours.deaths += theirs.deaths;
        }
        self.found.iter_mut().zip(&other.found).for_each(|(ours, theirs)| ours.merge(theirs));
        for (ending, seen) in other.endings.iter() {
            self.endings.entry(ending, EndingCount::NEVER).merge(seen);
        }
        (self.best, self.worst) = (least(self.best, other.best), least(self.worst, other.worst));
    }
}
