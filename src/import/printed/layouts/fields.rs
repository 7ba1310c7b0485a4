//! Splits a block of an inline layout into its labelled fields and its prose.

use std::ops::Range;

use super::rows::after_title;
use crate::import::printed::prose::title;
use crate::import::printed::text::{nesting, regex};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    HitDice,
    HitPoints,
    Initiative,
    Speed,
    ArmorClass,
    BaseAttackAndGrapple,
    BaseAttack,
    Grapple,
    Attack,
    FullAttack,
    Melee,
    Ranged,
    Space,
    Reach,
    Saves,
    Abilities,
    ChallengeRating,
    Alignment,
    Senses,
    SpecialAttacks,
    SpecialQualities,
    /// Its entries are special qualities once they have these words before them.
    Defence(&'static str),
    SkillsAndFeats,
    Skills,
    Feats,
    /// It is read as the paragraph with this title.
    Gear(&'static str),
    /// It has no bearing on a fight.
    Other,
}

/// The labels that a figure follows. Of two that start alike, the longer comes first.
const BEFORE_FIGURES: &[(Key, &[&str])] = &[
    (Key::HitDice, &["HD", "Hit Dice"]),
    (Key::HitPoints, &["hp", "HP", "Hit Points"]),
    (Key::Initiative, &["Init"]),
    (Key::ArmorClass, &["AC", "Armor Class"]),
    (
        Key::BaseAttackAndGrapple,
        &["Base Atk/Grp", "Base Atk/Grapple", "Base Attack/Grapple", "BAB/Grp", "BAB/Grapple"],
    ),
    (Key::BaseAttack, &["Base Atk", "Base Attack", "BAB"]),
    (Key::Grapple, &["Grp", "Grapple", "Grap"]),
    (Key::Space, &["Space/Reach", "Face/Reach", "Space", "Face"]),
    (Key::Reach, &["Reach"]),
    (Key::ChallengeRating, &["CR"]),
    (Key::Defence("damage reduction"), &["DR"]),
    (Key::Defence("spell resistance"), &["SR"]),
    (Key::Defence("fast healing"), &["Fast Healing"]),
    (Key::Defence("regeneration"), &["Regeneration"]),
    (Key::Defence("miss chance"), &["Miss Chance"]),
    (Key::Defence("action points"), &["Action Points"]),
    (Key::Other, &["ECL", "LA", "Level Adjustment"]),
];

const BEFORE_WORDS: &[(Key, &[&str])] = &[
    (Key::Speed, &["Spd", "Speed"]),
    (
        Key::SpecialAttacks,
        &[
            "SA",
            "Atk Options",
            "Attack Options",
            "Special Actions",
            "Special Attacks",
            "Special Atk",
            "Aura",
        ],
    ),
    (Key::FullAttack, &["Full Atk", "Full Attack", "Atk/Full Atk", "Atk or Full Atk"]),
    (Key::Attack, &["Atk", "Attacks", "Attack"]),
    (Key::Melee, &["Melee"]),
    (Key::Ranged, &["Ranged"]),
    (Key::Saves, &["SV", "Saves"]),
    (Key::Abilities, &["Abilities"]),
    (Key::Alignment, &["AL", "Alignment"]),
    (Key::Senses, &["Senses"]),
    (
        Key::SpecialQualities,
        &["SQ", "Special Qualities", "Defensive Abilities", "Weaknesses", "Weakness"],
    ),
    (Key::Defence("immunity to"), &["Immune", "Immunities"]),
    (Key::Defence("resistance to"), &["Resist", "Resistances"]),
    (Key::Defence("vulnerability to"), &["Vulnerable"]),
    (Key::SkillsAndFeats, &["Skills and Feats", "Skills & Feats", "Skills/Feats"]),
    (Key::Skills, &["Skills"]),
    (Key::Feats, &["Feats", "Epic Feats"]),
    (Key::Gear("Combat Gear"), &["Combat Gear"]),
    (Key::Gear("Possessions"), &["Possessions", "Other Gear", "Gear", "Equipment"]),
    (
        Key::Other,
        &[
            "Languages",
            "Language",
            "Spellbook",
            "Advancement",
            "Environment",
            "Organization",
            "Treasure",
            "Favored Class",
            "Hook",
        ],
    ),
];

#[derive(Debug)]
pub struct Field {
    pub key: Key,
    /// Where its value is.
    pub at: Range<usize>,
}

/// The label that opens `text`, and its length.
fn label(text: &str) -> Option<(Key, usize)> {
    // These two may go without one.
    if regex!(r"^Fort(itude)?:?\s+[+-]").is_match(text) {
        return Some((Key::Saves, 0));
    } else if regex!(r"^Str:?\s+[\d-]\d*[^:]{0,12}\bDex\b").is_match(text) {
        return Some((Key::Abilities, 0));
    }
    let among = |labels: &[(Key, &[&str])], fits: &dyn Fn(&str) -> bool| {
        let titles =
            labels.iter().flat_map(|(key, titles)| titles.iter().map(move |own| (*key, own)));
        titles.filter(|(_, title)| text.starts_with(&title[..2])).find_map(|(key, title)| {
            let rest =
                after_title(text, title).filter(|rest| !rest.starts_with(char::is_alphanumeric))?;
            let rest = rest.trim_start_matches([':', '.', '*']);
            fits(rest.trim_start()).then_some((key, text.len() - rest.len()))
        })
    };
    among(BEFORE_FIGURES, &|rest| rest.starts_with(|c: char| c.is_numeric() || "+-".contains(c)))
        .or_else(|| among(BEFORE_WORDS, &|rest| !rest.starts_with([',', ';', '/', ')'])))
}

/// The fields of `text[start..]`, and all that is in none of them.
pub fn split(text: &str, start: usize) -> (Vec<Field>, String) {
    let (mut fields, mut prose) = (Vec::<Field>::new(), String::new());
    // Where the run of lines with fields started, while there is one.
    let mut run = Some(start);
    let (mut last, mut after_gap) = ("", false);
    for (at, line) in lines(text, start) {
        let words = line.trim_start_matches([' ', '\t', '*']).trim_end();
        if words.is_empty() {
            after_gap = true;
            prose += if run.is_none() { "\n" } else { "" };
            continue;
        }
        let is_ability = regex!(r"^[A-Z][A-Za-z' /-]*\((Ex|Su|Sp)\b").is_match(words);
        let is_wrapped = last.ends_with(',');
        let key = label(words).map(|(key, _)| key).filter(|_| !is_ability && !is_wrapped);
        let is_prose = is_ability || starts_prose(words, key.is_some(), last, after_gap);
        match run {
            Some(from) if is_prose => {
                fields.extend(fields_in(text, from..at));
                run = None;
            }
            None if !is_prose && key.is_some_and(|key| may_follow_prose(key, &fields)) => {
                prose += "\n";
                run = Some(at);
            }
            _ => {}
        }
        if run.is_none() {
            // The later layout has no colon after an ability's title.
            let untitled =
                regex!(r"^([A-Z][A-Za-z' /-]*\((?:Ex|Su|Sp)\b[a-zA-Z ,/]*\))[ *]*(?: ([^:]|$)|$)");
            prose.extend([&untitled.replace(words, "$1: $2"), "\n"]);
        }
        (last, after_gap) = (words, false);
    }
    fields.extend(run.into_iter().flat_map(|from| fields_in(text, from..text.len())));
    (fields, prose)
}

/// Whether a line is a heading or opens a paragraph, and is not the rest of the `last` one.
fn starts_prose(line: &str, has_label: bool, last: &str, after_gap: bool) -> bool {
    let section = regex!(r"^(#|(?i:defense|offense|statistics|tactics|combat|special abilities)$)");
    // Wrapped text may be double-spaced, so a gap does not end a list.
    let words = regex!(r"\b[a-z]+ [a-z]+ [a-z]+\b|^[A-Za-z' -]+$");
    let is_new = last.ends_with('.') && !last.ends_with("ft.") || after_gap && words.is_match(line);
    let may_start = !last.ends_with([',', ';']) && !line.starts_with(char::is_lowercase);
    let is_paragraph = may_start && is_new && line.starts_with(char::is_uppercase);
    may_start && section.is_match(line) || !has_label && (is_paragraph || title(line).is_some())
}

/// After the ability scores, a label that has been seen or that has a figure is part of the prose.
fn may_follow_prose(key: Key, fields: &[Field]) -> bool {
    let has = |key| fields.iter().any(|field| field.key == key);
    let comes_last = matches!(
        key,
        Key::SpecialQualities | Key::SkillsAndFeats | Key::Skills | Key::Feats | Key::Gear(_)
    );
    key == Key::Other || !has(Key::Abilities) || comes_last && !has(key)
}

/// Each line with its place. A title after a full stop starts a line too.
fn lines(text: &str, start: usize) -> Vec<(usize, &str)> {
    let (mut lines, mut from) = (Vec::new(), start);
    for (at, c) in text[start..].char_indices().map(|(at, c)| (start + at, c)) {
        let is_title = || {
            let rest = &text[at + 1..text.floor_char_boundary(at + 100)];
            text[..at].ends_with('.') && title(rest.lines().next().unwrap_or_default()).is_some()
        };
        if c == '\n' || c == ' ' && is_title() {
            lines.push((from, &text[from..at]));
            from = at + 1;
        }
    }
    lines.push((from, &text[from..]));
    lines
}

/// A label counts at the start of a line, and after a semicolon or a full stop outside brackets.
pub fn fields_in(text: &str, run: Range<usize>) -> Vec<Field> {
    let (mut fields, mut may_start, mut last) = (Vec::<Field>::new(), true, ' ');
    for (offset, c, is_outside) in nesting(&text[run.clone()]) {
        let at = run.start + offset;
        let is_free = fields.last().is_none_or(|field| field.at.start < at);
        if let Some((key, length)) =
            (may_start && is_free && c.is_alphabetic()).then(|| label(&text[at..run.end])).flatten()
        {
            match fields.last_mut() {
                // As in `SV Fort +5`.
                Some(field) if field.key == key && text[field.at.start..at].trim().is_empty() => {}
                before => {
                    before.into_iter().for_each(|field| field.at.end = at);
                    fields.push(Field { key, at: at + length..run.end });
                }
            }
        }
        may_start = match c {
            '\n' => last != ',',
            ';' | '.' => is_outside,
            ' ' | '\t' | '*' => may_start,
            _ => false,
        };
        last = if c.is_whitespace() { last } else { c };
    }
    fields
}
