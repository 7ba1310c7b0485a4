//! Pages that open from disk. The script and styles in `web/src` draw them from the same JSON that
//! the other formats give.

mod page;
mod replay;
mod saved;
mod script;

use std::io::{self, Write};
use std::slice;

use serde_json::{Value, json};

use self::page::Page;
pub use self::page::is_page;
pub use self::replay::Replay;
pub use self::saved::{BadLog, read};

/// Writes the page that replays a fight. `command` is the one that makes it again, if that is known.
pub fn replay(out: &mut dyn Write, replay: Replay, command: Option<&str>) -> io::Result<()> {
    let title = replay.title().to_owned();
    let data = json!({"command": command, "replay": replay.finish()?});
    Page { entry: "replay/main.js", title: &title, summary: "", data }.write(out)
}

/// Writes the page for one of the laboratory's documents, with the replay of a fight if one is given.
/// `command` is the one that makes the report again, if any does.
pub fn report(
    out: &mut dyn Write,
    document: &Value,
    command: Option<&str>,
    replay: Option<Replay>,
) -> io::Result<()> {
    let replay = replay.map(Replay::finish).transpose()?;
    let answer = document["answer"].as_str().unwrap_or_default();
    // A script would round a long seed, and reorder sides whose names are numbers.
    let seed = document["seed"].to_string();
    let batches = document["batches"].as_array().map_or(slice::from_ref(document), Vec::as_slice);
    let sides = batches.iter().filter_map(|batch| batch["sides"].as_object());
    let sides: Value = sides.map(|sides| Value::from_iter(sides.keys().cloned())).collect();
    let data = json!({"command": command, "document": document, "seed": seed, "sides": sides, "replay": replay});
    Page { entry: "report/main.js", title: answer, summary: answer, data }.write(out)
}
