//! Puts a printed stat block in the ruleset's own terms.

mod abilities;
mod body;
mod classes;
mod defences;
mod draft;
mod gear;
mod meaning;
mod riders;
mod scaling;
mod spell_lists;
mod spells;
mod swings;
mod totals;
mod weapons;

use std::sync::Arc;

use enum_map::EnumMap;
use indexmap::IndexMap;
use serde_json::Value;

pub use self::draft::Draft;
use crate::combat::Combatant;
use crate::import::phrasebook::Phrasebook;
use crate::import::printed::block::Block;
use crate::import::printed::{LONGEST_NAME, text};
use crate::load::layers::Kind;
use crate::load::library::Library;
use crate::load::yaml::{Checked, LoadError, Node, Origin, Value as NodeValue};
use crate::rules::{Creature, Ruleset, Tag};

/// What a trial creature is called: a word that every ruleset has.
const TRIAL_NAME: &str = Tag::KNOWN[0];

/// Each is the same for all creatures, so that two imported files cannot disagree about one.
pub type Definitions = EnumMap<Kind, IndexMap<String, Value>>;

pub struct Drafter {
    pub library: Library,
    pub phrasebook: Phrasebook,
    /// The library's rules, without the names of the new definitions.
    rules: Arc<Ruleset>,
    /// What the ruleset lacks, which the library has until their creature is done.
    new: Definitions,
}

impl Drafter {
    pub fn new(library: Library) -> Result<Drafter, LoadError> {
        let phrasebook =
            Phrasebook::read(&library.source).map_err(|fault| library.report(fault))?;
        let rules = Arc::clone(&library.rules);
        Ok(Drafter { library, phrasebook, rules, new: Definitions::default() })
    }

    /// A creature, and the definitions that it needs and the ruleset lacks.
    pub fn creature(&mut self, block: &Block) -> Checked<(Draft, Definitions)> {
        let draft = self.draft(block);
        let new = std::mem::take(&mut self.new);
        for (kind, own) in &new {
            let definitions = &mut self.library.source.definitions[kind];
            definitions.truncate(definitions.len() - own.len());
        }
        self.library.rules = Arc::clone(&self.rules);
        Ok((draft?, new))
    }

    fn draft(&mut self, block: &Block) -> Checked<Draft> {
        let mut draft = Draft::default();
        self.body(block, &mut draft)?;
        self.movement(block, &mut draft);
        self.armor(block, &mut draft);
        let mut uses = self.weapons(block, &mut draft);
        self.abilities(block, &mut uses, &mut draft);
        self.gear(block, &mut draft);
        self.swings(block, &uses, &mut draft)?;
        self.totals(block, &mut draft)?;
        self.save_dcs(&mut draft)?;
        self.special_damage(&mut draft)?;
        self.charge_damage(&mut draft)?;
        self.spell_lists(block, &mut draft);
        draft.missing.extend(block.unread.iter().cloned());
        self.build(&draft).and(Ok(draft))
    }

    fn build(&self, draft: &Draft) -> Checked<Creature> {
        // Its subtypes change none of its numbers, and only a file can declare new ones.
        let mut definition = draft.definition();
        definition.shift_remove("tags");
        self.load(&definition.into())
    }

    fn load(&self, definition: &Value) -> Checked<Creature> {
        self.library.source.budget.renew();
        self.library.definition_reader().creature(TRIAL_NAME, &node_of(definition))
    }

    fn at_rest<'a>(&'a self, creature: &'a Creature) -> Combatant<'a> {
        Combatant::at_rest(&self.library.rules, creature)
    }

    /// One key of a definition in the library.
    fn lookup(&self, kind: Kind, name: &str, key: &str) -> Option<&Node> {
        self.library.source.definitions[kind].get(name)?.get(key)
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

pub fn name_for(words: &str) -> String {
    text::slug(&text::tidy(&text::normalized(words))).chars().take(LONGEST_NAME).collect()
}

fn node_of(value: &Value) -> Node {
    let entry = |(key, item): (&String, &Value)| (key.clone(), node_of(item));
    let value = match value {
        Value::Null => NodeValue::Null,
        Value::String(text) => NodeValue::Scalar(text.clone()),
        Value::Array(items) => NodeValue::List(items.iter().map(node_of).collect()),
        Value::Object(map) => NodeValue::Map(map.iter().map(entry).collect()),
        other => NodeValue::Scalar(other.to_string()),
    };
    Node::new(value, Origin::top(0))
}
