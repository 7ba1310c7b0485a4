//! Where everyone is and how they are, as the events have told it.

use indexmap::{IndexMap, IndexSet};
use serde::Serialize;
use serde_json::Value;

use super::sentences::altitude;
use crate::combat::Act;
use crate::encounter::log::events::{ConditionRule, EventData, RosterEntry, Start};
use crate::encounter::log::{Entry, Sheet};
use crate::grid::Square;
use crate::report::text::{plain, words};
use crate::sort::Sort;

/// The conditions of one who is down from its wounds, which are told before any other.
const WOUNDS: [&str; 3] = ["dying", "stable", "unconscious"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Presence {
    Awaited,
    Here,
    Fled,
    Routed,
    /// Summoned, and gone again.
    Vanished,
}

pub struct Fighter {
    pub side: usize,
    pub presence: Presence,
    pub at: Square,
    pub span: u32,
    /// In feet.
    pub height: i32,
    /// Whom it is inside, and whom it obeys.
    pub inside: Option<String>,
    pub obeys: Option<String>,
    pub is_hidden: bool,
    pub is_invisible: bool,
    pub is_summoned: bool,
    decoys: i64,
    /// What it has of each resource, but for those of which it began with no more than one.
    resources: IndexMap<String, u64>,
    pub hp: i32,
    pub max_hp: i32,
    pub nonlethal: i32,
    temporary_hp: i32,
    /// As of the last command. Its wounds may since have said otherwise.
    standing: bool,
    /// Whether it is down but not beaten.
    pub will_rise: bool,
    /// From the oldest, each with whether it came only with another.
    conditions: IndexMap<String, bool>,
    pub effects: IndexSet<String>,
}

impl Fighter {
    fn new(entry: &RosterEntry, side: usize) -> Fighter {
        let mut fighter = Fighter {
            side,
            presence: if entry.arrives_later { Presence::Awaited } else { Presence::Here },
            at: entry.at,
            span: entry.span,
            height: entry.height,
            inside: None,
            obeys: None,
            is_hidden: false,
            is_invisible: false,
            is_summoned: false,
            decoys: 0,
            resources: resources(&entry.sheet)
                .filter(|&(_, amount)| amount > 1)
                .map(|(name, amount)| (name.clone(), amount))
                .collect(),
            hp: entry.hp,
            max_hp: entry.max_hp,
            nonlethal: 0,
            temporary_hp: 0,
            standing: true,
            will_rise: false,
            conditions: entry.conditions.iter().map(|name| (name.clone(), false)).collect(),
            effects: IndexSet::new(),
        };
        fighter.amend(&entry.sheet);
        fighter
    }

    fn amend(&mut self, change: &Sheet) {
        self.is_invisible =
            change.details.get("invisible").and_then(Value::as_bool).unwrap_or(self.is_invisible);
        self.decoys = change.details.get("decoys").and_then(Value::as_i64).unwrap_or(self.decoys);
        for (name, amount) in resources(change) {
            self.resources.get_mut(name).into_iter().for_each(|left| *left = amount);
        }
        self.standing = change.standing.unwrap_or(self.standing);
        self.will_rise = change.will_rise.unwrap_or(self.will_rise);
        self.nonlethal = change.nonlethal.unwrap_or(self.nonlethal);
        self.temporary_hp = change.temporary_hp.unwrap_or(self.temporary_hp);
    }

    fn set_hp(&mut self, hp: i32, more_nonlethal: i32) {
        (self.hp, self.nonlethal) = (hp, self.nonlethal.saturating_add(more_nonlethal));
    }

    fn set_condition(&mut self, name: &str, active: bool, implied: bool) {
        self.conditions.shift_remove(name);
        self.conditions.extend(active.then(|| (name.to_owned(), implied)));
    }

    pub fn conditions(&self) -> impl DoubleEndedIterator<Item = &str> {
        self.conditions.keys().map(String::as_str)
    }

    pub fn is_dead(&self) -> bool {
        self.conditions.contains_key("dead")
    }

    /// Whether its wounds keep it down.
    pub fn is_down(&self) -> bool {
        self.is_dead() || self.hp < 0 || self.nonlethal > self.hp.saturating_add(self.temporary_hp)
    }

    pub fn is_standing(&self) -> bool {
        self.presence == Presence::Here && self.standing && !self.is_down()
    }

    pub fn health(&self) -> String {
        let extras = [(self.temporary_hp, "temporary"), (self.nonlethal, "nonlethal")];
        let extras = extras.into_iter().filter(|&(amount, _)| amount > 0);
        let extras: String = extras.map(|(amount, kind)| format!(", {amount} {kind}")).collect();
        format!("{}/{} hp{extras}", self.hp, self.max_hp)
    }
}

fn resources(sheet: &Sheet) -> impl Iterator<Item = (&String, u64)> {
    let all = sheet.details.get("resources").and_then(Value::as_object).into_iter().flatten();
    all.filter_map(|(name, amount)| Some((name, amount.as_u64()?)))
}

#[derive(Default)]
pub struct Board {
    pub sides: Vec<String>,
    /// By name, in the order of the roster.
    pub fighters: IndexMap<String, Fighter>,
    /// Each with its name, its squares, and whether it is a wall.
    pub zones: Vec<(String, Vec<Square>, bool)>,
    rules: IndexMap<String, ConditionRule>,
}

impl Board {
    fn new(start: &Start) -> Board {
        let rules = start.conditions.iter().map(|rule| (rule.name.clone(), rule.clone())).collect();
        let mut board = Board { sides: start.sides.clone(), rules, ..Board::default() };
        board.enrol(&start.roster, false);
        board
    }

    fn enrol(&mut self, roster: &[RosterEntry], is_summoned: bool) {
        for entry in roster {
            let side = self.sides.iter().position(|side| *side == entry.side).unwrap_or_default();
            self.fighters
                .insert(entry.name.clone(), Fighter { is_summoned, ..Fighter::new(entry, side) });
        }
    }

    /// Takes in one line of the log, and gives the places in the roster of those whom it changed.
    pub fn follow(&mut self, entry: &Entry) -> IndexSet<usize> {
        if let EventData::Start(start) = &entry.event {
            *self = Board::new(start);
            return (0..self.fighters.len()).collect();
        }
        let before = self.fighters.len();
        match &entry.event {
            EventData::Summon(joined) => self.enrol(
                &joined.roster,
                !joined.split
                    || self.fighters.get(&joined.actor).is_some_and(|one| one.is_summoned),
            ),
            EventData::ZoneDamage { effect, lost, .. } => {
                for (_, area, _) in self.zones.iter_mut().filter(|zone| zone.0 == *effect) {
                    area.retain(|square| !lost.contains(&[square.x, square.y]));
                }
            }
            EventData::Zone { effect, area, active, solid, .. } => {
                let zone =
                    (effect.clone(), area.iter().map(|&square| square.into()).collect(), *solid);
                match self.zones.iter().position(|laid| *laid == zone).filter(|_| !active) {
                    Some(place) => drop(self.zones.remove(place)),
                    None => self.zones.extend(active.then_some(zone)),
                }
            }
            _ => {}
        }
        let mut changed = IndexSet::from_iter(before..self.fighters.len());
        let mut change = |name: &str, change: &dyn Fn(&mut Fighter)| {
            if let Some((place, _, fighter)) = self.fighters.get_full_mut(name) {
                change(fighter);
                changed.insert(place);
            }
        };
        match &entry.event {
            EventData::Arrive { actor, at } => change(actor, &|one| {
                (one.presence, one.at, one.standing) = (Presence::Here, (*at).into(), true);
            }),
            EventData::Move { actor, to, height, .. } => {
                change(actor, &|one| (one.at, one.height) = ((*to).into(), *height))
            }
            EventData::Form { target, span, at, .. } => {
                change(target, &|one| (one.at, one.span) = ((*at).into(), *span))
            }
            EventData::Act(act) => match act.event.parse() {
                Ok(Act::Leave) => change(&act.actor, &|one| one.presence = Presence::Fled),
                Ok(Act::Rout) => change(&act.actor, &|one| one.presence = Presence::Routed),
                Ok(Act::Vanish) => change(&act.actor, &|one| one.presence = Presence::Vanished),
                Ok(Act::Hide) => change(&act.actor, &|one| one.is_hidden = true),
                Ok(Act::Found) => change(&act.actor, &|one| one.is_hidden = false),
                Ok(Act::Obey | Act::BreakControl) => {
                    change(&act.actor, &|one| one.obeys.clone_from(&act.target))
                }
                Ok(Act::Swallow) => change(act.target.as_deref().unwrap_or_default(), &|one| {
                    (one.inside, one.height) = (Some(act.actor.clone()), 0)
                }),
                Ok(Act::GetOut) => change(&act.actor, &|one| one.inside = None),
                _ => {}
            },
            EventData::Damage(hit) => change(&hit.target, &|one| one.set_hp(hit.hp, hit.nonlethal)),
            EventData::Heal { target, hp, nonlethal, .. } => {
                change(target, &|one| one.set_hp(*hp, nonlethal.saturating_neg()));
            }
            EventData::MaxHp { target, hp, max_hp } => {
                change(target, &|one| (one.hp, one.max_hp) = (*hp, *max_hp));
            }
            EventData::Condition(event) => change(&event.target, &|one| {
                one.set_condition(&event.condition, event.active, event.implied);
            }),
            EventData::Effect { target, effect, active } => change(target, &|one| {
                one.effects.shift_remove(effect);
                one.effects.extend(active.then(|| effect.clone()));
            }),
            EventData::Aftermath { dead, stable } => {
                for name in dead {
                    change(name, &|one| {
                        one.conditions = IndexMap::from([("dead".to_owned(), false)]);
                        one.effects.clear();
                    });
                }
                for name in stable {
                    change(name, &|one| {
                        one.set_condition("dying", false, false);
                        one.set_condition("stable", true, false);
                    });
                }
            }
            _ => {}
        }
        for (name, sheet) in &entry.changes {
            change(name, &|one| one.amend(sheet));
        }
        for place in 0..self.fighters.len() {
            let host =
                self.fighters[place].inside.as_ref().and_then(|host| self.fighters.get(host));
            if let Some(at) = host.map(|host| host.at).filter(|&at| at != self.fighters[place].at) {
                self.fighters[place].at = at;
                changed.insert(place);
            }
        }
        changed
    }

    /// Whether a fighter has a condition only as a part of another.
    pub fn is_implied(&self, fighter: &Fighter, condition: &str) -> bool {
        if self.rules.is_empty() {
            return fighter.conditions.get(condition) == Some(&true);
        }
        let mut rules = fighter.conditions().filter_map(|other| self.rules.get(other));
        rules.any(|rule| rule.includes.iter().any(|part| part == condition))
    }

    /// The conditions that do not go without saying: the gravest first, and of equals the newest.
    pub fn main_conditions<'f>(&self, fighter: &'f Fighter) -> Vec<&'f str> {
        if fighter.is_dead() {
            return vec!["dead"];
        }
        let is_obvious = |name: &str| {
            name == "flat_footed"
                || (name == "prone" && !fighter.is_standing())
                || self.is_implied(fighter, name)
        };
        let incapacitates =
            |name: &str| self.rules.get(name).is_some_and(|rule| rule.incapacitates);
        let mut main: Vec<_> =
            fighter.conditions().rev().filter(|name| !is_obvious(name)).collect();
        main.order_by_key(|name| (!WOUNDS.contains(name), !incapacitates(name)));
        main
    }

    /// What there is to say of a fighter besides its hit points, with what matters most first.
    pub fn status_words(&self, fighter: &Fighter) -> Vec<String> {
        let absence = match fighter.presence {
            Presence::Here => None,
            Presence::Awaited => Some("yet to arrive"),
            Presence::Fled => Some("fled"),
            Presence::Routed => Some("routed"),
            Presence::Vanished => return vec!["vanished".into()],
        };
        let rising = (fighter.will_rise && !fighter.is_dead()).then_some("will rise");
        let others = [
            fighter.inside.as_ref().map(|host| format!("inside {}", plain(host))),
            fighter.obeys.as_ref().map(|master| format!("obeys {}", plain(master))),
            (fighter.height != 0).then(|| altitude(fighter.height)),
            fighter.is_hidden.then(|| "hidden".into()),
            fighter.is_invisible.then(|| "invisible".into()),
            (fighter.decoys > 0).then(|| {
                format!("{} image{}", fighter.decoys, if fighter.decoys == 1 { "" } else { "s" })
            }),
        ];
        let others = others.into_iter().flatten().filter(|_| !fighter.is_dead());
        absence
            .into_iter()
            .chain(self.main_conditions(fighter))
            .chain(rising)
            .map(words)
            .chain(others)
            .collect()
    }

    /// How a fighter is, in one line.
    pub fn state(&self, fighter: &Fighter) -> String {
        let resources =
            fighter.resources.iter().map(|(name, left)| format!("{left} {}", words(name)));
        let is_gone = fighter.is_dead() || fighter.presence == Presence::Vanished;
        [fighter.health()]
            .into_iter()
            .chain(resources)
            .filter(|_| !is_gone)
            .chain(self.status_words(fighter))
            .collect::<Vec<_>>()
            .join(", ")
    }
}
