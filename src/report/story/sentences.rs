//! The one wording of each event.

use super::board::{Board, Fighter, Presence};
use super::ending;
use super::sentence::Tone::{Bad, Good, Magic, Soft, Strong, Warning};
use super::sentence::{Piece, Sentence, name, pieces};
use crate::combat::{
    Act, Chance, Check, MOST_NESTED_TRIGGERS, MOST_NEWCOMERS, MOST_TRIGGERS, Pace, Provocation,
    Unaffected,
};
use crate::encounter::log::Entry;
use crate::encounter::log::events::{
    self, Aim, Attack, ConditionChange, Damage, DamagePart, EventData, Modifier, Roll,
};
use crate::grid::Square;
use crate::report::text::{plain, words};
use crate::rules::{Ability, Form, Save, Trigger};

/// Conditions that everyone starts with, or that the action which brings them has told of.
const UNTOLD: [&str; 4] = ["flat_footed", "charging", "running", "total_defense"];
/// Conditions that are applied again each turn, so that their end is not reported.
const POSTURES: [&str; 4] = ["cowering", "fighting_defensively", "averting_eyes", "eyes_shut"];

pub fn round_title(round: i32) -> String {
    if round == 0 { "Surprise round".to_owned() } else { format!("Round {round}") }
}

/// What is said of an event, on a board that has followed it. Some go without saying.
pub fn of_event(entry: &Entry, board: &Board) -> Vec<Sentence> {
    let say = |subject: &str, text: String| Sentence::about(subject, pieces![text]);
    vec![match &entry.event {
        EventData::Start(_) => Sentence::whole(pieces!["The sides take their places"]),
        EventData::Round => Sentence::whole(pieces![round_title(entry.round), " begins"]),
        EventData::Turn { actor } => say(actor, "takes its turn".into()),
        EventData::Arrive { actor, at } => say(actor, format!("arrives at {}", Square::from(*at))),
        EventData::Move { actor, to, feet, pace, path, height, .. } => {
            say(actor, movement(pace, *feet, (!path.is_empty()).then_some(*to), *height))
        }
        EventData::Summon(joined) => {
            let verb = if joined.split { "splits, and makes " } else { "summons " };
            let each = joined.roster.iter().enumerate().flat_map(|(place, one)| {
                pieces![
                    if place == 0 { verb } else { ", " },
                    name(&one.name),
                    format!(" at {}", one.at)
                ]
            });
            Sentence::about(&joined.actor, each.collect())
        }
        EventData::Form { target, creature, steps, size, .. } => say(
            target,
            match (creature, steps) {
                (Some(creature), _) => format!("takes the form of the {}", words(creature)),
                (None, 0) => "has its own shape again".into(),
                (None, 1..) => format!("grows, and is now {}", words(size)),
                (None, _) => format!("shrinks, and is now {}", words(size)),
            },
        ),
        EventData::GearDamage { target, gear, amount, hp } => Sentence::whole(pieces![
            name(target),
            format!("'s {} takes {amount} damage, down to {hp} hp", words(gear))
        ]),
        EventData::ZoneDamage { actor, effect, amount, lost } => {
            let result = match lost[..] {
                [] => String::new(),
                [square] => format!(", and destroys it at {}", Square::from(square)),
                _ => format!(", and destroys {} squares of it", lost.len()),
            };
            say(actor, format!("deals {amount} damage to the {}{result}", words(effect)))
        }
        EventData::Restore { target, resource, amount } => {
            say(target, format!("regains {amount} {}", words(resource)))
        }
        EventData::Act(done) => Sentence::about(&done.actor, act(done)),
        EventData::Attack(blow) => attack(blow),
        EventData::Save { actor, save, against, roll, dc, success } => {
            let save = save.parse().map_or_else(|_| words(save), |save| Save::label(save).into());
            let what = format!("{save} against {}", words(against));
            against_dc(actor, &what, roll, *dc, *success)
        }
        EventData::Check { actor, check, roll, dc, success } => {
            against_dc(actor, &check_name(check), roll, *dc, *success)
        }
        EventData::Contest { actor, target, check, roll, opposed, success } => {
            let what = format!("rolls {} ", check_name(check));
            let [ours, theirs] = [roll, opposed].map(|one| total(one.roll, one.bonus));
            let rolls = Soft.of(format!("{ours} vs {theirs}"));
            let theirs = modifiers(&opposed.modifiers);
            let theirs = if theirs.is_empty() { theirs } else { format!("against {theirs}") };
            Sentence::about(actor, pieces![what, name(target), ": ", rolls, outcome(*success)])
                .with_details(both(modifiers(&roll.modifiers), theirs))
        }
        EventData::Chance { actor, chance, roll, percent, happens } => {
            say(actor, percentile_roll(chance, *roll, *happens))
                .with_details(format!("d100 {roll}, {percent}% chance"))
        }
        EventData::Cast { actor, spell, aim } => usage(actor, "casts", spell, aim),
        EventData::UseItem { actor, item, aim, form } => match form.as_deref().map(str::parse) {
            Some(Ok(Form::Potion)) if aim.targets == [actor.as_str()] => {
                usage(actor, "drinks the", item, aim)
            }
            Some(Ok(Form::Scroll)) => usage(actor, "reads the", item, aim),
            _ => usage(actor, "uses the", item, aim),
        },
        EventData::UseSpecial { actor, special, aim, trigger } => {
            let is_on_itself = aim.targets == [actor.as_str()];
            match trigger.as_ref().map_or(Ok(Trigger::Action), |one| one.parse()) {
                Ok(Trigger::Action) => usage(actor, "uses", special, aim),
                Ok(Trigger::Enter) if let [one] = &aim.targets[..] => {
                    Sentence::about(one, pieces!["enters the ", Magic.of(words(special))])
                }
                Ok(Trigger::EachRound) => usage(actor, "acts through its", special, aim),
                Ok(Trigger::TurnStart | Trigger::TurnEnd | Trigger::Casts) if is_on_itself => {
                    usage(actor, "is affected by", special, aim)
                }
                _ => usage(actor, "uses its", special, aim),
            }
        }
        EventData::Turning { actor, roll, max_hit_dice, total_hit_dice } => {
            let reach = format!("{max_hit_dice} Hit Dice each and {total_hit_dice} in all");
            let rolled = total(roll.roll, roll.bonus);
            say(actor, format!("rolls to turn: {rolled}, for up to {reach}"))
                .with_details(modifiers(&roll.modifiers))
        }
        EventData::Unaffected { target, by, reason } => match reason.parse() {
            Ok(Unaffected::Evasion) => say(target, "evades it entirely".into()),
            Ok(Unaffected::Cancelled) => say(target, format!("is safe from {}", words(by))),
            Ok(Unaffected::Immune) | Err(_) => {
                say(target, format!("is not affected by {}", words(by)))
            }
        },
        EventData::Damage(loss) => damage(loss),
        EventData::Heal { target, amount, hp, nonlethal, .. } => {
            Sentence::about(target, healing(*amount, *nonlethal, *hp))
        }
        EventData::AbilityDamage { target, ability, amount, score } => {
            let label =
                ability.parse().map_or_else(|_| words(ability), |one| Ability::label(one).into());
            say(target, format!("loses {amount} {label}, down to {score}"))
        }
        EventData::NegativeLevels { target, amount, level } => {
            say(target, format!("is drained of {amount} of its levels, down to {level}"))
        }
        EventData::MaxHp { target, hp, max_hp } => say(target, format!("now has {hp}/{max_hp} hp")),
        EventData::Condition(change) => {
            let is_down = board.fighters.get(&change.target).is_some_and(Fighter::is_down);
            let Some(pieces) = condition(change, is_down) else { return Vec::new() };
            Sentence::about(&change.target, pieces)
        }
        EventData::Effect { target, effect, active } => {
            let verb = if *active { "is under" } else { "is no longer under" };
            say(target, format!("{verb} {}", words(effect)))
        }
        EventData::Zone { effect, active, area, solid, .. } => {
            let verb = match area[..] {
                _ if !active => "is gone".into(),
                [first, .., last] if *solid => {
                    format!("stands from {} to {}", Square::from(first), Square::from(last))
                }
                _ => "fills the area".into(),
            };
            Sentence::whole(pieces![format!("The {} {verb}", words(effect))])
        }
        EventData::Trigger { trigger, recast } => {
            let title = Sentence::whole(pieces![Strong.of(format!("Trigger: {trigger}"))]);
            let roles =
                recast.iter().map(|one| say(&one.name, format!("now plays as {}", one.archetype)));
            return [title].into_iter().chain(roles).collect();
        }
        EventData::Refused { actor, reason } => {
            say(actor, format!("cannot go on as planned: {reason}"))
        }
        EventData::Decision(decision) => decision.sentence(),
        EventData::Aftermath { dead, stable } => return ending::aftermath(dead, stable),
        EventData::End(end) => Sentence::whole(vec![Strong.of(ending::verdict(end, entry.round))]),
        EventData::Initiative { .. } | EventData::Unknown => return Vec::new(),
    }]
}

