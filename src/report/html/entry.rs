//! One line of a log as the replay page gets it: with all that is said of it, ready to be shown.

use serde_json::{Value, json};

use super::inspector;
use crate::combat::Unaffected;
use crate::encounter::{joined, word};
use crate::report::story::board::{Board, Fighter};
use crate::report::story::event::{ConditionChange, Entry, Event, HitPoints};
use crate::report::story::sentence::Tone;
use crate::report::story::{ending, sentences};
use crate::report::text::words;

/// Has the board follow an entry, which was read from `line`, and adds the words for it to that line.
pub fn worded(mut line: Value, entry: &Entry, board: &mut Board) -> Value {
    let changed = board.follow(entry);
    let mut told = sentences::of_event(entry, board);
    let labels = if told.is_empty() { Vec::new() } else { labels(&entry.event) };
    told.extend(sentences::of_changes(entry, board));

    let mut sheets = line["changes"].take();
    let changes = changed.into_iter().filter_map(|place| board.fighters.get_index(place));
    let changes: Value = changes
        .map(|(name, fighter)| (name.as_str(), joined(sheets[name].take(), state(fighter, board))))
        .collect();

    let more = match &entry.event {
        Event::Start(start) => json!({
            // A script would round these.
            "seed": start.seed.to_string(),
            "fight": start.fight.to_string(),
            "left_out": start.caveats(),
            "period": period("Before the fight", ""),
        }),
        Event::Round => {
            let mark = if entry.round == 0 { "S".to_owned() } else { entry.round.to_string() };
            json!({"period": period(&sentences::round_title(entry.round), &mark)})
        }
        Event::Aftermath { .. } => json!({"period": period(ending::AFTERMATH_TITLE, "")}),
        Event::End(_) => {
            let tolls = (0..board.sides.len()).map(|side| ending::toll(board, side));
            json!({"tolls": tolls.collect::<Value>()})
        }
        Event::Decision(decision) => {
            line = json!({"event": "decision", "round": entry.round});
            inspector::decision(decision)
        }
        Event::Unknown => {
            line = json!({"event": "unknown", "round": entry.round});
            json!({})
        }
        _ => json!({}),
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
        "hp": fighter.hp,
        "max_hp": fighter.max_hp,
        "nonlethal": fighter.nonlethal,
        "standing": fighter.is_standing(),
        "dead": fighter.is_dead(),
        "conditions": fighter.conditions().map(condition).collect::<Value>(),
        "effects": fighter.effects.iter().map(|effect| words(effect)).collect::<Value>(),
        "health": fighter.health(),
        "plight": board.plight(fighter),
    })
}

/// The word or two that the map shows beside those whom an event concerns.
fn labels(event: &Event) -> Vec<Value> {
    let label = |is_result: bool, name: &str, text: &str, tone: Tone| json!({"name": name, "text": text, "tone": tone, "result": is_result});
    let deed = |name: &str, text: &str, tone| vec![label(false, name, text, tone)];
    let result = |name: &str, text: &str, tone| vec![label(true, name, text, tone)];
    match event {
        Event::Cast(used) | Event::UseItem(used) | Event::UseSpecial(used) => {
            deed(&used.actor, &words(&used.power), Tone::Magic)
        }
        Event::Attack(attack) => {
            let all = [
                (attack.provoked_by.is_some(), deed(&attack.actor, "opportunity", Tone::Warning)),
                (!attack.hit, result(&attack.target, "miss", Tone::Soft)),
                (attack.critical, result(&attack.target, "critical", Tone::Bad)),
            ];
            all.into_iter().filter(|(applies, _)| *applies).flat_map(|(_, label)| label).collect()
        }
        Event::Damage(HitPoints { target, amount: 0, .. }) => {
            result(target, "no damage", Tone::Soft)
        }
        Event::Damage(HitPoints { target, amount, .. }) => {
            result(target, &format!("-{amount}"), Tone::Bad)
        }
        Event::Heal(HitPoints { target, amount: 0, nonlethal: amount, .. })
        | Event::Heal(HitPoints { target, amount, .. }) => {
            result(target, &format!("+{amount}"), Tone::Good)
        }
        Event::Save { actor, success: true, .. } => result(actor, "saves", Tone::Soft),
        Event::Unaffected { target, reason, .. } => {
            let text = if reason == word(Unaffected::Evasion) { "evades" } else { "immune" };
            result(target, text, Tone::Soft)
        }
        Event::Condition(ConditionChange { target, condition, active: true, .. }) => {
            result(target, &words(condition), Tone::Warning)
        }
        Event::Aftermath { dead, stable } => {
            let dead = dead.iter().flat_map(|name| result(name, "dead", Tone::Bad));
            dead.chain(stable.iter().flat_map(|name| result(name, "stable", Tone::Good))).collect()
        }
        _ => Vec::new(),
    }
}
