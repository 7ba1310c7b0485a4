//! What is wrong with the input, and how that is shown.

use std::fmt;
use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use super::files::File;
use super::node::{Node, Origin, Spot, canonical};
use super::yaml;

/// No more than this many errors are shown at once.
const MOST_SHOWN: usize = 10;
/// A message quotes no more than this many characters of anything.
const LONGEST_MESSAGE: usize = 400;
/// A choice among no more than this many names is listed in full.
const MOST_LISTED: usize = 24;

pub type Checked<T> = Result<T, Fault>;

/// One error, not yet placed in its file.
#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    origin: Option<Origin>,
    /// The bytes at fault, within the text of a scalar.
    span: Option<Range<usize>>,
    message: String,
    help: Option<String>,
}

impl Fault {
    /// An error in no file, such as that there is no such file.
    pub fn new(message: impl Into<String>) -> Fault {
        Fault { origin: None, span: None, message: message.into(), help: None }
    }

    pub fn at(self, origin: Origin) -> Fault {
        Fault { origin: Some(origin), ..self }
    }

    pub fn spanning(self, span: Range<usize>) -> Fault {
        Fault { span: Some(span), ..self }
    }

    pub fn help(self, help: impl Into<String>) -> Fault {
        Fault { help: Some(help.into()), ..self }
    }

    pub fn maybe_help(self, help: Option<impl Into<String>>) -> Fault {
        Fault { help: help.map(Into::into).or(self.help), ..self }
    }

    /// It as something that loads, but is likely a mistake.
    pub fn warning(&self, files: &[File]) -> String {
        render(self, Level::WARNING, files)
    }

    /// That `name` is not one of the `known` names for a `what`.
    pub fn unknown<'k>(what: &str, name: &str, known: impl IntoIterator<Item = &'k str>) -> Fault {
        Fault::new(format!("unknown {what} `{name}`")).maybe_help(suggest(name, known))
    }
}

impl Node {
    pub fn fault(&self, message: impl Into<String>) -> Fault {
        Fault::new(message).at(self.origin)
    }

    pub fn key_fault(&self, message: impl Into<String>) -> Fault {
        Fault::new(message).at(self.key)
    }
}

/// The nearest of the `known` names, and how alike it is, from 0 to 1.
pub fn nearest<'k>(name: &str, known: impl IntoIterator<Item = &'k str>) -> Option<(&'k str, f64)> {
    let name: String = canonical(name).chars().take(80).collect();
    let likeness = |other: &str| {
        let other = canonical(other);
        (strsim::normalized_damerau_levenshtein(&name, &other)
            + strsim::jaro_winkler(&name, &other))
            / 2.0
    };
    known
        .into_iter()
        .map(|other| (other, likeness(other)))
        .reduce(|best, next| if next.1 > best.1 { next } else { best })
}

pub fn suggest<'k>(name: &str, known: impl IntoIterator<Item = &'k str>) -> Option<String> {
    let known: Vec<&str> = known.into_iter().collect();
    let (closest, likeness) = nearest(name, known.iter().copied())?;
    Some(if likeness >= 0.6 {
        format!("did you mean `{closest}`?")
    } else if known.len() <= MOST_LISTED {
        format!("the choices are `{}`", known.join("`, `"))
    } else {
        format!("the nearest is `{closest}`")
    })
}

/// Why some input could not be loaded: one or more errors, each with its place and cause.
#[derive(Clone, Debug)]
pub struct LoadError {
    report: String,
    is_placed: bool,
}

impl LoadError {
    pub(super) fn new(faults: &[Fault], files: &[File]) -> LoadError {
        let mut distinct: Vec<&Fault> = Vec::new();
        for fault in faults {
            if distinct.len() < MOST_SHOWN && !distinct.contains(&fault) {
                distinct.push(fault);
            }
        }
        let reports: Vec<String> =
            distinct.into_iter().map(|fault| render(fault, Level::ERROR, files)).collect();
        LoadError {
            report: reports.join("\n\n"),
            is_placed: faults.iter().any(|fault| fault.origin.is_some()),
        }
    }

