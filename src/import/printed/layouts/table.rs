//! Finds the tables in a file, and in each its heading, its rows and the text that goes with it.

use std::ops::Range;

use enum_map::EnumMap;
use strum::VariantNames;

use super::line_above;
use super::rows::{Label, Row, Table, after_title, labels};
use crate::import::printed::prose::{Prose, title};
use crate::import::printed::text::{is_footnote_mark, key, regex, tidy};
use crate::import::printed::{LONGEST_CELL, LONGEST_NAME};
use crate::load::yaml::{Checked, Fault};
use crate::rules::Size;

const MOST_COLUMNS: usize = 20;

/// A label in the file.
#[derive(Clone, Copy)]
struct Mark {
    label: Label,
    start: usize,
    end: usize,
}

impl Mark {
    /// Whether it is `label` with a number after it, which prose that speaks of Hit Dice lacks.
    fn opens(&self, label: Label, text: &str) -> bool {
        self.label == label && text[self.end..].trim_start().starts_with(char::is_numeric)
    }
}

/// All the labels, and the places among them of those that open a table.
fn marks_and_firsts(text: &str) -> (Vec<Mark>, Vec<usize>) {
    let opens = |mark: &Mark| mark.opens(Label::HitDice, text);
    let mut marks = marks(text, true);
    if !marks.iter().any(opens) {
        marks = self::marks(text, false);
    }
    let firsts = (0..marks.len()).filter(|&index| opens(&marks[index])).collect();
    (marks, firsts)
}

/// Where each table's heading starts.
pub fn starts(text: &str) -> Vec<usize> {
    let (marks, firsts) = marks_and_firsts(text);
    firsts.into_iter().map(|first| heading(text, &marks, first).0).collect()
}

/// Each table, with where it starts.
pub fn tables(text: &str) -> Vec<(usize, Checked<Table>)> {
    let (marks, firsts) = marks_and_firsts(text);
    let heads = firsts.iter().map(|&first| heading(text, &marks, first));
    let (mut starts, heads): (Vec<usize>, Vec<Table>) = heads.unzip();
    starts.push(text.len());

    let mut tables = Vec::from_iter(stray(text, &marks[..*firsts.first().unwrap_or(&marks.len())]));
    for (index, head) in heads.into_iter().enumerate() {
        let marks = &marks[firsts[index]..*firsts.get(index + 1).unwrap_or(&marks.len())];
        let above = &text[..if index == 0 { starts[0] } else { 0 }];
        let (mut table, rows) = table(&text[..starts[index + 1]], marks, head);
        // Above the first table there may be anything, so it counts from the first ability on.
        let ability = regex!(r"(?m)^.*\((Ex|Su|Sp)\)[ *]*:").find(above);
        if let (Ok(table), Some(ability)) = (&mut table, ability) {
            table.prose.read(&above[ability.start()..]);
        }
        tables.push((starts[index], table));
        tables.extend(stray(text, &marks[rows..]));
    }
    tables
}

/// The error for a table that has lost its first row, if these labels outside any table are one.
fn stray(text: &str, marks: &[Mark]) -> Option<(usize, Checked<Table>)> {
    let mark = marks.iter().find(|mark| mark.opens(Label::ArmorClass, text))?;
    let fault = Fault::new("this stat block has no Hit Dice").spanning(mark.start..mark.end);
    Some((
        mark.start,
        Err(fault.help("its table must start with a row like `Hit Dice: 4d8+11 (29 hp)`")),
    ))
}

/// The labels that end in a colon, or else those that start a line.
fn marks(text: &str, colons: bool) -> Vec<Mark> {
    let (mut marks, mut opens_line, mut in_word) = (Vec::<Mark>::new(), true, false);
    for (start, c) in text.char_indices() {
        let is_free = !in_word && marks.last().is_none_or(|last| last.end <= start);
        let ends_title =
            || ["Like ", "like ", "Special "].iter().any(|words| text[..start].ends_with(words));
        if is_free
            && !ends_title()
            && c.is_ascii_alphabetic()
            && (opens_line || colons && c.is_uppercase())
        {
            marks.extend(labels().find_map(|(title, label)| {
                let rest = after_title(&text[start..], title)?;
                let rest = match rest.trim_start_matches([' ', '*']).strip_prefix(':') {
                    Some(rest) => rest.trim_start_matches('*'),
                    // Some tables leave the colon off one of their last rows.
                    None if !colons || opens_line && c.is_uppercase() && label.is_minor() => {
                        Some(rest).filter(|_| rest.starts_with(char::is_whitespace))?
                    }
                    None => return None,
                };
                Some(Mark { label, start, end: text.len() - rest.len() })
            }));
        }
        let is_unmarked = marks.last().is_none_or(|last| last.end <= start);
        if opens_line && c.is_ascii_uppercase() && is_unmarked {
            marks.extend(misspelt(text, start));
        }
        opens_line = c == '\n' || (opens_line && !c.is_alphanumeric());
        in_word = c.is_alphabetic();
    }
    marks
}

