//! Follows `docs/tutorial.md` as a reader would.
//!
//! A `yaml` block starts with `# NAME` to write that file, or `# NAME, continued` to add to it. In a
//! `console` block, each `$ skirmish` line is run, and must succeed unless it ends in `# exits with N`.
//! It must print the lines below it, one after another, where `...` stands for any that are left out.

use std::fs;
use std::path::Path;

use crate::support::{folder, path, skirmish};

fn write(folder: &Path, block: &str) {
    let (heading, text) = block.split_once('\n').unwrap();
    let heading = heading.strip_prefix("# ").expect("a yaml block starts with its file's name");
    let (name, before) = match heading.strip_suffix(", continued") {
        Some(name) => (name, fs::read_to_string(folder.join(name)).unwrap()),
        None => (heading, String::new()),
    };
    fs::write(folder.join(name), format!("{before}# {heading}\n{text}")).unwrap();
}

/// Runs a command, checks what is quoted below it, and returns its arguments.
fn run<'p>(folder: &Path, transcript: &'p str) -> Vec<&'p str> {
    let (line, quoted) = transcript.split_once('\n').unwrap();
    let (line, status) = line.split_once("# exits with ").unwrap_or((line, "0"));
    let arguments: Vec<_> = line.split_whitespace().collect();
    let output = skirmish(&arguments).current_dir(folder).output().unwrap();
    let printed = String::from_utf8([output.stderr, output.stdout].concat()).unwrap();
    assert_eq!(output.status.code(), Some(status.parse().unwrap()), "`{line}` printed:\n{printed}");

    let lines: Vec<_> = printed.lines().map(str::trim_end).collect();
    let quoted: Vec<_> = quoted.lines().collect();
    let mut rest = &lines[..];
    for passage in quoted.split(|line| line.trim() == "...").filter(|lines| !lines.is_empty()) {
        let Some(start) = rest.windows(passage.len()).position(|lines| lines == passage) else {
            panic!("`{line}` was to print:\n{}\nIt printed:\n{printed}", passage.join("\n"));
        };
        rest = &rest[start + passage.len()..];
    }
    arguments
}

#[test]
fn the_tutorial_prints_what_it_says() {
    let page = fs::read_to_string(path("docs/tutorial.md")).unwrap().replace("\r\n", "\n");
    let folder = folder(&[]);
    let mut words = Vec::new();
    for block in page.split("```").skip(1).step_by(2) {
        match block.split_once('\n').unwrap() {
            ("yaml", text) => write(folder.path(), text),
            ("console", text) => {
                let mut transcripts = text.split("$ skirmish ");
                assert_eq!(transcripts.next(), Some(""), "a console block starts with a command");
                words.extend(transcripts.flat_map(|transcript| run(folder.path(), transcript)));
            }
            (kind, _) => panic!("nothing checks a block of kind `{kind}`"),
        }
    }
    for step in ["--explain", "--why-not", "check", "test", "compare"] {
        assert!(words.contains(&step), "the tutorial never runs `{step}`");
    }
}
