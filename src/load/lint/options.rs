//! Actions that can never have an option.

use std::collections::HashSet;

use super::gates::{Facts, is_constant, may_hold};
use super::written::Written;
use super::{Findings, Mistake};
use crate::encounter::{Member, Scenario};
use crate::load::keys::VESSELS;
use crate::load::layers::Kind;
use crate::load::library::Library;
use crate::load::yaml::{Node, Origin};
use crate::rules::Tag;
use crate::tactics::{Action, Input, Task, Verb, Whose};
use crate::utility::{Body, Bounds, Expression};

const TO_AN_ALLY: &str = "to go to an ally, use `follow`; `aid_another`, `stabilize`, spells and items can target one too";

/// What is so of every option of some verbs.
struct Rule {
    is_for: fn(Verb) -> bool,
    inputs: &'static [(&'static str, f64)],
    /// What a warning says of the verb, and its help.
    words: (&'static str, &'static str),
}

const RULES: &[Rule] = &[
    Rule {
        is_for: |verb| {
            verb.has_target() && !uses_powers(verb) && !helps(verb) && verb != Verb::Delay
        },
        inputs: &[("target.is_ally", 0.0), ("target.is_self", 0.0)],
        words: ("never targets allies", TO_AN_ALLY),
    },
    Rule {
        is_for: helps,
        inputs: &[("target.is_ally", 1.0)],
        words: ("never targets enemies", "its `target` is the ally who is helped"),
    },
    Rule {
        is_for: |verb| !verb.has_target() || helps(verb) || closes(verb),
        inputs: &[
            ("option.hit_chance", 0.0),
            ("option.expected_damage", 0.0),
            ("option.kill_chance", 0.0),
            ("option.enemies_hit", 0.0),
        ],
        words: ("makes no attack", "to ask whether it could attack, read `score.attack`"),
    },
    Rule {
        is_for: |verb| verb == Verb::StandUp,
        inputs: &[("self.is.prone", 1.0)],
        words: ("is only for one who is prone", "take that out of its `requires`"),
    },
];

fn uses_powers(verb: Verb) -> bool {
    matches!(verb, Verb::Cast | Verb::UseItem | Verb::UseSpecial)
}

fn helps(verb: Verb) -> bool {
    matches!(verb, Verb::AidAnother | Verb::Stabilize | Verb::Follow)
}

fn closes(verb: Verb) -> bool {
    matches!(verb, Verb::Approach | Verb::Run)
}

/// What a verb chooses among, which is what `using` and `except` name.
#[derive(Clone, Copy, PartialEq, Eq, enum_map::Enum)]
pub(super) enum Usable {
    Weapon,
    Spell,
    Item,
    Special,
    /// A weapon or a power.
    Deed,
    Hold,
    Aid,
}

impl Usable {
    pub fn of(verb: Verb) -> Option<Usable> {
        use Verb::{Attack, Charge, CoupDeGrace, Disarm, PickUp, Sunder, Trip};
        match verb {
            Attack | Charge | Trip | Disarm | Sunder | CoupDeGrace | PickUp => Some(Usable::Weapon),
            Verb::Cast => Some(Usable::Spell),
            Verb::UseItem => Some(Usable::Item),
            Verb::UseSpecial => Some(Usable::Special),
            Verb::Ready => Some(Usable::Deed),
            Verb::Grapple => Some(Usable::Hold),
            Verb::AidAnother => Some(Usable::Aid),
            _ => None,
        }
    }

    fn description(self) -> &'static str {
        match self {
            Usable::Weapon => "weapons",
            Usable::Spell => "spells",
            Usable::Item => "items",
            Usable::Special => "specials",
            Usable::Deed => "weapons, spells, items and specials",
            Usable::Hold => "`grab`, `crush` and `pin`",
            Usable::Aid => "`aid_attack` and `aid_defense`",
        }
    }

    /// Every name and tag that one of them may have.
    fn tags(self, library: &Library) -> HashSet<Tag> {
        let weapons = &["weapons", "natural_weapons", "off_hand"];
        let (given, kinds, lists): (&[Tag], &[Kind], &[&str]) = match self {
            Usable::Weapon => {
                (&[Tag::MELEE, Tag::RANGED, Tag::MAGIC, Tag::WALL], &[Kind::Weapons], weapons)
            }
            Usable::Spell => (&[Tag::SPELL], &[Kind::Spells], &["spells", "known"]),
            Usable::Item => (&[Tag::SPELL], &[Kind::Items, Kind::Spells], &["items"]),
            Usable::Special => (&[Tag::SPELL], &[Kind::Specials, Kind::Spells], &["specials"]),
            Usable::Deed => {
                let all = [Usable::Weapon, Usable::Spell, Usable::Item, Usable::Special];
                return all.into_iter().flat_map(|one| one.tags(library)).collect();
            }
            Usable::Hold => (&[Tag::GRAB, Tag::CRUSH, Tag::PIN], &[], &[]),
            Usable::Aid => (&[Tag::AID_ATTACK, Tag::AID_DEFENSE], &[], &[]),
        };
        let (definitions, vocabulary) = (&library.source.definitions, &library.rules.vocabulary);
        let defined = kinds.iter().flat_map(|&kind| &definitions[kind]);
        let is_implied = |word: &&str| match self {
            Usable::Weapon => library.defaults.is_damage_type(word),
            _ => self == Usable::Item && VESSELS.find(word).is_some(),
        };
        let names = defined.clone().map(|(name, _)| name.as_str());
        let words = names
            .chain(vocabulary.words().filter(is_implied))
            .chain(library.source.unread.words(kinds).map(|word| -> &str { word }));
        let mut tags: HashSet<_> = words.filter_map(|word| vocabulary.get(word)).collect();
        // A creature may give its own weapons and powers other tags.
        let sheets = definitions[Kind::Creatures].values();
        let own = sheets.flat_map(|sheet| lists.iter().filter_map(|key| sheet.get(key)));
        for node in defined.map(|(_, node)| node).chain(own) {
            node.walk(&mut |key, list| {
                let words = list.items().iter().filter(|_| key == "tags").flat_map(Node::name);
                tags.extend(words.filter_map(|word| vocabulary.get(&word)));
            });
        }
        tags.extend(given);
        tags
    }
}

