//! Holds fights against what a scenario expects of them.

use serde_json::{Map, Value};

use super::workers::{Tally, Workers, least};
use crate::combat::CombatantId;
use crate::dice::FightSeed;
use crate::encounter::{Claim, Expectation, Observer, Recorder, Report, Scenario};
use crate::tactics::{Decision, Intent};

/// One fight in which a claim did or did not hold.
#[derive(Clone, Debug)]
pub struct ExampleFight {
    pub fight: u64,
    /// What was seen of the matter.
    pub seen: String,
    /// If too few events were as claimed, what came nearest.
    pub nearest: Option<String>,
    /// The decision that is_relevant on it most, by its number among all those of the fight.
    pub decision: Option<usize>,
}

#[derive(Clone, Debug, Default)]
pub struct Findings {
    pub fights: u64,
    pub held: u64,
    /// The first fight in which the claim failed, and the first in which it held.
    examples: [Option<u64>; 2],
}

impl Findings {
    pub fn gather(scenario: &Scenario, expectation: &Expectation, workers: &Workers) -> Findings {
        workers.set_remaining(expectation.fights);
        let play = |fight, findings: &mut Findings| {
            let fight_seed = FightSeed { seed: expectation.seed, fight };
            let holds = holds(scenario, &expectation.claim, fight_seed);
            findings.fights += 1;
            findings.held += u64::from(holds);
            findings.examples[usize::from(holds)].get_or_insert(fight);
        };
        workers.run(0..expectation.fights, &Findings::default(), &play).0
    }

    pub fn share(&self) -> f64 {
        self.held as f64 / self.fights.max(1) as f64
    }

    pub fn satisfy(&self, expectation: &Expectation) -> bool {
        expectation.share.map_or(self.held == self.fights, |share| share.contains(self.share()))
    }

    /// A fight that went the way that too many did.
    pub fn example(&self, scenario: &Scenario, expectation: &Expectation) -> Option<ExampleFight> {
        let too_often = expectation.share.is_some_and(|share| self.share() > share.most);
        let fight = self.examples[usize::from(too_often)]?;
        let fight_seed = FightSeed { seed: expectation.seed, fight };
        Some(ClaimObserver::fight(scenario, &expectation.claim, fight_seed, true).1)
    }
}

impl Tally for Findings {
    fn merge(&mut self, other: &Findings) {
        self.fights += other.fights;
        self.held += other.held;
        for (ours, theirs) in self.examples.iter_mut().zip(other.examples) {
            *ours = least(*ours, theirs);
        }
    }
}

/// Whether a claim holds in one fight.
pub(super) fn holds(scenario: &Scenario, claim: &Claim, fight_seed: FightSeed) -> bool {
    match *claim {
        Claim::Wins(side) => scenario.play_with(fight_seed, &mut ()).result.ok() == side,
        _ => ClaimObserver::fight(scenario, claim, fight_seed, false).0,
    }
}

/// Follows one fight for one claim.
struct ClaimObserver<'w> {
    recorder: Recorder<'w>,
    claim: &'w Claim,
    /// Whether to see every decision, so that one can be named.
    thorough: bool,
    decisions: usize,
    /// How many decisions or events the claim has been about so far.
    matches: usize,
    verdict: Option<(bool, String)>,
    decision: Option<usize>,
    /// Whether the turn under way has had a decision.
    has_decided: bool,
    nearest: Option<Miss>,
}

/// An event of the kind that a claim is about, which is not as it claims.
struct Miss {
    event: Value,
    /// The fields that differ.
    wrong: Vec<String>,
    /// The decision that led to it, if one did.
    decision: Option<usize>,
}

impl Miss {
    fn is_of_another(&self) -> bool {
        self.wrong.iter().any(|field| field == "actor")
    }

    /// The less, the nearer.
    fn distance(&self) -> (bool, usize) {
        (self.is_of_another(), self.wrong.len())
    }

    /// Its fields that say whose it is, and those that were `claimed`.
    fn show(&self, claimed: &Map<String, Value>) -> String {
        let is_identity = |field: &str| matches!(field, "round" | "actor" | "target");
        let fields = self.event.as_object().into_iter().flatten();
        let fields = fields.filter(|(field, _)| is_identity(field) || claimed.contains_key(*field));
        let fields: Vec<_> = fields.map(|(field, value)| format!("{field}: {value}")).collect();
        format!("the nearest differs in `{}`: {{{}}}", self.wrong.join("`, `"), fields.join(", "))
    }
}

