//! Drafts what an NPC carries, from `Combat Gear` and `Possessions`.

use serde_json::{Map, json};

use super::Drafter;
use super::body::enhancement;
use super::draft::{Draft, mention};
use crate::import::printed::LONGEST_CELL;
use crate::import::printed::block::Block;
use crate::import::printed::prose::{not_read, sentences, states_rules};
use crate::import::printed::text::{bracketed, entries, key, regex};
use crate::load::layers::Kind;

/// The titles of the paragraphs that list gear. All that is under the first bears on a fight.
pub const GEAR_TITLES: [&str; 4] = ["combatgear", "possessions", "equipment", "gear"];

/// Each thing under this title, in lower case.
fn carried(block: &Block, title: &str) -> Vec<String> {
    let paragraph =
        block.prose.about(title).filter(|own| !own.is_ambiguous && own.text.len() <= LONGEST_CELL);
    let list =
        paragraph.and_then(|own| sentences(&own.text).next()).unwrap_or_default().to_lowercase();
    let list =
        list.trim_end_matches('.').trim_start_matches("combat gear").trim_start_matches(" plus ");
    entries(list).into_iter().map(|entry| entry.trim_start_matches("and ").to_owned()).collect()
}

impl Drafter {
    /// The parts of its Armor Class, with the armor and shield that it owns in place of `+4 armor`
    /// and `+2 shield`, or by themselves if no part is printed.
    pub(super) fn armor_parts(&self, block: &Block) -> Vec<(Option<i32>, String)> {
        let mut parts = block.ac_parts.clone();
        for words in GEAR_TITLES.iter().flat_map(|title| carried(block, title)) {
            let Some(name) = self.armor_called(&words) else { continue };
            let kind = self.lookup(Kind::Armor, name, "kind").and_then(|own| own.as_text());
            let word = if matches!(kind, Some("shield" | "buckler")) { "shield" } else { "armor" };
            match parts.iter_mut().find(|(_, own)| key(own) == word) {
                Some((_, own)) => *own = words,
                None if block.ac_parts.is_empty() => parts.push((None, words)),
                None => {}
            }
        }
        parts
    }

    /// A suit or shield whose name ends these words, as that of a `leather pouch` does not.
    fn armor_called(&self, words: &str) -> Option<&str> {
        let (name, [_, after]) = self.phrasebook.name_among(Kind::Armor, &enhancement(words).1)?;
        (matches!(after.as_str(), "" | "armor") || after.starts_with("of ")).then_some(name)
    }

    pub(super) fn gear(&mut self, block: &Block, draft: &mut Draft) {
        for title in GEAR_TITLES {
            let Some(paragraph) = block.prose.about(title) else { continue };
            let name = paragraph.title.to_lowercase();
            if paragraph.is_ambiguous || paragraph.text.len() > LONGEST_CELL {
                draft.lacks(name);
            } else if let Some(rule) =
                sentences(&paragraph.text).skip(1).find(|own| states_rules(own))
            {
                draft.lacks(format!("{name} ({})", not_read(rule)));
            }
            for entry in carried(block, title) {
                if !self.item(&entry, draft)
                    && self.is_lacking(&entry, title == GEAR_TITLES[0], draft)
                {
                    self.leave_out(&entry, None, draft);
                }
            }
        }
    }

    /// Whether something that is no item of the ruleset's may bear on a fight, and is not there yet.
    fn is_lacking(&self, entry: &str, is_for_combat: bool, draft: &Draft) -> bool {
        let magic = regex!(
            r"^(\d+ )?\+\d| of |ioun|alchemist|tanglefoot|thunderstone|holy water|^acid|poison|venom"
        );
        let plain = regex!(
            r"^(a |\d+ )?(set|pair|suit|coil|pouch|sack|bag|ring|bottle)s? of (\d|keys|clothes|gems|wine|coins)|symbol of|of rope|\d [gscp]p\b"
        );
        let weapon = entry.split(" with ").next().unwrap_or(entry);
        let is_wielded =
            !weapon.contains(" of ") && !self.weapons_called(bracketed(weapon).0, draft).is_empty();
        let is_used = is_wielded || self.armor_called(entry).is_some();
        !is_used && (is_for_combat || magic.is_match(entry) && !plain.is_match(entry))
    }

    /// Says whether the entry, such as `2 potions of blur`, is an item that it has dealt with.
    fn item(&mut self, entry: &str, draft: &mut Draft) -> bool {
        let (words, aside) = bracketed(entry);
        let counted = regex!(r"^(\d\d?) (.*)$").captures(words);
        let words = counted.as_ref().map_or(words, |found| &found[2]);
        let vessel =
            regex!(r"^(?:arcane |divine )?(potion|scroll|wand)s? of (.*)$").captures(words);
        let Some([vessel, spell]) = vessel.map(|found| found.extract().1) else {
            return self.worn(words, draft);
        };
        let Some(spell) = self.spell_called(enhancement(spell).1.as_str()).map(str::to_owned)
        else {
            return false;
        };
        if let Some(is_harmless) = self.left_out_as_harmless(&spell) {
            draft.harmless.extend(is_harmless.then(|| words.to_owned()));
            return is_harmless;
        }

        let mut changes = Map::new();
        let figures = [
            ("count", regex!(r"^x?(\d\d?)$")),
            ("charges", regex!(r"^(\d\d?) charges?\b")),
            ("caster_level", regex!(r"^(?:cl |caster level )?([1-9]\d?)(?:st|nd|rd|th|$)")),
        ];
        for figure in counted.iter().map(|found| &found[1]).chain(entries(aside)) {
            let read = |(key, form): &(&'static str, &regex_lite::Regex)| {
                Some((*key, form.captures(figure)?[1].parse::<i32>().ok()?))
            };
            match figures.iter().find_map(read) {
                Some((key, number)) => _ = changes.insert(key.into(), number.into()),
                None => draft.lacks(format!("{words} ({})", not_read(figure))),
            }
        }
        if enhancement(words).0.is_some_and(|plus| plus > 2)
            && !changes.contains_key("caster_level")
        {
            draft.lacks(format!("{words} (it has the lowest caster level)"));
        }
        let name = format!("{vessel}_of_{spell}");
        self.define(Kind::Items, &name, json!({vessel: spell}));
        draft.push("items", mention(&name, &changes.into()));
        true
    }

    /// The printed totals and scores have the bonuses of what it wears, so only other gifts are added.
    fn worn(&self, words: &str, draft: &mut Draft) -> bool {
        let Some(name) = self.worn_item(words, None) else { return false };
        if self.lookup(Kind::Items, name, "bonuses").is_none() {
            draft.include("items", name.into());
        }
        true
    }
}