/// Why an action has no option, where that is written, and what to do.
type Problem = (Origin, String, String);

struct Checker<'r> {
    library: &'r Library,
    scenario: Option<&'r Scenario>,
    tags: enum_map::EnumMap<Usable, HashSet<Tag>>,
}

pub(super) fn check(
    library: &Library,
    archetypes: &[Written<'_>],
    scenario: Option<&Scenario>,
    findings: &mut Findings,
) {
    let tags = enum_map::EnumMap::from_fn(|usable: Usable| usable.tags(library));
    let checker = Checker { library, scenario, tags };
    for written in archetypes {
        // The stock actions serve every ruleset, whatever it has for them to use.
        for (action, node) in
            written.each_action().into_iter().filter(|(_, node)| !library.source.is_built_in(node))
        {
            let problem = match &action.body {
                Body::Task(task) => checker.using_problem(task, node),
                Body::Group(children) => children.is_empty().then(|| {
                    (node.key, "it is a group of nothing".into(), "give it some `actions`".into())
                }),
            };
            let problem = problem.or_else(|| checker.requires_problem(written, action, node));
            // A mistake in its units is the better thing to be told.
            if let Some((at, why, help)) = problem.filter(|one| !findings.has_one_at(one.0)) {
                let title = written.title(&action.name);
                let message = format!("{title} can never have an option: {why}");
                findings.add(Mistake::NoOption, at, message, help);
            }
        }
    }
}

impl Checker<'_> {
    fn using_problem(&self, task: &Task, node: &Node) -> Option<Problem> {
        let (usable, at) =
            (Usable::of(task.verb)?, node.get("using").or(node.get("except"))?.origin);
        let (tags, verb) = (&self.tags[usable], <&str>::from(task.verb));
        let what = usable.description();
        if tags.iter().any(|&tag| task.admits(|other| other == tag)) {
            None
        } else if task.using.is_empty() || task.using.iter().any(|tag| tags.contains(tag)) {
            let why = "its `except` rules out all that it could use";
            Some((at, why.into(), format!("leave it some of the {what}")))
        } else {
            let why = format!("`{verb}` chooses among {what}, and `using` names none of them");
            Some((at, why, "change `do` or `using`".into()))
        }
    }

    fn requires_problem(
        &self,
        written: &Written<'_>,
        action: &Action,
        node: &Node,
    ) -> Option<Problem> {
        let ((gate, text), at) = (action.requires.as_ref()?, node.get("requires")?.origin);
        // A parameter may be there to turn the action off.
        if is_constant(gate) || text.to_lowercase().contains("params.") {
            return None;
        } else if !may_hold(gate, &[]) {
            let help = "`skirmish list inputs` says what each input can be; \
                        to turn an action off, write `requires: false`";
            return Some((at, "its `requires` can never hold".into(), help.into()));
        }
        let verb = action.task()?.verb;
        let fact = |&(name, value): &(&str, f64)| {
            Some((Input::named(name, &self.library.rules)?, Bounds::exactly(value)))
        };
        let facts = |rule: &Rule| rule.inputs.iter().filter_map(fact).collect::<Facts>();
        let forbids = |rule: &&Rule| (rule.is_for)(verb) && !may_hold(gate, &facts(rule));
        let (why, help) = match RULES.iter().find(forbids) {
            Some(rule) => rule.words,
            None if closes(verb) && self.asks_for_an_ally(written, gate) => {
                ("never targets allies, and only they have the tag that it requires", TO_AN_ALLY)
            }
            None => return None,
        };
        Some((at, format!("`{}` {why}", <&str>::from(verb)), help.into()))
    }

    /// Whether `gate` needs a tag that allies of those who play the archetype have, and no enemy.
    fn asks_for_an_ally(&self, written: &Written<'_>, gate: &Expression<Input>) -> bool {
        let passes = |tags: &[Tag]| {
            let read = |input| match input {
                Input::Listed(row, Whose::Target, word) if row.name.starts_with("self.tagged.") => {
                    Bounds::exactly(tags.contains(&word.tag()).into())
                }
                _ => input.bounds(),
            };
            gate.bounds(&read).may_hold()
        };
        let Some(scenario) = self.scenario.filter(|_| !passes(&[])) else { return false };
        let plays = |member: &&Member| {
            member.archetype.name == written.archetype.name
                && written.creature.is_none_or(|creature| creature == member.creature.name)
        };
        let players: Vec<_> = scenario.members.iter().filter(plays).collect();
        let wanted = scenario
            .members
            .iter()
            .filter(|other| passes(&[&other.creature.tags[..], &other.labels].concat()));
        let mut pairs = wanted.flat_map(|other| players.iter().map(move |&one| (one, other)));
        pairs.clone().all(|(one, other)| one.side == other.side)
            && pairs.any(|(one, other)| one.name != other.name)
    }
}
