//! Reads what all creatures share: the rule constants, the vocabulary and the conditions.

use std::collections::{HashMap, HashSet};

use indexmap::IndexSet;
use pathfinding::prelude::bfs_reach;

use super::bonus_totals::BonusTotals;
use super::formula::FormulaReader;
use super::scores::{NAMED_BY_RULES, read_scores};
use crate::dice::Dice;
use crate::grid::FEET_PER_SQUARE;
use crate::load::keys;
use crate::load::layers::{Kind, Source};
use crate::load::text::canonical;
use crate::load::yaml::{Checked, Fault, Fields, Node, Origin, all};
use crate::rules::{
    Condition, ConditionId, Conditions, Constants, Ruleset, Scale, Size, Tag, Vocabulary,
};

/// Each knows all that it includes, so their cost grows with the square of their number.
const MOST_CONDITIONS: usize = 1000;

/// The source, with all that is needed to read one of its definitions.
pub struct DefinitionReader<'s> {
    pub source: &'s Source,
    pub rules: &'s Ruleset,
    pub defaults: &'s Defaults,
    pub bonus_totals: BonusTotals,
}

/// The rules that matter only while loading.
#[derive(Clone, Debug)]
pub struct Defaults {
    pub archetype: Node,
    pub creature_type: Node,
    pub unarmed: Node,
    /// The parameters that any archetype has.
    pub params: IndexSet<String>,
    /// The words that are nothing but the `name` of some entry of a side.
    pub entry_names: HashSet<Tag>,
    pub(super) bonus_types: Vec<String>,
    /// The switches that the ruleset defines, each with its traits.
    pub(super) switches: Vec<(String, Node)>,
    damage_types: Vec<String>,
    /// For a weapon's dice, those of one size smaller and one larger.
    damage_by_size: HashMap<Dice, [Dice; 2]>,
}

impl Defaults {
    pub fn is_damage_type(&self, name: &str) -> bool {
        name == "untyped" || self.damage_types.iter().any(|known| known == name)
    }
}

pub fn read_ruleset(source: &Source) -> Checked<(Ruleset, Defaults)> {
    let fields = source.rules.fields(&keys::RULES)?;
    let archetypes = source.definitions[Kind::Archetypes].values();
    let params = archetypes.filter_map(|node| node.get("params")?.entries().ok()).flatten();
    let mut defaults = Defaults {
        params: params.map(|(name, _)| canonical(name)).collect(),
        archetype: fields.need("default_archetype")?.clone(),
        creature_type: fields.need("default_type")?.clone(),
        unarmed: fields.need("unarmed")?.clone(),
        damage_types: fields.each("damage_types", Node::name)?,
        bonus_types: fields.each("bonus_types", Node::name)?,
        switches: fields
            .node
            .entries_at("switches")
            .map(|(name, node)| (canonical(name), node.clone()))
            .collect(),
        damage_by_size: HashMap::new(),
        entry_names: HashSet::new(),
    };
    for (_, node) in &defaults.switches {
        let is_own = |one: &Node| defaults.switches.iter().any(|(name, _)| one.is(name));
        if node.any(&|part| part.items_at("switches").iter().any(is_own)) {
            return Err(
                node.key_fault("a switch of the ruleset's can name only those of the engine")
            );
        }
    }
    for (dice, steps) in fields.need("damage_by_size")?.entries()? {
        let steps = steps.fields(&keys::RESIZING)?;
        let dice: Dice = dice.parse().map_err(|error| steps.node.key_fault(format!("{error}")))?;
        let steps = [steps.or("smaller", dice, Node::dice)?, steps.or("larger", dice, Node::dice)?];
        defaults.damage_by_size.insert(dice, steps);
    }

    let mut words =
        [fields.each("tags", Node::name)?, fields.each("stock_tags", Node::name)?].concat();
    words.extend_from_slice(&defaults.bonus_types);
    words.extend(defaults.switches.iter().map(|(name, _)| name.clone()));
    let named = NAMED_BY_RULES.iter().flat_map(|key| fields.node.entries_at(key));
    words.extend(named.map(|(name, _)| canonical(name)));
    let mut vocabulary = vocabulary(source, &defaults, &words);
    defaults.entry_names = add_scenario_words(source, &mut vocabulary);
    let mut rules = Ruleset {
        constants: constants(fields)?,
        vocabulary,
        conditions: Vec::new(),
        saves: Vec::new(),
        own_scores: Vec::new(),
        resources: Vec::new(),
    };
    read_scores(&mut rules, fields)?;
    // Their triggers can name conditions, so all are known before the traits of any are read.
    for with_traits in [false, true] {
        rules.conditions =
            DefinitionReader::new(source, &rules, &defaults).conditions(with_traits)?;
    }
    DefinitionReader::new(source, &rules, &defaults).check_own_switches()?;
    Ok((rules, defaults))
}

