//! A script's orders, and the commands that they stand for when their time comes.

use smallvec::SmallVec;

use crate::combat::{
    Aim, CombatantId, Command, Deed, Fight, Pace, ReachableSquares, Readying, Refusal, Strike,
    Style,
};
use crate::grid::{Path, Space, Square};
use crate::rules::{Affects, Effort, Maneuver, Power, PowerSlot, WeaponKind, WeaponSlot};
use crate::sort::Sort;
use crate::tactics::Plan;

#[derive(Clone, Debug)]
pub enum Route {
    Squares(Path),
    /// By the safest route, then the shortest.
    Goal(Square),
}

/// What an order points a power at.
#[derive(Clone, Debug)]
pub enum OrderAim {
    /// The user itself.
    Default,
    /// Nothing yet: a touch spell is held.
    Hold,
    Targets(SmallVec<[CombatantId; 8]>),
    At(Square),
    /// The two ends of a wall.
    Row(Square, Square),
}

#[derive(Clone, Debug)]
pub enum Order {
    /// An order that is one command whatever the state of the fight.
    Command(Command),
    Move {
        route: Route,
        pace: Pace,
    },
    /// With no `height`, it keeps its own.
    Fly {
        route: Route,
        height: Option<i32>,
    },
    Attack {
        target: CombatantId,
        using: Option<WeaponSlot>,
        full: bool,
        style: Style,
    },
    Charge {
        target: CombatantId,
        using: Option<WeaponSlot>,
        rush: bool,
        style: Style,
    },
    CoupDeGrace(CombatantId),
    /// Starts a grapple, or crushes one who is already held.
    Grapple(CombatantId),
    Use {
        power: PowerSlot,
        order_aim: OrderAim,
        defensively: bool,
    },
    /// The first weapon that it can reach.
    PickUp,
}

impl Order {
    /// The commands for the actor, checked as far as that can be done before the first.
    pub fn plan(&self, fight: &Fight<'_>) -> Result<Plan, Refusal> {
        let me = fight.actor();
        if let Order::Command(
            Command::DrawWeapon(_)
            | Command::Load(_)
            | Command::Ready { deed: Deed::Strike(_), .. },
        ) = self
            && !me.has_own_weapons()
        {
            return Err(Refusal::WrongWeapon);
        }
        let in_this_body = |using: Option<WeaponSlot>| {
            using.map(|own| me.slot_now(own).ok_or(Refusal::WrongWeapon)).transpose()
        };
        Ok(match *self {
            Order::Fly { ref route, height } => {
                match height.filter(|&height| height != me.height) {
                    Some(height) => vec![fly(fight, route, height)],
                    None => travel(fight, route, Pace::Walk)?,
                }
            }
            Order::Command(Command::Ready { deed: Deed::Power(own), target, cues }) => {
                let slot = me.power_now(me.own_creature(), own).ok_or(Refusal::CannotCast)?;
                vec![Command::Ready { deed: Deed::Power(slot), target, cues }]
            }
            Order::Command(ref command) => vec![command.clone()],
            Order::Move { ref route, pace } => travel(fight, route, pace)?,
            Order::Attack { target, using, full, style } => {
                fight.check_free()?;
                let strike = choose_strike(fight, in_this_body(using)?, target)?;
                if full && fight.swings_left().next().is_none() && !me.swings_at_once(strike) {
                    let left = me.readying_weapon(strike)?.after(fight.budget())?;
                    left.is_whole().then_some(()).ok_or(Refusal::NoFullRound)?;
                }
                let attack = Command::Attack { strike, target, full, style };
                readied(fight, me.readying_weapon(strike)?, fight.swing_effort(strike), attack)?
            }
            Order::Charge { target, using, rush, style } => {
                let weapon = in_this_body(using)?
                    .or(me.opportunity_weapon())
                    .unwrap_or(me.creature.unarmed());
                let weapon = (!rush).then_some(weapon);
                let charge = |to| Command::Charge { to, weapon, target, style };
                let mut squares = fight.charge_squares(weapon, &fight[target]);
                squares.order_by_key(|&to| {
                    (fight.check(&charge(to)).is_err(), crookedness(me.at, to))
                });
                vec![charge(*squares.first().ok_or(Refusal::WrongWeapon)?)]
            }
            Order::CoupDeGrace(target) => {
                vec![Command::CoupDeGrace { strike: choose_strike(fight, None, target)?, target }]
            }
            Order::Grapple(target) if me.grapplers.contains(&target) => {
                vec![Command::Hold { hold: crate::combat::Hold::Crush, target }]
            }
            Order::Grapple(target) => {
                vec![Command::Maneuver { maneuver: Maneuver::Grapple, target }]
            }
            Order::Use { power, ref order_aim, defensively } => {
                fight.check_free()?;
                let power = me.power_now(me.own_creature(), power).ok_or(Refusal::CannotCast)?;
                let power = me.with_uses_left(power);
                let aim = aim(fight, me.power(power), order_aim)?;
                let (readying, effort) = fight.check_power(power, aim != Aim::at(me.id))?;
                fight.check_aim(me.power(power), me.space, &aim)?;
                readied(fight, readying, effort, Command::Use { power, aim, defensively })?
            }
            Order::PickUp => {
                let mut commands = me.creature.weapons().map(|(slot, _)| Command::PickUp(slot));
                let dropped =
                    commands.find(|command| fight.check(command) != Err(Refusal::NothingDropped));
                vec![dropped.ok_or(Refusal::NothingDropped)?]
            }
        })
    }

