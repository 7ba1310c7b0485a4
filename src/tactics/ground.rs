//! The squares that the actor could act from, found once for a decision and only when needed.

use std::cell::{Cell, OnceCell, Ref, RefCell};

use enum_map::{Enum, EnumMap};
use smallvec::SmallVec;

use super::forecast::Shares;
use super::options::Catch;
use crate::combat::{
    Attempt, CombatantId, Fight, Flight, Oddsmaker, Pace, Provocation, Reach, Strike,
};
use crate::grid::{Arrival, FEET_PER_SQUARE, Path, Space, Square};

/// How much of the turn a flood may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum)]
pub enum Range {
    OneMove,
    WholeTurn,
    Withdrawal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Travel {
    Stay,
    Route(Range, Arrival),
    /// A step, a run, a charge, or the one square that anyone can crawl.
    Straight(Pace),
}

/// A square, and how the actor gets there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stance {
    pub at: Square,
    pub space: Space,
    pub travel: Travel,
    pub feet: i32,
}

impl Stance {
    /// Whether getting there takes an action.
    pub fn is_walked(&self) -> bool {
        !matches!(self.travel, Travel::Stay | Travel::Straight(Pace::Step))
    }
}

/// Memory that is kept from decision to decision.
#[derive(Debug, Default)]
pub struct Buffers {
    floods: EnumMap<Range, RefCell<Reach>>,
    pub odds: RefCell<Oddsmaker>,
    /// Emptied for each decision.
    pub shares: RefCell<Shares>,
    pub catches: RefCell<Vec<Catch>>,
}

pub struct Ground<'g, 'a> {
    pub fight: &'g Fight<'a>,
    /// Breaks this decision's ties.
    pub lot: u64,
    pub buffers: &'g Buffers,
    flooded: EnumMap<Range, Cell<bool>>,
    steps: OnceCell<SmallVec<[Stance; 8]>>,
    flight: OnceCell<Flight<'a>>,
    watchers: OnceCell<SmallVec<[CombatantId; 8]>>,
    opportunity_damage: RefCell<SmallVec<[(CombatantId, f64); 8]>>,
}

impl<'g, 'a> Ground<'g, 'a> {
    pub fn new(fight: &'g Fight<'a>, buffers: &'g Buffers, lot: u64) -> Ground<'g, 'a> {
        buffers.shares.borrow_mut().clear();
        Ground {
            fight,
            lot,
            buffers,
            flooded: EnumMap::default(),
            steps: OnceCell::new(),
            flight: OnceCell::new(),
            watchers: OnceCell::new(),
            opportunity_damage: RefCell::default(),
        }
    }

    pub fn here(&self) -> Stance {
        let me = self.fight.actor();
        Stance { at: me.at, space: me.space, travel: Travel::Stay, feet: 0 }
    }

    /// The actor gone straight to `at`, if it fits there.
    pub fn straight(&self, at: Square, pace: Pace) -> Option<Stance> {
        let (map, me) = (self.fight.map, self.fight.actor());
        let feet = map.distance(me.at.into(), at.into()) * FEET_PER_SQUARE;
        Some(Stance { at, space: map.space(me.gait(), at)?, travel: Travel::Straight(pace), feet })
    }

    pub fn steps(&self) -> &[Stance] {
        self.steps.get_or_init(|| {
            let neighbours =
                self.fight.actor().at.neighbours().filter(|_| self.fight.budget().can_step());
            let free = neighbours.filter(|&to| self.fight.check_step(to).is_ok());
            free.filter_map(|to| self.straight(to, Pace::Step)).collect()
        })
    }

    /// Those who get an attack of opportunity if the actor leaves its square.
    pub fn watchers(&self) -> &[CombatantId] {
        self.watchers
            .get_or_init(|| self.fight.guards_along(std::iter::once(self.fight.actor().at)))
    }

    /// The mean damage of `guard`'s attack of opportunity on the actor.
    pub fn opportunity_damage(&self, guard: CombatantId) -> f64 {
        let mut known = self.opportunity_damage.borrow_mut();
        known.iter().find(|(id, _)| *id == guard).map(|(_, damage)| *damage).unwrap_or_else(|| {
            let (fight, guard) = (self.fight, &self.fight[guard]);
            let damage = guard.first_guard().map_or(0.0, |weapon| {
                let attempt =
                    Attempt::new(guard, guard.swing(Strike::melee(weapon)), fight.actor().id);
                fight.mean_damage(&Attempt { opportunity: Some(Provocation::Moving), ..attempt })
            });
            known.push((guard.id, damage));
            damage
        })
    }

