//! Finds the stat blocks in a file, and gives each the same rows, whatever its layout.

pub mod columns;
mod fields;
mod heading;
mod inline;
mod other_games;
pub mod rows;
mod table;

use std::ops::Range;

use self::rows::Table;
use crate::load::yaml::{Checked, Fault};
use crate::sort::Sort;

const MOST_BLOCKS: usize = 20_000;

enum Layout {
    /// A row for each label, from `Hit Dice:` on.
    Table,
    /// Short labels that run on in lines, as in `Init +1; Spd 30 ft.`
    Inline(heading::Heading),
    OtherGame(&'static str),
}

/// Each stat block, in the order of the text. One runs on until the next starts.
pub fn tables(text: &str) -> Vec<Checked<Table>> {
    let mut starts = Vec::from_iter(table::starts(text).into_iter().map(|at| (at, Layout::Table)));
    starts.extend(heading::headings(text).into_iter().map(|own| (own.start, Layout::Inline(own))));
    starts.extend(other_games::starts(text).map(|(at, game)| (at, Layout::OtherGame(game))));
    starts.order_by_key(|(at, _)| *at);
    if let Some(&(extra, _)) = starts.get(MOST_BLOCKS) {
        let fault = Fault::new("a file is limited to 20,000 tables");
        return vec![Err(fault.spanning(first_line(text, extra)))];
    } else if starts.is_empty() {
        starts.push((0, Layout::Table));
    }

    // The tables are read together, from a copy that has blank lines in place of the other blocks.
    let (mut found, mut only_tables) = (Vec::new(), text[..starts[0].0].to_owned());
    for (index, (start, layout)) in starts.iter().enumerate() {
        let end = starts.get(index + 1).map_or(text.len(), |next| next.0);
        let own = &text[*start..end];
        let follows_other_game = index > 0 && matches!(starts[index - 1].1, Layout::OtherGame(_));
        let block = match (other_games::game_of(own), layout) {
            // Its `hit_dice` only looked like the start of a table.
            (Some(_), Layout::Table) if follows_other_game => None,
            (_, &Layout::OtherGame(game)) | (Some(game), _) => {
                Some(Err(other_games::refusal(game).spanning(first_line(text, *start))))
            }
            (None, Layout::Inline(heading)) => Some(Ok(inline::table(&text[..end], heading))),
            (None, Layout::Table) => {
                only_tables += own;
                continue;
            }
        };
        found.extend(block.map(|block| (*start, block)));
        only_tables += &"\n".repeat(own.len());
    }
    found.extend(table::tables(&only_tables));
    found.order_by_key(|(at, _)| *at);
    found.into_iter().map(|(_, block)| block).collect()
}

/// The line that starts at or after `start`.
fn first_line(text: &str, start: usize) -> Range<usize> {
    let rest = text[start..].trim_start();
    let start = text.len() - rest.len();
    start..start + rest.lines().next().unwrap_or_default().trim_end().len()
}

/// Where the line that has `at` in it starts.
fn line_start(text: &str, at: usize) -> usize {
    let earliest = text.floor_char_boundary(at.saturating_sub(super::LONGEST_CELL));
    text[earliest..at].rfind('\n').map_or(earliest, |found| earliest + found + 1)
}

/// The nearest line with words in it above the one that starts at `at`.
fn line_above(text: &str, at: usize) -> Option<Range<usize>> {
    let earliest = text.floor_char_boundary(at.saturating_sub(super::LONGEST_CELL));
    let word = earliest + text[earliest..at].rfind(char::is_alphanumeric)?;
    Some(line_start(text, word)..word + text[word..at].find('\n').unwrap_or(at - word))
}
