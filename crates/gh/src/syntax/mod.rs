//! gh's command line. clap describes it; cobra's and pflag's rules read it.
//!
//! A flag's kind follows from its field:
//!
//! | field | pflag's kind |
//! |---|---|
//! | `bool` | boolean |
//! | `Option<bool>` | boolean that may be absent |
//! | `String`, `Option<String>` | string; with `value_parser = [..]`, one of a list, in any case |
//! | `i64`, `u64` | Go integer |
//! | `f64` | Go float |
//! | `Vec<String>` | repeatable; with `value_delimiter = ','`, each value is a CSV record |
//! | any, with `num_args = 0..=1` | the value must follow `=` |
//! | any, with `hide = true` alone | hidden |
//! | any, with `hide = true` and a doc comment | deprecated; the comment says what to use |
//!
//! `value_name` is a flag's placeholder, and a positional's text in the usage line.

mod csv;
mod find;
mod flag;
pub mod help;
mod parse;
mod tree;

pub use find::{Found, Path, find};
pub use flag::{Flag, Kind};
pub use parse::{Parsed, parse};
pub use tree::{Arity, Body, Command, Node};
