//! Rows of bounds, with an entry for each term of a score.
//!
//! A group has a row for its particular terms, and a square one for the common terms, so two rows added
//! bound every term of an option. The terms are summed in the order of the score itself, so that a
//! upper bound can be told from a tie.

use crate::combat::{Cache, CacheKey};
use crate::tactics::archetype::Input;
use crate::utility::{Bounds, Score};

/// The archive takes no more when it holds this many bounds, at 16 bytes each.
const ARCHIVE_CAPACITY: usize = 1 << 20;
/// A full archive starts again when it has lacked this many more groups than it has had.
const PATIENCE: u32 = 10_000;

/// Where a row starts.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Row {
    is_archived: bool,
    start: u32,
}

impl Row {
    /// The first of an action's rows: the common terms, wherever an option is.
    pub const ANYWHERE: Row = Row { is_archived: false, start: 0 };
}

/// What is known of a group that may pass the gate.
#[derive(Clone, Copy, Debug, Default)]
pub struct Entry {
    pub row: Row,
    /// Whether all of it is sure to.
    pub passes_gate: bool,
    /// The highest score that any square could give this group.
    pub most: f64,
}

/// What holds for all the options of one action in one decision.
#[derive(Clone, Copy, Debug)]
pub struct ActionFacts {
    /// `None` unless a group's bounds depend on nothing but this, its targets' sheets and
    /// wounds, and its thing and forecast bounds.
    pub cache_key: Option<CacheKey>,
    /// Whether knowing a square's own facts could sharpen the common terms.
    pub minds_place: bool,
}

#[derive(Debug, Default)]
pub struct BoundsTable {
    pub opening: Option<ActionFacts>,
    /// The rows of the action that is being rated, and those that are kept for other decisions.
    books: [Vec<Bounds>; 2],
    /// The common rows of some numbered places.
    places: Vec<Option<Row>>,
    /// The entries of the groups whose rows are archived, or `None` for one that the gate bars.
    option_groups: Cache<Option<Entry>>,
    /// By how many the groups that the archive lacked have lately outnumbered those that it had.
    shortfall: u32,
}

impl BoundsTable {
    /// Makes ready for another action.
    pub fn reset_for_action(&mut self) {
        self.books[0].clear();
        self.places.clear();
        self.opening = None;
        if self.shortfall > PATIENCE {
            self.books[1].clear();
            self.option_groups.clear();
            self.shortfall = 0;
        }
    }

    /// What the archive has on a group, if it has come up before.
    #[inline(always)]
    pub fn look_up(&mut self, option_group: CacheKey) -> Option<Option<Entry>> {
        let entry = self.option_groups.get(option_group).copied();
        self.shortfall = match entry {
            Some(_) => self.shortfall.saturating_sub(1),
            None => self.shortfall + u32::from(self.is_full()),
        };
        entry
    }

    pub fn is_full(&self) -> bool {
        self.books[1].len() > ARCHIVE_CAPACITY
    }

    pub fn archive(&mut self, option_group: CacheKey, entry: Option<Entry>) -> Option<Entry> {
        self.option_groups.keep(option_group, entry)
    }

    /// The next row, and the book to which to add it.
    pub fn new_row(&mut self, is_archived: bool) -> (Row, &mut Vec<Bounds>) {
        let book = &mut self.books[usize::from(is_archived)];
        (Row { is_archived, start: book.len() as u32 }, book)
    }

    pub fn row_at(&self, place: usize) -> Option<Row> {
        *self.places.get(place)?
    }

    pub fn set_row_at(&mut self, place: usize, row: Row) {
        if self.places.len() <= place {
            self.places.resize(2 * place + 1, None);
        }
        self.places[place] = Some(row);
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
        let count = score.inputs.terms().len();
        let row =
            |row: Row| &self.books[usize::from(row.is_archived)][row.start as usize..][..count];
        let both = row(one).iter().zip(row(other));
        both.map(|(one, other)| Bounds {
            least: one.least + other.least,
            most: one.most + other.most,
        })
    }
}
