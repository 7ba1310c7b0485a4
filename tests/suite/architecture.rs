//! Each layer uses only the layers below it.

use std::path::{Path, PathBuf};

use crate::support::path;

/// From the bottom up. Those in one row know nothing of each other.
const LAYERS: [&[&str]; 9] = [
    &["dice", "grid", "utility"],
    &["rules"],
    &["combat"],
    &["tactics"],
    &["encounter"],
    &["load"],
    &["embed", "lab"],
    &["report"],
    &["cli"],
];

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
            let text = std::fs::read_to_string(&file).unwrap();
            let code = text.lines().filter(|line| !line.trim_start().starts_with("//"));
            for path in code.flat_map(|line| line.split("crate::").skip(1)) {
                let used = path.split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap();
                assert!(
                    used == layer || height(used).is_some_and(|other| other < own),
                    "{} uses `{used}`",
                    file.display()
                );
            }
        }
    }
}
