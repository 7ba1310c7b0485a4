//! A YAML value that remembers where it was written.

use std::collections::{HashMap, HashSet};
use std::hash::Hasher;
use std::ops::Range;

use indexmap::IndexMap;

use super::file::File;
use crate::load::text::{canonical, is_canonical, plain_number, plainest};

/// So many bytes of text take about as much memory as a node.
const BYTES_TO_A_NODE: usize = 128;

/// A place in a file. It is only turned into a line and column if there is an error to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Origin {
    pub file: u32,
    pub spot: Spot,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Spot {
    /// The start of the text.
    Top,
    /// Bytes of the file's YAML.
    Text { start: u32, end: u32 },
    /// A part of the path of a `--set`.
    Segment(u32),
}

impl Origin {
    pub fn top(file: u32) -> Origin {
        Origin { file, spot: Spot::Top }
    }

    pub fn segment(file: u32, segment: usize) -> Origin {
        Origin { file, spot: Spot::Segment(segment as u32) }
    }

    /// Its bytes in the file's YAML.
    pub fn bytes(self) -> Range<usize> {
        match self.spot {
            Spot::Text { start, end } => start as usize..end as usize,
            Spot::Top | Spot::Segment(_) => 0..0,
        }
    }

    pub fn contains(self, other: Origin) -> bool {
        self.file == other.file && self.bytes().contains(&other.bytes().start)
    }

    /// The text that stands here.
    pub fn written(self, files: &[File]) -> &str {
        let file = &files[self.file as usize];
        match self.spot {
            Spot::Segment(index) => file.text.split(['.', '=']).nth(index as usize),
            Spot::Top | Spot::Text { .. } => file.text[file.start..].get(self.bytes()),
        }
        .unwrap_or_default()
    }
}

#[derive(Clone, Debug)]
pub enum Value {
    Null,
    /// As it is written. Numbers and truth values too, since any of them may be quoted or be a name.
    Scalar(String),
    List(Vec<Node>),
    Map(IndexMap<String, Node>),
}

#[derive(Clone, Debug)]
pub struct Node {
    pub value: Value,
    pub origin: Origin,
    /// Where its key is, or with no key, where it is itself.
    pub key: Origin,
}

impl Node {
    pub fn new(value: Value, origin: Origin) -> Node {
        Node { value, origin, key: origin }
    }

    pub fn empty_map(origin: Origin) -> Node {
        Node::new(Value::Map(IndexMap::new()), origin)
    }

    pub fn is_null(&self) -> bool {
        matches!(self.value, Value::Null)
    }

    /// Whether its key has no colon and no value, as in `{fire}` or `{fire:10}`.
    pub fn is_bare_key(&self) -> bool {
        self.is_null() && self.origin == self.key && !self.key.bytes().is_empty()
    }

    pub fn is_map(&self) -> bool {
        matches!(self.value, Value::Map(_))
    }

    pub fn as_text(&self) -> Option<&str> {
        if let Value::Scalar(text) = &self.value { Some(text) } else { None }
    }

    /// Whether this is `word`, in any spelling.
    pub fn is(&self, word: &str) -> bool {
        self.as_text().is_some_and(|text| text == word || canonical(text) == word)
    }

    /// The value at `key`, if this is a map and the value is not null.
    pub fn get(&self, key: &str) -> Option<&Node> {
        let Value::Map(map) = &self.value else { return None };
        map.get(key).filter(|node| !node.is_null())
    }

    pub fn get_mut(&mut self, key: &str) -> Option<&mut Node> {
        let Value::Map(map) = &mut self.value else { return None };
        map.get_mut(key).filter(|node| !node.is_null())
    }

    pub fn remove(&mut self, key: &str) -> Option<Node> {
        let Value::Map(map) = &mut self.value else { return None };
        map.shift_remove(key).filter(|node| !node.is_null())
    }

    /// The items of a list. Anything else counts as a list of itself.
    pub fn items(&self) -> &[Node] {
        match &self.value {
            Value::Null => &[],
            Value::List(items) => items,
            _ => std::slice::from_ref(self),
        }
    }

    /// The [items](Node::items) of the value at `key`, if there is one.
    pub fn items_at(&self, key: &str) -> &[Node] {
        self.get(key).map_or(&[], Node::items)
    }

