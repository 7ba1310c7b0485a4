//! Drafts what class levels say beyond the printed totals: Hit Dice, features and domains.

use serde_json::{Map, Value, json};

use super::Drafter;
use super::draft::{Draft, items, merge};
use crate::dice::Dice;
use crate::import::printed::block::Block;
use crate::import::printed::text::{bracketed, entries, key, regex};
use crate::load::layers::Kind;
use crate::rules::{Ability, modifier};

/// For a type that the phrasebook gives no other.
const USUAL_HIT_DIE: i32 = 8;
/// The titles of the paragraphs that name a cleric's domains.
pub const DOMAIN_TITLES: [&str; 4] = ["domainspell", "domains", "domain", "deity"];

impl Drafter {
    /// Where only their number is printed, they are those of its classes, and the rest of its type.
    pub(super) fn hit_dice(&self, block: &Block, kind: &str) -> Vec<Dice> {
        let Some(mut left) = block.bare_hit_dice else { return block.hit_dice.clone() };
        let mut dice = Vec::new();
        for (class, level) in self.classes(block) {
            let sides = self
                .lookup(Kind::Classes, class, "hit_die")
                .and_then(|own| own.as_text()?.parse().ok());
            if let Some(sides) = sides.filter(|_| (1..=left).contains(&level)) {
                dice.push(Dice::new(level, sides));
                left -= level;
            }
        }
        if left > 0 {
            let sides = self.phrasebook.hit_dice.get(kind).copied().unwrap_or(USUAL_HIT_DIE);
            dice.insert(0, Dice::new(left, sides));
        }
        dice
    }

    /// Those that the ruleset has, each with its level.
    fn classes<'a>(&'a self, block: &'a Block) -> impl Iterator<Item = (&'a str, i32)> {
        let known = |(words, level): &(String, i32)| {
            Some((self.phrasebook.name(Kind::Classes, words)?, *level))
        };
        block.classes.iter().filter_map(known)
    }

    /// Says whether the entry, such as `turn undead 5/day`, is a special of one of its classes. It then
    /// has the figures of its level in that class.
    pub(super) fn class_feature(&self, entry: &str, block: &Block, draft: &mut Draft) -> bool {
        let form = regex!(
            r"^(?:greater |mighty |tireless )?([a-z' ]+?)(?: \(?(\d\d?)/day\)?| \d+ points/day)?(?: \((.*)\))?$"
        );
        let Some(found) = form.captures(entry) else { return false };
        let Some(name) = self.phrasebook.name(Kind::Specials, &found[1]) else { return false };
        let mut features =
            self.classes(block).filter_map(|(class, level)| self.feature(class, level, name));
        let Some(mut changes) = features.next() else { return false };

        // A plain number of uses is what one fight allows, as with rage.
        let usual = self.lookup(Kind::Specials, name, "uses").and_then(|own| own.as_text());
        let uses = found.get(2).and_then(|uses| uses.as_str().parse::<i32>().ok());
        if let Some(uses) = uses.filter(|_| usual.is_some_and(|own| own.parse::<i32>().is_err())) {
            changes["uses"] = uses.into();
        }
        // The figures of a smite or a turning open with the bonus from Charisma.
        if let Some(aside) = found.get(3).map(|aside| aside.as_str()) {
            let charisma = format!("{:+}", modifier(block.abilities[Ability::Cha]));
            if aside.split([' ', ',']).next() != Some(charisma.as_str()) {
                draft.lacks(format!("{entry} (it has the figures of its class)"));
            }
        }
        draft.specials.insert(name.to_owned(), changes);
        true
    }

    /// The changes with which a class of this level has a special, if it does.
    fn feature(&self, class: &str, level: i32, special: &str) -> Option<Value> {
        let class = self.library.source.definitions[Kind::Classes][class].to_json();
        let by_level = class["by_level"].as_object().into_iter().flatten();
        let reached =
            by_level.filter(|(from, _)| from.parse().is_ok_and(|from: i32| from <= level));
        // An option counts if it is the only one with the special, as that which rebukes is.
        let has_it =
            |gains: &&Value| items(&gains["specials"]).iter().any(|own| own.get(special).is_some());
        let options = Vec::from_iter(
            class["options"].as_object().into_iter().flat_map(Map::values).filter(has_it),
        );
        let option = options.first().copied().filter(|_| options.len() == 1);
        let mentions = [&class].into_iter().chain(reached.map(|(_, gains)| gains)).chain(option);
        let mut changes = None;
        for mention in mentions.flat_map(|gains| items(&gains["specials"])) {
            if mention == special {
                changes.get_or_insert(json!({}));
            } else if let Some(own) = mention.get(special) {
                merge(changes.get_or_insert(json!({})), own);
            }
        }
        let at_level = changes?.to_string().replace("\"class_level\"", "class_level");
        serde_json::from_str(&at_level.replace("class_level", &level.to_string())).ok()
    }

    /// The granted power of each domain. Its spells are printed among the others.
    pub(super) fn domains(&self, block: &Block, caster_level: Option<i32>, draft: &mut Draft) {
        for paragraph in DOMAIN_TITLES.iter().filter_map(|title| block.prose.about(title)) {
            let text = format!("{}: {}", paragraph.title, paragraph.text);
            let Some(found) = regex!(r"Domains?: (.*)").captures(&text) else { continue };
            let list = regex!(r"\([^()]*\)").replace_all(&found[1], "");
            let list = list.split('.').next().unwrap_or_default().replace(" and ", ", ");
            for domain in entries(&list).into_iter().map(|entry| key(bracketed(entry).0)) {
                let at_level =
                    caster_level.map(|level| format!("{domain} domain at level {level}"));
                if !at_level.is_some_and(|entry| self.hint(&entry, draft)) {
                    self.leave_out(&format!("{domain} domain"), None, draft);
                }
            }
        }
    }
}
