//! What the words of stat blocks mean, as the ruleset's `rules.stat_blocks` has it.

use std::collections::HashMap;

use enum_map::EnumMap;
use regex_lite::{Captures, Regex};
use serde_json::Value;

use crate::import::printed::text::{key, regex, single_spaced};
use crate::load::keys;
use crate::load::layers::{Kind, Source};
use crate::load::yaml::{Checked, Fault, Node};

/// What each kind of hole in a pattern takes.
const HOLES: &[(&str, &str)] = &[
    ("number", r"\d+"),
    ("dice", r"\d+(?:d\d+(?: ?[+-] ?\d+)?)?"),
    (
        "ability",
        "(?:strength|dexterity|constitution|intelligence|wisdom|charisma|str|dex|con|int|wis|cha)",
    ),
    ("creature", "(?:it|(?:an?|the|this)(?: [a-z']+){1,3})"),
    ("word", "[a-z]+"),
    ("words", "[a-z0-9][a-z0-9' ]*?"),
];

/// Some words with holes in them, such as `fast healing <number>`.
#[derive(Debug)]
struct Pattern {
    /// What any match starts with, which rules out most text at a glance.
    initial: Option<char>,
    regex: Regex,
}

/// Patterns, each with the keys that it gives a creature.
#[derive(Debug, Default)]
pub struct Phrases(Vec<(Pattern, Value)>);

#[derive(Debug, Default)]
pub struct Phrasebook {
    /// For a creature with no Intelligence, and by type.
    pub without_intelligence: Option<String>,
    pub archetypes: HashMap<String, String>,
    /// By type, the sides of Hit Dice of which only the number is printed.
    pub hit_dice: HashMap<String, i32>,
    /// The ruleset's names by their [`key`] and by those of their other spellings.
    names: EnumMap<Kind, HashMap<String, String>>,
    /// For the words around a weapon's or armor's name.
    pub qualities: Phrases,
    /// What it takes to be immune to something, where that is not just its name.
    pub immunities: HashMap<String, Vec<String>>,
    /// For the entries of a table.
    pub phrases: Phrases,
    /// For the text of an ability, by the key of its title. Those under `any` hold in every text.
    sentences: HashMap<String, Phrases>,
    harmless: Vec<Pattern>,
}

impl Phrasebook {
    pub fn read(source: &Source) -> Checked<Phrasebook> {
        let mut phrasebook = Phrasebook::default();
        for (kind, definitions) in &source.definitions {
            phrasebook.names[kind] =
                definitions.keys().map(|name| (key(name), name.clone())).collect();
        }
        let Some(node) = source.rules.get("stat_blocks") else { return Ok(phrasebook) };
        let fields = node.fields(&keys::STAT_BLOCKS)?;
        let entries = |key| fields.or(key, Vec::new(), |node| Ok(node.entries()?.collect()));

        for (case, archetype) in entries("archetypes")? {
            let name = archetype.name()?;
            source.find(Kind::Archetypes, &name, archetype.origin)?;
            if case == "without_intelligence" {
                phrasebook.without_intelligence = Some(name);
            } else {
                source.find(Kind::Types, case, archetype.key)?;
                phrasebook.archetypes.insert(key(case), name);
            }
        }
        for (kind, sides) in entries("hit_dice")? {
            source.find(Kind::Types, kind, sides.key)?;
            phrasebook.hit_dice.insert(kind.to_owned(), sides.int(2..=100)?);
        }
        for (spelling, node) in entries("spellings")? {
            let name = node.name()?;
            let kinds = source.definitions.iter().filter(|(_, known)| known.contains_key(&name));
            let kinds: Vec<Kind> = kinds.map(|(kind, _)| kind).collect();
            if kinds.is_empty() {
                let known = source.definitions.values().flat_map(|known| known.keys());
                let fault = Fault::unknown("name", &name, known.map(String::as_str));
                return Err(fault.at(node.origin));
            }
            for kind in kinds {
                phrasebook.names[kind].entry(key(spelling)).or_insert(name.clone());
            }
        }
        for (word, tags) in entries("immunities")? {
            let tags = tags.items().iter().map(Node::name).collect::<Checked<_>>()?;
            phrasebook.immunities.insert(key(word), tags);
        }
        for (title, phrases) in entries("sentences")? {
            phrasebook.sentences.insert(key(title), Phrases::read(phrases)?);
        }
        phrasebook.qualities = fields.or("qualities", Phrases::default(), Phrases::read)?;
        phrasebook.phrases = fields.or("phrases", Phrases::default(), Phrases::read)?;
        let pattern = |node: &Node| Pattern::new(node.text()?).map_err(|why| why.at(node.origin));
        phrasebook.harmless = fields.each("harmless", pattern)?;
        Ok(phrasebook)
    }

    /// The ruleset's name for what `words` spell, in the singular or the plural.
    pub fn name(&self, kind: Kind, words: &str) -> Option<&str> {
        let key = key(words);
        let forms = [Some(key.as_str()), key.strip_suffix('s'), key.strip_suffix("es")];
        forms.into_iter().flatten().find_map(|form| self.names[kind].get(form)).map(String::as_str)
    }

    /// The longest run of `words` that names something, the last if there are several, and the
    /// words before and after it.
    pub fn name_among(&self, kind: Kind, words: &str) -> Option<(&str, [String; 2])> {
        const LONGEST: usize = 5;
        let words: Vec<&str> = words.split_whitespace().collect();
        for length in (1..=words.len().min(LONGEST)).rev() {
            for (start, run) in words.windows(length).enumerate().rev() {
                if let Some(name) = self.name(kind, &run.join(" ")) {
                    return Some((
                        name,
                        [words[..start].join(" "), words[start + length..].join(" ")],
                    ));
                }
            }
        }
        None
    }

