//! Reads a full attack that a creature's sheet writes out.

use crate::load::keys::{self, MODEST, MOST_SWINGS};
use crate::load::yaml::{Checked, Fault, Mention, Node};
use crate::rules::{Creature, ListedSwing, WeaponKind, WeaponSlot};

pub fn full_attack(creature: &Creature, node: &Node) -> Checked<Vec<ListedSwing>> {
    let example = "each full attack is a list of its own, as in `- [claw: 2, bite]`";
    node.list().map_err(|fault| fault.help(example))?;
    let (mut routine, mut in_hand) = (Vec::new(), None);
    for mention in node.mentions()? {
        let swings = swings(creature, &mention)?;
        let held = match creature.weapon(swings[0].weapon).kind {
            WeaponKind::Held => Some(swings[0].weapon),
            WeaponKind::OffHand => Some(WeaponSlot(0)),
            _ => None,
        };
        if held.is_some_and(|held| *in_hand.get_or_insert(held) != held) {
            let fault = mention.origin.fault("these weapons are never in hand together");
            return Err(fault.help("only the first of `weapons` and the `off_hand` are"));
        }
        routine.extend(swings);
        if routine.len() > MOST_SWINGS as usize {
            return Err(node.fault(format!("a full attack is limited to {MOST_SWINGS} swings")));
        }
    }
    if routine.is_empty() { Err(node.fault("a full attack needs a weapon")) } else { Ok(routine) }
}

/// The swings of one entry, of which there is at least one.
fn swings(creature: &Creature, mention: &Mention<'_>) -> Checked<Vec<ListedSwing>> {
    let mut details = Node::empty_map(mention.origin);
    match mention.details {
        Some(map) if map.is_map() => details.clone_from(map),
        Some(count) => details.put("count", count.clone()),
        None => {}
    }
    let fields = details.fields(&keys::SWING)?;

    let named: Vec<_> = creature.weapons().filter(|(_, own)| own.name == mention.name).collect();
    if named.is_empty() {
        let known = creature.weapons.iter().map(|weapon| weapon.name.as_str());
        let fault = Fault::unknown("weapon of this creature", &mention.name, known);
        return Err(fault.at(mention.origin));
    }
    let (slot, weapon) =
        named[fields.or("which", 1, |node| node.int(1..=named.len() as i32))? as usize - 1];
    let ranged = fields.or("ranged", weapon.reach.is_none(), Node::flag)?;
    if if ranged { weapon.ranged.is_none() } else { weapon.reach.is_none() } {
        return Err(fields.need("ranged")?.fault(format!("`{}` cannot be used so", weapon.name)));
    }

    let mut steps = fields.each("attack", |node| Ok(node.int(MODEST)? as i16))?;
    if steps.is_empty() {
        steps.push(0);
    }
    let count = fields.int("count")?.unwrap_or(1);
    let damage = fields.int("damage")?.unwrap_or(0) as i16;
    let attack = steps[0];
    let swings = steps.into_iter().flat_map(|step| {
        let swing = ListedSwing { weapon: slot, ranged, attack, later: attack - step, damage };
        std::iter::repeat_n(swing, count as usize)
    });
    // One more than the limit is enough to be refused.
    Ok(swings.take(MOST_SWINGS as usize + 1).collect())
}
