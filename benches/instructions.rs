//! What the program costs as a user runs it: instructions a fight and a decision, the gain from a second
//! thread, and the time of one `run`. Run with `cargo bench --bench instructions`; counting needs
//! `valgrind`.

use std::error::Error;
use std::ops::Range;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use skirmish::{Fight, Loader, Step};

type Outcome<T> = Result<T, Box<dyn Error>>;

const PROGRAM: &str = env!("CARGO_BIN_EXE_skirmish");
const FOUR_A_SIDE: &str = "tests/examples/melee-4v4.yaml";

/// Each with its settings, and the fights that are counted. The earlier ones fill the memos.
const WORK: [(&str, &[&str], Range<u64>); 7] = [
    ("tests/examples/duel.yaml", &[], 2000..12_000),
    (FOUR_A_SIDE, &[], 500..1500),
    (FOUR_A_SIDE, &["map=63x38"], 500..1500),
    ("benches/melee-40v40.yaml", &[], 20..50),
    ("goblin_warren", &[], 1000..2000),
    ("goblin_warren", &[], 200..400),
    ("battle", &[], 2..6),
];

fn main() -> Outcome<()> {
    let folder = tempfile::tempdir()?;
    println!("{:>12} {:>10} {:>10}", "a fight", "decisions", "each");
    for (scenario, settings, fights) in WORK {
        let count = |fights: u64| instructions(scenario, settings, fights, folder.path());
        let (played, Range { start, end }) = (fights.end - fights.start, fights.clone());
        let (cost, made) =
            (count(fights.end)? - count(fights.start)?, decisions(scenario, settings, fights)?);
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

/// The instructions of a whole batch on one thread.
fn instructions(scenario: &str, settings: &[&str], fights: u64, folder: &Path) -> Outcome<u64> {
    let output = Command::new("valgrind")
        .arg("--tool=callgrind")
        .arg(format!("--callgrind-out-file={}", folder.join("counts").display()))
        .args([PROGRAM, "batch", scenario, "--threads", "1", "-n", &fights.to_string()])
        .args(settings.iter().flat_map(|setting| ["--set", setting]))
        .output()
        .map_err(|error| format!("cannot run valgrind: {error}"))?;
    let log = String::from_utf8(output.stderr)?;
    let count = log.lines().find_map(|line| line.split_once("Collected : "));
    Ok(count.filter(|_| output.status.success()).ok_or(log.as_str())?.1.parse()?)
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
