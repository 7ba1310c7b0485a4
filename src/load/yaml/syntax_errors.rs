//! The mistakes that people make in YAML, each with its cause and its fix.

use std::collections::HashSet;

use libyaml_safer::{Mark, ScalarStyle};

use super::events::Event;
use super::map_rows::is_row;
use crate::load::text::line_number;

pub const DECIMAL_POINT: &str =
    "write a decimal with a point, as in `0.5`, and thousands with nothing between them";
pub const MAP_BLOCK: &str = "write `map: |`, and under it the rows, all indented alike";
const LIST: &str = "put a list in brackets, as in `[3, 4]`";
const DASH: &str = "put a space after the `-` that starts an item";
const TAG: (&str, &str) = (
    "`!` starts a tag, which nothing here takes",
    "in an expression write `not`; put other text in quotes",
);
const INDENT: &str = "line this up with the other entries of its map or list";

/// What is wrong with some YAML, and at which byte.
#[derive(Debug)]
pub struct SyntaxError {
    pub at: Option<usize>,
    pub message: String,
    pub help: Option<String>,
}

impl SyntaxError {
    pub fn new(message: impl Into<String>) -> SyntaxError {
        SyntaxError { at: None, message: message.into(), help: None }
    }

    pub fn at(self, at: usize) -> SyntaxError {
        SyntaxError { at: Some(at), ..self }
    }

    pub fn help(self, help: impl Into<String>) -> SyntaxError {
        SyntaxError { help: Some(help.into()), ..self }
    }
}

/// Some words of an error from the YAML parser, what they mean, and what to do.
const CAUSES: &[(&str, &str, &str)] = &[
    (
        "mapping values are not allowed",
        "a `: ` cannot stand here",
        "check the indent, and that the key above has a space after its colon; put text that holds `: ` in quotes",
    ),
    ("found unexpected ':'", "this colon has no space after it", "write `key: value`"),
    (
        "could not find expected ':'",
        "this key has no `: ` after it",
        "write `key: value`, with a space after the colon",
    ),
    ("did not find expected key", "a key was expected here", INDENT),
    ("did not find expected '-'", "an item of a list was expected here", INDENT),
    (
        "sequence entries are not allowed",
        "a list cannot start here",
        "start it on a line of its own, or write `[a, b]`",
    ),
    (
        "did not find expected ',' or '}'",
        "a `,` or a `}` was expected here",
        "close each `{`, and put a comma between its entries",
    ),
    (
        "did not find expected ',' or ']'",
        "a `,` or a `]` was expected here",
        "close each `[`, and put a comma between its items",
    ),
    (
        "did not find expected node content",
        "a value was expected here",
        "remove the stray comma, or close the bracket",
    ),
    (
        "cannot start any token",
        "a value cannot start with this character",
        "put the value in quotes",
    ),
    (
        "unknown escape character",
        "this `\\` starts no escape",
        "use single quotes, in which `\\` is only itself",
    ),
    (
        "while scanning a quoted scalar",
        "this quote is not closed",
        "end the text with the same kind of quote",
    ),
    (
        "invalid Unicode character escape",
        "this escape is no character",
        "write the character itself, or both halves of its surrogate pair",
    ),
    (
        "control characters",
        "this is a control character",
        "remove it; if the file is not plain text, save it as UTF-8",
    ),
    ("while scanning a tag", TAG.0, TAG.1),
    ("undefined tag handle", TAG.0, TAG.1),
];

pub fn invalid(cause: &str) -> SyntaxError {
    SyntaxError::new(format!("this is not valid YAML: {cause}"))
}

pub fn unknown_tag() -> SyntaxError {
    invalid(TAG.0).help(TAG.1)
}

pub fn too_deep() -> SyntaxError {
    SyntaxError::new("maps and lists are limited to 128 deep")
        .help("look for brackets that are not closed, or an alias inside its own anchor")
}

