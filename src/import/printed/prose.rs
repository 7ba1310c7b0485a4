//! The text that goes with a table: its paragraphs, their sentences, and whom each is about.

use indexmap::{IndexMap, IndexSet};

use super::layouts::rows::is_label;
use super::spells::{self, Casting};
use super::text::{key, regex, tidy};

/// In words. More before a colon are the start of a sentence.
const LONGEST_TITLE: usize = 5;
/// In words, where a message quotes a sentence.
const LONGEST_QUOTE: usize = 10;

/// An ability's own text, as in `Poison (Ex): Injury, ...`.
#[derive(Clone, Debug, PartialEq)]
pub struct Paragraph {
    pub title: String,
    pub text: String,
    /// Whether it may be about another creature: its title comes twice, or it gives one set of
    /// figures for several columns.
    pub is_ambiguous: bool,
    /// Whether a heading parts it from the table, as one does the text of a variant.
    pub is_apart: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Prose {
    /// By [`title_key`].
    pub paragraphs: IndexMap<String, Paragraph>,
    /// The paragraphs that are about no one ability.
    pub untitled: Vec<String>,
}

impl Prose {
    /// Reads more text. An ability's paragraphs go on until a heading or another title. A title that
    /// is the label of a row names no ability.
    pub fn read(&mut self, text: &str) {
        let mut found: Vec<(Option<&str>, String, bool)> = Vec::new();
        let (mut is_open, mut after_stop, mut after_gap, mut is_apart) =
            (false, true, false, false);
        for line in text.lines().map(str::trim) {
            if line.is_empty() {
                after_gap = true;
                continue;
            }
            // A list of spells has no full stop to end it, and its lines look like headings.
            let list = found.last().filter(|(title, ..)| title.and_then(spells::casting).is_some());
            let lists_more = is_open && list.is_some() && spells::continues(line);
            let has_ended =
                |text: &str| text.ends_with('.') || after_gap && !text.ends_with([',', ';']);
            is_open &= lists_more
                || !list.is_some_and(|(_, text, _)| {
                    has_ended(text) && line.starts_with(|c: char| !c.is_lowercase())
                });
            let has_stop = line.trim_end_matches(['*', ' ', ')']).ends_with(['.', '!', '?', ':']);
            let is_short = line.split(' ').count() <= LONGEST_TITLE;
            let is_heading = after_stop && !has_stop && is_short && is_name(line);
            let title = title(line).filter(|_| !lists_more);
            let is_heading =
                is_heading && !lists_more && title.is_none() && !(is_open && list.is_some());
            is_apart |= is_heading
                && !regex!(r"(?i)combat|spell|special|fense|statistics|tactics").is_match(line);
            match (title, found.last_mut()) {
                (Some((title, rest)), _) => found.push((Some(title), rest.into(), is_apart)),
                (None, Some((_, text, _))) if is_open && !is_heading => text.extend(["\n", line]),
                _ => found.push((None, line.into(), is_apart)),
            }
            (is_open, after_stop, after_gap) = (!is_heading, has_stop || is_heading, false);
        }
        for (title, text, is_apart) in found {
            let text = tidy(&text);
            match title.filter(|title| !is_label(title)).map(tidy) {
                Some(title) => {
                    let new =
                        Paragraph { title, text: text.clone(), is_ambiguous: false, is_apart };
                    let first = self.paragraphs.entry(title_key(&new.title)).or_insert(new);
                    first.is_ambiguous |= first.text != text;
                }
                None => self.untitled.push(text),
            }
        }
    }

    /// The text of the ability that a table has this entry for.
    pub fn about(&self, entry: &str) -> Option<&Paragraph> {
        self.paragraphs.get(&title_key(entry))
    }

    /// One column's part, given the titles that each column lists: all but what only others list.
    pub fn of_column(&self, column: usize, listed: &[IndexSet<String>]) -> Prose {
        let mut own = self.clone();
        own.paragraphs.retain(|title, paragraph| {
            let casting = spells::casting(title);
            let is_class = casting.is_some_and(|casting| casting != Casting::SpellLike);
            let title = if is_class { "spells" } else { title.as_str() };
            let columns = listed.iter().filter(|titles| titles.contains(title)).count();
            paragraph.is_ambiguous |= casting.is_some() && columns == 0 && listed.len() > 1;
            paragraph.is_ambiguous |= columns > 1 && paragraph.text.contains(char::is_numeric);
            columns == 0 || listed[column].contains(title)
        });
        own
    }
}

/// Whether a line has capitals as a heading does, which the start of a wrapped sentence has not.
fn is_name(line: &str) -> bool {
    let mut words = line.split_whitespace().filter(|word| word.contains(char::is_alphabetic));
    let is_capital = |word: &str| !word.starts_with(char::is_lowercase);
    !line.ends_with([',', ';']) && words.next_back().is_none_or(is_capital) && !states_rules(line)
}

/// The title that opens a line, and the rest of the line.
pub fn title(line: &str) -> Option<(&str, &str)> {
    // The footnote to a cleric's list, as in `D: Domain spell. Domains: Luck, War`.
    let footnote = regex!(r"^[\s*†ᴰ]*(?:D\b[: ]*)?(Domain [Ss]pell)s?\b(.*)").captures(line);
    let footnote =
        footnote.and_then(|found| Some((found.get(1)?.as_str(), found.get(2)?.as_str())));
    if let Some(found) = spells::title(line).or(footnote) {
        return Some(found);
    }
    let colon = line.bytes().take(80).position(|byte| byte == b':')?;
    let found = regex!(r"^[\s*]*([A-Z][A-Za-z' /-]*?)[\s*]*(\((Ex|Su|Sp)\b[a-zA-Z ,/]*\))?[\s*]*$");
    let title = found.captures(&line[..colon])?.get(1)?.as_str();
    (title.split(' ').count() <= LONGEST_TITLE).then(|| (title, &line[colon + 1..]))
}

/// What is the same for `Constrict 2d6+4` and `Constrict (Ex)`.
pub fn title_key(entry: &str) -> String {
    let mut parts = entry.split(|c: char| c.is_numeric() || "(+".contains(c));
    key(parts.find(|part| !part.is_empty()).unwrap_or(entry))
}

pub fn sentences(text: &str) -> impl Iterator<Item = &str> {
    let ends = regex!(r"\. [A-Z]").find_iter(text).map(|gap| gap.start() + 1);
    let mut start = 0;
    let sentence = move |end| text[std::mem::replace(&mut start, end)..end].trim();
    ends.chain([text.len()]).map(sentence).filter(|sentence| !sentence.is_empty())
}

/// Whether a sentence has the marks of a rule for fights, and not of a creature's looks and habits.
pub fn states_rules(sentence: &str) -> bool {
    let always = regex!(
        r"\d ?d\d|\bDC ?\d|\((Ex|Su|Sp)\)|\b([Ii]mmun(e|ity)|free action|[Aa]lready cast)\b"
    );
    let rolls = regex!(r"(?i)\b(attacks?|damage|saves?|saving|AC|armor|initiative|grapple|trip)\b");
    always.is_match(sentence)
        || regex!(r"(^|[ (])[+-]\d").is_match(sentence) && rolls.is_match(sentence)
}

/// The remark for a sentence that is not understood.
pub fn not_read(sentence: &str) -> String {
    let words: Vec<&str> = sentence.split(' ').take(LONGEST_QUOTE + 1).collect();
    let cut = if words.len() > LONGEST_QUOTE { " ..." } else { "" };
    format!("not read: '{}{cut}'", words[..words.len().min(LONGEST_QUOTE)].join(" "))
}
