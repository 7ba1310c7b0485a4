//! Rows of bounds, with an entry for each term of a score.
//!
//! A group of options has a row for the terms that depend on what is used on whom, and a square has one
//! for the rest, so two rows added bound every term of an option. The terms are summed in the order of the
//! score itself, so that an upper bound can be told from a tie.

use super::cache::Cache;
use super::cache_key::CacheKey;
use crate::tactics::inputs::Input;
use crate::utility::{Bounds, Score};

/// No more rows are cached when they have this many bounds, at 16 bytes each.
const CACHE_CAPACITY: usize = 1 << 20;
/// A full cache starts again when it has had this many more misses than hits.
const MOST_EXCESS_MISSES: u32 = 10_000;

/// Where a row starts.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Row {
    is_cached: bool,
    start: u32,
}

impl Row {
    /// The first of an action's rows: the terms of a square, for a square that could be any.
    pub const ANYWHERE: Row = Row { is_cached: false, start: 0 };
}

/// What is known of a group that may meet its action's `requires`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Entry {
    pub row: Row,
    /// Whether all of it is sure to.
    pub passes_gate: bool,
    /// The highest score that any square could give this group.
    pub most: f64,
}

/// What holds for all the options of one action in one decision.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ActionFacts {
    /// `None` if the bounds of its groups depend on something that no cache key covers.
    pub cache_key: Option<CacheKey>,
    /// Whether to know a square could narrow the bounds.
    pub reads_place: bool,
}

#[derive(Debug, Default)]
pub struct BoundsTable {
    pub(super) action_facts: Option<ActionFacts>,
    /// The rows of the action that is being rated, and those that are cached for other decisions.
    rows: [Vec<Bounds>; 2],
    /// The rows of some numbered squares.
    places: Vec<Option<Row>>,
    /// The entries of the groups whose rows are cached, or `None` for one that the gate bars.
    groups: Cache<Option<Entry>>,
    excess_misses: u32,
}

impl BoundsTable {
    pub fn reset_for_action(&mut self) {
        self.rows[0].clear();
        self.places.clear();
        self.action_facts = None;
        if self.excess_misses > MOST_EXCESS_MISSES {
            self.rows[1].clear();
            self.groups.clear();
            self.excess_misses = 0;
        }
    }

    /// The entry of a group, if it is cached.
    #[inline]
    pub(super) fn cached(&mut self, group: CacheKey) -> Option<Option<Entry>> {
        let entry = self.groups.get(group);
        self.excess_misses = match entry {
            Some(_) => self.excess_misses.saturating_sub(1),
            None => self.excess_misses + u32::from(self.is_full()),
        };
        entry
    }

    pub(super) fn is_full(&self) -> bool {
        self.rows[1].len() > CACHE_CAPACITY
    }

    pub(super) fn cache(&mut self, group: CacheKey, entry: Option<Entry>) -> Option<Entry> {
        self.groups.insert(group, entry)
    }

    /// The next row, and the list to which to add its bounds.
    pub(super) fn new_row(&mut self, is_cached: bool) -> (Row, &mut Vec<Bounds>) {
        let rows = &mut self.rows[usize::from(is_cached)];
        (Row { is_cached, start: rows.len() as u32 }, rows)
    }

    pub(super) fn row_at(&self, place: usize) -> Option<Row> {
        *self.places.get(place)?
    }

    pub(super) fn set_row_at(&mut self, place: usize, row: Row) {
        if self.places.len() <= place {
            self.places.resize(2 * place + 1, None);
        }
        self.places[place] = Some(row);
    }

    #[inline]
    pub(super) fn row(&self, score: &Score<Input>, row: Row) -> &[Bounds] {
        &self.rows[usize::from(row.is_cached)][row.start as usize..][..score.inputs.terms().len()]
    }

    /// The most that an option with these two rows can score.
    #[inline]
    pub fn ceiling(&self, score: &Score<Input>, rows: [Row; 2]) -> f64 {
        score.total(self.terms(score, rows).map(|bounds| bounds.most))
    }

    /// The score of an option with these two rows, reading only the terms that are still in doubt.
    pub fn value(&self, score: &Score<Input>, rows: [Row; 2], read: &impl Fn(Input) -> f64) -> f64 {
        let terms = self.terms(score, rows).zip(score.inputs.terms());
        score.total(terms.map(|(bounds, term)| bounds.only().unwrap_or_else(|| term.points(read))))
    }

    #[inline]
    fn terms(&self, score: &Score<Input>, [one, other]: [Row; 2]) -> impl Iterator<Item = Bounds> {
        let both = self.row(score, one).iter().zip(self.row(score, other));
        both.map(|(one, other)| Bounds {
            least: one.least + other.least,
            most: one.most + other.most,
        })
    }
}
