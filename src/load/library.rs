//! Everything that the input defines. What a user wrote is checked whether it is used or not, and what is
//! built in is read when it is first needed.

use crate::encounter::Member;
use std::collections::BTreeSet;
use std::sync::{Arc, OnceLock};

use strum::VariantArray;

use crate::load::archetypes::{refuse_typos, written_curve};
use crate::load::content::{
    Defaults, DefinitionReader, FormulaReader, Role, Wielder, feat_choice, prerequisites,
    read_ruleset,
};
use crate::load::keys;
use crate::load::layers::{Kind, Source, parse_file};
use crate::load::yaml::{
    Checked, Fault, File, LoadError, Mention, Node, all_ok, both, to_string, with_all_errors,
};
use crate::rules::{Creature, PowerSlot, Ruleset, Scale, Tag};
use crate::sort::Sort;
use crate::tactics::Archetype;
use crate::utility::Curve;

#[derive(Debug)]
pub struct Library {
    pub(crate) source: Source,
    pub(crate) rules: Arc<Ruleset>,
    pub(crate) defaults: Defaults,
    creatures: ReadOnce<Creature>,
    archetypes: ReadOnce<Archetype>,
}

/// The definitions of one kind, in the source's order, each read at most once.
type ReadOnce<T> = Vec<OnceLock<Checked<Arc<T>>>>;

impl Library {
    /// Reads what a user wrote. If that has errors, `more_errors` is asked for those of the scenario.
    pub(crate) fn new(
        source: Source,
        more_errors: fn(&Library) -> Option<Fault>,
    ) -> Result<Library, LoadError> {
        let unknown_keys = all_ok(&mut source.unknown_keys.iter().cloned().map(Err));
        let report =
            |fault| LoadError::new(&[&source.unknown_keys[..], &[fault]].concat(), &source.files);
        let (rules, defaults) = read_ruleset(&source).map_err(report)?;
        let creatures = vec![OnceLock::new(); source.definitions[Kind::Creatures].len()];
        let archetypes = vec![OnceLock::new(); source.definitions[Kind::Archetypes].len()];
        let library = Library { source, rules: Arc::new(rules), defaults, creatures, archetypes };
        let own = library.check_definitions(false);
        let Err(mut fault) = both(both(unknown_keys, own), refuse_typos(&library.source)) else {
            return Ok(library);
        };
        if library.has_scenario() && !fault.is_enough() {
            fault = more_errors(&library).into_iter().fold(fault, Fault::and);
        }
        Err(library.report(fault))
    }

    /// Checks the built-in definitions too, which a user's changes may have broken.
    pub fn check_all(&self) -> Result<(), LoadError> {
        self.check_definitions(true).map_err(|fault| self.report(fault))
    }

    /// Checks either the definitions that are wholly built in, or the others.
    fn check_definitions(&self, built_in: bool) -> Checked<()> {
        self.source.budget.renew();
        let is_wanted = |(_, node): &(&String, &Node)| self.source.is_built_in(node) == built_in;
        let wanted = |kind| self.source.definitions[kind].iter().filter(is_wanted);
        let each = Kind::VARIANTS.iter().flat_map(|&kind| wanted(kind).map(move |one| (kind, one)));
        let read = all_ok(&mut each.map(|(kind, (name, node))| match kind {
            Kind::Creatures => self.creature_called(name).map(drop),
            Kind::Archetypes => self.archetype_called(name).map(drop),
            _ => with_all_errors(node, |node| check(&self.definition_reader(), kind, name, node)),
        }));
        if read.as_ref().is_err_and(Fault::is_enough) {
            return read;
        }
        let has_own_archetype = |(_, node): &(&String, &Node)| {
            ["archetype", "actions", "params"].iter().any(|key| node.get(key).is_some())
        };
        let creatures = wanted(Kind::Creatures).filter(has_own_archetype);
        let mut archetypes =
            creatures.map(|(name, _)| self.archetype_of(name, None, None).map(drop));
        both(read, all_ok(&mut archetypes)).map(drop)
    }

    pub(super) fn creature_called(&self, name: &str) -> Checked<&Arc<Creature>> {
        let (place, name, node) = self.source.entry(Kind::Creatures, name)?;
        let creature = |node: &Node| self.definition_reader().creature(name, node);
        let read = || with_all_errors(node, creature).map(Arc::new);
        self.creatures[place].get_or_init(read).as_ref().map_err(Fault::clone)
    }

    /// An archetype as it is for a creature with no actions or parameters of its own.
    pub(super) fn archetype_called(&self, name: &str) -> Checked<&Arc<Archetype>> {
        let (place, name, node) = self.source.entry(Kind::Archetypes, name)?;
        let read = || self.definition_reader().archetype(name, node, None).map(Arc::new);
        self.archetypes[place].get_or_init(read).as_ref().map_err(Fault::clone)
    }

