//! `compare`: archetypes on the same fights.

use std::io::Write;

use clap::Args;
use serde_json::json;

use super::flags::{Common, FightCountFlags, SideFlags};
use super::shard::Sharding;
use crate::cli::common::progress::with_workers;
use crate::cli::common::{Failure, usage_error};
use crate::encounter::word;
use crate::lab::{Comparison, Purpose};
use crate::report::lab::CompareReport;

/// Play archetypes on the same fights, and say which is better
#[derive(Debug, Args)]
#[command(
    after_help = "Examples:\n  skirmish compare mirror --side west --archetypes mindless,average\n  \
                        skirmish compare orc_raid --side party --who Fighter --archetypes average,coward --measure deaths --until-clear"
)]
pub struct Compare {
    /// Two or more archetypes; the first is the baseline
    #[arg(long, value_name = "A,B", value_delimiter = ',', required = true)]
    archetypes: Vec<String>,
    #[command(flatten)]
    cast: SideFlags,
    /// Stop as soon as each verdict is clear, or its difference is known to the precision (1% unless given)
    #[arg(long, conflicts_with = "shard")]
    until_clear: bool,
    #[command(flatten)]
    fights: FightCountFlags,
    #[command(flatten)]
    sharding: Sharding,
    #[command(flatten)]
    common: Common,
}

pub fn compare(compare: &Compare, out: &mut dyn Write) -> Result<(), Failure> {
    let Compare { cast, common, sharding, until_clear, .. } = compare;
    let archetypes: Vec<_> = compare.archetypes.iter().map(|name| name.trim().to_owned()).collect();
    if archetypes.len() < 2 {
        let message = "`--archetypes` needs at least two names, as in `mindless,average`";
        return Err(usage_error(message));
    }
    let whole = compare.fights.schedule(common.seed, *until_clear);
    let schedule = sharding.narrow(&whole, common)?;
    let (output, libraries) = common.open::<CompareReport>()?;
    let variants = archetypes.iter().map(|archetype| cast.variant(&libraries, archetype));
    let variants: Vec<_> = variants.collect::<Result<_, _>>()?;

    let aim = if *until_clear { Purpose::Verdicts } else { Purpose::Differences };
    let (comparison, stop) = with_workers(common.threads, |workers| {
        Comparison::run(&variants, cast.measure, aim, &schedule, workers)
    })?;
    let job = json!({
        "command": "compare",
        "fights": whole.fights.end,
        "archetypes": archetypes,
        "side": cast.side,
        "who": cast.who,
        "measure": word(cast.measure),
    });
    let heading = common.heading(variants[0].iter().map(|lineup| &lineup.scenario), stop);
    let report = CompareReport { heading, part: cast.part(), archetypes, comparison };
    sharding.deliver(&report, job, common, &output, out)
}
