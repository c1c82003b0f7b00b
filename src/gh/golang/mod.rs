//! The parts of Go's standard library that show through `--jq` and `--template`.

pub mod json;
pub mod regexp;
pub mod time;
