//! One creature in a fight.

use enum_map::EnumMap;
use smallvec::SmallVec;

use super::active_effect::{ActiveEffect, Concentration};
use super::inventory::Inventory;
use super::stats::Stats;
use super::turn::Progress;
use crate::combat::commands::{CombatantId, SideId, Style};
use crate::grid::{Gait, Space, Square};
use crate::rules::{
    Ability, ConditionId, Conditions, Creature, Power, PowerSlot, Ruleset, Switch, Tag, Traits,
    Weapon, WeaponSlot,
};

/// The height of one who is under the floor, and of one who is inside another.
pub const BURROWED: i32 = -1;
pub const INSIDE: i32 = -2;

/// How a combatant enters a fight.
#[derive(Clone, Copy, Debug)]
pub struct CombatantSetup<'a> {
    pub name: &'a str,
    pub labels: &'a [Tag],
    pub creature: &'a Creature,
    /// Its numbers at rest, which are the same in every fight.
    pub rested: &'a Stats,
    pub side: SideId,
    /// Keys its dice. It stays the same when others are added to the fight.
    pub identity: u64,
    pub at: Square,
    pub height: i32,
    /// Its current hit points, if it is not at its maximum.
    pub hp: Option<i32>,
    pub surprised: bool,
    /// Whether it waits off the map until it is told to arrive.
    pub late: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    Awaited,
    Here,
    /// By an exit, or back to where it was summoned from.
    Gone,
    /// With a side that did nothing but run.
    Routed,
}

/// A spell that has been cast and has yet to take effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PendingSpell {
    /// A touch spell that has touched nobody.
    Charge(PowerSlot),
    /// A spell that takes a round, in that round.
    Casting(PowerSlot),
    /// Such a spell, now ready to be aimed.
    Finished(PowerSlot),
}

/// What one who is in another body goes back to.
#[derive(Clone, Debug)]
pub struct TrueForm<'a> {
    pub creature: &'a Creature,
    pub(in crate::combat) inventory: Inventory,
    pub hp_adjustment: i32,
}

/// Only `combat` can change one: everyone else meets it behind a shared reference.
#[derive(Clone, Debug)]
pub struct Combatant<'a> {
    pub id: CombatantId,
    pub name: &'a str,
    /// What the scenario calls it, besides the name and tags of its creature.
    pub labels: &'a [Tag],
    /// The side that it fights for now, and the one that it belongs to.
    pub side: SideId,
    pub home_side: SideId,
    /// In the body that it has now.
    pub creature: &'a Creature,
    /// Its top left square.
    pub at: Square,
    pub space: Space,
    /// In squares above the floor, or [`BURROWED`] or [`INSIDE`].
    pub height: i32,
    /// The one that it is inside.
    pub host: Option<CombatantId>,
    /// Whether its enemies have lost track of it, and where they take it to be.
    pub is_hidden: bool,
    pub last_known: Square,
    pub is_summoned: bool,
    pub hp: i32,
    pub nonlethal: i32,
    pub conditions: Conditions,
    pub stats: Stats,
    pub last_target: Option<CombatantId>,
    /// The last round in which it attacked, used a power or helped an ally.
    pub last_fought: Option<i32>,
    /// Those it is in a grapple with.
    pub grapplers: SmallVec<[CombatantId; 4]>,
    pub active_effects: Vec<ActiveEffect<'a>>,
    pub(in crate::combat) rules: &'a Ruleset,
    /// Those of its sheet, for its levels and abilities as they are now.
    pub(in crate::combat) own_traits: &'a Traits,
    pub(in crate::combat) presence: Presence,
    pub(in crate::combat) inventory: Inventory,
    pub(in crate::combat) pending_spell: Option<PendingSpell>,
    pub(in crate::combat) concentration: Option<Concentration<'a>>,
    pub(in crate::combat) true_form: Option<Box<TrueForm<'a>>>,
    /// Whether an effect has ever decided its body, its side or its place, or come from an aura that lasts.
    pub(in crate::combat) is_altered: bool,
    /// The damage that it has dealt its host from within.
    pub(in crate::combat) cut: i32,
    /// The weapon that took its present hold, if that is not the first of its that grab.
    pub(in crate::combat) grabbed_with: Option<WeaponSlot>,
    /// The damage that its fast healing cannot mend.
    pub(in crate::combat) slow_wounds: i32,
    pub(in crate::combat) progress: Option<Progress>,
    pub(in crate::combat) ability_damage: EnumMap<Ability, i32>,
    pub(in crate::combat) negative_levels: i32,
    pub(in crate::combat) slain: bool,
    pub(in crate::combat) stabilized: bool,
    pub(in crate::combat) standing: bool,
    /// Whether it is standing, or will soon be again.
    pub(in crate::combat) in_fight: bool,
    pub(in crate::combat) surprised: bool,
    pub(in crate::combat) has_acted: bool,
    /// Whether it has put off its turn until later in this round.
    pub(in crate::combat) is_delaying: bool,
    /// Whether it has spent a move action of its next turn.
    pub(in crate::combat) owes_a_move: bool,
    /// These five are reset when its turn starts.
    pub(in crate::combat) opportunities_taken: i32,
    pub(in crate::combat) style: Style,
    pub(in crate::combat) has_bashed: bool,
    pub(in crate::combat) has_cleaved: bool,
    pub(in crate::combat) has_been_an_opportunist: bool,
}

