//! Reads a scenario and its sides: who is in them, and what they are called.

use crate::load::text::title;
use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::Path;
use std::sync::Arc;

use super::map::{read_map, read_markers};
use super::placement::place;
use super::reserves::read_reserves;
use super::script::read_script;
use super::trigger::Cast;
use crate::combat::{Combatant, CombatantId, SideId};
use crate::encounter::{GivenCondition, Member, Scenario};
use crate::grid::FEET_PER_SQUARE;
use crate::load::keys::{self, MAX_COMBATANTS};
use crate::load::layers::Kind;
use crate::load::library::Library;
use crate::load::text::canonical;
use crate::load::yaml::{
    Checked, Fault, Fields, Mention, Node, all, all_ok, both, with_all_errors,
};
use crate::rules::{Locomotion, Power, Scale};
use crate::utility::Expression;

const USUAL_MAX_ROUNDS: i32 = 100;
const MOST_COMPANIONS: usize = 15;

/// A member, with the entry that it comes from.
pub struct Draft<'n> {
    pub member: Member,
    pub entry: Fields<'n>,
    /// Whether it is the one that stands exactly `at`.
    pub is_first: bool,
}

pub fn read_scenario(library: &Library) -> Checked<Scenario> {
    let source = &library.source;
    source.budget.renew();
    let fields = source.scenario.fields(&keys::SCENARIO)?;
    let map = fields.need("map").and_then(|map| read_map(map, library.rules.constants.diagonals));
    let sides = fields.need("sides").and_then(|sides| read_sides(library, sides));
    let ((map, (side_names, mut drafts)), max_rounds) =
        both(both(map, sides), fields.int("max_rounds"))?;
    let placed = place(&map, &mut drafts);
    let mut members: Vec<Member> = drafts.iter().map(|draft| draft.member.clone()).collect();
    let conditions =
        all_ok(&mut drafts.iter().enumerate().filter(|(_, draft)| !draft.member.is_companion).map(
            |(index, draft)| {
                members[index].conditions = given_conditions(library, draft.entry, &members)?;
                Ok(())
            },
        ));
    let surprised = fields.each("surprised", |node| {
        let side = side_called(&side_names, node.text()?).map_err(|fault| fault.at(node.origin))?;
        members.iter_mut().for_each(|member| member.surprised |= member.side == side);
        Ok(())
    });
    let arrivals = all_ok(&mut drafts.iter().enumerate().map(|(index, draft)| {
        let cast = Cast { library, sides: &side_names, members: &members };
        members[index].arrives = draft.entry.maybe("arrives", |node| cast.arrival(node))?;
        Ok(())
    }));
    let ready = all([placed, conditions, arrivals, surprised.map(drop)]);

    let initiative = fields.or("script", Vec::new(), |node| {
        read_script(node, (&map, library.rules.constants.ceiling), &mut members)
    });
    let cast = Cast { library, sides: &side_names, members: &members };
    let trigger = |(node, number)| cast.trigger(node, number);
    let triggers = all(fields.node.items_at("triggers").iter().zip(1..).map(trigger));
    let markers = read_markers(library, fields, &map);
    let ((_, markers), (initiative, triggers)) =
        both(both(ready, markers), both(initiative, triggers))?;
    let (reserves, newcomer_archetypes) = read_reserves(library, &members)?;
    let file = Path::new(&source.files[0].name).file_stem().unwrap_or_default().to_string_lossy();
    Ok(Scenario {
        name: fields.or("name", &*file, Node::text)?.to_owned(),
        hash: source.hash(&map),
        rules: Arc::clone(&library.rules),
        map,
        markers,
        sides: side_names,
        members,
        reserves,
        newcomer_archetypes,
        initiative,
        triggers,
        max_rounds: max_rounds.unwrap_or(USUAL_MAX_ROUNDS),
    })
}

pub fn side_called(sides: &[String], name: &str) -> Checked<SideId> {
    let index = sides.iter().position(|side| canonical(side) == canonical(name));
    let unknown = || Fault::unknown("side", name, sides.iter().map(String::as_str));
    Ok(SideId(index.ok_or_else(unknown)? as u16))
}

/// The side that `node` names, or none for `draw`.
pub fn winner_at(sides: &[String], node: &Node) -> Checked<Option<SideId>> {
    match side_called(sides, node.text()?) {
        Err(_) if node.is("draw") => Ok(None),
        side => side.map(Some).map_err(|fault| fault.at(node.origin)),
    }
}

