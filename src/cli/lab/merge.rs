//! `merge`: the shards of one job, joined.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::{Path, PathBuf};

use clap::Args;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::batch::typical_seed;
use super::delivery::{Delivery, ReportOutput};
use super::shard::{ShardFile, refusal};
use crate::cli::common::{Failure, note};
use crate::encounter::{Scenario, joined};
use crate::lab::Tally;
use crate::load::Library;
use crate::report::lab::{
    BatchReport, CompareReport, CsvTable, Heading, LabReport, Outline, ScenarioInfo,
};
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
    let libraries = merge.delivery.has_page().then(|| sources.libraries(&sources.layers.loader()));
    let libraries = libraries.and_then(Result::ok).unwrap_or_default();
    if first.contents.job["command"] == "batch" {
        let (output, mut merged) =
            merge.join(&first, &libraries, |all: &mut BatchReport, one| {
                all.batches.merge(&one.batches)
            })?;
        merged.report.recover_left_out();
        let can_replay = merge.delivery.has_page() && first.is_of_this_version();
        let scenarios = merged.heading().scenarios.iter().enumerate().filter(|_| can_replay);
        let scenarios: Vec<_> = scenarios
            .map(|(index, scenario_info)| reload(libraries.get(index), scenario_info))
            .collect();
        let replays = scenarios.iter().zip(typical_seed(&merged.report));
        let replays: Vec<_> =
            replays.map(|(scenario, fight_seed)| scenario.as_ref().zip(fight_seed)).collect();
        output.deliver(&merged, &replays, out)
    } else {
        let (output, merged) = merge.join(&first, &libraries, |all: &mut CompareReport, one| {
            all.comparison.merge(&one.comparison)
        })?;
        output.deliver(&merged, &[], out)
    }
}

impl Merge {
    /// Reads the shards one at a time, and has `add` add each to the `first`.
    fn join<R: LabReport + DeserializeOwned>(
        &self,
        first: &ShardFile,
        libraries: &[Library],
        add: impl Fn(&mut R, &R),
    ) -> Result<(ReportOutput, Merged<R>), Failure> {
        let (mut output, mut report) = (self.delivery.prepare::<R>()?, first.report()?);
        output.spare(libraries)?;
        if let Some(page) = &output.page {
            self.shards.iter().try_for_each(|shard| page.spare_file(shard))?;
        }
        output.command.clone_from(&first.contents.command);
        let mut seen = BTreeMap::<u64, &Path>::from([(first.contents.shard, &*first.path)]);
        for path in &self.shards[1..] {
            let file = ShardFile::read(path)?;
            check_job(&file, first)?;
            if let Some(earlier) = seen.insert(file.contents.shard, path) {
                let why = format!(
                    "repeats shard {}, which `{}` has",
                    file.contents.shard,
                    earlier.display()
                );
                return Err(refusal(path, &why));
            }
            add(&mut report, &file.report()?);
        }

        let count = first.contents.job["shards"].as_u64().unwrap_or(0);
        let missing = (1..=count).filter(|number| !seen.contains_key(number));
        let named: Vec<_> =
            missing.take(MOST_NAMED).map(|number| format!("{number}/{count}")).collect();
        let message = match count.saturating_sub(seen.len() as u64) as usize {
            0 => {
                let merged = Merged::new(report, first);
                if !output.is_text() {
                    merged.caveats.iter().for_each(|caveat| note(&plain(caveat)));
                }
                return Ok((output, merged));
            }
            1 => format!("shard {} is missing", named[0]),
            2..=MOST_NAMED => format!("shards {} are missing", named.join(", ")),
            all => format!("shards {} and {} more are missing", named.join(", "), all - MOST_NAMED),
        };
        Err(Failure::Usage(message))
    }
}

/// The report of a whole job. It names the version that played the fights, which alone replays them.
struct Merged<R> {
    report: R,
    version: String,
    /// What a reader must know of fights that another version played.
    caveats: Vec<String>,
}

impl<R> Merged<R> {
    fn new(report: R, shard: &ShardFile) -> Merged<R> {
        let (version, mut caveats) = (shard.version.clone(), Vec::new());
        if !shard.is_of_this_version() {
            caveats.push(format!(
                "Version {version} played these fights by its own rules, and only it can replay them."
            ));
        }
        if version == WITHOUT_AFTERMATH {
            caveats
                .push("Its deaths leave out those who were still dying when a fight ended.".into());
        }
        Merged { report, version, caveats }
    }
}

impl<R: LabReport> LabReport for Merged<R> {
    const KIND: &str = R::KIND;
    const TABLES: &[CsvTable] = R::TABLES;

    fn heading(&self) -> &Heading {
        self.report.heading()
    }

    fn answer(&self) -> String {
        self.report.answer()
    }

    fn outline(&self) -> Outline {
        let mut outline = self.report.outline();
        outline.chapters[0].caveats.extend_from_slice(&self.caveats);
        outline
    }

    fn fields(&self) -> Value {
        self.report.fields()
    }

    fn json(&self) -> Value {
        let mut document = self.report.json();
        let version = Value::from(self.version.as_str());
        let parts = document.get_mut("batches").and_then(Value::as_array_mut);
        parts.into_iter().flatten().for_each(|batch| batch["version"] = version.clone());
        document["version"] = version;
        document
    }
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
    Err(refusal(
        &file.path,
        &format!("is not from the same job as `{}`: {difference}", first.path.display()),
    ))
}

/// One of the job's scenarios, if it can be found here as it was.
fn reload(library: Option<&Library>, scenario_info: &ScenarioInfo) -> Option<Scenario> {
    let scenario = library.and_then(|library| library.scenario().ok());
    let scenario = scenario.filter(|scenario| scenario.hash == scenario_info.hash);
    if scenario.is_none() {
        note(&plain(&format!(
            "warning: the page has no replay of {}, since that is not here as the shards had it",
            scenario_info.name
        )));
    }
    scenario
}
