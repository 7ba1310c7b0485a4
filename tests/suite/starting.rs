//! `new`, `schema`, `completions` and `--help`.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use serde_json::Value;

use crate::support::{folder, output, path, skirmish};

fn run_in(folder: &Path, line: &str) -> Output {
    skirmish(&line.split(' ').collect::<Vec<_>>()).current_dir(folder).output().unwrap()
}

#[track_caller]
fn succeed_in(folder: &Path, line: &str) -> String {
    let output = run_in(folder, line);
    assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn what_new_writes_has_no_warning_and_runs_as_it_says() {
    let folder = folder(&[]);
    for (line, file, more) in [
        ("new scenario", "my_scenario.yaml", ""),
        ("new scenario 12.yml", "12.yml", ""),
        ("new archetype Sly-Fox", "Sly-Fox.yaml", " -n 2"),
    ] {
        let said = succeed_in(folder.path(), line);
        assert!(fs::read_to_string(folder.path().join(file)).unwrap().starts_with("# A"));
        succeed_in(folder.path(), &format!("check --strict {file}"));
        succeed_in(
            folder.path(),
            &format!("{}{more}", said.split_once("skirmish ").unwrap().1.trim()),
        );
    }
    assert!(succeed_in(folder.path(), "list archetypes --with Sly-Fox.yaml").contains("sly_fox"));
    assert!(succeed_in(folder.path(), "test 12.yml").ends_with("1 passed, 0 failed\n"));
}

#[test]
fn new_never_overwrites_a_file() {
    let folder = folder(&[("mine.yaml", "precious"), ("dir.yaml/a", "")]);
    for (name, why) in [
        ("mine", "exists"),
        ("mine.yaml", "exists"),
        ("dir", "exists"),
        ("no/x", "folder"),
        ("..", "name a file"),
    ] {
        let output = run_in(folder.path(), &format!("new scenario {name}"));
        assert_eq!(output.status.code(), Some(2), "{name}");
        assert!(String::from_utf8_lossy(&output.stderr).contains(why), "{name}");
    }
    assert_eq!(fs::read_to_string(folder.path().join("mine.yaml")).unwrap(), "precious");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
}

fn yaml_files(folder: &Path) -> Vec<PathBuf> {
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let paths = paths.flat_map(|path| if path.is_dir() { yaml_files(&path) } else { vec![path] });
    paths.filter(|path| path.extension().is_some_and(|end| end == "yaml")).collect()
}

/// What an independent validator finds wrong with some YAML.
fn validator(ruleset: &str) -> impl Fn(&str) -> Result<(), String> + use<> {
    let (mut compiler, mut schemas) = (boon::Compiler::new(), boon::Schemas::new());
    let schema = output(&format!("schema --ruleset {ruleset}"));
    compiler.add_resource("urn:schema", serde_json::from_str(&schema).unwrap()).unwrap();
    let schema = compiler.compile("urn:schema", &mut schemas).unwrap();
    move |yaml| {
        let mut value: serde_yaml::Value = serde_yaml::from_str(yaml).unwrap();
        // Each pass resolves one `<<` of a chain of them.
        (0..3).for_each(|_| value.apply_merge().unwrap());
        let value = serde_json::to_value(value).unwrap();
        schemas.validate(&value, schema).map_err(|error| format!("{error:#}"))
    }
}

#[test]
fn every_bundled_file_is_valid_by_the_schema_and_mistakes_are_not() {
    let [validate, validate_arena] = ["srd35", "arena"].map(validator);
    let folders = [
        "rulesets",
        "scenarios",
        "src/cli/commands/new",
        "tests/examples",
        "tests/articles",
        "tests/behaviours",
    ];
    let files: Vec<_> = folders.iter().flat_map(|folder| yaml_files(&path(folder))).collect();
    assert!(files.len() > 80);
    for file in files.into_iter().chain([path("tests/every_map.yaml")]) {
        let (text, is_arena) =
            (fs::read_to_string(&file).unwrap(), file.to_string_lossy().contains("arena"));
        let verdict = if is_arena { validate_arena(&text) } else { validate(&text) };
        verdict.unwrap_or_else(|error| panic!("{}: {error}", file.display()));
    }
    validate("creatures: {Dire Wolf: {size: Large, hp: '3', speed: 30 ft, hit_dice: D6}}").unwrap();
    for wrong in [
        "max_round: 3",
        "creatures: {x: {sped: 30}}",
        "creatures: {x: {size: big}}",
        "creatures: {x: {hp: many}}",
        "creatures: {x: {weapons: [club: {enhancment: 1}]}}",
        "archetypes: {x: {actions: {a: {inputs: {b: {wieght: 1}}}}}}",
        "sides: {a: [{at: [1]}]}",
        "script: {orders: {Al: {1: [atack: Bo]}}}",
    ] {
        assert!(validate(wrong).is_err(), "{wrong}");
    }
}

#[test]
fn the_schema_offers_the_names_that_the_files_define() {
    let schema: Value =
        serde_json::from_str(&output("schema --set creatures.yeti.extends=ogre")).unwrap();
    let offered = schema["definitions"]["creatures"]["examples"].as_array().unwrap();
    assert!(offered.contains(&"orc".into()) && offered.contains(&"yeti".into()));
}

/// The commands that `--help` lists.
fn commands() -> Vec<String> {
    let help = output("--help");
    let rows = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    let names =
        rows.take_while(|line| !line.is_empty()).filter_map(|line| line[2..].split(' ').next());
    names.filter(|name| !["", "help"].contains(name)).map(str::to_owned).collect()
}

#[test]
fn each_commands_help_has_an_example() {
    let commands = commands();
    assert!(commands.len() >= 10, "{commands:?}");
    for command in commands {
        let help = output(&format!("{command} --help"));
        let examples = help.split_once("\nExample").map_or("", |(_, examples)| examples);
        assert!(examples.contains(&format!("skirmish {command} ")), "{help}");
    }
}

#[test]
fn completions_know_every_command() {
    let commands = commands();
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let script = output(&format!("completions {shell}"));
        assert!(commands.iter().all(|command| script.contains(command)), "{shell}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn bash_completes_a_flag() {
    let ask = "COMP_WORDS=(skirmish run --expl); COMP_CWORD=2; _skirmish skirmish --expl run; echo $COMPREPLY";
    let folder = folder(&[("ask.sh", &format!("{}\n{ask}", output("completions bash")))]);
    let answer = Command::new("bash").arg(folder.path().join("ask.sh")).output().unwrap();
    assert_eq!(String::from_utf8_lossy(&answer.stdout), "--explain\n");
}
