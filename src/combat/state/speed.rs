//! How far a combatant gets with one move action.

use smallvec::SmallVec;

use super::combatant::Combatant;
use super::stats::Stats;
use crate::grid::FEET_PER_SQUARE;
use crate::rules::{ArmorKind, Bonus, Stat, Switch, stacked};

impl Combatant<'_> {
    /// The better of its speeds on foot and in the air, in squares. `stats` has its bonuses and switches.
    pub(super) fn speed_with(&self, stats: &Stats) -> i32 {
        let creature = self.creature;
        if stats.switches.contains(Switch::Immobile) {
            return 0;
        }
        let raised = |feet: i32, stat| match stats.totals[stat] {
            0 => feet,
            _ => feet + self.speed_bonus(stat, feet),
        };
        let flying = creature.fly.map_or(0, |feet| raised(feet, Stat::FlySpeed));
        let mut squares = raised(creature.speed, Stat::LandSpeed).max(flying) / FEET_PER_SQUARE;
        let burdened = creature.wears(ArmorKind::Medium) || creature.wears(ArmorKind::Heavy);
        if burdened && !stats.switches.contains(Switch::UnslowedByArmor) {
            // Two thirds, rounded up, gives the SRD's table: 20 to 15, 30 to 20, 40 to 30.
            squares -= squares / 3;
        }
        if stats.switches.contains(Switch::HalfSpeed) && squares > 1 {
            squares = self.hampered(squares, stats.switches.contains(Switch::BlindFight)).max(1);
        }
        squares
    }

    fn speed_bonus(&self, stat: Stat, feet: i32) -> i32 {
        let mut bonuses = SmallVec::<[Bonus; 4]>::new();
        self.each_bonus(|bonus| {
            if bonus.stat == stat && !bonus.is_conditional() {
                let amount = if bonus.up_to_double { bonus.amount.min(feet) } else { bonus.amount };
                bonuses.push(Bonus::new("", stat, bonus.kind, amount));
            }
        });
        stacked(&bonuses.iter().collect::<SmallVec<[_; 4]>>()).map(|bonus| bonus.amount).sum()
    }

    /// Each cause halves a speed again, but that Blind-Fight makes blindness cost only a quarter.
    fn hampered(&self, squares: i32, fights_blind: bool) -> i32 {
        let causes = self.traits().filter(|traits| traits.switches.contains(Switch::HalfSpeed));
        let share =
            causes.map(|traits| match fights_blind && traits.switches.contains(Switch::Blind) {
                true => 0.75,
                false => 0.5,
            });
        (f64::from(squares) * share.product::<f64>()) as i32
    }
}
