//! Finds all whom a scenario's powers can bring into a fight, and all the bodies that they can give.

use crate::load::text::title;
use crate::load::yaml::{Checked, Mention, Node, Origin, Value, all};
use crate::rules::{
    Ability, Body, Change, Creature, FormChoices, Power, Ruleset, Size, Switch, Tag, Trigger,
    WeaponKind,
};
use std::collections::HashSet;
use std::sync::Arc;

use indexmap::{IndexMap, IndexSet};
use strum::VariantArray;

use crate::combat::{ChangedBody, Combatant, MOST_NEWCOMERS, Newcomer, Reserves};
use crate::encounter::Member;
use crate::grid::FEET_PER_SQUARE;
use crate::load::layers::Kind;
use crate::load::library::Library;
use crate::load::text::canonical;
use crate::tactics::Archetype;

/// The keys of a sheet that come from the body, and so are another's when it takes that one's form.
const BODY: [&str; 12] = [
    "size",
    "space",
    "type",
    "reach",
    "speed",
    "fly",
    "climb",
    "burrow",
    "natural_armor",
    "natural_weapons",
    "full_attacks",
    "off_hand",
];

/// With the archetype of each newcomer.
pub fn read_reserves(
    library: &Library,
    members: &[Member],
) -> Checked<(Reserves, Vec<Arc<Archetype>>)> {
    let rules = &library.rules;
    let mut creatures: IndexSet<&str> =
        members.iter().map(|one| one.creature.name.as_str()).collect();
    let (mut joining, mut bodies) = (IndexSet::new(), Vec::new());
    let shared = rules.conditions.iter().flat_map(|condition| &condition.traits.triggers);
    let mut powers: Vec<&Power> =
        shared.chain(members.iter().flat_map(|one| &one.spells)).collect();
    let (mut searched, mut splits) = (0, false);
    while let Some(name) = creatures.get_index(searched) {
        let creature = library.creature_called(name)?;
        searched += 1;
        powers.extend(creature.powers.iter().chain(&creature.traits.triggers));
        for power in powers.drain(..) {
            power.each_change(&mut |change| match *change {
                Change::Summon { creature, .. } => {
                    joining.insert(rules.vocabulary.word(creature));
                    creatures.insert(rules.vocabulary.word(creature));
                }
                Change::Split => splits = true,
                Change::Body(body, _) if !bodies.contains(&body) => bodies.push(body),
                _ => {}
            });
        }
    }
    joining.extend(creatures.iter().filter(|_| splits));

    let (mut reserves, mut archetypes) = (Reserves::default(), Vec::new());
    let mut taken: HashSet<_> = members.iter().map(|one| canonical(&one.name)).collect();
    for name in joining {
        let creature = Arc::clone(library.creature_called(name)?);
        let names = (1..).map(|number| format!("{} {number}", title(name)));
        let names =
            names.filter(|name| taken.insert(canonical(name))).take(MOST_NEWCOMERS).collect();
        let rested = Combatant::at_rest(rules, &creature).stats;
        reserves.newcomers.push(Newcomer { creature, rested, names });
        archetypes.push(library.archetype_of(name, None, None)?);
    }
    let mut owners = all(creatures.iter().map(|name| library.creature_called(name)))?;
    // One whose entry has tags is a creature of its own.
    owners.extend(members.iter().map(|member| &member.creature));
    for own in
        owners.into_iter().map(|own| (own.serial, own)).collect::<IndexMap<_, _>>().into_values()
    {
        for &body in &bodies {
            library.source.budget.renew();
            if let Some(creature) = with_body(library, own, body)? {
                let rested = Combatant::at_rest(rules, &creature).stats;
                reserves.bodies.push(ChangedBody { of: own.serial, body, creature, rested });
            }
        }
    }
    Ok((reserves, archetypes))
}

/// A creature in another body, unless there is no such size. Its own powers keep their slots.
fn with_body(library: &Library, own: &Creature, body: Body) -> Checked<Option<Creature>> {
    let (reader, rules) = (library.definition_reader(), &library.rules);
    let mut sheet = library.source.lookup(Kind::Creatures, &own.name)?.clone();
    let steps = match body {
        Body::Grown(steps) => steps,
        Body::Of(other, choices) => {
            let other = library.creature_called(rules.vocabulary.word(other))?;
            take_form(
                rules,
                (own, &mut sheet),
                (other, library.source.lookup(Kind::Creatures, &other.name)?),
                choices,
            )?;
            return reader.creature(&own.name, &sheet).map(Some);
        }
    };

    let Some(size) = size_by(own.size, steps) else { return Ok(None) };
    // One who goes on all fours reaches as far as a tall creature of the size below.
    let is_long = own.reach < own.size.reach() || (own.size == Size::Medium && !has_hands(own));
    let usual_reach = |size: Size| {
        if is_long && size > Size::Medium {
            size_by(size, -1).unwrap_or(size).reach()
        } else {
            size.reach()
        }
    };
    let reach = (own.reach + usual_reach(size) - usual_reach(own.size)).max(0) * FEET_PER_SQUARE;
    sheet.remove("space");
    put_text(&mut sheet, "size", <&str>::from(size));
    put_text(&mut sheet, "reach", reach);
    let mut creature = reader.creature(&own.name, &sheet)?;
    let towards = if steps > 0 { Size::Large } else { Size::Small };
    for (new, old) in creature.weapons.iter_mut().zip(&own.weapons) {
        // What is only thrown is its own size again once it leaves the hand.
        let steps = if old.is_thrown() && old.reach.is_none() { 0 } else { steps.abs() };
        new.thrown_damage = old.damage.filter(|_| old.is_thrown());
        new.damage =
            old.damage.map(|dice| (0..steps).fold(dice, |dice, _| reader.resized(dice, towards)));
    }
    Ok(Some(creature))
}

