//! The scenarios that say with `expect` what must happen in them.

use crate::support::skirmish;

#[track_caller]
fn assert_expectations_hold(folder: &str) {
    let output = skirmish(&["test", folder]).output().unwrap();
    assert!(
        output.status.success(),
        "{}{}",
        String::from_utf8_lossy(&output.stdout),
        String::from_utf8_lossy(&output.stderr)
    );
}

#[test]
fn the_built_in_archetypes_behave_as_described() {
    assert_expectations_hold("tests/behaviours");
}

#[test]
fn the_examples_from_the_articles_hold() {
    assert_expectations_hold("tests/articles");
}

#[test]
fn the_rules_hold_in_their_corners() {
    assert_expectations_hold("tests/rules");
}
