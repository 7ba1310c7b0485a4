//! Users' text: the forms that it comes in, and the form in which it is safe to show.

use std::borrow::Cow;

use super::names::{canonical, is_canonical};
use crate::dice::Dice;

/// Whether a terminal would act on `c`, or let it reorder the text around it.
pub fn is_unprintable(c: char) -> bool {
    let steers = matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    c.is_control() || steers
}

/// A user's text, with nothing in it that a terminal would act on.
pub fn plain(text: &str) -> String {
    text.replace(is_unprintable, "\u{fffd}")
}

/// As [`plain`], for text of several lines.
pub fn plain_lines(text: &str) -> String {
    text.split('\n').map(plain).collect::<Vec<_>>().join("\n")
}

/// JSON of the same value, with `\u` escapes for what a terminal would act on.
pub fn escaped(json: &str) -> Cow<'_, str> {
    let is_left_raw = |c: char| c > '~' && is_unprintable(c);
    let escape =
        |c: char| if is_left_raw(c) { format!("\\u{:04x}", u32::from(c)) } else { c.into() };
    let is_plain = json.is_ascii() && !json.contains('\x7f');
    if !is_plain && json.contains(is_left_raw) {
        json.chars().map(escape).collect()
    } else {
        json.into()
    }
}

/// A file's text without what cannot be seen but would matter to YAML: spaces at the end of a line,
/// and the non-breaking ones that come with a copy from a web page.
pub fn tidy(text: String) -> String {
    let is_padded = |line: &str| line.ends_with([' ', '\t']);
    if !text.contains('\r') && !text.contains('\u{a0}') && !text.split('\n').any(is_padded) {
        return text;
    }
    let text = text.replace('\u{a0}', " ");
    let lines = text.split(['\n', '\r']).map(|line| line.trim_end_matches([' ', '\t']));
    lines.collect::<Vec<_>>().join("\n")
}

/// A number in any of YAML's spellings, such as `+3.0`, `1e-3` or `0x10`, as plain decimal digits. Any
/// other text is left as it is.
pub fn plain_number(text: &str) -> Cow<'_, str> {
    let digits = text.strip_prefix(['+', '-']).unwrap_or(text);
    let in_radix = [("0x", 16), ("0o", 8), ("0b", 2)].iter().find_map(|&(prefix, radix)| {
        let size = u64::from_str_radix(digits.strip_prefix(prefix)?, radix).ok()? as f64;
        Some(if text.starts_with('-') { -size } else { size })
    });
    let number = in_radix.or_else(|| text.parse().ok()).filter(|number| number.is_finite());
    number.map_or(text.into(), |number| number.to_string().into())
}

/// A number's text as Rust reads it: with a hyphen for its minus, and no space after its sign.
pub fn numeral(text: &str) -> Cow<'_, str> {
    let text = text.trim();
    match (text.strip_prefix('+'), text.strip_prefix(['-', '−', '–', '—'])) {
        (Some(digits), _) if digits.starts_with(' ') => format!("+{}", digits.trim()).into(),
        (_, Some(digits)) => plain_number(&format!("-{}", digits.trim())).into_owned().into(),
        _ => plain_number(text),
    }
}

/// `30 ft` as `30`.
pub fn without_feet(text: &str) -> &str {
    let strip = |unit: &&str| {
        let (digits, end) = text.split_at_checked(text.len().checked_sub(unit.len())?)?;
        end.eq_ignore_ascii_case(unit).then_some(digits.trim_end())
    };
    ["ft.", "ft", "feet", "'"].iter().find_map(strip).unwrap_or(text)
}

/// One text for all the spellings of a number, of dice or of a name.
pub fn plainest(text: &str) -> Cow<'_, str> {
    let is_dice =
        |text: &str| text.strip_prefix('d').is_some_and(|sides| sides.parse::<u8>().is_ok());
    if is_canonical(text) && !is_dice(text) && !text.ends_with('t') {
        return text.into();
    }
    let trimmed = text.trim();
    let (digits, sign) = trimmed.strip_suffix('%').map_or((trimmed, ""), |rest| (rest, "%"));
    match (numeral(without_feet(digits)).parse::<f64>(), text.parse::<Dice>()) {
        (Ok(number), _) => format!("{number}{sign}").into(),
        (_, Ok(dice)) => dice.to_string().into(),
        _ => canonical(text).into(),
    }
}

pub fn line_number(text: &str, at: usize) -> usize {
    text.as_bytes()[..at].iter().filter(|&&byte| byte == b'\n').count() + 1
}