    /// Of the `orders` for a round, those up to a delay, or once the turn is resumed, any that follow it.
    pub fn of_this_turn<'o>(orders: &'o [Order], fight: &Fight<'_>) -> Option<&'o [Order]> {
        let delay =
            orders.iter().position(|order| matches!(order, Order::Command(Command::Delay(_))));
        let (first, rest) = orders.split_at(delay.map_or(orders.len(), |place| place + 1));
        if fight.is_turn_resumed() {
            Some(rest).filter(|rest| !rest.is_empty())
        } else {
            Some(first)
        }
    }

    /// Whether it is more than moving, getting ready, or keeping out of harm's way.
    pub fn is_fighting(&self) -> bool {
        match self {
            Order::Command(command) => command.is_fighting(),
            Order::Move { .. } | Order::Fly { .. } | Order::PickUp => false,
            _ => true,
        }
    }

    /// Whether the order has more to do: a full attack goes on while a swing reaches a target that is
    /// not beaten.
    pub fn goes_on(&self, fight: &Fight<'_>) -> bool {
        let Order::Attack { target, full: true, .. } = *self else { return false };
        fight.swings_left().next().is_some()
            && fight[target].is_in_fight()
            && self.plan(fight).is_ok()
    }
}

fn readied(
    fight: &Fight<'_>,
    readying: Readying,
    effort: Effort,
    command: Command,
) -> Result<Plan, Refusal> {
    readying.after(fight.budget())?.spend(effort)?;
    Ok(readying.steps().map(|(step, _)| step).chain([command]).collect())
}

fn crookedness(from: Square, to: Square) -> i32 {
    (to.x - from.x).abs() + (to.y - from.y).abs()
}

fn travel(fight: &Fight<'_>, route: &Route, pace: Pace) -> Result<Plan, Refusal> {
    let me = fight.actor();
    let path = match *route {
        Route::Squares(ref path) => path.clone(),
        Route::Goal(goal) if matches!(pace, Pace::Step | Pace::Run) => {
            me.at.line_to(goal).collect()
        }
        Route::Goal(goal) => {
            let mut reach = ReachableSquares::default();
            let (withdraws, tie_seed) = (pace == Pace::Withdraw, fight.tie_seed(me.id, goal.key()));
            // Try one move action before two, so that a safer detour never costs the standard action.
            let found = (1..=fight.budget().actions().max(2)).find_map(|moves| {
                let moves = if withdraws { fight.budget().actions() } else { moves };
                reach.survey(fight, me.stride() * moves, withdraws, tie_seed);
                reach.arrival(goal)
            });
            // With no route, the straight line lets `Fight::check` name what is wrong.
            found.map_or_else(|| me.at.line_to(goal).collect(), |arrival| reach.path(arrival))
        }
    };
    let end = path.last().and_then(|&end| fight.map.space(me.gait(), end));
    let leaves = end.is_some_and(|space| fight.is_exit(space)).then_some(Command::Leave);
    Ok(std::iter::once(Command::Move { path, pace, drawing: None }).chain(leaves).collect())
}

fn fly(fight: &Fight<'_>, route: &Route, height: i32) -> Command {
    let (me, mut reach) = (fight.actor(), ReachableSquares::default());
    let path = match *route {
        Route::Squares(ref path) => path.clone(),
        Route::Goal(goal) => {
            let (on_the_way, straight) =
                (&me.at_height(me.height_on_the_way(height)), me.at.line_to(goal).collect());
            let farthest = fight.squares_left(me.stride_to(height))[1];
            reach.survey_as(
                fight,
                on_the_way,
                (farthest, false),
                fight.tie_seed(me.id, goal.key()),
            );
            reach.arrival(goal).map_or(straight, |arrival| reach.path(arrival))
        }
    };
    Command::Fly { path, height }
}

