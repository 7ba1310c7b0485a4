//! Drafts spells prepared, spells known and spell-like abilities.

use serde_json::{Map, Value, json};

use super::Drafter;
use super::draft::{Draft, absorb, items, merge};
use super::spells::DraftSpell;
use crate::import::printed::block::Block;
use crate::import::printed::prose::{Paragraph, not_read, sentences, states_rules};
use crate::import::printed::spells::{Casting, Group, Spell, SpellList, casting};
use crate::import::printed::text::{key, regex};
use crate::load::keys::CASTER_LEVELS;
use crate::load::layers::Kind;
use crate::rules::{Ability, modifier};

/// In bytes. An epic caster's list is several times as long as any other paragraph.
const LONGEST_LIST: usize = 8000;
/// The feats that change some uses of one spell-like ability, each with the metamagic that it is like.
const SPELL_LIKE_FEATS: [(&str, &str); 2] = [
    ("empower_spell_like_ability", "empower_spell"),
    ("quicken_spell_like_ability", "quicken_spell"),
];
const USES_WITH_A_FEAT: i32 = 3;

/// Whether an entry of the table, or a title in the text, is dealt with here.
pub fn is_about_spells(entry: &str) -> bool {
    casting(entry).is_some() || key(entry) == "spells"
}

/// One way of casting.
struct Caster {
    class: Option<String>,
    level: i32,
    ability: Ability,
    keys: Value,
}

impl Drafter {
    /// This comes after all else that bears on a DC.
    pub(super) fn spell_lists(&self, block: &Block, draft: &mut Draft) {
        let mut sheet = draft.definition();
        sheet.retain(|key, _| !matches!(key.as_str(), "tags" | "specials" | "items"));
        sheet.retain(|key, _| {
            !key.contains("weapons") && !matches!(key.as_str(), "off_hand" | "full_attacks")
        });
        let entries = || block.specials.iter().flatten().filter(|entry| is_about_spells(entry));
        let is_spell_like = |title: &str| casting(title) == Some(Casting::SpellLike);

        let (mut casters, mut titles) = (Vec::new(), Vec::new());
        for paragraph in block.prose.paragraphs.values().filter(|own| casting(&own.title).is_some())
        {
            let title = paragraph.title.to_lowercase();
            let is_listed = entries().any(|entry| is_spell_like(entry) == is_spell_like(&title));
            match spell_list(paragraph).filter(|_| is_listed || !paragraph.is_apart) {
                Some(list) => {
                    draft.missing.extend(
                        list.unread.first().map(|rest| format!("{title} ({})", not_read(rest))),
                    );
                    match list.casting {
                        Casting::SpellLike => self.spell_like(&list, &sheet, draft),
                        _ => casters.extend(
                            self.caster(&title, &list, block, draft).map(|own| (own, list)),
                        ),
                    }
                }
                None => draft.lacks(&title),
            }
            titles.push(title);
        }
        let described = block.prose.about("spells");
        for entry in entries().chain(described.map(|own| &own.title)) {
            if titles.iter().all(|title| is_spell_like(title) != is_spell_like(entry)) {
                draft.lacks(entry.to_lowercase());
            }
        }
        let rule =
            described.and_then(|own| sentences(&own.text).find(|sentence| states_rules(sentence)));
        draft.missing.extend(rule.map(|rule| format!("spells ({})", not_read(rule))));

        if let [(first, _), others @ ..] = &casters[..] {
            let others = Vec::from_iter(others.iter().map(|(own, _)| own.keys.clone()));
            for keys in [&mut sheet, &mut draft.keys] {
                absorb(keys, &json!({"caster": first.keys, "other_casters": others}));
            }
        }
        for (caster, list) in &casters {
            self.class_spells(caster, list, &sheet, block, draft);
        }
        self.domains(block, casters.first().map(|(own, _)| own.level), draft);
    }

