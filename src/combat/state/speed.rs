//! How far a combatant gets with one move action.

use smallvec::SmallVec;

use super::combatant::{BURROWED, Combatant};
use super::stats::Stats;
use crate::grid::FEET_PER_SQUARE;
use crate::rules::{AT_LAND_SPEED, ArmorKind, Bonus, Locomotion, Stat, Switch, stacked};

impl Combatant<'_> {
    /// Its speed where it is, in squares. On the floor that is the better of walking and flying. `stats` has its bonuses and switches.
    pub(super) fn speed_with(&self, stats: &Stats) -> i32 {
        let walking = self.raised(stats, self.creature.speed, Stat::LandSpeed);
        if !stats.has_rare_parts {
            return self.slowed(stats, walking);
        }
        match self.way_at(self.height) {
            Some(way) => self.speed_by(stats, way),
            None => self.slowed(stats, walking).max(self.speed_by(stats, Locomotion::Fly)),
        }
    }

    /// The speed in feet that its traits give it for flying, climbing or burrowing.
    pub(super) fn feet_by(&self, way: Locomotion) -> Option<i32> {
        let feet = self.traits().filter_map(|traits| traits.speeds[way]).max()?;
        Some(if feet == AT_LAND_SPEED { self.creature.speed } else { feet })
    }

    pub fn can(&self, way: Locomotion) -> bool {
        self.stats.has_rare_parts && self.feet_by(way).is_some()
    }

    /// Whether it is in the air even at the height of the floor.
    pub(in crate::combat) fn only_flies(&self) -> bool {
        self.creature.speed == 0 && self.can(Locomotion::Fly)
    }

    /// How it would get about at a height, if that is not on the floor.
    pub fn way_at(&self, height: i32) -> Option<Locomotion> {
        match height {
            1.. if self.feet_by(Locomotion::Fly).is_some() => Some(Locomotion::Fly),
            1.. => Some(Locomotion::Climb),
            BURROWED => Some(Locomotion::Burrow),
            _ => None,
        }
    }

    /// In squares.
    pub fn speed_by(&self, stats: &Stats, way: Locomotion) -> i32 {
        let feet = |feet| {
            // A bonus to both `land_speed` and `fly_speed` is one to every speed.
            let is_raised = way == Locomotion::Fly || stats.totals[Stat::LandSpeed] != 0;
            if is_raised { self.raised(stats, feet, Stat::FlySpeed) } else { feet }
        };
        self.feet_by(way).map_or(0, |own| self.slowed(stats, feet(own)))
    }

    #[inline]
    fn raised(&self, stats: &Stats, feet: i32, stat: Stat) -> i32 {
        if stats.totals[stat] == 0 { feet } else { feet + self.speed_bonus(stat, feet) }
    }

    /// What armor and conditions leave of a speed in feet, in squares.
    #[inline(always)]
    fn slowed(&self, stats: &Stats, feet: i32) -> i32 {
        if !stats.switches.is_disjoint(Switch::Immobile | Switch::Carried) || self.host.is_some() {
            return 0;
        } else if stats.switches.contains(Switch::Crawls) {
            return (feet / FEET_PER_SQUARE).min(1);
        }
        let mut squares = feet / FEET_PER_SQUARE;
        let burdened = self
            .intact_armor()
            .any(|armor| matches!(armor.kind, ArmorKind::Medium | ArmorKind::Heavy));
        if burdened && !stats.switches.contains(Switch::UnslowedByArmor) {
            // Two thirds, rounded up, gives the SRD's table: 20 to 15, 30 to 20, 40 to 30.
            squares -= squares / 3;
        }
        if stats.switches.contains(Switch::ThreeQuarterSpeed) && squares > 1 {
            squares = squares * 3 / 4;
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
