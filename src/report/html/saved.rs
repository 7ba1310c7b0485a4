//! Reads a saved log, and makes sure that a page can be drawn from it.

use rustc_hash::FxHashSet;
use serde_json::Value;

use super::Replay;
use crate::encounter::{EVENTS, FORMAT};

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

/// The fields of each kind of event, or of each entry of a list, that a page draws as they are.
const NEEDED: &[(&str, &str)] = &[
    ("start", "map sides roster"),
    ("roster", "side size span abilities attacks armor worn feats spells items specials"),
    ("move", "from path"),
    ("zone cast use_item use_special", "area"),
];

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
    let cast = Cast::of(&start);
    cast.check("start", &start).map_err(|fault| BadLog::Damaged { line: first, fault })?;
    let mut replay = Replay::default();
    replay.push(start.clone()).map_err(|error| unreadable(first, "start", &error))?;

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
        cast.check(kind, &event).map_err(|fault| damaged(&fault))?;
        let kind = kind.to_owned();
        replay.push(event).map_err(|error| unreadable(line, &kind, &error))?;
        (last, round) = (line, now);
        if kind == "end" {
            return lines.next().map_or(Ok(replay), |(line, _)| Err(BadLog::GoesOn { line }));
        }
    }
    Err(BadLog::CutOff { line: last, round })
}

fn unreadable(line: usize, kind: &str, error: &serde_json::Error) -> BadLog {
    BadLog::Damaged { line, fault: format!("`{kind}` is not as it should be: {error}") }
}

/// The names that a log's events may use.
struct Cast<'c> {
    combatants: FxHashSet<&'c str>,
    sides: &'c [Value],
}

impl<'c> Cast<'c> {
    fn of(start: &'c Value) -> Cast<'c> {
        let names = list(&start["roster"]).iter().filter_map(|entry| entry["name"].as_str());
        Cast { combatants: names.collect(), sides: list(&start["sides"]) }
    }

    fn check(&self, kind: &str, fields: &Value) -> Result<(), String> {
        let row = NEEDED.iter().find(|(kinds, _)| kinds.split(' ').any(|one| one == kind));
        for field in row.into_iter().flat_map(|(_, needed)| needed.split_whitespace()) {
            if !self.fits(field, &fields[field]) {
                return Err(format!("`{field}` of `{kind}` is missing, or is not as it should be"));
            } else if field == "roster" {
                list(&fields[field]).iter().try_for_each(|entry| self.check(field, entry))?;
            }
        }
        let mut named = Vec::new();
        note_names(fields, &mut named);
        let changed = fields["changes"].as_object().into_iter().flat_map(|changes| changes.keys());
        let mut names = named.into_iter().chain(changed.map(String::as_str));
        let is_known = EVENTS.iter().any(|row| row.0.split(' ').any(|one| one == kind));
        match names.find(|name| is_known && !self.combatants.contains(name)) {
            Some(name) => Err(format!("`{name}` is not in the roster")),
            None => Ok(()),
        }
    }

    fn fits(&self, field: &str, value: &Value) -> bool {
        let is_square = |at: &Value| list(at).len() == 2 && list(at).iter().all(Value::is_i64);
        match field {
            "from" => is_square(value),
            "path" | "area" => value.is_array() && list(value).iter().all(is_square),
            "map" | "sides" => {
                let is_filled = |row: &Value| row.as_str().is_some_and(|row| !row.is_empty());
                !list(value).is_empty() && list(value).iter().all(is_filled)
            }
            "side" => self.sides.contains(value),
            "roster" => !list(value).is_empty(),
            "size" => value.is_string(),
            "span" => value.is_u64(),
            "abilities" => value.is_object(),
            _ => value.is_array(),
        }
    }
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
