//! Reads one effect of a power.

use strum::VariantArray;

use super::error::Checked;
use super::fields::{COUNT, Fields, MODEST};
use super::node::Node;
use super::power::Scale;
use super::ruleset::Book;
use super::traits::TRAIT_KEYS;
use crate::dice::Dice;
use crate::rules::{Ability, Affects, Change, Effect, Escape, Filter, Maneuver, Size, Tag, When};

pub const FILTER_KEYS: &[&str] = &["only", "except", "min_hit_dice", "max_hit_dice", "max_size"];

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
const DAMAGE_KEYS: &[&str] = &["type", "physical"];
const LASTING_KEYS: &[&str] = &["rounds", "ends", "escape"];
const TIMING_KEYS: &[&str] = &["when", "after", "repeats", "helpful"];

impl Book<'_> {
    pub fn filter(&self, fields: Fields<'_>, scale: &Scale) -> Checked<Filter> {
        let bound =
            |key, default| fields.or(key, default, |node| scale.int(node, -10_000..=10_000));
        Ok(Filter {
            only: self.tags(fields, "only")?,
            except: self.tags(fields, "except")?,
            hit_dice: bound("min_hit_dice", 0)?..=bound("max_hit_dice", i32::MAX)?,
            max_size: fields.or("max_size", Size::Colossal, |node| node.choice("size"))?,
        })
    }

    /// One entry of the `effects` of the power called `name`. It is several effects if it names
    /// several abilities.
    pub fn effects(
        &self,
        name: &str,
        node: &Node,
        scale: &Scale,
        affects: Affects,
    ) -> Checked<Vec<Effect>> {
        let fields = node.fields(
            "an effect",
            &[HEADS, TRAIT_KEYS, DICE_KEYS, DAMAGE_KEYS, LASTING_KEYS, TIMING_KEYS, FILTER_KEYS],
        )?;
        let changes = self.changes(name, fields, scale)?;
        let mut filter = self.filter(fields, scale)?;
        let mut helpful = false;
        match changes.first() {
            Some(Change::Heal(_) | Change::TemporaryHp(_) | Change::Remove(_)) => helpful = true,
            Some(Change::Traits(traits)) => {
                let net: i32 = traits.bonuses.iter().map(|bonus| bonus.amount).sum();
                helpful = net >= 0
                    && traits.vulnerabilities.is_empty()
                    && !traits.switches.iter().any(|switch| switch.is_hindrance());
            }
            Some(Change::Maneuver(Maneuver::Grapple)) if fields.get("max_size").is_none() => {
                filter.max_size = Size::VARIANTS
                    .iter()
                    .copied()
                    .rfind(|&size| size < scale.size)
                    .unwrap_or(Size::Fine);
            }
            Some(Change::Zone(_))
                if !matches!(
                    affects,
                    Affects::Burst(_) | Affects::Spread(_) | Affects::Cone(_) | Affects::Line(_)
                ) =>
            {
                return Err(node.fault("a zone needs a burst, spread, cone or line"));
            }
            _ => {}
        }

        let escape = |node: &Node| {
            let dcs = node.fields("`escape`", &[&["str", "escape_artist"]])?;
            let never = 2 * *COUNT.end();
            Ok(Escape {
                strength: dcs.int("str", never, COUNT)?,
                escape_artist: dcs.int("escape_artist", never, COUNT)?,
            })
        };
        if fields.get("after").is_none() {
            fields.forbid(&["repeats"], "without `after`")?;
        }
        let effect = |change| {
            Ok(Effect {
                change,
                helpful: fields.or("helpful", helpful, Node::flag)?,
                filter: filter.clone(),
                when: fields.or("when", When::Failed, |node| node.choice("result of a save"))?,
                rounds: fields.maybe("rounds", |node| scale.dice(node))?,
                ends: fields.maybe("ends", |node| node.choice("ending"))?,
                escape: fields.maybe("escape", escape)?,
                after: fields
                    .or("after", 0, |node| scale.int(node, MODEST))?
                    .max(i32::from(fields.get("after").is_some())),
                repeats: fields.or("repeats", 1, |node| scale.int(node, COUNT))?,
            })
        };
        changes.into_iter().map(effect).collect()
    }

    fn changes(&self, name: &str, fields: Fields<'_>, scale: &Scale) -> Checked<Vec<Change>> {
        let Some((head, node)) = fields.one_of(HEADS)? else {
            if !TRAIT_KEYS.iter().any(|key| fields.get(key).is_some()) {
                return Err(fields
                    .node
                    .fault("this effect does nothing")
                    .help(format!("give `bonuses` or one of `{}`", HEADS.join("`, `"))));
            }
            fields.forbid(&[DICE_KEYS, DAMAGE_KEYS].concat(), "on an effect that gives traits")?;
            return Ok(vec![Change::Traits(Box::new(self.traits(name, fields, scale)?))]);
        };
        let reason = format!("beside `{head}`");
        fields.forbid(TRAIT_KEYS, &reason)?;
        fields.forbid(if head == "damage" { &[] } else { DAMAGE_KEYS }, &reason)?;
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

        let dice = |node: &Node| -> Checked<Dice> {
            let times = fields.or("times", 1, |node| scale.int(node, -100..=100))?.max(1);
            let plus = fields.or("plus", 0, |node| scale.int(node, MODEST))?;
            scale
                .dice(node)?
                .times(times)
                .plus(plus)
                .checked()
                .map_err(|error| node.fault(error.to_string()))
        };
        let each_ability = |make: fn(_, Dice) -> Change| {
            node.keyed("ability")?
                .into_iter()
                .map(|(ability, node)| Ok(make(ability, dice(node)?)))
                .collect()
        };
        let change = match head {
            "ability_damage" => return each_ability(Change::AbilityDamage),
            "ability_penalty" => {
                for (ability, node) in node.keyed::<Ability>("ability")? {
                    let Dice { count, sides, bonus } = dice(node)?;
                    self.tally.add(ability.stat(), count * sides + bonus.abs(), node)?;
                }
                return each_ability(Change::AbilityPenalty);
            }
            "damage" => {
                let kind = fields.or("type", Tag::UNTYPED, |node| {
                    self.damage_type(&node.name()?, node.origin)
                })?;
                Change::Damage { dice: dice(node)?, kind, physical: fields.flag("physical")? }
            }
            "heal" => Change::Heal(dice(node)?),
            "temporary_hp" => Change::TemporaryHp(dice(node)?),
            "negative_levels" => Change::NegativeLevels(dice(node)?),
            "condition" => Change::Condition(self.condition(&node.name()?, node.origin)?),
            "remove" => Change::Remove(self.tags(fields, head)?),
            "maneuver" => Change::Maneuver(node.choice("maneuver")?),
            _ if node.is("difficult") => Change::Zone(None),
            _ => Change::Zone(Some(self.condition(&node.name()?, node.origin)?)),
        };
        Ok(vec![change])
    }
}
