//! The schema's object types, one to a file.
//!
//! Where a record is all that its object needs, [`Object`](super::value::Object) is implemented
//! for a reference to it, so `repo.into()` is a `Repository`.

pub mod account;
pub mod alert;
pub mod check;
pub mod comment;
pub mod commit;
mod commit_comment;
mod contributions;
pub mod conversation;
pub mod deployment;
pub mod discussion;
mod gist;
pub mod git_object;
pub mod git_ref;
pub mod issue;
pub mod issue_list;
pub mod issue_type;
pub mod label;
pub mod milestone;
pub mod node;
pub mod project;
pub mod pull;
pub mod query;
pub mod reaction;
pub mod release;
pub mod repository;
mod repository_files;
mod repository_people;
mod resource;
pub mod rollup;
pub mod ruleset;
mod search;
pub mod team;
pub mod timeline;
pub mod workflow;
