//! Tells a name that is spelt `Null` or `NULL` from YAML's null, which may be spelt so too.

use super::file::File;
use super::node::{Node, Value};

const SPELLINGS: [&str; 2] = ["Null", "NULL"];

/// Makes text of each such null that is a `name`, and then of all that could refer to something of
/// that name.
pub fn restore(roots: &mut [&mut Node], files: &[File]) {
    for spelling in SPELLINGS {
        if !files.iter().any(|file| !file.is_built_in && file.text.contains(spelling)) {
            continue;
        }
        let is_spelt =
            |node: &Node| node.as_text().unwrap_or_else(|| node.origin.written(files)) == spelling;
        let mut is_a_name = false;
        for root in &*roots {
            is_a_name |= root.key.written(files) == "name" && is_spelt(root);
            root.walk(&mut |key, node| {
                is_a_name |= key == spelling || key == "name" && is_spelt(node)
            });
        }
        if is_a_name {
            roots.iter_mut().for_each(|root| respell(root, spelling, files));
        }
    }
}

fn respell(node: &mut Node, spelling: &str, files: &[File]) {
    match &mut node.value {
        Value::Null if node.origin.written(files) == spelling => {
            node.value = Value::Scalar(spelling.to_owned());
        }
        Value::Null | Value::Scalar(_) => {}
        Value::List(items) => items.iter_mut().for_each(|item| respell(item, spelling, files)),
        Value::Map(map) => {
            let values = map.values_mut().filter(|value| !value.is_bare_key());
            values.for_each(|value| respell(value, spelling, files));
        }
    }
}
