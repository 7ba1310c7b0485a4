//! The squares that the actor could act from, found once for a decision and only when needed.

use std::cell::{Cell, OnceCell, Ref, RefCell, RefMut};

use enum_map::{Enum, EnumMap};
use smallvec::SmallVec;

use crate::combat::{CombatantId, Fight, Flight, Pace, Reach};
use crate::grid::{Arrival, Corner, FEET_PER_SQUARE, Path, Space, Square};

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

/// A hash of whom a burst catches, a lot, and the corner that it is aimed at.
pub type Catch = (u64, u64, Corner);

/// Memory that is kept from decision to decision.
#[derive(Debug, Default)]
pub struct Buffers {
    floods: EnumMap<Range, RefCell<Reach>>,
    catches: RefCell<Vec<Catch>>,
}

pub struct Ground<'g, 'a> {
    pub fight: &'g Fight<'a>,
    /// Breaks this decision's ties.
    pub lot: u64,
    buffers: &'g Buffers,
    flooded: EnumMap<Range, Cell<bool>>,
    steps: OnceCell<SmallVec<[Stance; 8]>>,
    flight: OnceCell<Flight<'a>>,
}

impl<'g, 'a> Ground<'g, 'a> {
    pub fn new(fight: &'g Fight<'a>, buffers: &'g Buffers, lot: u64) -> Ground<'g, 'a> {
        Ground {
            fight,
            lot,
            buffers,
            flooded: EnumMap::default(),
            steps: OnceCell::new(),
            flight: OnceCell::new(),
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

    /// An empty list to work in.
    pub fn catches(&self) -> RefMut<'g, Vec<Catch>> {
        let mut catches = self.buffers.catches.borrow_mut();
        catches.clear();
        catches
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

    /// Visits each stance from which the actor would be within `range` squares of `target`: where
    /// it stands, a step away, and if it `may_walk`, a move away.
    pub fn each_stance(
        &self,
        target: Space,
        range: i32,
        may_walk: bool,
        mut visit: impl FnMut(Stance),
    ) {
        let (fight, me) = (self.fight, self.fight.actor());
        let area = target.grown(range).anchors(me.gait().span);
        if area.contains(me.at) {
            visit(self.here());
        }
        let steps = if area.touches(me.at.into()) && fight.budget().can_step() {
            self.steps()
        } else {
            &[]
        };
        steps.iter().filter(|step| area.contains(step.at)).for_each(|step| visit(*step));
        if may_walk {
            self.each_walk(Range::OneMove, area, |walk| {
                if steps.iter().all(|step| step.at != walk.at) {
                    visit(walk);
                }
            });
        }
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
