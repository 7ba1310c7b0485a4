//! Keeps the sum of one definition's bonuses within what a fight's integers hold.

use enum_map::EnumMap;
use std::cell::RefCell;

use crate::load::yaml::{Checked, Node};
use crate::rules::Stat;

const MOST_BONUSES: i32 = 200;
/// If 500 combatants each gave so much Constitution to one with 1,000 Hit Dice, its hit points would
/// still fit in an `i32`.
const MOST_POINTS: i32 = 5000;

/// For each stat, how many bonuses and penalties one definition has brought so far, and their points.
#[derive(Default)]
pub struct BonusTotals(RefCell<EnumMap<Stat, (i32, i32)>>);

impl BonusTotals {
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
