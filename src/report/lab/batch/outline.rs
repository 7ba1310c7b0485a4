//! A batch as it is read: its answer, tables and charts.

use std::cmp::Reverse;

use super::{Section, uses};
use crate::encounter::Draw;
use crate::lab::{Batch, Estimate, MemberTotals, Notable, SquareLosses, Supply};
use crate::report::lab::figures::{per_fight, range, rate, rate_range, size, with_draws};
use crate::report::lab::outline::{
    Axis, Bar, Block, Cell, Chapter, Chart, Fight, Histogram, IntervalRow, Intervals, Label, List,
    MapLayer, MapMark, Panel, SquareMap, Start, Table, Unit,
};
use crate::report::lab::parts::{rate_row, tally};
use crate::report::lab::{BatchReport, LabReport, NO_FIGHTS};
use crate::report::text::{counted, grouped, listed};
use crate::sort::Sort;

/// The chart of rounds has no more bars than this.
const MOST_BARS: usize = 12;
/// A combatant is called out if it lets this share of its turns pass.
const NOTABLY_IDLE: f64 = 0.1;

impl Draw {
    pub(in crate::report) fn phrase(self) -> &'static str {
        match self {
            Draw::AllBeaten => "nobody is left standing",
            Draw::Standoff => "a standoff",
            Draw::RoundLimit => "the round limit",
            Draw::Scripted => "called off by a trigger",
        }
    }
}

fn idle_share(member: &MemberTotals) -> f64 {
    member.deeds.idle_turns as f64 / member.deeds.turns.max(1) as f64
}

fn label(member: &MemberTotals) -> Label {
    Label::of_side(member.side, &member.name)
}

impl BatchReport {
    /// The answer for several scenarios.
    pub(super) fn summary(&self) -> String {
        let clause = |batch: &Batch| {
            let (side, wins) = (&batch.sides[batch.side].name, batch.rate(batch.wins(batch.side)));
            format!("{side} wins {} ({}) in {}", rate(wins.value), rate_range(wins), batch.scenario)
        };
        let draws = |batch: &Batch| (format!("in {}", batch.scenario), batch.mean(batch.draws()));
        let wins = listed(&Vec::from_iter(self.batches.iter().map(clause)));
        with_draws(wins, self.batches.iter().map(draws))
    }

    pub(super) fn overview(&self) -> Chapter {
        let fights = self.batches[0].fights;
        let row = |batch: &Batch| {
            let label = format!("{} in {}", batch.sides[batch.side].name, batch.scenario);
            rate_row(label, batch.rate(batch.wins(batch.side)))
        };
        let chart = Intervals::bars(self.batches.iter().map(row), Unit::Percent);
        let panel = Panel::new("Win rates").help("With 95% intervals.").with(chart);
        let subject = format!("{} of each", counted(fights, "fight"));
        self.heading.chapter(&subject, self.answer(), Vec::from_iter((fights > 0).then_some(panel)))
    }
}

