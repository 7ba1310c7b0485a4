//! Reads lists of spells and of spell-like abilities.

use std::collections::BTreeMap;

use regex_lite::{Captures, Regex};

use super::prose::sentences;
use super::text::{entries, key, nesting, regex, single_spaced};
use crate::rules::Ability;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Casting {
    Prepared,
    Known,
    SpellLike,
}

/// The part of a list that a spell is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    Level(i32),
    AtWill,
    Daily(i32),
    /// It is always in force.
    Constant,
}

/// As in `hold person (2, DC 15)`.
#[derive(Clone, Debug)]
pub struct Spell {
    /// In lower case.
    pub name: String,
    pub group: Group,
    pub count: i32,
    pub dc: Option<i32>,
    pub caster_level: Option<i32>,
    /// All else in its brackets, such as `self only`.
    pub remarks: Vec<String>,
}

#[derive(Debug)]
pub struct SpellList {
    pub casting: Casting,
    /// The words before `Spells`, such as `cleric`.
    pub class: String,
    pub caster_level: Option<i32>,
    /// Whether it says that the caster level is its Hit Dice.
    pub casts_at_hit_dice: bool,
    pub ability: Option<Ability>,
    /// The 13 of `save DC 13 + spell level`.
    pub base_dc: Option<i32>,
    /// Spells a day, by level.
    pub slots: BTreeMap<i32, i32>,
    pub spells: Vec<Spell>,
    /// The sentences that are not understood.
    pub unread: Vec<String>,
}

/// The title of a list, if `line` opens with one, and the rest of the line.
pub fn title(line: &str) -> Option<(&str, &str)> {
    let title = regex!(
        r"^[\s*#]*((?:[A-Z][a-z]+ ){0,3}(?:Spells (?:[Pp]repared|[Kk]nown)|(?:Prepared|Known) Spells|Spell-[Ll]ike [Aa]bilit(?:y|ies))|Psionics)[\s*]*(?:\(Sp\))?[\s*]*([:(].*|$)"
    );
    let found = title.captures(line)?;
    Some((found.get(1)?.as_str(), found.get(2)?.as_str().trim_start_matches(':')))
}

/// What kind of list has this title, or this entry in a table.
pub fn casting(title: &str) -> Option<Casting> {
    let key = key(title);
    let ends = |words: [&str; 2]| words.iter().any(|words| key.ends_with(words));
    if ends(["spelllikeabilities", "spelllikeability"]) || key == "psionics" {
        Some(Casting::SpellLike)
    } else if ends(["spellsprepared", "preparedspells"]) {
        Some(Casting::Prepared)
    } else {
        ends(["spellsknown", "knownspells"]).then_some(Casting::Known)
    }
}

/// What starts a [`Group`], as `3rd (5/day)-` and `At will:` do.
fn opener() -> &'static Regex {
    regex!(
        r"(?i)(?:^|[ ;.,:*])(?:(at[ -]will)|(constant|always active)|(\d\d?) ?/ ?(?:encounter|hour|day|week|month|year)(?: each)?|(?:level )?(?:0(?:th)?|([1-9])(?:st|nd|rd|th)|level ([1-9])|cantrips|orisons)(?:[ -]level)?(?: ?\(([^)]*)\))?)[ *]*(?:-+|:) ?"
    )
}

/// Whether a line is more of a list, though it may look like a title or a new paragraph.
pub fn continues(line: &str) -> bool {
    regex!(r"^[\s*]*(?i:(effective )?caster level|CL \d|the save DC)").is_match(line)
        || opener()
            .find(line.trim_start_matches([' ', '*']))
            .is_some_and(|found| found.start() == 0)
}

fn number(pattern: &Regex, text: &str) -> Option<i32> {
    pattern.captures(text)?[1].parse().ok()
}

fn caster_level(text: &str) -> Option<i32> {
    number(regex!(r"(?i)\b(?:CL|caster level):? ?(\d{1,3})"), text)
}

impl SpellList {
    /// `None` unless the title is that of a list.
    pub fn read(title: &str, text: &str) -> Option<SpellList> {
        let lower = title.to_lowercase();
        let is_class = |word: &&str| !matches!(*word, "typical" | "spells" | "prepared" | "known");
        let mut openers = openers(text);
        let header = &text[..openers.peek().map_or(text.len(), |(start, ..)| *start)];
        let mut list = SpellList {
            casting: casting(title)?,
            class: lower.split(' ').filter(is_class).collect::<Vec<_>>().join(" "),
            caster_level: caster_level(header),
            casts_at_hit_dice: false,
            ability: None,
            base_dc: number(regex!(r"(?i)\bDC:? ?(?:= )?(\d\d?) ?\+ ?(?:spell )?level"), header),
            slots: BTreeMap::new(),
            spells: Vec::new(),
            unread: Vec::new(),
        };
        let outside = String::from_iter(
            nesting(header).filter(|(.., is_outside)| *is_outside).map(|(_, c, _)| c),
        );
        sentences(outside.trim_matches([' ', ':'])).for_each(|sentence| list.remark(sentence));
        if regex!(r"\d% ").is_match(header) && !header.contains("arcane spell failure") {
            list.unread.push(header.to_owned());
        }
        while let Some((_, end, found)) = openers.next() {
            list.group(&found, &text[end..openers.peek().map_or(text.len(), |(start, ..)| *start)]);
        }
        list.slots_in(header);
        // One that is printed once, after the last spell, holds for all.
        let levels = Vec::from_iter(list.spells.iter().filter_map(|spell| spell.caster_level));
        let last = list.spells.last().and_then(|spell| spell.caster_level);
        list.caster_level = list.caster_level.or(last.filter(|_| levels.len() == 1));
        Some(list)
    }

