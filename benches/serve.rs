//! How long `serve` takes over one decision in the 4v4, from the request to the whole answer. Run with
//! `cargo bench --bench serve`.

use std::error::Error;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::{Value, json};

const FIGHTS: u64 = 100;

fn main() -> Result<(), Box<dyn Error>> {
    let mut program = Command::new(env!("CARGO_BIN_EXE_skirmish"));
    let mut server = program.arg("serve").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let mut requests = server.stdin.take().ok_or("it has no input")?;
    let mut answers =
        BufReader::with_capacity(1 << 16, server.stdout.take().ok_or("it has no output")?);
    let mut ask = |request: Value| -> Result<(Value, Duration), Box<dyn Error>> {
        let (request, mut line, started) = (format!("{request}\n"), String::new(), Instant::now());
        requests.write_all(request.as_bytes())?;
        answers.read_line(&mut line)?;
        let time = started.elapsed();
        Ok((line.parse()?, time))
    };

    let (first, _) = ask(json!({"do": "start", "scenario": "tests/examples/melee-4v4.yaml"}))?;
    let everyone = Vec::from_iter(
        first["combatants"].as_array().ok_or("it did not start")?.iter().map(|one| &one["name"]),
    );
    let mut times = Vec::new();
    for fight in 0..FIGHTS {
        let (mut answer, _) = ask(json!({"do": "start", "fight": fight, "control": everyone}))?;
        while answer["state"] == "waiting" {
            let (next, time) = ask(json!({"do": "delegate"}))?;
            answer = next;
            times.push(time);
        }
    }
    drop(requests);
    server.wait()?;

    times.sort();
    let (count, total) = (times.len(), times.iter().sum::<Duration>());
    let (mean, median, slow) = (total / count as u32, times[count / 2], times[count * 95 / 100]);
    println!("{count} decisions: mean {mean:.0?}, median {median:.0?}, 95th percentile {slow:.0?}");
    Ok(())
}
