//! The map and those on it, in characters.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};

use super::board::{Board, Fighter, Presence};
use crate::grid::{Gait, Map, Space, Square};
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
    map: &'p Map,
    /// What was last drawn, and how many squares of zones there were.
    drawn: (Vec<Option<(Space, bool)>>, usize),
}

/// The space of each who is to be seen on the map, and whether it is standing.
fn positions(map: &Map, board: &Board) -> (Vec<Option<(Space, bool)>>, usize) {
    let position = |one: &Fighter| {
        let span = one.span as i32;
        let space =
            map.space(Gait::new(span, true, false), one.at).unwrap_or(Space::new(one.at, span));
        (one.presence == Presence::Here && one.inside.is_none()).then(|| (space, one.is_standing()))
    };
    (
        board.fighters.values().map(position).collect(),
        board.zones.iter().map(|(_, area, _)| area.len()).sum(),
    )
}

/// In the order of the roster. Each is its side's letter and its number in that side.
pub fn tokens(board: &Board) -> Vec<String> {
    let mut counts = [0; 26];
    let token = |one: &Fighter| {
        let letter = one.side % counts.len();
        counts[letter] += 1;
        format!("{}{}", char::from(b'A' + letter as u8), counts[letter])
    };
    board.fighters.values().map(token).collect()
}

impl<'p> MapView<'p> {
    pub fn new(map: &'p Map) -> MapView<'p> {
        MapView { map, drawn: Default::default() }
    }

    pub fn is_stale(&self, board: &Board) -> bool {
        positions(self.map, board) != self.drawn
    }

    /// Draws the map, or unless it is to be `whole` and fits, the part that has combatants in it.
    /// Those who are down are in lower case. A wall that a power has made is `=`, and any other zone `:`.
    pub fn draw(&mut self, out: &mut dyn Write, board: &Board, whole: bool) -> io::Result<()> {
        let (map, tokens) = (self.map, tokens(board));
        self.drawn = positions(map, board);
        let place = |(index, position): (usize, &Option<(Space, bool)>)| {
            position.map(|(space, is_standing)| (space, is_standing, index))
        };
        let mut placed: Vec<_> = self.drawn.0.iter().enumerate().filter_map(place).collect();
        placed.order_by_key(|&(space, is_standing, _)| (!is_standing, space.width()));
        let fits = |view: &Space| view.width().max(view.height()) <= LARGEST_VIEW;
        let crowd = placed.iter().map(|(space, ..)| space.grown(MARGIN)).reduce(Space::hull);
        let crowd = crowd.map(|crowd| crowd.intersection(map.bounds()));
        let crowd = crowd.filter(|view| whole || fits(view));
        let Some(view) = whole.then(|| map.bounds()).filter(fits).or(crowd) else {
            return writeln!(out, "  (too spread out to draw)");
        };

        let widths = tokens.iter().map(String::len).chain([2, view.max.x.to_string().len()]);
        let width = 1 + widths.max().unwrap_or(0);
        let columns: String = (view.min.x..=view.max.x).map(|x| format!("{x:>width$}")).collect();
        writeln!(out, "{DIM}     {columns}{DIM:#}")?;
        for y in view.min.y..=view.max.y {
            write!(out, "{DIM}{y:>5}{DIM:#}")?;
            for square in (view.min.x..=view.max.x).map(|x| Square::new(x, y)) {
                match placed.iter().find(|(space, ..)| space.contains(square)) {
                    Some(&(_, true, index)) => {
                        let style = side_style(board.fighters[index].side).bold();
                        write!(out, "{style}{:>width$}{style:#}", tokens[index])?;
                    }
                    Some(&(_, false, index)) => {
                        write!(out, "{DIM}{:>width$}{DIM:#}", tokens[index].to_lowercase())?;
                    }
                    None => {
                        let zone = board.zones.iter().rfind(|(_, area, _)| area.contains(&square));
                        let symbol = zone.map_or(map.terrain(square).symbol(), |&(.., is_wall)| {
                            if is_wall { '=' } else { ':' }
                        });
                        write!(out, "{symbol:>width$}")?;
                    }
                }
            }
            writeln!(out)?;
        }
        Ok(())
    }
}