    fn group(&mut self, opener: &Captures<'_>, text: &str) {
        let figure = |index| opener.get(index).and_then(|digits| digits.as_str().parse().ok());
        let level = figure(4).or(figure(5)).unwrap_or(0);
        let group = match (opener.get(1), opener.get(2), figure(3)) {
            (Some(_), ..) => Group::AtWill,
            (_, Some(_), _) => Group::Constant,
            (.., Some(uses)) => Group::Daily(uses),
            _ => Group::Level(level),
        };
        let aside = opener.get(6).map_or("", |aside| aside.as_str());
        self.slots.extend(number(regex!(r"^(\d\d?)\b"), aside).map(|count| (level, count)));
        let dc = number(regex!(r"DC (\d{1,3})"), aside);

        let mut parts = sentences(text);
        for entry in entries(parts.next().unwrap_or_default().trim_end_matches(['.', ' '])) {
            let mut spell = spell(entry, group);
            spell.dc = spell.dc.or(dc);
            match (spell.name.as_str(), self.spells.last_mut()) {
                // As in `invisibility, greater`.
                ("greater" | "lesser" | "mass", Some(last)) => {
                    *last = Spell { name: format!("{} {}", spell.name, last.name), ..spell };
                }
                _ if regex!(r"(?i)^(CL|caster level) \d").is_match(entry) => self.remark(entry),
                _ => self.spells.push(spell),
            }
        }
        parts.for_each(|sentence| self.remark(sentence));
    }

    /// A sentence beside the spells. A caster level is for those before it, or with none for all.
    fn remark(&mut self, sentence: &str) {
        let level = regex!(r"(?i)^(?:effective )?(?:caster level|CL):? (\d{1,3})[a-z]*[.;]?$");
        let ability = regex!(r"(?i)^(?:the )?save DCs? (?:is|are) ([a-z]{3})[a-z]*- ?based\.?$");
        let by_hit_dice = regex!(r"(?i)^caster level equals .*(HD|Hit Dice)\.?$");
        if let Some((first, second)) = sentence.split_once("; ") {
            self.remark(first);
            second.split("; ").for_each(|clause| self.remark(clause));
        } else if let Some(level) = number(level, sentence) {
            self.spells.iter_mut().for_each(|spell| _ = spell.caster_level.get_or_insert(level));
            self.caster_level.get_or_insert(level);
        } else if let Some(found) = ability.captures(sentence) {
            self.ability = found[1].to_lowercase().parse().ok();
        } else if by_hit_dice.is_match(sentence) {
            self.casts_at_hit_dice = true;
        } else if sentence.contains(char::is_alphabetic) {
            self.unread.push(sentence.to_owned());
        }
    }

    /// As in `(6/7/5)`, which ends with the highest level and may lack level 0.
    fn slots_in(&mut self, header: &str) {
        let Some(row) = regex!(r"\d\d?(\+\d)?(/\d\d?(\+\d)?)+").find(header) else { return };
        let sum = |count: &str| count.split('+').filter_map(|part| part.parse::<i32>().ok()).sum();
        let has_cantrips = self.spells.iter().any(|spell| spell.group == Group::Level(0));
        let counts: Vec<i32> = row.as_str().split('/').map(sum).collect();
        let is_past = |spell: &Spell| spell.group == Group::Level(counts.len() as i32);
        let first = i32::from(!has_cantrips && self.spells.iter().any(is_past));
        self.slots.extend((first..=9).zip(counts));
    }
}

/// Each [`opener`] outside brackets, with where it starts and ends.
fn openers(text: &str) -> std::iter::Peekable<impl Iterator<Item = (usize, usize, Captures<'_>)>> {
    let placed = opener().captures_iter(text).filter_map(move |found| {
        let whole = found.get(0)?;
        let before = &text[..whole.start()];
        let is_outside = before.matches('(').count() <= before.matches(')').count();
        is_outside.then_some((whole.start(), whole.end(), found))
    });
    placed.peekable()
}

fn spell(entry: &str, group: Group) -> Spell {
    let brackets = regex!(r"\(([^()]*)\)|\[([^\[\]]*)\]| (x ?\d\d?)\b");
    let name = single_spaced(&brackets.replace_all(entry, " "));
    // A raised letter, such as the D of a domain spell, is pasted as a capital after the name.
    let name = regex!(r"([a-z]|[a-z] [IVX]+) ?[DBS]$").replace(&name, "$1").to_lowercase();
    let name = name.trim_start_matches("and ").to_owned();
    let mut spell =
        Spell { name, group, count: 1, dc: None, caster_level: None, remarks: Vec::new() };
    let asides =
        brackets.captures_iter(entry).filter_map(|found| found.iter().skip(1).flatten().next());
    for aside in asides.flat_map(|aside| entries(aside.as_str())) {
        let dc = regex!(r"(?i)^(?:(?:fort|ref|will)[a-z]* )?(?:save )?DC ?(\d{1,3})$");
        if let Some(dc) = number(dc, aside) {
            spell.dc = Some(dc);
        } else if let Some(count) = number(regex!(r"^x? ?(\d\d?)x?$"), aside) {
            spell.count = count;
        } else if let Some(level) = caster_level(aside) {
            spell.caster_level = Some(level);
        } else if !regex!(r"^(D|[Dd]omain|[+-]\d+ (melee|ranged)( touch)?( attack)?)$")
            .is_match(aside)
        {
            spell.remarks.push(aside.to_lowercase());
        }
    }
    spell
}
