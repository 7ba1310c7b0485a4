//! Flying, climbing, burrowing and falling.

use crate::combat::commands::{Budget, CombatantId, Pace, Refusal};
use crate::combat::state::{
    BURROWED, Combatant, Event, Fight, Instrument, Occasion, Provocation, Referee,
};
use crate::dice::Dice;
use crate::grid::{FEET_PER_SQUARE, Path, Space, Square};
use crate::rules::{ConditionId, Locomotion, Switch, Tag, Trigger};

/// A fall deals a die for each so many squares, up to so many dice.
const SQUARES_PER_DIE: i32 = 2;
const MOST_FALLING_DICE: i32 = 20;

impl Combatant<'_> {
    /// Whether it can stay in the air without moving.
    pub fn hovers(&self) -> bool {
        !self.stats.switches.is_disjoint(Switch::Hovers | Switch::Floats | Switch::Incorporeal)
    }

    /// How it would get from its height to another.
    fn way_to(&self, height: i32) -> Option<Locomotion> {
        self.way_at(self.height_on_the_way(height)).filter(|&way| self.can(way))
    }

    /// The height at which it crosses the map on its way to another.
    pub fn height_on_the_way(&self, to: i32) -> i32 {
        if self.height.min(to) < 0 { BURROWED } else { self.height.max(to) }
    }

    /// The squares that one move covers on the way to a height.
    pub fn stride_to(&self, height: i32) -> i32 {
        self.way_to(height).map_or(0, |way| self.speed_by(&self.stats, way))
    }

    /// What it costs to go to a height while going `across`, both in half squares. A flier rises at half
    /// speed, and dives at double.
    pub fn cost_to(&self, height: i32, across: i32) -> i32 {
        match (self.way_to(height), height - self.height) {
            (Some(Locomotion::Fly), change) if self.has(Switch::WalksOnAir) => {
                across + 2 * change.abs()
            }
            (Some(Locomotion::Fly), up @ 0..) => across + 4 * up,
            (Some(Locomotion::Fly), down) => across.max(-down),
            (_, change) => across + 2 * change.abs(),
        }
    }
}

impl Fight<'_> {
    /// Whether one who climbs has a wall at hand in `space`. The edge of the map is none.
    pub fn has_hold(&self, space: Space) -> bool {
        let around = space.grown(1).intersection(self.map.bounds());
        self.map.has_walls_in(around) || self.walls().any(|wall| wall.meets(around))
    }

    pub fn check_flight(&self, path: &[Square], height: i32) -> Result<Budget, Refusal> {
        let (me, end) = (self.actor(), path.last().copied().unwrap_or(self.actor().at));
        let is_possible =
            (BURROWED..=self.rules.constants.ceiling).contains(&height) && me.height * height >= 0;
        let way =
            me.way_to(height).filter(|_| is_possible && (height != me.height || !path.is_empty()));
        let way = way.ok_or(Refusal::WrongHeight)?;
        if me.has(Switch::WalksOnAir) && (height - me.height).abs() > path.len() as i32 {
            return Err(Refusal::WrongHeight);
        } else if me.stride_to(height) == 0 {
            return Err(Refusal::Immobile);
        } else if me.is(ConditionId::PRONE) {
            return Err(Refusal::Prone);
        } else if self.turn.must_flee && !self.is_escape(me, &self.escape_route(me), end) {
            return Err(Refusal::MustFlee);
        }
        let on_the_way = &me.at_height(me.height_on_the_way(height));
        let (across, _) = self.path_cost(on_the_way, path)?;
        let space = self.map.space(me.gait(), end).ok_or(Refusal::Blocked)?;
        let landed = &me.at_height(height);
        if way == Locomotion::Climb && !self.has_hold(me.space) {
            Err(Refusal::NothingToClimb)
        } else if !self.may_stop(landed, space)
            || self.is_in_a_wall(landed, space)
            || !self.has_footing(landed, space)
        {
            Err(Refusal::Occupied)
        } else {
            self.after_moving(self.squares_for(me.cost_to(height, across)), me.stride_to(height))
        }
    }

    /// Whether one who neither flies nor burrows there would have something to stand on.
    fn has_footing(&self, one: &Combatant<'_>, space: Space) -> bool {
        one.height != 0
            || one.can(Locomotion::Fly)
            || self.map.space(one.creature.gait(), space.min).is_some()
    }

    /// Whether the actor is on the wing, and has yet to spend the move that keeps it so.
    pub fn must_keep_flying(&self) -> bool {
        let me = self.actor();
        me.height > 0 && me.can(Locomotion::Fly) && !me.hovers() && !self.turn.has_travelled
    }

    fn stays_up(&self, one: &Combatant<'_>) -> bool {
        let is_able = one.stats.speed > 0 && !one.is(ConditionId::PRONE);
        (one.has(Switch::HeldAloft) && one.is_present())
            || one.standing
                && match one.can(Locomotion::Fly) {
                    true => {
                        is_able
                            || !one.stats.switches.is_disjoint(Switch::Floats | Switch::Incorporeal)
                    }
                    false => {
                        one.has(Switch::Floats)
                            || (is_able && one.can(Locomotion::Climb) && self.has_hold(one.space))
                    }
                }
    }
}

