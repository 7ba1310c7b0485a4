//! Reads a scenario's `expect`. A name that could never match is an error, so no claim holds by a typo.

use serde_json::{Map, Value, json};

use super::sides::{member_at, winner_at};
use crate::encounter::log::example_events;
use crate::encounter::{Claim, Expectation, Scenario, Span};
use crate::load::keys;
use crate::load::layers::Kind;
use crate::load::library::Library;
use crate::load::text::canonical;
use crate::load::yaml::{Checked, Fault, Fields, Node, line_of};

/// The fields of events that hold a name in snake case.
const WORD_FIELDS: &[&str] =
    &["event", "using", "save", "ability", "pace", "check", "chance", "draw"];
const FIGHTS_FOR_A_RATE: i32 = 1000;

pub fn read_expectation(
    library: &Library,
    scenario: &Scenario,
    node: &Node,
) -> Checked<Expectation> {
    let reader = Reader { library, scenario };
    let (fields, claim) = match ["event", "winner", "actor"].map(|key| node.get(key)) {
        [Some(kind), ..] => reader.event(node, kind)?,
        [_, Some(winner), _] => {
            (node.fields(&keys::WINNER_CLAIM)?, Claim::Wins(winner_at(&scenario.sides, winner)?))
        }
        [_, _, Some(_)] => {
            let fields = node.fields(&keys::DECISION_CLAIM)?;
            (fields, reader.decision(fields)?)
        }
        _ => return Err(node.key_fault("an expectation needs `actor`, `event` or `winner`")),
    };
    let share = node.get("share").or(node.get("win_rate")).map(share).transpose()?;
    let first_key = node.all_entries()?.next().map_or(node.origin, |(_, first)| first.key);
    let description = node.get("description").map(Node::text).transpose()?;
    Ok(Expectation {
        about: description.map_or_else(|| node.to_flow(), str::to_owned),
        place: line_of(first_key, &library.source.files),
        claim,
        seed: fields.int("seed")?.unwrap_or(0) as u64,
        fights: fields.int("fights")?.unwrap_or(share.map_or(1, |_| FIGHTS_FOR_A_RATE)) as u64,
        share,
    })
}

/// The claim of `node`, which must be about an event.
pub fn event(library: &Library, scenario: &Scenario, node: &Node) -> Checked<Claim> {
    let help = "as in `{event: attack, critical: true}`";
    let kind = node.get("event").ok_or_else(|| node.fault("say which `event`").help(help))?;
    Ok(Reader { library, scenario }.event(node, kind)?.1)
}

/// A span whose ends are each read by `number`.
fn span(node: &Node, number: fn(&Node) -> Checked<f64>) -> Checked<Span> {
    let (least, most) = match node.items() {
        [least, most] => (number(least)?, number(most)?),
        _ if node.is_map() => {
            let fields = node.fields(&keys::BOUNDS)?;
            (fields.or("min", f64::NEG_INFINITY, number)?, fields.or("max", f64::INFINITY, number)?)
        }
        _ => (number(node)?, number(node)?),
    };
    if least > most || (least.is_infinite() && most.is_infinite()) {
        let help = "as in `[1, 3]` or `{min: 1}`";
        return Err(node.fault("a span goes from the least to the most").help(help));
    }
    Ok(Span { least, most })
}

fn share(node: &Node) -> Checked<Span> {
    let span = span(node, Node::number)?;
    if [span.least, span.most].iter().any(|end| end.is_finite() && !(0.0..=1.0).contains(end)) {
        let help = "write the percent sign, as in `[60%, 80%]`";
        return Err(node.fault("a share of the fights is from 0% to 100%").help(help));
    }
    Ok(span)
}

struct Reader<'r> {
    library: &'r Library,
    scenario: &'r Scenario,
}

