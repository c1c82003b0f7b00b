//! What gh shows and asks: streams, colours, tables, text and prompts.

mod background;
mod colors;
mod prompt;
mod streams;
mod table;
pub mod text;
mod watch;

pub use colors::{Color, Colors, Theme};
pub use streams::{Stream, Streams};
pub use table::{Cell, Table};
