//! Reads one effect of a power.

use strum::VariantArray;

use super::formula::{Formula, FormulaReader, constant};
use super::ruleset::DefinitionReader;
use super::weapon::halves;
use crate::dice::Dice;
use crate::load::keys::{self, COUNT};
use crate::load::yaml::{Checked, Fields, Node};
use crate::rules::{
    Ability, Affects, Change, Effect, Escape, Filter, Scale, Size, Tag, When, modifier,
    strength_damage,
};

impl DefinitionReader<'_> {
    pub fn filter(&self, fields: Fields<'_>, reader: &FormulaReader) -> Checked<Formula<Filter>> {
        let bound = |key, default| reader.key_or(fields, key, default);
        let (only, except) = (self.tags(fields, "only")?, self.tags(fields, "except")?);
        let (least, most) = (bound("min_hit_dice", 0)?, bound("max_hit_dice", i32::MAX)?);
        let grabs = fields.node.get("maneuver").is_some_and(|maneuver| maneuver.is("grapple"));
        let smaller = Size::VARIANTS.iter().copied().rfind(|&size| size < reader.at_rest.size);
        let usual = if grabs { smaller.unwrap_or(Size::Fine) } else { Size::Colossal };
        let max_size = fields.choice("max_size")?.unwrap_or(usual);
        let min_int = fields.int("min_int")?.unwrap_or(0);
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
        let fields = node.fields(&keys::EFFECT)?;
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
        let when = fields.choice("when")?.unwrap_or(When::Failed);
        let duration = fields.one_of(&["rounds", "rounds_longer"])?;
        let lasts_longer = duration.is_some_and(|(key, _)| key == "rounds_longer");
        let rounds = duration.map(|(_, node)| reader.dice(node)).transpose()?;
        let ends = fields.choice("ends")?;
        if !matches!(&first, Some(Change::Traits(traits)) if traits.has_wards()) {
            fields.forbid(&["prevents"], "without `damage_reduction` or `resistances`")?;
        }
        let prevents = reader.key(fields, "prevents")?;
        let escape = fields.maybe("escape", escape)?;
        let after = reader.key(fields, "after")?;
        let repeats = reader.key_or(fields, "repeats", 1)?;
        let user_temporary_hp = fields.int("user_temporary_hp")?.unwrap_or(0);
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
        let Some((head, node)) = fields.one_of(&keys::CHANGES.names())? else {
            if !keys::TRAITS.names().iter().any(|key| fields.get(key).is_some()) {
                let help =
                    format!("give `bonuses` or one of `{}`", keys::CHANGES.names().join("`, `"));
                return Err(fields.node.fault("this effect does nothing").help(help));
            }
            let others =
                [&keys::ROLLED, &keys::DAMAGING, &keys::DRAINING].map(keys::Keys::names).concat();
            fields.forbid(&others, "on an effect that gives traits")?;
            let traits = self.traits(name, fields, reader)?;
            return Ok(vec![Box::new(move |scale| Change::Traits(Box::new(traits(scale))))]);
        };
        let lasts = matches!(head, "condition" | "temporary_hp" | "ability_penalty" | "zone");
        let groups = [
            (&keys::TRAITS, false),
            (&keys::DAMAGING, head == "damage"),
            (&keys::DRAINING, head == "negative_levels"),
            (&keys::ROLLED, !matches!(head, "condition" | "remove" | "maneuver" | "zone")),
            (&keys::LASTING, lasts),
        ];
        for (group, _) in groups.into_iter().filter(|(_, applies)| !applies) {
            fields.forbid(&group.names(), &format!("beside `{head}`"))?;
        }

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
                let kind = fields.or("type", Tag::UNTYPED, |node| self.damage_type_at(node))?;
                let (dice, physical) = (dice(node)?, fields.flag("physical")?);
                rolled(dice, move |dice| Change::Damage { dice, kind, physical })
            }
            "heal" => rolled(dice(node)?, Change::Heal),
            "temporary_hp" => rolled(dice(node)?, Change::TemporaryHp),
            "negative_levels" => rolled(dice(node)?, Change::NegativeLevels),
            "condition" => constant(Change::Condition(self.condition(&node.name()?, node.origin)?)),
            "remove" => constant(Change::Remove(self.tags(fields, head)?)),
            "maneuver" => constant(Change::Maneuver(fields.need_choice(head)?)),
            _ if node.is("difficult") => constant(Change::Zone(None)),
            _ => constant(Change::Zone(Some(self.condition(&node.name()?, node.origin)?))),
        };
        Ok(vec![change])
    }
}

/// The dice in `node`, with their effect's `times`, `plus` and `strength`.
fn amount(node: &Node, fields: Fields<'_>, reader: &FormulaReader) -> Checked<Formula<Dice>> {
    let times = reader.key_or(fields, "times", 1)?;
    let plus = reader.key_or(fields, "plus", 0)?;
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
    let dcs = node.fields(&keys::ESCAPE)?;
    let never = 2 * *COUNT.end();
    Ok(Escape {
        strength: dcs.int("str")?.unwrap_or(never),
        escape_artist: dcs.int("escape_artist")?.unwrap_or(never),
    })
}
