//! Pieces of an outline that several reports have.

use std::cmp::Reverse;

use super::figures::{are_many_draws, per_fight, rate, rate_range, size};
use super::outline::{GridCell, Guide, IntervalRow, Label, Tally, TallyPart};
use crate::lab::Estimate;
use crate::report::text::short_percent;
use crate::sort::Sort;

pub fn rate_row(label: impl Into<Label>, share: Estimate) -> IntervalRow {
    IntervalRow::new(label, share, [rate(share.value), rate_range(share)])
}

/// Some counts, the greatest first, each with its `mean` for a fight.
pub fn tally(label: Label, mut counts: Vec<(&str, u64)>, mean: &dyn Fn(u64) -> f64) -> Tally {
    counts.retain(|(_, count)| *count > 0);
    counts.order_by_key(|(_, count)| Reverse(*count));
    let parts = counts.into_iter().map(|(name, count)| TallyPart {
        name: name.into(),
        count,
        text: format!("{name} {}", per_fight(mean(count))),
    });
    Tally { label, parts: parts.collect() }
}

/// A win rate, shaded by how far it is from `pivot`.
pub fn grid_cell(wins: Estimate, draw_rate: f64, pivot: f64) -> GridCell {
    GridCell {
        text: rate(wins.value),
        range: rate_range(wins),
        draws: are_many_draws(draw_rate).then(|| format!("{} drawn", rate(draw_rate))),
        shade: (wins.value - pivot) / pivot.max(1.0 - pivot),
    }
}

pub fn grid_key(pivot: f64) -> [String; 3] {
    [0.0, pivot, 1.0].map(short_percent)
}

/// How precise the rates of a grid are.
pub fn grid_precision(rates: impl Iterator<Item = Estimate>) -> String {
    let reach = rates.map(Estimate::margin).fold(0.0, f64::max);
    format!("Each of these is within {} points, at 95%.", size(100.0 * reach, 1))
}

pub fn target_guide(target: f64) -> Guide {
    Guide { value: target, text: format!("target {}", short_percent(target)) }
}
