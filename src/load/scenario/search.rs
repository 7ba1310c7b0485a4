//! Reads the event that `--find` asks for.

use super::expectation::event;
use crate::encounter::{Claim, Scenario};
use crate::load::library::Library;
use crate::load::yaml::{Checked, LoadError, Node};

impl Library {
    /// That an event happens. `text` is its kind, or its fields as `expect` takes them.
    pub fn event(&self, scenario: &Scenario, text: &str) -> Result<Claim, LoadError> {
        let braced = !text.contains(':') || text.trim_start().starts_with('{');
        let text = if braced { text.to_owned() } else { format!("{{{text}}}") };
        self.read_argument("--find", &text, |node| event(self, scenario, &as_expectation(node)?))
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
