//! Reads the spells that a creature has prepared or knows, and its spell-like abilities.

use super::{Feature, rename};
use crate::load::content::creature::{add_feature, counted, listed, resting_scores};
use crate::load::content::ruleset::DefinitionReader;
use crate::load::keys::{self, CASTER_LEVELS, COUNT};
use crate::load::layers::Kind;
use crate::load::yaml::{Checked, Fault, Fields, Mention, Node, Value, all};
use crate::rules::{Ability, Creature, Form, Power, Scale, Variant, modifier};
use crate::sort::Sort;

const SPELL_LEVELS: usize = 10;

/// One of the ways in which a creature casts spells.
struct Caster {
    level: i32,
    ability: Ability,
    is_arcane: bool,
    is_spontaneous: bool,
    /// The class whose spells it has.
    list: Option<String>,
    /// By spell level, if its class gives them. It is `None` for a level that it cannot cast.
    slots: Option<[Option<u32>; SPELL_LEVELS]>,
}

/// A spell as a creature has it.
struct Spell {
    variants: Vec<Power>,
    /// The place of its caster, and the level of the slot that it takes.
    caster: usize,
    slot: usize,
}

impl DefinitionReader<'_> {
    pub(in crate::load::content) fn spells(
        &self,
        creature: &mut Creature,
        fields: Fields<'_>,
        scale: &Scale,
    ) -> Checked<()> {
        let Some(first) = fields.get("caster") else {
            // A class that casts only from some level on has nothing to prepare before it.
            return fields.forbid(
                &["spells", "slots", "known", "other_casters"],
                "without `caster: {level: N, ability: int}`",
            );
        };
        let casters = all([first]
            .into_iter()
            .chain(fields.node.items_at("other_casters"))
            .map(|node| self.caster(creature, node)))?;
        creature.casting_score =
            resting_scores(creature)[casters[0].ability].map(|score| (casters[0].ability, score));
        creature.arcane = casters.iter().any(|caster| caster.is_arcane);

        let read = |mention: &Mention<'_>, is_known| {
            let (count, changes) = counted(mention)?;
            Checked::Ok((
                self.listed_spell((mention, changes), (&casters, is_known), fields, scale)?,
                count,
            ))
        };
        let list =
            |key, is_known| all(listed(fields, key)?.iter().map(|mention| read(mention, is_known)));

        // These lists run up to level 9 for every caster, so what is too high for all its classes is not read.
        let highest = |caster: &Caster| {
            caster.slots.map_or(Some(SPELL_LEVELS), |slots| slots.iter().rposition(Option::is_some))
        };
        let highest = casters.iter().filter_map(highest).max();
        let up_to_its_level = |key| {
            let mentions = listed(fields, key)?;
            all(mentions
                .iter()
                .filter(|mention| Some(self.lowest_level(mention)) <= highest)
                .map(|mention| read(mention, false)))
        };
        let mut prepared = list("spells", false)?;
        fill_slots(&mut prepared, up_to_its_level("prepares")?, &casters);

        let is_castable = |spell: &Spell| {
            casters[spell.caster].slots.is_none_or(|slots| slots[spell.slot].is_some())
        };
        let mut from_domains = up_to_its_level("domain_spells")?;
        from_domains.order_by_key(|(spell, _)| spell.slot);
        from_domains.dedup_by_key(|(spell, _)| spell.slot);
        let mut of_domains_alone = Vec::new();
        for (spell, _) in from_domains.into_iter().filter(|(spell, _)| is_castable(spell)) {
            match prepared.iter_mut().find(|(own, _)| own.is_same_as(&spell)) {
                Some((_, count)) => *count += 1,
                None => of_domains_alone.push(spell),
            }
        }
        let pools = give_prepared(creature, prepared);
        for spell in of_domains_alone {
            creature.spell_pools.push((creature.pools.len(), spell.slot));
            add_feature(creature, Feature::Active(spell.variants, Some(1)), None);
        }
        for (spell, _) in
            up_to_its_level("converts_to")?.into_iter().filter(|(spell, _)| is_castable(spell))
        {
            let usable = pools
                .iter()
                .filter(|(caster, slot, _)| *caster == spell.caster && *slot >= spell.slot)
                .map(|pool| pool.2);
            let Some(pools) =
                usable.clone().min().zip(usable.max()).map(|(first, last)| first..last + 1)
            else {
                continue;
            };
            let converted = |mut power: Power| {
                name_variant(&mut power, &[Variant::CONVERTED.into()]);
                Power { pools: pools.clone(), ..power }
            };
            creature.powers.extend(spell.variants.into_iter().map(converted));
        }
        give_known(creature, fields, list("known", true)?, &casters)
    }

    /// The lowest level that a spell has for any class, or 0 if that cannot be told.
    fn lowest_level(&self, mention: &Mention<'_>) -> usize {
        let spell = self.source.lookup(Kind::Spells, &mention.name).ok();
        let own = mention.details.into_iter().chain(spell).filter_map(|node| node.get("level"));
        let by_class =
            spell.into_iter().flat_map(|spell| spell.entries_at("classes")).map(|(_, level)| level);
        own.chain(by_class).map(|level| level.int(COUNT).unwrap_or(0)).min().unwrap_or(0) as usize
    }

    fn caster(&self, creature: &Creature, node: &Node) -> Checked<Caster> {
        let fields = node.fields(&keys::CASTER)?;
        let ability = if self.rules.constants.has_abilities {
            fields.need_choice("ability")?
        } else {
            Ability::Int
        };
        let (score, per_day) = (
            resting_scores(creature)[ability],
            fields.each("per_day", |count| {
                if count.is("none") { Ok(None) } else { count.int(COUNT).map(Some) }
            })?,
        );
        let slots = std::array::from_fn(|level| {
            let (usual, level) = (per_day.get(level).copied()??, level as i32);
            let bonus = if level > 0 && modifier(score) >= level {
                1 + (modifier(score) - level) / 4
            } else {
                0
            };
            Some((usual + bonus).unsigned_abs())
                .filter(|&count| count > 0 && score >= Some(10 + level))
        });
        Ok(Caster {
            level: fields.need_int("level")?,
            ability,
            is_arcane: fields.flag("arcane")?,
            is_spontaneous: fields.flag("spontaneous")?,
            list: fields.maybe("list", Node::name)?,
            slots: fields.get("per_day").map(|_| slots),
        })
    }

    /// It is cast by the first class that has it, of those that cast as it is listed: `is_known` or prepared.
    fn listed_spell(
        &self,
        (mention, mut changes): (&Mention<'_>, Option<Node>),
        (casters, is_known): (&[Caster], bool),
        sheet: Fields<'_>,
        scale: &Scale,
    ) -> Checked<Spell> {
        let mut node = self.source.find(Kind::Spells, &mention.name, mention.origin)?.clone();
        let level_for = |caster: &Caster| node.get("classes")?.get(caster.list.as_ref()?).cloned();
        let fit = |place: &usize| {
            (casters[*place].is_spontaneous != is_known, level_for(&casters[*place]).is_none())
        };
        let place = (0..casters.len()).min_by_key(fit).unwrap_or(0);
        let (caster, feats) =
            (&casters[place], changes.as_mut().and_then(|changes| changes.remove("metamagic")));
        level_for(caster).into_iter().for_each(|level| node.put("level", level));
        let (mut node, mut raised) = (node.merged(changes.as_ref()), 0);
        let feats = feats.as_ref().map_or(&[][..], Node::items);
        for feat in feats {
            raised += self.apply_metamagic(&mut node, feat, sheet)?;
            if is_known && node.get("action").is_none_or(|action| !action.is("round")) {
                node.put("action", Node::new(Value::Scalar("full_round".into()), feat.origin));
            }
        }
        let is_stronger =
            |tag: &Node| node.items_at("tags").iter().any(|own| own.as_text() == tag.as_text());
        let level = caster.level
            + i32::from(sheet.node.items_at("stronger_spells").iter().any(is_stronger));
        let mut variants = self
            .spell(&mention.name, &node, Some(level), Some(caster.ability), scale)
            .map_err(|fault| self.placed(fault, &node, mention))?;
        for power in &mut variants {
            power.is_divine = !caster.is_arcane && casters.len() > 1;
            if !feats.is_empty() {
                power.metamagic = all(feats.iter().map(Node::name))?;
                name_variant(power, &power.metamagic.clone());
            }
        }
        let slot = (variants[0].spell_level + raised) as usize;
        if slot >= SPELL_LEVELS {
            return Err(mention.origin.fault(format!(
                "with its metamagic this needs a slot of level {slot}, and 9 is the highest"
            )));
        }
        Ok(Spell { variants, caster: place, slot })
    }

    /// Changes a spell as a `feat` on the sheet does. Returns by how many levels that raises its slot.
    fn apply_metamagic(&self, spell: &mut Node, feat: &Node, sheet: Fields<'_>) -> Checked<i32> {
        let name = feat.name()?;
        let effect = self.source.find(Kind::Feats, &name, feat.origin)?.get("metamagic");
        let effect = effect
            .ok_or_else(|| feat.fault(format!("`{name}` is no metamagic feat")))?
            .fields(&keys::METAMAGIC)?;
        if listed(sheet, "feats")?.iter().all(|own| own.name != name) {
            return Err(feat.fault(format!("`{name}` is not among this creature's `feats`")));
        }
        if let Some(changes) = effect.get("spell") {
            let tags = [spell.items_at("tags"), changes.items_at("tags")].concat();
            spell.merge(changes);
            spell.put("tags", Node::new(Value::List(tags), feat.origin));
        }
        effect.need_int("levels")
    }

    /// A spell that is left out is at fault where it is named.
    fn placed(&self, fault: Fault, spell: &Node, mention: &Mention<'_>) -> Fault {
        if spell.get("left_out").is_some() { fault.at(mention.origin) } else { fault }
    }

    pub(in crate::load::content) fn spell_like(
        &self,
        creature: &mut Creature,
        sheet: Fields<'_>,
        scale: &Scale,
    ) -> Checked<()> {
        for group in sheet.each("spell_like", |node| node.fields(&keys::SPELL_LIKE_GROUP))? {
            let level =
                crate::load::content::FormulaReader::key_at_rest(scale, group, "caster_level")?
                    .unwrap_or(scale.hit_dice.min(*CASTER_LEVELS.end()));
            let ability = group.choice("ability")?.unwrap_or(Ability::Cha);
            for (key, uses) in [("at_will", None), ("daily", Some(1))] {
                for mention in listed(group, key)? {
                    let (count, changes) = counted(&mention)?;
                    let node = self
                        .source
                        .find(Kind::Spells, &mention.name, mention.origin)?
                        .merged(changes.as_ref());
                    let mut variants = self
                        .spell(&mention.name, &node, Some(level), Some(ability), scale)
                        .map_err(|fault| self.placed(fault, &node, &mention))?;
                    for power in &mut variants {
                        power.gestures = false;
                        rename(power, &mention.name, Form::SpellLike);
                    }
                    add_feature(creature, Feature::Active(variants, uses), Some(count));
                }
            }
        }
        Ok(())
    }
}

