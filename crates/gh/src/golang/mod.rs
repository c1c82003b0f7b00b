//! The parts of Go's standard library that show through `--jq`, `--template` and file patterns.

pub mod glob;
pub mod json;
pub mod path;
pub mod regexp;
pub mod time;