    /// What a sentence in the text of the ability with this title gives.
    pub fn sentence(&self, title: &str, sentence: &str) -> Option<Value> {
        [title, "any"].into_iter().find_map(|title| self.sentences.get(title)?.meaning(sentence))
    }

    /// Whether an ability has no bearing on a fight.
    pub fn is_harmless(&self, ability: &str) -> bool {
        let text = plain(ability);
        self.harmless.iter().any(|pattern| pattern.admits(&text) && pattern.regex.is_match(&text))
    }
}

impl Phrases {
    fn read(node: &Node) -> Checked<Phrases> {
        let phrase = |(pattern, keys): (&str, &Node)| {
            let pattern = Pattern::new(pattern).map_err(|fault| fault.at(keys.key))?;
            keys.entries().map(drop)?;
            let text = keys.to_flow();
            let is_known = |hole: &str| pattern.regex.capture_names().any(|own| own == Some(hole));
            match regex!("<([a-z0-9]+)>").captures_iter(&text).find(|hole| !is_known(&hole[1])) {
                Some(hole) => Err(keys.key_fault(format!("this pattern has no `{}`", &hole[0]))),
                None => Ok((pattern, keys.to_json())),
            }
        };
        node.entries()?.map(phrase).collect::<Checked<_>>().map(Phrases)
    }

    /// The keys of the first pattern that is the whole of `text`, with their holes filled.
    pub fn meaning(&self, text: &str) -> Option<Value> {
        let text = plain(text);
        let mut admitted = self.0.iter().filter(|(pattern, _)| pattern.admits(&text));
        admitted.find_map(|(pattern, keys)| Some(filled(keys, &pattern.regex.captures(&text)?)))
    }
}

/// `value`, with each hole replaced by the words that were `found` for it.
fn filled(value: &Value, found: &Captures<'_>) -> Value {
    let words_for = |hole: &Captures<'_>| {
        let words = found.name(&hole[1]).map_or("", |words| words.as_str());
        match hole[1].trim_end_matches(char::is_numeric) {
            "ability" => words.chars().take(3).collect(),
            "dice" => words.replace(' ', ""),
            _ => words.to_owned(),
        }
    };
    let fill = |text: &str| regex!("<([a-z0-9]+)>").replace_all(text, &words_for).into_owned();
    let entry = |(key, item): (&String, &Value)| (fill(key), filled(item, found));
    match value {
        Value::String(text) => {
            let text = fill(text);
            text.parse::<i32>().map_or(text.into(), Value::from)
        }
        Value::Array(items) => items.iter().map(|item| filled(item, found)).collect(),
        Value::Object(map) => map.iter().map(entry).collect(),
        other => other.clone(),
    }
}

impl Pattern {
    /// `[...]` may be left out, and `(a|b)` is a choice. Any space may be missing.
    fn new(text: &str) -> Checked<Pattern> {
        let (lower, mut source) = (text.to_lowercase(), String::new());
        let mut chars = lower.chars();
        while let Some(c) = chars.next() {
            match c {
                '[' | '(' => source += "(?:",
                ']' => source += ")?",
                ')' | '|' => source.push(c),
                ' ' | '-' | ',' | '.' | ';' | ':' => source += " ?",
                '<' => {
                    let name: String = chars.by_ref().take_while(|&c| c != '>').collect();
                    let kind = name.trim_end_matches(char::is_numeric);
                    let Some((_, takes)) = HOLES.iter().find(|(known, _)| *known == kind) else {
                        let known = HOLES.iter().map(|(known, _)| *known);
                        return Err(Fault::unknown("kind of hole", kind, known));
                    };
                    // Since spaces may be missing, `<word> or <word2>` would otherwise match `gore`.
                    let (rest, is_words) = (chars.as_str(), takes.contains("a-z"));
                    let before = &lower[..lower.len() - rest.len()];
                    let before = before.rsplit_once('<').map_or("", |(before, _)| before);
                    let is_joined = |c: char| c.is_alphabetic() || c == '-';
                    let [start, end] = [before.ends_with(is_joined), rest.starts_with(is_joined)]
                        .map(|joined| if is_words && !joined { r"\b" } else { "" });
                    source += &format!("{start}(?<{name}>{takes}){end}");
                }
                _ => source += &regex_lite::escape(c.encode_utf8(&mut [0; 4])),
            }
        }
        let help = "close each bracket, and number holes of one kind, as in `<dice>` and `<dice2>`";
        let regex = Regex::new(&format!("^(?:{source})$"));
        let regex = regex.map_err(|_| Fault::new("this is not a pattern").help(help))?;
        let initial = lower.chars().next().filter(|c| c.is_alphabetic() && !lower.contains('|'));
        Ok(Pattern { initial, regex })
    }

    fn admits(&self, text: &str) -> bool {
        self.initial.is_none_or(|initial| text.starts_with(initial))
    }
}

/// Text as patterns see it: in lower case, with no punctuation and no hyphen in a word.
fn plain(text: &str) -> String {
    let (lower, mut plain) = (text.to_lowercase(), String::new());
    let mut chars = lower.chars().peekable();
    while let Some(c) = chars.next() {
        let before_word = chars.peek().is_some_and(|next| next.is_alphabetic());
        let before_gap = chars.peek() == Some(&' ');
        match c {
            '-' if (before_word || before_gap) && plain.ends_with(char::is_alphabetic) => {}
            '-' if before_word => plain.push(' '),
            '(' | ')' | '[' | ']' | ',' | '.' | ';' | ':' => plain.push(' '),
            _ => plain.push(c),
        }
    }
    single_spaced(&plain)
}
