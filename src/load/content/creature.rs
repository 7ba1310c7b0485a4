//! Reads a creature's sheet.

use enum_map::{EnumMap, enum_map};
use enumset::EnumSet;
use indexmap::IndexSet;

use super::formula::{FormulaReader, constant};
use super::full_attack::full_attack;
use super::powers::{Feature, Lasting};
use super::ruleset::DefinitionReader;
use crate::combat::Combatant;
use crate::dice::Dice;
use crate::load::keys::{self, COUNT};
use crate::load::layers::Kind;
use crate::load::text::is_typo;
use crate::load::yaml::{Checked, Fault, Fields, Mention, Node, all_ok, both, name_hint};
use crate::rules::{
    Ability, Bonus, BonusType, Creature, Form, Power, Scale, Serial, Size, Stat, Tag, Traits,
    stacked,
};

/// The keys of a sheet that list definitions.
const LISTS: [(&str, Kind); 11] = [
    ("prepares", Kind::Spells),
    ("domain_spells", Kind::Spells),
    ("converts_to", Kind::Spells),
    ("armor", Kind::Armor),
    ("weapons", Kind::Weapons),
    ("natural_weapons", Kind::Weapons),
    ("feats", Kind::Feats),
    ("spells", Kind::Spells),
    ("known", Kind::Spells),
    ("items", Kind::Items),
    ("specials", Kind::Specials),
];

/// The most weapons, feats, spells, items or specials that one creature may have of each.
const MOST_OF_A_KIND: usize = 500;

impl DefinitionReader<'_> {
    pub fn creature(&self, name: &str, node: &Node) -> Checked<Creature> {
        let fields = node.fields(&keys::CREATURE)?;
        let (mut creature, ()) = both(self.body(name, fields), self.check_names(fields))?;
        let (level, scores) = (creature.level, creature.abilities);
        let base_scale = Scale {
            caster_level: level,
            hit_dice: level,
            base_attack: creature.base_attack,
            size: creature.size,
            scores,
        };
        let mut reader = FormulaReader::new(base_scale);
        let mut traits = Vec::from(
            [constant(std::mem::take(&mut creature.traits)), self.traits("", fields, &reader)?]
                .map(Lasting::from),
        );

        let kind = fields.get("type").unwrap_or(&self.defaults.creature_type);
        let type_name = &kind.name()?;
        let type_fields =
            self.source.find(Kind::Types, type_name, kind.origin)?.fields(&keys::TYPE)?;
        let type_tags = self.name_and_tags(type_name, type_fields)?;
        creature.creature_type = type_tags[0];
        creature.tags.extend(type_tags);
        traits.push(self.traits(type_name, type_fields, &reader)?.into());

        for item in listed(fields, "items")? {
            let (count, changes) = counted(&item)?;
            let node = self.source.find(Kind::Items, &item.name, item.origin)?;
            let feature = self.item(&item.name, &node.merged(changes.as_ref()), &reader)?;
            traits.extend(add_feature(&mut creature, feature, Some(count)));
        }
        // What is worn may have raised the abilities that its spells and specials scale with.
        creature.traits = combined(&traits, &base_scale);
        reader.at_rest.scores = resting_scores(&creature);
        let scale = reader.at_rest;

        self.spells(&mut creature, fields, &scale)?;
        self.spell_like(&mut creature, fields, &scale)?;
        for special in listed(fields, "specials")? {
            traits.extend(add_feature(&mut creature, self.special(&special, &reader)?, None));
        }
        self.gear(&mut creature, fields, &scale)?;
        creature.full_attacks = fields.each("full_attacks", |node| full_attack(&creature, node))?;
        traits.extend(self.feats(&mut creature, fields, &reader)?.into_iter().map(Lasting::from));
        traits.retain(|part| !part.unless.iter().any(|&tag| creature.is_tagged(tag)));
        creature.traits = combined(&traits, &scale);
        creature.trait_scaling =
            reader.varies().then(|| reader.scaling(move |_, scale| combined(&traits, scale)));
        creature.tags = Vec::from_iter(IndexSet::<Tag>::from_iter(creature.tags));
        creature.triggers = creature.powers.iter().map(|power| power.trigger).collect();
        self.finish_attacks(&mut creature);
        // What an evil creature does is `from_evil`, if the ruleset has that tag.
        let vocabulary = &self.rules.vocabulary;
        let sources = Vec::from_iter(
            creature
                .tags
                .iter()
                .filter_map(|&tag| vocabulary.get(&format!("from_{}", vocabulary.word(tag)))),
        );
        for power in &mut creature.powers {
            power.tags.extend(&sources);
            power.share_tags();
            if power.is_follow_up {
                (power.form, power.pools, power.recharge, power.gestures) =
                    (Form::Innate, 0..0, None, false);
            }
        }
        if creature.hp.is_none() && Combatant::at_rest(self.rules, &creature).hp < 1 {
            return Err(node.key_fault("this creature has no hit points"));
        }
        Ok(creature)
    }

    /// Finds all the unknown names in the sheet's lists at once.
    fn check_names(&self, fields: Fields<'_>) -> Checked<()> {
        let check = |kind: Kind, Mention { name, origin, .. }: &Mention<'_>| {
            let Err(fault) = self.source.lookup(kind, name) else { return Ok(()) };
            if is_typo(name, self.source.known(kind)) || name_hint(name).is_some() {
                return Err(fault.at(*origin));
            }
            let section = <&str>::from(kind);
            let fix =
                format!("define it in a file's `{section}`, or list it under `unmodelled` instead");
            Err(fault.at(*origin).otherwise(&fix))
        };
        all_ok(&mut LISTS.iter().map(|&(key, kind)| {
            all_ok(&mut listed(fields, key)?.iter().map(|mention| check(kind, mention)))
        }))
    }

    fn body(&self, name: &str, fields: Fields<'_>) -> Checked<Creature> {
        let size = fields.choice("size")?.unwrap_or(Size::Medium);
        let mut abilities = enum_map! { _ => Some(10) };
        for (ability, score) in fields.keyed::<Ability>("abilities", "ability")? {
            let help = |fault: Fault| fault.help("give a score, or `none`");
            abilities[ability] =
                if score.is("none") { None } else { Some(score.int(1..=1000).map_err(help)?) };
        }
        let natural_armor = fields.int("natural_armor")?.unwrap_or(0);
        let bonus =
            Bonus::new("natural armor", Stat::NaturalArmor, BonusType::Natural, natural_armor);
        let bonuses = Vec::from_iter((natural_armor != 0).then_some(bonus));
        let speed = |node: &Node| node.feet_within(0..=1000);
        let reach = |node: &Node| node.feet_within(0..=100).and(node.squares());
        let hit_dice = match fields.get("hit_dice") {
            None if fields.get("hp").is_some() && !self.rules.constants.has_abilities => {
                vec![Dice::new(1, 8)]
            }
            _ => fields.need("hit_dice")?.hit_dice()?,
        };
        let space = |node: &Node| node.feet_within(5..=40).and(node.squares());
        let mut own_scores = Vec::new();
        let (base_saves, ranks) = self.base_scores(fields, &mut own_scores)?;
        if !self.rules.constants.has_abilities {
            fields.forbid(&["abilities"], "under a ruleset that has no ability scores")?;
        }
        Ok(Creature {
            serial: Serial::next(),
            might: Default::default(),
            name: name.to_owned(),
            tags: self.name_and_tags(name, fields)?,
            creature_type: Tag::UNTYPED,
            size,
            span: fields.or("space", size.span(), space)?,
            reach: fields.or("reach", size.reach(), reach)?,
            level: hit_dice.iter().map(|dice| dice.count).sum(),
            hit_dice,
            hp: fields.int("hp")?,
            speed: fields.or("speed", 30, speed)?,
            abilities,
            base_attack: fields.int("base_attack")?.unwrap_or(0),
            base_saves,
            ranks,
            own_scores,
            armor: Vec::new(),
            weapons: Vec::new(),
            full_attacks: Vec::new(),
            feats: Vec::new(),
            feat_choices: Vec::new(),
            traits: Traits { bonuses, ..Traits::default() },
            trait_scaling: None,
            technique_bonuses: EnumMap::default(),
            is_caster: fields.get("caster").is_some(),
            casting_score: None,
            arcane: false,
            powers: Vec::new(),
            triggers: EnumSet::new(),
            pools: self.resources(fields)?,
            slot_pools: 0..0,
            spell_pools: Vec::new(),
            worn: Vec::new(),
            passives: Vec::new(),
            missing: fields.each("missing", |node| Ok(node.text()?.to_owned()))?,
            unmodelled: fields.each("unmodelled", |node| Ok(node.text()?.to_owned()))?,
        })
    }
}

