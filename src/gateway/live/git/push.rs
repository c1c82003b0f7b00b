//! Holding a push to `branches`. If one ref is refused, nothing is sent.

use std::fs;
use std::process::Stdio;

use api::GitRefusal;
use forge::git::packets::{FLUSH, on_band, packet, read_lines};
use forge::git::system;
use forge::git::transfer::Service;
use forge::world::audit::Changed;
use forge::{ChangeKind, RefMove, Sha, names};
use http::HeaderMap;
use protocol::Response;

use super::mirror::{Mirror, git, unpack};
use crate::gateway::live::Guard;
use crate::gateway::live::stop::{Result, Stop, refuse, typed};
use crate::gateway::live::upstream::TRANSFER_TIME;

const RESULT: &str = "application/x-git-receive-pack-result";
/// The capabilities that a client may ask of GitHub.
const PASSED: [&str; 7] =
    ["report-status", "report-status-v2", "side-band-64k", "quiet", "atomic", "push-options", "object-format=sha1"];

struct Push<'a> {
    shallow: Vec<Sha>,
    commands: Vec<Command>,
    capabilities: Vec<String>,
    options: Vec<String>,
    pack: &'a [u8],
}

struct Command {
    before: Sha,
    after: Sha,
    name: String,
}

pub fn answer(guard: &Guard, repo: &str, body: &[u8]) -> Result<Response> {
    let push = Push::read(body)?;
    // Before a large push, git tries an empty one.
    if push.commands.is_empty() {
        return Ok(typed(RESULT, ""));
    }
    match push.judge(guard, repo) {
        Err(Stop::Refused(why)) => {
            guard.session.note_refusal(&why);
            return Ok(push.rejection(why));
        }
        judged => judged?,
    }
    let changed = |command: &Command| Changed {
        kind: ChangeKind::Push.name().into(),
        repo: repo.into(),
        target: command.name.clone(),
    };
    let changes: Vec<_> = push.commands.iter().map(changed).collect();
    let send = || super::post(guard, repo, Service::Push, &HeaderMap::new(), push.encode());
    let accepted = |response: &Response| {
        let report = push.report(response);
        // Without a report, GitHub has said only that it took the request.
        let is_ok = |change: &&Changed| report.is_empty() || report.contains(&format!("ok {}", change.target));
        changes.iter().filter(is_ok).cloned().collect()
    };
    let mut response = guard.carry_out(&changes, send, accepted)?;
    if let Some(refusal) = push.report(&response).iter().find_map(|line| line.strip_prefix("ng ")) {
        response.extensions_mut().insert(GitRefusal(refusal.to_owned()));
    }
    Ok(response)
}

impl<'a> Push<'a> {
    fn read(mut body: &'a [u8]) -> Result<Self> {
        let mut push = Self {
            shallow: Vec::new(),
            commands: Vec::new(),
            capabilities: Vec::new(),
            options: Vec::new(),
            pack: &[],
        };
        for line in read_lines(&mut body).or_else(refuse)? {
            let (line, capabilities) = line.split_once('\0').unwrap_or((&line, ""));
            push.capabilities.extend(capabilities.split(' ').filter(|it| PASSED.contains(it)).map(str::to_owned));
            let sha = |text: &str| text.parse::<Sha>().or_else(refuse);
            match line.split(' ').collect::<Vec<_>>()[..] {
                ["shallow", commit] => push.shallow.push(sha(commit)?),
                [before, after, name] if names::is_ref(name) => {
                    push.commands.push(Command { before: sha(before)?, after: sha(after)?, name: name.to_owned() });
                }
                _ => return refuse("a live world cannot read this push: it is signed, or a ref's name is not valid"),
            }
        }
        if push.wants("push-options") {
            push.options = read_lines(&mut body).or_else(refuse)?;
        }
        Ok(Self { pack: body, ..push })
    }

    fn wants(&self, capability: &str) -> bool {
        self.capabilities.iter().any(|wanted| wanted == capability)
    }

