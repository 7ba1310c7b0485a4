//! Finds the blocks of the inline layouts, and reads what they print before their figures.
//!
//! In a paragraph that is `Gorl: Male orc Ftr2; CR 2; Medium humanoid`. The later layout has a line
//! each for `Gorl CR 2`, `Male orc fighter 2` and `CE Medium humanoid (orc)`.

use std::ops::Range;

use super::{line_above, line_start};
use crate::import::printed::text::{regex, tidy};

/// In bytes, how far above its initiative a block may start.
const LONGEST_HEADING: usize = 400;

#[derive(Debug)]
pub struct Heading {
    pub start: usize,
    /// Where its size and type are, if it has them.
    pub kind: Option<Range<usize>>,
    /// Where its figures start.
    pub end: usize,
}

/// Both layouts have `Init`, which no table and no prose has.
pub fn headings(text: &str) -> Vec<Heading> {
    let (mut headings, mut earliest) = (Vec::new(), 0);
    for (at, _) in text.match_indices("Init") {
        let from = text.floor_char_boundary(at.saturating_sub(LONGEST_HEADING)).max(earliest);
        let before = text[from..at].trim_end_matches([' ', '\t', '*']);
        let is_label = before.ends_with(['\n', ';'])
            && regex!(r"^Init[.:*\s]+[+-]? ?\d").is_match(&text[at..]);
        if is_label && !regex!(r"Hit Dice:?\s+\d.*\s*$").is_match(before) {
            headings.extend(heading(text, from..at));
            earliest = at;
        }
    }
    headings
}

/// The heading that ends within `above`, unless that has neither a size nor a challenge rating.
fn heading(text: &str, above: Range<usize>) -> Option<Heading> {
    let size = regex!(
        r"(?:^|[\n;:.,]|\b[LNC]?[GNE]\b|\b(?:good|evil|neutral)|\bCR [\d/]+)[\s*]*((?i:fine|diminutive|tiny|small|medium|large|huge|gargantuan|colossal)(?:-size)?\s+[A-Za-z][A-Za-z -]*)"
    );
    let window = &text[above.clone()];
    let size = size.captures_iter(window).filter_map(|found| found.get(1)).last();
    let size = size.map(|found| above.start + found.start());
    let figures = regex!(r"[;\n]\s*(HD|hp|Hit Dice):?\s+\d")
        .find(&text[size.unwrap_or(above.end)..above.end]);
    let end = size.zip(figures).map_or(above.end, |(size, figures)| size + figures.start());
    let kind = size.map(|size| size..size + text[size..end].find(';').unwrap_or(end - size));

    let rating = regex!(r"\bCR[:\s]*[\d½¼]").find_iter(&text[above.start..end]).last();
    let rating = rating.map(|found| above.start + found.start());
    // One that comes before a full stop at the end of a line is in the text above.
    let rating = rating.filter(|&at| !text[at..end].contains(".\n"));
    let first = rating.into_iter().chain(size).min()?;
    let mut start = line_start(text, first);
    // The name is further up if this line has only what follows it.
    let follows_name = regex!(
        r"^[\s*]*(CR\b|hp \d|(?i:male|female|always|usually|often)\b|([LNC]?[GNE] *)?$|[a-z]|[A-Z][a-z]{2} ?\d|.*[a-z] \d+\s*$)"
    );
    for _ in 0..3 {
        let line = text[start..first.max(start)].lines().next().unwrap_or_default();
        let is_named = !follows_name.is_match(line);
        match line_above(text, start).filter(|line| !is_named && line.start >= above.start) {
            Some(line) if !text[line.clone()].trim_end().ends_with('.') => start = line.start,
            _ => break,
        }
    }
    Some(Heading { start: start.max(above.start), kind, end })
}

impl Heading {
    /// All that stands before its size.
    fn opening<'t>(&self, text: &'t str) -> &'t str {
        &text[self.start..self.kind.as_ref().map_or(self.end, |kind| kind.start)]
    }

    /// Without the number of them that an encounter has.
    pub fn name(&self, text: &str) -> String {
        let end = regex!(r"[:;\n]|,\s+(?i:male|female)\b|[ ,(-]*\bCR\b");
        let name = tidy(end.split(self.opening(text).trim_start()).next().unwrap_or_default());
        regex!(r"^\d+ |\s*\(\d+\)$|^([LNC]?[GNE])$").replace(&name, "").into_owned()
    }

    /// The words that give its race and classes, among others.
    pub fn classes(&self, text: &str) -> String {
        let after_name = self.opening(text).trim_start().split_once([':', ';', ',', '\n']);
        let figures = regex!(r"(?m)\b(CR|ECL|EL)[:\s]*[\d/]+|^\s*hp\b(.*[;,] *\n)*.*");
        tidy(&figures.replace_all(after_name.map_or("", |(_, rest)| rest), ""))
    }

    pub fn challenge_rating(&self, text: &str) -> Option<String> {
        let heading = tidy(&text[self.start..self.end]);
        Some(regex!(r"\bCR[: ]*(\d+(?:/\d+)?)").captures(&heading)?[1].to_owned())
    }

    pub fn alignment<'t>(&self, text: &'t str) -> Option<&'t str> {
        let letters = regex!(
            r"\b([LNC]?[GNE]|(?i:lawful|neutral|chaotic)(?: (?:good|neutral|evil))?)[\s*]*$"
        );
        Some(letters.captures(self.opening(text))?.get(1)?.as_str())
    }

    /// Some adventures put the line of hit points right under the name.
    pub fn hit_points(&self, text: &str) -> Option<Range<usize>> {
        let line = regex!(r"(?m)^ *hp\b(.*[;,] *\n)*.*").find(self.opening(text))?;
        Some(self.start + line.start()..self.start + line.end())
    }
}
