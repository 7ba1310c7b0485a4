//! What a family of options could score at best, so that most are never listed.
//!
//! Nothing here may change a pick. A jury with no floor uses none of it, and is tested to give the same
//! fights.

use super::choice::Thing;
use super::ground::{Range, Stance, Travel};
use super::inputs::{Input, OptionFact, PlaceFact};
use super::jury::Jury;
use super::ledger::{Entry, Opening, Row};
use super::outlook::Outlook;
use super::{Scope, Situation};
use crate::combat::{CombatantId, Pace, Stamp};
use crate::grid::{FEET_PER_SQUARE, Space};
use crate::utility::Bounds;

/// Options that differ only in their squares, or also in which of a few targets they have.
#[derive(Clone, Copy)]
pub struct Family<'f> {
    pub thing: Option<Thing>,
    pub targets: &'f [CombatantId],
    pub may_flank: bool,
    /// Whether they only close in on the target.
    pub is_closing: bool,
}

impl<'f> Family<'f> {
    pub fn new(thing: Option<Thing>, targets: &'f [CombatantId]) -> Family<'f> {
        Family { thing, targets, may_flank: true, is_closing: false }
    }
}

/// What is known of a family's scores.
#[derive(Clone, Copy, Debug, Default)]
pub struct Promise {
    thing: Option<Thing>,
    entry: Entry,
}

/// What is known of the scores of a family's options in one square.
#[derive(Clone, Copy, Debug)]
pub struct Known {
    pub rows: [Row; 2],
    pub ceiling: f64,
    pub passes_gate: bool,
}

/// Where the options of a family are.
#[derive(Clone, Copy)]
pub enum Whereabouts<'w> {
    /// Where the actor stands, or a step away. No ceiling is higher anywhere else.
    Near,
    /// Wherever it has to walk, run or charge to.
    Far,
    At(&'w Stance),
}

impl Whereabouts<'_> {
    pub fn of(walks: bool) -> Whereabouts<'static> {
        if walks { Whereabouts::Far } else { Whereabouts::Near }
    }
}

impl Jury<'_, '_> {
    /// Whether the action could not be picked, as far as can be told before there is any option.
    pub fn is_hopeless(&self) -> bool {
        self.floor.is_some_and(|floor| {
            let most =
                self.action.score.ceiling(&|input| self.situation.bound(input, Scope::Action));
            most <= 0.0 || self.situation.carry(most) < floor
        })
    }

    /// Whether any option might be picked that uses `thing`, or with `None` anything, on one of the
    /// `targets`, whatever its forecast.
    pub fn has_hope(&mut self, thing: Option<Thing>, targets: &[CombatantId]) -> bool {
        let promise = self.promise(Family::new(thing, targets), &|| Outlook::Unknown);
        promise.is_some_and(|promise| self.ceiling(promise, Whereabouts::Near).is_some())
    }

    /// Weighs a family up, or gives `None` if none of it can pass the gate. `outlook` is only called
    /// if the action reads a forecast.
    pub fn promise(
        &mut self,
        family: Family<'_>,
        outlook: &dyn Fn() -> Outlook,
    ) -> Option<Promise> {
        let entry = match self.opening() {
            Some(_) => self.weigh(family, outlook, false)?,
            None => Entry::default(),
        };
        Some(Promise { thing: family.thing, entry })
    }

    /// As [`Jury::promise`], for a family that may have come up before. With the sheets and wounds of its
    /// targets, `question` must decide the family and its outlook.
    #[inline(always)]
    pub fn recall_promise(
        &mut self,
        family: Family<'_>,
        question: Stamp,
        outlook: &dyn Fn() -> Outlook,
    ) -> Option<Promise> {
        let Some(opening) = self.opening().and_then(|opening| opening.stamp) else {
            return self.promise(family, outlook);
        };
        let mut stamp = opening.and(question);
        for &target in family.targets {
            stamp = stamp.and(self.ground.stamps(target).state);
        }
        let entry = match self.ledger.look_up(stamp) {
            Some(entry) => entry,
            None if self.ledger.is_full() => self.weigh(family, outlook, false),
            None => {
                let entry = self.weigh(family, outlook, true);
                self.ledger.archive(stamp, entry)
            }
        }?;
        Some(Promise { thing: family.thing, entry })
    }

