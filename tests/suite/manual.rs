//! Holds the README and the pages in `docs` to the program.
//!
//! Each page is followed in a folder of its own. Besides what [`markdown`](crate::markdown) does, a
//! `yaml` block that names no file must load, and a command in an `sh` block or in the first column of
//! a table must succeed in Bash.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use rayon::prelude::*;
use tempfile::TempDir;

use crate::markdown::{Part, parts, replay, save};
use crate::support::{copy, folder, output, path, read};

/// How the lines start that are left unrun: comments, and commands for other programs.
const NOT_OURS: [&str; 7] =
    ["#", "cargo ", "python3 ", ".ci/", "parallel ", "sbatch ", "job=$(sbatch "];

/// The files that the pages take a reader to have, and what stands in for each.
const PROPS: [(&str, &str); 6] = [
    ("owlbear.txt", "tests/statblocks/mire_stalker.txt"),
    ("mire_stalker.txt", "tests/statblocks/mire_stalker.txt"),
    ("monsters.yaml", "rulesets/srd35/monsters/giants.yaml"),
    ("saved.jsonl", "tests/format-1/log.jsonl"),
    ("shard-1.json", "tests/format-1/shards/batch-1.json"),
    ("shard-2.json", "tests/format-1/shards/batch-2.json"),
];

/// What the pages use of a checkout. One behaviour stands for all.
const CHECKOUT: [&str; 5] = [
    "benches",
    "scenarios",
    "rulesets/house_rules.yaml",
    "tests/examples",
    "tests/behaviours/average_stands_up.yaml",
];

fn pages() -> Vec<String> {
    let names = path("docs").read_dir().unwrap().map(|entry| entry.unwrap().file_name());
    let names = names.map(|name| format!("docs/{}", name.display()));
    names.filter(|name| name.ends_with(".md")).chain(["README.md".into()]).collect()
}

fn prose(page: &str) -> impl Iterator<Item = &str> {
    parts(page).filter_map(|part| if let Part::Prose(text) = part { Some(text) } else { None })
}

/// Reports the faults of every page at once.
fn assert_sound(faults: impl Fn(&str) -> Vec<String> + Sync) {
    let placed = |name: &String| -> Vec<_> {
        faults(name).iter().map(|fault| format!("{name}: {fault}")).collect()
    };
    let faults: Vec<_> = pages().par_iter().flat_map(placed).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n\n"));
}

fn desk() -> TempDir {
    let desk = folder(&[(".config/fish/completions/other.fish", "")]);
    let files = PROPS.into_iter().chain(CHECKOUT.map(|name| (name, name)));
    files.for_each(|(name, source)| copy(source, &desk.path().join(name)));
    desk
}

/// The command with as few fights as it can take.
fn shortened(line: &str) -> String {
    let mut words: Vec<_> = line.split(' ').collect();
    let (flag, least) = match words[1] {
        "batch" | "compare" | "tournament" | "sweep" | "ablate" => ("-n", "2"),
        "run" if line.contains("tactician") => ("--fight", "0"),
        "review" => ("-n", "1 --rollouts 40 --set max_rounds=1"),
        "tune" => ("--budget", "1000 --set max_rounds=1"),
        _ => return line.to_owned(),
    };
    match words.iter().position(|word| *word == flag) {
        Some(place) => words[place + 1] = least,
        None => _ = words.splice(2..2, [flag, least]),
    }
    words.extend(
        line.contains("tactician").then_some("--set archetypes.tactician.look_ahead.rollouts=8"),
    );
    words.join(" ")
}

fn shell(desk: &Path, line: &str) -> Result<(), String> {
    if line.is_empty() || NOT_OURS.iter().any(|start| line.starts_with(start)) {
        return Ok(());
    }
    // `wait` gives the status of a command in `<(...)`, which is otherwise lost.
    let script = format!("skirmish() {{ \"$PROGRAM\" \"$@\"; }}\n{}\nwait $!", shortened(line));
    let output = Command::new("bash")
        .args(["-eo", "pipefail", "-c", &script])
        .envs([("PROGRAM", Path::new(env!("CARGO_BIN_EXE_skirmish"))), ("HOME", desk)])
        .envs([("SLURM_CPUS_PER_TASK", "1"), ("SLURM_ARRAY_TASK_ID", "1")])
        .current_dir(desk)
        .output()
        .unwrap();
    let complaint = String::from_utf8_lossy(&output.stderr);
    output.status.success().then_some(()).ok_or_else(|| format!("`{line}` failed:\n{complaint}"))
}

