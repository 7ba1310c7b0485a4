//! Users' names stay text in a terminal, in CSV and in a printed command.

use std::path::Path;

use rayon::prelude::*;
use serde_json::Value;

use crate::support::{folder, skirmish};

/// A terminal's escape, its one-byte form, a bell, a return and a right-to-left override.
const NASTY: &str = r"\e]0;x\a\x9b2J\r\u202e";

/// Each name and text in it has a `%` for something to be put in.
const FIGHT: &str = r#"
name: "%fight"
description: "%about"
map: 6x2
conditions: {"%daze": {bonuses: {attack: -1, name: "%label"}}}
weapons: {"%axe": {damage: 1d6}}
spells: {"%zap": {level: 1, affects: target, range: 30, effects: [condition: "%daze"]}}
creatures:
  "%imp":
    description: "%about"
    hit_dice: 2d8
    weapons: ["%axe"]
    caster: {level: 1, ability: int}
    spells: {"%zap": 1}
    unmodelled: ["%wings"]
    archetype: "%mind"
archetypes:
  "%mind":
    description: "%about"
    actions:
      "%hit": {do: attack, base: 5, inputs: {"%why": {value: round}}}
      "%cast": {do: cast, base: 9}
      "%never": {do: flee}
sides:
  "%good": [{name: "%Al", creature: "%imp", at: [0, 0]}]
  bad: [{creature: "%imp", at: [1, 0], conditions: ["%daze"]}]
triggers: [{name: "%dawn", when: round > 1, who: "%Al", conditions: [shaken]}]
script: {orders: {"%Al": {2: [step: [5, 1]]}}}
expect: [{description: "%claim", actor: "%Al", chooses: "%never"}]
"#;

/// All that a command prints, as if to a terminal.
fn printed(folder: &Path, arguments: &[&str]) -> String {
    let mut command = skirmish(arguments);
    let output = command
        .current_dir(folder)
        .env_remove("NO_COLOR")
        .env("CLICOLOR_FORCE", "1")
        .output()
        .unwrap();
    String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
}

#[test]
fn no_command_hands_a_terminal_a_control_character() {
    let raw: String = serde_yaml::from_str(&format!("\"{NASTY}\"")).unwrap();
    let folder = folder(&[
        ("f.yaml", &FIGHT.replace('%', NASTY)),
        ("raw.yaml", &format!("a: {raw}")),
        ("bidi.yaml", "\u{202e}a: 1"),
    ]);
    let lines = [
        "run f.yaml --explain",
        "run f.yaml --actor %Al --why-not %never",
        "run f.yaml --explain --format jsonl",
        "run f.yaml --actor %",
        "run f.yaml --set sides.%good.0.creature=x",
        "run raw.yaml",
        "run bidi.yaml",
        "run %.yaml",
        "batch f.yaml -n 9",
        "batch f.yaml -n 9 --format csv",
        "batch f.yaml -n 9 --format json",
        "compare f.yaml -n 9 --side %good --archetypes idle,%mind",
        "compare f.yaml -n 9 --side %good --archetypes idle,%mind --format csv",
        "sweep f.yaml -n 9 --vary sides.%good.0.hp=1,2",
        "ablate f.yaml -n 9 --side %good --archetype %mind",
        "tournament f.yaml -n 9 --archetypes idle,%mind",
        "check f.yaml",
        "test f.yaml",
        "list creatures --with f.yaml",
        "show creature %imp --with f.yaml",
        "show creature %imp --with f.yaml --format json",
        "show archetype %mind --with f.yaml",
        "show scenario f.yaml",
        "schema --with f.yaml",
    ];
    let is_raw = |c: char| c != '\n' && c.is_control() || c == '\u{202e}';
    let failures: Vec<_> = lines
        .par_iter()
        .filter_map(|line| {
            let words: Vec<_> = line.split(' ').map(|word| word.replace('%', &raw)).collect();
            let text =
                printed(folder.path(), &words.iter().map(String::as_str).collect::<Vec<_>>());
            // The program's own colours are all that may follow an escape.
            let own = text
                .split("\x1b[")
                .map(|part| part.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';'));
            let shows_a_name =
                text.contains('\u{fffd}') || text.contains(r"\u202e") || text.contains(r"\033");
            let bad = own.flat_map(str::lines).find(|line| line.contains(is_raw));
            (bad.is_some() || !shows_a_name).then(|| format!("{line}: {:?}", bad.unwrap_or(&text)))
        })
        .collect();
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn json_and_yaml_keep_a_name_exactly() {
    let folder = folder(&[("f.yaml", &FIGHT.replace('%', NASTY))]);
    let name: String = serde_yaml::from_str(&format!("\"{NASTY}fight\"")).unwrap();
    for format in ["json", "yaml"] {
        let shown = printed(folder.path(), &["show", "scenario", "f.yaml", "--format", format]);
        assert_eq!(serde_yaml::from_str::<Value>(&shown).unwrap()["name"], name);
    }
}

#[test]
fn no_csv_cell_is_a_formula() {
    let folder = folder(&[(
        "f.yaml",
        &FIGHT.replace('%', r#"=A1,\""#).replace("\"=A1,\\\"mind\"", "'@mind'"),
    )]);
    [
        "batch f.yaml",
        "compare f.yaml --side bad --archetypes idle,@mind",
        "tournament f.yaml --archetypes idle,@mind",
        "ablate f.yaml --side bad --archetype @mind",
        "sweep f.yaml --vary name==1,=2",
    ]
    .par_iter()
    .for_each(|line| {
        let line = format!("{line} -n 5 --format csv");
        let output = skirmish(&line.split(' ').collect::<Vec<_>>())
            .current_dir(folder.path())
            .output()
            .unwrap();
        let rows = csv::ReaderBuilder::new()
            .has_headers(false)
            .from_reader(&*output.stdout)
            .into_records();
        let cells: Vec<String> = rows
            .flat_map(|row| row.unwrap().iter().map(str::to_owned).collect::<Vec<_>>())
            .collect();
        assert!(cells.iter().any(|cell| cell.contains(['=', '@'])), "{line}: {output:?}");
        assert!(!cells.iter().any(|cell| cell.starts_with(['=', '@'])), "{line}: {cells:?}");
    });
}

#[cfg(target_os = "linux")]
#[test]
fn a_shell_reads_a_printed_command_back_as_the_same_words() {
    for name in ["it's $(touch x) `y` *;.yaml", "-a b.yaml", "\x1b[2J\n'\\\u{202e}.yaml"] {
        let folder = folder(&[(name, &FIGHT.replace('%', ""))]);
        let setting = "description=a \"b\" $c";
        let text = printed(folder.path(), &["test", "--set", setting, "--", name]);
        let command = text.split_once("skirmish run ").unwrap().1.lines().next().unwrap();
        let script = format!("printf '%s\\0' {command}");
        let words = std::process::Command::new("bash")
            .args(["-c", &script])
            .current_dir(folder.path())
            .output();
        let words = String::from_utf8(words.unwrap().stdout).unwrap();
        let words: Vec<_> = words.split('\0').collect();
        assert_eq!(
            [words[0].trim_start_matches("./"), words[1], words[2]],
            [name, "--set", setting]
        );
        assert!(!words[0].starts_with('-'));
    }
}