/// What is said of those who go down without being beaten, and of those who are then beaten after all.
pub fn of_changes(entry: &Entry, board: &Board) -> Vec<Sentence> {
    let sentences = entry.changes.iter().filter_map(|(name, change)| {
        let fighter = board.fighters.get(name).filter(|one| one.presence == Presence::Here)?;
        let pieces = match change.will_rise? {
            true => pieces![Warning.of("is not beaten"), ": it is healing, and will rise"],
            false if fighter.is_standing() || fighter.is_dead() => return None,
            false => pieces![Strong.of("is beaten"), ": it is too badly hurt to rise soon"],
        };
        Some(Sentence::about(name, pieces))
    });
    sentences.collect()
}

pub fn modifiers(all: &[Modifier]) -> String {
    let parts = all.iter().map(|Modifier { name, amount }| format!("{} {amount:+}", plain(name)));
    parts.collect::<Vec<_>>().join(", ")
}

/// The modifiers of two rolls or numbers that are set against each other.
fn both(ours: String, theirs: String) -> String {
    [ours, theirs].into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" | ")
}

/// `11+4 = 15`.
fn total(die: i32, bonus: i32) -> String {
    format!("{die}{bonus:+} = {}", die.saturating_add(bonus))
}

fn outcome(success: bool) -> &'static str {
    if success { ", success" } else { ", failure" }
}

