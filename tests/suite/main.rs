//! The tests that use the crate from outside. They are one binary, so that they link once.

mod architecture;
mod bad_input;
mod behaviours;
mod cases;
mod commands;
mod diagnostics;
mod exact_duel;
mod examples;
mod extremes;
mod fairness;
mod forecasts;
mod forms;
mod import;
mod layers;
mod library;
mod limits;
mod monsters;
mod names;
mod pages;
mod random_fights;
mod scoring;
mod starting;
mod support;
mod toolkit;
mod tutorial;
mod warnings;
