//! What git is told about its push.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use crate::git::packets::{FLUSH, on_band, packet};
use crate::records::Repo;
use crate::refs::{Command, Refusal, Verdict};
use crate::{Error, View, pulls};

const ESCAPED_IN_URL: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_').remove(b'~').remove(b'/');

pub struct Report {
    is_unpacked: bool,
    /// For each command, why it was refused.
    refusals: Vec<Option<String>>,
    /// What git shows after `remote:`.
    remarks: String,
}

impl Report {
    pub fn of_damage(commands: &[Command], remarks: String) -> Self {
        Self { is_unpacked: false, refusals: vec![Some("unpacker error".into()); commands.len()], remarks }
    }

    /// For a push of which nothing was saved.
    pub fn of_failure(commands: &[Command], error: &Error) -> Self {
        let reason = error.to_string().replace(char::is_control, " ");
        Self { is_unpacked: true, refusals: vec![Some(reason); commands.len()], remarks: String::new() }
    }

    pub fn of_verdicts(view: &View, repo: &Repo, commands: &[Command], verdicts: Vec<Verdict>) -> Self {
        let mut report = Self { is_unpacked: true, refusals: Vec::new(), remarks: String::new() };
        for (command, verdict) in commands.iter().zip(verdicts) {
            let name = &command.name;
            let remark = match &verdict {
                Err(Refusal::Protected(rules)) => {
                    Some(format!("error: GH006: Protected branch update failed for {name}.\n\n{}", bullets(rules)))
                }
                Err(Refusal::Violations(rules)) => Some(violations(repo, name, rules)),
                Ok(rules) if !rules.is_empty() => {
                    Some(format!("Bypassed rule violations for {name}:\n\n{}\n", bullets(rules)))
                }
                Ok(_) if commands.len() == 1 => invitation(view, repo, command),
                _ => None,
            };
            report.remarks.extend(remark);
            report.refusals.push(verdict.err().map(|refusal| reason(name, refusal)));
        }
        report
    }

    pub fn encode(&self, commands: &[Command], has_bands: bool) -> Vec<u8> {
        let mut status = packet(if self.is_unpacked { "unpack ok\n" } else { "unpack index-pack failed\n" });
        for (Command { name, .. }, refusal) in commands.iter().zip(&self.refusals) {
            status.extend(packet(match refusal {
                Some(reason) => format!("ng {name} {reason}\n"),
                None => format!("ok {name}\n"),
            }));
        }
        status.extend(FLUSH);
        if has_bands { [&on_band(2, self.remarks.as_bytes()), &on_band(1, &status), FLUSH].concat() } else { status }
    }

    pub fn first_refusal(self) -> Option<String> {
        self.refusals.into_iter().flatten().next()
    }
}

fn bullets(rules: &[String]) -> String {
    rules.iter().map(|rule| format!("- {rule}\n")).collect()
}

fn violations(repo: &Repo, name: &str, rules: &[String]) -> String {
    let query: String = form_urlencoded::byte_serialize(name.as_bytes()).collect();
    let listed: String = rules.iter().map(|rule| format!("- {rule}\n\n")).collect();
    format!(
        "error: GH013: Repository rule violations found for {name}.\n\
         Review all repository rules at https://github.com/{}/rules?ref={query}\n\n{listed}",
        repo.full_name
    )
}

/// GitHub's hint for a new branch that has no pull request yet.
fn invitation(view: &View, repo: &Repo, command: &Command) -> Option<String> {
    let branch = command.name.strip_prefix("refs/heads/")?;
    if command.before.is_some()
        || branch == repo.default_branch
        || !pulls::open_from(view, repo, branch).ok()?.is_empty()
    {
        return None;
    }
    let url = format!("https://github.com/{}/pull/new/{}", repo.full_name, utf8_percent_encode(branch, ESCAPED_IN_URL));
    Some(format!("\nCreate a pull request for '{branch}' on GitHub by visiting:\n     {url}\n\n"))
}

/// What git prints in brackets after `[remote rejected]`.
fn reason(name: &str, refusal: Refusal) -> String {
    match refusal {
        Refusal::Denied => "permission denied".into(),
        Refusal::Forbidden(why) => why,
        Refusal::BadName(_) => "funny refname".into(),
        Refusal::Hidden => "deny updating a hidden ref".into(),
        Refusal::Clash { name, existing } => {
            format!("cannot lock ref '{name}': '{existing}' exists; cannot create '{name}'")
        }
        Refusal::MissingObject => "missing necessary objects".into(),
        Refusal::NotACommit => "a branch must point to a commit".into(),
        Refusal::DefaultBranch => format!("refusing to delete the current branch: {name}"),
        Refusal::NotFastForward => "non-fast-forward".into(),
        Refusal::Stale => format!("cannot lock ref '{name}': it has moved since the push began"),
        Refusal::Protected(_) => "protected branch hook declined".into(),
        Refusal::Violations(_) => "push declined due to repository rule violations".into(),
        Refusal::Atomic => "atomic transaction failed".into(),
    }
}
