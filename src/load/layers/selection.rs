//! Picks out the built-in definitions that some input could need, so that the rest are never parsed.
//!
//! The built-in files are laid out alike: a section starts a line, and each definition in it is indented by
//! two spaces. A definition is needed if its name is a word of the input, or of another that is needed and
//! could refer to it there. The options of a class count as definitions of their own.

use std::hash::BuildHasher;

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};
use smallvec::SmallVec;

use crate::load::text::canonical;
use crate::load::yaml::{Node, Value};

/// These sections are read whole, but for the key that only `import` reads.
const ALWAYS_READ: [&str; 4] = ["rules", "types", "curves", "archetypes"];
const FOR_IMPORT: &str = "stat_blocks";
/// The sections that have the keys of a creature.
const SHEETS: [&str; 6] = ["creatures", "classes", "races", "templates", "properties", "feats"];
/// Outside a sheet, these keys need no more of a weapon, a feat or a special than its name.
const ONLY_NAMING: [&str; 12] = [
    "requires",
    "if",
    "value",
    "using",
    "except",
    "only",
    "immunities",
    "remove",
    "dispels",
    "of",
    "switches",
    "tags",
];

/// Some lines of one of the files.
#[derive(Clone, Copy)]
struct Part {
    file: usize,
    section: &'static str,
    /// `None` for what is always read.
    name: Option<&'static str>,
    /// For an option of a class, that class.
    class: Option<&'static str>,
    text: &'static str,
    lines: usize,
}

/// What is left out, and so is known only by name.
#[derive(Clone, Debug, Default)]
pub struct Unread {
    /// These two each with its section.
    pub names: Vec<(&'static str, &'static str)>,
    pub tags: Vec<(&'static str, &'static str)>,
    /// A hash of the files' whole text, if only a part of it has been read.
    pub hash: Option<u64>,
}

