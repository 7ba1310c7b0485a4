//! Reads spells, items and specials, worked out for the creature that has them.

use std::ops::RangeInclusive;

use enum_map::EnumMap;
use strum::VariantArray;

use super::effect::FILTER_KEYS;
use super::error::{Checked, all};
use super::fields::{COUNT, Fields, MODEST, Mention};
use super::layers::Kind;
use super::node::Node;
use super::ruleset::Book;
use super::suggestion::suggest;
use super::traits::TRAIT_KEYS;
use crate::dice::Dice;
use crate::grid::FEET_PER_SQUARE;
use crate::rules::{
    Ability, Affects, Effort, Form, Power, SavingThrow, Size, Tag, Traits, Trigger,
};
use crate::utility::{Expression, Input};

const POWER_KEYS: &[&str] = &[
    "description",
    "tags",
    "action",
    "affects",
    "range",
    "shots",
    "targets",
    "apart",
    "hit_dice_pool",
    "turning",
    "save",
    "spell_resistance",
    "effects",
];
const SPELL_KEYS: &[&str] = &["level", "gestures"];
const SPECIAL_KEYS: &[&str] = &["trigger", "once", "uses", "recharge", "caster_level"];
pub const VESSELS: &[&str] = &["potion", "scroll", "wand"];

pub const CASTER_LEVELS: RangeInclusive<i32> = 1..=100;
const WAND_CHARGES: i32 = 50;
const LARGEST_AREA: i32 = 200;
/// With the most dice and shots, their damage still fits in an `i32`.
const MOST_EFFECTS: usize = 50;

/// What the numbers of a power can be worked out from.
#[derive(Clone, Copy, Debug)]
pub struct Scale {
    pub caster_level: i32,
    pub hit_dice: i32,
    pub size: Size,
    pub modifiers: EnumMap<Ability, i32>,
}

/// An expression over a [`Scale`] has no inputs: every name is a number by the time it is parsed.
#[derive(Clone, Copy)]
enum Never {}

impl Input for Never {
    type Scope = ();
    fn scope(self) {}
}

impl Scale {
    /// For checking a definition that nobody has.
    pub const SAMPLE: Scale = Scale {
        caster_level: 9,
        hit_dice: 9,
        size: Size::Medium,
        modifiers: EnumMap::from_array([0; 6]),
    };

    fn names(&self) -> impl Iterator<Item = (String, i32)> {
        let modifier = |&ability: &Ability| {
            (format!("{}_mod", <&str>::from(ability)), self.modifiers[ability])
        };
        [("caster_level".into(), self.caster_level), ("hit_dice".into(), self.hit_dice)]
            .into_iter()
            .chain(Ability::VARIANTS.iter().map(modifier))
    }

    /// A whole number, or an expression that is rounded down to one.
    pub fn int(&self, node: &Node, range: RangeInclusive<i32>) -> Checked<i32> {
        if node.as_text().is_some_and(|text| text.parse::<f64>().is_ok() || has_bare_share(text)) {
            return node.int(range);
        }
        let expression =
            node.expression(|name| match self.names().find(|(known, _)| known == name) {
                Some((_, value)) => Ok(Expression::<Never>::Number(value.into())),
                None => {
                    let known: Vec<String> = self.names().map(|(known, _)| known).collect();
                    Err((
                        format!("unknown name `{name}`"),
                        suggest(name, known.iter().map(String::as_str)),
                    ))
                }
            })?;
        let value = expression.value(&|never| match never {});
        // With no name to scale by, `1/2` and `3/2` are shares too.
        if value.fract() != 0.0 && value.abs() < 2.0 && !node.text()?.contains(char::is_alphabetic)
        {
            return node.int(range);
        }
        node.within(value, range)
    }

    /// Dice, or an expression.
    pub fn dice(&self, node: &Node) -> Checked<Dice> {
        let looks_like_dice = |text: &str| {
            text.trim_start_matches(|c: char| c.is_ascii_digit() || c == ' ')
                .strip_prefix(['d', 'D'])
                .is_some_and(|rest| !rest.starts_with(char::is_alphabetic))
        };
        if node.as_text().is_some_and(looks_like_dice) {
            node.dice()
        } else {
            self.int(node, 0..=100_000).map(Dice::flat)
        }
    }
}