/// An error of the YAML parser in `text`, in plain words.
pub fn explain(error: &libyaml_safer::Error, text: &str) -> SyntaxError {
    let words = error.to_string();
    let known = CAUSES.iter().find(|(part, ..)| words.contains(part));
    let cause = known.map_or(error.problem(), |known| known.1);
    let place = |mark: Mark| text.floor_char_boundary(mark.index as usize);
    // The parser may notice only lines after the start of what it was reading.
    let opened = error.context_mark().map(place);
    let at = match known.map(|known| known.0) {
        Some("could not find expected ':'" | "while scanning a quoted scalar") => opened,
        Some("control characters") => text.find(|c: char| {
            c.is_control() && !"\n\r\t\u{85}".contains(c) || "\u{fffe}\u{ffff}".contains(c)
        }),
        _ => None,
    };
    let at = at.or(error.problem_mark().map(place)).unwrap_or(0);

    let line = line_around(text, at);
    let bracket = opened.filter(|&opened| text[opened..].starts_with(['{', '[']));
    let has_tab_indent =
        line.trim_start_matches(' ').starts_with('\t') || text[at..].starts_with('\t');
    let help = match (known.map(|known| known.2), bracket) {
        _ if has_tab_indent => Some("YAML forbids tabs in an indent: use spaces".into()),
        _ if line.starts_with("```") => {
            Some("this is a fence from Markdown: remove it, and the one at the end".into())
        }
        _ if text[..at].lines().rev().take(2).any(|line| line.trim_start().starts_with("//")) => {
            Some("a comment starts with `#`, in JSON too, and not with `//`".into())
        }
        (_, Some(opened)) if line_around(text, opened).contains(" #") => Some(format!(
            "on line {}, YAML takes all after ` #` for a comment: put that value in quotes",
            line_number(text, opened)
        )),
        (Some(help), Some(opened)) => {
            Some(format!("{help}; this one opens on line {}", line_number(text, opened)))
        }
        _ if is_row(line.trim_start_matches([' ', '-'])) => Some(MAP_BLOCK.into()),
        (help, _) => help.map(str::to_owned),
    };
    SyntaxError { help, ..invalid(cause).at(at) }
}

fn line_around(text: &str, at: usize) -> &str {
    let start = text[..at].rfind('\n').map_or(0, |end| end + 1);
    text[start..].lines().next().unwrap_or_default()
}

/// Refuses a `key` with no colon, at byte `at`, that is the rest of a number such as `0,5`.
pub fn check_bare_key(text: &str, at: usize, key: &str) -> Result<(), SyntaxError> {
    let is_digit = |c: char| c.is_ascii_digit();
    let follows_digit = text[..at].strip_suffix(',').is_some_and(|rest| rest.ends_with(is_digit));
    if follows_digit && key.trim_end_matches(['%', ' ']).chars().all(is_digit) {
        let mistake = SyntaxError::new("inside `{...}` a comma ends a value");
        return Err(mistake.at(at - 1).help(DECIMAL_POINT));
    }
    Ok(())
}

/// Refuses a comment that looks like the end of the value before it, as in `name: Orc #A`.
pub fn check_comments(text: &str, events: &[Event]) -> Result<(), SyntaxError> {
    let with_hash: HashSet<_> =
        events.iter().filter_map(Event::text).filter(|name| name.contains(" #")).collect();
    for (before, value) in events.iter().zip(&events[1..]) {
        let Some(rest) = text[value.end..].strip_prefix(" #") else { continue };
        let comment = rest.lines().next().unwrap_or_default();
        let key = before.text().filter(|_| text[before.end..].trim_start().starts_with(':'));
        let what = match key {
            _ if !value.has_style(ScalarStyle::Plain) => continue,
            Some("name") if comment.starts_with(|c: char| !c.is_whitespace() && c != '#') => "name",
            Some("description") if comment.starts_with(|c: char| c.is_ascii_digit()) => "text",
            _ if with_hash.contains(&*format!("{} #{comment}", value.text().unwrap_or(""))) => {
                "name"
            }
            _ => continue,
        };
        let mistake = SyntaxError::new(format!("YAML takes the end of this {what} for a comment"));
        let help = format!("put the {what} in quotes, or start the comment with `# `");
        return Err(mistake.at(value.end + 1).help(help));
    }
    Ok(())
}

/// The help for a value that is not of the kind expected, if its cause shows.
pub fn value_hint(text: &str) -> Option<&'static str> {
    let is_figure = |c: char| c.is_ascii_digit() || "+-.,% ".contains(c);
    let word = text.trim_start_matches(|c: char| c.is_alphanumeric() || c == '_');
    if text.contains(',') && text.chars().all(is_figure) {
        Some(if text.contains(", ") { LIST } else { DECIMAL_POINT })
    } else if text.starts_with(['“', '‘', '„', '”']) {
        Some("YAML knows only straight quotes: write `\"`, or none")
    } else if word.starts_with(':') {
        Some("put a space after the colon")
    } else if text.starts_with('-') && text.contains(char::is_alphabetic) {
        Some(DASH)
    } else {
        None
    }
}

/// The help for an unknown key with no value, if it looks like the rest of the value before it.
pub fn stray_key_hint(key: &str) -> Option<&'static str> {
    let comma = "inside `{...}` a comma ends a value: put a value that has one in quotes, or a list in `[...]`";
    (key.contains([' ', ')']) || key.starts_with(|c: char| c.is_ascii_digit())).then_some(comma)
}

/// The help for an unknown name, in its canonical form, that looks like a whole list.
pub fn name_hint(name: &str) -> Option<&'static str> {
    name.contains(',').then_some(LIST).or(name.starts_with('_').then_some(DASH))
}
