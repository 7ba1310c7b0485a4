//! Reads the event that `--find` asks for.

use super::error::{Checked, LoadError};
use super::files::File;
use super::library::Library;
use super::node::Node;
use super::{expectation, layers};
use crate::encounter::{Claim, Scenario};

impl Library {
    /// That an event happens. `text` is its kind, or its fields as `expect` takes them.
    pub fn event(&self, scenario: &Scenario, text: &str) -> Result<Claim, LoadError> {
        let mut files = self.source.files.clone();
        let braced = !text.contains(':') || text.trim_start().starts_with('{');
        let text = if braced { text.to_owned() } else { format!("{{{text}}}") };
        File::of_yaml("--find".into(), &text)
            .and_then(|file| layers::parse(file, &mut files))
            .and_then(as_expectation)
            .and_then(|node| expectation::event(self, scenario, &node))
            .map_err(|fault| LoadError::new(&[fault], &files))
    }
}

fn as_expectation(written: Node) -> Checked<Node> {
    if !written.is_map() {
        let mut node = Node::empty_map(written.origin);
        node.put("event", written);
        return Ok(node);
    }
    match ["seed", "fights", "share"].iter().find_map(|key| written.get(key)) {
        Some(stray) => Err(stray.key_fault("this key belongs only under `expect`")),
        None => Ok(written),
    }
}
