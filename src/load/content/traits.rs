//! Reads bonuses, switches and defences, wherever they are written.

use super::formula::{Formula, FormulaReader};
use super::ruleset::DefinitionReader;
use crate::dice::Dice;
use crate::load::keys::{self, COUNT, MODEST};
use crate::load::text::canonical;
use crate::load::yaml::{Checked, Fields, Node};
use crate::rules::{Bonus, BonusType, DamageReduction, Regeneration, Scale, Stat, Traits};

/// A name as a roll's modifiers show it.
pub fn label(name: &str) -> String {
    name.replace('_', " ")
}

impl DefinitionReader<'_> {
    /// The [`keys::TRAITS`] of something called `name`.
    pub fn traits(
        &self,
        name: &str,
        fields: Fields<'_>,
        reader: &FormulaReader,
    ) -> Checked<Formula<Traits>> {
        let amount = |node: &Node| reader.int(node, COUNT);
        let defence = |node: &Node| {
            let fields = node.fields(&keys::DEFENCE)?;
            Ok((
                reader.int(fields.need("amount")?, fields.range("amount"))?,
                self.tags(fields, "except")?,
            ))
        };
        let resistance = |(kind, node): (&str, &Node)| {
            Ok((self.damage_type(&canonical(kind), node.key)?, amount(node)?))
        };
        let bonuses = self.bonuses(name, fields, reader)?;
        let plain = Traits {
            switches: fields.choices::<crate::rules::Switch>("switches")?.into_iter().collect(),
            immunities: self.tags(fields, "immunities")?,
            vulnerabilities: fields
                .each("vulnerabilities", |node| self.damage_type(&node.name()?, node.origin))?,
            concealment: fields.or("concealment", 0, Node::percent)?,
            sneak_attack: fields.or("sneak_attack", Dice::NONE, Node::dice)?,
            ..Traits::default()
        };
        let resistances = fields
            .or("resistances", Vec::new(), |node| node.entries()?.map(resistance).collect())?;
        let reductions = fields.each("damage_reduction", defence)?;
        let regeneration = fields.maybe("regeneration", defence)?;
        let fast_healing = reader.key_or(fields, "fast_healing", 0)?;
        let spell_resistance = reader.key_or(fields, "spell_resistance", 0)?;
        Ok(Box::new(move |scale| Traits {
            bonuses: bonuses(scale),
            resistances: resistances.iter().map(|(kind, amount)| (*kind, amount(scale))).collect(),
            damage_reduction: reductions
                .iter()
                .map(|(amount, except)| DamageReduction {
                    amount: amount(scale),
                    except: except.clone(),
                })
                .collect(),
            regeneration: regeneration.as_ref().map(|(amount, except)| Regeneration {
                amount: amount(scale),
                except: except.clone(),
            }),
            fast_healing: fast_healing(scale),
            spell_resistance: spell_resistance(scale),
            ..plain.clone()
        }))
    }

    pub fn bonuses(
        &self,
        name: &str,
        fields: Fields<'_>,
        reader: &FormulaReader,
    ) -> Checked<Formula<Vec<Bonus>>> {
        let maps = fields.each("bonuses", |node| self.bonus(name, node, reader))?;
        Ok(Box::new(move |scale| {
            let sized = |(bonus, amount): &(Bonus, Formula<i32>)| Bonus {
                amount: amount(scale),
                ..bonus.clone()
            };
            maps.iter().flatten().map(sized).collect()
        }))
    }

    /// The `bonuses` of a piece of gear, which are those for its owner at rest.
    pub fn bonuses_at_rest(
        &self,
        name: &str,
        fields: Fields<'_>,
        owner: &Scale,
    ) -> Checked<Vec<Bonus>> {
        Ok(self.bonuses(name, fields, &FormulaReader::new(*owner))?(owner))
    }

    /// One map such as `{attack: 1, saves: 1, type: morale}`.
    fn bonus(
        &self,
        name: &str,
        node: &Node,
        reader: &FormulaReader,
    ) -> Checked<Vec<(Bonus, Formula<i32>)>> {
        let fields = node.fields(&keys::BONUS)?;
        let kind = fields.choice("type")?.unwrap_or(BonusType::Untyped);
        let own_name = if name.is_empty() { kind.into() } else { name };
        let label = label(fields.or("name", own_name, Node::text)?);
        let (against, within) = (
            fields.maybe("against", |node| self.tag(node))?,
            fields.maybe("within", Node::squares)?,
        );
        let unless = fields.maybe("unless", |node| self.tag(node))?;
        let up_to_double = fields.flag("up_to_double")?;

        let mut bonuses = Vec::new();
        for (key, amount) in node.entries()? {
            let stats =
                match (key.parse::<Stat>(), Stat::GROUPS.iter().find(|(group, _)| *group == key)) {
                    _ if key == "ac" && kind.part_of_ac().is_some() => {
                        Vec::from_iter(kind.part_of_ac())
                    }
                    (Ok(stat), _) => vec![stat],
                    (_, Some((_, stats))) => stats.to_vec(),
                    _ => continue,
                };
            let is_aimed = |stat: &Stat| {
                [false, true]
                    .iter()
                    .any(|&ranged| [Stat::attack(ranged), Stat::damage(ranged)].contains(stat))
            };
            if within.is_some() && !stats.iter().all(is_aimed) {
                return Err(amount.fault(format!("a bonus to `{key}` cannot have `within`")).help(
                    "only attack and damage depend on distance; give it as a bonus of its own",
                ));
            }
            if up_to_double
                && !stats.iter().all(|stat| matches!(stat, Stat::LandSpeed | Stat::FlySpeed))
            {
                return Err(amount
                    .fault(format!("a bonus to `{key}` cannot be `up_to_double`"))
                    .help("that is for speeds; give it as a bonus of its own"));
            }
            for stat in stats {
                let amount = reader.int(amount, if within.is_some() { COUNT } else { MODEST })?;
                self.bonus_totals.add(stat, amount(&reader.at_rest), node)?;
                let plain = Bonus::new(&label, stat, kind, 0);
                bonuses.push((Bonus { against, within, unless, up_to_double, ..plain }, amount));
            }
        }
        if bonuses.is_empty() {
            return Err(node
                .fault("this bonus is to nothing")
                .help("name what it adds to, as in `{ac: 1, type: deflection}`"));
        }
        Ok(bonuses)
    }
}
