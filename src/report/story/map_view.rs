//! The map and those on it, in characters.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};

use super::board::{Board, Fighter, Presence};
use crate::encounter::Scenario;
use crate::grid::{Space, Square};
use crate::report::text::DIM;
use crate::sort::Sort;

/// A map wider or taller than this is cut down to where the combatants are.
const LARGEST_VIEW: i32 = 40;
/// The squares that are shown around the combatants when the view is cut down.
const MARGIN: i32 = 2;

pub fn side_style(side: usize) -> Style {
    [AnsiColor::Cyan, AnsiColor::Yellow, AnsiColor::Magenta, AnsiColor::Green][side % 4]
        .on_default()
}

pub struct MapView<'p> {
    scenario: &'p Scenario,
    /// In the order of the roster. Each is its side's letter and its number in that side.
    pub tokens: Vec<String>,
    /// What was last drawn.
    drawn: Vec<Option<(Square, bool)>>,
}

/// The square of each who is on the map, and whether it is standing.
fn positions(board: &Board) -> Vec<Option<(Square, bool)>> {
    let position =
        |one: &Fighter| (one.presence == Presence::Here).then(|| (one.at, one.is_standing()));
    board.fighters.values().map(position).collect()
}

impl<'p> MapView<'p> {
    pub fn new(scenario: &'p Scenario) -> MapView<'p> {
        let mut counts = [0; 26];
        let tokens = scenario.members.iter().map(|member| {
            let letter = member.side.index() % counts.len();
            counts[letter] += 1;
            format!("{}{}", char::from(b'A' + letter as u8), counts[letter])
        });
        MapView { scenario, tokens: tokens.collect(), drawn: Vec::new() }
    }

    pub fn is_stale(&self, board: &Board) -> bool {
        positions(board) != self.drawn
    }

    /// Draws the map, or unless it is to be `whole` and fits, the part that has combatants in it.
    /// Those who are down are in lower case.
    pub fn draw(&mut self, out: &mut dyn Write, board: &Board, whole: bool) -> io::Result<()> {
        self.drawn = positions(board);
        let Scenario { map, members, .. } = self.scenario;
        let place = |(index, position): (usize, &Option<(Square, bool)>)| {
            let (at, is_standing) = (*position)?;
            Some((map.space(members[index].creature.gait(), at)?, is_standing, index))
        };
        let mut placed: Vec<_> = self.drawn.iter().enumerate().filter_map(place).collect();
        placed.order_by_key(|&(space, is_standing, _)| (!is_standing, space.width()));
        let fits = |view: &Space| view.width().max(view.height()) <= LARGEST_VIEW;
        let crowd = placed.iter().map(|(space, ..)| space.grown(MARGIN)).reduce(Space::hull);
        let crowd = crowd.map(|crowd| crowd.intersection(map.bounds()));
        let crowd = crowd.filter(|view| whole || fits(view));
        let Some(view) = whole.then(|| map.bounds()).filter(fits).or(crowd) else {
            return writeln!(out, "  (too spread out to draw)");
        };

        let widths = self.tokens.iter().map(String::len).chain([2, view.max.x.to_string().len()]);
        let width = 1 + widths.max().unwrap_or(0);
        let columns: String = (view.min.x..=view.max.x).map(|x| format!("{x:>width$}")).collect();
        writeln!(out, "{DIM}     {columns}{DIM:#}")?;
        for y in view.min.y..=view.max.y {
            write!(out, "{DIM}{y:>5}{DIM:#}")?;
            for square in (view.min.x..=view.max.x).map(|x| Square::new(x, y)) {
                match placed.iter().find(|(space, ..)| space.contains(square)) {
                    Some(&(_, true, index)) => {
                        let style = side_style(members[index].side.index()).bold();
                        write!(out, "{style}{:>width$}{style:#}", self.tokens[index])?;
                    }
                    Some(&(_, false, index)) => {
                        write!(out, "{DIM}{:>width$}{DIM:#}", self.tokens[index].to_lowercase())?;
                    }
                    None => write!(out, "{:>width$}", map.terrain(square).symbol())?,
                }
            }
            writeln!(out)?;
        }
        Ok(())
    }
}
