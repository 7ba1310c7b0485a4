//! Where everyone is and how they are, as the events have told it, and its picture.

use std::io::{self, Write};

use super::side_style;
use crate::combat::{Act, Combatant, CombatantId, Event};
use crate::encounter::Scenario;
use crate::grid::{Gait, Space, Square};
use crate::report::text::{DIM, words};
use crate::rules::{ConditionId, Switch};

/// A map wider or taller than this is cut down to where the combatants are.
const LARGEST_VIEW: i32 = 40;
/// The squares that are shown around the combatants when the view is cut down.
const MARGIN: i32 = 2;

struct Piece {
    token: String,
    side: usize,
    gait: Gait,
    /// `None` off the map.
    at: Option<Square>,
    has_left: bool,
    hp: i32,
    max_hp: i32,
    nonlethal: i32,
    conditions: Vec<ConditionId>,
}

pub struct Board<'b> {
    scenario: &'b Scenario,
    pieces: Vec<Piece>,
    /// What was last drawn: each piece's square, and whether it was down.
    drawn: Vec<(Option<Square>, bool)>,
}

impl<'b> Board<'b> {
    pub fn new(scenario: &'b Scenario) -> Board<'b> {
        Board { scenario, pieces: Vec::new(), drawn: Vec::new() }
    }

    /// A token is its side's letter and its number in that side.
    pub fn enter(&mut self, combatants: &[Combatant<'_>]) {
        for one in combatants {
            let side = one.side.index();
            let number =
                1 + self.pieces.iter().filter(|piece| piece.side % 26 == side % 26).count();
            self.pieces.push(Piece {
                token: format!("{}{number}", char::from(b'A' + (side % 26) as u8)),
                side,
                gait: one.gait(),
                at: (!one.is_awaited()).then_some(one.at),
                has_left: false,
                hp: one.hp,
                max_hp: one.stats.max_hp,
                nonlethal: 0,
                conditions: one.conditions.iter().collect(),
            });
        }
    }

    pub fn follow(&mut self, event: &Event<'_>) {
        match *event {
            Event::Arrive { actor, at } => self.pieces[actor.index()].at = Some(at),
            Event::Move { actor, ref path, .. } => {
                self.pieces[actor.index()].at = path.last().copied()
            }
            Event::Act { actor, act: Act::Leave | Act::Rout, .. } => {
                let piece = &mut self.pieces[actor.index()];
                (piece.at, piece.has_left) = (None, true);
            }
            Event::Damage { target, hp, nonlethal, .. } => self.hurt(target, hp, nonlethal),
            Event::Heal { target, hp, nonlethal, .. } => self.hurt(target, hp, -nonlethal),
            Event::Vigor { target, hp, max_hp } => {
                self.pieces[target.index()].max_hp = max_hp;
                self.hurt(target, hp, 0);
            }
            Event::Condition { target, condition, active, .. } => {
                let conditions = &mut self.pieces[target.index()].conditions;
                conditions.retain(|&own| own != condition);
                conditions.extend(active.then_some(condition));
            }
            _ => {}
        }
    }

    fn hurt(&mut self, target: CombatantId, hp: i32, nonlethal: i32) {
        let piece = &mut self.pieces[target.index()];
        (piece.hp, piece.nonlethal) = (hp, piece.nonlethal.saturating_add(nonlethal));
    }

    pub fn token(&self, id: CombatantId) -> &str {
        &self.pieces[id.index()].token
    }

    pub fn is_down(&self, id: CombatantId) -> bool {
        self.lies(&self.pieces[id.index()])
    }

    fn lies(&self, piece: &Piece) -> bool {
        let beaten = |&id: &ConditionId| {
            id == ConditionId::DEAD
                || self.scenario.rules.condition(id).traits.switches.contains(Switch::Beaten)
        };
        piece.hp < 0 || piece.nonlethal > piece.hp || piece.conditions.iter().any(beaten)
    }

    /// Hit points and conditions, leaving out the `unsaid` ones and those that others imply.
    pub fn state(&self, id: CombatantId, unsaid: &[ConditionId]) -> String {
        let (piece, rules) = (&self.pieces[id.index()], &self.scenario.rules);
        if piece.conditions.contains(&ConditionId::DEAD) {
            return "dead".into();
        }
        let implied = |own| {
            piece
                .conditions
                .iter()
                .any(|&other| other != own && rules.condition(other).implies.contains(own))
        };
        let obvious = |own| {
            unsaid.contains(&own) || implied(own) || (own == ConditionId::PRONE && self.lies(piece))
        };
        let mut parts = vec![format!("{}/{} hp", piece.hp, piece.max_hp)];
        parts.extend((piece.nonlethal > 0).then(|| format!("{} nonlethal", piece.nonlethal)));
        parts.extend(
            piece
                .conditions
                .iter()
                .filter(|&&own| !obvious(own))
                .map(|&own| words(&rules.condition(own).name)),
        );
        parts.extend(
            piece
                .at
                .is_none()
                .then(|| if piece.has_left { "fled" } else { "yet to arrive" }.to_owned()),
        );
        parts.join(", ")
    }

    fn picture(&self) -> Vec<(Option<Square>, bool)> {
        self.pieces.iter().map(|piece| (piece.at, self.lies(piece))).collect()
    }

    pub fn has_changed(&self) -> bool {
        self.picture() != self.drawn
    }

    /// Draws the map, or unless it is to be `whole` and fits, the part that has combatants in it.
    /// Those who are down are in lower case.
    pub fn draw(&mut self, out: &mut dyn Write, whole: bool) -> io::Result<()> {
        self.drawn = self.picture();
        let map = &self.scenario.map;
        let mut placed: Vec<(Space, &Piece)> = self
            .pieces
            .iter()
            .filter_map(|piece| Some((map.space(piece.gait, piece.at?)?, piece)))
            .collect();
        placed.sort_by_key(|(space, piece)| (self.lies(piece), space.width()));
        let fits = |view: &Space| view.width().max(view.height()) <= LARGEST_VIEW;
        let crowd = placed
            .iter()
            .map(|(space, _)| space.grown(MARGIN))
            .reduce(Space::hull)
            .map(|crowd| crowd.intersection(map.bounds()));
        let Some(view) =
            whole.then(|| map.bounds()).filter(fits).or(crowd.filter(|view| whole || fits(view)))
        else {
            return writeln!(out, "  (too spread out to draw)");
        };

        let width = 1 + self
            .pieces
            .iter()
            .map(|piece| piece.token.len())
            .chain([2, view.max.x.to_string().len()])
            .max()
            .unwrap_or(0);
        let columns: String = (view.min.x..=view.max.x).map(|x| format!("{x:>width$}")).collect();
        writeln!(out, "{DIM}     {columns}{DIM:#}")?;
        for y in view.min.y..=view.max.y {
            write!(out, "{DIM}{y:>5}{DIM:#}")?;
            for square in (view.min.x..=view.max.x).map(|x| Square::new(x, y)) {
                match placed.iter().find(|(space, _)| space.contains(square)) {
                    Some((_, piece)) if self.lies(piece) => {
                        write!(out, "{DIM}{:>width$}{DIM:#}", piece.token.to_lowercase())?
                    }
                    Some((_, piece)) => write!(
                        out,
                        "{0}{1:>width$}{0:#}",
                        side_style(piece.side).bold(),
                        piece.token
                    )?,
                    None => write!(out, "{:>width$}", map.terrain(square).symbol())?,
                }
            }
            writeln!(out)?;
        }
        Ok(())
    }
}
