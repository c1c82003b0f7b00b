//! The parts of Go's standard library that show through `--jq`, `--template`, flags and file patterns.

pub mod glob;
pub mod json;
pub mod path;
pub mod regexp;
pub mod strconv;
pub mod time;
pub mod url;
