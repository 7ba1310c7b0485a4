//! `tune`: an archetype's numbers, searched.

use std::io::Write;
use std::path::PathBuf;

use clap::Args;

use super::flags::{Common, SideFlags, Sources, share};
use super::values::Decimal;
use crate::cli::common::output::OutputFile;
use crate::cli::common::progress::with_workers;
use crate::cli::common::{Failure, usage_error};
use crate::lab::{Goal, LEAST_BUDGET, Stop, TuneRequest, TunedNumber};
use crate::load::{ArchetypeParts, Kind, Library, Number, canonical, suggest};
use crate::report::lab::TuneReport;
use crate::report::text::grouped;

const MOST_BUDGET: u64 = 1_000_000_000;
const BAD_BOUNDS: &str =
    "write the bounds from the lower to the higher, as in `actions.attack.base=0..50`";

/// Search an archetype's numbers for the best result or a target, and write what was found
#[derive(Debug, Args)]
#[command(
    after_help = "Examples:\n  skirmish tune mirror --side west --archetype average --out tuned.yaml\n  \
                        skirmish tune orc_raid --side orcs --archetype average --target party=70% --out orcs.yaml"
)]
pub struct Tune {
    /// The archetype to start from
    #[arg(long, value_name = "NAME")]
    archetype: String,
    /// Where to write the tuned archetype, as a file for --with
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// What to call it [default: the archetype's name and `_tuned`]
    #[arg(long)]
    name: Option<String>,
    /// The most fights to play, the final test included
    #[arg(long, value_name = "FIGHTS", default_value_t = 60_000, value_parser = clap::value_parser!(u64).range(1..=MOST_BUDGET))]
    budget: u64,
    /// Tune only the numbers at or below this path in the archetype, within any bounds; may be repeated [default: all]
    #[arg(long, value_name = "PATH[=LOW..HIGH]", value_parser = selection)]
    vary: Vec<Selection>,
    /// Aim for this win rate, as in 70% or party=70%, and not for the best result
    #[arg(long, value_name = "[SIDE=]RATE", value_parser = target, conflicts_with = "measure")]
    target: Option<Target>,
    /// Judge the gain on these scenarios, which are not searched; may be repeated [default: on fresh fights of those that are]
    #[arg(long, value_name = "SCENARIO", num_args = 1..)]
    test_on: Vec<PathBuf>,
    #[command(flatten)]
    cast: SideFlags,
    #[command(flatten)]
    common: Common,
}

#[derive(Clone, Debug)]
struct Selection {
    path: String,
    bounds: Option<[f64; 2]>,
}

fn selection(text: &str) -> Result<Selection, String> {
    let Some((path, range)) = text.split_once('=') else {
        return Ok(Selection { path: text.into(), bounds: None });
    };
    let value = |text| Decimal::read(text).map(Decimal::value);
    match range.split_once("..").and_then(|(least, most)| Some([value(least)?, value(most)?])) {
        bounds @ Some([least, most]) if least < most => Ok(Selection { path: path.into(), bounds }),
        _ => Err(BAD_BOUNDS.into()),
    }
}

#[derive(Clone, Debug)]
struct Target {
    side: Option<String>,
    rate: f64,
}

fn target(text: &str) -> Result<Target, String> {
    let (side, rate) =
        text.rsplit_once('=').map_or((None, text), |(side, rate)| (Some(side.into()), rate));
    Ok(Target { side, rate: share(rate)? })
}

