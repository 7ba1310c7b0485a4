//! `sweep`: one or two values, varied on the same fights.

use std::io::Write;

use clap::Args;

use super::flags::{Common, FightCountFlags, share};
use super::values::{MOST_POINTS, axis};
use crate::cli::common::layers::warn_of_replacements;
use crate::cli::common::progress::with_workers;
use crate::cli::common::{Failure, usage_error};
use crate::encounter::LeftOut;
use crate::lab::{self, Axis};
use crate::load::{Library, Lineup, LoadError, Loader, side_of};
use crate::report::lab::SweepReport;

/// Vary one or two values, and give the win rate for each
#[derive(Debug, Args)]
#[command(
    after_help = "Examples:\n  skirmish sweep orc_raid --vary sides.orcs.0.count=2..9 --target 50%\n  \
                        skirmish sweep mirror --vary rules.flanking_bonus=0,2,4 --vary sides.east.0.count=4..6"
)]
pub struct Sweep {
    /// A path as for --set, and its values: a list such as 1,2,4 or a range such as 1..8 or 0..1:0.25; once or twice
    #[arg(long, value_name = "PATH=VALUES", required = true, value_parser = axis)]
    vary: Vec<Axis>,
    /// The side whose wins count [default: the first]
    #[arg(long)]
    side: Option<String>,
    /// Find where the win rate crosses this, as in 50%, along the first --vary
    #[arg(long, value_name = "RATE", value_parser = share)]
    target: Option<f64>,
    #[command(flatten)]
    fights: FightCountFlags,
    #[command(flatten)]
    common: Common,
}

pub fn sweep(command: &Sweep, out: &mut dyn Write) -> Result<(), Failure> {
    let Sweep { vary, common, .. } = command;
    let points = Vec::from_iter(0..command.count_points()?);
    let output = common.delivery.prepare::<SweepReport>()?;
    let schedule = command.fights.schedule(common.seed, false);

    // The first point is loaded by itself, so that a mistake in all of them is found at once.
    let libraries = command.libraries(0)?;
    warn_of_replacements(&libraries);
    output.check_not_input(&libraries)?;
    let first = lineups(&libraries, command.side.as_deref())?;
    let side = first[0].scenario.sides[first[0].side].clone();
    let ((report, stop), left_out) = with_workers(common.threads, |workers| {
        let variant = |&point: &usize| {
            if workers.is_stopped() {
                return Err(Failure::Interrupted);
            }
            Ok(lineups(&command.libraries(point)?, Some(&side))?)
        };
        let variants = workers.map(&points, variant).into_iter().collect::<Result<Vec<_>, _>>()?;
        let left_out = |scenario: usize| {
            LeftOut::union(variants.iter().flat_map(|point| point[scenario].scenario.left_out()))
        };
        let left_out: Vec<_> = (0..first.len()).map(left_out).collect();
        Ok::<_, Failure>((lab::Sweep::run(vary.clone(), &variants, &schedule, workers), left_out))
    })??;
    let mut heading = common.heading(first.iter().map(|lineup| &lineup.scenario), stop);
    for (scenario, left_out) in heading.scenarios.iter_mut().zip(left_out) {
        scenario.left_out = left_out;
    }
    output.deliver(&SweepReport { heading, side, sweep: report, target: command.target }, out)
}

impl Sweep {
    fn count_points(&self) -> Result<usize, Failure> {
        let points = self.vary.iter().take(2).map(|axis| axis.values.len()).product();
        Err(usage_error(&match &self.vary[..] {
            [_, _, _, ..] => "`--vary` can be given once or twice".into(),
            [one, other] if one.path == other.path => format!("`{}` is varied twice", one.path),
            _ if points <= MOST_POINTS => return Ok(points),
            _ => format!("a sweep is limited to {MOST_POINTS} points, and this has {points}"),
        }))
    }

    /// The scenarios, with the values of one point.
    fn libraries(&self, point: usize) -> Result<Vec<Library>, LoadError> {
        let (sources, settings) = (&self.common.sources, Axis::settings(&self.vary, point));
        sources.libraries(&settings.into_iter().fold(sources.layers.loader(), Loader::set))
    }
}

/// Each library's scenario as it stands, seen from `side`.
fn lineups(libraries: &[Library], side: Option<&str>) -> Result<Vec<Lineup>, LoadError> {
    let lineup = |library: &Library| {
        let scenario = library.scenario()?;
        let (side, is_cast) = (side_of(&scenario, side)?, vec![false; scenario.members.len()]);
        Ok(Lineup { scenario, side, is_cast })
    };
    libraries.iter().map(lineup).collect()
}
