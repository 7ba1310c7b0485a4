//! A sentence in pieces, which a terminal and a page each style in their own way.

use serde::Serialize;

#[derive(Clone, Debug, Serialize)]
pub struct Sentence {
    /// The combatant that it is about, whose name comes before the pieces unless it is understood.
    pub subject: Option<String>,
    pub pieces: Vec<Piece>,
    /// The modifiers, dice or scores behind it. It may be empty.
    pub details: String,
}

#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
pub enum Piece {
    Text(String),
    /// A combatant.
    Name {
        name: String,
    },
    Toned {
        text: String,
        tone: Tone,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Tone {
    Strong,
    Soft,
    Good,
    Bad,
    Warning,
    Magic,
}

impl Tone {
    pub fn of(self, text: impl Into<String>) -> Piece {
        Piece::Toned { text: text.into(), tone: self }
    }
}

pub fn name(name: &str) -> Piece {
    Piece::Name { name: name.to_owned() }
}

impl<T: Into<String>> From<T> for Piece {
    fn from(text: T) -> Piece {
        Piece::Text(text.into())
    }
}

/// A list of [`Piece`]s, from pieces and strings.
macro_rules! pieces {
    ($($piece:expr),* $(,)?) => {
        vec![$($crate::report::story::sentence::Piece::from($piece)),*]
    };
}
pub(super) use pieces;

impl Sentence {
    pub fn about(subject: &str, pieces: Vec<Piece>) -> Sentence {
        Sentence { subject: Some(subject.to_owned()), pieces, details: String::new() }
    }

    /// One that is about no combatant.
    pub fn whole(pieces: Vec<Piece>) -> Sentence {
        Sentence { subject: None, pieces, details: String::new() }
    }

    pub fn with_details(self, details: String) -> Sentence {
        Sentence { details, ..self }
    }

    pub fn mentions(&self, combatant: &str) -> bool {
        let is_named = |piece: &Piece| matches!(piece, Piece::Name { name } if name == combatant);
        self.subject.as_deref() == Some(combatant) || self.pieces.iter().any(is_named)
    }
}