/// The next swing of a routine, else the weapon that is named, else what is in hand. An empty hand
/// draws, and only one who has nothing at all punches.
fn choose_strike(
    fight: &Fight<'_>,
    using: Option<WeaponSlot>,
    target: CombatantId,
) -> Result<Strike, Refusal> {
    let me = fight.actor();
    let is_weapon =
        |slot| !matches!(me.weapon(slot).kind, WeaponKind::Unarmed | WeaponKind::ShieldBash);
    let all = me.creature.weapons().map(|(slot, _)| slot);
    let all = all.filter(|&slot| {
        is_weapon(slot) && !me.is_rake(Strike::melee(slot)) && me.supply(slot) != Some(0)
    });
    let at_hand = all.clone().filter(|&slot| me.is_at_hand(slot));
    let stowed = all.filter(|&slot| {
        me.weapon(slot).kind != WeaponKind::OffHand && me.dropped_at(slot).is_none()
    });
    let choices: [SmallVec<[WeaponSlot; 8]>; 3] =
        [using.into_iter().collect(), at_hand.collect(), stowed.collect()];
    let slots = choices.iter().find(|slots| !slots.is_empty());
    let slots = slots.map_or(&[me.creature.unarmed()][..], |slots| slots).to_vec();

    let ways = |&weapon: &WeaponSlot| {
        let (own, throws) = (me.weapon(weapon), using.is_some());
        let melee = own.reach.is_some().then_some(Strike::melee(weapon));
        let ranged = (own.ranged.is_some() && (melee.is_none() || throws))
            .then_some(Strike { weapon, ranged: true });
        melee.into_iter().chain(ranged)
    };
    let routine = fight.swings_left().map(|swing| swing.strike);
    let routine = routine.filter(|strike| using.is_none_or(|slot| slot == strike.weapon));
    let mut refusal = None;
    for strike in routine.chain(slots.iter().flat_map(ways)) {
        match fight.check_strike(strike, me.space, target) {
            Ok(()) => return Ok(strike),
            Err(why) => refusal = refusal.or(Some(why)),
        }
    }
    Err(refusal.unwrap_or(Refusal::WrongWeapon))
}

fn aim(fight: &Fight<'_>, power: &Power, order_aim: &OrderAim) -> Result<Aim, Refusal> {
    let me = fight.actor();
    let (spot, level): (Space, i32) = match (power.affects, order_aim) {
        (Affects::User | Affects::Aura(_), _) | (_, OrderAim::Hold) => return Ok(Aim::Unaimed),
        (Affects::Touch | Affects::Ray | Affects::Target | Affects::Gaze(_), _) => {
            return match order_aim {
                OrderAim::Targets(targets) => Ok(Aim::Creatures(targets.clone())),
                OrderAim::At(_) | OrderAim::Row(..) => Err(Refusal::WrongAim),
                _ => Ok(Aim::at(me.id)),
            };
        }
        (Affects::Wall(_), &OrderAim::Row(one, other)) => {
            return Aim::row(one, other).ok_or(Refusal::WrongAim);
        }
        (Affects::Wall(_), _) | (_, OrderAim::Row(..)) => return Err(Refusal::WrongAim),
        (_, &OrderAim::At(square)) => (square.into(), 0),
        (_, OrderAim::Targets(targets)) => {
            let target = &fight[*targets.first().ok_or(Refusal::NoTarget)?];
            (target.space, target.height.max(0))
        }
        (_, OrderAim::Default) if power.is_placed() => (me.space, 0),
        (_, OrderAim::Default) => return Err(Refusal::WrongAim),
    };
    match (power.affects, power.blast(), order_aim) {
        (_, Some(shape), _) => Ok(Aim::Area { origin: spot.min.into(), shape, level }),
        (Affects::Trample(_), _, OrderAim::Targets(targets)) => {
            // To the nearest square that takes it over its target.
            let mut ends = Vec::from_iter(spot.grown(1).anchors(me.gait().span).squares());
            ends.order_by_key(|&end| {
                (Space::new(end, me.gait().span).overlaps(spot), crookedness(me.at, end))
            });
            let takes_target = |aim: &Aim| {
                fight.check_aim(power, me.space, aim).is_ok()
                    && fight
                        .subjects(me, power, me.space, aim)
                        .iter()
                        .any(|&(id, _)| id == targets[0])
            };
            ends.into_iter().map(Aim::Place).find(takes_target).ok_or(Refusal::NoStraightPath)
        }
        (Affects::Place | Affects::Trample(_), ..) => Ok(Aim::Place(spot.min)),
        _ => {
            let aims = power.aims_towards(me.space, spot, level);
            let covers = |aim: &&Aim| matches!(**aim, Aim::Area { origin, shape, .. } if fight.map.covers(origin, shape, spot));
            aims.iter().find(covers).or(aims.first()).cloned().ok_or(Refusal::WrongAim)
        }
    }
}