impl Spell {
    fn is_same_as(&self, other: &Spell) -> bool {
        (self.caster, self.slot, self.variants[0].label())
            == (other.caster, other.slot, other.variants[0].label())
    }
}

/// Tells a way of casting a spell from the usual one, by some more `words` in the name of its variant.
fn name_variant(power: &mut Power, words: &[String]) {
    let own = power.variant.iter().map(|own| own.name.as_str());
    let name = Vec::from_iter(own.chain(words.iter().map(String::as_str))).join("_");
    power.variant = Some(Variant {
        label: format!("{} ({name})", power.name),
        name,
        is_first: !power.is_further_variant(),
    });
}

/// Gives the slots that `prepared` leaves empty to the `wanted` spells of each level, in turn.
fn fill_slots(prepared: &mut Vec<(Spell, u32)>, wanted: Vec<(Spell, u32)>, casters: &[Caster]) {
    let shares_slots =
        |one: &Spell, other: &Spell| (one.caster, one.slot) == (other.caster, other.slot);
    let share = |(place, (spell, _)): (usize, &(Spell, u32))| {
        let taken = prepared
            .iter()
            .filter(|(other, _)| shares_slots(spell, other))
            .map(|(_, count)| count)
            .sum();
        let free = casters[spell.caster]
            .slots
            .and_then(|slots| slots[spell.slot])
            .unwrap_or(0)
            .saturating_sub(taken);
        let rivals = |some: &[(Spell, u32)]| {
            some.iter().filter(|(other, _)| shares_slots(spell, other)).count() as u32
        };
        free / rivals(&wanted) + u32::from(rivals(&wanted[..place]) < free % rivals(&wanted))
    };
    let counts = Vec::from_iter(wanted.iter().enumerate().map(share));
    prepared.extend(
        wanted
            .into_iter()
            .zip(counts)
            .filter(|&(_, count)| count > 0)
            .map(|((spell, _), count)| (spell, count)),
    );
}

