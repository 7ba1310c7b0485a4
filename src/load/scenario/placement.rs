//! Places a scenario's members on its map.

use pathfinding::prelude::dijkstra_reach;
use rustc_hash::FxHashMap;

use super::sides::Draft;
use crate::combat::SideId;
use crate::encounter::Member;
use crate::grid::{Gait, Map, Space, Square};
use crate::load::yaml::{Checked, Fault, all_ok};

/// Checks where each entry stands, and then spreads its other members over the nearest free squares.
pub fn place(map: &Map, drafts: &mut [Draft<'_>]) -> Checked<()> {
    let firsts = drafts.iter().filter(|draft| draft.is_first);
    let anchors = firsts.map(|draft| (draft.member.side, draft.member.at)).collect();
    let mut placement = Placement { map, anchors, taken: FxHashMap::default() };
    let (firsts, others): (Vec<_>, Vec<_>) = drafts.iter_mut().partition(|draft| draft.is_first);
    all_ok(&mut firsts.into_iter().map(|draft| placement.place(draft)))?;
    others.into_iter().try_for_each(|draft| placement.place(draft))
}

struct Placement<'g> {
    map: &'g Map,
    /// Where each entry is `at`.
    anchors: Vec<(SideId, Square)>,
    /// The name of whoever fills a square.
    taken: FxHashMap<Square, &'g str>,
}

impl<'g> Placement<'g> {
    fn blocker(&self, space: Space) -> Option<&'g str> {
        space.squares().find_map(|square| self.taken.get(&square).copied())
    }

    fn place(&mut self, draft: &'g mut Draft<'_>) -> Checked<()> {
        let (map, Draft { member, entry, is_first, .. }) = (self.map, draft);
        let (node, count, size) = (entry.need("at")?, entry.get("count"), member.creature.size);
        let gait = member.creature.gait();
        if !*is_first && member.arrives.is_none() {
            let free = |at| {
                map.space(gait, at)
                    .is_some_and(|space| self.blocker(space).is_none() && !map.has_walls_in(space))
            };
            let message = format!("there is no room on the map for {}", member.name);
            let no_room = || count.unwrap_or(node).fault(message);
            member.at = nearest_free(map, gait, member, &self.anchors, free).ok_or_else(no_room)?;
        }
        // One who is squeezed may fill squares other than the one that its entry names.
        let space = map
            .space(gait, member.at)
            .filter(|space| (!*is_first || space.min == member.at) && !map.has_walls_in(*space));
        let space = space.ok_or_else(|| cannot_stand(map, member, gait).at(node.origin))?;
        if member.arrives.is_some() || member.height != 0 || member.hp.is_some_and(|hp| hp < 0) {
            return Ok(());
        }
        if let Some(other) = self.blocker(space).filter(|_| !size.shares_squares()) {
            return Err(node.fault(format!("{} would stand where {other} does", member.name)));
        } else if !size.shares_squares() || count.is_some() {
            let name = member.name.as_str();
            self.taken.extend(space.squares().map(|square| (square, name)));
        }
        Ok(())
    }
}

/// Equally near squares go abreast, then behind, then ahead, as seen from the enemy, so that a
/// mirrored scenario gets mirrored ranks.
fn nearest_free(
    map: &Map,
    gait: Gait,
    member: &Member,
    anchors: &[(SideId, Square)],
    free: impl Fn(Square) -> bool,
) -> Option<Square> {
    let from_enemy = |at: Square| {
        let enemies = anchors.iter().filter(|(side, _)| *side != member.side);
        enemies.map(|(_, enemy)| (enemy.x - at.x).pow(2) + (enemy.y - at.y).pow(2)).min()
    };
    // A large companion may not fit where its master stands, by a wall or at the edge of the map.
    let gait =
        if map.space(gait, member.at).is_some() { gait } else { Gait::new(1, gait.flies(), false) };
    let onward = |&from: &Square| {
        from.neighbours().filter_map(move |to| Some((to, map.step_cost(gait, from, to)?)))
    };
    let mut reached = dijkstra_reach(&member.at, onward).filter(|square| free(square.node));
    let first = reached.next()?;
    let equals = reached.take_while(|square| square.total_cost == first.total_cost);
    let nearest = equals.map(|square| square.node).chain([first.node]);
    nearest.min_by_key(|&at| (from_enemy(at) < from_enemy(member.at), from_enemy(at), at))
}

fn cannot_stand(map: &Map, member: &Member, gait: Gait) -> Fault {
    let (name, at, bounds) = (&member.name, member.at, map.bounds());
    if !bounds.contains(at) {
        Fault::new(format!("{at} is off the map"))
            .help(format!("`at` is [x, y] from the top left, from [0, 0] to {}", bounds.max))
    } else if map.space(Gait::new(1, gait.flies(), false), at).is_none() {
        Fault::new(format!("{name} cannot stand at {at}, which is a {}", map.terrain(at).name()))
    } else {
        Fault::new(format!("{name} does not fit at {at}"))
            .help(format!("it fills {0} by {0} squares, and `at` is the top left one", gait.span))
    }
}