/// Adds every word of `node` that could be a name.
pub fn add_words(node: &Node, words: &mut FxHashSet<String>) {
    match &node.value {
        Value::Null => {}
        Value::Scalar(text) => add_text(text, words),
        Value::List(items) => items.iter().for_each(|item| add_words(item, words)),
        Value::Map(map) => map.iter().for_each(|(key, node)| {
            add_text(key, words);
            if key != "description" || node.is_map() {
                add_words(node, words);
            }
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
    let (mut parts, mut start, mut end) = (Vec::new(), 0, 0);
    let (mut part, mut is_in_options) =
        (Part { file, section: "", name: None, class: None, text, lines: 0 }, false);
    for line in text.split_inclusive('\n') {
        let indent = line.bytes().take_while(|&byte| byte == b' ').count();
        let starts_a_part = indent <= 2 || (is_in_options && indent <= 6);
        if starts_a_part
            && line[indent..].starts_with(|first: char| first.is_ascii_alphanumeric())
            && let Some((key, _)) = line[indent..].split_once(':')
        {
            parts.push(Part { text: &text[start..end], ..part });
            let is_always_read =
                key != FOR_IMPORT && (is_core || ALWAYS_READ.contains(&part.section));
            let class = part.class.or(part.name);
            (part.section, part.name, part.class) = match indent {
                0 => (key, None, None),
                2 => (part.section, Some(key).filter(|_| !is_always_read), None),
                6 => (part.section, Some(key), class),
                _ => (part.section, class, None),
            };
            (start, is_in_options, part.lines) = (end, indent == 6, 0);
        }
        is_in_options |= part.section == "classes" && line == "    options:\n";
        (end, part.lines) = (end + line.len(), part.lines + 1);
    }
    parts.push(Part { text: &text[start..], ..part });
    parts
}

impl Part {
    /// Visits each of its words, with the latest key before it.
    fn each_word(&self, mut visit: impl FnMut(&'static str, &'static str)) {
        let (lines, mut key) =
            (self.text.lines().filter(|line| !line.trim_start().starts_with("description:")), "");
        for piece in
            lines.flat_map(|line| line.split('#').next().unwrap_or(line).split_inclusive(':'))
        {
            let mut last = key;
            for word in words_of(piece) {
                visit(word, key);
                last = word;
            }
            key = if piece.ends_with(':') { last } else { key };
        }
    }

    /// Whether the name of `other` under this `key` could refer to it, and not only be a tag.
    fn could_refer_to(&self, other: &Part, key: &str) -> bool {
        let is_sheet = SHEETS.contains(&self.section);
        match other.section {
            _ if other.class.is_some() => is_sheet && key == "with",
            section if key == "extends" && section == self.section => true,
            "creatures" => ["summon", "form", "companions"].contains(&key),
            "spells" => is_sheet || ["spell", "potion", "scroll", "wand"].contains(&key),
            "classes" | "races" | "templates" | "properties" | "items" => is_sheet,
            "conditions" => true,
            _ => is_sheet || !(self.section == "archetypes" || ONLY_NAMING.contains(&key)),
        }
    }

    /// The anchors that it defines, after `&`, or uses, after `*`.
    fn anchors(&self, sign: char) -> impl Iterator<Item = &'static str> {
        let marked = self.text.split(sign).skip(1).filter(|rest| !rest.starts_with(' '));
        marked.filter_map(|rest| words_of(rest).next())
    }

    fn tags(&self) -> impl Iterator<Item = &'static str> {
        // Most have none, which `contains` tells several times faster.
        let text = if self.text.contains("tags:") { self.text } else { "" };
        let lists = text.split("tags:").skip(1).filter(|rest| !rest.trim_start().starts_with('*'));
        lists.filter_map(|rest| Some(rest.split_once('[')?.1.split_once(']')?.0)).flat_map(words_of)
    }
}

/// Which of the `parts` these `words` lead to.
fn needed(parts: &[Part], words: &FxHashSet<String>) -> Vec<bool> {
    let mut by_name: FxHashMap<&str, SmallVec<[usize; 2]>> = FxHashMap::default();
    for (place, part) in parts.iter().enumerate() {
        part.name.into_iter().for_each(|name| by_name.entry(name).or_default().push(place));
    }
    // Whoever takes a class `with` something may want any of its options.
    let is_asked_for = |part: &Part| match part.class {
        Some(class) => words.contains(class) && words.contains("with"),
        None => part.name.is_none_or(|name| words.contains(name)),
    };
    let mut waiting = Vec::from_iter((0..parts.len()).filter(|&place| is_asked_for(&parts[place])));
    let (mut is_needed, mut options) = (vec![false; parts.len()], Vec::new());
    while let Some(place) = waiting.pop() {
        let part = &parts[place];
        if part.class.is_some_and(|class| {
            !by_name[class].iter().any(|&own| is_needed[own] && parts[own].section == part.section)
        }) {
            // It waits for its class.
            options.push(place);
        } else if !std::mem::replace(&mut is_needed[place], true) {
            waiting.extend(options.extract_if(.., |option| parts[*option].class == part.name));
            part.each_word(|word, key| {
                let named = by_name.get(word).into_iter().flatten();
                waiting.extend(named.filter(|&&other| {
                    !is_needed[other] && part.could_refer_to(&parts[other], key)
                }));
            });
            for anchor in part.anchors('*') {
                let mut earlier =
                    (0..=place).rev().take_while(|&other| parts[other].file == part.file);
                waiting.extend(
                    earlier.find(|&other| parts[other].anchors('&').any(|own| own == anchor)),
                );
            }
        }
    }
    is_needed
}

/// The text of each of some `files` with only what `words` lead to. Every line keeps its number. A file is its
/// text, and whether it is needed whole.
pub fn select(files: &[(&'static str, bool)], words: &FxHashSet<String>) -> (Vec<String>, Unread) {
    let parts = Vec::from_iter(
        files.iter().enumerate().flat_map(|(file, &(text, is_core))| parts(file, text, is_core)),
    );

    let is_needed = needed(&parts, words);
    let mut has_needed_parts = vec![false; files.len()];
    for (part, _) in parts.iter().zip(&is_needed).filter(|&(_, &is_needed)| is_needed) {
        has_needed_parts[part.file] |= part.name.is_some() || ALWAYS_READ.contains(&part.section);
    }
    let (mut texts, mut unread) = (
        vec![String::new(); files.len()],
        Unread { hash: Some(FxBuildHasher.hash_one(files)), ..Unread::default() },
    );
    // The lines that are left out since the last that was kept, in each file.
    let (mut skipped, mut tags) = (vec![0; files.len()], IndexSet::<_, FxBuildHasher>::default());
    for (part, is_needed) in parts.iter().zip(is_needed) {
        if let Some(name) = part.name.filter(|_| !is_needed) {
            skipped[part.file] += part.lines;
            unread.names.extend(part.class.is_none().then_some((part.section, name)));
            tags.extend(part.tags().map(|tag| (part.section, tag)));
        } else if part.name.is_none() && !files[part.file].1 && !has_needed_parts[part.file] {
            skipped[part.file] += part.lines;
        } else {
            texts[part.file]
                .extend(std::iter::repeat_n('\n', std::mem::take(&mut skipped[part.file])));
            texts[part.file] += part.text;
        }
    }
    (texts, Unread { tags: Vec::from_iter(tags), ..unread })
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
            (vec![("spells", "c"), ("spells", "d")], vec![("spells", "fire"), ("spells", "cold")])
        );
    }

    #[test]
    fn an_alias_brings_in_its_anchor() {
        let (_, unread) = select(&[(FILE, false)], &FxHashSet::from_iter(["d".to_owned()]));
        assert_eq!(unread.names, [("spells", "a"), ("creatures", "b")]);
    }

    #[test]
    fn a_class_comes_with_only_the_options_that_are_taken() {
        let file = "classes:\n  monk:\n    options:\n      x: {}\n      y:\n        hp: 1\n    hit_die: 8\ncreatures:\n  a: {classes: {monk: {with: [x]}}}\n";
        let (texts, _) = select(&[(file, false)], &FxHashSet::from_iter(["a".to_owned()]));
        assert_eq!(texts, [file.replace("      y:\n        hp: 1", "\n")]);
    }
}
