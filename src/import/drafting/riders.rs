//! Puts each special that a hit sets off on the weapons that have it.

use super::Drafter;
use super::draft::{Draft, items};
use super::weapons::Place;
use crate::import::printed::block::Block;
use crate::load::layers::Kind;
use crate::sort::Sort;

impl Drafter {
    pub(super) fn riders(&self, block: &Block, draft: &mut Draft) {
        for weapon in 0..draft.weapons.len() {
            for rider in draft.weapons[weapon].riders.clone() {
                for special in self.ability(&rider, block.prose.about(&rider), draft) {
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
