//! The options of powers that are aimed at a place: summonings, walls, fog, teleporting and trampling.
//!
//! Each has a few likely aims from where its user stands, which are all scored.

use std::cell::OnceCell;

use super::OptionLister;
use super::powers::Usage;
use crate::combat::{Aim, Combatant, CombatantId};
use crate::grid::{Shape, Space, Square};
use crate::rules::{Affects, Change, Power};

/// How far away a place to teleport to is looked for, in squares.
const JUMPS: [i32; 3] = [6, 12, 24];

impl<'a> OptionLister<'_, '_, 'a> {
    #[cold]
    pub(super) fn places(&mut self, usage: Usage) {
        let (fight, me, power) = (self.fight, self.me, self.me.power(usage.slot));
        let mut aims: Vec<(Aim, CombatantId)> =
            self.aims_of_own(power).into_iter().map(|aim| (aim, me.id)).collect();
        for enemy in fight.enemies(me).filter(|enemy| enemy.is_standing()) {
            aims.extend(self.aims_against(power, enemy).into_iter().map(|aim| (aim, enemy.id)));
        }
        for (aim, target) in aims {
            if fight.check_aim(power, me.space, &aim).is_ok()
                && (usage.fetch.is_some() || fight.check_use(usage.slot, &aim, false).is_ok())
            {
                self.offer_use(
                    usage,
                    (self.context.here(), None),
                    (&aim, target),
                    &OnceCell::new(),
                );
            }
        }
    }

    fn clamped(&self, square: Square) -> Square {
        let Space { min, max } = self.fight.map.bounds();
        Square::new(square.x.clamp(min.x, max.x), square.y.clamp(min.y, max.y))
    }

    /// Those that go by where the actor is.
    fn aims_of_own(&self, power: &Power) -> Vec<Aim> {
        let me = self.me;
        match (power.affects, power.blast()) {
            (_, Some(shape)) => vec![Aim::Area { origin: me.space.min.into(), shape, level: 0 }],
            (Affects::Place, _) if power.has(|change| matches!(change, Change::Teleport(_))) => {
                let jumps = JUMPS.map(|far| {
                    Shape::COMPASS
                        .map(|(dx, dy)| (dx * far.min(power.range), dy * far.min(power.range)))
                });
                jumps
                    .into_iter()
                    .flatten()
                    .map(|offset| Aim::Place(self.clamped(me.at.offset(offset))))
                    .collect()
            }
            (Affects::Place, _) => vec![Aim::Place(me.at)],
            (Affects::User | Affects::Aura(_), _) => vec![Aim::Unaimed],
            _ => Vec::new(),
        }
    }

    fn aims_against(&self, power: &Power, enemy: &Combatant<'a>) -> Vec<Aim> {
        let (fight, me) = (self.fight, self.me);
        match (power.affects, power.blast()) {
            (_, Some(shape)) => vec![Aim::Area { origin: enemy.space.min.into(), shape, level: 0 }],
            (Affects::Place, _) if !power.has(|change| matches!(change, Change::Teleport(_))) => {
                let on_the_way =
                    me.at.line_to(enemy.at).filter(|&at| !enemy.space.contains(at)).map(Aim::Place);
                on_the_way
                    .filter(|aim| fight.check_aim(power, me.space, aim).is_ok())
                    .last()
                    .into_iter()
                    .collect()
            }
            (Affects::Trample(_), _) => {
                let ends = enemy.space.grown(1).anchors(me.gait().span).squares().map(Aim::Place);
                ends.filter(|aim| !fight.subjects(me, power, me.space, aim).is_empty()).collect()
            }
            (Affects::Wall(length), _) => {
                // Across the way between the two: through the enemy, just before it, and just before the actor.
                let (dx, dy) = me.space.heading(enemy.space);
                let nearest = |space: Space, (dx, dy): (i32, i32)| {
                    Square::new(
                        if dx > 0 { space.min.x } else { space.max.x },
                        if dy > 0 { space.min.y } else { space.max.y },
                    )
                };
                let (face, front) = (nearest(enemy.space, (dx, dy)), nearest(me.space, (-dx, -dy)));
                let centres = [face, face.offset((-dx, -dy)), front.offset((dx, dy))];
                let rows = centres.into_iter().flat_map(|centre| {
                    [(dx != 0, (0, 1)), (dy != 0, (1, 0))]
                        .map(|(crosses, along)| self.row(centre, along, length).filter(|_| crosses))
                });
                rows.flatten().collect()
            }
            _ => Vec::new(),
        }
    }

    /// The longest row through `centre` that stops at the map's walls.
    fn row(&self, centre: Square, (dx, dy): (i32, i32), length: i32) -> Option<Aim> {
        let map = self.fight.map;
        let at = |steps: i32| centre.offset((dx * steps, dy * steps));
        let room = |sign: i32| {
            (1..length).take_while(|steps| !map.is_wall(at(sign * steps))).count() as i32
        };
        let back = room(-1).min((length / 2).max(length - 1 - room(1)));
        Aim::row(at(-back), at(room(1).min(length - 1 - back))).filter(|_| !map.is_wall(centre))
    }
}
