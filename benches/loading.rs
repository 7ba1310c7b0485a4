//! The time and memory that loading takes, and refusing. Run with `cargo bench --bench loading`.

use std::fs;
use std::path::Path;

use divan::counter::BytesCount;
use divan::{AllocProfiler, Bencher};
use skirmish::Loader;

#[global_allocator]
static ALLOCATOR: AllocProfiler = AllocProfiler::system();

const FIGHT: &str =
    "map: 4x2\nsides: {a: [{creature: orc, at: [0, 0]}], b: [{creature: orc, at: [3, 0]}]}\n";
/// Just under the limit for a file.
const FULL: usize = (4 << 20) - 1000;

fn main() {
    divan::main();
}

/// Writes the files under `from` into `to`, with `suffix` after each name that they define, and
/// returns their size.
fn copy(from: &Path, to: &Path, suffix: &str) -> usize {
    let paths = from.read_dir().expect("a folder").map(|entry| entry.expect("an entry").path());
    let copy_one = |path: &Path| {
        let text = fs::read_to_string(path).expect("a file");
        let mut section = "";
        let rename = |line| match str::split_once(line, ':') {
            Some((key, _)) if !key.starts_with([' ', '#']) => {
                section = key;
                format!("{line}\n")
            }
            Some((key, rest)) if section != "rules" && is_name(key) => {
                format!("{key}{suffix}:{rest}\n")
            }
            _ => format!("{line}\n"),
        };
        let text: String = text.lines().map(rename).collect();
        let folder = from.file_name().unwrap_or_default().display();
        let name =
            format!("{folder}_{}{suffix}.yaml", path.file_stem().unwrap_or_default().display());
        fs::write(to.join(name), &text).expect("the copy is written");
        text.len()
    };
    let size = |path: std::path::PathBuf| match path.extension() {
        None => copy(&path, to, suffix),
        Some(end) if end == "yaml" => copy_one(&path),
        Some(_) => 0,
    };
    paths.map(size).sum()
}

fn is_name(key: &str) -> bool {
    key.strip_prefix("  ").is_some_and(|name| name.starts_with(char::is_alphanumeric))
}

/// A ruleset on disk that defines all that the bundled one does, so many times over.
#[divan::bench(args = [1, 2, 5, 10], sample_count = 30, sample_size = 1)]
fn ruleset_times(bencher: Bencher<'_, '_>, times: usize) {
    let (bundled, folder) = (Path::new("rulesets/srd35"), tempfile::tempdir().expect("a folder"));
    let suffix = |number| if number == 0 { String::new() } else { format!("_copy_{number}") };
    let bytes: usize = (0..times).map(|number| copy(bundled, folder.path(), &suffix(number))).sum();
    let fight = format!("ruleset: '{}'\n{FIGHT}", folder.path().display());
    bencher.counter(BytesCount::new(bytes)).bench_local(|| {
        drop(Loader::new().parse(&fight).unwrap_or_else(|error| panic!("{error}")));
    });
}

/// A file that is as far past a limit as its size allows, and the words that name the limit.
fn past(limit: &str) -> (String, &'static str) {
    let filled = |piece: &str| piece.repeat(FULL / piece.len());
    let gate =
        |text| format!("{FIGHT}archetypes: {{x: {{actions: {{flee: {{requires: '{text}'}}}}}}}}");
    let lines = |count, line: fn(usize) -> String| (0..count).map(line).collect::<String>();
    match limit {
        "file" => ("#".repeat(5 << 20), "4 MiB"),
        "nodes" => (format!("a: [{}]", filled("1,")), "1,000,000"),
        "aliases" => (
            format!("a: &a [{}]\nb: [{}]", "{a: b},".repeat(5000), "*a,".repeat(50_000)),
            "1,000,000",
        ),
        "nesting" => (filled("["), "128 deep"),
        "map" => (FIGHT.replace("4x2", &filled(".")), "256x256"),
        "combatants" => {
            let entries = lines(100_000, |_| "  - {creature: orc, at: [0, 0]}\n".into());
            (format!("map: 4x2\nsides:\n  a: []\n  b:\n{entries}"), "500 combatants")
        }
        "dice" => ("weapons: {w: {damage: 999999999d999999999}}".into(), "100d100"),
        "expression_depth" => (gate(filled("(")), "64 deep"),
        "expression_terms" => (gate(filled("1+") + "1"), "1000 terms"),
        "extends" => {
            let chain = lines(130_000, |n| format!("  c{n}: {{extends: c{}}}\n", n + 1));
            (format!("creatures:\n{chain}"), "32 deep")
        }
        "copies" => {
            let heirs = lines(20_000, |n| format!("  a{n}: {{extends: average}}\n"));
            (format!("archetypes:\n{heirs}"), "bring in")
        }
        _ => (format!("{FIGHT}max_rounds: 999999999"), "10000"),
    }
}

#[divan::bench(
    args = ["file", "nodes", "aliases", "nesting", "map", "combatants", "dice", "expression_depth", "expression_terms", "extends", "copies", "rounds"],
    sample_count = 5,
    sample_size = 1
)]
fn refusal(bencher: Bencher<'_, '_>, limit: &str) {
    let (file, words) = past(limit);
    bencher.bench_local(|| {
        let error = Loader::new().parse(&file).expect_err("it is refused").to_string();
        assert!(error.contains(words), "{error}");
    });
}
