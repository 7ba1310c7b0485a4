//! Reads a scenario's sides: who is in them, what they are called and where they stand.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use pathfinding::prelude::dijkstra_reach;

use super::error::{Checked, Fault};
use super::fields::{Fields, ROUNDS};
use super::layers::{Kind, SCENARIO_KEYS};
use super::library::Library;
use super::node::{Node, canonical};
use super::power::{CASTER_LEVELS, Scale};
use super::{map, script, trigger};
use crate::combat::{Combatant, CombatantId, SideId};
use crate::encounter::{Affliction, Member, Scenario};
use crate::grid::{Gait, Map, Space, Square};
use crate::rules::Power;
use crate::tactics::{Input, Scope};
use crate::utility::Input as _;

const MAX_COMBATANTS: usize = 500;
const USUAL_MAX_ROUNDS: i32 = 100;
const ENTRY_KEYS: &[&str] = &[
    "name",
    "creature",
    "count",
    "at",
    "hp",
    "conditions",
    "spells",
    "archetype",
    "arrives",
    "surprised",
];

/// Another archetype for a side, or for one of its members.
#[derive(Clone, Copy, Debug)]
pub struct Recast<'r> {
    pub side: &'r str,
    pub who: Option<&'r str>,
    pub archetype: &'r str,
}

impl Recast<'_> {
    pub(super) fn apply(self, library: &Library, scenario: &mut Scenario) -> Checked<SideId> {
        let (side, members) = (side_called(&scenario.sides, self.side)?, &mut scenario.members);
        let who = self.who.map(|name| member_called(members, name)).transpose()?;
        if let Some(stray) =
            who.map(|who| &members[who.index()]).filter(|member| member.side != side)
        {
            return Err(Fault::new(format!("`{}` is not on the side `{}`", stray.name, self.side)));
        }
        library.source.lookup(Kind::Archetypes, self.archetype)?;
        for (index, member) in members.iter_mut().enumerate() {
            if member.side == side && who.is_none_or(|who| who.index() == index) {
                member.archetype = library.mind_called(&member.creature.name, self.archetype)?;
            }
        }
        Ok(side)
    }
}

/// A member, with the entry that it comes from.
struct Draft<'n> {
    member: Member,
    entry: Fields<'n>,
    /// Whether it is the one that stands exactly `at`.
    leads: bool,
}

pub fn scenario(library: &Library) -> Checked<Scenario> {
    let source = &library.source;
    let fields = source.scenario.fields("a scenario", &[SCENARIO_KEYS])?;
    let map = map::read(fields.need("map")?, library.rules.constants.diagonals)?;
    let sides: Vec<_> = fields.need("sides")?.all_entries()?.collect();
    if sides.len() < 2 || sides.len() > MAX_COMBATANTS {
        return Err(fields
            .need("sides")?
            .key_fault(format!("a fight needs from 2 to {MAX_COMBATANTS} sides")));
    }
    let side_names: Vec<String> = sides.iter().map(|(name, _)| (*name).to_owned()).collect();

    let mut drafts = enlist(library, &sides)?;
    place(&map, &mut drafts)?;
    let mut members: Vec<Member> = drafts.iter().map(|draft| draft.member.clone()).collect();
    for (index, draft) in drafts.iter().enumerate() {
        members[index].conditions = afflictions(library, draft.entry, &members)?;
    }
    for side in fields.each("surprised", |node| {
        side_called(&side_names, node.text()?).map_err(|fault| fault.at(node.origin))
    })? {
        members
            .iter_mut()
            .filter(|member| member.side == side)
            .for_each(|member| member.surprised = true);
    }

    let initiative =
        fields.or("script", Vec::new(), |node| script::read(node, &map, &mut members))?;
    let triggers = fields.get("triggers").map_or(&[][..], Node::items).iter().zip(1..);
    let triggers = triggers
        .map(|(node, number)| trigger::read(library, node, number, &side_names, &members))
        .collect::<Checked<_>>()?;
    let file = std::path::Path::new(&source.files[0].name)
        .file_stem()
        .unwrap_or_default()
        .to_string_lossy();
    Ok(Scenario {
        name: fields.or("name", &*file, Node::text)?.to_owned(),
        hash: source.hash(),
        rules: Arc::clone(&library.rules),
        map,
        sides: side_names,
        members,
        initiative,
        triggers,
        max_rounds: fields.int("max_rounds", USUAL_MAX_ROUNDS, ROUNDS)?,
    })
}

fn side_called(sides: &[String], name: &str) -> Checked<SideId> {
    let exact = sides.iter().position(|side| side == name);
    let index = exact.or_else(|| sides.iter().position(|side| canonical(side) == canonical(name)));
    index
        .map(|index| SideId(index as u16))
        .ok_or_else(|| Fault::unknown("side", name, sides.iter().map(String::as_str)))
}

