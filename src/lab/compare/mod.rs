//! Variants of some scenarios, played on the same fights and measured against the first.
//!
//! Scenarios share their dice, so all that happens under one fight number is one observation.

mod player;
#[cfg(test)]
mod tests;

use std::ops::Range;

use enum_map::Enum;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;
use strum::IntoStaticStr;

pub(super) use self::player::VariantPlayer;
use super::choices::Choices;
use super::schedule::{Schedule, Stop};
use super::side_result::{FightResult, Measure};
use super::statistics::{self, ALPHA, Estimate, Sample, Sums};
use super::workers::{Tally, Workers, add_each, least};
use crate::dice::FightSeed;
use crate::load::Lineup;

/// A difference is taken for none once it is known to be within this share of its scale.
pub const NEGLIGIBLE: f64 = 0.01;

/// The same scenarios, with one thing changed in all of them.
pub type Variant = [Lineup];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Verdict {
    Better,
    Worse,
    Unclear,
}

/// What a comparison is to find out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// Each variant's own win rate.
    Rates,
    /// How far each is from the first.
    Differences,
    /// Only whether each is better or worse, and as soon as that is clear.
    Verdicts,
}

/// A fight that tells a variant from the baseline. The least is the most telling, and then the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Example {
    /// 0 if one won and the other lost, 1 if just one of them drew, and else 2.
    likeness: u8,
    pub fight: u64,
    pub scenario: usize,
    /// How it went for the variant and for the baseline: 1 for a win, 0 for a draw, -1 for a loss.
    pub results: [i8; 2],
}

/// The fight numbers on which a variant did better than the baseline, or those on which it did worse.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct DifferingFights {
    pub fights: u64,
    pub example: Option<Example>,
}

/// A variant's measure in one scenario.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
struct ScenarioRecord {
    /// The most that one fight can give, and what they all gave.
    most: i64,
    total: i64,
    /// Less the baseline's.
    leads: Sums,
}

/// One variant's totals.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Record {
    /// These two are by measure: the most that one fight number can give, and what they gave.
    most: [i64; Measure::LENGTH],
    totals: [Sums; Measure::LENGTH],
    wins_by_scenario: Vec<u64>,
    /// A shard of format 1 has none.
    #[serde(default)]
    by_scenario: Vec<ScenarioRecord>,
    draws: u64,
    /// The fights in which someone on the side died.
    any_death: u64,
    /// Its measure less the baseline's.
    leads: Sums,
    pub better: DifferingFights,
    pub worse: DifferingFights,
    pub choices: Choices,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Comparison {
    pub fights: u64,
    pub measure: Measure,
    /// Whether it was to stop at a verdict, so that its intervals must allow for that.
    pub is_sequential: bool,
    /// The baseline first.
    pub records: Vec<Record>,
}

impl Record {
    fn new(scenarios: usize, most: [i64; Measure::LENGTH], choices: Choices) -> Record {
        Record {
            most,
            totals: Default::default(),
            wins_by_scenario: vec![0; scenarios],
            by_scenario: vec![ScenarioRecord::default(); scenarios],
            draws: 0,
            any_death: 0,
            leads: Sums::default(),
            better: DifferingFights::default(),
            worse: DifferingFights::default(),
            choices,
        }
    }

    /// Adds one fight number, as it went in each scenario for this variant and for the baseline.
    fn add(&mut self, fight: u64, measure: Measure, ours: &[FightResult], base: &[FightResult]) {
        for (index, sums) in self.totals.iter_mut().enumerate() {
            sums.add(ours.iter().map(|result| result.by(Measure::from_usize(index))).sum());
        }
        let mut total = 0;
        for (scenario, (ours, theirs)) in ours.iter().zip(base).enumerate() {
            self.wins_by_scenario[scenario] += u64::from(ours.won);
            self.draws += u64::from(ours.drawn);
            self.any_death += u64::from(ours.ours.deaths > 0);
            let lead = ours.by(measure) - theirs.by(measure);
            total += lead;
            self.by_scenario[scenario].total += ours.by(measure);
            self.by_scenario[scenario].leads.add(lead);
            if let Some(swing) = self.swing(lead * measure.sense()) {
                let results =
                    [ours, theirs].map(|one| 2 * i8::from(one.won) + i8::from(one.drawn) - 1);
                let likeness = 2 - results[0].abs_diff(results[1]);
                let example = Example { likeness, fight, scenario, results };
                swing.example = least(swing.example, Some(example));
            }
        }
        self.leads.add(total);
        self.swing(total * measure.sense()).into_iter().for_each(|swing| swing.fights += 1);
    }

