//! A review as an outline, JSON and CSV.

use serde_json::{Value, json};

use super::contrast::SideSelection;
use super::csv::{CsvTable, items, nested};
use super::figures::{range, rate, size};
use super::outline::{Block, IntervalRow, Intervals, List, Outline, Panel, Table, Unit};
use super::{Heading, LabReport, NO_FIGHTS, bounds};
use crate::lab::{Difference, Estimate, Finding, Instance, NamedOption, Review};
use crate::report::shell::shell_flag;
use crate::report::text::{counted, grouped, signed, words};
use crate::report::{joined, word};
use crate::tactics::Origin;

/// How many findings the text and the page go into, and how many inputs of each they name.
const DETAILED: usize = 5;
const INPUTS: usize = 4;

pub struct ReviewReport {
    pub heading: Heading,
    pub part: SideSelection,
    /// The one that they were given, if any.
    pub archetype: Option<String>,
    pub rollouts: usize,
    pub review: Review,
}

/// `approach when shoot is better`.
fn habit(Finding { habit, .. }: &Finding<'_>) -> String {
    let better = match habit.difference {
        Difference::Action => &habit.better,
        Difference::Using => "another weapon or power",
        Difference::Target => "another target",
        Difference::Square => "another square",
        Difference::Manner => "another style or aim",
    };
    format!("{} when {better} is better", habit.chosen)
}

/// A chance in percentage points, and its interval.
fn points(cost: Estimate) -> [String; 2] {
    let show = |value: f64| format!("{:.1}", 100.0 * value);
    [show(cost.value), range(cost, show)]
}

/// `shoot (longbow on Orc 2 at [3, 4])`.
fn option(action: &str, NamedOption { using, target, from: [x, y] }: &NamedOption) -> String {
    let using = using.as_deref().map(|using| format!(" {}", words(using))).unwrap_or_default();
    let target = target.as_ref().map(|target| format!(" on {target}")).unwrap_or_default();
    format!("{action} ({})", format!("{using}{target} at [{x}, {y}]").trim_start())
}

impl ReviewReport {
    fn subject(&self) -> String {
        let who = self.part.phrase();
        self.archetype.as_ref().map_or(who.clone(), |archetype| format!("{archetype} for {who}"))
    }

    /// `96 times, 21.0 points a fight`.
    fn summary(&self, finding: &Finding<'_>) -> String {
        let [cost, _] = points(finding.cost);
        let hp = format!(" and {} hit points", size(finding.hp_cost.value, 1));
        let hp = if self.review.is_one_sided() && finding.hp_cost.value > 0.0 { &hp } else { "" };
        format!("{}, {cost} points{hp} a fight", counted(finding.totals.count, "time"))
    }

    /// The command that explains the decision of an example.
    fn replay(&self, finding: &Finding<'_>, example: &Instance) -> String {
        let recast =
            self.archetype.as_ref().map(|archetype| format!(" {}", self.part.flags(archetype)));
        let is_of_actions = finding.habit.difference == Difference::Action
            && finding.habit.origin != Origin::Absent;
        let why_not =
            is_of_actions.then(|| format!(" {}", shell_flag("why-not", &finding.habit.better)));
        let (fight, actor) = (
            self.heading.replay(example.scenario, example.fight),
            shell_flag("actor", &example.actor),
        );
        format!(
            "{fight}{} {actor} --round {}{}",
            recast.unwrap_or_default(),
            example.round,
            why_not.unwrap_or_default()
        )
    }

    fn panels(&self) -> Vec<Panel> {
        let findings = self.review.findings();
        let details = findings
            .iter()
            .take(DETAILED)
            .enumerate()
            .map(|(index, finding)| self.details(index + 1, finding));
        [self.ranking(&findings)].into_iter().chain(details).chain([self.method()]).collect()
    }

