//! Warnings: what loads, but is very likely a mistake.

mod bonuses;
mod creatures;
mod entries;
mod gates;
mod idle_keys;
mod options;
mod reachability;
mod scores;
mod sheets;
mod units;
mod written;

use std::sync::Arc;

use self::reachability::start;
use crate::encounter::{Member, Scenario};
use crate::load::layers::Kind;
use crate::load::library::Library;
use crate::load::yaml::{Fault, Origin};
use crate::rules::Creature;
use crate::tactics::Archetype;

/// No more than this many are given at once.
const MOST_WARNINGS: usize = 100;

#[derive(Clone, Copy, PartialEq)]
enum Mistake {
    NeverScores,
    WeakVeto,
    MixedScales,
    UnusedPowers,
    PowersNeverChosen,
    NoSlots,
    NoIntelligence,
    NeverCounts,
    OutOfRange,
    CutOff,
    WrongUnit,
    NoOption,
    NoEffect,
    Squeezed,
    NeverArrives,
}

/// The warnings so far. A mistake that is inherited or repeated is reported once.
#[derive(Default)]
struct Findings(Vec<(Mistake, Origin, Fault)>);

impl Findings {
    fn add(&mut self, mistake: Mistake, at: Origin, message: String, help: impl Into<String>) {
        let is_known = self.0.iter().any(|known| (known.0, known.1) == (mistake, at));
        if self.0.len() < MOST_WARNINGS && !is_known {
            self.0.push((mistake, at, at.fault(message).help(help)));
        }
    }

    fn has_one_at(&self, at: Origin) -> bool {
        self.0.iter().any(|known| known.1 == at)
    }
}

/// A creature as it is played.
struct PlayedCreature<'r> {
    creature: &'r Creature,
    /// The archetype that it starts with, and any that a trigger gives it.
    archetypes: Vec<Arc<Archetype>>,
    /// Where the two are put together.
    origin: Origin,
    /// Whether a scenario names its archetype.
    overrides_archetype: bool,
    /// In a scenario, the squares to its nearest enemy at the start.
    gap: Option<i32>,
}

impl Library {
    /// Whether the files set up a fight, and do not only define things.
    pub fn has_scenario(&self) -> bool {
        ["map", "sides"].iter().any(|key| self.source.scenario.get(key).is_some())
    }

    /// The likely mistakes in every archetype and bonus, and in the combatants of `scenario` or, with none,
    /// in every creature.
    pub fn warnings(&self, scenario: Option<&Scenario>) -> Vec<String> {
        let mut findings = Findings::default();
        self.source.budget.renew();
        let roles = scenario.map_or_else(|| self.usual_roles(), |scenario| self.roles(scenario));
        let archetypes = written::all(self, &roles);
        scores::check(self, &archetypes, &roles, &mut findings);
        for archetype in &archetypes {
            units::check(archetype, &mut findings);
            idle_keys::check(archetype, &mut findings);
        }
        options::check(self, &archetypes, scenario, &mut findings);
        idle_keys::check_params(&self.source, &roles, &mut findings);
        bonuses::check(&self.source, &mut findings);
        for role in &roles {
            creatures::check(&self.rules, role, &mut findings);
            if let Some(sheet) = self.source.definitions[Kind::Creatures].get(&role.creature.name) {
                sheets::check(role, sheet, &mut findings);
            }
        }
        if let Some((scenario, sides)) = scenario.zip(self.source.scenario.get("sides")) {
            reachability::check(scenario, sides, &mut findings);
            entries::check(self, scenario, &mut findings);
        }
        let found = findings.0.iter().map(|(.., fault)| fault.warning(&self.source.files));
        self.replacements().into_iter().chain(found).collect()
    }

    fn usual_roles(&self) -> Vec<PlayedCreature<'_>> {
        let roles = self.source.definitions[Kind::Creatures].iter().filter_map(|(name, sheet)| {
            let (creature, origin) = (self.creature_called(name).ok()?, sheet.key);
            let archetypes = vec![self.archetype_of(name, None, None).ok()?];
            Some(PlayedCreature {
                creature,
                archetypes,
                origin,
                overrides_archetype: false,
                gap: None,
            })
        });
        roles.collect()
    }

    /// Those who have orders are left out, since the script may do what the archetype does not.
    fn roles<'s>(&self, scenario: &'s Scenario) -> Vec<PlayedCreature<'s>> {
        let role = |(index, member): (usize, &'s Member)| {
            let changes = scenario.triggers.iter().flat_map(|trigger| &trigger.archetypes);
            let later = changes.filter(|(who, _)| who.index() == index).map(|(_, later)| later);
            let enemies = scenario.members.iter().filter(|other| other.side != member.side);
            let gap = |other| scenario.map.distance(start(member), start(other));
            let entry = self.entry(member).filter(|_| member.orders.is_empty())?;
            Some(PlayedCreature {
                creature: &member.creature,
                archetypes: std::iter::once(&member.archetype).chain(later).cloned().collect(),
                origin: entry.get("archetype").or(entry.get("creature"))?.origin,
                overrides_archetype: entry.get("archetype").is_some(),
                gap: enemies.map(gap).min(),
            })
        };
        scenario.members.iter().enumerate().filter_map(role).collect()
    }
}