/// Returns the caster, the slot level and the pool of each. The pools of one caster are in a row, from the lowest level.
fn give_prepared(
    creature: &mut Creature,
    prepared: Vec<(Spell, u32)>,
) -> Vec<(usize, usize, usize)> {
    let (first, mut order) = (creature.pools.len(), Vec::from_iter(0..prepared.len()));
    order.order_by_key(|&place| (prepared[place].0.caster, prepared[place].0.slot));
    creature.pools.extend(order.iter().map(|&place| prepared[place].1));
    let mut pools = Vec::new();
    for (place, (spell, _)) in prepared.into_iter().enumerate() {
        let pool = first + order.iter().take_while(|&&other| other != place).count();
        creature.powers.extend(
            spell.variants.into_iter().map(|power| Power { pools: pool..pool + 1, ..power }),
        );
        creature.spell_pools.push((pool, spell.slot));
        pools.push((spell.caster, spell.slot, pool));
    }
    pools
}

/// Its `slots` are those of its first spontaneous class, and stand in place of what that gives.
fn give_known(
    creature: &mut Creature,
    fields: Fields<'_>,
    known: Vec<(Spell, u32)>,
    casters: &[Caster],
) -> Checked<()> {
    let mut written = fields.get("slots");
    if written.is_some() {
        fields.need("known")?;
    }
    let mut firsts: Vec<Option<usize>> = vec![None; casters.len()];
    for (spell, _) in known {
        if firsts[spell.caster].is_none() {
            let (first, mut counts) = (creature.pools.len(), [0; SPELL_LEVELS]);
            match (
                written.take(),
                casters[spell.caster].slots.filter(|_| casters[spell.caster].is_spontaneous),
            ) {
                (None, Some(slots)) => counts = slots.map(|count| count.unwrap_or(0)),
                (slots, _) => {
                    for (level, count) in
                        slots.map_or_else(|| fields.need("slots"), Ok)?.entries()?
                    {
                        let Ok(level @ ..SPELL_LEVELS) = level.parse::<usize>() else {
                            return Err(count.key_fault("a spell's level is from 0 to 9"));
                        };
                        counts[level] = count.int(COUNT)?.unsigned_abs();
                    }
                }
            }
            creature.pools.extend(counts);
            creature.spell_pools.extend((first..).zip(0..SPELL_LEVELS));
            if creature.slot_pools.is_empty() {
                creature.slot_pools = first..first + SPELL_LEVELS;
            }
            firsts[spell.caster] = Some(first);
        }
        let pools =
            firsts[spell.caster].map_or(0..0, |first| first + spell.slot..first + SPELL_LEVELS);
        creature.powers.extend(
            spell.variants.into_iter().map(|power| Power { pools: pools.clone(), ..power }),
        );
    }
    Ok(())
}
