//! The one place that reads YAML text.
//!
//! `serde_yaml` gives no positions, except with an error. So nodes are numbered as they are read. A
//! key or a word is lent straight from the text, which shows where it is; any other node is placed by
//! reading the text again and failing there on purpose.

use std::cell::{Cell, RefCell};
use std::collections::HashSet;
use std::fmt;

use indexmap::IndexMap;
use serde::de::{DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Visitor};

use super::anchors;
use super::node::{Node, Origin, Spot, Value, canonical, is_canonical};
use super::slips::{self, Slip};
use super::text::{escaped, is_unprintable};

pub const MAX_NODES: usize = 1_000_000;
pub const TOO_MANY_NODES: &str = "a file is limited to 1,000,000 YAML nodes, with aliases expanded";
/// This limit is that of `serde_yaml`.
pub const TOO_DEEP: &str = "maps and lists are limited to 128 deep";
const SUSPECT_DEPTH: usize = 150;
/// The scanner holds back what is within 1,024 bytes of where it has got to.
const LOOKAHEAD: usize = 1100;
const MOST_TRIALS: usize = 3;
/// Aliases may not blow a file's text up beyond this.
const MAX_TEXT: usize = 64 << 20;

/// By each node's number, the byte at which it starts, where reading showed that.
pub type Starts = Vec<Option<u32>>;

#[derive(Default)]
struct Reader<'t> {
    text: &'t str,
    file: u32,
    starts: RefCell<Starts>,
    bytes: Cell<usize>,
    /// The entries that have been through a `<<`.
    merged: Cell<usize>,
    stop_at: Option<usize>,
    /// Our own complaint, without the words that `serde_yaml` wraps around it.
    complaint: Cell<Option<Slip>>,
}

pub fn parse(text: &str, file: u32) -> Result<(Node, Starts), Slip> {
    anchors::check_tags(text)?;
    // `serde_yaml` scans all the text before we see a node, and slowly if it is deep. So a text that
    // looks past a limit is first read only that far.
    for end in suspect_ends(text).take(MOST_TRIALS) {
        let is_limit = |slip: &Slip| {
            [TOO_MANY_NODES, TOO_DEEP].iter().any(|limit| slip.message.ends_with(limit))
        };
        if let Some(slip) = read(&text[..end], file).err().filter(is_limit) {
            return Err(slip);
        }
    }
    anchors::check(text, |text| Reader { text, ..Reader::default() }.first_error())?;
    read(text, file)
}

/// Each length at which `text`, going by its punctuation alone, has just passed a limit.
fn suspect_ends(text: &str) -> impl Iterator<Item = usize> {
    let (mut depth, mut nodes) = (0_usize, 0);
    // What will end the quotation or comment that is under way, and the last byte that is not blank.
    let (mut ending, mut last) = (None, b'\n');
    let passes = move |&(_, byte): &(usize, u8)| {
        ending = match (ending, byte) {
            (Some(b'"'), b'"') if last == b'\\' => ending,
            (Some(end), _) => ending.filter(|_| byte != end),
            (None, b'"' | b'\'') if depth > 0 && b"[{,:'".contains(&last) => Some(byte),
            (None, b'#') if depth > 0 => Some(b'\n'),
            (None, _) => None,
        };
        last = if byte.is_ascii_whitespace() { last } else { byte };
        match byte {
            b'[' | b'{' => (depth, nodes) = (depth + 1, nodes + 1),
            b']' | b'}' if ending.is_none() => depth = depth.saturating_sub(1),
            b',' | b'-' => nodes += 1,
            b':' => nodes += 2,
            _ => return false,
        }
        let is_suspect = depth > SUSPECT_DEPTH || nodes > MAX_NODES + MAX_NODES / 20;
        if is_suspect {
            (depth, nodes) = (0, 0);
        }
        is_suspect
    };
    text.bytes().enumerate().filter(passes).map(|(at, _)| text.ceil_char_boundary(at + LOOKAHEAD))
}

fn read(text: &str, file: u32) -> Result<(Node, Starts), Slip> {
    let reader = Reader { text, file, ..Reader::default() };
    match reader.read() {
        Ok(root) => Ok((root, reader.starts.into_inner())),
        Err(error) => {
            let last = || reader.starts.borrow().iter().rev().find_map(|&start| start);
            let at = error.location().map(|place| place.index());
            let at = at.unwrap_or_else(|| last().unwrap_or(0) as usize);
            Err(match reader.complaint.take() {
                Some(slip) => Slip { at: slip.at.or(Some(at)), ..slip },
                None => slips::explain(&error.to_string(), text, at),
            })
        }
    }
}

/// The byte at which the node with this number starts.
pub fn locate(text: &str, ordinal: u32) -> usize {
    Reader { text, stop_at: Some(ordinal as usize), ..Reader::default() }.first_error().unwrap_or(0)
}

