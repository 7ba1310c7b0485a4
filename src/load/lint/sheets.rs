//! Mistakes in a creature's own sheet.

use super::{Findings, Mistake, PlayedCreature};
use crate::load::yaml::Node;
use crate::rules::{Ability, Power};

pub(super) fn check(role: &PlayedCreature<'_>, sheet: &Node, findings: &mut Findings) {
    let (creature, name) = (role.creature, &role.creature.name);
    let is_empty =
        |power: &Power| creature.pools[power.pools.clone()].iter().all(|&left| left == 0);
    let lacks_slots = |power: &&Power| creature.is_known(power) && is_empty(power);
    if let Some((slots, spell)) = sheet.get("slots").zip(creature.powers.iter().find(lacks_slots)) {
        let message = format!("`{name}` knows `{}`, but has no slot to cast it with", spell.name);
        let help = format!("give it slots of level {} or higher", spell.spell_level);
        findings.add(Mistake::NoSlots, slots.key, message, help);
    }
    let is_given_one = role.overrides_archetype || sheet.get("archetype").is_some();
    if creature.abilities[Ability::Int].is_none() && !is_given_one {
        let archetype = &role.archetypes[0].name;
        let message = format!("`{name}` has no Intelligence, but plays the default, `{archetype}`");
        let help = "give it an `archetype`; `skirmish list archetypes` names them";
        findings.add(Mistake::NoIntelligence, sheet.key, message, help);
    }
}
