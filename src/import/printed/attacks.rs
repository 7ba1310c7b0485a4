//! Reads the Attack and Full Attack rows.

use std::borrow::Cow;

use super::LONGEST_NAME;
use super::block::Cell;
use super::text::{is_blank, nesting, regex, single_spaced};
use crate::dice::Dice;
use crate::load::keys::MOST_SWINGS;
use crate::load::yaml::Checked;

/// The most attacks that a row may name.
const MOST_ATTACKS: usize = 50;

/// As in `2 claws +9 melee (1d6+6/19-20 plus poison)`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Attack {
    pub count: usize,
    /// In lower case, with any enhancement and qualities.
    pub name: String,
    /// One for each iteration, and none if it hits without a roll.
    pub bonuses: Vec<i32>,
    /// `None` if it does not say.
    pub ranged: Option<bool>,
    pub touch: bool,
    /// Whether it says what a hit does.
    pub has_effect: bool,
    /// Of the first of `count`, and perhaps another for the rest. It is empty if a hit does no harm.
    pub damage: Vec<Dice>,
    /// The words after its dice, as in `2d8 electricity` or `1d4 Wisdom drain`.
    pub damage_words: Option<String>,
    pub threat: Option<i32>,
    pub multiplier: Option<i32>,
    pub strength_rating: Option<i32>,
    /// What follows each `plus`.
    pub riders: Vec<String>,
}

/// The choices that a row gives, each with the attacks that go together.
pub fn row(cell: &Cell, unread: &mut Vec<String>) -> Checked<Vec<Vec<Attack>>> {
    let text = cell.text.to_lowercase();
    let pieces = pieces(&text);
    if pieces.len() > MOST_ATTACKS {
        return Err(cell.fault(format!("a row is limited to {MOST_ATTACKS} attacks")));
    }
    let mut choices: Vec<Vec<Attack>> = Vec::new();
    // The rules give the bonus of a spell's touch or ray.
    for (is_choice, piece) in pieces.into_iter().filter(|(_, piece)| !piece.ends_with("(by spell)"))
    {
        if is_choice || choices.is_empty() {
            choices.push(Vec::new());
        }
        match (attack(cell, &name_first(piece), unread)?, choices.last_mut()) {
            (Some(attack), Some(choice)) => choice.push(attack),
            _ => unread.push(format!("the attack \"{piece}\"")),
        }
    }
    choices.retain(|choice| !choice.is_empty());
    Ok(choices)
}

/// An adventure's `+6 melee (1d12+6, greataxe)` in the order of a table.
fn name_first(attack: &str) -> Cow<'_, str> {
    let name_last = regex!(
        r"^((?:[+-] ?\d+(?: ?/ ?[+-] ?\d+)*)?(?: ?(?:melee|ranged))?(?: touch)?) ?\((.*), ((?:[^,()]|\([^()]*\))*[a-z]{3}(?:[^,()]|\([^()]*\))*)\)"
    );
    name_last.replace(attack, "$3 $1 ($2)")
}

/// The text of each attack, with whether an `or` comes before it.
fn pieces(text: &str) -> Vec<(bool, &str)> {
    let (mut pieces, mut start, mut is_choice) = (Vec::new(), 0, false);
    let joints = nesting(text).filter(|&(.., outside)| outside).filter_map(|(at, c, _)| {
        let rest = &text[at..];
        let is_word =
            |word: &&str| text[..at].ends_with([' ', ',', ';', ')']) && rest.starts_with(word);
        let is_mark = c == ';' || c == ',' && !rest[1..].trim_start().starts_with('(');
        let joint = ["or ", "and "].into_iter().find(is_word).or(is_mark.then_some(","))?;
        Some((at, joint))
    });
    for (at, joint) in joints.chain([(text.len(), "")]) {
        let piece = text[start..at].trim();
        if !is_blank(piece) {
            pieces.push((std::mem::take(&mut is_choice), piece));
        }
        (start, is_choice) = (at + joint.len(), is_choice || joint == "or ");
    }
    pieces
}

/// What stands outside brackets up to the one that says what a hit does, what is in that, and what
/// follows it.
fn parts(cell: &Cell, text: &str, attack: &mut Attack) -> Checked<[String; 3]> {
    let rating = regex!(r"\(\+ ?(\d+) str[a-z]*( bonus| rating)?\)");
    attack.strength_rating = rating.captures(text).map(|found| cell.int(&found[1])).transpose()?;
    let text = rating.replace(text, "");
    let mut opens = text.match_indices('(').map(|(at, _)| at);
    let is_late = |&at: &usize| {
        regex!(r"(\d|melee|ranged|touch)[ ,]*$")
            .is_match(&text[text.floor_char_boundary(at.saturating_sub(12))..at])
    };
    let open = opens.find(is_late).or(text.rfind('(')).unwrap_or(text.len());
    let rest = &text[open..];
    let close = nesting(rest).find(|&(.., outside)| outside).map_or(rest.len(), |(at, ..)| at);
    let inside = rest[..close].trim_start_matches('(').trim_end_matches(')');
    let head = regex!(r"\([^)]*\)").replace_all(&text[..open], " ");
    let head = single_spaced(head.trim_end_matches([' ', ',']));
    Ok([head, inside.trim().to_owned(), rest[close..].trim().to_owned()])
}

