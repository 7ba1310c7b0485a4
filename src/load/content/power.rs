//! Reads spells, items and specials, worked out for the creature that has them.

use std::sync::Arc;

use enum_map::EnumMap;

use super::formula::{Formula, FormulaReader, constant};
use super::ruleset::DefinitionReader;
use crate::grid::FEET_PER_SQUARE;
use crate::load::keys::{self, CASTER_LEVELS};
use crate::load::layers::Kind;
use crate::load::text::canonical;
use crate::load::yaml::{Checked, Fields, Mention, Node, all, variant};
use crate::rules::{
    Ability, Affects, Bonus, Effort, Form, Once, Power, SavingThrow, Scale, Serial, Stat, Tag,
    Traits, Trigger,
};

const WAND_CHARGES: i32 = 50;
const LARGEST_AREA: i32 = 200;
/// With the most dice and shots, their damage still fits in an `i32`.
const MOST_EFFECTS: usize = 50;

/// The DC of a save before any ability's modifier, and that ability.
type UsualDc = (Formula<i32>, Option<Ability>);

/// What an item or special turns out to be.
pub enum Feature {
    /// With its number of uses, if they are limited.
    Active(Box<Power>, Option<u32>),
    /// With its tags.
    Passive(Formula<Traits>, Vec<Tag>),
}

