//! A stat block as it is printed, read without the ruleset.

use std::ops::Range;

use enum_map::EnumMap;
use indexmap::IndexSet;
use regex_lite::{Captures, Match, Regex};
use strum::VariantArray;

use super::attacks::{Attack, row};
use super::layouts::columns::{IsFeat, cells};
use super::layouts::rows::{Label, Table};
use super::layouts::tables;
use super::prose::{Prose, not_read, title_key};
use super::text::{bracketed, entries, is_blank, regex, single_spaced, slug};
use crate::dice::Dice;
use crate::load::keys::MODEST;
use crate::load::yaml::{Checked, Fault};
use crate::rules::{Ability, Save, Size};

/// The rows without which there is no creature.
const NEEDED: [Label; 5] =
    [Label::SizeAndType, Label::HitDice, Label::ArmorClass, Label::Saves, Label::Abilities];

/// Each figure is `None` where the block leaves it out or prints a dash.
#[derive(Clone, Debug, PartialEq)]
pub struct Block {
    /// Where its size and type are.
    pub at: Range<usize>,
    pub name: Option<String>,
    pub size: Size,
    pub creature_type: String,
    pub subtypes: Vec<String>,
    /// Each as it is printed, such as `ftr`, with its level.
    pub classes: Vec<(String, i32)>,
    pub hit_dice: Vec<Dice>,
    /// How many it has, where it says only `5 HD`.
    pub bare_hit_dice: Option<i32>,
    pub hp: Option<i32>,
    pub initiative: Option<i32>,
    pub speed: Speed,
    /// Usual, touch and flat-footed.
    pub ac: [Option<i32>; 3],
    /// Each with its amount, as in `+3 hide armor`.
    pub ac_parts: Vec<(Option<i32>, String)>,
    pub base_attack: Option<i32>,
    pub grapple: Option<i32>,
    /// The choices of each row, each with the attacks that go together.
    pub attack: Vec<Vec<Attack>>,
    pub full_attack: Vec<Vec<Attack>>,
    /// In feet, where it is a whole number of them.
    pub space: Option<i32>,
    pub reach: Option<i32>,
    /// As in `20 ft. with tentacle`.
    pub weapon_reach: Vec<(i32, String)>,
    /// Special attacks, and then special qualities.
    pub specials: [Vec<String>; 2],
    pub saves: EnumMap<Save, Option<i32>>,
    /// As in `+18 against poison`.
    pub saves_against: Vec<(Save, i32, String)>,
    pub abilities: EnumMap<Ability, Option<i32>>,
    /// Each with its total, and whatever follows that.
    pub skills: Vec<(String, i32, String)>,
    pub feats: Vec<String>,
    pub challenge_rating: Option<String>,
    pub alignment: Option<String>,
    pub prose: Prose,
    /// What the rows say besides, in their own words.
    pub unread: Vec<String>,
}

/// In feet.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Speed {
    /// By the word before it, which is empty for land, as it moves now and without armor.
    pub modes: Vec<(String, i32)>,
    pub base: Vec<(String, i32)>,
    pub maneuverability: Option<String>,
    pub cannot_run: bool,
}

/// One creature's part of a row.
pub struct Cell {
    pub label: Label,
    pub text: String,
    at: Range<usize>,
}

impl Cell {
    pub fn fault(&self, message: impl Into<String>) -> Fault {
        Fault::new(message).spanning(self.at.clone())
    }

    fn unlike(&self, example: &str) -> Fault {
        self.fault(format!("cannot read `{}` as {}", self.text, self.label.title()))
            .help(format!("it should read like `{example}`"))
    }

    /// A number from this cell, which may have a space after its sign.
    pub fn int(&self, digits: &str) -> Checked<i32> {
        let (least, most) = MODEST.into_inner();
        let number = digits.replace(' ', "").parse().ok().filter(|number| MODEST.contains(number));
        number.ok_or_else(|| {
            self.fault(format!("{digits} is out of range: the limits are {least} and {most}"))
        })
    }

    pub fn dice(&self, text: &str) -> Checked<Dice> {
        text.parse::<Dice>().map_err(|error| self.fault(error.to_string()))
    }

    fn group(&self, found: Option<Match<'_>>) -> Checked<Option<i32>> {
        found.map(|digits| self.int(digits.as_str())).transpose()
    }

    /// The number in the first group of `pattern`, if that matches.
    fn find(&self, pattern: &Regex) -> Checked<Option<i32>> {
        self.group(pattern.captures(&self.text).and_then(|found| found.get(1)))
    }
}

