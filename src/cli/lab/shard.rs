//! One part of a job that is spread over machines, and the file that it leaves for `merge`.

use std::hash::Hasher;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

use clap::Args;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::delivery::{Format, ReportOutput};
use super::flags::{Common, Sources};
use crate::cli::common::{Failure, usage_error};
use crate::encounter::{FORMAT, document, joined};
use crate::lab::Schedule;
use crate::load::decode;
use crate::report::lab::LabReport;

const MOST_SHARDS: u64 = 1_000_000;
/// In bytes. No more is read of a file, which may be an endless one.
const LARGEST_SHARD: u64 = 1 << 30;

#[derive(Debug, Args)]
pub struct Sharding {
    /// Play only part I of N, counting from 1, and print it as JSON for `merge`
    #[arg(long, value_name = "I/N", value_parser = shard, conflicts_with_all = ["precision", "html", "table"])]
    shard: Option<Shard>,
}

#[derive(Clone, Copy, Debug)]
struct Shard {
    number: u64,
    count: u64,
}

fn shard(text: &str) -> Result<Shard, String> {
    let numbers = text.split_once('/').map(|(number, count)| (number.parse(), count.parse()));
    match numbers {
        Some((Ok(number @ 1..), Ok(count @ ..=MOST_SHARDS))) if number <= count => {
            Ok(Shard { number, count })
        }
        _ => Err("give I/N, as in `1/8`, with I from 1 to N and N at most 1,000,000".into()),
    }
}

/// What `merge` reads of a shard's document.
#[derive(Debug, Serialize, Deserialize)]
pub struct Contents {
    pub shard: u64,
    pub partial: bool,
    /// All that the shards of one job must agree on.
    pub job: Value,
    /// The command line of the whole job, and the files that it read.
    pub command: String,
    pub sources: Sources,
    /// The report of this part alone. Every later version must read it, so a field that is added
    /// anywhere in it needs a default.
    totals: Value,
}

impl Sharding {
    /// The part of a schedule that is to be played here.
    pub fn narrow(&self, schedule: &Schedule, common: &Common) -> Result<Schedule, Failure> {
        let Some(Shard { number, count }) = self.shard else { return Ok(schedule.clone()) };
        if common.delivery.format.is_some_and(|format| format != Format::Json) {
            return Err(usage_error("a shard is always JSON; give `--format` to `merge`"));
        }
        let all = schedule.fights.end;
        Ok(Schedule {
            fights: all * (number - 1) / count..all * number / count,
            ..schedule.clone()
        })
    }

    /// Prints the report as a shard, or else as usual. `job` has the `command` and its own settings.
    pub fn deliver(
        &self,
        report: &(impl LabReport + Serialize),
        job: Value,
        common: &Common,
        output: &ReportOutput<'_>,
        out: &mut dyn Write,
    ) -> Result<(), Failure> {
        let Some(Shard { number, count }) = self.shard else { return output.deliver(report, out) };
        let heading = report.heading();
        let inputs = format!("{:016x}", heading.hash());
        let contents = Contents {
            shard: number,
            partial: heading.is_partial(),
            job: joined(job, json!({"seed": heading.seed, "shards": count, "hash": inputs})),
            command: output.command.clone(),
            sources: common.sources.clone(),
            totals: serde_json::to_value(report).unwrap_or_default(),
        };
        let printed = serde_json::to_value(contents).map_err(Into::into).and_then(|fields| {
            let fields = joined(json!({"report": "shard"}), fields);
            let mut whole = document(heading.seed, heading.hash(), fields);
            whole["checksum"] = checksum(&whole).into();
            writeln!(out, "{whole}")
        });
        output.finish(report, printed)
    }
}

fn checksum(document: &Value) -> String {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(document.to_string().as_bytes());
    format!("{:016x}", hasher.finish())
}

#[derive(Debug)]
pub struct ShardFile {
    pub path: PathBuf,
    /// That of the program that played it.
    pub version: String,
    pub contents: Contents,
}

/// The error for a shard's file, with `why` after its name.
pub fn shard_error(path: &Path, why: &str) -> Failure {
    usage_error(&format!("`{}` {why}", path.display()))
}

impl ShardFile {
    /// Reads a shard that is whole and unchanged, from any version of the program.
    pub fn read(path: &Path) -> Result<ShardFile, Failure> {
        const NO_SHARD: &str = "is not a shard: `batch --shard` and `compare --shard` print those";
        const CUT_SHORT: &str = "is empty or cut short; play that shard again";
        let refuse = |why: &str| shard_error(path, why);
        let mut bytes = Vec::new();
        std::fs::File::open(path)
            .and_then(|file| file.take(LARGEST_SHARD).read_to_end(&mut bytes))
            .map_err(|error| refuse(&format!("cannot be read: {error}")))?;
        let text = decode(&bytes).map_err(|damage| refuse(&damage.to_string()))?;
        let mut whole: Value = match serde_json::from_str(&text) {
            Ok(whole) => whole,
            Err(error) if error.is_eof() => return Err(refuse(CUT_SHORT)),
            Err(_) => return Err(refuse(NO_SHARD)),
        };
        let saved_checksum = whole.as_object_mut().and_then(|all| all.shift_remove("checksum"));
        if whole["report"] != "shard" {
            return Err(refuse(NO_SHARD));
        } else if whole["format"] != FORMAT {
            let why =
                format!("has format {}, and this version reads format {FORMAT}", whole["format"]);
            return Err(refuse(&why));
        } else if saved_checksum.is_none_or(|saved| saved != checksum(&whole)) {
            return Err(refuse("has been changed since it was written"));
        }
        let version = whole["version"].as_str().ok_or_else(|| refuse(NO_SHARD))?.to_owned();
        let contents: Contents = serde_json::from_value(whole).map_err(|_| refuse(NO_SHARD))?;
        if contents.partial {
            return Err(refuse("was interrupted; play that shard again"));
        }
        Ok(ShardFile { path: path.to_owned(), version, contents })
    }

    /// Whether this program would play its fights as they were played.
    pub fn is_of_this_version(&self) -> bool {
        self.version == env!("CARGO_PKG_VERSION")
    }

    pub fn report<R: DeserializeOwned>(&self) -> Result<R, Failure> {
        R::deserialize(&self.contents.totals)
            .map_err(|_| shard_error(&self.path, "has totals that this version cannot read"))
    }
}
