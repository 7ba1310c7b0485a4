//! `merge`: the shards of one job, joined.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::{Path, PathBuf};

use clap::Args;
use serde::de::DeserializeOwned;
use serde_json::json;

use super::delivery::{Delivery, Format, ReportOutput};
use super::shard::{ShardFile, shard_error};
use crate::cli::common::{Failure, note};
use crate::encounter::{Scenario, joined};
use crate::lab::Tally;
use crate::load::Library;
use crate::report::lab::{BatchReport, CompareReport, LabReport, ScenarioInfo};
use crate::report::text::plain;

/// No more than this many missing shards are named.
const MOST_NAMED: usize = 20;
/// The one version that did not play out the dying.
const WITHOUT_AFTERMATH: &str = "0.1.0";

/// Join the shards of a batch or a comparison into the report of the whole
#[derive(Debug, Args)]
#[command(after_help = "Example:\n  skirmish batch orc_raid -n 20000 --shard 1/2 > 1.json\n  \
                        skirmish batch orc_raid -n 20000 --shard 2/2 > 2.json\n  skirmish merge 1.json 2.json")]
pub struct Merge {
    /// What `--shard` printed, for every shard of the job, in any order
    #[arg(value_name = "SHARD", required = true)]
    shards: Vec<PathBuf>,
    #[command(flatten)]
    delivery: Delivery,
}

pub fn merge(merge: &Merge, out: &mut dyn Write) -> Result<(), Failure> {
    let first = ShardFile::read(&merge.shards[0])?;
    let sources = &first.contents.sources;
    // Only a page needs the job's files, and it can do without them.
    let has_page = merge.delivery.html.is_some();
    let libraries = has_page.then(|| sources.libraries(&sources.layers.loader()));
    let libraries = libraries.and_then(Result::ok).unwrap_or_default();
    if first.contents.job["command"] != "batch" {
        let add =
            |all: &mut CompareReport, one: &CompareReport| all.comparison.merge(&one.comparison);
        let (output, report) = merge.join(&first, &libraries, add)?;
        return output.deliver(&report, out);
    }
    let add = |all: &mut BatchReport, one: &BatchReport| all.batches.merge(&one.batches);
    let (mut output, mut report) = merge.join(&first, &libraries, add)?;
    report.recover_left_out();
    let can_replay = has_page && first.is_of_this_version();
    let played = report.heading.scenarios.iter().enumerate().filter(|_| can_replay);
    let scenarios: Vec<_> = played.map(|(index, one)| reload(libraries.get(index), one)).collect();
    output.add_replays(&report, scenarios.iter().map(Option::as_ref).collect());
    output.deliver(&report, out)
}

impl Merge {
    /// Reads the shards one at a time, and has `add` add each to the `first`.
    fn join<R: LabReport + DeserializeOwned>(
        &self,
        first: &ShardFile,
        libraries: &[Library],
        add: fn(&mut R, &R),
    ) -> Result<(ReportOutput<'static>, R), Failure> {
        let (mut output, mut report) = (self.delivery.prepare::<R>()?, first.report()?);
        output.check_not_input(libraries)?;
        if let Some(page) = &output.page {
            self.shards.iter().try_for_each(|shard| page.check_not_file(shard))?;
        }
        output.command.clone_from(&first.contents.command);
        output.version = Some(first.version.clone());
        output.caveats = version_caveats(first);
        let mut seen = BTreeMap::<u64, &Path>::from([(first.contents.shard, &*first.path)]);
        for path in &self.shards[1..] {
            let file = ShardFile::read(path)?;
            check_job(&file, first)?;
            let number = file.contents.shard;
            if let Some(earlier) = seen.insert(number, path) {
                let why = format!("repeats shard {number}, which `{}` has", earlier.display());
                return Err(shard_error(path, &why));
            }
            add(&mut report, &file.report()?);
        }

        let count = first.contents.job["shards"].as_u64().unwrap_or(0);
        let missing = (1..=count).filter(|number| !seen.contains_key(number));
        let named: Vec<_> =
            missing.take(MOST_NAMED).map(|number| format!("{number}/{count}")).collect();
        let message = match count.saturating_sub(seen.len() as u64) as usize {
            0 => {
                if output.format != Format::Text {
                    output.caveats.iter().for_each(|caveat| note(&plain(caveat)));
                }
                return Ok((output, report));
            }
            1 => format!("shard {} is missing", named[0]),
            2..=MOST_NAMED => format!("shards {} are missing", named.join(", ")),
            all => format!("shards {} and {} more are missing", named.join(", "), all - MOST_NAMED),
        };
        Err(Failure::Usage(message))
    }
}

/// What a reader must know of a shard's fights if another version played them.
fn version_caveats(shard: &ShardFile) -> Vec<String> {
    let (version, mut caveats) = (&shard.version, Vec::new());
    if !shard.is_of_this_version() {
        let caveat = "played these fights by its own rules, and only it can replay them";
        caveats.push(format!("Version {version} {caveat}."));
    }
    if version == WITHOUT_AFTERMATH {
        caveats.push("Its deaths leave out those who were still dying when a fight ended.".into());
    }
    caveats
}

fn check_job(file: &ShardFile, first: &ShardFile) -> Result<(), Failure> {
    let job = |of: &ShardFile| joined(json!({"version": of.version}), of.contents.job.clone());
    let (ours, theirs) = (job(first), job(file));
    let mut settings = ours.as_object().into_iter().flatten();
    let Some((key, ours)) = settings.find(|(key, ours)| theirs[key] != **ours) else {
        return Ok(());
    };
    let difference = match key.as_str() {
        "hash" => "its scenarios, rules or archetypes differ".into(),
        _ => format!("it has {key} {}, not {ours}", theirs[key]),
    };
    let why = format!("is not from the same job as `{}`: {difference}", first.path.display());
    Err(shard_error(&file.path, &why))
}

/// One of the job's scenarios, if it can be found here as it was.
fn reload(library: Option<&Library>, scenario_info: &ScenarioInfo) -> Option<Scenario> {
    let scenario = library.and_then(|library| library.scenario().ok());
    let scenario = scenario.filter(|scenario| scenario.hash == scenario_info.hash);
    if scenario.is_none() {
        let (name, why) = (plain(&scenario_info.name), "that is not here as the shards had it");
        note(&format!("warning: the page has no replay of {name}, since {why}"));
    }
    scenario
}
