//! The page of one of the laboratory's reports.

use std::io::{self, Write};

use serde_json::json;

use super::Replay;
use super::page::Page;
use crate::report::lab::LabReport;

/// `command` is the one that makes the report again, if any does, and `replays` go by scenario.
pub fn report(
    out: &mut dyn Write,
    report: &impl LabReport,
    command: Option<&str>,
    replays: Vec<Option<Replay>>,
) -> io::Result<()> {
    let replays = replays.into_iter().map(|replay| replay.map(Replay::finish).transpose());
    let replays: Vec<_> = replays.collect::<Result<_, _>>()?;
    let (document, outline) = (report.json(), report.outline());
    let [version, hash] = ["version", "hash"].map(|key| document[key].as_str().unwrap_or_default());
    let made = format!("skirmish {version} · seed {} · inputs {hash}", document["seed"]);
    let data = json!({"command": command, "made": made, "outline": outline, "replays": replays});
    let lead = &outline.chapters[0];
    let summary = [std::slice::from_ref(&lead.answer), &lead.caveats].concat().join(" ");
    Page { entry: "report/main.js", title: &lead.answer, summary: &summary, data }.write(out)
}