fn against_dc(actor: &str, what: &str, roll: &Roll, dc: i32, success: bool) -> Sentence {
    let rolled = Soft.of(format!("{} vs DC {dc}", total(roll.roll, roll.bonus)));
    Sentence::about(actor, pieces![format!("rolls {what}: "), rolled, outcome(success)])
        .with_details(modifiers(&roll.modifiers))
}

/// `20 ft up`, `on the floor` or `under the floor`.
pub fn altitude(feet: i32) -> String {
    match feet {
        0 => "on the floor".into(),
        1.. => format!("{feet} ft up"),
        _ => "under the floor".into(),
    }
}

/// A move `to` no other square is straight up or down.
fn movement(pace: &str, feet: i32, to: Option<[i32; 2]>, height: i32) -> String {
    let pace = pace.parse().unwrap_or(Pace::Walk);
    let verb = match pace {
        Pace::Walk if height < 0 => "burrows",
        Pace::Walk => "moves",
        Pace::Step => "steps",
        Pace::Withdraw => "withdraws",
        Pace::Run => "runs",
        Pace::Tumble => "tumbles",
        Pace::Charge => "rushes",
        Pace::Forced => "shifts",
        Pace::Teleport => "teleports",
        Pace::Fall => "falls",
    };
    match (to.map(Square::from), height) {
        (Some(to), _) if feet == 0 => format!("is now at {to}"),
        (Some(to), ..=0) => format!("{verb} {feet} ft to {to}"),
        (Some(to), _) => format!("{verb} {feet} ft to {to}, {}", altitude(height)),
        (None, _) if pace == Pace::Fall => format!("falls {feet} ft"),
        (None, 0) => "comes to the floor".into(),
        (None, 1..) => format!("goes to a height of {height} ft"),
        (None, _) => "burrows under the floor".into(),
    }
}

