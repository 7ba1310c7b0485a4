//! Pages that open from disk. The script and styles in `web/src` draw them from a fight's log
//! or a report's outline.

mod entry;
mod inspector;
mod page;
mod replay;
mod saved;
mod script;

use std::io::{self, Write};

use serde_json::{Value, json};

pub use self::page::is_page;
pub use self::replay::Replay;
pub use self::saved::{BadLog, read};
use crate::report::lab::Outline;

/// Writes the page that replays a fight. `command` is the one that makes it again, if that is known.
pub fn replay(out: &mut dyn Write, replay: Replay, command: Option<&str>) -> io::Result<()> {
    let (title, summary) = (replay.title.clone(), replay.summary.join(" "));
    let data = json!({"command": command, "replay": replay.finish()?});
    page::write(out, "replay/main.js", &title, &summary, data)
}

/// Writes the page of a report of many fights. `command` is the one that makes the report again,
/// if any does, and `replays` go by scenario.
pub fn report(
    out: &mut dyn Write,
    document: &Value,
    outline: &Outline,
    command: Option<&str>,
    replays: Vec<Option<Replay>>,
) -> io::Result<()> {
    let replays = replays.into_iter().map(|replay| replay.map(Replay::finish).transpose());
    let replays: Vec<_> = replays.collect::<Result<_, _>>()?;
    let [version, hash] = ["version", "hash"].map(|key| document[key].as_str().unwrap_or_default());
    let made = format!("skirmish {version} · seed {} · inputs {hash}", document["seed"]);
    let data = json!({"command": command, "made": made, "outline": outline, "replays": replays});
    let lead = &outline.chapters[0];
    let summary = [std::slice::from_ref(&lead.answer), &lead.caveats].concat().join(" ");
    page::write(out, "report/main.js", &lead.answer, &summary, data)
}
