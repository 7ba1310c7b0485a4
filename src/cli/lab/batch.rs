//! `batch`: a scenario, played many times.

use std::io::{self, IsTerminal, Write};

use clap::Args;
use serde_json::json;

use super::delivery::note_left_out;
use super::flags::{Common, FightCountFlags};
use super::shard::Sharding;
use crate::cli::common::progress::{has_terminal, with_progress, with_workers};
use crate::cli::common::{Failure, note};
use crate::lab::{self, Question, Row, Schedule, Stop};
use crate::load::{Library, side_of};
use crate::report::lab::{BatchReport, LabReport, RowFormat, RowWriter};
use crate::report::text::plain;

/// Play many fights, and give the odds and the reasons for them
#[derive(Debug, Args)]
#[command(
    after_help = "Examples:\n  skirmish batch orc_raid -n 5000 --set sides.orcs.0.count=8\n  \
                        skirmish batch orc_raid --precision 1% --find 'event: condition, target: Wizard, condition: dying'"
)]
pub struct Batch {
    /// The side that the answer is about, and for which a fight is best or worst [default: the first]
    #[arg(long)]
    side: Option<String>,
    /// List the fights with this event: its kind, or its fields as `expect` takes them
    #[arg(long, value_name = "EVENT")]
    find: Option<String>,
    /// How many of the fights that were found to list
    #[arg(long, value_name = "N", default_value_t = 100, requires = "find")]
    limit: usize,
    /// Print one row for each fight as it is played, in place of the report
    #[arg(long, value_enum, value_name = "FORMAT", conflicts_with_all = ["format", "table"])]
    rows: Option<RowFormat>,
    #[command(flatten)]
    fights: FightCountFlags,
    #[command(flatten)]
    sharding: Sharding,
    #[command(flatten)]
    common: Common,
}

pub fn batch(batch: &Batch, out: &mut dyn Write) -> Result<(), Failure> {
    let Batch { common, sharding, .. } = batch;
    let whole = batch.fights.schedule(common.seed, false);
    let schedule = sharding.narrow(&whole, common)?;
    let (mut output, libraries) = common.open::<BatchReport>()?;
    let questions = libraries.into_iter().map(|library| batch.question(&library));
    let questions: Vec<_> = questions.collect::<Result<_, _>>()?;

    let mut printed = Ok(());
    let (batches, stop) = match batch.rows {
        Some(format) => batch.stream(&questions, &schedule, format, out, &mut printed)?,
        None => with_workers(common.threads, |workers| {
            lab::Batch::run(&questions, &schedule, workers, None)
        })?,
    };
    let heading = common.heading(questions.iter().map(|question| &question.scenario), stop);
    let report = BatchReport { heading, batches, event: batch.find.clone() };
    output.add_replays(&report, questions.iter().map(|one| Some(&one.scenario)).collect());
    if batch.rows.is_some() {
        if printed.is_err() && output.page.is_none() {
            return Ok(printed?);
        }
        note(&plain(&report.answer()));
        note_left_out(&report);
        return output.finish(&report, printed);
    }
    let job = json!({"command": "batch", "fights": whole.fights.end, "find": batch.find, "limit": batch.limit, "side": batch.side});
    sharding.deliver(&report, job, common, &output, out)
}

impl Batch {
    fn question(&self, library: &Library) -> Result<Question, Failure> {
        let scenario = library.scenario()?;
        let claim = self.find.as_ref().map(|text| library.event(&scenario, text)).transpose()?;
        let side = side_of(&scenario, self.side.as_deref())?;
        Ok(Question { scenario, side, find: claim.map(|claim| (claim, self.limit)) })
    }

    /// Plays the fights and prints their rows. Once those cannot be `printed`, it plays on only for
    /// the sake of a page.
    fn stream(
        &self,
        questions: &[Question],
        schedule: &Schedule,
        format: RowFormat,
        out: &mut dyn Write,
        printed: &mut io::Result<()>,
    ) -> Result<(Vec<lab::Batch>, Stop), Failure> {
        let scenarios = questions.iter().map(|question| &question.scenario).collect();
        let started = RowWriter::start(out, format, scenarios, schedule.seed, self.find.is_some());
        let mut writer = started.map_err(|error| *printed = Err(error)).ok();
        let mut write = |rows: &[(usize, Row)]| {
            if let Some(writer) = writer.as_mut().filter(|_| printed.is_ok()) {
                let written = rows.iter().try_for_each(|(index, row)| writer.write(*index, row));
                *printed = written.and_then(|()| writer.flush());
            }
            printed.is_ok() || self.common.delivery.html.is_some()
        };
        let has_bar = has_terminal() && !io::stdout().is_terminal();
        with_progress(self.common.threads, has_bar, |workers| {
            lab::Batch::run(questions, schedule, workers, Some(&mut write))
        })
    }
}