/// The side that `node` names, or none for `draw`.
pub fn winner_at(sides: &[String], node: &Node) -> Checked<Option<SideId>> {
    match side_called(sides, node.text()?) {
        Err(_) if node.text()? == "draw" => Ok(None),
        side => side.map(Some).map_err(|fault| fault.at(node.origin)),
    }
}

/// The combatant with this name. `Orc` will do for `Orc 1` if there is no `Orc 2`.
pub fn member_called(members: &[Member], name: &str) -> Checked<CombatantId> {
    let find =
        |name: &str| members.iter().position(|member| canonical(&member.name) == canonical(name));
    let only = || find(&format!("{name} 1")).filter(|_| find(&format!("{name} 2")).is_none());
    let unknown =
        || Fault::unknown("combatant", name, members.iter().map(|member| member.name.as_str()));
    find(name).or_else(only).map(|index| CombatantId(index as u16)).ok_or_else(unknown)
}

pub fn member_at(members: &[Member], node: &Node) -> Checked<CombatantId> {
    member_called(members, node.text()?).map_err(|fault| fault.at(node.origin))
}

fn enlist<'n>(library: &Library, sides: &[(&str, &'n Node)]) -> Checked<Vec<Draft<'n>>> {
    let (mut drafts, mut numbers) = (Vec::<Draft<'n>>::new(), HashMap::<String, u32>::new());
    for (side, (_, entries)) in (0..).zip(sides) {
        for (index, node) in (0..).zip(entries.items()) {
            let entry = node.fields("a side's entry", &[ENTRY_KEYS])?;
            let first = member(library, entry, SideId(side))?;
            let count = entry.int("count", 1, 0..=i32::MAX)? as usize;
            if drafts.len() + count > MAX_COMBATANTS {
                return Err(entry
                    .get("count")
                    .unwrap_or(node)
                    .fault(format!("a fight is limited to {MAX_COMBATANTS} combatants")));
            }
            for place in 0..count as u64 {
                let mut name = first.name.clone();
                if count > 1 || entry.get("name").is_none() {
                    let number = numbers.entry(canonical(&name)).or_default();
                    *number += 1;
                    name = format!("{name} {number}");
                }
                if drafts.iter().any(|other| canonical(&other.member.name) == canonical(&name)) {
                    return Err(entry
                        .get("name")
                        .unwrap_or(node)
                        .fault(format!("two combatants are called `{name}`")));
                }
                let identity = u64::from(side) << 40 | index << 16 | place;
                drafts.push(Draft {
                    member: Member { name, identity, ..first.clone() },
                    entry,
                    leads: place == 0,
                });
            }
        }
    }
    Ok(drafts)
}

fn member(library: &Library, entry: Fields<'_>, side: SideId) -> Checked<Member> {
    let (book, mention) = (library.book(), entry.need("creature")?);
    library.source.find(Kind::Creatures, &mention.name()?, mention.origin)?;
    let creature = &library.creatures[&mention.name()?];
    let most = Combatant::at_rest(&library.rules, creature).hp;
    let hp = entry.maybe("hp", |node| {
        let help = "this is its current hit points; the creature's own `hp` sets its total";
        node.int(library.rules.constants.dead_at..=most).map_err(|fault| fault.help(help))
    })?;

    let mut spells: Vec<Power> = Vec::new();
    for spell in entry.mentions("spells")? {
        let details = spell
            .details
            .map(|node| node.fields("a spell in force", &[&["caster_level"]]))
            .transpose()?;
        let level =
            details.map(|details| details.need("caster_level")?.int(CASTER_LEVELS)).transpose()?;
        let node = library.source.find(Kind::Spells, &spell.name, spell.origin)?;
        let own = creature
            .powers
            .iter()
            .find(|power| power.name == spell.name)
            .map(|power| power.caster_level);
        spells.push(book.spell(&spell.name, node, level.or(own), None, &Scale::SAMPLE)?);
    }
    let name = entry.or("name", title(&creature.name), |node| {
        node.name().and(node.text()).map(|name| name.trim().to_owned())
    })?;
    Ok(Member {
        name,
        side,
        identity: 0,
        creature: Arc::clone(creature),
        archetype: library.mind(&creature.name, entry.get("archetype"))?,
        at: entry.need("at")?.square()?,
        hp,
        conditions: Vec::new(),
        spells,
        surprised: entry.flag("surprised")?,
        arrives: entry.maybe("arrives", |node| {
            let bar = |input: Input| {
                (input.scope() > Scope::Fight)
                    .then(|| "an arrival reads only the round and who is standing".into())
            };
            node.expression(|name| book.built_in(name, bar))
        })?,
        rolls: Vec::new(),
        orders: BTreeMap::new(),
    })
}

