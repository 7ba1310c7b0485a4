//! The one table of inputs, which feeds name checking, `list inputs` and the docs.

use crate::combat::{CombatantId, SideId};
use crate::rules::{Ability, ConditionId, Ruleset, Tag};
use crate::utility;
use crate::utility::{Bounds, Recall};

/// What must be known before an input can be read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Scope {
    #[default]
    Fight,
    Actor,
    Action,
    Target,
    Option,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FightFact {
    Round,
    AlliesStanding,
    EnemiesStanding,
    EnemiesActive,
    SideStanding(SideId),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CreatureFact {
    Hp,
    MaxHp,
    HpFraction,
    Score(Ability),
    Size,
    HitDice,
    Speed,
    Ac,
    Grapple,
    Is(ConditionId),
    Tagged(Tag),
    Feat(Tag),
    Items(Tag),
    Wields(Tag),
    Ready(Tag),
    IsCaster,
    IsBeaten,
    RisesIn,
    HasLeft,
    X,
    Y,
    IsFleeing,
    NearestEnemy,
    ThreatenedBy,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TargetFact {
    Distance,
    IsAlly,
    IsSelf,
    IsLastTarget,
    DamagePerRound,
    EngagedBy,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TurnFact {
    ActionsLeft,
    StandardLeft,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum OptionFact {
    Using(Tag),
    Provokes,
    Flanks,
    Snared,
    Place(PlaceFact),
    IncomingDamage,
    DropsWeapon,
    Defensively,
    IsFree,
    SpellLevel,
    UsesLeft,
    Inflicts(ConditionId),
    Forecast(Figure),
}

/// What an option's square, and the way there, decide by themselves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PlaceFact {
    FeetMoved,
    Steps,
    Squeezes,
    NearestEnemy,
    ThreatenedBy,
    DistanceFromFear,
    ReachedBy,
    ChargedBy,
    Room,
    X,
    Y,
}

/// A number from the forecast of an option.
#[derive(Clone, Copy, Debug, PartialEq, enum_map::Enum)]
pub enum Figure {
    HitChance,
    SuccessChance,
    ExpectedDamage,
    KillChance,
    Healing,
    Control,
    Support,
    FriendlyHarm,
    EnemiesHit,
    AlliesHarmed,
    AlliesHelped,
    Redundant,
}

/// Something that an expression can read.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    Fight(FightFact),
    Own(CreatureFact),
    Targets(CreatureFact),
    Target(TargetFact),
    /// Of a combatant that a trigger names.
    Named(CombatantId, CreatureFact),
    Recall(Recall),
    Turn(TurnFact),
    Option(OptionFact),
    /// One that a game has added.
    Custom(u32),
}

impl utility::Input for Input {
    type Scope = Scope;

    fn scope(self) -> Scope {
        match self {
            Input::Fight(_) | Input::Named(..) => Scope::Fight,
            Input::Own(_) => Scope::Actor,
            Input::Recall(_) | Input::Turn(_) => Scope::Action,
            Input::Targets(_) | Input::Target(_) => Scope::Target,
            Input::Option(_) | Input::Custom(_) => Scope::Option,
        }
    }

    fn is_amount(self) -> bool {
        let has_own_scale =
            matches!(self, Input::Custom(_) | Input::Recall(Recall::Score(_) | Recall::BestChild));
        !has_own_scale && self.bounds().most >= 2.0
    }
}

/// How a name becomes an input. Some end in the name of a condition, or in another word of the rules.
#[derive(Clone, Copy, Debug)]
enum Make {
    Plain(Input),
    Condition(fn(ConditionId) -> Input),
    Word(fn(Tag) -> Input),
    /// Its ending is a name in the archetype, which the loader resolves.
    Elsewhere,
}

/// One row of the table. A name that starts with `self.` can start with `target.` too.
#[derive(Clone, Copy, Debug)]
pub struct Entry {
    pub name: &'static str,
    pub kind: &'static str,
    pub help: &'static str,
    make: Make,
}

const fn row(name: &'static str, kind: &'static str, make: Make, help: &'static str) -> Entry {
    Entry { name, kind, help, make }
}

#[rustfmt::skip]
pub const INPUTS: &[Entry] = {
    use {CreatureFact as C, FightFact as F, OptionFact as O, PlaceFact as P, TargetFact as T, TurnFact as U};
    use Make::{Condition, Plain, Word};
    const fn fight(fact: F) -> Make { Plain(Input::Fight(fact)) }
    const fn own(fact: C) -> Make { Plain(Input::Own(fact)) }
    const fn target(fact: T) -> Make { Plain(Input::Target(fact)) }
    const fn action(recall: Recall) -> Make { Plain(Input::Recall(recall)) }
    const fn option(fact: O) -> Make { Plain(Input::Option(fact)) }
    const fn place(fact: P) -> Make { option(O::Place(fact)) }
    const fn forecast(figure: Figure) -> Make { option(O::Forecast(figure)) }
    &[
        row("round", "number", fight(F::Round), "The round, from 1. A surprise round is 0."),
        row("allies.standing", "number", fight(F::AlliesStanding), "Its allies who are not beaten, without itself."),
        row("enemies.standing", "number", fight(F::EnemiesStanding), "Its enemies who are not beaten."),
        row("enemies.active", "number", fight(F::EnemiesActive), "Those of them who can act, as the sleeping and stunned cannot."),

        row("self.hp", "number", own(C::Hp), "Hit points, less nonlethal damage."),
        row("self.max_hp", "number", own(C::MaxHp), "Hit points when unhurt."),
        row("self.hp_fraction", "fraction", own(C::HpFraction), "`hp` over `max_hp`, from 0 to 1."),
        row("self.str", "number", own(C::Score(Ability::Str)), "Strength now; 0 with no score."),
        row("self.dex", "number", own(C::Score(Ability::Dex)), "Dexterity now."),
        row("self.con", "number", own(C::Score(Ability::Con)), "Constitution now."),
        row("self.int", "number", own(C::Score(Ability::Int)), "Intelligence now."),
        row("self.wis", "number", own(C::Score(Ability::Wis)), "Wisdom now."),
        row("self.cha", "number", own(C::Score(Ability::Cha)), "Charisma now."),
        row("self.size", "size", own(C::Size), "Size, in steps from `medium`; compare it with `small`, `large` and so on."),
        row("self.hit_dice", "number", own(C::HitDice), "The number of Hit Dice."),
        row("self.speed", "feet", own(C::Speed), "Speed now."),
        row("self.ac", "number", own(C::Ac), "Armor Class against an ordinary melee attack."),
        row("self.grapple", "number", own(C::Grapple), "The bonus on grapple checks."),
        row("self.is.CONDITION", "truth", Condition(|id| Input::Own(C::Is(id))), "Has the condition, or one that includes it."),
        row("self.tagged.NAME_OR_TAG", "truth", Word(|tag| Input::Own(C::Tagged(tag))), "Is this creature or type, or has this tag."),
        row("self.feat.FEAT", "truth", Word(|tag| Input::Own(C::Feat(tag))), "Has the feat."),
        row("self.items.NAME_OR_TAG", "number", Word(|tag| Input::Own(C::Items(tag))), "How many such items are left; a wand counts its charges."),
        row("self.wields.NAME_OR_TAG", "truth", Word(|tag| Input::Own(C::Wields(tag))), "Has such a weapon in hand, or as a natural weapon. A fist does not count."),
        row("self.ready.NAME_OR_TAG", "truth", Word(|tag| Input::Own(C::Ready(tag))), "Has such a special or spell, recharged and not used up."),
        row("self.is_caster", "truth", own(C::IsCaster), "Casts spells."),
        row("self.is_beaten", "truth", own(C::IsBeaten), "Is out of the fight, as the dying are. One who will soon have regenerated is not."),
        row("self.rises_in", "number", own(C::RisesIn), "The rounds until regeneration or fast healing has it on its feet; 0 if it is, and 10000 if it is beaten."),
        row("self.has_left", "truth", own(C::HasLeft), "Has gone by an exit."),
        row("self.x", "number", own(C::X), "The column of its top left square."),
        row("self.y", "number", own(C::Y), "The row of its top left square."),
        row("self.is_fleeing", "truth", own(C::IsFleeing), "Has a condition that makes it flee, such as `frightened` or `turned`."),
        row("self.nearest_enemy", "feet", own(C::NearestEnemy), "The distance to its nearest enemy who is not beaten."),
        row("self.threatened_by", "number", own(C::ThreatenedBy), "How many of its enemies threaten it."),

        row("target.distance", "feet", target(T::Distance), "The distance to the target before moving; for `approach` and `run`, by route."),
        row("target.is_ally", "truth", target(T::IsAlly), "Is on the same side, or is itself."),
        row("target.is_self", "truth", target(T::IsSelf), "Is the one deciding."),
        row("target.is_last_target", "truth", target(T::IsLastTarget), "Is the enemy that it last went for."),
        row("target.damage_per_round", "number", target(T::DamagePerRound), "The mean damage of the target's full attack on the one deciding."),
        row("target.engaged_by", "number", target(T::EngagedBy), "How many of the target's enemies threaten it, without the one deciding."),

        row("action.rounds_running", "number", action(Recall::RoundsRunning), "How many rounds in a row it has chosen this action, up to this one or the last."),
        row("action.rounds_since_used", "number", action(Recall::RoundsSinceUsed), "Rounds since it last chose this action; 10000 if it never has."),
        row("action.uses", "number", action(Recall::Uses), "How often it has chosen this action in this fight."),
        row("turn.actions_left", "number", Plain(Input::Turn(U::ActionsLeft)), "How many of the turn's two actions are left."),
        row("turn.standard_left", "truth", Plain(Input::Turn(U::StandardLeft)), "The turn's standard action is still to be taken."),
        row("best_child", "number", action(Recall::BestChild), "In a group, the score of its best action."),
        row("score.ACTION", "number", Make::Elsewhere, "Another action's score in this decision; 0 if it is unavailable."),
        row("params.NAME", "number", Make::Elsewhere, "One of the archetype's `params`."),

        row("option.using.NAME_OR_TAG", "truth", Word(|tag| Input::Option(O::Using(tag))), "Uses such a weapon, spell, item or special. An attack is also `melee` or `ranged`."),
        row("option.provokes", "truth", option(O::Provokes), "Gives an attack of opportunity that an enemy could really take."),
        row("option.incoming_damage", "number", option(O::IncomingDamage), "The mean damage of the attacks of opportunity that it gives."),
        row("option.flanks", "truth", option(O::Flanks), "Ends flanking its target; with no target, any enemy."),
        row("option.feet_moved", "feet", place(P::FeetMoved), "How far it moves."),
        row("option.steps", "truth", place(P::Steps), "Takes a five-foot step, after which it cannot move again this turn."),
        row("option.squeezes", "truth", place(P::Squeezes), "Ends in a gap too narrow for it."),
        row("option.nearest_enemy", "feet", place(P::NearestEnemy), "The distance from where it ends to the nearest enemy who is not beaten."),
        row("option.threatened_by", "number", place(P::ThreatenedBy), "How many enemies threaten where it ends."),
        row("option.reached_by", "number", place(P::ReachedBy), "How many enemies are within a move and their reach of where it ends, as the crow flies."),
        row("option.charged_by", "number", place(P::ChargedBy), "The same within two moves, as for a charge."),
        row("option.room", "fraction", place(P::Room), "The share of the squares within 15 feet of where it ends that are not wall; about a third in a corner."),
        row("option.x", "number", place(P::X), "The column where it ends."),
        row("option.y", "number", place(P::Y), "The row where it ends."),
        row("option.snared", "truth", option(O::Snared), "Ends in an area such as a web, and gets a condition from it that it does not have."),
        row("option.distance_from_fear", "feet", place(P::DistanceFromFear), "The distance by route from where it ends to the source of its fear, or else the nearest enemy."),
        row("option.drops_weapon", "truth", option(O::DropsWeapon), "Drops or throws away the weapon in hand."),
        row("option.defensively", "truth", option(O::Defensively), "Casts defensively, fights defensively or uses Combat Expertise."),
        row("option.is_free", "truth", option(O::IsFree), "Uses a power that takes no action."),
        row("option.hit_chance", "fraction", forecast(Figure::HitChance), "The chance that its first attack roll hits; 1 for a power that needs none."),
        row("option.success_chance", "fraction", forecast(Figure::SuccessChance), "The chance that it works in full, through every roll and save."),
        row("option.expected_damage", "number", forecast(Figure::ExpectedDamage), "This turn's mean damage to enemies, up to what would drop each."),
        row("option.kill_chance", "fraction", forecast(Figure::KillChance), "The best chance that its damage drops any one enemy."),
        row("option.healing", "number", forecast(Figure::Healing), "The mean hit points that it restores to allies, up to their wounds."),
        row("option.control", "number", forecast(Figure::Control), "What its conditions and penalties on enemies are worth, in hit points."),
        row("option.support", "number", forecast(Figure::Support), "What its bonuses and cures for allies are worth, in hit points."),
        row("option.friendly_harm", "number", forecast(Figure::FriendlyHarm), "Its mean damage and control on allies, in hit points."),
        row("option.enemies_hit", "number", forecast(Figure::EnemiesHit), "How many standing enemies it can harm."),
        row("option.allies_harmed", "number", forecast(Figure::AlliesHarmed), "How many allies it can harm, itself included."),
        row("option.allies_helped", "number", forecast(Figure::AlliesHelped), "How many allies gain from it, itself included."),
        row("option.inflicts.CONDITION", "number", Condition(|id| Input::Option(O::Inflicts(id))), "How many enemies it can give the condition, if it works."),
        row("option.redundant", "truth", forecast(Figure::Redundant), "Would change nothing: all that it gives is in force, or has nothing to mend."),
        row("option.spell_level", "number", option(O::SpellLevel), "The level of the spell, also in an item."),
        row("option.uses_left", "number", option(O::UsesLeft), "Castings, doses, charges or shots left before this one; 10000 if unlimited."),
    ]
};

impl Entry {
    /// What comes before the placeholder, or the whole name if it has none.
    fn stem(&self) -> &'static str {
        self.name.trim_end_matches(|c: char| c.is_ascii_uppercase() || c == '_')
    }

    /// Every name that this row stands for.
    fn spellings(&self, rules: &Ruleset) -> Vec<String> {
        let endings: Vec<&str> = match self.make {
            Make::Plain(_) => vec![""],
            Make::Elsewhere => Vec::new(),
            Make::Condition(_) => rules.conditions.iter().map(|one| one.name.as_str()).collect(),
            Make::Word(_) => rules.vocabulary.words().collect(),
        };
        let of_target = self.stem().strip_prefix("self.").map(|rest| format!("target.{rest}"));
        let stems = std::iter::once(self.stem().to_owned()).chain(of_target);
        stems.flat_map(|stem| endings.iter().map(move |ending| format!("{stem}{ending}"))).collect()
    }

    fn read(&self, name: &str, rules: &Ruleset) -> Option<Input> {
        let ending = name.strip_prefix(self.stem())?;
        match self.make {
            Make::Plain(input) => ending.is_empty().then_some(input),
            Make::Condition(make) => rules.condition_named(ending).map(make),
            Make::Elsewhere => None,
            Make::Word(make) => rules.vocabulary.get(ending).map(make),
        }
    }
}

impl From<Recall> for Input {
    fn from(recall: Recall) -> Input {
        Input::Recall(recall)
    }
}

impl Input {
    pub const ROUND: Input = Input::Fight(FightFact::Round);

    /// The values that it can have, for skipping what could not be picked whatever it is.
    pub fn bounds(self) -> Bounds {
        use CreatureFact as C;
        use Figure::{HitChance, KillChance, Redundant, SuccessChance};
        use OptionFact as O;
        match self {
            Input::Own(fact) | Input::Targets(fact) | Input::Named(_, fact) => match fact {
                C::Hp | C::MaxHp | C::Size | C::Ac | C::Grapple => Bounds::ANY,
                C::HpFraction
                | C::Is(_)
                | C::Tagged(_)
                | C::Feat(_)
                | C::Wields(_)
                | C::Ready(_) => Bounds::FRACTION,
                C::IsCaster | C::IsBeaten | C::IsFleeing | C::HasLeft => Bounds::FRACTION,
                _ => Bounds::NOT_NEGATIVE,
            },
            Input::Target(TargetFact::IsAlly | TargetFact::IsSelf | TargetFact::IsLastTarget) => {
                Bounds::FRACTION
            }
            Input::Turn(TurnFact::StandardLeft)
            | Input::Option(O::Place(PlaceFact::Steps | PlaceFact::Squeezes | PlaceFact::Room)) => {
                Bounds::FRACTION
            }
            Input::Option(O::Forecast(Figure::Control)) | Input::Custom(_) => Bounds::ANY,
            Input::Recall(recall) => recall.bounds(),
            // Sums of chances may round to a little over 1.
            Input::Option(O::Forecast(HitChance | SuccessChance | KillChance | Redundant)) => {
                Bounds { least: 0.0, most: 1.000_001 }
            }
            Input::Option(
                O::Using(_)
                | O::Provokes
                | O::Flanks
                | O::Snared
                | O::DropsWeapon
                | O::Defensively
                | O::IsFree,
            ) => Bounds::FRACTION,
            Input::Fight(_) | Input::Turn(_) | Input::Target(_) | Input::Option(_) => {
                Bounds::NOT_NEGATIVE
            }
        }
    }

    pub fn named(name: &str, rules: &Ruleset) -> Option<Input> {
        let find = |name: &str| INPUTS.iter().find_map(|entry| entry.read(name, rules));
        find(name).or_else(|| match find(&format!("self.{}", name.strip_prefix("target.")?))? {
            Input::Own(fact) => Some(Input::Targets(fact)),
            _ => None,
        })
    }

    /// An input of one named combatant, from what follows its name and a dot.
    pub fn of_named(who: CombatantId, fact: &str, rules: &Ruleset) -> Option<Input> {
        match Input::named(&format!("self.{fact}"), rules)? {
            Input::Own(fact) => Some(Input::Named(who, fact)),
            _ => None,
        }
    }

    /// Its row of the table, unless its name ends in a word of the rules.
    pub fn entry(self) -> Option<&'static Entry> {
        let own = match self {
            Input::Targets(fact) | Input::Named(_, fact) => Input::Own(fact),
            other => other,
        };
        INPUTS.iter().find(|entry| matches!(entry.make, Make::Plain(input) if input == own))
    }

    pub fn standing_on(side: SideId) -> Input {
        Input::Fight(FightFact::SideStanding(side))
    }

    /// Every valid name, for suggesting one.
    pub fn names(rules: &Ruleset) -> Vec<String> {
        INPUTS.iter().flat_map(|entry| entry.spellings(rules)).collect()
    }
}
