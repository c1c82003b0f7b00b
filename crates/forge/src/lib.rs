//! GitHub's rules: records, queries, changes, roles and git.
//!
//! A [`Forge`] is one world's data. Each call on any surface is a [`Session`], which reads
//! through a [`View`] and writes by applying a [`Change`].

pub mod accounts;
pub mod actions_policy;
pub mod activity;
pub mod assets;
pub mod attachments;
pub mod bots;
mod budget;
mod change;
pub mod ci;
pub mod comments;
pub mod commits;
pub mod difference;
pub mod discussions;
pub mod environments;
mod error;
pub mod events;
pub mod git;
pub mod hooks;
pub mod issues;
pub mod labels;
pub mod markdown;
mod memo;
pub mod mentions;
pub mod milestones;
pub mod names;
mod node_id;
mod permissions;
mod permits;
pub mod projects;
mod protection;
pub mod pulls;
pub mod reactions;
mod reading;
pub mod records;
pub mod refs;
pub mod releases;
pub mod remarks;
pub mod repos;
mod roles;
mod sealing;
pub mod search;
mod session;
pub mod settings;
mod simulation;
pub mod store;
pub mod time;
mod view;
pub mod world;

pub use budget::{Budget, REQUEST_TIME};
pub use change::{Allowed, Change, Intent, Tx};
pub use error::{Error, Result};
pub use git::{Git, Sha};
pub use memo::{Numbered, Places};
pub use node_id::{NodeId, NodeKind};
pub use permissions::{Level, Part, Permission, Permissions};
pub use permits::{Permits, RefLimits, RefMove};
pub use protection::Protect;
pub use reading::Restricted;
pub use roles::{ChangeKind, Role};
pub use session::{Call, Forge, Identity, Secret, Session};
pub use simulation::Distortion;
pub use time::Time;
pub use view::View;
