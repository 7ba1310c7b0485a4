//! The rows of a map as they are written, which YAML is apt to take for something else.

use strum::VariantArray;

use super::node::Node;
use super::syntax_errors::{MAP_BLOCK, SyntaxError};
use crate::grid::Terrain;

pub fn terrain_of(symbol: char) -> Option<Terrain> {
    Terrain::VARIANTS.iter().copied().find(|kind| kind.symbol() == symbol)
}

fn squares(row: &str) -> String {
    row.split_whitespace().collect()
}

/// Whether `line` looks like a row of a map.
pub fn is_row(line: &str) -> bool {
    !line.trim().is_empty() && line.chars().all(|c| c.is_whitespace() || terrain_of(c).is_some())
}

/// Checks that YAML has read as `node` the rows that are written under its key, which starts at byte
/// `key` of `text`. Outside a block it takes a wall for a comment, and runs lines together.
pub fn check_written(node: &Node, text: &str, key: usize) -> Result<(), SyntaxError> {
    let parts = node.items().iter().filter_map(Node::as_text);
    let rows: Vec<_> =
        parts.flat_map(str::lines).map(squares).filter(|row| !row.is_empty()).collect();
    let Some((_, written)) = text[key..].split_once(':') else { return Ok(()) };
    let header = written.trim_start_matches(' ');
    let (is_folded, is_block) = (header.starts_with('>'), header.starts_with(['|', '>']));
    let (mut next, mut end, mut is_apart) = (0, text.len() - written.len(), false);
    for (number, line) in written.split_inclusive('\n').enumerate() {
        end += line.len();
        let (content, is_indented) = (line.trim(), line.starts_with(' '));
        if content.is_empty() || (is_block && number == 0) {
            is_apart |= number > 0;
            continue;
        }
        let item = content.strip_prefix("- ");
        let (row, is_folded) = (item.unwrap_or(content), is_folded && is_indented);
        let is_comment = content.starts_with('#') && !is_folded;
        // A line of `#` may be only a rule across the file.
        let is_other_width = rows.first().is_some_and(|first| first.len() != squares(row).len());
        let is_rule = is_other_width || (is_apart && !is_indented);
        if rows.get(next) == Some(&squares(row)) || (item.is_some() && !is_row(row)) {
            (next, is_apart) = (next + 1, false);
        } else if is_comment && (is_rule || !is_row(row)) {
            continue;
        } else if !is_row(row) || !(is_indented || is_comment || item.is_some()) {
            break;
        } else {
            let start = end - line.trim_start().len();
            let (at, message) = match format!(" {content}").find(" #").filter(|_| !is_folded) {
                Some(at) => (at, "YAML takes this row of the map for a comment, from its `#` on"),
                None => (0, "YAML does not read this line as a row of its own"),
            };
            return Err(SyntaxError::new(message).at(start + at).help(MAP_BLOCK));
        }
    }
    Ok(())
}
