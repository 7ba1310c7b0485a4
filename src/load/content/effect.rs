//! Reads one effect of a power.

use strum::VariantArray;

use super::formula::{Formula, FormulaReader, constant};
use super::ruleset::DefinitionReader;
use super::traits::TRAIT_KEYS;
use super::weapon::halves;
use crate::dice::Dice;
use crate::load::yaml::{COUNT, Checked, Fields, MODEST, Node};
use crate::rules::{
    Ability, Affects, Change, Effect, Escape, Filter, Scale, Size, Tag, When, modifier,
    strength_damage,
};

pub const FILTER_KEYS: &[&str] =
    &["only", "except", "min_hit_dice", "max_hit_dice", "max_size", "min_int"];

/// The keys that say what an effect is. One with none of them gives traits.
const HEADS: &[&str] = &[
    "damage",
    "heal",
    "temporary_hp",
    "condition",
    "ability_damage",
    "ability_penalty",
    "negative_levels",
    "remove",
    "maneuver",
    "zone",
];
const DICE_KEYS: &[&str] = &["times", "plus"];
const DAMAGE_KEYS: &[&str] = &["type", "physical", "strength"];
const DRAIN_KEYS: &[&str] = &["user_temporary_hp"];
const LASTING_KEYS: &[&str] = &["rounds", "rounds_longer", "ends", "escape", "prevents"];
const TIMING_KEYS: &[&str] = &["when", "after", "repeats", "helpful"];
const EFFECT_KEYS: &[&[&str]] = &[
    HEADS,
    TRAIT_KEYS,
    DICE_KEYS,
    DAMAGE_KEYS,
    DRAIN_KEYS,
    LASTING_KEYS,
    TIMING_KEYS,
    FILTER_KEYS,
];

impl DefinitionReader<'_> {
    pub fn filter(&self, fields: Fields<'_>, reader: &FormulaReader) -> Checked<Formula<Filter>> {
        let bound = |key, default| {
            fields.or(key, constant(default), |node| reader.int(node, -10_000..=10_000))
        };
        let (only, except) = (self.tags(fields, "only")?, self.tags(fields, "except")?);
        let (least, most) = (bound("min_hit_dice", 0)?, bound("max_hit_dice", i32::MAX)?);
        let grabs = fields.node.get("maneuver").is_some_and(|maneuver| maneuver.is("grapple"));
        let smaller = Size::VARIANTS.iter().copied().rfind(|&size| size < reader.at_rest.size);
        let usual = if grabs { smaller.unwrap_or(Size::Fine) } else { Size::Colossal };
        let max_size = fields.or("max_size", usual, |node| node.choice("size"))?;
        let min_int = fields.int("min_int", 0, COUNT)?;
        Ok(Box::new(move |scale| Filter {
            only: only.clone(),
            except: except.clone(),
            hit_dice: least(scale)..=most(scale),
            max_size,
            min_int,
        }))
    }

    /// One entry of the `effects` of the power called `name`. It is several effects if it names
    /// several abilities.
    pub fn effects(
        &self,
        name: &str,
        node: &Node,
        reader: &FormulaReader,
        affects: Affects,
    ) -> Checked<Formula<Vec<Effect>>> {
        let fields = node.fields("an effect", EFFECT_KEYS)?;
        let changes = self.changes(name, fields, reader)?;
        let filter = self.filter(fields, reader)?;
        let first = changes.first().map(|change| change(&reader.at_rest));
        if matches!(first, Some(Change::Zone(_))) && !affects.covers_ground() {
            return Err(node.fault("a zone needs a burst, spread, cylinder, cone or line"));
        }
        if fields.get("after").is_none() {
            fields.forbid(&["repeats"], "without `after`")?;
        }

        let helpful = fields.or("helpful", first.as_ref().is_some_and(is_helpful), Node::flag)?;
        let when = fields.or("when", When::Failed, |node| node.choice("result of a save"))?;
        let duration = fields.one_of(&["rounds", "rounds_longer"])?;
        let lasts_longer = duration.is_some_and(|(key, _)| key == "rounds_longer");
        let rounds = duration.map(|(_, node)| reader.dice(node)).transpose()?;
        let ends = fields.maybe("ends", |node| node.choice("ending"))?;
        if !matches!(&first, Some(Change::Traits(traits)) if traits.has_wards()) {
            fields.forbid(&["prevents"], "without `damage_reduction` or `resistances`")?;
        }
        let prevents = fields.maybe("prevents", |node| reader.int(node, COUNT))?;
        let escape = fields.maybe("escape", escape)?;
        let after = fields.maybe("after", |node| reader.int(node, MODEST))?;
        let repeats = fields.or("repeats", constant(1), |node| reader.int(node, COUNT))?;
        let user_temporary_hp = fields.int("user_temporary_hp", 0, COUNT)?;
        Ok(Box::new(move |scale| {
            let effect = |change: &Formula<Change>| Effect {
                change: change(scale),
                helpful,
                filter: filter(scale),
                when,
                rounds: rounds.as_ref().map(|rounds| rounds(scale)),
                lasts_longer,
                ends,
                prevents: prevents.as_ref().map(|points| points(scale)),
                escape,
                after: after.as_ref().map_or(0, |after| after(scale).max(1)),
                repeats: repeats(scale),
                user_temporary_hp,
            };
            changes.iter().map(effect).collect()
        }))
    }

    fn changes(
        &self,
        name: &str,
        fields: Fields<'_>,
        reader: &FormulaReader,
    ) -> Checked<Vec<Formula<Change>>> {
        let Some((head, node)) = fields.one_of(HEADS)? else {
            if !TRAIT_KEYS.iter().any(|key| fields.get(key).is_some()) {
                return Err(fields
                    .node
                    .fault("this effect does nothing")
                    .help(format!("give `bonuses` or one of `{}`", HEADS.join("`, `"))));
            }
            let others = [DICE_KEYS, DAMAGE_KEYS, DRAIN_KEYS].concat();
            fields.forbid(&others, "on an effect that gives traits")?;
            let traits = self.traits(name, fields, reader)?;
            return Ok(vec![Box::new(move |scale| Change::Traits(Box::new(traits(scale))))]);
        };
        let reason = format!("beside `{head}`");
        fields.forbid(TRAIT_KEYS, &reason)?;
        fields.forbid(if head == "damage" { &[] } else { DAMAGE_KEYS }, &reason)?;
        fields.forbid(if head == "negative_levels" { &[] } else { DRAIN_KEYS }, &reason)?;
        fields.forbid(
            if matches!(head, "condition" | "remove" | "maneuver" | "zone") {
                DICE_KEYS
            } else {
                &[]
            },
            &reason,
        )?;
        fields.forbid(
            if matches!(head, "condition" | "temporary_hp" | "ability_penalty" | "zone") {
                &[]
            } else {
                LASTING_KEYS
            },
            &reason,
        )?;

        let dice = |node: &Node| amount(node, fields, reader);
        let each_ability = |make: fn(_, Dice) -> Change| {
            let change = |(ability, node)| Ok(rolled(dice(node)?, move |dice| make(ability, dice)));
            node.keyed("ability")?.into_iter().map(change).collect()
        };
        let change = match head {
            "ability_damage" => return each_ability(Change::AbilityDamage),
            "ability_penalty" => {
                for (ability, node) in node.keyed::<Ability>("ability")? {
                    let Dice { count, sides, bonus } = dice(node)?(&reader.at_rest);
                    self.bonus_totals.add(ability.stat(), count * sides + bonus.abs(), node)?;
                }
                return each_ability(Change::AbilityPenalty);
            }
            "damage" => {
                let kind = fields.or("type", Tag::UNTYPED, |node| {
                    self.damage_type(&node.name()?, node.origin)
                })?;
                let (dice, physical) = (dice(node)?, fields.flag("physical")?);
                rolled(dice, move |dice| Change::Damage { dice, kind, physical })
            }
            "heal" => rolled(dice(node)?, Change::Heal),
            "temporary_hp" => rolled(dice(node)?, Change::TemporaryHp),
            "negative_levels" => rolled(dice(node)?, Change::NegativeLevels),
            "condition" => constant(Change::Condition(self.condition(&node.name()?, node.origin)?)),
            "remove" => constant(Change::Remove(self.tags(fields, head)?)),
            "maneuver" => constant(Change::Maneuver(node.choice("maneuver")?)),
            _ if node.is("difficult") => constant(Change::Zone(None)),
            _ => constant(Change::Zone(Some(self.condition(&node.name()?, node.origin)?))),
        };
        Ok(vec![change])
    }
}