impl Reader<'_> {
    fn decision(&self, fields: Fields<'_>) -> Checked<Claim> {
        let members = &self.scenario.members;
        let actor = member_at(members, fields.need("actor")?)?;
        let round = fields.int("round")?;

        let changes = self.scenario.triggers.iter().flat_map(|trigger| &trigger.archetypes);
        let later = changes.filter(|(who, _)| *who == actor).map(|(_, archetype)| archetype);
        let archetypes = later.chain([&members[actor.index()].archetype]);
        let actions = archetypes.flat_map(|archetype| &archetype.actions.actions);
        let known: Vec<&str> = actions.map(|action| action.name.as_str()).collect();
        let action = |name: &str, origin, also: &[&str]| {
            let found = known.iter().chain(also).find(|other| canonical(other) == canonical(name));
            let unknown = || Fault::unknown("action", name, known.iter().copied()).at(origin);
            found.map(|&name| name.to_owned()).ok_or_else(unknown)
        };
        // Fear and a spell under way can make it do these with no action for them.
        let forced = &["flee", "cast", "stand_up"];

        if let Some(node) = fields.get("never_chooses") {
            let others = [vec!["decision"], keys::CHOICE.names()].concat();
            fields.forbid(&others, "beside `never_chooses`")?;
            let action = action(node.text()?, node.origin, forced)?;
            return Ok(Claim::NeverChooses { actor, round, action });
        } else if keys::CHOICE.names().iter().all(|key| fields.get(key).is_none()) {
            return Err(fields.node.key_fault(
                "say what is expected: `chooses`, `never_chooses`, `using`, `target` or `scores`",
            ));
        }
        let score = |(name, node): (&str, &Node)| {
            Ok((action(name, node.key, &[])?, span(node, Node::number)?))
        };
        Ok(Claim::Decides {
            actor,
            round,
            nth: fields.int("decision")?.unwrap_or(1) as usize - 1,
            chooses: fields.maybe("chooses", |node| action(node.text()?, node.origin, forced))?,
            using: fields.maybe("using", Node::name)?,
            target: fields.maybe("target", |node| member_at(members, node))?,
            scores: fields
                .or("scores", Vec::new(), |scores| scores.entries()?.map(score).collect())?,
        })
    }

    fn event<'n>(&self, node: &'n Node, kind: &Node) -> Checked<(Fields<'n>, Claim)> {
        let (name, examples) = (&*kind.name()?, example_events());
        let kinds = examples.iter().filter_map(|example| example["event"].as_str());
        let unknown = || Fault::unknown("event", name, kinds).at(kind.origin);
        let example = examples.iter().find(|one| one["event"] == name).ok_or_else(unknown)?;
        let own =
            Vec::from_iter(example.as_object().into_iter().flat_map(Map::keys).map(|key| &**key));
        let written = node.fields_with(&keys::EVENT_CLAIM, &own)?;

        let mut fields = Map::new();
        let is_field = |key: &str| own.contains(&key) && keys::SHARE.find(key).is_none();
        for (key, wanted) in node.all_entries()?.filter(|(key, _)| is_field(key)) {
            let value = match (name, key) {
                // The reason of a refusal is a sentence.
                ("unaffected", "reason") => wanted.name()?.into(),
                _ => self.field(key, wanted, &example[key])?,
            };
            fields.insert(key.to_owned(), value);
        }
        let once_or_more = Span { least: 1.0, most: f64::INFINITY };
        let times = node.get("times").map_or(Ok(once_or_more), |node| span(node, Node::amount))?;
        Ok((written, Claim::Happens { fields, times }))
    }

    /// What a field is to hold, with a name spelt as events spell it. The `example` has its type.
    fn field(&self, key: &str, node: &Node, example: &Value) -> Checked<Value> {
        let is_number = example.is_number() || key == "confirmation";
        let members = &self.scenario.members;
        let defined =
            |kind| self.library.source.find(kind, &node.name()?, node.origin).and(node.name());
        Ok(match key {
            _ if node.is_null() => Value::Null,
            "actor" | "target" | "source" | "targets" if node.as_text().is_some() => {
                let mut newcomers =
                    self.scenario.reserves.newcomers.iter().flat_map(|one| &one.names);
                let wanted = canonical(node.text()?);
                match newcomers.find(|name| canonical(name) == wanted) {
                    Some(name) => name.as_str().into(),
                    None => members[member_at(members, node)?.index()].name.as_str().into(),
                }
            }
            "targets" => {
                let names = node.list()?.iter().map(|one| self.field("target", one, example));
                names.collect::<Checked<_>>()?
            }
            "condition" => defined(Kind::Conditions)?.into(),
            "spell" => defined(Kind::Spells)?.into(),
            "item" => defined(Kind::Items)?.into(),
            "special" => defined(Kind::Specials)?.into(),
            "winner" => {
                let side = winner_at(&self.scenario.sides, node)?;
                side.map(|side| self.scenario.sides[side.index()].as_str()).into()
            }
            _ if WORD_FIELDS.contains(&key) && node.as_text().is_some() => {
                let name = node.name()?;
                if key == "using" {
                    self.library.definition_reader().word(&name, node.origin)?;
                }
                name.into()
            }
            _ if example.is_boolean() || key == "thrown" => node.flag()?.into(),
            _ if is_number && node.is_map() => {
                let Span { least, most } = span(node, Node::amount)?;
                json!({"min": least.max(f64::MIN), "max": most.min(f64::MAX)})
            }
            _ if is_number => node.int(i32::MIN..=i32::MAX)?.into(),
            _ => node.to_json(),
        })
    }
}
