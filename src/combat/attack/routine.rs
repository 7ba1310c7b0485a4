//! The swings that make up a full attack, and which of them are left.

use crate::combat::commands::{Refusal, Strike, Style, Swing, Swings};
use crate::combat::state::{Combatant, Fight, Referee};
use crate::rules::{BasicAction, Effort, Grip, ListedSwing, Switch, WeaponKind, WeaponSlot};

/// Each further attack from base attack is this much worse, and comes this much later.
const ITERATION: i16 = 5;
const MOST_ITERATIONS: i16 = 4;
const MOST_EXPERTISE: i32 = 5;

impl Combatant<'_> {
    /// A lone attack.
    pub fn swing(&self, strike: Strike) -> Swing {
        let secondary =
            self.weapon(strike.weapon).natural().is_some_and(|natural| !natural.primary);
        Swing { strike, later: 0, paired: 0, secondary, is_cleave: false, listed: [0, 0] }
    }

    /// The swings of a full attack that opens with `lead`. Only if `full` does it have those that
    /// cost a penalty on all the others.
    pub fn routine(&self, lead: Strike, full: bool) -> Swings {
        let mut swings = Swings::new();
        self.add_routine(lead, full, &mut swings);
        swings
    }

    #[inline(always)]
    fn add_routine(&self, lead: Strike, full: bool, swings: &mut Swings) {
        if !self.rules.constants.basic_actions.contains(BasicAction::FullAttack)
            && !self.swings_at_once(lead)
        {
            return swings.push(self.swing(lead));
        } else if !self.creature.full_attacks.is_empty()
            && let Some(listed) = self.listed_routine(lead, full)
        {
            return swings.extend(listed);
        }
        let weapon = self.weapon(lead.weapon);
        let mut first = self.swing(lead);
        let hasted = usize::from(self.is_hasted_with(lead, full));
        if let Some(natural) = weapon.natural() {
            (0..self.count_of(lead.weapon, natural) as usize + hasted)
                .for_each(|_| swings.push(first));
        } else {
            let paired = full && !lead.ranged && lead.weapon.0 == 0 && self.grapplers.is_empty();
            let off_hand = self.off_hand().filter(|&slot| paired && self.is_at_hand(slot));
            let rapid =
                full && lead.ranged && self.has(Switch::RapidShot) && self.shoots_freely(lead);
            let [main_penalty, off_penalty] =
                off_hand.map_or([0, 0], |slot| self.two_weapon_penalties(slot));
            let flurry = weapon
                .flurry
                .filter(|flurry| full || flurry.penalty == 0)
                .filter(|_| off_hand.is_none());
            first.paired =
                if rapid { 2 } else { main_penalty } + flurry.map_or(0, |flurry| flurry.penalty);
            (0..hasted + usize::from(rapid) + flurry.map_or(0, |flurry| flurry.extra.into()))
                .for_each(|_| swings.push(first));
            swings.push(first);
            let further = (1..MOST_ITERATIONS).map(|n| n * ITERATION);
            for later in further.take_while(|&later| i32::from(later) < self.stats.base_attack) {
                swings.push(Swing { later, ..first });
            }
            if let Some(slot) = off_hand {
                let extra = [Switch::ImprovedTwoWeaponFighting, Switch::GreaterTwoWeaponFighting];
                let count = 1 + extra.into_iter().filter(|&feat| self.has(feat)).count() as i16;
                let off = Swing { paired: off_penalty, ..self.swing(Strike::melee(slot)) };
                swings.extend((0..count).map(|n| Swing { later: n * ITERATION, ..off }));
            }
        }

        let armed = weapon.natural().is_none();
        for (slot, other) in self.creature.weapons().filter(|_| !lead.ranged) {
            let is_same = slot == lead.weapon || (weapon.unarmed && other.unarmed);
            let Some(natural) = other.natural().filter(|_| !is_same) else { continue };
            let is_idle_rake = other.switches.contains(Switch::Rake) && self.grapplers.is_empty();
            if other.reach.is_some()
                && !is_idle_rake
                && if armed { !natural.holds } else { self.is_at_hand(slot) }
            {
                let swing = Swing {
                    secondary: (armed && !other.switches.contains(Switch::Rake))
                        || !natural.primary,
                    ..self.swing(Strike::melee(slot))
                };
                (0..self.count_of(slot, natural)).for_each(|_| swings.push(swing));
            }
        }
    }

    /// Whether it has an extra swing of `lead`. What strikes all at once has that only in a `full` attack.
    #[inline(always)]
    fn is_hasted_with(&self, lead: Strike, full: bool) -> bool {
        self.has(Switch::ExtraAttack)
            && !self.weapon(lead.weapon).switches.contains(Switch::Unhasted)
            && (full || !self.swings_at_once(lead))
    }

    /// Whether a strike is only for a foe that it holds or pounces on.
    #[inline]
    pub fn is_rake(&self, strike: Strike) -> bool {
        self.weapon(strike.weapon).switches.contains(Switch::Rake)
    }

    pub(super) fn rakes(&self) -> impl Iterator<Item = Swing> {
        let rakes = self.creature.weapons().filter(|&(slot, _)| self.is_rake(Strike::melee(slot)));
        rakes.flat_map(move |(slot, weapon)| {
            let count = weapon.natural().map_or(1, |natural| self.count_of(slot, natural));
            (0..count).map(move |_| self.swing(Strike::melee(slot)))
        })
    }

    /// Whether a standard action gives it every swing of a strike.
    #[inline]
    pub fn swings_at_once(&self, strike: Strike) -> bool {
        self.has_with(self.weapon(strike.weapon), Switch::AllAtOnce)
    }

    /// With Combat Reflexes, a natural weapon that strikes all at once does so out of turn too.
    #[inline]
    pub fn swings_in_an_opportunity(&self, slot: WeaponSlot) -> i32 {
        let is_whole = self.has(Switch::CombatReflexes) && self.swings_at_once(Strike::melee(slot));
        self.weapon(slot)
            .natural()
            .filter(|_| is_whole)
            .map_or(1, |natural| self.count_of(slot, natural))
    }

    /// Whether a full attack on its sheet opens with a weapon.
    pub fn leads_a_routine(&self, slot: WeaponSlot) -> bool {
        self.creature
            .full_attacks
            .iter()
            .any(|routine| routine.first().is_some_and(|swing| swing.weapon == slot))
    }

    /// The full attack on its sheet that opens with `lead`, or else the first that has it at all.
    #[cold]
    fn listed_routine(&self, lead: Strike, full: bool) -> Option<Swings> {
        let strike = |swing: &ListedSwing| Strike { weapon: swing.weapon, ranged: swing.ranged };
        let places = self.creature.full_attacks.iter().filter_map(|routine| {
            Some((routine, routine.iter().position(|swing| strike(swing) == lead)?))
        });
        let (routine, place) = places.min_by_key(|&(_, place)| place > 0)?;
        let mut swings: Swings = routine
            .iter()
            .map(|swing| Swing {
                later: swing.later,
                listed: [swing.attack, swing.damage],
                ..self.swing(strike(swing))
            })
            .collect();
        swings[..=place].rotate_right(1);
        if !full && swings[0] != self.swing(lead) {
            return Some(Swings::from_slice(&[self.swing(lead)]));
        } else if self.is_hasted_with(lead, full) {
            swings.insert(0, swings[0]);
        }
        Some(swings)
    }

    /// Whether one shot can follow another with no action between them.
    pub fn shoots_freely(&self, strike: Strike) -> bool {
        let weapon = self.weapon(strike.weapon);
        weapon.ranged.is_some_and(|ranged| match ranged.reload {
            _ if ranged.thrown => {
                weapon.kind != WeaponKind::Held || self.has_with(weapon, Switch::QuickDraw)
            }
            None | Some(Effort::Free) => true,
            _ if ranged.magazine > 1 => true,
            Some(Effort::FullRound) => false,
            Some(_) => self.has_with(weapon, Switch::RapidReload),
        })
    }

    /// For the main hand and the off hand.
    fn two_weapon_penalties(&self, off_hand: WeaponSlot) -> [i16; 2] {
        let eased = if self.weapon(off_hand).grip == Grip::Light { 2 } else { 0 };
        let penalties = if self.has(Switch::TwoWeaponFighting) { [4, 4] } else { [6, 10] };
        penalties.map(|penalty| penalty - eased)
    }

    /// The most that it can trade for Armor Class.
    pub fn most_expertise(&self) -> i32 {
        self.stats.base_attack.min(MOST_EXPERTISE)
    }

    /// Combat Expertise is only for one who is `in_melee`, and neither shoots nor charges.
    pub fn check_style(&self, style: Style, in_melee: bool) -> Result<(), Refusal> {
        let allowed = match style {
            Style::Plain => true,
            Style::Defensive => {
                self.rules.constants.basic_actions.contains(BasicAction::FightDefensively)
            }
            Style::Power(points) => {
                self.has(Switch::PowerAttack) && (1..=self.stats.base_attack).contains(&points)
            }
            Style::Expertise(points) => {
                in_melee
                    && self.has(Switch::CombatExpertise)
                    && !self.has(Switch::NoCasting)
                    && (1..=self.most_expertise()).contains(&points)
            }
        };
        if allowed { Ok(()) } else { Err(Refusal::NoSuchStyle) }
    }
}

