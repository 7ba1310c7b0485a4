//! Readying an action and delaying a turn, both of which change the order.

use enumset::EnumSet;

use crate::combat::commands::{Aim, Budget, CombatantId, Command, Cue, Deed, Refusal, Style};
use crate::combat::state::{Act, Combatant, Fight, Readied, Referee, Turn};
use crate::grid::Space;
use crate::rules::{Affects, BasicAction, Effort, Switch};

impl<'a> Combatant<'a> {
    fn name_of(&self, deed: Deed) -> &'a str {
        match deed {
            Deed::Strike(strike) => &self.weapon(strike.weapon).name,
            Deed::Power(slot) => &self.power(slot).name,
        }
    }
}

impl<'a> Fight<'a> {
    /// What would be left of `budget` after the actor readied a deed, given that it had the means in hand.
    pub fn check_deed(&self, deed: Deed, budget: Budget) -> Result<Budget, Refusal> {
        let me = self.actor();
        self.check_in_rules(BasicAction::Ready)?;
        match deed {
            _ if !me.grapplers.is_empty() || me.host.is_some() => return Err(Refusal::Grappling),
            Deed::Strike(_) if me.has(Switch::NoAttacks) => return Err(Refusal::CannotAttack),
            Deed::Strike(strike) if me.is_rake(strike) => return Err(Refusal::NotHeld),
            Deed::Strike(_) => {}
            Deed::Power(slot) => {
                let (power, (_, effort)) = (me.power(slot), self.check_power(slot, true)?);
                let is_aimed = power.affects.is_targeted() || power.affects.covers_ground();
                if effort != Effort::Standard || !power.harms || !is_aimed || power.is_placed() {
                    return Err(Refusal::CannotReady);
                }
            }
        }
        budget.spend(Effort::Standard)
    }

    pub(super) fn check_readying(&self, deed: Deed, foe: CombatantId) -> Result<Budget, Refusal> {
        self.other(foe)?;
        match deed {
            Deed::Strike(strike) => self.check_ready(strike)?,
            Deed::Power(slot) if self.actor().fetching(slot)?.is_some() => Err(Refusal::NotInHand)?,
            Deed::Power(_) => {}
        }
        self.check_deed(deed, self.turn.budget)
    }

