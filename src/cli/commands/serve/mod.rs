//! `serve`: fights that another program drives, with a line of JSON each way.

mod protocol;

use std::io::{self, BufRead, Read, Write};

use clap::Args;

use self::protocol::{Answer, Request, Start};
use crate::cli::common::Failure;
use crate::cli::common::layers::Layers;
use crate::embed::{Command, Fight, FightError, Log, Scenario, Step};
use crate::load::{LoadError, Loader, escaped, suggest};

/// In bytes, without the line's end.
const LONGEST_LINE: usize = 8 << 20;

/// Let another program drive fights, through standard input and output
#[derive(Debug, Args)]
#[command(after_help = r#"Example:
  skirmish serve --ruleset arena

Each request is a line of JSON, and gets one in answer:
  {"do":"start","scenario":"ambush","seed":0,"fight":0,"control":["Hrolf"]}
  {"do":"start","text":"YAML","control":["Hrolf"]}
  {"do":"perform","command":3}    an index into the last answer's `commands`
  {"do":"delegate"}               its archetype makes this one decision
  {"do":"scores"}                 what its archetype would do, and why"#)]
pub struct Serve {
    #[command(flatten)]
    layers: Layers,
}

/// Why a request is refused.
#[derive(Debug, thiserror::Error)]
enum Refusal {
    #[error("the line is longer than {LONGEST_LINE} bytes")]
    TooLong,
    #[error("cannot read the request: it must be a JSON object with `do`")]
    NoObject,
    #[error("cannot read the request: {0}")]
    Unreadable(#[from] serde_json::Error),
    #[error("give `scenario` or `text`, and not both")]
    TwoScenarios,
    #[error("give a `scenario`, or its YAML as `text`")]
    NoScenario,
    #[error(r#"no fight has been started; send {{"do":"start","scenario":"ambush"}} or the like"#)]
    NoFight,
    #[error("there is no command {index}; they go from 0 to {last}")]
    NoSuchCommand { index: u64, last: usize },
    #[error("{0}")]
    UnknownName(String),
    #[error("{}", .0.to_string().trim_start_matches("error: "))]
    Load(#[from] LoadError),
    #[error(transparent)]
    Fight(#[from] FightError),
}

struct Session {
    loader: Loader,
    fight: Option<Fight>,
    /// Those of the last answer.
    commands: Vec<Command>,
}

/// Its answers have no colours to strip, so they go straight to the standard output.
pub fn serve(serve: &Serve) -> Result<(), Failure> {
    let mut out = io::stdout().lock();
    let mut session = Session { loader: serve.layers.loader(), fight: None, commands: Vec::new() };
    let (mut input, mut line) = (io::stdin().lock(), Vec::new());
    while let Some(request) = read_request(&mut input, &mut line)
        .map_err(|error| Failure::Usage(format!("cannot read the input: {error}")))?
    {
        let answer = request.and_then(|request| session.answer(request));
        let answer = answer.unwrap_or_else(|refusal| {
            serde_json::json!({"error": refusal.to_string()}).to_string()
        });
        writeln!(out, "{}", escaped(&answer))?;
        out.flush()?;
    }
    Ok(())
}

/// `None` at the end of the input. No more of a long line is kept than the limit.
fn read_request(
    input: &mut impl BufRead,
    line: &mut Vec<u8>,
) -> io::Result<Option<Result<Request, Refusal>>> {
    line.clear();
    if input.by_ref().take(LONGEST_LINE as u64 + 1).read_until(b'\n', line)? == 0 {
        return Ok(None);
    }
    if line.len() > LONGEST_LINE && line.last() != Some(&b'\n') {
        input.skip_until(b'\n')?;
        return Ok(Some(Err(Refusal::TooLong)));
    }
    // .NET starts a stream with a byte order mark.
    let json = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line).trim_ascii();
    let request =
        json.starts_with(b"{").then(|| serde_json::from_slice(json).map_err(Refusal::from));
    Ok(Some(request.unwrap_or(Err(Refusal::NoObject))))
}

impl Session {
    fn answer(&mut self, request: Request) -> Result<String, Refusal> {
        if let Request::Start(start) = &request {
            self.fight = Some(self.start(start)?);
        }
        let (fight, mut decision) = (self.fight.as_mut().ok_or(Refusal::NoFight)?, None);
        match request {
            Request::Start(_) => {}
            Request::Perform { command: index } => {
                let last = self.commands.len().checked_sub(1).ok_or(FightError::NotWaiting)?;
                let command =
                    usize::try_from(index).ok().and_then(|index| self.commands.get(index));
                fight.perform(command.ok_or(Refusal::NoSuchCommand { index, last })?)?;
            }
            Request::Delegate {} => fight.delegate()?,
            Request::Scores {} => decision = Some(fight.explain()?),
        }
        while fight.step() == Step::Going {}
        self.commands = fight.commands();
        let (events, scenario) = (fight.take_events(), fight.scenario());
        Ok(serde_json::to_string(&Answer::new(
            &scenario,
            fight,
            &self.commands,
            &events,
            decision.as_ref(),
        ))?)
    }

    fn start(&self, start: &Start) -> Result<Fight, Refusal> {
        let mut fight = Fight::new(&self.scenario(start)?, start.seed, start.fight);
        for name in start.control.iter().flatten() {
            fight.control(name).map_err(|error| {
                let help = suggest(name, fight.combatants().map(|one| one.name()));
                Refusal::UnknownName(
                    help.map_or(error.to_string(), |help| format!("{error}; {help}")),
                )
            })?;
        }
        fight.set_log(if start.explain { Log::Explained } else { Log::Events });
        Ok(fight)
    }

    /// With none named, that of the last fight.
    fn scenario(&self, start: &Start) -> Result<Scenario, Refusal> {
        match (&start.scenario, &start.text) {
            (Some(_), Some(_)) => Err(Refusal::TwoScenarios),
            (Some(path), None) => Ok(self.loader.load(path)?),
            (None, Some(text)) => Ok(self.loader.parse(text)?),
            (None, None) => self.fight.as_ref().map(Fight::scenario).ok_or(Refusal::NoScenario),
        }
    }
}
