//! Bounds what a small file can add up to by naming things many times.

use std::cell::RefCell;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use enum_map::EnumMap;

use super::error::{Checked, Fault};
use super::node::{Node, Origin};
use crate::rules::Stat;

const ALLOWANCE: usize = 2_000_000;
const FOR_EACH_WRITTEN: usize = 10;

const MOST_BONUSES: i32 = 200;
/// If 500 combatants each gave so much Constitution to one with 1,000 Hit Dice, its hit points would
/// still fit in an `i32`.
const MOST_POINTS: i32 = 5000;

/// Counts the nodes that are copied or read again in one stage of loading.
#[derive(Debug)]
pub struct Budget {
    limit: usize,
    spent: AtomicUsize,
}

impl Clone for Budget {
    fn clone(&self) -> Budget {
        Budget { limit: self.limit, spent: AtomicUsize::new(0) }
    }
}

impl Budget {
    /// For files of so many nodes.
    pub fn new(written: usize) -> Budget {
        Budget { limit: ALLOWANCE + FOR_EACH_WRITTEN * written, spent: AtomicUsize::new(0) }
    }

    pub fn renew(&self) {
        self.spent.store(0, Relaxed);
    }

    /// Counts so many `nodes` for what is mentioned at `origin`.
    pub fn spend(&self, nodes: usize, origin: Origin) -> Checked<()> {
        if self.spent.fetch_add(nodes, Relaxed) + nodes > self.limit {
            let message = "what `extends` and other names bring in is limited to 2,000,000 YAML nodes, and 10 more for each that is written";
            return Err(Fault::new(message).at(origin).fatal());
        }
        Ok(())
    }
}

/// For each stat, how many bonuses and penalties one definition has brought so far, and their points.
#[derive(Default)]
pub struct Tally(RefCell<EnumMap<Stat, (i32, i32)>>);

impl Tally {
    /// Counts the `amount` that `node` gives.
    pub fn add(&self, stat: Stat, amount: i32, node: &Node) -> Checked<()> {
        let (count, points) = &mut self.0.borrow_mut()[stat];
        (*count, *points) = (*count + 1, *points + amount.abs());
        if *count > MOST_BONUSES || *points > MOST_POINTS {
            let stat = <&str>::from(stat);
            let message = format!(
                "the bonuses and penalties to `{stat}` are limited to {MOST_BONUSES}, and {MOST_POINTS} points in all"
            );
            let help = "a creature's count together with those of its gear and spells, and all conditions count together";
            return Err(node.fault(message).help(help).fatal());
        }
        Ok(())
    }
}
