//! Archetypes, played on the same fights.

use smallvec::SmallVec;
use strum::IntoStaticStr;

use super::statistics::{self, ALPHA, Estimate, Totals};
use super::workers::{Tally, Workers, add_each};
use crate::dice::Luck;
use crate::encounter::Scenario;

/// Below this many differing fights the normal approximation is too bold, and a verdict has to pass
/// an exact test as well.
const FEW_DIFFERENCES: u64 = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Verdict {
    Better,
    Worse,
    Unclear,
}

/// One archetype's totals. Scenarios share their dice, so all of one fight number is one observation.
#[derive(Clone, Debug)]
struct Record {
    /// How many fight numbers it won in no scenario, in one, in two and so on.
    wins: Vec<u64>,
    /// The same for its wins less the baseline's, from minus the number of scenarios.
    leads: Vec<u64>,
    by_scenario: Vec<u64>,
}

#[derive(Clone, Debug)]
pub struct Comparison {
    pub fights: u64,
    /// The baseline first.
    records: Vec<Record>,
}

impl Comparison {
    /// `castings` has, for each archetype, the same scenarios with it cast in them, each with the
    /// side whose wins count.
    pub fn run(
        castings: &[Vec<(Scenario, usize)>],
        seed: u64,
        fights: u64,
        workers: &Workers<'_>,
    ) -> Comparison {
        let scenarios = castings.first().map_or(0, Vec::len);
        let record = Record {
            wins: vec![0; scenarios + 1],
            leads: vec![0; 2 * scenarios + 1],
            by_scenario: vec![0; scenarios],
        };
        let empty = Comparison { fights: 0, records: vec![record; castings.len()] };
        workers.run(fights, empty, |fight, comparison| {
            let mut baseline = None;
            comparison.fights += 1;
            for (casting, record) in castings.iter().zip(&mut comparison.records) {
                let wins = |(scenario, side): &(Scenario, usize)| {
                    scenario.play_with(Luck { seed, fight }, &mut ()).winner() == Some(*side)
                };
                let won: SmallVec<[u64; 8]> = casting.iter().map(wins).map(u64::from).collect();
                let total = won.iter().sum::<u64>() as usize;
                add_each(&mut record.by_scenario, &won);
                record.wins[total] += 1;
                record.leads[scenarios + total - *baseline.get_or_insert(total)] += 1;
            }
        })
    }

    fn scenarios(&self) -> usize {
        self.records[0].by_scenario.len()
    }

    pub fn wins(&self, archetype: usize) -> u64 {
        self.records[archetype].by_scenario.iter().sum()
    }

    pub fn win_rate(&self, archetype: usize) -> Estimate {
        Totals {
            counts: &self.records[archetype].wins,
            least: 0,
            scenarios: self.scenarios() as f64,
        }
        .rate()
    }

    pub fn win_rate_in(&self, archetype: usize, scenario: usize) -> Estimate {
        statistics::rate(self.records[archetype].by_scenario[scenario], self.fights)
    }

    /// The numbers of fights in which an archetype did better than the baseline, and worse.
    pub fn gains_and_losses(&self, archetype: usize) -> (u64, u64) {
        let (behind, rest) = self.records[archetype].leads.split_at(self.scenarios());
        (rest[1..].iter().sum(), behind.iter().sum())
    }

    /// Its win rate less the baseline's, with a 95% interval.
    pub fn difference(&self, archetype: usize) -> Estimate {
        self.difference_at(archetype, ALPHA)
    }

    fn difference_at(&self, archetype: usize, alpha: f64) -> Estimate {
        let ((gains, losses), scenarios) = (self.gains_and_losses(archetype), self.scenarios());
        match scenarios {
            1 => statistics::tango(gains, losses, self.fights, alpha),
            _ => Totals {
                counts: &self.records[archetype].leads,
                least: -(scenarios as i64),
                scenarios: scenarios as f64,
            }
            .mean(alpha),
        }
    }

    /// The risk of a false verdict is shared among the challengers, after Bonferroni.
    pub fn verdict(&self, archetype: usize) -> Verdict {
        let alpha = ALPHA / (self.records.len() - 1) as f64;
        let ((gains, losses), difference) =
            (self.gains_and_losses(archetype), self.difference_at(archetype, alpha));
        if gains + losses < FEW_DIFFERENCES && !statistics::is_lopsided(gains, losses, alpha) {
            Verdict::Unclear
        } else if difference.low > 0.0 {
            Verdict::Better
        } else if difference.high < 0.0 {
            Verdict::Worse
        } else {
            Verdict::Unclear
        }
    }
}

impl Tally for Comparison {
    fn merge(&mut self, other: &Comparison) {
        self.fights += other.fights;
        for (ours, theirs) in self.records.iter_mut().zip(&other.records) {
            add_each(&mut ours.wins, &theirs.wins);
            add_each(&mut ours.leads, &theirs.leads);
            add_each(&mut ours.by_scenario, &theirs.by_scenario);
        }
    }
}
