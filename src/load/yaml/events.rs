//! Runs the YAML parser over a text, and gives its events with their places.

use std::collections::HashMap;
use std::io::Read;

use libyaml_safer::{Encoding, EventData, Parser, ScalarStyle};

use super::syntax_errors::{SyntaxError, explain, invalid, too_deep, unknown_tag};

pub const MAX_NODES: usize = 1_000_000;
pub const TOO_MANY_NODES: &str = "a file is limited to 1,000,000 YAML nodes, with aliases expanded";
pub const MAX_DEPTH: usize = 128;

const LINE_BREAKS: [char; 5] = ['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}'];
/// The bytes of an escape such as `\ud83d\udc09`.
const PAIR_LENGTH: usize = 12;

pub struct Event {
    pub kind: EventKind,
    /// Its bytes in the text.
    pub start: usize,
    pub end: usize,
}

pub enum EventKind {
    Scalar {
        text: String,
        style: ScalarStyle,
        is_null: bool,
    },
    /// The index of the event that has its anchor.
    Alias(usize),
    List,
    Map,
    /// Of a list or a map.
    End,
}

impl Event {
    pub fn text(&self) -> Option<&str> {
        if let EventKind::Scalar { text, .. } = &self.kind { Some(text) } else { None }
    }

    pub fn has_style(&self, wanted: ScalarStyle) -> bool {
        matches!(self.kind, EventKind::Scalar { style, .. } if style == wanted)
    }
}

/// The events of the one document in `text`.
///
/// The parser panics at a tag with a comma straight after it, and refuses the surrogate pairs with
/// which JSON escapes an emoji. Only it can tell whether such characters are a tag or an escape, so
/// a text that has any is first parsed with them masked.
pub fn read(text: &str) -> Result<Vec<Event>, SyntaxError> {
    // The parser copies the text of a `%TAG` for each use, without bound.
    let starts_line = |&(at, _): &(usize, &str)| at == 0 || text[..at].ends_with('\n');
    if let Some((at, _)) = text.match_indices("%TAG").find(starts_line) {
        return Err(SyntaxError::new("nothing here takes a tag").at(at).help("remove this line"));
    }
    let (bangs, pairs) = (bangs_before_commas(text), surrogate_pairs(text));
    if bangs.is_empty() && pairs.is_empty() {
        return events(text);
    }
    let mut masked = text.to_owned();
    // An `@` may stand in any text, but not where a tag does.
    bangs.iter().for_each(|&at| masked.replace_range(at..=at, "@"));
    for &(at, _) in &pairs {
        masked.replace_range(at..at + PAIR_LENGTH, r"\u0020\u0020");
    }
    let trial = events(&masked).map_err(|mistake| match mistake.at {
        Some(at) if bangs.contains(&at) => unknown_tag().at(at),
        _ => mistake,
    })?;
    events(&with_pairs_joined(text, &pairs, &trial))
}

/// The place of each `!` that has a comma after it in the same word.
fn bangs_before_commas(text: &str) -> Vec<usize> {
    let (mut found, mut has_comma) = (Vec::new(), false);
    for (at, byte) in text.bytes().enumerate().rev() {
        match byte {
            b',' => has_comma = true,
            b' ' | b'\t' | b'\n' | b'\r' => has_comma = false,
            b'!' if has_comma => found.push(at),
            _ => {}
        }
    }
    found
}

/// The place of each escaped surrogate pair, and the character that it stands for.
fn surrogate_pairs(text: &str) -> Vec<(usize, char)> {
    let unit = |at: usize| u16::from_str_radix(text.get(at..at + 6)?.strip_prefix(r"\u")?, 16).ok();
    let pair = |(at, _): (usize, &str)| {
        let joined = char::decode_utf16([unit(at)?, unit(at + 6)?]).next()?.ok()?;
        let backslashes = at - text[..at].trim_end_matches('\\').len();
        (joined.len_utf16() == 2 && backslashes.is_multiple_of(2)).then_some((at, joined))
    };
    text.match_indices(r"\u").filter_map(pair).collect()
}

