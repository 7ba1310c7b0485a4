//! Drafts special attacks and qualities, from their entries in the table and their text below it.

use indexmap::IndexSet;
use serde_json::{Value, json};

use super::Importer;
use super::arms::Place;
use super::block::Block;
use super::draft::{Draft, absorb, items, merge};
use super::layout::{LONGEST_CELL, Paragraph};
use super::text::{bracketed, key, regex};
use crate::load::layers::Kind;

/// The most paragraphs that are read below one table.
const MOST_PARAGRAPHS: usize = 100;
const MOST_SENTENCES: usize = 12;

/// What is the same for `Constrict 2d6+4` and `Constrict (Ex)`.
fn title_key(entry: &str) -> String {
    key(entry
        .split(|c: char| c.is_numeric() || "(+".contains(c))
        .find(|part| !part.is_empty())
        .unwrap_or(entry))
}

/// The text of an ability, unless there are several that it could be.
pub fn text_of<'b>(block: &'b Block, entry: &str) -> Option<&'b str> {
    let title = title_key(entry);
    let is_its = |paragraph: &&Paragraph| key(&paragraph.title) == title;
    let mut own = block.paragraphs.iter().take(MOST_PARAGRAPHS).filter(is_its);
    own.next().map(|first| if own.next().is_some() { "several" } else { &first.text[..] })
}

impl Importer {
    pub(super) fn abilities(&self, block: &Block, draft: &mut Draft) {
        let entries: IndexSet<String> =
            block.specials.iter().flat_map(|row| self.regrouped(row)).collect();
        for entry in &entries {
            if self.phrasebook.phrases.meaning(entry).is_some() || !self.defence(entry, draft) {
                self.ability(entry, text_of(block, entry), draft);
            }
        }
        for subtype in &block.subtypes {
            let entry = format!("{subtype} subtype");
            if self.phrasebook.phrases.meaning(&entry).is_some() {
                self.ability(&entry, None, draft);
            }
        }
        // What only the text speaks of may belong to a variant, so it is named and no more.
        let riders = block
            .attack
            .iter()
            .chain(&block.full_attack)
            .flatten()
            .flat_map(|attack| &attack.riders);
        let listed: IndexSet<String> =
            entries.iter().chain(riders).map(|entry| title_key(entry)).collect();
        for paragraph in block.paragraphs.iter().filter(|own| !listed.contains(&key(&own.title))) {
            self.pass_over(&paragraph.title.to_lowercase(), draft);
        }
    }

    /// Names an ability as left out.
    pub(super) fn pass_over(&self, ability: &str, draft: &mut Draft) {
        let list = if self.phrasebook.is_harmless(ability) {
            &mut draft.harmless
        } else {
            &mut draft.unmodelled
        };
        list.insert(ability.to_owned());
    }

    /// Gives the creature all of an ability that can be modelled, and names the rest. Returns the
    /// specials that it brings.
    pub(super) fn ability(
        &self,
        entry: &str,
        text: Option<&str>,
        draft: &mut Draft,
    ) -> Vec<String> {
        let (name, aside) = bracketed(entry);
        let (listed, text) = match self.listed(entry) {
            Some(keys) => (Some(keys), text),
            // Some tables give an ability's figures in brackets.
            None => (self.listed(name), Some(aside).filter(|aside| !aside.is_empty()).or(text)),
        };
        let listed = listed.filter(|keys| self.loads(None, keys));
        let (told, is_all_read) =
            text.map_or((Vec::new(), true), |text| self.told(entry, listed.as_ref(), text));
        if listed.is_none() && told.is_empty() {
            self.pass_over(entry, draft);
            return Vec::new();
        }

        let caveat = listed
            .iter()
            .filter(|_| told.is_empty())
            .chain(&told)
            .find_map(|keys| keys["caveat"].as_str());
        if let Some(caveat) = caveat.or((!is_all_read).then_some("not all of its text is read")) {
            draft.leave_out(format!("{name} ({caveat})"));
        }
        let brought: Vec<String> =
            listed.iter().chain(&told).flat_map(|keys| self.apply(keys, draft)).collect();
        if let Some(caveat) = caveat {
            let said = format!("{name} ({caveat})");
            draft.stand_ins.extend(brought.iter().map(|special| (special.clone(), said.clone())));
        }
        brought
    }

    /// What an entry gives by itself: its phrase, or else the special of that name.
    fn listed(&self, entry: &str) -> Option<Value> {
        self.phrasebook.phrases.meaning(entry).or_else(|| {
            let name = self.phrasebook.name(Kind::Specials, entry)?;
            let definition = &self.library.source.definitions[Kind::Specials][name];
            let has_figures = definition.get("effects").or(definition.get("spell")).is_some();
            let caveat = has_figures.then_some("the ruleset's figures stand in for its own");
            Some(json!({"specials": {name: {}}, "caveat": caveat}))
        })
    }