/// Every stat block in some [normalized](super::text::normalized) text. An error has no file yet.
pub fn blocks(text: &str, is_feat: IsFeat<'_>) -> Vec<Checked<Block>> {
    let mut blocks = Vec::new();
    for table in tables(text) {
        match table.and_then(|table| Ok((columns(&table, is_feat)?, table.prose))) {
            Ok((columns, prose)) => {
                let read: Vec<_> = columns.iter().map(block).collect();
                let titles = read.iter().map(|one| one.as_ref().map(Block::titles));
                let listed: Vec<_> = titles.map(Result::unwrap_or_default).collect();
                blocks.extend(read.into_iter().enumerate().map(|(column, block)| {
                    Ok(Block { prose: prose.of_column(column, &listed), ..block? })
                }));
            }
            Err(fault) => blocks.push(Err(fault)),
        }
    }
    blocks
}

/// A missing row gives empty cells.
fn columns(table: &Table, is_feat: IsFeat<'_>) -> Checked<Vec<EnumMap<Label, Cell>>> {
    let lacks = |label: &Label| table.rows[*label].is_none();
    let attacks = Some(Label::Attack).filter(|_| lacks(&Label::FullAttack));
    if let Some(label) = NEEDED.into_iter().chain(attacks).find(lacks) {
        let help = match label {
            Label::SizeAndType => "put a line like `Large Giant` above its Hit Dice".into(),
            _ => format!("add a row that starts with `{}:`", label.title()),
        };
        let fault = Fault::new(format!("this stat block has no {}", label.title()));
        return Err(fault.spanning(table.at.clone()).help(help));
    }
    let empty = |label| Cell { label, text: String::new(), at: table.at.clone() };
    let mut columns: Vec<_> = (0..table.columns).map(|_| EnumMap::from_fn(empty)).collect();
    for (label, row) in table.rows.iter().filter_map(|(label, row)| Some((label, row.as_ref()?))) {
        let texts = match cells(row, label, table.columns, is_feat) {
            Err(_) if label.is_minor() => vec!["its cell cannot be told".into(); table.columns],
            texts => texts?,
        };
        for (column, text) in columns.iter_mut().zip(texts) {
            column[label] = Cell { label, text, at: row.at.clone() };
        }
    }
    Ok(columns)
}

fn block(cells: &EnumMap<Label, Cell>) -> Checked<Block> {
    let list = |label: Label| -> Vec<String> {
        entries(&cells[label].text).into_iter().map(str::to_owned).collect()
    };
    let words = |label: Label| {
        let text = cells[label].text.trim_start_matches(['#', ' ']);
        (!slug(text).is_empty()).then(|| text.to_owned())
    };
    let heading = &cells[Label::SizeAndType];
    let (kind, subtypes) = bracketed(&heading.text);
    let unlike = || heading.unlike("Large Giant");
    let (size, creature_type) = kind.split_once(' ').ok_or_else(unlike)?;
    let size = size.to_lowercase();
    let (name, rating) = name_and_rating(words(Label::Name));
    let mut block = Block {
        at: heading.at.clone(),
        classes: classes(&cells[Label::Classes].text, name.as_deref().unwrap_or_default()),
        name,
        size: size.trim_end_matches("-size").parse().map_err(|_| unlike())?,
        creature_type: creature_type.to_owned(),
        subtypes: entries(subtypes).into_iter().map(str::to_lowercase).collect(),
        hit_dice: Vec::new(),
        bare_hit_dice: None,
        hp: None,
        initiative: bonus(&cells[Label::Initiative])?,
        speed: speed(&cells[Label::Speed])?,
        ac: [None; 3],
        ac_parts: Vec::new(),
        base_attack: None,
        grapple: None,
        attack: Vec::new(),
        full_attack: Vec::new(),
        space: None,
        reach: None,
        weapon_reach: Vec::new(),
        specials: [list(Label::SpecialAttacks), list(Label::SpecialQualities)],
        saves: EnumMap::default(),
        saves_against: Vec::new(),
        abilities: EnumMap::default(),
        skills: skills(&cells[Label::Skills])?,
        feats: [Label::Feats, Label::EpicFeats].into_iter().flat_map(list).map(feat).collect(),
        challenge_rating: words(Label::ChallengeRating).or(rating),
        alignment: words(Label::Alignment),
        prose: Prose::default(),
        unread: Vec::new(),
    };
    block.abilities(&cells[Label::Abilities])?;
    let parts = regex!(r"(?i)^[+-]? ?\d+|[+-] ?\d+ (dex|improved initiative)\b|\(dex\)");
    block.leftover(&cells[Label::Initiative], parts);
    block.hit_dice(&cells[Label::HitDice])?;
    block.armor_class(&cells[Label::ArmorClass])?;
    block.base_attack(&cells[Label::BaseAttack])?;
    block.grapple = block.grapple.or(bonus(&cells[Label::Grapple])?);
    block.attack = row(&cells[Label::Attack], &mut block.unread)?;
    block.full_attack = row(&cells[Label::FullAttack], &mut block.unread)?;
    if [Label::Attack, Label::FullAttack].iter().any(|&label| cells[label].text.is_empty()) {
        block.sort_attacks();
    }
    block.space(&cells[Label::Space])?;
    block.saves(&cells[Label::Saves])?;
    Ok(block)
}

