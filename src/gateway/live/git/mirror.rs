//! The world's own copy of a repository's branches and tags.
//!
//! The guard fetches it in process, so that no git ever has the token.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use forge::git::packets::{FLUSH, packet, read_lines};
use forge::git::system;
use forge::git::transfer::Service;
use forge::{Sha, names};
use http::{HeaderMap, StatusCode};
use protocol::Response;

use super::{advertisement, on_band, post};
use crate::gateway::live::Guard;
use crate::gateway::live::stop::{Result, Stop};
use crate::gateway::live::upstream::TRANSFER_TIME;

/// While it exists, no one else uses the mirror.
pub struct Mirror {
    pub dir: PathBuf,
    pub refs: BTreeMap<String, Sha>,
    _lock: File,
}

/// git in `dir`, without any token that standin was started with.
pub fn git(dir: &Path) -> Command {
    let mut git = system::git(dir);
    git.env_clear().env("PATH", std::env::var_os("PATH").unwrap_or_default());
    git.envs(system::git(dir).get_envs().filter_map(|(name, value)| Some((name, value?))));
    git.env("GIT_NO_REPLACE_OBJECTS", "1");
    git
}

impl Mirror {
    /// The mirror of `repo`, brought up to date.
    pub fn fetch(guard: &Guard, repo: &str) -> Result<Self> {
        let dir = guard.session.forge().world().state_dir().join(format!("mirrors/{}.git", repo.to_lowercase()));
        fs::create_dir_all(&dir)?;
        let lock = File::open(&dir)?;
        while lock.try_lock().is_err() {
            guard.session.budget().check()?;
            std::thread::sleep(std::time::Duration::from_millis(20));
        }
        system::run(git(&dir).args(["init", "--quiet", "--bare", "--template=", "."]), b"")?;
        let listed =
            system::run(git(&dir).args(["--git-dir=.", "for-each-ref", "--format=%(objectname) %(refname)"]), b"")?;
        let ours = branches_and_tags(listed.lines());

        let advertised = succeeded(advertisement(guard, repo, Service::Fetch, &HeaderMap::new())?)?;
        let mut input = &advertised[..];
        read_lines(&mut input)?;
        let theirs = branches_and_tags(read_lines(&mut input)?.iter().map(String::as_str));
        let present: BTreeSet<_> = ours.values().map(Sha::to_string).collect();
        let wanted: BTreeSet<_> = theirs.values().map(Sha::to_string).filter(|sha| !present.contains(sha)).collect();
        if !wanted.is_empty() {
            let reply =
                succeeded(post(guard, repo, Service::Fetch, &HeaderMap::new(), negotiation(&wanted, &present))?)?;
            unpack(guard, &dir, &on_band(&reply, 1)?)?;
        }

        // Apart, since a new ref may lie where a folder of old ones does.
        let deletions = ours.keys().filter(|name| !theirs.contains_key(*name)).map(|name| format!("delete {name}\n"));
        let updates = theirs.iter().map(|(name, sha)| format!("update {name} {sha}\n"));
        for commands in [deletions.collect::<String>(), updates.collect()] {
            system::run(git(&dir).args(["--git-dir=.", "update-ref", "--stdin"]), commands.as_bytes())?;
        }
        Ok(Self { dir, refs: theirs, _lock: lock })
    }
}

/// Adds a pack's objects to the bare repository in `dir`.
pub fn unpack(guard: &Guard, dir: &Path, pack: &[u8]) -> Result<()> {
    let mut file = tempfile::tempfile()?;
    file.write_all(pack)?;
    file.rewind()?;
    let mut command = git(dir);
    command.args(["--git-dir=.", "index-pack", "--stdin", "--fix-thin"]).stdin(file).stdout(Stdio::null());
    match system::complaint_of(&mut command, guard.session.for_request(TRANSFER_TIME).budget())? {
        Some(complaint) => Err(Stop::Refused(format!("standin: the pack cannot be read: {}", complaint.trim()))),
        None => Ok(()),
    }
}

fn succeeded(response: Response) -> Result<Vec<u8>> {
    if response.status() == StatusCode::OK { Ok(response.into_body()) } else { Err(Stop::Upstream(response.into())) }
}

/// From lines of `SHA NAME`.
fn branches_and_tags<'a>(lines: impl Iterator<Item = &'a str>) -> BTreeMap<String, Sha> {
    let read = |line: &str| {
        let (sha, name) = line.split('\0').next()?.split_once(' ')?;
        let is_wanted = names::is_ref(name) && (name.starts_with("refs/heads/") || name.starts_with("refs/tags/"));
        Some((name.to_owned(), sha.parse().ok()?)).filter(|_| is_wanted)
    };
    lines.filter_map(read).collect()
}

fn negotiation(wanted: &BTreeSet<String>, present: &BTreeSet<String>) -> Vec<u8> {
    let mut body = Vec::new();
    for (index, sha) in wanted.iter().enumerate() {
        let capabilities = if index == 0 { " side-band-64k ofs-delta no-progress" } else { "" };
        body.extend(packet(format!("want {sha}{capabilities}\n")));
    }
    body.extend(FLUSH);
    body.extend(present.iter().flat_map(|sha| packet(format!("have {sha}\n"))));
    body.extend(packet("done\n"));
    body
}
