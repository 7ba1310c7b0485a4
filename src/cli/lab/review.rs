//! `review`: the habits that cost an archetype most.

use std::io::Write;

use clap::Args;
use clap::builder::RangedU64ValueParser;

use super::flags::{Common, FightCountFlags};
use crate::cli::common::Failure;
use crate::cli::common::progress::with_workers;
use crate::lab::{self, Subject};
use crate::load::{Library, Lineup, LoadError, Recast};
use crate::report::lab::{ReviewReport, SideSelection};
use crate::tactics::LookAhead;

const USUAL_FIGHTS: u64 = 50;

/// Ask look-ahead about a side's decisions, and rank the habits that cost it most
#[derive(Debug, Args)]
#[command(
    after_help = "Examples:\n  skirmish review mirror --side west --archetype mindless\n  skirmish review orc_raid --side party --who Wizard -n 20"
)]
pub struct Review {
    /// The side whose decisions are reviewed
    #[arg(long)]
    side: String,
    /// Review this one combatant, and not the whole side
    #[arg(long, value_name = "NAME")]
    who: Option<String>,
    /// Give them this archetype [default: those that they have]
    #[arg(long, value_name = "NAME")]
    archetype: Option<String>,
    /// The most rollouts with which to seek a better option in one decision
    #[arg(long, value_name = "N", default_value_t = 150, value_parser = RangedU64ValueParser::<usize>::new().range(8..=100_000))]
    rollouts: usize,
    #[command(flatten)]
    fights: FightCountFlags,
    #[command(flatten)]
    common: Common,
}

pub fn review(command: &Review, out: &mut dyn Write) -> Result<(), Failure> {
    let Review { side, who, archetype, rollouts, fights, common } = command;
    let (output, libraries) = common.open::<ReviewReport>()?;
    let subjects = libraries.iter().map(|library| command.subject(library));
    let subjects: Vec<_> = subjects.collect::<Result<_, _>>()?;

    let schedule = fights.schedule_or(USUAL_FIGHTS, common.seed, false);
    let budget = LookAhead { rollouts: *rollouts, ..LookAhead::USUAL };
    let (review, stop) = with_workers(common.threads, |workers| {
        lab::Review::run(&subjects, budget, &schedule, workers)
    })?;
    let heading = common.heading(subjects.iter().map(|subject| &subject.lineup.scenario), stop);
    let part = SideSelection { side: side.clone(), who: who.clone() };
    output.deliver(
        &ReviewReport { heading, part, archetype: archetype.clone(), rollouts: *rollouts, review },
        out,
    )
}

impl Review {
    fn subject(&self, library: &Library) -> Result<Subject, LoadError> {
        let (side, who) = (self.side.as_str(), self.who.as_deref());
        let lineup = match &self.archetype {
            Some(archetype) => library.recast(Recast { side, who, archetype })?,
            None => Lineup::of(library.scenario()?, side, who)?,
        };
        Subject::new(library, lineup)
    }
}
