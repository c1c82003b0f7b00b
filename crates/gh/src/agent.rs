//! Tells whether a coding agent is running gh. It then gets the whole help after a usage error.

use super::context::variable;

const MARKERS: &[&str] = &[
    "ANTIGRAVITY_AGENT",
    "AUGMENT_AGENT",
    "CLAUDECODE",
    "CLAUDE_CODE",
    "CODEX_CI",
    "CODEX_SANDBOX",
    "CODEX_THREAD_ID",
    "COPILOT_CLI",
    "CURSOR_AGENT",
    "CURSOR_TRACE_ID",
    "GEMINI_CLI",
    "GOOSE_PROVIDER",
    "OPENCODE",
    "REPL_ID",
];

pub fn is_calling() -> bool {
    let is_name = |name: String| name.chars().all(|c| c.is_ascii_alphanumeric() || matches!(c, '-' | '_'));
    variable("AI_AGENT").is_some_and(is_name)
        || variable("AGENT").is_some_and(|name| name == "amp")
        || variable("TERM_PROGRAM").is_some_and(|name| name == "kiro")
        || MARKERS.iter().any(|marker| variable(marker).is_some())
}
