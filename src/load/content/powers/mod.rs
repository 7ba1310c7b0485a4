//! Reads spells, items and specials, worked out for the creature that has them.

mod change;
mod effect;
mod metamagic;
mod spell_lists;
mod trigger;
mod zone;

pub use change::keys::EFFECT;

use std::sync::Arc;

use enum_map::EnumMap;

use super::formula::{Formula, FormulaReader, constant};
use super::ruleset::DefinitionReader;
use crate::grid::FEET_PER_SQUARE;
use crate::load::keys::{self, CASTER_LEVELS, COUNT};
use crate::load::layers::Kind;
use crate::load::text::canonical;
use crate::load::yaml::{Checked, Fields, Mention, Node, all};
use crate::rules::{
    Ability, Affects, Bonus, Change, Contest, ContestKind, Dependence, Effect, Effort, Form, Power,
    SavingThrow, Scale, ScoreKind, Serial, Stat, Tag, Test, Traits, Trigger, Variant,
};

const WAND_CHARGES: i32 = 50;
const LARGEST_AREA: i32 = 200;
/// With the most dice and shots, their damage still fits in an `i32`.
const MOST_EFFECTS: usize = 50;
const MOST_VARIANTS: usize = 100;

/// The DC of a save before any ability's modifier, and that ability.
type UsualDc = (Formula<i32>, Option<Ability>);

/// Works out a power's numbers, given the rest of it.
type Numbers = Box<dyn Fn(&Power, &Scale) -> Power + Send + Sync>;

pub(super) fn special_dc() -> UsualDc {
    (Box::new(|scale| 10 + scale.hit_dice / 2), Some(Ability::Con))
}

/// The definition of each of a power's `variants`, or with none, its own.
pub fn variants(name: &str, node: &Node) -> Checked<Vec<(Option<Variant>, Node)>> {
    let mut shared = node.clone();
    let Some(all) = shared.remove("variants").filter(|all| !all.is_null()) else {
        return Ok(vec![(None, shared)]);
    };
    if !(1..=MOST_VARIANTS).contains(&all.entries()?.count()) {
        return Err(all.key_fault(format!("there can be from 1 to {MOST_VARIANTS} `variants`")));
    }
    let variant = |(place, (own, changes)): (usize, (&str, &Node))| {
        changes.entries().map(drop)?;
        if let Some(shared) =
            ["variants", "level", "uses", "recharge"].iter().find_map(|key| changes.get(key))
        {
            return Err(shared.key_fault("this is the same for all variants"));
        }
        let own = canonical(own);
        let variant = Variant { label: format!("{name} ({own})"), name: own, is_first: place == 0 };
        Ok((Some(variant), shared.merged(Some(changes))))
    };
    all.entries()?.enumerate().map(variant).collect()
}

/// Traits that a creature has `unless` it has one of some tags.
pub struct Lasting {
    pub traits: Formula<Traits>,
    pub unless: Vec<Tag>,
}

impl From<Formula<Traits>> for Lasting {
    fn from(traits: Formula<Traits>) -> Lasting {
        Lasting { traits, unless: Vec::new() }
    }
}

/// What an item or special turns out to be.
pub enum Feature {
    /// Each of its variants, with the number of uses that they share, if that is limited.
    Active(Vec<Power>, Option<u32>),
    /// With its tags.
    Passive(Lasting, Vec<Tag>),
}

