//! Does what a page of the manual tells its reader to.
//!
//! A `yaml` block that starts with `# NAME.yaml` writes that file, and one that starts with
//! `# NAME.yaml, continued` adds to it. In a `console` block, each `$ skirmish` line is run, and must
//! succeed unless it ends in `# exits with N`. It must print the lines below it, one after another,
//! where `...` stands for any that are left out.

use std::fs;
use std::path::Path;

use crate::support::skirmish;

#[derive(Clone, Copy)]
pub enum Part<'p> {
    Prose(&'p str),
    Block { kind: &'p str, text: &'p str },
}

pub fn parts(page: &str) -> impl Iterator<Item = Part<'_>> {
    page.split("```").enumerate().map(|(index, text)| match text.split_once('\n') {
        Some((kind, text)) if index % 2 == 1 => Part::Block { kind, text },
        _ => Part::Prose(text),
    })
}

/// Writes a `yaml` block to the file that it names, and says whether it names one.
pub fn save(folder: &Path, block: &str) -> bool {
    let Some(heading) = block.lines().next().and_then(|line| line.strip_prefix("# ")) else {
        return false;
    };
    let (name, before) = match heading.strip_suffix(", continued") {
        Some(name) => (name, fs::read_to_string(folder.join(name)).unwrap()),
        None if heading.ends_with(".yaml") => (heading, String::new()),
        None => return false,
    };
    fs::write(folder.join(name), before + block).unwrap();
    true
}

/// Runs the commands of a `console` block, and checks what is quoted below each.
pub fn replay(folder: &Path, block: &str) -> Result<(), String> {
    let mut transcripts = block.split("$ skirmish ");
    if transcripts.next() != Some("") {
        return Err(format!("a console block must start with `$ skirmish`:\n{block}"));
    }
    transcripts.try_for_each(|transcript| run(folder, transcript))
}

fn run(folder: &Path, transcript: &str) -> Result<(), String> {
    let (line, quoted) = transcript.split_once('\n').unwrap();
    let (line, status) = line.split_once("# exits with ").unwrap_or((line, "0"));
    let output = skirmish(&[]).args(line.split_whitespace()).current_dir(folder).output().unwrap();
    let printed = String::from_utf8([output.stderr, output.stdout].concat()).unwrap();
    if output.status.code() != Some(status.parse().unwrap()) {
        return Err(format!("`{line}` ended with {}, and printed:\n{printed}", output.status));
    }

    let lines: Vec<_> = printed.lines().map(str::trim_end).collect();
    let quoted: Vec<_> = quoted.lines().collect();
    let mut rest = &lines[..];
    for passage in quoted.split(|line| line.trim() == "...").filter(|lines| !lines.is_empty()) {
        let Some(start) = rest.windows(passage.len()).position(|lines| lines == passage) else {
            let passage = passage.join("\n");
            return Err(format!(
                "the page says that `{line}` prints:\n\n{passage}\n\n\
                 If that is out of date, quote from what it prints now:\n\n{printed}"
            ));
        };
        rest = &rest[start + passage.len()..];
    }
    Ok(())
}
