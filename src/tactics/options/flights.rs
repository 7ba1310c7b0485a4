//! The options that change a creature's height, by flying, climbing or burrowing.

use super::{OptionLister, Unavailable};
use crate::combat::{BURROWED, Combatant, Command, ReachableSquares, Refusal};
use crate::grid::{FEET_PER_SQUARE, Path, Shape, Square};
use crate::rules::Locomotion;
use crate::tactics::forecast::{Choice, Destination, Travel};

impl<'a> OptionLister<'_, '_, 'a> {
    /// The squares of one move on the way to a height.
    fn stride_to(&self, height: i32) -> i32 {
        self.fight.squares_left(self.me.stride_to(height))[0]
    }

    /// The height nearest to a `goal` that one move can get the actor to.
    fn height_towards(&self, goal: i32) -> i32 {
        let (me, step) = (self.me, (self.me.height - goal).signum());
        let mut heights = (0..(me.height - goal).abs()).map(|short| goal + short * step);
        heights
            .find(|&height| self.fight.squares_for(me.cost_to(height, 0)) <= self.stride_to(height))
            .unwrap_or(me.height)
    }

    /// One move along a `path` to a height, if that is allowed.
    fn flight(&self, path: Path, height: i32) -> Result<Choice, Refusal> {
        let (fight, me, at) = (self.fight, self.me, path.last().copied().unwrap_or(self.me.at));
        let command = Command::Fly { path, height };
        if fight.check(&command)?.actions() + 1 < fight.budget().actions() {
            return Err(Refusal::TooFar);
        }
        let feet =
            fight.map.distance_with_rise(me.at.into(), at.into(), (height - me.height).abs())
                * FEET_PER_SQUARE;
        let space = fight.map.space(me.gait(), at).ok_or(Refusal::Blocked)?;
        Ok(Choice::doing(Destination { at, space, travel: Travel::Flight(height), feet }, command))
    }

    /// To the floor, under it, and to just above the reach of its enemies: where it is, and as far as it gets in each direction.
    pub(super) fn flights(&mut self) -> Result<(), Unavailable> {
        let (fight, me) = (self.fight, self.me);
        let grounded = fight.enemies(me).filter(|enemy| !enemy.can(Locomotion::Fly));
        let safe =
            grounded.map(|enemy| enemy.creature.span + enemy.melee_reach()).fold(1, i32::max);
        let mut heights = [0, BURROWED, safe.min(fight.rules.constants.ceiling)]
            .map(|goal| self.height_towards(goal));
        heights.sort_unstable();
        for height in
            heights.chunk_by(i32::eq).map(|same| same[0]).filter(|&height| height != me.height)
        {
            let along = |(dx, dy): (i32, i32)| {
                let path =
                    |squares| me.at.line_to(me.at.offset((dx * squares, dy * squares))).collect();
                let within = (1..=self.stride_to(height)).rev().filter(|squares| {
                    fight.map.bounds().contains(me.at.offset((dx * squares, dy * squares)))
                });
                within.into_iter().find_map(|squares| self.flight(path(squares), height).ok())
            };
            let moves = Shape::COMPASS.map(along);
            let in_place = self.flight(Path::new(), height);
            self.unless_refused(in_place)
                .into_iter()
                .chain(moves.into_iter().flatten())
                .for_each(|choice| self.offer(choice));
        }
        self.note_reason(Refusal::WrongHeight);
        Ok(())
    }

    /// Offers the best move up or down towards an `enemy`. Says whether there is one, which there is not
    /// if closing in at its present height will do for now.
    pub(super) fn flies_at(&mut self, enemy: &Combatant<'a>) -> bool {
        let (fight, me, weapon) = (self.fight, self.me, self.first_weapon());
        if me.rise_to(enemy) <= me.melee_reach() {
            return false;
        }
        let goal = if me.height < 0 { 0 } else { me.height_to_strike(enemy) };
        let height = self.height_towards(goal);
        let (there, mut reach) = (&me.at_height(height), ReachableSquares::default());
        let is_diving = height < me.height && me.can(Locomotion::Fly);
        let across = self.stride_to(height) - if is_diving { 0 } else { me.cost_to(height, 0) / 2 };
        reach.survey_as(
            fight,
            &me.at_height(me.height_on_the_way(height)),
            (across.max(0), false),
            self.context.tie_seed,
        );

        let distances = fight.routes(there, enemy.space, me.creature.reach.min(1));
        let remoteness = |at: Square| {
            let from = fight.map.space(me.gait(), at);
            let strikes = from.zip(weapon).is_some_and(|(from, weapon)| {
                weapon.reaches(fight.map, from, enemy.space, there.rise_to(enemy))
                    && fight.has_line_to(there, from, enemy)
            });
            if strikes { 0 } else { 1 + distances.from(at) }
        };
        let mut ends = vec![(remoteness(me.at), 0, me.at.key(), None)];
        reach.each_arrival(fight.map.bounds(), |arrival| {
            ends.push((remoteness(arrival.at), arrival.cost, arrival.at.key(), Some(arrival)))
        });
        ends.sort_unstable_by_key(|&(far, cost, key, _)| (far, cost, key));
        let must_start_now = height != goal || height > me.height.max(0);
        let mut useful = ends.into_iter().take_while(|&(far, ..)| far == 0 || must_start_now);
        let best = useful.find_map(|(.., arrival)| {
            self.flight(arrival.map(|arrival| reach.path(arrival)).unwrap_or_default(), height).ok()
        });
        best.map(|choice| self.offer(choice.on(enemy.id))).is_some()
    }
}
