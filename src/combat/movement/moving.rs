//! Moving among other creatures.

use crate::rules::{ArmorKind, BasicAction, ConditionId, Effort, Ending, Locomotion, Switch};
use smallvec::SmallVec;

use crate::combat::commands::{Budget, CombatantId, Cue, Pace, Refusal, SideId, Strike};
use crate::combat::state::{Act, Combatant, Event, Fight, Presence, Provocation, Referee};
use crate::grid::{FEET_PER_SQUARE, Map, Path, Space, Square};

/// How near the source of an effect must come to break it by approaching, in squares.
const TOO_NEAR: i32 = 2;

/// What another creature means for someone passing through its square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Passage {
    Free,
    Slow,
    Blocked,
}

/// A part of a move that is told as one event.
struct Stretch {
    from: Square,
    /// Its first square's place in the path.
    start: usize,
    /// In half squares.
    cost: i32,
    pace: Pace,
}

impl Combatant<'_> {
    pub(in crate::combat) fn place(&mut self, map: &Map, at: Square) {
        self.at = at;
        self.space = map.space(self.gait(), at).unwrap_or(Space::new(at, self.gait().span));
    }

    /// Whether it fills its square, so that others cannot stop there.
    pub fn is_in_the_way(&self) -> bool {
        let is_passable = Switch::Helpless
            | Switch::Swarm
            | Switch::Untouchable
            | Switch::SharesSquares
            | Switch::Carried;
        self.is_present()
            && self.height >= 0
            && (self.stats.switches.is_disjoint(is_passable) || self.has(Switch::Obstructs))
    }

    pub fn is_climbing(&self) -> bool {
        self.height > 0 && !self.can(Locomotion::Fly)
    }

    pub(super) fn passage(&self, other: &Combatant<'_>) -> Passage {
        let (mine, theirs) = (self.creature.size, other.creature.size);
        if other.has(Switch::Obstructs) {
            Passage::Slow
        } else if !self.opposes(other)
            || !other.is_in_the_way()
            || self.shares_squares()
            || self.has(Switch::Untouchable)
            || self.has(Switch::Incorporeal) != other.has(Switch::Incorporeal)
            || (mine.steps() - theirs.steps()).abs() >= 3
        {
            Passage::Free
        } else {
            Passage::Blocked
        }
    }

    /// The squares that one move action covers. Whoever is prone crawls.
    pub fn stride(&self) -> i32 {
        if self.is(ConditionId::PRONE) { self.stats.speed.min(1) } else { self.stats.speed }
    }

    /// The squares that a run covers.
    pub fn running_speed(&self) -> i32 {
        let times = 4 - i32::from(self.wears(ArmorKind::Heavy)) + i32::from(self.has(Switch::Run));
        self.stats.speed * times
    }

    /// Whether it can take a five-foot step at all.
    fn is_sure_footed(&self) -> bool {
        self.stride() > 1 && !self.has(Switch::Blind)
    }

    pub fn check_nimble(&self) -> Result<(), Refusal> {
        if self.stats.speed == 0 {
            Err(Refusal::Immobile)
        } else if self.is(ConditionId::PRONE) {
            Err(Refusal::Prone)
        } else if self.has(Switch::NoRunning) || self.height < 0 || self.is_climbing() {
            Err(Refusal::CannotRun)
        } else {
            Ok(())
        }
    }
}