/// `text` with each of the `pairs` that is in double quotes as one escape. Spaces after the quotes
/// keep all else in its place.
fn with_pairs_joined(text: &str, pairs: &[(usize, char)], events: &[Event]) -> String {
    let (mut joined, mut copied) = (String::with_capacity(text.len()), 0);
    for quoted in events.iter().filter(|event| event.has_style(ScalarStyle::DoubleQuoted)) {
        let before = |end| pairs.partition_point(|&(at, _)| at < end);
        for &(at, character) in &pairs[before(quoted.start)..before(quoted.end)] {
            joined += &format!(r"{}\U{:08X}", &text[copied..at], u32::from(character));
            copied = at + PAIR_LENGTH;
        }
        joined += &text[copied..quoted.end];
        joined += &" ".repeat(quoted.end - joined.len());
        copied = quoted.end;
    }
    joined + &text[copied..]
}

fn events(text: &str) -> Result<Vec<Event>, SyntaxError> {
    let mut parser = Parser::new();
    // The parser panics if a block of text or an escape ends with the input.
    let last_break: &[u8] = if text.ends_with(LINE_BREAKS) { b"" } else { b"\n" };
    parser.set_input(text.as_bytes().chain(last_break));
    parser.set_encoding(Encoding::Utf8);
    let (mut events, mut anchors) = (Vec::new(), HashMap::new());
    // The indices of the lists and maps that have yet to end.
    let (mut open, mut nodes) = (Vec::new(), 0);
    loop {
        let event = parser.parse().map_err(|error| explain(&error, text))?;
        let [start, end] = [event.start_mark, event.end_mark].map(|mark| mark.index as usize);
        let has_extra_newline = end > text.len();
        let (start, end) = (start.min(text.len()), end.min(text.len()));
        let (kind, anchor, tag) = match event.data {
            EventData::StreamEnd => return Ok(events),
            EventData::DocumentStart { .. } if !events.is_empty() => {
                let help = "remove this `---`, or make what follows a file of its own";
                return Err(invalid("a file holds one document").at(start).help(help));
            }
            EventData::StreamStart { .. }
            | EventData::DocumentStart { .. }
            | EventData::DocumentEnd { .. } => continue,
            EventData::Scalar { anchor, tag, mut value, style, .. } => {
                if has_extra_newline && value.ends_with('\n') {
                    value.pop();
                }
                let looks_null = matches!(&*value, "" | "~" | "null" | "Null" | "NULL");
                let is_null = match &tag {
                    Some(tag) => tag == libyaml_safer::NULL_TAG,
                    None => style == ScalarStyle::Plain && looks_null,
                };
                (EventKind::Scalar { text: value, style, is_null }, anchor, tag)
            }
            EventData::Alias { anchor } => match anchors.get(&anchor) {
                Some(index) if open.contains(index) => return Err(too_deep().at(start)),
                Some(&index) => (EventKind::Alias(index), None, None),
                None => {
                    let help = "mark a value with `&name` above the first `*name`";
                    return Err(invalid("this alias has no anchor").at(start).help(help));
                }
            },
            EventData::SequenceStart { anchor, tag, .. } => (EventKind::List, anchor, tag),
            EventData::MappingStart { anchor, tag, .. } => (EventKind::Map, anchor, tag),
            EventData::SequenceEnd | EventData::MappingEnd => {
                open.pop();
                events.push(Event { kind: EventKind::End, start, end });
                continue;
            }
        };
        nodes += 1;
        if matches!(kind, EventKind::List | EventKind::Map) {
            open.push(events.len());
        }
        if tag.is_some_and(|tag| tag.starts_with('!')) {
            return Err(unknown_tag().at(start));
        } else if open.len() > MAX_DEPTH {
            return Err(too_deep().at(start));
        } else if nodes > MAX_NODES {
            return Err(SyntaxError::new(TOO_MANY_NODES).at(start));
        } else if let Some(name) = anchor
            && anchors.insert(name.clone(), events.len()).is_some()
        {
            let twice = SyntaxError::new(format!("the anchor `&{name}` is defined twice"));
            return Err(twice.at(start).help("give each anchor a name of its own"));
        }
        events.push(Event { kind, start, end });
    }
}
