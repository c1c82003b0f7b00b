//! What issues and pull requests share: fields, comments, locks, and metadata such as labels.

pub mod comments;
pub mod display;
pub mod fields;
pub mod filter;
