//! How a fight ended, and what it cost each side.

use super::board::{Board, Fighter, Presence};
use super::sentence::{Sentence, Tone, pieces};
use crate::encounter::Draw;
use crate::encounter::log::events::{End, Start};
use crate::report::left_out;
use crate::report::text::{counted, listed, words};

pub const AFTERMATH_TITLE: &str = "After the fight";

/// What may have become of a combatant, in the order that it is told.
const FATES: [&str; 6] = ["standing", "down", "dead", "fled", "routed", "never arrived"];

pub fn aftermath(dead: &[String], stable: &[String]) -> Vec<Sentence> {
    let dies =
        |name: &String| Sentence::about(name, pieces![Tone::Strong.of("dies of its wounds")]);
    let lives = |name: &String| Sentence::about(name, pieces!["is stable, and lives"]);
    dead.iter().map(dies).chain(stable.iter().map(lives)).collect()
}

/// What the combatants play without, in sentences.
pub fn caveats(start: &Start) -> Vec<String> {
    match &start.left_out {
        Some(all) => left_out::sentences(all),
        None => vec!["This log does not record what its combatants play without.".to_owned()],
    }
}

pub fn verdict(End { winner, draw, routed }: &End, round: i32) -> String {
    let rounds = counted(round.max(1).unsigned_abs().into(), "round");
    let rout = (!routed.is_empty()).then(|| format!(", with {} routed", listed(routed)));
    let rout = rout.unwrap_or_default();
    match winner {
        Some(side) => format!("Victory for {side} after {rounds}{rout}."),
        None => {
            let kind = draw.as_deref().unwrap_or_default();
            let why = kind.parse().map_or_else(|_| words(kind), |draw| Draw::phrase(draw).into());
            format!("A draw after {rounds}{rout}: {why}.")
        }
    }
}

/// `2 standing, 1 down, 1 dead`.
pub fn casualties(board: &Board, side: usize) -> String {
    let members =
        board.fighters.values().filter(|fighter| fighter.side == side && !fighter.is_summoned);
    let counts = FATES.into_iter().filter_map(|wanted| {
        let count = members.clone().filter(|fighter| fate(fighter) == wanted).count();
        (count > 0).then(|| format!("{count} {wanted}"))
    });
    counts.collect::<Vec<_>>().join(", ")
}

fn fate(fighter: &Fighter) -> &'static str {
    match fighter.presence {
        _ if fighter.is_dead() => "dead",
        Presence::Here if fighter.is_standing() => "standing",
        Presence::Here => "down",
        Presence::Fled | Presence::Vanished => "fled",
        Presence::Routed => "routed",
        Presence::Awaited => "never arrived",
    }
}
