//! The schema's object types, one to a file.
//!
//! Where a record is all that its object needs, [`Object`](super::value::Object) is implemented
//! for a reference to it, so `repo.into()` is a `Repository`.

pub mod account;
pub mod commit;
pub mod git_object;
pub mod git_ref;
pub mod node;
pub mod query;
pub mod repository;
mod repository_files;
mod repository_people;
