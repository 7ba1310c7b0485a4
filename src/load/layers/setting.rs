//! One `--set PATH=VALUE`.

use super::source::parse_file;
use crate::load::text::canonical;
use crate::load::yaml::{Checked, Fault, File, Node, Origin, Value};

/// Keeps the maps that a path creates as shallow as those that YAML allows.
const MAX_SEGMENTS: usize = 64;

#[derive(Clone, Debug)]
pub struct Setting {
    path: Vec<String>,
    pub value: Node,
}

impl Node {
    /// Replaces or adds one entry of a map.
    pub fn put(&mut self, key: &str, node: Node) {
        if let Value::Map(map) = &mut self.value {
            map.insert(key.to_owned(), node);
        }
    }

    /// What this item of a list is called: its `name`, its creature, or its own text.
    fn item_name(&self) -> Option<&str> {
        self.get("name").or(self.get("creature")).unwrap_or(self).as_text()
    }

    /// Whether this item of a list goes by `name`: as its `name`, its creature, or its one key.
    fn is_called(&self, name: &str) -> bool {
        let own = match &self.value {
            Value::Map(map) if map.len() == 1 => map.keys().next().map(String::as_str),
            _ => self.item_name(),
        };
        own.is_some_and(|own| canonical(own) == canonical(name))
    }
}

impl Setting {
    pub fn parse(text: &str, files: &mut Vec<File>) -> Checked<Setting> {
        let whole = Origin::top(files.len() as u32);
        let start = text.find('=').map_or(text.len(), |at| at + 1);
        let value = parse_file(File::of_text("--set".into(), text.into(), start), files)?;
        let usage = "write `--set PATH=VALUE`, as in `--set sides.orcs.0.count=6`";
        let fault = |message: &str| whole.fault(message).spanning(0..text.len()).help(usage);

        let (path, written) =
            text.split_once('=').ok_or_else(|| fault("this setting has no `=`"))?;
        let path: Vec<_> = path.split('.').map(|part| part.trim().to_owned()).collect();
        let written = written.trim();
        let is_cut_short = |kept: &str| written.starts_with(&format!("{kept} #"));
        if path.iter().any(String::is_empty) {
            return Err(fault("this path has an empty part"));
        } else if path.len() > MAX_SEGMENTS {
            return Err(fault("a path is limited to 64 parts"));
        } else if written.starts_with('#') || value.as_text().is_some_and(is_cut_short) {
            let help = "put it in quotes that the shell leaves, as in `--set \"name='Orc #1'\"`";
            return Err(fault("YAML takes this value for a comment, from its `#` on").help(help));
        } else if written.is_empty() {
            let help = "to remove a key, set it to `null`";
            return Err(fault("this setting has no value").help(help));
        }
        let key = Origin::segment(whole.file, path.len() - 1);
        Ok(Setting { path, value: Node { key, ..value } })
    }

    pub fn path(&self) -> Vec<&str> {
        self.path.iter().map(String::as_str).collect()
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
                let respelt = || map.keys().position(|own| canonical(own) == canonical(key));
                match map.get_index_of(key).or_else(respelt) {
                    Some(index) if last && self.value.is_null() => {
                        map.shift_remove_index(index);
                        return Ok(());
                    }
                    Some(index) => &mut map[index],
                    None if path[..depth] == ["sides"] && !last => {
                        let sides = map.keys().map(String::as_str);
                        return Err(Fault::unknown("side", key, sides).at(here));
                    }
                    None => map.entry(key.to_owned()).or_insert(Node::new(Value::Null, here)),
                }
            }
            Value::List(items) => {
                let index = item_index(items, key, here)?;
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
                let outer = path[..depth].join(".");
                let message = format!("`{outer}` is a single value, with no `{key}` inside");
                return Err(here.fault(message));
            }
        };
        if last {
            *child = self.value.clone();
            return Ok(());
        }
        self.apply(child, depth + 1)
    }
}

/// The item of a list that `key` gives the number or name of. One past the end adds an item.
fn item_index(items: &[Node], key: &str, here: Origin) -> Checked<usize> {
    if let Ok(index) = key.parse::<usize>() {
        let message = format!("this list has {} entries, numbered from 0", items.len());
        return if index <= items.len() { Ok(index) } else { Err(here.fault(message)) };
    }
    let mut named = (0..items.len()).filter(|&index| items[index].is_called(key));
    match (named.next(), named.next()) {
        (Some(index), None) => Ok(index),
        (Some(_), _) => {
            let fault = here.fault(format!("more than one entry is called `{key}`"));
            Err(fault.help("give its number, from 0"))
        }
        _ => Err(Fault::unknown("entry", key, items.iter().filter_map(Node::item_name)).at(here)),
    }
}