fn size_by(size: Size, steps: i32) -> Option<Size> {
    Size::VARIANTS.iter().copied().find(|other| other.steps() == size.steps() + steps)
}

fn has_hands(creature: &Creature) -> bool {
    creature.tags.contains(&Tag::HANDS)
        || creature.weapons.iter().any(|weapon| weapon.kind == WeaponKind::Held)
}

/// Gives a sheet the body of an `other` creature, and the attacks that come with it. Mind, skill and hit points stay.
fn take_form(
    rules: &Ruleset,
    (own, sheet): (&Creature, &mut Node),
    (other, other_sheet): (&Creature, &Node),
    choices: FormChoices,
) -> Checked<()> {
    for key in BODY.into_iter().filter(|&key| key != "type" || !choices.keeps_type) {
        sheet.remove(key);
        other_sheet.get(key).into_iter().for_each(|node| sheet.put(key, node.clone()));
    }
    // These are lost with its own body, and do not come with the other.
    ["senses", "regeneration", "fast_healing"].iter().for_each(|key| _ = sheet.remove(key));
    let mut scores = Node::empty_map(sheet.origin);
    for (ability, &score) in &own.abilities {
        let is_taken = match ability {
            Ability::Str | Ability::Dex | Ability::Con => score.is_some() || !choices.keeps_type,
            Ability::Int => choices.takes_int,
            Ability::Wis | Ability::Cha => false,
        };
        let score = if is_taken { other.abilities[ability] } else { score };
        put_text(
            &mut scores,
            ability.into(),
            score.map_or("none".into(), |score| score.to_string()),
        );
    }
    if rules.constants.has_abilities {
        sheet.put("abilities", scores);
    }
    put_text(sheet, "hp", Combatant::at_rest(rules, own).hp);

    let mut switches = Vec::from_iter(other.traits.switches & Switch::Pounce);
    if has_hands(other) {
        ["full_attacks", "off_hand"].iter().for_each(|key| _ = sheet.remove(key));
    } else {
        ["weapons", "armor"].iter().for_each(|key| _ = sheet.remove(key));
        other_sheet.get("weapons").into_iter().for_each(|node| sheet.put("weapons", node.clone()));
        let is_worn = |item: &Mention<'_>| {
            own.worn.iter().any(|(tags, _)| rules.vocabulary.word(tags[0]) == item.name)
        };
        let items = mentions(sheet, "items")?.into_iter().filter(|item| !is_worn(item));
        let items = list(items, sheet.origin);
        sheet.put("items", items);
        switches.push(Switch::NoItems);
    }
    let added = switches
        .into_iter()
        .map(|switch| Node::new(Value::Scalar(<&str>::from(switch).into()), sheet.origin));
    let switches = sheet.items_at("switches").iter().cloned().chain(added).collect();
    sheet.put("switches", Node::new(Value::List(switches), sheet.origin));

    let is_attack = |mention: &Mention<'_>| {
        let rides = |power: &Power| {
            matches!(power.trigger, Trigger::Hit | Trigger::SecondHit | Trigger::Grapple)
        };
        other.powers.iter().any(|power| power.name == mention.name && rides(power))
    };
    let gained = mentions(other_sheet, "specials")?.into_iter().filter(is_attack);
    let specials = list(mentions(sheet, "specials")?.into_iter().chain(gained), sheet.origin);
    sheet.put("specials", specials);
    Ok(())
}

fn mentions<'n>(sheet: &'n Node, key: &str) -> Checked<Vec<Mention<'n>>> {
    sheet.get(key).map_or(Ok(Vec::new()), Node::mentions)
}

fn list<'n>(mentions: impl Iterator<Item = Mention<'n>>, origin: Origin) -> Node {
    let entry = |Mention { name, origin, details }| {
        let mut one = Node::empty_map(origin);
        one.put(&name, details.cloned().unwrap_or(Node::empty_map(origin)));
        one
    };
    Node::new(Value::List(mentions.map(entry).collect()), origin)
}

fn put_text(map: &mut Node, key: &str, value: impl ToString) {
    map.put(key, Node::new(Value::Scalar(value.to_string()), map.origin));
}
