//! Drafts special attacks and qualities, from their entries in the table and their text below it.

use indexmap::IndexSet;
use serde_json::json;

use super::Drafter;
use super::classes::DOMAIN_TITLES;
use super::draft::{Draft, absorb, merge};
use super::gear::GEAR_TITLES;
use super::meaning::Meaning;
use super::spell_lists::is_about_spells;
use super::weapons::Uses;
use crate::import::printed::LONGEST_CELL;
use crate::import::printed::block::Block;
use crate::import::printed::prose::{Paragraph, not_read, sentences, states_rules, title_key};
use crate::import::printed::text::{bracketed, key};
use crate::load::layers::Kind;

/// The most that are read of one ability's text.
const MOST_SENTENCES: usize = 12;

/// What an ability's text gives, and why that is not all of it.
type Reading = (Vec<Meaning>, Option<String>);

impl Drafter {
    pub(super) fn abilities(&mut self, block: &Block, uses: &mut Uses, draft: &mut Draft) {
        let entries: IndexSet<String> =
            block.specials.iter().flat_map(|row| self.regrouped(row)).collect();
        let type_traits = key(&block.creature_type) + "traits";
        let mut feats = block.feats.clone();
        for entry in entries.iter().filter(|own| key(own) != type_traits && !is_about_spells(own)) {
            let text = block.prose.about(entry);
            let phrase = self.phrasebook.phrases.meaning(entry);
            // The later layout names a feat again beside the figures that it bears on.
            let words = bracketed(entry).0;
            if self.listed(words).is_none() && text.is_none() {
                if feats.iter().any(|feat| key(bracketed(feat).0) == key(words)) {
                    continue;
                } else if self.phrasebook.name(Kind::Feats, words).is_some() {
                    feats.push(entry.clone());
                    continue;
                }
            }
            let is_feature = phrase != Some(json!({})) && self.class_feature(entry, block, draft);
            if !is_feature && (phrase.is_some() || !self.defence(entry, draft)) {
                self.ability(entry, text, draft);
            } else if let Some(gap) = text.and_then(|text| self.read(entry, None, text).1) {
                draft.lacks(format!("{entry} ({gap})"));
            }
        }
        self.added_attacks(uses, draft);
        self.implied(block, draft);
        self.automatic_attacks(block, draft);
        self.riders(block, draft);
        self.feats(&feats, draft);

        let mut listed = block.titles();
        listed.extend(entries.iter().map(|entry| title_key(entry)));
        listed.extend(GEAR_TITLES.into_iter().chain(DOMAIN_TITLES).map(str::to_owned));
        listed
            .extend(block.prose.paragraphs.keys().filter(|title| is_about_spells(title)).cloned());
        self.unlisted(block, &listed, draft);
    }

    /// What comes with its type, subtypes, absent scores, weapons and name, though no entry says so.
    fn implied(&self, block: &Block, draft: &mut Draft) {
        let has_phrase = |words: &str| self.phrasebook.phrases.meaning(words).is_some();
        let kind = block.creature_type.to_lowercase();
        let subtypes = block.subtypes.iter().map(|subtype| format!("{subtype} subtype"));
        let absent = block.abilities.iter().filter(|(_, score)| score.is_none());
        let absent = absent.map(|(score, _)| format!("no {} score", score.label()));
        for entry in subtypes.chain(absent) {
            let for_its_type = format!("{kind} with {entry}");
            let is_typed = !has_phrase(&entry) && has_phrase(&for_its_type);
            self.ability(if is_typed { &for_its_type } else { &entry }, None, draft);
        }

        // Unlike those above, these mean nothing unless there is a phrase for them.
        let mut hints = vec![format!("{kind} type")];
        let size = <&str>::from(block.size);
        hints.extend(block.subtypes.iter().map(|subtype| format!("{size} {subtype} subtype")));
        hints.extend(draft.weapons.iter().map(|weapon| format!("{} attack", weapon.words())));
        let kind_name = block.name.as_ref().and_then(|name| name.split([',', '(']).next());
        hints.extend(kind_name.map(|name| format!("named {name}")));
        for hint in hints {
            self.hint(&hint, draft);
        }
    }

    /// Applies the phrase for these words, and says whether there is one.
    pub(super) fn hint(&self, words: &str, draft: &mut Draft) -> bool {
        let has_phrase = self.phrasebook.phrases.meaning(words).is_some();
        if has_phrase {
            self.ability(words, None, draft);
        }
        has_phrase
    }

    /// Names what only the text speaks of. It may belong to a variant, so none of it is modelled.
    fn unlisted(&self, block: &Block, listed: &IndexSet<String>, draft: &mut Draft) {
        for (_, text) in block.prose.paragraphs.iter().filter(|(key, _)| !listed.contains(*key)) {
            self.leave_out(&text.title.to_lowercase(), Some(text), draft);
        }
        draft.missing.extend(draft.needs.drain(..).filter(|own| !listed.contains(&title_key(own))));
        for (_, keys) in draft.unless.iter().filter(|(own, _)| !listed.contains(&title_key(own))) {
            absorb(&mut draft.keys, keys);
        }
        let rule = block.prose.untitled.iter().find_map(|text| self.unread_rule("", text));
        if let Some(rule) = rule {
            draft.lacks(format!("its description ({})", not_read(rule)));
        }
    }

