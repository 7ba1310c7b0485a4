//! Splits a row into a cell for each creature.

use super::rows::{Label, Row};
use super::table::starts_with_size;
use crate::import::printed::LONGEST_CELL;
use crate::import::printed::text::{is_footnote_mark, key, regex, runs_on, tidy};
use crate::load::yaml::{Checked, Fault};

/// No feat has a longer name than this many words.
const LONGEST_FEAT: usize = 5;

/// Says whether some words are the name of a feat.
pub type IsFeat<'f> = &'f dyn Fn(&str) -> bool;

pub fn cells(row: &Row, label: Label, columns: usize, is_feat: IsFeat<'_>) -> Checked<Vec<String>> {
    let whole = tidy(&row.text);
    let fault = |message: String| Fault::new(message).spanning(row.at.clone());
    let too_long = || fault(format!("a cell is limited to {LONGEST_CELL} bytes"));
    if whole.len() > LONGEST_CELL * columns {
        return Err(too_long());
    } else if columns == 1 || whole.is_empty() {
        return Ok(vec![whole; columns]);
    }
    // No figure depends on these, so each creature may as well have the whole row.
    let may_share = matches!(label, Label::Name | Label::ChallengeRating);
    let cells = by_tabs(&row.text, columns)
        .or_else(|| by_places(&row.text, columns))
        .or_else(|| by_gaps(&row.text, columns))
        .or_else(|| by_words(&whole, label, columns, is_feat))
        .or_else(|| may_share.then(|| vec![whole.clone(); columns]));
    let Some(cells) = cells else {
        let message = format!("cannot tell where the {columns} columns of {} part", label.title());
        let help = "put a tab or two spaces between them, and a dash in any that is empty";
        return Err(fault(message).help(help));
    };
    let cells: Vec<String> = cells.iter().map(|cell| tidy(cell)).collect();
    if cells.iter().any(|cell| cell.len() > LONGEST_CELL) { Err(too_long()) } else { Ok(cells) }
}

fn by_tabs(text: &str, columns: usize) -> Option<Vec<String>> {
    fn split(text: &str, columns: usize) -> Option<Vec<&str>> {
        let mut cells: Vec<&str> = text.split('\t').collect();
        let is_empty = |cell: &&str| cell.trim().is_empty();
        if cells.len() > columns && is_empty(&cells[0]) {
            cells.remove(0);
        }
        while cells.len() > columns && cells.last().is_some_and(is_empty) {
            cells.pop();
        }
        if cells.len() > columns {
            cells.retain(|cell| !is_empty(cell));
        }
        // An empty first cell needs a tab of its own, after the label's.
        let lacks_tab = || is_empty(&cells[0]) && text.matches('\t').count() < columns;
        (cells.len() == columns && !lacks_tab()).then_some(cells)
    }
    // Either the row was wrapped as a whole, or each cell was.
    if let Some(cells) = split(text, columns) {
        return Some(cells.into_iter().map(str::to_owned).collect());
    }
    let mut cells = vec![String::new(); columns];
    for (index, line) in text.lines().filter(|line| !line.trim().is_empty()).enumerate() {
        let parts = match index {
            0 => split(line, columns)?,
            _ => line.strip_prefix('\t')?.split('\t').collect(),
        };
        let parts = parts.into_iter().enumerate();
        for (place, part) in parts.filter(|(_, part)| !part.trim().is_empty()) {
            cells.get_mut(place)?.extend([part, "\n"]);
        }
    }
    Some(cells)
}

/// The parts of a line that two or more spaces separate, each with the column that it starts in.
fn parts(line: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut column = 0;
    let placed = line.split("  ").map(move |part| {
        let start = column + usize::from(part.starts_with(' '));
        column += part.chars().count() + 2;
        (start, part.trim())
    });
    placed.filter(|(_, part)| !part.is_empty())
}

/// Columns lined up with spaces, where what a cell has no room for stands below it.
fn by_places(text: &str, columns: usize) -> Option<Vec<String>> {
    let mut lines = text.lines().filter(|line| !line.trim().is_empty());
    let (starts, mut cells): (Vec<usize>, Vec<String>) =
        parts(lines.next()?).map(|(start, part)| (start, part.to_owned())).unzip();
    if starts.len() != columns {
        return None;
    }
    for (start, part) in lines.flat_map(parts) {
        let nearest = (0..columns).min_by_key(|&column| starts[column].abs_diff(start))?;
        // What starts at the margin is the rest of a row that was wrapped as a whole.
        let column = if start == 0 { columns - 1 } else { nearest };
        cells[column].extend(["\n", part]);
    }
    Some(cells)
}

