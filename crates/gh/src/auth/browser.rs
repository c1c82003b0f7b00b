//! Stands in for logging in through a browser: the page is not real, so its user agrees at once.

use std::collections::BTreeSet;

use base64::prelude::{BASE64_STANDARD, Engine};

use crate::text::quote;
use crate::{Context, Error, Result};

/// Nobody has to type it, and it is plainly not one of GitHub's.
const CODE: &str = "0000-0000";
const PAGE: &str = "https://github.com/login/device";
const FEWEST_SCOPES: [&str; 3] = ["gist", "read:org", "repo"];

/// Gives the browser's user a token with `scopes` and those that gh always needs. Returns their login.
pub fn authorize(gh: &Context, scopes: &[String], clipboard: bool) -> Result<String> {
    let mut scopes: BTreeSet<_> = scopes.iter().map(|scope| scope.trim()).filter(|scope| !scope.is_empty()).collect();
    if let Some(odd) = scopes.iter().find(|scope| !scope.chars().all(|c| c.is_ascii_alphanumeric() || ":_".contains(c)))
    {
        return Err(Error::new(format!("failed to authenticate via web browser: invalid scope {}", quote(odd))));
    }
    scopes.extend(FEWEST_SCOPES);
    let login = gh.backend.browser_user()?.ok_or_else(|| Error::new("there is no browser here"))?;
    show_code(gh, clipboard)?;
    if gh.can_prompt() {
        write!(gh.err(), "{} to open {PAGE} in your browser... ", gh.colors().bold("Press Enter"))?;
        gh.wait_for_enter()?;
    } else {
        writeln!(gh.err(), "{} to continue in your web browser: {PAGE}", gh.colors().bold("Open this URL"))?;
    }
    let scopes: Vec<_> = scopes.into_iter().map(str::to_owned).collect();
    gh.edit_settings(|settings| settings.scopes.insert(login.clone(), scopes.clone()))?;
    writeln!(gh.err(), "{} Authentication complete.", gh.colors().success_icon())?;
    Ok(login)
}

/// Only the terminal is asked to copy it, so that no program is started.
fn show_code(gh: &Context, clipboard: bool) -> Result {
    let icon = gh.colors().warning_icon();
    let code = gh.colors().bold(CODE);
    if clipboard && gh.stderr_is_terminal() {
        let copy = format!("\x1b]52;c;{}\x07", BASE64_STANDARD.encode(CODE));
        return Ok(writeln!(gh.err(), "{copy}{icon} One-time code ({code}) copied to clipboard")?);
    }
    if clipboard {
        writeln!(gh.err(), "{} Failed to copy one-time code to clipboard\n  not a terminal", gh.colors().red('!'))?;
    }
    Ok(writeln!(gh.err(), "{icon} First copy your one-time code: {code}")?)
}
