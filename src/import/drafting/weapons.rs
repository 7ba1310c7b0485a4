//! Drafts a creature's weapons from the attacks that it is printed with.

use indexmap::IndexSet;
use serde_json::{Map, Value, json};

use super::Drafter;
use super::body::{enhancement, whole_squares};
use super::draft::{Draft, absorb, items};
use crate::dice::Dice;
use crate::import::printed::attacks::Attack;
use crate::import::printed::block::Block;
use crate::import::printed::text::{regex, slug};
use crate::load::layers::Kind;
use crate::load::yaml::Node;

/// In feet, for a missile of which the ruleset knows nothing.
const ASSUMED_INCREMENT: i32 = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Held,
    OffHand,
    Natural,
}

/// One of a creature's weapons.
#[derive(Debug)]
pub struct DraftWeapon {
    pub name: String,
    pub place: Place,
    /// How it is printed as being used.
    pub melee: bool,
    pub ranged: bool,
    /// Its dice without their bonus, if it does damage.
    pub dice: Option<Dice>,
    pub enhancement: Option<i32>,
    /// The most of it that go together.
    pub count: usize,
    pub threat: Option<i32>,
    pub multiplier: Option<i32>,
    /// What a hit does besides damage, as printed.
    pub riders: IndexSet<String>,
    pub changes: Map<String, Value>,
}

/// A printed attack, and the number of the arm that makes it.
#[derive(Clone, Debug)]
pub struct Use {
    pub arm: usize,
    pub ranged: bool,
    pub attack: Attack,
}

/// The two rows of attacks. Each full attack has its held weapon first.
#[derive(Debug, Default)]
pub struct Uses {
    pub lone: Vec<Use>,
    pub full: Vec<Vec<Use>>,
}

impl DraftWeapon {
    /// Its name, as a message has it.
    pub fn words(&self) -> String {
        self.name.replace('_', " ")
    }

    pub fn set(&mut self, key: &str, value: impl Into<Value>) {
        self.changes.insert(key.to_owned(), value.into());
    }

    pub fn change(&mut self, changes: &Map<String, Value>) {
        absorb(&mut self.changes, changes);
    }

    pub fn add_rider(&mut self, special: &str) {
        self.change(&Map::from_iter([("on_hit".into(), json!([special]))]));
    }

    pub fn has_rider(&self, special: &str) -> bool {
        self.changes.get("on_hit").is_some_and(|riders| items(riders).contains(&special.into()))
    }

    /// Its changes, with those that a reader looks for first.
    pub fn ordered_changes(&self) -> Value {
        let mut changes: Vec<_> = self.changes.clone().into_iter().collect();
        changes.sort_by_key(|(key, _)| match key.as_str() {
            "damage" => 0,
            "count" => 1,
            "bonuses" => 3,
            _ => 2,
        });
        changes.into_iter().collect()
    }
}

impl Drafter {
    pub(super) fn weapon(&self, name: &str, key: &str) -> Option<&Node> {
        self.library.source.definitions[Kind::Weapons].get(name)?.get(key)
    }

    fn weapon_is(&self, name: &str, key: &str) -> bool {
        self.weapon(name, key).is_some_and(|node| node.flag() == Ok(true))
    }

    /// Whether the ruleset's weapon is for melee, and whether it has a range.
    fn manners(&self, name: &str) -> [bool; 2] {
        let [thrown, shot] = ["thrown", "projectile"].map(|key| self.weapon(name, key).is_some());
        [self.weapon(name, "melee").map_or(!shot, |node| node.flag() == Ok(true)), thrown || shot]
    }

    /// The name of the creature's weapon that `words` mean, or else of the ruleset's.
    pub(super) fn weapon_called(&self, words: &str, draft: &Draft) -> Option<String> {
        let words = enhancement(words).1;
        let known = self.phrasebook.name_among(Kind::Weapons, &words).map(|(name, _)| name);
        let own = singular(&words);
        let names = || draft.arms.iter().map(|arm| arm.name.as_str());
        let whole = names().find(|name| *name == own || Some(*name) == known);
        let part = || names().find(|name| name.split('_').any(|word| word == own));
        whole.or_else(part).or(known).map(str::to_owned)
    }

