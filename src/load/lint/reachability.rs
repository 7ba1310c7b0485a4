//! Sides that the map keeps apart.

use std::collections::BTreeMap;

use pathfinding::prelude::bfs_reach;
use rustc_hash::FxHashSet;

use super::creatures::harm_range;
use super::{Findings, Mistake};
use crate::combat::{Combatant, Strike};
use crate::encounter::{Member, Scenario};
use crate::grid::{Gait, Map, Space, Square};
use crate::load::yaml::Node;

/// Regions with more pairs of edge squares than this are assumed to reach each other.
const MOST_PAIRS: usize = 1 << 20;

/// Everywhere that a mover can get to.
struct Region {
    /// `None` for one who cannot move.
    gait: Option<Gait>,
    squares: FxHashSet<Square>,
    /// Its spaces at the edge, from which it comes nearest to anything outside.
    edge: Vec<Space>,
}

impl Region {
    fn around(map: &Map, gait: Option<Gait>, start: Space) -> Region {
        let Some(moving) = gait else {
            return Region { gait, squares: [start.min].into_iter().collect(), edge: vec![start] };
        };
        let onward = |&from: &Square| {
            from.neighbours().filter(move |&to| map.step_cost(moving, from, to).is_some())
        };
        let squares: FxHashSet<_> = bfs_reach(start.min, onward).collect();
        let edge = squares.iter().filter(|at| at.neighbours().any(|to| !squares.contains(&to)));
        Region { gait, edge: edge.filter_map(|&at| map.space(moving, at)).collect(), squares }
    }

    /// Whether something with a `range` of so many squares can cross between the two.
    fn can_reach(&self, other: &Region, range: i32, map: &Map) -> bool {
        let crosses = |&from: &Space| {
            other
                .edge
                .iter()
                .any(|&to| map.within_reach(from, to, 0, range) && map.in_sight(from, to))
        };
        !self.squares.is_disjoint(&other.squares)
            || self.edge.len().saturating_mul(other.edge.len()) > MOST_PAIRS
            || self.edge.iter().any(crosses)
    }
}

pub(super) fn start(member: &Member) -> Space {
    Space::new(member.at, member.creature.span)
}

pub(super) fn check(scenario: &Scenario, sides: &Node, findings: &mut Findings) {
    let (map, mut regions) = (&scenario.map, Vec::<Region>::new());
    // The longest range that each side has in each region.
    let mut ranges = BTreeMap::<(usize, usize), i32>::new();
    for member in &scenario.members {
        let creature = &*member.creature;
        let me = Combatant::at_rest(&scenario.rules, creature);
        let gait = (me.stride() > 0).then(|| me.gait());
        let is_home = |region: &Region| region.gait == gait && region.squares.contains(&member.at);
        let region = regions.iter().position(is_home).unwrap_or_else(|| {
            regions.push(Region::around(map, gait, start(member)));
            regions.len() - 1
        });
        let powers = creature.powers.iter().filter_map(|power| harm_range(creature, power));
        let longest = ranges.entry((member.side.index(), region)).or_default();
        let strikes = Strike::all(creature).map(|strike| me.range(strike));
        *longest = strikes.chain(powers).fold(*longest, i32::max);
    }

    let mut cut_off = Vec::new();
    for (side, (name, node)) in sides.all_entries().into_iter().flatten().enumerate() {
        let (ours, theirs): (Vec<_>, Vec<_>) = ranges.iter().partition(|(key, _)| key.0 == side);
        let meets = ours.iter().any(|(here, range)| {
            theirs.iter().any(|(there, reply)| {
                regions[here.1].can_reach(&regions[there.1], **range.max(reply), map)
            })
        });
        if !(meets || ours.is_empty() || theirs.is_empty()) {
            cut_off.push((name, node));
        }
    }
    let help =
        "no route or line of fire joins them: open a way on the map, or change where they stand";
    if let ([(one, _), (other, node)], 2) = (&cut_off[..], scenario.sides.len()) {
        let message = format!("the sides `{one}` and `{other}` cannot reach each other");
        return findings.add(Mistake::CutOff, node.key, message, help);
    }
    for (name, node) in cut_off {
        let message = format!("the side `{name}` and its enemies cannot reach each other");
        findings.add(Mistake::CutOff, node.key, message, help);
    }
}
