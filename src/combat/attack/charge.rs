//! The charge: a straight dash that ends in an attack.

use crate::rules::{BasicAction, ConditionId, Switch, Trigger, WeaponSlot};
use smallvec::SmallVec;

use crate::combat::commands::{Budget, CombatantId, Pace, Refusal, Strike, Style, Swings};
use crate::combat::state::{Act, Combatant, Fight, Referee};
use crate::grid::{Path, Space, Square, Terrain};

impl<'a> Fight<'a> {
    /// The nearest squares from which the actor could strike `target` with `weapon`, or with none
    /// bull rush it. A charge must end on one of them, free or not.
    pub fn charge_squares(
        &self,
        weapon: Option<WeaponSlot>,
        target: &Combatant<'a>,
    ) -> SmallVec<[Square; 8]> {
        let me = self.actor();
        let (span, range) =
            (me.gait().span, weapon.map_or(1, |slot| me.range(Strike::melee(slot))));
        let strikes = |at: &Square| {
            let from = Space::new(*at, span);
            let reaches =
                |slot| me.weapon(slot).reaches(self.map, from, target.space, me.rise_to(target));
            weapon.is_none_or(reaches) && (range == 0 || !from.overlaps(target.space))
        };
        let (mut nearest, mut least) = (SmallVec::new(), i32::MAX);
        for at in target.space.grown(range).anchors(span).squares() {
            let distance = self.map.distance(me.at.into(), at.into());
            if distance <= least && strikes(&at) {
                if distance < std::mem::replace(&mut least, distance) {
                    nearest.clear();
                }
                nearest.push(at);
            }
        }
        nearest
    }

    /// Whether the actor is fit to charge at all, what would be left of its turn, and how far it
    /// could go.
    pub fn check_dash(&self) -> Result<(Budget, i32), Refusal> {
        self.check_in_rules(BasicAction::Charge)?;
        self.actor().check_nimble()?;
        let pace = self.actor().stats.speed * if self.actor().has(Switch::Sprints) { 5 } else { 1 };
        self.turn.budget.dash().map(|(left, times)| (left, times * pace))
    }

    pub fn check_charge(
        &self,
        to: Square,
        weapon: Option<WeaponSlot>,
        target: CombatantId,
    ) -> Result<Budget, Refusal> {
        self.check_charge_if(to, weapon, target, |foe| {
            self.charge_squares(weapon, foe).contains(&to)
        })
    }

    /// Each of the nearest squares, with whether the actor could charge there.
    pub fn charges(
        &self,
        weapon: Option<WeaponSlot>,
        target: CombatantId,
    ) -> impl Iterator<Item = Result<Square, Refusal>> {
        let squares = self.charge_squares(weapon, &self[target]).into_iter();
        squares.map(move |to| self.check_charge_if(to, weapon, target, |_| true).and(Ok(to)))
    }

    fn check_charge_if(
        &self,
        to: Square,
        weapon: Option<WeaponSlot>,
        target: CombatantId,
        is_nearest: impl FnOnce(&Combatant<'a>) -> bool,
    ) -> Result<Budget, Refusal> {
        let (me, foe) = (self.actor(), self.other(target)?);
        let (left, limit) = self.check_dash()?;
        let distance = self.map.distance(me.at.into(), to.into());
        if distance > limit {
            return Err(Refusal::TooFar);
        } else if distance < 2 {
            return Err(Refusal::TooClose);
        } else if !is_nearest(foe) {
            return Err(Refusal::NotNearest);
        } else if !self.sees(me, foe) || !self.has_line_to(me, me.space, foe) {
            return Err(Refusal::OutOfSight);
        }
        let end = self.map.space(me.gait(), to).filter(|_| self.is_clear_run(to, target));
        let end = end.ok_or(Refusal::NoStraightPath)?;
        if !self.may_stop(me, end) {
            return Err(Refusal::Occupied);
        }
        match weapon.map(Strike::melee) {
            Some(strike) if me.is_rake(strike) => Err(Refusal::WrongWeapon)?,
            Some(strike) => self.check_ready(strike).and(self.check_strike(strike, end, target))?,
            None => self.check_rushable(end, target)?,
        }
        Ok(left)
    }

    /// Whether nothing that blocks or slows lies on any line from the actor's space to its space
    /// at `to`.
    fn is_clear_run(&self, to: Square, target: CombatantId) -> bool {
        let me = self.actor();
        let swept = |obstacle: Space| me.space.sweeps(to, obstacle);
        let hinders = |square: &Square| match self.map.terrain(*square) {
            Terrain::Wall => true,
            Terrain::Difficult | Terrain::Pit => !me.gait().flies(),
            Terrain::Floor | Terrain::Exit => false,
        };
        let ground = me.space.hull(Space::new(to, me.gait().span));
        let entered = ground.squares().filter(|&square| !me.space.contains(square));
        let near = self.near(ground).filter(|one| one.is_in_the_way() && me.rise_to(one) == 0);
        let mut others = near.filter(|one| ![me.id, target].contains(&one.id));
        let mut steps = std::iter::once(me.at).chain(me.at.line_to(to)).zip(me.at.line_to(to));
        !others.any(|other| swept(other.space) && !other.space.overlaps(me.space))
            && !entered.filter(hinders).any(|square| swept(square.into()))
            && steps.all(|(from, to)| matches!(self.step_cost(me, from, to), Ok((_, false))))
    }

    /// The swings that end a charge: one, or with Pounce them all.
    pub fn charge_swings(&self, weapon: WeaponSlot) -> Swings {
        let (me, strike) = (self.actor(), Strike::melee(weapon));
        if me.has(Switch::Pounce) {
            me.routine(strike, true).into_iter().chain(me.rakes()).collect()
        } else if me.swings_at_once(strike) {
            me.routine(strike, true)
        } else {
            Swings::from_slice(&[me.swing(strike)])
        }
    }
}

impl Referee<'_, '_> {
    pub(in crate::combat) fn charge(
        &mut self,
        to: Square,
        weapon: Option<WeaponSlot>,
        target: CombatantId,
        style: Style,
    ) {
        let me = self.turn.actor;
        self.announce(me, Act::Charge, None, Some(target));
        self.impose(me, ConditionId::CHARGING, Some(1), None);
        self.fire_auras(me, Trigger::Attack);
        if !self.travel(&self[me].at.line_to(to).collect::<Path>(), Pace::Charge) {
            return;
        }
        let Some(weapon) = weapon else { return self.bull_rush(target, true, true) };
        self.adopt_style(style);
        let body = self[me].creature.serial;
        for swing in self.charge_swings(weapon) {
            if self[me].creature.serial != body
                || !self.can_swing(swing.strike, target)
                || !self.attack(swing, target, true)
                || !self[target].in_fight
            {
                break;
            }
        }
    }
}
