//! The options of attacks.

use std::cell::{LazyCell, OnceCell};

use smallvec::SmallVec;

use super::agenda::{Lead, Pursuit};
use super::{Lister, Unavailable};
use crate::combat::{
    Attempt, Bearing, Combatant, CombatantId, Command, Readying, Strike, Style, Swing,
};
use crate::grid::{Space, Square};
use crate::rules::{ConditionId, Effort, Switch, Weapon, WeaponKind};
use crate::tactics::choice::{Choice, Thing};
use crate::tactics::forecast::{self, Forecast, Vantage, Volley};
use crate::tactics::ground::Stance;
use crate::tactics::outlook::Outlook;
use crate::tactics::promise::{Family, Promise};
use crate::tactics::{StyleName, Verb};

type Styles = SmallVec<[Style; 6]>;

/// An attack, but for its square.
#[derive(Clone, Copy, Debug)]
pub(super) struct Stroke {
    strike: Strike,
    readying: Readying,
    style: Style,
    target: CombatantId,
    /// If it is only from the squares that flank, or only from those that do not.
    flanking: Option<bool>,
}

impl Stroke {
    #[inline]
    fn from(self, stance: Stance) -> Choice {
        let Stroke { strike, readying, style, target, .. } = self;
        let deed = Some(Command::Attack { strike, target, full: true, style });
        Choice { stance, thing: Some(Thing::Weapon(strike)), target: Some(target), readying, deed }
    }
}

/// How the odds of a volley can differ among the squares that flank, or among those that do not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Spread {
    None,
    /// Only in that some squares give the target cover.
    Cover,
    Wide,
}

impl<'a> Lister<'_, '_, 'a> {
    /// Every way to use a weapon that the action allows.
    #[inline]
    pub(super) fn strikes(&self) -> SmallVec<[Strike; 8]> {
        let mut strikes = SmallVec::new();
        for &(strike, is_asked_for) in &self.jury.role.repertoire.strikes {
            if !self.holds_back(strike, is_asked_for) {
                strikes.push(strike);
            }
        }
        strikes
    }

    /// Punches, shield bashes and throwing one's last melee weapon have to be asked for.
    #[inline(always)]
    fn holds_back(&self, strike: Strike, is_asked_for: bool) -> bool {
        let (me, weapon) = (self.me, self.me.weapon(strike.weapon));
        let is_spare = |(slot, other): (_, &Weapon)| {
            slot != strike.weapon
                && other.kind == WeaponKind::Held
                && other.reach.is_some()
                && me.dropped_at(slot).is_none()
        };
        let last_resort = match weapon.kind {
            WeaponKind::Unarmed => !me.has(Switch::ImprovedUnarmedStrike),
            WeaponKind::ShieldBash => true,
            WeaponKind::OffHand => {
                return self.fight.swings_left().all(|swing| swing.strike != strike);
            }
            WeaponKind::Held | WeaponKind::Natural(_) => {
                strike.ranged
                    && weapon.reach.is_some()
                    && me.supply(strike.weapon) == Some(1)
                    && !me.creature.weapons().any(is_spare)
            }
        };
        last_resort && !is_asked_for
    }

    #[inline(always)]
    pub(super) fn styles(&self, strike: Strike) -> Styles {
        if self.task.styles == StyleName::Plain {
            return Styles::from_buf_and_len([Style::Plain; 6], 1);
        }
        self.fancy_styles(strike)
    }

    fn fancy_styles(&self, strike: Strike) -> Styles {
        let (me, mut styles) = (self.me, Styles::new());
        for name in self.task.styles {
            let most = me.creature.base_attack;
            match name {
                StyleName::Plain => styles.push(Style::Plain),
                StyleName::Defensive => styles.push(Style::Defensive),
                _ if strike.ranged => {}
                StyleName::PowerAttack if !me.has(Switch::PowerAttack) => {}
                StyleName::PowerAttack => {
                    styles.extend([4, 2, 1].map(|part| Style::Power((most + part - 1) / part)))
                }
                StyleName::CombatExpertise => styles.push(Style::Expertise(me.most_expertise())),
            }
        }
        if styles[..] == [Style::Plain] {
            return styles;
        }
        styles.dedup();
        styles.retain(|style| {
            me.check_style(*style, !strike.ranged && self.task.verb == Verb::Attack).is_ok()
        });
        styles
    }