fn check_name(check: &str) -> String {
    let Ok(check) = check.parse() else { return format!("for {}", words(check)) };
    String::from(match check {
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
        Check::Sunder => "to sunder against",
        Check::Overrun => "to overrun",
        Check::Feint => "to mislead",
        Check::Tumble => "Tumble",
        Check::Listen => "Listen",
        Check::Dispel => "to dispel",
    })
}

fn percentile_roll(chance: &str, roll: i32, happens: bool) -> String {
    let (yes, no) = match chance.parse() {
        Ok(Chance::Stabilize) => ("stops bleeding", "keeps bleeding"),
        Ok(Chance::SpellFailure) => ("fumbles the spell", "gets the spell right"),
        Ok(Chance::AvertGaze) => ("keeps from meeting the gaze", "meets the gaze all the same"),
        Ok(Chance::Effect) => {
            return format!(
                "rolls {roll} on d100{}",
                if happens { "" } else { ", and nothing comes of it" }
            );
        }
        Err(_) => return format!("rolls for {}{}", words(chance), outcome(happens)),
    };
    String::from(if happens { yes } else { no })
}

fn provokes(provocation: &str) -> &'static str {
    let Ok(provocation) = provocation.parse() else { return "drops its guard" };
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
        Provocation::Reeling => "reels from a blow",
        Provocation::Finishing => "lines up a killing blow",
    }
}

fn act(events::Act { event, using, target, .. }: &events::Act) -> Vec<Piece> {
    let Ok(act) = event.parse() else { return pieces![words(event)] };
    let thing = words(using.as_deref().unwrap_or_default());
    let whom = target.as_deref().map_or("".into(), name);
    match act {
        Act::DrawWeapon => pieces!["draws the ", thing],
        Act::Drop => pieces!["drops the ", thing],
        Act::Load => pieces!["loads the ", thing],
        Act::Fetch => pieces!["takes out the ", thing],
        Act::PickUp => pieces!["picks up the ", thing],
        Act::StandUp => pieces!["stands up"],
        Act::Leave => pieces![Strong.of("escapes by the exit")],
        Act::Rout => pieces![Strong.of("is routed"), ": its side has done nothing but run"],
        Act::TotalDefense => pieces!["gives itself over to defence"],
        Act::Charge => pieces!["charges ", whom],
        Act::Cleave => pieces!["cleaves on into ", whom],
        Act::CoupDeGrace => pieces!["deals ", whom, " a coup de grace with the ", thing],
        Act::Trip => pieces!["tries to trip ", whom],
        Act::Grapple => pieces!["tries to grab ", whom],
        Act::Disarm => pieces!["tries to disarm ", whom],
        Act::BullRush => pieces!["bull rushes ", whom],
        Act::AidAttack => pieces!["tries to help ", whom, " hit"],
        Act::AidDefense => pieces!["tries to shield ", whom],
        Act::Stabilize => pieces!["tends the wounds of ", whom],
        Act::Ready => pieces!["readies ", thing, ", and watches ", whom],
        Act::TakeReadied => pieces!["has been waiting for ", whom, " with ", thing],
        Act::Delay => pieces!["delays until after ", whom],
        Act::Signal => pieces!["signals ", Strong.of(thing)],
        Act::BeginAction => pieces!["begins a long action: ", thing],
        Act::BeginCasting => pieces!["begins casting ", thing],
        Act::HoldCharge => pieces!["holds the charge of ", thing],
        Act::Disrupted => pieces!["fails to use ", thing],
        Act::Sunder => pieces!["tries to sunder what ", whom, " wields"],
        Act::Overrun => pieces!["tries to overrun ", whom],
        Act::Feint => pieces!["feints at ", whom],
        Act::LoseGear => pieces![Warning.of(format!("loses its {thing}")), ", which is destroyed"],
        Act::LoseLimb => pieces![Warning.of(format!("loses a {thing}")), ", which is cut off"],
        Act::Regrow => pieces!["grows another ", thing],
        Act::Direct => pieces![format!("turns its {thing} on "), whom, ", for a move action"],
        Act::Wake => pieces!["wakes ", whom],
        Act::LoseDecoy => pieces!["loses an image"],
        Act::Swallow => pieces![Strong.of("swallows "), whom],
        Act::GetOut => pieces!["gets out of ", whom],
        Act::Vanish => pieces!["vanishes"],
        Act::Hide => pieces![Warning.of("is hidden"), ": its enemies have lost track of it"],
        Act::Found => pieces!["is no longer hidden"],
        Act::Obey => pieces![Strong.of("now obeys "), whom],
        Act::BreakControl => pieces![Strong.of("is its own master again")],
        Act::Concentrate => pieces!["concentrates on ", Magic.of(thing)],
        Act::StopConcentrating => pieces!["stops concentrating on ", Magic.of(thing)],
        Act::Dispel if target.is_none() => pieces!["dispels ", Magic.of(thing)],
        Act::Dispel => pieces!["dispels ", Magic.of(thing), " on ", whom],
        Act::TriggerLimit => pieces![
            Warning.of(format!("does not use its {thing}")),
            format!(
                ": a chain of triggers stops at {MOST_NESTED_TRIGGERS} deep, or {MOST_TRIGGERS} in all"
            )
        ],
        Act::NewcomerLimit => pieces![
            Warning.of("brings in nobody"),
            format!(": no more than {MOST_NEWCOMERS} can join a fight")
        ],
    }
}

