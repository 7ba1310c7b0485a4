//! The one place that reads YAML text.
//!
//! `serde_yaml` gives no positions, except with an error. So nodes are numbered as they are read, and
//! a number is placed by reading the text again and failing there on purpose.

use std::cell::Cell;
use std::fmt;

use indexmap::IndexMap;
use serde::de::{DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Visitor};

use super::node::{Node, Origin, Spot, Value};

pub const MAX_NODES: u32 = 1_000_000;
/// Aliases may not blow a file's text up beyond this.
const MAX_TEXT: usize = 64 << 20;

/// What is wrong with some YAML, and at which byte.
pub struct SyntaxError {
    pub at: usize,
    pub message: String,
    pub help: Option<&'static str>,
}

#[derive(Default)]
struct Reader {
    file: u32,
    nodes: Cell<u32>,
    bytes: Cell<usize>,
    stop_at: Option<u32>,
    /// Our own complaint, without the words that `serde_yaml` wraps around it.
    complaint: Cell<Option<String>>,
}

pub fn parse(text: &str, file: u32) -> Result<Node, SyntaxError> {
    let reader = Reader { file, ..Reader::default() };
    reader.read(text).map_err(|error| {
        let at = error.location().map_or(0, |place| place.index());
        let message = reader.complaint.take().unwrap_or_else(|| {
            let full = error.to_string();
            let cause = full.split(" at line ").next().unwrap_or_default();
            format!("this is not valid YAML: {cause}")
        });
        let line = text[..text.floor_char_boundary(at)].rsplit('\n').next().unwrap_or_default();
        let tabbed =
            line.contains('\t') || text.get(at..).is_some_and(|rest| rest.starts_with('\t'));
        SyntaxError {
            at,
            message,
            help: tabbed.then_some("YAML forbids tabs in an indent: use spaces"),
        }
    })
}

/// The byte at which the node with this number starts.
pub fn locate(text: &str, ordinal: u32) -> usize {
    let error = Reader { stop_at: Some(ordinal), ..Reader::default() }.read(text).err();
    error.and_then(|error| error.location()).map_or(0, |place| place.index())
}

pub fn to_string(value: &serde_json::Value) -> String {
    serde_yaml::to_string(value).unwrap_or_default()
}

impl Reader {
    fn read(&self, text: &str) -> Result<Node, serde_yaml::Error> {
        Seed { reader: self, siblings: None }.deserialize(serde_yaml::Deserializer::from_str(text))
    }

    fn complain<E: Error>(&self, complaint: String) -> E {
        let error = E::custom(&complaint);
        self.complaint.set(Some(complaint));
        error
    }

    fn next<E: Error>(&self) -> Result<Origin, E> {
        let ordinal = self.nodes.replace(self.nodes.get() + 1);
        if self.stop_at == Some(ordinal) {
            Err(E::custom("found"))
        } else if ordinal == MAX_NODES {
            Err(self.complain(
                "a file is limited to 1,000,000 YAML nodes, with aliases expanded".into(),
            ))
        } else {
            Ok(Origin { file: self.file, spot: Spot::Node(ordinal) })
        }
    }
}

/// Reads one node. For a key, `siblings` is the map so far.
#[derive(Clone, Copy)]
struct Seed<'r> {
    reader: &'r Reader,
    siblings: Option<&'r IndexMap<String, Node>>,
}

impl Seed<'_> {
    fn scalar<E: Error>(self, text: impl ToString) -> Result<Node, E> {
        let (origin, text) = (self.reader.next()?, text.to_string());
        if self.reader.bytes.replace(self.reader.bytes.get() + text.len()) > MAX_TEXT {
            return Err(self
                .reader
                .complain("a file is limited to 64 MiB, with aliases expanded".into()));
        } else if self.siblings.is_some_and(|siblings| siblings.contains_key(&text)) {
            return Err(self.reader.complain(format!("the key `{text}` is given twice")));
        }
        Ok(Node::new(Value::Scalar(text), origin))
    }

    /// The origin of something that is not a scalar, and so cannot be a key.
    fn structure<E: Error>(self) -> Result<Origin, E> {
        match self.siblings {
            Some(_) => Err(self.reader.complain("a key must be a name or a number".into())),
            None => self.reader.next(),
        }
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
        $(fn $method<E: Error>(self, value: $kind) -> Result<Node, E> { self.scalar(value) })*
    };
}

impl<'de> Visitor<'de> for Seed<'_> {
    type Value = Node;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a value with no `!` tag")
    }

    visit_scalars!(visit_bool: bool, visit_i64: i64, visit_u64: u64, visit_i128: i128);
    visit_scalars!(visit_u128: u128, visit_f64: f64, visit_str: &str);

    fn visit_unit<E: Error>(self) -> Result<Node, E> {
        Ok(Node::new(Value::Null, self.structure()?))
    }

    fn visit_none<E: Error>(self) -> Result<Node, E> {
        self.visit_unit()
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Node, A::Error> {
        let (origin, mut items) = (self.structure()?, Vec::new());
        while let Some(item) = list.next_element_seed(self)? {
            items.push(item);
        }
        Ok(Node::new(Value::List(items), origin))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Node, A::Error> {
        let (origin, mut entries) = (self.structure()?, IndexMap::new());
        while let Some(key) =
            map.next_key_seed(Seed { reader: self.reader, siblings: Some(&entries) })?
        {
            let node = Node { key: key.origin, ..map.next_value_seed(self)? };
            entries.insert(key.as_text().unwrap_or_default().to_owned(), node);
        }
        // YAML's merge key brings in the entries of other maps, where this one has none of its own.
        for merged in entries.shift_remove("<<").iter().flat_map(Node::items) {
            let Value::Map(defaults) = &merged.value else {
                return Err(self.reader.complain("`<<` takes a map or a list of maps".into()));
            };
            for (key, node) in defaults {
                entries.entry(key.clone()).or_insert_with(|| node.clone());
            }
        }
        Ok(Node::new(Value::Map(entries), origin))
    }
}
