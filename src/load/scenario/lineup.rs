//! A scenario with another archetype in it.

use std::hash::Hasher;

use super::sides::{member_called, side_called};
use crate::encounter::{Member, Scenario};
use crate::load::layers::Kind;
use crate::load::library::Library;
use crate::load::text::canonical;
use crate::load::yaml::{Checked, Fault, LoadError};

/// Another archetype for a side, or for one of its members.
#[derive(Clone, Copy, Debug)]
pub struct Recast<'r> {
    pub side: &'r str,
    pub who: Option<&'r str>,
    pub archetype: &'r str,
}

/// A scenario as one side sees it.
#[derive(Debug)]
pub struct Lineup {
    pub scenario: Scenario,
    /// The side whose results count.
    pub side: usize,
    /// By member: whether it has been given the archetype.
    pub is_cast: Vec<bool>,
}

impl Lineup {
    /// A side, or one of its members, with the archetypes that they have.
    pub fn of(scenario: Scenario, side: &str, who: Option<&str>) -> Result<Lineup, LoadError> {
        Lineup::find(scenario, side, who).map_err(|fault| LoadError::new(&[fault], &[]))
    }

    fn find(scenario: Scenario, side_name: &str, who: Option<&str>) -> Checked<Lineup> {
        let (side, members) = (side_called(&scenario.sides, side_name)?, &scenario.members);
        let who = who.map(|name| member_called(members, name)).transpose()?;
        if let Some(stray) = who.map(|who| scenario.member(who)).filter(|one| one.side != side) {
            return Err(Fault::new(format!("`{}` is not on the side `{side_name}`", stray.name)));
        }
        let is_named = |index| who.is_none_or(|who| who.index() == index);
        let is_cast = |(index, member): (usize, &Member)| member.side == side && is_named(index);
        let is_cast = members.iter().enumerate().map(is_cast).collect();
        Ok(Lineup { scenario, side: side.index(), is_cast })
    }

    pub(in crate::load) fn recast_members(&mut self) -> impl Iterator<Item = &mut Member> {
        let members = self.scenario.members.iter_mut().zip(&self.is_cast);
        members.filter_map(|(member, is_cast)| is_cast.then_some(member))
    }
}

/// The number of the side that is called `name`, or else of the first.
pub fn side_of(scenario: &Scenario, name: Option<&str>) -> Result<usize, LoadError> {
    let side = name.map(|name| side_called(&scenario.sides, name)).transpose();
    Ok(side.map_err(|fault| LoadError::new(&[fault], &[]))?.map_or(0, |side| side.index()))
}

impl Library {
    pub fn recast(&self, recast: Recast<'_>) -> Result<Lineup, LoadError> {
        self.recast_in(self.scenario()?, recast)
    }

    /// Recasts a scenario that came from this library.
    pub fn recast_in(&self, scenario: Scenario, recast: Recast<'_>) -> Result<Lineup, LoadError> {
        let cast = || {
            let mut lineup = recast.lineup(scenario)?;
            self.source.lookup(Kind::Archetypes, recast.archetype)?;
            for member in lineup.recast_members() {
                let params = self.params_of(member);
                member.archetype =
                    self.archetype_for(&member.creature.name, recast.archetype, params)?;
            }
            Ok(lineup)
        };
        cast().map_err(|fault| self.report(fault))
    }
}

impl Recast<'_> {
    /// Finds the members who are to have the archetype.
    pub(in crate::load) fn lineup(self, scenario: Scenario) -> Checked<Lineup> {
        let Lineup { mut scenario, side, is_cast } = Lineup::find(scenario, self.side, self.who)?;
        let mut hasher = fnv::FnvHasher::with_key(scenario.hash);
        hasher.write(canonical(self.archetype).as_bytes());
        is_cast.iter().for_each(|&cast| hasher.write_u8(cast.into()));
        scenario.hash = hasher.finish();
        Ok(Lineup { scenario, side, is_cast })
    }
}