    /// A reader for one definition, with its bonus totals at zero.
    pub(crate) fn definition_reader(&self) -> DefinitionReader<'_> {
        DefinitionReader::new(&self.source, &self.rules, &self.defaults)
    }

    /// The creature that `mention` names.
    pub(super) fn creature_at(&self, mention: &Node) -> Checked<Arc<Creature>> {
        let name = mention.name()?;
        self.source.find(Kind::Creatures, &name, mention.origin)?;
        self.creature_called(&name).cloned()
    }

    /// A creature with more `tags`.
    pub(super) fn tagged_creature(&self, name: &str, tags: &[Tag]) -> Checked<Creature> {
        let sheet = self.source.lookup(Kind::Creatures, name)?;
        self.source.budget.spend(sheet.size(), sheet.origin)?;
        let mut creature = self.definition_reader().creature(name, sheet)?;
        creature.tags.extend(tags);
        Ok(creature)
    }

    pub(crate) fn report(&self, fault: Fault) -> LoadError {
        LoadError::new(&[fault], &self.source.files)
    }

    /// The archetype that `mention` names, or else a creature's usual one, with its own actions and the `params` of its entry.
    pub(super) fn archetype_of(
        &self,
        creature: &str,
        mention: Option<&Node>,
        params: Option<&Node>,
    ) -> Checked<Arc<Archetype>> {
        let sheet = &self.source.definitions[Kind::Creatures][creature];
        let mention = mention.or(sheet.get("archetype")).unwrap_or(&self.defaults.archetype);
        let name = mention.name()?;
        self.source.lookup(Kind::Archetypes, &name).map_err(|fault| fault.at(mention.origin))?;
        self.archetype_for(creature, &name, params)
    }

    pub(super) fn archetype_for(
        &self,
        creature: &str,
        archetype: &str,
        params: Option<&Node>,
    ) -> Checked<Arc<Archetype>> {
        let shared = self.archetype_called(archetype)?;
        let Some(own) = self.own_play(creature, params) else { return Ok(Arc::clone(shared)) };
        let node = self.source.lookup(Kind::Archetypes, archetype)?;
        self.source.budget.spend(node.size() + own.size(), own.origin)?;
        self.definition_reader().archetype(&shared.name, node, Some(&own)).map(Arc::new)
    }

    /// The `actions` and `params` that a creature and its entry lay over any archetype, if there are any.
    pub(super) fn own_play(&self, creature: &str, params: Option<&Node>) -> Option<Node> {
        let sheet = &self.source.definitions[Kind::Creatures][creature];
        let mut own = Node::empty_map(params.or(sheet.get("actions")).or(sheet.get("params"))?.key);
        sheet.get("actions").into_iter().for_each(|actions| own.put("actions", actions.clone()));
        let params = sheet.get("params").map(|usual| usual.merged(params)).or(params.cloned());
        params.into_iter().for_each(|params| own.put("params", params));
        Some(own)
    }

    /// The entry of a side that `member` comes from.
    pub(super) fn entry(&self, member: &Member) -> Option<&Node> {
        let mut sides = self.source.scenario.get("sides")?.all_entries().ok()?;
        sides.nth(member.side.index())?.1.items().get(member.entry_index())
    }

    /// Those of its entry, which are not for a companion.
    pub(super) fn params_of(&self, member: &Member) -> Option<&Node> {
        self.entry(member).filter(|_| !member.is_companion)?.get("params")
    }

    /// Parses the `text` of a command-line argument and reads it. An error may point into the
    /// argument, which it calls `name`, or into the files.
    pub(super) fn read_argument<T>(
        &self,
        name: &str,
        text: &str,
        read: impl FnOnce(Node) -> Checked<T>,
    ) -> Result<T, LoadError> {
        let mut files = self.source.files.clone();
        let node = File::of_yaml(name.into(), text).and_then(|file| parse_file(file, &mut files));
        node.and_then(read).map_err(|fault| LoadError::new(&[fault], &files))
    }

    /// The curve that `text` names or writes out.
    pub fn curve(&self, text: &str) -> Result<Curve, LoadError> {
        let presets = &self.source.definitions[Kind::Curves];
        self.read_argument("curve", text, |node| self.source.functions.curve(&node, presets))
    }

    pub fn rules(&self) -> &Ruleset {
        &self.rules
    }

    pub fn creature(&self, name: &str) -> Result<&Creature, LoadError> {
        self.creature_called(name).map(Arc::as_ref).map_err(|fault| self.report(fault))
    }

    /// The name of the archetype for a creature that names none.
    pub fn default_archetype(&self) -> String {
        self.defaults.archetype.name().unwrap_or_default()
    }

    pub fn looks_ahead(&self, archetype: &str) -> bool {
        self.archetype_called(archetype).is_ok_and(|one| one.look_ahead.is_some())
    }

    /// The archetype that a creature would play if it named none.
    pub fn stock_archetype(&self, creature: &Creature) -> Result<Arc<Archetype>, LoadError> {
        self.archetype_for(&creature.name, &self.default_archetype(), None)
            .map_err(|fault| self.report(fault))
    }

    /// The name of the archetype that a creature plays unless it is given another.
    pub fn usual_archetype(&self, creature: &Creature) -> String {
        self.archetype_of(&creature.name, None, None)
            .map(|usual| usual.name.clone())
            .unwrap_or_default()
    }

    /// Each name of a kind, in alphabetical order.
    pub fn names(&self, kind: Kind) -> Vec<&str> {
        let mut names: Vec<_> = self.source.definitions[kind].keys().map(String::as_str).collect();
        names.order_by(Ord::cmp);
        names
    }

    /// The names of all the definitions that have been read.
    pub fn every_name(&self) -> impl Iterator<Item = String> {
        self.source.definitions.values().flat_map(|all| all.keys().cloned())
    }

    /// The words that `using`, `only` and the like can name, other than the names of definitions.
    pub fn tags(&self) -> impl Iterator<Item = &str> {
        let is_tag =
            |word: &&str| !self.source.definitions.values().any(|all| all.contains_key(*word));
        BTreeSet::from_iter(self.rules.vocabulary.words().filter(is_tag)).into_iter()
    }

    /// A definition as it stands after `extends` and every layer.
    pub fn definition(&self, kind: Kind, name: &str) -> Result<serde_json::Value, LoadError> {
        self.source.lookup(kind, name).map(Node::to_json).map_err(|fault| self.report(fault))
    }

    /// The values under `rules`.
    pub fn constants(&self) -> serde_json::Value {
        self.source.rules.to_json()
    }

    /// The scenario's own keys.
    pub fn outline(&self) -> serde_json::Value {
        self.source.scenario.to_json()
    }

    /// A file that needs no other: the scenario's keys, and all that is not as it is in `usual`.
    pub fn apart_from(&self, usual: &Library) -> serde_json::Value {
        let mut file = self.outline();
        let mut keep = |section: &str, name: &str, node: &Node, other: Option<&Node>| {
            if other.is_none_or(|other| other.to_flow() != node.to_flow()) {
                file[section][name] = node.to_json();
            }
        };
        for (name, node) in self.source.rules.entries().into_iter().flatten() {
            keep("rules", name, node, usual.source.rules.get(name));
        }
        for (kind, definitions) in &self.source.definitions {
            for (name, node) in definitions {
                keep(kind.into(), name, node, usual.source.definitions[kind].get(name));
            }
        }
        file
    }

    pub fn to_yaml(value: &serde_json::Value) -> String {
        to_string(value)
    }

    /// A warning for each file that replaces built-in definitions without saying that it means to.
    pub fn replacements(&self) -> Vec<String> {
        self.source.replaced.iter().map(|fault| fault.warning(&self.source.files)).collect()
    }
}