    /// Who casts a list. Its title may name the class, or else the heading or the text of `Spells` does.
    fn caster(
        &self,
        title: &str,
        list: &SpellList,
        block: &Block,
        draft: &mut Draft,
    ) -> Option<Caster> {
        let is_known = list.casting == Casting::Known;
        let text = block.prose.about("spells").map_or("", |own| own.text.as_str());
        let said = regex!(r"(?i)(\d\d?)(?:st|nd|rd|th)[- ]level ([a-z]+)").captures(text);
        let said = said.and_then(|own| Some((own[2].to_owned(), own[1].parse().ok()?)));
        let class_of = |words: &str| self.phrasebook.name(Kind::Classes, words);
        let casting_of = |class: &str| Some(self.lookup(Kind::Classes, class, "caster")?.to_json());
        let is_set = |value: &Value| *value == true || *value == "true";
        let fits = |(words, _): &&(String, i32)| match list.class.as_str() {
            "" => class_of(words)
                .and_then(casting_of)
                .is_some_and(|own| is_set(&own["spontaneous"]) == is_known),
            named => {
                named.ends_with(words.as_str())
                    || class_of(words).is_some_and(|own| class_of(named) == Some(own))
            }
        };
        let taken = said.iter().chain(&block.classes).find(fits);
        let class = class_of(&list.class).or_else(|| class_of(&taken?.0));
        let usual = class.and_then(casting_of).unwrap_or_default();

        // A paladin casts at `class_level / 2`.
        let divisor =
            usual["level"].as_str().and_then(|own| own.split_once('/')?.1.trim().parse().ok());
        let level = list.caster_level.or_else(|| taken?.1.checked_div(divisor.unwrap_or(1)));
        let Some(level) = level.filter(|level| CASTER_LEVELS.contains(level)) else {
            draft.lacks(format!("{title} (no caster level is printed)"));
            return None;
        };
        let ability = list.ability.or_else(|| usual["ability"].as_str()?.parse().ok());
        let ability = ability.unwrap_or_else(|| {
            let scores = [Ability::Int, Ability::Wis, Ability::Cha];
            let best =
                scores.into_iter().max_by_key(|&own| block.abilities[own]).filter(|_| !is_known);
            let guess = best.unwrap_or(Ability::Cha);
            draft.lacks(format!(
                "{title} (its class is not known, so it casts with {})",
                guess.label()
            ));
            guess
        });
        let mut keys = json!({"level": level, "ability": <&str>::from(ability)});
        for (flag, holds) in [("arcane", is_set(&usual["arcane"])), ("spontaneous", is_known)] {
            if holds {
                keys[flag] = true.into();
            }
        }
        usual["list"].as_str().or(class).inspect(|list| keys["list"] = (*list).into());
        Some(Caster { class: class.map(str::to_owned), level, ability, keys })
    }

    fn class_spells(
        &self,
        caster: &Caster,
        list: &SpellList,
        sheet: &Map<String, Value>,
        block: &Block,
        draft: &mut Draft,
    ) {
        let is_known = list.casting == Casting::Known;
        if is_known && (list.slots.is_empty() || draft.keys.contains_key("slots")) {
            let why = if list.slots.is_empty() {
                "its spells a day are not printed"
            } else {
                "a second list"
            };
            return draft.lacks(format!("spells known ({why})"));
        }
        let key = if is_known { "known" } else { "spells" };
        let slots: Value =
            list.slots.iter().map(|(level, count)| (level.to_string(), *count)).collect();
        let alone = |mention: Value| {
            let mut sheet = sheet.clone();
            sheet.insert(key.into(), json!([mention]));
            sheet.extend(is_known.then(|| ("slots".into(), slots.clone())));
            sheet.into()
        };
        // Spell Focus comes on top of a DC that is printed for the whole list.
        let usual_gap =
            list.base_dc.map_or(0, |dc| dc - 10 - modifier(block.abilities[caster.ability]));

        for printed in &list.spells {
            let Some(mut spell) = self.spell(printed, "spell", draft) else { continue };
            let mut lacks = |why: &str| draft.lacks(format!("{} (spell; {why})", printed.name));
            let Group::Level(slot) = printed.group else {
                lacks("its level is not printed");
                continue;
            };
            let raised: i32 =
                spell.metamagic.iter().filter_map(|feat| Some(self.metamagic(feat)?.0)).sum();
            if !spell.metamagic.is_empty() {
                spell.changes.insert("metamagic".into(), spell.metamagic.clone().into());
            }
            let mut derived = self.derived(&spell, &alone);
            if derived.as_ref().is_none_or(|own| own.level + raised != slot) {
                spell.changes.insert("level".into(), (slot - raised).into());
                derived = self.derived(&spell, &alone);
            }
            let Some(derived) = derived else {
                lacks("the rules do not let it be cast as printed");
                continue;
            };
            let level = printed.caster_level.unwrap_or(caster.level);
            if level != derived.caster_level {
                lacks(&format!("caster level {} stands in for {level}", derived.caster_level));
            }
            let gap = printed.dc.zip(derived.dc).map_or(usual_gap, |(printed, own)| printed - own);
            self.raise_dc(&mut spell, gap);
            if is_known && !list.slots.contains_key(&slot) {
                lacks("its spells a day are not printed");
            }
            draft.push(key, spell.mention(if is_known { 1 } else { printed.count }));
        }
        if is_known && draft.keys.contains_key("known") {
            draft.set("slots", slots);
        }
        if let Some(class) = &caster.class {
            let rebukes = draft.specials.contains_key("rebuke_undead");
            let is_evil =
                draft.keys.get("tags").is_some_and(|tags| items(tags).contains(&"evil".into()));
            self.hint(
                &format!("{} {class} spells", if rebukes || is_evil { "evil" } else { "good" }),
                draft,
            );
        }
    }