    /// Whether a file could not be read at all.
    pub(crate) fn is_unreadable(&self) -> bool {
        !self.is_placed
    }
}

impl fmt::Display for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.report)
    }
}

impl std::error::Error for LoadError {}

/// `FILE:LINE`.
pub fn line_of(origin: Origin, files: &[File]) -> String {
    let file = &files[origin.file as usize];
    let before = file.text.bytes().take(place(file, origin, None).start);
    format!("{}:{}", file.name, before.filter(|&byte| byte == b'\n').count() + 1)
}

fn render(fault: &Fault, level: Level<'_>, files: &[File]) -> String {
    let mut group = Group::with_title(level.primary_title(shortened(&fault.message)));
    if let Some(origin) = fault.origin {
        let file = &files[origin.file as usize];
        let span = place(file, origin, fault.span.clone());
        let snippet = Snippet::source(&file.text).path(&file.name).fold(true);
        group = group.element(snippet.annotation(AnnotationKind::Primary.span(span)));
    }
    if let Some(help) = &fault.help {
        group = group.element(Level::HELP.message(shortened(help)));
    }
    Renderer::plain().term_width(120).render(&[group])
}

fn shortened(text: &str) -> String {
    let mut chars =
        text.chars().map(|c| if c.is_control() { char::REPLACEMENT_CHARACTER } else { c });
    let start: String = chars.by_ref().take(LONGEST_MESSAGE).collect();
    if chars.next().is_some() { start + "..." } else { start }
}

/// The bytes of `file` to underline, all on one line.
fn place(file: &File, origin: Origin, span: Option<Range<usize>>) -> Range<usize> {
    let text = file.text.as_str();
    let start = match origin.spot {
        Spot::Top => 0,
        Spot::Segment(index) => {
            let mut parts = text.split(['.', '=']).map(str::len);
            let start: usize = parts.by_ref().take(index as usize).map(|length| length + 1).sum();
            return start..start + parts.next().unwrap_or(0);
        }
        Spot::Node(ordinal) => {
            text.floor_char_boundary(file.start + yaml::locate(&text[file.start..], ordinal))
        }
    };
    let rest = &text[start..];
    let span = match span {
        Some(span) if origin.spot == Spot::Top => span,
        Some(span) if rest.starts_with(['|', '>']) => within_block(rest, span),
        Some(span) if rest.starts_with(['"', '\'']) => span.start + 1..span.end + 1,
        Some(span) => span,
        None => {
            let ends = |&(at, c): &(usize, char)| {
                at > 0
                    && (",]}#\r\n".contains(c)
                        || rest[at..].starts_with(": ")
                        || rest[at..].starts_with(":\n"))
            };
            0..rest[..rest.char_indices().find(ends).map_or(rest.len(), |(at, _)| at)]
                .trim_end()
                .len()
        }
    };
    let from = text.floor_char_boundary(start + span.start);
    let line_end = text[from..].find(['\r', '\n']).map_or(text.len(), |length| from + length);
    from..text.floor_char_boundary(start + span.end).clamp(from, line_end)
}

/// Finds bytes of a block scalar's value in its source, where each line has an indent before it.
fn within_block(source: &str, span: Range<usize>) -> Range<usize> {
    let mut lines = source.split_inclusive('\n');
    let mut at = lines.next().map_or(0, str::len);
    let first = lines.clone().find(|line| !line.trim().is_empty()).unwrap_or_default();
    let (indent, mut left) = (first.len() - first.trim_start_matches(' ').len(), span.start);
    for line in lines {
        let length = line.trim_end_matches(['\r', '\n']).len().saturating_sub(indent) + 1;
        if left < length {
            break;
        }
        (at, left) = (at + line.len(), left - length);
    }
    at + indent + left..at + indent + left + span.len()
}
