//! Receiving a push: git's receive-pack protocol, with the forge deciding.

use std::fs::File;
use std::io::{self, Write};

use super::fetch::Mirror;
use super::quarantine::Quarantine;
use super::{Address, Result};
use api::rest::urls::{self, WEB};
use forge::git::packets::{FLUSH, on_band, packet, read_lines};
use forge::records::Repo;
use forge::refs::{Command, Push, Refusal, Verdict};
use forge::world::AtPath;
use forge::{Session, Sha, View, pulls};

const CAPABILITIES: &str =
    "report-status delete-refs side-band-64k quiet atomic push-options ofs-delta object-format=sha1";

pub fn check_access(view: &View, repo: &Repo, address: &Address) -> Result<()> {
    if !Push::is_open_to(view, repo)? {
        return Err(address.forbidden(&format!(
            "Permission to {}.git denied to {}.",
            repo.full_name,
            view.viewer()?.login
        )));
    }
    match repo.archived_at {
        Some(_) => Err(address.forbidden("This repository was archived so it is read-only.")),
        None => Ok(()),
    }
}

/// Returns why a ref was refused, if one was.
pub fn serve(session: &Session, view: &View, repo: &Repo, mut input: File) -> Result<Option<String>> {
    send(&advertisement(repo))?;
    let lines = read_lines(&mut input)?;
    let wants = |capability| {
        lines
            .iter()
            .filter_map(|line| line.split_once('\0'))
            .any(|(_, all)| all.split(' ').any(|one| one == capability))
    };
    let commands = lines
        .iter()
        .filter(|line| !line.starts_with("shallow "))
        .map(|line| parse(line))
        .collect::<io::Result<Vec<_>>>()?;
    if commands.is_empty() {
        return Ok(None);
    }
    if wants("push-options") {
        // GitHub takes them too, and has no use for them.
        read_lines(&mut input)?;
    }
    let mirror = Mirror::new(view, repo)?;
    let quarantine = Quarantine::new(&mirror)?;
    let has_pack = commands.iter().any(|command| command.after.is_some());
    let complaint = if has_pack { quarantine.unpack(&mirror, input)? } else { None };
    let report = match complaint {
        Some(complaint) => Report::of_damage(&commands, complaint),
        None => {
            let is_large = quarantine.has_pack();
            let push = Push { repo: repo.id, commands: &commands, atomic: wants("atomic") };
            let (verdicts, view) = session.transact(|tx| {
                tx.git(repo)?.odb()?.add_disk_alternate(&quarantine.path().to_string_lossy())?;
                push.receive(tx, || Ok(quarantine.admit().at(quarantine.path())?))
            })?;
            if is_large {
                view.git(repo)?.index_history(view.repo_by_id(repo.id)?.refs.values().copied());
            }
            Report::of_verdicts(&view, view.repo_by_id(repo.id)?, &commands, verdicts)?
        }
    };
    send(&report.encode(&commands, wants("side-band-64k")))?;
    Ok(report.refusals.into_iter().flatten().next())
}

fn send(bytes: &[u8]) -> io::Result<()> {
    let mut output = io::stdout().lock();
    output.write_all(bytes)?;
    output.flush()
}

fn advertisement(repo: &Repo) -> Vec<u8> {
    let mut refs =
        repo.refs.iter().filter(|(name, _)| !name.starts_with("refs/pull/")).map(|(name, sha)| format!("{sha} {name}"));
    let first = refs.next().unwrap_or_else(|| format!("{} capabilities^{{}}", Sha::ZERO));
    let lines = std::iter::once(format!("{first}\0{CAPABILITIES}")).chain(refs);
    lines.flat_map(|line| packet(format!("{line}\n").as_bytes())).chain(FLUSH.iter().copied()).collect()
}

/// `OLD NEW NAME`, where zeros stand for no object.
fn parse(line: &str) -> io::Result<Command> {
    let mut words = line.split(['\0', ' ']);
    let mut sha = || {
        let sha: Sha = words.next().unwrap_or_default().parse().map_err(io::Error::other)?;
        io::Result::Ok((sha != Sha::ZERO).then_some(sha))
    };
    let (before, after) = (sha()?, sha()?);
    Ok(Command { name: words.next().unwrap_or_default().to_owned(), before, after })
}

struct Report {
    is_unpacked: bool,
    /// For each command, why it was refused.
    refusals: Vec<Option<String>>,
    /// What git shows after `remote:`.
    remarks: String,
}

impl Report {
    fn of_damage(commands: &[Command], remarks: String) -> Self {
        Self { is_unpacked: false, refusals: vec![Some("unpacker error".into()); commands.len()], remarks }
    }

    fn of_verdicts(view: &View, repo: &Repo, commands: &[Command], verdicts: Vec<Verdict>) -> Result<Self> {
        let bullets = |rules: &[String]| rules.iter().map(|rule| format!("- {rule}\n")).collect::<String>();
        let mut remarks = String::new();
        for (Command { name, before, .. }, verdict) in commands.iter().zip(&verdicts) {
            let new_branch =
                name.strip_prefix("refs/heads/").filter(|branch| before.is_none() && *branch != repo.default_branch);
            remarks += &match (verdict, new_branch) {
                (Err(Refusal::Protected(rules)), _) => {
                    format!("error: GH006: Protected branch update failed for {name}.\n\n{}", bullets(rules))
                }
                (Ok(rules), _) if !rules.is_empty() => {
                    format!("Bypassed rule violations for {name}:\n\n{}\n", bullets(rules))
                }
                (Ok(_), Some(branch)) if commands.len() == 1 && pulls::open_from(view, repo, branch)?.is_empty() => {
                    format!(
                        "\nCreate a pull request for '{branch}' on GitHub by visiting:\n     {WEB}/{}/pull/new/{}\n\n",
                        repo.full_name,
                        urls::path(branch)
                    )
                }
                _ => continue,
            };
        }
        let refusals = commands
            .iter()
            .zip(verdicts)
            .map(|(command, verdict)| verdict.err().map(|refusal| reason(&command.name, refusal)));
        Ok(Self { is_unpacked: true, refusals: refusals.collect(), remarks })
    }

    fn encode(&self, commands: &[Command], has_bands: bool) -> Vec<u8> {
        let mut status = packet(if self.is_unpacked { "unpack ok\n" } else { "unpack index-pack failed\n" });
        for (Command { name, .. }, refusal) in commands.iter().zip(&self.refusals) {
            let line =
                refusal.as_ref().map_or_else(|| format!("ok {name}\n"), |reason| format!("ng {name} {reason}\n"));
            status.extend(packet(line.as_bytes()));
        }
        status.extend(FLUSH);
        if has_bands { [&on_band(2, self.remarks.as_bytes()), &on_band(1, &status), FLUSH].concat() } else { status }
    }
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
        Refusal::Atomic => "atomic transaction failed".into(),
    }
}
