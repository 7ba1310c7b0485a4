//! Reads whom the effects of a power touch, when they happen, and how long they last.

use std::ops::RangeInclusive;

use strum::VariantArray;

use super::change::{is_helpful, keys};
use crate::dice::Dice;
use crate::load::content::formula::{Formula, FormulaReader, constant};
use crate::load::content::ruleset::DefinitionReader;
use crate::load::keys::{COUNT, MODEST};
use crate::load::yaml::{Checked, Fields, Node, all};
use crate::rules::{
    Affects, Change, Effect, Effort, Escape, EscapeCheck, Filter, Scale, Size, Tag, When,
};

impl DefinitionReader<'_> {
    pub fn filter(&self, fields: Fields<'_>, reader: &FormulaReader) -> Checked<Formula<Filter>> {
        let bound = |key, default| reader.key_or(fields, key, default);
        let (mut only, except) = (self.tags(fields, "only")?, self.tags(fields, "except")?);
        only.extend(fields.node.get("allows").map(|_| Tag::SELF));
        let (least, most) = (bound("min_hit_dice", 0)?, bound("max_hit_dice", i32::MAX)?);
        let grabs = fields.node.get("maneuver").is_some_and(|maneuver| maneuver.is("grapple"));
        let smaller = Size::VARIANTS.iter().copied().rfind(|&size| size < reader.at_rest.size);
        let usual = if grabs { smaller.unwrap_or(Size::Fine) } else { Size::Colossal };
        let max_size = fields.choice("max_size")?.unwrap_or(usual);
        let min_int = fields.int("min_int")?.unwrap_or(0);
        Ok(Box::new(move |scale| Filter {
            only: only.clone(),
            except: except.clone(),
            hit_dice: least(scale)..=most(scale),
            max_size,
            min_int,
        }))
    }

    /// The `effects` of the power called `name`.
    pub fn effects(
        &self,
        name: &str,
        list: &[Node],
        reader: &FormulaReader,
        affects: Affects,
    ) -> Checked<Formula<Vec<Effect>>> {
        let mut rolls_taken = 0;
        let entries = all(list.iter().map(|node| {
            let fields = node.fields(&keys::EFFECT)?;
            let chance = fields.maybe("chance", |node| {
                let first = rolls_taken + 1;
                rolls_taken += node.percent()?;
                let fault = || node.fault("the chances of one power's effects divide one roll, and these come to over 100%");
                (rolls_taken <= 100).then_some(first..=rolls_taken).ok_or_else(fault)
            })?;
            self.entry(name, (fields, chance), reader, affects)
        }))?;
        Ok(Box::new(move |scale| entries.iter().flat_map(|entry| entry(scale)).collect()))
    }

    /// One entry of them, which happens on these rolls of a d100. It is several effects if it names several abilities.
    fn entry(
        &self,
        name: &str,
        (fields, chance): (Fields<'_>, Option<RangeInclusive<i32>>),
        reader: &FormulaReader,
        affects: Affects,
    ) -> Checked<Formula<Vec<Effect>>> {
        let changes = self.changes(name, fields, reader)?;
        let filter = self.filter(fields, reader)?;
        let first = changes.first().map(|change| change(&reader.at_rest));
        if matches!(first, Some(Change::Zone(_))) && !affects.covers_ground() {
            return Err(fields
                .node
                .fault("a zone needs a burst, spread, cylinder, cone, line or wall"));
        } else if matches!(first, Some(Change::Damage { .. })) {
            fields.forbid(&["chance", "failed_by"], "beside `damage`")?;
        }
        if fields.get("after").is_none() {
            fields.forbid(&["repeats"], "without `after`")?;
        }

        let helpful = fields.or("helpful", first.as_ref().is_some_and(is_helpful), Node::flag)?;
        let when = fields.choice("when")?.unwrap_or(When::Failed);
        let failed_by = fields.int("failed_by")?.unwrap_or(0);
        let duration = fields.one_of(&["rounds", "rounds_longer"])?;
        let lasts_longer = duration.is_some_and(|(key, _)| key == "rounds_longer");
        let rounds = duration.map(|(_, node)| reader.dice(node)).transpose()?;
        let (concentration, instant) = (fields.flag("concentration")?, fields.flag("instant")?);
        let ends = fields.choice("ends")?;
        if !matches!(&first, Some(Change::Traits(traits)) if traits.has_wards()) {
            fields.forbid(&["prevents"], "without `damage_reduction` or `resistances`")?;
        }
        let prevents = reader.key(fields, "prevents")?;
        let escape = fields.maybe("escape", |node| escape(node, reader))?;
        let (wakes, is_cumulative) = (fields.flag("wakes")?, fields.flag("cumulative")?);
        let after = fields.maybe("after", |node| match node.dice() {
            Ok(dice) if dice.count > 0 => Ok(constant(dice)),
            _ => {
                let rounds = reader.int(node, MODEST)?;
                Ok(Box::new(move |scale: &Scale| Dice::flat(rounds(scale).max(1))) as Formula<Dice>)
            }
        })?;
        let repeats = reader.key_or(fields, "repeats", 1)?;
        let user_temporary_hp = fields.int("user_temporary_hp")?.unwrap_or(0);
        let (requires, to_user) =
            (fields.maybe("requires", |node| self.requirement(node))?, fields.flag("to_user")?);
        if !matches!(
            first,
            Some(Change::Damage { .. } | Change::Heal { .. } | Change::TemporaryHp(_))
        ) {
            fields.forbid(&["of_damage"], "except beside `damage`, `heal` or `temporary_hp`")?;
        } else if matches!(first, Some(Change::Damage { .. })) {
            fields.forbid(&["to_user"], "beside `damage`")?;
        }
        // Whomever the power is aimed at, only its user is allowed anything.
        let to_user =
            to_user || (matches!(first, Some(Change::Allow(_))) && affects != Affects::User);
        let of_damage = fields.or("of_damage", 0, |node| match node.as_text() {
            Some("1/3") => Ok(Effect::WHOLE / 3),
            Some("2/3") => Ok(2 * Effect::WHOLE / 3),
            _ => Ok(node.percent()? * Effect::WHOLE / 100),
        })?;
        let (despite, ends_for_all) = (self.tags(fields, "despite")?, fields.flag("ends_for_all")?);
        let (tagged, stacks) =
            (fields.maybe("tagged", |node| self.tag(node))?, fields.flag("stacks")?);
        let (heal_dc, new_save) = (reader.key(fields, "heal_dc")?, fields.int("new_save")?);
        Ok(Box::new(move |scale| {
            let effect = |change: &Formula<Change>| Effect {
                change: change(scale),
                helpful,
                filter: filter(scale),
                requires: requires.clone(),
                to_user,
                despite: despite.clone(),
                ends_for_all,
                new_save,
                tagged,
                stacks,
                heal_dc: heal_dc.as_ref().map(|dc| dc(scale)),
                of_damage,
                when,
                failed_by,
                chance: chance.clone(),
                rounds: rounds.as_ref().map(|rounds| rounds(scale)),
                lasts_longer,
                concentration,
                instant,
                ends,
                prevents: prevents.as_ref().map(|points| points(scale)),
                escape: escape.as_ref().map(|escape| escape(scale)),
                wakes,
                is_cumulative,
                after: after.as_ref().map(|after| after(scale)),
                repeats: repeats(scale),
                user_temporary_hp,
            };
            changes.iter().map(effect).collect()
        }))
    }
}

fn escape(node: &Node, reader: &FormulaReader) -> Checked<Formula<Escape>> {
    let fields = node.fields(&keys::ESCAPE)?;
    let (effort, moves) =
        (fields.choice("action")?.unwrap_or(Effort::FullRound), fields.flag("moves")?);
    let (grapple, never) = (reader.key(fields, "grapple")?, 2 * *COUNT.end());
    if grapple.is_some() {
        fields.forbid(&["str", "escape_artist"], "beside `grapple`")?;
    }
    let check = match (fields.int("str")?, fields.int("escape_artist")?) {
        (None, None) => fields.int("int")?.map_or(EscapeCheck::None, EscapeCheck::Intelligence),
        (strength, guile) => EscapeCheck::Against {
            strength: strength.unwrap_or(never),
            escape_artist: guile.unwrap_or(never),
        },
    };
    Ok(Box::new(move |scale| Escape {
        effort,
        moves,
        check: grapple.as_ref().map_or(check, |bonus| EscapeCheck::Grapple(bonus(scale))),
    }))
}
