//! Locks and unlocks conversations, for `gh issue` and `gh pr`.

use serde_json::json;

use super::Kind;
use super::lookup::{Issue, Reference};
use crate::text::capitalize;
use crate::{Context, Error, Json, Result};

const REASONS: [&str; 4] = ["off_topic", "resolved", "spam", "too_heated"];

/// `reason` is empty if it was not given.
pub fn lock(gh: &Context, kind: Kind, selector: &str, reason: &str) -> Result {
    let reference = Reference::parse(selector)?;
    if gh.has_flag("reason") && !REASONS.contains(&reason) {
        return Err(if gh.is_terminal() {
            Error::usage(format!("{} Invalid reason: {reason}", gh.colors().failure_icon()))
        } else {
            Error::new(format!("invalid reason {reason}"))
        });
    }
    let subject = find(gh, kind, reference, "lock")?;
    let reason = if reason.is_empty() && gh.can_prompt() { ask_reason(gh)? } else { reason };
    let name = capitalize(kind.noun());
    if subject.record.at("locked").flag() {
        if !gh.can_prompt() {
            return Err(Error::new("already locked"));
        }
        let number = subject.record.at("number");
        let earlier = because(subject.record.at("activeLockReason").text());
        if !gh.confirm(
            &format!("{name} #{number} already locked{earlier}. Unlock and lock again{}?", because(reason)),
            true,
        )? {
            return gh.tell(format!("{name} {}#{number} already locked{earlier}.  Nothing changed.", subject.repo));
        }
        gh.api().perform("unlockLockable", json!({"lockableId": subject.id()}))?;
    }
    let reason_value = (!reason.is_empty()).then(|| reason.to_uppercase());
    gh.api().perform("lockLockable", json!({"lockableId": subject.id(), "lockReason": reason_value}))?;
    gh.tell(format!("{} Locked{}: {name} {}", gh.colors().success_icon(), because(reason), subject.caption()))
}

pub fn unlock(gh: &Context, kind: Kind, selector: &str) -> Result {
    let subject = find(gh, kind, Reference::parse(selector)?, "unlock")?;
    let name = capitalize(kind.noun());
    if !subject.record.at("locked").flag() {
        return gh.tell(format!(
            "{name} {}#{} already unlocked.  Nothing changed.",
            subject.repo,
            subject.record.at("number")
        ));
    }
    gh.api().perform("unlockLockable", json!({"lockableId": subject.id()}))?;
    gh.tell(format!("{} Unlocked: {name} {}", gh.colors().success_icon(), subject.caption()))
}

fn find(gh: &Context, wanted: Kind, reference: Reference, verb: &str) -> Result<Issue> {
    let subject = reference.find(gh, &["locked", "activeLockReason"])?;
    let found = subject.kind();
    let repo = &subject.repo;
    let number = subject.record.at("number");
    if found == wanted {
        return Ok(subject);
    }
    Err(Error::new(format!(
        "{} {} {repo}#{number} not found, but found {} {repo}#{number}.  Use `gh {} {verb} {number}` instead",
        gh.colors().failure_icon(),
        capitalize(wanted.noun()),
        found.noun(),
        found.command(),
    )))
}

fn ask_reason(gh: &Context) -> Result<&'static str> {
    let chosen = gh.select("Lock reason?", &["None", "Off topic", "Resolved", "Spam", "Too heated"], 0)?;
    Ok(chosen.checked_sub(1).map_or("", |at| REASONS[at]))
}

fn because(reason: &str) -> String {
    if reason.is_empty() { String::new() } else { format!(" as {}", reason.to_uppercase()) }
}
