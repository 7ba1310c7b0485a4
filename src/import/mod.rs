//! Turns pasted stat blocks into creatures.
//!
//! A file is read into [`Block`]s, which hold what is printed and know nothing of the ruleset. Each
//! becomes a [`Draft`] in the ruleset's own terms, by way of its [`Phrasebook`]. The draft is then
//! loaded like any creature, and whatever its derived numbers lack of the printed ones is written in.
//! Anything printed that is neither modelled nor known to be harmless goes under `missing`.

mod abilities;
mod arms;
mod attacks;
mod block;
mod body;
mod columns;
mod defences;
mod draft;
mod layout;
mod meaning;
mod phrasebook;
mod prose;
mod riders;
mod scaling;
mod spell_like;
mod swings;
#[cfg(test)]
mod tests;
mod text;
mod totals;
mod writer;

use std::collections::HashMap;
use std::io::Read;
use std::path::Path;
use std::sync::Arc;

use enum_map::EnumMap;
use indexmap::IndexMap;
use serde_json::Value;

use self::block::Block;
use self::draft::Draft;
use self::phrasebook::Phrasebook;
use crate::load::layers::Kind;
use crate::load::library::Library;
use crate::load::yaml::{
    Checked, Fault, File, LoadError, MAX_BYTES, Node, Origin, Value as NodeValue,
};
use crate::rules::{Creature, Ruleset, Tag};

/// What a trial creature is called: a word that every ruleset has.
const NOBODY: &str = Tag::KNOWN[0];
/// Of a creature or a weapon. YAML has a limit of its own for a key.
const LONGEST_NAME: usize = 100;

/// The kinds that an import may define, each with what is written above them.
const NEW_KINDS: [(Kind, &str); 2] = [
    (Kind::Weapons, "The ruleset lacks these. Each creature gives its own figures for them."),
    (Kind::Specials, "Spell-like abilities. Each creature gives its own uses and caster level."),
];

/// Each is the same for all creatures, so that two imported files cannot disagree about one.
type Definitions = EnumMap<Kind, IndexMap<String, Value>>;

/// Reads stat blocks one file after another, and gathers their creatures.
pub struct Importer {
    library: Library,
    phrasebook: Phrasebook,
    /// The library's rules, without the names of the new definitions.
    rules: Arc<Ruleset>,
    /// What the ruleset lacks, which the library has until their creature is done.
    new: Definitions,
    /// For each name that is taken, the last number tried after it.
    names: HashMap<String, usize>,
    imported: Vec<Imported>,
}

/// One creature.
pub struct Imported {
    pub name: String,
    /// Whether there is a built-in creature of that name, which this one will replace.
    pub replaces: bool,
    /// What bears on a fight, and is not modelled as printed.
    pub missing: Vec<String>,
    /// What is left out because it has no bearing on a fight.
    pub harmless: Vec<String>,
    new: Definitions,
    yaml: String,
}

impl Importer {
    pub fn new(library: Library) -> Result<Importer, LoadError> {
        let phrasebook =
            Phrasebook::read(&library.source).map_err(|fault| library.report(fault))?;
        let (rules, (new, names, imported)) = (Arc::clone(&library.rules), Default::default());
        Ok(Importer { library, phrasebook, rules, new, names, imported })
    }

    /// Imports each stat block of a file that can be, and fails if any cannot. `name` is for a file
    /// with only one. A block with no name of its own is called after the file.
    pub fn read(
        &mut self,
        path: &Path,
        input: std::io::Result<impl Read>,
        name: Option<&str>,
    ) -> Result<(), LoadError> {
        let (shown, mut bytes) = (path.display().to_string(), Vec::new());
        let file = input
            .and_then(|input| input.take(MAX_BYTES + 1).read_to_end(&mut bytes))
            .map_err(|error| Fault::new(format!("cannot read `{shown}`: {error}")))
            .and_then(|_| File::new(shown.clone(), &bytes));
        let mut file = file.map_err(|fault| LoadError::new(&[fault], &[]))?;
        file.text = text::normalized(&file.text);

        let book = &self.phrasebook;
        let is_feat = |words: &str| {
            book.name(Kind::Feats, words).is_some()
                || book.is_harmless(words)
                || book.phrases.meaning(words).is_some()
        };
        let blocks = block::blocks(&file.text, &is_feat);
        let refusal = match (blocks.len(), name) {
            (0, _) => Some(Fault::new(format!("there is no stat block in `{shown}`"))
                .help("it needs the table with rows like `Hit Dice: 4d8+11 (29 hp)` and `Armor Class: 16`")),
            (2.., Some(_)) => Some(Fault::new(format!("`--name` is for one creature, but `{shown}` has {}", blocks.len()))),
            _ => None,
        };
        if let Some(fault) = refusal {
            return Err(LoadError::new(&[fault], &[]));
        }

        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let import = |block: Checked<Block>| {
            let block = block?;
            let names = [name, block.name.as_deref(), Some(&stem)].into_iter().flatten();
            let name = names.map(name_for).find(|name| !name.is_empty());
            let name = name.ok_or_else(|| {
                Fault::new("this creature has no name")
                    .help("put one on the line above, or give `--name`")
            });
            name.and_then(|name| self.import(&block, name))
                .map_err(|fault| fault.spanning(block.at))
        };
        let faults = blocks.into_iter().map(import).filter_map(Result::err);
        let faults = faults.map(|fault| fault.at(Origin::top(0))).reduce(Fault::and);
        faults.map_or(Ok(()), |faults| Err(LoadError::new(&[faults], &[file])))
    }

