//! The shapes that many subjects' replies contain.

mod account;
mod commit;
mod repository;

pub use account::*;
pub use commit::*;
pub use repository::*;