impl Fight<'_> {
    /// The swings that the actor has earned and not yet made, the next one first.
    pub fn swings_left(&self) -> impl Iterator<Item = Swing> + Clone {
        let goes_on = self.turn.full_attack || self.turn.budget.actions() > 0;
        let routine = self.turn.swings.iter().copied().filter(move |_| goes_on);
        self.turn.cleave.into_iter().chain(routine)
    }

    /// What the next swing of `strike` takes. A second swing gives up the move action, which is
    /// what makes a full attack.
    pub fn swing_effort(&self, strike: Strike) -> Effort {
        if self.is_cleaving(strike) { Effort::Free } else { self.routine_effort(strike) }
    }

    /// Whether the next swing of `strike` is one earned by Cleave, which a step would forfeit.
    pub fn is_cleaving(&self, strike: Strike) -> bool {
        self.turn.cleave.is_some_and(|swing| swing.strike == strike)
    }

    /// What the actor's next maneuver or grapple check takes.
    pub fn maneuver_effort(&self) -> Effort {
        self.routine_effort(self.actor().replaced_strike())
    }

    fn routine_effort(&self, strike: Strike) -> Effort {
        match self.turn.swings.iter().any(|swing| swing.strike == strike) {
            true if self.turn.full_attack => Effort::Free,
            true => Effort::Move,
            false => Effort::Standard,
        }
    }

    /// The style of the actor's attacks so far this turn.
    pub fn style(&self) -> Style {
        self.actor().style
    }
}

