//! The slips that people make in YAML, each with its cause and its cure.

use super::map::is_row;
use super::node::Node;
use super::yaml::{TOO_DEEP, TOO_MANY_NODES};

/// What the reader says that it expected, by which its errors are known again.
pub const A_KEY: &str = "a name or a number as a key";
pub const NO_TAG: &str = "a value with no `!` tag";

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
pub struct Slip {
    pub at: Option<usize>,
    pub message: String,
    pub help: Option<String>,
}

impl Slip {
    pub fn new(message: impl Into<String>) -> Slip {
        Slip { at: None, message: message.into(), help: None }
    }

    pub fn at(self, at: usize) -> Slip {
        Slip { at: Some(at), ..self }
    }

    pub fn help(self, help: impl Into<String>) -> Slip {
        Slip { help: Some(help.into()), ..self }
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
        "unknown anchor",
        "this alias has no anchor",
        "mark a value with `&name` above the first `*name`",
    ),
    (
        "recursion limit",
        TOO_DEEP,
        "look for brackets that are not closed, or an alias inside its own anchor",
    ),
    (
        "more than one document",
        "a file holds one document",
        "remove this `---`, or make what follows a file of its own",
    ),
    (
        "control characters",
        "this is a control character",
        "remove it; if the file is not plain text, save it as UTF-8",
    ),
    (
        A_KEY,
        "a key must be a name or a number",
        "write `key: value`; a list or a map cannot be a key",
    ),
    ("while scanning a tag", TAG.0, TAG.1),
    (NO_TAG, TAG.0, TAG.1),
];

/// An error of the YAML parser, at byte `at` of `text`, in plain words.
pub fn explain(error: &str, text: &str, at: usize) -> Slip {
    if error.contains("repetition limit") {
        let help = "each node that is written may also stand for no more than 100 aliases";
        return Slip::new(TOO_MANY_NODES).at(at).help(help);
    }
    let known = CAUSES.iter().find(|(words, ..)| error.contains(words));
    let cause = known.map_or(error.split(" at line ").next().unwrap_or(error), |known| known.1);
    // The parser may notice only lines after the start of what it was reading.
    let opened = error.split_once(", while ").and_then(|(_, context)| place_in(context, text));
    let at = match known.map(|known| known.0) {
        Some("could not find expected ':'" | "while scanning a quoted scalar") => opened,
        Some("control characters") => {
            text.find(|c: char| c.is_control() && !"\n\t\u{85}".contains(c))
        }
        Some("more than one document") => text.rfind("\n---").map(|at| at + 1),
        _ => None,
    }
    .unwrap_or(text.floor_char_boundary(at));

    let line = line_around(text, at);
    let bracket = opened.filter(|&opened| text[opened..].starts_with(['{', '[']));
    let help = match (known.map(|known| known.2), bracket) {
        _ if line.starts_with(['\t', ' ']) && line.trim_start_matches(' ').starts_with('\t')
            || text[at..].starts_with('\t') =>
        {
            Some("YAML forbids tabs in an indent: use spaces".into())
        }
        _ if line.starts_with("```") => {
            Some("this is a fence from Markdown: remove it, and the one at the end".into())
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
    Slip { at: Some(at), message: format!("this is not valid YAML: {cause}"), help }
}

/// The byte that `... at line 3 column 7` stands for.
fn place_in(context: &str, text: &str) -> Option<usize> {
    let Some((_, place)) = context.split_once(" at line ") else { return Some(0) };
    let (line, column) = place.split_once(" column ")?;
    let (line, column) = (line.parse::<usize>().ok()?, column.parse::<usize>().ok()?);
    let start: usize = text.split_inclusive('\n').take(line - 1).map(str::len).sum();
    text[start..].char_indices().nth(column - 1).map(|(at, _)| start + at)
}

fn line_around(text: &str, at: usize) -> &str {
    let start = text[..at].rfind('\n').map_or(0, |end| end + 1);
    text[start..].lines().next().unwrap_or_default()
}

pub fn line_number(text: &str, at: usize) -> usize {
    text.as_bytes()[..at].iter().filter(|&&byte| byte == b'\n').count() + 1
}

/// What is valid YAML but cannot be what was meant, in the entry whose `key` starts at `at`.
pub fn in_entry(text: &str, at: usize, key: &str, value: &Node) -> Option<Slip> {
    let is_digit = |c: char| c.is_ascii_digit();
    let (before, after) = (&text[..at], text.get(at + key.len()..)?);
    let has_no_colon =
        || value.is_null() && !after.trim_start_matches(['"', '\'', ' ']).starts_with(':');
    if before.strip_suffix(',').is_some_and(|rest| rest.ends_with(is_digit))
        && key.trim_end_matches(['%', ' ']).chars().all(is_digit)
        && has_no_colon()
    {
        return Some(
            Slip::new("inside `{...}` a comma ends a value").at(at - 1).help(DECIMAL_POINT),
        );
    }
    let name = value.as_text().filter(|_| key == "name")?;
    let comment = after.strip_prefix(':')?.trim_start().strip_prefix(name)?.strip_prefix(" #")?;
    comment.starts_with(is_digit).then(|| {
        Slip::new("YAML takes the end of this name for a comment")
            .at(text.len() - comment.len() - 1)
            .help("put the name in quotes, or start the comment with `# `")
    })
}

/// The cure for a value that is not of the kind expected, if its cause shows.
pub fn in_value(text: &str) -> Option<&'static str> {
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

/// The cure for an unknown key with no value, if it looks like the rest of the value before it.
pub fn in_stray_key(key: &str) -> Option<&'static str> {
    let comma = "inside `{...}` a comma ends a value: put a value that has one in quotes, or a list in `[...]`";
    (key.contains([' ', ')']) || key.starts_with(|c: char| c.is_ascii_digit())).then_some(comma)
}

/// The cure for an unknown name, in its canonical form, that looks like a whole list.
pub fn in_name(name: &str) -> Option<&'static str> {
    name.contains(',').then_some(LIST).or(name.starts_with('_').then_some(DASH))
}