    pub fn imported(&self) -> &[Imported] {
        &self.imported
    }

    /// A file that defines all the creatures so far.
    pub fn yaml(&self) -> String {
        let mut out = String::new();
        for (kind, comment) in NEW_KINDS {
            let new: IndexMap<_, _> = self.imported.iter().flat_map(|one| &one.new[kind]).collect();
            if !new.is_empty() {
                out += &format!("# {comment}\n{}:\n", <&str>::from(kind));
                new.iter().for_each(|(name, keys)| writer::entry(&mut out, "  ", name, keys));
                out += "\n";
            }
        }
        let creatures: Vec<&str> = self.imported.iter().map(|one| one.yaml.as_str()).collect();
        if creatures.is_empty() { out } else { out + "creatures:\n" + &creatures.join("\n") }
    }

    /// Whether so much YAML is more than one file may hold.
    pub fn is_too_long(yaml: &str) -> bool {
        yaml.len() as u64 > MAX_BYTES
    }

    fn import(&mut self, block: &Block, name: String) -> Checked<()> {
        let draft = self.draft(block);
        let new = std::mem::take(&mut self.new);
        for (kind, own) in &new {
            let definitions = &mut self.library.source.definitions[kind];
            definitions.truncate(definitions.len() - own.len());
        }
        self.library.rules = Arc::clone(&self.rules);

        let draft = draft?;
        let name = self.unused(name);
        let (files, definitions) = (&self.library.source.files, &self.library.source.definitions);
        let creatures = &definitions[Kind::Creatures];
        self.imported.push(Imported {
            yaml: writer::creature(&name, &draft),
            replaces: creatures
                .get(&name)
                .is_some_and(|own| files[own.key.file as usize].is_built_in),
            name,
            new,
            missing: draft.missing.into_iter().collect(),
            harmless: draft.harmless.into_iter().collect(),
        });
        Ok(())
    }

    fn draft(&mut self, block: &Block) -> Checked<Draft> {
        let mut draft = Draft::default();
        self.body(block, &mut draft)?;
        self.movement(block, &mut draft);
        self.armor(block, &mut draft);
        let uses = self.arms(block, &mut draft);
        self.abilities(block, &mut draft);
        self.spell_like(block, &mut draft)?;
        self.swings(block, &uses, &mut draft)?;
        self.totals(block, &mut draft)?;
        self.save_dcs(&mut draft)?;
        self.special_damage(&mut draft)?;
        self.charge_damage(&mut draft)?;
        draft.missing.extend(block.unread.iter().cloned());
        self.build(&draft).and(Ok(draft))
    }

    /// `name`, or if an earlier creature has that, the same with a number.
    fn unused(&mut self, name: String) -> String {
        let mut unused = name.clone();
        while self.names.contains_key(&unused) {
            let number = self.names.entry(name.clone()).or_default();
            *number += 1;
            unused = format!("{name}_{number}");
        }
        self.names.insert(unused.clone(), 1);
        unused
    }

    fn build(&self, draft: &Draft) -> Checked<Creature> {
        // Its subtypes change none of its numbers, and only a file can declare new ones.
        let mut definition = draft.definition();
        definition.shift_remove("tags");
        self.load(&definition.into())
    }

    fn load(&self, definition: &Value) -> Checked<Creature> {
        self.library.source.budget.renew();
        self.library.definition_reader().creature(NOBODY, &node_of(definition))
    }

    /// Whether the ruleset has this name or tag.
    fn is_known(&self, word: &str) -> bool {
        self.rules.vocabulary.get(word).is_some()
    }

    fn is_damage(&self, words: &str) -> bool {
        self.library.defaults.is_damage_type(&text::slug(words))
    }

    /// Gives the library a definition, unless it has one of that name.
    fn define(&mut self, kind: Kind, name: &str, keys: Value) {
        let definitions = &mut self.library.source.definitions[kind];
        if !definitions.contains_key(name) {
            definitions.insert(name.to_owned(), node_of(&keys));
            self.new[kind].insert(name.to_owned(), keys);
            Arc::make_mut(&mut self.library.rules).vocabulary.add(name);
        }
    }
}

fn name_for(words: &str) -> String {
    text::slug(&text::tidy(&text::normalized(words))).chars().take(LONGEST_NAME).collect()
}

fn node_of(value: &Value) -> Node {
    let value = match value {
        Value::Null => NodeValue::Null,
        Value::String(text) => NodeValue::Scalar(text.clone()),
        Value::Array(items) => NodeValue::List(items.iter().map(node_of).collect()),
        Value::Object(map) => {
            NodeValue::Map(map.iter().map(|(key, item)| (key.clone(), node_of(item))).collect())
        }
        other => NodeValue::Scalar(other.to_string()),
    };
    Node::new(value, Origin::top(0))
}
