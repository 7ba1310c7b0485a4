//! The requests and answers of `serve`. `docs/serve.md` says what each field means.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Number;
use serde_json::value::RawValue;

use crate::embed::{Command, Event, Fight, Scenario};
use crate::encounter::Combatant;

/// Past this, a number with a decimal point may not be the whole number that was meant.
const LARGEST_EXACT: f64 = (1_u64 << f64::MANTISSA_DIGITS) as f64;

#[derive(Debug, Deserialize)]
#[serde(tag = "do", rename_all = "snake_case", deny_unknown_fields)]
pub enum Request {
    Start(Start),
    Perform {
        #[serde(deserialize_with = "whole")]
        command: u64,
    },
    Delegate {},
    Scores {},
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Start {
    pub scenario: Option<String>,
    pub text: Option<String>,
    #[serde(deserialize_with = "whole")]
    pub seed: u64,
    #[serde(deserialize_with = "whole")]
    pub fight: u64,
    pub control: Option<Vec<String>>,
    pub explain: bool,
}

/// Takes `3.0` as well as `3`, since some engines have no other numbers in JSON.
fn whole<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u64, D::Error> {
    let number = Number::deserialize(deserializer)?;
    let exact =
        number.as_f64().filter(|real| real.fract() == 0.0 && (0.0..LARGEST_EXACT).contains(real));
    let whole = number.as_u64().or(exact.map(|real| real as u64));
    whole.ok_or_else(|| D::Error::custom(format!("{number} is not a whole number from 0 up")))
}

#[derive(Serialize)]
pub struct Answer<'f> {
    #[serde(flatten)]
    state: State<'f>,
    round: u32,
    combatants: Vec<CombatantState<'f>>,
    events: Vec<&'f RawValue>,
    #[serde(skip_serializing_if = "Option::is_none")]
    decision: Option<&'f RawValue>,
}

#[derive(Serialize)]
#[serde(tag = "state", rename_all = "snake_case")]
enum State<'f> {
    Waiting { actor: Option<&'f str>, commands: Vec<ListedCommand<'f>> },
    Over { winner: Option<&'f str>, draw: Option<&'static str> },
}

#[derive(Serialize)]
struct ListedCommand<'f> {
    verb: &'f str,
    using: Option<&'f str>,
    target: Option<&'f str>,
    square: [i32; 2],
    pace: Option<&'f str>,
    #[serde(skip_serializing_if = "is_default")]
    other_targets: Vec<&'f str>,
    #[serde(skip_serializing_if = "is_default")]
    area: Vec<[i32; 2]>,
    #[serde(skip_serializing_if = "is_default")]
    ranged: bool,
    #[serde(skip_serializing_if = "is_default")]
    defensive: bool,
    #[serde(skip_serializing_if = "is_default")]
    power_attack: i32,
    #[serde(skip_serializing_if = "is_default")]
    combat_expertise: i32,
    label: String,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

#[derive(Serialize)]
struct CombatantState<'f> {
    name: &'f str,
    side: Option<&'f str>,
    at: [i32; 2],
    height: i32,
    span: i32,
    hp: i32,
    max_hp: i32,
    conditions: Vec<&'f str>,
    standing: bool,
    on_map: bool,
    hidden: bool,
}

impl<'f> Answer<'f> {
    /// For a fight that is waiting or over.
    pub fn new(
        scenario: &'f Scenario,
        fight: &'f Fight,
        commands: &'f [Command],
        events: &'f [Event],
        decision: Option<&'f Event>,
    ) -> Answer<'f> {
        let state = match fight.outcome() {
            Some(outcome) => State::Over {
                winner: outcome.winner().and_then(|side| scenario.sides().nth(side)),
                draw: outcome.draw(),
            },
            None => State::Waiting {
                actor: fight.waiting().map(|one| one.name()),
                commands: commands.iter().map(ListedCommand::of).collect(),
            },
        };
        let fields =
            |event: &'f Event| serde_json::from_str(event.json()).expect("an event is JSON");
        Answer {
            state,
            round: fight.round(),
            combatants: fight.combatants().map(|one| CombatantState::of(scenario, one)).collect(),
            events: events.iter().map(fields).collect(),
            decision: decision.map(fields),
        }
    }
}

impl<'f> ListedCommand<'f> {
    fn of(command: &'f Command) -> ListedCommand<'f> {
        ListedCommand {
            verb: command.verb(),
            using: command.using(),
            target: command.target(),
            square: command.square(),
            pace: command.pace(),
            other_targets: command.other_targets().collect(),
            area: command.area().collect(),
            ranged: command.is_ranged(),
            defensive: command.is_defensive(),
            power_attack: command.power_attack(),
            combat_expertise: command.combat_expertise(),
            label: command.to_string(),
        }
    }
}

impl<'f> CombatantState<'f> {
    fn of(scenario: &'f Scenario, one: Combatant<'f>) -> CombatantState<'f> {
        CombatantState {
            name: one.name(),
            side: scenario.sides().nth(one.side()),
            at: one.at(),
            height: one.height(),
            span: one.span(),
            hp: one.hp(),
            max_hp: one.max_hp(),
            conditions: one.conditions().collect(),
            standing: one.is_standing(),
            on_map: one.is_on_map(),
            hidden: one.is_hidden(),
        }
    }
}
