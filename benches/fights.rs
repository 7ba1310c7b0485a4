//! Fights a second on one thread, and what they allocate. Run with `cargo bench --bench fights`.

use divan::counter::ItemsCount;
use divan::{AllocProfiler, Bencher};
use skirmish::Loader;

#[global_allocator]
static ALLOCATOR: AllocProfiler = AllocProfiler::system();

const SCENARIOS: [&str; 6] = [
    "tests/examples/duel.yaml",
    "tests/examples/melee-4v4.yaml",
    "orc_raid",
    "goblin_warren",
    "dragon",
    "battle",
];

fn main() {
    divan::main();
}

#[divan::bench(args = SCENARIOS, min_time = 3)]
fn fights(bencher: Bencher<'_, '_>, scenario: &str) {
    let scenario = Loader::new().load(scenario).expect("the scenario loads");
    let mut fight = 0;
    bencher.counter(ItemsCount::new(1_u32)).bench_local(|| {
        fight += 1;
        scenario.play(0, fight)
    });
}