    #[inline(never)]
    pub(super) fn attacks(&mut self) -> Result<(), Unavailable> {
        let (fight, me) = (self.fight, self.me);
        if fight.swings_left().next().is_some() {
            return self.further_swings();
        }
        // With no standard action left, only the weapon in hand is worth loading.
        let armed = fight.budget().spend(Effort::Standard);
        for &(strike, is_asked_for) in &self.jury.role.repertoire.strikes {
            if self.holds_back(strike, is_asked_for) {
                continue;
            }
            self.unless_refused(armed);
            let Some(readying) = self.unless_refused(me.readying_weapon(strike)) else { continue };
            let fits = |readying: Readying, left| readying.after(left)?.spend(Effort::Standard);
            if self.unless_refused(armed.and(fits(readying, fight.budget()))).is_none() {
                self.preparations(strike, readying);
                continue;
            } else if self.jury.floor.is_some()
                && self.jury.role.is_indifferent
                && self.offer_from_here(strike, readying)
            {
                // Among equal scores the least movement wins.
                continue;
            }
            let on_the_move =
                Readying { draw: readying.draw.filter(|_| !me.draws_on_the_move()), ..readying };
            let may_walk = fight.after_walking(1).and_then(|left| fits(on_the_move, left)).is_ok();
            self.note_strike(strike, readying, may_walk);
            self.pass(Unavailable::NobodyInReach);
        }
        Ok(())
    }

    /// Offers a swing at each enemy from where the actor stands, and says whether the jury has one now.
    fn offer_from_here(&mut self, strike: Strike, readying: Readying) -> bool {
        let (me, stance, styles) = (self.me, self.ground.here(), self.styles(strike));
        let before = self.jury.candidates.len();
        for enemy in self.fight.near(me.space.grown(me.range(strike))) {
            if enemy.opposes(me) && enemy.is_standing() && self.can_swing(strike, &stance, enemy.id)
            {
                for &style in &styles {
                    let stroke =
                        Stroke { strike, readying, style, target: enemy.id, flanking: None };
                    self.offer(stroke.from(stance));
                }
            }
        }
        self.jury.candidates.len() > before
    }

    /// Weighs up the first swing of a turn at each enemy.
    fn note_strike(&mut self, strike: Strike, readying: Readying, may_walk: bool) {
        let (fight, ground, range) = (self.fight, self.ground, self.me.range(strike));
        let styles = self.styles(strike);
        let [standing, walking] = [false, true]
            .map(|walks| LazyCell::new(move || forecast::swings(fight, strike, readying, walks)));
        // One weighing does for both, unless standing still earns more swings.
        let minds_odds = self.minds_odds();
        let is_alike = LazyCell::new(|| !minds_odds || standing[..] == walking[..]);
        for enemy in ground.enemies_within(range, may_walk) {
            let stroke =
                Stroke { strike, readying, style: Style::Plain, target: enemy.id, flanking: None };
            let is_near = ground.could_get_to(ground.around(enemy.space, range), false);
            let walks_too = is_near && may_walk && *is_alike;
            if is_near {
                self.note_swings(stroke, &styles, [true, walks_too], &|| &standing[..]);
            }
            if may_walk && !walks_too {
                self.note_swings(stroke, &styles, [false, true], &|| &walking[..]);
            }
        }
    }

    /// Whether the odds of an attack could rule any option out.
    fn minds_odds(&self) -> bool {
        self.jury.role.reads_forecast && self.jury.floor.is_some()
    }