fn attack(attack: &Attack) -> Sentence {
    let (target, weapon) = (name(&attack.target), words(&attack.using));
    let what = match (&attack.provoked_by, attack.ranged, attack.thrown) {
        (Some(provocation), ..) => {
            let (what, why) = (Warning.of("attack of opportunity"), provokes(provocation));
            pieces!["takes an ", what, format!(" with {weapon} as "), target, " ", why]
        }
        (_, _, Some(true)) => pieces![format!("throws the {weapon} at "), target],
        (_, true, Some(false)) => pieces!["shoots at ", target, " with ", weapon],
        (_, true, None) => pieces!["makes a ranged attack on ", target, " with ", weapon],
        (_, false, _) => pieces!["attacks ", target, " with ", weapon],
    };
    let confirming =
        attack.confirmation.map(|die| format!(" ({die}{:+} to confirm)", attack.bonus));
    let result = match confirming {
        _ if attack.critical => pieces![Strong.of("critical hit"), confirming.unwrap_or_default()],
        Some(confirming) if attack.hit => pieces!["hit, but no critical", confirming],
        _ if attack.hit => pieces!["hit"],
        _ if attack.decoy => pieces!["at an image"],
        _ if attack.concealed => pieces!["miss, through concealment"],
        _ if attack.roll == 1 => pieces!["miss, on a natural 1"],
        _ => pieces!["miss"],
    };
    let ac = attack
        .defence
        .as_ref()
        .map_or(if attack.touch { "touch AC" } else { "AC" }.into(), |name| words(name));
    let rolled = Soft.of(format!("{} vs {ac} {}", total(attack.roll, attack.bonus), attack.ac));
    let armor = modifiers(&attack.ac_modifiers).replacen(
        "base +10",
        if attack.defence.is_some() { "base 10" } else { "AC 10" },
        1,
    );
    Sentence::about(&attack.actor, [what, pieces![": ", rolled, ", "], result].concat())
        .with_details(both(modifiers(&attack.modifiers), armor))
}

