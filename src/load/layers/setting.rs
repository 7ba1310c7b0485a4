//! One `--set PATH=VALUE`.

use std::ops::Range;

use super::source::parse_file;
use crate::load::text::canonical;
use crate::load::yaml::{Checked, Fault, File, Node, Origin, Value};

/// Keeps the maps that a path creates as shallow as those that YAML allows.
const MAX_SEGMENTS: usize = 64;

#[derive(Clone, Debug)]
pub struct Setting {
    text: String,
    segments: Vec<Range<usize>>,
    pub value: Node,
}

impl Node {
    /// Replaces or adds one entry of a map.
    pub fn put(&mut self, key: &str, node: Node) {
        if let Value::Map(map) = &mut self.value {
            map.insert(key.to_owned(), node);
        }
    }

    /// Whether this item of a list goes by `name`: as its `name`, its creature, or its one key.
    fn is_called(&self, name: &str) -> bool {
        let own = match &self.value {
            Value::Map(map) if map.len() == 1 => map.keys().next().map(String::as_str),
            _ => self.get("name").or(self.get("creature")).unwrap_or(self).as_text(),
        };
        own.is_some_and(|own| canonical(own) == canonical(name))
    }
}

impl Setting {
    pub fn parse(text: &str, files: &mut Vec<File>) -> Checked<Setting> {
        let whole = Origin::top(files.len() as u32);
        let equals = text.find('=');
        let file =
            File::of_text("--set".into(), text.into(), equals.map_or(text.len(), |at| at + 1));
        let value = parse_file(file, files)?;
        let fault = |message: &str| {
            Fault::new(message)
                .at(whole)
                .spanning(0..text.len())
                .help("write `--set PATH=VALUE`, as in `--set sides.orcs.0.count=6`")
        };

        let mut start = 0;
        let segment = |part: &str| {
            start += part.len() + 1;
            start - part.len() - 1..start - 1
        };
        let segments: Vec<_> = text[..equals.ok_or_else(|| fault("this setting has no `=`"))?]
            .split('.')
            .map(segment)
            .collect();
        let written = text[start..].trim();
        if segments.iter().any(|segment| text[segment.clone()].trim().is_empty()) {
            return Err(fault("this path has an empty part"));
        } else if segments.len() > MAX_SEGMENTS {
            return Err(fault("a path is limited to 64 parts"));
        } else if written.starts_with('#')
            || value.as_text().is_some_and(|kept| written.starts_with(&format!("{kept} #")))
        {
            return Err(fault("YAML takes this value for a comment, from its `#` on")
                .help("put it in quotes that the shell leaves, as in `--set \"name='Orc #1'\"`"));
        } else if written.is_empty() {
            return Err(
                fault("this setting has no value").help("to remove a key, set it to `null`")
            );
        }
        let last = Origin::segment(whole.file, segments.len() - 1);
        Ok(Setting { text: text.to_owned(), segments, value: Node { key: last, ..value } })
    }

    pub fn path(&self) -> Vec<&str> {
        self.segments.iter().map(|segment| self.text[segment.clone()].trim()).collect()
    }

    /// Where a part of the path is written.
    pub fn origin(&self, segment: usize) -> Origin {
        Origin::segment(self.value.origin.file, segment)
    }

    /// Puts the value in `node`, which the first `depth` parts of the path lead to.
    pub fn apply(&self, node: &mut Node, depth: usize) -> Checked<()> {
        let path = self.path();
        let (key, here, last) = (path[depth], self.origin(depth), depth + 1 == path.len());
        if node.is_null() {
            node.value = Node::empty_map(here).value;
        }
        let child = match &mut node.value {
            Value::Map(map) => {
                let known = map
                    .keys()
                    .find(|own| *own == key)
                    .or_else(|| map.keys().find(|own| canonical(own) == canonical(key)))
                    .cloned();
                if last
                    && self.value.is_null()
                    && known.as_ref().is_some_and(|own| map.shift_remove(own).is_some())
                {
                    return Ok(());
                } else if known.is_none() && path[..depth] == ["sides"] && !last {
                    return Err(
                        Fault::unknown("side", key, map.keys().map(String::as_str)).at(here)
                    );
                }
                map.entry(known.unwrap_or_else(|| key.to_owned()))
                    .or_insert(Node::new(Value::Null, here))
            }
            Value::List(items) => {
                let index = self.index(items, key, here)?;
                if index == items.len() {
                    items.push(Node::new(Value::Null, here));
                }
                if last && self.value.is_null() {
                    items.remove(index);
                    return Ok(());
                }
                let item = &mut items[index];
                // An item that is `NAME` or `NAME: details` is entered by its name.
                if key.parse::<usize>().is_err() && item.get("creature").is_none() {
                    if !item.is_map() {
                        *item = Node::empty_map(here);
                    }
                    return self.apply(item, depth);
                }
                item
            }
            _ => {
                return Err(Fault::new(format!(
                    "`{}` is a single value, with no `{key}` inside",
                    path[..depth].join(".")
                ))
                .at(here));
            }
        };
        if last {
            *child = self.value.clone();
            return Ok(());
        }
        self.apply(child, depth + 1)
    }

    /// The item of a list that `key` gives the number or name of. One past the end adds an item.
    fn index(&self, items: &[Node], key: &str, here: Origin) -> Checked<usize> {
        if let Ok(index) = key.parse::<usize>() {
            let past = || {
                Fault::new(format!("this list has {} entries, numbered from 0", items.len()))
                    .at(here)
            };
            return Some(index).filter(|&index| index <= items.len()).ok_or_else(past);
        }
        let mut named = (0..items.len()).filter(|&index| items[index].is_called(key));
        match (named.next(), named.next()) {
            (Some(index), None) => Ok(index),
            (Some(_), _) => Err(Fault::new(format!("more than one entry is called `{key}`"))
                .at(here)
                .help("give its number, from 0")),
            _ => {
                let names = items.iter().filter_map(|item| {
                    item.get("name").or(item.get("creature")).unwrap_or(item).as_text()
                });
                Err(Fault::unknown("entry", key, names).at(here))
            }
        }
    }
}
