//! What the tests share.

use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;
use skirmish::{Log, Scenario};
use tempfile::TempDir;

/// The ogre, Grak, goes first.
pub const OGRE_DUEL: &str = "
map: 8x3
script: {initiative: [Grak]}
sides:
  ogres: [{name: Grak, creature: ogre, at: [0, 0]}]
  orcs: [{name: Ug, creature: orc, at: [7, 1]}]
";

/// A path inside the repository.
pub fn path(relative: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(relative)
}

pub fn parse_log(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

pub fn play(scenario: &Scenario, seed: u64, fight: u64, log: Log) -> Vec<Value> {
    let mut out = Vec::new();
    scenario.write_log(seed, fight, log, &mut out).unwrap();
    parse_log(str::from_utf8(&out).unwrap())
}

/// Whether `value` has all that `pattern` has. Lists must be of one length, and a pattern of
/// `{min: A, max: B}` stands for a number between them.
pub fn matches(value: &Value, pattern: &Value) -> bool {
    match (value, pattern) {
        (Value::Object(fields), Value::Object(wanted)) => wanted
            .iter()
            .all(|(key, wanted)| fields.get(key).is_some_and(|field| matches(field, wanted))),
        (Value::Array(items), Value::Array(wanted)) => {
            items.len() == wanted.len()
                && items.iter().zip(wanted).all(|(item, wanted)| matches(item, wanted))
        }
        (Value::Number(number), Value::Object(bounds)) => {
            bounds.iter().all(|(bound, limit)| match bound.as_str() {
                "min" => number.as_f64() >= limit.as_f64(),
                "max" => number.as_f64() <= limit.as_f64(),
                _ => false,
            })
        }
        (Value::Number(number), Value::Number(wanted)) => {
            (number.as_f64().unwrap() - wanted.as_f64().unwrap()).abs() < 1e-9
        }
        _ => value == pattern,
    }
}

pub fn events_of<'e>(events: &'e [Value], kind: &'e str) -> impl Iterator<Item = &'e Value> {
    events.iter().filter(move |event| event["event"] == kind)
}

#[track_caller]
pub fn assert_matches(value: &Value, pattern: Value) {
    assert!(matches(value, &pattern), "{value:#}\ndoes not match\n{pattern:#}");
}

/// The program, started in the repository's root.
pub fn skirmish(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_skirmish"));
    command.current_dir(path("")).env("NO_COLOR", "1").args(arguments);
    command
}

/// What a command that must succeed prints. Its arguments are separated by spaces.
#[track_caller]
pub fn output(line: &str) -> String {
    output_in(&path(""), line)
}

/// As [`output`], in another folder.
#[track_caller]
pub fn output_in(folder: &Path, line: &str) -> String {
    let output = skirmish(&[]).args(line.split(' ')).current_dir(folder).output().unwrap();
    assert!(
        output.status.success(),
        "`{line}` failed:\n{}",
        String::from_utf8_lossy(&output.stderr)
    );
    String::from_utf8(output.stdout).unwrap()
}

#[track_caller]
pub fn json_output(line: &str) -> Value {
    serde_json::from_str(&output(&format!("{line} --format json"))).unwrap()
}

/// A folder with these files in it.
pub fn folder(files: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, text).unwrap();
    }
    folder
}

/// The names in the first column of `skirmish list KIND`.
pub fn names(kind: &str) -> Vec<String> {
    output(&format!("list {kind}"))
        .lines()
        .map(|line| line.split(' ').next().unwrap().to_owned())
        .collect()
}

/// Checks that `count` successes in `trials` are within four standard errors of `chance`.
#[track_caller]
pub fn assert_plausible(count: f64, trials: f64, chance: f64) {
    let error = (trials * chance * (1.0 - chance)).sqrt();
    assert!(
        (count - trials * chance).abs() <= 4.0 * error,
        "{count} of {trials} is too far from {chance}"
    );
}

/// Copies a file or a folder of the repository.
pub fn copy(relative: impl AsRef<Path>, to: &Path) {
    let from = path("").join(relative);
    if from.is_dir() {
        for entry in from.read_dir().unwrap().map(Result::unwrap) {
            copy(entry.path(), &to.join(entry.file_name()));
        }
    } else {
        std::fs::create_dir_all(to.parent().unwrap()).unwrap();
        std::fs::copy(from, to).unwrap();
    }
}

/// The text of a file in the repository.
#[track_caller]
pub fn read(relative: &str) -> String {
    std::fs::read_to_string(path(relative)).unwrap_or_else(|error| panic!("{relative}: {error}"))
}

/// Each YAML file in a folder of the repository and in its folders, in the order of their paths.
pub fn yaml_files(relative: impl AsRef<Path>) -> Vec<(PathBuf, Value)> {
    let mut entries = Vec::from_iter(
        path("").join(relative).read_dir().unwrap().map(|entry| entry.unwrap().path()),
    );
    entries.sort();
    let of_entry = |entry: PathBuf| match entry.extension() {
        None => yaml_files(&entry),
        Some(ending) if ending == "yaml" => {
            let value = serde_yaml::from_str(&std::fs::read_to_string(&entry).unwrap()).unwrap();
            vec![(entry, value)]
        }
        Some(_) => Vec::new(),
    };
    entries.into_iter().flat_map(of_entry).collect()
}
