//! A fight that is given in one line, such as `paladin_7, bard_7 vs 2 vrock`.

use serde_json::{Value, json};

use super::source::{Kind, Source};
use crate::grid::FEET_PER_SQUARE;
use crate::load::keys::MAX_COMBATANTS;
use crate::load::text::{canonical, title};
use crate::load::yaml::{Checked, Fault};
use crate::rules::Size;

const SIDES: [&str; 2] = ["party", "foes"];
const BETWEEN_SIDES: [&str; 4] = ["vs", "vs.", "v", "versus"];
/// In squares: between the front ranks, around the sides, and the most that a rank is across.
const GAP: i32 = 9;
const MARGIN: i32 = 6;
const WIDEST_RANK: i32 = 40;
/// So many can share an entry with none placed ahead of the others.
const ABREAST: usize = 3;

/// For each side, how many of which creature.
pub struct Matchup(Vec<Vec<(usize, String)>>);

impl Matchup {
    /// `None` if the text has no `vs`.
    pub fn parse(text: &str) -> Option<Checked<Matchup>> {
        let words = Vec::from_iter(text.split_whitespace());
        let sides =
            Vec::from_iter(words.split(|word| BETWEEN_SIDES.contains(&&*word.to_lowercase())));
        let usage = |message: &str| {
            Fault::new(message).help("write it like \"fighter_5, cleric_5 vs 2 ogre\"")
        };
        let group = |text: &str| {
            let (number, name) = text
                .trim()
                .split_once(' ')
                .filter(|(first, _)| first.starts_with(|digit: char| digit.is_ascii_digit()))
                .unwrap_or(("1", text));
            let count = number
                .trim_end_matches(['x', '×'])
                .parse()
                .ok()
                .filter(|count| (1..=MAX_COMBATANTS).contains(count));
            let count = count.ok_or_else(|| {
                usage(&format!("`{number}` is no count from 1 to {MAX_COMBATANTS}"))
            })?;
            Ok((count, canonical(name.trim().trim_start_matches("x "))))
        };
        let side = |words: &&[&str]| {
            let text = words.join(" ").replace(" and ", ",");
            let groups: Vec<_> = text
                .split([',', '+'])
                .filter(|part| !part.trim().is_empty())
                .map(group)
                .collect::<Checked<_>>()?;
            if groups.is_empty() {
                Err(usage("a side of this matchup is empty"))
            } else {
                Ok(groups)
            }
        };
        match sides.len() {
            ..2 => None,
            2 => Some(sides.iter().map(side).collect::<Checked<_>>().map(Matchup)),
            _ => Some(Err(usage("a matchup has two sides"))),
        }
    }

    /// Every name that it could mean.
    pub fn names(&self) -> impl Iterator<Item = String> {
        self.0.iter().flatten().flat_map(|(_, name)| spellings(name))
    }

    /// The scenario, in which the creatures of `source` face each other over open floor.
    pub fn scenario(&self, title_of_all: &str, source: &Source) -> Checked<Value> {
        let known = |(count, name): &(usize, String)| {
            let found = spellings(name).find_map(|name| source.entry(Kind::Creatures, &name).ok());
            let (_, name, sheet) = found.map_or_else(|| source.entry(Kind::Creatures, name), Ok)?;
            let size = sheet.get("size").map_or(Ok(Size::Medium), |size| size.choice("size"))?;
            let span = sheet
                .get("space")
                .map_or(Ok(size.span()), |space| space.feet().map(|feet| feet / FEET_PER_SQUARE))?;
            Ok((*count, name.as_str(), span))
        };
        let sides: Vec<Vec<_>> =
            self.0.iter().map(|side| side.iter().map(known).collect()).collect::<Checked<_>>()?;
        let total = |name: &str| {
            sides
                .iter()
                .flatten()
                .filter(|group| group.1 == name)
                .map(|group| group.0)
                .sum::<usize>()
        };
        let formations = [0, 1].map(|side| formation(&sides[side]));
        let [[party_depth, _], [foes_depth, _]] = formations.each_ref().map(|(_, extent)| *extent);
        let (front, width) = (
            MARGIN + party_depth,
            formations.iter().map(|(_, extent)| extent[1]).max().unwrap_or(0),
        );
        let mut file = json!({"name": title_of_all, "map": format!("{}x{}", front + GAP - 1 + foes_depth + MARGIN, width + 2 * MARGIN)});
        for (side, (entries, [_, own_width])) in SIDES.into_iter().zip(formations) {
            let entry = |((count, name, span), [back, across]): Placed<'_>| {
                let x = if side == SIDES[0] { front - back - span } else { front + GAP - 1 + back };
                let mut entry =
                    json!({"creature": name, "at": [x, MARGIN + (width - own_width) / 2 + across]});
                if count > 1 {
                    entry["count"] = count.into();
                } else if total(name) == 1 {
                    entry["name"] = title(name).into();
                }
                entry
            };
            file["sides"][side] = entries.into_iter().map(entry).collect();
        }
        Ok(file)
    }
}

/// How many of a creature, and how many squares across it is.
type Group<'s> = (usize, &'s str, i32);
/// With how far behind the front it stands, and how far across.
type Placed<'s> = (Group<'s>, [i32; 2]);

/// A side in ranks, and how deep and wide they are.
fn formation<'s>(groups: &[Group<'s>]) -> (Vec<Placed<'s>>, [i32; 2]) {
    let (mut placed, [mut back, mut across], [mut depth, mut width]) = (Vec::new(), [0, 0], [0, 0]);
    for &(count, name, span) in groups {
        for first in (0..count).step_by(ABREAST) {
            let count = ABREAST.min(count - first);
            // The others of an entry go on either side of the first.
            let room = span * if count > 1 { ABREAST as i32 } else { 1 };
            if across + room > WIDEST_RANK {
                (back, across) = (depth, 0);
            }
            placed.push(((count, name, span), [back, across + (room - span) / 2]));
            across += room;
            (depth, width) = (depth.max(back + span), width.max(across));
        }
    }
    (placed, [depth, width])
}

/// A name, and what it could be the plural of.
fn spellings(name: &str) -> impl Iterator<Item = String> {
    let endings = [("", ""), ("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("men", "man")];
    endings.into_iter().filter_map(move |(plural, singular)| {
        Some(name.strip_suffix(plural)?.to_owned() + singular)
    })
}