    /// Names an ability as missing, unless neither it nor its text has any bearing on a fight.
    pub(super) fn leave_out(&self, ability: &str, text: Option<&Paragraph>, draft: &mut Draft) {
        if !self.phrasebook.is_harmless(ability) {
            return draft.lacks(ability);
        }
        match text.and_then(|own| self.unread_rule(&title_key(ability), &own.text)) {
            Some(rule) => draft.lacks(format!("{ability} ({})", not_read(rule))),
            None => _ = draft.harmless.insert(ability.to_owned()),
        }
    }

    /// The first sentence that states a rule, unless that is known to change nothing.
    fn unread_rule<'t>(&self, title: &str, text: &'t str) -> Option<&'t str> {
        let changes_nothing = |sentence: &str| {
            sentence.len() <= LONGEST_CELL
                && self.phrasebook.sentence(title, sentence).is_some_and(|keys| keys == json!({}))
        };
        sentences(text).find(|sentence| states_rules(sentence) && !changes_nothing(sentence))
    }

    /// Gives the creature all of an ability that can be modelled, and names the rest. Returns the
    /// specials that it brings.
    pub(super) fn ability(
        &self,
        entry: &str,
        text: Option<&Paragraph>,
        draft: &mut Draft,
    ) -> Vec<String> {
        let (name, aside) = bracketed(entry);
        let whole = self.listed(entry);
        // Some tables give an ability's figures in brackets.
        let figures = Paragraph {
            title: name.into(),
            text: aside.into(),
            is_ambiguous: false,
            is_apart: false,
        };
        let aside = (whole.is_none() && !aside.is_empty()).then_some(figures);
        let listed = whole.or_else(|| self.listed(name)).filter(|own| self.loads(None, own));
        let (mut told, mut gap) = (Vec::new(), None);
        for text in aside.iter().chain(text) {
            let (meanings, unread) = self.read(entry, listed.as_ref(), text);
            told.extend(meanings);
            gap = gap.or(unread);
        }
        let has_figures = told.iter().any(|own| own.gives_figures(listed.as_ref()));
        if listed.is_none() && !has_figures {
            self.leave_out(entry, text, draft);
            return Vec::new();
        }

        let mut caveats = listed.iter().filter(|_| !has_figures).chain(&told);
        let caveat = caveats.find_map(|own| own.caveat.clone());
        let said = caveat.as_ref().or(gap.as_ref()).map(|why| format!("{name} ({why})"));
        draft.missing.extend(said.clone());
        let meanings = Vec::from_iter(listed.into_iter().chain(told));
        let brought = self.apply(name, &meanings, draft);
        if let Some(said) = said.filter(|_| caveat.is_some()) {
            draft.stand_ins.extend(brought.iter().map(|special| (special.clone(), said.clone())));
        }
        brought
    }

    /// What an entry gives by itself: its phrase, or else the special of that name.
    fn listed(&self, entry: &str) -> Option<Meaning> {
        if let Some(keys) = self.phrasebook.phrases.meaning(entry) {
            return Some(Meaning::new(keys));
        }
        let name = self.phrasebook.name(Kind::Specials, entry)?;
        let has = |key| self.lookup(Kind::Specials, name, key).is_some();
        let stand_in = "the ruleset's figures stand in for its own";
        let caveat =
            ["effects", "spell", "triggers", "variants"].into_iter().any(has).then_some(stand_in);
        let caveat = caveat.or(self.caveat(Kind::Specials, name));
        Some(Meaning::new(json!({"specials": {name: {}}, "caveat": caveat})))
    }

    /// The caveat for a definition that admits that a part of it is not modelled.
    pub(super) fn caveat(&self, kind: Kind, name: &str) -> Option<&'static str> {
        let description = self.lookup(kind, name, "description").and_then(|node| node.as_text());
        let is_partial = self.lookup(kind, name, "unmodelled").is_some()
            || description.is_some_and(|text| text.contains("not modelled"));
        is_partial.then_some("the ruleset has only a part of it")
    }

    fn read(&self, entry: &str, listed: Option<&Meaning>, paragraph: &Paragraph) -> Reading {
        let text = &paragraph.text;
        if paragraph.is_ambiguous {
            return (Vec::new(), Some("its text may be that of another creature".into()));
        } else if text.len() > LONGEST_CELL || sentences(text).count() > MOST_SENTENCES {
            return (Vec::new(), Some("its text is too long to read".into()));
        }
        let (title, mut meanings, mut gap) = (title_key(entry), Vec::new(), None);
        for sentence in sentences(text) {
            match self.phrasebook.sentence(&title, sentence).map(Meaning::new) {
                Some(meaning) if self.loads(listed, &meaning) => meanings.push(meaning),
                _ => gap = gap.or_else(|| Some(not_read(sentence))),
            }
        }
        (meanings, gap)
    }

    /// Whether a creature can have these keys, which it cannot if a hole was filled with nonsense.
    fn loads(&self, beside: Option<&Meaning>, meaning: &Meaning) -> bool {
        let mut keys = json!({"hit_dice": "1d8"});
        let mut specials = json!({});
        for own in beside.into_iter().chain([meaning]) {
            merge(&mut keys, &own.keys.clone().into());
            merge(&mut specials, &own.specials.clone().into());
        }
        let mentions = specials.as_object().into_iter().flatten();
        keys["specials"] = mentions.map(|(name, changes)| json!({name: changes})).collect();
        meaning.keys.is_empty() && meaning.specials.is_empty() || self.load(&keys).is_ok()
    }
}
