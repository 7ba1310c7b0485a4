//! Holds the schema's keys to those that the loader takes.

use std::cell::RefCell;
use std::collections::BTreeSet;

use super::*;
use crate::load::layers::{Loader, Main, Source};
use crate::load::scenario::ORDERS;

type Keys = BTreeSet<String>;

thread_local! {
    /// Each list of keys that the loader has checked a map against.
    static ASKED: RefCell<BTreeSet<Keys>> = RefCell::default();
}

pub fn record<'k>(keys: impl Iterator<Item = &'k str>) {
    ASKED.with_borrow_mut(|asked| asked.insert(keys.map(str::to_owned).collect()));
}

/// With the ruleset, it has one of each kind of map.
const EVERY_MAP: &str = include_str!("../../../tests/every_map.yaml");

#[test]
fn the_schema_and_the_loader_have_the_same_keys() {
    let source = Source::gather(Some(Main::Text(EVERY_MAP)), &Loader::new());
    let library = source
        .and_then(|source| Library::new(source, |_| None))
        .unwrap_or_else(|error| panic!("{error}"));
    let read = library
        .check_all()
        .and(library.scenario())
        .and_then(|scenario| library.expectations(&scenario));
    read.unwrap_or_else(|error| panic!("{error}"));
    record(ORDERS.iter().copied());
    let (asked, table) = (ASKED.take(), table());

    let keys = |map: &Value| entries(map).map(|(key, _)| key.clone()).collect::<Keys>();
    for list in &asked {
        let lacks = entries(&table["maps"]).map(|(name, map)| (name, list - &keys(map)));
        let (nearest, missing) = lacks.min_by_key(|(_, missing)| missing.len()).unwrap();
        assert!(missing.is_empty(), "no map has all of {list:?}; `{nearest}` lacks {missing:?}");
    }
    for (name, map) in entries(&table["maps"]).filter(|(name, _)| *name != "event") {
        let own = keys(map);
        let taken: Keys =
            asked.iter().filter(|list| list.is_subset(&own)).flatten().cloned().collect();
        // These two are taken out before a map is read.
        let extra: Vec<_> = own
            .difference(&taken)
            .filter(|key| !["extends", "count"].contains(&key.as_str()))
            .collect();
        assert!(extra.is_empty(), "`{name}` has {extra:?}, which the loader was not seen to take");
    }
}

#[test]
fn each_key_has_a_shape_and_one_text_of_help() {
    let table = table();
    for (key, row) in entries(&table["maps"]).flat_map(|(_, map)| entries(map)) {
        let help = row[1].as_str().unwrap_or_default();
        assert!(help.ends_with('.') && row.get(2).is_none(), "`{key}` has {row}");
    }
}

#[test]
fn no_two_shapes_have_one_name() {
    let table = table();
    let written = entries(&table["maps"]).chain(entries(&table["forms"])).map(|(name, _)| &**name);
    let engine = WORDS.iter().map(|(name, _)| *name).chain(["event_kind", "tag"]);
    let mut seen = BTreeSet::new();
    for name in written.chain(engine).chain(Kind::VARIANTS.iter().copied()) {
        assert!(seen.insert(name), "{name}");
    }
}