/// A long label at `start` that is one typo away from the right spelling.
fn misspelt(text: &str, start: usize) -> Option<Mark> {
    let colon = text[start..].bytes().take(24).position(|byte| byte == b':')?;
    let (words, end) = (&text[start..start + colon], start + colon + 1);
    let is_near = |title: &str| {
        title.len().abs_diff(words.len()) <= 1 && strsim::osa_distance(title, words) == 1
    };
    let (_, label) = labels().find(|(title, _)| title.len() > 8 && is_near(title))?;
    Some(Mark { label, start, end })
}

/// Whether `text` starts with a size, as in `Large Giant`.
pub fn starts_with_size(text: &str) -> bool {
    let word = text.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
    Size::VARIANTS.iter().any(|size| size.eq_ignore_ascii_case(word))
}

/// Where the table that opens with `marks[first]` starts, and its rows above the Hit Dice.
fn heading(text: &str, marks: &[Mark], first: usize) -> (usize, Table) {
    let mark = marks[first];
    let dice = &text[mark.end..marks.get(first + 1).map_or(text.len(), |next| next.start)];
    let is_total = |rest: &&str| rest.trim_start().starts_with(char::is_numeric);
    let columns = dice.split('(').skip(1).filter(is_total).count().max(1);
    let (at, rows, prose) = (mark.start..mark.end, EnumMap::default(), Prose::default());
    let mut table = Table { at, columns, rows, prose };

    let earliest = first.checked_sub(1).map_or(0, |last| marks[last].end);
    let earliest =
        earliest.max(text.floor_char_boundary(mark.start.saturating_sub(4 * LONGEST_CELL)));
    let above = &text[earliest..mark.start];
    let is_size =
        |&at: &usize| !above[..at].ends_with(char::is_alphabetic) && starts_with_size(&above[at..]);
    let mut sizes = above.char_indices().rev().map(|(at, _)| at).filter(is_size);
    let Some(size) = sizes.nth(columns - 1) else { return (mark.start, table) };

    let before = above[..size].trim_end_matches([' ', '\t', '\n', '*', ':']);
    let label = regex!(r"(?i)size ?(/|and|&) ?type$").find(before);
    let before = label.map_or(before, |label| &before[..label.start()]);
    let end = marks[(first + 16).min(marks.len() - 1)].end;
    let width = text[mark.start..end].lines().map(|line| line.chars().count()).max().unwrap_or(0);
    let opens_line = earliest == 0 || text[..earliest].ends_with('\n');
    let name = markdown_name(before).or_else(|| name(before, opens_line, width, columns));
    let name = name.map(|at| earliest + at.start..earliest + at.end);
    table.rows[Label::Name] = name.clone().map(|at| row(text, at));
    table.rows[Label::SizeAndType] = Some(row(text, earliest + size..mark.start));
    (name.map_or(earliest + size, |name| name.start), table)
}

/// A heading that has a few lines of description between it and the table.
fn markdown_name(text: &str) -> Option<Range<usize>> {
    let lines =
        std::iter::successors(line_above(text, text.len()), |line| line_above(text, line.start));
    let is_description = |line: &Range<usize>| {
        let line = text[line.clone()].trim();
        !line.starts_with('#')
            && (line.starts_with('*') || line.trim_end_matches('*').ends_with('.'))
    };
    lines
        .take(5)
        .find(|line| !is_description(line))
        .filter(|line| text[line.clone()].starts_with('#'))
}

