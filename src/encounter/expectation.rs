//! What a scenario's `expect` says of its fights.

use std::fmt;

use serde_json::{Map, Value};

use crate::combat::{CombatantId, SideId};

/// The numbers from `least` to `most`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Span {
    pub least: f64,
    pub most: f64,
}

impl Span {
    /// Scores are sums of decimals, so they are allowed their rounding.
    pub fn contains(self, number: f64) -> bool {
        (self.least - 1e-9..=self.most + 1e-9).contains(&number)
    }

    pub fn show(self, number: impl Fn(f64) -> String) -> String {
        match (self.least.is_finite(), self.most.is_finite()) {
            _ if self.least == self.most => number(self.least),
            (true, true) => format!("from {} to {}", number(self.least), number(self.most)),
            (true, false) => format!("at least {}", number(self.least)),
            (false, _) => format!("at most {}", number(self.most)),
        }
    }
}

impl fmt::Display for Span {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.show(|number| number.to_string()))
    }
}

/// Something that is true or false of one fight.
#[derive(Clone, Debug)]
pub enum Claim {
    /// About the `nth` decision of `actor`, from 0, in a round or in the whole fight.
    Decides {
        actor: CombatantId,
        round: Option<i32>,
        nth: usize,
        chooses: Option<String>,
        using: Option<String>,
        target: Option<CombatantId>,
        scores: Vec<(String, Span)>,
    },
    NeverChooses {
        actor: CombatantId,
        round: Option<i32>,
        action: String,
    },
    /// Events with all these fields come so many times.
    Happens {
        fields: Map<String, Value>,
        times: Span,
    },
    /// With no side, a draw.
    Wins(Option<SideId>),
}

#[derive(Clone, Debug)]
pub struct Expectation {
    /// The author's own words for it, or else the claim as it was written.
    pub about: String,
    /// `FILE:LINE`.
    pub place: String,
    pub claim: Claim,
    pub seed: u64,
    pub fights: u64,
    /// The share of the fights in which the claim must hold, if not all.
    pub share: Option<Span>,
}
