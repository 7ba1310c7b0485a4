//! A decision as its log has it, and the words for its parts.

mod reasons;
pub mod stages;
pub mod table;
pub(super) mod why_not;

use indexmap::IndexMap;
use serde::Deserialize;

use super::event::square;
use super::sentence::{Sentence, Tone, name, pieces};
use crate::grid::Square;
use crate::report::text::{number, words};
use crate::tactics::Insistence;
use crate::utility::Barred;

#[derive(Deserialize)]
pub struct Decision {
    pub actor: String,
    pub archetype: String,
    /// The name of the action, inside any groups.
    pub chosen: String,
    #[serde(flatten)]
    pub intent: Intent,
    pub insisted: Option<String>,
    pub pick: Pick,
    pub band: Option<[f64; 2]>,
    pub drawn: Option<Options>,
    pub actions: Vec<Action>,
}

/// One option.
#[derive(Clone, PartialEq, Deserialize)]
pub struct Intent {
    pub using: Option<String>,
    pub target: Option<String>,
    #[serde(deserialize_with = "square")]
    pub from: Square,
}

#[derive(Clone, Deserialize)]
pub struct Scored {
    #[serde(flatten)]
    pub intent: Intent,
    pub score: f64,
    pub in_band: bool,
    pub feet: Option<i32>,
}

/// The best option on each target and the best score from each square, the best first, and the area of
/// the best of all.
#[derive(Deserialize)]
pub struct Options {
    pub targets: Vec<Scored>,
    pub squares: Vec<(i32, i32, f64)>,
    pub area: Vec<[i32; 2]>,
}

#[derive(Deserialize)]
pub struct Action {
    #[serde(rename = "action")]
    pub name: String,
    pub score: f64,
    reason: Option<String>,
    pub requires: Option<String>,
    cooldown: Option<u32>,
    pub chosen: bool,
    pub in_band: bool,
    pub rank: i32,
    pub base: f64,
    pub momentum: f64,
    pub readings: IndexMap<String, Reading>,
    pub total: Reading,
    pub pick: Pick,
    pub band: Option<[f64; 2]>,
    /// The best option for each thing, the best first.
    pub candidates: Vec<Scored>,
    other_targets: Vec<Scored>,
    other_squares: Vec<Scored>,
    #[serde(flatten)]
    pub options: Options,
    #[serde(default, rename = "actions")]
    pub children: Vec<Action>,
}

#[derive(Deserialize)]
pub struct Reading {
    pub raw: f64,
    pub normalized: Option<f64>,
    pub curved: Option<f64>,
    pub weight: f64,
    pub points: f64,
    pub holds: Option<bool>,
    pub curve: Option<Vec<[f64; 2]>>,
    pub combine: Option<String>,
    #[serde(default)]
    pub readings: IndexMap<String, Reading>,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pick {
    Best,
    Within(f64),
    Top(usize),
    Weighted,
}

impl Pick {
    /// What it draws from, if it draws at all.
    fn band(self) -> Option<String> {
        match self {
            Pick::Best => None,
            Pick::Within(fraction) => Some(format!("the {}% band", number(100.0 * fraction))),
            Pick::Top(size) => Some(format!("the top {size}")),
            Pick::Weighted => Some("the weighted draw".into()),
        }
    }
}

impl Intent {
    /// `magic missile on Orc 3`. It is empty for one that only moves.
    pub fn aim(&self) -> String {
        let target = self.target.as_ref().map(|target| format!("on {target}"));
        self.using.as_deref().map(words).into_iter().chain(target).collect::<Vec<_>>().join(" ")
    }

    /// The square that a thing is used from, or that a move ends at.
    pub fn place(&self) -> String {
        format!("{} {}", if self.using.is_some() { "from" } else { "ending at" }, self.from)
    }