/// The dice in `node`, with their effect's `times`, `plus` and `strength`.
fn amount(node: &Node, fields: Fields<'_>, reader: &FormulaReader) -> Checked<Formula<Dice>> {
    let times = fields.or("times", constant(1), |node| reader.int(node, -100..=100))?;
    let plus = fields.or("plus", constant(0), |node| reader.int(node, MODEST))?;
    let halves = fields.or("strength", 0, halves)?;
    if halves > 0 {
        reader.note(Ability::Str);
    }
    let dice = reader.dice(node)?;
    let total = move |scale: &Scale| {
        let strength = strength_damage(modifier(scale.scores[Ability::Str]), halves);
        dice(scale).times(times(scale).max(1)).plus(plus(scale) + strength).checked()
    };
    let at_rest = total(&reader.at_rest).map_err(|error| node.fault(error.to_string()))?;
    Ok(Box::new(move |scale| total(scale).unwrap_or(at_rest)))
}

fn rolled(
    dice: Formula<Dice>,
    change: impl Fn(Dice) -> Change + Send + Sync + 'static,
) -> Formula<Change> {
    Box::new(move |scale| change(dice(scale)))
}

fn is_helpful(change: &Change) -> bool {
    match change {
        Change::Heal(_) | Change::TemporaryHp(_) | Change::Remove(_) => true,
        Change::Traits(traits) => {
            traits.bonuses.iter().map(|bonus| bonus.amount).sum::<i32>() >= 0
                && traits.vulnerabilities.is_empty()
                && !traits.switches.iter().any(|switch| switch.is_hindrance())
        }
        _ => false,
    }
}

fn escape(node: &Node) -> Checked<Escape> {
    let dcs = node.fields("`escape`", &[&["str", "escape_artist"]])?;
    let never = 2 * *COUNT.end();
    Ok(Escape {
        strength: dcs.int("str", never, COUNT)?,
        escape_artist: dcs.int("escape_artist", never, COUNT)?,
    })
}