pub fn tune(tune: &Tune, out: &mut dyn Write) -> Result<(), Failure> {
    let Tune { archetype, cast, common, budget, .. } = tune;
    let (file, (output, libraries)) = (OutputFile::check(&tune.out)?, common.open::<TuneReport>()?);
    file.check_not_input(&libraries)?;
    output.page.iter().try_for_each(|page| page.check_not_output(&file))?;
    let held_out = Sources { scenarios: tune.test_on.clone(), ..common.sources.clone() };
    let held_out = held_out.libraries(&common.sources.layers.loader())?;
    file.check_not_input(&held_out)?;
    output.check_not_input(&held_out)?;
    let least = LEAST_BUDGET * libraries.len().max(held_out.len()) as u64;
    if *budget < least {
        let least = grouped(least);
        return Err(usage_error(&format!("the `--budget` must be at least {least} fights")));
    }
    let target = tune.target.as_ref();
    let judged = target.and_then(|target| target.side.as_ref()).unwrap_or(&cast.side);
    let task = TuneRequest {
        libraries: &libraries,
        held_out: &held_out,
        recast: cast.recast(archetype),
        judged,
        goal: target.map_or(Goal::Best(cast.measure), |target| Goal::Rate(target.rate)),
        tuned_numbers: tune.tuned_numbers(&ArchetypeParts::of(&libraries, archetype)?.numbers)?,
        is_named: !tune.vary.is_empty(),
        seed: common.seed,
        budget: *budget,
    };
    let (original, name) = (task.variant(&[])?, tune.new_name(&libraries)?);
    let edits = task.tuned_numbers.iter().filter_map(|number| number.edit(number.at(0.0)));
    task.variant(&Vec::from_iter(edits))?;
    let tested = if held_out.is_empty() { Vec::new() } else { task.tested_variant(&[])? };
    if let Some(seen) =
        tested.iter().find(|one| original.iter().any(|own| own.scenario.hash == one.scenario.hash))
    {
        let message =
            format!("`{}` is searched, so it cannot be in `--test-on` too", seen.scenario.name);
        return Err(usage_error(&message));
    }
    let definition = |library: &Library| library.definition(Kind::Archetypes, archetype).ok();
    if held_out.iter().any(|other| definition(other) != definition(&libraries[0])) {
        return Err(usage_error(&format!("the scenarios do not agree on what `{archetype}` is")));
    }
    let to_compare = if tested.is_empty() { &common.sources.scenarios } else { &tune.test_on };

    let tuning = with_workers(common.threads, |workers| task.run(workers))??;
    let stop = if tuning.test.is_some() { Stop::Fights } else { Stop::Interrupt };
    let has_result = tuning.test.is_some() || !tuning.progress.is_empty();
    let report = TuneReport {
        heading: common.heading(original.iter().map(|lineup| &lineup.scenario), stop),
        part: cast.part(),
        archetype: archetype.clone(),
        name,
        out: has_result.then(|| tune.out.to_string_lossy().into_owned()),
        goal: task.goal,
        judged: judged.clone(),
        budget: *budget,
        compare: common.sources.layers.command("compare", to_compare),
        held_out: tested.iter().map(|one| one.scenario.name.clone()).collect(),
        tuning,
    };
    let saved = has_result.then(|| file.write(|file| report.yaml(file, &output.command)));
    // The report lists the changes, so it is printed even if the file could not be written.
    let delivered = output.deliver(&report, out);
    saved.unwrap_or(Ok(())).and(delivered)
}

impl Tune {
    fn new_name(&self, libraries: &[Library]) -> Result<String, Failure> {
        let name = self.name.clone().unwrap_or_else(|| canonical(&self.archetype) + "_tuned");
        if libraries.iter().any(|library| library.definition(Kind::Archetypes, &name).is_ok()) {
            let message = format!("there is already an archetype `{name}`; give another `--name`");
            return Err(usage_error(&message));
        }
        Ok(libraries[0].check_name(&name).map(|()| name)?)
    }

    /// The numbers to tune. One that several `--vary` take in has the bounds of the last.
    fn tuned_numbers(&self, numbers: &[Number]) -> Result<Vec<TunedNumber>, Failure> {
        let archetype = &self.archetype;
        let own = format!("archetypes.{}.", canonical(archetype));
        let takes = |selection: &Selection, number: &Number| {
            let wanted = canonical(&selection.path) + ".";
            (canonical(&number.path.join(".")) + ".")
                .starts_with(wanted.strip_prefix(&own).unwrap_or(&wanted))
        };
        let is_unmatched = |one: &&Selection| !numbers.iter().any(|number| takes(one, number));
        if let Some(Selection { path, .. }) = self.vary.iter().find(is_unmatched) {
            let paths: Vec<_> = numbers.iter().map(|number| number.path.join(".")).collect();
            let help = suggest(path, paths.iter().map(String::as_str));
            let help = help.map(|help| format!("; {help}")).unwrap_or_default();
            let message = format!("`{archetype}` has no number to tune at `{path}`{help}");
            return Err(usage_error(&message));
        } else if numbers.is_empty() {
            return Err(usage_error(&format!("`{archetype}` has no number to tune")));
        }
        let tuned_number = |number| {
            let selection = self.vary.iter().rfind(|one| takes(one, number));
            let bounds = selection.and_then(|selection| selection.bounds);
            (selection.is_some() || self.vary.is_empty())
                .then(|| TunedNumber::new(number, bounds, numbers))
        };
        Ok(numbers.iter().filter_map(tuned_number).collect())
    }
}
