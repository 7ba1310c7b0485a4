//! One option: what is used, on whom, and from which square.

use crate::rules::{ConditionId, Creature, Effort, Form, PowerSlot, Tag};
use std::cmp::Ordering;

use super::attacks::planned_swings;
use super::context::{DecisionContext, Destination, Range, Travel};
use crate::combat::{
    Aim, Attempt, Combatant, CombatantId, Command, Fight, Pace, Readying, Strike, Style, Swing,
};
use crate::dice::mix;
use crate::grid::{FEET_PER_SQUARE, Square};

/// The commands that carry out a choice, in order.
pub type Plan = Vec<Command>;

/// What an option uses. An action's options collapse to the best one for each thing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Means {
    Weapon(Strike),
    Power(PowerSlot),
    /// One of a verb's fixed ways, such as `pin`.
    Mode(Tag),
}

impl Means {
    pub fn is(self, owner: &Creature, tag: Tag) -> bool {
        match self {
            Means::Weapon(Strike { weapon, ranged }) => {
                tag == if ranged { Tag::RANGED } else { Tag::MELEE }
                    || owner.weapon(weapon).tags.contains(&tag)
            }
            Means::Power(slot) => owner.power(slot).tags.contains(&tag),
            Means::Mode(way) => way == tag,
        }
    }

