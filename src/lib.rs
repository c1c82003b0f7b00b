//! An offline `gh` over a JSON fixture, and a sandboxed shell tool for AI agents.
//!
//! [`Trial`] is the library's whole API: make a world, run a line in it, and read its state.
//!
//! ```no_run
//! let trial = standin::Trial::new()?;
//! let report = trial.run("gh issue close 9")?;
//! assert_eq!(report.exit_code, 0);
//! assert_eq!(trial.diff()?[0].to_string(), "issue 9: closed");
//! # Ok::<(), standin::Error>(())
//! ```
//!
//! The hidden modules are public only for the binary, the tests and the benchmarks.

#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod confine;
#[doc(hidden)]
pub mod desk;
#[doc(hidden)]
pub mod eval;
mod exec;
#[doc(hidden)]
pub mod fixture;
#[doc(hidden)]
pub mod gateway;
mod import;
mod jobs;
#[doc(hidden)]
pub mod outbound;
#[doc(hidden)]
pub mod proxy;
#[doc(hidden)]
pub mod remote;
#[doc(hidden)]
pub mod server;
#[doc(hidden)]
pub mod tool;
mod trial;
mod worker;

pub use forge::difference::Difference;
pub use shell::{Outcome, Report};
pub use trial::{Error, Trial};
