//! Turns the printed figures of specials into what they are made of, so that they follow the
//! creature's scores in a fight.

use serde_json::json;

use super::Importer;
use super::draft::{Draft, merge};
use crate::combat::Combatant;
use crate::load::error::Checked;

impl Importer {
    /// A DC whose ability is printed becomes that ability, and whatever bonus gives the same DC.
    pub(super) fn save_dcs(&self, draft: &mut Draft) -> Checked<()> {
        for (special, ability) in draft.save_abilities.clone() {
            let save = draft.specials.get_mut(&special).and_then(|own| own.get_mut("save"));
            let Some(save) = save.and_then(|save| save.as_object_mut()) else { continue };
            let Some(printed) = save.shift_remove("dc").and_then(|dc| dc.as_i64()) else {
                continue;
            };
            save.insert("ability".into(), ability.into());

            let creature = self.build(draft)?;
            let me = Combatant::at_rest(&self.library.rules, &creature);
            let power = creature.powers.iter().find(|power| power.name == special);
            let derived = power.and_then(|power| me.save_dc(power)).map_or(printed, i64::from);
            if derived != printed {
                merge(
                    &mut draft.specials[&special],
                    &json!({"save": {"bonus": printed - derived}}),
                );
            }
        }
        Ok(())
    }
}
