//! Picks out the built-in definitions that some input could need, so that the rest are never parsed.
//!
//! The built-in files are laid out alike: a section starts a line, and each definition in it is indented by
//! two spaces. A definition is needed if its name is a word of the input or of another that is needed.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::load::text::canonical;
use crate::load::yaml::{Node, Value};

/// These sections are read whole, but for the key that only `import` reads.
const ALWAYS_READ: [&str; 4] = ["rules", "types", "curves", "archetypes"];
const FOR_IMPORT: &str = "stat_blocks";

/// Some lines of one of the files.
struct Part {
    file: usize,
    section: &'static str,
    /// `None` for what is always read.
    name: Option<&'static str>,
    text: &'static str,
}

/// What is left out, and so is known only by name.
#[derive(Clone, Debug, Default)]
pub struct Unread {
    /// Each with its section.
    pub names: Vec<(&'static str, &'static str)>,
    pub tags: Vec<&'static str>,
}

/// Adds every word of `node` that could be a name.
pub fn add_words(node: &Node, words: &mut FxHashSet<String>) {
    match &node.value {
        Value::Null => {}
        Value::Scalar(text) => add_text(text, words),
        Value::List(items) => items.iter().for_each(|item| add_words(item, words)),
        Value::Map(map) => map.iter().for_each(|(key, node)| {
            add_text(key, words);
            add_words(node, words);
        }),
    }
}

pub fn add_text(text: &str, words: &mut FxHashSet<String>) {
    let lower = text.to_lowercase();
    words.extend(words_of(&lower).map(str::to_owned).chain([canonical(text)]));
}

fn words_of(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '_')
        .filter(|word| !word.is_empty())
}

fn parts(file: usize, text: &'static str, is_core: bool) -> Vec<Part> {
    let (mut parts, mut section, mut name, mut start, mut end) = (Vec::new(), "", None, 0, 0);
    for line in text.split_inclusive('\n') {
        let unindented = line.strip_prefix("  ").unwrap_or(line);
        if unindented.starts_with(|first: char| first.is_ascii_alphanumeric())
            && let Some((key, _)) = unindented.split_once(':')
        {
            parts.push(Part { file, section, name, text: &text[start..end] });
            let is_section = unindented.len() == line.len();
            section = if is_section { key } else { section };
            name = (!is_section
                && (key == FOR_IMPORT || !(is_core || ALWAYS_READ.contains(&section))))
            .then_some(key);
            start = end;
        }
        end += line.len();
    }
    parts.push(Part { file, section, name, text: &text[start..] });
    parts
}

impl Part {
    fn words(&self) -> impl Iterator<Item = &'static str> {
        let lines = self.text.lines().filter(|line| !line.trim_start().starts_with("description:"));
        lines.flat_map(|line| words_of(line.split('#').next().unwrap_or(line)))
    }

    /// The anchors that it defines, after `&`, or uses, after `*`.
    fn anchors(&self, sign: char) -> impl Iterator<Item = &'static str> {
        let marked = self.text.split(sign).skip(1).filter(|rest| !rest.starts_with(' '));
        marked.filter_map(|rest| words_of(rest).next())
    }

    fn tags(&self) -> impl Iterator<Item = &'static str> {
        let lists =
            self.text.split("tags:").skip(1).filter(|rest| !rest.trim_start().starts_with('*'));
        lists.filter_map(|rest| Some(rest.split_once('[')?.1.split_once(']')?.0)).flat_map(words_of)
    }
}

/// The text of each of some `files` with only what `words` lead to. Every line keeps its number. A file is its
/// text, and whether it is needed whole.
pub fn select(files: &[(&'static str, bool)], words: &FxHashSet<String>) -> (Vec<String>, Unread) {
    let parts = Vec::from_iter(
        files.iter().enumerate().flat_map(|(file, &(text, is_core))| parts(file, text, is_core)),
    );
    let mut by_name: FxHashMap<&str, Vec<usize>> = FxHashMap::default();
    for (place, part) in parts.iter().enumerate() {
        part.name.into_iter().for_each(|name| by_name.entry(name).or_default().push(place));
    }
    let mut is_needed = vec![false; parts.len()];
    let mut waiting = Vec::from_iter(
        (0..parts.len()).filter(|&place| parts[place].name.is_none_or(|name| words.contains(name))),
    );
    while let Some(place) = waiting.pop() {
        if !std::mem::replace(&mut is_needed[place], true) {
            let part = &parts[place];
            waiting.extend(part.words().filter_map(|word| by_name.remove(word)).flatten());
            for anchor in part.anchors('*') {
                let mut earlier =
                    (0..=place).rev().take_while(|&other| parts[other].file == part.file);
                waiting.extend(
                    earlier.find(|&other| parts[other].anchors('&').any(|own| own == anchor)),
                );
            }
        }
    }
    let (mut texts, mut unread) = (vec![String::new(); files.len()], Unread::default());
    for (part, is_needed) in parts.iter().zip(is_needed) {
        if let Some(name) = part.name.filter(|_| !is_needed) {
            texts[part.file].extend(part.text.matches('\n'));
            unread.names.push((part.section, name));
            unread.tags.extend(part.tags());
        } else {
            texts[part.file] += part.text;
        }
    }
    (texts, unread)
}

#[cfg(test)]
mod tests {
    use super::*;

    const FILE: &str = "spells:\n  a:\n    description: Like c.\n    summon: b\n  c: &x {tags: [fire, cold]}\n  d: *x\ncreatures:\n  b: {}\n";

    #[test]
    fn a_word_brings_in_what_it_names_and_that_names_in_turn() {
        let (texts, unread) = select(&[(FILE, false)], &FxHashSet::from_iter(["a".to_owned()]));
        assert_eq!(
            texts,
            ["spells:\n  a:\n    description: Like c.\n    summon: b\n\n\ncreatures:\n  b: {}\n"]
        );
        assert_eq!(
            (unread.names, unread.tags),
            (vec![("spells", "c"), ("spells", "d")], vec!["fire", "cold"])
        );
    }

    #[test]
    fn an_alias_brings_in_its_anchor() {
        let (_, unread) = select(&[(FILE, false)], &FxHashSet::from_iter(["d".to_owned()]));
        assert_eq!(unread.names, [("spells", "a"), ("creatures", "b")]);
    }
}
