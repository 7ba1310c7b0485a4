//! Builds nodes from the events of a YAML text. A scalar keeps the text that was written, so only
//! the reader of a key decides whether `1.50` is a number or a name.

use std::collections::HashSet;

use indexmap::IndexMap;

use super::events::{Event, EventKind, MAX_DEPTH, MAX_NODES, TOO_MANY_NODES, read};
use super::node::{Node, Origin, Spot, Value};
use super::syntax_errors::{SyntaxError, check_bare_key, check_comments, invalid, too_deep};
use crate::load::text::{canonical, escaped, is_canonical, is_unprintable};

/// Aliases may not blow a file's text up beyond this.
const MAX_TEXT: usize = 64 << 20;

type Entries = IndexMap<String, Node>;

pub fn parse(text: &str, file: u32) -> Result<Node, SyntaxError> {
    let events = read(text)?;
    if events.is_empty() {
        return Ok(Node::new(Value::Null, Origin::top(file)));
    }
    check_comments(text, &events)?;
    let mut builder = Builder { text, file, events: &events, nodes: 0, bytes: 0, merged: 0 };
    builder.node(&mut 0, 0)
}

pub fn to_string(value: &serde_json::Value) -> String {
    let yaml = serde_yaml::to_string(value).unwrap_or_default();
    // `serde_yaml` leaves some of these bare, and JSON is YAML in which any of them can be escaped.
    match yaml.contains(|c| !"\n\t".contains(c) && is_unprintable(c)) {
        true => format!("{}\n", escaped(&format!("{value:#}"))),
        false => yaml,
    }
}

struct Builder<'b> {
    text: &'b str,
    file: u32,
    events: &'b [Event],
    /// The nodes and the bytes of text so far, with aliases expanded.
    nodes: usize,
    bytes: usize,
    /// The entries that have been through a `<<`.
    merged: usize,
}

impl<'b> Builder<'b> {
    fn origin(&self, first: &Event, last: &Event) -> Origin {
        let spot = Spot::Text { start: first.start as u32, end: last.end as u32 };
        Origin { file: self.file, spot }
    }

    /// Passes the event at `next`, and counts it against the limits.
    fn take(&mut self, next: &mut usize) -> Result<&'b Event, SyntaxError> {
        let event = &self.events[*next];
        *next += 1;
        self.nodes += usize::from(!matches!(event.kind, EventKind::Alias(_)));
        self.bytes += event.text().map_or(0, str::len);
        let message = match (self.nodes > MAX_NODES, self.bytes > MAX_TEXT) {
            (true, _) => TOO_MANY_NODES,
            (_, true) => "a file is limited to 64 MiB, with aliases expanded",
            _ => return Ok(event),
        };
        Err(SyntaxError::new(message).at(event.start))
    }

    fn is_at_end(&self, next: usize) -> bool {
        matches!(self.events[next].kind, EventKind::End)
    }

    /// The node whose first event is at `next`, inside so many maps and lists.
    fn node(&mut self, next: &mut usize, depth: usize) -> Result<Node, SyntaxError> {
        let first = self.take(next)?;
        let value = match first.kind {
            EventKind::Alias(mut anchor) => return self.node(&mut anchor, depth),
            EventKind::Scalar { is_null: true, .. } => Value::Null,
            EventKind::Scalar { ref text, .. } => Value::Scalar(text.clone()),
            _ if depth == MAX_DEPTH => return Err(too_deep().at(first.start)),
            EventKind::List => {
                let mut items = Vec::new();
                while !self.is_at_end(*next) {
                    items.push(self.node(next, depth + 1)?);
                }
                Value::List(items)
            }
            EventKind::Map | EventKind::End => Value::Map(self.entries(next, depth + 1)?),
        };
        *next += usize::from(first.text().is_none());
        Ok(Node::new(value, self.origin(first, &self.events[*next - 1])))
    }

    /// A key as it is written: `1.50` and `null` are not taken for other things.
    fn key(&mut self, next: &mut usize) -> Result<(&'b str, &'b Event), SyntaxError> {
        let event = self.take(next)?;
        let help = "write `key: value`; a list or a map cannot be a key";
        match event.kind {
            EventKind::Alias(mut anchor) => self.key(&mut anchor),
            EventKind::Scalar { ref text, .. } => Ok((text, event)),
            _ => Err(invalid("a key must be a name or a number").at(event.start).help(help)),
        }
    }

    fn entries(&mut self, next: &mut usize, depth: usize) -> Result<Entries, SyntaxError> {
        // Beside the entries, the canonical forms of those keys that are spelt otherwise.
        let (mut entries, mut respelt) = (IndexMap::new(), HashSet::new());
        while !self.is_at_end(*next) {
            let (key, written) = self.key(next)?;
            let name = (!is_canonical(key)).then(|| canonical(key));
            let same = name.as_deref().unwrap_or(key);
            if entries.contains_key(same) || respelt.contains(same) {
                let help = match entries.contains_key(key) {
                    true => "remove one, or put what both hold under one",
                    false => "capitals, spaces, hyphens and underscores do not tell names apart",
                };
                let twice = SyntaxError::new(format!("the key `{key}` is given twice"));
                return Err(twice.at(written.start).help(help));
            }
            respelt.extend(name);

            let place = self.origin(written, written);
            let mut node = Node { key: place, ..self.node(next, depth)? };
            if node.is_null() && !self.text[written.end..].trim_start().starts_with(':') {
                check_bare_key(self.text, written.start, key)?;
                node.origin = place;
            }
            entries.insert(key.to_owned(), node);
        }
        let Some(merged) = entries.shift_remove("<<") else { return Ok(entries) };
        let at = merged.key.bytes().start;
        let entries = with_defaults(entries, merged).ok_or_else(|| {
            SyntaxError::new("`<<` takes a map or a list of maps").at(at).help("as in `<<: *name`")
        })?;
        self.merged += entries.len();
        if self.merged > MAX_NODES {
            return Err(SyntaxError::new(TOO_MANY_NODES).at(at));
        }
        Ok(entries)
    }
}

