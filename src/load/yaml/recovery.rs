//! Finds the further errors in a map whose reader stops at the first.

use super::error::{Checked, Detail, Fault};
use super::node::{Node, Origin, Value};

/// A larger map is not worth reading over and over.
const LARGEST: usize = 5000;

/// Reads `node`. After an error it reads it again without the entry at fault, and keeps each further
/// error that cannot be a mere result of that.
pub fn with_all_errors<T>(node: &Node, read: impl Fn(&Node) -> Checked<T>) -> Checked<T> {
    read(node).map_err(|first| add_further_errors(first, node, &|rest| read(rest).err()))
}

fn add_further_errors(
    mut fault: Fault,
    node: &Node,
    read: &dyn Fn(&Node) -> Option<Fault>,
) -> Fault {
    if node.size() > LARGEST {
        return fault;
    }
    let (mut rest, mut last) = (node.clone(), fault.clone());
    let keys = Vec::from_iter(node.all_entries().into_iter().flatten().map(|(_, node)| node.key));
    // Nothing can follow from taking out only keys that do not belong.
    let mut is_whole = true;
    while !fault.is_enough() && rest.remove_entries_at(&last) {
        is_whole &=
            last.details().iter().all(|one| one.origin.is_some_and(|at| keys.contains(&at)));
        let is_new = |one: &Detail| {
            (one.is_local || is_whole)
                && one.origin.is_some_and(|at| at != rest.key && rest.has_part_at(at))
        };
        match read(&rest) {
            Some(next) if next.details().iter().all(is_new) => last = next,
            _ => break,
        }
        fault = fault.and(last.clone());
    }
    fault
}

impl Node {
    fn has_part_at(&self, origin: Origin) -> bool {
        self.any(&|node| node.origin == origin || node.key == origin)
    }

    /// Takes out the entries of a map that `fault` points into, and says whether there were any.
    fn remove_entries_at(&mut self, fault: &Fault) -> bool {
        let Value::Map(map) = &mut self.value else { return false };
        let (places, before) = (fault.details().iter().filter_map(|one| one.origin), map.len());
        map.retain(|_, node| !places.clone().any(|origin| node.has_part_at(origin)));
        map.len() < before
    }
}
