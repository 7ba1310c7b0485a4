//! Tells the stat blocks of other games, which look enough like those of 3.5 to be misread.

use super::{line_above, line_start};
use crate::import::printed::LONGEST_CELL;
use crate::import::printed::text::regex;
use crate::load::yaml::Fault;

const FOURTH: &str = "D&D 4th edition (4e)";
const FIFTH: &str = "D&D 5th edition (5e)";
const PATHFINDER: &str = "Pathfinder";
const PATHFINDER_2: &str = "Pathfinder 2nd edition";

pub fn refusal(game: &str) -> Fault {
    Fault::new(format!("this is a stat block of {game}, and `import` reads only those of 3.5"))
        .help("paste its 3.5 version, or write it under `creatures` by hand")
}

/// Where each block starts whose heading is like none of 3.5, with its game.
pub fn starts(text: &str) -> impl Iterator<Item = (usize, &'static str)> {
    let fifth = regex!(
        r"(?i)^[ >*]*(tiny|small|medium|large|huge|gargantuan) [a-z ]+(\(.*\))?,.*\n\W*(armor class|ac)\W+\d.*\n\W*(initiative.*\n\W*)?(hit points|hp)\W+\d"
    );
    let fourth = regex!(
        r"^.{0,60}\bLevel \d+ (Elite |Solo )?(Artillery|Brute|Controller|Lurker|Minion|Skirmisher|Soldier)\b.*\n(.*\n)?.*\bXP\b"
    );
    let second = regex!(r"^.{0,60}\b(Creature|CREATURE) -?\d+\s*\n(.*\n){0,8}\W*Perception \+\d");
    let lines = [0].into_iter().chain(text.match_indices('\n').map(|(at, _)| at + 1));
    lines.filter_map(move |at| {
        let rest = &text[at..text.floor_char_boundary(at + LONGEST_CELL)];
        let line = rest.lines().next()?;
        if line.contains(',') && fifth.is_match(rest) {
            Some((line_above(text, line_start(text, at)).map_or(at, |name| name.start), FIFTH))
        } else if line.trim() == "statblock" {
            // A note in Obsidian may hold a block of any game.
            Some((at, game_of(rest)?))
        } else if line.contains("Level") && fourth.is_match(rest) {
            Some((at, FOURTH))
        } else {
            (line.to_lowercase().contains("creature") && second.is_match(rest))
                .then_some((at, PATHFINDER_2))
        }
    })
}

/// The game whose own terms a block has, if that is not 3.5.
pub fn game_of(block: &str) -> Option<&'static str> {
    let block = &block[..block.floor_char_boundary(LONGEST_CELL)];
    let signs = [
        (FOURTH, "Bloodied", regex!(r"\bBloodied:? \d")),
        ("Starfinder", "KAC", regex!(r"\bKAC:? \d")),
        (FIFTH, "erception", regex!(r"[Pp]assive Perception")),
        (FIFTH, "Attack", regex!(r"(Weapon Attack|Attack Roll):\W*\+\d+( to hit|, reach|, range)")),
        (FIFTH, "XP)", regex!(r"Challenge\W+[\d/]+ \([\d,]+ XP\)")),
        (FIFTH, "stats:", regex!(r"stats: \[\d")),
        (PATHFINDER, "CM", regex!(r"\bCM[BD]:? [+-]?\d")),
        (PATHFINDER, "Perception", regex!(r"\bSenses\b[^:]{0,200}\bPerception [+-]\d")),
    ];
    // To look for one word first is much the quicker.
    let found =
        signs.into_iter().find(|(_, word, sign)| block.contains(word) && sign.is_match(block));
    found.map(|(game, ..)| game)
}
