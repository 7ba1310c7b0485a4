//! The second promise of `docs/stability.md`: the files in `tests/format-1` open whole.
//!
//! Those files are only ever added to. If a test here fails, it is the program that has to change.

use std::fs;
use std::hash::Hasher;
use std::io::read_to_string;
use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::pages::packed_log;
use crate::support::{
    assert_matches, copy, folder, output, output_in, parse_log, path, read, skirmish,
};

/// Between them these have every kind of event. Each is beside the scenario that gives its kinds.
pub const LOGS: [(&str, &str); 7] = [
    ("log.jsonl", "scenario.yaml"),
    ("abilities.jsonl", "abilities.yaml"),
    ("rout.jsonl", "rout.yaml"),
    ("habit.jsonl", "habit.yaml"),
    ("wake.jsonl", "wake.yaml"),
    ("waiting.jsonl", "waiting.yaml"),
    ("long_action.jsonl", "long_action.yaml"),
];

/// The ruleset and scenarios of the first release, and logs and shards that it wrote.
const RELEASE: &str = "tests/format-1/0.1.0";

pub fn stored(name: &str) -> String {
    read(&format!("tests/format-1/{name}"))
}

/// A copy of the stored files, to run in.
pub fn archive() -> TempDir {
    let archive = folder(&[]);
    copy("tests/format-1", archive.path());
    archive
}

/// The lines of a file of `NAME COMMAND`.
pub fn recipes(file: &str) -> impl Iterator<Item = (&str, &str)> {
    file.lines().map(|line| line.split_once(' ').unwrap()).map(|(name, line)| (name, line.trim()))
}

/// The scenarios in a folder of the release.
fn scenarios(folder: &str) -> impl Iterator<Item = String> {
    let names = path(RELEASE).join(folder).read_dir().unwrap();
    let files =
        names.map(move |entry| format!("{folder}/{}", entry.unwrap().file_name().display()));
    files.filter(|file| read(&format!("{RELEASE}/{file}")).contains("\nsides:"))
}

/// What a command prints in the release's folder, where it must have no warning to give.
#[track_caller]
fn quietly(line: &str) -> String {
    let output = skirmish(&[]).args(line.split(' ')).current_dir(path(RELEASE)).output().unwrap();
    let complaint = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.success() && !complaint.contains("warning"), "`{line}`:\n{complaint}");
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn the_stored_scenario_plays_as_it_expects() {
    output_in(archive().path(), "test scenario.yaml");
}

#[test]
fn every_definition_of_the_releases_ruleset_is_valid() {
    output(&format!("check {RELEASE}/rulesets/srd35"));
}

#[test]
fn the_releases_scenarios_play_under_its_ruleset_and_under_the_built_in_one() {
    let scenarios = Vec::from_iter(scenarios("scenarios").chain(scenarios("examples")));
    assert_eq!(scenarios.len(), 15);
    let batch = format!("batch {} -n 1 --rows jsonl", scenarios.join(" "));
    for layers in ["ruleset=rulesets/srd35", "ruleset=srd35 --with rulesets/house_rules.yaml"] {
        let rows = parse_log(&quietly(&format!("{batch} --set {layers}")));
        assert_eq!(rows.len(), scenarios.len());
        rows.iter().for_each(|row| assert_matches(row, json!({"rounds": {"min": 1}})));
    }
}

#[test]
fn the_releases_files_set_up_the_fights_that_its_logs_start_with() {
    let written = stored("0.1.0/written.txt");
    for (log, line) in recipes(&written).filter(|(file, _)| file.starts_with("logs/")) {
        let mut then = parse_log(&stored(&format!("0.1.0/{log}"))).swap_remove(0);
        then.as_object_mut().unwrap().retain(|key, _| key != "version" && key != "hash");
        let now = parse_log(&quietly(&format!("{line} --set ruleset=rulesets/srd35")));
        assert_matches(&now[0], then);
    }
}

/// The events in the page that `view` makes of a log.
fn viewed(log: &Path) -> Vec<Value> {
    let folder = folder(&[("log", &fs::read_to_string(log).unwrap())]);
    output_in(folder.path(), "view log");
    let packed = BASE64_STANDARD.decode(packed_log(&folder.path().join("log.html"))).unwrap();
    parse_log(&read_to_string(flate2::read::GzDecoder::new(&packed[..])).unwrap())
}

/// What a page keeps of an event as it is. It has a decision in words, and a seed as text.
fn as_shown(mut event: Value) -> Value {
    if event["event"] == "decision" {
        return json!({"event": "decision", "round": event["round"]});
    } else if event["event"] == "start" {
        ["seed", "fight"].iter().for_each(|key| event[key] = event[key].to_string().into());
    }
    event
}

#[test]
fn a_page_has_every_event_of_a_stored_log() {
    let released = path(RELEASE).join("logs").read_dir().unwrap().map(|one| one.unwrap().path());
    for log in released.chain(LOGS.map(|(log, _)| path("tests/format-1").join(log))) {
        let (shown, events) = (viewed(&log), parse_log(&fs::read_to_string(&log).unwrap()));
        assert_eq!(shown.len(), events.len(), "{}", log.display());
        shown.iter().zip(events).for_each(|(shown, event)| assert_matches(shown, as_shown(event)));
    }
}

/// Takes the sentences out of a report, since their wording may change.
fn drop_answers(report: &mut Value) {
    report.as_object_mut().unwrap().remove("answer");
    let parts = report.get_mut("batches").and_then(Value::as_array_mut);
    parts.into_iter().flatten().for_each(drop_answers);
}

#[test]
fn the_stored_shards_merge_into_the_stored_reports() {
    for job in ["shards/batch", "shards/compare", "0.1.0/shards/batch", "0.1.0/shards/compare"] {
        let line = format!("merge {job}-2.json {job}-1.json --format json");
        let mut report: Value = stored(&format!("{job}.json")).parse().unwrap();
        drop_answers(&mut report);
        assert_matches(&output_in(&path("tests/format-1"), &line).parse().unwrap(), report);
    }
}

/// A stored shard with one field changed, and sealed again.
fn resealed(name: &str, field: &str, value: impl Into<Value>) -> String {
    let mut shard: Value = stored(&format!("shards/{name}")).parse().unwrap();
    shard[field] = value.into();
    shard.as_object_mut().unwrap().shift_remove("checksum");
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(shard.to_string().as_bytes());
    shard["checksum"] = format!("{:016x}", hasher.finish()).into();
    shard.to_string()
}

#[test]
fn shards_of_an_older_version_merge_but_only_with_each_other() {
    let folder = folder(&[
        ("old-1", &resealed("batch-1.json", "version", "0.0.1")),
        ("old-2", &resealed("batch-2.json", "version", "0.0.1")),
        ("newer-2", &resealed("batch-2.json", "version", "0.0.2")),
        ("foreign-2", &resealed("batch-2.json", "format", 99)),
    ]);
    let report: Value =
        output_in(folder.path(), "merge old-1 old-2 --format json").parse().unwrap();
    assert_eq!(report["version"], "0.0.1");

    for (other, why) in
        [("newer-2", r#"it has version "0.0.2", not "0.0.1""#), ("foreign-2", "has format 99")]
    {
        let output = skirmish(&["merge", "old-1", other]).current_dir(&folder).output().unwrap();
        let complaint = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(2) && complaint.contains(why), "{complaint}");
    }
}
