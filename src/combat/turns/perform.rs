//! The one check of whether a command is allowed, and carrying it out.

use crate::combat::commands::{Budget, Command, Cue, Pace, Refusal};
use crate::combat::state::{Fight, Referee};
use crate::rules::{BasicAction, ConditionId, Effort, Switch};

impl Fight<'_> {
    /// What would be left of the turn after `command`, or why it is not allowed.
    pub fn check(&self, command: &Command) -> Result<Budget, Refusal> {
        let (me, budget) = (self.actor(), self.turn.budget);
        match command {
            Command::EndTurn => return Ok(Budget::NOTHING),
            Command::Move { .. }
            | Command::Fly { .. }
            | Command::Leave
            | Command::StandUp
            | Command::Escape => self.check_able()?,
            _ => self.check_free()?,
        }
        match *command {
            Command::Move { ref path, pace, drawing } => self.check_move(path, pace, drawing),
            Command::Fly { ref path, height } => self.check_flight(path, height),
            Command::Spring(target) => self.check_spring(target),
            Command::Concentrate => self.check_concentrate(),
            Command::Leave if self.is_exit(me.space) && me.stats.speed > 0 => Ok(budget),
            Command::Leave => Err(Refusal::NoExit),
            Command::StandUp if !me.is(ConditionId::PRONE) => Err(Refusal::NotProne),
            Command::StandUp if !me.grapplers.is_empty() => Err(Refusal::Grappling),
            Command::StandUp if me.has(Switch::FallsProne) => Err(Refusal::Immobile),
            Command::StandUp => budget.spend(Effort::Move),
            Command::DrawWeapon(_) if self.is_pinning(me) => Err(Refusal::Grappling),
            Command::DrawWeapon(strike) => {
                budget.spend(me.drawing(strike)?.ok_or(Refusal::InHand)?)
            }
            Command::Load(weapon) => budget.spend(me.check_load(weapon)?),
            Command::PickUp(weapon) => self.check_pick_up(weapon, me.space, budget),
            Command::Fetch(item) => budget.spend(me.fetching(item)?.ok_or(Refusal::InHand)?),
            Command::Attack { strike, target, style, .. } => {
                self.check_attack(strike, target, style)
            }
            Command::Charge { to, weapon, target, style } => {
                me.check_style(style, false)?;
                self.check_charge(to, weapon, target)
            }
            Command::CoupDeGrace { strike, target } => {
                self.check_coup_de_grace(strike, me.space, target, budget)
            }
            Command::Maneuver { maneuver, target } => {
                self.check_maneuver(maneuver, me.space, target, budget)
            }
            Command::BullRush { target, .. } => self.check_bull_rush(me.space, target, budget),
            Command::Hold { target, .. } => self.check_hold(target),
            Command::Breach(square) => self.check_breach(square),
            Command::Escape => self.check_escape(),
            Command::Use { power, ref aim, defensively } => self.check_use(power, aim, defensively),
            Command::TotalDefense => {
                self.check_in_rules(BasicAction::TotalDefense).and(budget.spend(Effort::Standard))
            }
            Command::Aid { ally, enemy, .. } => self.check_aid(me.space, ally, enemy, budget),
            Command::Stabilize(target) => self.check_stabilize(me.space, target, budget),
            Command::Ready { deed, target, .. } => self.check_readying(deed, target),
            Command::Delay(other) => self.check_delay(other),
            Command::EndTurn => Ok(Budget::NOTHING),
        }
    }

    #[inline]
    fn check_able(&self) -> Result<(), Refusal> {
        if self.turn.over || !self.actor().can_act() { Err(Refusal::CannotAct) } else { Ok(()) }
    }

    /// Whether the actor may do anything but flee.
    #[inline]
    pub fn check_free(&self) -> Result<(), Refusal> {
        self.check_able()?;
        if self.turn.must_flee { Err(Refusal::MustFlee) } else { Ok(()) }
    }
}

impl Referee<'_, '_> {
    /// Carries out a command of the actor's, if it is allowed.
    #[inline(always)]
    pub fn perform(&mut self, command: &Command) -> Result<(), Refusal> {
        if matches!(command, Command::EndTurn) {
            self.end_turn();
            return Ok(());
        }
        self.act(command)
    }

