//! The characters and words of pasted text.

use unicode_normalization::UnicodeNormalization;

/// A regular expression, compiled when it is first used.
macro_rules! regex {
    ($pattern:expr) => {{
        static REGEX: std::sync::LazyLock<regex_lite::Regex> =
            std::sync::LazyLock::new(|| regex_lite::Regex::new($pattern).expect("a valid pattern"));
        &*REGEX
    }};
}
pub(crate) use regex;

/// The text with one kind each of dash, space and multiplication sign. Every character keeps its
/// line and column.
pub fn normalized(text: &str) -> String {
    let plain = |c: char| match c {
        '\n' | '\t' => c,
        '\r' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '|' => '\t',
        '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{2043}' => '-',
        '\u{fe58}' | '\u{fe63}' | '\u{ff0d}' => '-',
        // A PDF gives the Symbol font's signs as private characters.
        '\u{f02d}' => '-',
        '×' | '✕' | '✖' | '⨯' | '\u{f0d7}' | '\u{f0b4}' => 'x',
        '＋' => '+',
        '⁄' | '∕' => '/',
        '’' | '‘' => '\'',
        // Markdown's marks, and the quotes that a spreadsheet puts around cells.
        '_' | '`' | '"' | '\u{fffe}' | '\u{ffff}' => ' ',
        _ if c.is_whitespace() || c.is_control() => ' ',
        _ => c,
    };
    let is_visible = |c: &char| {
        !matches!(c, '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}')
            && !matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    text.chars().filter(is_visible).map(plain).collect()
}

pub fn is_footnote_mark(c: char) -> bool {
    matches!(c, '*' | '†' | '‡' | '¹' | '²' | '³' | '⁰' | '⁴'..='⁹' | 'ᴮ' | 'ᴰ')
}

/// Whether text that ends so runs on into the next line with no space.
pub fn runs_on(line: &str) -> bool {
    let mut back = line.chars().rev();
    match back.next() {
        Some('-') => back.next().is_some_and(char::is_alphanumeric),
        last => matches!(last, Some('/' | '\u{ad}')),
    }
}

/// Some lines as one, with single spaces and no footnote marks or ligatures.
pub fn tidy(text: &str) -> String {
    let mut joined = String::new();
    for line in text.lines().map(str::trim) {
        joined += line;
        joined += if runs_on(line) { "" } else { " " };
    }
    let mut plain = String::new();
    for c in joined.chars().filter(|&c| !is_footnote_mark(c) && c != '\u{ad}') {
        match c {
            'ﬀ'..='ﬄ' => plain.extend(std::iter::once(c).nfkd()),
            '½' => plain += " 1/2",
            '¼' => plain += " 1/4",
            _ => plain.push(c),
        }
    }
    single_spaced(&plain)
}

pub fn single_spaced(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// What is the same for `Blind-Fight`, `blind fight` and `blind_fight`.
pub fn key(text: &str) -> String {
    text.to_lowercase().chars().filter(|c| c.is_alphanumeric()).collect()
}

/// Some words as a name in snake case.
pub fn slug(text: &str) -> String {
    let lower = text.to_lowercase().replace('\'', "");
    let is_gap = |c: char| !c.is_alphanumeric() && (c.is_ascii() || "“”«»…·•".contains(c));
    lower.split(is_gap).filter(|word| !word.is_empty()).collect::<Vec<_>>().join("_")
}

/// Whether a cell says that there is nothing.
pub fn is_blank(text: &str) -> bool {
    matches!(key(text).as_str(), "" | "none" | "na")
}

/// Each character and its offset, with whether it is outside all brackets, as a bracket is not.
pub fn nesting(text: &str) -> impl Iterator<Item = (usize, char, bool)> {
    let mut depth = 0usize;
    text.char_indices().map(move |(at, c)| {
        depth += usize::from(c == '(');
        let outside = depth == 0 && c != ')';
        depth = depth.saturating_sub(usize::from(c == ')'));
        (at, c, outside)
    })
}

/// The entries of a list, which commas and semicolons separate outside brackets.
pub fn entries(text: &str) -> Vec<&str> {
    split_outside(text, &[',', ';'])
}

/// The parts of `text` between any of these marks outside brackets, but for those that are blank.
pub fn split_outside<'t>(text: &'t str, marks: &[char]) -> Vec<&'t str> {
    let ends = nesting(text).filter(|&(_, c, outside)| outside && marks.contains(&c));
    let mut start = 0;
    let entry = |end: usize| text[std::mem::replace(&mut start, end + 1)..end].trim();
    let all = ends.map(|(at, ..)| at).chain([text.len()]).map(entry);
    all.filter(|entry| !is_blank(entry)).collect()
}

/// What stands before the first bracket, and what is in it.
pub fn bracketed(text: &str) -> (&str, &str) {
    let (before, rest) = text.split_once('(').unwrap_or((text, ""));
    (before.trim(), rest.rsplit_once(')').map_or(rest, |(inside, _)| inside).trim())
}
