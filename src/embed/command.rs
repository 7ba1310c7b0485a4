//! What a game may have a combatant do.

use std::fmt;
use std::sync::Arc;

use crate::combat::{self, Aim, Pace, Style};
use crate::encounter::word;
use crate::grid::Square;
use crate::tactics::{Intent, Plan, Verb};

/// Stands for one state of one fight, and equals only its own clones.
#[derive(Clone, Debug, Default)]
pub(super) struct Moment(Arc<()>);

impl PartialEq for Moment {
    fn eq(&self, other: &Moment) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

/// One of the things that [`Fight::commands`](crate::Fight::commands) lists. It is good until the
/// fight next changes.
///
/// It displays as a line for a menu, whose wording may change.
#[derive(Clone, Debug)]
pub struct Command {
    pub(super) moment: Moment,
    pub(super) plan: Plan,
    verb: Verb,
    using: Option<String>,
    target: Option<String>,
    square: Square,
    label: String,
}

impl Command {
    pub(super) fn new(
        fight: &combat::Fight<'_>,
        moment: &Moment,
        (verb, intent, plan): (Verb, Intent<'_>, Plan),
    ) -> Command {
        Command {
            moment: moment.clone(),
            verb,
            using: intent.using.map(str::to_owned),
            target: intent.target.map(|target| fight[target].name.to_owned()),
            square: intent.from,
            label: label(fight, verb, &intent, &plan),
            plan,
        }
    }

    /// The verb, as an archetype's `do` names it: `attack`, `cast`, `move`, `end_turn` and so on.
    pub fn verb(&self) -> &str {
        word(self.verb)
    }

    /// The weapon, spell, item or special that it uses, or the verb's way, such as `pin`.
    pub fn using(&self) -> Option<&str> {
        self.using.as_deref()
    }

    /// The name of its target. For an area, that is one of those in it.
    pub fn target(&self) -> Option<&str> {
        self.target.as_deref()
    }

    /// The square that it acts from or moves to, as `[x, y]`.
    pub fn square(&self) -> [i32; 2] {
        [self.square.x, self.square.y]
    }
}

impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.label)
    }
}

fn styled(style: Style) -> Option<String> {
    match style {
        Style::Plain => None,
        Style::Power(points) => Some(format!("power attack {points}")),
        Style::Defensive => Some("defensively".into()),
        Style::Expertise(points) => Some(format!("combat expertise {points}")),
    }
}

fn label(fight: &combat::Fight<'_>, verb: Verb, intent: &Intent<'_>, plan: &Plan) -> String {
    let place = |Square { x, y }| format!("[{x}, {y}]");
    let mut words = vec![word(verb).replace('_', " ")];
    let target = intent.target.map(|target| fight[target].name);
    if matches!(verb, Verb::Cast | Verb::UseItem | Verb::UseSpecial | Verb::PickUp) {
        words.extend(intent.using.map(str::to_owned));
        words.extend(target.map(|target| format!("on {target}")));
    } else {
        let towards = if verb == Verb::Run { "at " } else { "" };
        words.extend(target.map(|target| format!("{towards}{target}")));
        words.extend(intent.using.map(|using| format!("with {using}")));
    }
    if intent.from != fight.actor().at {
        words.push(format!("to {}", place(intent.from)));
    }

    let mut notes = Vec::new();
    for command in plan {
        match command {
            combat::Command::Move { pace: Pace::Step, .. } => notes.push("five-foot step".into()),
            combat::Command::Leave => notes.push("leaving the fight".into()),
            combat::Command::DrawWeapon(_) => notes.push("drawing it".into()),
            combat::Command::Load(_) => notes.push("loading it".into()),
            combat::Command::Fetch(_) => notes.push("getting it out".into()),
            combat::Command::Attack { strike, style, .. } => {
                notes.extend(
                    strike.ranged.then(|| "ranged".into()).into_iter().chain(styled(*style)),
                );
            }
            combat::Command::Charge { style, .. } => notes.extend(styled(*style)),
            combat::Command::Aid { enemy, .. } => {
                notes.push(format!("against {}", fight[*enemy].name));
            }
            combat::Command::Use { aim, defensively, .. } => {
                match aim {
                    Aim::Area { origin, shape } => {
                        notes.push(format!("from the top left of {}", place(origin.squares().max)));
                        let (dx, dy) = shape.direction();
                        notes.extend(((dx, dy) != (0, 0)).then(|| format!("heading [{dx}, {dy}]")));
                    }
                    Aim::Creatures(targets) => notes.extend(
                        targets.iter().skip(1).map(|&id| format!("also {}", fight[id].name)),
                    ),
                    Aim::Unaimed => {}
                }
                notes.extend(defensively.then(|| "defensively".into()));
            }
            _ => {}
        }
    }
    if !notes.is_empty() {
        words.push(format!("({})", notes.join(", ")));
    }
    words.join(" ")
}
