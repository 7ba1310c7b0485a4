//! `tournament`: all archetypes against all.

use std::collections::HashSet;
use std::io::Write;

use clap::Args;

use super::flags::{Common, FightCountFlags};
use crate::cli::common::progress::{while_busy, with_workers};
use crate::cli::common::{Failure, usage_error};
use crate::encounter::Scenario;
use crate::lab::{self, Pairing};
use crate::load::{Kind, Library, Recast, canonical};
use crate::report::lab::TournamentReport;

const MOST_PLAYERS: usize = 50;

/// Play each archetype against each other from both sides, and rate them
#[derive(Debug, Args)]
#[command(
    after_help = "Example:\n  skirmish tournament mirror orc_raid --archetypes mindless,average,berserker"
)]
pub struct Tournament {
    /// Two or more archetypes [default: all that have an action and do not look ahead]
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    archetypes: Vec<String>,
    #[command(flatten)]
    fights: FightCountFlags,
    #[command(flatten)]
    common: Common,
}

pub fn tournament(command: &Tournament, out: &mut dyn Write) -> Result<(), Failure> {
    let common = &command.common;
    let (output, libraries) = common.open::<TournamentReport>()?;
    let archetypes = command.players(&libraries)?;
    let scenarios: Vec<_> = libraries.iter().map(Library::scenario).collect::<Result<_, _>>()?;
    let pairings = while_busy("Loading", || pairings(&libraries, &scenarios, &archetypes))?;

    let schedule = command.fights.schedule(common.seed, false);
    let (tournament, stop) = with_workers(common.threads, |workers| {
        lab::Tournament::run(archetypes.len(), &pairings, &schedule, workers)
    })?;
    let heading = common.heading(scenarios.iter(), stop);
    output.deliver(&TournamentReport { heading, archetypes, tournament }, out)
}

impl Tournament {
    fn players(&self, libraries: &[Library]) -> Result<Vec<String>, Failure> {
        let mut names: Vec<_> = self.archetypes.iter().map(|name| name.trim()).collect();
        if names.is_empty() {
            names = libraries[0].names(Kind::Archetypes);
            for library in libraries {
                let definition = |name| library.definition(Kind::Archetypes, name);
                names.retain(|name| {
                    definition(*name).is_ok_and(|one| one["actions"].is_object())
                        && !library.looks_ahead(name)
                });
            }
        }
        if !(2..=MOST_PLAYERS).contains(&names.len()) {
            let message = format!("a tournament needs from 2 to {MOST_PLAYERS} `--archetypes`");
            return Err(usage_error(&message));
        }
        let mut seen = HashSet::new();
        match names.iter().find(|name| !seen.insert(canonical(name))) {
            Some(name) => Err(usage_error(&format!("`{name}` is in `--archetypes` twice"))),
            None => Ok(names.into_iter().map(String::from).collect()),
        }
    }
}

/// Each archetype against each other, from each side of each scenario.
fn pairings(
    libraries: &[Library],
    scenarios: &[Scenario],
    archetypes: &[String],
) -> Result<Vec<Pairing>, Failure> {
    let mut pairings = Vec::new();
    for (library, scenario) in libraries.iter().zip(scenarios) {
        let [first, second] = &scenario.sides[..] else {
            let (name, sides) = (&scenario.name, scenario.sides.len());
            let message = format!("a tournament needs two sides, and `{name}` has {sides}");
            return Err(usage_error(&message));
        };
        let recast =
            |side, player: usize| Recast { side, who: None, archetype: &archetypes[player] };
        for one in 0..archetypes.len() {
            for other in (0..archetypes.len()).filter(|&other| other != one) {
                let half = library.recast(recast(first, one))?.scenario;
                let scenario = library.recast_in(half, recast(second, other))?.scenario;
                pairings.push(Pairing { players: [one, other], scenario });
            }
        }
    }
    Ok(pairings)
}
