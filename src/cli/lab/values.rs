//! Reads the lists and ranges of `--vary`.

use crate::lab::Axis;

pub const MOST_POINTS: usize = 2500;
/// A range that is not of whole numbers has this many steps, unless it is given a step.
const USUAL_STEPS: f64 = 10.0;

/// `PATH=VALUES`, with commas between values, any of which may be a range.
pub fn axis(text: &str) -> Result<Axis, String> {
    let (path, list) =
        text.split_once('=').ok_or("write PATH=VALUES, as in `sides.orcs.0.count=2..8`")?;
    let mut values = Vec::new();
    for item in items(list) {
        match item.split_once("..") {
            _ if item.is_empty() => return Err("a value is missing".into()),
            Some((from, to)) if Decimal::read(from).is_some() => values.extend(range(from, to)?),
            _ => values.push(item.to_owned()),
        }
    }
    Ok(Axis { path: path.trim().to_owned(), values })
}

/// Splits at the commas that are outside any brackets or quotes.
fn items(list: &str) -> impl Iterator<Item = &str> {
    let (mut depth, mut quote, mut last) = (0, None, ',');
    let ends_item = move |c: char| {
        match (quote, c) {
            (Some(open), _) => quote = quote.filter(|_| c != open),
            (None, '"' | '\'') if ",[{:".contains(last) => quote = Some(c),
            (None, '[' | '{' | '(') => depth += 1,
            (None, ']' | '}' | ')') => depth -= 1,
            _ => {}
        }
        last = if c == ' ' { last } else { c };
        c == ',' && depth == 0 && quote.is_none()
    };
    list.split(ends_item).map(str::trim)
}

/// A number as it was written.
#[derive(Clone, Copy)]
pub struct Decimal {
    /// Before any percent sign is applied.
    number: f64,
    places: usize,
    is_percent: bool,
}

impl Decimal {
    pub fn read(text: &str) -> Option<Decimal> {
        let (text, digits) = (text.trim(), text.trim().trim_end_matches('%'));
        let number: f64 = digits.parse().ok().filter(|number: &f64| number.abs() <= 1e15)?;
        let places = |digits: &str| digits.split_once('.').map_or(0, |(_, after)| after.len());
        let places = places(&number.to_string()).max(places(digits)).min(15);
        Some(Decimal { number, places, is_percent: digits != text })
    }

    pub fn value(self) -> f64 {
        if self.is_percent { self.number / 100.0 } else { self.number }
    }
}

/// The values of `FROM..TO` or `FROM..TO:STEP`, with both ends, upwards or downwards.
fn range(from: &str, rest: &str) -> Result<Vec<String>, String> {
    const FORM: &str = "write a range as FROM..TO or FROM..TO:STEP, as in `0..1:0.25`";
    let (to, step) = rest.split_once(':').map_or((rest, None), |(to, step)| (to, Some(step)));
    let read = |text| Decimal::read(text).ok_or(FORM);
    let (from, to, step) = (read(from)?, read(to)?, step.map(read).transpose()?);
    let all = [Some(from), Some(to), step].into_iter().flatten();
    let is_percent = all.clone().any(|one| one.is_percent);
    if all.clone().any(|one| one.is_percent != is_percent && one.number != 0.0) {
        return Err("write the percent sign on every number of a range, or on none".into());
    }
    let (length, places) = (to.number - from.number, all.map(|one| one.places).max().unwrap_or(0));
    let (step, places) = match step {
        Some(step) if step.number == 0.0 => return Err("a step cannot be 0".into()),
        Some(step) => (step.number.abs(), places),
        None if length == 0.0 || (places == 0 && !is_percent) => (1.0, places),
        None => (length.abs() / USUAL_STEPS, places + 1),
    };
    let steps = (length.abs() / step + 1e-9).floor();
    if steps >= MOST_POINTS as f64 {
        return Err(format!("a sweep is limited to {MOST_POINTS} points; give a longer step"));
    }
    let value = |index: u32| {
        let rounded =
            format!("{:.places$}", from.number + step.copysign(length) * f64::from(index));
        // Adding 0 drops the sign of a zero.
        format!("{}{}", rounded.parse().unwrap_or(0.0) + 0.0, if is_percent { "%" } else { "" })
    };
    Ok((0..=steps as u32).map(value).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn values(list: &str) -> Result<String, String> {
        axis(&format!("path={list}")).map(|axis| axis.values.join(" | "))
    }

    #[test]
    fn lists_and_ranges_give_their_values() {
        for (list, wanted) in [
            ("1..3, 10", "1 | 2 | 3 | 10"),
            ("2..-1", "2 | 1 | 0 | -1"),
            ("0.3..-0.1:0.1", "0.3 | 0.2 | 0.1 | 0 | -0.1"),
            ("0..10:4", "0 | 4 | 8"),
            ("0..50%:25%", "0% | 25% | 50%"),
            ("0.0..0.5", "0 | 0.05 | 0.1 | 0.15 | 0.2 | 0.25 | 0.3 | 0.35 | 0.4 | 0.45 | 0.5"),
            (
                "[1, 2],{a: 1, b: 2},'x,y',min(1, 2),o'er,a..b",
                "[1, 2] | {a: 1, b: 2} | 'x,y' | min(1, 2) | o'er | a..b",
            ),
        ] {
            assert_eq!(values(list).as_deref(), Ok(wanted));
        }
    }

    #[test]
    fn bad_ranges_are_refused() {
        for list in [
            "",
            "1,,2",
            "1..",
            "1..x",
            "1..2:0",
            "1..50%",
            "0..1e9",
            "0..1:1e-300",
            "1..inf",
            "1..2:nan",
        ] {
            assert!(values(list).is_err(), "{list}");
        }
    }
}
