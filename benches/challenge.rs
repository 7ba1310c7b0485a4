//! What it costs four ready characters of each level to meet each monster of that challenge rating. Run with
//! `cargo bench --bench challenge`; it prints the tables of `docs/play.md`.

use std::error::Error;
use std::process::Command;

use serde_json::Value;

const PROGRAM: &str = env!("CARGO_BIN_EXE_skirmish");
const PARTY: [&str; 4] = ["fighter", "rogue", "cleric", "wizard"];
const FIGHTS: &str = "10";
const FIGURES: [&str; 5] = [
    "win_rate",
    "any_death_rate",
    "hit_points_spent_share",
    "spell_levels_spent_share",
    "consumables_spent_share",
];

type Outcome<T> = Result<T, Box<dyn Error>>;

fn main() -> Outcome<()> {
    let (mut stat_blocks, mut deadly) = (String::new(), Vec::new());
    for file in std::fs::read_dir("tests/printed")? {
        stat_blocks += &format!("\n{}", std::fs::read_to_string(file?.path())?);
    }
    println!(
        "| Level | Monsters | Wins | Someone dies | Hit points | Spell levels | Consumables |"
    );
    for level in 1..=20 {
        let (party, mut rows) =
            (PARTY.map(|class| format!("{class}_{level}")).join(", "), Vec::new());
        for monster in monsters(&stat_blocks, level)? {
            let matchup = format!("{party} vs {monster}");
            let report: Value = serde_json::from_str(&printed(&[
                "batch", &matchup, "-n", FIGHTS, "--format", "json",
            ])?)?;
            let figures = FIGURES.map(|name| report["sides"]["party"][name].as_f64().expect(name));
            if figures[0] < 0.75 {
                deadly.push(format!("| {monster} | {level} | {} |", percentages(&figures)));
            }
            rows.push(figures);
        }
        let means: [f64; 5] = std::array::from_fn(|column| {
            rows.iter().map(|row| row[column]).sum::<f64>() / rows.len() as f64
        });
        println!("| {level} | {} | {} |", rows.len(), percentages(&means));
    }
    println!("\nWon less than three times in four:\n{}", deadly.join("\n"));
    Ok(())
}

/// Those of the SRD's stat blocks and dragons that have this challenge rating, and are whole.
fn monsters(stat_blocks: &str, rating: u32) -> Outcome<Vec<String>> {
    let (list, mut whole) =
        (printed(&["list", "creatures", "--cr", &rating.to_string()])?, Vec::new());
    let names = list.lines().filter_map(|line| line.split(' ').next());
    for name in names.filter(|name| stat_blocks.contains(&format!("\n{name}:"))) {
        let sheet: Value =
            serde_json::from_str(&printed(&["show", "creature", name, "--format", "json"])?)?;
        whole.extend(
            sheet["missing"].as_array().is_some_and(Vec::is_empty).then(|| name.to_owned()),
        );
    }
    Ok(whole)
}

fn percentages(shares: &[f64]) -> String {
    Vec::from_iter(shares.iter().map(|share| format!("{:.0}%", 100.0 * share))).join(" | ")
}

fn printed(arguments: &[&str]) -> Outcome<String> {
    let output = Command::new(PROGRAM).args(arguments).output()?;
    if !output.status.success() {
        return Err(String::from_utf8(output.stderr)?.into());
    }
    Ok(String::from_utf8(output.stdout)?)
}
