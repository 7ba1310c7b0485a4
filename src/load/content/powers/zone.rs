//! Reads what a power lays over the map.

use super::change::keys;
use crate::grid::FEET_PER_SQUARE;
use crate::load::content::formula::{Formula, FormulaReader, constant};
use crate::load::content::ruleset::DefinitionReader;
use crate::load::text::canonical;
use crate::load::yaml::{Checked, Node, all};
use crate::rules::{Change, Ground, Toughness};

impl DefinitionReader<'_> {
    pub(super) fn zone(
        &self,
        name: &str,
        node: &Node,
        reader: &FormulaReader,
    ) -> Checked<Formula<Change>> {
        let condition = |node: &Node| self.condition(&node.name()?, node.origin);
        if !node.is_map() {
            let condition = (!node.is("difficult")).then(|| condition(node)).transpose()?;
            // It fills its area to any height, as a web between walls does.
            let ground =
                Ground { difficult: true, condition, height: i32::MAX, ..Ground::default() };
            return Ok(constant(Change::Zone(Box::new(ground))));
        }
        let fields = node.fields(&keys::GROUND)?;
        let ground = Ground {
            difficult: fields.flag("difficult")?,
            condition: fields.maybe("condition", condition)?,
            fog: fields.flag("fog")?,
            solid: fields.flag("solid")?,
            excludes: self.tags(fields, "excludes")?,
            stops: self.tags(fields, "stops")?,
            easy_for: self.tags(fields, "easy_for")?,
            reversed: fields.flag("reversed")?,
            released_by: fields.maybe("released_by", |node| self.damage_type_at(node))?,
            ring: fields.flag("ring")?,
            cover: fields.flag("cover")?,
            total_cover: fields.maybe("total_cover", Node::squares)?,
            clear: fields.flag("clear")?,
            spoiled_by_save: fields.flag("spoiled_by_save")?,
            steers: fields.or("steers", 0, Node::squares)?,
            drifts: fields.or("drifts", 0, Node::squares)?,
            struggle: fields.int("struggle")?,
            hurt_by: all(node.entries_at("hurt_by").map(|(kind, share)| {
                Ok((self.word(&canonical(kind), share.key)?, share.percent()?))
            }))?,
            ..Ground::default()
        };
        let (hit_points, hardness) =
            (reader.key(fields, "hit_points")?, fields.int("hardness")?.unwrap_or(0));
        let height =
            fields.or("height", constant(FEET_PER_SQUARE), |node| match node.as_text() {
                Some(text) if text.contains('_') => reader.int(node, 0..=10_000),
                _ => node.feet().map(constant),
            })?;
        let triggers = self.triggers(name, fields, reader, true)?;
        Ok(Box::new(move |scale| {
            let triggers = triggers.iter().map(|trigger| trigger(scale)).collect();
            let toughness =
                hit_points.as_ref().map(|points| Toughness { hardness, hit_points: points(scale) });
            let height = height(scale) / FEET_PER_SQUARE;
            Change::Zone(Box::new(Ground { triggers, toughness, height, ..ground.clone() }))
        }))
    }
}