    fn ranking(&self, findings: &[Finding<'_>]) -> Panel {
        let panel = Panel::new("Habits").help("The points of the chance of winning that each gives away in a fight, with 95% intervals.");
        if findings.is_empty() {
            return panel;
        }
        let mut table = Table::new("It chooses").figures([
            "Times",
            "Points a fight",
            "95% interval",
            "Hit points",
        ]);
        for finding in findings {
            let [cost, interval] = points(finding.cost);
            table.row(
                habit(finding),
                [
                    grouped(finding.totals.count),
                    cost,
                    interval,
                    format!("{:.1}", finding.hp_cost.value),
                ],
            );
        }
        let bars =
            findings.iter().map(|one| IntervalRow::new(habit(one), one.cost, points(one.cost)));
        panel.with(Intervals::dots(bars, Unit::Points)).with(table)
    }

    fn details(&self, place: usize, finding: &Finding<'_>) -> Panel {
        let Finding { habit: kind, totals, .. } = finding;
        let gaps = totals.gaps().into_iter().filter(|&(_, gap)| gap >= 0.005).take(INPUTS);
        let items = Vec::from_iter(gaps.map(|(name, gap)| format!("{name} {}", signed(gap))));
        let cause = match kind.origin {
            Origin::Barred => {
                format!("What {} requires bars the better option.", kind.better).into()
            }
            Origin::Absent => "No action of its archetype offers the better option.".into(),
            Origin::Scored if items.is_empty() => "No input tells the two apart.".into(),
            Origin::Scored => Block::List(List {
                label: "The inputs that favor its choice, in mean points".into(),
                items,
            }),
        };
        let example = totals.examples.first().map(|one| {
            let [chosen, better] =
                [option(&kind.chosen, &one.options[0]), option(&kind.better, &one.options[1])];
            let told = format!(
                "In round {} of fight {}, {} chose {chosen} over {better}, which won {:.0} points more often:",
                one.round, one.fight, one.actor, 100.0 * one.gain());
            [told.into(), Block::Command(self.replay(finding, one))]
        });
        Panel::captioned(format!("{place}. It chooses {}", habit(finding)))
            .with(cause)
            .with_all(example.into_iter().flatten())
    }

    fn method(&self) -> Panel {
        let review = &self.review;
        let (decisions, disagreements) =
            (counted(review.decisions, "decision"), grouped(review.disagreements()));
        let looked = format!(
            "Look-ahead preferred another option in {disagreements} of {decisions}, and fresh rollouts measured each of those."
        );
        let wins = format!("{} won {} of the fights", self.part.side, rate(review.win_rate()));
        let wins = match review.is_one_sided() {
            true => format!(
                "Since {wins}, one decision seldom changes the result, and hit points count too."
            ),
            false => format!(
                "As it plays now, {wins}. The costs overlap, so mending a habit may gain less."
            ),
        };
        let stock = "The ruleset's default archetype does better here, so it took over in the rollouts after each decision.";
        let stock = review.continued_as_stock.contains(&true).then_some(stock);
        Panel::new("What was measured").with(looked).with_all(stock).with(wins)
    }

    fn finding_json(&self, finding: &Finding<'_>) -> Value {
        let Finding { habit, totals, cost, hp_cost } = finding;
        let option = |NamedOption { using, target, from }: &NamedOption| json!({"using": using, "target": target, "from": from});
        let example = |one: &Instance| {
            json!({
                "scenario": self.heading.scenarios[one.scenario].name,
                "fight": one.fight,
                "round": one.round,
                "actor": one.actor,
                "chosen_option": option(&one.options[0]),
                "better_option": option(&one.options[1]),
                "replay": self.replay(finding, one),
            })
        };
        let gaps = totals.gaps().into_iter().filter(|_| habit.origin == Origin::Scored);
        json!({
            "chosen": habit.chosen,
            "better": habit.better,
            "differs_in": word(habit.difference),
            "better_is": word(habit.origin),
            "count": totals.count,
            "cost": cost.value,
            "cost_ci95": bounds(*cost),
            "hp_cost": hp_cost.value,
            "hp_cost_ci95": bounds(*hp_cost),
            "inputs": gaps.map(|(input, gap)| json!({"input": input, "gap": gap})).collect::<Value>(),
            "examples": totals.examples.iter().map(example).collect::<Value>(),
        })
    }
}

impl LabReport for ReviewReport {
    const KIND: &str = "review";
    const TABLES: &[CsvTable] = &[
        CsvTable {
            name: "findings",
            columns: "chosen better differs_in better_is seed fights decisions count cost cost_ci95_low cost_ci95_high \
                      hp_cost hp_cost_ci95_low hp_cost_ci95_high replay",
            rows: |report| {
                let with_replay =
                    |one: Value| joined(json!({"replay": one["examples"][0]["replay"]}), one);
                items(&report["findings"]).into_iter().map(with_replay).collect()
            },
        },
        CsvTable {
            name: "inputs",
            columns: "chosen better differs_in input gap",
            rows: |report| nested(items(&report["findings"]), |finding| items(&finding["inputs"])),
        },
    ];

    fn heading(&self) -> &Heading {
        &self.heading
    }

    fn answer(&self) -> String {
        let (findings, subject) = (self.review.findings(), self.subject());
        match findings.first() {
            _ if self.review.fights == 0 => NO_FIGHTS.into(),
            None => format!(
                "No habit of {subject} proved costly in {}.",
                counted(self.review.decisions, "decision")
            ),
            Some(worst) => format!(
                "The costliest habit of {subject} is to choose {}: {}.",
                habit(worst),
                self.summary(worst)
            ),
        }
    }

    fn outline(&self) -> Outline {
        let each = if self.heading.scenarios.len() > 1 { " of each" } else { "" };
        let subject = format!(
            "a review of {} in {}{each}",
            self.subject(),
            counted(self.review.fights, "fight")
        );
        let panels = if self.review.fights > 0 { self.panels() } else { Vec::new() };
        Outline {
            kind: "Review",
            chapters: vec![self.heading.chapter(&subject, self.answer(), panels)],
        }
    }

    fn fields(&self) -> Value {
        let review = &self.review;
        json!({
            "scenarios": self.heading.names(),
            "side": self.part.side,
            "who": self.part.who,
            "archetype": self.archetype,
            "rollouts": self.rollouts,
            "continued_as_stock": review.continued_as_stock,
            "fights": review.fights,
            "win_rate": review.win_rate(),
            "decisions": review.decisions,
            "disagreements": review.disagreements(),
            "findings": review.findings().iter().map(|finding| self.finding_json(finding)).collect::<Value>(),
        })
    }
}
