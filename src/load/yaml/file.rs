//! The text of a file or of an argument, which errors can point into.

use std::sync::OnceLock;

use super::error::Fault;
use crate::load::text::decode;

pub const MAX_BYTES: u64 = 4 << 20;

/// Some text that errors can point into.
#[derive(Clone, Debug)]
pub struct File {
    pub name: String,
    pub text: String,
    pub is_built_in: bool,
    /// Where the YAML starts, which for a `--set` argument is after its `=`.
    pub start: usize,
    /// Where each line ends, once that has been asked.
    pub(in crate::load) line_ends: OnceLock<Vec<usize>>,
}

fn check_size(name: &str, bytes: usize) -> Result<(), Fault> {
    if bytes as u64 > MAX_BYTES {
        let fault = Fault::new(format!("`{name}` is past the limit of 4 MiB for a file"));
        return Err(fault.help("split it, and list the parts under `include`"));
    }
    Ok(())
}

impl File {
    /// A file in any encoding.
    pub fn new(name: String, bytes: &[u8]) -> Result<File, Fault> {
        check_size(&name, bytes.len())?;
        let help = "retype that line, and save the file as UTF-8";
        let damaged = |damage| Fault::new(format!("`{name}` {damage}")).help(help);
        let text = decode(bytes).map_err(damaged)?;
        Ok(File::of_text(name, text.replace("\r\n", "\n"), 0))
    }

    /// YAML that is text already.
    pub fn of_yaml(name: String, text: &str) -> Result<File, Fault> {
        check_size(&name, text.len())?;
        Ok(File::of_text(name, text.trim_start_matches('\u{feff}').replace("\r\n", "\n"), 0))
    }

    pub fn of_text(name: String, text: String, start: usize) -> File {
        File { name, text, is_built_in: false, start, line_ends: OnceLock::new() }
    }

    /// The number of the line that has this byte, from 1.
    pub fn line(&self, at: usize) -> usize {
        let ends = || self.text.match_indices('\n').map(|(end, _)| end).collect();
        self.line_ends.get_or_init(ends).partition_point(|&end| end < at) + 1
    }
}
