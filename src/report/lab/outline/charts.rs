//! What a page draws: values to place, each with the words that go beside it.

use serde::Serialize;

use super::{Axis, Label, Unit};
use crate::lab::Estimate;

#[derive(Debug, Serialize)]
#[serde(tag = "kind", content = "of", rename_all = "snake_case")]
pub enum Chart {
    Intervals(Intervals),
    Line(Line),
    Map(SquareMap),
}

/// Estimates, a row each, along one axis.
#[derive(Debug, Serialize)]
pub struct Intervals {
    axis: Axis,
    /// Whether the values are bars from 0, and not dots.
    has_bars: bool,
    rows: Vec<IntervalRow>,
}

#[derive(Debug, Default, Serialize)]
pub struct IntervalRow {
    pub label: Label,
    pub value: f64,
    pub ends: [f64; 2],
    /// The value and its ends, worded.
    pub text: String,
    pub range: String,
    /// A larger value, for a paler bar.
    pub behind: Option<f64>,
    pub verdict: Option<&'static str>,
}

/// One column of a histogram.
#[derive(Debug, Serialize)]
pub struct Bar {
    pub label: String,
    pub value: f64,
    pub text: String,
    /// What pointing at it shows.
    pub title: String,
    pub is_median: bool,
}

#[derive(Debug, Serialize)]
pub struct Line {
    pub across: LineAxis,
    pub up: LineAxis,
    /// From left to right.
    pub points: Vec<Point>,
    /// The height of the line at each point, if it does not go through them.
    pub trend: Option<Vec<f64>>,
}

#[derive(Debug, Serialize)]
pub struct LineAxis {
    pub title: String,
    pub axis: Axis,
    pub guides: Vec<Guide>,
}

/// A dashed line across a chart.
#[derive(Debug, Serialize)]
pub struct Guide {
    pub value: f64,
    pub text: String,
}

#[derive(Debug, Serialize)]
pub struct Point {
    pub x: f64,
    pub y: f64,
    pub ends: [f64; 2],
    pub title: String,
}

/// A scenario's map, with marks on its squares.
#[derive(Debug, Serialize)]
pub struct SquareMap {
    pub rows: Vec<String>,
    pub sides: Vec<String>,
    pub starts: Vec<Start>,
    /// One shows at a time.
    pub layers: Vec<MapLayer>,
}

#[derive(Debug, Serialize)]
pub struct Start {
    pub at: [i32; 2],
    pub span: i32,
    pub side: usize,
}

#[derive(Debug, Serialize)]
pub struct MapLayer {
    pub name: &'static str,
    /// What the size of a mark stands for.
    pub key: String,
    /// The largest first.
    pub marks: Vec<MapMark>,
}

#[derive(Debug, Serialize)]
pub struct MapMark {
    pub at: [u16; 2],
    pub side: u16,
    /// As a share of the largest.
    pub area: f64,
    pub title: String,
}

impl Intervals {
    /// Bars from 0. An axis of rates goes up to 100%.
    pub fn bars(rows: impl IntoIterator<Item = IntervalRow>, unit: Unit) -> Intervals {
        let rows: Vec<_> = rows.into_iter().collect();
        let limits = [0.0, if unit == Unit::Percent { 1.0 } else { 0.0 }];
        let axis = Axis::new(rows.iter().flat_map(|row| row.ends).chain(limits), 4, unit);
        Intervals { axis, has_bars: true, rows }
    }

    /// Dots on either side of 0.
    pub fn dots(rows: impl IntoIterator<Item = IntervalRow>, unit: Unit) -> Intervals {
        let rows: Vec<_> = rows.into_iter().collect();
        let axis = Axis::new(rows.iter().flat_map(|row| row.ends).chain([0.0]), 6, unit);
        Intervals { axis, has_bars: false, rows }
    }
}

impl IntervalRow {
    pub fn new(label: impl Into<Label>, estimate: Estimate, [text, range]: [String; 2]) -> Self {
        let (label, value, ends) = (label.into(), estimate.value, [estimate.low, estimate.high]);
        IntervalRow { label, value, ends, text, range, ..IntervalRow::default() }
    }
}
