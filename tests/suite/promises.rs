//! The first promise of `docs/stability.md`: the commands, fields and columns in `tests/format-1` stay.
//!
//! Those files are only ever added to. If a test here fails, it is the program that has to change.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::stored::{LOGS, archive, recipes, stored};
use crate::support::{output_in, parse_log, read, skirmish};

/// The maps whose keys are names, and may be others in another fight.
const BY_NAME: [&str; 8] =
    ["actions", "spells", "items", "specials", "never_chosen", "changes", "inputs", "readings"];

/// What is known of the program, one statement to each.
type Facts = BTreeSet<String>;

fn lines<'f>(facts: impl Iterator<Item = &'f String>) -> String {
    facts.map(|fact| format!("{fact}\n")).collect()
}

#[track_caller]
fn assert_kept(promised: &Facts, given: &Facts) {
    let broken = lines(promised.difference(given));
    assert!(broken.is_empty(), "these promises are broken:\n{broken}");
}

/// As [`assert_kept`] for a stored list, which must also keep up with what is added.
#[track_caller]
fn assert_listed(name: &str, given: &Facts) {
    let promised = stored(name).lines().map(str::to_owned).collect();
    assert_kept(&promised, given);
    let new = lines(given.difference(&promised));
    assert!(new.is_empty(), "to promise these, add them to tests/format-1/{name}:\n{new}");
}

/// Notes each field in `value`, and its type unless it is null.
fn describe(value: &Value, place: &str, facts: &mut Facts) {
    facts.insert(format!("{place} is there"));
    let kind = match value {
        Value::Null => return,
        Value::Bool(_) => "a truth",
        Value::Number(_) => "a number",
        Value::String(_) => "a string",
        Value::Array(items) => {
            items.iter().for_each(|item| describe(item, &format!("{place}[]"), facts));
            "a list"
        }
        Value::Object(fields) => {
            let is_by_name = BY_NAME.contains(&place.rsplit('.').next().unwrap());
            for (key, field) in fields {
                describe(field, &format!("{place}.{}", if is_by_name { "*" } else { key }), facts);
            }
            "a map"
        }
    };
    facts.insert(format!("{place} is {kind}"));
}

/// The fields of the JSON values in a text. An event's go under its kind, and others under `name`.
fn fields(name: &str, json: &str) -> Facts {
    let mut facts = Facts::new();
    for value in serde_json::Deserializer::from_str(json).into_iter::<Value>() {
        let mut value = value.unwrap();
        // Any event may be the one that carries these.
        if let Some(changes) = value.as_object_mut().unwrap().remove("changes") {
            describe(&changes, &format!("{name}.changes"), &mut facts);
        }
        describe(&value, value["event"].as_str().unwrap_or(name), &mut facts);
    }
    facts
}

#[test]
fn every_event_keeps_its_fields() {
    let archive = archive();
    for (log, scenario) in LOGS {
        // Between them, a few fights have whatever the dice gave in the stored one.
        let play = |fight| {
            let line = format!("run {scenario} --fight {fight} --explain --format jsonl");
            fields("log", &output_in(archive.path(), &line))
        };
        assert_kept(&fields("log", &stored(log)), &(0..8).flat_map(play).collect());
    }
}

#[test]
fn the_stored_logs_have_every_documented_kind_of_event() {
    let (page, log) =
        (read("docs/events.md"), parse_log(&LOGS.map(|(log, _)| stored(log)).concat()));
    let table = page.split("| `event` | Other fields |").nth(1).unwrap();
    let rows = table.lines().skip(2).take_while(|row| !row.is_empty());
    let kinds = rows.flat_map(|row| row.split('|').nth(1).unwrap().split('`').skip(1).step_by(2));
    assert_eq!(
        kinds.collect::<BTreeSet<_>>(),
        log.iter().map(|event| event["event"].as_str().unwrap()).collect()
    );
}

#[test]
fn every_document_keeps_its_fields() {
    let archive = archive();
    let (mut promised, mut given) = (Facts::new(), Facts::new());
    for (name, line) in recipes(&stored("documents.txt")) {
        promised.extend(fields(name, &stored(&format!("documents/{name}"))));
        given.extend(fields(name, &output_in(archive.path(), line)));
    }
    assert_kept(&promised, &given);
}

#[test]
fn every_table_keeps_its_columns() {
    let (archive, mut columns) = (archive(), Facts::new());
    for (tables, line) in recipes(&stored("tables.txt")) {
        let command = line.split(' ').next().unwrap();
        for table in tables.split(',') {
            let csv = output_in(archive.path(), &format!("{line} --table {table}"));
            let header = csv.lines().next().unwrap().split(',');
            columns.extend(header.map(|column| format!("{command} {table} {column}")));
        }
    }
    assert_listed("columns.txt", &columns);
}

/// The entries under a heading of a command's help, each as its name and its description.
fn entries<'h>(help: &'h str, heading: &'h str) -> impl Iterator<Item = (&'h str, &'h str)> {
    let section = help.lines().skip_while(move |line| *line != heading).skip(1);
    section.take_while(|line| !line.is_empty()).map(|line| line.trim().split_once("  ").unwrap())
}

/// What a description has in `[LABEL: ...]`, without a default that is told in prose.
fn noted<'d>(description: &'d str, label: &str) -> Vec<&'d str> {
    let Some((_, rest)) = description.split_once(&format!("[{label}: ")) else { return Vec::new() };
    rest.split(']').next().unwrap().split(", ").filter(|value| !value.contains(' ')).collect()
}

#[test]
fn every_command_and_flag_stays() {
    let help = |arguments: &[&str]| {
        let output = skirmish(arguments).env("COLUMNS", "1000").output().unwrap();
        String::from_utf8(output.stdout).unwrap()
    };
    let overview = help(&["-h"]);
    let mut facts: Facts =
        entries(&overview, "Options:").map(|(flag, _)| flag.to_owned()).collect();
    for (command, _) in entries(&overview, "Commands:").filter(|(name, _)| *name != "help") {
        let help = help(&[command, "-h"]);
        let usage = help.lines().find_map(|line| line.strip_prefix("Usage: skirmish ")).unwrap();
        facts.insert(usage.replace(" [OPTIONS]", ""));
        for (name, about) in entries(&help, "Arguments:").chain(entries(&help, "Options:")) {
            facts.insert(format!("{command} takes {name}"));
            for (label, verb) in [("default", "defaults to"), ("possible values", "may be")] {
                let values = noted(about, label).into_iter();
                facts.extend(values.map(|value| format!("{command} {name} {verb} {value}")));
            }
        }
    }
    assert_listed("commands.txt", &facts);
}