    /// With the names that a file uses.
    fn in_full(&self) -> String {
        let target = self.target.as_ref().map(|target| format!("on {target}"));
        let parts = [self.using.clone(), target, Some(format!("at {}", self.from))];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }
}

impl Decision {
    /// What is chosen, with the reasons as its details.
    pub fn sentence(&self) -> Sentence {
        let Intent { using, target, .. } = &self.intent;
        let mut pieces = pieces!["ends its turn"];
        if self.chosen != "end_turn" {
            pieces = pieces!["chooses ", Tone::Strong.of(&self.chosen)];
            pieces.extend(using.iter().flat_map(|thing| pieces![": ", words(thing)]));
            pieces.extend(target.iter().flat_map(|target| match target {
                _ if *target == self.actor => pieces![" on itself"],
                _ => pieces![" on ", name(target)],
            }));
            pieces.push(Tone::Soft.of(format!(" ({})", self.intent.place())));
        }
        Sentence::about(&self.actor, pieces).with_details(self.reasons().join(" "))
    }

    /// The action with this name, after the groups that hold it.
    pub fn lineage(&self, name: &str) -> Option<Vec<&Action>> {
        fn search<'a>(actions: &'a [Action], name: &str) -> Option<Vec<&'a Action>> {
            let here = actions.iter().find(|action| action.name == name).map(|action| vec![action]);
            let within =
                |group: &'a Action| Some([vec![group], search(&group.children, name)?].concat());
            here.or_else(|| actions.iter().find_map(within))
        }
        search(&self.actions, name)
    }

    /// Whether this is the chosen action, or a group that holds it.
    fn takes(&self, name: &str) -> bool {
        self.chosen == name
            || self.lineage(name).is_some_and(|lineage| lineage.iter().all(|action| action.chosen))
    }

    /// The candidate of `action` that is taken, if any is.
    pub fn taken<'a>(&self, action: &'a Action) -> Option<&'a Scored> {
        // A weapon that can be swung or thrown is two things of one name.
        let candidates = action.candidates.iter().skip(usize::from(self.drawn.is_some()));
        candidates.filter(|_| action.chosen).find(|one| one.intent == self.intent)
    }

    /// Why the scores are overruled, if they are.
    fn insistence(&self) -> Option<String> {
        let insisted = self.insisted.as_ref()?;
        Some(match insisted.parse() {
            Ok(Insistence::Committed) => "it is committed to this plan".into(),
            Ok(Insistence::FinishesSpell) => "it has a spell to finish".into(),
            Ok(Insistence::Compelled) => "fear compels it".into(),
            Err(_) => format!("it is {}", words(insisted)),
        })
    }
}

impl Action {
    fn is_barred_by(&self, rule: Barred) -> bool {
        self.reason.as_ref().is_some_and(|reason| *reason == rule.to_string())
    }

    /// The rule that bars it, if one does.
    pub fn unavailable(&self) -> Option<String> {
        let reason = self.reason.as_ref()?;
        Some(match (&self.requires, self.cooldown) {
            (Some(text), _) if self.is_barred_by(Barred::Requirement) => {
                format!("it requires `{text}`")
            }
            (_, Some(rounds)) if self.is_barred_by(Barred::Cooldown) => {
                format!("{reason} (`cooldown: {rounds}`)")
            }
            _ => reason.clone(),
        })
    }

    pub fn is_available(&self) -> bool {
        self.reason.is_none()
    }

    pub fn appeals(&self) -> bool {
        self.is_available() && self.score > 0.0
    }

    /// How its inputs are combined, unless they are simply added.
    fn combination(&self) -> Option<&str> {
        self.total.combine.as_deref().filter(|&how| how != "add" && !self.readings.is_empty())
    }

    fn is_shaped(&self) -> bool {
        self.total.normalized.or(self.total.curved).is_some()
    }

    /// Whether its score is its base, its inputs and its momentum, added up.
    pub fn is_sum(&self) -> bool {
        self.combination().is_none() && !self.is_shaped()
    }
}