impl<'a> Combatant<'a> {
    /// A creature at rest, outside any fight.
    pub fn at_rest(rules: &'a Ruleset, creature: &'a Creature) -> Combatant<'a> {
        let mut combatant = Combatant::with_stats(rules, creature, &Stats::default());
        let mut stats = combatant.derive_stats();
        stats.hp_adjustment = creature.hp.map_or(0, |hp| hp - stats.max_hp);
        stats.max_hp += stats.hp_adjustment;
        (combatant.hp, combatant.stats) = (stats.max_hp, stats);
        combatant
    }

    #[inline(always)]
    pub(in crate::combat) fn with_stats(
        rules: &'a Ruleset,
        creature: &'a Creature,
        rested: &Stats,
    ) -> Combatant<'a> {
        Combatant {
            id: CombatantId(0),
            name: &creature.name,
            labels: &[],
            side: SideId(0),
            home_side: SideId(0),
            height: 0,
            host: None,
            is_hidden: false,
            last_known: Square::default(),
            is_summoned: false,
            concentration: None,
            true_form: None,
            is_altered: false,
            cut: 0,
            grabbed_with: None,
            slow_wounds: 0,
            creature,
            at: Square::default(),
            space: Space::new(Square::default(), creature.span),
            hp: rested.max_hp,
            nonlethal: 0,
            conditions: Conditions::default(),
            stats: rested.clone(),
            last_target: None,
            last_fought: None,
            grapplers: SmallVec::new(),
            active_effects: Vec::new(),
            rules,
            own_traits: traits_of(creature, 0, rested),
            presence: Presence::Here,
            inventory: Inventory::new(creature),
            pending_spell: None,
            progress: None,
            ability_damage: EnumMap::default(),
            negative_levels: 0,
            slain: false,
            stabilized: false,
            standing: true,
            in_fight: true,
            surprised: false,
            has_acted: false,
            is_delaying: false,
            owes_a_move: false,
            opportunities_taken: 0,
            style: Style::Plain,
            has_bashed: false,
            has_cleaved: false,
            has_been_an_opportunist: false,
        }
    }

    pub fn is(&self, condition: ConditionId) -> bool {
        self.conditions.contains(condition)
    }

    pub fn has(&self, switch: Switch) -> bool {
        self.stats.switches.contains(switch)
    }

    pub fn is_tagged(&self, tag: Tag) -> bool {
        self.creature.is_tagged(tag) || self.labels.contains(&tag)
    }

    /// Whether a switch holds for it in general or for this weapon.
    pub fn has_with(&self, weapon: &Weapon, switch: Switch) -> bool {
        self.has(switch) || weapon.switches.contains(switch)
    }

    pub fn weapon(&self, slot: WeaponSlot) -> &'a Weapon {
        self.creature.weapon(slot)
    }

    /// One of its powers, for its levels and abilities as they are now.
    #[inline]
    pub fn power(&self, slot: PowerSlot) -> &'a Power {
        let power = self.creature.power(slot);
        match &power.scaling {
            Some(scaling) => scaling.version(power, self.negative_levels, &self.stats.abilities),
            None => power,
        }
    }

    /// Works out its numbers. Those of its own traits go by its abilities as the rest leave them.
    pub(in crate::combat) fn derive_stats(&mut self) -> Stats {
        self.own_traits = &self.creature.traits;
        let stats = Stats::derive(self);
        self.own_traits = traits_of(self.creature, self.negative_levels, &stats);
        if std::ptr::eq(self.own_traits, &self.creature.traits) {
            stats
        } else {
            Stats::derive(self)
        }
    }

    /// Whether it is on the map and alive.
    pub fn is_present(&self) -> bool {
        self.presence == Presence::Here && !self.slain
    }

    pub fn is_awaited(&self) -> bool {
        self.presence == Presence::Awaited
    }

    pub fn has_left(&self) -> bool {
        matches!(self.presence, Presence::Gone | Presence::Routed)
    }

    pub fn is_routed(&self) -> bool {
        self.presence == Presence::Routed
    }

    /// Whether it is on the map, and neither down from its wounds nor beaten in some other way.
    pub fn is_standing(&self) -> bool {
        self.standing
    }

    /// Whether it is on the map and not beaten: standing, or regenerating fast enough to be so soon.
    pub fn is_in_fight(&self) -> bool {
        self.in_fight
    }

    pub fn can_act(&self) -> bool {
        self.standing && !self.has(Switch::NoActions)
    }

    pub fn opposes(&self, other: &Combatant<'_>) -> bool {
        self.side != other.side
    }

    pub fn style(&self) -> Style {
        self.style
    }

    pub fn gait(&self) -> Gait {
        self.stats.gait
    }

    /// What it is when nothing has changed its body.
    pub fn own_creature(&self) -> &'a Creature {
        self.true_form.as_ref().map_or(self.creature, |form| form.creature)
    }

    /// Whether it may enter and stay in an occupied square.
    #[inline]
    pub fn shares_squares(&self) -> bool {
        self.creature.size.shares_squares() || self.stops_anywhere()
    }

    /// Whether it may stop in a square however full that is.
    #[inline]
    pub fn stops_anywhere(&self) -> bool {
        !self.stats.switches.is_disjoint(Switch::Swarm | Switch::SharesSquares | Switch::Carried)
    }

    /// Whether it stays on its feet below 0 hit points.
    pub fn fights_to_the_death(&self) -> bool {
        !self.stats.switches.is_disjoint(Switch::Ferocity | Switch::Diehard)
    }

    /// The damage that would bring it down, or if it is down and regenerating, keep it so.
    pub fn hp_to_drop(&self) -> i32 {
        if self.in_fight && !self.standing {
            return self.hp_to_keep_down();
        }
        let spare = match self.has(Switch::DestroyedAtZero) || self.is_summoned {
            true => 0,
            false if self.fights_to_the_death() && self.nonlethal == 0 => {
                -self.rules.constants.dead_at
            }
            false => 1,
        };
        (self.hp - self.nonlethal + self.temporary_hp() + spare).max(0)
    }

    /// The most that healing can do for it.
    pub fn wounds(&self) -> i32 {
        (self.stats.max_hp - self.hp).max(self.nonlethal)
    }
}

#[inline]
fn traits_of<'a>(creature: &'a Creature, levels_lost: i32, stats: &Stats) -> &'a Traits {
    match &creature.trait_scaling {
        Some(scaling) => scaling.version(&creature.traits, levels_lost, &stats.abilities),
        None => &creature.traits,
    }
}
