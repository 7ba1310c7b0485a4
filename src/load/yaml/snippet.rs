//! Shows an error as a compiler does: its line, with a caret under the fault.

use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use super::error::{Detail, Span};
use super::file::File;
use super::node::{Origin, Spot};
use crate::load::text::{is_unprintable, plain, plain_lines};

/// A message quotes no more than this many characters of anything.
const LONGEST_MESSAGE: usize = 400;
/// No more than this many bytes of a line are shown before a fault, within it or after it.
const CONTEXT: usize = 200;

/// `FILE:LINE`.
pub fn line_of(origin: Origin, files: &[File]) -> String {
    let file = &files[origin.file as usize];
    format!("{}:{}", file.name, file.line(start_of(file, origin)))
}

pub fn render(fault: &Detail, level: Level<'_>, files: &[File]) -> String {
    let mut group = Group::with_title(level.primary_title(shortened(&fault.message)));
    let mut columns = None;
    if let Some(origin) = fault.origin {
        let file = &files[origin.file as usize];
        let (text, span) = (&file.text, place(file, origin, fault.span.clone()));
        let start = text[..span.start].rfind('\n').map_or(0, |end| end + 1);
        let end = text[span.end..].find('\n').map_or(text.len(), |length| span.end + length);
        let from = text.ceil_char_boundary(span.start.saturating_sub(CONTEXT).max(start));
        let stop = text.floor_char_boundary(span.end.min(span.start + CONTEXT));
        let to = text.floor_char_boundary(end.min(stop + CONTEXT));
        let shown =
            |part: Range<usize>| text[part].replace(|c| c != '\t' && is_unprintable(c), "\u{fffd}");
        let (before, within) = (shown(from..span.start), shown(span.start..stop));
        let (line, name) = (file.line(start), plain(&file.name));
        let column =
            |from| format!("{name}:{line}:{}\n", text[from..span.start].chars().count() + 1);
        columns = Some((column(from), column(start)));

        let snippet = Snippet::source(format!("{before}{within}{} ", shown(stop..to)));
        let caret = AnnotationKind::Primary.span(before.len()..before.len() + within.len());
        group = group.element(snippet.path(name).line_start(line).annotation(caret));
    }
    if let Some(help) = &fault.help {
        group = group.element(Level::HELP.message(shortened(help)));
    }
    let report = Renderer::plain().term_width(120).render(&[group]);
    // The renderer counts the column from the start of the part of the line that it was given.
    let report = columns.map_or(report.clone(), |(given, real)| report.replacen(&given, &real, 1));
    plain_lines(&report).lines().map(str::trim_end).collect::<Vec<_>>().join("\n")
}

fn shortened(text: &str) -> String {
    match text.char_indices().nth(LONGEST_MESSAGE) {
        Some((cut, _)) => plain(&text[..cut]) + "...",
        None => plain(text),
    }
}

/// The byte of `file` at which `origin` starts.
fn start_of(file: &File, origin: Origin) -> usize {
    let text = file.text.as_str();
    match origin.spot {
        Spot::Top => 0,
        Spot::Segment(index) => {
            text.split(['.', '=']).take(index as usize).map(|part| part.len() + 1).sum()
        }
        Spot::Text { start, .. } => file.start + start as usize,
    }
}

/// The bytes of `file` to underline, all on one line.
fn place(file: &File, origin: Origin, span: Option<Span>) -> Range<usize> {
    let (text, start) = (file.text.as_str(), start_of(file, origin));
    let rest = &text[start..];
    let span = match span {
        _ if matches!(origin.spot, Spot::Segment(_)) => {
            0..rest.find(['.', '=']).unwrap_or(rest.len())
        }
        Some(Span::Source(bytes)) => bytes,
        Some(Span::Marks(marks)) => among_marks(rest, marks),
        None => 0..rest[..rest.ceil_char_boundary(origin.bytes().len().max(1))].trim_end().len(),
    };
    let from = text.floor_char_boundary(start + span.start);
    let line_end = text[from..].find(['\r', '\n']).map_or(text.len(), |length| from + length);
    from..text.floor_char_boundary(start + span.end).clamp(from, line_end)
}

/// Finds a range of a scalar's non-space characters in its `source`, where it may have an anchor,
/// quotes, escapes, indents and folded lines.
fn among_marks(source: &str, marks: Range<usize>) -> Range<usize> {
    let anchor = source.strip_prefix('&').and_then(|rest| rest.split_once(char::is_whitespace));
    let value = anchor.map_or(source, |(_, value)| value.trim_start());
    let opener = value.chars().next().unwrap_or(' ');
    let mut rest = match opener {
        '|' | '>' => value.split_once('\n').map_or("", |(_, lines)| lines),
        '"' | '\'' => &value[1..],
        _ => value,
    };
    let at = |rest: &str| source.len() - rest.len();
    let (mut start, mut passed) = (None, 0);
    while passed < marks.end && !rest.is_empty() {
        let (length, is_mark) = match (opener, rest.as_bytes()) {
            ('"', [b'\\', b'n' | b'r' | b't' | b' ' | b'\n', ..]) => (2, false),
            ('"', [b'\\', b'x', ..]) => (4, true),
            ('"', [b'\\', b'u', ..]) => (6, true),
            ('"', [b'\\', b'U', ..]) => (10, true),
            ('"', [b'\\', ..]) | ('\'', [b'\'', b'\'', ..]) => (2, true),
            _ => (1, !rest.starts_with(char::is_whitespace)),
        };
        start = start.or((is_mark && passed == marks.start).then(|| at(rest)));
        passed += usize::from(is_mark);
        rest = &rest[rest.ceil_char_boundary(length)..];
    }
    start.unwrap_or(at(rest))..at(rest)
}