    /// What the sentences of an ability's text give, and whether every one was understood.
    fn told(&self, entry: &str, listed: Option<&Value>, text: &str) -> (Vec<Value>, bool) {
        if text.len() > LONGEST_CELL || text.matches(". ").count() >= MOST_SENTENCES {
            return (Vec::new(), false);
        }
        let (title, marked) = (title_key(entry), regex!(r"\. ([A-Z])").replace_all(text, ".\n$1"));
        let meanings: Vec<Option<Value>> = marked
            .lines()
            .map(|sentence| {
                self.phrasebook.sentence(&title, sentence).filter(|keys| self.loads(listed, keys))
            })
            .collect();
        let is_all_read = meanings.iter().all(Option::is_some);
        (meanings.into_iter().flatten().filter(|keys| *keys != json!({})).collect(), is_all_read)
    }

    /// Whether a creature can have these keys, which it cannot if a hole was filled with nonsense.
    fn loads(&self, beside: Option<&Value>, keys: &Value) -> bool {
        let mut own = beside.cloned().unwrap_or(json!({}));
        merge(&mut own, keys);
        let mut own = own.as_object().cloned().unwrap_or_default();
        own.retain(|key, _| !matches!(key.as_str(), "caveat" | "attacks"));
        own.is_empty() || {
            own.insert("hit_dice".into(), "1d8".into());
            self.load(&own.into()).is_ok()
        }
    }

    fn apply(&self, keys: &Value, draft: &mut Draft) -> Vec<String> {
        let mut keys = keys.as_object().cloned().unwrap_or_default();
        let mut take = |key| keys.shift_remove(key).unwrap_or_default();
        let [specials, attacks, unmodelled, _] =
            ["specials", "attacks", "unmodelled", "caveat"].map(&mut take);
        items(&unmodelled)
            .iter()
            .filter_map(Value::as_str)
            .for_each(|words| draft.leave_out(words));
        let first_natural =
            draft.arms.iter().position(|arm| arm.place == Place::Natural).unwrap_or(0);
        for (weapon, changes) in attacks.as_object().into_iter().flatten() {
            let name = self.weapon_called(weapon, draft);
            let is_meant = |index: usize, own: &str| match weapon.as_str() {
                "every" => true,
                "first_natural" => index == first_natural,
                _ => name.as_deref() == Some(own),
            };
            for (_, arm) in
                draft.arms.iter_mut().enumerate().filter(|(index, arm)| is_meant(*index, &arm.name))
            {
                changes.as_object().into_iter().for_each(|changes| arm.change(changes));
            }
        }
        absorb(&mut draft.keys, &keys);

        let mut brought = Vec::new();
        for special in items(&specials) {
            let special = special.as_str().map_or(special.clone(), |name| json!({name: {}}));
            for (name, changes) in special.as_object().into_iter().flatten() {
                merge(draft.specials.entry(name.clone()).or_insert(json!({})), changes);
                brought.push(name.clone());
            }
        }
        brought
    }

    /// The `trigger` of one of its specials, if a hit sets that off.
    fn hit_trigger(&self, special: &str, draft: &Draft) -> Option<String> {
        let usual = || {
            self.library.source.definitions[Kind::Specials].get(special)?.get("trigger")?.as_text()
        };
        let trigger = draft.specials.get(special)?["trigger"].as_str().or_else(usual)?;
        matches!(trigger, "hit" | "second_hit").then(|| trigger.to_owned())
    }

    /// Puts on each weapon what its damage is printed with, and finds a weapon for any special that
    /// a hit sets off and that none has yet.
    pub(super) fn riders(&self, block: &Block, draft: &mut Draft) {
        for arm in 0..draft.arms.len() {
            for rider in draft.arms[arm].riders.clone() {
                for special in self.ability(&rider, text_of(block, &rider), draft) {
                    if self.hit_trigger(&special, draft).is_some() {
                        draft.arms[arm].add_rider(&special);
                    }
                }
            }
        }
        for special in draft.specials.keys().cloned().collect::<Vec<_>>() {
            let Some(trigger) = self.hit_trigger(&special, draft) else { continue };
            if draft.arms.iter().any(|arm| arm.has_rider(&special)) {
                continue;
            }
            let fits = |&arm: &usize| {
                draft.arms[arm].melee && (trigger == "hit" || draft.arms[arm].count > 1)
            };
            let mut fitting: Vec<usize> = (0..draft.arms.len()).filter(fits).collect();
            fitting.sort_by_key(|&arm| draft.arms[arm].place != Place::Natural);
            let words = special.replace('_', " ");
            // To guess the attack as well as the figures would be to make the ability up.
            let stand_in = draft.stand_ins.get(&special).cloned();
            let Some(&arm) = fitting.first().filter(|_| stand_in.is_none()) else {
                draft.specials.shift_remove(&special);
                draft.unmodelled.retain(|said| Some(said) != stand_in.as_ref());
                draft.leave_out(format!("{words} (no attack is printed with it)"));
                continue;
            };
            draft.arms[arm].add_rider(&special);
            if fitting.len() > 1 {
                draft.leave_out(format!(
                    "{words} (taken to go with its {})",
                    draft.arms[arm].name.replace('_', " ")
                ));
            }
        }
    }
}
