//! Drafts what a creature is, how it moves, what it wears and its feats.

use std::ops::RangeInclusive;

use serde_json::{Map, Value, json};

use super::Drafter;
use super::draft::{Draft, absorb, mention};
use crate::grid::FEET_PER_SQUARE;
use crate::import::printed::block::Block;
use crate::import::printed::text::{bracketed, entries, key, regex, single_spaced, slug};
use crate::load::layers::Kind;
use crate::load::yaml::{Checked, Fault, Node};
use crate::rules::{Ability, BonusType, Size};

/// The most times that one feat is taken.
const MOST_REPEATS: usize = 50;
/// In feet, those that a creature may be given.
const SPACES: RangeInclusive<i32> = 5..=40;

/// Feet, down to a whole number of squares.
pub fn whole_squares(feet: i32) -> i32 {
    feet - feet % FEET_PER_SQUARE
}

/// The first of some speeds that is for `mode`, in feet.
pub fn speed_for(speeds: &[(String, i32)], mode: &str) -> Option<i32> {
    speeds.iter().find(|(own, _)| own == mode).map(|&(_, feet)| whole_squares(feet))
}

impl Drafter {
    pub(super) fn body(&self, block: &Block, draft: &mut Draft) -> Checked<()> {
        let types = &self.library.source.definitions[Kind::Types];
        let kind = self.phrasebook.name(Kind::Types, &block.creature_type).ok_or_else(|| {
            let known = types.keys().map(String::as_str);
            Fault::unknown("type", &block.creature_type, known).spanning(block.at.clone())
        })?;
        block.name.iter().for_each(|name| draft.set("description", name.as_str()));
        let rating = regex!(r"^(\d+(?:/\d+)?)(?:$|[.;]| \()");
        if let Some(found) = block.challenge_rating.as_ref().and_then(|own| rating.captures(own)) {
            draft.set(
                "challenge_rating",
                found[1].parse::<i32>().map_or(found[1].into(), Value::from),
            );
        }
        if block.size != Size::Medium {
            draft.set("size", <&str>::from(block.size));
        }
        draft.set("type", kind);
        let archetype = match block.abilities[Ability::Int] {
            None => self.phrasebook.without_intelligence.as_ref(),
            Some(_) => self.phrasebook.archetypes.get(&key(kind)),
        };
        archetype.into_iter().for_each(|name| draft.set("archetype", name.as_str()));
        for subtype in block.subtypes.iter().map(|subtype| slug(subtype)) {
            draft.include("tags", subtype.into());
        }
        block.alignment.iter().for_each(|words| self.alignment(words, draft));

        let dice: Vec<String> =
            self.hit_dice(block, kind).iter().map(ToString::to_string).collect();
        draft.set("hit_dice", dice.join("+"));
        let scores = block.abilities.iter().filter(|(_, score)| **score != Some(10));
        let scores = scores.map(|(ability, score)| {
            (<&str>::from(ability), score.map_or(json!("none"), Value::from))
        });
        draft.set("abilities", Value::from_iter(scores));
        if let Some(bonus) = block.base_attack.filter(|&bonus| bonus != 0) {
            draft.set("base_attack", bonus);
        }
        let usual_reach = block.size.reach() * FEET_PER_SQUARE;
        if let Some(reach) = block.reach.filter(|&feet| feet != usual_reach) {
            draft.set("reach", whole_squares(reach));
        }
        if block.reach.is_none() && block.size > Size::Medium {
            draft.lacks("reach (not printed, so that of a tall creature)");
        }
        let usual_space = block.size.span() * FEET_PER_SQUARE;
        if let Some(space) = block.space.filter(|&feet| feet.max(FEET_PER_SQUARE) != usual_space) {
            match SPACES.contains(&space) && space == whole_squares(space) {
                true => draft.set("space", space),
                false => draft.lacks(format!("a space of {space} ft.")),
            }
        }
        Ok(())
    }