impl DefinitionReader<'_> {
    /// Each variant of a spell as cast with `ability`, or with none as an item or as a spell that is already on
    /// someone. With no `caster_level` it is cast at the lowest.
    pub fn spell(
        &self,
        name: &str,
        node: &Node,
        caster_level: Option<i32>,
        ability: Option<Ability>,
        owner: &Scale,
    ) -> Checked<Vec<Power>> {
        if let Some(reason) = node.get("left_out") {
            return Err(reason
                .key_fault(format!("the spell `{name}` is left out: {}", reason.text()?))
                .help("take it off the list, or define your own under `spells`"));
        }
        all(variants(name, node)?.into_iter().map(|(variant, node)| {
            let fields = node.fields(&keys::SPELL)?;
            let spell_level = fields.need_int("level")?;
            let caster_level = caster_level.unwrap_or((2 * spell_level - 1).max(1));
            // An item is as if cast with the lowest score that could cast it.
            let base = 10 + spell_level;
            let (scores, base_dc) = match ability {
                Some(_) => (owner.scores, base),
                None => (EnumMap::from_fn(|_| Some(base)), base + spell_level / 2),
            };
            let scale = Scale { caster_level, scores, ..*owner };
            let mut power =
                self.power(name, fields, scale, (constant(base_dc), ability), Trigger::Action)?;
            power.scaling.take_if(|_| ability.is_none());
            power.tags.push(Tag::SPELL);
            power.tags.extend(self.rules.vocabulary.get(&format!("level_{spell_level}")));
            power.share_tags();
            Ok(Power {
                variant,
                spell_level,
                gestures: fields.or("gestures", true, Node::flag)?,
                ..power
            })
        }))
    }

    /// The spell that `spell` names, as cast by the item or special that has these `fields`.
    fn named_spell(
        &self,
        spell: &Node,
        fields: Fields<'_>,
        ability: Option<Ability>,
        owner: &Scale,
    ) -> Checked<Vec<Power>> {
        let name = spell.name()?;
        let level = FormulaReader::key_at_rest(owner, fields, "caster_level")?;
        let level = level.or(ability.map(|_| owner.hit_dice.min(*CASTER_LEVELS.end())));
        let mut node = self.source.find(Kind::Spells, &name, spell.origin)?.clone();
        fields.node.get("level").into_iter().for_each(|own| node.put("level", own.clone()));
        self.spell(&name, &node, level, ability, owner)
    }

    /// One item. A wand has as many uses as charges.
    pub fn item(&self, name: &str, node: &Node, reader: &FormulaReader) -> Checked<Feature> {
        let containers = &keys::VESSELS.names();
        let (mut powers, form, charges) = if node.get("effects").is_some() {
            let fields = node.fields(&keys::ITEM_WITH_EFFECTS)?;
            let power =
                self.power(name, fields, reader.at_rest, (constant(10), None), Trigger::Action)?;
            let form = match (power.affects, fields.get("charges")) {
                (Affects::User, None) => Form::Potion,
                (Affects::Ray, None) if power.tags.contains(&Tag::AREA) => Form::Flask,
                _ => Form::Wand,
            };
            (vec![power], form, fields.int("charges")?.unwrap_or(1))
        } else if containers.iter().any(|container| node.get(container).is_some()) {
            let fields = node.fields(&keys::ITEM_WITH_SPELL)?;
            let (container, spell) = fields.one_of(containers)?.unwrap_or(("potion", node));
            let form = container.parse().unwrap_or(Form::Potion);
            let mut powers = self.named_spell(spell, fields, None, &Scale::SAMPLE)?;
            for power in &mut powers {
                power.tags.extend(self.name_and_tags(name, fields)?);
                power.tags.extend(self.rules.vocabulary.get(container));
            }
            let usual = if form == Form::Wand { WAND_CHARGES } else { 1 };
            (powers, form, fields.int("charges")?.unwrap_or(usual))
        } else {
            return self.passive(name, node.fields(&keys::WORN_ITEM)?, reader);
        };
        for power in &mut powers {
            rename(power, name, form);
            if form == Form::Potion {
                (power.affects, power.targets, power.shots) = (Affects::Touch, 1, 1);
                (power.effort, power.takes_a_round) = (Effort::Standard, false);
            }
        }
        Ok(Feature::Active(powers, Some(charges.unsigned_abs())))
    }

    fn passive(&self, name: &str, fields: Fields<'_>, reader: &FormulaReader) -> Checked<Feature> {
        Ok(Feature::Passive(
            Lasting {
                traits: self.traits(name, fields, reader)?,
                unless: self.tags(fields, "unless")?,
            },
            self.name_and_tags(name, fields)?,
        ))
    }

    pub fn special(&self, mention: &Mention<'_>, reader: &FormulaReader) -> Checked<Feature> {
        let (name, owner) = (&mention.name, &reader.at_rest);
        let node = self.source.mentioned(Kind::Specials, mention)?;
        let (mut powers, fields) = if let Some(spell) = node.get("spell") {
            let fields = node.fields(&keys::SPELL_LIKE)?;
            let mut powers = self.named_spell(spell, fields, Some(Ability::Cha), owner)?;
            for power in &mut powers {
                power.tags.extend(self.name_and_tags(name, fields)?);
                power.gestures = false;
                rename(power, name, Form::SpellLike);
            }
            (powers, fields)
        } else if node.get("effects").or(node.get("variants")).is_some() {
            let special = |(variant, node): (_, Node)| {
                Ok(Power { variant, ..self.special_with_effects(name, &node, owner)? })
            };
            (
                all(variants(name, &node)?.into_iter().map(special))?,
                node.fields(&keys::SPECIAL_WITH_EFFECTS)?,
            )
        } else {
            return self.passive(name, node.fields(&keys::PASSIVE_SPECIAL)?, reader);
        };
        let at_rest = FormulaReader::new(*owner);
        let recharge = fields.maybe("recharge", |node| Ok(at_rest.dice(node)?(owner)))?;
        powers.iter_mut().for_each(|power| power.recharge = recharge);
        let uses = FormulaReader::key_at_rest(
            &Scale { caster_level: powers[0].caster_level, ..*owner },
            fields,
            "uses",
        )?;
        Ok(Feature::Active(powers, uses.map(|uses| uses.max(0).unsigned_abs())))
    }

    fn special_with_effects(&self, name: &str, node: &Node, owner: &Scale) -> Checked<Power> {
        let fields = node.fields(&keys::SPECIAL_WITH_EFFECTS)?;
        let own_level = FormulaReader::key_at_rest(owner, fields, "caster_level")?;
        let scale = Scale { caster_level: own_level.unwrap_or(owner.hit_dice), ..*owner };
        let trigger = fields.choice("trigger")?.unwrap_or(Trigger::Action);
        if trigger.is_for_zones() {
            return Err(fields
                .need("trigger")?
                .fault("this is a trigger of a zone")
                .help("write it under the `triggers` of a `zone`"));
        }
        let power = self.triggered(
            self.power(name, fields, scale, special_dc(), trigger)?,
            fields,
            trigger,
        )?;
        if power.trigger != Trigger::Action {
            fields.forbid(&["uses", "recharge"], "on a special that works by itself")?;
        }
        Ok(power)
    }

    /// The [`keys::POWER`], as those of a spell. `dc` is the usual base and ability of its save.
    fn power(
        &self,
        name: &str,
        fields: Fields<'_>,
        scale: Scale,
        dc: UsualDc,
        trigger: Trigger,
    ) -> Checked<Power> {
        let mut reader = FormulaReader::new(scale);
        reader.casts_with = dc.1.unwrap_or(Ability::Cha);
        let reader = &reader;
        let (power, with_numbers) = self.power_formula(name, fields, reader, dc, trigger)?;
        Ok(Power { scaling: Some(Arc::new(reader.scaling(with_numbers))), ..power })
    }

    /// The same for its owner at rest, and what works it out for any other.
    pub(super) fn power_formula(
        &self,
        name: &str,
        fields: Fields<'_>,
        reader: &FormulaReader,
        dc: UsualDc,
        trigger: Trigger,
    ) -> Checked<(Power, Numbers)> {
        let (scale, triggered) = (reader.at_rest, trigger != Trigger::Action);
        let usual = if trigger.has_other() { Affects::Target } else { Affects::User };
        let reaches = fields.or("affects", constant(usual), |node| affects(node, reader))?;
        let affects = reaches(&scale);
        let is_ranged = matches!(
            affects,
            Affects::Ray
                | Affects::Target
                | Affects::Place
                | Affects::Wall(_)
                | Affects::Burst(_)
                | Affects::Spread(_)
                | Affects::Cylinder(_)
        );
        let range = match affects {
            _ if is_ranged && !triggered => range(fields.need("range")?)?,
            Affects::Gaze(radius) => constant(radius),
            _ => fields.forbid(&["range"], "with this `affects`").and(Ok(constant(0)))?,
        };
        let takes_a_round = fields.get("action").is_some_and(|action| action.is("round"));
        let effort = fields.or("action", Effort::Standard, |node| match node.number() {
            _ if takes_a_round => Ok(Effort::FullRound),
            Ok(_) => Ok(Effort::Several(node.int(1..=self.rules.constants.actions.into())? as u8)),
            Err(_) => node.choice("kind of action"),
        })?;
        let count = |key| reader.key_or(fields, key, 1);
        let save = fields.maybe("save", |node| self.saving_throw(node, reader, dc))?;
        let list = fields.need("effects")?;
        let entries = Vec::from_iter(
            list.at_most(MOST_EFFECTS, "effects")?.iter().map(|entry| with_size_of(entry, fields)),
        );
        let effects = self.effects(name, &entries, reader, affects)?;
        let mut tags = self.tags(fields, "tags")?;
        tags.insert(0, self.rules.vocabulary.get(name).unwrap_or(Tag::SPECIAL));
        // What splashes is an area, though it is thrown at someone.
        let is_targeted = affects.is_targeted() && !triggered && !tags.contains(&Tag::AREA);
        tags.extend(is_targeted.then_some(Tag::TARGETED));
        let (shots, targets) = (count("shots")?, count("targets")?);
        let filter = self.filter(fields, reader)?;
        let hit_dice_pool = fields.maybe("hit_dice_pool", |node| {
            if !node.is_map() {
                return reader.dice(node);
            }
            let pool = node.fields(&keys::POOL)?;
            change::amount(pool.need("dice")?, pool, reader)
        })?;
        let is_tagged =
            |word| self.rules.vocabulary.get(word).is_some_and(|tag| tags.contains(&tag));
        let is_toxic = is_tagged("poison") || is_tagged("disease");
        let costs = self.by_resource(fields.get("costs"))?.into_iter();
        let costs = costs.map(|(name, node)| Ok((name, node.int(COUNT)?.unsigned_abs())));

        let contests = fields
            .maybe("contest", |node| node.keyed::<ContestKind>("maneuver"))?
            .unwrap_or_default();
        if let Some((_, second)) = contests.get(1) {
            return Err(second.key_fault("a power has only one contest"));
        }
        let contest = contests
            .first()
            .map(|&(kind, node)| Checked::Ok((kind, reader.int(node, keys::MODEST)?)))
            .transpose()?;
        if !matches!(affects, Affects::Aura(_)) {
            fields.forbid(
                &["min_subjects", "through_walls", "around_target"],
                "except with an `aura`",
            )?;
        }
        let outline = Power {
            serial: Serial::next(),
            version: Serial::next(),
            scaling: None,
            name: name.to_owned(),
            variant: None,
            origin: tags[0],
            part: 0,
            ends_turn: fields.flag("ends_turn")?,
            contest: None,
            is_follow_up: fields.flag("follow_up")?,
            spares: fields.flag("spares")?,
            has_one_roll: fields.flag("one_roll")?,
            is_continuous: fields.flag("continuous")?,
            provokes: fields.flag("provokes")?,
            by_sight: fields.flag("by_sight")?,
            through_walls: fields.flag("through_walls")?,
            is_around_target: fields.flag("around_target")?,
            is_divine: false,
            is_further: false,
            is_empowered: false,
            least_subjects: fields.int("min_subjects")?.map_or(0, |least| least as usize),
            weapon_tags: tags.clone(),
            tags,
            form: Form::Spell,
            trigger: Trigger::Action,
            requires: fields.maybe("requires", |node| self.requirement(node))?,
            effort,
            takes_a_round,
            gestures: false,
            spell_level: 0,
            caster_level: 0,
            pools: 0..0,
            metamagic: Vec::new(),
            recharge: None,
            cooldown: fields.int("cooldown")?.unwrap_or(0),
            costs: costs.collect::<Checked<_>>()?,
            defence: match affects {
                Affects::Ray | Affects::Touch => self.defence(fields)?,
                _ => fields
                    .forbid(&["defence"], "with no attack roll, which only `ray` and `touch` have")
                    .and(Ok(None))?,
            },
            affects,
            range: 0,
            shots: 1,
            targets: 1,
            apart: fields.or("apart", i32::MAX, Node::squares)?,
            filter: filter(&scale),
            hit_dice_pool: None,
            turning: fields.flag("turning")?,
            once: None,
            needs_wound: is_toxic,
            bonuses: self.power_bonuses(name, fields, &scale)?,
            dispels: self.tags(fields, "dispels")?,
            save: None,
            spell_resistance: fields.flag("spell_resistance")?,
            effects: Vec::new(),
            unmodelled: fields.each("unmodelled", |node| Ok(node.text()?.to_owned()))?,
            helps: false,
            harms: false,
            dependence: Dependence::Nothing,
            drains_by_hit: !is_toxic,
        };
        let metamagic = metamagic::Metamagic::read(fields.node)?;
        let with_numbers: Numbers = Box::new(move |outline, scale| {
            let effects = effects(scale);
            let mut power = metamagic.apply(Power {
                version: Serial::next(),
                scaling: None,
                caster_level: scale.caster_level,
                affects: if affects.covers_ground() || matches!(affects, Affects::Aura(_)) {
                    reaches(scale)
                } else {
                    outline.affects
                },
                range: range(scale),
                shots: shots(scale).max(1),
                targets: targets(scale).max(1),
                filter: filter(scale),
                hit_dice_pool: hit_dice_pool.as_ref().map(|pool| pool(scale)),
                contest: contest
                    .as_ref()
                    .map(|(kind, bonus)| Contest { kind: *kind, bonus: bonus(scale) }),
                save: save.as_ref().map(|save| save(scale)),
                helps: effects.iter().any(|effect| {
                    (effect.helpful && !effect.to_user)
                        || matches!(effect.change, Change::Dispel(..))
                }),
                dependence: effects
                    .iter()
                    .map(Effect::dependence)
                    .max()
                    .unwrap_or(Dependence::Nothing),
                harms: effects.iter().any(|effect| !effect.helpful),
                effects,
                ..outline.clone()
            });
            power.share_tags();
            power
        });
        let power = with_numbers(&outline, &scale);
        match power.effects.first() {
            None => Err(list.fault("there must be at least one effect")),
            Some(first) if first.lasts_longer => {
                let fault = list.fault("the first effect has no other to last longer than");
                Err(fault.help("give it `rounds`"))
            }
            Some(_) if power.cancels() && !triggered => {
                Err(list.fault("only a trigger can `cancel`, and this is used as an action"))
            }
            Some(_)
                if power.has(|change| matches!(change, Change::Teleport(_)))
                    && affects != Affects::Place =>
            {
                Err(list.fault("to `teleport` needs `affects: place`"))
            }
            Some(_) => Ok((power, with_numbers)),
        }
    }

    fn saving_throw(
        &self,
        node: &Node,
        reader: &FormulaReader,
        (usual_dc, ability): UsualDc,
    ) -> Checked<Formula<SavingThrow>> {
        let skills = self.rules.own_scores.iter().filter(|score| score.kind == ScoreKind::Skill);
        let skills =
            skills.map(|skill| (self.rules.vocabulary.word(skill.name), Test::Own(skill.name)));
        let tests: Vec<_> = self
            .rules
            .saves
            .iter()
            .map(|(name, test)| (name.as_str(), *test))
            .chain(skills)
            .collect();
        let fields = node
            .fields_with(&keys::SAVING_THROW, &Vec::from_iter(tests.iter().map(|test| test.0)))?;
        let mut named = tests.iter().filter_map(|&(name, test)| Some((test, node.get(name)?)));
        let Some((save, result)) = named.next() else {
            let example = tests.first().map_or("NAME", |test| test.0);
            let help = format!("write it like `{{{example}: half}}` or `{{{example}: negates}}`");
            return Err(node.fault("this names no save of the ruleset's").help(help));
        };
        if let Some((_, second)) = named.next() {
            return Err(second.key_fault("a power allows only one save"));
        }
        let (own_dc, result) = (reader.key(fields, "dc")?, result.choice("result of a save")?);
        fields.one_of(&["dc", "base"])?;
        let bonus = fields.int("bonus")?.unwrap_or(0);
        let ability = fields.choice("ability")?.or(ability).filter(|_| own_dc.is_none());
        let dc = own_dc.or(reader.key(fields, "base")?).unwrap_or(usual_dc);
        let (plus_damage, less_hit_dice) =
            (fields.flag("plus_damage")?, fields.flag("less_hit_dice")?);
        Ok(Box::new(move |scale| SavingThrow {
            save,
            result,
            base_dc: dc(scale) + bonus,
            ability,
            plus_damage,
            less_hit_dice,
        }))
    }

    fn power_bonuses(&self, name: &str, fields: Fields<'_>, scale: &Scale) -> Checked<Vec<Bonus>> {
        use Stat::{Fort, MeleeAttack, OtherSaves, RangedAttack, Ref, Will};
        let bonuses = self.bonuses_at_rest(name, fields, scale)?;
        let fits = |bonus: &Bonus| {
            matches!(bonus.stat, MeleeAttack | RangedAttack | Fort | Ref | Will | OtherSaves)
                && (bonus.within, bonus.unless) == (None, None)
        };
        match fields.get("bonuses") {
            Some(node) if !bonuses.iter().all(fits) => Err(node
                .fault("beside `effects`, bonuses are to the `attack` or the `saves` that it calls for")
                .help("a bonus that it gives to its subject goes under `effects`")),
            _ => Ok(bonuses),
        }
    }
}

