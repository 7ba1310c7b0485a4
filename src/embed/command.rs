//! What a game may have a combatant do.

use std::fmt;
use std::sync::Arc;

use crate::combat::{self, Aim, CombatantId, Pace, Style};
use crate::encounter::word;
use crate::grid::Square;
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
    fn of(fight: &combat::Fight<'_>, plan: &Plan) -> Manner {
        let (mut manner, name) = (Manner::default(), |&id: &CombatantId| fight[id].name.to_owned());
        for command in plan {
            match *command {
                combat::Command::Move { pace, .. } => manner.pace = Some(pace),
                combat::Command::DrawWeapon(strike)
                | combat::Command::CoupDeGrace { strike, .. } => manner.ranged = strike.ranged,
                combat::Command::Load(_) => manner.ranged = true,
                combat::Command::Attack { strike, style, .. } => {
                    (manner.ranged, manner.style) = (strike.ranged, style);
                }
                combat::Command::Charge { style, .. } => {
                    (manner.pace, manner.style) = (Some(Pace::Charge), style);
                }
                combat::Command::Aid { enemy, .. } => manner.others.push(name(&enemy)),
                combat::Command::Use { ref aim, defensively, .. } => {
                    manner.style = if defensively { Style::Defensive } else { Style::Plain };
                    match *aim {
                        Aim::Area { origin, shape } => manner.area = fight.map.area(origin, shape),
                        Aim::Creatures(ref all) => {
                            manner.others.extend(all.iter().skip(1).map(name))
                        }
                        Aim::Unaimed => {}
                    }
                }
                _ => {}
            }
        }
        manner
    }
}

impl Command {
    pub(super) fn new(
        fight: &combat::Fight<'_>,
        state_id: &StateId,
        (verb, intent, plan): (Verb, Intent<'_>, Plan),
    ) -> Command {
        Command {
            state_id: state_id.clone(),
            verb,
            using: intent.using.map(str::to_owned),
            target: intent.target.map(|target| fight[target].name.to_owned()),
            square: intent.from,
            manner: Manner::of(fight, &plan),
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

    let name = |id: &CombatantId| fight[*id].name;
    let also = |id| format!("also {}", name(id));
    let mut notes = Vec::new();
    for command in plan {
        match command {
            combat::Command::Move { pace: Pace::Step, .. } => notes.push("five-foot step".into()),
            combat::Command::Leave => notes.push("leaving the fight".into()),
            combat::Command::DrawWeapon(_) => notes.push("drawing it".into()),
            combat::Command::Load(_) => notes.push("loading it".into()),
            combat::Command::Fetch(_) => notes.push("getting it out".into()),
            combat::Command::Attack { strike, style, .. } => {
                notes.extend(strike.ranged.then(|| "ranged".into()));
                notes.extend(styled(*style));
            }
            combat::Command::Charge { style, .. } => notes.extend(styled(*style)),
            combat::Command::Aid { enemy, .. } => notes.push(format!("against {}", name(enemy))),
            combat::Command::Use { aim, defensively, .. } => {
                match aim {
                    Aim::Area { origin, shape } => {
                        notes.push(format!("from the top left of {}", place(origin.squares().max)));
                        let (dx, dy) = shape.direction();
                        notes.extend(((dx, dy) != (0, 0)).then(|| format!("heading [{dx}, {dy}]")));
                    }
                    Aim::Creatures(all) => notes.extend(all.iter().skip(1).map(also)),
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
