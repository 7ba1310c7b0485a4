//! Effects that put a creature somewhere else: teleporting and pushing.

use crate::combat::commands::{Aim, CombatantId, Pace};
use crate::combat::state::{Combatant, Fight, Instrument, Referee};
use crate::dice::Dice;
use crate::grid::{Space, Square};
use crate::rules::Tag;

impl<'a> Fight<'a> {
    /// The allies whom `user` takes along, if it has `room` for so many Medium creatures. Each size up takes twice as much.
    fn passengers(&self, user: &Combatant<'a>, mut room: i32) -> Vec<CombatantId> {
        let beside = self.present().filter(|one| {
            one.id != user.id
                && !one.opposes(user)
                && !one.is_immune(Tag::TELEPORTATION)
                && self.distance(user, user.space, one) <= 1
        });
        let fits = |one: &&Combatant<'a>| {
            let takes = 1 << one.creature.size.steps().max(0);
            let fits = takes <= room;
            room -= if fits { takes } else { 0 };
            fits
        };
        beside.filter(fits).map(|one| one.id).collect()
    }

    /// What it is worth that the actor, and those for whom it has `room`, are at a place and not where they are.
    pub(super) fn escape_worth(&self, room: i32, aim: &Aim) -> f64 {
        let (me, &Aim::Place(to)) = (self.actor(), aim) else { return 0.0 };
        let others =
            self.passengers(me, room).into_iter().map(|id| self.gain_by_leaving(&self[id], to));
        (self.gain_by_leaving(me, to) + others.sum::<f64>()).max(0.0)
    }

    /// The blows that `me` is spared if it is hard pressed, or else the loss of its own.
    fn gain_by_leaving(&self, me: &Combatant<'a>, to: Square) -> f64 {
        let danger = |space: Space| -> f64 {
            let moves = |foe: &Combatant<'_>| {
                f64::from((self.map.distance(foe.space, space) - foe.melee_reach()).max(0))
                    / f64::from(foe.stats.speed.max(1))
            };
            let foes =
                self.enemies(me).filter(|foe| foe.can_act() && self.could_close_with(foe, me));
            foes.map(|foe| foe.might(false) * (1.0 - moves(foe) / 2.0).clamp(0.0, 1.0).powi(2))
                .sum()
        };
        let (is_held, hp) =
            (!me.grapplers.is_empty() || me.host.is_some(), f64::from(me.hp.max(0)));
        let gain = danger(me.space) - danger(Space::new(to, me.gait().span)) - me.might(false);
        let is_pressed =
            is_held || (self.threats_to(me, me.space).next().is_some() && gain * 2.0 > hp);
        if is_pressed {
            (gain + f64::from(is_held) * hp).clamp(0.0, hp) / 2.0
        } else {
            -me.might(false)
        }
    }

    /// The squares, up to so many, that there is room to push `subject` through, straight away from `user`.
    /// One who is pulled `towards` the user turns to it at each step, so as not to pass it.
    pub(super) fn way_of_push(
        &self,
        user: &Combatant<'a>,
        subject: &Combatant<'a>,
        (squares, towards): (i32, bool),
    ) -> Vec<Square> {
        let step = |&from: &Square| {
            let space = if towards { Space::new(from, subject.gait().span) } else { subject.space };
            let to = from.offset(heading(user.space, space, towards));
            let is_open = to != from && self.map.step_cost(subject.gait(), from, to).is_some();
            (is_open && self.fits(subject, to)).then_some(to)
        };
        let is_free = subject.grapplers.is_empty() && subject.height >= 0;
        let most = if is_free { squares as usize } else { 0 };
        std::iter::successors(Some(subject.at), step).skip(1).take(most).collect()
    }
}

impl Referee<'_, '_> {
    pub(super) fn teleport(&mut self, user: CombatantId, room: i32, aim: &Aim) {
        let &Aim::Place(place) = aim else { return };
        for who in std::iter::once(user).chain(self.passengers(&self[user], room)) {
            self.let_out(who);
            self.release(who);
            let zones = Vec::from_iter(self.zones.iter().map(|zone| zone.cause.casting));
            self.detach(who, |one| zones.iter().any(|&zone| one.binds_to(zone)));
            self.get_mut(who).height = 0;
            let to = self.free_square_near(&self[who], place, who).unwrap_or(place);
            self.displace(who, to, Pace::Teleport);
            self.refresh(who);
        }
    }

    pub(super) fn lift(&mut self, who: CombatantId, squares: i32) {
        let height = (self[who].height + squares).clamp(0, self.rules.constants.ceiling);
        self.set_height(who, height, Pace::Forced);
        self.turn.interrupted |= who == self.turn.actor;
    }

    /// One who is stopped short takes the dice of a `collision`, and so does a creature that stops it.
    pub(super) fn push(
        &mut self,
        user: CombatantId,
        target: CombatantId,
        (squares, towards): (i32, bool),
        collision: Option<Dice>,
    ) {
        let direction = heading(self[user].space, self[target].space, towards);
        let way = self.way_of_push(&self[user], &self[target], (squares, towards));
        self.shift(target, way.last().copied().unwrap_or(self[target].at));
        self.turn.interrupted |= target == self.turn.actor;
        let is_stopped = (way.len() as i32) < squares && self[target].grapplers.is_empty();
        let Some(dice) = collision.filter(|_| is_stopped) else {
            return;
        };
        let beyond = Space::new(self[target].at.offset(direction), self[target].gait().span);
        let obstacle =
            self.occupants(&self[target], beyond).find(|one| one.is_in_the_way()).map(|one| one.id);
        for who in std::iter::once(target).chain(obstacle) {
            let packet = self[who].packet(dice, Tag::UNTYPED, None, false);
            self.strike((user, Instrument::Nothing), who, &[packet]);
        }
    }
}

fn heading(user: Space, subject: Space, towards: bool) -> (i32, i32) {
    if towards { subject.heading(user) } else { user.heading(subject) }
}
