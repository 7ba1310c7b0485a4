//! One event as a sentence.

use super::Story;
use crate::combat::{
    Act, AttackRoll, Chance, Check, CombatantId, DamagePart, Event, Pace, Provocation, Roll, Sum,
    Unaffected,
};
use crate::dice::Dice;
use crate::report::text::{BOLD, DIM, plain, words};
use crate::rules::{ConditionId, Form, Power, Tag, Trigger};

/// Each modifier of a sum, after `lead`.
pub fn modifiers(sum: &Sum<'_>, lead: &str) -> String {
    let parts: Vec<_> =
        sum.parts().iter().map(|(label, amount)| format!("{} {amount:+}", plain(label))).collect();
    if parts.is_empty() { String::new() } else { format!("{lead}{}", parts.join(", ")) }
}

/// `11+4 = 15`.
fn total(roll: &Roll<'_>) -> String {
    format!("{}{:+} = {}", roll.die, roll.bonus.total, roll.total())
}

fn aside(details: &str) -> String {
    if details.is_empty() { String::new() } else { format!("  {DIM}[{details}]{DIM:#}") }
}

fn against_dc(roll: &Roll<'_>, dc: i32, success: bool) -> String {
    format!(
        "{} vs DC {dc}, {}{}",
        total(roll),
        if success { "success" } else { "failure" },
        aside(&modifiers(&roll.bonus, ""))
    )
}

fn check_name(check: Check) -> &'static str {
    match check {
        Check::Concentration => "Concentration",
        Check::SpellResistance => "to beat spell resistance",
        Check::Heal => "Heal",
        Check::Aid => "to aid",
        Check::BreakFree => "to break free",
        Check::Trip => "to trip",
        Check::Disarm => "to disarm",
        Check::BullRush => "to push",
        Check::Grab => "to hold",
        Check::Crush => "to crush",
        Check::Pin => "to pin",
        Check::Escape => "to escape",
        Check::DrawWeapon => "to draw a weapon in spite of",
    }
}

fn opening(provocation: Provocation) -> &'static str {
    match provocation {
        Provocation::Moving => "moves",
        Provocation::Casting => "casts",
        Provocation::Drinking => "uses a potion",
        Provocation::Shooting => "shoots",
        Provocation::Loading => "loads",
        Provocation::Fetching => "reaches for an item",
        Provocation::PickingUp => "bends down",
        Provocation::StandingUp => "gets up",
        Provocation::Punching => "swings a fist",
        Provocation::Maneuvering => "closes in",
        Provocation::Stabilizing => "gives first aid",
        Provocation::Finishing => "lines up a killing blow",
    }
}

