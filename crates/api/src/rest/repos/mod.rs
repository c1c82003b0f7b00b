//! Repositories: their settings, lists of them, and the people around them.

pub mod access;
pub mod autolinks;
pub mod lists;
pub mod settings;
pub mod stars;
