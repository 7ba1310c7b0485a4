//! Puts the fields of the inline layouts in the rows of a table.
//!
//! The adventures' paragraph and the later "Init, Senses, Melee" layout differ in their headings and
//! in some labels, and books mix the two, so one reader takes both.

use std::ops::Range;

use enum_map::EnumMap;
use regex_lite::Captures;

use super::fields::{Field, Key, fields_in, split};
use super::first_line;
use super::heading::Heading;
use super::rows::{Label, Row, Table};
use crate::import::printed::prose::Prose;
use crate::import::printed::text::{entries, regex, split_outside, tidy};

/// The block that has this heading, and ends with `text`.
pub fn table(text: &str, heading: &Heading) -> Table {
    let at = first_line(text, heading.start);
    let table =
        Table { at: at.clone(), columns: 1, rows: EnumMap::default(), prose: Prose::default() };
    let mut rows = Rows { table, at, hit_dice: None, hit_points: None };
    rows.heading(text, heading);

    let (fields, prose) = split(text, heading.end);
    let early = heading.hit_points(text).into_iter().flat_map(|line| fields_in(text, line));
    for Field { key, at } in early.chain(fields) {
        rows.at = first_line(&text[..at.end], at.start);
        let value = tidy(&text[at]).replace('[', "(").replace(']', ")");
        rows.field(key, value.trim_end_matches([' ', ';', ',', '.']));
    }
    rows.table.prose.read(&prose);
    rows.finish()
}

struct Rows {
    table: Table,
    /// Where the field that is being read is.
    at: Range<usize>,
    hit_dice: Option<Row>,
    hit_points: Option<String>,
}

impl Rows {
    /// Starts a row, or adds to it after `joint`.
    fn add(&mut self, label: Label, joint: &str, text: &str) {
        match &mut self.table.rows[label] {
            Some(row) => row.text.extend([joint, text]),
            empty => *empty = Some(Row { at: self.at.clone(), text: text.to_owned() }),
        }
    }

    fn list(&mut self, label: Label, text: &str) {
        self.add(label, ", ", text);
    }

    fn heading(&mut self, text: &str, heading: &Heading) {
        let classes = heading.classes(text);
        self.list(Label::Name, &heading.name(text));
        self.list(Label::Classes, &classes);
        heading.challenge_rating(text).inspect(|rating| self.list(Label::ChallengeRating, rating));
        heading.alignment(text).inspect(|letters| self.field(Key::Alignment, letters));
        if let Some(kind) = heading.kind.clone() {
            self.at = first_line(&text[..kind.end], kind.start);
            self.list(Label::SizeAndType, &size_and_type(&tidy(&text[kind]), &classes));
        }
    }

    fn field(&mut self, key: Key, value: &str) {
        match key {
            Key::HitDice => self.hit_dice = Some(Row { at: self.at.clone(), text: value.into() }),
            Key::HitPoints => self.hit_points(value),
            Key::Initiative => self.figures(Label::Initiative, value, |_| false),
            Key::Speed => self
                .figures(Label::Speed, value, |more| regex!(r"\d ?(ft|feet)|run$").is_match(more)),
            Key::ArmorClass => self.figures(Label::ArmorClass, &armor_class(value), |more| {
                regex!(r"^(?i:touch|flat)").is_match(more)
            }),
            Key::BaseAttackAndGrapple => self.figures(Label::BaseAttack, value, |_| false),
            // What follows a slash is a later swing.
            Key::BaseAttack => {
                self.figures(Label::BaseAttack, &regex!(r"(/[+-]\d+)+").replace(value, ""), |_| {
                    false
                })
            }
            Key::Grapple => self.figures(Label::Grapple, value, |_| false),
            Key::Attack => self.add(Label::Attack, " or ", value),
            Key::FullAttack if value.trim_matches(['(', ')']) == "same" => {}
            Key::FullAttack => self.add(Label::FullAttack, " or ", value),
            Key::Melee => self.full_attack("melee", value),
            Key::Ranged => self.full_attack("ranged", value),
            Key::Space => self.add(Label::Space, "; ", value),
            Key::Reach if self.table.rows[Label::Space].is_none() => {
                self.list(Label::Space, &format!("5 ft./{value}"))
            }
            Key::Reach => self.add(Label::Space, "/", value),
            Key::Saves => {
                self.figures(Label::Saves, value, |more| regex!(r"^(Ref|Will)").is_match(more))
            }
            Key::Abilities => self.list(Label::Abilities, value),
            Key::ChallengeRating => self.list(Label::ChallengeRating, value),
            Key::Alignment => self.list(Label::Alignment, &alignment(value)),
            Key::Senses => self.skills_and(Label::SpecialQualities, value),
            Key::SpecialAttacks => self.list(Label::SpecialAttacks, value),
            Key::SpecialQualities => self.list(Label::SpecialQualities, value),
            Key::Defence(opening) => self.defences(opening, value),
            Key::SkillsAndFeats => self.skills_and(Label::Feats, value),
            Key::Skills => self.list(Label::Skills, value),
            Key::Feats => self.list(Label::Feats, value),
            Key::Gear(title) => self.table.prose.read(&format!("{title}: {value}")),
            Key::Other => {}
        }
    }

    /// What follows a semicolon is a special quality, unless it `belongs` to the row.
    fn figures(&mut self, label: Label, value: &str, belongs: impl Fn(&str) -> bool) {
        for (index, clause) in split_outside(value, &[';']).into_iter().enumerate() {
            match index == 0 || belongs(clause) {
                true => self.add(label, "; ", clause),
                false => self.list(Label::SpecialQualities, clause),
            }
        }
    }

