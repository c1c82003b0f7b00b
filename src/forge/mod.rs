//! GitHub's rules.
