//! The turn loop: asks a script or an archetype for commands, and says when the fight is over.

mod compulsion;
mod expectation;
mod left_out;
pub mod log;
pub mod look_ahead;
mod observer;
mod orders;
mod outcome;
mod play;
mod rollouts;
mod rout;
mod scenario;
mod stop;
mod view;

pub use expectation::{Claim, Expectation, Span};
pub use left_out::LeftOut;
pub use log::{FORMAT, LogWriter, Logger, Recorder, document, joined, word};
pub use observer::{Observer, Report};
pub use orders::{Order, OrderAim, Route};
pub use outcome::{Draw, Outcome};
pub use play::{Play, with_planner};
pub use rollouts::{Rollout, Rollouts};
pub use scenario::{GivenCondition, Member, Scenario, Trigger};
pub use stop::{is_stopped, stoppable};
pub use view::{Combatant, Consideration};