    fn judge(&self, guard: &Guard, repo: &str) -> Result<()> {
        let permits = guard.session.permits();
        let permit = |command: &Command, how| permits.check_ref(&command.name, how).map_err(Stop::Refused);
        permits.check(ChangeKind::Push).map_err(Stop::Refused)?;
        for command in &self.commands {
            permit(command, if command.after == Sha::ZERO { RefMove::Delete } else { RefMove::Forward })?;
        }
        let may_not_force = |command: &&Command| command.after != Sha::ZERO && permit(command, RefMove::Force).is_err();
        let doubtful: Vec<_> = self.commands.iter().filter(may_not_force).collect();
        if doubtful.is_empty() {
            return Ok(());
        }

        // GitHub moves a ref only from the commit that the command names, so that is the one to compare with.
        let mirror = Mirror::fetch(guard, repo)?;
        let mut quarantine = None;
        for command in doubtful {
            if mirror.refs.get(&command.name).is_some_and(|tip| *tip != command.before) {
                return refuse(format!("{} is not where this push expects it; fetch first", command.name));
            }
            if command.before == Sha::ZERO {
                continue;
            }
            let dir = match &quarantine {
                Some(dir) => dir,
                None => quarantine.insert(self.quarantine(guard, &mirror)?),
            };
            let mut is_ancestor = git(dir.path());
            is_ancestor.args(["--git-dir=.", "merge-base", "--is-ancestor"]).stdin(Stdio::null());
            is_ancestor.args([command.before.to_string(), command.after.to_string()]);
            let failure = system::complaint_of(&mut is_ancestor, guard.session.for_request(TRANSFER_TIME).budget())?;
            if failure.is_some() || !command.name.starts_with("refs/heads/") {
                permit(command, RefMove::Force)?;
            }
        }
        Ok(())
    }

    /// A repository with the pushed objects on top of the mirror's, and nothing else of the client's.
    fn quarantine(&self, guard: &Guard, mirror: &Mirror) -> Result<tempfile::TempDir> {
        let dir = tempfile::tempdir_in(guard.session.forge().world().state_dir())?;
        system::run(git(dir.path()).args(["init", "--quiet", "--bare", "--template=", "."]), b"")?;
        let objects = mirror.dir.join("objects");
        fs::write(dir.path().join("objects/info/alternates"), objects.as_os_str().as_encoded_bytes())?;
        unpack(guard, dir.path(), self.pack)?;
        Ok(dir)
    }

    fn encode(&self) -> Vec<u8> {
        let mut body: Vec<_> = self.shallow.iter().flat_map(|sha| packet(format!("shallow {sha}\n"))).collect();
        for (index, Command { before, after, name }) in self.commands.iter().enumerate() {
            let capabilities = if index == 0 { format!("\0 {}", self.capabilities.join(" ")) } else { String::new() };
            body.extend(packet(format!("{before} {after} {name}{capabilities}")));
        }
        body.extend(FLUSH);
        if self.wants("push-options") {
            body.extend(self.options.iter().flat_map(packet).chain(FLUSH.iter().copied()));
        }
        body.extend(self.pack);
        body
    }

    /// The lines of GitHub's report.
    fn report(&self, response: &Response) -> Vec<String> {
        let body = response.body();
        let status =
            if self.wants("side-band-64k") { super::on_band(body, 1).unwrap_or_default() } else { body.clone() };
        read_lines(&mut &status[..]).unwrap_or_default()
    }

    /// What git prints as `[remote rejected] REF (why)`.
    fn rejection(&self, why: String) -> Response {
        let reason: String = why.replace(char::is_control, " ").chars().take(1000).collect();
        let mut status = packet("unpack ok\n");
        status.extend(self.commands.iter().flat_map(|command| packet(format!("ng {} {reason}\n", command.name))));
        status.extend(FLUSH);
        let mut response =
            typed(RESULT, if self.wants("side-band-64k") { [&on_band(1, &status), FLUSH].concat() } else { status });
        response.extensions_mut().insert(GitRefusal(why));
        response
    }
}
