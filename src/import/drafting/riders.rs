//! Puts each special that a hit sets off on the weapons that have it.

use indexmap::IndexSet;

use super::Drafter;
use super::draft::{Draft, items};
use super::weapons::Place;
use crate::import::printed::attacks::Attack;
use crate::import::printed::block::Block;
use crate::load::layers::Kind;
use crate::sort::Sort;

impl Drafter {
    /// The entry, such as `swarm attack 2d6`, that an attack with no roll stands for if that has a phrase.
    pub(super) fn automatic_entry(&self, attack: &Attack) -> Option<String> {
        let is_plain =
            attack.count == 1 && attack.bonuses.is_empty() && attack.damage_words.is_none();
        let dice = attack.damage.first().filter(|_| is_plain)?;
        let entry = format!("{} attack {dice}", attack.name);
        self.phrasebook.phrases.meaning(&entry).map(|_| entry)
    }

    /// Such an attack never hits, so its damage sets off what is printed with it.
    pub(super) fn automatic_attacks(&self, block: &Block, draft: &mut Draft) {
        let mut riders = IndexSet::new();
        for attack in draft.automatic_attacks.clone() {
            if let Some(entry) = self.automatic_entry(&attack) {
                self.ability(&entry, None, draft);
            }
            riders.extend(attack.riders);
        }
        for rider in riders {
            let brought = self.ability(&block.entry_for(&rider), block.prose.about(&rider), draft);
            for special in IndexSet::<String>::from_iter(brought) {
                match self.hit_trigger(&special, draft).as_deref() {
                    Some("hit") => draft.specials[&special]["trigger"] = "deals_damage".into(),
                    _ => draft.lacks(format!("{rider} (a hit does not set it off)")),
                }
            }
        }
    }

    pub(super) fn riders(&self, block: &Block, draft: &mut Draft) {
        for weapon in 0..draft.weapons.len() {
            for rider in draft.weapons[weapon].riders.clone() {
                for special in
                    self.ability(&block.entry_for(&rider), block.prose.about(&rider), draft)
                {
                    if self.hit_trigger(&special, draft).is_some() {
                        draft.weapons[weapon].add_rider(&special);
                    } else {
                        draft.lacks(format!("{rider} (a hit does not set it off)"));
                    }
                }
            }
        }
        for special in draft.specials.keys().cloned().collect::<Vec<_>>() {
            let mut riders = draft.weapons.iter().filter_map(|weapon| weapon.changes.get("on_hit"));
            let is_placed = riders.any(|riders| items(riders).contains(&special.as_str().into()));
            if let Some(trigger) = self.hit_trigger(&special, draft).filter(|_| !is_placed) {
                find_weapon(&special, trigger == "second_hit", draft);
            }
        }
    }

    /// The `trigger` of one of its specials, if a hit sets that off.
    fn hit_trigger(&self, special: &str, draft: &Draft) -> Option<String> {
        let usual = || self.lookup(Kind::Specials, special, "trigger")?.as_text();
        let trigger = draft.specials.get(special)?["trigger"].as_str().or_else(usual)?;
        matches!(trigger, "hit" | "second_hit").then(|| trigger.to_owned())
    }
}

/// For a special that no attack is printed with. It is missing if there is any choice.
fn find_weapon(special: &str, needs_two: bool, draft: &mut Draft) {
    let mut fitting = draft.find(&|weapon| weapon.melee && (!needs_two || weapon.count > 1));
    fitting.retain(|&weapon| !draft.added_attacks.contains_key(&draft.weapons[weapon].name));
    fitting.order_by_key(|&weapon| draft.weapons[weapon].place != Place::Natural);
    let words = special.replace('_', " ");
    // To guess the attack as well as the figures would be to make the ability up.
    let stand_in = draft.stand_ins.get(special).cloned();
    let Some(&weapon) = fitting.first().filter(|_| stand_in.is_none()) else {
        draft.specials.shift_remove(special);
        draft.missing.retain(|said| Some(said) != stand_in.as_ref());
        return draft.lacks(format!("{words} (no attack is printed with it)"));
    };
    draft.weapons[weapon].add_rider(special);
    let name = draft.weapons[weapon].words();
    if fitting.len() > 1 {
        draft.lacks(format!("{words} (taken to go with its {name})"));
    } else if !needs_two && draft.weapons[weapon].count > 1 {
        draft.lacks(format!("{words} (taken to need just one {name} to hit)"));
    }
}
