//! The whole state of a fight: a plain value that can be cloned between commands.

use std::ops::Index;

use super::active_effect::{Moment, Zone};
use super::combatant::{Combatant, CombatantSetup, Presence};
use super::turn::Turn;
use crate::combat::commands::{Budget, CombatantId, Refusal};
use crate::dice::{FightSeed, Roller};
use crate::grid::{Locator, Map, Space, Square};
use crate::rules::{Ruleset, Trigger};

#[derive(Clone, Debug)]
pub struct Fight<'a> {
    pub rules: &'a Ruleset,
    pub map: &'a Map,
    pub(in crate::combat) combatants: Vec<Combatant<'a>>,
    /// Of their spaces, by id.
    locator: Locator,
    pub(super) rollers: Vec<Roller<'a>>,
    pub(in crate::combat) order: Vec<CombatantId>,
    /// 0 is the surprise round.
    pub(in crate::combat) round: i32,
    /// The actor's place in the order.
    pub(in crate::combat) place: usize,
    pub(in crate::combat) turn: Turn,
    pub(in crate::combat) zones: Vec<Zone<'a>>,
    /// Those with a power that strikes whoever starts a turn nearby.
    pub(in crate::combat) radiating: Vec<CombatantId>,
    /// Nobody threatens farther than this, with any weapon.
    pub(in crate::combat) longest_reach: i32,
    /// Nothing runs out before this.
    pub(in crate::combat) next_expiry: Moment,
    /// The last round in which anyone rolled an attack or save, used a power or was hurt.
    pub(super) last_activity: i32,
    /// Whether anyone may have fallen, risen, come or gone since this was last asked.
    pub(in crate::combat) standing_changed: bool,
}