    pub(super) fn arms(&mut self, block: &Block, draft: &mut Draft) -> Uses {
        let mut uses = Uses::default();
        for choice in &block.full_attack {
            let mut routine: Vec<Use> =
                choice.iter().map(|attack| self.arm(attack, draft)).collect();
            routine.sort_by_key(|one| draft.arms[one.arm].place == Place::Natural);
            uses.full.push(routine);
        }
        uses.lone = block.attack.iter().flatten().map(|attack| self.arm(attack, draft)).collect();
        for one in uses.lone.iter().filter(|one| one.attack.count > 1) {
            draft.lacks(format!("{} {} as a standard action", one.attack.count, one.attack.name));
        }
        for choice in block.attack.iter().filter(|choice| choice.len() > 1) {
            let names: Vec<&str> = choice.iter().map(|attack| attack.name.as_str()).collect();
            draft.lacks(format!("{} as a standard action", names.join(" and ")));
        }
        self.fill_hands(&mut uses, draft);
        for (feet, words) in &block.weapon_reach {
            self.give_reach(*feet, words, block, draft);
        }
        for arm in 0..draft.arms.len() {
            self.complete(arm, &uses, draft);
        }
        uses
    }

    /// The name for an attack's weapon, and the words before and after that name.
    fn weapon_for(&mut self, attack: &Attack, words: &str) -> (String, [String; 2]) {
        let ranged = attack.ranged == Some(true);
        // A sonic lance is no lance.
        let fits = |(name, around): &(&str, [String; 2])| {
            around.concat().is_empty()
                || self.manners(name)[usize::from(ranged)]
                || attack.ranged.is_none()
        };
        if let Some((name, around)) = self.phrasebook.name_among(Kind::Weapons, words).filter(fits)
        {
            return (name.to_owned(), around);
        }
        let name =
            if attack.count > 1 || words.ends_with('s') { singular(words) } else { slug(words) };
        self.define(Kind::Weapons, &name, json!({"damage": "none"}));
        (name, Default::default())
    }

