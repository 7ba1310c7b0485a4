//! Pages that open from disk. The script and styles in `web/src` draw them from a fight's log
//! or a report's outline.

mod entry;
mod inspector;
mod page;
mod replay;
mod report;
mod saved;
mod script;

use std::io::{self, Write};

use serde_json::json;

use self::page::Page;
pub use self::page::is_page;
pub use self::replay::Replay;
pub use self::report::report;
pub use self::saved::{BadLog, read};

/// Writes the page that replays a fight. `command` is the one that makes it again, if that is known.
pub fn replay(out: &mut dyn Write, replay: Replay, command: Option<&str>) -> io::Result<()> {
    let (title, summary) = (replay.title().to_owned(), replay.summary().join(" "));
    let data = json!({"command": command, "replay": replay.finish()?});
    Page { entry: "replay/main.js", title: &title, summary: &summary, data }.write(out)
}
