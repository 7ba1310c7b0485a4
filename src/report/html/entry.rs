//! One line of a log as the replay page gets it: with all that is said of it, ready to be shown.

use crate::combat::{Act, Unaffected};
use serde_json::{Value, json};

use super::inspector;
use crate::encounter::joined;
use crate::encounter::log::Entry;
use crate::encounter::log::events::{ConditionChange, EventData};
use crate::report::story::board::{Board, Fighter};
use crate::report::story::sentence::Tone::{self, Bad, Good, Magic, Soft, Warning};
use crate::report::story::{ending, sentences};
use crate::report::text::words;

/// Has the board follow an entry, and gives its line with the words for it added.
pub fn worded(entry: &Entry, board: &mut Board) -> Value {
    let changed = board.follow(entry);
    let mut told = sentences::of_event(entry, board);
    let labels = if told.is_empty() { Vec::new() } else { labels(&entry.event) };
    told.extend(sentences::of_changes(entry, board));

    let mut changes = json!({});
    for (name, fighter) in changed.into_iter().filter_map(|place| board.fighters.get_index(place)) {
        changes[name] = joined(json!(entry.changes.get(name)), state(fighter, board));
    }

    let more = match &entry.event {
        EventData::Start(start) => json!({
            // A script would round these.
            "seed": start.header.seed.to_string(),
            "fight": start.fight.to_string(),
            "left_out": ending::caveats(start),
            "period": period("Before the fight", ""),
        }),
        EventData::Round => {
            let mark = if entry.round == 0 { "S".to_owned() } else { entry.round.to_string() };
            json!({"period": period(&sentences::round_title(entry.round), &mark)})
        }
        EventData::Aftermath { .. } => json!({"period": period(ending::AFTERMATH_TITLE, "")}),
        EventData::End(_) => {
            let casualties = (0..board.sides.len()).map(|side| ending::casualties(board, side));
            json!({"casualties": casualties.collect::<Value>()})
        }
        EventData::Decision(decision) => inspector::decision(decision),
        _ => json!({}),
    };
    let line = match entry.event {
        EventData::Decision(_) => json!({"event": "decision", "round": entry.round}),
        _ => entry.to_json(),
    };
    joined(joined(line, more), json!({"told": told, "labels": labels, "changes": changes}))
}

/// A stretch of the fight, with the `mark` that stands for it where its title has no room.
fn period(title: &str, mark: &str) -> Value {
    json!({"title": title, "mark": mark})
}

fn state(fighter: &Fighter, board: &Board) -> Value {
    let condition = |name| json!({"name": words(name), "implied": board.is_implied(fighter, name)});
    json!({
        "presence": fighter.presence,
        "at": [fighter.at.x, fighter.at.y],
        "span": fighter.span,
    "height": fighter.height,
    "inside": fighter.inside,
    "obeys": fighter.obeys,
    "hidden": fighter.is_hidden,
    "invisible": fighter.is_invisible,
        "hp": fighter.hp,
        "max_hp": fighter.max_hp,
        "nonlethal": fighter.nonlethal,
        "standing": fighter.is_standing(),
        "dead": fighter.is_dead(),
        "conditions": fighter.conditions().map(condition).collect::<Value>(),
        "effects": fighter.effects.iter().map(|effect| words(effect)).collect::<Value>(),
        "health": fighter.health(),
        "plight": board.status_words(fighter),
    })
}

/// The word or two that the map shows beside those whom an event concerns.
fn labels(event: &EventData) -> Vec<Value> {
    const ACTION: bool = false;
    const RESULT: bool = true;
    let mut labels = Vec::new();
    let mut add = |is_result: bool, name: &str, text: &str, tone: Tone| {
        labels.push(json!({"name": name, "text": text, "tone": tone, "result": is_result}));
    };
    match event {
        EventData::Cast { actor, spell: power, .. }
        | EventData::UseItem { actor, item: power, .. }
        | EventData::UseSpecial { actor, special: power, .. } => {
            add(ACTION, actor, &words(power), Magic)
        }
        EventData::Attack(attack) => {
            if attack.provoked_by.is_some() {
                add(ACTION, &attack.actor, "opportunity", Warning);
            }
            if !attack.hit {
                add(RESULT, &attack.target, if attack.decoy { "image" } else { "miss" }, Soft);
            }
            if attack.critical {
                add(RESULT, &attack.target, "critical", Bad);
            }
        }
        EventData::Damage(loss) if loss.amount == 0 => add(RESULT, &loss.target, "no damage", Soft),
        EventData::Damage(loss) => add(RESULT, &loss.target, &format!("-{}", loss.amount), Bad),
        EventData::Heal { target, amount: 0, nonlethal: amount, .. }
        | EventData::Heal { target, amount, .. } => {
            add(RESULT, target, &format!("+{amount}"), Good)
        }
        EventData::Save { actor, success: true, .. } => add(RESULT, actor, "saves", Soft),
        EventData::Unaffected { target, reason, .. } => {
            let text = match reason.parse() {
                Ok(Unaffected::Evasion) => "evades",
                Ok(Unaffected::Cancelled) => "unharmed",
                Ok(Unaffected::Immune) | Err(_) => "immune",
            };
            add(RESULT, target, text, Soft);
        }
        EventData::Condition(ConditionChange { target, condition, active: true, .. }) => {
            add(RESULT, target, &words(condition), Warning);
        }
        EventData::Restore { target, resource, amount } => {
            add(RESULT, target, &format!("+{amount} {}", words(resource)), Good)
        }
        EventData::Act(act) => match (act.event.parse(), &act.target) {
            (Ok(Act::Hide), _) => add(RESULT, &act.actor, "hidden", Warning),
            (Ok(Act::Found), _) => add(RESULT, &act.actor, "found", Soft),
            (Ok(Act::Obey), _) => add(RESULT, &act.actor, "controlled", Warning),
            (Ok(Act::GetOut | Act::BreakControl), _) => add(RESULT, &act.actor, "free", Good),
            (Ok(Act::LoseGear | Act::LoseLimb), _) => add(
                RESULT,
                &act.actor,
                &format!("loses {}", words(act.using.as_deref().unwrap_or_default())),
                Bad,
            ),
            (Ok(Act::Swallow), Some(target)) => add(RESULT, target, "swallowed", Bad),
            (Ok(Act::Dispel), Some(target)) => add(RESULT, target, "dispelled", Magic),
            _ => {}
        },
        EventData::Aftermath { dead, stable } => {
            dead.iter().for_each(|name| add(RESULT, name, "dead", Bad));
            stable.iter().for_each(|name| add(RESULT, name, "stable", Good));
        }
        _ => {}
    }
    labels
}
