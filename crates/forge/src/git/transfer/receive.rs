//! Receiving a push: git's receive-pack protocol, with the forge deciding.

use std::fs::File;
use std::io::Write;
use std::process::Stdio;
use std::time::Duration;

use super::report::Report;
use super::{CONNECTION, TRANSFER_TIME, Transfer};
use crate::git::layers::{Front, Objects, objects_in_pack};
use crate::git::packets::{FLUSH, packet, read_lines};
use crate::git::system;
use crate::records::Repo;
use crate::refs::{Command, Push};
use crate::world::AtPath;
use crate::{Error, Result, Sha};

const CAPABILITIES: &str =
    "report-status delete-refs side-band-64k quiet atomic push-options ofs-delta object-format=sha1";
/// How long moving the refs may take. One push can bring a whole history, whose messages are all read.
const UPDATE_TIME: Duration = Duration::from_secs(60);
/// As on GitHub.
const LARGEST_PACK: u64 = 2 << 30;
/// A push of so many objects may have made the history long enough for a commit graph.
const MANY_OBJECTS: usize = 100;

pub fn advertisement(repo: &Repo) -> Vec<u8> {
    let shown = repo.refs.iter().filter(|(name, _)| !name.starts_with("refs/pull/"));
    let mut refs = shown.map(|(name, sha)| format!("{sha} {name}"));
    let first = refs.next().unwrap_or_else(|| format!("{} capabilities^{{}}", Sha::ZERO));
    let mut packets = packet(format!("{first}\0{CAPABILITIES}\n"));
    packets.extend(refs.flat_map(|line| packet(line + "\n")));
    packets.extend(FLUSH);
    packets
}

impl Transfer<'_> {
    /// `input` must have no buffer, which would swallow the start of the pack.
    pub(super) fn receive(&self, mut input: File, mut output: File) -> Result<Option<String>> {
        let lines = read_lines(&mut input)?;
        let capabilities = lines.iter().find_map(|line| line.split_once('\0')).map_or("", |(_, listed)| listed);
        let wants = |capability| capabilities.split(' ').any(|listed| listed == capability);
        let updates = lines.iter().filter(|line| !line.starts_with("shallow "));
        let commands = updates.map(|line| parse(line)).collect::<Result<Vec<_>>>()?;
        if commands.is_empty() {
            return Ok(None);
        }
        if wants("push-options") {
            // GitHub takes them too, and has no use for them.
            read_lines(&mut input)?;
        }
        let push = Push { repo: self.repo, commands: &commands, atomic: wants("atomic") };
        let report = self.apply(&push, input).unwrap_or_else(|error| Report::of_failure(&commands, &error));
        output.write_all(&report.encode(&commands, wants("side-band-64k"))).at(CONNECTION)?;
        Ok(report.first_refusal())
    }

    fn apply(&self, push: &Push, pack: File) -> Result<Report> {
        let repo = self.repo()?;
        let world = self.view.world();
        let checked_against = Objects::of(self.view.db(), repo.store);
        // The objects are checked here, outside the lock, and go with it unless a ref is accepted.
        let quarantine = Front::private(world, &checked_against)?;
        let has_pack = push.commands.iter().any(|command| command.after.is_some());
        if has_pack && let Some(complaint) = self.unpack(pack, &quarantine)? {
            return Ok(Report::of_damage(push.commands, complaint));
        }
        let packs = quarantine.own_packs().at(quarantine.path())?;
        let is_large = packs.iter().any(|index| objects_in_pack(index).is_ok_and(|ids| ids.len() >= MANY_OBJECTS));
        let (verdicts, view) = self.session.for_request(UPDATE_TIME).transact(|tx| {
            let repo = self.repo_in(tx)?;
            if !Objects::of(tx.db(), repo.store).follow(&checked_against, world)? {
                return Err(Error::Conflict("standin: the world was reset during the push; try again".into()));
            }
            quarantine.hand_over(tx.git(repo)?.path()).at(quarantine.path())?;
            match &self.gist {
                Some((name, _)) => crate::gists::receive(tx, name, push.commands, push.atomic),
                None => push.receive(tx),
            }
        })?;
        let repo = self.repo_in(&view)?;
        if is_large && let Ok(git) = view.git(repo) {
            git.index_history(repo.refs.values().copied());
            Objects::of(view.db(), repo.store).keep_graph(world, git.path());
        }
        Ok(Report::of_verdicts(&view, repo, push.commands, verdicts))
    }

    /// Returns git's complaint if an object is damaged, or names one that is missing.
    fn unpack(&self, pack: File, quarantine: &Front) -> Result<Option<String>> {
        let mut git = system::git(quarantine.path());
        git.args(["--git-dir=.", "index-pack", "--stdin", "--fix-thin", "--strict"]);
        git.arg(format!("--max-input-size={LARGEST_PACK}")).stdin(pack).stdout(Stdio::null());
        system::complaint_of(&mut git, self.session.for_request(TRANSFER_TIME).budget())
    }
}

/// `OLD NEW NAME`, where zeros stand for no object.
fn parse(line: &str) -> Result<Command> {
    let mut words = line.split(['\0', ' ']);
    let mut sha = || -> Result<_> {
        let sha: Sha = words.next().unwrap_or_default().parse().map_err(Error::Unprocessable)?;
        Ok((sha != Sha::ZERO).then_some(sha))
    };
    let before = sha()?;
    let after = sha()?;
    Ok(Command { name: words.next().unwrap_or_default().to_owned(), before, after })
}
