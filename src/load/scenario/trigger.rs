//! Reads a scenario's triggers.

use super::sides::{given_conditions, member_at, member_called, side_called, winner_at};
use crate::encounter::{Draw, Member, Trigger};
use crate::load::keys;
use crate::load::library::Library;
use crate::load::yaml::{Checked, Node, Resolved};
use crate::tactics::{Input, Whose};
use crate::utility::Expression;

/// The trigger that is `number`th in its list, from 1.
pub fn read_trigger(
    library: &Library,
    node: &Node,
    number: usize,
    sides: &[String],
    members: &[Member],
) -> Checked<Trigger> {
    let fields = node.fields(&keys::TRIGGER)?;
    let when = fields.need("when")?.timing(&|name| input(library, name, sides, members))?;
    let (given, archetype) = (given_conditions(library, fields, members)?, fields.get("archetype"));
    let end = fields.maybe("end", |node| Ok(winner_at(sides, node)?.ok_or(Draw::Scripted)))?;
    if archetype.is_some() || !given.is_empty() {
        fields.need("who")?;
    } else if end.is_none() {
        return Err(node.key_fault("a trigger needs `conditions`, `archetype` or `end`"));
    }

    let name = fields.or("name", &*format!("trigger {number}"), Node::text)?.to_owned();
    let mut trigger = Trigger { name, when, conditions: Vec::new(), archetypes: Vec::new(), end };
    for who in fields.each("who", |node| member_at(members, node))? {
        library.source.budget.spend(given.len(), node.origin)?;
        trigger.conditions.extend(given.iter().map(|&given_condition| (who, given_condition)));
        if archetype.is_some() {
            let creature = &members[who.index()].creature.name;
            trigger.archetypes.push((who, library.archetype_of(creature, archetype)?));
        }
    }
    Ok(trigger)
}

fn input(library: &Library, name: &str, sides: &[String], members: &[Member]) -> Resolved<Input> {
    const HELP: &str = "a trigger reads `round`, `sides.SIDE.standing`, and a combatant's inputs, as in `orc_1.hp`";
    let reader = library.definition_reader();
    let Some((subject, fact)) = name.split_once('.') else {
        return reader.built_in(name, &|input| (input != Input::ROUND).then(|| HELP.into()));
    };
    let side = fact.strip_suffix(".standing").filter(|_| subject == "sides");
    if let Some(side) = side.and_then(|side| side_called(sides, side).ok()) {
        return Ok(Expression::Input(Input::SideStanding(side)));
    }
    let who = member_called(members, subject).ok();
    if let Some(input) = who.and_then(|who| Input::about(Whose::Named(who), fact, &library.rules)) {
        return Ok(Expression::Input(input));
    }
    reader.refuse_own_input(name)?;
    let listed = "`skirmish list inputs` gives them, under `self.`";
    Err(match who {
        None => (format!("`{name}` names no combatant or side"), Some(HELP.into())),
        Some(_) => (format!("a combatant has no input `{fact}`"), Some(listed.into())),
    })
}
