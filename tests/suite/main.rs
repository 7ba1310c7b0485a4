//! The tests that use the crate from outside. They are one binary, so that they link once.

mod cases;
mod support;