    /// Weighs up a stroke that starts these `swings`, in each of some `styles`.
    fn note_swings<'s>(
        &mut self,
        stroke: Stroke,
        styles: &[Style],
        ways: [bool; 2],
        swings: &dyn Fn() -> &'s [Swing],
    ) {
        let (fight, me, Stroke { strike, target, .. }) = (self.fight, self.me, stroke);
        if !self.minds_odds() {
            let family = Family::new(Some(Thing::Weapon(strike)), std::slice::from_ref(&target));
            let Some(promise) = self.jury.promise(family, &|| Outlook::Unknown) else { return };
            return styles.iter().for_each(|&style| {
                self.note_ways(Pursuit::Swing(Stroke { style, ..stroke }), promise, ways)
            });
        }
        let (swings, charging) = (swings(), me.is(ConditionId::CHARGING));
        let vantage = Vantage::Best(if strike.ranged { self.ground.leeway(ways[1]) } else { 0 });
        let mut bearing = vantage.bearing(self.ground, Attempt::new(me, me.swing(strike), target));
        let (spread, may_flank) = (self.spread(swings, &fight[target]), bearing.flanking);
        let splits = spread != Spread::Wide && may_flank;
        for flanking in [may_flank, false].into_iter().take(1 + usize::from(splits)) {
            bearing.flanking = flanking;
            for &style in styles {
                if let Some(promise) = self.promise_of_volley(
                    strike,
                    &Volley { swings, target, style, charging },
                    (bearing, spread),
                ) {
                    self.note_ways(
                        Pursuit::Swing(Stroke {
                            style,
                            flanking: splits.then_some(flanking),
                            ..stroke
                        }),
                        promise,
                        ways,
                    );
                }
            }
        }
    }

    /// Weighs up a volley from squares of which none has a better `bearing`.
    pub(super) fn promise_of_volley(
        &mut self,
        strike: Strike,
        volley: &Volley<'_>,
        (bearing, spread): (Bearing, Spread),
    ) -> Option<Promise> {
        let (me, ground, &Volley { swings, target, style, charging }) =
            (self.me, self.ground, volley);
        let outlook = || match (spread, Forecast::of_volley(ground, volley, bearing)) {
            (Spread::None, forecast) => Outlook::Exactly(forecast),
            (Spread::Cover, best) => Outlook::AtMost(best),
            (Spread::Wide, best) => Outlook::up_to(me, best),
        };
        let family = Family::new(Some(Thing::Weapon(strike)), std::slice::from_ref(&target));
        if volley.is_mixed() {
            return self.jury.promise(family, &|| Outlook::Unknown);
        }
        let question = (strike, swings, style, charging, bearing, spread as u8);
        self.jury.recall_promise(
            Family { may_flank: bearing.flanking, ..family },
            question,
            &outlook,
        )
    }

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
    pub(super) fn swings(&mut self, lead: &Lead, stroke: Stroke) {
        let (fight, me, ground) = (self.fight, self.me, self.ground);
        let Stroke { strike, target, flanking, .. } = stroke;
        let (enemy, range) = (&fight[target], me.range(strike));
        let mut partners = SmallVec::<[Space; 8]>::new();
        if flanking.is_some() {
            fight.partners(me, enemy).for_each(|partner| partners.push(partner));
        }
        let flanks = |from| partners.iter().any(|&partner| enemy.space.lies_between(from, partner));
        let suits = |from: Space| flanking.is_none_or(|flanking| flanks(from) == flanking);
        let is_open = |at: Square| {
            fight.map.space(me.gait(), at).is_some_and(|space| {
                suits(space) && ground.could_get_to(at.into(), true) && fight.may_stop(me, space)
            })
        };
        // A look at the few squares around a foe may spare the flood.
        let area = ground.around(enemy.space, range);
        if lead.walks && range == 1 && !area.squares().any(is_open) {
            return;
        }
        self.each_hopeful_stance(lead.hopes(), area, |lister, stance, known| {
            if suits(stance.space) && lister.can_swing(strike, &stance, target) {
                lister.jury.offer(stroke.from(stance), &OnceCell::new(), known);
            }
        });
    }

    /// A routine opens with a secondary natural weapon only where no primary one would reach.
    #[inline(always)]
    fn can_swing(&self, strike: Strike, stance: &Stance, target: CombatantId) -> bool {
        let (fight, me) = (self.fight, self.me);
        let reaches = |strike| fight.check_strike(strike, stance.space, target).is_ok();
        let leads = |(slot, weapon): (_, &Weapon)| {
            let primary =
                weapon.natural().is_some_and(|natural| natural.primary) && me.is_at_hand(slot);
            primary
                && self.admits(Thing::Weapon(Strike::melee(slot)))
                && reaches(Strike::melee(slot))
        };
        let outranked = me.swing(strike).secondary
            && !strike.ranged
            && fight.swings_left().next().is_none()
            && me.creature.weapons().any(leads);
        reaches(strike) && !outranked && !(stance.feet > 0 && fight.is_cleaving(strike))
    }

    /// Against each enemy, the first swing left in the routine that can reach it.
    fn further_swings(&mut self) -> Result<(), Unavailable> {
        let (fight, me) = (self.fight, self.me);
        let allowed = self.strikes();
        let range = allowed.iter().map(|&strike| me.range(strike)).max().unwrap_or(0);
        for enemy in self.ground.enemies_within(range, false) {
            let mut tried = None;
            for strike in fight
                .swings_left()
                .map(|swing| swing.strike)
                .filter(|strike| allowed.contains(strike))
            {
                let ready = me.readying_weapon(strike).and_then(|readying| {
                    readying
                        .after(fight.budget())?
                        .spend(fight.swing_effort(strike))
                        .and(Ok(readying))
                });
                if tried.replace(strike) != Some(strike)
                    && let Some(readying) = self.unless_refused(ready)
                {
                    let mut reaches = false;
                    self.ground.each_near_stance(
                        self.ground.around(enemy.space, me.range(strike)),
                        |stance| {
                            reaches = reaches || self.can_swing(strike, &stance, enemy.id);
                        },
                    );
                    if reaches {
                        let stroke = Stroke {
                            strike,
                            readying,
                            style: fight.style(),
                            target: enemy.id,
                            flanking: None,
                        };
                        let swings =
                            LazyCell::new(|| forecast::swings(fight, strike, readying, false));
                        self.note_swings(stroke, &[stroke.style], [true, false], &|| &swings[..]);
                        break;
                    }
                }
            }
        }
        for strike in allowed {
            if let Ok(readying) = me.readying_weapon(strike) {
                self.preparations(strike, readying);
            }
        }
        self.pass(Unavailable::NobodyInReach);
        Ok(())
    }

    /// Where no swing fits this turn: loading the weapon in hand, or drawing one into an empty hand.
    fn preparations(&mut self, strike: Strike, readying: Readying) {
        let (fight, me, readying) = (self.fight, self.me, readying.first());
        let empty_handed = !me.creature.weapons().any(|(slot, weapon)| {
            !matches!(weapon.kind, WeaponKind::Unarmed | WeaponKind::ShieldBash)
                && me.is_at_hand(slot)
                && me.supply(slot) != Some(0)
        });
        let takes_time = readying.after(fight.budget()).is_ok_and(|left| left != fight.budget());
        if !takes_time || (readying.draw.is_some() && !empty_handed) {
            return;
        }
        let nearest = fight.enemies(me).filter(|enemy| fight.map.in_sight(me.space, enemy.space));
        if let Some(enemy) = nearest.min_by_key(|enemy| fight.map.distance(me.space, enemy.space)) {
            let ground = self.ground;
            ground.each_near_stance(fight.map.bounds(), |stance| {
                self.offer(Choice {
                    readying,
                    ..Choice::moving(stance).on(enemy.id).using(Thing::Weapon(strike))
                });
            });
        }
    }
}