fn constants(fields: Fields<'_>) -> Checked<Constants> {
    let int = |key| fields.need_int(key);
    let [actions, standard_actions] =
        [int("actions")?, int("standard_actions")?].map(|count| count as u8);
    let concentrating = fields.need("concentrating")?;
    if !concentrating.is("free") && !concentrating.is("standard") {
        return Err(concentrating.fault("concentrating takes a `standard` action, or is `free`"));
    }
    Ok(Constants {
        actions,
        standard_actions,
        five_foot_step: fields.need("five_foot_step")?.flag()?,
        opportunities: fields.need_choice("opportunities")?,
        maneuvers: fields.choices("maneuvers")?,
        basic_actions: fields
            .choices::<crate::rules::BasicAction>("basic_actions")?
            .into_iter()
            .collect(),
        starts_flat_footed: fields.need("flat_footed")?.flag()?,
        has_abilities: fields.need("abilities")?.flag()?,
        concentrating_is_free: concentrating.is("free"),
        ceiling: fields.need("ceiling")?.feet_within(0..=1000)? / FEET_PER_SQUARE,
        critical_hits: fields.need("critical_hits")?.flag()?,
        diagonals: fields.need_choice("diagonals")?,
        confirm_criticals: fields.need("confirm_criticals")?.flag()?,
        fear_compels: fields.need("fear_compels")?.flag()?,
        dead_at: int("dead_at")?,
        stabilize_chance: fields.need("stabilize_chance")?.percent()?,
        stabilize_dc: int("stabilize_dc")?,
        massive_damage: int("massive_damage")?,
        massive_damage_dc: int("massive_damage_dc")?,
        flanking_bonus: int("flanking_bonus")?,
        charge_bonus: int("charge_bonus")?,
        aid_bonus: int("aid_bonus")?,
        cover_bonus: int("cover_bonus")?,
        cover_reflex_bonus: int("cover_reflex_bonus")?,
        into_melee_penalty: int("into_melee_penalty")?,
        range_penalty: int("range_penalty")?,
        defensive_fighting_penalty: int("defensive_fighting_penalty")?,
        defensive_casting_dc: int("defensive_casting_dc")?,
        standoff_rounds: int("standoff_rounds")?,
        regeneration_rounds: int("regeneration_rounds")?,
    })
}

/// A word is declared by being a definition's name or by standing in some `tags:`.
fn vocabulary(source: &Source, defaults: &Defaults, extra: &[String]) -> Vocabulary {
    let mut vocabulary = Vocabulary::default();
    defaults.damage_types.iter().chain(extra).for_each(|word| _ = vocabulary.add(word));
    source
        .unread
        .names
        .iter()
        .chain(&source.unread.tags)
        .for_each(|(_, word)| _ = vocabulary.add(word));
    let has_words = |(kind, _): &(Kind, _)| !matches!(kind, Kind::Curves | Kind::Archetypes);
    for (name, node) in source.definitions.iter().filter(has_words).flat_map(|(_, all)| all) {
        vocabulary.add(name);
        node.walk(&mut |key, tags| {
            if matches!(key, "tags" | "wearer_tags") {
                let words = tags.items().iter().filter_map(Node::as_text);
                words.for_each(|word| _ = vocabulary.add(&canonical(word)));
            }
        });
    }
    vocabulary
}

/// Declares the signals that anything sends, and a scenario's markers, tags and names. Returns those of the names
/// that are new words.
fn add_scenario_words(source: &Source, vocabulary: &mut Vocabulary) -> HashSet<Tag> {
    let mut add_all = |list: &[Node]| {
        list.iter().filter_map(Node::as_text).for_each(|word| _ = vocabulary.add(&canonical(word)))
    };
    let sheets =
        source.definitions[Kind::Creatures].values().filter_map(|sheet| sheet.get("actions"));
    for sender in source.definitions[Kind::Archetypes].values().chain(sheets) {
        sender.walk(&mut |key, list| add_all(if key == "signals" { list.items() } else { &[] }));
    }
    source
        .scenario
        .items_at("triggers")
        .iter()
        .for_each(|trigger| add_all(trigger.items_at("signals")));
    let entries = source.scenario.entries_at("sides").flat_map(|(_, entries)| entries.items());
    entries.clone().for_each(|entry| add_all(entry.items_at("tags")));
    source
        .scenario
        .entries_at("markers")
        .for_each(|(name, _)| _ = vocabulary.add(&canonical(name)));
    let names = entries.filter_map(|entry| entry.get("name")?.as_text()).map(canonical);
    names
        .filter_map(|name| vocabulary.get(&name).is_none().then(|| vocabulary.add(&name)))
        .collect()
}