impl<'a> Fight<'a> {
    /// The others whose squares `me` would share in `space`.
    pub(in crate::combat) fn occupants(
        &self,
        me: &Combatant<'_>,
        space: Space,
    ) -> impl Iterator<Item = &Combatant<'a>> {
        self.near(space)
            .filter(move |one| one.id != me.id && one.is_present() && me.rise_to(one) == 0)
    }

    pub fn may_stop(&self, me: &Combatant<'_>, space: Space) -> bool {
        let size = me.creature.size;
        let mut others = self.occupants(me, space).filter(|other| other.is_in_the_way());
        if me.stops_anywhere() {
            return true;
        } else if !size.shares_squares() {
            return others.all(|other| {
                me.grapplers.contains(&other.id)
                    || other.creature.size.shares_squares() && space == me.space
            });
        }
        let small = others.map(|other| other.creature.size).filter(|size| size.shares_squares());
        small.map(|other| other.fill()).sum::<i32>() + size.fill() <= 100
    }

    /// The cost of one step in half squares, and whether anything hinders it.
    pub fn step_cost(
        &self,
        me: &Combatant<'_>,
        from: Square,
        to: Square,
    ) -> Result<(i32, bool), Refusal> {
        let (cost, space, rough) = self.map.step(me.gait(), from, to).ok_or(Refusal::Blocked)?;
        if self.is_barred(me, space) {
            return Err(Refusal::Blocked);
        }
        let mut slow = self.is_on_difficult_zone(me, space);
        for other in self.occupants(me, space) {
            match me.passage(other) {
                Passage::Free => {}
                Passage::Slow => slow = true,
                Passage::Blocked => return Err(Refusal::Blocked),
            }
        }
        Ok((cost << i32::from(slow), slow || rough))
    }

    /// The cost of a path for `me` in half squares, and whether anything on it hinders.
    #[inline]
    pub(super) fn path_cost(
        &self,
        me: &Combatant<'_>,
        path: &[Square],
    ) -> Result<(i32, bool), Refusal> {
        let (mut from, mut cost, mut hindered) = (me.at, 0, false);
        for &to in path {
            let step = self.step_cost(me, std::mem::replace(&mut from, to), to)?;
            (cost, hindered) = (cost + step.0, hindered || step.1);
        }
        Ok((cost, hindered))
    }

    /// Whether `me` is kept out of `space` by a wall that a power has made, or as it climbs, by the lack of any.
    #[inline]
    pub(super) fn is_barred(&self, me: &Combatant<'_>, space: Space) -> bool {
        self.is_unusual
            && (self.is_in_a_wall(me, space) || (me.is_climbing() && !self.has_hold(space)))
    }

    /// The squares that a cost in half squares comes to, after the actor's movement so far.
    pub fn squares_for(&self, cost: i32) -> i32 {
        (self.turn.carry + cost) / 2
    }

    /// What is left of the turn after the actor walks so many squares.
    pub fn after_walking(&self, squares: i32) -> Result<Budget, Refusal> {
        self.after_moving(squares, self.actor().stride())
    }

    /// The same with moves of some other `stride`.
    #[inline]
    pub fn after_moving(&self, mut squares: i32, stride: i32) -> Result<Budget, Refusal> {
        if self.turn.move_left > 0 {
            return (squares <= self.turn.move_left.min(stride))
                .then_some(self.turn.budget)
                .ok_or(Refusal::TooFar);
        }
        let mut left = self.turn.budget.travel(Effort::Move)?;
        while squares > stride {
            (left, squares) =
                (left.travel(Effort::Move).or(Err(Refusal::TooFar))?, squares - stride);
        }
        Ok(left)
    }

    /// How many squares the actor can still cover at this `stride`: with one move, and with all that it has.
    #[inline]
    pub fn squares_left(&self, stride: i32) -> [i32; 2] {
        match self.turn.move_left {
            _ if self.after_moving(1, stride).is_err() => [0; 2],
            0 => [stride, stride * self.turn.budget.actions()],
            left => [left.min(stride); 2],
        }
    }

    /// Whether the actor can take a five-foot step to `to`, and where that would put it.
    pub fn check_step(&self, to: Square) -> Result<Space, Refusal> {
        let me = self.actor();
        self.turn.budget.step()?;
        let (_, hindered) = self.step_cost(me, me.at, to)?;
        if hindered || !me.is_sure_footed() {
            return Err(Refusal::Hampered);
        }
        let space = self.map.space(me.gait(), to);
        space.filter(|&space| self.may_stop(me, space)).ok_or(Refusal::Occupied)
    }

    /// Visits each square that [`Fight::check_step`] allows, with the actor's space there.
    pub fn each_step(&self, mut visit: impl FnMut(Square, Space)) {
        let (me, gait) = (self.actor(), self.actor().gait());
        if !self.turn.budget.can_step() || !me.is_sure_footed() {
            return;
        }
        let mut crowd = SmallVec::<[&Combatant<'_>; 16]>::new();
        self.occupants(me, Space::new(me.at, gait.span).grown(1)).for_each(|one| crowd.push(one));
        for (to, space) in self.map.easy_steps(gait, me.at) {
            // Only a square with something in it needs the whole check.
            let is_free = match crowd.iter().find(|one| one.space.overlaps(space)) {
                Some(one) if me.passage(one) != Passage::Free => false,
                Some(_) => self.may_stop(me, space) && self.check_step(to).is_ok(),
                None => !self.is_on_difficult_zone(me, space) && !self.is_barred(me, space),
            };
            if is_free {
                visit(to, space);
            }
        }
    }

    pub fn check_move(
        &self,
        path: &[Square],
        pace: Pace,
        drawing: Option<Strike>,
    ) -> Result<Budget, Refusal> {
        let (me, budget) = (self.actor(), self.turn.budget);
        let &end = path.last().ok_or(Refusal::Blocked)?;
        if me.stats.speed == 0 {
            return Err(Refusal::Immobile);
        }
        let (cost, hindered) = self.path_cost(me, path)?;
        if !self.map.space(me.gait(), end).is_some_and(|space| self.may_stop(me, space)) {
            return Err(Refusal::Occupied);
        } else if self.turn.must_flee
            && (drawing.is_some() || !self.is_escape(me, &self.escape_route(me), end))
        {
            return Err(Refusal::MustFlee);
        } else if let Some(strike) = drawing {
            me.drawing(strike)?.ok_or(Refusal::InHand)?;
            if pace != Pace::Walk || !me.draws_on_the_move() {
                return Err(Refusal::NoMoveAction);
            }
        }

        let squares = self.squares_for(cost);
        let within = |limit: i32, left: Budget| {
            if squares <= limit { Ok(left) } else { Err(Refusal::TooFar) }
        };
        match pace {
            Pace::Step if path.len() == 1 => self.check_step(end).and(budget.step()),
            // However slow it is, a full round is enough for one square.
            Pace::Walk if path.len() == 1 => self
                .after_walking(squares)
                .or_else(|refusal| budget.travel(Effort::FullRound).or(Err(refusal))),
            Pace::Walk => self.after_walking(squares),
            Pace::Tumble if me.can_tumble() => self.after_walking(2 * squares),
            Pace::Tumble => Err(Refusal::Untrained),
            Pace::Withdraw => self.check_withdraw().and_then(|(left, limit)| within(limit, left)),
            Pace::Run if hindered || !me.at.line_to(end).eq(path.iter().copied()) => {
                Err(Refusal::NoStraightPath)
            }
            Pace::Run => within(me.running_speed(), self.check_run()?),
            Pace::Step | Pace::Charge | Pace::Forced | Pace::Teleport | Pace::Fall => {
                Err(Refusal::TooFar)
            }
        }
    }

    /// What is left after withdrawing, and how many squares that can cover.
    pub fn check_withdraw(&self) -> Result<(Budget, i32), Refusal> {
        self.check_in_rules(BasicAction::Withdraw)?;
        let me = self.actor();
        if me.has(Switch::Blind) {
            return Err(Refusal::Blind);
        } else if me.is(ConditionId::PRONE) {
            return Err(Refusal::Prone);
        }
        self.turn.budget.dash().map(|(left, times)| (left, times * me.stats.speed))
    }

    pub fn check_run(&self) -> Result<Budget, Refusal> {
        self.check_in_rules(BasicAction::Run)?;
        let me = self.actor();
        me.check_nimble()?;
        // On the floor it would run at its flying speed, if that is the better.
        let is_flying =
            || me.height > 0 || me.speed_by(&me.stats, Locomotion::Fly) == me.stats.speed;
        if (me.height > 0 && me.has(Switch::Floats))
            || (me.has(Switch::NoRunningAloft) && is_flying())
        {
            return Err(Refusal::CannotRun);
        }
        self.turn.budget.travel(Effort::FullRound)
    }
}

