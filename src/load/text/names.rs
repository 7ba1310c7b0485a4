//! The one spelling under which a name is looked up.

use unicode_normalization::UnicodeNormalization;

/// A name as the ruleset spells it: `Dire Wolf` and `dire-wolf` are both `dire_wolf`, and
/// `Bull's Strength` is `bulls_strength`.
pub fn canonical(name: &str) -> String {
    if is_canonical(name) {
        return name.to_owned();
    }
    // An accent may be a character of its own, and a letter may be of full width.
    let composed = if name.is_ascii() { name.to_owned() } else { name.nfkc().collect() };
    let lower = composed.to_lowercase().replace(['\'', '’'], "").replace(['-', '‐', '‑', '–'], "_");
    lower.split_whitespace().collect::<Vec<_>>().join("_")
}

/// A quick test, which passes only names that [`canonical`] would leave alone.
pub fn is_canonical(name: &str) -> bool {
    name.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_'))
}

/// `dire_wolf` as `Dire Wolf`.
pub fn title(name: &str) -> String {
    let capital = |word: &str| {
        let mut letters = word.chars();
        letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect::<String>()
    };
    name.split('_').map(capital).collect::<Vec<_>>().join(" ")
}
