//! What fights cost a side in spell levels and in consumables.

use serde::{Deserialize, Serialize};

use crate::combat::Combatant;
use crate::encounter::Scenario;
use crate::lab::statistics::Sums;
use crate::rules::{Creature, Form, Power};

/// A potion, a scroll and a whole wand each count for so many parts, and a charge for its share of those.
pub const PARTS_OF_AN_ITEM: usize = 600;

/// How much of something a side starts with, and how much of it each fight took.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Cost {
    pub stock: i64,
    pub spent: Sums,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Costs {
    /// A spell counts for the level of its slot, so one of level 0 is free.
    pub spell_levels: Cost,
    /// In [`PARTS_OF_AN_ITEM`].
    pub consumables: Cost,
}

impl Costs {
    pub(super) fn merge(&mut self, other: &Costs) {
        self.spell_levels.spent.merge(other.spell_levels.spent);
        self.consumables.spent.merge(other.consumables.spent);
    }
}

/// One pool of one member, and what a use of it counts for.
struct Pool {
    member: usize,
    pool: usize,
    full: u32,
    worth: i64,
}

/// The pools in which a side keeps its spells and its consumables.
pub(super) struct SidePools {
    spell_levels: Vec<Pool>,
    consumables: Vec<Pool>,
}

impl SidePools {
    pub fn new(scenario: &Scenario, side: usize) -> SidePools {
        let gather = |pools_of: fn(&Creature) -> Vec<(usize, usize)>| {
            let members = scenario.members.iter().enumerate();
            let own = members.filter(|(_, one)| one.side.index() == side);
            let pools = own.flat_map(|(member, one)| {
                let pool = move |(pool, worth): (usize, usize)| Pool {
                    member,
                    pool,
                    full: one.creature.pools[pool],
                    worth: worth as i64,
                };
                pools_of(&one.creature).into_iter().map(pool)
            });
            pools.collect()
        };
        SidePools {
            spell_levels: gather(|creature| creature.spell_pools.clone()),
            consumables: gather(item_pools),
        }
    }

    pub fn before_any_fight(&self) -> Costs {
        let cost = |pools: &[Pool]| Cost {
            stock: pools.iter().map(|one| i64::from(one.full) * one.worth).sum(),
            spent: Sums::default(),
        };
        Costs { spell_levels: cost(&self.spell_levels), consumables: cost(&self.consumables) }
    }

    /// Adds a fight that left the `combatants` as they are.
    #[inline]
    pub fn add(&self, costs: &mut Costs, combatants: &[Combatant<'_>]) {
        let spent = |one: &Pool| {
            let left = combatants[one.member].left_in(one.pool);
            i64::from(one.full.saturating_sub(left)) * one.worth
        };
        for (pools, cost) in [
            (&self.spell_levels, &mut costs.spell_levels),
            (&self.consumables, &mut costs.consumables),
        ] {
            if !pools.is_empty() {
                cost.spent.add(pools.iter().map(spent).sum());
            }
        }
    }
}

fn item_pools(creature: &Creature) -> Vec<(usize, usize)> {
    let items =
        creature.powers.iter().filter(|power| power.form.is_item() && !power.is_further_variant());
    let worth = |item: &Power, pool: usize| match item.form {
        Form::Wand => PARTS_OF_AN_ITEM / creature.pools[pool].max(1) as usize,
        _ => PARTS_OF_AN_ITEM,
    };
    items.flat_map(|item| item.pools.clone().map(move |pool| (pool, worth(item, pool)))).collect()
}
