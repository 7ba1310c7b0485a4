//! Keeps the odds of each series of blows against a target with any number of hit points.

use std::cell::RefCell;

use super::cache::Cache;
use super::cache_key::CacheKey;
use crate::combat::{Blows, DamageOdds};
use crate::tactics::forecast::OddsSource;

/// A table goes up to a power of two of hit points, and at least so many.
const LEAST_SPAN: u32 = 64;
/// The tables start again when they hold this many odds, at 16 bytes each.
const CAPACITY: usize = 1 << 20;

/// A table's key is the hash of the very blows that it is computed from, so none can go stale.
#[derive(Debug, Default)]
pub struct DamageTables {
    /// The first and last place of each table among the `odds`.
    tables: Cache<(usize, usize)>,
    odds: RefCell<Vec<DamageOdds>>,
}

impl DamageTables {
    /// Against a target that `limit` damage would drop, if the blows with this key have a table for it.
    #[inline]
    pub fn get(&self, blows: CacheKey, limit: i32) -> Option<DamageOdds> {
        Some(self.look_up(self.tables.get(blows.and(span(limit)))?, limit))
    }

    pub fn get_or_add(&self, key: CacheKey, blows: &Blows, limit: i32) -> DamageOdds {
        self.get(key, limit).unwrap_or_else(|| self.look_up(self.add(key, blows, limit), limit))
    }

    fn look_up(&self, (first, last): (usize, usize), limit: i32) -> DamageOdds {
        self.odds.borrow()[last.min(first + limit as usize)]
    }

    #[cold]
    fn add(&self, key: CacheKey, blows: &Blows, limit: i32) -> (usize, usize) {
        let odds = &mut *self.odds.borrow_mut();
        if odds.len() > CAPACITY {
            odds.clear();
            self.tables.clear();
        }
        let first = odds.len();
        blows.tabulate(span(limit), odds);
        self.tables.insert(key.and(span(limit)), (first, odds.len() - 1))
    }
}

/// The source of an explained decision, which works out everything else afresh.
impl OddsSource for DamageTables {
    fn of_blows(&self, blows: &Blows, limit: i32) -> DamageOdds {
        self.get_or_add(CacheKey::of(blows), blows, limit)
    }
}

fn span(limit: i32) -> i32 {
    limit.unsigned_abs().max(LEAST_SPAN).next_power_of_two() as i32
}
