//! Comparisons of made-up fights whose true means are known, run as real ones are.

use super::*;
use crate::dice::mix;
use crate::lab::choices::ActionNames;
use crate::lab::side_result::SideResult;

/// The hit points of the side in each made-up scenario.
const FULL: i64 = 40;

/// An experiment that is repeated on many seeds.
#[derive(Clone, Copy, Debug)]
struct Design {
    challengers: usize,
    scenarios: usize,
    measure: Measure,
    aim: Purpose,
    fights: u64,
    precision: Option<f64>,
    /// The share of the fights in which a challenger has dice of its own.
    differing: f64,
    /// What a challenger adds to its chance of winning in those. The baseline's is a half.
    edge: f64,
}

const PLAIN: Design = Design {
    challengers: 1,
    scenarios: 1,
    measure: Measure::Wins,
    aim: Purpose::Differences,
    fights: 150,
    precision: None,
    differing: 0.6,
    edge: 0.0,
};

impl Design {
    /// The first two scenarios share all their dice, as scenarios on one seed may.
    fn fight(&self, variant: usize, scenario: usize, fight_seed: FightSeed) -> FightResult {
        let draw = |stream: usize| {
            let keys = [fight_seed.seed, fight_seed.fight, scenario as u64 / 2, stream as u64];
            (keys.into_iter().fold(1, mix) >> 11) as f64 / (1u64 << 53) as f64
        };
        let differs = variant > 0 && draw(2 * variant) < self.differing;
        let merit = if differs { draw(2 * variant + 1) + self.edge } else { draw(0) };
        let (won, unhurt) = (merit >= 0.5, merit >= 0.95);
        let hp_left = if unhurt { FULL } else { 3 * i64::from(won) };
        let ours = SideResult { deaths: 4 * i64::from(!won), hp_left, ..SideResult::default() };
        FightResult { won, ours, ..FightResult::default() }
    }

    /// The true mean of the baseline, and each challenger's true difference from it.
    fn truth(&self) -> (f64, f64) {
        let gain = self.differing * self.edge;
        match self.measure {
            Measure::Wins => (0.5, gain),
            Measure::Deaths => (2.0, -4.0 * gain),
            Measure::HpLeft => (3.0 * 0.45 + FULL as f64 * 0.05, FULL as f64 * gain),
        }
    }

    fn run(&self, seed: u64, workers: &Workers) -> (Comparison, Stop) {
        let most = [1, 4, FULL].map(|most| most * self.scenarios as i64);
        let record = Record::new(self.scenarios, most, ActionNames::of([]).no_choices());
        let schedule = Schedule { seed, fights: 0..self.fights, precision: self.precision };
        let play =
            |variant, scenario, fight_seed, _: &mut _| self.fight(variant, scenario, fight_seed);
        let records = vec![record; self.challengers + 1];
        Comparison::gather(records, self.measure, self.aim, &schedule, workers, play)
    }

    /// Checks that intervals miss, and verdicts are false, no more often than 5% by more than chance
    /// allows: two and a half standard errors of a count in so many `trials`.
    #[track_caller]
    fn assert_honest(&self, trials: u64) {
        let (workers, (mean, difference)) = (Workers::silent(1), self.truth());
        let mut errors = [0.0; 3];
        for seed in 0..trials {
            let (found, _) = self.run(seed, &workers);
            let misses = |Estimate { low, high, .. }, truth| !(low..=high).contains(&truth);
            let is_false = |variant| match found.verdict(variant) {
                Verdict::Better => self.edge <= 0.0,
                Verdict::Worse => self.edge >= 0.0,
                Verdict::Unclear => false,
            };
            errors[0] += f64::from(misses(found.mean(0, self.measure), mean));
            errors[1] += f64::from(misses(found.difference(1), difference));
            errors[2] += f64::from((1..=self.challengers).any(is_false));
        }
        let allowed = ALPHA * trials as f64;
        let slack = 2.5 * (allowed * (1.0 - ALPHA)).sqrt();
        assert!(errors[0].max(errors[1]) <= allowed + slack, "{errors:?} of {trials}: {self:?}");
        assert!(errors[2] <= allowed, "{errors:?} of {trials}: {self:?}");
    }
}

#[test]
fn intervals_cover_and_verdicts_hold_on_each_measure() {
    for measure in [Measure::Wins, Measure::Deaths, Measure::HpLeft] {
        for (scenarios, edge) in [(1, 0.0), (3, 0.0), (1, 0.1)] {
            Design { measure, scenarios, edge, ..PLAIN }.assert_honest(1000);
        }
    }
}

#[test]
fn several_challengers_share_the_risk() {
    Design { challengers: 6, ..PLAIN }.assert_honest(1000);
    Design { challengers: 6, measure: Measure::Deaths, ..PLAIN }.assert_honest(1000);
}

#[test]
fn very_few_differing_fights_make_no_false_verdicts() {
    for measure in [Measure::Wins, Measure::HpLeft] {
        for (differing, scenarios) in [(0.02, 1), (0.06, 1), (0.12, 1), (0.06, 2)] {
            Design { measure, differing, scenarios, ..PLAIN }.assert_honest(500);
        }
    }
}

#[test]
fn stopping_at_a_verdict_adds_no_risk() {
    let eager = Design { aim: Purpose::Verdicts, fights: 1000, ..PLAIN };
    eager.assert_honest(200);
    Design { challengers: 3, fights: 400, ..eager }.assert_honest(200);
    Design { edge: 0.25, ..eager }.assert_honest(200);
    Design { differing: 0.03, ..eager }.assert_honest(200);
    Design { measure: Measure::HpLeft, edge: 0.2, ..eager }.assert_honest(200);
}

#[test]
fn stopping_at_a_precision_adds_no_risk() {
    let patient = Design { precision: Some(0.08), fights: 10_000, ..PLAIN };
    patient.assert_honest(1000);
    Design { aim: Purpose::Rates, ..patient }.assert_honest(1000);
    Design { differing: 0.1, edge: 0.3, precision: Some(0.04), ..patient }.assert_honest(1000);
}

#[test]
fn a_real_difference_is_found() {
    let (workers, design) = (Workers::silent(1), Design { edge: 0.3, fights: 400, ..PLAIN });
    for aim in [Purpose::Differences, Purpose::Verdicts] {
        for measure in [Measure::Wins, Measure::Deaths, Measure::HpLeft] {
            let verdict = |seed| Design { aim, measure, ..design }.run(seed, &workers).0.verdict(1);
            assert!((0..50).filter(|&seed| verdict(seed) == Verdict::Better).count() >= 45);
        }
    }
}

#[test]
fn a_search_for_a_verdict_ends_on_equals_at_the_same_fight_on_any_threads() {
    for differing in [0.0, 0.05] {
        let design = Design { aim: Purpose::Verdicts, fights: u64::MAX, differing, ..PLAIN };
        let [(one, stop), (other, _)] =
            [1, 3].map(|threads| design.run(0, &Workers::silent(threads)));
        assert_eq!((stop, one.verdict(1)), (Stop::Precision, Verdict::Unclear));
        assert_eq!(one.fights, other.fights);
        assert!(one.difference(1).margin() <= NEGLIGIBLE && one.fights < 5000);
    }
}
