//! `ablate`: an archetype without each of its parts.

use std::io::Write;

use clap::Args;

use super::flags::{Common, FightCountFlags, SideFlags};
use crate::cli::common::progress::{while_busy, with_workers};
use crate::cli::common::{Failure, usage_error};
use crate::lab::{Comparison, Purpose};
use crate::load::{ArchetypeParts, LoadError, Piece};
use crate::report::lab::AblateReport;

/// Remove each action and input of an archetype in turn, and rank them by how much they matter
#[derive(Debug, Args)]
#[command(after_help = "Example:\n  skirmish ablate mirror --side west --archetype average")]
pub struct Ablate {
    /// The archetype to take apart
    #[arg(long, value_name = "NAME")]
    archetype: String,
    #[command(flatten)]
    cast: SideFlags,
    #[command(flatten)]
    fights: FightCountFlags,
    #[command(flatten)]
    common: Common,
}

pub fn ablate(ablate: &Ablate, out: &mut dyn Write) -> Result<(), Failure> {
    let Ablate { archetype, cast, fights, common } = ablate;
    let (output, libraries) = common.open::<AblateReport>()?;
    let mut variants = vec![cast.variant(&libraries, archetype)?];
    let pieces = ArchetypeParts::of(&libraries, archetype)?.pieces;
    if pieces.is_empty() {
        return Err(usage_error(&format!("`{archetype}` has no action or input to remove")));
    }
    let without = |piece: &Piece| -> Result<Vec<_>, LoadError> {
        let (recast, edits) = (cast.recast(archetype), [piece.removal()]);
        libraries.iter().map(|library| library.recast_edited(recast, &edits)).collect()
    };
    let ablated: Result<Vec<_>, _> = while_busy("Loading", || pieces.iter().map(without).collect());
    variants.extend(ablated?);

    let schedule = fights.schedule(common.seed, false);
    let (comparison, stop) = with_workers(common.threads, |workers| {
        Comparison::run(&variants, cast.measure, Purpose::Differences, &schedule, workers)
    })?;
    let heading = common.heading(variants[0].iter().map(|lineup| &lineup.scenario), stop);
    let (part, archetype) = (cast.part(), archetype.clone());
    output.deliver(&AblateReport { heading, part, archetype, pieces, comparison }, out)
}
