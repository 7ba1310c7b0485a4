//! The actions that are left of a turn.

use super::refusal::Refusal;
use crate::rules::{Constants, Effort};

/// A turn is some actions, of which some may be standard, or a single one when restricted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Budget {
    actions: u8,
    standards: u8,
    is_untouched: bool,
    is_restricted: bool,
    can_step: bool,
    stepped: bool,
    /// Whether a standard action may start or complete a full-round one.
    splits: bool,
}

impl Budget {
    pub const NOTHING: Budget = Budget {
        is_untouched: false,
        is_restricted: true,
        stepped: true,
        ..Budget::new(0, 0, false)
    };

    const fn new(actions: u8, standards: u8, can_step: bool) -> Budget {
        Budget {
            actions,
            standards,
            is_untouched: true,
            is_restricted: false,
            can_step,
            stepped: false,
            splits: false,
        }
    }

    pub fn whole_turn(rules: &Constants) -> Budget {
        Budget::new(rules.actions, rules.standard_actions, rules.five_foot_step)
    }

    /// This budget with one more action of either kind.
    pub fn with_extra_action(self) -> Budget {
        Budget { actions: self.actions + 1, standards: self.standards + 1, ..self }
    }

    /// This budget, held to one action in all.
    pub fn restricted(self) -> Budget {
        Budget { actions: self.actions.min(self.is_untouched.into()), is_restricted: true, ..self }
    }

    /// This budget for one who never has more than one action, and so takes two turns over a full round.
    pub fn single_action(self) -> Budget {
        Budget { splits: true, ..self.restricted() }
    }

    pub fn splits_full_rounds(self) -> bool {
        self.splits
    }

    /// This budget for one who can move no more this turn.
    pub fn rooted(self) -> Budget {
        Budget { can_step: false, stepped: true, ..self }
    }

    pub fn without_standard(self) -> Budget {
        Budget { standards: 0, ..self }
    }

    pub fn actions(self) -> i32 {
        self.actions.into()
    }

    /// Whether a full-round action still fits.
    pub fn is_whole(self) -> bool {
        self.is_untouched && !self.is_restricted && self.standards > 0
    }

    /// Whether none of it has been used, not even for a step.
    pub fn is_unused(self) -> bool {
        self.is_untouched && !self.stepped
    }

    pub fn is_restricted(self) -> bool {
        self.is_restricted
    }

    pub fn can_step(self) -> bool {
        self.can_step
    }

    /// What is left after an action.
    #[inline(always)]
    pub fn spend(self, effort: Effort) -> Result<Budget, Refusal> {
        let take = |actions, standards| Budget {
            actions: self.actions - actions,
            standards: self.standards - standards,
            is_untouched: false,
            ..self
        };
        let standard = |actions| match self.actions >= actions && self.standards > 0 {
            true => Ok(take(actions, 1)),
            false => Err(Refusal::NoStandardAction),
        };
        match effort {
            Effort::Free => Ok(self),
            Effort::Move if self.actions > 0 => Ok(take(1, 0)),
            Effort::Move => Err(Refusal::NoMoveAction),
            Effort::Standard => standard(1),
            Effort::Several(actions) => standard(actions),
            Effort::FullRound if self.is_whole() => Ok(take(self.actions, self.standards)),
            Effort::FullRound if self.splits => standard(1),
            Effort::FullRound => Err(Refusal::NoFullRound),
        }
    }

    /// What is left after an action that moves some distance.
    pub fn travel(self, effort: Effort) -> Result<Budget, Refusal> {
        if self.stepped {
            return Err(Refusal::StepAndMove);
        } else if effort == Effort::FullRound && !self.is_whole() {
            return Err(Refusal::NoFullRound);
        }
        Ok(Budget { can_step: false, ..self.spend(effort)? })
    }

    /// What is left after a five-foot step.
    pub fn step(self) -> Result<Budget, Refusal> {
        self.can_step()
            .then_some(Budget { can_step: false, stepped: true, ..self })
            .ok_or(Refusal::StepAndMove)
    }

    /// What is left after a charge or a withdrawal, and how many times its speed it covers. One
    /// who is restricted may do either as a standard action.
    pub fn dash(self) -> Result<(Budget, i32), Refusal> {
        match self.is_restricted() {
            true => Ok((self.travel(Effort::Standard)?, 1)),
            false => Ok((self.travel(Effort::FullRound)?, 2)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Effort::{FullRound, Move, Standard};
    use super::*;

    const FULL: Budget = Budget::new(2, 1, true);

    #[test]
    fn action_points_go_in_any_order() -> Result<(), Refusal> {
        let points = Budget::new(4, 4, false);
        assert_eq!(points.spend(Standard)?.travel(Move)?.spend(Effort::Several(2))?.actions(), 0);
        assert_eq!(
            points.spend(Effort::Several(3))?.spend(Effort::Several(2)),
            Err(Refusal::NoStandardAction)
        );
        assert_eq!(points.step(), Err(Refusal::StepAndMove));
        Ok(())
    }

    #[test]
    fn legal_turns() -> Result<(), Refusal> {
        assert_eq!(FULL.spend(Standard)?.travel(Move)?.actions(), 0);
        assert_eq!(FULL.travel(Move)?.travel(Move)?.actions(), 0);
        assert_eq!(FULL.spend(FullRound)?.step()?.actions(), 0);
        assert_eq!(FULL.spend(Move)?.spend(Standard)?.step()?.actions(), 0);
        Ok(())
    }

    #[test]
    fn illegal_turns() -> Result<(), Refusal> {
        assert_eq!(FULL.spend(Standard)?.spend(Standard), Err(Refusal::NoStandardAction));
        assert_eq!(FULL.travel(Move)?.step(), Err(Refusal::StepAndMove));
        assert_eq!(FULL.step()?.travel(Move), Err(Refusal::StepAndMove));
        assert_eq!(FULL.travel(Move)?.spend(FullRound), Err(Refusal::NoFullRound));
        assert_eq!(FULL.restricted().spend(Standard)?.spend(Move), Err(Refusal::NoMoveAction));
        Ok(())
    }
}
