//! How a report words its numbers.

use std::cmp::Ordering;

use crate::lab::Estimate;
use crate::report::text::{counted, listed, percent};
use crate::sort::Sort;

/// No figure is given to more decimals than this.
const MOST_DECIMALS: usize = 6;
/// An answer speaks of draws if they are more than this share of the fights.
const FEW_DRAWS: f64 = 0.03;

/// `value` with so many decimals, or as many more as it takes not to round it to one of `landmarks`.
fn rounded(value: f64, decimals: usize, landmarks: &[f64]) -> String {
    let show = |decimals: usize| format!("{value:.decimals$}");
    let misleads = |text: &String| {
        text.parse().is_ok_and(|shown| shown != value && landmarks.contains(&shown))
    };
    (decimals..=MOST_DECIMALS).map(show).find(|text| !misleads(text)).unwrap_or(show(decimals))
}

/// A rate in percent. Only what never happens is 0.0%, and only what always does is 100.0%.
pub fn rate(rate: f64) -> String {
    rounded(100.0 * rate, 1, &[0.0, 100.0]) + "%"
}

/// A size with so many decimals, or enough to show that it is not 0.
pub fn size(value: f64, decimals: usize) -> String {
    rounded(value.abs(), decimals, &[0.0])
}

/// As [`size`], with the sign of anything but 0.
pub fn signed(value: f64, decimals: usize) -> String {
    match value.partial_cmp(&0.0) {
        Some(Ordering::Greater) => format!("+{}", size(value, decimals)),
        Some(Ordering::Less) => format!("-{}", size(value, decimals)),
        _ => size(value, decimals),
    }
}

/// A count per fight.
pub fn per_fight(mean: f64) -> String {
    if mean > 0.0 && mean < 0.005 { "<0.01".into() } else { format!("{mean:.2}") }
}

/// The ends of an interval, each as `show` has it.
pub fn range(estimate: Estimate, show: impl Fn(f64) -> String) -> String {
    format!("{} to {}", show(estimate.low), show(estimate.high))
}

/// The ends of a rate's interval.
pub fn rate_range(estimate: Estimate) -> String {
    range(estimate, percent)
}

/// `1 fight is too few`, `5 fresh fights are too few`.
pub fn too_few(count: u64, noun: &str) -> String {
    format!("{} {} too few", counted(count, noun), if count == 1 { "is" } else { "are" })
}

pub fn are_many_draws(draw_rate: f64) -> bool {
    draw_rate > FEW_DRAWS
}

/// Ends a sentence, with a clause on the draws if there are many. Each variant comes as a phrase, such
/// as `with coward`, and its rate of draws.
pub fn with_draws(sentence: String, variants: impl IntoIterator<Item = (String, f64)>) -> String {
    const MOST_NAMED: usize = 3;
    let all: Vec<_> = variants.into_iter().collect();
    let mut drawn: Vec<_> = all.iter().filter(|(_, draws)| are_many_draws(*draws)).collect();
    drawn.order_by(|one, other| other.1.total_cmp(&one.1));
    let Some((worst, most)) = drawn.first() else { return sentence + "." };
    let share = rate(*most);
    if all.iter().all(|(_, draws)| draws == most) {
        format!("{sentence}; {share} of the fights are draws.")
    } else if drawn.len() <= MOST_NAMED {
        let others = drawn[1..].iter().map(|(phrase, draws)| format!("{} {phrase}", rate(*draws)));
        let first = format!("{share} of the fights are draws {worst}");
        format!("{sentence}; {}.", listed(&Vec::from_iter([first].into_iter().chain(others))))
    } else {
        let least = rate(all.iter().map(|(_, draws)| *draws).fold(1.0, f64::min));
        format!("{sentence}; from {least} to {share} of the fights are draws, the most {worst}.")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rounding_never_makes_none_or_all_of_some() {
        let rates = [0.0, 0.0003, 0.25, 0.9997, 1.0].map(rate);
        assert_eq!(rates, ["0.0%", "0.03%", "25.0%", "99.97%", "100.0%"]);
        let steps = [-0.04, -0.0, 0.0, 0.0004, 2.0].map(|step| signed(step, 1));
        assert_eq!(steps, ["-0.04", "0.0", "0.0", "+0.0004", "+2.0"]);
    }

    #[test]
    fn draws_are_told_once_they_are_more_than_three_in_a_hundred() {
        let told = |rates: &[f64]| {
            with_draws("So".into(), ('a'..).map(|name| format!("in {name}")).zip(rates.to_vec()))
        };
        assert_eq!(told(&[0.03, 0.0]), "So.");
        assert_eq!(told(&[0.04, 0.04]), "So; 4.0% of the fights are draws.");
        assert_eq!(
            told(&[0.1, 0.0, 0.5]),
            "So; 50.0% of the fights are draws in c and 10.0% in a."
        );
        assert_eq!(
            told(&[0.1, 0.0, 0.5, 0.2, 0.3]),
            "So; from 0.0% to 50.0% of the fights are draws, the most in c."
        );
    }
}