impl<'a> Fight<'a> {
    /// Puts the entrants on the map, flat-footed. They must fit where they stand.
    pub fn new(
        rules: &'a Ruleset,
        map: &'a Map,
        setups: impl Iterator<Item = CombatantSetup<'a>> + Clone,
        fight_seed: FightSeed,
    ) -> Fight<'a> {
        let mut combatants = Vec::with_capacity(setups.size_hint().0);
        for (id, setup) in (0..).zip(setups.clone()) {
            let one =
                combatants.push_mut(Combatant::with_stats(rules, setup.creature, setup.rested));
            (one.id, one.name, one.side) = (CombatantId(id), setup.name, setup.side);
            one.place(map, setup.at);
            one.hp = setup.hp.unwrap_or(one.hp);
            one.surprised = setup.surprised;
            if setup.late {
                (one.presence, one.standing, one.in_fight) = (Presence::Awaited, false, false);
            }
            let due = one.due_conditions(map, &[]);
            if setup.hp.is_some() || !one.set_conditions(due) {
                one.settle(map, &[]);
            }
        }
        let radiates = |one: &&Combatant<'_>| {
            one.creature.powers.iter().any(|power| power.trigger == Trigger::Nearby)
        };
        let reach = |one: &Combatant<'_>| one.creature.longest_reach();
        Fight {
            rules,
            map,
            locator: Locator::new(map.bounds(), combatants.iter().map(|one| one.space)),
            rollers: setups.map(|setup| Roller::new(fight_seed, setup.identity)).collect(),
            order: combatants.iter().map(|combatant| combatant.id).collect(),
            round: 0,
            place: 0,
            turn: Turn::none(),
            zones: Vec::new(),
            radiating: combatants.iter().filter(radiates).map(|one| one.id).collect(),
            longest_reach: combatants.iter().map(reach).fold(0, i32::max),
            next_expiry: Moment::NEVER,
            last_activity: 0,
            standing_changed: true,
            combatants,
        }
    }

    pub fn round(&self) -> i32 {
        self.round
    }

    pub fn last_activity(&self) -> i32 {
        self.last_activity
    }

    /// Whether those who are in the fight may be others than when this was last asked.
    pub fn take_standing_changed(&mut self) -> bool {
        std::mem::take(&mut self.standing_changed)
    }

    pub fn combatants(&self) -> &[Combatant<'a>] {
        &self.combatants
    }

    /// The one whose turn it is.
    pub fn actor(&self) -> &Combatant<'a> {
        &self[self.turn.actor]
    }

    pub fn budget(&self) -> Budget {
        self.turn.budget
    }

    /// The enemies of `me` that are not beaten.
    pub fn enemies(&self, me: &Combatant<'_>) -> impl Iterator<Item = &Combatant<'a>> + Clone {
        let side = me.side;
        self.combatants.iter().filter(move |other| other.in_fight && other.side != side)
    }

    /// The allies of `me` that are not beaten, without itself.
    pub fn allies(&self, me: &Combatant<'_>) -> impl Iterator<Item = &Combatant<'a>> + Clone {
        let (id, side) = (me.id, me.side);
        self.combatants
            .iter()
            .filter(move |other| other.in_fight && other.side == side && other.id != id)
    }

    /// Everyone alive on the map.
    pub fn present(&self) -> impl Iterator<Item = &Combatant<'a>> + Clone {
        self.combatants.iter().filter(|combatant| combatant.is_present())
    }

    /// Everyone whose space meets `area`, in whatever state. The area must be at least partly on the map.
    #[inline(always)]
    pub fn near(&self, area: Space) -> impl Iterator<Item = &Combatant<'a>> + Clone {
        self.locator.meeting(area).map(|index| &self.combatants[index])
    }

    /// The distance from `space` to the nearest enemy of `me` that is not beaten, in squares.
    pub fn nearest_enemy(&self, me: &Combatant<'_>, space: Space) -> Option<i32> {
        let distances = self.enemies(me).map(|enemy| self.map.distance(space, enemy.space));
        Some(distances.fold(i32::MAX, i32::min)).filter(|&least| least < i32::MAX)
    }

    /// Fixes a combatant's next d20s.
    pub fn script_rolls(&mut self, who: CombatantId, rolls: &'a [i32]) {
        self.roller(who).script(rolls);
    }

    /// A number for breaking a tie of `who`'s on some `occasion` in this round.
    #[inline]
    pub fn tie_seed(&self, who: CombatantId, occasion: u64) -> u64 {
        self.rollers[who.index()].tie_seed(occasion << 16 | self.round as u64)
    }

    /// Someone other than the actor who is there to be acted on.
    #[inline]
    pub fn other(&self, id: CombatantId) -> Result<&Combatant<'a>, Refusal> {
        Some(&self[id])
            .filter(|one| one.is_present() && id != self.turn.actor)
            .ok_or(Refusal::NoTarget)
    }

    pub(in crate::combat) fn get_mut(&mut self, id: CombatantId) -> &mut Combatant<'a> {
        &mut self.combatants[id.index()]
    }

    /// Puts a combatant's top left on a square.
    pub(in crate::combat) fn put(&mut self, who: CombatantId, at: Square) {
        let one = &mut self.combatants[who.index()];
        let from = one.space;
        one.place(self.map, at);
        self.locator.shift(who.index(), from, one.space);
    }

    pub(in crate::combat) fn roller(&mut self, id: CombatantId) -> &mut Roller<'a> {
        &mut self.rollers[id.index()]
    }

    pub fn ids(&self) -> impl Iterator<Item = CombatantId> + use<> {
        (0..self.combatants.len() as u16).map(CombatantId)
    }

    pub(in crate::combat) fn note_fighting(&mut self, who: CombatantId) {
        self.get_mut(who).last_fought = Some(self.round);
    }

    pub(in crate::combat) fn note_activity(&mut self) {
        self.last_activity = self.round;
    }
}

impl<'a> Index<CombatantId> for Fight<'a> {
    type Output = Combatant<'a>;

    fn index(&self, id: CombatantId) -> &Combatant<'a> {
        &self.combatants[id.index()]
    }
}
