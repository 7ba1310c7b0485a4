//! Reads a saved log, and makes sure that a page can be drawn from it.

use serde_json::Value;

use super::Replay;
use crate::encounter::FORMAT;
use crate::encounter::log::Entry;
use crate::encounter::log::events::{EventData, Start};

/// Why a text cannot be replayed. Lines count from 1.
#[derive(Debug, thiserror::Error)]
pub enum BadLog {
    #[error("it is empty")]
    Empty,
    #[error("it is not a skirmish log, which opens with a `start` event on a line of its own")]
    Foreign,
    #[error(
        "it has format {0}, and this version of skirmish reads only format {FORMAT}; \
         view it with the version that wrote it"
    )]
    Format(Value),
    #[error("it is cut off in round {round}, before the fight's `end` event")]
    CutOff { line: usize, round: i64 },
    #[error("it goes on past the end of a fight, and a page replays only one")]
    GoesOn { line: usize },
    #[error("it is damaged: {fault}")]
    Damaged { line: usize, fault: String },
}

impl BadLog {
    pub fn line(&self) -> usize {
        match *self {
            BadLog::Empty | BadLog::Foreign | BadLog::Format(_) => 1,
            BadLog::CutOff { line, .. }
            | BadLog::GoesOn { line }
            | BadLog::Damaged { line, .. } => line,
        }
    }
}

/// The replay of a log in JSON Lines. Events and fields that are not known are let through.
pub fn read(text: &str) -> Result<Replay, BadLog> {
    let mut lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()).peekable();
    let (first, opening) = lines.next().ok_or(BadLog::Empty)?;
    let start = match serde_json::from_str::<Value>(opening) {
        Ok(event) if event["event"] == "start" && event.get("format").is_some() => event,
        Err(error) if error.is_eof() && opening.starts_with(r#"{"event":"start""#) => {
            return Err(BadLog::CutOff { line: first, round: 0 });
        }
        _ => return Err(BadLog::Foreign),
    };
    if start["format"] != FORMAT {
        return Err(BadLog::Format(start["format"].clone()));
    }
    let mut replay = Replay::default();
    add(&mut replay, &start).map_err(|fault| BadLog::Damaged { line: first, fault })?;

    let (mut last, mut round) = (first, 0);
    while let Some((line, text)) = lines.next() {
        let damaged = |fault: &str| BadLog::Damaged { line, fault: fault.to_owned() };
        let event: Value = match serde_json::from_str(text) {
            Ok(event) => event,
            Err(_) if lines.peek().is_none() => return Err(BadLog::CutOff { line, round }),
            Err(_) => return Err(damaged("this line is not JSON")),
        };
        let (Some(kind), Some(now)) = (event["event"].as_str(), event["round"].as_i64()) else {
            return Err(damaged("this line has no `event` and `round`"));
        };
        if kind == "start" {
            break;
        }
        add(&mut replay, &event).map_err(|fault| damaged(&fault))?;
        (last, round) = (line, now);
        if kind == "end" {
            return lines.next().map_or(Ok(replay), |(line, _)| Err(BadLog::GoesOn { line }));
        }
    }
    Err(BadLog::CutOff { line: last, round })
}

/// Adds one line to a replay, or says what is wrong with it.
fn add(replay: &mut Replay, line: &Value) -> Result<(), String> {
    let kind = line["event"].as_str().unwrap_or_default();
    let entry = Entry::from_json(line)
        .map_err(|error| format!("`{kind}` is not as it should be: {error}"))?;
    let mut names: Vec<_> = entry.changes.keys().map(String::as_str).collect();
    match &entry.event {
        EventData::Start(start) => check_start(start)?,
        EventData::Unknown => names.clear(),
        _ => note_names(line, &mut names),
    }
    if let Some(name) = names.into_iter().find(|name| !replay.board.fighters.contains_key(*name)) {
        return Err(format!("`{name}` is not in the roster"));
    }
    replay.push(&entry);
    Ok(())
}

/// Checks what a page draws as it is.
fn check_start(Start { map, sides, roster, .. }: &Start) -> Result<(), String> {
    let check = |is_sound: bool, field: &str, of: &str| match is_sound {
        true => Ok(()),
        false => Err(format!("`{field}` of `{of}` is missing, or is not as it should be")),
    };
    for (field, rows) in [("map", map), ("sides", sides)] {
        check(!rows.is_empty() && !rows.iter().any(String::is_empty), field, "start")?;
    }
    check(!roster.is_empty(), "roster", "start")?;
    for one in roster {
        let has = |field, is_sound: fn(&Value) -> bool| {
            check(one.sheet.details.get(field).is_some_and(is_sound), field, "roster")
        };
        check(sides.contains(&one.side), "side", "roster")?;
        has("ac", Value::is_i64).and(has("abilities", Value::is_object))?;
        for list in ["attacks", "armor", "spells", "items", "specials"] {
            has(list, Value::is_array)?;
        }
    }
    Ok(())
}

/// Adds each combatant that an event names, at any depth of a decision.
fn note_names<'v>(value: &'v Value, names: &mut Vec<&'v str>) {
    names.extend(value.as_str());
    for key in ["actor", "target", "source"] {
        names.extend(value[key].as_str());
    }
    names.extend(list(&value["recast"]).iter().filter_map(|one| one["name"].as_str()));
    let lists = ["targets", "dead", "stable", "actions", "candidates"];
    let inner = lists.into_iter().flat_map(|key| list(&value[key])).chain(value.get("drawn"));
    inner.for_each(|one| note_names(one, names));
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}