/// Whether an expression has a percentage that is not a share of anything, as it is in `50% * hit_dice`.
fn has_bare_share(text: &str) -> bool {
    let is_bare = |term: &str| term.contains('%') && !term.contains(['*', '×', '/', '÷']);
    if text.contains('(') { is_bare(text) } else { text.split(['+', '-']).any(is_bare) }
}

/// What an item or special turns out to be.
pub enum Gift {
    /// With its number of uses, if they are limited.
    Active(Power, Option<u32>),
    /// With its tags.
    Passive(Traits, Vec<Tag>),
}

/// The lowest caster level at which a spell of this level can be cast.
fn least_caster_level(spell_level: i32) -> i32 {
    (2 * spell_level - 1).max(1)
}

impl Book<'_> {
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
        let fields = node.fields("a spell", &[POWER_KEYS, SPELL_KEYS, FILTER_KEYS])?;
        let spell_level = fields.need("level")?.int(0..=9)?;
        let scale = Scale {
            caster_level: caster_level.unwrap_or(least_caster_level(spell_level)),
            ..*owner
        };
        // An item is as if cast with the lowest score that could cast it.
        let base_dc = 10 + spell_level + if ability.is_none() { spell_level / 2 } else { 0 };
        let mut power = self.power(name, fields, &scale, (base_dc, ability), false)?;
        power.tags.push(Tag::SPELL);
        Ok(Power { spell_level, gestures: fields.or("gestures", true, Node::flag)?, ..power })
    }

    /// The spell that `node` names, in something else called `name` with these `tags`.
    fn borrowed_spell(
        &self,
        spell: &Node,
        fields: Fields<'_>,
        ability: Option<Ability>,
        owner: &Scale,
    ) -> Checked<Power> {
        let (name, level) =
            (spell.name()?, fields.maybe("caster_level", |node| owner.int(node, CASTER_LEVELS))?);
        let level = level.or(ability.map(|_| owner.hit_dice.min(*CASTER_LEVELS.end())));
        let mut node = self.source.find(Kind::Spells, &name, spell.origin)?.clone();
        fields.node.get("level").into_iter().for_each(|own| node.put("level", own.clone()));
        self.spell(&name, &node, level, ability, owner)
    }

    /// One item. A wand has as many uses as charges.
    pub fn item(&self, name: &str, node: &Node, owner: &Scale) -> Checked<Gift> {
        let (mut power, charges) = if node.get("effects").is_some() {
            let fields =
                node.fields("an item with effects", &[POWER_KEYS, FILTER_KEYS, &["charges"]])?;
            let power = self.power(name, fields, owner, (10, None), false)?;
            let drunk = matches!(power.affects, Affects::User) && fields.get("charges").is_none();
            (
                Power { form: if drunk { Form::Potion } else { Form::Wand }, ..power },
                fields.int("charges", 1, COUNT)?,
            )
        } else if VESSELS.iter().any(|vessel| node.get(vessel).is_some()) {
            let fields = node.fields(
                "an item",
                &[VESSELS, &["description", "tags", "level", "caster_level", "charges"]],
            )?;
            let (vessel, spell) = fields.one_of(VESSELS)?.unwrap_or(("potion", node));
            let form = [Form::Potion, Form::Scroll, Form::Wand]
                [VESSELS.iter().position(|&one| one == vessel).unwrap_or(0)];
            let mut power = self.borrowed_spell(spell, fields, None, &Scale::SAMPLE)?;
            power.tags.extend(
                self.name_and_tags(name, fields)?
                    .into_iter()
                    .chain(self.rules.vocabulary.get(vessel)),
            );
            let charges =
                fields.int("charges", if form == Form::Wand { WAND_CHARGES } else { 1 }, COUNT)?;
            (Power { name: name.to_owned(), form, ..power }, charges)
        } else {
            let fields = node
                .fields("an item", &[TRAIT_KEYS, VESSELS, &["description", "tags", "effects"]])?;
            return Ok(Gift::Passive(
                self.traits(name, fields, owner)?,
                self.name_and_tags(name, fields)?,
            ));
        };
        if power.form == Form::Potion {
            (power.affects, power.targets, power.shots) = (Affects::Touch, 1, 1);
            (power.effort, power.takes_a_round) = (Effort::Standard, false);
        }
        Ok(Gift::Active(power, Some(charges.unsigned_abs())))
    }

    pub fn special(&self, mention: &Mention<'_>, owner: &Scale) -> Checked<Gift> {
        let name = &mention.name;
        let node = self.source.find(Kind::Specials, name, mention.origin)?.merged(mention.details);
        let (mut power, fields) = if let Some(spell) = node.get("spell") {
            let fields = node.fields(
                "a spell-like ability",
                &[&["spell", "description", "tags", "uses", "recharge", "caster_level"]],
            )?;
            let mut power = self.borrowed_spell(spell, fields, Some(Ability::Cha), owner)?;
            power.tags.extend(self.name_and_tags(name, fields)?);
            (Power { name: name.clone(), form: Form::SpellLike, gestures: false, ..power }, fields)
        } else if node.get("effects").is_some() {
            let fields =
                node.fields("a special with effects", &[POWER_KEYS, SPECIAL_KEYS, FILTER_KEYS])?;
            let scale = Scale {
                caster_level: fields
                    .or("caster_level", owner.hit_dice, |node| owner.int(node, CASTER_LEVELS))?,
                ..*owner
            };
            let trigger = fields.or("trigger", Trigger::Action, |node| node.choice("trigger"))?;
            let power = self.power(
                name,
                fields,
                &scale,
                (10 + owner.hit_dice / 2, Some(Ability::Con)),
                trigger != Trigger::Action,
            )?;
            let trigger = if power.is_gaze() { Trigger::Nearby } else { trigger };
            if trigger == Trigger::Nearby
                && !matches!(power.affects, Affects::Aura(_) | Affects::Gaze(_))
            {
                return Err(node
                    .key_fault("a special with `trigger: nearby` needs `affects: {aura: FEET}`"));
            } else if trigger != Trigger::Action {
                fields.forbid(&["uses", "recharge"], "on a special that works by itself")?;
            }
            (Power { form: Form::Innate, trigger, once: fields.flag("once")?, ..power }, fields)
        } else {
            let fields = node.fields(
                "a special with no `effects`",
                &[TRAIT_KEYS, &["description", "tags", "effects", "spell"]],
            )?;
            return Ok(Gift::Passive(
                self.traits(name, fields, owner)?,
                self.name_and_tags(name, fields)?,
            ));
        };
        power.recharge = fields.maybe("recharge", |node| owner.dice(node))?;
        Ok(Gift::Active(
            power,
            fields
                .maybe("uses", |node| owner.int(node, MODEST))?
                .map(|uses| uses.max(0).unsigned_abs()),
        ))
    }

    /// The [`POWER_KEYS`], as those of a spell. `dc` is the usual base and ability of its save.
    fn power(
        &self,
        name: &str,
        fields: Fields<'_>,
        scale: &Scale,
        dc: (i32, Option<Ability>),
        triggered: bool,
    ) -> Checked<Power> {
        let affects = fields.or(
            "affects",
            if triggered { Affects::Target } else { Affects::User },
            affects,
        )?;
        let range = match affects {
            Affects::Ray | Affects::Target | Affects::Burst(_) | Affects::Spread(_)
                if !triggered =>
            {
                range(fields.need("range")?, scale)?
            }
            Affects::Gaze(radius) => radius,
            _ => fields.forbid(&["range"], "with this `affects`").and(Ok(0))?,
        };
        let takes_a_round = fields.get("action").is_some_and(|action| action.is("round"));
        let effort = if takes_a_round {
            Effort::FullRound
        } else {
            fields.or("action", Effort::Standard, |node| node.choice("kind of action"))?
        };
        let at_least_one = |node: &Node| scale.int(node, -100..=100).map(|count| count.max(1));
        let save = fields.maybe("save", |node| saving_throw(node, scale, dc))?;
        let written = fields.need("effects")?.at_most(MOST_EFFECTS, "effects")?.iter();
        let effects =
            all::<_, Vec<_>>(written.map(|node| self.effects(name, node, scale, affects)))?
                .concat();
        if effects.is_empty() {
            return Err(fields.need("effects")?.fault("there must be at least one effect"));
        }
        let tags = self.name_and_tags(name, fields)?;
        Ok(Power {
            name: name.to_owned(),
            origin: tags[0],
            tags,
            form: Form::Spell,
            trigger: Trigger::Action,
            effort,
            takes_a_round,
            gestures: false,
            spell_level: 0,
            caster_level: scale.caster_level,
            pools: 0..0,
            recharge: None,
            affects,
            range,
            shots: fields.or("shots", 1, at_least_one)?,
            targets: fields.or("targets", 1, at_least_one)?,
            apart: fields.or("apart", i32::MAX, Node::squares)?,
            filter: self.filter(fields, scale)?,
            hit_dice_pool: fields.maybe("hit_dice_pool", |node| scale.int(node, COUNT))?,
            turning: fields.flag("turning")?,
            once: false,
            save,
            spell_resistance: fields.flag("spell_resistance")?,
            helps: effects.iter().any(|effect| effect.helpful),
            harms: effects.iter().any(|effect| !effect.helpful),
            effects,
        })
    }
}

