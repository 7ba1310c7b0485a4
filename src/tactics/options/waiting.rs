//! The options of `ready` and `delay`.

use super::{OptionLister, Unavailable};
use crate::combat::{Command, Cue, Deed, Readying, Refusal};
use crate::tactics::forecast::{Choice, Means};

impl OptionLister<'_, '_, '_> {
    pub(super) fn readied_actions(&mut self) -> Result<(), Unavailable> {
        let (fight, me, usable) = (self.fight, self.me, &self.pruner.specialized.usable);
        for strike in self.strikes() {
            self.offer_deed(
                Deed::Strike(strike),
                Means::Weapon(strike),
                me.readying_weapon(strike),
            );
        }
        for &slot in &usable.powers {
            let readying = fight.check_power(slot, true).map(|(readying, _)| readying);
            self.offer_deed(Deed::Power(slot), Means::Power(slot), readying);
        }
        Ok(())
    }

    /// Against each foe that is yet to come within its reach, or that could cast there.
    fn offer_deed(&mut self, deed: Deed, means: Means, readying: Result<Readying, Refusal>) {
        let (fight, me, cues) = (self.fight, self.me, self.task.cues);
        let fits = |readying: Readying| {
            fight.check_deed(deed, readying.after(fight.budget())?).and(Ok(readying))
        };
        let Some(readying) = self.unless_refused(readying.and_then(fits)) else { return };
        for foe in fight.enemies(me).filter(|foe| foe.can_act()) {
            let is_awaited = match fight.deed_reaches((me, deed), (foe, foe.space)) {
                true => {
                    cues.contains(Cue::Casting)
                        && foe.creature.powers.iter().any(|power| power.form.is_cast())
                }
                false => cues.contains(Cue::Coming),
            };
            if is_awaited {
                let command = Command::Ready { deed, target: foe.id, cues };
                let choice = Choice::doing(self.context.here(), command).on(foe.id).using(means);
                self.offer(Choice { readying, ..choice });
            }
        }
        self.note_reason(Unavailable::NothingToWaitFor);
    }

    /// Until after each friend or foe whose turn is still to come.
    pub(super) fn delays(&mut self) -> Result<(), Unavailable> {
        let fight = self.fight;
        fight.check_can_delay()?;
        for other in fight.present().filter(|other| other.is_in_fight()) {
            let command = Command::Delay(other.id);
            if fight.check(&command).is_ok() {
                self.offer(Choice::doing(self.context.here(), command).on(other.id));
            }
        }
        self.note_reason(Refusal::NoLaterTurn);
        Ok(())
    }
}