    /// Opens the ledger, unless this jury skips nothing.
    #[inline(always)]
    fn opening(&mut self) -> Option<Opening> {
        self.ledger.opening.or_else(|| self.floor.map(|_| self.open()))
    }

    #[inline(never)]
    fn open(&mut self) -> Opening {
        let meter = &mut *self.role.meter.borrow_mut();
        let before_any_option = |input| self.situation.bound(input, Scope::Action);
        let (has_zones, book) = (self.ground.fight.has_zones(), self.ledger.new_row(false).1);
        let opening = meter.open(&before_any_option, has_zones, book);
        *self.ledger.opening.insert(opening)
    }

    #[inline(never)]
    fn weigh(
        &mut self,
        family: Family<'_>,
        outlook: &dyn Fn() -> Outlook,
        is_archived: bool,
    ) -> Option<Entry> {
        let (situation, (row, book)) = (&self.situation, self.ledger.new_row(is_archived));
        let lone =
            if let &[target] = family.targets { Some(&situation.fight[target]) } else { None };
        let outlook = if self.role.reads_forecast { outlook() } else { Outlook::Unknown };
        let gate = self.role.meter.borrow_mut().family(
            #[inline(always)]
            |input| match (input, lone) {
                (Input::Option(OptionFact::Forecast(figure)), _) => outlook.bounds(figure),
                (Input::Targets(fact), Some(target)) => {
                    Bounds::exactly(situation.of_creature(target, fact))
                }
                (Input::Option(OptionFact::Flanks), _) => {
                    Bounds { least: 0.0, most: family.may_flank.into() }
                }
                _ => family.bound(situation, input),
            },
            book,
        );
        let most = || self.ledger.ceiling(&self.action.score, [row, Row::ANYWHERE]);
        gate.may_hold().then(|| Entry { row, passes_gate: !gate.may_fail(), most: most() })
    }

    /// The most that a family could score in those `whereabouts`, if that might get it picked.
    #[inline(always)]
    pub fn ceiling(&mut self, promise: Promise, whereabouts: Whereabouts<'_>) -> Option<f64> {
        if self.floor.is_none() {
            return Some(f64::INFINITY);
        }
        let common = self.common_row(whereabouts);
        let ceiling = self.most(promise.entry, common);
        self.could_pick(promise, ceiling, whereabouts).then_some(ceiling)
    }

    /// Whether the option of a family in one stance might be picked, and if so what is known of it. The
    /// family as a whole has this `ceiling`.
    #[inline]
    pub fn hope(
        &mut self,
        promise: Promise,
        ceiling: f64,
        stance: &Stance,
    ) -> Option<Option<Known>> {
        let whereabouts = Whereabouts::At(stance);
        if self.floor.is_none() {
            return Some(None);
        } else if !self.could_pick(promise, ceiling, whereabouts) {
            return None;
        }
        let (entry, common) = (promise.entry, self.common_row(whereabouts));
        let (rows, ceiling) = ([entry.row, common], self.most(entry, common));
        self.could_pick(promise, ceiling, whereabouts).then_some(Some(Known {
            rows,
            ceiling,
            passes_gate: entry.passes_gate,
        }))
    }

    /// Whether an option that scores `ceiling` at best might be picked. Equal scores go to the least
    /// movement, and every walk is longer than a step.
    #[inline(always)]
    pub fn could_pick(&self, promise: Promise, ceiling: f64, whereabouts: Whereabouts<'_>) -> bool {
        let Some(floor) = self.floor else { return true };
        let rival = || self.candidates.iter().find(|rival| rival.choice.thing == promise.thing);
        let may_be_nearer = |rival: &Stance| match whereabouts {
            Whereabouts::Near => true,
            Whereabouts::Far => rival.is_walked(),
            Whereabouts::At(stance) => stance.feet <= rival.feet,
        };
        ceiling >= floor
            && ceiling > 0.0
            && rival().is_none_or(|rival| {
                ceiling > rival.score
                    || (ceiling == rival.score && may_be_nearer(&rival.choice.stance))
            })
    }

    #[inline(always)]
    fn most(&self, entry: Entry, common: Row) -> f64 {
        self.situation.carry(match common {
            Row::ANYWHERE => entry.most,
            _ => self.ledger.ceiling(&self.action.score, [entry.row, common]),
        })
    }

