//! `run`: one fight, told or logged.

use std::io::Write;
use std::path::PathBuf;

use clap::{Args, ValueEnum};
use indexmap::IndexSet;

use super::view;
use crate::cli::common::layers::{Layers, warn_of_replacements};
use crate::cli::common::output::OutputFile;
use crate::cli::common::progress::while_busy;
use crate::cli::common::recasting::Recasting;
use crate::cli::common::reproduce::command_line;
use crate::cli::common::{Failure, usage_error};
use crate::combat::CombatantId;
use crate::dice::FightSeed;
use crate::embed::write_lines;
use crate::encounter::Scenario;
use crate::load::{canonical, suggest};
use crate::report::html::Replay;
use crate::report::{Focus, story};

/// Play one fight and tell it
#[derive(Debug, Args)]
#[command(
    after_help = "Examples:\n  skirmish run orc_raid --seed 7 --explain\n  skirmish run dragon --html dragon.html\n  skirmish run orc_raid --actor Wizard --round 1 --why-not attack"
)]
pub struct Run {
    /// A YAML file, or the name of a built-in scenario
    pub scenario: PathBuf,
    /// The seed of the dice
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub seed: u64,
    /// Replay this fight of the batch with the same seed, counting from 0
    #[arg(long, value_name = "K", default_value_t = 0)]
    pub fight: u64,
    /// Show each decision as a table of actions, inputs and scores
    #[arg(long)]
    pub explain: bool,
    /// Tell only this combatant's part, with its reasons, or with --explain its full tables; may be repeated
    #[arg(long, value_name = "NAME")]
    pub actor: Vec<String>,
    /// Explain only this round's decisions, and in full; may be repeated
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(i32).range(0..))]
    pub round: Vec<i32>,
    /// Say at each decision why this action was not chosen
    #[arg(long, value_name = "ACTION")]
    pub why_not: Option<String>,
    /// Tell the fight, or give its events
    #[arg(long, value_enum, default_value_t = LogFormat::Text)]
    pub format: LogFormat,
    /// Also write a page that replays the fight, with an inspector for its decisions
    #[arg(long, value_name = "FILE")]
    pub html: Option<PathBuf>,
    #[command(flatten)]
    pub recasting: Recasting,
    #[command(flatten)]
    pub layers: Layers,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum LogFormat {
    Text,
    Jsonl,
}

pub fn run(run: &Run, out: &mut dyn Write) -> Result<(), Failure> {
    if run.why_not.is_some() && matches!(run.format, LogFormat::Jsonl) {
        let help = "with `--format jsonl`, `--explain` gives every score and reason";
        return Err(usage_error(&format!("`--why-not` answers only in text; {help}")));
    }
    let library = run.layers.loader().library_to_play(&run.scenario)?;
    warn_of_replacements([&library]);
    let scenario = run.recasting.scenario(&library)?;
    let fight_seed = FightSeed { seed: run.seed, fight: run.fight };
    let focus = focus(run, &scenario)?;
    if let Some(path) = &run.html {
        let page = OutputFile::check(path)?;
        page.check_not_input(&[library])?;
        let record = || Replay::play(&scenario, fight_seed, &focus.clone().unwrap_or_default());
        let replay = while_busy("Recording the fight for the page", record);
        view::save(&page, replay, Some(&command_line(None)))?;
    }
    let explains = |who, round| focus.as_ref().is_some_and(|focus| focus.takes(who, round));
    let tell = |out: &mut dyn Write| match run.format {
        LogFormat::Text => story::tell(&scenario, fight_seed, focus.as_ref(), out),
        LogFormat::Jsonl => write_lines(&scenario, fight_seed, &explains, out).map(drop),
    };
    let is_to_file = std::fs::metadata("/dev/stdout").is_ok_and(|found| found.is_file());
    if is_to_file {
        while_busy("Playing the fight", || tell(out))?;
    } else if scenario.looks_ahead() {
        // The story waits, so that it does not mix with the progress on one screen.
        let mut told = Vec::new();
        while_busy("Looking ahead", || tell(&mut told))?;
        out.write_all(&told)?;
    } else {
        // A terminal shows the fight as it goes, and so may a pager at the end of a pipe.
        tell(out)?;
    }
    Ok(())
}

/// The decisions that `run` asks about, if any.
fn focus(run: &Run, scenario: &Scenario) -> Result<Option<Focus>, Failure> {
    if !run.explain && run.actor.is_empty() && run.round.is_empty() && run.why_not.is_none() {
        return Ok(None);
    }
    let names: Vec<_> = scenario.members.iter().map(|member| member.name.as_str()).collect();
    let mut actors = Vec::new();
    for name in &run.actor {
        actors.push(CombatantId(find("combatant", name, &names)? as _));
    }

    let members = (0..).map(CombatantId).zip(&scenario.members);
    let later = scenario.triggers.iter().flat_map(|trigger| &trigger.archetypes);
    let archetypes = members.map(|(id, member)| (id, &member.archetype));
    let archetypes = archetypes.chain(later.map(|(id, archetype)| (*id, archetype)));
    let archetypes = archetypes.filter(|(id, _)| actors.is_empty() || actors.contains(id));
    let actions = archetypes.flat_map(|(_, archetype)| &archetype.actions.actions);
    let actions: IndexSet<_> = actions.map(|action| action.name.as_str()).collect();
    let actions = Vec::from_iter(actions);
    let why_not = run.why_not.as_ref().map(|name| find("action", name, &actions));
    let why_not = why_not.transpose()?.map(|index| actions[index].to_owned());
    let is_brief = !run.explain && run.round.is_empty() && why_not.is_none();
    Ok(Some(Focus { actors, rounds: run.round.clone(), why_not, is_brief }))
}

/// The index of `name` among the `known` names, however it is spelt.
fn find(what: &str, name: &str, known: &[&str]) -> Result<usize, Failure> {
    known.iter().position(|other| canonical(other) == canonical(name)).ok_or_else(|| {
        let help = suggest(name, known.iter().copied());
        let help = help.map(|help| format!("; {help}")).unwrap_or_default();
        usage_error(&format!("unknown {what} `{name}`{help}"))
    })
}