    /// The [entries](Node::entries) of the value at `key`, if that is a valid map.
    pub fn entries_at(&self, key: &str) -> impl Iterator<Item = (&str, &Node)> + Clone + use<'_> {
        self.get(key).and_then(|map| map.entries().ok()).into_iter().flatten()
    }

    /// Whether this or any node inside it passes `test`.
    pub fn any(&self, test: &dyn Fn(&Node) -> bool) -> bool {
        test(self)
            || match &self.value {
                Value::Null | Value::Scalar(_) => false,
                Value::List(items) => items.iter().any(|item| item.any(test)),
                Value::Map(map) => map.values().any(|node| node.any(test)),
            }
    }

    /// Lays `other` over this: maps merge by key in any spelling, a null removes its key, and all
    /// else is replaced. A null with nothing to remove stays, for a later merge or for an error.
    pub fn merge(&mut self, other: &Node) {
        let (Value::Map(ours), Value::Map(theirs)) = (&mut self.value, &other.value) else {
            return self.clone_from(other);
        };
        let odd = ours.keys().zip(0..).filter(|(key, _)| !is_canonical(key));
        let odd: HashMap<_, _> = odd.map(|(key, index)| (canonical(key), index)).collect();
        let mut removed = HashSet::new();
        for (key, node) in theirs {
            let index = ours.get_index_of(key).or_else(|| {
                let name = canonical(key);
                odd.get(&name).copied().or_else(|| ours.get_index_of(&name))
            });
            match index {
                Some(index) if node.is_null() && !ours[index].is_null() => {
                    _ = removed.insert(index)
                }
                Some(index) => ours[index].merge(node),
                None => drop(ours.insert(key.clone(), node.clone())),
            }
        }
        if !removed.is_empty() {
            let mut indices = 0..;
            ours.retain(|_, _| indices.next().is_some_and(|index| !removed.contains(&index)));
        }
        (self.origin, self.key) = (other.origin, other.key);
    }

    /// A copy with `changes` laid over it, if there are any.
    pub fn merged(&self, changes: Option<&Node>) -> Node {
        let mut node = self.clone();
        changes.into_iter().for_each(|changes| node.merge(changes));
        node
    }

    /// Calls `visit` with the key and value of every entry, at any depth.
    pub fn walk(&self, visit: &mut dyn FnMut(&str, &Node)) {
        match &self.value {
            Value::Null | Value::Scalar(_) => {}
            Value::List(items) => items.iter().for_each(|item| item.walk(visit)),
            Value::Map(map) => map.iter().for_each(|(key, node)| {
                visit(key, node);
                node.walk(visit);
            }),
        }
    }

    /// What a copy costs, in nodes. A long text counts as many.
    pub fn size(&self) -> usize {
        1 + match &self.value {
            Value::Null => 0,
            Value::Scalar(text) => text.len() / BYTES_TO_A_NODE,
            Value::List(items) => items.iter().map(Node::size).sum(),
            Value::Map(map) => {
                map.iter().map(|(key, node)| 1 + key.len() / BYTES_TO_A_NODE + node.size()).sum()
            }
        }
    }

    /// Feeds `hasher` the value alone, in bytes that are the same in any spelling and on every
    /// platform.
    pub fn digest(&self, hasher: &mut impl Hasher) {
        match &self.value {
            Value::Null => hasher.write(b"~"),
            Value::Scalar(text) => hasher.write(plainest(text).as_bytes()),
            Value::List(items) => items.iter().for_each(|item| item.digest(hasher)),
            Value::Map(map) => map.iter().for_each(|(key, node)| {
                hasher.write(plainest(key).as_bytes());
                hasher.write(&[0xfe]);
                node.digest(hasher);
            }),
        }
        hasher.write(&[0xff]);
    }

    /// The value on one line.
    pub fn to_flow(&self) -> String {
        match &self.value {
            Value::Null => "null".into(),
            Value::Scalar(text) => text.trim().to_owned(),
            Value::List(items) => {
                format!("[{}]", Vec::from_iter(items.iter().map(Node::to_flow)).join(", "))
            }
            Value::Map(map) => {
                let entries = map.iter().map(|(key, node)| format!("{key}: {}", node.to_flow()));
                format!("{{{}}}", Vec::from_iter(entries).join(", "))
            }
        }
    }

    /// The value as data, with numbers and truth values given their types back. A name such as `1.50`
    /// stays text, wherever it is mentioned.
    pub fn to_json(&self) -> serde_json::Value {
        let mut names = HashSet::new();
        self.walk(&mut |key, node| {
            let name = node.as_text().filter(|_| key == "name").unwrap_or(key);
            let is_respelt = typed(name).is_some_and(|value| !value.to_string().eq(name));
            names.extend(is_respelt.then(|| name.to_owned()));
        });
        self.json_among(&names)
    }

    fn json_among(&self, names: &HashSet<String>) -> serde_json::Value {
        let entry = |(key, node): (&String, &Node)| match (key.as_str(), node.as_text()) {
            ("name" | "description" | "creature" | "archetype", Some(text)) => {
                (key.clone(), text.into())
            }
            _ => (key.clone(), node.json_among(names)),
        };
        match &self.value {
            Value::Null => serde_json::Value::Null,
            Value::Scalar(text) if names.contains(text) => text.as_str().into(),
            Value::Scalar(text) => typed(text).unwrap_or_else(|| text.as_str().into()),
            Value::List(items) => items.iter().map(|item| item.json_among(names)).collect(),
            Value::Map(map) => map.iter().map(entry).collect(),
        }
    }
}

/// The number or truth value that YAML takes `text` for, if any.
fn typed(text: &str) -> Option<serde_json::Value> {
    match text {
        "true" | "True" | "TRUE" => Some(true.into()),
        "false" | "False" | "FALSE" => Some(false.into()),
        _ => plain_number(text).parse().ok().map(serde_json::Value::Number),
    }
}