fn load(desk: &Path, yaml: &str) -> Result<(), String> {
    fs::write(desk.join("block.yaml"), yaml).unwrap();
    let command = if yaml.contains("\nexpect:") { "test" } else { "check" };
    shell(desk, &format!("skirmish {command} block.yaml >&2"))
}

fn follow(name: &str, part: Part<'_>, desk: &Path) -> Result<(), String> {
    match part {
        Part::Prose(text) => text
            .lines()
            .filter(|row| row.starts_with("| `skirmish "))
            .try_for_each(|row| shell(desk, row.split('`').nth(1).unwrap())),
        Part::Block { kind: "sh", text } => {
            text.replace("\\\n", "").lines().try_for_each(|line| shell(desk, line))
        }
        Part::Block { kind: "console", text } => replay(desk, text),
        Part::Block { kind: "yaml", text } if save(desk, text) => Ok(()),
        Part::Block { kind: "yaml", text } => load(desk, text),
        Part::Block { kind: "jsonl", text } => text
            .lines()
            .try_for_each(|line| follow(name, Part::Block { kind: "json", text: line }, desk)),
        Part::Block { kind: "json", text } => {
            text.parse::<serde_json::Value>().map(drop).map_err(|error| format!("{error}:\n{text}"))
        }
        // `src/lib.rs` makes doctests of these.
        Part::Block { kind: "rust", .. } if name == "docs/library.md" => Ok(()),
        Part::Block { kind, .. } => Err(format!("nothing checks a block of kind `{kind}`")),
    }
}

#[test]
fn every_block_and_example_works() {
    assert_sound(|name| {
        // It has a stricter test of its own.
        if name == "docs/tutorial.md" {
            return Vec::new();
        }
        let (page, desk) = (read(name), desk());
        parts(&page).filter_map(|part| follow(name, part, desk.path()).err()).collect()
    });
}

/// The anchors that GitHub gives a page's headings.
fn anchors(page: &str) -> Vec<String> {
    let headings = prose(page).flat_map(str::lines).filter(|line| line.starts_with('#'));
    let anchor = |heading: &str| {
        let words = heading.trim_start_matches(['#', ' ']).to_lowercase().replace(' ', "-");
        words.replace(|letter: char| !letter.is_alphanumeric() && !"-_".contains(letter), "")
    };
    headings.map(anchor).collect()
}

fn resolves(name: &str, link: &str) -> bool {
    let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
    let target = if file.is_empty() { path(name) } else { path(name).with_file_name(file) };
    let has_anchor = |page: String| anchors(&page).iter().any(|own| own == anchor);
    if anchor.is_empty() {
        target.exists()
    } else {
        fs::read_to_string(target).is_ok_and(has_anchor)
    }
}

#[test]
fn every_link_leads_somewhere() {
    assert_sound(|name| {
        prose(&read(name))
            .flat_map(|text| text.split("](").skip(1))
            .map(|rest| rest.split(')').next().unwrap())
            .filter(|link| !link.contains("://") && !resolves(name, link))
            .map(|link| format!("`{link}` leads nowhere"))
            .collect()
    });
}

#[test]
fn the_readme_lists_every_page() {
    let readme = read("README.md");
    for name in pages().iter().filter(|name| *name != "README.md") {
        assert!(readme.contains(&format!("]({name}) |")), "the README's table lacks {name}");
    }
}

#[test]
fn the_page_of_inputs_is_the_programs_list() {
    const NAME: &str = "docs/inputs.md";
    const HEADER: &str = "| Input | Kind | Meaning |\n|---|---|---|\n";
    let row = |line: &str| {
        let (input, rest) = line.split_once(' ').unwrap();
        let (kind, meaning) = rest.trim_start().split_once(' ').unwrap();
        format!("| `{input}` | {kind} | {} |\n", meaning.trim_start())
    };
    let rows: String =
        output("list inputs").lines().take_while(|line| !line.is_empty()).map(row).collect();
    let page = read(NAME);
    let fresh = [page.split(HEADER).next().unwrap(), HEADER, &rows].concat();
    if env::var_os("REFRESH").is_some() {
        fs::write(path(NAME), fresh).unwrap();
    } else {
        assert!(page == fresh, "{NAME} is stale: run `REFRESH=1 cargo test page_of_inputs`");
    }
}
