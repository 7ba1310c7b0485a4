//! Drafts damage reduction, immunities, resistances and vulnerabilities.

use serde_json::json;

use super::Drafter;
use super::draft::{Draft, absorb};
use crate::import::printed::text::{key, regex, slug};
use crate::load::keys::COUNT;

fn amount(digits: &str) -> Option<i32> {
    digits.parse().ok().filter(|amount| COUNT.contains(amount))
}

impl Drafter {
    /// A row's entries in lower case, with one defence in each: `immunity to fire`, `sleep` and
    /// `and cold` become three immunities.
    pub(super) fn regrouped(&self, row: &[String]) -> Vec<String> {
        let opener = regex!(
            r"^(?:(immun(?:ity|ities|e))|(resist(?:ances?|s|ant)?)|vulnerab(?:ility|le))(?: to\b| |$) ?(.*)"
        );
        let lost_comma = regex!(r"(\d) (spell resistance|damage reduction|immunity|vulnerability)");
        let (mut entries, mut open) = (Vec::new(), None);
        for entry in row {
            let entry = entry.to_lowercase();
            let entry = regex!("spells (and|or) (abilities|effects)$").replace(&entry, "effects");
            let entry = lost_comma.replace_all(&entry, "$1\n$2").into_owned();
            for entry in entry.lines().map(|entry| entry.strip_prefix("and ").unwrap_or(entry)) {
                let mut list = entry;
                match opener.captures(entry) {
                    Some(found) if !found[3].is_empty() || entry.ends_with(" to") => {
                        let other = found.get(2).map_or("vulnerability to", |_| "resistance to");
                        open = Some(found.get(1).map_or(other, |_| "immunity to"));
                        list = found.get(3).map_or("", |list| list.as_str());
                    }
                    _ => open = open.filter(|opening| self.continues(opening, entry)),
                }
                let each = list.split(" and ").filter(|one| !one.is_empty());
                match open {
                    Some(opening) => entries.extend(each.map(|one| format!("{opening} {one}"))),
                    None => entries.push(list.to_owned()),
                }
            }
        }
        entries
    }

    /// Whether an entry goes on with a list that began with `opening`, such as `immunity to`.
    fn continues(&self, opening: &str, entry: &str) -> bool {
        let first = entry.split(" and ").next().unwrap_or(entry);
        if opening == "resistance to" {
            let kind = first.trim_end_matches(char::is_numeric);
            return regex!(r"^[a-z]+ \d+$").is_match(first) && self.is_damage(kind);
        }
        self.is_damage(first) || self.phrasebook.immunities.contains_key(&key(first))
    }

    /// Says whether the entry is a defence that it has dealt with.
    pub(super) fn defence(&self, entry: &str, draft: &mut Draft) -> bool {
        let damage = |words: &str| Some(slug(words)).filter(|_| self.is_damage(words));
        let resistance = regex!(r"^(?:resistance to )?([a-z]+)(?: resistance)? (\d+)$");
        let reduction = regex!(r"^(?:damage ?reduction|dr) ?(\d+) ?/ ?(.*)$");
        if let Some(words) = entry.strip_prefix("immunity to ") {
            let listed = self.phrasebook.immunities.get(&key(words)).cloned();
            let tags = listed.unwrap_or_else(|| Vec::from_iter(damage(words)));
            let is_modelled = !tags.is_empty() && tags.iter().all(|tag| self.is_known(tag));
            if is_modelled {
                tags.into_iter().for_each(|tag| draft.include("immunities", tag.into()));
            }
            is_modelled
        } else if let Some(words) = entry.strip_prefix("vulnerability to ") {
            damage(words).map(|kind| draft.include("vulnerabilities", kind.into())).is_some()
        } else if let Some(found) = resistance.captures(entry) {
            let (Some(kind), Some(amount)) = (damage(&found[1]), amount(&found[2])) else {
                return false;
            };
            absorb(&mut draft.keys, &json!({"resistances": {kind: amount}}));
            true
        } else if let Some(found) = reduction.captures(entry) {
            let Some(amount) = amount(&found[1]) else { return false };
            self.damage_reduction(entry, amount, &found[2], draft);
            true
        } else {
            false
        }
    }

    /// The greatest reduction that a blow does not get past counts, so `good and silver` is two.
    fn damage_reduction(&self, entry: &str, amount: i32, except: &str, draft: &mut Draft) {
        for either in except.split(" and ") {
            let words = either.split(" or ").map(slug).filter(|word| !word.is_empty());
            let (known, unknown): (Vec<_>, Vec<_>) = words.partition(|word| self.is_known(word));
            if !unknown.is_empty() {
                draft.lacks(format!("{entry} (no weapon counts as {})", unknown.join(" or ")));
            }
            let reduction = match known.is_empty() {
                true => json!({"amount": amount}),
                false => json!({"amount": amount, "except": known}),
            };
            draft.include("damage_reduction", reduction);
        }
    }
}
