//! The parts of one action's score, in a few words or stage by stage.

use indexmap::IndexMap;

use super::{Action, Reading};
use crate::report::text::{number, signed};

/// One row of the working of a score.
pub struct Stage<'a> {
    pub name: String,
    /// How many aggregates hold it.
    pub depth: usize,
    /// `None` for a row that has only points.
    pub reading: Option<&'a Reading>,
    pub points: f64,
    /// Whether its points are added to others.
    pub adds: bool,
}

impl Action {
    pub fn stages(&self) -> Vec<Stage<'_>> {
        let bare = |name, points| Stage { name, depth: 0, reading: None, points, adds: true };
        let mut stages = Vec::from_iter((self.base != 0.0).then(|| bare("base".into(), self.base)));
        match self.combination() {
            Some(combine) => {
                stages.push(bare(format!("inputs ({combine})"), self.total.raw - self.base));
                stages.extend(input_stages(&self.readings, 1, false));
            }
            None => stages.extend(input_stages(&self.readings, 0, true)),
        }
        if self.is_shaped() {
            let total = bare("total".into(), self.total.points);
            stages.push(Stage { reading: Some(&self.total), adds: false, ..total });
        }
        stages.extend((self.momentum != 0.0).then(|| bare("momentum".into(), self.momentum)));
        stages
    }

    /// Each part of its score in a few words, with or without the inputs that add nothing.
    pub fn parts(&self, with_zeros: bool) -> Vec<String> {
        let mut parts =
            Vec::from_iter((self.base != 0.0).then(|| format!("base {}", number(self.base))));
        for (index, (name, &Reading { points, .. })) in self.readings.iter().enumerate() {
            parts.push(match self.combination() {
                None if points == 0.0 && !with_zeros => continue,
                None => format!("{name} {}", signed(points)),
                Some(combine) if index == 0 => format!("{combine}: {name} {}", number(points)),
                Some(_) => format!("{name} {}", number(points)),
            });
        }
        if self.is_shaped() {
            let Reading { raw, points, .. } = self.total;
            parts.push(format!("{} shaped to {}", number(raw), number(points)));
        }
        if self.momentum != 0.0 {
            parts.push(format!("momentum {}", signed(self.momentum)));
        }
        parts
    }
}

fn input_stages(inputs: &IndexMap<String, Reading>, depth: usize, adds: bool) -> Vec<Stage<'_>> {
    let mut stages = Vec::new();
    for (name, reading) in inputs {
        let combine = reading.combine.as_deref();
        let name = combine.map_or_else(|| name.clone(), |combine| format!("{name} ({combine})"));
        stages.push(Stage { name, depth, reading: Some(reading), points: reading.points, adds });
        if let Some(parts) = &reading.readings {
            stages.extend(input_stages(parts, depth + 1, combine == Some("add")));
        }
    }
    stages
}
