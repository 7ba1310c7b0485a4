//! Joins the modules in `web/src` into one script, since a page on disk cannot import files.
//!
//! Each module becomes a function that returns its exports. ESLint holds the modules to the forms
//! that are understood here: `import { a, b } from "./c.js";` and `export` before a declaration.

use include_dir::{Dir, include_dir};
use indexmap::IndexMap;

static SOURCES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/web/src");

/// The module at `entry` after all that it imports.
pub fn link(entry: &str) -> String {
    let mut modules = IndexMap::new();
    add(entry, &mut modules);
    let parts = modules.iter().map(|(path, body)| format!("modules[{path:?}] = {body};\n"));
    format!("\nconst modules = {{}};\n{}", parts.collect::<String>())
}

/// Every style sheet, in the order of their names.
pub fn styles() -> String {
    let sheets = SOURCES.get_dir("styles").into_iter().flat_map(Dir::files);
    let texts = sheets.filter_map(|sheet| sheet.contents_utf8());
    texts.flat_map(str::lines).flat_map(|line| [line, "\n"]).collect()
}

fn add(path: &str, modules: &mut IndexMap<String, String>) {
    if modules.contains_key(path) {
        return;
    }
    let source = SOURCES.get_file(path).and_then(|file| file.contents_utf8());
    let source = source.unwrap_or_else(|| panic!("web/src has no module `{path}`"));
    let (mut body, mut exports, mut importing) = (String::new(), Vec::new(), false);
    for line in source.lines() {
        let mut line = line.to_owned();
        if let Some(names) = line.strip_prefix("import ") {
            (line, importing) = (format!("const {names}"), true);
        } else if let Some(declaration) = line.strip_prefix("export ") {
            exports.extend(declared(declaration).map(str::to_owned));
            line = declaration.to_owned();
        }
        if importing && let Some((names, from)) = line.split_once("} from \"") {
            let from = resolved(path, from.trim_end_matches("\";"));
            add(&from, modules);
            (line, importing) = (format!("{names}}} = modules[{from:?}];"), false);
        }
        body.extend([&line, "\n"]);
    }
    let exports = exports.join(", ");
    modules.insert(path.to_owned(), format!("(() => {{\n{body}return {{ {exports} }};\n}})()"));
}

/// The name that a declaration gives.
fn declared(declaration: &str) -> Option<&str> {
    let mut words = declaration.split(|c: char| !c.is_alphanumeric() && c != '_');
    words.find(|word| !["async", "function", "const", "class", ""].contains(word))
}

/// The path that `relative` stands for in the module at `importer`.
fn resolved(importer: &str, relative: &str) -> String {
    let mut path: Vec<_> = importer.split('/').collect();
    path.pop();
    for part in relative.split('/') {
        match part {
            "." => {}
            ".." => drop(path.pop()),
            _ => path.push(part),
        }
    }
    path.join("/")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn paths_resolve_from_the_importer() {
        assert_eq!(resolved("replay/map/token.js", "../../dom.js"), "dom.js");
        assert_eq!(resolved("replay/main.js", "./map/token.js"), "replay/map/token.js");
    }

    #[test]
    fn nothing_in_a_script_or_style_could_end_its_element() {
        for text in [link("replay/main.js"), link("report/main.js"), styles()] {
            assert!(text.len() > 100);
            for ending in ["</script", "</style", "<!--", "\nimport ", "\nexport "] {
                assert!(!text.contains(ending), "{ending}");
            }
        }
    }
}