impl Referee<'_, '_> {
    pub(in crate::combat) fn walk(&mut self, path: &[Square], pace: Pace, drawing: Option<Strike>) {
        let me = self.turn.actor;
        if let Some(strike) = drawing {
            self.draw(strike);
        }
        if pace == Pace::Run && !self[me].has(Switch::Run) {
            self.impose(me, ConditionId::RUNNING, Some(1), None);
        }
        // One who crawls is open at both ends, and one who is Tiny to those whose square it enters.
        let crawls = self[me].is(ConditionId::PRONE);
        if self.travel(path, pace)
            && (crawls || self[me].shares_squares())
            && !self[me].has(Switch::MovesSafely)
        {
            let hosts: SmallVec<[_; 4]> =
                self.occupants(&self[me], self[me].space).map(|host| host.id).collect();
            self.provoke(me, Provocation::Moving, |enemy| crawls || hosts.contains(&enemy));
        }
    }

    /// Moves the actor along a path, through the attacks that it draws. Says whether it got there.
    pub(in crate::combat) fn travel(&mut self, path: &[Square], pace: Pace) -> bool {
        let (me, map) = (self.turn.actor, self.map);
        let (origin, start) = (self[me].at, self[me].space);
        let (height, mut tumbled, mut entered) = (self[me].height, 0, SmallVec::new());
        let (was_prone, speed) = (self[me].is(ConditionId::PRONE), self[me].stats.speed);
        let has_barriers = self.has_barriers;
        let is_stopped = |mover: &Combatant<'_>, at| {
            !mover.can_act()
                || (mover.at, mover.height) != (at, height)
                || (mover.is(ConditionId::PRONE) && !was_prone)
        };
        let (mut walked, mut covered, mut is_cut_short) = (0, 0, false);
        let mut untold = Stretch { from: origin, start: 0, cost: 0, pace };
        for &to in path {
            let safe = pace == Pace::Step || (pace == Pace::Withdraw && walked == 0);
            if !safe && self.is_watched(&self[me]) {
                self.emit_move(&mut untold, &path[..walked]);
                if pace == Pace::Tumble {
                    self.tumble_past(&mut tumbled);
                }
                self.provoke(me, Provocation::Moving, |_| true);
                if is_stopped(&self[me], untold.from) {
                    break;
                }
            }
            if !self.zones.is_empty() && !self.struggles_on(walked) {
                break;
            }
            if !self.zones.is_empty()
                && self
                    .zones_entered(&self[me], to)
                    .any(|zone| zone.goes_off_again() || !entered.contains(&zone.cause.casting))
            {
                self.emit_move(&mut untold, &path[..walked]);
                let before = self[me].conditions.clone();
                let may_step = self.enter_zones(me, to, &mut entered);
                self.turn.interrupted |= self[me].conditions != before;
                if !may_step || is_stopped(&self[me], untold.from) {
                    break;
                }
            }
            if has_barriers
                && let barriers = self.barriers_to(&self[me], to)
                && !barriers.is_empty()
            {
                self.emit_move(&mut untold, &path[..walked]);
                if self.is_kept_out(me, barriers) || is_stopped(&self[me], untold.from) {
                    self.turn.budget = self.turn.budget.rooted();
                    break;
                }
            }
            let step = self.step_cost(&self[me], self[me].at, to).map_or(2, |(cost, _)| cost);
            // Slowed on the way, it goes no farther than one move at its new speed.
            if self[me].stats.speed < speed && (covered + step) / 2 > self[me].stats.speed {
                break;
            }
            (walked, covered, untold.cost) = (walked + 1, covered + step, untold.cost + step);
            let before = self[me].space;
            self.put(me, to);
            // A whirlwind takes those whom it passes over.
            if self[me].has(Switch::Untouchable)
                && self.occupants(&self[me], self[me].space).next().is_some()
            {
                self.emit_move(&mut untold, &path[..walked]);
                self.follow_lasting_auras();
            }
            if self[me].has(Switch::Blinks) && self[me].has(Switch::PassesWalls) {
                self.emit_move(&mut untold, &path[..walked]);
                if self.blinks_back_in_a_wall(me) {
                    break;
                }
            }
            if !self.readied.is_empty()
                && let cued = self.cued(Cue::Coming, Some(before))
                && !cued.is_empty()
            {
                self.emit_move(&mut untold, &path[..walked]);
                self.take_readied(cued);
                if is_stopped(&self[me], to) {
                    is_cut_short = true;
                    break;
                }
            }
            if self.has_entered_an_aura(me)
                || (!self.zones.is_empty() && self.is_newly_hindered(&self[me]))
            {
                let (before, was_fleeing) =
                    (self[me].conditions.clone(), self[me].has(Switch::Flees));
                self.emit_move(&mut untold, &path[..walked]);
                self.spread_auras(Some(me));
                self.turn.interrupted |= self[me].conditions != before;
                if is_stopped(&self[me], to) || (self[me].has(Switch::Flees) && !was_fleeing) {
                    break;
                }
            }
        }
        self.emit_move(&mut untold, &path[..walked]);
        if walked < path.len()
            && self[me].height == height
            && self[me].is_in_the_way()
            && !self.may_stop(&self[me], self[me].space)
        {
            let free = |at: &&Square| {
                map.space(self[me].gait(), **at)
                    .is_some_and(|space| self.may_stop(&self[me], space))
            };
            let last_legal = *path[..walked].iter().rfind(free).unwrap_or(&origin);
            self.shift(me, last_legal);
            self.make_room(me);
        }
        self.break_by_approach(me, start);
        self.turn.interrupted |= walked < path.len() || self[me].stats.speed < speed;
        walked == path.len() && !is_cut_short
    }

    /// Whether leaving its square would give someone an attack that this move has not yet given.
    fn is_watched(&self, me: &Combatant<'_>) -> bool {
        let (me, mut near) = (&self[me.id], self.near(me.space.grown(self.longest_reach)));
        near.any(|one| {
            one.opposes(me)
                && self.opportunity(one, me, me.space).is_some()
                && !self.turn.passed.contains(&one.id)
        })
    }

    /// Tells of the `untold` part of what has been `walked`, and starts another stretch.
    fn emit_move(&mut self, untold: &mut Stretch, walked: &[Square]) {
        let next = Stretch { from: self.actor().at, start: walked.len(), cost: 0, ..*untold };
        let Stretch { from, start, cost, pace } = std::mem::replace(untold, next);
        let path = &walked[start..];
        if !path.is_empty() {
            let (actor, feet) = (self.turn.actor, self.squares_for(cost) * FEET_PER_SQUARE);
            self.turn.moved += self.squares_for(cost);
            self.turn.carry = (self.turn.carry + cost) % 2;
            self.emit(Event::Move {
                actor,
                from,
                path: Path::from_slice(path),
                feet,
                height: self[actor].height,
                pace,
            });
            self.reassess(actor);
        }
    }

    fn break_by_approach(&mut self, me: CombatantId, start: Space) {
        for other in self.ids() {
            let distance = |from| self.map.distance(from, self[other].space);
            let near =
                !self[other].active_effects.is_empty() && distance(self[me].space) <= TOO_NEAR;
            if near && distance(self[me].space) < distance(start) {
                self.detach(other, |one| one.source == Some(me) && one.ends_on(Ending::Approach));
            }
        }
    }

    pub(in crate::combat) fn stand_up(&mut self) {
        let me = self.turn.actor;
        if self.survives_provoking(me, Provocation::StandingUp) {
            self.announce(me, Act::StandUp, None, None);
            self.detach(me, |effect| effect.is_condition(ConditionId::PRONE));
        }
    }

    pub(in crate::combat) fn leave(&mut self) {
        self.take_off_the_map(self.turn.actor, Act::Leave, Presence::Gone);
    }

    /// Takes those of a side who are standing out of the fight.
    pub fn rout(&mut self, side: SideId) {
        for who in self.ids() {
            if self[who].side == side && self[who].standing {
                self.release(who);
                self.take_off_the_map(who, Act::Rout, Presence::Routed);
            }
        }
    }

    pub(in crate::combat) fn take_off_the_map(
        &mut self,
        who: CombatantId,
        how: Act,
        presence: Presence,
    ) {
        self.announce(who, how, None, None);
        let leaver = self.get_mut(who);
        (leaver.presence, leaver.standing, leaver.in_fight) = (presence, false, false);
        leaver.active_effects.clear();
        self.standing_changed = true;
        self.note_activity();
    }
}