pub fn to_string(value: &serde_json::Value) -> String {
    let yaml = serde_yaml::to_string(value).unwrap_or_default();
    // `serde_yaml` leaves some of these bare, and JSON is YAML in which any of them can be escaped.
    match yaml.contains(|c| !"\n\t".contains(c) && is_unprintable(c)) {
        true => format!("{}\n", escaped(&format!("{value:#}"))),
        false => yaml,
    }
}

impl Reader<'_> {
    fn read(&self) -> Result<Node, serde_yaml::Error> {
        Seed(self).deserialize(serde_yaml::Deserializer::from_str(self.text))
    }

    /// The byte at which reading fails, if it does.
    fn first_error(&self) -> Option<usize> {
        Some(self.read().err()?.location()?.index())
    }

    fn complain<E: Error>(&self, slip: Slip) -> E {
        self.complaint.set(Some(slip));
        E::custom("refused")
    }

    /// Numbers the next node, which starts at `start` if that is known.
    fn next<E: Error>(&self, start: Option<usize>) -> Result<Origin, E> {
        let mut starts = self.starts.borrow_mut();
        let ordinal = starts.len();
        if self.stop_at == Some(ordinal) {
            return Err(E::custom("found"));
        } else if ordinal == MAX_NODES {
            return Err(self.complain(Slip::new(TOO_MANY_NODES)));
        }
        starts.push(start.map(|start| start as u32));
        Ok(Origin { file: self.file, spot: Spot::Node(ordinal as u32) })
    }

    fn scalar<E: Error>(&self, text: String, start: Option<usize>) -> Result<(String, Origin), E> {
        self.bytes.set(self.bytes.get() + text.len());
        if self.bytes.get() > MAX_TEXT {
            return Err(
                self.complain(Slip::new("a file is limited to 64 MiB, with aliases expanded"))
            );
        }
        Ok((text, self.next(start)?))
    }

    /// Where a scalar that was lent from the text starts, with its quote if it has one.
    fn start_of(&self, lent: &str) -> Option<usize> {
        let at = lent.as_ptr().addr().checked_sub(self.text.as_ptr().addr())?;
        let (before, after) = (self.text.get(..at)?, self.text.get(at + lent.len()..)?);
        let is_quoted = |quote| before.ends_with(quote) && after.starts_with(quote);
        match (is_quoted('"') || is_quoted('\''), before.ends_with(|c| " \t\n,:[{".contains(c))) {
            (true, _) => Some(at - 1),
            (_, is_bare) => (!lent.is_empty() && (is_bare || at == 0)).then_some(at),
        }
    }

    fn start(&self, origin: Origin) -> Option<usize> {
        let Spot::Node(ordinal) = origin.spot else { return None };
        self.starts.borrow()[ordinal as usize].map(|start| start as usize)
    }
}

/// Reads a key, as it is written: `1.50` and `null` are not taken for other things.
struct Key<'k> {
    reader: &'k Reader<'k>,
    /// The map so far, and the canonical forms of those of its keys that may have another.
    siblings: &'k IndexMap<String, Node>,
    respelt: &'k mut HashSet<String>,
}

impl Key<'_> {
    fn accept<E: Error>(self, key: &str, start: Option<usize>) -> Result<(String, Origin), E> {
        let is_taken = |name: &str| self.siblings.contains_key(name) || self.respelt.contains(name);
        let name = (!is_canonical(key)).then(|| canonical(key));
        if is_taken(name.as_deref().unwrap_or(key)) {
            let help = match self.siblings.contains_key(key) {
                true => "remove one, or put what both hold under one",
                false => "capitals, spaces, hyphens and underscores do not tell names apart",
            };
            let twice = Slip::new(format!("the key `{key}` is given twice")).help(help);
            return Err(self.reader.complain(twice));
        }
        self.respelt.extend(name);
        self.reader.scalar(key.to_owned(), start)
    }
}

impl<'de> DeserializeSeed<'de> for Key<'_> {
    type Value = (String, Origin);

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Self::Value, D::Error> {
        deserializer.deserialize_str(self)
    }
}

impl<'de> Visitor<'de> for Key<'_> {
    type Value = (String, Origin);

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(slips::A_KEY)
    }

    fn visit_str<E: Error>(self, key: &str) -> Result<Self::Value, E> {
        self.accept(key, None)
    }

    fn visit_borrowed_str<E: Error>(self, key: &'de str) -> Result<Self::Value, E> {
        let start = self.reader.start_of(key);
        self.accept(key, start)
    }
}

/// Reads one node.
#[derive(Clone, Copy)]
struct Seed<'r>(&'r Reader<'r>);

impl Seed<'_> {
    fn scalar<E: Error>(self, text: String, start: Option<usize>) -> Result<Node, E> {
        self.0.scalar(text, start).map(|(text, origin)| Node::new(Value::Scalar(text), origin))
    }
}

