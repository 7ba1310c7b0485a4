//! Finds the further errors in a map whose reader stops at the first.

use super::error::{Checked, Detail, Fault};
use super::node::{Node, Origin, Value};

/// A larger map is not worth reading over and over.
const LARGEST: usize = 5000;

/// Reads `node`. After an error it reads it again without the entry at fault, and keeps each further
/// error that cannot be a mere result of that.
pub fn with_all_errors<T>(node: &Node, read: impl Fn(&Node) -> Checked<T>) -> Checked<T> {
    read(node).map_err(|mut fault| {
        if node.size() > LARGEST {
            return fault;
        }
        let (mut rest, mut last) = (node.clone(), fault.clone());
        // Nothing can follow from taking out only keys that do not belong.
        let mut is_whole = true;
        while !fault.is_enough() {
            is_whole &= last.details().iter().all(|one| node.has_key_at(one.origin));
            if !rest.remove_entries_at(&last) {
                break;
            }
            let is_new = |one: &Detail| {
                (one.is_local || is_whole)
                    && one.origin.is_some_and(|at| at != rest.key && rest.holds(at))
            };
            match read(&rest) {
                Err(next) if next.details().iter().all(is_new) => last = next,
                _ => break,
            }
            fault = fault.and(last.clone());
        }
        fault
    })
}

impl Node {
    fn has_key_at(&self, origin: Option<Origin>) -> bool {
        self.all_entries()
            .is_ok_and(|mut entries| entries.any(|(_, node)| Some(node.key) == origin))
    }

    fn holds(&self, origin: Origin) -> bool {
        let inside = || match &self.value {
            Value::Null | Value::Scalar(_) => false,
            Value::List(items) => items.iter().any(|item| item.holds(origin)),
            Value::Map(map) => map.values().any(|node| node.holds(origin)),
        };
        self.origin == origin || self.key == origin || inside()
    }

    /// Takes out the entries of a map that `fault` points into, and says whether there were any.
    fn remove_entries_at(&mut self, fault: &Fault) -> bool {
        let Value::Map(map) = &mut self.value else { return false };
        let (places, before) = (fault.details().iter().filter_map(|one| one.origin), map.len());
        map.retain(|_, node| !places.clone().any(|origin| node.holds(origin)));
        map.len() < before
    }
}
