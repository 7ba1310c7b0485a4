//! A batch as text.

use std::cmp::Reverse;
use std::io::{self, Write};

use indexmap::{IndexMap, IndexSet};

use super::batch::{Section, uses};
use super::{per_fight, write_wrapped};
use crate::encounter::Draw;
use crate::lab::{MemberTotals, Notable, Supply};
use crate::report::text::{Table, counted, grouped, interval, percent, plain};

/// The chart of rounds has no more bars than this, and none longer than that.
const MOST_BARS: usize = 12;
const LONGEST_BAR: u64 = 40;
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

/// Its name without its number.
fn kin(member: &MemberTotals) -> &str {
    let parts = member.name.rsplit_once(' ').filter(|(_, last)| last.parse::<u32>().is_ok());
    parts.map_or(&member.name, |(name, _)| name)
}

impl Section<'_> {
    pub fn text(self, out: &mut dyn Write) -> io::Result<()> {
        let batch = self.batch;
        self.report.heading.open(
            out,
            &batch.scenario,
            &counted(batch.fights, "fight"),
            &self.answer(),
        )?;
        if batch.fights == 0 {
            return Ok(());
        }
        self.write_sides(out)?;
        self.write_rounds(out)?;
        self.write_members(out)?;
        self.write_counts(out, "Actions chosen", |member| {
            member.choices.by_name().into_iter().collect()
        })?;
        self.write_counts(out, "Spells, items and specials used", |member| {
            let kinds = [Supply::Spell, Supply::Item, Supply::Special];
            kinds.into_iter().flat_map(|kind| uses(member, kind)).collect()
        })?;
        self.write_omissions(out)?;
        self.write_unmodelled(out)?;
        self.write_notable(out)?;
        self.write_found(out)
    }

    fn write_sides(self, out: &mut dyn Write) -> io::Result<()> {
        let (batch, mut table) = (self.batch, Table::new());
        table.row([
            "Side",
            "Wins",
            "Win rate",
            "95% interval",
            "Any death",
            "Wipe-out",
            "Deaths",
            "Hit points left",
        ]);
        let share = |count| {
            let rate = batch.rate(count);
            [grouped(count), percent(rate.value), interval(rate)]
        };
        for (index, side) in batch.sides.iter().enumerate() {
            let costs = [
                percent(batch.mean(side.any_death)),
                percent(batch.mean(side.wipe_outs)),
                format!("{:.2}", batch.deaths(index).value),
                format!("{:.1} of {}", batch.hp_left(index).value, side.max_hp),
            ];
            table.row([side.name.clone()].into_iter().chain(share(batch.wins(index))).chain(costs));
        }
        table.row(["(draw)".to_owned()].into_iter().chain(share(batch.draws())));
        writeln!(out)?;
        table.write(out, 0, &[1, 2, 3, 4, 5, 6, 7])?;
        writeln!(
            out,
            "Deaths leave out those still dying when a fight ends, so a wipe-out may have none."
        )?;

        let kinds = self.draws().filter(|(_, count)| *count > 0);
        let kinds = kinds.map(|(draw, count)| format!("{} ({})", grouped(count), draw.phrase()));
        match kinds.collect::<Vec<_>>() {
            kinds if kinds.is_empty() => Ok(()),
            kinds => writeln!(out, "Draws: {}.", kinds.join(", ")),
        }
    }

    fn write_rounds(self, out: &mut dyn Write) -> io::Result<()> {
        let (batch, counts) = (self.batch, self.batch.rounds());
        let [least, median, most, nearly_all, longest] =
            [0, 50, 95, 99, 100].map(|share| batch.rounds_percentile(share));
        writeln!(
            out,
            "\nRounds: {:.1} on average, from {least} to {longest}. Half end within {median}, and 95% within {most}.",
            batch.mean_rounds()
        )?;
        // The last bar takes the whole of a long tail.
        let step = (nearly_all + 1 - least).div_ceil(MOST_BARS);
        let bar = |first: usize| {
            let last = if first + step > nearly_all { longest } else { first + step - 1 };
            let label = if first == last { first.to_string() } else { format!("{first}-{last}") };
            (label, counts[first..=last].iter().sum::<u64>())
        };
        let bars: Vec<_> = (least..=nearly_all).step_by(step).map(bar).collect();
        let tallest = bars.iter().map(|(_, count)| *count).max().unwrap_or(1);
        let mut table = Table::new();
        for (label, count) in bars {
            let length = (count * LONGEST_BAR).div_ceil(tallest) as usize;
            table.row([label, percent(batch.mean(count)), "#".repeat(length)]);
        }
        table.write(out, 2, &[0, 1])
    }

    fn write_members(self, out: &mut dyn Write) -> io::Result<()> {
        let (batch, mut table) = (self.batch, Table::new());
        table.row([
            "Combatant",
            "Side",
            "Archetype",
            "Down",
            "Dead",
            "Damage dealt",
            "Taken",
            "Openings given",
            "Idle turns",
        ]);
        for member @ MemberTotals { deeds, .. } in &batch.members {
            table.row([
                &member.name,
                &batch.sides[member.side].name,
                &member.archetype,
                &percent(batch.mean(deeds.downs)),
                &percent(batch.mean(deeds.deaths)),
                &format!("{:.1}", batch.mean(deeds.damage_dealt)),
                &format!("{:.1}", batch.mean(deeds.damage_taken)),
                &per_fight(batch.mean(deeds.openings_given)),
                &percent(idle_share(member)),
            ]);
        }
        writeln!(out)?;
        table.write(out, 0, &[3, 4, 5, 6, 7, 8])
    }

    /// Lists what each combatant did, the commonest first.
    fn write_counts(
        self,
        out: &mut dyn Write,
        title: &str,
        counts: impl Fn(&MemberTotals) -> Vec<(&str, u64)>,
    ) -> io::Result<()> {
        let members = &self.batch.members;
        let width =
            members.iter().map(|member| member.name.chars().count()).max().unwrap_or(0).min(22);
        let mut title = Some(title);
        for member in members {
            let mut counts = counts(member);
            counts.retain(|(_, count)| *count > 0);
            counts.sort_by_key(|(_, count)| Reverse(*count));
            let item = |(name, count): &(&str, u64)| {
                format!("{name} {}", per_fight(self.batch.mean(*count)))
            };
            if !counts.is_empty() {
                title.take().map_or(Ok(()), |title| writeln!(out, "\n{title}, per fight:"))?;
                let label = format!("  {:width$} ", member.name);
                write_wrapped(out, &label, &Vec::from_iter(counts.iter().map(item)))?;
            }
        }
        Ok(())
    }

    /// Calls out actions that went unused, and turns that did.
    fn write_omissions(self, out: &mut dyn Write) -> io::Result<()> {
        let unchosen = self.batch.never_chosen().into_iter().map(|(archetype, actions)| {
            (
                format!("Never chosen in {archetype}:"),
                actions.into_iter().map(String::from).collect(),
            )
        });
        let idlers = self.batch.members.iter().filter(|member| idle_share(member) >= NOTABLY_IDLE);
        let idlers = idlers.map(|member| {
            format!("{} in {} of its turns", member.name, percent(idle_share(member)))
        });
        let others = [("Does nothing:".into(), idlers.collect())];
        let mut lines: Vec<(String, Vec<_>)> = unchosen.chain(others).collect();
        lines.retain(|(_, items)| !items.is_empty());
        if !lines.is_empty() {
            writeln!(out)?;
        }
        lines.iter().try_for_each(|(label, items)| write_wrapped(out, label, items))
    }

    /// Names the abilities that are left out, once for all who lack the same ones.
    fn write_unmodelled(self, out: &mut dyn Write) -> io::Result<()> {
        let members = &self.batch.members;
        let mut owners = IndexMap::<_, IndexSet<&str>>::new();
        for member in members.iter().filter(|member| !member.unmodelled.is_empty()) {
            let mut namesakes = members.iter().filter(|other| kin(other) == kin(member));
            let is_typical = namesakes.all(|other| other.unmodelled == member.unmodelled);
            let name = if is_typical { kin(member) } else { &member.name };
            owners.entry(&member.unmodelled).or_default().insert(name);
        }
        if !owners.is_empty() {
            writeln!(out, "\nNot modelled, so not in these odds:")?;
        }
        owners.into_iter().try_for_each(|(abilities, names)| {
            write_wrapped(out, &format!("  {}:", Vec::from_iter(names).join(", ")), abilities)
        })
    }

    fn write_notable(self, out: &mut dyn Write) -> io::Result<()> {
        let (batch, mut table) = (self.batch, Table::new());
        for (label, Notable { fight, result, rounds }) in self.notable() {
            let result =
                result.map_or("a draw".into(), |side| format!("{} won", batch.sides[side].name));
            table.row([label, &format!("{result} in round {rounds}"), &self.replay(fight)]);
        }
        writeln!(out, "\nFights to watch, as {} sees them:", plain(&batch.sides[batch.side].name))?;
        table.write(out, 2, &[])
    }

    fn write_found(self, out: &mut dyn Write) -> io::Result<()> {
        let (Some(found), Some(event)) = (&self.batch.found, &self.report.event) else {
            return Ok(());
        };
        let rate = self.batch.rate(found.count);
        let (count, share) = (counted(found.count, "fight"), percent(rate.value));
        writeln!(out, "\n`{}` happened in {count}: {share} ({}).", plain(event), interval(rate))?;
        let Some(&first) = found.fights.first() else { return Ok(()) };
        let listed = found.fights.len() as u64;
        let label = if listed < found.count {
            format!("  The first {listed}:")
        } else {
            "  Fights:".into()
        };
        write_wrapped(out, &label, &Vec::from_iter(found.fights.iter().map(u64::to_string)))?;
        writeln!(out, "  {}", plain(&self.replay(first)))
    }
}