pub fn listed<'n>(fields: Fields<'n>, key: &str) -> Checked<Vec<Mention<'n>>> {
    let mentions = fields.mentions(key)?;
    let Some(extra) = mentions.get(MOST_OF_A_KIND) else { return Ok(mentions) };
    Err(extra.origin.fault(format!("a creature's `{key}` are limited to {MOST_OF_A_KIND}")))
}

/// Splits `NAME: 2` or `NAME: {count: 2, ...}` into the count and the other changes.
pub(super) fn counted(mention: &Mention<'_>) -> Checked<(u32, Option<Node>)> {
    let mut changes = mention.details.filter(|details| details.is_map()).cloned();
    let count = match &mut changes {
        Some(changes) => changes.remove("count"),
        None => mention.details.cloned(),
    };
    Ok((count.map_or(Ok(1), |count| count.int(COUNT))?.unsigned_abs(), changes))
}

/// Gives a creature a special, or so many of a spell or item. Returns the traits of a passive one.
pub(super) fn add_feature(
    creature: &mut Creature,
    feature: Feature,
    count: Option<u32>,
) -> Option<Lasting> {
    match feature {
        Feature::Active(variants, uses) => {
            let first = creature.pools.len();
            creature.pools.extend(uses.map(|uses| uses * count.unwrap_or(1)));
            let pools = first..creature.pools.len();
            creature
                .powers
                .extend(variants.into_iter().map(|power| Power { pools: pools.clone(), ..power }));
            None
        }
        Feature::Passive(_, _) if count == Some(0) => None,
        Feature::Passive(traits, tags) => {
            match count {
                Some(count) => creature.worn.push((tags, count)),
                None => creature.passives.push(tags[0]),
            }
            Some(traits)
        }
    }
}

fn combined(traits: &[Lasting], scale: &Scale) -> Traits {
    let mut all = Traits::default();
    traits.iter().for_each(|part| all.absorb((part.traits)(scale)));
    all
}

pub(super) fn resting_scores(creature: &Creature) -> EnumMap<Ability, Option<i32>> {
    let always = Vec::from_iter(creature.traits.bonuses.iter().filter(|one| !one.is_conditional()));
    let raised = |ability: Ability| {
        let bonuses = stacked(&always).filter(|bonus| bonus.stat == ability.stat());
        bonuses.map(|bonus| bonus.amount).sum::<i32>()
    };
    creature.abilities.map(|ability, score| score.map(|score| score + raised(ability)))
}
