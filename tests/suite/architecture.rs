//! Each layer uses only the layers below it, and each room of a layer only the rooms before it.

use std::path::{Path, PathBuf};

use crate::support::path;

/// From the bottom up. Those in one row know nothing of each other.
const LAYERS: [&[&str]; 10] = [
    &["sort"],
    &["dice", "grid", "utility"],
    &["rules"],
    &["combat"],
    &["tactics"],
    &["encounter"],
    &["load"],
    &["embed", "import", "lab"],
    &["report"],
    &["cli"],
];

/// A room is a folder or a file of a layer.
const ROOMS: [(&str, &str); 6] = [
    ("combat", "commands state health movement attack maneuvers powers effects turns odds"),
    ("tactics", "verb forecast inputs archetype shortcuts options decision"),
    ("load", "text keys yaml layers content archetypes library scenario inspect lint schema"),
    ("import", "printed phrasebook drafting writer"),
    ("report", "text shell left_out catalog curve sheet story expectations lab html"),
    ("cli", "common lab commands"),
];

/// The first name after each `prefix` in a file's code, but for paths into a module of tests.
fn names_after(prefix: &str, file: &Path) -> Vec<String> {
    let text = std::fs::read_to_string(file).unwrap();
    let code = text.lines().filter(|line| !line.trim_start().starts_with("//"));
    let paths = code.flat_map(|line| line.split(prefix).skip(1));
    let first =
        |path: &str| path.chars().take_while(|&c| c.is_alphanumeric() || c == '_').collect();
    paths.filter(|path| !path.contains("::tests::")).map(first).collect()
}

fn sources(folder: &Path) -> Vec<PathBuf> {
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] }).collect()
}

#[test]
fn imports_only_go_down() {
    let height = |name: &str| LAYERS.iter().position(|row| row.contains(&name));
    for folder in path("src")
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.is_dir())
    {
        let layer = folder.file_name().unwrap().to_str().unwrap();
        let own = height(layer).unwrap_or_else(|| panic!("`{layer}` is in no layer"));
        for file in sources(&folder) {
            for used in names_after("crate::", &file) {
                assert!(
                    used == layer || height(&used).is_some_and(|other| other < own),
                    "{} uses `{used}`",
                    file.display()
                );
            }
        }
    }
}

#[test]
fn imports_between_rooms_go_one_way() {
    for (layer, rooms) in ROOMS {
        let folder = path("src").join(layer);
        let place = |name: &str| rooms.split(' ').position(|room| room == name);
        let is_above_rooms =
            |file: &PathBuf| ["mod.rs", "tests.rs"].iter().any(|own| *file == folder.join(own));
        for file in sources(&folder).into_iter().filter(|file| !is_above_rooms(file)) {
            let inside = file.strip_prefix(&folder).unwrap().with_extension("");
            let room = inside.iter().next().unwrap().to_str().unwrap();
            let own = place(room).unwrap_or_else(|| panic!("`{room}` is no room of `{layer}`"));
            // So many `super`s lead from this file out of its room.
            let depth = inside.iter().filter(|part| *part != "mod").count();
            let by_super = names_after(&format!("use {}", "super::".repeat(depth)), &file);
            let by_super = by_super.into_iter().filter(|name| !name.is_empty());
            for used in names_after(&format!("crate::{layer}::"), &file).into_iter().chain(by_super)
            {
                // `report` has a few small things of its own that all its rooms use.
                assert!(
                    place(&used).map_or(layer == "report", |other| other <= own),
                    "{} uses `{used}`",
                    file.display()
                );
            }
        }
    }
}