    /// As in `19 (2 HD); fast healing 2`. Of several creatures' totals, the first counts.
    fn hit_points(&mut self, value: &str) {
        let (own, qualities) = value.split_once(';').unwrap_or((value, ""));
        let form = regex!(
            r"^(\d{1,3}(?:,\d{3})+|\d+)(?:,? (?:and |or )?\d+)*(?: each)?(?: ?\(([^)]*(?:HD|d\d)[^)]*)\))?(?: each)?(.*)$"
        );
        let Some(found) = form.captures(own) else { return };
        self.hit_points.get_or_insert(found[1].to_owned());
        if let Some(dice) = found.get(2) {
            self.hit_dice.get_or_insert(Row { at: self.at.clone(), text: dice.as_str().into() });
        }
        self.list(Label::SpecialQualities, &format!("{}, {qualities}", &found[3]));
    }

    /// A line of the later layout is a choice of its own, unless the one before ends in `and`.
    fn full_attack(&mut self, manner: &str, value: &str) {
        let roll =
            regex!(r"([+-] ?\d+)(?: each)?(?: (?:melee|ranged))?( touch)?(?: each)? ?\((\d|[a-z])");
        let said = roll.replace_all(value, |found: &Captures<'_>| {
            let touch = found.get(2).map_or("", |touch| touch.as_str());
            format!("{} {manner}{touch} ({}", &found[1], &found[3])
        });
        // The printed swings have these in them.
        let said = regex!(r"(?i) with (rapid shot|flurry of blows|two-weapon fighting)")
            .replace_all(&said, "");
        let before = self.table.rows[Label::FullAttack].as_ref();
        let is_open =
            before.is_some_and(|row| row.text.ends_with(" and") || row.text.ends_with(" or"));
        self.add(Label::FullAttack, if is_open { " " } else { " or " }, &said);
    }

    /// Sorts a list into skills, which have a bonus, and the entries of another row.
    fn skills_and(&mut self, other: Label, value: &str) {
        for entry in entries(value) {
            let is_skill = regex!(r"^[A-Z][A-Za-z ]+(\(.*\) ?)?[+-] ?\d").is_match(entry);
            self.list(if is_skill { Label::Skills } else { other }, entry);
        }
    }

    /// `Resist fire 10, evasion` has one resistance, and `DR 5/magic, evasion` one reduction.
    fn defences(&mut self, opening: &str, value: &str) {
        for (index, entry) in entries(value).into_iter().enumerate() {
            let entry = entry.trim_start_matches("and ").trim_start_matches("to ");
            let of_its_type = entry.strip_suffix(" immunities").or(entry.strip_suffix(" traits"));
            let is_one = match opening {
                "resistance to" => regex!(r"^[a-z]+ \d+( and [a-z]+ \d+)*$").is_match(entry),
                _ => index == 0 || opening.ends_with(" to"),
            };
            let entry = match of_its_type {
                Some(kind) => format!("{kind} traits"),
                None if is_one => format!("{opening} {entry}"),
                None => entry.to_owned(),
            };
            self.list(Label::SpecialQualities, &entry);
        }
    }

    fn finish(mut self) -> Table {
        if let Some(mut row) = self.hit_dice {
            row.text.extend(self.hit_points.map(|total| format!(" ({total} hp)")));
            self.table.rows[Label::HitDice] = Some(row);
        }
        // A creature that cannot attack has no line for it.
        self.table.rows[Label::Attack].get_or_insert(Row { at: self.at, text: String::new() });
        self.table
    }
}

/// Without its height, and with the subtype that a humanoid's race implies.
fn size_and_type(kind: &str, classes: &str) -> String {
    let kind = regex!(r" ?\([^)]*\d[^)]*\)").replace(kind.trim_end_matches([',', '.']), "");
    let race =
        regex!(r"(?i)\b(?:(human|dwarf|elf|gnome|halfling|orc|gnoll)|(?:hob)?goblin|bugbear)\b");
    match race.captures(classes).filter(|_| kind.to_lowercase().ends_with(" humanoid")) {
        Some(race) => format!("{kind} ({})", race.get(1).map_or("goblinoid", |own| own.as_str())),
        None => kind.into_owned(),
    }
}

/// In a table's order, with its parts right after the total.
fn armor_class(value: &str) -> String {
    let value = regex!(r" ?\((touch[^()]*)\)").replace(value, ", $1");
    let brackets = regex!(r" ?\([+-] ?\d+ (?:[^()]|\([^()]*\))*\)");
    let is_conditional = regex!(r"^ ?\([+-] ?\d+ (against|vs|with|when|while|if)\b");
    let parts = brackets.find_iter(&value).find(|own| !is_conditional.is_match(own.as_str()));
    let Some(parts) = parts else { return value.into_owned() };
    let total = value.find([' ', ',', ';']).unwrap_or(0).min(parts.start());
    [&value[..total], parts.as_str(), &value[total..parts.start()], &value[parts.end()..]].concat()
}

/// `CE` as `chaotic evil`.
fn alignment(value: &str) -> String {
    let word = |letter| match letter {
        'L' => Some("lawful"),
        'C' => Some("chaotic"),
        'G' => Some("good"),
        'E' => Some("evil"),
        'N' => Some("neutral"),
        _ => None,
    };
    let words: Option<Vec<&str>> = value.chars().map(word).collect();
    words.map_or(value.to_owned(), |words| words.join(" "))
}