/// YAML's merge key: the entries of the maps in `merged`, where there is none of one's `own`. They go
/// first, as those of a parent do, since the order of actions settles their ties.
fn with_defaults(own: Entries, merged: Node) -> Option<Entries> {
    let maps = if let Value::List(maps) = merged.value { maps } else { vec![merged] };
    let mut by_name = IndexMap::new();
    for map in maps {
        let Value::Map(defaults) = map.value else { return None };
        for entry in defaults {
            by_name.entry(canonical(&entry.0)).or_insert(entry);
        }
    }
    by_name.extend(own.into_iter().map(|entry| (canonical(&entry.0), entry)));
    Some(by_name.into_values().collect())
}

#[cfg(test)]
mod tests {
    use rand::seq::IndexedRandom;
    use rand::{RngExt, SeedableRng};
    use rand_chacha::ChaCha8Rng;
    use serde_yaml::Value as Other;

    use super::*;
    use crate::load::text::tidy;

    #[test]
    fn only_a_real_anchor_counts_as_defined_twice() {
        let place = |text: &str| parse(text, 0).err().map(|mistake| mistake.at);
        let words = "é: \"x, &a\"\nb: x, &a\nc: |\n  &a\n# &a\nd: 1 # x: &a\n";
        assert_eq!(place(&format!("{words}e: &a 1\nf: *a")), None);
        assert_eq!(place(&format!("{words}e: &a 1\nf: &a 2")), Some(Some(words.len() + 11)));
        assert_eq!(place("a: [\" #\", &b 1, &b 2]"), Some(Some(16)));
        let all: String = (0..9).map(|n| format!("- &a{n} 1\n")).collect();
        assert_eq!(place(&all.repeat(2)), Some(Some(all.len() + 2)));
    }

    #[test]
    fn a_surrogate_pair_is_one_character_only_where_escapes_count() {
        let pair = r"\ud83d\uDC09";
        let text = format!(r#"["a{pair}{pair}", '{pair}', "\\ud83d", {pair}, x]"#);
        let list = parse(&text, 0).unwrap();
        assert_eq!(list.to_json(), serde_json::json!(["a🐉🐉", pair, r"\ud83d", pair, "x"]));
        assert_eq!(&text[list.items()[4].origin.bytes()], "x");
        assert!(parse(r#""\ud83d x""#, 0).is_err());
    }

    fn is_same(ours: &Node, theirs: &Other) -> bool {
        match (&ours.value, theirs) {
            (Value::Null, Other::Null) => true,
            (Value::Scalar(ours), Other::String(theirs)) => ours == theirs,
            (Value::List(ours), Other::Sequence(theirs)) => {
                ours.len() == theirs.len() && ours.iter().zip(theirs).all(|(a, b)| is_same(a, b))
            }
            (Value::Map(ours), Other::Mapping(theirs)) => {
                ours.len() == theirs.len()
                    && ours.values().zip(theirs.values()).all(|(a, b)| is_same(a, b))
            }
            _ => false,
        }
    }

    /// Users' files were written against `serde_yaml`, and no text may make our parser panic.
    #[test]
    fn random_text_is_read_as_serde_yaml_reads_it() {
        let pieces = "a|b|é|ｏ|a: |b: |: |:|- |\n|\n|\n  | |\t|[|]|{|}|,|, |\"|'|\\| # |!|!x|!!str |!<x,y>|\
            &x |*x|? |>|>-|>+|~|---|...|%|@|\\u00e9|\u{2028}|\u{feff}";
        let pieces: Vec<_> = pieces.split('|').chain(["|", "|\n  ", "|+\n  "]).collect();
        let (mut random, mut read, mut failures) = (ChaCha8Rng::seed_from_u64(0), 0, Vec::new());
        for _ in 0..100_000 {
            let length = random.random_range(0..9);
            let text = tidy((0..length).map(|_| *pieces.choose(&mut random).unwrap()).collect());
            let (ours, theirs) = (parse(&text, 0), serde_yaml::from_str::<Other>(&text));
            let agrees = match (&ours, &theirs) {
                (Ok(ours), Ok(theirs)) => is_same(ours, theirs),
                // To us a key is text, so `~` is not the empty one again.
                (Ok(_), Err(error)) => error.to_string().contains("duplicate entry with null key"),
                (Err(mistake), Ok(_)) => {
                    ["tag", "twice", "a key must"].iter().any(|ours| mistake.message.contains(ours))
                }
                (Err(mistake), Err(_)) => text.is_char_boundary(mistake.at.unwrap()),
            };
            read += usize::from(ours.is_ok());
            failures.extend((!agrees).then(|| format!("{text:?}: {ours:?}, {theirs:?}")));
        }
        assert!(failures.is_empty(), "{}", failures.join("\n"));
        assert!(read > 10_000, "{read}");
    }
}