    /// The fights that are better than the baseline's or those that are worse, by the sign of `gain`.
    fn swing(&mut self, gain: i64) -> Option<&mut DifferingFights> {
        (gain != 0).then_some(if gain > 0 { &mut self.better } else { &mut self.worse })
    }

    pub fn wins(&self) -> u64 {
        self.wins_by_scenario.iter().sum()
    }

    /// Its measure less the baseline's, over all the fights.
    pub fn lead(&self) -> i64 {
        self.leads.sum
    }

    /// How many fight numbers it fared differently on from the baseline.
    pub fn differing(&self) -> u64 {
        self.better.fights + self.worse.fights
    }

    /// Whether it fared as the baseline did in every fight of every scenario.
    pub fn never_differs(&self) -> bool {
        self.better.example.is_none() && self.worse.example.is_none()
    }
}

impl Comparison {
    pub fn run(
        variants: &[impl AsRef<Variant>],
        measure: Measure,
        aim: Purpose,
        schedule: &Schedule,
        workers: &Workers,
    ) -> (Comparison, Stop) {
        let players: Vec<_> = variants.iter().map(|one| VariantPlayer::new(one.as_ref())).collect();
        let records = players.iter().map(|player| player.no_record(measure)).collect();
        let play = |variant: usize, scenario, fight_seed, choices: &mut Choices| {
            players[variant].play(scenario, fight_seed, Some(choices))
        };
        Comparison::gather(records, measure, aim, schedule, workers, play)
    }

    /// Fills some empty `records` with fights, each of which `play` plays for a variant and a scenario.
    fn gather(
        records: Vec<Record>,
        measure: Measure,
        aim: Purpose,
        schedule: &Schedule,
        workers: &Workers,
        play: impl Fn(usize, usize, FightSeed, &mut Choices) -> FightResult + Sync,
    ) -> (Comparison, Stop) {
        let is_sequential = aim == Purpose::Verdicts;
        let empty = Comparison { fights: 0, measure, is_sequential, records };
        let play_all = |fight_seed: FightSeed, comparison: &mut Comparison| {
            let mut baseline = None;
            comparison.fights += 1;
            for (variant, record) in comparison.records.iter_mut().enumerate() {
                let play = |scenario| play(variant, scenario, fight_seed, &mut record.choices);
                let ours: SmallVec<[FightResult; 4]> = (0..empty.scenarios()).map(play).collect();
                let baseline = baseline.get_or_insert_with(|| ours.clone());
                record.add(fight_seed.fight, measure, &ours, baseline);
            }
        };
        let precision = schedule.precision.or(is_sequential.then_some(NEGLIGIBLE));
        let schedule = Schedule { precision, ..schedule.clone() };
        let (comparison, stop) =
            schedule.play(workers, &empty, play_all, |so_far| so_far.margin(aim));
        let is_clear = stop == Stop::Precision && comparison.margin(aim) == 0.0 && is_sequential;
        (comparison, if is_clear { Stop::Clear } else { stop })
    }

    /// How far the widest interval that is still wanted reaches, as a share of its scale.
    fn margin(&self, aim: Purpose) -> f64 {
        let margin = |variant| match aim {
            Purpose::Rates => self.mean(variant, Measure::Wins).margin(),
            _ if variant == 0 => 0.0,
            Purpose::Verdicts if self.verdict(variant) != Verdict::Unclear => 0.0,
            _ => self.verdict_interval(variant).margin() / self.scale(variant),
        };
        (0..self.records.len()).map(margin).fold(0.0, f64::max)
    }

