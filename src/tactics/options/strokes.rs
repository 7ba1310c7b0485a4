//! Narrows the attacks with one weapon on one target down to those that are worth scoring.
//!
//! They are weighed up together first, and then by style and by band of distance if they show promise.

use std::cell::OnceCell;

use smallvec::SmallVec;

use super::Lister;
use super::agenda::{Lead, Pursuit};
use crate::combat::{
    Attempt, Bearing, Combatant, CombatantId, Command, Readying, Strike, Style, Swing,
};
use crate::grid::{Space, Square};
use crate::rules::ConditionId;
use crate::tactics::choice::{Choice, Thing};
use crate::tactics::forecast::Vantage;
use crate::tactics::ground::Stance;
use crate::tactics::outlook::Outlook;
use crate::tactics::promise::{Family, Promise};
use crate::tactics::volley::{self, Routine, Volley};

/// An attack, but for its square and its style.
#[derive(Clone, Copy, Debug)]
pub(super) struct Stroke {
    strike: Strike,
    readying: Readying,
    target: CombatantId,
    squares: Squares,
}

/// Which of the squares in range a stroke is made from.
#[derive(Clone, Copy, Debug)]
enum Squares {
    Any,
    /// Those that flank, or those that do not.
    Flanking(bool),
    /// Those from one distance to another.
    Band(i32, i32),
}

impl Stroke {
    pub fn new(strike: Strike, readying: Readying, target: CombatantId) -> Stroke {
        Stroke { strike, readying, target, squares: Squares::Any }
    }

    #[inline]
    pub fn from(self, stance: Stance, style: Style) -> Choice {
        let Stroke { strike, readying, target, .. } = self;
        let deed = Some(Command::Attack { strike, target, full: true, style });
        Choice { stance, thing: Some(Thing::Weapon(strike)), target: Some(target), readying, deed }
    }
}

/// How the odds of a volley can differ among some squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Spread {
    None,
    /// Only in that some squares give the target cover.
    Cover,
    Wide,
}

impl<'a> Lister<'_, '_, 'a> {
    /// Whether the odds of an attack could rule any option out.
    pub(super) fn minds_odds(&self) -> bool {
        self.jury.role.reads_forecast && self.jury.floor.is_some()
    }

