//! Fights a second on one thread, and the time to load a scenario. Run with `cargo bench`.

use divan::Bencher;
use divan::counter::ItemsCount;
use skirmish::Loader;

fn main() {
    divan::main();
}

#[divan::bench(args = ["tests/examples/duel.yaml", "tests/examples/melee-4v4.yaml", "orc_raid", "goblin_warren", "dragon", "battle"], min_time = 2)]
fn fights(bencher: Bencher<'_, '_>, scenario: &str) {
    let scenario = Loader::new().load(scenario).expect("the scenario loads");
    let mut fight = 0;
    bencher.counter(ItemsCount::new(1_u32)).bench_local(|| {
        fight += 1;
        scenario.play(0, fight)
    });
}

#[divan::bench]
fn load() -> bool {
    Loader::new().load("orc_raid").is_ok()
}
