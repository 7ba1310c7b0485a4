//! The commands that play many fights, each held against another way to the same answer.

mod answers;
mod batch;
mod compare;
mod long_runs;
mod review;
mod studies;
mod tune;

use std::path::Path;
use std::process::Output;

use rayon::prelude::*;
use serde_json::Value;

use crate::support::{parse_log, skirmish};

const DUEL: &str = "tests/examples/duel.yaml";
const MELEE: &str = "tests/examples/melee-4v4.yaml";

/// Runs a line whose words are separated by spaces, and in which `@` stands for a folder.
fn run_in(folder: &Path, line: &str) -> Output {
    let words = line.split(' ').map(|word| word.replace('@', &format!("{}/", folder.display())));
    skirmish(&[]).args(words).output().unwrap()
}

#[track_caller]
fn printed(folder: &Path, line: &str) -> String {
    let output = run_in(folder, line);
    assert!(output.status.success(), "`{line}`: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[track_caller]
fn document(folder: &Path, line: &str) -> Value {
    serde_json::from_str(&printed(folder, &format!("{line} --format json"))).unwrap()
}

#[track_caller]
fn assert_refused(folder: &Path, line: &str, why: &str) {
    let output = run_in(folder, line);
    let error = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(2), "`{line}`: {error}");
    assert!(error.contains(why) && output.stdout.is_empty(), "`{line}`: {error}");
}

/// The last event of the fight that a report's command replays.
#[track_caller]
fn replayed(command: &Value) -> Value {
    let line = command.as_str().unwrap().strip_prefix("skirmish ").unwrap();
    parse_log(&printed(Path::new(""), &format!("{line} --format jsonl"))).pop().unwrap()
}

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap_or_else(|| panic!("{value} is not a number"))
}

/// The rows of some CSV, each as an object of texts.
fn csv_rows(text: &str) -> Vec<Value> {
    let mut reader = csv::Reader::from_reader(text.as_bytes());
    let header = reader.headers().unwrap().clone();
    reader.records().map(|row| header.iter().zip(&row.unwrap()).collect()).collect()
}

#[test]
fn every_table_has_rows_and_no_empty_column() {
    let folder = crate::support::folder(&[]);
    let blunderer = format!("{MELEE} --with tests/examples/blunderer.yaml --side swords");
    let commands = [
        (
            "batch orc_raid -n 3 --find cast".into(),
            "sides combatants actions uses rounds draws squares notable find",
        ),
        (
            format!("compare {DUEL} --side axe --archetypes idle,slugger -n 9"),
            "archetypes actions examples",
        ),
        (format!("tournament {DUEL} --archetypes idle,slugger -n 2"), "ratings matrix"),
        (
            format!(
                "sweep {DUEL} --vary creatures.axeman.hp=1,99 --vary max_rounds=50 --target 50% -n 30"
            ),
            "points crossings",
        ),
        (format!("ablate {blunderer} --archetype blunderer -n 2"), "parts"),
        (
            format!(
                "tune {DUEL} --side axe --archetype slugger --vary actions=2..3 --budget 1000 --out @t"
            ),
            "test changes progress",
        ),
    ];
    let tables = commands
        .iter()
        .flat_map(|(command, tables)| tables.split(' ').map(move |table| (command, table)));

    Vec::from_iter(tables).par_iter().for_each(|(command, table)| {
        let rows = csv_rows(&printed(folder.path(), &format!("{command} --table {table}")));
        for column in rows[0].as_object().unwrap().keys().filter(|column| *column != "special") {
            assert!(rows.iter().any(|row| row[column] != ""), "{command}: {table}.{column}");
        }
    });
}

#[test]
fn bad_requests_are_refused_before_any_fight() {
    let folder =
        crate::support::folder(&[("mine.yaml", "archetypes: {mine: {extends: mindless}}")]);
    let endless = format!("{DUEL} -n 1000000000000");
    let tune = format!("tune {DUEL} --side axe --budget 1000000000 --archetype");
    for (line, why) in [
        (format!("batch {endless} --html @missing/page.html"), "its folder does not exist"),
        (format!("batch {endless} --table side"), "did you mean `sides`"),
        (format!("batch {endless} --find atack"), "did you mean `attack`"),
        (format!("batch {endless} --side axes"), "did you mean `axe`"),
        (format!("batch {endless} --precision 0.5"), "as in `0.5%`"),
        (format!("batch {endless} --shard 0/4"), "from 1 to N"),
        (format!("batch {endless} --shard 1/4 --format csv"), "always JSON"),
        (
            format!(
                "compare {endless} --side axe --archetypes idle,idle --shard 1/2 --until-clear"
            ),
            "cannot be used",
        ),
        (format!("tournament {endless} --archetypes idle,Idle"), "twice"),
        (format!("sweep {endless} --vary sides.axe.0.count=1,900"), "limited to 500"),
        (format!("sweep {endless} --vary a=1..99 --vary b=1..99"), "limited to 2500 points"),
        (format!("ablate {endless} --side axe --archetype idle"), "no action or input"),
        (format!("{tune} slugger --out @"), "it is a folder"),
        (format!("{tune} slugger --out @t --name average"), "already an archetype"),
        (format!("{tune} slugger --out @t --vary actions.atack.base"), "`actions.attack.base`"),
        (format!("{tune} slugger --out @t --target knife=5%"), "unknown side"),
        (format!("{tune} mine --with @mine.yaml --out @mine.yaml"), "one of the inputs"),
        (format!("batch {endless} --with @mine.yaml --html @mine.yaml"), "one of the inputs"),
        (
            format!("sweep {endless} --vary max_rounds=1,2 --with @mine.yaml --html @mine.yaml"),
            "one of the inputs",
        ),
        (format!("{tune} slugger --out @t --html @./t"), "given for two outputs"),
    ] {
        assert_refused(folder.path(), &line, why);
    }
    assert_eq!(std::fs::read_dir(&folder).unwrap().count(), 1);
}
