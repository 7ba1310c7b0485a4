//! Mistakes in a creature's own sheet.

use super::{Findings, Mistake, Role};
use crate::load::yaml::Node;
use crate::rules::{Ability, Power};

pub(super) fn check(role: &Role<'_>, sheet: &Node, findings: &mut Findings) {
    let (creature, name) = (role.creature, &role.creature.name);
    let lacks_slots = |power: &&Power| {
        creature.is_known(power)
            && creature.pools[power.pools.clone()].iter().all(|&count| count == 0)
    };
    if let Some((slots, spell)) = sheet.get("slots").zip(creature.powers.iter().find(lacks_slots)) {
        findings.add(
            Mistake::NoSlots,
            slots.key,
            format!("`{name}` knows `{}`, but has no slot to cast it with", spell.name),
            format!("give it slots of level {} or higher", spell.spell_level),
        );
    }
    let is_given_one = role.is_cast || sheet.get("archetype").is_some();
    if creature.abilities[Ability::Int].is_none() && !is_given_one {
        findings.add(
            Mistake::NoMind,
            sheet.key,
            format!(
                "`{name}` has no Intelligence, but plays the default, `{}`",
                role.archetypes[0].name
            ),
            "give it an `archetype`; `skirmish list archetypes` names them",
        );
    }
}