    fn minds_place(&self) -> bool {
        self.ledger.opening.is_some_and(|opening| opening.minds_place)
    }

    #[inline(always)]
    fn common_row(&mut self, whereabouts: Whereabouts<'_>) -> Row {
        match whereabouts {
            Whereabouts::Near => Row::ANYWHERE,
            Whereabouts::At(stance) if !self.minds_place() && stance.is_safe() => Row::ANYWHERE,
            _ => self.special_row(whereabouts),
        }
    }

    fn special_row(&mut self, whereabouts: Whereabouts<'_>) -> Row {
        let place = match whereabouts {
            Whereabouts::At(stance) => match stance.travel {
                Travel::Stay | Travel::Straight(Pace::Step) => {
                    1 + Space::from(self.situation.me.at).grown(1).index(stance.at)
                }
                Travel::Route(Range::OneMove, arrival) => 10 + arrival.index(),
                Travel::Route(..) | Travel::Straight(_) => {
                    return self.write_common_row(whereabouts);
                }
            },
            _ => 0,
        };
        self.ledger.row_at(place).unwrap_or_else(|| {
            let row = self.write_common_row(whereabouts);
            self.ledger.set_row_at(place, row);
            row
        })
    }

    fn write_common_row(&mut self, whereabouts: Whereabouts<'_>) -> Row {
        let (ground, situation, minds_place) = (self.ground, &self.situation, self.minds_place());
        // Those who are sure of an attack of opportunity on the way.
        let on_the_way;
        let guards = match whereabouts {
            Whereabouts::Far if self.role.reads_openings => ground.watchers(),
            Whereabouts::At(stance) if self.role.reads_openings && !stance.is_safe() => {
                on_the_way = ground.guards(stance);
                &on_the_way[..]
            }
            _ => &[],
        };
        let step = f64::from(FEET_PER_SQUARE);
        let bound = |input| match (input, whereabouts) {
            (Input::Option(OptionFact::Provokes), _) if !guards.is_empty() => Bounds::exactly(1.0),
            (Input::Option(OptionFact::IncomingDamage), _) => {
                let certain: f64 =
                    guards.iter().map(|&guard| ground.opportunity_damage(guard)).sum();
                // A shade less, since an option may add the same numbers in another order.
                Bounds { least: certain * 0.999_999, ..Bounds::NOT_NEGATIVE }
            }
            (Input::Option(OptionFact::Place(fact)), Whereabouts::At(stance)) if minds_place => {
                Bounds::exactly(situation.of_place(ground, stance, fact))
            }
            (Input::Option(OptionFact::Place(PlaceFact::FeetMoved)), Whereabouts::Far) => {
                Bounds { least: step, ..Bounds::NOT_NEGATIVE }
            }
            _ => situation.bound(input, Scope::Action),
        };
        let (row, book) = self.ledger.new_row(false);
        self.role.meter.borrow_mut().place(&bound, book);
        row
    }
}

impl Family<'_> {
    /// All that an input could be for any of them, but for their forecasts and flanks.
    #[inline(never)]
    fn bound(&self, situation: &Situation<'_, '_>, input: Input) -> Bounds {
        use OptionFact::{IsFree, SpellLevel, UsesLeft, Using};
        let targets = self.targets.iter().map(|&target| &situation.fight[target]);
        match input {
            Input::Targets(fact) => {
                hull(input, targets.map(|target| situation.of_creature(target, fact)))
            }
            Input::Target(fact) => {
                let situation = Situation { is_closing: self.is_closing, ..*situation };
                hull(input, targets.map(|target| situation.of_target(target, fact)))
            }
            Input::Option(fact @ (Using(_) | SpellLevel | UsesLeft | IsFree))
                if self.thing.is_some() =>
            {
                Bounds::exactly(situation.of_thing(self.thing, fact))
            }
            _ => situation.bound(input, Scope::Action),
        }
    }
}

/// The bounds of some `values` of an input, or with none, all that it could be.
fn hull(input: Input, values: impl Iterator<Item = f64>) -> Bounds {
    values.map(Bounds::exactly).reduce(Bounds::hull).unwrap_or_else(|| input.bounds())
}
