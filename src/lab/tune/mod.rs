//! Searches an archetype's numbers, and tests the one winner on fights that the search never saw.

mod runner;
mod search;
mod strategy;
mod tuned_number;

use self::runner::CandidateRunner;
use self::search::Search;
pub use self::tuned_number::TunedNumber;
use super::compare::{Comparison, Purpose};
use super::schedule::{MOST_FIGHTS, Schedule, Stop};
use super::side_result::Measure;
use super::workers::Workers;
use crate::load::{Edit, KeyPath, Library, Lineup, LoadError, Recast, side_of};

/// The fewest fights in each scenario that leave something for every stage.
pub const LEAST_BUDGET: u64 = 1000;
/// The original and the winner are each tested on this part of the budget.
const TEST_SHARE: u64 = 12;

#[derive(Clone, Copy, Debug)]
pub enum Goal {
    Best(Measure),
    /// A win rate to come as near to as can be.
    Rate(f64),
}

impl Goal {
    pub fn measure(self) -> Measure {
        if let Goal::Best(measure) = self { measure } else { Measure::Wins }
    }
}

pub struct TuneRequest<'t> {
    /// One for each scenario.
    pub libraries: &'t [Library],
    /// If there are any, the winner is tested on these, which the search never plays.
    pub held_out: &'t [Library],
    pub recast: Recast<'t>,
    /// The side that the goal is about, which need not be the one that plays the archetype.
    pub judged: &'t str,
    pub goal: Goal,
    pub tuned_numbers: Vec<TunedNumber>,
    /// Whether the user chose the numbers, so that none may be left out.
    pub is_named: bool,
    pub seed: u64,
    /// The most fights to play, in all the stages and scenarios together.
    pub budget: u64,
}

#[derive(Clone, Debug)]
pub struct Change {
    pub path: KeyPath,
    pub from: f64,
    pub to: f64,
}

/// The mean measure of one generation's candidates, after so many fights in all.
#[derive(Clone, Copy, Debug)]
pub struct Generation {
    pub fights: u64,
    pub value: f64,
}

#[derive(Debug)]
pub struct Tuning {
    pub changes: Vec<Change>,
    pub progress: Vec<Generation>,
    /// How many numbers were searched, and how many fights were played in all.
    pub searched: usize,
    pub fights: u64,
    /// The original and then the winner, unless it was interrupted.
    pub test: Option<Comparison>,
}

impl TuneRequest<'_> {
    /// The scenarios of the search, with the archetype edited so.
    pub fn variant(&self, edits: &[Edit]) -> Result<Vec<Lineup>, LoadError> {
        self.variant_of(self.libraries, edits)
    }

    /// The same for those of the test.
    pub fn tested_variant(&self, edits: &[Edit]) -> Result<Vec<Lineup>, LoadError> {
        self.variant_of(self.tested(), edits)
    }

    fn tested(&self) -> &[Library] {
        if self.held_out.is_empty() { self.libraries } else { self.held_out }
    }

    fn variant_of(&self, libraries: &[Library], edits: &[Edit]) -> Result<Vec<Lineup>, LoadError> {
        let lineup = |library: &Library| {
            let lineup = library.recast_edited(self.recast, edits)?;
            Ok(Lineup { side: side_of(&lineup.scenario, Some(self.judged))?, ..lineup })
        };
        libraries.iter().map(lineup).collect()
    }

    pub fn run(&self, workers: &Workers) -> Result<Tuning, LoadError> {
        let scenarios = self.libraries.len() as u64;
        let budget = self.budget / scenarios;
        let mut search = Search::new(CandidateRunner::new(self, workers));
        let tests = self.tested().len() as u64;
        let tested = budget / TEST_SHARE * scenarios / tests;
        workers.set_remaining(self.budget);
        let searched = search.run(budget - budget / TEST_SHARE * 2);

        let Search { runner, best, progress } = search;
        let variants = [self.tested_variant(&[])?, self.tested_variant(&runner.edits(&best))?];
        let test = searched.ok().map(|()| {
            let schedule = Schedule::new(self.seed, MOST_FIGHTS..MOST_FIGHTS + tested);
            Comparison::run(
                &variants,
                self.goal.measure(),
                Purpose::Differences,
                &schedule,
                workers,
            )
        });
        let mut changes = Vec::new();
        for (number, to) in runner.values(&best).filter(|(number, to)| number.original != *to) {
            changes.push(Change { path: number.path.clone(), from: number.original, to });
        }
        let test_fights = test.as_ref().map_or(0, |(test, _)| 2 * test.fights);
        Ok(Tuning {
            changes,
            progress,
            searched: runner.tuned_numbers.len(),
            fights: runner.spent * scenarios + test_fights * tests,
            test: test.filter(|(_, stop)| *stop != Stop::Interrupt).map(|(test, _)| test),
        })
    }
}
