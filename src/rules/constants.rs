//! The numbers and choices that house rules change.

use strum::{EnumString, VariantNames};

use super::{Maneuver, Tag};
use crate::grid::Diagonals;

/// What gives an attack of opportunity.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Opportunities {
    All,
    Moving,
    Never,
}

impl Opportunities {
    /// Whether a deed that the SRD says provokes does so.
    pub fn admit(self, is_moving: bool) -> bool {
        self == Opportunities::All || (self == Opportunities::Moving && is_moving)
    }
}

/// What the SRD lets anyone do besides moving and making one attack, and another game may not.
#[derive(Debug, enumset::EnumSetType, EnumString, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum BasicAction {
    FullAttack,
    Charge,
    Run,
    Withdraw,
    BullRush,
    CoupDeGrace,
    TotalDefense,
    FightDefensively,
    AidAnother,
    Stabilize,
    Ready,
    Delay,
}

/// Something that powers are paid for with, such as mana or a bonus action.
#[derive(Clone, Copy, Debug)]
pub struct Resource {
    pub name: Tag,
    /// What a creature has unless it says otherwise.
    pub amount: u32,
    /// What comes back at the start of each of its turns.
    pub regains: u32,
}

/// The values under `rules:`, each described in the built-in `rules.yaml`.
#[derive(Clone, Debug)]
pub struct Constants {
    pub diagonals: Diagonals,
    pub actions: u8,
    pub standard_actions: u8,
    pub five_foot_step: bool,
    pub opportunities: Opportunities,
    pub maneuvers: Vec<Maneuver>,
    pub basic_actions: enumset::EnumSet<BasicAction>,
    pub starts_flat_footed: bool,
    pub has_abilities: bool,
    pub concentrating_is_free: bool,
    /// In squares.
    pub ceiling: i32,
    pub critical_hits: bool,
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