/// `None` if it has no name, or neither a bonus nor damage.
fn attack(cell: &Cell, text: &str, unread: &mut Vec<String>) -> Checked<Option<Attack>> {
    let mut attack = Attack { count: 1, ..Attack::default() };
    let [head, mut effect, tail] = parts(cell, text, &mut attack)?;
    let form = regex!(
        r"^(?:(\d+(?:d\d+)?) )?(.*?) ?([+-] ?\d+(?: ?/ ?[+-] ?\d+)*)?(?: ?(melee|ranged))?( touch)?(?: attacks?)?$"
    );
    let Some(found) = form.captures(&head).filter(|found| found[2].contains(char::is_alphabetic))
    else {
        return Ok(None);
    };
    if found[2].len() > LONGEST_NAME {
        return Err(cell.fault(format!("a weapon's name is limited to {LONGEST_NAME} bytes")));
    }
    attack.name = found[2].to_owned();
    attack.ranged = found.get(4).map(|manner| manner.as_str() == "ranged");
    attack.touch = found.get(5).is_some();
    let bonuses = found.get(3).into_iter().flat_map(|all| all.as_str().split('/'));
    attack.bonuses = bonuses.map(|bonus| cell.int(bonus.trim())).collect::<Checked<_>>()?;
    if let Some(count) = found.get(1) {
        let dice = cell.dice(count.as_str())?;
        attack.count = (dice.mean() as usize).max(1);
        if dice.count > 0 {
            unread.push(format!("{dice} {} (always {})", attack.name, attack.count));
        }
    }
    if attack.count * attack.bonuses.len().max(1) > MOST_SWINGS as usize {
        return Err(cell.fault(format!("a weapon is limited to {MOST_SWINGS} swings")));
    }

    // A critical is sometimes left outside the bracket, and a number there marks a footnote.
    if tail.starts_with('/') {
        effect += &tail;
    } else if tail.contains(char::is_alphabetic) {
        unread.push(format!("{} {tail}", attack.name));
    }
    attack.has_effect = !effect.is_empty();
    hit(cell, &effect, &mut attack)?;
    Ok(Some(attack).filter(|attack| !attack.bonuses.is_empty() || !attack.damage.is_empty()))
}

/// Reads what a hit does.
fn hit(cell: &Cell, effect: &str, attack: &mut Attack) -> Checked<()> {
    let damage = regex!(
        r"^(\d+(?: ?d\d+)?(?: ?[+-] ?\d+)?)((?: ?[/,] ?(?:\d\d? ?- ?20|20\b|x ?\d+)| ?/ ?\d\b| x ?\d)*)(?: (.*))?$"
    );
    let mut rest = regex!(r",? (?:plus|and) ").split(effect).filter(|part| !is_blank(part));
    let Some(first) = rest.next() else { return Ok(()) };
    // A second damage is that of the other hands, as in `1d6+2, 1d6+1`.
    let other = regex!(r", ?(\d+d\d.*)$").captures(first);
    let main = other.as_ref().map_or(first, |other| &first[..first.len() - other[0].len()]);
    match damage.captures(main) {
        Some(found) => {
            let other = other.and_then(|other| damage.captures(other.get(1)?.as_str()));
            for dice in [&found].into_iter().chain(&other) {
                attack.damage.extend(Some(sum(cell, &dice[1])?).filter(|&dice| dice != Dice::NONE));
            }
            for critical in regex!(r"(\d+) ?- ?20|(\d+)").captures_iter(&found[2]) {
                match critical.get(1) {
                    Some(threat) => attack.threat = Some(cell.int(threat.as_str())?),
                    None if &critical[2] == "20" => attack.threat = Some(20),
                    None => attack.multiplier = Some(cell.int(&critical[2])?),
                }
            }
            attack.damage_words = found.get(3).map(|words| words.as_str().to_owned());
        }
        None => attack.riders.push(first.to_owned()),
    }
    attack.riders.extend(rest.map(str::to_owned));
    Ok(())
}

/// Dice, or a plain number with a modifier, as in `1+2`.
fn sum(cell: &Cell, text: &str) -> Checked<Dice> {
    match text.find(['+', '-']).map(|at| text.split_at(at)) {
        Some((dice, bonus)) => Ok(cell.dice(dice)?.plus(cell.int(bonus)?)),
        None => cell.dice(text),
    }
}
