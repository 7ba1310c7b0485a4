//! Reads bonuses, switches and defences, wherever they are written.

use crate::load::yaml::{Checked, Fault, Fields, Node};
use enum_map::EnumMap;
use enumset::EnumSet;
use strum::VariantNames;

use super::formula::{Formula, FormulaReader};
use super::ruleset::DefinitionReader;
use crate::dice::Dice;
use crate::load::keys::{self, COUNT, MODEST};
use crate::load::layers::Kind;
use crate::load::text::canonical;
use crate::rules::{
    AT_LAND_SPEED, Bonus, BonusType, CasterCheck, DamageReduction, Enchantment, Locomotion,
    Regeneration, Scale, SecondSave, Stat, Switch, Tag, Traits,
};

pub const ATTACK_AND_DAMAGE: [Stat; 4] =
    [Stat::MeleeAttack, Stat::RangedAttack, Stat::MeleeDamage, Stat::RangedDamage];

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
        let defence = |node: &Node| {
            let fields = node.fields(&keys::DEFENCE)?;
            let amount = reader.int(fields.need("amount")?, fields.range("amount"))?;
            Ok((amount, self.tags(fields, "except")?))
        };
        let resistance = |(kind, node): (&str, &Node)| {
            let name = canonical(kind);
            let against = self.damage_type(&name, node.key).or_else(|fault| {
                let is_a_spell = self.source.known(Kind::Spells).any(|spell| spell == name);
                if is_a_spell { self.word(&name, node.key) } else { Err(fault) }
            })?;
            Ok((against, reader.int(node, COUNT)?))
        };
        let type_or_area =
            |node: &Node| if node.is("area") { Ok(Tag::AREA) } else { self.damage_type_at(node) };
        let bonuses = self.bonuses(name, fields, reader)?;
        let speed = |way: Locomotion| {
            fields.maybe(way.into(), |node| {
                if way == Locomotion::Fly && node.is("land") {
                    Ok(AT_LAND_SPEED)
                } else {
                    node.feet_within(0..=1000)
                }
            })
        };
        let speeds =
            [speed(Locomotion::Fly)?, speed(Locomotion::Climb)?, speed(Locomotion::Burrow)?];
        let mut senses = EnumMap::default();
        for (sense, range) in fields.keyed("senses", "sense")? {
            senses[sense] = range.squares()?;
        }
        let triggers = self.triggers(name, fields, reader, false)?;
        let (switches, own_switches) = self.switches(fields, reader)?;
        let (enchantments, caster_checks) =
            (self.enchantments(fields, reader)?, self.caster_checks(fields, reader)?);
        let mut reductions = fields.each("damage_reduction", |node| Ok((defence(node)?, false)))?;
        reductions.extend(fields.maybe("hardness", |node| Ok((defence(node)?, true)))?);
        let second_save = fields.maybe("second_save", |node| {
            let fields = node.fields(&keys::SECOND_SAVE)?;
            Ok((self.tags(fields, "against")?, reader.int(fields.need("bonus")?, MODEST)?))
        })?;
        let rare_keys = ["fast_healing_except", "no_save_against", "second_save", "suppresses"];
        let plain = Traits {
            halves: fields.each("halves", |node| self.damage_type_at(node))?,
            takes_half: fields.each("takes_half", type_or_area)?,
            takes_half_except: self.tags(fields, "takes_half_except")?,
            no_save_against: self.tags(fields, "no_save_against")?,
            suppresses: self.tags(fields, "suppresses")?,
            has_rare_parts: speeds != [None; 3]
                || senses != EnumMap::default()
                || !triggers.is_empty()
                || rare_keys.iter().any(|key| fields.get(key).is_some())
                || !enchantments.is_empty()
                || !caster_checks.is_empty()
                || reductions.iter().any(|((_, except), _)| except.contains(&Tag::MELEE)),
            fast_healing_except: self.tags(fields, "fast_healing_except")?,
            speeds: EnumMap::from_array(speeds),
            senses,
            switches,
            immunities: self.tags(fields, "immunities")?,
            vulnerabilities: fields.each("vulnerabilities", type_or_area)?,
            concealment: fields.or("concealment", 0, Node::percent)?,
            sneak_attack: fields.or("sneak_attack", Dice::NONE, Node::dice)?,
            ..Traits::default()
        };
        let resistances = fields
            .or("resistances", Vec::new(), |node| node.entries()?.map(resistance).collect())?;

        let regeneration = fields.maybe("regeneration", defence)?;
        let fast_healing = reader.key_or(fields, "fast_healing", 0)?;
        let spell_resistance = reader.key_or(fields, "spell_resistance", 0)?;
        let written = move |scale: &Scale| Traits {
            bonuses: bonuses(scale),
            enchantments: enchantments.iter().map(|one| one(scale)).collect(),
            caster_checks: caster_checks.iter().map(|one| one(scale)).collect(),
            triggers: triggers.iter().map(|trigger| trigger(scale)).collect(),
            resistances: resistances.iter().map(|(kind, amount)| (*kind, amount(scale))).collect(),
            damage_reduction: Vec::from_iter(reductions.iter().map(
                |((amount, except), is_hardness)| DamageReduction {
                    amount: amount(scale),
                    except: except.clone(),
                    is_hardness: *is_hardness,
                },
            )),
            second_saves: Vec::from_iter(second_save.iter().map(|(against, bonus)| SecondSave {
                against: against.clone(),
                bonus: bonus(scale),
            })),
            regeneration: regeneration.as_ref().map(|(amount, except)| Regeneration {
                amount: amount(scale),
                except: except.clone(),
            }),
            fast_healing: fast_healing(scale),
            spell_resistance: spell_resistance(scale),
            ..plain.clone()
        };
        Ok(Box::new(move |scale| {
            let mut all = written(scale);
            own_switches.iter().for_each(|switch| all.absorb(switch(scale)));
            all
        }))
    }

    fn enchantments(
        &self,
        fields: Fields<'_>,
        reader: &FormulaReader,
    ) -> Checked<Vec<Formula<Enchantment>>> {
        let mut all = fields.each("enchants", |node| {
            let fields = node.fields(&keys::ENCHANTMENT)?;
            let (with, keen) =
                (fields.or("with", Tag::WEAPON, |node| self.tag(node))?, fields.flag("keen")?);
            let (enhancement, mut tags) =
                (reader.key_or(fields, "enhancement", 0)?, self.tags(fields, "tags")?);
            let (damage, replaces) =
                (fields.maybe("damage", Node::dice)?, fields.flag("replaces")?);
            tags.extend(fields.get("enhancement").map(|_| Tag::MAGIC));
            Ok(Box::new(move |scale: &Scale| Enchantment {
                with,
                enhancement: enhancement(scale),
                tags: tags.clone(),
                keen,
                damage,
                replaces,
            }) as Formula<_>)
        })?;
        let tags = self.tags(fields, "strikes_as")?;
        all.extend((!tags.is_empty()).then(|| {
            super::formula::constant(Enchantment {
                with: Tag::WEAPON,
                enhancement: 0,
                tags,
                keen: false,
                damage: None,
                replaces: false,
            })
        }));
        Ok(all)
    }

    fn caster_checks(
        &self,
        fields: Fields<'_>,
        reader: &FormulaReader,
    ) -> Checked<Vec<Formula<CasterCheck>>> {
        let mut all: Vec<Formula<CasterCheck>> = Vec::new();
        for (key, is_resistance) in [("spell_resistance_against", true), ("caster_check", false)] {
            for (tag, node) in fields.get(key).map(Node::entries).transpose()?.into_iter().flatten()
            {
                let (against, dc) =
                    (self.word(&canonical(tag), node.key)?, reader.int(node, COUNT)?);
                all.push(Box::new(move |scale| CasterCheck {
                    against,
                    dc: dc(scale),
                    is_resistance,
                }));
            }
        }
        Ok(all)
    }

    /// The engine's switches among `switches`, and the traits that the ruleset's stand for.
    fn switches(
        &self,
        fields: Fields<'_>,
        reader: &FormulaReader,
    ) -> Checked<(EnumSet<Switch>, Vec<Formula<Traits>>)> {
        let (mut built_in, mut own, defined) =
            (EnumSet::new(), Vec::new(), &self.defaults.switches);
        for node in fields.node.items_at("switches") {
            let name = node.name()?;
            if let Ok(switch) = name.parse::<Switch>() {
                built_in |= switch;
            } else if let Some((_, traits)) = defined.iter().find(|(other, _)| *other == name) {
                own.push(self.traits(&name, traits.fields(&keys::TRAITS)?, reader)?);
            } else {
                let known = Switch::VARIANTS
                    .iter()
                    .copied()
                    .chain(defined.iter().map(|own| own.0.as_str()));
                return Err(Fault::unknown("switch", &name, known).at(node.origin));
            }
        }
        Ok((built_in, own))
    }

    /// Finds the mistakes in the ruleset's switches, whether or not anything has them.
    pub(super) fn check_own_switches(&self) -> Checked<()> {
        let defined = &self.defaults.switches;
        for (name, node) in defined {
            if name.parse::<Switch>().is_ok() {
                return Err(node.key_fault(format!("`{name}` is a switch of the engine's")));
            }
            self.traits(name, node.fields(&keys::TRAITS)?, &FormulaReader::new(Scale::SAMPLE))
                .map(drop)?;
        }
        Ok(())
    }

    pub fn bonuses(
        &self,
        name: &str,
        fields: Fields<'_>,
        reader: &FormulaReader,
    ) -> Checked<Formula<Vec<Bonus>>> {
        let maps = fields.each("bonuses", |node| self.bonus(name, node, reader))?;
        Ok(Box::new(move |scale| {
            let bonuses = maps.iter().flatten();
            bonuses
                .map(|(bonus, amount)| Bonus { amount: amount(scale), ..bonus.clone() })
                .collect()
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
        let scores = self.own_score_names();
        let fields = node.fields_with(&keys::BONUS, &scores)?;
        let own_type = fields
            .get("type")
            .filter(|node| self.defaults.bonus_types.iter().any(|own| node.is(own)));
        let kind = match own_type {
            Some(_) => BonusType::Other,
            None => fields.choice("type")?.unwrap_or(BonusType::Untyped),
        };
        let own_type = own_type.map(|node| self.tag(node)).transpose()?;
        let own_name = if name.is_empty() { kind.into() } else { name };
        let label = label(fields.or("name", own_name, Node::text)?);
        let against = fields.maybe("against", |node| self.tag(node))?;
        let within = fields.maybe("within", Node::squares)?;
        let unless = fields.maybe("unless", |node| self.tag(node))?;
        let except = fields.maybe("except", |node| self.tag(node))?;
        let up_to_double = fields.flag("up_to_double")?;

        let mut bonuses = Vec::new();
        for (key, amount) in node.entries()? {
            let group = Stat::GROUPS.iter().find(|(group, _)| *group == key);
            let score = self.own_score(key);
            if score.is_some() {
                fields.forbid(&["against"], &format!("on a bonus to `{key}`"))?;
            }
            let against = score.map(|score| score.name).or(against);
            let stats = match (key.parse::<Stat>(), group) {
                _ if let Some(score) = score => vec![score.kind.stat()],
                _ if let ("ac", Some(part)) = (key, kind.part_of_ac()) => vec![part],
                (Ok(stat), _) => vec![stat],
                (_, Some((_, stats))) => stats.to_vec(),
                _ => continue,
            };
            let is_speed = |stat: &Stat| matches!(stat, Stat::LandSpeed | Stat::FlySpeed);
            if within.is_some() && !stats.iter().all(|stat| ATTACK_AND_DAMAGE.contains(stat)) {
                let fault = amount.fault(format!("a bonus to `{key}` cannot have `within`"));
                let help =
                    "only attack and damage depend on distance; give it as a bonus of its own";
                return Err(fault.help(help));
            } else if up_to_double && !stats.iter().all(is_speed) {
                let fault = amount.fault(format!("a bonus to `{key}` cannot be `up_to_double`"));
                return Err(fault.help("that is for speeds; give it as a bonus of its own"));
            }
            for stat in stats {
                let amount = reader.int(amount, if within.is_some() { COUNT } else { MODEST })?;
                self.bonus_totals.add(stat, amount(&reader.at_rest), node)?;
                let plain = Bonus::new(&label, stat, kind, 0);
                bonuses.push((
                    Bonus { own_type, against, except, within, unless, up_to_double, ..plain },
                    amount,
                ));
            }
        }
        if bonuses.is_empty() {
            let help = "name what it adds to, as in `{ac: 1, type: deflection}`";
            return Err(node.fault("this bonus is to nothing").help(help));
        }
        Ok(bonuses)
    }
}
