//! Reads a map and its markers.

use strum::VariantArray;

use crate::grid::{Diagonals, Map, Space, Square, Terrain};
use crate::load::library::Library;
use crate::load::text::canonical;
use crate::load::yaml::{Checked, Fault, Fields, Node, all, terrain_of};
use crate::rules::Tag;

const MAX_SIDE: usize = 256;

pub fn read_map(node: &Node, diagonals: Diagonals) -> Checked<Map> {
    let too_large = || node.fault(format!("a map is limited to {MAX_SIDE}x{MAX_SIDE}"));
    let empty = || node.fault("a map needs at least one square");
    if let Some((width, height)) = node.as_text().and_then(dimensions) {
        if width > MAX_SIDE as u128 || height > MAX_SIDE as u128 {
            return Err(too_large());
        } else if width * height == 0 {
            return Err(empty());
        }
        let floor = vec![Terrain::Floor; (width * height) as usize];
        return Ok(Map::new(width as i32, floor, diagonals));
    }

    let (mut terrain, mut width) = (Vec::new(), None);
    for (node, start, row) in rows(node)? {
        let (before, text) = (terrain.len(), node.text()?);
        for (at, symbol) in row.char_indices().filter(|(_, symbol)| !symbol.is_whitespace()) {
            let bytes = start + at..start + at + symbol.len_utf8();
            let unknown = || unknown_symbol(node, symbol).inside(text, bytes);
            terrain.push(terrain_of(symbol).ok_or_else(unknown)?);
        }
        let length = terrain.len() - before;
        let first = *width.get_or_insert(length);
        if length != first {
            let message = format!("this row has {length} squares, but the first has {first}");
            let help =
                "make every row as long as the others; floor is `.`, and a space is no square";
            return Err(node.fault(message).inside(text, start..start + row.len()).help(help));
        } else if first > MAX_SIDE || terrain.len() / first > MAX_SIDE {
            return Err(too_large());
        }
    }
    Ok(Map::new(width.ok_or_else(empty)? as i32, terrain, diagonals))
}

pub fn read_markers(
    library: &Library,
    scenario: Fields<'_>,
    map: &Map,
) -> Checked<Vec<(Tag, Space)>> {
    let markers = scenario.maybe("markers", Node::entries)?.into_iter().flatten();
    all(markers.map(|(name, node)| {
        let square = |node| square_on(map, node, map.bounds()).map(Space::from);
        let space = match node.items() {
            [one, other] if one.list().is_ok() => square(one)?.hull(square(other)?),
            _ => square(node).map_err(|fault| {
                fault.help("a marker is a square `[x, y]` of the map, or two corners")
            })?,
        };
        if space.squares().all(|square| map.is_wall(square)) {
            return Err(node.fault(format!("the marker `{name}` is inside a wall")));
        }
        Ok((library.definition_reader().word(&canonical(name), node.key)?, space))
    }))
}

/// The square that `node` names, which must be within some `bounds`.
pub fn square_on(map: &Map, node: &Node, bounds: Space) -> Checked<Square> {
    Some(node.square()?).filter(|&square| bounds.contains(square)).ok_or_else(|| {
        let help = format!("squares are [x, y], from [0, 0] to {}", map.bounds().max);
        node.fault("this square is off the map").help(help)
    })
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
        if part.is_null() {
            let help = "YAML takes `#` for a comment: put the row in quotes";
            return Err(part.fault("this row is empty").help(help));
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
    let fault = node.fault(format!("unknown map symbol `{symbol}`"));
    if symbol == '…' {
        return fault.help("an editor has made one character of three dots: write `...`");
    }
    let legend =
        Terrain::VARIANTS.iter().map(|kind| format!("`{}` {}", kind.symbol(), kind.name()));
    let legend = Vec::from_iter(legend).join(", ");
    fault.help(format!("the symbols are {legend}; or give a size, as in `20x12`"))
}
