//! A kind of disagreement, and what it adds up to.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use strum::IntoStaticStr;

use super::coach::Disagreement;
use crate::encounter::Rollout;
use crate::lab::statistics::{Estimate, Sums, t, z};
use crate::sort::Sort;
use crate::tactics::{Alternative, Origin};

/// How often the two options of a disagreement are played again, to measure what it costs.
pub(super) const FRESH_ROLLOUTS: usize = 48;
const EXAMPLES: usize = 3;
/// Points are added up as whole numbers of this part of one.
const POINT_UNIT: f64 = 1e-3;

/// What sets the better option apart from the chosen one. The first that holds is named.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Difference {
    Action,
    Using,
    Target,
    Square,
    /// The style of an attack, or the aim of an area.
    Manner,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Habit {
    /// The names of two actions.
    pub chosen: String,
    pub better: String,
    pub difference: Difference,
    /// That of the better option.
    pub origin: Origin,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct NamedOption {
    pub using: Option<String>,
    pub target: Option<String>,
    pub from: [i32; 2],
}

/// One decision that shows a habit.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Instance {
    /// That of the better option in all the fresh rollouts, in wins and in hit points.
    pub(super) lead: (i64, i64),
    pub scenario: usize,
    pub fight: u64,
    pub round: i32,
    pub actor: String,
    /// The chosen one, and the better one.
    pub options: [NamedOption; 2],
}

/// What the better options gained in their fresh rollouts.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Cost {
    by_rollout: Sums,
    by_fight: Sums,
}

#[derive(Clone, Debug, Default)]
pub struct HabitTotals {
    pub count: u64,
    /// The fight numbers under which it was seen.
    pub(super) fights: u64,
    pub(super) wins: Cost,
    pub(super) hp: Cost,
    /// By input, what it gave the chosen options more than the better ones.
    gaps: BTreeMap<String, i64>,
    /// The clearest first.
    pub examples: Vec<Instance>,
}

impl Instance {
    /// By how much the better option raised the chance of winning.
    pub fn gain(&self) -> f64 {
        self.lead.0 as f64 / FRESH_ROLLOUTS as f64
    }
}

impl Habit {
    pub(super) fn of(chosen: &Alternative<'_>, better: &Alternative<'_>) -> Habit {
        let (one, other) = (chosen.intent, better.intent);
        let difference = if chosen.name != better.name {
            Difference::Action
        } else if one.using != other.using {
            Difference::Using
        } else if one.target != other.target {
            Difference::Target
        } else if (one.from, one.height) != (other.from, other.height) {
            Difference::Square
        } else {
            Difference::Manner
        };
        Habit {
            chosen: chosen.name.into(),
            better: better.name.into(),
            difference,
            origin: better.origin,
        }
    }
}

impl Cost {
    fn of_fight(all: &[Disagreement], measure: fn(&Rollout) -> i64) -> Cost {
        let mut cost = Cost::default();
        for (chosen, better) in all.iter().flat_map(|one| &one.fresh) {
            cost.by_rollout.add(measure(better) - measure(chosen));
        }
        cost.by_fight.add(cost.by_rollout.sum);
        cost
    }

    fn merge(&mut self, other: Cost) {
        self.by_rollout.merge(other.by_rollout);
        self.by_fight.merge(other.by_fight);
    }

    /// Whether options that are equal would gain so much more rarely than `alpha`. For wins, this is McNemar's test.
    pub fn is_real(self, alpha: f64) -> bool {
        self.by_rollout.sum as f64 > z(alpha) * (self.by_rollout.squares as f64).sqrt()
    }

    /// Its mean in so many `fights` of each of some `scenarios`, with Student's interval.
    pub fn per_fight(self, fights: u64, scenarios: u64) -> Estimate {
        let (n, scale) = (fights.max(1) as f64, FRESH_ROLLOUTS as f64 * scenarios as f64);
        let (sum, squares) =
            (self.by_fight.sum as f64 / scale, self.by_fight.squares as f64 / (scale * scale));
        let value = sum / n;
        // One fight tells nothing of the spread, which is then taken to be as large as the value.
        let variance =
            if fights > 1 { (squares - sum * value).max(0.0) / (n - 1.0) } else { squares };
        let half = t(fights) * (variance / n).sqrt();
        Estimate { value, low: value - half, high: value + half }
    }
}

impl HabitTotals {
    /// Those of one habit's disagreements under one fight number.
    pub(super) fn of_fight(all: &[Disagreement]) -> HabitTotals {
        let mut gaps = BTreeMap::<_, i64>::new();
        for (name, points) in all.iter().flat_map(|one| &one.points) {
            let gap = gaps.entry(name.clone()).or_default();
            *gap = gap.wrapping_add((points / POINT_UNIT).round() as i64);
        }
        HabitTotals {
            count: all.len() as u64,
            fights: 1,
            wins: Cost::of_fight(all, |rollout| rollout.won.into()),
            hp: Cost::of_fight(all, |rollout| rollout.hp_lead.into()),
            gaps,
            examples: Vec::from_iter(all.iter().map(|one| &one.instance).max().cloned()),
        }
    }

    pub(super) fn merge(&mut self, other: &HabitTotals) {
        self.count += other.count;
        self.fights += other.fights;
        self.wins.merge(other.wins);
        self.hp.merge(other.hp);
        for (name, more) in &other.gaps {
            let gap = self.gaps.entry(name.clone()).or_default();
            *gap = gap.wrapping_add(*more);
        }
        self.examples.extend_from_slice(&other.examples);
        self.examples.order_by(|one, other| other.cmp(one));
        self.examples.truncate(EXAMPLES);
    }

    /// Each input that differed, with the mean points that it gave the chosen option more than the better one, the most first.
    pub fn gaps(&self) -> Vec<(&str, f64)> {
        let mut gaps = Vec::from_iter(self.gaps.iter().filter(|(_, gap)| **gap != 0));
        gaps.order_by_key(|(_, gap)| Reverse(**gap));
        gaps.into_iter()
            .map(|(name, &gap)| (name.as_str(), gap as f64 * POINT_UNIT / self.count as f64))
            .collect()
    }
}
