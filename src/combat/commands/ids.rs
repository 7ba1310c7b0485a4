//! The numbers by which combatants and sides are known in a fight.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CombatantId(pub u16);

impl CombatantId {
    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SideId(pub u16);

impl SideId {
    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}
