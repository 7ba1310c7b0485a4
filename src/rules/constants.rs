//! The numbers and choices that house rules change.

use crate::grid::Diagonals;

/// The values under `rules:`, each described in the built-in `rules.yaml`.
#[derive(Clone, Debug)]
pub struct Constants {
    pub diagonals: Diagonals,
    pub confirm_criticals: bool,
    pub fear_compels: bool,
    pub dead_at: i32,
    pub stabilize_chance: i32,
    pub stabilize_dc: i32,
    pub massive_damage: i32,
    pub massive_damage_dc: i32,
    pub flanking_bonus: i32,
    pub charge_bonus: i32,
    pub aid_bonus: i32,
    pub cover_bonus: i32,
    pub cover_reflex_bonus: i32,
    pub into_melee_penalty: i32,
    pub range_penalty: i32,
    pub defensive_fighting_penalty: i32,
    pub defensive_casting_dc: i32,
    pub standoff_rounds: i32,
    pub regeneration_rounds: i32,
}