    pub fn scenarios(&self) -> usize {
        self.records[0].wins_by_scenario.len()
    }

    /// The most by which one fight number can tell a variant from the baseline.
    fn widest_lead(&self, variant: usize) -> i64 {
        let most = |variant: usize| self.records[variant].most[self.measure.into_usize()];
        most(0).max(most(variant)).max(1)
    }

    /// The same for one fight.
    fn scale(&self, variant: usize) -> f64 {
        self.widest_lead(variant) as f64 / self.scenarios() as f64
    }

    /// A total over all of a variant's fights, per fight.
    pub fn per_fight(&self, total: u64) -> f64 {
        total as f64 / (self.fights.max(1) as f64 * self.scenarios() as f64)
    }

    /// A variant's win rate, or its deaths or hit points left per fight, with a 95% interval.
    pub fn mean(&self, variant: usize, measure: Measure) -> Estimate {
        self.mean_at(variant, measure, ALPHA)
    }

    /// A variant's win rate, with an interval such that those of all the variants hold together at 95%.
    pub fn joint_win_rate(&self, variant: usize) -> Estimate {
        self.mean_at(variant, Measure::Wins, ALPHA / self.records.len() as f64)
    }

    fn mean_at(&self, variant: usize, measure: Measure, alpha: f64) -> Estimate {
        let (Record { most, totals, .. }, index) = (&self.records[variant], measure.into_usize());
        let sample = totals[index].sample(self.fights, 0..=most[index], self.scenarios());
        match measure {
            Measure::Wins if !self.is_sequential => sample.rate(alpha),
            _ => self.interval(sample, alpha),
        }
    }

    pub fn any_death_rate(&self, variant: usize) -> f64 {
        self.per_fight(self.records[variant].any_death)
    }

    pub fn draw_rate(&self, variant: usize) -> f64 {
        self.per_fight(self.records[variant].draws)
    }

    pub fn win_rate_in(&self, variant: usize, scenario: usize) -> f64 {
        statistics::rate(self.records[variant].wins_by_scenario[scenario], self.fights).value
    }

    /// A variant's measure in one scenario, and its difference from the baseline's there, with a 95% interval.
    pub fn result_in(&self, variant: usize, scenario: usize) -> Option<(f64, Estimate)> {
        let record = |variant: usize| self.records[variant].by_scenario.get(scenario);
        let (ScenarioRecord { most, total, leads }, baseline) = (*record(variant)?, record(0)?);
        let widest = most.max(baseline.most).max(1);
        let difference = self.interval(leads.sample(self.fights, -widest..=widest, 1), ALPHA);
        Some((total as f64 / self.fights.max(1) as f64, difference))
    }

    fn interval(&self, sample: Sample, alpha: f64) -> Estimate {
        if self.is_sequential { sample.sequence(alpha) } else { sample.mean(alpha) }
    }

    /// Its measure less the baseline's, with a 95% interval.
    pub fn difference(&self, variant: usize) -> Estimate {
        self.difference_at(variant, ALPHA)
    }

    /// If each fight number can only go one way or the other by the same step, and their count was
    /// not chosen by the result: how many went up, and how many down.
    fn coin_flips(&self, variant: usize) -> Option<(u64, u64)> {
        let Record { better, worse, .. } = &self.records[variant];
        let (up, down) = if self.measure.sense() > 0 { (better, worse) } else { (worse, better) };
        (self.widest_lead(variant) == 1 && self.scenarios() == 1 && !self.is_sequential)
            .then_some((up.fights, down.fights))
    }

    fn difference_at(&self, variant: usize, alpha: f64) -> Estimate {
        if let Some((up, down)) = self.coin_flips(variant) {
            return statistics::tango(up, down, self.fights, alpha);
        }
        let (leads, widest) = (self.records[variant].leads, self.widest_lead(variant));
        self.interval(leads.sample(self.fights, -widest..=widest, self.scenarios()), alpha)
    }

