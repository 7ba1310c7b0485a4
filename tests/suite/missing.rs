//! A creature is played whole or not at all: `missing`, `unmodelled` and `--ignore-missing`.

use serde_json::{Value, json};
use skirmish::{Fight, Loader};
use tempfile::TempDir;

use crate::support::{assert_matches, folder, output_in, parse_log, skirmish};

const BOG: &str = "
creatures:
  mire_horror: {extends: orc, missing: [engulf, stench (no DC was given)], unmodelled: [mimicry]}
  whole: {extends: orc, unmodelled: []}
map: 8x3
sides:
  west: [{creature: whole, at: [0, 1]}]
  east:
    - {creature: whole, at: [7, 0]}
    - {creature: mire_horror, at: [7, 2], arrives: round >= 2}
expect:
  - {winner: draw, fights: 2}
";

const NAMED: &str = "Missing from Mire Horror: engulf, stench (no DC was given).\n\
                     Not modelled for Mire Horror: mimicry.\n";

const PLAYERS: [&str; 8] = [
    "run bog.yaml",
    "test bog.yaml",
    "batch bog.yaml -n 2",
    "compare bog.yaml --side west --archetypes average,coward -n 2",
    "sweep bog.yaml --vary sides.east.1.count=0,1 -n 2",
    "ablate bog.yaml --side west --archetype mindless -n 1",
    "tournament bog.yaml --archetypes average,coward -n 1",
    "tune bog.yaml --side west --archetype mindless --budget 1000 --out tuned.yaml",
];

/// The same as JSON has it.
fn left_out() -> Value {
    json!({"left_out": [{
        "creature": "mire_horror",
        "who": ["Mire Horror"],
        "missing": ["engulf", "stench (no DC was given)"],
        "unmodelled": ["mimicry"],
    }]})
}

fn bog() -> TempDir {
    folder(&[("bog.yaml", BOG)])
}

