//! Notices a side that does nothing but run from its pursuers.

use smallvec::SmallVec;

use crate::combat::{Combatant, CombatantId, Fight, SideId};
use crate::grid::Square;

/// Giving up no more ground than a diagonal step does is not running. In half squares.
const STEP: i32 = 3;

/// One who has given up ground since its side last fought or advanced.
#[derive(Clone, Copy, Debug)]
struct Runner {
    id: CombatantId,
    first_round: i32,
    last_round: i32,
    /// What its own moves have added to the route to its nearest enemy, in half squares.
    ground_lost: i32,
    /// The enemy that last came after its side or attacked it, unless that has since backed away.
    pursuer: Option<CombatantId>,
}

/// Watches where each turn leaves its actor.
#[derive(Clone, Debug, Default)]
pub struct RoutWatch {
    /// Whose turn it is, and where that started.
    turn: Option<(CombatantId, Square)>,
    runners: SmallVec<[Runner; 2]>,
}

impl RoutWatch {
    pub fn start_turn(&mut self, actor: &Combatant<'_>) {
        self.turn = actor.is_standing().then_some((actor.id, actor.at));
    }

    #[inline]
    pub fn end_turn(&mut self, fight: &Fight<'_>) {
        let Some((id, from)) = self.turn.take() else { return };
        let me = &fight[id];
        if me.last_fought == Some(fight.round()) {
            me.last_target.into_iter().for_each(|foe| self.pursue(fight, id, fight[foe].side));
        } else if me.at != from && me.is_standing() {
            self.note_move(fight, me, from);
        }
    }

    fn note_move(&mut self, fight: &Fight<'_>, me: &Combatant<'_>, from: Square) {
        let (mut before, mut after) = (i32::MAX, None::<(i32, SideId)>);
        for enemy in fight.enemies(me) {
            let route = fight.routes(me, enemy.space, me.creature.reach.min(1));
            before = before.min(route.from(from));
            if after.is_none_or(|(nearest, _)| route.from(me.at) < nearest) {
                after = Some((route.from(me.at), enemy.side));
            }
        }
        let Some((after, nearest_side)) = after else { return };
        let (id, round, lost) = (me.id, fight.round(), after - before);
        if lost > STEP {
            for runner in &mut self.runners {
                runner.pursuer.take_if(|pursuer| *pursuer == id);
            }
        }
        match self.runners.iter_mut().find(|runner| runner.id == id) {
            Some(runner) if runner.ground_lost + lost > 0 => {
                runner.ground_lost += lost;
                runner.last_round = if lost > 0 { round } else { runner.last_round };
            }
            None if lost > 0 => self.runners.push(Runner {
                id,
                first_round: round,
                last_round: round,
                ground_lost: lost,
                pursuer: None,
            }),
            _ if lost < 0 => {
                self.runners.retain(|runner| fight[runner.id].opposes(me));
                self.pursue(fight, id, nearest_side);
            }
            _ => {}
        }
    }

    fn pursue(&mut self, fight: &Fight<'_>, pursuer: CombatantId, side: SideId) {
        let ours = self.runners.iter_mut().filter(|runner| fight[runner.id].side == side);
        ours.for_each(|runner| runner.pursuer = Some(pursuer));
    }

    /// Forgets the running of each side that has fought in the round just ended, or that cannot yet.
    #[inline]
    pub fn end_round(&mut self, fight: &Fight<'_>, last_round: i32) {
        let is_excused = |one: &Combatant<'_>| {
            one.last_fought == Some(fight.round()) || one.will_recover(last_round)
        };
        self.runners.retain(|runner| {
            let runner = &fight[runner.id];
            let mut side = fight.combatants().iter().filter(|one| !one.opposes(runner));
            runner.is_standing() && !side.any(is_excused)
        });
    }

    fn pursued(&self) -> impl Iterator<Item = &Runner> {
        self.runners.iter().filter(|runner| runner.pursuer.is_some() && runner.ground_lost > STEP)
    }

    pub fn is_anyone_running(&self) -> bool {
        self.pursued().next().is_some()
    }

    /// A side that has only run for long enough, and either still does or has got where nothing
    /// happens, so that the fight is at a `standstill`.
    pub fn routed_side(&self, fight: &Fight<'_>, standstill: bool) -> Option<SideId> {
        let (round, rounds) = (fight.round(), fight.rules.constants.standoff_rounds);
        let has_lost = |runner: &&Runner| {
            round + 1 - runner.first_round >= rounds && (standstill || runner.last_round == round)
        };
        self.pursued().find(has_lost).map(|runner| fight[runner.id].side)
    }
}