    /// Whether a deed of `owner`'s would reach `foe` in `space`.
    pub fn deed_reaches(
        &self,
        (owner, deed): (&Combatant<'a>, Deed),
        (foe, space): (&Combatant<'a>, Space),
    ) -> bool {
        let rise = owner.rise_to(foe);
        let distance = self.map.distance_with_rise(owner.space, space, rise);
        let is_near = match deed {
            Deed::Strike(strike) if strike.ranged => distance <= owner.range(strike),
            Deed::Strike(strike) => {
                owner.weapon(strike.weapon).reaches(self.map, owner.space, space, rise)
            }
            Deed::Power(slot) => distance <= owner.range_with(owner.power(slot)),
        };
        is_near
            && self.has_line((owner, owner.space), (foe, space))
            && self.sees_from((owner, owner.space), (foe, space))
    }

    /// The command by which the actor does a deed to `target`. No area is aimed so as to take an ally.
    fn command_for(&self, deed: Deed, target: &Combatant<'a>) -> Option<Command> {
        let me = self.actor();
        let slot = match deed {
            Deed::Power(slot) => slot,
            Deed::Strike(strike) => {
                let (target, style) = (target.id, Style::Plain);
                return Some(Command::Attack { strike, target, full: false, style });
            }
        };
        let (power, level) = (me.power(slot), target.height.max(0));
        let aims = match (power.affects, power.blast()) {
            (Affects::Touch | Affects::Ray | Affects::Target, _) => vec![Aim::at(target.id)],
            (_, Some(shape)) => Vec::from_iter(target.space.corners().map(|origin| Aim::Area {
                origin,
                shape,
                level,
            })),
            _ => power.aims_towards(me.space, target.space, level).into_vec(),
        };
        let suits = |aim: &Aim| {
            let subjects = self.subjects(me, power, me.space, aim);
            subjects.iter().any(|&(id, _)| id == target.id)
                && subjects.iter().all(|&(id, _)| self[id].opposes(me))
                && self.check_aim(power, me.space, aim).is_ok()
        };
        let defensively = power.form.is_cast() && self.ready_enemies(me, me.space).next().is_some();
        aims.into_iter().find(suits).map(|aim| Command::Use { power: slot, aim, defensively })
    }

    /// Whether the actor could put off its turn at all.
    pub fn check_can_delay(&self) -> Result<(), Refusal> {
        let Turn { budget, used, is_resumed, .. } = &self.turn;
        self.check_in_rules(BasicAction::Delay)?;
        let is_fresh = budget.is_unused() && used.is_empty() && !is_resumed;
        (is_fresh && self.actor().finished_spell().is_none())
            .then_some(())
            .ok_or(Refusal::CannotDelay)
    }

    pub(super) fn check_delay(&self, other: CombatantId) -> Result<Budget, Refusal> {
        self.check_can_delay()?;
        let is_later = self.other(other).is_ok() && self.place_of(other) > self.place;
        is_later.then_some(Budget::NOTHING).ok_or(Refusal::NoLaterTurn)
    }
}

impl Referee<'_, '_> {
    pub(super) fn ready(&mut self, deed: Deed, target: CombatantId, cues: EnumSet<Cue>) {
        let owner = self.turn.actor;
        self.readied.retain(|earlier| earlier.owner != owner);
        self.readied.push(Readied { owner, deed, target, cues });
        self.announce(owner, Act::Ready, Some(self[owner].name_of(deed)), Some(target));
    }

    pub(super) fn delay(&mut self, other: CombatantId) {
        let (me, place) = (self.turn.actor, self.place_of(other));
        self.announce(me, Act::Delay, None, Some(other));
        self.move_in_order(me, place);
        self.get_mut(me).is_delaying = true;
        self.turn = Turn { actor: me, is_put_off: true, ..Turn::none() };
    }

    /// The readied actions that the actor sets off by being where it is, having been in `before`, or by
    /// casting.
    pub(in crate::combat) fn cued(&self, cue: Cue, before: Option<Space>) -> Vec<Readied> {
        let foe = self.actor();
        let is_cued = |&&Readied { owner, deed, target, cues }: &&Readied| {
            let reaches = |space| self.deed_reaches((&self[owner], deed), (foe, space));
            cues.contains(cue)
                && (cue == Cue::Coming || target == foe.id)
                && self[owner].opposes(foe)
                && self[owner].can_act()
                && reaches(foe.space)
                && !before.is_some_and(reaches)
        };
        self.readied.iter().filter(is_cued).copied().collect()
    }

    /// Has some readied actions taken against the actor, and returns the damage that they did to it.
    #[cold]
    pub(in crate::combat) fn take_readied(&mut self, cued: Vec<Readied>) -> i32 {
        let foe = self.turn.actor;
        let health = |one: &Combatant<'_>| one.hp + one.temporary_hp() - one.nonlethal;
        let (before, conditions) = (health(&self[foe]), self[foe].conditions.clone());
        for readied in cued {
            if self[foe].standing && self.readied.contains(&readied) {
                self.interrupt(readied);
            }
        }
        let damage = (before - health(&self[foe])).max(0);
        self.turn.interrupted |= damage > 0 || self[foe].conditions != conditions;
        damage
    }

    /// Gives the owner of a readied action a turn of that one action, and the place just before the
    /// actor's from now on. If the action cannot be taken, it is still held.
    fn interrupt(&mut self, Readied { owner, deed, .. }: Readied) {
        let budget = Budget::whole_turn(&self.rules.constants).restricted().rooted();
        let own_turn = Turn { actor: owner, budget, is_readied: true, ..Turn::default() };
        let interrupted = std::mem::replace(&mut self.turn, own_turn);
        let foe = interrupted.actor;
        let command = self.command_for(deed, &self[foe]).filter(|one| self.check(one).is_ok());
        if let Some(command) = command.filter(|_| !self[owner].has(Switch::Flees)) {
            self.readied.retain(|one| one.owner != owner);
            let place = self.place - usize::from(self.place_of(owner) < self.place);
            self.move_in_order(owner, place);
            self.place = place;
            self.announce(owner, Act::TakeReadied, Some(self[owner].name_of(deed)), Some(foe));
            _ = self.perform(&command);
            if let Some(swing) = self.turn.cleave {
                self.cleave_out_of_turn(owner, swing);
            }
            self.place = self.place_of(foe);
        }
        self.turn = interrupted;
    }
}
