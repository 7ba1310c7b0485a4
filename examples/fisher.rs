//! The scorer with no combat: an otter spends a day eating, sleeping and fishing.
//!
//! ```sh
//! cargo run --example fisher
//! ```

use skirmish::{LoadError, Scorer};

const HABITS: &str = "
actions:
  eat:
    combine: multiply
    compensate: true
    inputs:
      hungry: {value: hunger, normalize: {max: 100}, curve: s_curve}
      has_food: {value: fish, normalize: boolean}
  sleep:
    # Once it is asleep, it takes more to wake it.
    momentum: 0.3
    inputs:
      tired: {value: weariness, normalize: {max: 100}, curve: ease_in}
  fish:
    inputs:
      empty_larder: {value: fish, normalize: {range: [5, 0]}, weight: 0.5}
";

struct Otter {
    hunger: f64,
    weariness: f64,
    fish: f64,
}

fn main() -> Result<(), LoadError> {
    let mut mind = Scorer::builder()
        .input("hunger", |otter: &Otter| otter.hunger)
        .input("weariness", |otter| otter.weariness)
        .input("fish", |otter| otter.fish)
        .parse(HABITS)?;
    let mut otter = Otter { hunger: 40.0, weariness: 20.0, fish: 0.0 };

    for hour in 0..24 {
        let scores: Vec<_> = mind
            .scores(&otter)
            .iter()
            .map(|(action, score)| format!("{action} {score:.2}"))
            .collect();
        let choice = mind.choose(&otter).unwrap_or("idle");
        println!("{hour:02}:00  {choice:5}  ({})", scores.join(", "));

        otter.hunger += 10.0;
        otter.weariness += 6.0;
        match choice {
            "eat" => {
                (otter.fish, otter.hunger) = (otter.fish - 1.0, (otter.hunger - 40.0).max(0.0))
            }
            "sleep" => otter.weariness = (otter.weariness - 25.0).max(0.0),
            "fish" => otter.fish += 1.0,
            _ => {}
        }
    }
    Ok(())
}