    /// Finds or adds the arm that makes an attack.
    fn arm(&mut self, attack: &Attack, draft: &mut Draft) -> Use {
        let (enhancement, words) = enhancement(&attack.name);
        let (name, around) = self.weapon_for(attack, &words);
        let manners = self.manners(&name);
        let ranged = attack.ranged.unwrap_or(!manners[0]);
        let mut attack = attack.clone();
        let mut changes =
            Map::from_iter(enhancement.map(|plus| ("enhancement".into(), plus.into())));
        match attack.damage_words.take() {
            Some(words) if self.is_damage(&words) => {
                _ = changes.insert("type".into(), slug(&words).into())
            }
            // The dice are not damage, as in `1d4 Wisdom drain`.
            Some(words) => attack.riders.insert(
                0,
                format!("{} {words}", attack.damage.drain(..).next().unwrap_or_default()),
            ),
            None => {}
        }
        let dice = attack
            .damage
            .first()
            .map(|&dice| if dice.count > 0 { dice.plus(-dice.bonus) } else { Dice::flat(1) });

        let is_same = |arm: &DraftWeapon| {
            let fits = manners == [true; 2] || if ranged { arm.ranged } else { arm.melee };
            arm.name == name
                && fits
                && arm.enhancement == enhancement
                && (arm.dice == dice || !attack.has_effect)
        };
        let index = draft.arms.iter().position(is_same).unwrap_or(draft.arms.len());
        if index == draft.arms.len() {
            let is_made = if self.new[Kind::Weapons].contains_key(&name) {
                enhancement.is_some() || attack.bonuses.len() > 1
            } else {
                let is_fist = self.library.defaults.unarmed.is(&name);
                !is_fist && !self.weapon_is(&name, "natural")
            };
            let place = if is_made { Place::Held } else { Place::Natural };
            let (riders, changes) = Default::default();
            let (melee, ranged, count, threat, multiplier) = (false, false, 1, None, None);
            draft.arms.push(DraftWeapon {
                name: name.clone(),
                place,
                melee,
                ranged,
                dice,
                enhancement,
                count,
                threat,
                multiplier,
                riders,
                changes,
            });
            if !attack.has_effect {
                draft.lacks(format!("what a hit with its {words} does (not printed)"));
            }
        }
        if attack.bonuses.is_empty() {
            draft.lacks(format!("{words} attack (it is printed with no attack roll)"));
        }
        self.qualities(&name, &around, &mut changes, draft);
        changes
            .extend(attack.strength_rating.map(|rating| ("strength_rating".into(), rating.into())));
        changes.extend(
            (attack.touch && !self.weapon_is(&name, "touch"))
                .then(|| ("touch".into(), true.into())),
        );

        let arm = &mut draft.arms[index];
        arm.change(&changes);
        (arm.melee, arm.ranged) = (arm.melee || !ranged, arm.ranged || ranged);
        (arm.threat, arm.multiplier) =
            (arm.threat.or(attack.threat), arm.multiplier.or(attack.multiplier));
        arm.count = arm.count.max(attack.count);
        for rider in &attack.riders {
            let extra = regex!(r"^(\d+(?:d\d+(?:\+\d+)?)?)(?: points? of)? ([a-z]+)(?: damage)?$")
                .captures(rider);
            match extra
                .filter(|extra| self.is_damage(&extra[2]) && extra[1].parse::<Dice>().is_ok())
            {
                Some(extra) => arm.change(&Map::from_iter([(
                    "extra_damage".into(),
                    json!({&extra[2]: &extra[1]}),
                )])),
                None => _ = arm.riders.insert(rider.clone()),
            }
        }
        Use { arm: index, ranged, attack }
    }

    /// Sees to it that the weapons of each full attack can be at hand together.
    fn fill_hands(&self, uses: &mut Uses, draft: &mut Draft) {
        let is_held = |arm: &DraftWeapon| arm.place != Place::Natural;
        let opening = uses.full.first().and_then(|routine| routine.first()).or(uses.lone.first());
        let in_hand = opening.map(|one| one.arm).filter(|&arm| is_held(&draft.arms[arm]));
        draft.starts_unarmed = in_hand.is_none() && draft.arms.iter().any(is_held);

        for routine in &uses.full {
            let lead = &routine[0];
            for other in routine.iter().filter(|other| other.arm != lead.arm) {
                let has_off_hand = draft.arms.iter().any(|arm| arm.place == Place::OffHand);
                let are_melee = [lead, other]
                    .iter()
                    .all(|one| !one.ranged && self.manners(&draft.arms[one.arm].name)[0]);
                let is_pair = Some(lead.arm) == in_hand
                    && are_melee
                    && draft.arms[lead.arm].place == Place::Held;
                match draft.arms[other.arm].place {
                    Place::Held if is_pair && !has_off_hand => {
                        draft.arms[other.arm].place = Place::OffHand;
                        for arm in [lead.arm, other.arm] {
                            let grip =
                                self.weapon(&draft.arms[arm].name, "grip").and_then(Node::as_text);
                            if grip == Some("two_handed") {
                                draft.arms[arm].set("grip", "one_handed");
                            }
                        }
                    }
                    Place::OffHand if is_pair => {}
                    // A third hand is as good as a claw.
                    Place::Held | Place::OffHand if Some(other.arm) != in_hand => {
                        draft.arms[other.arm].place = Place::Natural
                    }
                    Place::Held | Place::OffHand => draft.arms[lead.arm].place = Place::Natural,
                    Place::Natural => {
                        let [leader, own] = [lead.arm, other.arm].map(|arm| &draft.arms[arm]);
                        let hands_full = is_held(leader)
                            || in_hand.is_some() && !self.weapon_is(&leader.name, "holds");
                        if hands_full && self.weapon_is(&own.name, "holds") {
                            draft.arms[other.arm].set("holds", false);
                        }
                    }
                }
            }
        }
    }

