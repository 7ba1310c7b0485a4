//! Plays the options of one decision to the end of the fight, in the actor's imagination.

use std::ops::Range;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use rayon::prelude::*;

use super::play::{Play, with_planner};
use crate::combat::{Combatant, SideId};
use crate::dice::FightSeed;
use crate::rules::ConditionId;
use crate::tactics::Alternative;

/// A rollout that goes on for more rounds than this is a draw.
const MOST_ROUNDS: i32 = 50;

/// What a rollout is worth besides the 1 for a win: the share of its side who live, less that of the others
/// who stand; the lead in the share of hit points; and each round of a win, so that nobody puts one off.
const LIVES_WORTH: f64 = 0.25;
const HIT_POINTS_WORTH: f64 = 0.25;
const ROUND_WORTH: f64 = -0.002;

/// How one rollout ends for the side that is deciding.
#[derive(Clone, Copy, Debug)]
pub struct Rollout {
    pub won: bool,
    /// The hit points that it has left, less those that the others have.
    pub hp_lead: i32,
    pub worth: f64,
}

/// One decision, ready to be played out any number of times.
pub struct Rollouts<'a> {
    start: Play<'a>,
    side: SideId,
    seed: u64,
    stop: &'static AtomicBool,
}

/// How some combatants stand.
#[derive(Default)]
struct Health {
    count: i32,
    alive: i32,
    up: i32,
    hp: i32,
    max_hp: i32,
}

impl<'a> Rollouts<'a> {
    /// `None` if the actor knows of no enemy to play against.
    pub fn of(play: &Play<'a>) -> Option<Rollouts<'a>> {
        let me = play.fight.actor();
        play.fight.enemies(me).next()?;
        let seed = play.ai_states.decision_seed(&play.fight);
        Some(Rollouts { start: play.imagined(), side: me.side, seed, stop: super::stop::flag() })
    }

    /// Plays each option once for each number, on all the threads. Those of one number have the same dice.
    pub fn play(&self, options: &[&Alternative<'a>], numbers: Range<usize>) -> Vec<Vec<Rollout>> {
        let each = numbers.len();
        let play = |index| self.play_one(options[index / each], numbers.start + index % each);
        let all: Vec<_> = (0..options.len() * each).into_par_iter().map(play).collect();
        all.chunks(each).map(<[_]>::to_vec).collect()
    }

    fn play_one(&self, option: &Alternative<'a>, number: usize) -> Rollout {
        let (mut play, last_round) = (self.start.clone(), self.start.fight.round() + MOST_ROUNDS);
        let fight_seed = FightSeed { seed: self.seed, fight: number as u64 };
        play.fight.reseed(fight_seed);
        play.take(option, &mut ());
        // The option brings the pickers as they really are.
        play.ai_states.reseed(fight_seed);
        with_planner(|planner| {
            while play.outcome.is_none() {
                match self.stop.load(Relaxed) || play.fight.round() > last_round {
                    true => play.abandon(&mut ()),
                    false => play.step(planner, &mut ()),
                }
            }
        });
        self.judge(&play)
    }

    fn judge(&self, end: &Play<'a>) -> Rollout {
        let (mut ours, mut theirs) = (Health::default(), Health::default());
        for (before, after) in self.start.fight.combatants().iter().zip(end.fight.combatants()) {
            if before.is_present() && !before.is_summoned {
                let health = if before.home_side == self.side { &mut ours } else { &mut theirs };
                health.add(after, before.stats.max_hp);
            }
        }
        let won = end.outcome.is_some_and(|outcome| outcome.result == Ok(self.side));
        let time = ROUND_WORTH * f64::from(end.fight.round() - self.start.fight.round());
        let worth = if won { 1.0 + time } else { 0.0 }
            + LIVES_WORTH * (share(ours.alive, ours.count) - share(theirs.up, theirs.count))
            + HIT_POINTS_WORTH * (share(ours.hp, ours.max_hp) - share(theirs.hp, theirs.max_hp));
        Rollout { won, hp_lead: ours.hp - theirs.hp, worth }
    }
}

impl Health {
    fn add(&mut self, one: &Combatant<'_>, max_hp: i32) {
        let is_up = one.is_standing() || one.has_left();
        self.count += 1;
        self.up += i32::from(is_up);
        self.alive += i32::from(!one.is(ConditionId::DEAD));
        self.hp += if is_up { (one.hp - one.nonlethal).min(max_hp).max(0) } else { 0 };
        self.max_hp += max_hp;
    }
}

fn share(part: i32, whole: i32) -> f64 {
    f64::from(part) / f64::from(whole.max(1))
}
