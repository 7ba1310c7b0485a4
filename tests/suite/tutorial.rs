//! Follows `docs/tutorial.md` as a reader would: in an empty folder, and with nothing cut short.

use crate::markdown::{Part, parts, replay, save};
use crate::support::{folder, read};

#[test]
fn the_tutorial_prints_what_it_says() {
    let (page, folder) = (read("docs/tutorial.md"), folder(&[]));
    for part in parts(&page) {
        match part {
            Part::Prose(_) => {}
            Part::Block { kind: "yaml", text } => {
                assert!(save(folder.path(), text), "this block names no file:\n{text}");
            }
            Part::Block { kind: "console", text } => {
                replay(folder.path(), text).unwrap_or_else(|fault| panic!("{fault}"));
            }
            Part::Block { kind, .. } => panic!("nothing checks a block of kind `{kind}`"),
        }
    }
    let commands = page.lines().filter(|line| line.starts_with("$ skirmish "));
    let words: Vec<_> = commands.flat_map(str::split_whitespace).collect();
    for step in ["--explain", "--why-not", "review", "check", "test", "compare"] {
        assert!(words.contains(&step), "the tutorial never runs `{step}`");
    }
}