impl<'de> DeserializeSeed<'de> for Seed<'_> {
    type Value = Node;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Node, D::Error> {
        deserializer.deserialize_any(self)
    }
}

macro_rules! visit_scalars {
    ($($method:ident: $kind:ty),*) => {
        $(fn $method<E: Error>(self, value: $kind) -> Result<Node, E> {
            self.scalar(value.to_string(), None)
        })*
    };
}

impl<'de> Visitor<'de> for Seed<'_> {
    type Value = Node;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(slips::NO_TAG)
    }

    visit_scalars!(visit_bool: bool, visit_i64: i64, visit_u64: u64, visit_i128: i128);
    visit_scalars!(visit_u128: u128, visit_f64: f64, visit_str: &str);

    fn visit_borrowed_str<E: Error>(self, text: &'de str) -> Result<Node, E> {
        self.scalar(text.to_owned(), self.0.start_of(text))
    }

    fn visit_unit<E: Error>(self) -> Result<Node, E> {
        Ok(Node::new(Value::Null, self.0.next(None)?))
    }

    fn visit_none<E: Error>(self) -> Result<Node, E> {
        self.visit_unit()
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Node, A::Error> {
        let (origin, mut items) = (self.0.next(None)?, Vec::new());
        while let Some(item) = list.next_element_seed(self)? {
            items.push(item);
        }
        Ok(Node::new(Value::List(items), origin))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Node, A::Error> {
        let (reader, origin) = (self.0, self.0.next(None)?);
        let (mut entries, mut respelt) = (IndexMap::new(), HashSet::new());
        while let Some((key, place)) =
            map.next_key_seed(Key { reader, siblings: &entries, respelt: &mut respelt })?
        {
            let node = Node { key: place, ..map.next_value_seed(self)? };
            let slip =
                reader.start(place).and_then(|at| slips::in_entry(reader.text, at, &key, &node));
            if let Some(slip) = slip {
                return Err(reader.complain(slip));
            }
            entries.insert(key, node);
        }
        let Some(merged) = entries.shift_remove("<<") else {
            return Ok(Node::new(Value::Map(entries), origin));
        };
        let at = reader.start(merged.key);
        let slip = Slip::new("`<<` takes a map or a list of maps").help("as in `<<: *name`");
        let entries =
            with_defaults(entries, merged).ok_or_else(|| reader.complain(Slip { at, ..slip }))?;
        reader.merged.set(reader.merged.get() + entries.len());
        if reader.merged.get() > MAX_NODES {
            return Err(reader.complain(Slip::new(TOO_MANY_NODES)));
        }
        Ok(Node::new(Value::Map(entries), origin))
    }
}

/// YAML's merge key: the entries of the maps in `merged`, where there is none of one's `own`. They go
/// first, as those of a parent do, since the order of actions settles their ties.
fn with_defaults(own: IndexMap<String, Node>, merged: Node) -> Option<IndexMap<String, Node>> {
    let maps = if let Value::List(maps) = merged.value { maps } else { vec![merged] };
    let mut by_name = IndexMap::new();
    for map in maps {
        let Value::Map(defaults) = map.value else { return None };
        defaults
            .into_iter()
            .for_each(|entry| _ = by_name.entry(canonical(&entry.0)).or_insert(entry));
    }
    by_name.extend(own.into_iter().map(|entry| (canonical(&entry.0), entry)));
    Some(by_name.into_values().collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_real_anchor_counts_as_defined_twice() {
        let place = |text: &str| parse(text, 0).err().map(|slip| slip.at);
        let words = "é: \"x, &a\"\nb: x, &a\nc: |\n  &a\n# &a\nd: 1 # x: &a\n";
        assert_eq!(place(&format!("{words}e: &a 1\nf: *a")), None);
        assert_eq!(place(&format!("{words}e: &a 1\nf: &a 2")), Some(Some(words.len() + 11)));
        assert_eq!(place("a: [\" #\", &b 1, &b 2]"), Some(Some(16)));
        let all: String = (0..9).map(|n| format!("- &a{n} 1\n")).collect();
        assert_eq!(place(&all.repeat(2)), Some(Some(all.len() + 2)));
    }

    #[test]
    fn depth_is_suspected_early_whatever_seems_to_close_it() {
        for level in
            ["[", "[\"]\",", "[']',", "['it''s]',", "[\"\\\"]\",", "[ # ]\n", "{a: \"}\", b: "]
        {
            let first = suspect_ends(&level.repeat(10_000)).next();
            assert!(first.is_some_and(|end| end < 5000), "{level}");
        }
        assert_eq!(suspect_ends(&"a: [\"b\", 'c', it's] # d\n".repeat(10_000)).next(), None);
    }
}
