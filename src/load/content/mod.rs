//! From nodes to rules: creatures, their gear, and their powers.

mod bonus_totals;
mod creature;
mod feats;
mod formula;
mod full_attack;
mod gear;
mod powers;
mod ruleset;
mod scores;
mod traits;
mod weapon;

pub use feats::{feat_choice, prerequisites};
pub use formula::FormulaReader;
pub use powers::EFFECT;
pub use ruleset::{Defaults, DefinitionReader, read_ruleset};
pub use weapon::{Role, Wielder};
