//! A report with every sentence and figure worded, which the text and the page both show.
//!
//! The page shows all of it, and the text all but the charts and what is marked for the page.
//! `web/src/report/outline.js` has the same types as the page reads them.

mod axis;
mod charts;
mod text;

use serde::Serialize;

pub use self::axis::{Axis, Unit};
pub use self::charts::{
    Bar, Chart, Guide, IntervalRow, Intervals, Line, LineAxis, MapLayer, MapMark, Point, SquareMap,
    Start,
};

#[derive(Debug, Serialize)]
pub struct Outline {
    /// What kind of report it is, as a title.
    pub kind: &'static str,
    /// The first is about the whole. A batch of several scenarios has another for each.
    pub chapters: Vec<Chapter>,
}

#[derive(Debug, Serialize)]
pub struct Chapter {
    /// The scenarios, and what was played in them.
    pub title: String,
    pub subject: String,
    pub answer: String,
    /// What a reader of the answer must know with it.
    pub caveats: Vec<String>,
    pub panels: Vec<Panel>,
    /// The scenario whose typical fight the page replays here.
    pub replay: Option<usize>,
}

/// The blocks on one topic.
#[derive(Debug, Default, Serialize)]
pub struct Panel {
    title: String,
    /// How to read its chart.
    help: Option<String>,
    /// Whether the page sets it beside its neighbour, where there is room.
    is_narrow: bool,
    blocks: Vec<Block>,
    /// Whether the text has the title too.
    #[serde(skip)]
    is_captioned: bool,
}

#[derive(Debug, Serialize)]
#[serde(tag = "kind", content = "of", rename_all = "snake_case")]
pub enum Block {
    Sentence(String),
    Command(String),
    /// A sentence that ends in a list, which may be long.
    List(List),
    Table(Table),
    Grid(Grid),
    Histogram(Histogram),
    Tallies(Vec<Tally>),
    Fights(Vec<Fight>),
    Chart(Chart),
    /// Detail for which a terminal has no room.
    PageOnly(Box<Block>),
}

/// What a row is about.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Label {
    pub text: String,
    /// The side whose mark the page puts before it.
    pub side: Option<usize>,
}

#[derive(Debug, Serialize)]
pub struct List {
    pub label: String,
    pub items: Vec<String>,
}

#[derive(Debug, Default, Serialize)]
pub struct Table {
    /// The first is that of the labels.
    columns: Vec<Column>,
    rows: Vec<Row>,
}

#[derive(Debug, Serialize)]
struct Column {
    title: String,
    is_numeric: bool,
}

#[derive(Debug, Serialize)]
pub struct Row {
    label: Label,
    cells: Vec<Cell>,
    /// A share for the text to draw as a bar, where the page has a chart.
    #[serde(skip)]
    pub bar: Option<f64>,
}

#[derive(Debug, Default, Serialize)]
pub struct Cell {
    pub text: String,
    /// Its interval, which only the page has room for.
    pub range: Option<String>,
}

/// Win rates by row and column, which the page shades.
#[derive(Debug, Serialize)]
pub struct Grid {
    pub row_title: String,
    pub column_title: String,
    pub columns: Vec<String>,
    pub rows: Vec<(String, Vec<Option<GridCell>>)>,
    /// The rates at the ends and in the middle of the shading.
    pub key: [String; 3],
}

#[derive(Debug, Serialize)]
pub struct GridCell {
    pub text: String,
    pub range: String,
    /// Its draws, if they are many.
    pub draws: Option<String>,
    /// From -1 to 1.
    pub shade: f64,
}

#[derive(Debug, Serialize)]
pub struct Histogram {
    pub axis: Axis,
    pub bars: Vec<Bar>,
}

/// How often someone did each of some things, the commonest first.
#[derive(Debug, Serialize)]
pub struct Tally {
    pub label: Label,
    pub parts: Vec<TallyPart>,
}

#[derive(Debug, Serialize)]
pub struct TallyPart {
    pub name: String,
    pub count: u64,
    /// The name with its count per fight.
    pub text: String,
}

#[derive(Debug, Serialize)]
pub struct Fight {
    pub label: String,
    pub result: String,
    pub command: String,
}

impl Panel {
    pub fn new(title: impl Into<String>) -> Panel {
        Panel { title: title.into(), ..Panel::default() }
    }

    /// One whose blocks mean nothing without its title.
    pub fn captioned(title: impl Into<String>) -> Panel {
        Panel { is_captioned: true, ..Panel::new(title) }
    }

    pub fn help(self, help: impl Into<String>) -> Panel {
        Panel { help: Some(help.into()), ..self }
    }

    pub fn narrow(self) -> Panel {
        Panel { is_narrow: true, ..self }
    }

    pub fn with(self, block: impl Into<Block>) -> Panel {
        self.with_all([block])
    }

    pub fn with_all(mut self, blocks: impl IntoIterator<Item = impl Into<Block>>) -> Panel {
        self.blocks.extend(blocks.into_iter().map(Into::into));
        self
    }

    pub fn is_empty(&self) -> bool {
        self.blocks.is_empty()
    }
}

impl Block {
    pub fn page_only(block: impl Into<Block>) -> Block {
        Block::PageOnly(Box::new(block.into()))
    }
}

impl<T: Into<String>> From<T> for Block {
    fn from(sentence: T) -> Block {
        Block::Sentence(sentence.into())
    }
}

impl From<Table> for Block {
    fn from(table: Table) -> Block {
        Block::Table(table)
    }
}

impl From<Intervals> for Block {
    fn from(chart: Intervals) -> Block {
        Block::Chart(Chart::Intervals(chart))
    }
}

impl Label {
    pub fn of_side(side: usize, text: &str) -> Label {
        Label { text: text.into(), side: Some(side) }
    }
}

impl<T: Into<String>> From<T> for Label {
    fn from(text: T) -> Label {
        Label { text: text.into(), side: None }
    }
}

impl<T: Into<String>> From<T> for Cell {
    fn from(text: T) -> Cell {
        Cell { text: text.into(), range: None }
    }
}

impl Table {
    /// `title` is that of the labels.
    pub fn new(title: &str) -> Table {
        Table::default().words([title])
    }

    /// Adds columns of words.
    pub fn words(self, titles: impl IntoIterator<Item = impl Into<String>>) -> Table {
        self.columns(titles.into_iter().map(Into::into).collect(), false)
    }

    /// Adds columns of figures.
    pub fn figures(self, titles: impl IntoIterator<Item = impl Into<String>>) -> Table {
        self.columns(titles.into_iter().map(Into::into).collect(), true)
    }

    fn columns(mut self, titles: Vec<String>, is_numeric: bool) -> Table {
        self.columns.extend(titles.into_iter().map(|title| Column { title, is_numeric }));
        self
    }

    /// Adds a row, which is blank past its `cells`.
    pub fn row(
        &mut self,
        label: impl Into<Label>,
        cells: impl IntoIterator<Item = impl Into<Cell>>,
    ) -> &mut Row {
        let mut cells: Vec<_> = cells.into_iter().map(Into::into).collect();
        cells.resize_with(self.columns.len() - 1, Cell::default);
        self.rows.push_mut(Row { label: label.into(), cells, bar: None })
    }
}
