//! The commands and their flags.

use std::path::PathBuf;

use clap::builder::RangedU64ValueParser;
use clap::{Args, Parser, Subcommand, ValueEnum};

use crate::load::Loader;

const MOST_FIGHTS: u64 = 1_000_000_000_000;
const MOST_THREADS: u64 = 1024;

/// Plays d20-style fights on a grid, with utility AI that you write in YAML.
#[derive(Debug, Parser)]
#[command(version, after_help = "Start with:\n  skirmish run orc_raid\n  skirmish list scenarios")]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Play one fight and tell it
    #[command(after_help = "Example:\n  skirmish run orc_raid --seed 7 --explain")]
    Run(Run),
    /// Play many fights, and give win rates, rounds and deaths
    #[command(
        after_help = "Example:\n  skirmish batch orc_raid -n 5000 --set sides.orcs.0.count=8"
    )]
    Batch(Batch),
    /// Play archetypes on the same fights, and say which is better
    #[command(
        after_help = "Example:\n  skirmish compare mirror --side west --archetypes mindless,average"
    )]
    Compare(Compare),
    /// List the scenarios, creatures, spells or other things that there are
    #[command(after_help = "Example:\n  skirmish list creatures")]
    List(List),
    /// Show one thing: a creature with its derived numbers, or any definition
    #[command(after_help = "Example:\n  skirmish show creature orc")]
    Show(Show),
}

#[derive(Debug, Args)]
pub struct Layers {
    /// Lay a file over the rest; may be repeated
    #[arg(long, value_name = "FILE")]
    with: Vec<PathBuf>,
    /// Change one value, as in sides.orcs.0.count=6; may be repeated
    #[arg(long, value_name = "PATH=VALUE")]
    set: Vec<String>,
}

impl Layers {
    pub fn loader(&self) -> Loader {
        self.set.iter().fold(self.with.iter().fold(Loader::new(), Loader::with), Loader::set)
    }
}

#[derive(Debug, Args)]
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
    /// Tell the fight, or give its events
    #[arg(long, value_enum, default_value_t = LogFormat::Text)]
    pub format: LogFormat,
    #[command(flatten)]
    pub layers: Layers,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum LogFormat {
    Text,
    Jsonl,
}

/// What all the commands that play many fights take.
#[derive(Debug, Args)]
pub struct Trials {
    /// How many fights to play
    #[arg(short = 'n', long, value_name = "FIGHTS", default_value_t = 1000, value_parser = clap::value_parser!(u64).range(1..=MOST_FIGHTS))]
    pub fights: u64,
    /// The seed of the dice
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub seed: u64,
    /// How many threads to use; the result is the same [default: one for each core]
    #[arg(long, value_name = "N", value_parser = RangedU64ValueParser::<usize>::new().range(1..=MOST_THREADS))]
    pub threads: Option<usize>,
    /// The form of the report
    #[arg(long, value_enum, default_value_t = ReportFormat::Text)]
    pub format: ReportFormat,
    #[command(flatten)]
    pub layers: Layers,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum ReportFormat {
    Text,
    Json,
    Csv,
}

#[derive(Debug, Args)]
pub struct Batch {
    /// A YAML file, or the name of a built-in scenario
    pub scenario: PathBuf,
    #[command(flatten)]
    pub trials: Trials,
}

#[derive(Debug, Args)]
pub struct Compare {
    /// YAML files, or the names of built-in scenarios
    #[arg(value_name = "SCENARIO", required = true)]
    pub scenarios: Vec<PathBuf>,
    /// The side that plays the archetypes, and whose wins count
    #[arg(long)]
    pub side: String,
    /// Give the archetypes to this one combatant, and not to the whole side
    #[arg(long, value_name = "NAME")]
    pub who: Option<String>,
    /// Two or more archetypes; the first is the baseline
    #[arg(long, value_name = "A,B", value_delimiter = ',', required = true)]
    pub archetypes: Vec<String>,
    #[command(flatten)]
    pub trials: Trials,
}

/// What can be listed or shown. Each goes by its singular too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Topic {
    #[value(alias = "scenario")]
    Scenarios,
    #[value(alias = "creature")]
    Creatures,
    #[value(alias = "archetype")]
    Archetypes,
    #[value(alias = "spell")]
    Spells,
    #[value(alias = "special")]
    Specials,
    #[value(alias = "item")]
    Items,
    #[value(alias = "weapon")]
    Weapons,
    #[value(alias = "armors")]
    Armor,
    #[value(alias = "feat")]
    Feats,
    #[value(alias = "condition")]
    Conditions,
    #[value(alias = "type")]
    Types,
    #[value(alias = "rule")]
    Rules,
    #[value(alias = "input")]
    Inputs,
}

#[derive(Debug, Args)]
pub struct List {
    /// What to list
    pub kind: Topic,
    #[command(flatten)]
    pub layers: Layers,
}

#[derive(Debug, Args)]
pub struct Show {
    /// What kind of thing to show, as in `creature`
    pub kind: Topic,
    /// Its name
    pub name: String,
    /// The form to show it in; `yaml` can be loaded again
    #[arg(long, value_enum, default_value_t = ShowFormat::Text)]
    pub format: ShowFormat,
    #[command(flatten)]
    pub layers: Layers,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum ShowFormat {
    Text,
    Json,
    Yaml,
}
