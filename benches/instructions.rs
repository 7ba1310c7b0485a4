//! What the program costs with today's ruleset: instructions a fight and a decision, the gain from a
//! second thread, and the time of one `run`. Run with `cargo bench --bench instructions`; counting
//! needs `valgrind`.

mod callgrind;

use std::ops::Range;
use std::process::{Command, Stdio};
use std::time::Instant;

use skirmish::{Fight, Loader, Step};

use crate::callgrind::{Outcome, PROGRAM, instructions};

const FOUR_A_SIDE: &str = "tests/examples/melee-4v4.yaml";

/// Each with its settings, and the fights that are counted. The earlier ones fill the caches.
const WORK: [(&str, &[&str], Range<u64>); 6] = [
    ("tests/examples/duel.yaml", &[], 2000..12_000),
    (FOUR_A_SIDE, &[], 500..1500),
    (FOUR_A_SIDE, &["map=63x38"], 500..1500),
    ("benches/melee-40v40.yaml", &[], 20..50),
    ("goblin_warren", &[], 1000..2000),
    ("battle", &[], 2..6),
];

fn main() -> Outcome<()> {
    println!("{:>12} {:>10} {:>10}", "a fight", "decisions", "each");
    for (scenario, settings, fights) in WORK {
        let (played, Range { start, end }) = (fights.end - fights.start, fights.clone());
        let (cost, made) =
            (instructions(scenario, settings, &fights)?, decisions(scenario, settings, fights)?);
        let (each_fight, settings) = (made as f64 / played as f64, settings.join(" "));
        println!(
            "{:12} {each_fight:10.1} {:10}  {scenario} {settings} (fights {start} to {end})",
            cost / played,
            cost / made
        );
    }

    for (scenario, fights) in [(FOUR_A_SIDE, "20000"), ("goblin_warren", "3000")] {
        let time = |threads| seconds(&["batch", scenario, "-n", fights, "--threads", threads], 3);
        println!("two threads give {:.2} times one: {scenario}", time("1")? / time("2")?);
    }
    let list =
        String::from_utf8(Command::new(PROGRAM).args(["list", "scenarios"]).output()?.stdout)?;
    for scenario in list.lines().filter_map(|line| line.split(' ').next()) {
        println!("`run {scenario}` takes {:.0} ms", 1000.0 * seconds(&["run", scenario], 25)?);
    }
    Ok(())
}

/// How many decisions these fights take in all.
fn decisions(scenario: &str, settings: &[&str], fights: Range<u64>) -> Outcome<u64> {
    let scenario = settings.iter().copied().fold(Loader::new(), Loader::set).load(scenario)?;
    let mut count = 0;
    for number in fights {
        let mut fight = Fight::new(&scenario, 0, number);
        let names: Vec<_> = fight.combatants().map(|one| one.name().to_owned()).collect();
        names.iter().try_for_each(|name| fight.control(name))?;
        loop {
            match fight.step() {
                Step::Over(_) => break,
                Step::Waiting => fight.delegate().map(|()| count += 1)?,
                _ => {}
            }
        }
    }
    Ok(count)
}

/// The least time that the program takes with these arguments, since a busy machine only adds to it.
fn seconds(arguments: &[&str], runs: usize) -> Outcome<f64> {
    let mut least = f64::INFINITY;
    for _ in 0..runs {
        let started = Instant::now();
        let status = Command::new(PROGRAM)
            .args(arguments)
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .status()?;
        status.success().then_some(()).ok_or_else(|| format!("{arguments:?} failed"))?;
        least = least.min(started.elapsed().as_secs_f64());
    }
    Ok(least)
}
