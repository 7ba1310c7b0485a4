//! `tournament`: all archetypes against all.

use std::io::Write;

use clap::Args;

use super::flags::{Common, FightCountFlags};
use crate::cli::common::Failure;
use crate::cli::common::progress::{while_busy, with_workers};
use crate::encounter::Scenario;
use crate::lab::{self, Pairing};
use crate::load::{Kind, Library, Recast, canonical};
use crate::report::lab::TournamentReport;
use crate::report::text::plain;

const MOST_PLAYERS: usize = 50;

/// Play each archetype against each other from both sides, and rate them
#[derive(Debug, Args)]
#[command(
    after_help = "Example:\n  skirmish tournament mirror orc_raid --archetypes mindless,average,berserker"
)]
pub struct Tournament {
    /// Two or more archetypes [default: all that have an action]
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    archetypes: Vec<String>,
    #[command(flatten)]
    extent: FightCountFlags,
    #[command(flatten)]
    common: Common,
}

pub fn tournament(command: &Tournament, out: &mut dyn Write) -> Result<(), Failure> {
    let common = &command.common;
    let (output, libraries) = common.open::<TournamentReport>()?;
    let archetypes = command.players(&libraries)?;
    let scenarios: Vec<_> = libraries.iter().map(Library::scenario).collect::<Result<_, _>>()?;
    let pairings = while_busy("Loading", || pairings(&libraries, &scenarios, &archetypes))?;

    let schedule = command.extent.schedule(common.seed, false);
    let (tournament, stop) = with_workers(common.threads.count, |workers| {
        lab::Tournament::run(archetypes.len(), &pairings, &schedule, workers)
    })?;
    let heading = common.heading(&scenarios, stop);
    output.deliver(&TournamentReport { heading, archetypes, tournament }, &[], out)
}

impl Tournament {
    fn players(&self, libraries: &[Library]) -> Result<Vec<String>, Failure> {
        let acts = |name: &&str| {
            let definition = |library: &Library| library.definition(Kind::Archetypes, name);
            libraries
                .iter()
                .all(|library| definition(library).is_ok_and(|one| one["actions"].is_object()))
        };
        let names: Vec<String> = match &self.archetypes[..] {
            [] => libraries[0]
                .names(Kind::Archetypes)
                .into_iter()
                .filter(acts)
                .map(String::from)
                .collect(),
            given => given.iter().map(|name| name.trim().to_owned()).collect(),
        };
        let is_repeated = |&(index, name): &(usize, &String)| {
            names[..index].iter().any(|earlier| canonical(earlier) == canonical(name))
        };
        if !(2..=MOST_PLAYERS).contains(&names.len()) {
            Err(Failure::Usage(format!(
                "a tournament needs from 2 to {MOST_PLAYERS} `--archetypes`"
            )))
        } else if let Some((_, name)) = names.iter().enumerate().find(is_repeated) {
            Err(Failure::Usage(plain(&format!("`{name}` is in `--archetypes` twice"))))
        } else {
            Ok(names)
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
        for one in 0..archetypes.len() {
            for other in (0..archetypes.len()).filter(|&other| other != one) {
                let scenario = seat(library, scenario, [&archetypes[one], &archetypes[other]])?;
                pairings.push(Pairing { players: [one, other], scenario });
            }
        }
    }
    Ok(pairings)
}

/// The scenario, with one of the archetypes on each side.
fn seat(
    library: &Library,
    scenario: &Scenario,
    archetypes: [&str; 2],
) -> Result<Scenario, Failure> {
    let [first, second] = &scenario.sides[..] else {
        let (name, sides) = (&scenario.name, scenario.sides.len());
        return Err(Failure::Usage(plain(&format!(
            "a tournament needs two sides, and `{name}` has {sides}"
        ))));
    };
    let half =
        library.recast(Recast { side: first, who: None, archetype: archetypes[0] })?.scenario;
    Ok(library
        .recast_in(half, Recast { side: second, who: None, archetype: archetypes[1] })?
        .scenario)
}
