//! A decision as its log has it. `docs/events.md` says what each field means.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use crate::grid::Square;
use crate::utility::Picker;

/// What an archetype chose. Its options and scores are in its JSON.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Decision {
    /// Who decided.
    pub actor: String,
    /// What it plays.
    pub archetype: String,
    /// The name of the action, inside any groups.
    pub chosen: String,
    #[serde(flatten)]
    pub(crate) intent: Intent,
    pub(crate) insisted: Option<String>,
    pub(crate) pick: Picker,
    pub(crate) band: Option<[f64; 2]>,
    pub(crate) drawn: Option<Options>,
    pub(crate) actions: Vec<Action>,
    /// The first is the option that the scores chose.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) look_ahead: Vec<Prospect>,
}

/// An option that look-ahead has played out.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Prospect {
    pub action: String,
    #[serde(flatten)]
    pub intent: Intent,
    pub score: Option<f64>,
    pub win_chance: f64,
    pub worth: f64,
    pub rollouts: usize,
    pub chosen: bool,
}

/// One option.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Intent {
    pub using: Option<String>,
    pub target: Option<String>,
    pub from: Square,
    /// In feet, for an option that changes it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub height: Option<i32>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Scored {
    #[serde(flatten)]
    pub intent: Intent,
    pub score: f64,
    pub in_band: bool,
    pub feet: Option<i32>,
}

/// The best option on each target and the best score from each square, the best first, and the area of
/// the best of all.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Options {
    pub targets: Vec<Scored>,
    pub squares: Vec<(i32, i32, f64)>,
    pub area: Vec<Square>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Action {
    #[serde(rename = "action")]
    pub name: String,
    pub score: f64,
    pub available: bool,
    pub reason: Option<String>,
    pub requires: Option<String>,
    pub cooldown: Option<i32>,
    pub chosen: bool,
    pub in_band: bool,
    pub rank: i32,
    pub base: f64,
    pub momentum: f64,
    pub inputs: IndexMap<String, f64>,
    pub readings: IndexMap<String, Reading>,
    pub total: Reading,
    pub pick: Picker,
    pub band: Option<[f64; 2]>,
    /// The best option for each thing, the best first.
    pub candidates: Vec<Scored>,
    pub other_targets: Vec<Scored>,
    pub other_squares: Vec<Scored>,
    #[serde(flatten)]
    pub options: Options,
    #[serde(rename = "actions", default, skip_serializing_if = "Vec::is_empty")]
    pub children: Vec<Action>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Reading {
    pub raw: f64,
    pub normalized: Option<f64>,
    pub curved: Option<f64>,
    pub weight: f64,
    pub points: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub curve: Option<Vec<[f64; 2]>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub combine: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub holds: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub readings: Option<IndexMap<String, Reading>>,
}

impl Decision {
    /// The action with this name, after the groups that hold it.
    pub(crate) fn lineage(&self, name: &str) -> Option<Vec<&Action>> {
        fn search<'a>(actions: &'a [Action], name: &str) -> Option<Vec<&'a Action>> {
            let here = actions.iter().find(|action| action.name == name).map(|action| vec![action]);
            let within =
                |group: &'a Action| Some([vec![group], search(&group.children, name)?].concat());
            here.or_else(|| actions.iter().find_map(within))
        }
        search(&self.actions, name)
    }

    /// Whether this is the chosen action, or a group that holds it.
    pub(crate) fn takes(&self, name: &str) -> bool {
        self.chosen == name
            || self.lineage(name).is_some_and(|lineage| lineage.iter().all(|action| action.chosen))
    }
}
