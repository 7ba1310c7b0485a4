//! Reads the event that `--find` asks for.

use super::expectation::event;
use crate::encounter::{Claim, Scenario};
use crate::load::layers::parse_file;
use crate::load::library::Library;
use crate::load::yaml::{Checked, File, LoadError, Node};

impl Library {
    /// That an event happens. `text` is its kind, or its fields as `expect` takes them.
    pub fn event(&self, scenario: &Scenario, text: &str) -> Result<Claim, LoadError> {
        let mut files = self.source.files.clone();
        let braced = !text.contains(':') || text.trim_start().starts_with('{');
        let text = if braced { text.to_owned() } else { format!("{{{text}}}") };
        File::of_yaml("--find".into(), &text)
            .and_then(|file| parse_file(file, &mut files))
            .and_then(as_expectation)
            .and_then(|node| event(self, scenario, &node))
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
