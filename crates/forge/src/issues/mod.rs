//! Issues, and what pull requests share with them: text, labels, people, locks and the timeline.

mod branches;
mod bundle;
mod create;
mod edit;
mod links;
mod list;
mod moderate;
mod remove;
mod state;
mod templates;
mod timeline;
mod triage;

pub use branches::{LinkBranch, UnlinkBranch};
pub use bundle::Triage;
pub use create::CreateIssue;
pub use edit::EditText;
pub use links::{BlockIssue, MoveSubIssue, Progress, SetParent, visible};
pub use list::{Filter, Listed, Order, Part, Sort, Wanted, by_id, list, ordered};
pub use moderate::{LockIssue, PinIssue};
pub use remove::{DeleteIssue, TransferIssue};
pub use state::{CloseIssue, ReopenIssue, may_reopen};
pub use templates::{Template, templates};
pub use timeline::{Item, events_in, is_visible, participants, plain_events, timeline};
pub use triage::{Edit, SetAssignees, SetLabels, SetMilestone, SetType, assignable_users, is_assignable};

pub(super) use create::{next_number, open};
pub(super) use edit::{check_body, check_title, cross_reference};
pub(super) use state::{close, reopen, reopening};