/// The last line with words in it, and those that were wrapped into it at this `width`.
fn name(text: &str, opens_line: bool, width: usize, columns: usize) -> Option<Range<usize>> {
    let last_word = text.rfind(char::is_alphanumeric)?;
    let end = text[last_word..].find('\n').map_or(text.len(), |length| last_word + length);
    let line_start =
        |at: usize| text[..at].rfind('\n').map(|at| at + 1).or(opens_line.then_some(0));
    let mut start = line_start(last_word)?;
    while let Some(above) = start.checked_sub(1).and_then(line_start) {
        let (line, rest) = (text[above..start].trim_end(), &text[start..end]);
        let next_word = rest.split_whitespace().next().unwrap_or_default();
        let is_full = line.chars().count() + next_word.chars().count() >= width;
        let is_aligned = columns > 1 && line.trim().contains("  ");
        let is_wrapped = is_full || is_aligned || line.ends_with(',');
        if line.is_empty() || line.ends_with('.') || !is_wrapped {
            break;
        }
        start = above;
    }
    let name = text[start..end].trim();
    let is_prose = name.ends_with('.') && name.split(' ').count() > 4;
    (!is_prose && tidy(name).chars().count() <= LONGEST_NAME * columns).then_some(start..end)
}

fn row(text: &str, at: Range<usize>) -> Row {
    let indent =
        text[..at.start].chars().rev().take(LONGEST_CELL).take_while(|&c| c != '\n').count();
    let value = &text[at.clone()];
    let first_line = value.trim_start().lines().next().unwrap_or_default().trim_end();
    let start = if first_line.is_empty() { at.start } else { at.end - value.trim_start().len() };
    let lines: Vec<_> = value[..before_footnote(value)].lines().collect();
    Row { at: start..start + first_line.len(), text: " ".repeat(indent) + &lines.join("\n") }
}

/// How much of a row's text there is before a line that opens with a footnote's mark.
fn before_footnote(text: &str) -> usize {
    let mut starts = text.match_indices('\n').map(|(at, _)| at + 1);
    let is_footnote =
        |&at: &usize| text[at..].trim_start_matches([' ', '\t']).starts_with(is_footnote_mark);
    starts.find(is_footnote).unwrap_or(text.len())
}

/// Fills in the table that opens with the first of `marks` and ends with `text` at the latest, and
/// says how many of the marks are its rows.
fn table(text: &str, marks: &[Mark], mut table: Table) -> (Checked<Table>, usize) {
    let rows = &mut table.rows;
    // All that is in no row.
    let (mut taken, mut rest, mut end) = (0, String::new(), marks[0].start);
    for (index, mark) in marks.iter().enumerate() {
        let label = match mark.label {
            // Some tables give both rows of attacks the one label.
            Label::Attack if rows[Label::Attack].is_some() => Label::FullAttack,
            // So do the epic ones with their two rows of feats.
            Label::Feats if index > 0 && marks[index - 1].label == Label::Feats => Label::EpicFeats,
            label => label,
        };
        if !label.is_minor() && rows[label].is_some() {
            // After the rows that a creature needs, it is prose that speaks of a row.
            if rows[Label::Abilities].is_some() {
                break;
            }
            let fault = Fault::new(format!("this stat block has {} twice", label.title()));
            return (Err(fault.spanning(mark.start..mark.end)), marks.len());
        }
        let next = marks.get(index + 1).map_or(text.len(), |next| next.start);
        let may_be_last = rows[Label::Abilities].is_some() || label == Label::Abilities;
        let (length, prose_follows) = value_length(&text[mark.end..next], may_be_last);
        if label != Label::Other {
            rows[label].get_or_insert_with(|| row(text, mark.end..mark.end + length));
        }
        rest.extend([&text[end..mark.start], "\n"]);
        (taken, end) = (index + 1, mark.end + before_footnote(&text[mark.end..mark.end + length]));
        // Prose may have labels of its own, but the usual last rows are safe to look for beyond it.
        if prose_follows && (label.is_minor() || label == Label::ChallengeRating) {
            break;
        }
    }

    if table.columns > MOST_COLUMNS {
        let fault = Fault::new(format!("a table is limited to {MOST_COLUMNS} columns"));
        return (Err(fault.spanning(table.at)), taken);
    }
    table.prose.read(&(rest + &text[end..]));
    (Ok(table), taken)
}

/// How much of `text` is a row's value, and whether prose follows it.
fn value_length(text: &str, may_be_last: bool) -> (usize, bool) {
    let (mut length, mut after_gap, mut has_value, mut is_open) = (0, false, false, false);
    for line in text.split_inclusive('\n') {
        let is_empty = line.trim().is_empty();

        let is_prose = after_gap && !is_open
            || key(line) == "combat"
            || line.trim_end().ends_with('.') && line.len() > 80;
        if has_value && !is_empty && (title(line).is_some() || may_be_last && is_prose) {
            return (length, true);
        }
        has_value |= !is_empty || line.contains('\t');
        is_open = if is_empty { is_open } else { line.trim_end().ends_with([',', ';']) };
        (length, after_gap) = (length + line.len(), is_empty);
    }
    (length, false)
}