impl<'s> DefinitionReader<'s> {
    pub fn new(source: &'s Source, rules: &'s Ruleset, defaults: &'s Defaults) -> Self {
        DefinitionReader { source, rules, defaults, bonus_totals: BonusTotals::default() }
    }

    /// The tag for a word that is mentioned at `origin`.
    pub fn word(&self, word: &str, origin: Origin) -> Checked<Tag> {
        let vocabulary = &self.rules.vocabulary;
        let unknown = || Fault::unknown("name or tag", word, vocabulary.words()).at(origin);
        vocabulary.get(word).ok_or_else(unknown)
    }

    pub fn tag(&self, node: &Node) -> Checked<Tag> {
        self.word(&node.name()?, node.origin)
    }

    pub fn tags(&self, fields: Fields<'_>, key: &str) -> Checked<Vec<Tag>> {
        fields.each(key, |node| self.tag(node))
    }

    /// A definition's name, followed by its `tags`.
    pub fn name_and_tags(&self, name: &str, fields: Fields<'_>) -> Checked<Vec<Tag>> {
        Ok([vec![self.word(name, fields.node.key)?], self.tags(fields, "tags")?].concat())
    }

    pub fn damage_type(&self, name: &str, origin: Origin) -> Checked<Tag> {
        if !self.defaults.is_damage_type(name) {
            let known = self.defaults.damage_types.iter().map(String::as_str);
            return Err(Fault::unknown("type of damage", name, known).at(origin));
        }
        self.word(name, origin)
    }

    pub fn damage_type_at(&self, node: &Node) -> Checked<Tag> {
        self.damage_type(&node.name()?, node.origin)
    }

    /// The dice of a Medium creature's weapon, made for another size.
    pub fn resized(&self, dice: Dice, size: Size) -> Dice {
        let step = |dice: Dice, _| {
            let row = self.defaults.damage_by_size.get(&dice.plus(-dice.bonus));
            row.map_or(dice, |row| row[usize::from(size > Size::Medium)].plus(dice.bonus))
        };
        (0..size.steps().abs()).fold(dice, step)
    }

    /// A condition that can be given to someone.
    pub fn condition(&self, name: &str, origin: Origin) -> Checked<ConditionId> {
        self.source.find(Kind::Conditions, name, origin)?;
        let given = self.rules.condition_named(name).filter(|condition| !condition.is_derived());
        let reason = "follows from hit points, position or a hold, and cannot be given";
        given.ok_or_else(|| origin.fault(format!("`{name}` {reason}")))
    }

    fn conditions(&self, with_traits: bool) -> Checked<Vec<Condition>> {
        let defined = &self.source.definitions[Kind::Conditions];
        if let Some((_, extra)) = defined.get_index(MOST_CONDITIONS) {
            let message = format!("a ruleset is limited to {MOST_CONDITIONS} conditions");
            return Err(extra.key_fault(message));
        }
        let others =
            defined.keys().map(String::as_str).filter(|name| !ConditionId::KNOWN.contains(name));
        let names: IndexSet<&str> = ConditionId::KNOWN.iter().copied().chain(others).collect();

        let read = |&name: &&str| {
            let fields = self.source.lookup(Kind::Conditions, name)?.fields(&keys::CONDITION)?;
            let index = |other: &Node| {
                let name = other.name()?;
                let unknown = || Fault::unknown("condition", &name, names.iter().copied());
                names.get_index_of(name.as_str()).ok_or_else(|| unknown().at(other.origin))
            };
            let includes = fields.each("includes", index)?;
            let worsens_to = fields.maybe("worsens_to", index)?.map(ConditionId::new);
            let tag = self.word(name, fields.node.key)?;
            let traits = match with_traits {
                true => {
                    self.traits(name, fields, &FormulaReader::new(Scale::SAMPLE))?(&Scale::SAMPLE)
                }
                false => Default::default(),
            };
            let implies = Conditions::default();
            Ok((Condition { name: name.to_owned(), tag, implies, worsens_to, traits }, includes))
        };
        let (mut conditions, includes): (Vec<_>, Vec<_>) =
            all(names.iter().map(read))?.into_iter().unzip();
        for (index, condition) in conditions.iter_mut().enumerate() {
            let reached = bfs_reach(index, |&from| includes[from].iter().copied());
            reached.for_each(|implied| condition.implies.insert(ConditionId::new(implied)));
        }
        Ok(conditions)
    }
}
