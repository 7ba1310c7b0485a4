//! The rows that a stat block has, whatever its layout.

use std::ops::Range;

use enum_map::{Enum, EnumMap};

use crate::import::printed::prose::Prose;
use crate::import::printed::text::key;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum)]
pub enum Label {
    Name,
    /// The words of a heading that give its race and classes.
    Classes,
    SizeAndType,
    HitDice,
    Initiative,
    Speed,
    ArmorClass,
    BaseAttack,
    Grapple,
    Attack,
    FullAttack,
    Space,
    SpecialAttacks,
    SpecialQualities,
    Saves,
    Abilities,
    Skills,
    Feats,
    EpicFeats,
    ChallengeRating,
    Alignment,
    /// A row that has no bearing on a fight.
    Other,
}

/// The titles that each row may have. The first is its usual one.
const TITLES: &[(Label, &[&str])] = &[
    (Label::HitDice, &["Hit Dice"]),
    (Label::Initiative, &["Initiative", "Init"]),
    (Label::Speed, &["Speed"]),
    (Label::ArmorClass, &["Armor Class", "Armour Class", "AC"]),
    (Label::BaseAttack, &["Base Attack/Grapple", "Base Atk/Grapple", "BAB/Grapple", "Base Attack"]),
    (Label::Grapple, &["Grapple"]),
    (Label::Attack, &["Attack", "Attacks"]),
    (Label::FullAttack, &["Full Attack", "Full Attacks"]),
    (Label::Space, &["Space/Reach", "Face/Reach"]),
    (Label::SpecialAttacks, &["Special Attacks", "Special Attack"]),
    (Label::SpecialQualities, &["Special Qualities", "Special Quality"]),
    (Label::Saves, &["Saves", "Saving Throws"]),
    (Label::Abilities, &["Abilities", "Ability Scores"]),
    (Label::Skills, &["Skills"]),
    (Label::Feats, &["Feats"]),
    (Label::EpicFeats, &["Epic Feats"]),
    (Label::ChallengeRating, &["Challenge Rating", "CR"]),
    (Label::Alignment, &["Alignment"]),
    (Label::Other, &["Environment", "Organization", "Treasure", "Advancement", "Level Adjustment"]),
];

pub fn labels() -> impl Iterator<Item = (&'static str, Label)> {
    TITLES.iter().flat_map(|&(label, titles)| titles.iter().map(move |&title| (title, label)))
}

impl Label {
    pub fn title(self) -> &'static str {
        let listed = labels().find(|(_, label)| *label == self).map(|(title, _)| title);
        listed.unwrap_or(if self == Label::Name { "names" } else { "size and type" })
    }

    /// Whether it is one of the last rows, none of which a creature needs or may be refused for.
    pub fn is_minor(self) -> bool {
        matches!(self, Label::Alignment | Label::Other)
    }
}

#[derive(Clone, Debug)]
pub struct Row {
    /// Where its first line is in the file.
    pub at: Range<usize>,
    /// Its lines, with spaces in place of the label so that columns keep their places.
    pub text: String,
}

#[derive(Debug)]
pub struct Table {
    /// Where its Hit Dice are, or else its heading.
    pub at: Range<usize>,
    pub columns: usize,
    pub rows: EnumMap<Label, Option<Row>>,
    pub prose: Prose,
}

/// What follows `title`, in whatever case and however its words are spaced.
pub fn after_title<'t>(text: &'t str, title: &str) -> Option<&'t str> {
    title.split([' ', '/']).try_fold(text, |rest, word| {
        let rest = rest.trim_start_matches([' ', '\n', '/']);
        let (start, rest) = rest.split_at_checked(word.len())?;
        start.eq_ignore_ascii_case(word).then_some(rest)
    })
}

/// Whether a title in the text is the label of a row, as `Skills` is.
pub fn is_label(title: &str) -> bool {
    labels().any(|(label, _)| key(label) == key(title))
}
