//! The terminal: streams, prompts, and what its width and colours mean for tables and Markdown.

mod background;
mod colors;
pub mod markdown;
mod prompt;
mod streams;
mod table;
mod watch;

pub use streams::Streams;