    pub fn name<'a>(self, fight: &Fight<'a>) -> &'a str {
        match self {
            Means::Weapon(strike) => &fight.actor().weapon(strike.weapon).name,
            Means::Power(slot) => fight.actor().power(slot).label(),
            Means::Mode(way) => fight.rules.vocabulary.word(way),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Choice {
    pub destination: Destination,
    pub means: Option<Means>,
    pub target: Option<CombatantId>,
    pub readying: Readying,
    /// What it does once it is there and ready. `None` if moving or getting ready is all.
    pub command: Option<Command>,
}

/// An option and its score.
#[derive(Clone, Debug)]
pub struct Candidate {
    pub choice: Choice,
    pub score: f64,
}

impl Candidate {
    /// The better comes first.
    pub fn rank(&self, other: &Candidate, tie_seed: u64) -> Ordering {
        self.choice.rank(self.score, other, tie_seed)
    }
}

impl Choice {
    /// As [`Candidate::rank`], if it had this `score`.
    pub fn rank(&self, score: f64, other: &Candidate, tie_seed: u64) -> Ordering {
        let by_score = other.score.partial_cmp(&score).unwrap_or(Ordering::Equal);
        by_score.then_with(|| self.tie_break(tie_seed).cmp(&other.choice.tie_break(tie_seed)))
    }

    /// Roughly the damage of the attacks that its actions after the first could have been.
    pub fn attacks_lost(&self, fight: &Fight<'_>) -> f64 {
        let me = fight.actor();
        if fight.rules.constants.standard_actions == 1 {
            return 0.0;
        }
        let further = match self.command {
            Some(Command::Use { power, .. }) => match me.power(power).effort {
                Effort::Several(actions) => i32::from(actions) - 1,
                Effort::FullRound => fight.budget().actions() - 1,
                Effort::Free | Effort::Move | Effort::Standard => 0,
            },
            _ => 0,
        };
        let moves = i32::from(self.destination.is_walked());
        f64::from(further.max(0) + moves) * me.might(false).max(me.might(true))
    }

    pub fn is_futile(&self, fight: &Fight<'_>) -> bool {
        let (Some(Means::Weapon(strike)), Some(target)) = (self.means, self.target) else {
            return false;
        };
        !fight.strike_can_hurt(fight.actor(), strike, &fight[target])
    }

    pub fn moving(destination: Destination) -> Choice {
        let readying = Readying::default();
        Choice { destination, means: None, target: None, readying, command: None }
    }

    pub fn doing(destination: Destination, command: Command) -> Choice {
        Choice { command: Some(command), ..Choice::moving(destination) }
    }

    pub fn on(self, target: CombatantId) -> Choice {
        Choice { target: Some(target), ..self }
    }

    pub fn using(self, means: Means) -> Choice {
        Choice { means: Some(means), ..self }
    }

    /// Its place among equal options: least movement first, then a seeded draw, then the plainer style.
    pub fn tie_break(&self, tie_seed: u64) -> (i32, u64, Style) {
        let means = match self.means {
            Some(Means::Weapon(strike)) => {
                u64::from(strike.weapon.0) << 1 | u64::from(strike.ranged)
            }
            Some(Means::Power(slot)) => u64::from(slot.0),
            Some(Means::Mode(way)) => way.index() as u64,
            None => 0,
        };
        let aim = match self.command {
            Some(Command::Use { aim: Aim::Area { origin, shape, level }, .. }) => {
                let (dx, dy) = shape.direction();
                mix(origin.squares().max.key(), Square::new(dx, dy).key()) ^ level as u64
            }
            Some(Command::Use { aim: Aim::Place(square), .. }) => square.key(),
            Some(Command::Use { aim: Aim::Creatures(ref all), .. }) => all.len() as u64 - 1,
            Some(Command::Fly { height, .. }) => height as u64,
            _ => 0,
        };
        let target = self.target.map_or(0, |target| u64::from(target.0));
        let draw = mix(tie_seed ^ aim, self.destination.at.key() << 32 | target << 16 | means);
        (self.destination.feet, draw, self.style())
    }

    /// Adds the commands that carry it out to `plan`.
    pub fn lay_out(&self, context: &DecisionContext<'_, '_>, plan: &mut Plan) {
        let mut readying = self.readying;
        if let Some((path, pace)) =
            context.route(&self.destination).filter(|(_, pace)| *pace != Pace::Charge)
        {
            let on_the_move = pace == Pace::Walk && context.fight.actor().draws_on_the_move();
            let drawing = readying.draw.take_if(|_| on_the_move).map(|(strike, _)| strike);
            plan.extend(self.sprung_at(context.fight).map(Command::Spring));
            let pace = if self.tumbles(context) { Pace::Tumble } else { pace };
            plan.push(Command::Move { path, pace, drawing });
        }
        if !readying.is_done() {
            plan.extend(readying.steps().map(|(command, _)| command));
        }
        if let Some(command) = &self.command {
            plan.push(command.clone());
        }
    }

    /// The foe that it goes for by a Spring Attack.
    #[inline]
    fn sprung_at(&self, fight: &Fight<'_>) -> Option<CombatantId> {
        let Some(Command::Attack { strike, target, .. }) =
            self.command.as_ref().filter(|_| fight.actor().can_spring())
        else {
            return None;
        };
        (!strike.ranged && self.destination.is_walked() && fight.check_spring(*target).is_ok())
            .then_some(*target)
    }

    /// One who can tumbles past those who threaten it, if that takes no more actions than walking.
    #[inline]
    fn tumbles(&self, context: &DecisionContext<'_, '_>) -> bool {
        let (fight, squares) = (context.fight, self.destination.feet / FEET_PER_SQUARE);
        matches!(self.destination.travel, Travel::Route(Range::OneMove | Range::WholeTurn, arrival) if arrival.threats != 0)
            && fight.actor().can_tumble()
            && self.readying.draw.is_none()
            && fight.after_walking(2 * squares) == fight.after_walking(squares)
    }

    /// The mean damage that zones and the triggers of its target would do to the actor.
    #[cold]
    pub fn hazard(&self, context: &DecisionContext<'_, '_>) -> f64 {
        let (fight, me, to) = (context.fight, context.me(), &self.destination);

        let (lead, target) = match self.command {
            Some(Command::Attack { strike, target, .. }) => (strike, target),
            Some(Command::Charge { weapon: Some(weapon), target, .. }) => {
                (Strike::melee(weapon), target)
            }
            _ => return context.zone_damage(to),
        };
        let of_swing = |swing: Swing| match fight.retaliation(me, swing.strike, &fight[target]) {
            0.0 => 0.0,
            harm => {
                harm * fight
                    .attack_numbers(
                        &Attempt { from: to.space, ..Attempt::new(me, swing, target) },
                        false,
                    )
                    .hit_chance()
            }
        };
        let swings = planned_swings(fight, lead, self.readying, to.is_walked());
        context.zone_damage(to) + swings.into_iter().map(of_swing).sum::<f64>()
    }

    /// Calls `open` with each attack of opportunity that it may give and the chance of that, as far as enemies have any left.
    pub fn each_provoked(
        &self,
        context: &DecisionContext<'_, '_>,
        mut open: impl FnMut(CombatantId, f64),
    ) {
        let (fight, me) = (context.fight, context.fight.actor());
        let mut on_the_way = context.provoked(&self.destination);
        if !on_the_way.is_empty() {
            let (spared, tumbles) = (self.sprung_at(fight), self.tumbles(context));
            on_the_way.retain(|enemy| Some(*enemy) != spared);
            for (&enemy, others) in on_the_way.iter().zip(0..) {
                let chance = if tumbles { 1.0 - me.tumble_chance(others) } else { 1.0 };
                Some(chance)
                    .filter(|&chance| chance > 0.0)
                    .into_iter()
                    .for_each(|chance| open(enemy, chance));
            }
        }

        let (to_all, to_target) = self.provocations(fight);
        let crawls = me.is(ConditionId::PRONE);
        let enters = (crawls || me.shares_squares()) && self.destination.at != me.at;
        if to_all == 0 && !to_target && !enters {
            return;
        }
        for enemy in fight.ready_enemies(me, self.destination.space) {
            let taken = i32::from(on_the_way.contains(&enemy.id));
            let entered =
                enters && taken == 0 && (crawls || enemy.space.overlaps(self.destination.space));
            let given =
                to_all + i32::from(to_target && self.target == Some(enemy.id)) + i32::from(entered);
            (0..given.min(enemy.opportunities_left() - taken)).for_each(|_| open(enemy.id, 1.0));
        }
    }

    /// How many of its acts provoke from everyone, and whether one provokes from its target alone.
    fn provocations(&self, fight: &Fight<'_>) -> (i32, bool) {
        let me = fight.actor();
        if !fight.rules.constants.opportunities.admit(false) {
            return (0, false);
        }
        let digs = self.readying.fetch.is_some_and(|(item, _)| me.power(item).form != Form::Wand);
        use Command::*;
        let (to_all, to_target) = match *self.command.as_ref().unwrap_or(&EndTurn) {
            Attack { strike, .. } => {
                (me.provokes_from_all(strike), me.provokes_from_target(strike))
            }
            Charge { weapon, .. } => {
                (false, weapon.is_some_and(|one| me.provokes_from_target(Strike::melee(one))))
            }
            Maneuver { maneuver, .. } => (false, me.provokes_by(maneuver)),
            Use { power, defensively, .. } => (fight.use_provokes(power) && !defensively, false),
            Stabilize(patient) => (fight[patient].needs_first_aid(), false),
            BullRush { .. } | CoupDeGrace { .. } | StandUp | PickUp(_) => (true, false),
            // Moving and getting ready are counted by themselves.
            Move { .. }
            | Fly { .. }
            | Spring(_)
            | Concentrate
            | DrawWeapon(_)
            | Load(_)
            | Fetch(_) => (false, false),
            Hold { .. } | Breach(_) | Escape | TotalDefense | Aid { .. } | Leave | EndTurn => {
                (false, false)
            }
            Ready { .. } | Delay(_) => (false, false),
        };
        (i32::from(digs) + i32::from(self.readying.load.is_some()) + i32::from(to_all), to_target)
    }

    pub fn is_defensive(&self) -> bool {
        match self.command {
            Some(Command::Use { defensively, .. }) => defensively,
            _ => matches!(self.style(), Style::Defensive | Style::Expertise(_)),
        }
    }

    fn style(&self) -> Style {
        match self.command {
            Some(Command::Attack { style, .. } | Command::Charge { style, .. }) => style,
            _ => Style::Plain,
        }
    }

    pub fn drops_weapon(&self, me: &Combatant<'_>) -> bool {
        let Some(Means::Weapon(strike)) = self.means else { return false };
        let throws = strike.ranged
            && me.weapon(strike.weapon).is_thrown()
            && me.wielded() == Some(strike.weapon);
        (self.readying.draw.is_some() && me.drops_for(strike))
            || (throws && me.supply(strike.weapon) == Some(1))
    }
}
