//! Drafts one spell of a list, so that its level and DC are the printed ones.

use serde_json::{Map, Value, json};

use super::Drafter;
use super::draft::{Draft, merge};
use crate::import::printed::spells::{Group, Spell};
use crate::import::printed::text::regex;
use crate::load::layers::Kind;
use crate::load::yaml::Node;

/// What the ruleset says of a spell that it has no need of.
const NO_BEARING: &str = "no bearing on a fight";

/// A printed spell in the ruleset's terms.
pub struct DraftSpell {
    pub name: String,
    pub changes: Map<String, Value>,
    /// The feats that it is printed with, as in `empowered fireball`.
    pub metamagic: Vec<String>,
}

/// The figures that the rules give a spell.
pub struct Derived {
    pub level: i32,
    pub caster_level: i32,
    pub dc: Option<i32>,
}

impl DraftSpell {
    /// `NAME`, `NAME: COUNT` or `NAME: CHANGES`.
    pub fn mention(&self, count: i32) -> Value {
        let mut changes = Map::from_iter((count != 1).then(|| ("count".to_owned(), count.into())));
        changes.extend(self.changes.clone());
        match (self.changes.is_empty(), count) {
            (true, 1) => self.name.as_str().into(),
            (true, _) => json!({&self.name: count}),
            _ => json!({&self.name: changes}),
        }
    }
}

impl Drafter {
    /// The ruleset's name for a spell, which lacks that of its inventor.
    pub(super) fn spell_called(&self, words: &str) -> Option<&str> {
        let name = |words: &str| self.phrasebook.name(Kind::Spells, words);
        let own = words.split_once("'s ").map(|(_, own)| own);
        name(words).or_else(|| name(own?)).or_else(|| name(&format!("mages {}", own?)))
    }

    /// Whether the ruleset leaves a spell out, and if so whether that is as it has no bearing.
    pub(super) fn left_out_as_harmless(&self, spell: &str) -> Option<bool> {
        Some(self.lookup(Kind::Spells, spell, "left_out")?.as_text()?.contains(NO_BEARING))
    }

    /// `None` if the ruleset cannot play it. Whatever it lacks is named as being of this `kind`.
    pub(super) fn spell(
        &self,
        printed: &Spell,
        kind: &str,
        draft: &mut Draft,
    ) -> Option<DraftSpell> {
        let (mut words, mut metamagic) = (printed.name.as_str(), Vec::new());
        while let (None, Some((first, rest))) = (self.spell_called(words), words.split_once(' ')) {
            let feat = self.phrasebook.name(Kind::Feats, first);
            let Some(feat) = feat.filter(|feat| self.metamagic(feat).is_some()) else { break };
            metamagic.push(feat.to_owned());
            words = rest;
        }
        let name = self.spell_called(words);
        let is_harmless = name.map_or(Some(self.phrasebook.is_harmless(words)), |name| {
            self.left_out_as_harmless(name)
        });
        let (Some(name), None) = (name, is_harmless) else {
            match is_harmless == Some(true) {
                true => _ = draft.harmless.insert(printed.name.clone()),
                false => draft.lacks(format!("{} ({kind})", printed.name)),
            }
            return None;
        };

        let mut lacks = |why: &str| draft.lacks(format!("{} ({kind}; {why})", printed.name));
        let mut spell = DraftSpell { name: name.to_owned(), changes: Map::new(), metamagic };
        let affects =
            self.lookup(Kind::Spells, name, "affects").map_or(Some("self"), Node::as_text);
        for remark in &printed.remarks {
            let is_self_only =
                regex!(r"^self( plus \d+ (pounds|lb\.?) of objects)? only$").is_match(remark);
            match (is_self_only, affects) {
                (true, Some("self")) => {}
                (true, Some("place")) if let Some(effects) = self.teleport_alone(name) => {
                    spell.changes.insert("effects".into(), effects);
                }
                (true, Some("touch")) => _ = spell.changes.insert("affects".into(), "self".into()),
                _ => lacks(&format!("not read: '{remark}'")),
            }
        }
        if printed.group == Group::Constant {
            lacks("it has to be cast, and is not always in force");
        }
        self.caveat(Kind::Spells, name).inspect(|why| lacks(why));
        Some(spell)
    }

    /// The effects of a spell that only teleports, with nobody taken along.
    fn teleport_alone(&self, spell: &str) -> Option<Value> {
        let [effect] = self.lookup(Kind::Spells, spell, "effects")?.items() else { return None };
        effect.get("teleport").map(|_| json!([{"teleport": true}]))
    }

    /// By how many levels a feat raises a spell's slot, and the keys that it gives the spell.
    pub(super) fn metamagic(&self, feat: &str) -> Option<(i32, Value)> {
        let effect = self.lookup(Kind::Feats, feat, "metamagic")?;
        let levels = effect.get("levels")?.as_text()?.parse().ok()?;
        Some((levels, effect.get("spell").map_or(json!({}), Node::to_json)))
    }

    /// The figures of `spell` for a creature with no other, whose keys are what `sheet` makes of its
    /// mention. `None` if such a creature cannot be.
    pub(super) fn derived(
        &self,
        spell: &DraftSpell,
        sheet: &dyn Fn(Value) -> Value,
    ) -> Option<Derived> {
        let figures = |mention: Value| {
            let creature = self.load(&sheet(mention)).ok()?;
            let me = self.at_rest(&creature);
            let mut powers = creature.powers.iter().filter(|power| power.name == spell.name);
            let first = powers.clone().next()?;
            let dc = powers.find_map(|power| me.save_dc(power));
            Some(Derived { level: first.spell_level, caster_level: first.caster_level, dc })
        };
        let mut derived = figures(spell.mention(1))?;
        if derived.dc.is_none() {
            // Its saves come later, as in a zone. One that it called for at once would have their DC.
            let mut changes = spell.changes.clone();
            changes.insert("save".into(), json!({"will": "negates"}));
            derived.dc = figures(json!({&spell.name: changes})).and_then(|own| own.dc);
        }
        Some(derived)
    }

    /// Adds `gap` to the DC of each save that the spell calls for.
    pub(super) fn raise_dc(&self, spell: &mut DraftSpell, gap: i32) {
        let definition = self.library.source.definitions[Kind::Spells][&spell.name].to_json();
        if let Some(Value::Object(changes)) = raised_saves(&definition, gap).filter(|_| gap != 0) {
            spell.changes.extend(changes);
        }
    }
}

/// The changes that add `gap` to each save within `value`, but for those with a fixed DC.
fn raised_saves(value: &Value, gap: i32) -> Option<Value> {
    let whole = |value: &Value| value.as_i64().or_else(|| value.as_str()?.parse().ok());
    match value {
        Value::Object(keys) => {
            let change = |(key, own): (&String, &Value)| {
                let changes = match key == "save" && own.is_object() {
                    true if whole(&own["dc"]).is_some() => return None,
                    true => json!({"bonus": whole(&own["bonus"]).unwrap_or(0) + i64::from(gap)}),
                    false => raised_saves(own, gap)?,
                };
                Some((key.clone(), changes))
            };
            let changes: Map<_, _> = keys.iter().filter_map(change).collect();
            (!changes.is_empty()).then(|| changes.into())
        }
        // A list is replaced whole.
        Value::Array(items) => {
            let mut raised = items.clone();
            for item in &mut raised {
                raised_saves(item, gap).inspect(|changes| merge(item, changes));
            }
            (raised != *items).then(|| raised.into())
        }
        _ => None,
    }
}