fn affects(node: &Node) -> Checked<Affects> {
    const PLAIN: [(&str, Affects); 4] = [
        ("self", Affects::User),
        ("touch", Affects::Touch),
        ("ray", Affects::Ray),
        ("target", Affects::Target),
    ];
    const AREAS: &[&str] = &["burst", "spread", "cone", "line", "aura", "gaze"];
    let help = "give `self`, `touch`, `ray` or `target`, or an area in feet: `{burst: 20}`, or `spread`, `cone`, `line`, `aura` or `gaze`";
    let unknown = || node.fault("this does not say whom it affects").help(help);
    if !node.is_map() {
        return PLAIN
            .into_iter()
            .find(|(name, _)| node.is(name))
            .map(|(_, affects)| affects)
            .ok_or_else(unknown);
    }
    let (shape, size) = node.fields("`affects`", &[AREAS])?.one_of(AREAS)?.ok_or_else(unknown)?;
    let squares = size
        .within(size.feet()?.into(), FEET_PER_SQUARE..=LARGEST_AREA * FEET_PER_SQUARE)?
        / FEET_PER_SQUARE;
    let makers = [
        Affects::Burst,
        Affects::Spread,
        Affects::Cone,
        Affects::Line,
        Affects::Aura,
        Affects::Gaze,
    ];
    Ok(makers[AREAS.iter().position(|&area| area == shape).unwrap_or(0)](squares))
}

