//! Whether an expectation was met, and if not, the decision that bears on it.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};

use super::shell::shell_flag;
use super::story::decision::table::{self, Detail};
use super::text::{counted, grouped, percent, plain};
use crate::combat::CombatantId;
use crate::dice::FightSeed;
use crate::encounter::log::events::Decision;
use crate::encounter::{Claim, Expectation, Observer, Recorder, Report, Scenario};
use crate::lab::{ExampleFight, Findings};

const PASSED: Style = AnsiColor::Green.on_default();
const FAILED: Style = AnsiColor::Red.on_default().bold();

pub struct ExpectationReport<'r> {
    pub scenario: &'r Scenario,
    pub expectation: &'r Expectation,
    pub findings: &'r Findings,
    /// The command line that plays the scenario.
    pub run: &'r str,
}

impl ExpectationReport<'_> {
    pub fn text(&self, out: &mut dyn Write) -> io::Result<()> {
        let ExpectationReport { scenario, expectation, findings, .. } = *self;
        let about = plain(&expectation.about.split_whitespace().collect::<Vec<_>>().join(" "));
        let (held, fights) = (grouped(findings.held), counted(findings.fights, "fight"));
        let tally = format!("held in {held} of {fights}, or {}", percent(findings.share()));
        if findings.satisfy(expectation) {
            let tally = expectation.share.map(|_| format!(" ({tally})")).unwrap_or_default();
            return writeln!(out, "  {PASSED}ok{PASSED:#}      {about}{tally}");
        }

        writeln!(out, "  {FAILED}FAILED{FAILED:#}  {about}\n    at {}", plain(&expectation.place))?;
        match expectation.share {
            Some(share) => {
                writeln!(out, "    {tally}, and was to hold in {}", share.show(percent))?
            }
            None if findings.fights > 1 => writeln!(out, "    {tally}, and was to hold in all")?,
            None => {}
        }
        if let Some(example) = findings.example(scenario, expectation) {
            self.example(out, &example)?;
        }
        writeln!(out)
    }

    fn example(&self, out: &mut dyn Write, example: &ExampleFight) -> io::Result<()> {
        let (seed, fight) = (self.expectation.seed, example.fight);
        writeln!(out, "    seen in fight {fight}: {}", plain(&example.seen))?;
        example.nearest.iter().try_for_each(|nearest| writeln!(out, "    {}", plain(nearest)))?;
        let is_about_winning = matches!(self.expectation.claim, Claim::Wins(_));
        let mut focus = if is_about_winning { "" } else { "--explain" }.to_owned();
        if let Some(before) = example.decision {
            let recorder = Recorder::new(self.scenario, FightSeed { seed, fight });
            let mut finder = DecisionFinder { recorder, before, found: None };
            self.scenario.play_with(finder.recorder.fight_seed, &mut finder);
            if let Some((round, decision)) = finder.found {
                writeln!(out, "    in round {round}, {}", plain(&decision.actor))?;
                table::write(out, &decision, Detail::Stages)?;
                focus = format!("{} --round {round}", shell_flag("actor", &decision.actor));
            }
        }
        let command = format!("{} --seed {seed} --fight {fight} {focus}", self.run);
        writeln!(out, "    replay: {}", plain(command.trim_end()))
    }
}

/// Records one decision of a fight.
struct DecisionFinder<'f> {
    recorder: Recorder<'f>,
    /// How many decisions are still to pass.
    before: usize,
    found: Option<(i32, Decision)>,
}

impl Observer for DecisionFinder<'_> {
    fn explains(&self, _: CombatantId, _: i32) -> bool {
        self.found.is_none()
    }

    fn observe(&mut self, round: i32, report: Report<'_, '_>) {
        self.recorder.follow(report);
        match report {
            Report::Decision(_) if self.before > 0 => self.before -= 1,
            Report::Decision(found) => self.found = Some((round, self.recorder.decision(found))),
            _ => {}
        }
    }
}
