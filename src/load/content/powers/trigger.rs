//! Reads when a power goes off, and what it requires.

use super::special_dc;
use crate::load::content::formula::{Formula, FormulaReader};
use crate::load::content::ruleset::DefinitionReader;
use crate::load::keys;
use crate::load::text::suggest;
use crate::load::yaml::{Checked, Fields, Node, all};
use crate::rules::{Affects, Change, Fact, Form, Once, Power, Requirement, Trigger};
use crate::tactics::Input;
use crate::utility::Expression;

const MOST_TRIGGERS: usize = 20;

impl DefinitionReader<'_> {
    /// The `triggers` among the traits of something called `name`, or those of its zone.
    pub(in crate::load::content) fn triggers(
        &self,
        name: &str,
        owner: Fields<'_>,
        reader: &FormulaReader,
        of_zone: bool,
    ) -> Checked<Vec<Formula<Power>>> {
        let Some(list) = owner.get("triggers") else { return Ok(Vec::new()) };
        all(list.at_most(MOST_TRIGGERS, "triggers")?.iter().zip(1..).map(|(node, part)| {
            let fields = node.fields(&keys::TRIGGERED)?;
            let trigger: Trigger = fields.need_choice("trigger")?;
            let written = fields.need("trigger")?;
            if trigger.is_for_zones() != of_zone {
                return Err(written.fault(
                    "`enter`, `each_step`, `shot_through`, `each_round`, `ends` and `destroyed` are the triggers of a zone, and its only ones",
                ));
            } else if matches!(trigger, Trigger::Action | Trigger::Nearby | Trigger::SecondHit) {
                return Err(written
                    .fault("this trigger needs a special of its own")
                    .help("list one under the creature's `specials`"));
            }
            let name = if name.is_empty() { trigger.into() } else { name };
            let (outline, with_numbers) =
                self.power_formula(name, fields, reader, special_dc(), trigger)?;
            let outline = Power { part, ..self.triggered(outline, fields, trigger)? };
            Ok(Box::new(move |scale: &_| with_numbers(&outline, scale)) as Formula<Power>)
        }))
    }

    /// What `then` sets off.
    pub(super) fn next_power(
        &self,
        name: &str,
        node: &Node,
        reader: &FormulaReader,
    ) -> Checked<Formula<Change>> {
        let fields = node.fields(&super::change::keys::NEXT_POWER)?;
        let (outline, with_numbers) =
            self.power_formula(name, fields, reader, special_dc(), Trigger::Hit)?;
        let outline = Power {
            part: MOST_TRIGGERS as u8 + reader.count_part(),
            form: Form::Innate,
            trigger: Trigger::Hit,
            is_further: true,
            ..outline
        };
        let (spares_subject, is_limited) =
            (fields.flag("others")?, fields.get("targets").is_some());
        Ok(Box::new(move |scale| {
            let power = with_numbers(&outline, scale);
            let most = if is_limited { power.targets as usize } else { usize::MAX };
            Change::Then { power: Box::new(Power { targets: 1, ..power }), spares_subject, most }
        }))
    }

    /// Makes a power a special with this `trigger`, and reads the keys that go with that.
    pub(super) fn triggered(
        &self,
        power: Power,
        fields: Fields<'_>,
        trigger: Trigger,
    ) -> Checked<Power> {
        let trigger = if power.is_gaze() { Trigger::Nearby } else { trigger };
        let surrounds = matches!(power.affects, Affects::Aura(_) | Affects::Gaze(_));
        if matches!(trigger, Trigger::Nearby | Trigger::Approached) && !surrounds {
            let message = format!(
                "a special with `trigger: {}` needs `affects: {{aura: FEET}}`",
                <&str>::from(trigger)
            );
            return Err(fields.node.key_fault(message));
        } else if trigger == Trigger::While
            && !matches!(power.affects, Affects::User | Affects::Aura(_))
        {
            return Err(fields.node.key_fault(
                "`trigger: while` works on its owner, or with `affects: {aura: FEET}`",
            ));
        } else if power.cancels() && !trigger.can_cancel() {
            let fault =
                fields.need("effects")?.fault("there is nothing to `cancel` at this moment");
            return Err(fault.help("only `attack`, `casts`, `uses_item`, `approached`, `targeted`, `before_damage`, `fails_save`, `enter` and `shot_through` come before what they are about"));
        }
        let once = fields.or("once", None, once)?;
        let needs_wound = fields.or("needs_wound", power.needs_wound, Node::flag)?;
        Ok(Power { form: Form::Innate, trigger, once, needs_wound, ..power })
    }

    /// `self` is the power's owner, and `target` the other party of the moment.
    pub(super) fn requirement(&self, node: &Node) -> Checked<Requirement> {
        let fact = |name: &str| match name {
            "moment.damage" => Ok(Expression::Input(Fact::Damage)),
            "moment.is_critical" => Ok(Expression::Input(Fact::IsCritical)),
            "moment.is_sneak_attack" => Ok(Expression::Input(Fact::IsSneakAttack)),
            "moment.die" => Ok(Expression::Input(Fact::Die)),
            "moment.multiplier" => Ok(Expression::Input(Fact::Multiplier)),
            "moment.is_flanked" => Ok(Expression::Input(Fact::IsFlanked)),
            "moment.is_source" => Ok(Expression::Input(Fact::IsSource)),
            "moment.distance" => Ok(Expression::Input(Fact::Distance)),
            "moment.is_approaching" => Ok(Expression::Input(Fact::IsApproaching)),
            "moment.is_drained" => Ok(Expression::Input(Fact::IsDrained)),
            "moment.is_held" => Ok(Expression::Input(Fact::IsHeld)),
            "moment.is_cancelled" => Ok(Expression::Input(Fact::IsCancelled)),
            _ if name.starts_with("moment.") => {
                let word = name.strip_prefix("moment.using.");
                let tag = word.and_then(|word| self.rules.vocabulary.get(word));
                tag.map(|tag| Expression::Input(Fact::Using(tag))).ok_or_else(|| {
                    let tags = word.and_then(|word| suggest(word, self.rules.vocabulary.words()));
                    let all = "a moment has `using.NAME_OR_TAG`, `damage`, `die`, `multiplier`, `distance`, `is_critical`, `is_sneak_attack`, `is_held`, `is_drained`, `is_source`, `is_flanked`, `is_approaching` and `is_cancelled`";
                    (format!("unknown input `{name}`"), tags.or(Some(all.into())))
                })
            }
            _ => {
                let reason = "`requires` reads only the moment, and the sheets, wounds and conditions of `self` and `target`";
                Ok(
                    match self
                        .built_in(name, &|input| input.key().is_none().then(|| reason.into()))?
                    {
                        Expression::Input(input) if let Some(key) = Input::key(input) => {
                            Expression::Input(Fact::Input(key))
                        }
                        constant => Expression::Number(constant.value(&|_| 0.0)),
                    },
                )
            }
        };
        node.predicate(node.expression(&fact)?)
    }
}

fn once(node: &Node) -> Checked<Option<Once>> {
    if node.is("saved") {
        return Ok(Some(Once::IfSaved));
    }
    let always = node.flag().map_err(|fault| fault.help("give `true`, `false` or `saved`"))?;
    Ok(always.then_some(Once::Always))
}