    pub(super) fn movement(&self, block: &Block, draft: &mut Draft) {
        let speed = &block.speed;
        let feet = |mode: &str| speed_for(&speed.base, mode).or(speed_for(&speed.modes, mode));
        let modes = speed.modes.iter().map(|(mode, _)| mode.as_str());
        let mut others: Vec<&str> = modes.filter(|mode| !mode.is_empty()).collect();
        match (feet(""), feet("fly"), others.first().copied()) {
            (Some(land), ..) => draft.set("speed", land),
            (None, Some(_), _) => draft.set("speed", 0),
            (None, None, Some(only)) => {
                draft.set("speed", feet(only));
                draft.lacks(format!("{only} speed (it crosses the map at that speed)"));
                others.remove(0);
            }
            (None, None, None) => draft.lacks("speed (not printed, so the usual one)"),
        }
        for mode in others {
            match mode {
                "fly" | "climb" | "burrow" => draft.set(mode, feet(mode)),
                _ => _ = self.ability(&format!("{mode} speed"), None, draft),
            }
        }
        if let Some(rating) = &speed.maneuverability {
            self.ability(&format!("{rating} maneuverability"), None, draft);
        } else if feet("fly").is_some() {
            draft.lacks("maneuverability (not printed, so it cannot hover)");
        }
        let mut by_land = speed.modes.iter().filter(|(mode, _)| mode.is_empty());
        if let Some((_, other)) = by_land.nth(1) {
            draft.lacks(format!("its other speed of {other} ft."));
        }
        if speed.cannot_run {
            draft.include("switches", "no_running".into());
        }
    }

    /// What the parts of its Armor Class name. A part that is lost here is made up for in the total.
    pub(super) fn armor(&self, block: &Block, draft: &mut Draft) {
        let mut worn: Vec<bool> = Vec::new();
        for (amount, words) in &self.armor_parts(block) {
            let (enhancement, gear) = enhancement(words);
            let word = key(words.trim_end_matches(" bonus"));
            let suit = self.phrasebook.name_among(Kind::Armor, &gear);
            if matches!(word.as_str(), "size" | "dex" | "dexterity") {
                continue;
            } else if let (Some(amount), "natural" | "naturalarmor") = (amount, word.as_str()) {
                draft.set("natural_armor", *amount);
            } else if let Some(item) = self.worn_item(words, *amount) {
                draft.include("items", item.into());
            } else if let Some((name, qualities)) = suit.filter(|_| !word.starts_with("natural")) {
                let own = |key| self.lookup(Kind::Armor, name, key)?.as_text();
                let is_shield = matches!(own("kind"), Some("shield" | "buckler"));
                if worn.contains(&is_shield) {
                    draft.lacks(format!("{words} (but for its Armor Class)"));
                    continue;
                }
                worn.push(is_shield);
                let mut changes = enhanced(enhancement);
                let bonus = amount.map(|amount| amount - enhancement.unwrap_or(0));
                if bonus.is_some() && bonus != own("bonus").and_then(|own| own.parse().ok()) {
                    changes.insert("bonus".into(), bonus.into());
                }
                self.qualities(name, &qualities, &mut changes, draft);
                let caveat = self.caveat(Kind::Armor, name);
                draft.missing.extend(caveat.map(|why| format!("{gear} ({why})")));
                draft.push("armor", mention(name, &changes.into()));
            } else if let (Some(amount), Ok(kind)) = (amount, word.parse::<BonusType>()) {
                draft.push("bonuses", json!({"ac": amount, "type": <&str>::from(kind)}));
            } else if amount.is_none() {
                draft.lacks(format!("{words} (in its Armor Class)"));
            }
        }
    }

    /// `ring of protection +1`, whose plus may be left to the amount.
    pub(super) fn worn_item(&self, words: &str, amount: Option<i32>) -> Option<&str> {
        let (plus, bare) = enhancement(words);
        let numbered = plus.or(amount).map(|plus| format!("{bare} {plus}"));
        numbered.iter().chain([&bare]).find_map(|words| self.phrasebook.name(Kind::Items, words))
    }