/// Wide gaps in a row that was wrapped as a whole, or else a line for each cell.
fn by_gaps(text: &str, columns: usize) -> Option<Vec<String>> {
    let gapped = text.split("  ").filter(|part| !part.trim().is_empty());
    let cells: Vec<String> = gapped.map(str::to_owned).collect();
    let lines = text.trim_start_matches(' ').strip_prefix('\n').unwrap_or_default().lines();
    let lines = Vec::from_iter(lines.filter(|line| !line.trim().is_empty()).map(str::to_owned));
    let is_wrapped = lines.iter().any(|line| runs_on(line) || line.ends_with(','));
    let cells = if cells.len() == columns || is_wrapped { cells } else { lines };
    (cells.len() == columns).then_some(cells)
}

/// With single spaces, a cell ends where the words could not go on as one.
fn by_words(text: &str, label: Label, columns: usize, is_feat: IsFeat<'_>) -> Option<Vec<String>> {
    let words: Vec<&str> = text.split(' ').collect();
    let feat_ends = if matches!(label, Label::Feats | Label::EpicFeats) {
        feat_ends(&words, is_feat)
    } else {
        Vec::new()
    };
    let (mut cells, mut depth) = (vec![words.first()?.to_string()], 0);
    for (index, pair) in words.windows(2).enumerate() {
        let (last, next) = (pair[0].trim_end_matches(is_footnote_mark), pair[1]);
        depth = (depth + last.matches('(').count()).saturating_sub(last.matches(')').count());
        let cell = cells.last_mut()?;
        let is_open =
            depth > 0 || last.ends_with([',', ';', '/']) || matches!(last, "and" | "or" | "plus");
        let is_capital = next.starts_with(char::is_uppercase);
        let starts_number = next.starts_with(|c: char| c.is_ascii_digit() || "+-".contains(c));
        let repeats_first = next.trim_end_matches(',') == words[0].trim_end_matches(',');
        let at_dash = next == "-" || last == "-";
        let starts = match label {
            Label::Name => repeats_first || words.len() == columns,
            Label::SizeAndType => starts_with_size(next),
            Label::HitDice => last.ends_with(')'),
            Label::Initiative | Label::BaseAttack | Label::Grapple => starts_number,
            Label::Speed => (starts_number || is_capital) && regex!(r"(\)|ft)\.?$").is_match(last),
            Label::ArmorClass => {
                starts_number && regex!(r"footed (-?\d+|-)( \(.*\))?$").is_match(tail(cell))
            }
            Label::Attack | Label::FullAttack => {
                let is_done = last == "-" || last.ends_with(')') && !last.ends_with("bonus)");
                (starts_number || is_capital) && (is_done || matches!(last, "melee" | "ranged"))
            }
            Label::Space => starts_number && regex!(r"/.*ft\.?( \(.*\))?$").is_match(tail(cell)),
            Label::Saves => key(next).starts_with("fort"),
            Label::Abilities => key(next).starts_with("str"),
            Label::Feats | Label::EpicFeats => {
                at_dash || feat_ends[index] && !next.starts_with('(') && next != "B"
            }
            Label::Skills => next == "-" || is_capital && !last.ends_with(char::is_alphabetic),
            Label::ChallengeRating => starts_number,
            Label::Alignment => matches!(next, "Always" | "Usually" | "Often" | "Any" | "-"),
            _ => at_dash || is_capital,
        };
        if starts && !is_open {
            cells.push(next.to_owned());
        } else {
            cell.extend([" ", next]);
        }
    }
    (cells.len() == columns).then_some(cells)
}

/// Enough of a cell's end to tell whether it is complete.
fn tail(cell: &str) -> &str {
    &cell[cell.floor_char_boundary(cell.len().saturating_sub(80))..]
}

/// For each word, whether the name of a feat ends with it.
fn feat_ends(words: &[&str], is_feat: IsFeat<'_>) -> Vec<bool> {
    let (mut ends, mut start) = (vec![false; words.len()], 0);
    while start < words.len() {
        let known = (start + 1..=words.len().min(start + LONGEST_FEAT)).rfind(|&end| {
            let name = words[start..end].join(" ");
            let name = name.trim_end_matches([',', 'B']);
            !name.contains([',', '(']) && is_feat(name)
        });
        if let (Some(_), Some(last)) = (known, start.checked_sub(1)) {
            ends[last] = true;
        }
        start = known.unwrap_or(start + 1);
        ends[start - 1] = known.is_some() || words[start - 1].ends_with([')', 'B']);
    }
    ends
}
