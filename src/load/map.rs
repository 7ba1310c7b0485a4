//! Reads a map.

use strum::VariantArray;

use super::error::{Checked, Fault};
use super::node::{Node, Value};
use super::slips::{MAP_BLOCK, Slip};
use crate::grid::{Diagonals, Map, Terrain};

const MAX_SIDE: usize = 256;

pub fn read(node: &Node, diagonals: Diagonals) -> Checked<Map> {
    let too_large = || node.fault(format!("a map is limited to {MAX_SIDE}x{MAX_SIDE}"));
    if let Some((width, height)) = node.as_text().and_then(dimensions) {
        if width > MAX_SIDE as u128 || height > MAX_SIDE as u128 {
            return Err(too_large());
        } else if width * height == 0 {
            return Err(node.fault("a map needs at least one square"));
        }
        return Ok(Map::new(
            width as i32,
            vec![Terrain::Floor; (width * height) as usize],
            diagonals,
        ));
    }

    let (mut terrain, mut width) = (Vec::new(), None);
    for (node, start, row) in rows(node)? {
        let (before, text) = (terrain.len(), node.text()?);
        for (at, symbol) in row.char_indices().filter(|(_, symbol)| !symbol.is_whitespace()) {
            terrain.push(terrain_of(symbol).ok_or_else(|| {
                unknown_symbol(node, symbol)
                    .inside(text, start + at..start + at + symbol.len_utf8())
            })?);
        }
        let length = terrain.len() - before;
        let first = *width.get_or_insert(length);
        if length != first {
            let fault =
                node.fault(format!("this row has {length} squares, but the first has {first}"));
            return Err(fault.inside(text, start..start + row.len()).help(
                "make every row as long as the others; floor is `.`, and a space is no square",
            ));
        } else if first > MAX_SIDE || terrain.len() / first > MAX_SIDE {
            return Err(too_large());
        }
    }
    let width = width.ok_or_else(|| node.fault("a map needs at least one square"))?;
    Ok(Map::new(width as i32, terrain, diagonals))
}

fn terrain_of(symbol: char) -> Option<Terrain> {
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
pub fn check_written(node: &Node, text: &str, key: usize) -> Result<(), Slip> {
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
            let slip = match format!(" {content}").find(" #").filter(|_| !is_folded) {
                Some(at) => {
                    Slip::new("YAML takes this row of the map for a comment, from its `#` on")
                        .at(start + at)
                }
                None => Slip::new("YAML does not read this line as a row of its own").at(start),
            };
            return Err(slip.help(MAP_BLOCK));
        }
    }
    Ok(())
}

/// `20x12`.
fn dimensions(text: &str) -> Option<(u128, u128)> {
    let (width, height) = text.split_once(['x', 'X', '×'])?;
    Some((width.trim().parse().ok()?, height.trim().parse().ok()?))
}

/// Each row that is not blank, with its node and where in that node's text it starts.
fn rows(node: &Node) -> Checked<Vec<(&Node, usize, &str)>> {
    let mut rows = Vec::new();
    for part in node.items() {
        if matches!(part.value, Value::Null) {
            return Err(part
                .fault("this row is empty")
                .help("YAML takes `#` for a comment: put the row in quotes"));
        }
        let mut start = 0;
        for row in part.text()?.split('\n') {
            rows.extend((!row.trim().is_empty()).then_some((part, start, row)));
            start += row.len() + 1;
        }
    }
    Ok(rows)
}

fn unknown_symbol(node: &Node, symbol: char) -> Fault {
    let key: Vec<_> = Terrain::VARIANTS
        .iter()
        .map(|kind| format!("`{}` {}", kind.symbol(), kind.name()))
        .collect();
    let dots =
        (symbol == '…').then_some("an editor has made one character of three dots: write `...`");
    node.fault(format!("unknown map symbol `{symbol}`"))
        .help(format!("the symbols are {}; or give a size, as in `20x12`", key.join(", ")))
        .maybe_help(dots)
}
