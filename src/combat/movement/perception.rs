//! What one creature can see or sense of another, and whether its enemies know where it is.
//!
//! Walls hide nobody, and what one finds out, all who are against that creature know.

use crate::combat::commands::CombatantId;
use crate::combat::state::{Act, Check, Combatant, Fight, Presence, Referee};
use crate::grid::Space;
use crate::rules::{ConditionId, Sense, Switch, Tag};

/// The Listen DC to tell the square of one who is fighting. It is 1 more for each 10 feet.
const PINPOINT_DC: i32 = 20;

/// How far the ethereal see the material, in squares.
const ETHEREAL_SIGHT: i32 = 12;

/// How well one makes out another, apart from that one's own concealment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sight {
    Clear,
    /// By blindsight or true seeing, which nothing that fools the eyes can mislead.
    Sensed,
    /// Through fog, from close by.
    Dim,
    Lost,
}

impl Combatant<'_> {
    /// How far a sense reaches, in squares, if it has it.
    #[inline]
    pub(in crate::combat) fn sense(&self, sense: Sense) -> Option<i32> {
        let ranges = self.traits().map(|traits| traits.senses[sense]);
        (self.stats.has_rare_parts && !self.has(Switch::NoSenses))
            .then(|| ranges.max())?
            .filter(|&range| range > 0)
    }

    /// Whether it would see `other` with nothing between them.
    pub fn sees_through(&self, other: &Combatant<'_>) -> bool {
        !other.has(Switch::Invisible)
            || other.has(Switch::Outlined)
            || self.has(Switch::SeesInvisible)
            || (self.has(Switch::Blinks) && other.has(Switch::Ethereal))
            || (self.has(Switch::SeesFellows) && other.has(Switch::SeesFellows))
    }

    /// Whether it is harder to see from some places, or for some foes, than for others.
    pub(in crate::combat) fn is_veiled(&self) -> bool {
        !self
            .stats
            .switches
            .is_disjoint(Switch::Invisible | Switch::InSmoke | Switch::StrikesUnseen)
    }

    pub fn sees_invisible(&self) -> bool {
        self.has(Switch::SeesInvisible) || self.sense(Sense::TrueSeeing).is_some()
    }

    pub fn has_blindsight(&self) -> bool {
        self.sense(Sense::Blindsight).is_some()
    }
}