/// The combatant with this name. `Orc` will do for `Orc 1` if there is no `Orc 2`.
pub fn member_called(members: &[Member], name: &str) -> Checked<CombatantId> {
    let names = || members.iter().map(|member| member.name.as_str());
    let find = |name: &str| {
        let (exact, name) = (names().position(|own| own == name), canonical(name));
        exact.or_else(|| names().position(|own| canonical(own) == name))
    };
    let only = || find(&format!("{name} 1")).filter(|_| find(&format!("{name} 2")).is_none());
    let unknown = || Fault::unknown("combatant", name, names());
    find(name).or_else(only).map(|index| CombatantId(index as u16)).ok_or_else(unknown)
}

pub fn member_at(members: &[Member], node: &Node) -> Checked<CombatantId> {
    member_called(members, node.text()?).map_err(|fault| fault.at(node.origin))
}

/// The names of the sides, and their members.
fn read_sides<'n>(library: &Library, node: &'n Node) -> Checked<(Vec<String>, Vec<Draft<'n>>)> {
    let sides: Vec<_> = node.all_entries()?.collect();
    if sides.len() < 2 || sides.len() > MAX_COMBATANTS {
        return Err(node.key_fault(format!("a fight needs from 2 to {MAX_COMBATANTS} sides")));
    }
    let mut list = MemberList::default();
    let entries = (0..).zip(&sides).flat_map(|(side, (_, entries))| {
        (0..).zip(entries.items()).map(move |(index, node)| (side, index, node))
    });
    all_ok(&mut entries.map(|(side, index, node)| {
        let first = with_all_errors(node, |node| member(library, node, SideId(side)))?;
        let identity = u64::from(side) << 40 | index << 16;
        list.add(library, Member { identity, ..first }, node.fields(&keys::ENTRY)?)
    }))?;
    Ok((sides.iter().map(|(name, _)| (*name).to_owned()).collect(), list.drafts))
}

/// The members so far.
#[derive(Default)]
struct MemberList<'n> {
    drafts: Vec<Draft<'n>>,
    /// The canonical names that are taken, and the last number given after each name.
    names: HashSet<String>,
    numbers: HashMap<String, u32>,
}

impl<'n> MemberList<'n> {
    /// Adds as many like `first` as its entry asks for.
    fn add(&mut self, library: &Library, first: Member, entry: Fields<'n>) -> Checked<()> {
        let or_entry = |key| entry.get(key).unwrap_or(entry.node);
        let limit = format!("a fight is limited to {MAX_COMBATANTS} combatants");
        let count = entry.int("count").map_err(|fault| fault.help(&limit))?.unwrap_or(1) as usize;
        if self.drafts.len() + count > MAX_COMBATANTS {
            return Err(or_entry("count").fault(limit).fatal());
        }
        let effects: usize = first.spells.iter().map(|spell| spell.effects.len()).sum();
        let copied = entry.node.size() + effects;
        for place in 0..count as u64 {
            library.source.budget.spend(copied, entry.node.origin)?;
            let mut name = first.name.clone();
            if count > 1 || entry.get("name").is_none() {
                let number = self.numbers.entry(canonical(&name)).or_default();
                *number += 1;
                name = format!("{name} {number}");
            }
            if !self.names.insert(canonical(&name)) {
                return Err(or_entry("name").fault(format!("two combatants are called `{name}`")));
            }
            let member = Member { name, identity: first.identity | place, ..first.clone() };
            let companions = companions(library, &member)?;
            self.drafts.push(Draft { member, entry, is_first: place == 0 });
            for member in companions {
                self.names.insert(canonical(&member.name));
                self.drafts.push(Draft { member, entry, is_first: false });
            }
        }
        Ok(())
    }
}

/// Those whom the sheet of a `master` has start beside it. They bring none of their own.
fn companions(library: &Library, master: &Member) -> Checked<Vec<Member>> {
    let sheet = library.source.lookup(Kind::Creatures, &master.creature.name)?;
    let mentions = sheet
        .get("companions")
        .map_or(Ok(&[][..]), |list| list.at_most(MOST_COMPANIONS, "companions"))?;
    all(mentions.iter().zip(1..).map(|(mention, place): (_, u64)| {
        let creature = library.creature_at(mention)?;
        let number = if mentions.len() > 1 { format!(" {place}") } else { String::new() };
        Ok(Member {
            name: format!("{}'s Companion{number}", master.name),
            identity: master.identity | place << 12,
            rested: Combatant::at_rest(&library.rules, &creature).stats,
            archetype: library.archetype_of(&creature.name, None, None)?,
            creature,
            height: 0,
            hp: None,
            spells: Vec::new(),
            labels: Vec::new(),
            is_companion: true,
            ..master.clone()
        })
    }))
}

