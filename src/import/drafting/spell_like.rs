//! Drafts spell-like abilities from their list, as in `At will-blur; 1/day-sleep (DC 14)`.

use serde_json::{Value, json};

use super::Drafter;
use super::draft::Draft;
use crate::import::printed::block::Block;
use crate::import::printed::layout::LONGEST_CELL;
use crate::import::printed::prose::{Paragraph, not_read, sentences};
use crate::import::printed::text::{bracketed, entries, key, regex};
use crate::load::keys::CASTER_LEVELS;
use crate::load::layers::Kind;
use crate::load::yaml::Checked;

/// A printed list.
struct SpellList<'t> {
    /// Each with its uses, which are `None` at will.
    spells: Vec<(&'t str, Option<u8>)>,
    caster_level: i32,
    unread: Option<&'t str>,
}

/// Whether an entry of the table stands for such a list.
pub fn is_spell_like(entry: &str) -> bool {
    matches!(key(entry).as_str(), "spelllikeabilities" | "spelllikeability" | "psionics")
}

/// `None` unless it lists something, and gives one caster level for all.
fn spell_list(paragraph: &Paragraph) -> Option<SpellList<'_>> {
    let often = regex!(r"(?i)\b(?:at will|(\d\d?)/(?:hour|day|week|month|year)) ?[-:] ?");
    let level = regex!(r"(?i)^(?:effective )?caster level (\d+)[a-z]*\.?$");
    let ability = regex!(r"^The save DCs? (is|are) Charisma- ?based\.?$");
    if paragraph.is_ambiguous || paragraph.text.len() > LONGEST_CELL {
        return None;
    }
    let (mut spells, mut levels, mut unread) = (Vec::new(), Vec::new(), None);
    for sentence in sentences(&paragraph.text) {
        if often.find(sentence).is_some_and(|first| first.start() == 0) {
            for (found, list) in often.captures_iter(sentence).zip(often.split(sentence).skip(1)) {
                let uses = found.get(1).and_then(|uses| uses.as_str().parse().ok());
                let list = entries(list.trim_end_matches(['.', ' ']));
                spells.extend(list.into_iter().map(|spell| (spell, uses)));
            }
        } else if let Some(found) = level.captures(sentence) {
            levels.push(found[1].parse().ok().filter(|level| CASTER_LEVELS.contains(level))?);
        } else if !ability.is_match(sentence) {
            unread = unread.or(Some(sentence));
        }
    }
    let [caster_level] = levels[..] else { return None };
    (!spells.is_empty()).then_some(SpellList { spells, caster_level, unread })
}

impl Drafter {
    pub(super) fn spell_like(&mut self, block: &Block, draft: &mut Draft) -> Checked<()> {
        for entry in block.specials.iter().flatten().filter(|entry| is_spell_like(entry)) {
            let name = entry.to_lowercase();
            let Some(list) = block.prose.about(entry).and_then(spell_list) else {
                draft.lacks(name);
                continue;
            };
            draft.missing.extend(list.unread.map(|rest| format!("{name} ({})", not_read(rest))));
            for (spell, uses) in list.spells {
                let mut changes = json!({"caster_level": list.caster_level});
                uses.into_iter().for_each(|uses| changes["uses"] = uses.into());
                self.innate_spell(&spell.to_lowercase(), changes, draft)?;
            }
        }
        Ok(())
    }

    fn innate_spell(&mut self, entry: &str, changes: Value, draft: &mut Draft) -> Checked<()> {
        let (words, aside) = bracketed(entry);
        let dc = aside.strip_prefix("dc ").and_then(|dc| dc.parse::<i32>().ok());
        let spell = self.phrasebook.name(Kind::Spells, words).map(str::to_owned);
        let Some(spell) = spell.filter(|_| aside.is_empty() || dc.is_some()) else {
            match self.phrasebook.is_harmless(words) {
                true => _ = draft.harmless.insert(words.to_owned()),
                false => draft.lacks(format!("{words} (spell-like)")),
            }
            return Ok(());
        };
        let special = format!("innate_{spell}");
        self.define(Kind::Specials, &special, json!({"spell": spell}));
        draft.specials.insert(special.clone(), changes);

        let wrong_dc = dc.zip(self.derived_dc(&special, draft)?).filter(|(dc, own)| dc != own);
        let remark = wrong_dc.map(|(printed, own)| format!("DC {own} stands in for {printed}"));
        let remark = remark.as_deref().or(self.caveat(Kind::Spells, &spell));
        draft.missing.extend(remark.map(|remark| format!("{words} (spell-like; {remark})")));
        Ok(())
    }
}