    /// Weighs up a stroke that starts a `routine`, in some `styles`.
    pub(super) fn note_swings<'s>(
        &mut self,
        stroke: Stroke,
        styles: &[Style],
        ways: [bool; 2],
        routine: &dyn Fn() -> &'s Routine,
    ) {
        let (fight, me, Stroke { strike, target, .. }) = (self.fight, self.me, stroke);
        if !self.minds_odds() {
            let family = Family::new(Some(Thing::Weapon(strike)), std::slice::from_ref(&target));
            let Some(promise) = self.jury.promise(family, &|| Outlook::Unknown) else { return };
            let note = |&style| self.note_ways(Pursuit::Swing(stroke, style), promise, ways);
            return styles.iter().for_each(note);
        }
        let (routine, charging) = (routine(), me.is(ConditionId::CHARGING));
        let mut bearing = self.best_bearing(stroke, ways);
        let (spread, may_flank) = (self.spread(&routine.swings, &fight[target]), bearing.flanking);
        let splits = spread != Spread::Wide && may_flank;
        for flanking in [may_flank, false].into_iter().take(1 + usize::from(splits)) {
            bearing.flanking = flanking;
            let squares = if splits { Squares::Flanking(flanking) } else { Squares::Any };
            let stroke = Stroke { squares, ..stroke };
            let promise =
                self.promise_of_volleys(stroke, (routine, styles, charging), (bearing, spread));
            match (promise, styles) {
                (None, _) => {}
                (Some(promise), &[style]) if !strike.ranged => {
                    self.note_ways(Pursuit::Swing(stroke, style), promise, ways);
                }
                (Some(promise), _) => self.note(Pursuit::Swings(stroke, ways), promise, !ways[0]),
            }
        }
    }

    /// Weighs up each style of a stroke that shows promise, and each band of distance of a shot.
    #[inline(never)]
    pub(super) fn sort_swings(&mut self, stroke: Stroke, ways: [bool; 2]) {
        let (fight, me, Stroke { strike, readying, target, squares }) =
            (self.fight, self.me, stroke);
        let routine = &Routine::new(volley::swings(fight, strike, readying, !ways[0]));
        let (charging, mut bearing) =
            (me.is(ConditionId::CHARGING), self.best_bearing(stroke, ways));
        let styles = match fight.swings_left().next() {
            Some(_) => SmallVec::from_slice(&[fight.style()]),
            None => self.styles(strike),
        };
        let note = |lister: &mut Self, stroke, odds| {
            for &style in &styles {
                if let Some(promise) =
                    lister.promise_of_volleys(stroke, (routine, &[style], charging), odds)
                {
                    lister.note_ways(Pursuit::Swing(stroke, style), promise, ways);
                }
            }
        };
        if let Squares::Flanking(flanking) = squares {
            bearing.flanking = flanking;
        }
        if !strike.ranged || routine.is_mixed {
            return note(self, stroke, (bearing, self.spread(&routine.swings, &fight[target])));
        }
        for (nearest, farthest) in
            self.ground.bands((strike, me.range(strike)), &fight[target], ways[1])
        {
            let stroke = Stroke { squares: Squares::Band(nearest, farthest), ..stroke };
            note(self, stroke, (bearing.at(nearest), Spread::Cover));
        }
    }

    fn best_bearing(&self, Stroke { strike, target, .. }: Stroke, ways: [bool; 2]) -> Bearing {
        let vantage = Vantage::Best(if strike.ranged { self.ground.leeway(ways[1]) } else { 0 });
        vantage.bearing(self.ground, Attempt::new(self.me, self.me.swing(strike), target))
    }

    /// Weighs up a routine from squares of which none has a better `bearing`, in one style or in all
    /// that the action allows.
    pub(super) fn promise_of_volleys(
        &mut self,
        Stroke { strike, target, .. }: Stroke,
        (routine, styles, charging): (&Routine, &[Style], bool),
        (bearing, spread): (Bearing, Spread),
    ) -> Option<Promise> {
        let (me, ground, &first) = (self.me, self.ground, styles.first()?);
        let outlook = || {
            let best = Volley { target, style: first, charging }.best_odds(
                ground,
                (routine, bearing),
                styles,
            );
            match spread {
                Spread::None if styles.len() == 1 => Outlook::Exactly(best.into()),
                Spread::None | Spread::Cover => Outlook::AtMost(best.into()),
                Spread::Wide => Outlook::up_to(me, best.into()),
            }
        };
        let family = Family::new(Some(Thing::Weapon(strike)), std::slice::from_ref(&target));
        if routine.is_mixed {
            return self.jury.promise(family, &|| Outlook::Unknown);
        }
        let manner = (spread as u8) << 2 | u8::from(styles.len() > 1) << 1 | u8::from(charging);
        let question =
            ground.own_stamp().and((routine.stamp, bearing)).and((first, strike, manner));
        self.jury.recall_promise(
            Family { may_flank: bearing.flanking, ..family },
            question,
            &outlook,
        )
    }

    /// Among the squares that flank, or among those that do not.
    fn spread(&self, swings: &[Swing], enemy: &Combatant<'a>) -> Spread {
        let me = self.me;
        let reach =
            |swing: &Swing| me.weapon(swing.strike.weapon).reach.filter(|_| !swing.strike.ranged);
        let first = swings.first().and_then(reach);
        let is_even = first.is_some() && swings[1..].iter().all(|swing| reach(swing) == first);
        let may_overlap = me.space.overlaps(enemy.space)
            || me.creature.size.shares_squares()
            || !enemy.is_in_the_way();
        if !is_even || me.stats.strikes_by_distance || !me.grapplers.is_empty() {
            Spread::Wide
        } else if first != Some((None, 1))
            || may_overlap
            || self.fight.map.has_walls_in(enemy.space.grown(me.gait().span))
        {
            Spread::Cover
        } else {
            Spread::None
        }
    }

    /// Offers a stroke from each stance.
    #[inline(never)]
    pub(super) fn swings(&mut self, lead: &Lead, stroke: Stroke, style: Style) {
        let (fight, me, ground) = (self.fight, self.me, self.ground);
        let Stroke { strike, target, squares, .. } = stroke;
        let (enemy, mut range) = (&fight[target], me.range(strike));
        let mut partners = SmallVec::<[Space; 8]>::new();
        match squares {
            Squares::Any => {}
            Squares::Flanking(_) => fight.partners(me, enemy).for_each(|one| partners.push(one)),
            Squares::Band(_, farthest) => range = farthest,
        }
        let suits = |from: Space| match squares {
            Squares::Any => true,
            Squares::Flanking(flanking) => {
                flanking == partners.iter().any(|&partner| enemy.space.lies_between(from, partner))
            }
            Squares::Band(nearest, farthest) => {
                (nearest..=farthest).contains(&fight.map.distance(from, enemy.space))
            }
        };
        let is_open = |at: Square| {
            fight.map.space(me.gait(), at).is_some_and(|space| {
                ground.could_get_to(at.into(), true) && suits(space) && fight.may_stop(me, space)
            })
        };
        // A look at the few squares around a foe may spare the flood.
        let area = ground.around(enemy.space, range);
        if lead.walks && range == 1 && !area.squares().any(is_open) {
            return;
        }
        self.each_hopeful_stance(lead.hopes(), area, |lister, stance, known| {
            if suits(stance.space) && lister.can_swing(strike, &stance, target) {
                lister.jury.offer(stroke.from(stance, style), &OnceCell::new(), known);
            }
        });
    }
}