    fn spell_like(&self, list: &SpellList, sheet: &Map<String, Value>, draft: &mut Draft) {
        let mut groups = match draft.keys.shift_remove("spell_like") {
            Some(earlier) => items(&earlier).to_vec(),
            None => Vec::new(),
        };
        for printed in &list.spells {
            let Some(spell) = self.spell(printed, "spell-like", draft) else { continue };
            let level = printed.caster_level.or(list.caster_level);
            if level.is_none() && !list.casts_at_hit_dice {
                draft.lacks(
                    "spell-like abilities (no caster level is printed, so its Hit Dice stand in)",
                );
            }
            let mut group = json!({});
            level.inspect(|level| group["caster_level"] = (*level).into());
            let ability = list.ability.filter(|&own| own != Ability::Cha);
            ability.inspect(|own| group["ability"] = <&str>::from(*own).into());

            let Some(spell) = self.innate(spell, printed, &group, sheet) else {
                draft.lacks(format!(
                    "{} (spell-like; the rules do not let it be cast as printed)",
                    printed.name
                ));
                continue;
            };
            let is_same =
                |own: &Value| ["caster_level", "ability"].iter().all(|key| own[key] == group[key]);
            let place = groups.iter().position(is_same).unwrap_or(groups.len());
            if place == groups.len() {
                groups.push(group);
            }
            for (key, mention) in self.uses(&spell, printed, sheet) {
                groups[place][key] = [items(&groups[place][key]), &[mention]].concat().into();
            }
        }
        draft.set("spell_like", groups);
    }

    /// A spell-like ability with its metamagic and its printed DC, if it can be played in this group.
    fn innate(
        &self,
        mut spell: DraftSpell,
        printed: &Spell,
        group: &Value,
        sheet: &Map<String, Value>,
    ) -> Option<DraftSpell> {
        for feat in &spell.metamagic {
            absorb(&mut spell.changes, &self.metamagic(feat)?.1);
        }
        let alone = |mention: Value| {
            let mut sheet = Value::from(sheet.clone());
            sheet["spell_like"] = group.clone();
            sheet["spell_like"]["at_will"] = json!([mention]);
            sheet
        };
        let derived =
            self.derived(&spell, &alone).filter(|_| !matches!(printed.group, Group::Level(_)))?;
        self.raise_dc(
            &mut spell,
            printed.dc.zip(derived.dc).map_or(0, |(printed, own)| printed - own),
        );
        Some(spell)
    }

    /// Its mentions under `at_will` and `daily`, with those for the uses that a feat changes.
    fn uses(
        &self,
        spell: &DraftSpell,
        printed: &Spell,
        sheet: &Map<String, Value>,
    ) -> Vec<(&'static str, Value)> {
        let mut left =
            if let Group::Daily(uses) = printed.group { Some(uses * printed.count) } else { None };
        let mut mentions = Vec::new();
        for (feat, like) in SPELL_LIKE_FEATS {
            let is_taken = sheet
                .get("feats")
                .is_some_and(|own| items(own).contains(&json!({feat: spell.name})));
            let count = left.unwrap_or(USES_WITH_A_FEAT).min(USES_WITH_A_FEAT);
            let is_plain = spell.metamagic.is_empty();
            if let Some((_, keys)) =
                self.metamagic(like).filter(|_| is_taken && is_plain && count > 0)
            {
                let mut changes = json!({"count": count});
                merge(&mut changes, &spell.changes.clone().into());
                merge(&mut changes, &keys);
                mentions.push(("daily", json!({&spell.name: changes})));
                left = left.map(|left| left - count);
            }
        }
        match left {
            None => mentions.push(("at_will", spell.mention(1))),
            Some(0) => {}
            Some(count) => mentions.push(("daily", spell.mention(count))),
        }
        mentions
    }
}

/// `None` unless it lists something, and is surely this creature's.
fn spell_list(paragraph: &Paragraph) -> Option<SpellList> {
    let is_readable = !paragraph.is_ambiguous && paragraph.text.len() <= LONGEST_LIST;
    let list = is_readable.then(|| SpellList::read(&paragraph.title, &paragraph.text)).flatten();
    list.filter(|list| !list.spells.is_empty())
}