/// Without the raised B that marks a bonus feat.
fn feat(entry: String) -> String {
    let entry = entry.trim_start_matches("and ").trim_end_matches('.');
    regex!(r"([a-z)]) ?B\b").replace(entry, "$1").into_owned()
}

/// Parts a heading such as `Bog Elk - CR 2`.
fn name_and_rating(heading: Option<String>) -> (Option<String>, Option<String>) {
    let both = regex!(r"^(.+?)[ ,(:-]+CR:? ?(\d+(?:/\d+)?)\)?$");
    match heading.as_deref().and_then(|heading| both.captures(heading)) {
        Some(found) => (Some(found[1].to_owned()), Some(found[2].to_owned())),
        None => (heading, None),
    }
}

/// As in `Ftr2/Rog3` and `fighter 2`, or `7th-Level Fighter` there or in a name.
fn classes(words: &str, name: &str) -> Vec<(String, i32)> {
    let both = format!("{words} {name}");
    let after =
        regex!(r"([A-Za-z]+) ?(\d\d?)\b").captures_iter(words).map(|found| found.extract().1);
    let before = regex!(r"(?i)(\d\d?)(?:st|nd|rd|th)[- ]level ([a-z]+)").captures_iter(&both);
    let before = before.map(|found| found.extract().1).map(|[level, class]| [class, level]);
    let read = |[class, level]: [&str; 2]| Some((class.to_lowercase(), level.parse().ok()?));
    let mut classes = Vec::from_iter(after.filter_map(read));
    classes.extend(before.filter_map(read));
    classes
}

impl Block {
    /// The entry of its specials that a weapon's rider stands for, which may have the figures.
    pub fn entry_for(&self, rider: &str) -> String {
        let is_it = |entry: &&String| bracketed(entry).0.eq_ignore_ascii_case(rider);
        self.specials
            .iter()
            .flatten()
            .find(is_it)
            .map_or(rider.to_owned(), |own| own.to_lowercase())
    }

    /// The [`title_key`] of each ability that its rows name.
    pub fn titles(&self) -> IndexSet<String> {
        let attacks = self.attack.iter().chain(&self.full_attack).flatten();
        let riders = attacks.flat_map(|attack| &attack.riders);
        self.specials.iter().flatten().chain(riders).map(|entry| title_key(entry)).collect()
    }

    /// Where one row has all its attacks, those of several swings are full attacks, and a single swing
    /// with one of their weapons is a lone attack.
    fn sort_attacks(&mut self) {
        let swings = |choice: &[Attack]| {
            choice.iter().map(|own| own.count * own.bonuses.len()).sum::<usize>()
        };
        let all = [&self.attack[..], &self.full_attack].concat();
        let in_full = Vec::from_iter(
            all.iter().filter(|own| swings(own) > 1).flatten().map(|own| own.name.clone()),
        );
        if !in_full.is_empty() {
            let is_lone =
                |choice: &Vec<Attack>| swings(choice) == 1 && in_full.contains(&choice[0].name);
            (self.attack, self.full_attack) = all.into_iter().partition(is_lone);
        }
    }

    /// Names whatever a cell has besides the parts that are `read`.
    fn leftover(&mut self, cell: &Cell, read: &Regex) {
        let rest = read.replace_all(&cell.text, " ");
        let rest = rest.trim_matches(|c: char| !c.is_alphanumeric() && !"+-".contains(c));
        if !is_blank(rest) {
            let remark = not_read(&single_spaced(rest));
            self.unread.push(format!("its {} ({remark})", cell.label.title()));
        }
    }