    /// Works in the words that stand before and after the name of a weapon or armor.
    pub(super) fn qualities(
        &self,
        name: &str,
        around: &[String; 2],
        changes: &mut Map<String, Value>,
        draft: &mut Draft,
    ) {
        let name = name.replace('_', " ");
        for (side, words) in around.iter().enumerate() {
            let words: Vec<&str> = words.split_whitespace().collect();
            let (mut rest, mut unknown) = (&words[..], Vec::new());
            while let [first, ..] = rest {
                let meaning = |length| self.phrasebook.qualities.meaning(&rest[..length].join(" "));
                let mut lengths = (1..=rest.len().min(3)).rev();
                let known = lengths.find_map(|length| Some((length, meaning(length)?)));
                match &known {
                    Some((_, keys)) => absorb(changes, keys),
                    None => unknown.push(*first),
                }
                rest = &rest[known.map_or(1, |(length, _)| length)..];
            }
            match (unknown.join(" "), side) {
                (words, _) if words.is_empty() => {}
                (words, 0) => draft.lacks(format!("{words} {name}")),
                (words, _) => draft.lacks(format!("{name} {words}")),
            }
        }
    }

    pub(super) fn feats(&self, feats: &[String], draft: &mut Draft) {
        for entry in feats.iter().map(String::as_str) {
            let (words, choices) = bracketed(entry);
            let Some(name) = self.phrasebook.name(Kind::Feats, words) else {
                let entry = if words.is_empty() { format!("feats {entry}") } else { entry.into() };
                self.ability(&entry, None, draft);
                continue;
            };
            let caveat = self.caveat(Kind::Feats, name);
            draft.missing.extend(caveat.map(|why| format!("{words} ({why})")));
            let Some(kind) = self.lookup(Kind::Feats, name, "choose").and_then(Node::as_text)
            else {
                let times = choices.trim_matches(['x', ' ']).parse().ok();
                let times = times.filter(|&times| times <= MOST_REPEATS);
                (0..times.unwrap_or(1)).for_each(|_| draft.push("feats", name.into()));
                if times.is_none() && !choices.is_empty() {
                    self.ability(entry, None, draft);
                }
                continue;
            };
            if choices.is_empty() {
                draft.lacks(format!("{words} (it does not say for what)"));
            }
            for choice in entries(choices) {
                let special = self.phrasebook.name(Kind::Specials, choice);
                let word =
                    special.or(self.spell_called(choice)).map_or(slug(choice), str::to_owned);
                let chosen = match kind {
                    "weapon" => self.weapon_called(choice, draft),
                    _ => self.is_known(&word).then_some(word),
                };
                match chosen {
                    Some(chosen) => draft.push("feats", json!({name: chosen})),
                    None => draft.lacks(format!("{words} ({choice})")),
                }
            }
        }
    }

    /// Tags a creature with its alignment, however often it has that, unless there is a choice.
    fn alignment(&self, words: &str, draft: &mut Draft) {
        let one = regex!(
            r"^(?:always |usually |often )?(?:any|true|neutral|(lawful|chaotic))? ?(?:neutral|(good|evil))?\.?$"
        );
        let lower = words.to_lowercase();
        let Some(found) = one.captures(bracketed(&lower).0) else {
            return self.leave_out(&format!("alignment ({words})"), None, draft);
        };
        found.iter().skip(1).flatten().for_each(|tag| draft.include("tags", tag.as_str().into()));
    }
}

/// The changes that give a weapon or armor its plus, if it has one.
pub fn enhanced(plus: Option<i32>) -> Map<String, Value> {
    Map::from_iter(plus.map(|plus| ("enhancement".into(), plus.into())))
}

/// The plus of `+2 longsword` or `longsword +2`, and the other words.
pub fn enhancement(words: &str) -> (Option<i32>, String) {
    let plus = regex!(r"\+ ?(\d\d?)\b");
    let amount = plus.captures(words).and_then(|found| found[1].parse().ok());
    (amount, single_spaced(&plus.replace(words, " ")))
}
