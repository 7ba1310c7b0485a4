//! Moves an ability between `missing` and `unmodelled`, when a later layer writes it under the other.

use crate::load::text::canonical;
use crate::load::yaml::{Node, Value};

const LISTS: [&str; 2] = ["missing", "unmodelled"];

/// An entry such as `poison (no figures were given)` without its remark.
fn ability_name(entry: &str) -> String {
    canonical(entry.split(['(', ':']).next().unwrap_or(entry))
}

/// Where a layer has written just one of a creature's two lists, takes the abilities in it off the
/// other, which came from an earlier layer.
pub(super) fn move_between_lists(creature: &mut Node, is_written: impl Fn(&str) -> bool) {
    let (written, earlier) = match LISTS.map(is_written) {
        [true, false] => (LISTS[0], LISTS[1]),
        [false, true] => (LISTS[1], LISTS[0]),
        _ => return,
    };
    let Some((moved, list)) = creature.get(written).zip(creature.get(earlier)) else { return };
    let moved: std::collections::HashSet<_> =
        moved.items().iter().filter_map(Node::as_text).map(canonical).collect();
    let is_moved =
        |entry: &str| moved.contains(&canonical(entry)) || moved.contains(&ability_name(entry));
    let kept = list.items().iter().filter(|entry| !entry.as_text().is_some_and(is_moved));
    let list = Node { value: Value::List(kept.cloned().collect()), ..*list };
    creature.put(earlier, list);
}
