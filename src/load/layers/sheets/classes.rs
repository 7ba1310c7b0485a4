//! Gives a sheet what its levels in classes bring.

use super::additions::{Level, add, apply, apply_defaults, at_level, gather_defaults, scalar};
use super::{count, hit_dice, put_hit_dice};
use crate::dice::Dice;
use crate::load::keys;
use crate::load::layers::source::{Kind, Source};
use crate::load::text::canonical;
use crate::load::yaml::{Checked, Fault, Mention, Node, Value, all};

/// A class as one creature has it.
struct Levels<'s> {
    name: String,
    class: &'s Node,
    level: i32,
    options: Vec<Node>,
}

impl Source {
    pub(super) fn total_level(&self, sheet: &Node) -> Checked<i32> {
        let of = |key| self.class_levels(sheet, key);
        let own =
            if sheet.get("hit_dice").is_some() { count(&hit_dice(sheet)?) } else { of("classes")? };
        Ok(own + of("added_classes")?)
    }

    /// The levels under one of a sheet's keys for classes.
    pub(super) fn class_levels(&self, sheet: &Node, key: &str) -> Checked<i32> {
        let taken = sheet.get(key).map(|classes| self.levels(classes)).transpose()?;
        Ok(taken.iter().flatten().map(|one| one.level).sum())
    }

    fn levels(&self, classes: &Node) -> Checked<Vec<Levels<'_>>> {
        all(classes.mentions()?.into_iter().map(|Mention { name, origin, details }| {
            let class = self.find(Kind::Classes, &name, origin)?.fields(&keys::CLASS)?.node;
            let details = details.ok_or_else(|| {
                origin.fault(format!("a class needs its level, as in `{name}: 3`"))
            })?;
            let level = if details.is_map() {
                details.fields(&keys::CLASS_TAKEN)?.need("level")?
            } else {
                details
            };
            let option = |chosen: &Node| {
                let (wanted, known) = (chosen.name()?, class.entries_at("options"));
                let found = known
                    .clone()
                    .find(|(own, _)| canonical(own) == wanted)
                    .map(|(_, option)| option.clone());
                found.ok_or_else(|| {
                    Fault::unknown(
                        &format!("option of `{name}`"),
                        &wanted,
                        known.map(|(own, _)| own),
                    )
                    .at(chosen.origin)
                })
            };
            let options = all(details.items_at("with").iter().map(option))?;
            Ok(Levels { level: level.int(keys::CLASS_LEVELS)?, name, class, options })
        }))
    }

    /// What the sheet says outright stands, unless the classes `are_added` to it.
    pub(super) fn give_classes(
        &self,
        sheet: &mut Node,
        classes: &Node,
        are_added: bool,
    ) -> Checked<()> {
        let (taken, mut totals, mut dice) =
            (self.levels(classes)?, Node::empty_map(classes.origin), Vec::new());
        let mut usual = Node::empty_map(classes.origin);
        for Levels { name, class, level: number, options } in &taken {
            let (fields, level) = (class.fields(&keys::CLASS)?, Level("class_level", *number));
            dice.push(Dice::new(*number, fields.need_int("hit_die")?));
            let mut own = Node::empty_map(class.origin);
            ["base_attack", "base_saves"]
                .iter()
                .filter_map(|&key| Some((key, class.get(key)?)))
                .for_each(|(key, node)| own.put(key, node.clone()));
            level.fill_in(&mut own);
            add(&mut totals, &own)?;
            for part in [*class].into_iter().chain(options) {
                let mut additions = at_level(part, *number, sheet)?;
                ["base_attack", "base_saves", "caster", "options"]
                    .iter()
                    .for_each(|key| _ = additions.remove(key));
                level.fill_in(&mut additions);
                gather_defaults(&mut usual, &additions)?;
                apply(sheet, &additions)?;
            }
            class
                .get("caster")
                .into_iter()
                .try_for_each(|caster| give_casting(sheet, (name, caster), level))?;
            let mut levels =
                sheet.remove("class_levels").unwrap_or(Node::empty_map(classes.origin));
            levels.put(name, scalar(number, classes));
            sheet.put("class_levels", levels);
        }
        apply_defaults(sheet, &usual);
        let first = taken
            .first()
            .filter(|_| !are_added && sheet.get("hit_dice").or(sheet.get("hp")).is_none());
        if first.is_some_and(|first| {
            first
                .class
                .get("full_first_die")
                .is_some_and(|flag| flag.flag().is_ok_and(|is_set| is_set))
        }) {
            give_first_die(sheet, &dice, classes);
        }
        if are_added {
            dice.splice(..0, hit_dice(sheet)?);
            sheet.remove("hp");
        }
        if are_added || sheet.get("hit_dice").is_none() {
            put_hit_dice(sheet, &dice, classes);
        }
        let mut additions = Node::empty_map(classes.origin);
        additions.put(if are_added { "add" } else { "defaults" }, totals);
        apply_defaults(sheet, &additions);
        apply(sheet, &additions)
    }
}

/// Adds what the first Hit Die gains by counting in full.
fn give_first_die(sheet: &mut Node, dice: &[Dice], classes: &Node) {
    let mean: f64 = dice.iter().map(|one| one.mean()).sum();
    let gain = (mean + f64::from(dice[0].sides - 1) / 2.0).floor() - mean.floor();
    let mut bonus = Node::empty_map(classes.origin);
    bonus.put("hit_points", scalar(gain, classes));
    bonus.put("name", scalar("first Hit Die", classes));
    let bonuses = [sheet.items_at("bonuses"), &[bonus]].concat();
    sheet.put("bonuses", Node::new(Value::List(bonuses), classes.origin));
}

/// Makes it a caster of a class, if it has come to the first row of that class's table.
fn give_casting(sheet: &mut Node, (class, caster): (&str, &Node), level: Level) -> Checked<()> {
    let table = caster.fields(&keys::CLASS_CASTER)?.need("per_day")?;
    let Some(row) = table.get(&level.1.to_string()) else { return Ok(()) };
    let mut own = caster.clone();
    own.put("per_day", row.clone());
    own.put(
        "level",
        scalar(caster.get("level").map_or(Ok(level.1), |formula| level.number(formula))?, caster),
    );
    own.put("list", caster.get("list").cloned().unwrap_or(scalar(class, caster)));
    match sheet.get("caster") {
        Some(first) if first.get("list").is_some() => {
            let others = [sheet.items_at("other_casters"), &[own]].concat();
            sheet.put("other_casters", Node::new(Value::List(others), caster.origin));
        }
        written => sheet.put("caster", own.merged(written)),
    }
    Ok(())
}
