//! What a game may have a combatant do.

use std::fmt;
use std::sync::Arc;

use crate::combat::{self, Aim, Deed, Pace, Style};
use crate::encounter::word;
use crate::grid::{FEET_PER_SQUARE, Square};
use crate::tactics::{Intent, Plan, Verb};

/// Stands for one state of one fight, and equals only its own clones.
#[derive(Clone, Debug, Default)]
pub(super) struct StateId(Arc<()>);

impl PartialEq for StateId {
    fn eq(&self, other: &StateId) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

/// One of the things that [`Fight::commands`](crate::Fight::commands) lists. It is good until the
/// fight next changes.
///
/// It displays as a line for a menu, whose wording may change.
#[derive(Clone, Debug)]
pub struct Command {
    pub(super) state_id: StateId,
    pub(super) plan: Plan,
    verb: Verb,
    using: Option<String>,
    target: Option<String>,
    square: Square,
    manner: Manner,
    label: String,
}

/// What tells apart commands with the same verb, thing, target and square.
#[derive(Clone, Debug, Default)]
struct Manner {
    pace: Option<Pace>,
    ranged: bool,
    /// Casting defensively counts as [`Style::Defensive`].
    style: Style,
    others: Vec<String>,
    area: Vec<Square>,
}

impl Manner {
    /// The manner of a plan, and the notes on it for a label.
    fn of(fight: &combat::Fight<'_>, plan: &Plan) -> (Manner, Vec<String>) {
        let (mut manner, mut notes) = (Manner::default(), Vec::new());
        for command in plan {
            match *command {
                combat::Command::Move { pace, .. } => {
                    manner.pace = Some(pace);
                    notes.extend(matches!(pace, Pace::Step).then(|| "five-foot step".into()));
                }
                combat::Command::Fly { height, .. } => {
                    manner.pace = Some(Pace::Walk);
                    notes.push(format!("to a height of {} ft", height * FEET_PER_SQUARE));
                }
                combat::Command::Leave => notes.push("leaving the fight".into()),
                combat::Command::Fetch(_) => notes.push("getting it out".into()),
                combat::Command::DrawWeapon(strike) => {
                    manner.ranged = strike.ranged;
                    notes.push("drawing it".into());
                }
                combat::Command::Load(_) => {
                    manner.ranged = true;
                    notes.push("loading it".into());
                }
                combat::Command::CoupDeGrace { strike, .. }
                | combat::Command::Ready { deed: Deed::Strike(strike), .. } => {
                    manner.ranged = strike.ranged
                }
                combat::Command::Attack { strike, style, .. } => {
                    (manner.ranged, manner.style) = (strike.ranged, style);
                    notes.extend(strike.ranged.then(|| "ranged".into()));
                    notes.extend(styled(style));
                }
                combat::Command::Charge { style, .. } => {
                    (manner.pace, manner.style) = (Some(Pace::Charge), style);
                    notes.extend(styled(style));
                }
                combat::Command::Aid { enemy, .. } => {
                    manner.others.push(fight[enemy].name.to_owned());
                    notes.push(format!("against {}", fight[enemy].name));
                }
                combat::Command::Use { ref aim, defensively, .. } => {
                    manner.note_aim(fight, aim, &mut notes);
                    manner.style = if defensively { Style::Defensive } else { Style::Plain };
                    notes.extend(styled(manner.style));
                }
                _ => {}
            }
        }
        (manner, notes)
    }

    fn note_aim(&mut self, fight: &combat::Fight<'_>, aim: &Aim, notes: &mut Vec<String>) {
        match *aim {
            Aim::Place(Square { x, y }) => {
                self.area = fight.squares_of(aim);
                notes.push(format!("at [{x}, {y}]"));
            }
            Aim::Area { origin, shape, level } => {
                notes.extend((level > 0).then(|| format!("{} ft up", level * FEET_PER_SQUARE)));
                self.area = fight.map.area(origin, shape);
                let (Square { x, y }, (dx, dy)) = (origin.squares().max, shape.direction());
                notes.push(format!("from the top left of [{x}, {y}]"));
                notes.extend(((dx, dy) != (0, 0)).then(|| format!("heading [{dx}, {dy}]")));
            }
            Aim::Creatures(ref all) => {
                let others = all.iter().skip(1).map(|&id| fight[id].name);
                self.others.extend(others.clone().map(str::to_owned));
                notes.extend(others.map(|name| format!("also {name}")));
            }
            Aim::Unaimed => {}
        }
    }
}

impl Command {
    pub(super) fn new(
        fight: &combat::Fight<'_>,
        state_id: &StateId,
        (verb, intent, plan): (Verb, Intent<'_>, Plan),
    ) -> Command {
        let (manner, notes) = Manner::of(fight, &plan);
        Command {
            state_id: state_id.clone(),
            verb,
            using: intent.using.map(str::to_owned),
            target: intent.target.map(|target| fight[target].name.to_owned()),
            square: intent.from,
            manner,
            label: label(fight, verb, &intent, &notes),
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

    /// How it gets there, as a `move` event's `pace`: `walk`, `step`, `withdraw`, `run` or `charge`.
    /// It is `None` if it does not move.
    pub fn pace(&self) -> Option<&str> {
        self.manner.pace.map(word)
    }

    /// The names of those whom it is aimed at besides its target: a spell's further targets, or the
    /// enemy that an ally is aided against.
    pub fn other_targets(&self) -> impl Iterator<Item = &str> {
        self.manner.others.iter().map(String::as_str)
    }

    /// The squares that its burst, spread, cone or line covers, if it has one, as `[x, y]`.
    pub fn area(&self) -> impl Iterator<Item = [i32; 2]> {
        self.manner.area.iter().map(|square| [square.x, square.y])
    }

    /// Whether its weapon is shot or thrown, or is made ready for that.
    pub fn is_ranged(&self) -> bool {
        self.manner.ranged
    }

    /// Whether it fights or casts defensively.
    pub fn is_defensive(&self) -> bool {
        self.manner.style == Style::Defensive
    }

    /// The points that it puts into Power Attack, or 0.
    pub fn power_attack(&self) -> i32 {
        if let Style::Power(points) = self.manner.style { points } else { 0 }
    }

    /// The points that it puts into Combat Expertise, or 0.
    pub fn combat_expertise(&self) -> i32 {
        if let Style::Expertise(points) = self.manner.style { points } else { 0 }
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

fn label(fight: &combat::Fight<'_>, verb: Verb, intent: &Intent<'_>, notes: &[String]) -> String {
    let mut words = vec![word(verb).replace('_', " ")];
    let target = intent.target.map(|target| fight[target].name);
    if matches!(verb, Verb::Cast | Verb::UseItem | Verb::UseSpecial | Verb::PickUp) {
        words.extend(intent.using.map(str::to_owned));
        words.extend(target.map(|target| format!("on {target}")));
    } else {
        let towards = match verb {
            Verb::Run => "at ",
            Verb::Ready => "for ",
            Verb::Delay => "until after ",
            _ => "",
        };
        words.extend(target.map(|target| format!("{towards}{target}")));
        words.extend(intent.using.map(|using| format!("with {using}")));
    }
    if intent.from != fight.actor().at {
        words.push(format!("to [{}, {}]", intent.from.x, intent.from.y));
    }
    if !notes.is_empty() {
        words.push(format!("({})", notes.join(", ")));
    }
    words.join(" ")
}