/// Reads a definition that takes its final form only in a creature, for the sake of its errors.
fn check(reader: &DefinitionReader<'_>, kind: Kind, name: &str, node: &Node) -> Checked<()> {
    let mention = Mention { name: name.to_owned(), origin: node.key, details: None };
    let (scale, formulas) = (&Scale::SAMPLE, &FormulaReader::new(Scale::SAMPLE));
    match kind {
        Kind::Types => {
            let fields = node.fields(&keys::TYPE)?;
            reader.name_and_tags(name, fields).and(reader.traits(name, fields, formulas)).map(drop)
        }
        Kind::Feats => {
            let fields = node.fields(&keys::FEAT)?;
            let traits = reader.traits(name, fields, formulas);
            feat_choice(fields).and(prerequisites(fields)).and(traits).map(drop)
        }
        Kind::Weapons => {
            let rider = |node: &Node| {
                reader.source.find(Kind::Specials, &node.name()?, node.origin).and(Ok(PowerSlot(0)))
            };
            let wielder = Wielder { scale, reach: 1, rider: &rider };
            reader.weapon(&mention, Role::Listed { first_natural: true }, wielder).map(drop)
        }
        Kind::Armor => reader.armor(&mention, scale).map(drop),
        Kind::Items => reader.item(name, node, formulas).map(drop),
        Kind::Spells if node.get("left_out").is_some() => Ok(()),
        Kind::Races => node.fields(&keys::RACE).map(drop),
        Kind::Classes => node.fields(&keys::CLASS).map(drop),
        Kind::Properties => node.fields(&keys::PROPERTY).map(drop),
        Kind::Templates => node.fields(&keys::TEMPLATE).map(drop),
        Kind::Spells => reader.spell(name, node, None, None, scale).map(drop),
        Kind::Specials => reader.special(&mention, formulas).map(drop),
        Kind::Curves => written_curve(node).map(drop),
        Kind::Conditions | Kind::Creatures | Kind::Archetypes => Ok(()),
    }
}