fn usage(actor: &str, verb: &str, power: &str, aim: &Aim) -> Sentence {
    let manner = if aim.defensively { " defensively" } else { "" };
    let variant = aim.variant.as_ref().map_or(String::new(), |name| format!(" ({})", words(name)));
    let mut pieces = pieces![verb, " ", Magic.of(words(power) + &variant), manner];
    for (index, target) in aim.targets.iter().enumerate().filter(|_| aim.targets != [actor]) {
        pieces.push(if index == 0 { " on " } else { ", " }.into());
        pieces.push(if target == actor { "itself".into() } else { name(target) });
    }
    let costs = aim.costs.iter().map(|(resource, cost)| format!("{cost} {}", words(resource)));
    Sentence::about(actor, pieces).with_details(Vec::from_iter(costs).join(", "))
}

fn damage(Damage { target, source, amount, nonlethal, hp, parts }: &Damage) -> Sentence {
    let (lethal, left) = (Bad.of(format!("{amount} damage")), format!(", down to {hp} hp"));
    let pieces = match nonlethal {
        _ if source.is_none() => {
            pieces!["loses ", Bad.of(format!("{amount} hp")), format!(", down to {hp}")]
        }
        _ if *amount == 0 => pieces!["takes no damage"],
        0 => pieces!["takes ", lethal, left],
        _ if nonlethal == amount => pieces!["takes ", Bad.of(format!("{amount} nonlethal damage"))],
        _ => pieces!["takes ", lethal, format!(", {nonlethal} of it nonlethal"), left],
    };
    let dice: Vec<_> = parts.iter().map(damage_part).collect();
    Sentence::about(target, pieces).with_details(dice.join("; "))
}

fn damage_part(part: &DamagePart) -> String {
    let mut text = part.dice.clone();
    if let Some(dice) = &part.sneak_attack {
        text += &format!(" and {dice} sneak attack");
    }
    if part.kind != "untyped" {
        text += &format!(" {}", words(&part.kind));
    }
    if part.dealt != part.rolled {
        text += &format!(", rolled {}", part.rolled);
    }
    text += if part.halved { ", halved" } else { "" };
    let before_reduction = if part.halved { part.rolled / 2 } else { part.rolled }.max(1);
    match before_reduction.saturating_sub(part.dealt) {
        0 => text,
        stopped @ 1.. => format!("{text}, {stopped} stopped"),
        ..0 => text + ", vulnerable",
    }
}

fn healing(amount: i32, nonlethal: i32, hp: i32) -> Vec<Piece> {
    let regains = pieces!["regains ", Good.of(format!("{amount} hp")), format!(", up to {hp}")];
    let recovers = pieces!["recovers from ", Good.of(format!("{nonlethal} nonlethal damage"))];
    match (amount, nonlethal) {
        (_, ..=0) => regains,
        (0, _) => recovers,
        _ => [regains, pieces![", and "], recovers].concat(),
    }
}

fn condition(change: &ConditionChange, is_down: bool) -> Option<Vec<Piece>> {
    let (condition, word) = (change.condition.as_str(), words(&change.condition));
    if change.implied || UNTOLD.contains(&condition) {
        return None;
    }
    Some(match (condition, change.active, &change.source) {
        ("dead", true, _) => pieces![Strong.of("is killed")],
        ("dying", true, _) => pieces![Strong.of("falls, dying")],
        ("prone", true, _) if is_down => return None,
        ("prone", true, _) => pieces!["falls prone"],
        ("averting_eyes", true, _) => pieces!["averts its eyes"],
        ("eyes_shut", true, _) => pieces!["shuts its eyes"],
        ("shaken" | "frightened" | "panicked", true, Some(source)) => {
            pieces!["is ", Warning.of(word), " by ", name(source)]
        }
        (_, true, _) => pieces!["is ", Warning.of(word)],
        ("prone" | "dying", false, _) => return None,
        (_, false, _) if is_down || POSTURES.contains(&condition) => return None,
        ("stable", false, _) => pieces!["comes round"],
        (_, false, _) => pieces!["is no longer ", word],
    })
}