impl Referee<'_, '_> {
    /// Takes the actor's next swing of `strike`, starting a routine if none is under way.
    #[inline]
    pub(in crate::combat) fn take_swing(
        &mut self,
        strike: Strike,
        full: bool,
        style: Style,
    ) -> Swing {
        let place = |swings: &Swings| swings.iter().position(|swing| swing.strike == strike);
        let mut next = place(&self.turn.swings);
        self.turn.full_attack = next.is_some();
        if !self.turn.full_attack {
            self.adopt_style(style);
            let me = self.actor();
            let off_hand_leads =
                full && me.off_hand() == Some(strike.weapon) && !me.holds_only(strike.weapon);
            let lead = if off_hand_leads { Strike::melee(WeaponSlot(0)) } else { strike };
            let Fight { combatants, turn, .. } = &mut **self;
            turn.swings.clear();
            combatants[turn.actor.index()].add_routine(lead, full, &mut turn.swings);
            next = place(&turn.swings);
            if combatants[turn.actor.index()].swings_at_once(strike) {
                // With nothing else left to give up, those swings are the whole routine.
                let has_time = turn.budget.actions() > 0
                    && turn.swings.iter().any(|swing| swing.strike != strike);
                turn.full_attack = !has_time;
                turn.swings.retain(|swing| has_time || swing.strike == strike);
            }
        }
        match next {
            Some(index) => self.turn.swings.remove(index),
            None => self.actor().swing(strike),
        }
    }

    #[inline]
    pub(super) fn adopt_style(&mut self, style: Style) {
        let me = self.turn.actor;
        if std::mem::replace(&mut self.get_mut(me).style, style) != style {
            self.reassess(me);
        }
    }
}
