//! Rules of thumb for what conditions, traits and creatures are worth, so that an archetype can weigh a
//! spell that it has never heard of against plain damage.
//!
//! An effect changes some share of a creature's use in the fight, for some share of the fight. Both
//! shares times what is at stake in that creature is its worth: putting a foe to sleep for good is worth
//! as much as cutting it down. The figures are judgement, not rules.

use crate::combat::commands::Strike;
use crate::combat::state::{ActiveEffect, Combatant, EffectState, Fight, Instrument};
use crate::rules::{
    Affects, Bonus, Change, ConditionId, Ending, Locomotion, Might, Power, Sense, Stat, Switch,
    Tag, Traits, Trigger,
};

/// An effect that lasts this many rounds lasts for all that matters of a fight.
pub const HORIZON: f64 = 4.0;
/// The share that one point of an ability is worth.
pub(super) const ABILITY_POINT: f64 = 0.03;
/// The share that one negative level is worth.
pub(super) const LEVEL: f64 = 0.12;
/// The share that a point of a resistance is worth, and the most points that count.
const RESISTANCE_POINT: f64 = 0.005;
const MOST_RESISTED: i32 = 40;
/// How often a bonus that counts only against something does count.
const SOMETIMES: f64 = 0.25;

impl Combatant<'_> {
    /// Whether any weapon or power of its deals this type of damage, or has this tag.
    fn deals(&self, kind: Tag) -> bool {
        let weapons = Strike::all(self.creature).map(|strike| self.instrument(strike));
        weapons.chain(self.creature.powers.iter().map(Instrument::Power)).any(|one| one.is(kind))
    }

    /// Whether an attack would end something that protects it, such as invisibility.
    pub fn loses_by_attacking(&self) -> bool {
        let protects = |traits: &Traits| traits.bonuses.is_empty();
        self.active_effects.iter().any(|one| {
            one.ends_on(Ending::Attack)
                && one.change().and_then(Change::traits).is_some_and(protects)
        })
    }
}