    fn give_reach(&self, feet: i32, words: &str, block: &Block, draft: &mut Draft) {
        let name = self.weapon_called(words, draft);
        let mut arms =
            draft.arms.iter_mut().filter(|arm| Some(&arm.name) == name.as_ref()).peekable();
        if arms.peek().is_none() {
            return draft.lacks(format!("a reach of {feet} ft. with {words}"));
        }
        for arm in arms {
            let is_long = matches!(
                self.weapon(&arm.name, "reach").and_then(Node::as_text),
                Some("long" | "both")
            );
            if !is_long || block.reach.map(|reach| 2 * reach) != Some(feet) {
                arm.set("reach", whole_squares(feet));
            }
        }
    }

    /// Writes the keys that an arm needs to be used as it is printed.
    fn complete(&self, index: usize, uses: &Uses, draft: &mut Draft) {
        let arm = &mut draft.arms[index];
        let ([melee, ranged], words) = (self.manners(&arm.name), arm.words());
        let is_new = self.new[Kind::Weapons].contains_key(&arm.name);
        if arm.place == Place::Natural {
            arm.set("damage", damage(arm.dice));
            if arm.count > 1 {
                arm.set("count", arm.count);
            }
            if draft.starts_unarmed && !self.weapon_is(&arm.name, "natural") {
                arm.set("natural", true);
            }
        }
        if arm.melee && !melee {
            arm.set("melee", true);
        }
        let shots = uses.full.iter().map(|routine| {
            let own = routine.iter().filter(|one| one.arm == index && one.ranged);
            own.map(|one| one.attack.count * one.attack.bonuses.len()).sum::<usize>()
        });
        match (shots.max().unwrap_or(0), self.weapon(&arm.name, "reload")) {
            (0 | 1, _) => {}
            (_, Some(_)) if self.weapon(&arm.name, "magazine").is_none() => {
                arm.set("reload", "free")
            }
            (shots, _)
                if self.weapon(&arm.name, "thrown").is_some() && arm.place == Place::Held =>
            {
                arm.set("switches", json!(["quick_draw"]));
                if melee {
                    arm.set("count", shots);
                }
            }
            _ => {}
        }

        let lacks_type = is_new && arm.dice.is_some() && !arm.changes.contains_key("type");
        if arm.ranged && !ranged {
            arm.set("projectile", ASSUMED_INCREMENT);
            draft.lacks(format!(
                "the range of its {words} (increments of {ASSUMED_INCREMENT} ft. stand in)"
            ));
        }
        let shortfall = self.shortfall(Kind::Weapons, &draft.arms[index].name);
        draft.missing.extend(shortfall.map(|why| format!("{words} ({why})")));
        if lacks_type {
            draft.lacks(format!("the type of damage of its {words}"));
        }
    }
}

/// The value of a weapon's `damage`.
pub fn damage(dice: Option<Dice>) -> Value {
    match dice {
        Some(dice) if dice.count == 0 => dice.bonus.into(),
        Some(dice) => dice.to_string().into(),
        None => "none".into(),
    }
}

/// The value of `strength` for so many halves of the bonus.
pub fn multiple(halves: i32) -> Value {
    if halves % 2 == 0 { (halves / 2).into() } else { (f64::from(halves) / 2.0).into() }
}

/// The name for one of what `words` may be several of.
fn singular(words: &str) -> String {
    let name = slug(words);
    name.strip_suffix('s')
        .filter(|one| one.len() > 1 && !one.ends_with(['s', '_']))
        .map_or(name.clone(), str::to_owned)
}
