//! Instructions a fight on work that never changes: the scenarios, ruleset and archetypes of version
//! 0.1.0, loaded from disk, so that only the engine differs. Run with `cargo bench --bench fixed_work`;
//! counting needs `valgrind`.

mod callgrind;

use std::ops::Range;

use crate::callgrind::{Outcome, instructions};

const FILES: &str = "tests/format-1/0.1.0";

/// Each with the fights that are counted, and what one of them took in version 0.1.0. None of this may
/// change, or counts from different versions could not be compared.
const WORK: [(&str, Range<u64>, u64); 3] = [
    ("examples/duel.yaml", 2000..4000, 34_700),
    ("examples/melee-4v4.yaml", 100..200, 983_000),
    ("scenarios/goblin_warren.yaml", 200..400, 8_390_000),
];

fn main() -> Outcome<()> {
    let ruleset = format!("ruleset={FILES}/rulesets/srd35");
    println!("{:>12} {:>12} {:>6}", "a fight", "in 0.1.0", "ratio");
    for (scenario, fights, first) in WORK {
        let Range { start, end } = fights;
        let each =
            instructions(&format!("{FILES}/{scenario}"), &[&ruleset], &fights)? / (end - start);
        let ratio = each as f64 / first as f64;
        println!("{each:12} {first:12} {ratio:6.3}  {scenario} (fights {start} to {end})");
    }
    Ok(())
}