/// A command's exit code, standard output and standard error.
fn attempt(folder: &TempDir, line: &str) -> (i32, String, String) {
    let output = skirmish(&[]).args(line.split(' ')).current_dir(folder).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn lists(folder: &TempDir, creature: &str, layers: &str) -> Value {
    let line = format!("show creature {creature} --format json --with bog.yaml{layers}");
    let sheet: Value = output_in(folder.path(), &line).parse().unwrap();
    json!([sheet["missing"], sheet["unmodelled"]])
}

#[test]
fn every_command_that_plays_refuses_and_names_the_ways_on() {
    let bog = bog();
    for line in PLAYERS {
        let (code, _, complaint) = attempt(&bog, line);
        assert_eq!(code, 2, "{line}");
        for part in ["`mire_horror`", "engulf; stench", "--ignore-missing", "`unmodelled`"] {
            assert!(complaint.contains(part), "{line}:\n{complaint}");
        }
    }
}

#[test]
fn the_flag_plays_it_and_is_in_every_command_that_is_printed() {
    let (bog, mut printed) = (bog(), 0);
    for line in PLAYERS {
        let (code, report, complaint) = attempt(&bog, &format!("{line} --ignore-missing"));
        assert_eq!(code, i32::from(line.starts_with("test")), "{line}:\n{complaint}");
        for command in report.lines().filter(|line| line.contains("skirmish ")) {
            assert!(command.contains(" --ignore-missing"), "{line}: {command}");
            printed += 1;
        }
    }
    assert!(printed >= 3);
}

#[test]
fn every_report_names_what_is_left_out_under_its_answer_and_in_its_json() {
    let bog = bog();
    let shard = output_in(bog.path(), "batch bog.yaml -n 2 --shard 1/1 --ignore-missing");
    std::fs::write(bog.path().join("1.json"), shard).unwrap();
    let reports =
        PLAYERS[2..].iter().map(|line| format!("{line} --ignore-missing --set max_rounds=1"));
    for line in reports.chain(["merge 1.json".into()]) {
        let report: Value =
            output_in(bog.path(), &format!("{line} --format json")).parse().unwrap();
        assert_matches(&report, left_out());
        let (answer, text) = (report["answer"].as_str().unwrap(), output_in(bog.path(), &line));
        assert!(text.contains(&format!("{answer}\n{NAMED}")), "{line}:\n{text}");
    }
}

#[test]
fn a_log_keeps_what_is_left_out_for_view_to_name() {
    let bog = bog();
    let log = output_in(bog.path(), "run bog.yaml --ignore-missing --format jsonl");
    assert_matches(&parse_log(&log)[0], left_out());
    std::fs::write(bog.path().join("log"), log).unwrap();
    let (code, _, said) = attempt(&bog, "view log");
    let (verdict, rest) = said.split_once('\n').unwrap();
    assert!(code == 0 && rest.starts_with(NAMED), "{said}");
    let story = output_in(bog.path(), "run bog.yaml --ignore-missing");
    assert!(story.contains(&format!("{verdict}\n{NAMED}")), "{story}");
}

#[test]
fn what_is_left_out_is_named_by_test_and_beside_csv() {
    let bog = bog();
    let (_, report, _) = attempt(&bog, "test bog.yaml --ignore-missing");
    assert!(report.starts_with(&format!("bog.yaml\n{NAMED}")), "{report}");
    for line in [
        "batch bog.yaml -n 2 --format csv",
        "batch bog.yaml -n 2 --rows jsonl",
        "sweep bog.yaml --vary sides.east.1.count=0,1 -n 2 --format csv",
    ] {
        let (_, _, notes) = attempt(&bog, &format!("{line} --ignore-missing"));
        assert!(notes.contains(NAMED), "{line}: {notes}");
    }
}

#[test]
fn shards_carry_the_flag() {
    let bog = bog();
    let shard = output_in(bog.path(), "batch bog.yaml -n 2 --shard 1/1 --ignore-missing");
    std::fs::write(bog.path().join("1.json"), shard).unwrap();
    let (code, report, notes) = attempt(&bog, "merge 1.json --html page.html");
    assert!(report.contains("skirmish run bog.yaml --ignore-missing"), "{report}");
    assert_eq!((code, &*notes), (0, ""), "the page must have its replay");
    assert!(attempt(&bog, "merge 1.json --format csv").2.contains("engulf"));
}

#[test]
fn a_later_layer_moves_an_ability_from_one_list_to_the_other() {
    let bog = folder(&[
        ("bog.yaml", BOG),
        (
            "known.yaml",
            "creatures: {mire_horror: {extends: mire_horror, unmodelled: [Engulf, stench]}}",
        ),
        (
            "kin.yaml",
            "creatures: {kin: {extends: mire_horror}, mimic: {extends: kin, missing: [mimicry]}}",
        ),
    ]);
    let stench = "stench (no DC was given)";
    assert_eq!(lists(&bog, "whole", ""), json!([[], []]));
    assert_eq!(lists(&bog, "kin", " --with kin.yaml"), json!([["engulf", stench], ["mimicry"]]));
    assert_eq!(lists(&bog, "mimic", " --with kin.yaml"), json!([["mimicry"], []]));
    assert_eq!(lists(&bog, "mire_horror", " --with known.yaml"), json!([[], ["Engulf", "stench"]]));
    let one = " --set creatures.mire_horror.unmodelled.1=engulf";
    assert_eq!(lists(&bog, "mire_horror", one), json!([[stench], ["mimicry", "engulf"]]));

    assert_eq!(attempt(&bog, &format!("run bog.yaml{one}")).0, 2);
    output_in(bog.path(), "run bog.yaml --with known.yaml");
    output_in(bog.path(), "run bog.yaml --set creatures.mire_horror.unmodelled=[engulf,stench]");
    output_in(bog.path(), "run bog.yaml --set sides.east.1.count=0");
}

#[test]
fn check_warns_and_nothing_else_objects() {
    let bog = bog();
    let (code, verdict, warning) = attempt(&bog, "check bog.yaml");
    assert_eq!((code, verdict), (0, format!("bog.yaml: 1 warning\n{NAMED}")), "{warning}");
    assert!(warning.starts_with("warning: `mire_horror` is missing"), "{warning}");
    assert_eq!(attempt(&bog, "check bog.yaml --strict").0, 1);
    let verdict = output_in(bog.path(), "check bog.yaml --strict --ignore-missing");
    assert_eq!(verdict, format!("bog.yaml: ok\n{NAMED}"));
    output_in(bog.path(), "show scenario bog.yaml");
    output_in(bog.path(), "list creatures --with bog.yaml");
    assert!(output_in(bog.path(), "show creature mire_horror --with bog.yaml").contains("engulf"));

    let bestiary = folder(&[("b.yaml", "creatures: {mire: {extends: orc, missing: engulf}}")]);
    assert_eq!(attempt(&bestiary, "check b.yaml --strict").0, 1);
}

#[test]
fn the_library_refuses_too() {
    assert!(Loader::new().parse(BOG).unwrap_err().to_string().contains("engulf"));
    let scenario = Loader::new().ignore_missing().parse(BOG).unwrap();
    let mut fight = Fight::new(&scenario, 0, 0);
    fight.step();
    let start = fight.take_events().into_iter().next().unwrap();
    assert_matches(&start.json().to_string().parse().unwrap(), left_out());
}

#[test]
fn what_a_spell_lacks_is_named_for_whoever_has_it() {
    let scenario = "
map: 8x3
spells:
  doze: {extends: sleep, unmodelled: [waking a sleeper]}
creatures:
  mage: {hit_dice: 1d4, abilities: {int: 12}, caster: {level: 1, ability: int}, spells: [doze]}
sides: {a: [{creature: mage, at: [0, 0]}], b: [{creature: mage, name: Rival, at: [5, 0]}]}
";
    let folder = folder(&[("duel.yaml", scenario)]);
    let report = output_in(folder.path(), "batch duel.yaml -n 2");
    assert!(report.contains("\nNot modelled for Mage, Rival: waking a sleeper.\n"), "{report}");
}
