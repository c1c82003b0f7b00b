//! The parts of a pull request that several commands show.

use serde_json::Value;

use super::fields::checks_of;
use crate::{Color, Colors, Json};

/// The branch, with `owner:` before it if it is a fork's.
pub fn head_label(pull: &Value) -> String {
    if pull.at("isCrossRepository").flag() {
        format!("{}:{}", pull.at("headRepositoryOwner").at("login").text(), pull.at("headRefName").text())
    } else {
        pull.at("headRefName").text().to_owned()
    }
}

/// `OPEN`, `DRAFT`, `CLOSED` or `MERGED`.
pub fn state(pull: &Value) -> &str {
    match pull.at("state").text() {
        "OPEN" if pull.at("isDraft").flag() => "DRAFT",
        state => state,
    }
}

pub fn color(pull: &Value) -> Color {
    match state(pull) {
        "OPEN" => Color::Green,
        "DRAFT" => Color::Muted,
        "CLOSED" => Color::Red,
        _ => Color::Magenta,
    }
}

/// `Open`, in its colour.
pub fn state_title(pull: &Value, colors: Colors) -> String {
    colors.paint(color(pull), crate::text::title_case(state(pull)))
}

/// A commit status's state, or a check run's conclusion once it has one.
pub fn check_state(check: &Value) -> &str {
    match (check.at("state").as_str(), check.at("status").text()) {
        (Some(state), _) => state,
        (None, "COMPLETED") => check.at("conclusion").text(),
        (None, status) => status,
    }
}

/// How the checks stand; `None` if there are none.
pub fn checks_summary(pull: &Value, colors: Colors) -> Option<String> {
    let checks = checks_of(pull);
    let count = |states: &[&str]| checks.iter().filter(|check| states.contains(&check_state(check))).count();
    let failing = count(&["ERROR", "FAILURE", "CANCELLED", "TIMED_OUT", "ACTION_REQUIRED"]);
    Some(match checks.len() {
        0 => return None,
        total if failing == total => colors.red("× All checks failing"),
        total if failing > 0 => colors.red(format!("× {failing}/{total} checks failing")),
        total if count(&["SUCCESS", "NEUTRAL", "SKIPPED"]) < total => colors.yellow("- Checks pending"),
        _ => colors.green("✓ Checks passing"),
    })
}