impl Story<'_> {
    /// The subject of an event and what is said of it, or `None` if it goes without saying.
    pub(super) fn sentence(&self, event: &Event<'_>) -> Option<(CombatantId, String)> {
        Some(match *event {
            Event::Arrive { actor, at } => (actor, format!("arrives at {at}")),
            Event::Move { actor, ref path, feet, pace, .. } => {
                let verb = match pace {
                    Pace::Walk => "moves",
                    Pace::Step => "steps",
                    Pace::Withdraw => "withdraws",
                    Pace::Run => "runs",
                    Pace::Charge => "rushes",
                    Pace::Forced => "shifts",
                };
                (actor, format!("{verb} {feet} ft to {}", path.last()?))
            }
            Event::Act { actor, act, using, target } => (actor, self.act(act, using, target)),
            Event::Attack(ref attack) => (attack.actor, self.attack(attack)),
            Event::Save { actor, save, against, ref roll, dc, success } => (
                actor,
                format!(
                    "rolls {} against {}: {}",
                    save.label(),
                    words(against),
                    against_dc(roll, dc, success)
                ),
            ),
            Event::Check { actor, check, ref roll, dc, success } => {
                (actor, format!("rolls {}: {}", check_name(check), against_dc(roll, dc, success)))
            }
            Event::Contest { actor, target, check, ref roll, ref opposed, success } => {
                let details = aside(&format!(
                    "{}{}",
                    modifiers(&roll.bonus, ""),
                    modifiers(&opposed.bonus, " | against ")
                ));
                let result = if success { "success" } else { "failure" };
                (
                    actor,
                    format!(
                        "rolls {} {}: {} vs {}, {result}{details}",
                        check_name(check),
                        self.name(target),
                        total(roll),
                        total(opposed)
                    ),
                )
            }
            Event::Chance { actor, chance, roll, percent, success } => {
                let (yes, no) = match chance {
                    Chance::Stabilize => ("stops bleeding", "keeps bleeding"),
                    Chance::SpellFailure => ("fumbles the spell", "gets the spell right"),
                    Chance::AvertGaze => {
                        ("keeps from meeting the gaze", "meets the gaze all the same")
                    }
                };
                (
                    actor,
                    format!(
                        "{}{}",
                        if success { yes } else { no },
                        aside(&format!("d100 {roll}, {percent}% chance"))
                    ),
                )
            }
            Event::Use { actor, power, ref targets, defensively, .. } => {
                (actor, self.usage(actor, power, targets, defensively))
            }
            Event::Turning { actor, ref roll, max_hit_dice, total_hit_dice } => (
                actor,
                format!(
                    "rolls to turn: {}, for up to {max_hit_dice} Hit Dice each and {total_hit_dice} in all",
                    total(roll)
                ),
            ),
            Event::Unaffected { target, by, reason: Unaffected::Immune } => {
                (target, format!("is not affected by {}", words(by)))
            }
            Event::Unaffected { target, reason: Unaffected::Evasion, .. } => {
                (target, "evades it entirely".into())
            }
            Event::Damage { source: None, target, hp, .. } => {
                (target, format!("loses 1 hp, down to {hp}"))
            }
            Event::Damage { target, amount, nonlethal, hp, ref parts, .. } => {
                let dice: Vec<_> = parts.iter().map(|part| self.damage(part)).collect();
                let result = match nonlethal {
                    _ if amount == 0 => "no damage".to_owned(),
                    0 => format!("{amount} damage, down to {hp} hp"),
                    _ if nonlethal == amount => format!("{amount} nonlethal damage"),
                    _ => format!("{amount} damage, {nonlethal} of it nonlethal, down to {hp} hp"),
                };
                (target, format!("takes {result}{}", aside(&dice.join("; "))))
            }
            Event::Heal { target, amount: 0, nonlethal: nonlethal @ 1.., .. } => {
                (target, format!("recovers from {nonlethal} nonlethal damage"))
            }
            Event::Heal { target, amount, hp, .. } => {
                (target, format!("regains {amount} hp, up to {hp}"))
            }
            Event::Drain { target, ability: Some(ability), amount, left } => {
                (target, format!("loses {amount} {}, down to {left}", ability.label()))
            }
            Event::Drain { target, amount, left, .. } => {
                (target, format!("is drained of {amount} of its levels, down to {left}"))
            }
            Event::Vigor { target, hp, max_hp } => (target, format!("now has {hp}/{max_hp} hp")),
            Event::Condition { target, condition, active, implied: false, source } => {
                (target, self.condition(target, condition, active, source)?)
            }
            Event::Effect { target, name, active: true } => {
                (target, format!("is under {}", words(name)))
            }
            Event::Effect { target, name, .. } => {
                (target, format!("is no longer under {}", words(name)))
            }
            Event::Initiative { .. }
            | Event::Round
            | Event::Turn { .. }
            | Event::Zone { .. }
            | Event::Condition { .. } => return None,
        })
    }

    fn act(&self, act: Act, using: Option<&str>, target: Option<CombatantId>) -> String {
        let (thing, whom) = (
            words(using.unwrap_or_default()),
            target.map(|target| self.name(target)).unwrap_or_default(),
        );
        match act {
            Act::DrawWeapon => format!("draws the {thing}"),
            Act::Drop => format!("drops the {thing}"),
            Act::Load => format!("loads the {thing}"),
            Act::Fetch => format!("takes out the {thing}"),
            Act::PickUp => format!("picks up the {thing}"),
            Act::StandUp => "stands up".into(),
            Act::Rout => format!("{BOLD}has done nothing but run, and is out of the fight{BOLD:#}"),
            Act::Leave => format!("{BOLD}escapes by the exit{BOLD:#}"),
            Act::TotalDefense => "gives itself over to defence".into(),
            Act::Charge => format!("charges {whom}"),
            Act::Cleave => format!("cleaves on into {whom}"),
            Act::CoupDeGrace => format!("deals {whom} a coup de grace with the {thing}"),
            Act::Trip => format!("tries to trip {whom}"),
            Act::Grapple => format!("tries to grab {whom}"),
            Act::Disarm => format!("tries to disarm {whom}"),
            Act::BullRush => format!("bull rushes {whom}"),
            Act::AidAttack => format!("tries to help {whom} hit"),
            Act::AidDefense => format!("tries to shield {whom}"),
            Act::Stabilize => format!("tends the wounds of {whom}"),
            Act::BeginAction => format!("begins a long action: {thing}"),
            Act::BeginCasting => format!("begins casting {thing}"),
            Act::HoldCharge => format!("holds the charge of {thing}"),
            Act::Disrupted => format!("fails to use {thing}"),
        }
    }

    fn attack(&self, attack: &AttackRoll<'_>) -> String {
        let (target, weapon) = (self.name(attack.target), words(attack.using));
        let deed = match attack.opportunity {
            Some(provocation) => format!(
                "takes an attack of opportunity with {weapon} as {target} {}",
                opening(provocation)
            ),
            None if attack.thrown => format!("throws the {weapon} at {target}"),
            None if attack.ranged => format!("shoots at {target} with {weapon}"),
            None => format!("attacks {target} with {weapon}"),
        };
        let confirming = attack
            .confirmation
            .map(|die| format!(" ({die}{:+} to confirm)", attack.roll.bonus.total))
            .unwrap_or_default();
        let result = match attack.roll.die {
            _ if attack.critical => format!("{BOLD}critical hit{BOLD:#}{confirming}"),
            _ if attack.hit && !confirming.is_empty() => {
                format!("hit, but no critical{confirming}")
            }
            _ if attack.hit => "hit".into(),
            _ if attack.concealed => "miss, through concealment".into(),
            1 => "miss, on a natural 1".into(),
            _ => "miss".into(),
        };
        let armor = modifiers(&attack.ac, "").replacen("base +10", "AC 10", 1);
        let details = [modifiers(&attack.roll.bonus, ""), armor]
            .into_iter()
            .filter(|part| !part.is_empty())
            .collect::<Vec<_>>()
            .join(" | ");
        let ac = if attack.touch { "touch AC" } else { "AC" };
        format!(
            "{deed}: {} vs {ac} {}, {result}{}",
            total(&attack.roll),
            attack.ac.total,
            aside(&details)
        )
    }

    fn usage(
        &self,
        actor: CombatantId,
        power: &Power,
        targets: &[CombatantId],
        defensively: bool,
    ) -> String {
        let verb = match power.form {
            Form::Spell => "casts",
            Form::Potion if targets == [actor] => "drinks the",
            Form::Potion | Form::Wand => "uses the",
            Form::Scroll => "reads the",
            Form::SpellLike | Form::Innate if power.trigger == Trigger::Action => "uses",
            Form::SpellLike | Form::Innate => "uses its",
        };
        let name =
            |&id: &CombatantId| if id == actor { "itself".to_owned() } else { self.name(id) };
        let names: Vec<_> = targets.iter().filter(|_| targets != [actor]).map(name).collect();
        let whom =
            if names.is_empty() { String::new() } else { format!(" on {}", names.join(", ")) };
        format!(
            "{verb} {BOLD}{}{BOLD:#}{}{whom}",
            words(&power.name),
            if defensively { " defensively" } else { "" }
        )
    }

    fn damage(&self, part: &DamagePart) -> String {
        let mut text = part.dice.to_string();
        if part.sneak_attack != Dice::NONE {
            text += &format!(" and {} sneak attack", part.sneak_attack);
        }
        if part.kind != Tag::UNTYPED {
            text += &format!(" {}", words(self.scenario.rules.vocabulary.word(part.kind)));
        }
        let before_wards = if part.halved { part.rolled / 2 } else { part.rolled }.max(1);
        if part.dealt != part.rolled {
            text += &format!(", rolled {}", part.rolled);
        }
        text += if part.halved { ", halved" } else { "" };
        match part.dealt.cmp(&before_wards) {
            std::cmp::Ordering::Less => text + &format!(", {} stopped", before_wards - part.dealt),
            std::cmp::Ordering::Greater => text + ", vulnerable",
            std::cmp::Ordering::Equal => text,
        }
    }

    fn condition(
        &self,
        target: CombatantId,
        condition: ConditionId,
        active: bool,
        source: Option<CombatantId>,
    ) -> Option<String> {
        use ConditionId as C;
        let name = words(&self.scenario.rules.condition(condition).name);
        let is_down = self.board.is_down(target);
        let told_otherwise =
            matches!(condition, C::FLAT_FOOTED | C::CHARGING | C::RUNNING | C::TOTAL_DEFENSE);
        Some(match (condition, active) {
            _ if told_otherwise => return None,
            (C::DEAD, true) => format!("{BOLD}is killed{BOLD:#}"),
            (C::DYING, true) => format!("{BOLD}falls, dying{BOLD:#}"),
            (C::PRONE, true) if is_down => return None,
            (C::PRONE, true) => "falls prone".into(),
            (C::AVERTING_EYES, true) => "averts its eyes".into(),
            (C::EYES_SHUT, true) => "shuts its eyes".into(),
            (C::SHAKEN | C::FRIGHTENED | C::PANICKED, true) if source.is_some() => {
                format!("is {name} by {}", self.name(source?))
            }
            (_, true) => format!("is {name}"),
            (C::PRONE | C::DYING, false) => return None,
            (_, false) if is_down || condition.is_posture() => return None,
            (C::STABLE, false) => "comes round".into(),
            (_, false) => format!("is no longer {name}"),
        })
    }
}
