//! Rebuilds the crate when a built-in file is added, which `include_dir!` cannot see by itself.

fn main() {
    println!("cargo::rerun-if-changed=rulesets");
    println!("cargo::rerun-if-changed=scenarios");
    println!("cargo::rerun-if-changed=web/src");
}