    /// What one more differing fight would usually add to the difference. A normal interval takes no
    /// account of such steps, so a verdict has to clear one more: a correction for continuity.
    fn step_size(&self, variant: usize) -> f64 {
        let record = &self.records[variant];
        self.per_fight(1) * (record.leads.squares as f64 / record.differing().max(1) as f64).sqrt()
    }

    /// The risk of a false verdict is shared among the challengers, after Bonferroni.
    fn risk_of_each(&self) -> f64 {
        ALPHA / (self.records.len() - 1).max(1) as f64
    }

    /// How often each [`verdict_interval`](Self::verdict_interval) holds the truth.
    pub fn confidence(&self) -> f64 {
        1.0 - self.risk_of_each()
    }

    /// Whether the usual interval leaves out 0 on so few differing fights that it cannot be trusted to.
    pub fn rests_on_few_fights(&self, variant: usize) -> bool {
        let interval = self.difference_at(variant, self.risk_of_each());
        let is_beyond_doubt = match self.coin_flips(variant) {
            Some((up, down)) => statistics::is_lopsided(up, down, self.risk_of_each()),
            None => {
                self.is_sequential || interval.low.max(-interval.high) > self.step_size(variant)
            }
        };
        !interval.contains(0.0) && !is_beyond_doubt
    }

    /// The difference, with the interval that leaves out 0 just when the verdict is clear. Those of
    /// all the challengers hold together at 95%.
    pub fn verdict_interval(&self, variant: usize) -> Estimate {
        let mut interval = self.difference_at(variant, self.risk_of_each());
        if self.rests_on_few_fights(variant) {
            (interval.low, interval.high) = (interval.low.min(0.0), interval.high.max(0.0));
        }
        interval
    }

    pub fn verdict(&self, variant: usize) -> Verdict {
        let difference = self.verdict_interval(variant);
        if difference.contains(0.0) {
            Verdict::Unclear
        } else if difference.value * self.measure.sense() as f64 > 0.0 {
            Verdict::Better
        } else {
            Verdict::Worse
        }
    }

    /// The variants but the baseline.
    pub fn challengers(&self) -> Range<usize> {
        1..self.records.len()
    }

    /// Whether a difference of this size from the baseline is as good as none.
    pub fn is_negligible(&self, size: f64) -> bool {
        size <= NEGLIGIBLE * self.scale(0)
    }

    /// Whether a variant has the baseline's totals in every measure, as if nothing had been changed.
    pub fn matches_baseline(&self, variant: usize) -> bool {
        let record = &self.records[variant];
        record.never_differs() && record.totals == self.records[0].totals
    }
}

impl Tally for Comparison {
    fn merge(&mut self, other: &Comparison) {
        self.fights += other.fights;
        for (ours, theirs) in self.records.iter_mut().zip(&other.records) {
            ours.totals.iter_mut().zip(theirs.totals).for_each(|(ours, theirs)| ours.merge(theirs));
            add_each(&mut ours.wins_by_scenario, &theirs.wins_by_scenario);
            ours.by_scenario.truncate(theirs.by_scenario.len());
            for (ours, theirs) in ours.by_scenario.iter_mut().zip(&theirs.by_scenario) {
                ours.total += theirs.total;
                ours.leads.merge(theirs.leads);
            }
            ours.draws += theirs.draws;
            ours.any_death += theirs.any_death;
            ours.leads.merge(theirs.leads);
            let pairs = [(&mut ours.better, theirs.better), (&mut ours.worse, theirs.worse)];
            for (ours, theirs) in pairs {
                ours.fights += theirs.fights;
                ours.example = least(ours.example, theirs.example);
            }
            ours.choices.merge(&theirs.choices);
        }
    }

    fn fights_per_number(&self) -> u64 {
        (self.records.len() * self.scenarios()) as u64
    }
}