    pub fn flight(&self) -> &Flight<'a> {
        self.flight.get_or_init(|| self.fight.flight(self.fight.actor()))
    }

    /// How many squares the actor can cover with this much of its turn.
    fn squares(&self, range: Range) -> i32 {
        let (fight, stride) = (self.fight, self.fight.actor().stride());
        match range {
            Range::Withdrawal => fight.check_withdraw().map_or(0, |(_, squares)| squares),
            _ if fight.after_walking(1).is_err() => 0,
            Range::OneMove => stride,
            Range::WholeTurn => stride * fight.budget().actions(),
        }
    }

    fn reach(&self, range: Range) -> Ref<'g, Reach> {
        if !self.flooded[range].replace(true) {
            let withdrawing = range == Range::Withdrawal;
            self.buffers.floods[range].borrow_mut().survey(
                self.fight,
                self.squares(range),
                withdrawing,
                self.lot,
            );
        }
        self.buffers.floods[range].borrow()
    }

    /// Visits each square of `area` where a move can end.
    pub fn each_walk(&self, range: Range, area: Space, mut visit: impl FnMut(Stance)) {
        let (fight, me, squares) = (self.fight, self.fight.actor(), self.squares(range));
        if squares == 0 || fight.map.distance(me.at.into(), area) > squares {
            return;
        }
        let (gait, same_as_one_move) =
            (me.gait(), range == Range::WholeTurn && squares == me.stride());
        let range = if same_as_one_move { Range::OneMove } else { range };
        self.reach(range).arrivals(area).for_each(|arrival| {
            if let Some(space) = fight.map.space(gait, arrival.at) {
                let feet = fight.squares_for(arrival.cost) * FEET_PER_SQUARE;
                visit(Stance {
                    at: arrival.at,
                    space,
                    travel: Travel::Route(range, arrival),
                    feet,
                });
            }
        });
    }

    /// The top left squares from which the actor would be within `range` squares of `target`.
    pub fn around(&self, target: Space, range: i32) -> Space {
        target.grown(range).anchors(self.fight.actor().gait().span)
    }

    /// Whether any square of `area` could be a stance: a move away if it `walks`, else a step at most.
    pub fn could_get_to(&self, area: Space, walks: bool) -> bool {
        let squares = if walks {
            self.squares(Range::OneMove)
        } else {
            self.fight.budget().can_step().into()
        };
        self.fight.map.distance(self.fight.actor().at.into(), area) <= squares
    }

    /// Visits each stance in `area`: a move away if it `walks`, else where it stands and a step away.
    /// Nobody walks to where it could step.
    pub fn each_stance(&self, area: Space, walks: bool, mut visit: impl FnMut(Stance)) {
        let at = self.fight.actor().at;
        let steps = if area.touches(at.into()) && self.fight.budget().can_step() {
            self.steps()
        } else {
            &[]
        };
        if walks {
            return self.each_walk(Range::OneMove, area, |walk| {
                if !Space::from(at).touches(walk.at.into())
                    || steps.iter().all(|step| step.at != walk.at)
                {
                    visit(walk);
                }
            });
        }
        area.contains(at).then(|| self.here()).into_iter().for_each(&mut visit);
        steps.iter().filter(|step| area.contains(step.at)).copied().for_each(visit);
    }

    /// The path and pace that lead to a stance, if it takes any moving.
    pub fn route(&self, stance: &Stance) -> Option<(Path, Pace)> {
        match stance.travel {
            Travel::Stay => None,
            Travel::Route(Range::Withdrawal, arrival) => {
                Some((self.reach(Range::Withdrawal).path(arrival), Pace::Withdraw))
            }
            Travel::Route(range, arrival) => Some((self.reach(range).path(arrival), Pace::Walk)),
            Travel::Straight(pace) => {
                Some((self.fight.actor().at.line_to(stance.at).collect(), pace))
            }
        }
    }

    /// Those who get an attack of opportunity on the way to a stance.
    pub fn guards(&self, stance: &Stance) -> SmallVec<[CombatantId; 8]> {
        match stance.travel {
            Travel::Stay | Travel::Straight(Pace::Step) => SmallVec::new(),
            Travel::Route(_, arrival) if arrival.threats == 0 => SmallVec::new(),
            Travel::Route(range, arrival) => self.reach(range).guards(arrival).collect(),
            Travel::Straight(_) => {
                self.fight.guards_along(self.fight.actor().at.line_to(stance.at))
            }
        }
    }
}