impl DefinitionReader<'_> {
    /// A spell as cast with `ability`, or with none as an item or as a spell that is already on
    /// someone. With no `caster_level` it is cast at the lowest.
    pub fn spell(
        &self,
        name: &str,
        node: &Node,
        caster_level: Option<i32>,
        ability: Option<Ability>,
        owner: &Scale,
    ) -> Checked<Power> {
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
        let mut power = self.power(name, fields, scale, (constant(base_dc), ability), false)?;
        power.scaling.take_if(|_| ability.is_none());
        power.tags.push(Tag::SPELL);
        Ok(Power { spell_level, gestures: fields.or("gestures", true, Node::flag)?, ..power })
    }

    /// The spell that `spell` names, as cast by the item or special that has these `fields`.
    fn named_spell(
        &self,
        spell: &Node,
        fields: Fields<'_>,
        ability: Option<Ability>,
        owner: &Scale,
    ) -> Checked<Power> {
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
        let (mut power, charges) = if node.get("effects").is_some() {
            let fields = node.fields(&keys::ITEM_WITH_EFFECTS)?;
            let power = self.power(name, fields, reader.at_rest, (constant(10), None), false)?;
            let is_potion =
                matches!(power.affects, Affects::User) && fields.get("charges").is_none();
            let form = if is_potion { Form::Potion } else { Form::Wand };
            (Power { form, ..power }, fields.int("charges")?.unwrap_or(1))
        } else if containers.iter().any(|container| node.get(container).is_some()) {
            let fields = node.fields(&keys::ITEM_WITH_SPELL)?;
            let (container, spell) = fields.one_of(containers)?.unwrap_or(("potion", node));
            let form = container.parse().unwrap_or(Form::Potion);
            let mut power = self.named_spell(spell, fields, None, &Scale::SAMPLE)?;
            power.tags.extend(self.name_and_tags(name, fields)?);
            power.tags.extend(self.rules.vocabulary.get(container));
            let usual = if form == Form::Wand { WAND_CHARGES } else { 1 };
            (
                Power { name: name.to_owned(), form, ..power },
                fields.int("charges")?.unwrap_or(usual),
            )
        } else {
            return self.passive(name, node.fields(&keys::WORN_ITEM)?, reader);
        };
        if power.form == Form::Potion {
            (power.affects, power.targets, power.shots) = (Affects::Touch, 1, 1);
            (power.effort, power.takes_a_round) = (Effort::Standard, false);
        }
        Ok(Feature::Active(Box::new(power), Some(charges.unsigned_abs())))
    }

    fn passive(&self, name: &str, fields: Fields<'_>, reader: &FormulaReader) -> Checked<Feature> {
        Ok(Feature::Passive(self.traits(name, fields, reader)?, self.name_and_tags(name, fields)?))
    }

    pub fn special(&self, mention: &Mention<'_>, reader: &FormulaReader) -> Checked<Feature> {
        let (name, owner) = (&mention.name, &reader.at_rest);
        let node = self.source.mentioned(Kind::Specials, mention)?;
        let (mut power, fields) = if let Some(spell) = node.get("spell") {
            let fields = node.fields(&keys::SPELL_LIKE)?;
            let mut power = self.named_spell(spell, fields, Some(Ability::Cha), owner)?;
            power.tags.extend(self.name_and_tags(name, fields)?);
            (Power { name: name.clone(), form: Form::SpellLike, gestures: false, ..power }, fields)
        } else if node.get("effects").is_some() {
            let fields = node.fields(&keys::SPECIAL_WITH_EFFECTS)?;
            let own_level = FormulaReader::key_at_rest(owner, fields, "caster_level")?;
            let scale = Scale { caster_level: own_level.unwrap_or(owner.hit_dice), ..*owner };
            let trigger = fields.choice("trigger")?.unwrap_or(Trigger::Action);
            let dc: UsualDc = (Box::new(|scale| 10 + scale.hit_dice / 2), Some(Ability::Con));
            let power = self.power(name, fields, scale, dc, trigger != Trigger::Action)?;
            let trigger = if power.is_gaze() { Trigger::Nearby } else { trigger };
            let surrounds = matches!(power.affects, Affects::Aura(_) | Affects::Gaze(_));
            if trigger == Trigger::Nearby && !surrounds {
                let message = "a special with `trigger: nearby` needs `affects: {aura: FEET}`";
                return Err(node.key_fault(message));
            } else if trigger != Trigger::Action {
                fields.forbid(&["uses", "recharge"], "on a special that works by itself")?;
            }
            let once = fields.or("once", None, once)?;
            let needs_wound = fields.or("needs_wound", power.needs_wound, Node::flag)?;
            (Power { form: Form::Innate, trigger, once, needs_wound, ..power }, fields)
        } else {
            return self.passive(name, node.fields(&keys::PASSIVE_SPECIAL)?, reader);
        };
        let at_rest = FormulaReader::new(*owner);
        power.recharge = fields.maybe("recharge", |node| Ok(at_rest.dice(node)?(owner)))?;
        let uses = FormulaReader::key_at_rest(owner, fields, "uses")?;
        Ok(Feature::Active(Box::new(power), uses.map(|uses| uses.max(0).unsigned_abs())))
    }

    /// The [`keys::POWER`], as those of a spell. `dc` is the usual base and ability of its save.
    fn power(
        &self,
        name: &str,
        fields: Fields<'_>,
        scale: Scale,
        dc: UsualDc,
        triggered: bool,
    ) -> Checked<Power> {
        let reader = &FormulaReader::new(scale);
        let usual = if triggered { Affects::Target } else { Affects::User };
        let affects = fields.or("affects", usual, affects)?;
        let is_aimed = matches!(affects, Affects::Ray | Affects::Target);
        let is_placed =
            matches!(affects, Affects::Burst(_) | Affects::Spread(_) | Affects::Cylinder(_));
        let range = match affects {
            _ if (is_aimed || is_placed) && !triggered => range(fields.need("range")?)?,
            Affects::Gaze(radius) => constant(radius),
            _ => fields.forbid(&["range"], "with this `affects`").and(Ok(constant(0)))?,
        };
        let takes_a_round = fields.get("action").is_some_and(|action| action.is("round"));
        let effort =
            if takes_a_round { Some(Effort::FullRound) } else { fields.choice("action")? };
        let count = |key| reader.key_or(fields, key, 1);
        let save = fields.maybe("save", |node| saving_throw(node, reader, dc))?;
        let list = fields.need("effects")?;
        let written = list.at_most(MOST_EFFECTS, "effects")?.iter();
        let effects = all(written.map(|node| self.effects(name, node, reader, affects)))?;
        let tags = self.name_and_tags(name, fields)?;
        let (shots, targets) = (count("shots")?, count("targets")?);
        let filter = self.filter(fields, reader)?;
        let hit_dice_pool = reader.key(fields, "hit_dice_pool")?;
        let is_tagged =
            |word| self.rules.vocabulary.get(word).is_some_and(|tag| tags.contains(&tag));
        let is_toxic = is_tagged("poison") || is_tagged("disease");

        let outline = Power {
            serial: Serial::next(),
            version: Serial::next(),
            scaling: None,
            name: name.to_owned(),
            origin: tags[0],
            weapon_tags: tags.clone(),
            tags,
            form: Form::Spell,
            trigger: Trigger::Action,
            effort: effort.unwrap_or(Effort::Standard),
            takes_a_round,
            gestures: false,
            spell_level: 0,
            caster_level: 0,
            pools: 0..0,
            recharge: None,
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
            drains_by_hit: !is_toxic,
        };
        let with_numbers = move |outline: &Power, scale: &Scale| {
            let effects: Vec<_> = effects.iter().flat_map(|effects| effects(scale)).collect();
            Power {
                version: Serial::next(),
                scaling: None,
                caster_level: scale.caster_level,
                range: range(scale),
                shots: shots(scale).max(1),
                targets: targets(scale).max(1),
                filter: filter(scale),
                hit_dice_pool: hit_dice_pool.as_ref().map(|pool| pool(scale)),
                save: save.as_ref().map(|save| save(scale)),
                helps: effects.iter().any(|effect| effect.helpful),
                harms: effects.iter().any(|effect| !effect.helpful),
                effects,
                ..outline.clone()
            }
        };
        let power = with_numbers(&outline, &scale);
        match power.effects.first() {
            None => Err(list.fault("there must be at least one effect")),
            Some(first) if first.lasts_longer => {
                let fault = list.fault("the first effect has no other to last longer than");
                Err(fault.help("give it `rounds`"))
            }
            Some(_) => Ok(Power { scaling: Some(Arc::new(reader.scaling(with_numbers))), ..power }),
        }
    }

    fn power_bonuses(&self, name: &str, fields: Fields<'_>, scale: &Scale) -> Checked<Vec<Bonus>> {
        use Stat::{Fort, MeleeAttack, RangedAttack, Ref, Will};
        let bonuses = self.bonuses_at_rest(name, fields, scale)?;
        let fits = |bonus: &Bonus| {
            matches!(bonus.stat, MeleeAttack | RangedAttack | Fort | Ref | Will)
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

fn once(node: &Node) -> Checked<Option<Once>> {
    if node.is("saved") {
        return Ok(Some(Once::IfSaved));
    }
    let always = node.flag().map_err(|fault| fault.help("give `true`, `false` or `saved`"))?;
    Ok(always.then_some(Once::Always))
}

fn affects(node: &Node) -> Checked<Affects> {
    let help = "give `self`, `touch`, `ray` or `target`, or an area in feet: `{burst: 20}`, or `spread`, `cylinder`, `cone`, `line`, `aura` or `gaze`";
    let unknown = || node.fault("this does not say whom it affects").help(help);
    if !node.is_map() {
        return match node.as_text().map(canonical).as_deref() {
            Some("self") => Ok(Affects::User),
            Some("touch") => Ok(Affects::Touch),
            Some("ray") => Ok(Affects::Ray),
            Some("target") => Ok(Affects::Target),
            _ => Err(unknown()),
        };
    }
    let (shape, size) =
        node.fields(&keys::AREA)?.one_of(&keys::AREA.names())?.ok_or_else(unknown)?;
    let squares =
        size.feet_within(FEET_PER_SQUARE..=LARGEST_AREA * FEET_PER_SQUARE)? / FEET_PER_SQUARE;
    Ok(match shape {
        "burst" => Affects::Burst(squares),
        "spread" => Affects::Spread(squares),
        "cylinder" => Affects::Cylinder(squares),
        "cone" => Affects::Cone(squares),
        "line" => Affects::Line(squares),
        "aura" => Affects::Aura(squares),
        _ => Affects::Gaze(squares),
    })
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

fn saving_throw(node: &Node, reader: &FormulaReader, dc: UsualDc) -> Checked<Formula<SavingThrow>> {
    let (usual_dc, ability) = dc;
    let saves = <crate::rules::Save as strum::VariantNames>::VARIANTS;
    let fields = node.fields(&keys::SAVING_THROW)?;
    let help = "write it like `{ref: half}` or `{will: negates}`";
    let missing = || node.fault("this names no save").help(help);
    let (save, _) = fields.one_of(saves)?.ok_or_else(missing)?;
    let own_dc = reader.key(fields, "dc")?;
    let (save, result) = (variant(save, "save")?, fields.need_choice(save)?);
    let bonus = fields.int("bonus")?.unwrap_or(0);
    let own_ability = fields.choice("ability")?;
    let ability = own_ability.or(ability).filter(|_| own_dc.is_none());
    let dc = own_dc.unwrap_or(usual_dc);
    Ok(Box::new(move |scale| SavingThrow { save, result, base_dc: dc(scale) + bonus, ability }))
}
