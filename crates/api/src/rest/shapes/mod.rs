//! The shapes that many subjects' replies contain.

mod account;
mod commit;
mod issue;
mod repository;

pub use account::*;
pub use commit::*;
pub use issue::*;
pub use repository::*;
