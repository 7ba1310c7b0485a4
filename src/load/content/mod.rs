//! From nodes to rules: creatures, their gear, and their powers.

mod bonus_totals;
mod change;
mod creature;
mod effect;
mod feats;
mod formula;
mod full_attack;
mod gear;
mod metamagic;
mod power;
mod ruleset;
mod scores;
mod spell_lists;
mod traits;
mod trigger;
mod weapon;

pub use change::keys::EFFECT;
pub use feats::{feat_choice, prerequisites};
pub use formula::FormulaReader;
pub use ruleset::{Defaults, DefinitionReader, read_ruleset};
pub use weapon::{Role, Wielder};