    #[inline(always)]
    fn end_turn(&mut self) {
        self.abandon_finished_spell(self.turn.actor);
        (self.turn.budget, self.turn.over) = (Budget::NOTHING, true);
        (self.turn.cleave, self.turn.move_left) = (None, 0);
    }

    #[inline(never)]
    fn act(&mut self, command: &Command) -> Result<(), Refusal> {
        let left = self.check(command)?;
        let me = self.turn.actor;
        let before = std::mem::replace(&mut self.turn.budget, left);
        let strains = self[me].is(ConditionId::DISABLED)
            && before.spend(Effort::Standard).is_ok()
            && left == left.without_standard()
            && !matches!(
                command,
                Command::Move { .. }
                    | Command::Fly { .. }
                    | Command::Ready { .. }
                    | Command::Delay(_)
            );
        let (moved, place) = (self.turn.moved, (self[me].space, self[me].height));
        (self.turn.interrupted, self.turn.had_a_full_round) =
            (false, self.is_unusual && before.is_whole());
        if command.is_fighting() {
            self.note_fighting(me);
        }
        let cleave = self.turn.cleave.take();
        if !matches!(command, Command::Use { .. }) {
            self.abandon_finished_spell(me);
        }

        match *command {
            _ if !self.completes(command, before) => {}
            Command::Move { ref path, pace, drawing } => self.walk(path, pace, drawing),
            Command::Fly { ref path, height } => self.fly(path, height),
            Command::Spring(target) => self.spring_at(target),
            Command::Concentrate => self.concentrate(),
            Command::Leave => self.leave(),
            Command::StandUp => self.stand_up(),
            Command::DrawWeapon(strike) => self.draw(strike),
            Command::Load(weapon) => self.load(weapon),
            Command::PickUp(weapon) => self.pick_up(weapon),
            Command::Fetch(item) => self.fetch(item),
            Command::Attack { strike, target, full, style } => {
                if let Some(swing) = cleave.filter(|swing| swing.strike == strike) {
                    self.cleave(swing, target);
                } else {
                    let swing = self.take_swing(strike, full && before.is_whole(), style);
                    self.attack(swing, target, false);
                }
            }
            Command::Charge { to, weapon, target, style } => self.charge(to, weapon, target, style),
            Command::CoupDeGrace { strike, target } => self.coup_de_grace(strike, target),
            Command::Maneuver { maneuver, target } => self.maneuver(maneuver, target),
            Command::BullRush { target, follow } => self.bull_rush(target, follow, false),
            Command::Hold { hold, target } => self.hold(hold, target),
            Command::Breach(square) => self.breach(square),
            Command::Escape => self.escape(),
            Command::Use { power, ref aim, defensively } => self.use_power(power, aim, defensively),
            Command::TotalDefense => self.total_defense(),
            Command::Aid { ally, enemy, defend } => self.aid(ally, enemy, defend),
            Command::Stabilize(target) => self.stabilize(target),
            Command::Ready { deed, target, cues } => self.ready(deed, target, cues),
            Command::Delay(other) => self.delay(other),
            Command::EndTurn => self.end_turn(),
        }

        // A walk meets readied actions square by square, and any other way of coming only as it ends.
        if !self.readied.is_empty()
            && matches!(command, Command::Fly { .. } | Command::Use { .. })
            && place != (self[me].space, self[me].height)
        {
            let before = Some(place.0).filter(|_| place.1 == self[me].height);
            self.take_readied(self.cued(Cue::Coming, before));
        }
        if strains {
            self.strain(me);
        }
        if self.turn.move_left > 0
            || !self[me]
                .stats
                .switches
                .is_disjoint(Switch::FlybyAttack | Switch::SpringAttack | Switch::ShotOnTheRun)
        {
            self.split_move(command, before, moved);
        }
        if self.is_unusual {
            self.turn.has_move_to_spare = self.turn.budget.actions() > 0;
            self.turn.has_travelled |= self.turn.moved > moved
                && !matches!(command, Command::Move { pace: Pace::Step, .. });
            self.follow_up();
        }
        if self[me].has(Switch::SingleAction) {
            self.turn.budget = self.turn.budget.single_action();
        }
        if self.turn.interrupted && self[me].has(Switch::Flees) && !self.turn.must_flee {
            self.face_fear(me);
        }
        Ok(())
    }
}
