//! Exact odds for the AI, and the caches that keep them.

mod cache;
mod cache_key;
mod calculator;

pub use cache::Cache;
pub use cache_key::CacheKey;
pub use calculator::{DamageOdds, OddsCalculator, PowerOdds, PowerSubject};
