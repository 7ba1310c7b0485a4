//! `ablate`: an archetype without each of its parts.

use std::io::Write;

use clap::Args;

use super::flags::{Common, FightCountFlags, SideFlags};
use crate::cli::common::Failure;
use crate::cli::common::progress::{while_busy, with_workers};
use crate::lab::{Aim, Comparison};
use crate::load::{ArchetypeParts, Library, LoadError, Piece};
use crate::report::lab::AblateReport;
use crate::report::text::plain;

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
    extent: FightCountFlags,
    #[command(flatten)]
    common: Common,
}

pub fn ablate(
    Ablate { archetype, cast, extent, common }: &Ablate,
    out: &mut dyn Write,
) -> Result<(), Failure> {
    let (output, libraries) = common.open::<AblateReport>()?;
    let (mut variants, pieces) = (
        vec![cast.variant(&libraries, archetype)?],
        ArchetypeParts::of(&libraries, archetype)?.pieces,
    );
    if pieces.is_empty() {
        return Err(Failure::Usage(plain(&format!(
            "`{archetype}` has no action or input to remove"
        ))));
    }
    let without = |piece: &Piece| {
        let edited =
            |library: &Library| library.recast_edited(cast.recast(archetype), &[piece.removal()]);
        libraries.iter().map(edited).collect::<Result<Vec<_>, LoadError>>()
    };
    variants.extend(while_busy("Loading", || {
        pieces.iter().map(without).collect::<Result<Vec<_>, _>>()
    })?);

    let schedule = extent.schedule(common.seed, false);
    let (comparison, stop) = with_workers(common.threads.count, |workers| {
        Comparison::run(&variants, cast.measure, Aim::Differences, &schedule, workers)
    })?;
    let heading = common.heading(variants[0].iter().map(|lineup| &lineup.scenario), stop);
    let report = AblateReport {
        heading,
        part: cast.part(),
        archetype: archetype.clone(),
        pieces,
        comparison,
    };
    output.deliver(&report, &[], out)
}
