//! Which colours the environment and the settings ask for.

use super::background;
use crate::context::variable;
use crate::{Colors, Context, Settings, Theme};

pub fn detect(gh: &Context) -> Colors {
    let forced = variable("CLICOLOR_FORCE").is_some_and(|value| value != "0");
    let refused = variable("NO_COLOR").is_some() || variable("CLICOLOR").is_some_and(|value| value == "0");
    let enabled = forced || (gh.is_terminal() && !refused);
    if !enabled {
        return Colors::basic(false, Theme::None);
    }
    let styled = variable("GLAMOUR_STYLE").is_some_and(|style| style != "auto");
    let theme = if styled { Theme::None } else { background::theme(!gh.backend.is_confined()) };
    let settings = gh.settings().unwrap_or_default();
    let terminal = ["TERM", "COLORTERM"].map(|name| variable(name).unwrap_or_default()).join(" ");
    let has_true_color = terminal.contains("24bit") || terminal.contains("truecolor");
    Colors {
        enabled,
        theme,
        has_256: has_true_color || terminal.contains("256"),
        has_true_color,
        accessible: is_on(&settings, "accessible_colors"),
        colored_labels: is_on(&settings, "color_labels"),
    }
}

/// Whether the environment, or else the setting of the same name, turns something on.
fn is_on(settings: &Settings, key: &str) -> bool {
    match std::env::var(format!("GH_{}", key.to_uppercase())) {
        Ok(value) => !matches!(value.as_str(), "" | "0" | "false" | "no"),
        Err(_) => settings.is_enabled(key),
    }
}
