//! What a name that is not known may have been meant for.

use std::cmp::Reverse;

use super::names::canonical;

/// A choice among no more than this many names is listed in full.
const MOST_LISTED: usize = 24;
/// The nearest name is sought among so many, those that start and end most like it.
const MOST_COMPARED: usize = 1000;
/// A name that is so alike is likely to be the one that was meant.
pub const LIKELY: f64 = 0.6;

/// The nearest of the `known` names, and how alike it is, from 0 to 1.
pub fn nearest<'k>(name: &str, mut known: Vec<&'k str>) -> Option<(&'k str, f64)> {
    let short = |name: &str| canonical(&name[..name.floor_char_boundary(80)]);
    let name = short(name);
    if known.len() > MOST_COMPARED {
        let alike = |(ours, theirs): &(u8, u8)| ours == theirs;
        known.sort_by_cached_key(|other| {
            let start = name.bytes().zip(other.bytes()).take_while(alike).count();
            Reverse(start + name.bytes().rev().zip(other.bytes().rev()).take_while(alike).count())
        });
        known.truncate(MOST_COMPARED);
    }
    let likeness = |other: &str| {
        let other = short(other);
        let edits = strsim::normalized_damerau_levenshtein(&name, &other);
        (edits + strsim::jaro_winkler(&name, &other)) / 2.0
    };
    let scored = known.into_iter().map(|other| (other, likeness(other)));
    scored.reduce(|best, next| if next.1 > best.1 { next } else { best })
}

/// Whether `name` is so like one of the `known` names that it can hardly be meant for another.
pub fn is_typo<'k>(name: &str, known: impl Iterator<Item = &'k str>) -> bool {
    nearest(name, known.collect()).is_some_and(|(_, likeness)| likeness > 0.8)
}

/// The help for an unknown `name`: the nearest of the `known` names, or all of them.
pub fn suggest<'k>(name: &str, known: impl IntoIterator<Item = &'k str>) -> Option<String> {
    suggest_among(name, known.into_iter().collect())
}

fn suggest_among(name: &str, known: Vec<&str>) -> Option<String> {
    let (closest, likeness) = nearest(name, known.clone())?;
    Some(if likeness >= LIKELY {
        format!("did you mean `{closest}`?")
    } else if known.len() <= MOST_LISTED {
        format!("the choices are `{}`", known.join("`, `"))
    } else {
        format!("the nearest is `{closest}`")
    })
}