impl<'a> Fight<'a> {
    fn all_enemies(&self, one: &Combatant<'_>) -> impl Iterator<Item = &Combatant<'a>> + Clone {
        let side = one.side;
        self.present().filter(move |other| other.in_fight && other.side != side)
    }

    /// The share of the enemies of `one` that are such, hidden or not.
    fn share_of_enemies(
        &self,
        one: &Combatant<'_>,
        is_such: impl Fn(&Combatant<'a>) -> bool,
    ) -> f64 {
        let enemies = self.all_enemies(one);
        enemies.clone().filter(|other| is_such(other)).count() as f64
            / enemies.count().max(1) as f64
    }

    fn gives_condition(&self, power: &Power, name: Tag) -> bool {
        power.has(|change| {
            matches!(*change, Change::Condition(id) if self.rules.condition(id).tag == name)
        })
    }

    /// The share of its enemies' might that the damage reduction of these traits would keep from `one`.
    fn share_stopped(&self, one: &Combatant<'_>, traits: &Traits) -> f64 {
        let Some(reduction) = traits.damage_reduction.iter().map(|one| one.amount).max() else {
            return 0.0;
        };
        let mights = self.all_enemies(one).map(Combatant::usual_might);
        let stopped = |might: &Might| {
            might.by_weapons * (f64::from(reduction) / might.heaviest_blow).min(1.0)
        };
        mights.clone().map(stopped).sum::<f64>()
            / mights.map(|might| might.overall).sum::<f64>().max(1.0)
    }

    /// What something that is on `subject` is worth to it.
    pub fn worth_in_force(&self, effect: &ActiveEffect<'_>, subject: &Combatant<'a>) -> f64 {
        match (effect.state, effect.change()) {
            (_, Some(Change::Summon { .. })) => 1.0,
            // It is worth that to the side that it fights for now.
            (_, Some(Change::Control(_))) => 1.0,
            (_, Some(Change::Body(..))) => 0.3,
            (EffectState::Condition(condition), _) => {
                self.condition_worth(condition, subject, true)
            }
            (EffectState::Traits(traits) | EffectState::Ward(traits, _), _) => {
                self.traits_worth(traits, subject, true)
            }
            (EffectState::Penalty(_, points), _) => -ABILITY_POINT * f64::from(points),
            (EffectState::Decoys(count), _) => 0.1 * f64::from(count.min(6)),
            (
                EffectState::TemporaryHp(_)
                | EffectState::Pending { .. }
                | EffectState::Faced { .. }
                | EffectState::Suppressed,
                _,
            ) => 0.0,
            (EffectState::Allowed(_), _) => 0.2,
            (EffectState::Aid { .. } | EffectState::Feinted, _) => 0.0,
        }
    }

    /// `in_force` asks what it is worth to a subject that has it, and not what getting it would add.
    pub(super) fn condition_worth(
        &self,
        condition: ConditionId,
        subject: &Combatant<'a>,
        in_force: bool,
    ) -> f64 {
        let parts = self.rules.condition(condition).implies.iter();
        let share = |part| {
            let traits = &self.rules.condition(part).traits;
            self.plain_worth(traits, (subject, in_force), &|_| SOMETIMES)
                + self.share_stopped(subject, traits)
        };
        parts.filter(|&part| in_force || !subject.is(part)).map(share).sum::<f64>().max(-1.0)
    }

    pub(super) fn traits_worth(
        &self,
        traits: &Traits,
        subject: &Combatant<'a>,
        in_force: bool,
    ) -> f64 {
        let gains = |switch| traits.switches.contains(switch) && (in_force || !subject.has(switch));
        let mut worth = self.plain_worth(traits, (subject, in_force), &|tag| {
            self.share_of_enemies(subject, |foe| foe.is_tagged(tag) || foe.deals(tag))
        });
        worth += self.share_stopped(subject, traits);
        if gains(Switch::Outlined) && subject.has(Switch::Invisible) {
            worth -= 0.5;
        }
        if gains(Switch::Invisible) {
            worth += 0.5
                * self.share_of_enemies(subject, |foe| {
                    !foe.sees_invisible() && !foe.has_blindsight()
                });
        }
        for &(kind, amount) in &traits.resistances {
            worth += RESISTANCE_POINT
                * f64::from(amount.min(MOST_RESISTED))
                * 2.0
                * self.share_of_enemies(subject, |foe| foe.deals(kind));
        }
        if !traits.immunities.is_empty() {
            let is_foiled = |foe: &Combatant<'a>| {
                foe.creature.powers.iter().any(|power| {
                    let is_kept_off = |&kind: &Tag| {
                        Instrument::Power(power).is(kind) || self.gives_condition(power, kind)
                    };
                    traits.immunities.iter().any(is_kept_off)
                })
            };
            worth += 0.2 * self.share_of_enemies(subject, is_foiled);
        }
        if traits.has_rare_parts {
            worth += 0.3
                * self.share_of_enemies(subject, |foe| {
                    traits.halves.iter().any(|&kind| foe.deals(kind))
                });
            for power in traits
                .triggers
                .iter()
                .filter(|power| power.trigger == Trigger::Struck && power.rough_damage() > 0.0)
            {
                worth -= self.trigger_worth(power, subject)
                    * self.share_of_enemies(subject, |foe| {
                        self.mean_harm(subject, power, foe) == 0.0
                    });
            }
        }
        let outlines = |power: &Power| {
            power.trigger == Trigger::While
                && power.has(|change| {
                    change.traits().is_some_and(|given| given.switches.contains(Switch::Outlined))
                })
        };
        if gains(Switch::SeesInvisible)
            || traits.triggers.iter().any(outlines)
            || (traits.senses[Sense::TrueSeeing] > 0 && (in_force || !subject.sees_invisible()))
        {
            worth += 0.8 * self.share_of_enemies(subject, |foe| foe.has(Switch::Invisible)).sqrt();
        }
        if traits.senses[Sense::TrueSeeing] > 0
            && (in_force || subject.sense(Sense::TrueSeeing).is_none())
        {
            worth += 0.4 * self.share_of_enemies(subject, |foe| foe.stats.concealment > 0);
        }
        if traits.speeds[Locomotion::Fly].is_some() && (in_force || !subject.can(Locomotion::Fly)) {
            worth += match self.range_of(subject) > 0 {
                true => {
                    0.8 * self.share_of_enemies(subject, |foe| {
                        !foe.can(Locomotion::Fly) && self.range_of(foe) < 8
                    })
                }
                false => {
                    0.8 * self.share_of_enemies(subject, |foe| foe.height > subject.melee_reach())
                }
            };
        }
        worth
    }

    /// The part of that which is the same whoever its enemies are, given `how_often` a bonus against something counts.
    fn plain_worth(
        &self,
        traits: &Traits,
        (subject, in_force): (&Combatant<'a>, bool),
        how_often: &dyn Fn(Tag) -> f64,
    ) -> f64 {
        let switches = traits
            .switches
            .iter()
            .filter(|&switch| in_force || !subject.has(switch))
            .filter(|&switch| {
                switch != Switch::Blind || !(subject.has_blindsight() || subject.has(Switch::Swarm))
            })
            .map(switch_worth);
        let counts = |tag| !subject.creature.tags.contains(&tag);
        let bonuses = traits.bonuses.iter().filter(|bonus| bonus.unless.is_none_or(counts));
        let bonuses = bonuses.map(|bonus| {
            let points = if in_force { bonus.amount } else { subject.gain_from(bonus) };
            f64::from(points)
                * point_worth(bonus.stat, subject.is_an_archer())
                * match bonus.against {
                    _ if !is_occasional(bonus) => 1.0,
                    // The engine's own words are for occasions, which any foe may bring about.
                    Some(tag) if tag.index() >= Tag::KNOWN.len() => how_often(tag),
                    _ => SOMETIMES,
                }
        });

        let enhancement = traits
            .enchantments
            .iter()
            .map(|one| if in_force { one.enhancement } else { subject.gain_from_enchantment(one) })
            .fold(0, i32::max);
        switches.chain(bonuses).sum::<f64>()
            + 0.01 * f64::from((traits.concealment - subject.stats.concealment).max(0))
            + 0.05 * f64::from(traits.fast_healing)
            + 0.07 * f64::from(enhancement)
            + RESISTANCE_POINT * f64::from(traits.spell_resistance)
            + 0.02
                * (traits.immunities.len().min(1)
                    + traits.halves.len()
                    + traits.takes_half.len()
                    + traits.second_saves.len()) as f64
            + traits.triggers.iter().map(|power| self.trigger_worth(power, subject)).sum::<f64>()
    }

    /// To its bearer. Triggers that a trigger gives are not looked into, so this always ends.
    fn trigger_worth(&self, power: &Power, bearer: &Combatant<'a>) -> f64 {
        let of_effect = |effect: &crate::rules::Effect| {
            let conditions = if let Change::Condition(condition) = effect.change {
                Some(self.rules.condition(condition).implies.iter())
            } else {
                None
            };
            let switches = conditions
                .into_iter()
                .flatten()
                .flat_map(|part| self.rules.condition(part).traits.switches);
            effect.likelihood(0.5 * f64::from(power.save.is_some()))
                * switches.map(switch_worth).sum::<f64>().max(-1.0)
        };
        let damage = power.rough_damage() / f64::from(bearer.stats.max_hp.max(1));
        let ill = power.effects.iter().map(of_effect).sum::<f64>() - damage;
        let cancels =
            power.effects.iter().filter(|one| matches!(one.change, Change::Cancel { .. }));
        let cancels_so_often = cancels.map(|one| one.likelihood(0.0)).fold(0.0, f64::max);
        match (power.trigger, power.affects) {
            (Trigger::Attack, _) if power.cancels() => -0.4 * cancels_so_often,
            (Trigger::Casts, _) if power.cancels() => {
                -0.6 * f64::from(bearer.creature.is_caster) * cancels_so_often
            }
            (Trigger::While, _) => {
                let given = power.effects.iter().filter_map(|effect| effect.change.traits());
                let worth = ill
                    + given
                        .map(|traits| self.plain_worth(traits, (bearer, false), &|_| SOMETIMES))
                        .sum::<f64>();
                if power.filter.only.contains(&Tag::ENEMIES) { -worth } else { worth }
            }
            // A ward against some kind of creature is worth nothing against others.
            (_, affects) if power.cancels() => {
                let is_kept_off = |foe: &Combatant<'_>| {
                    matches!(affects, Affects::User)
                        || power.filter.admits(bearer, foe, foe.creature.level)
                };
                0.4 * cancels_so_often * self.share_of_enemies(bearer, is_kept_off)
            }
            (Trigger::TurnStart | Trigger::TurnEnd, Affects::User) => {
                ill - damage * (HORIZON - 1.0)
            }
            (_, Affects::User) => SOMETIMES * ill,
            _ => -ill,
        }
    }
}

/// A bonus to one of the ruleset's own scores names it as what it is `against`.
fn is_occasional(bonus: &Bonus) -> bool {
    bonus.is_conditional() && !matches!(bonus.stat, Stat::OtherSaves | Stat::OtherDefences)
}

fn switch_worth(switch: Switch) -> f64 {
    match switch {
        Switch::NoActions | Switch::Beaten | Switch::AttacksNearest => -1.0,
        Switch::Lured => -0.9,
        Switch::Flees | Switch::NoStandardAction => -0.7,
        Switch::NoAttacks => -0.6,
        Switch::Blind => -0.5,
        Switch::SingleAction | Switch::Immobile => -0.3,
        Switch::AttacksSource => -0.15,
        Switch::HalfSpeed | Switch::LosesDex | Switch::DropsHeld => -0.08,
        Switch::ExtraAttack => 0.25,
        Switch::ExtraAction => 0.5,
        Switch::Carried | Switch::HeldAloft => -0.5,
        Switch::Crawls => -0.25,
        Switch::ImprovedCritical | Switch::IgnoresConcealment => 0.05,
        Switch::FullBaseAttack | Switch::StrikesUnseen => 0.15,
        _ => 0.0,
    }
}

/// One point on a d20 is a twentieth. Attack and AC each come as a melee and a ranged part.
fn point_worth(stat: Stat, is_an_archer: bool) -> f64 {
    match stat {
        Stat::RangedAttack | Stat::RangedDamage if is_an_archer => 0.04,
        Stat::MeleeAttack | Stat::MeleeDamage | Stat::Str if is_an_archer => 0.01,
        Stat::Armor | Stat::NaturalArmor | Stat::Dodge | Stat::BaseAttack => 0.05,
        Stat::MeleeAttack | Stat::MeleeAc | Stat::MeleeDamage | Stat::OtherDefences => 0.035,
        Stat::RangedAttack | Stat::RangedAc | Stat::RangedDamage => 0.015,
        Stat::Str | Stat::Dex | Stat::Con => ABILITY_POINT,
        Stat::Fort | Stat::Ref | Stat::Will | Stat::Int | Stat::Wis | Stat::Cha => 0.008,
        Stat::LandSpeed => 0.002,
        _ => 0.0,
    }
}
