//! Users' text as the words of a command line.

use std::path::Path;

use crate::load::is_unprintable;

/// Some text as one word of a command line.
pub fn shell_word(text: &str) -> String {
    let is_bare = |c: char| c.is_alphanumeric() || "_-./=,:%+".contains(c);
    if !text.is_empty() && !text.starts_with('=') && text.chars().all(is_bare) {
        text.to_owned()
    } else if text.contains(is_unprintable) {
        let escaped = |c: char| match c {
            '\\' | '\'' => format!("\\{c}"),
            _ if is_unprintable(c) => {
                c.to_string().bytes().map(|byte| format!("\\{byte:03o}")).collect()
            }
            _ => c.to_string(),
        };
        format!("$'{}'", text.chars().map(escaped).collect::<String>())
    } else {
        format!("'{}'", text.replace('\'', r"'\''"))
    }
}

/// A path as one word of a command line, which cannot be taken for a flag.
pub fn path_word(path: &Path) -> String {
    let path = path.to_string_lossy();
    shell_word(&format!("{}{path}", if path.starts_with('-') { "./" } else { "" }))
}

pub fn shell_flag(flag: &str, value: &str) -> String {
    format!("--{flag}{}{}", if value.starts_with('-') { '=' } else { ' ' }, shell_word(value))
}
