//! The turn loop: asks a script or an archetype for commands, and judges when the fight is over.

mod event;
mod expectation;
mod judge;
mod left_out;
mod logger;
mod orders;
mod play;
mod record;
mod rout;
mod scenario;
mod sheet;
mod stop;
mod view;

pub use event::{Observer, Report};
pub use expectation::{Claim, Expectation, Span};
pub use judge::{Draw, Outcome};
pub use left_out::LeftOut;
pub use logger::{JsonLogger, LogWriter};
pub use orders::{Order, Route, Sight};
pub use play::{Play, with_planner};
pub use record::{EVENTS, FORMAT, Recorder, document, joined, word};
pub use scenario::{Affliction, Member, Scenario, Trigger};
pub use stop::stoppable;
pub use view::{Combatant, Consideration};