fn range(node: &Node, scale: &Scale) -> Checked<i32> {
    let feet = match node.name().ok().as_deref() {
        Some("close") => 25 + 5 * (scale.caster_level / 2),
        Some("medium") => 100 + 10 * scale.caster_level,
        Some("long") => 400 + 40 * scale.caster_level,
        _ => node
            .feet()
            .map_err(|fault| fault.help("give `close`, `medium`, `long` or a number of feet"))?,
    };
    Ok(feet / FEET_PER_SQUARE)
}

fn saving_throw(
    node: &Node,
    scale: &Scale,
    (base_dc, ability): (i32, Option<Ability>),
) -> Checked<SavingThrow> {
    let saves = <crate::rules::Save as strum::VariantNames>::VARIANTS;
    let keys = [saves, &["ability", "dc", "bonus"]];
    let fields = node.fields("a save", &keys)?;
    let missing = || {
        node.fault("this names no save").help("write it like `{ref: half}` or `{will: negates}`")
    };
    let (save, result) = fields.one_of(saves)?.ok_or_else(missing)?;
    let fixed = fields.maybe("dc", |node| scale.int(node, COUNT))?;
    Ok(SavingThrow {
        save: super::fields::variant(save, "save")?,
        result: result.choice("result of a save")?,
        base_dc: fixed.unwrap_or(base_dc) + fields.int("bonus", 0, MODEST)?,
        ability: fields
            .maybe("ability", |node| node.choice("ability"))?
            .or(ability)
            .filter(|_| fixed.is_none()),
    })
}
