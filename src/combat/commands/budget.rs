//! The actions that are left of a turn.

use super::refusal::Refusal;
use crate::rules::Effort;

/// A turn is two actions, of which one may be standard, or a single one when restricted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Budget {
    limit: u8,
    spent: u8,
    standard_gone: bool,
    moved: bool,
    stepped: bool,
    /// Whether a standard action may start or complete a full-round one.
    splits: bool,
}

impl Budget {
    pub const NOTHING: Budget =
        Budget { limit: 0, standard_gone: true, moved: true, stepped: true, ..Budget::FULL };

    pub const FULL: Budget = Budget {
        limit: 2,
        spent: 0,
        standard_gone: false,
        moved: false,
        stepped: false,
        splits: false,
    };

    /// This budget, held to one action in all.
    pub fn restricted(self) -> Budget {
        Budget { limit: self.limit.min(1), ..self }
    }

    /// This budget for one who never has more than one action, and so takes two turns over a full round.
    pub fn single_action(self) -> Budget {
        Budget { splits: true, ..self.restricted() }
    }

    pub fn splits_full_rounds(self) -> bool {
        self.splits
    }

    pub fn without_standard(self) -> Budget {
        Budget { standard_gone: true, ..self }
    }

    pub fn actions(self) -> i32 {
        i32::from(self.limit.saturating_sub(self.spent))
    }

    /// Whether a full-round action still fits.
    pub fn is_whole(self) -> bool {
        self.actions() == 2 && !self.standard_gone
    }

    pub fn is_restricted(self) -> bool {
        self.limit < 2
    }

    pub fn can_step(self) -> bool {
        !self.moved && !self.stepped
    }

    /// What is left after an action.
    #[inline]
    pub fn spend(self, effort: Effort) -> Result<Budget, Refusal> {
        let take = |actions, standard| Budget {
            spent: self.spent + actions,
            standard_gone: self.standard_gone || standard,
            ..self
        };
        match effort {
            Effort::Free => Ok(self),
            Effort::Move if self.actions() > 0 => Ok(take(1, false)),
            Effort::Move => Err(Refusal::NoMoveAction),
            Effort::Standard if self.actions() > 0 && !self.standard_gone => Ok(take(1, true)),
            Effort::Standard => Err(Refusal::NoStandardAction),
            Effort::FullRound if self.is_whole() => Ok(take(2, true)),
            Effort::FullRound if self.splits => self.spend(Effort::Standard),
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
        Ok(Budget { moved: true, ..self.spend(effort)? })
    }

    /// What is left after a five-foot step.
    pub fn step(self) -> Result<Budget, Refusal> {
        self.can_step().then_some(Budget { stepped: true, ..self }).ok_or(Refusal::StepAndMove)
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

    #[test]
    fn legal_turns() -> Result<(), Refusal> {
        assert_eq!(Budget::FULL.spend(Standard)?.travel(Move)?.actions(), 0);
        assert_eq!(Budget::FULL.travel(Move)?.travel(Move)?.actions(), 0);
        assert_eq!(Budget::FULL.spend(FullRound)?.step()?.actions(), 0);
        assert_eq!(Budget::FULL.spend(Move)?.spend(Standard)?.step()?.actions(), 0);
        Ok(())
    }

    #[test]
    fn illegal_turns() -> Result<(), Refusal> {
        assert_eq!(Budget::FULL.spend(Standard)?.spend(Standard), Err(Refusal::NoStandardAction));
        assert_eq!(Budget::FULL.travel(Move)?.step(), Err(Refusal::StepAndMove));
        assert_eq!(Budget::FULL.step()?.travel(Move), Err(Refusal::StepAndMove));
        assert_eq!(Budget::FULL.travel(Move)?.spend(FullRound), Err(Refusal::NoFullRound));
        assert_eq!(
            Budget::FULL.restricted().spend(Standard)?.spend(Move),
            Err(Refusal::NoMoveAction)
        );
        Ok(())
    }
}