impl<'a> Fight<'a> {
    /// Of `other` in `space`, to a `viewer` in `from`.
    #[inline(always)]
    pub fn sight(
        &self,
        (viewer, from): (&Combatant<'_>, Space),
        other: (&Combatant<'_>, Space),
    ) -> Sight {
        if self.is_unusual { self.unusual_sight((viewer, from), other) } else { Sight::Clear }
    }

    fn unusual_sight(
        &self,
        (viewer, from): (&Combatant<'_>, Space),
        (other, space): (&Combatant<'_>, Space),
    ) -> Sight {
        let distance = || self.map.distance_with_rise(from, space, viewer.rise_to(other));
        if viewer.host == Some(other.id) || other.host == Some(viewer.id) {
            Sight::Clear
        } else if viewer.has(Switch::Ethereal)
            && !other.has(Switch::Ethereal)
            && distance() > ETHEREAL_SIGHT
        {
            Sight::Lost
        } else if viewer.sense(Sense::Blindsight).is_some_and(|range| distance() <= range)
            || (viewer.sense(Sense::TrueSeeing).is_some_and(|range| distance() <= range)
                && !viewer.has(Switch::Blind)
                && viewer.height.min(other.height) >= 0
                && !other.has(Switch::InSmoke)
                && !self.has_fog_between((from, viewer.height), (space, other.height)))
        {
            Sight::Sensed
        } else if viewer.has(Switch::Blind)
            || !viewer.sees_through(other)
            || viewer.height.min(other.height) < 0
        {
            Sight::Lost
        } else if !self.has_veils
            || !(other.has(Switch::InSmoke)
                || self.has_fog_between((from, viewer.height), (space, other.height)))
        {
            Sight::Clear
        } else if distance() <= 1 {
            Sight::Dim
        } else {
            Sight::Lost
        }
    }

    /// Whether a `viewer` in `from` can see `other` in `space`, or as good as see it, walls aside.
    #[inline(always)]
    pub fn sees_from(
        &self,
        viewer: (&Combatant<'_>, Space),
        other: (&Combatant<'_>, Space),
    ) -> bool {
        match self.sight(viewer, other) {
            Sight::Clear | Sight::Dim => !other.0.stats.is_unseen,
            Sight::Sensed => true,
            Sight::Lost => false,
        }
    }

    #[inline]
    pub fn sees(&self, viewer: &Combatant<'_>, other: &Combatant<'_>) -> bool {
        self.sees_from((viewer, viewer.space), (other, other.space))
    }

    /// Whether `viewer` can tell the square of `other` by any of its senses.
    fn pinpoints(&self, viewer: &Combatant<'_>, other: &Combatant<'_>) -> bool {
        let within = |sense, distance| viewer.sense(sense).is_some_and(|range| distance <= range);
        let (distance, across) = (
            self.distance(viewer, viewer.space, other),
            self.map.distance(viewer.space, other.space),
        );
        let is_grounded = |one: &Combatant<'_>| one.height <= 0 && !one.has(Switch::Incorporeal);
        self.sight((viewer, viewer.space), (other, other.space)) != Sight::Lost
            || viewer.grapplers.contains(&other.id)
            || (other.has(Switch::InSmoke)
                && !viewer.has(Switch::Blind)
                && viewer.sees_through(other))
            || ((within(Sense::Blindsense, distance)
                || (distance <= 1 && within(Sense::Scent, distance)))
                && self.has_line_to(viewer, viewer.space, other))
            || (is_grounded(viewer) && is_grounded(other) && within(Sense::Tremorsense, across))
    }

    fn watchers(&self, one: &Combatant<'_>) -> impl Iterator<Item = &Combatant<'a>> + Clone {
        let side = one.side;
        self.combatants.iter().filter(move |other| {
            other.standing && other.side != side && !other.is(ConditionId::UNCONSCIOUS)
        })
    }

    /// The enemies of `me` that are hidden, and could be found.
    pub fn hidden_enemies(
        &self,
        me: &Combatant<'_>,
    ) -> impl Iterator<Item = &Combatant<'a>> + Clone {
        let side = me.side;
        let is_sought = move |one: &&Combatant<'_>| {
            one.is_hidden && one.in_fight && one.side != side && !one.has(Switch::Untouchable)
        };
        self.combatants.iter().filter(is_sought)
    }
}

impl Referee<'_, '_> {
    /// Works out who is hidden. One who stays where it was last seen is not, unless the fight is only `starting`.
    pub(in crate::combat) fn look_around(&mut self, starting: bool) {
        self.has_veils = self.present().any(Combatant::is_veiled)
            || self.zones.iter().any(|zone| zone.ground.fog);
        for who in self.ids() {
            let one = &self[who];
            if one.has(Switch::Untouchable) {
                self.get_mut(who).is_hidden = true;
                continue;
            }
            let has_slipped_away = one.at != one.last_known
                || (starting && (one.has(Switch::Invisible) || one.height < 0));
            if !(has_slipped_away || one.is_hidden)
                || !one.is_present()
                || self.watchers(one).next().is_none()
            {
                continue;
            }
            let smells = |viewer: &Combatant<'_>| {
                viewer
                    .sense(Sense::Scent)
                    .is_some_and(|range| self.distance(viewer, viewer.space, one) <= range)
            };
            let is_found = self.watchers(one).any(|viewer| self.pinpoints(viewer, one));
            let is_smelt = !is_found && self.watchers(one).any(smells);
            if is_found || has_slipped_away {
                self.set_hidden(who, !is_found);
            }
            if is_smelt {
                self.get_mut(who).last_known = self[who].at;
            }
        }
    }

    /// Takes out of the fight the enemies whose whereabouts the actor does not know.
    pub fn remove_hidden_enemies(&mut self) {
        for who in Vec::from_iter(self.hidden_enemies(self.actor()).map(|one| one.id)) {
            self.release(who);
            self.take_off_the_map(who, Act::Leave, Presence::Gone);
        }
    }

    fn set_hidden(&mut self, who: CombatantId, is_hidden: bool) {
        let one = self.get_mut(who);
        one.last_known = if is_hidden { one.last_known } else { one.at };
        if std::mem::replace(&mut one.is_hidden, is_hidden) != is_hidden {
            self.announce(who, if is_hidden { Act::Hide } else { Act::Found }, None, None);
        }
    }

    /// An attack from beside its target gives away the attacker's square, and any other its whereabouts.
    pub(in crate::combat) fn give_away(&mut self, attacker: CombatantId, target: CombatantId) {
        let me = &self[attacker];
        if me.has(Switch::Untouchable) || me.at == me.last_known && !me.is_hidden {
        } else if self.distance(me, me.space, &self[target]) <= 1 {
            self.set_hidden(attacker, false);
        } else {
            self.get_mut(attacker).last_known = self[attacker].at;
        }
    }

    /// The Listen checks that `me` gets as its turn starts, for each hidden enemy that it has any chance to place.
    pub(in crate::combat) fn listen(&mut self, me: CombatantId) {
        if self.rules.own_score(Tag::LISTEN).is_none() || !self[me].can_act() {
            return;
        }
        let is_audible = |one: &&Combatant<'_>| {
            one.standing && one.stats.switches.is_disjoint(Switch::Incorporeal | Switch::Noiseless)
        };
        for who in
            Vec::from_iter(self.hidden_enemies(&self[me]).filter(is_audible).map(|one| one.id))
        {
            let dc = PINPOINT_DC + self.distance(&self[me], self[me].space, &self[who]) / 2;
            let bonus = self[me].own_score(Tag::LISTEN, &[], self.detailed);
            if bonus.total + 20 >= dc && self.roll_check(me, Check::Listen, bonus, dc) {
                self.set_hidden(who, false);
            }
        }
    }
}