/// A grab that names no largest size has that of its `power`.
fn with_size_of(effect: &Node, power: Fields<'_>) -> Node {
    let mut effect = effect.clone();
    if let Some(size) = power
        .get("max_size")
        .filter(|_| effect.get("maneuver").is_some() && effect.get("max_size").is_none())
    {
        effect.put("max_size", size.clone());
    }
    effect
}

/// Makes a spell or some effects what an item or a spell-like ability has.
pub(super) fn rename(power: &mut Power, name: &str, form: Form) {
    (power.name, power.form) = (name.to_owned(), form);
    power.variant.iter_mut().for_each(|own| own.label = format!("{name} ({})", own.name));
}

fn affects(node: &Node, reader: &FormulaReader) -> Checked<Formula<Affects>> {
    let help = "give `self`, `touch`, `ray`, `target` or `place`, or an area in feet: `{burst: 20}`, or `spread`, `cylinder`, `cone`, `half_circle`, `line`, `wall`, `aura` or `gaze`";
    let unknown = || node.fault("this does not say whom it affects").help(help);
    if !node.is_map() {
        return Ok(constant(match node.as_text().map(canonical).as_deref() {
            Some("self") => Affects::User,
            Some("touch") => Affects::Touch,
            Some("ray") => Affects::Ray,
            Some("target") => Affects::Target,
            Some("place") => Affects::Place,
            _ => return Err(unknown()),
        }));
    }
    let fields = node.fields(&keys::AREA)?;
    let (shape, size) = fields.one_of(&keys::AREA.names())?.ok_or_else(unknown)?;
    let of_size: fn(i32) -> Affects = match shape {
        "trample" => return Ok(constant(Affects::Trample(fields.need_int(shape)?))),
        "wall" => Affects::Wall,
        "burst" => Affects::Burst,
        "spread" => Affects::Spread,
        "cylinder" => Affects::Cylinder,
        "half_circle" => Affects::HalfCircle,
        "cone" => Affects::Cone,
        "line" => Affects::Line,
        "aura" => Affects::Aura,
        _ => Affects::Gaze,
    };
    // An aura of no radius takes those who share its user's space.
    let least = if shape == "aura" { 0 } else { FEET_PER_SQUARE };
    // One of twice the size reaches across any map.
    let most = if shape == "aura" { 2 * LARGEST_AREA } else { LARGEST_AREA };
    let limits = least..=most * FEET_PER_SQUARE;
    let is_formula = shape != "gaze" && size.as_text().is_some_and(|text| text.contains('_'));
    let feet = if is_formula || shape == "wall" {
        reader.int(size, limits)?
    } else {
        constant(size.feet_within(limits)?)
    };
    Ok(Box::new(move |scale| of_size(feet(scale) / FEET_PER_SQUARE)))
}

/// In squares.
fn range(node: &Node) -> Checked<Formula<i32>> {
    // Feet at level 0, and so many more for each so many levels.
    let (least, more, levels) = match node.name().ok().as_deref() {
        Some("close") => (25, 5, 2),
        Some("medium") => (100, 10, 1),
        Some("long") => (400, 40, 1),
        _ => {
            let help = "give `close`, `medium`, `long` or a number of feet";
            (node.feet().map_err(|fault| fault.help(help))?, 0, 1)
        }
    };
    Ok(Box::new(move |scale| (least + more * (scale.caster_level / levels)) / FEET_PER_SQUARE))
}