    /// A fraction of a die counts as one, and the printed total makes up for it.
    fn hit_dice(&mut self, cell: &Cell) -> Checked<()> {
        let (dice, total) = bracketed(&cell.text);
        for found in regex!(r"(?i)(?:\d+/\d+ ?|(\d+) ?)d(\d+)").captures_iter(dice) {
            let count = found.get(1).map_or("1", |count| count.as_str());
            let dice = Dice::hit_dice(&format!("{count}d{}", &found[2]));
            self.hit_dice.push(dice.map_err(|error| cell.fault(error.to_string()))?);
        }
        if let Some(found) = regex!(r"^(?:1/\d|([1-9]\d*)) ?(?:HD)?$").captures(dice) {
            self.bare_hit_dice = Some(cell.group(found.get(1))?.unwrap_or(1));
        }
        let hp = regex!(r"(?i)^(\d[\d,]*) ?(hp|hit points)?\.?$").captures(total);
        let hp = hp.and_then(|hp| hp[1].replace(',', "").parse().ok());
        self.hp = hp.filter(|hp| (1..=1_000_000).contains(hp));
        if self.hit_dice.is_empty() && self.bare_hit_dice.is_none()
            || self.hp.is_none() != total.is_empty()
        {
            return Err(cell.unlike("4d8+11 (29 hp)"));
        }
        Ok(())
    }

    fn armor_class(&mut self, cell: &Cell) -> Checked<()> {
        let unlike = || cell.unlike("16 (+1 Dex, +5 natural), touch 11, flat-footed 15");
        let opening =
            regex!(r"^(?:AC )?(-?\d+) ?(?:\(([^()]*(?:\([^()]*\)[^()]*)*)\)|[,;]|$|[Tt]ouch)");
        let found = opening.captures(&cell.text).ok_or_else(unlike)?;
        let touch = cell.find(regex!(r"(?i)touch:? ?(-?\d+)"));
        let flat_footed = cell.find(regex!(r"(?i)flat[- ]*footed:? ?(-?\d+)"));
        self.ac = [cell.group(found.get(1))?, touch?, flat_footed?];
        for part in entries(found.get(2).map_or("", |parts| parts.as_str())) {
            let amount = regex!(r"^[+-] ?\d+").find(part);
            let rest = &part[amount.map_or(0, |amount| amount.end())..];
            let words = amount.and(rest.strip_prefix(' ')).unwrap_or(rest);
            self.ac_parts.push((cell.group(amount)?, words.to_owned()));
        }
        let read = regex!(
            r"(?i)^(AC )?-?\d+ ?(\([^()]*(\([^()]*\)[^()]*)*\))?|(touch|flat[- ]*footed):? ?(- \(see text\)|-?\d*)"
        );
        self.leftover(cell, read);
        Ok(())
    }

    fn base_attack(&mut self, cell: &Cell) -> Checked<()> {
        if is_blank(&cell.text) {
            return Ok(());
        }
        let found = regex!(r"^([+-]? ?\d+)(?: ?/ ?(?:([+-]? ?\d+)|-+))? ?(?:\((.*)\))?$")
            .captures(&cell.text);
        let found = found.ok_or_else(|| cell.unlike("+3/+12"))?;
        (self.base_attack, self.grapple) = (cell.group(found.get(1))?, cell.group(found.get(2))?);
        self.unread.extend(found.get(3).map(|aside| format!("grapple {}", aside.as_str())));
        Ok(())
    }

    fn space(&mut self, cell: &Cell) -> Checked<()> {
        if is_blank(&cell.text) {
            return Ok(());
        }
        let both = regex!(r"^(?:(\d+)|[\d /.-]+) ?(?:ft|feet|')[^/]*/ ?(\d+) ?(?:ft|feet|')");
        let found = both.captures(&cell.text).ok_or_else(|| cell.unlike("10 ft./5 ft."))?;
        (self.space, self.reach) = (cell.group(found.get(1))?, cell.group(found.get(2))?);
        let rest = &cell.text[found[0].len()..];
        let reaches = regex!(r"(\d+) ?ft\.? with ([^,;)]+)");
        for found in reaches.captures_iter(rest) {
            let feet = cell.int(&found[1])?;
            let weapons = regex!(" (or|and) ").split(&found[2]);
            self.weapon_reach.extend(weapons.map(|weapon| (feet, weapon.to_owned())));
        }
        if reaches.replace_all(rest, "").contains(char::is_numeric) {
            self.unread.push(format!("all but the first reach of {}", cell.text));
        }
        Ok(())
    }

