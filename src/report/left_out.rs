//! The one wording of what combatants play without, which goes directly under every answer.

use std::io::{self, Write};

use indexmap::{IndexMap, IndexSet};

use super::text::plain;
use crate::encounter::LeftOut;

/// One sentence for all who lack the same abilities, with what is under `missing` first.
pub fn sentences(left_out: &[LeftOut]) -> Vec<String> {
    let missing = left_out.iter().map(|one| ("Missing from", &one.missing, &one.who));
    let unmodelled = left_out.iter().map(|one| ("Not modelled for", &one.unmodelled, &one.who));
    let mut groups = IndexMap::<_, IndexSet<&str>>::new();
    for (label, abilities, who) in missing.chain(unmodelled) {
        if !abilities.is_empty() {
            groups.entry((label, abilities)).or_default().extend(who.iter().map(String::as_str));
        }
    }
    let sentence = |((label, abilities), who): ((&str, &Vec<String>), IndexSet<&str>)| {
        let has_comma = abilities.iter().any(|ability| ability.contains(','));
        let abilities = abilities.join(if has_comma { "; " } else { ", " });
        let who = Vec::from_iter(who).join(", ");
        plain(&format!("{label} {who}: {}.", abilities.trim_end().trim_end_matches('.')))
    };
    groups.into_iter().map(sentence).collect()
}

/// Writes the [`sentences`], one to a line.
pub fn write(out: &mut dyn Write, left_out: &[LeftOut]) -> io::Result<()> {
    sentences(left_out).iter().try_for_each(|sentence| writeln!(out, "{sentence}"))
}
