//! The words for a decision and its parts.

mod look_ahead;
mod reasons;
pub mod stages;
pub mod table;
pub(super) mod why_not;

use super::sentence::{Sentence, Tone, name, pieces};
use crate::encounter::log::decision::{Action, Decision, Intent, Reading, Scored};
use crate::report::text::{short_percent, words};
use crate::tactics::ForcedBy;
use crate::utility::{Barred, Picker};

impl Picker {
    /// What it draws from, if it draws at all.
    fn band_in_words(self) -> Option<String> {
        match self {
            Picker::Best => None,
            Picker::Within(fraction) => Some(format!("the {} band", short_percent(fraction))),
            Picker::Top(size) => Some(format!("the top {size}")),
            Picker::Weighted => Some("the weighted draw".into()),
        }
    }
}

impl Intent {
    fn position(&self) -> String {
        self.height.map_or(self.from.to_string(), |feet| {
            format!("{}, {}", self.from, super::sentences::altitude(feet))
        })
    }

    /// `magic missile on Orc 3`. It is empty for one that only moves.
    pub fn aim(&self) -> String {
        let target = self.target.as_ref().map(|target| format!("on {target}"));
        self.using.as_deref().map(words).into_iter().chain(target).collect::<Vec<_>>().join(" ")
    }

    /// The square that a thing is used from, or that a move ends at.
    pub fn place(&self) -> String {
        format!("{} {}", if self.using.is_some() { "from" } else { "ending at" }, self.position())
    }

    /// With the names that a file uses.
    fn in_full(&self) -> String {
        let target = self.target.as_ref().map(|target| format!("on {target}"));
        let parts = [self.using.clone(), target, Some(format!("at {}", self.position()))];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }
}

impl Decision {
    /// What is chosen, with the reasons as its details.
    pub(crate) fn sentence(&self) -> Sentence {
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

    /// The candidate of `action` that is taken, if any is.
    pub(crate) fn taken<'a>(&self, action: &'a Action) -> Option<&'a Scored> {
        // A weapon that can be swung or thrown is two things of one name.
        let candidates = action.candidates.iter().skip(usize::from(self.drawn.is_some()));
        candidates.filter(|_| action.chosen).find(|one| one.intent == self.intent)
    }

    /// Why the scores are overruled, if they are.
    fn forced_by(&self) -> Option<String> {
        let insisted = self.insisted.as_ref()?;
        Some(match insisted.parse() {
            Ok(ForcedBy::Committed) => "it is committed to this plan".into(),
            Ok(ForcedBy::FinishesSpell) => "it has a spell to finish".into(),
            Ok(ForcedBy::Compelled) => "fear compels it".into(),
            Ok(ForcedBy::LookAhead) => "look-ahead found it better".into(),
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
        let requires = self.requires.as_ref().filter(|_| self.is_barred_by(Barred::Requirement));
        let cooldown = self.cooldown.filter(|_| self.is_barred_by(Barred::Cooldown));
        Some(match (requires, cooldown) {
            (Some(text), _) => format!("it requires `{text}`"),
            (_, Some(rounds)) => format!("{reason} (`cooldown: {rounds}`)"),
            _ => reason.clone(),
        })
    }

    pub fn is_available(&self) -> bool {
        self.reason.is_none()
    }

    pub fn can_be_picked(&self) -> bool {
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
