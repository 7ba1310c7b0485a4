//! What is wrong with the input.

use std::fmt;
use std::ops::Range;

use annotate_snippets::Level;

use super::file::File;
use super::node::{Node, Origin};
use super::snippet::render;
use super::syntax_errors::name_hint;
use crate::load::text::suggest;
use crate::sort::Sort;

/// No more than this many errors are shown at once.
const MOST_SHOWN: usize = 10;
/// The search for more errors ends after so many, since they may be one error over and over.
const MOST_FOUND: usize = 30;

pub type Checked<T> = Result<T, Fault>;

/// One or more errors, not yet placed in their files. Its builder methods change the first.
#[derive(Clone, Debug, PartialEq)]
pub struct Fault(Vec<Detail>);

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Detail {
    pub origin: Option<Origin>,
    pub span: Option<Span>,
    pub message: String,
    pub help: Option<String>,
    /// Whether it would be an error whatever stood beside it.
    pub is_local: bool,
    /// Whether all that came after it would be the same error again.
    is_fatal: bool,
}

/// The part of a place that is at fault.
#[derive(Clone, Debug, PartialEq)]
pub enum Span {
    /// Bytes of the file.
    Source(Range<usize>),
    /// Characters of a scalar, not counting white space, which YAML adds and takes away.
    Marks(Range<usize>),
}

impl Fault {
    /// An error in no file, such as that there is no such file.
    pub fn new(message: impl Into<String>) -> Fault {
        Fault(vec![Detail { message: message.into(), ..Detail::default() }])
    }

    pub fn at(mut self, origin: Origin) -> Fault {
        self.0[0].origin = Some(origin);
        self
    }

    /// Narrows it to some bytes of the file, counted from its origin.
    pub fn spanning(mut self, bytes: Range<usize>) -> Fault {
        self.0[0].span = Some(Span::Source(bytes));
        self
    }

    /// Narrows it to some bytes of `text`, which is the value of the scalar at its origin.
    pub fn inside(mut self, text: &str, bytes: Range<usize>) -> Fault {
        let marks = |end| text[..end].chars().filter(|c| !c.is_whitespace()).count();
        self.0[0].span = Some(Span::Marks(marks(bytes.start)..marks(bytes.end)));
        self
    }

    pub fn help(mut self, help: impl Into<String>) -> Fault {
        self.0[0].help = Some(help.into());
        self
    }

    pub fn maybe_help(self, help: Option<impl Into<String>>) -> Fault {
        if let Some(help) = help { self.help(help) } else { self }
    }

    /// Adds another possible fix to its help.
    pub fn otherwise(mut self, fix: &str) -> Fault {
        match self.0[0].help.take() {
            Some(help) if help.ends_with('?') => self.help(format!("{help} If not, {fix}")),
            Some(help) => self.help(format!("{help}; or {fix}")),
            None => self.help(fix),
        }
    }

    /// Marks it as an error whatever stands beside it.
    pub fn local(mut self) -> Fault {
        self.0[0].is_local = true;
        self
    }

    /// Marks it as the last error that is worth finding.
    pub fn fatal(mut self) -> Fault {
        self.0[0].is_fatal = true;
        self
    }

    /// Whether to look for no more errors.
    pub fn is_enough(&self) -> bool {
        self.0.len() >= MOST_FOUND || self.0.iter().any(|one| one.is_fatal)
    }

    pub fn and(mut self, other: Fault) -> Fault {
        if !self.is_enough() {
            self.0.extend(other.0);
        }
        self
    }

    pub fn details(&self) -> &[Detail] {
        &self.0
    }

    /// Renders it as a warning.
    pub fn warning(&self, files: &[File]) -> String {
        render(&self.0[0], Level::WARNING, files)
    }

    /// That `name` is not one of the `known` names for a `what`.
    pub fn unknown<'k>(what: &str, name: &str, known: impl IntoIterator<Item = &'k str>) -> Fault {
        Fault::unknown_among(what, name, known.into_iter().collect())
    }

    fn unknown_among(what: &str, name: &str, known: Vec<&str>) -> Fault {
        let help = name_hint(name).map(str::to_owned).or_else(|| suggest(name, known));
        Fault::new(format!("unknown {what} `{name}`")).maybe_help(help).local()
    }
}

/// As `collect`, but it goes on past an error to find the others.
pub fn all<T>(results: impl IntoIterator<Item = Checked<T>>) -> Checked<Vec<T>> {
    let mut values = Vec::new();
    all_ok(&mut results.into_iter().map(|result| result.map(|value| values.push(value))))?;
    Ok(values)
}

/// As [`all`], for checks that give no value.
pub fn all_ok(results: &mut dyn Iterator<Item = Checked<()>>) -> Checked<()> {
    let mut faults = results.filter_map(Result::err);
    let Some(mut fault) = faults.next() else { return Ok(()) };
    while !fault.is_enough()
        && let Some(next) = faults.next()
    {
        fault.0.extend(next.0);
    }
    Err(fault)
}

/// Both values, or the errors of either.
pub fn both<A, B>(one: Checked<A>, other: Checked<B>) -> Checked<(A, B)> {
    match (one, other) {
        (Err(one), Err(other)) => Err(one.and(other)),
        (one, other) => Ok((one?, other?)),
    }
}

impl Origin {
    pub fn fault(self, message: impl Into<String>) -> Fault {
        Fault::new(message).at(self)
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

/// Why some input could not be loaded: one or more errors, each with its place and cause.
///
/// `Debug` prints the same message as `Display`, so that it reads well from `main` and `unwrap`.
#[derive(Clone)]
pub struct LoadError {
    report: String,
    is_placed: bool,
}

impl LoadError {
    pub(crate) fn new(faults: &[Fault], files: &[File]) -> LoadError {
        let mut distinct: Vec<&Detail> = Vec::new();
        for fault in faults.iter().flat_map(Fault::details) {
            if !distinct.contains(&fault) {
                distinct.push(fault);
            }
        }
        distinct.order_by_key(|fault| fault.origin);
        let shown = distinct.iter().take(MOST_SHOWN);
        let mut reports: Vec<_> = shown.map(|fault| render(fault, Level::ERROR, files)).collect();
        if distinct.len() > MOST_SHOWN {
            reports.push("note: there are more errors than these".to_owned());
        }
        let is_placed = distinct.iter().any(|fault| fault.origin.is_some());
        LoadError { report: reports.join("\n\n"), is_placed }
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

impl fmt::Debug for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for LoadError {}