    fn saves(&mut self, cell: &Cell) -> Checked<()> {
        let each = regex!(r"(?i)\b(fort|ref|will)[a-z]*\.? ?(?:([+-]? ?\d+)|-+) ?(?:\(([^)]*)\))?");
        let mut seen = EnumMap::<Save, bool>::default();
        for found in each.captures_iter(&cell.text) {
            let Ok(save) = found[1].to_lowercase().parse::<Save>() else { continue };
            if std::mem::replace(&mut seen[save], true) {
                return Err(cell.fault(format!("{} is given twice", save.label())));
            }
            self.saves[save] = cell.group(found.get(2))?;
            if self.saves[save].is_none() {
                self.unread.push(format!("{} (it is printed with no bonus)", save.label()));
            }
            for aside in entries(found.get(3).map_or("", |aside| aside.as_str())) {
                match regex!(r"^([+-] ?\d+) (?:against|vs\.?) (.+)$").captures(aside) {
                    Some(own) => self.saves_against.push((save, cell.int(&own[1])?, own[2].into())),
                    None => self.unread.push(format!("{} {aside}", save.label())),
                }
            }
        }
        self.leftover(cell, each);
        let has_all = seen.values().all(|&seen| seen);
        if has_all { Ok(()) } else { Err(cell.unlike("Fort +6, Ref +0, Will +1")) }
    }

    fn abilities(&mut self, cell: &Cell) -> Checked<()> {
        let unlike = || cell.unlike("Str 21, Dex 8, Con 15, Int -, Wis 10, Cha 7");
        let each = regex!(
            r"(?i)\b(str|dex|con|int|wis|cha)[a-z]*[.:]? ?(?:(\d+)|-|Ø|ø)(?: ?\([+-]\d+\))?"
        );
        let found: Vec<_> = each.captures_iter(&cell.text).collect();
        for &ability in Ability::VARIANTS {
            let own = found.iter().find(|found| found[1].eq_ignore_ascii_case(ability.into()));
            let own = own.filter(|_| found.len() == Ability::VARIANTS.len()).ok_or_else(unlike)?;
            // Some books print a 0 for no score.
            self.abilities[ability] = cell.group(own.get(2))?.filter(|&score| score > 0);
        }
        self.leftover(cell, each);
        Ok(())
    }
}

fn bonus(cell: &Cell) -> Checked<Option<i32>> {
    let bonus = cell.find(regex!(r"^([+-]? ?\d+) ?(\(.*)?$"))?;
    if bonus.is_some() || is_blank(&cell.text) { Ok(bonus) } else { Err(cell.unlike("+2")) }
}

fn speed(cell: &Cell) -> Checked<Speed> {
    let text = cell.text.to_lowercase();
    let (now, base) = text.split_once("base").unwrap_or((&text, ""));
    let each = regex!(r"(?:\b(?:land|speed|or|and|([a-z]+))(?: speed)? ?)?(\d+) ?(?:ft|feet|')");
    let mode = |found: Captures<'_>| {
        Ok((found.get(1).map_or("", |word| word.as_str()).to_owned(), cell.int(&found[2])?))
    };
    let modes = |text: &str| each.captures_iter(text).map(mode).collect::<Checked<Vec<_>>>();
    let cannot_run = regex!("can'?(no)?t run").is_match(&text);
    let maneuverability = regex!(r"\b(perfect|good|average|poor|clumsy)\b").find(&text);
    let maneuverability = maneuverability.map(|word| word.as_str().to_owned());
    let speed = Speed { modes: modes(now)?, base: modes(base)?, maneuverability, cannot_run };
    if speed.modes.is_empty() && !is_blank(&text) {
        return Err(cell.unlike("30 ft. (6 squares), fly 60 ft. (good)"));
    }
    Ok(speed)
}

fn skills(cell: &Cell) -> Checked<Vec<(String, i32, String)>> {
    let each = regex!(r"^([A-Za-z ]+?) ?([+-]? ?\d+)(.*)$");
    let found = entries(&cell.text).into_iter().filter_map(|entry| each.captures(entry));
    found.map(|own| Ok((slug(&own[1]), cell.int(&own[2])?, own[3].trim().to_owned()))).collect()
}
