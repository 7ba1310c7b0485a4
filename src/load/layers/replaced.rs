//! Finds the built-in definitions that a file replaces whole, perhaps by a chance likeness of names.

use std::ops::Range;

use enum_map::EnumMap;
use indexmap::IndexMap;

use super::extends::History;
use super::source::Kind;
use crate::load::yaml::{Fault, File, Node, Origin};

/// The most names that one warning gives.
const MOST_NAMED: usize = 5;

/// A warning for each kind in each of the files that are `laid_over`. The main file, the ruleset and a
/// `--set` may define what they like, and any `extends`, even an empty one, shows that its writer has
/// thought of what came before.
pub fn replacement_warnings(
    histories: &EnumMap<Kind, IndexMap<String, History>>,
    files: &[File],
    laid_over: Range<u32>,
) -> Vec<Fault> {
    let file = |node: &Node| &files[node.key.file as usize];
    let replaces = |earlier: &Node, later: &Node| {
        let is_other_file = laid_over.contains(&later.key.file) && file(later).start == 0;
        let is_whole = later.get("extends").is_none();
        file(earlier).is_built_in && !file(later).is_built_in && is_other_file && is_whole
    };
    let mut warnings = Vec::new();
    for (kind, histories) in histories {
        let mut by_file: IndexMap<u32, (Origin, Vec<&str>)> = IndexMap::new();
        for (name, History { versions, .. }) in histories {
            let [first, rest @ ..] = &versions[..] else { continue };
            if let Some(later) = rest.iter().find(|later| replaces(first, later)) {
                by_file.entry(later.key.file).or_insert((later.key, Vec::new())).1.push(name);
            }
        }
        warnings.extend(by_file.values().map(|(at, names)| warning(kind, names).at(*at)));
    }
    warnings
}

fn warning(kind: Kind, names: &[&str]) -> Fault {
    let kind = if names.len() == 1 { kind.singular() } else { kind.into() };
    let named = names[..names.len().min(MOST_NAMED)].join("`, `");
    let more = match names.len().saturating_sub(MOST_NAMED) {
        0 => String::new(),
        count => format!(" and {count} more"),
    };
    Fault::new(format!("this file replaces the built-in {kind} `{named}`{more}"))
        .help("give yours another name to keep both, or add `extends: []` to it if you mean this")
}

pub fn changes_built_in(
    histories: &EnumMap<Kind, IndexMap<String, History>>,
    files: &[File],
) -> bool {
    let is_built_in = |node: &Node| files[node.key.file as usize].is_built_in;
    let shared =
        histories.iter().filter(|(kind, _)| !matches!(kind, Kind::Creatures | Kind::Archetypes));
    shared.flat_map(|(_, all)| all.values()).any(|History { versions, .. }| {
        versions.first().is_some_and(is_built_in) && !versions.iter().all(is_built_in)
    })
}