impl ClaimObserver<'_> {
    fn fight(
        scenario: &Scenario,
        claim: &Claim,
        fight_seed: FightSeed,
        thorough: bool,
    ) -> (bool, ExampleFight) {
        let mut observer = ClaimObserver {
            recorder: Recorder::new(scenario, fight_seed),
            claim,
            thorough,
            decisions: 0,
            matches: 0,
            verdict: None,
            decision: None,
            has_decided: false,
            nearest: None,
        };
        let outcome = scenario.play_with(fight_seed, &mut observer);
        let ClaimObserver { verdict, matches, decision, nearest, .. } = observer;
        let (holds, seen) = verdict.unwrap_or_else(|| match claim {
            Claim::Decides { actor, .. } => {
                (false, format!("{} made no such decision", scenario.member(*actor).name))
            }
            Claim::NeverChooses { .. } => (true, "it never did".into()),
            Claim::Happens { times, .. } => {
                let seen = format!("it happened {matches} times, and was to happen {times}");
                (times.contains(matches as f64), seen)
            }
            Claim::Wins(side) => {
                let won = outcome.winner().map(|winner| format!("{} won", scenario.sides[winner]));
                (outcome.result.ok() == *side, won.unwrap_or("it was a draw".into()))
            }
        });
        let mut example = ExampleFight { fight: fight_seed.fight, seen, nearest: None, decision };
        if let Claim::Happens { fields, times } = claim
            && thorough
            && (matches as f64) < times.least
        {
            let kind = fields["event"].as_str().unwrap_or_default();
            let none = || (matches == 0).then(|| format!("there was no `{kind}` at all"));
            example.nearest = nearest.as_ref().map(|miss| miss.show(fields)).or_else(none);
            let cause = nearest.filter(|miss| !miss.is_of_another());
            example.decision = cause.map_or(example.decision, |miss| miss.decision);
        }
        (holds, example)
    }

    fn decision(&mut self, now: i32, decision: &Decision<'_>) {
        let (recorder, number) = (&self.recorder, self.decisions);
        let concerns = |actor: &CombatantId, round: &Option<i32>| {
            *actor == decision.actor && round.is_none_or(|round| round == now)
        };
        let choice = || {
            let Intent { using, target, .. } = decision.intent;
            let using = using.map_or(String::new(), |thing| format!(" using {thing}"));
            let target = target.map_or(String::new(), |id| format!(" on {}", recorder.name(id)));
            format!(
                "in round {now} {} chose {}{using}{target}",
                recorder.name(decision.actor),
                decision.chosen
            )
        };
        let is_relevant = match self.claim {
            Claim::Decides { actor, round, nth, chooses, using, target, scores }
                if concerns(actor, round) =>
            {
                self.matches += 1;
                if self.matches == nth + 1 {
                    let chosen = chooses.as_ref().is_none_or(|action| decision.takes(action))
                        && using.as_ref().is_none_or(|thing| {
                            decision.intent.using.and_then(|label| label.split(" (").next())
                                == Some(thing)
                        })
                        && target.is_none_or(|target| decision.intent.target == Some(target));
                    let miss = scores.iter().find_map(|(action, span)| {
                        let score =
                            decision.lineage(action).and_then(|own| Some(own.last()?.score));
                        let is_wrong = !score.is_some_and(|score| span.contains(score));
                        let score = score.unwrap_or(0.0);
                        is_wrong
                            .then(|| format!("{action} scored {score}, and was to score {span}"))
                    });
                    let holds = chosen && miss.is_none();
                    self.verdict = Some((holds, miss.filter(|_| chosen).unwrap_or_else(choice)));
                }
                self.matches == nth + 1
            }
            Claim::NeverChooses { actor, round, action }
                if concerns(actor, round) && self.verdict.is_none() && decision.takes(action) =>
            {
                self.verdict = Some((false, choice()));
                true
            }
            // Until an event points to a better one, the first of whoever the claim is about.
            Claim::Happens { fields, .. } => {
                let is = |field, value: Value| fields.get(field).is_none_or(|own| *own == value);
                let is_actor = is("actor", recorder.name(decision.actor).as_str().into());
                self.decision.is_none() && is_actor && is("round", now.into())
            }
            _ => false,
        };
        self.decision = is_relevant.then_some(number).or(self.decision);
        self.decisions += 1;
    }
}

impl Observer for ClaimObserver<'_> {
    fn wants_details(&self) -> bool {
        true
    }

    fn explains(&self, decider: CombatantId, now: i32) -> bool {
        match self.claim {
            _ if self.thorough => true,
            Claim::Decides { actor, round, .. } | Claim::NeverChooses { actor, round, .. } => {
                *actor == decider && round.is_none_or(|own| own == now) && self.verdict.is_none()
            }
            Claim::Happens { fields, .. } => fields["event"] == "decision",
            Claim::Wins(_) => false,
        }
    }

    fn observe(&mut self, round: i32, report: Report<'_, '_>) {
        self.recorder.follow(report);
        if let Report::Decision(decision) = &report {
            self.decision(round, decision);
        }
        let Claim::Happens { fields, times } = self.claim else { return };
        let event = self.recorder.record(round, report).to_json();
        self.has_decided = event["event"] == "decision"
            || (self.has_decided && event["event"] != "turn" && event["event"] != "round");
        if fields.iter().all(|(field, wanted)| has(&event[field], wanted)) {
            self.matches += 1;
            if self.matches as f64 == times.most.floor() + 1.0 {
                self.decision = self.decisions.checked_sub(1);
            }
        } else if self.thorough && event["event"] == fields["event"] {
            let wrong = fields.iter().filter(|(field, wanted)| !has(&event[field], wanted));
            let wrong = wrong.map(|(field, _)| field.clone()).collect();
            let decision = self.has_decided.then(|| self.decisions - 1);
            let miss = Miss { event, wrong, decision };
            if self.nearest.as_ref().is_none_or(|other| miss.distance() < other.distance()) {
                self.nearest = Some(miss);
            }
        }
    }
}

/// Whether a field has what is wanted: the same value, a number within `{min, max}`, a list with that
/// item in it, or a list that has what is wanted of each item.
fn has(field: &Value, wanted: &Value) -> bool {
    match (field, wanted) {
        (Value::Number(number), Value::Object(bounds)) => {
            bounds.get("min").is_none_or(|least| number.as_f64() >= least.as_f64())
                && bounds.get("max").is_none_or(|most| number.as_f64() <= most.as_f64())
        }
        (Value::Array(items), Value::Array(wanted)) => {
            items.len() == wanted.len()
                && items.iter().zip(wanted).all(|(item, wanted)| has(item, wanted))
        }
        (Value::Array(items), wanted) => items.iter().any(|item| has(item, wanted)),
        (Value::Object(fields), Value::Object(wanted)) => wanted
            .iter()
            .all(|(key, wanted)| fields.get(key).is_some_and(|field| has(field, wanted))),
        _ => field == wanted,
    }
}
