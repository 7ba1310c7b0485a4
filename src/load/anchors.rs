//! Refuses two things that `serde_yaml` gets wrong: after an anchor is defined again, it gives its
//! aliases the value of another, and it copies the text of a `%TAG` for each use, without bound.

use std::collections::{HashMap, HashSet};

use super::slips::Slip;

/// After so many readings of the text, whatever looks like an anchor is taken for one.
const MOST_TRIALS: usize = 4;

pub fn check_tags(text: &str) -> Result<(), Slip> {
    let starts_line = |&(at, _): &(usize, &str)| at == 0 || text[..at].ends_with('\n');
    match text.match_indices("%TAG").find(starts_line) {
        Some((at, _)) => Err(Slip::new("nothing here takes a tag").at(at).help("remove this line")),
        None => Ok(()),
    }
}

/// `first_error` reads a text, and gives the byte at which that fails.
pub fn check(text: &str, first_error: impl Fn(&str) -> Option<usize>) -> Result<(), Slip> {
    let (mut suspects, mut counts) = (lookalikes(text), HashMap::<_, usize>::new());
    suspects.iter().for_each(|&(_, name)| *counts.entry(name).or_default() += 1);
    suspects.retain(|(_, name)| counts[name] > 1);

    let (mut rest, mut defined) = (&suspects[..], HashSet::new());
    while !rest.is_empty() {
        if defined.len() < MOST_TRIALS {
            // An `@` may stand in any text, but not where an anchor does.
            let mut trial = text.to_owned();
            rest.iter().for_each(|&(at, _)| trial.replace_range(at..=at, "@"));
            let failed_at = first_error(&trial);
            let Some(real) = rest.iter().position(|&(at, _)| Some(at) == failed_at) else { break };
            rest = &rest[real..];
        }
        let (at, name) = rest[0];
        if !defined.insert(name) {
            let twice = Slip::new(format!("the anchor `&{name}` is defined twice"));
            return Err(twice.at(at).help("give each anchor a name of its own"));
        }
        rest = &rest[1..];
    }
    Ok(())
}

/// Each `&name` that could be an anchor, going by what stands before it, with its place.
fn lookalikes(text: &str) -> Vec<(usize, &str)> {
    let lookalike = |(at, _)| {
        let mut name =
            text[at + 1..].split(|c: char| !c.is_ascii_alphanumeric() && !"_-".contains(c));
        let before = text[..at].trim_end_matches([' ', '\t']);
        let opens_node =
            before.is_empty() || before.ends_with(['\n', ':', '-', '?', ',', '[', '{']);
        Some((at, name.next().filter(|name| opens_node && !name.is_empty())?))
    };
    text.match_indices('&').filter_map(lookalike).collect()
}