impl Section<'_> {
    pub fn answer(self) -> String {
        let (batch, side) = (self.batch, &self.batch.sides[self.batch.side]);
        if batch.fights == 0 {
            return NO_FIGHTS.into();
        }
        let (wins, draws) = (batch.rate(batch.wins(batch.side)), batch.mean(batch.draws()));
        let mut clauses = vec![
            format!("wins {} of the fights ({})", rate(wins.value), rate_range(wins)),
            format!("has a death in {}", rate(batch.mean(side.any_death))),
            format!("is wiped out in {}", rate(batch.mean(side.wipe_outs))),
        ];
        if side.routs > 0 {
            clauses.push(format!("is routed in {}", rate(batch.mean(side.routs))));
        }
        let odds = format!("{} {}", side.name, listed(&clauses));
        if draws > 0.5 {
            format!("Most fights are draws, {} of them; {odds}.", rate(draws))
        } else {
            with_draws(odds, [(String::new(), draws)])
        }
    }

    pub fn chapter(self) -> Chapter {
        let heading = self.report.heading.of_scenario(self.index);
        let panels = if self.batch.fights > 0 { self.panels() } else { Vec::new() };
        let subject = counted(self.batch.fights, "fight");
        Chapter { replay: Some(self.index), ..heading.chapter(&subject, self.answer(), panels) }
    }

    fn panels(self) -> Vec<Panel> {
        let actions = self.tallies("Actions chosen, per fight", |member| {
            member.choices.by_name().into_iter().collect()
        });
        let powers = self.tallies("Spells, items and specials used, per fight", |member| {
            let kinds = [Supply::Spell, Supply::Item, Supply::Special];
            kinds.into_iter().flat_map(|kind| uses(member, kind)).collect()
        });
        let mut panels = vec![
            self.sides(),
            self.costs(),
            self.rounds(),
            self.deaths(),
            self.map(),
            self.members(),
        ];
        panels.extend([actions, powers, self.unused(), self.fights_to_watch(), self.found()]);
        panels
    }

    fn sides(self) -> Panel {
        let batch = self.batch;
        let has_routs = batch.sides.iter().any(|side| side.routs > 0);
        let mut table = Table::new("Side")
            .figures(["Wins", "Win rate", "95% interval", "Any death", "Wipe-out"])
            .figures(has_routs.then_some("Routed"))
            .figures(["Deaths", "Hit points left"]);
        let share = |count| {
            let share = batch.rate(count);
            [grouped(count), rate(share.value), rate_range(share)].map(Cell::from)
        };
        let mut rows = Vec::new();
        for (index, side) in batch.sides.iter().enumerate() {
            let (label, deaths) = (Label::of_side(index, &side.name), batch.deaths(index));
            let counts = [side.any_death, side.wipe_outs].into_iter();
            let rates = counts.chain(has_routs.then_some(side.routs));
            let cell = |one: Estimate| Cell { text: rate(one.value), range: Some(rate_range(one)) };
            let rates = rates.map(|count| cell(batch.rate(count)));
            let range = Some(range(deaths, |end| size(end, 2)));
            let hp_left = format!("{:.1} of {}", batch.hp_left(index).value, side.max_hp);
            let means = [Cell { text: size(deaths.value, 2), range }, hp_left.into()];
            rows.push(rate_row(label.clone(), batch.rate(batch.wins(index))));
            table.row(label, share(batch.wins(index)).into_iter().chain(rates).chain(means));
        }
        table.row("(draw)", share(batch.draws()));
        rows.extend((batch.draws() > 0).then(|| rate_row("(draw)", batch.rate(batch.draws()))));

        let kinds = self.draws().filter(|(_, count)| *count > 0);
        let kinds = kinds.map(|(draw, count)| format!("{} ({})", grouped(count), draw.phrase()));
        let kinds =
            (batch.draws() > 0).then(|| format!("Draws: {}.", Vec::from_iter(kinds).join(", ")));
        let routs = "A side is routed, and has lost, once it does nothing but run.";
        Panel::new("Who wins")
            .help("The share of the fights, with 95% intervals.")
            .with(Intervals::bars(rows, Unit::Percent))
            .with(table)
            .with_all(kinds)
            .with_all(has_routs.then_some(routs))
    }

    fn costs(self) -> Panel {
        let batch = self.batch;
        let titles = ["Hit points", "Spell levels", "Consumables"];
        let mut table = Table::new("Side").figures(titles.into_iter().take(batch.costs(0).len()));
        let cell = |(_, stock, spent): (&str, i64, Estimate)| match stock {
            0 => "has none".to_owned().into(),
            _ => Cell {
                text: format!(
                    "{} ({:.1} of {stock})",
                    rate(spent.value / stock as f64),
                    spent.value
                ),
                range: Some(range(spent, |end| size(end, 1))),
            },
        };
        for (index, side) in batch.sides.iter().enumerate() {
            table.row(Label::of_side(index, &side.name), batch.costs(index).into_iter().map(cell));
        }
        Panel::captioned("What a fight costs")
            .help("The mean share that a side spends. Whoever is down has lost all its hit points.")
            .with(table)
    }

    fn rounds(self) -> Panel {
        let (batch, counts) = (self.batch, self.batch.rounds());
        let [least, median, most, nearly_all, longest] =
            [0, 50, 95, 99, 100].map(|share| batch.rounds_percentile(share));
        // The last bar takes the whole of a long tail.
        let step = (nearly_all + 1 - least).div_ceil(MOST_BARS);
        let bar = |first: usize| {
            let last = if first + step > nearly_all { longest } else { first + step - 1 };
            let label = if first == last { first.to_string() } else { format!("{first}-{last}") };
            let count = counts[first..=last].iter().sum();
            Bar {
                title: format!("{} ended in round {label}", counted(count, "fight")),
                label,
                value: batch.mean(count),
                text: rate(batch.mean(count)),
                is_median: (first..=last).contains(&median),
            }
        };
        let bars: Vec<_> = (least..=nearly_all).step_by(step).map(bar).collect();
        let axis = Axis::new(bars.iter().map(|bar| bar.value).chain([0.0]), 3, Unit::Percent);
        let mean = format!("{:.1} on average, from {least} to {longest}", batch.mean_rounds());
        Panel::new("How long it takes")
            .with(format!("Rounds: {mean}. Half end within {median}, and 95% within {most}."))
            .with(Block::Histogram(Histogram { axis, bars }))
    }

    fn deaths(self) -> Panel {
        let batch = self.batch;
        let mut members: Vec<_> = batch.members.iter().collect();
        members.order_by_key(|member| Reverse((member.deeds.deaths, member.deeds.downs)));
        let row = |member: &MemberTotals| IntervalRow {
            behind: Some(batch.mean(member.deeds.downs)),
            ..rate_row(label(member), batch.rate(member.deeds.deaths))
        };
        Panel::new("Who dies")
            .help("The solid bar is the chance to die, and the pale one the chance to go down.")
            .narrow()
            .with(Intervals::bars(members.into_iter().map(row), Unit::Percent))
    }

    fn map(self) -> Panel {
        let batch = self.batch;
        let start = |one: &MemberTotals| Start { at: one.at, span: one.span, side: one.side };
        let starts = batch.members.iter().map(start).collect();
        let sides = batch.sides.iter().map(|side| side.name.clone()).collect();
        let deaths = self.layer(["death", "deaths"], |losses| losses.deaths);
        let downs = self.layer(["down", "downs"], |losses| losses.downs);
        let map = SquareMap { rows: batch.map.clone(), sides, starts, layers: vec![deaths, downs] };
        Panel::new("Where")
            .help("A mark's area is its square's count. The dashed outlines are where each starts.")
            .narrow()
            .with(Block::Chart(Chart::Map(map)))
    }

    fn layer(self, [noun, name]: [&'static str; 2], count: fn(SquareLosses) -> u64) -> MapLayer {
        let squares = self.batch.squares.iter().map(|(spot, losses)| (spot, count(losses)));
        let mut squares: Vec<_> = squares.filter(|(_, count)| *count > 0).collect();
        squares.order_by_key(|(_, count)| Reverse(*count));
        let Some(&(_, most)) = squares.first() else {
            return MapLayer { name, key: format!("no {name}"), marks: Vec::new() };
        };
        let marks = squares.into_iter().map(|(spot, count)| {
            let side = &self.batch.sides[usize::from(spot.side)].name;
            let title = format!("[{}, {}]: {} of {side}", spot.x, spot.y, counted(count, noun));
            let area = count as f64 / most as f64;
            MapMark { at: [spot.x, spot.y], side: spot.side, area, title }
        });
        let key = format!("largest mark: {}", counted(most, noun));
        MapLayer { name, key, marks: marks.collect() }
    }

    fn members(self) -> Panel {
        let batch = self.batch;
        let figures = ["Down", "Dead", "Damage dealt", "Taken", "Openings given", "Idle turns"];
        let mut table = Table::new("Combatant").words(["Side", "Archetype"]).figures(figures);
        for member @ MemberTotals { deeds, .. } in &batch.members {
            let cells = [
                batch.sides[member.side].name.clone(),
                member.archetype.clone(),
                rate(batch.mean(deeds.downs)),
                rate(batch.mean(deeds.deaths)),
                format!("{:.1}", batch.mean(deeds.damage_dealt)),
                format!("{:.1}", batch.mean(deeds.damage_taken)),
                per_fight(batch.mean(deeds.openings_given)),
                rate(idle_share(member)),
            ];
            table.row(label(member), cells);
        }
        Panel::new("What each one deals and suffers").help("The means for a fight.").with(table)
    }

    fn tallies(self, title: &str, counts: fn(&MemberTotals) -> Vec<(&str, u64)>) -> Panel {
        let of = |member| tally(label(member), counts(member), &|count| self.batch.mean(count));
        let all = self.batch.members.iter().map(of).filter(|tally| !tally.parts.is_empty());
        let all: Vec<_> = all.collect();
        Panel::captioned(title).with_all((!all.is_empty()).then_some(Block::Tallies(all)))
    }

    /// Calls out actions that went unused, and turns that did.
    fn unused(self) -> Panel {
        let unchosen = self.batch.never_chosen().into_iter().map(|(archetype, actions)| List {
            label: format!("Never chosen in {archetype}"),
            items: actions.into_iter().map(String::from).collect(),
        });
        let idlers = self.batch.members.iter().filter(|member| idle_share(member) >= NOTABLY_IDLE);
        let describe =
            |one: &MemberTotals| format!("{} in {} of its turns", one.name, rate(idle_share(one)));
        let idle = List { label: "Does nothing".into(), items: idlers.map(describe).collect() };
        let lists = unchosen.chain([idle]).filter(|list| !list.items.is_empty());
        Panel::new("What goes unused").with_all(lists.map(Block::List))
    }

    fn fights_to_watch(self) -> Panel {
        let batch = self.batch;
        let fights = self.notable().map(|(label, Notable { fight, result, rounds })| {
            let result =
                result.map_or("a draw".into(), |side| format!("{} won", batch.sides[side].name));
            let result = format!("{result} in round {rounds}");
            Fight { label: label.into(), result, command: self.replay(fight) }
        });
        Panel::captioned(format!("Fights to watch, as {} sees them", batch.sides[batch.side].name))
            .help("Add --html FILE to a command for its replay.")
            .with(Block::Fights(fights.collect()))
    }

    fn found(self) -> Panel {
        let panel = Panel::new("The fights that were looked for");
        let (Some(found), Some(event)) = (&self.batch.found, &self.report.event) else {
            return panel;
        };
        let (share, count) = (self.batch.rate(found.count), counted(found.count, "fight"));
        let (value, range) = (rate(share.value), rate_range(share));
        let panel = panel.with(format!("`{event}` happened in {count}: {value} ({range})."));
        let Some(&first) = found.fights.first() else { return panel };
        let listed = found.fights.len() as u64;
        let label =
            if listed < found.count { format!("The first {listed}") } else { "Fights".into() };
        let items = found.fights.iter().map(u64::to_string).collect();
        panel.with(Block::List(List { label, items })).with(Block::Command(self.replay(first)))
    }
}
