//! The tests that use the crate from outside. They are one binary, so that they link once.

mod architecture;
mod bad_input;
mod behaviours;
mod cases;
mod commands;
mod exact_duel;
mod examples;
mod fairness;
mod forecasts;
mod import;
mod layers;
mod library;
mod monsters;
mod random_fights;
mod scoring;
mod starting;
mod support;
mod toolkit;
mod tutorial;
mod warnings;
