//! A fight in words, from the events of its log alone. A terminal and a page show the same sentences.

pub(super) mod board;
pub(super) mod decision;
pub(super) mod ending;
mod map_view;
pub(super) mod sentence;
pub(super) mod sentences;
mod terminal;

pub use self::terminal::tell;