impl Referee<'_, '_> {
    pub(in crate::combat) fn fly(&mut self, path: &[Square], height: i32) {
        let me = self.turn.actor;
        let (start, on_the_way) = (self[me].height, self[me].height_on_the_way(height));
        if on_the_way != start && !self.change_height(on_the_way, self[me].cost_to(on_the_way, 0)) {
            return;
        }
        let moved = self.turn.moved;
        if self.travel(path, Pace::Walk) && self[me].height == on_the_way && height != on_the_way {
            let across = 2 * (self.turn.moved - moved);
            self.change_height(height, self[me].cost_to(height, across) - across);
        }
    }

    /// Takes the actor straight up or down, at a `cost` in half squares. Says whether it got there.
    fn change_height(&mut self, height: i32, cost: i32) -> bool {
        let (actor, from, before) = (self.turn.actor, self.actor().at, self.actor().height);
        self.provoke(actor, Provocation::Moving, |_| true);
        let me = &self[actor];
        if !me.can_act()
            || me.stats.speed == 0
            || me.is(ConditionId::PRONE)
            || (me.at, me.height) != (from, before)
        {
            self.turn.interrupted = true;
            return false;
        }
        self.get_mut(actor).height = height;
        self.turn.moved += self.squares_for(cost);
        self.turn.carry = (self.turn.carry + cost) % 2;
        let feet = (height - before).abs() * FEET_PER_SQUARE;
        self.emit(Event::Move { actor, from, path: Path::new(), feet, height, pace: Pace::Walk });
        self.enter_zones_from_height(actor, before);
        self.refresh(actor);
        self.spread_auras(Some(actor));
        self[actor].can_act()
    }

    /// Puts a combatant at a height with no action of its own.
    pub(in crate::combat) fn set_height(&mut self, actor: CombatantId, height: i32, pace: Pace) {
        let before = std::mem::replace(&mut self.get_mut(actor).height, height);
        if before != height {
            let (from, feet) =
                (self[actor].at, (before.max(0) - height.max(0)).abs() * FEET_PER_SQUARE);
            self.emit(Event::Move { actor, from, path: Path::new(), feet, height, pace });
            self.refresh(actor);
            self.make_room(actor);
        }
    }

    /// Brings down one who can no longer stay where it is. One who has just `floated` sinks unhurt.
    pub(in crate::combat) fn lose_footing(&mut self, who: CombatantId, floated: bool) {
        let me = &self[who];
        if me.height > 0 && !me.has_left() && !me.is_awaited() && !self.stays_up(me) {
            let is_gentle = floated
                || !me
                    .stats
                    .switches
                    .is_disjoint(Switch::Floats | Switch::Incorporeal | Switch::Swarm);
            if is_gentle { self.set_height(who, 0, Pace::Forced) } else { self.fall(who) }
        } else if me.is_present() && me.height == BURROWED && !me.can(Locomotion::Burrow) {
            self.set_height(who, 0, Pace::Forced);
        } else if me.is_present() && me.host.is_none() && self.map.space(me.gait(), me.at).is_none()
        {
            self.make_room(who);
        }
    }

    fn fall(&mut self, who: CombatantId) {
        let dice = (self[who].height / SQUARES_PER_DIE).min(MOST_FALLING_DICE);
        self.set_height(who, 0, Pace::Fall);
        self.turn.interrupted |= who == self.turn.actor;
        if dice > 0 && self[who].is_present() {
            let mut packet = self[who].packet(Dice::new(dice, 6), Tag::UNTYPED, None, false);
            packet.halved |= self[who].has(Switch::Blinks);
            self.strike((who, Instrument::Nothing), who, &[packet]);
        }
        self.fire(who, Occasion::alone(Trigger::Falls));
    }

    /// As its turn ends, one who must keep flying circles if it has a move left. Otherwise it lands, or from too high, falls.
    pub(in crate::combat) fn circle_or_land(&mut self, has_move_left: bool) {
        let me = self.turn.actor;
        if !self.must_keep_flying() {
        } else if has_move_left && self[me].can_act() {
            self.provoke(me, Provocation::Moving, |_| true);
        } else if self[me].can_act() && self[me].height <= self[me].stats.speed {
            self.set_height(me, 0, Pace::Forced);
        } else {
            self.fall(me);
        }
    }
}