fn member(library: &Library, node: &Node, side: SideId) -> Checked<Member> {
    let (reader, entry) = (library.definition_reader(), node.fields(&keys::ENTRY)?);
    let (mut creature, mut labels) =
        (library.creature_at(entry.need("creature")?)?, reader.tags(entry, "tags")?);
    if !labels.is_empty() {
        creature = Arc::new(library.tagged_creature(&creature.name, &labels)?);
    }
    let creature = &creature;
    let Combatant { hp: most, stats: rested, .. } = Combatant::at_rest(&library.rules, creature);
    let hp = entry.maybe("hp", |node| {
        let help = "this is its current hit points; the creature's own `hp` sets its total";
        node.int(i32::MIN..=i32::MAX)?;
        node.int(library.rules.constants.dead_at..=most).map_err(|fault| fault.help(help))
    })?;

    let scale = Scale { hit_dice: creature.level, ..Scale::SAMPLE };
    let mut spells: Vec<Power> = Vec::new();
    for spell in entry.mentions("spells")? {
        let details = spell.details.map(|node| node.fields(&keys::SPELL_IN_FORCE)).transpose()?;
        let level = details.map(|details| details.need_int("caster_level")).transpose()?;
        let node = library.source.find(Kind::Spells, &spell.name, spell.origin)?;
        let own = creature.powers.iter().find(|power| power.name == spell.name);
        let level = level.or(own.map(|power| power.caster_level));
        spells.extend(reader.spell(&spell.name, node, level, None, &scale)?.into_iter().take(1));
    }
    let height = entry.or("height", 0, |node| {
        let height = read_height(node, library.rules.constants.ceiling)?;
        let has = |way| {
            let mut changes = spells
                .iter()
                .flat_map(|spell| &spell.effects)
                .filter_map(|one| one.change.traits());
            creature.traits.speeds[way].is_some()
                || changes.any(|traits| traits.speeds[way].is_some())
        };
        match height {
            1.. if !has(Locomotion::Fly) && !has(Locomotion::Climb) => {
                Err(node.fault(format!("`{}` neither flies nor climbs", creature.name)))
            }
            ..=-1 if !has(Locomotion::Burrow) => {
                Err(node.fault(format!("`{}` does not burrow", creature.name)))
            }
            _ => Ok(height),
        }
    })?;
    let name = entry.maybe("name", |node| node.name().and(node.text()))?;
    let word = name.and_then(|name| library.rules.vocabulary.get(&canonical(name)));
    labels.extend(word.filter(|word| library.defaults.entry_names.contains(word)));
    Ok(Member {
        name: name.map_or_else(|| title(&creature.name), |name| name.trim().to_owned()),
        labels,
        side,
        identity: 0,
        is_companion: false,
        creature: Arc::clone(creature),
        rested,
        archetype: library.archetype_of(
            &creature.name,
            entry.get("archetype"),
            entry.get("params"),
        )?,
        at: entry.need("at")?.square()?,
        height,
        hp,
        conditions: Vec::new(),
        spells,
        surprised: entry.flag("surprised")?,
        // What it waits for is read once all the members are known.
        arrives: entry.get("arrives").map(|_| Expression::Number(0.0)),
        rolls: Vec::new(),
        orders: BTreeMap::new(),
    })
}

/// In squares. Any depth is -1.
pub(super) fn read_height(node: &Node, ceiling: i32) -> Checked<i32> {
    let help = "a height is in feet, up to `rules.ceiling`";
    let feet = node.int(-1000..=ceiling * FEET_PER_SQUARE).map_err(|fault| fault.help(help))?;
    if feet < 0 { Ok(-1) } else { node.squares() }
}

pub fn given_conditions(
    library: &Library,
    entry: Fields<'_>,
    members: &[Member],
) -> Checked<Vec<GivenCondition>> {
    let given_condition = |mention: Mention<'_>| {
        let condition = library.definition_reader().condition(&mention.name, mention.origin)?;
        let Some(details) = mention.details else {
            return Ok(GivenCondition { condition, rounds: None, source: None });
        };
        let details = details.fields(&keys::CONDITION_GIVEN)?;
        let rounds = details.int("rounds")?;
        let source = details.maybe("source", |node| member_at(members, node))?;
        Ok(GivenCondition { condition, rounds, source })
    };
    all(entry.mentions("conditions")?.into_iter().map(given_condition))
}