/// `dire_wolf` as `Dire Wolf`.
fn title(name: &str) -> String {
    let capital = |word: &str| {
        let mut letters = word.chars();
        letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect::<String>()
    };
    name.split('_').map(capital).collect::<Vec<_>>().join(" ")
}

pub fn afflictions(
    library: &Library,
    entry: Fields<'_>,
    members: &[Member],
) -> Checked<Vec<Affliction>> {
    let affliction = |mention: super::fields::Mention<'_>| {
        let condition = library.book().condition(&mention.name, mention.origin)?;
        let Some(details) = mention.details else {
            return Ok(Affliction { condition, rounds: None, source: None });
        };
        let details = details.fields("a condition", &[&["rounds", "source"]])?;
        let rounds = details.maybe("rounds", |node| node.int(ROUNDS))?;
        Ok(Affliction {
            condition,
            rounds,
            source: details.maybe("source", |node| member_at(members, node))?,
        })
    };
    entry.mentions("conditions")?.into_iter().map(affliction).collect()
}

/// Checks where each entry stands, and then spreads its other members over the nearest free squares.
fn place(map: &Map, drafts: &mut [Draft<'_>]) -> Checked<()> {
    let anchors: Vec<(SideId, Square)> = drafts
        .iter()
        .filter(|draft| draft.leads)
        .map(|draft| (draft.member.side, draft.member.at))
        .collect();
    let mut taken: Vec<(Space, String)> = Vec::new();
    for leads in [true, false] {
        for Draft { member, entry, .. } in drafts.iter_mut().filter(|draft| draft.leads == leads) {
            let (node, creature) = (entry.need("at")?, &member.creature);
            let gait = Gait { span: creature.size.span(), flies: creature.fly.is_some() };
            let fills = member.arrives.is_none() && member.hp.is_none_or(|hp| hp >= 0);
            let blocker = |space: Space| {
                taken.iter().find(|(other, _)| other.overlaps(space)).map(|(_, name)| name)
            };
            if !leads && member.arrives.is_none() {
                let free = |at| map.space(gait, at).is_some_and(|space| blocker(space).is_none());
                let no_room = || {
                    entry
                        .get("count")
                        .unwrap_or(node)
                        .fault(format!("there is no room on the map for {}", member.name))
                };
                member.at = nearest_free(map, gait, member, &anchors, free).ok_or_else(no_room)?;
            }
            let space = map
                .space(gait, member.at)
                .ok_or_else(|| misfit(map, member, gait).at(node.origin))?;
            match blocker(space) {
                Some(other) if fills && !creature.size.shares_squares() => {
                    return Err(
                        node.fault(format!("{} would stand where {other} does", member.name))
                    );
                }
                _ => taken.extend(
                    (fills
                        && !(leads
                            && creature.size.shares_squares()
                            && entry.get("count").is_none()))
                    .then(|| (space, member.name.clone())),
                ),
            }
        }
    }
    Ok(())
}

/// Equally near squares go abreast, then behind, then ahead, as seen from the enemy, so that a
/// mirrored scenario gets mirrored ranks.
fn nearest_free(
    map: &Map,
    gait: Gait,
    member: &Member,
    anchors: &[(SideId, Square)],
    free: impl Fn(Square) -> bool,
) -> Option<Square> {
    let from_enemy = |at: Square| {
        let enemies = anchors.iter().filter(|(side, _)| *side != member.side);
        enemies.map(|(_, enemy)| (enemy.x - at.x).pow(2) + (enemy.y - at.y).pow(2)).min()
    };
    let onward = |&from: &Square| {
        from.neighbours().filter_map(move |to| Some((to, map.step_cost(gait, from, to)?)))
    };
    let mut reached = dijkstra_reach(&member.at, onward).filter(|square| free(square.node));
    let first = reached.next()?;
    let equals = reached
        .take_while(|square| square.total_cost == first.total_cost)
        .map(|square| square.node);
    equals
        .chain([first.node])
        .min_by_key(|&at| (from_enemy(at) < from_enemy(member.at), from_enemy(at), at))
}

fn misfit(map: &Map, member: &Member, gait: Gait) -> Fault {
    let (name, at, bounds) = (&member.name, member.at, map.bounds());
    if !bounds.contains(at) {
        Fault::new(format!("{at} is off the map"))
            .help(format!("`at` is [x, y] from the top left, from [0, 0] to {}", bounds.max))
    } else if gait.span == 1 {
        Fault::new(format!("{name} cannot stand at {at}, which is a {}", map.terrain(at).name()))
    } else {
        Fault::new(format!("{name} does not fit at {at}"))
            .help(format!("it fills {0} by {0} squares, and `at` is the top left one", gait.span))
    }
}
