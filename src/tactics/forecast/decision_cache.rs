//! Answers that hold for one decision.

use std::cell::RefCell;

/// Numbered answers, each with the edition for which it was worked out, such as a decision's number, so
/// that nothing has to be cleared between two. No edition is 0.
#[derive(Debug)]
pub struct DecisionCache<T>(RefCell<Vec<(u64, T)>>);

impl<T> Default for DecisionCache<T> {
    fn default() -> Self {
        DecisionCache(RefCell::default())
    }
}

impl<T: Copy> DecisionCache<T> {
    #[inline(always)]
    pub fn get(&self, edition: u64, index: usize, work_out: impl FnOnce() -> T) -> T {
        if let Some((made_in, answer)) = self.0.borrow().get(index)
            && *made_in == edition
        {
            return *answer;
        }
        self.jot(edition, index, work_out)
    }

    #[inline(never)]
    fn jot(&self, edition: u64, index: usize, work_out: impl FnOnce() -> T) -> T {
        let (answer, mut all) = (work_out(), self.0.borrow_mut());
        if all.len() <= index {
            all.resize(index + 1, (0, answer));
        }
        all[index] = (edition, answer);
        answer
    }
}
