//! The forge's side of a job that is being executed: its assignment, what it saves, and its end.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::Read;

use super::progress::{self, Held};
use super::published::{self, PublishedFile};
use super::{Assignment, Attempt, JobRef, Recording, Ticket, stopping, turns};
use crate::records::{Annotation, Artifact, Cache, Conclusion, Kind, RepoId};
use crate::{ChangeKind, Error, Forge, HostSession, Identity, Intent, Permits, Result, Session, Sha, Tx, View, assets};

/// What binds every session of one job, whichever token it shows.
#[derive(Clone)]
pub struct InJob {
    pub ticket: Ticket,
    pub permits: Permits,
    /// The run that began the chain of runs which this one is part of.
    pub(super) origin: u64,
    /// What the audit log must not hold.
    pub masks: Vec<String>,
}

impl InJob {
    /// `text` without the job's secrets, also as an address spells them.
    pub fn masked(&self, text: &str) -> String {
        let mut masks: Vec<_> = self.masks.iter().flat_map(|mask| mask.lines()).map(str::trim).collect();
        masks.retain(|mask| !mask.is_empty());
        masks.sort_by_key(|mask| std::cmp::Reverse(mask.len()));
        let decoded = percent_encoding::percent_decode_str(text).decode_utf8_lossy();
        let spaced = percent_encoding::percent_decode_str(&text.replace('+', " ")).decode_utf8_lossy().into_owned();
        let mut masked = text.to_owned();
        for mask in masks {
            masked = masked.replace(mask, "***");
            let is_escaped = (decoded.contains(mask) || spaced.contains(mask)) && !text.contains(mask);
            if is_escaped {
                return "*** (it held a secret)".into();
            }
        }
        masked
    }
}

#[derive(Default)]
pub struct Ending {
    pub conclusion: Conclusion,
    pub outputs: BTreeMap<String, String>,
    pub annotations: Vec<Annotation>,
    /// The ids of the caches that it restored.
    pub caches_used: Vec<u64>,
}

/// Each method fails with [`Error::BadCredentials`] once the job is no part of the world's state.
pub struct Running {
    pub job: InJob,
    /// Such as `job test of run 12 in acme/webshop`.
    pub description: String,
    /// Who caused the run, and who caused the attempt.
    pub actors: [String; 2],
    session: HostSession,
}

impl Running {
    /// The ticket must have been claimed.
    pub fn new(forge: &Forge, ticket: &Ticket) -> Result<Self> {
        let db = forge.store().load()?;
        let JobRef { attempt, job } = ticket.job(forge.world(), &db)?;
        let Attempt { repo, run, .. } = attempt;
        let permits = Permits::from_limits(&run.limits);
        let own = InJob { ticket: ticket.clone(), permits, origin: run.origin.unwrap_or(run.id), masks: Vec::new() };
        Ok(Self {
            description: format!("job {} of run {} in {}", job.name, run.id, repo.full_name),
            actors: [run.actor.clone(), attempt.actor.to_owned()],
            session: forge.for_job(own.clone()).session(Identity::Viewer, Permits::All),
            job: own,
        })
    }

    /// For the audit log.
    pub fn session(&self) -> &Session {
        &self.session
    }

    fn read<T>(&self, look: impl FnOnce(&View, JobRef) -> Result<T>) -> Result<T> {
        let mut view = self.session.view()?;
        view.see_all();
        look(&view, self.job.ticket.job(view.world(), view.db())?)
    }

    /// `work` gets the ids of the repository, the run and the job.
    fn write<T>(&self, work: impl FnOnce(&mut Tx, RepoId, u64, u64) -> Result<T>) -> Result<T> {
        let written = self.session.transact(|tx| {
            tx.see_all();
            let of = self.job.ticket.job(tx.world(), tx.db())?;
            let repo = of.attempt.repo.id;
            let run = of.attempt.run.id;
            let job = of.job.id;
            tx.record(Intent::on_repo(ChangeKind::Run, repo, format!("run {run}")));
            tx.on_behalf_of(self.actors[1].clone(), |tx| work(tx, repo, run, job))
        });
        Ok(written?.0)
    }

    /// It issues the job's token.
    pub fn assignment(&self) -> Result<Assignment> {
        self.read(|view, of| Assignment::new(self.session.forge(), view, of))
    }

    pub fn action(&self, repo: &str, git_ref: &str) -> Result<Option<(Sha, Vec<PublishedFile>)>> {
        self.read(|view, of| match published::resolve(view, of.attempt, repo, git_ref)? {
            Some(sha) => Ok(Some((sha, published::files(view, repo, sha)?))),
            None => Ok(None),
        })
    }

    /// Calls `look` with the job's own run.
    pub fn own_run<T>(&self, look: impl FnOnce(&View, Attempt) -> Result<T>) -> Result<T> {
        self.read(|view, of| look(view, of.attempt))
    }

    /// Returns its id. An artifact of an earlier attempt gives way unasked.
    pub fn save_artifact(&self, name: &str, zip: &mut dyn Read, overwrite: bool) -> Result<u64> {
        let (hash, size) = self.store(zip)?;
        self.write(|tx, repo, run, _| {
            let id = tx.new_id();
            let created_at = Some(tx.now());
            let run = tx.repo_mut(repo)?.run_mut(run)?;
            let attempt = run.reruns.len() + 1;
            if !overwrite && run.artifacts.iter().any(|other| other.name == name && other.attempt == attempt) {
                return Err(Error::Conflict("an artifact with this name already exists on the workflow run".into()));
            }
            run.artifacts.retain(|other| other.name != name);
            let name = name.into();
            run.artifacts.push(Artifact {
                name,
                id,
                zip: Some(hash),
                size,
                attempt,
                created_at,
                ..Artifact::default()
            });
            Ok(id)
        })
    }

    /// For each ref in reach and each key in turn: the cache with that key, or else the newest that starts with it.
    pub fn open_cache(&self, keys: &[String], version: &str) -> Result<Option<(Cache, File)>> {
        self.read(|view, JobRef { attempt, .. }| {
            let repo = attempt.repo;
            let pull = attempt.run.pull.and_then(|number| repo.get(Kind::Pull, number).ok());
            let branches = pull.map(|pull| &pull.base).into_iter().chain([&repo.default_branch]);
            for git_ref in [cache_ref(attempt)].into_iter().chain(branches.map(|name| format!("refs/heads/{name}"))) {
                let is_usable = |cache: &&Cache| cache.git_ref == git_ref && cache.version == version;
                let usable = || repo.caches.iter().rev().filter(is_usable).filter(|cache| cache.content.is_some());
                for key in keys {
                    let exact = usable().find(|cache| cache.key == *key);
                    if let Some(cache) = exact.or_else(|| usable().find(|cache| cache.key.starts_with(key))) {
                        let content = assets::open(view.world(), cache.content.as_deref().unwrap_or_default())?;
                        return Ok(Some((cache.clone(), content)));
                    }
                }
            }
            Ok(None)
        })
    }

    pub fn save_cache(&self, key: &str, version: &str, content: &mut dyn Read) -> Result<()> {
        let (hash, size) = self.store(content)?;
        self.write(|tx, repo, run, _| {
            let git_ref = cache_ref(tx.repo_by_id(repo)?.run(run)?);
            let id = tx.new_id();
            let now = tx.now();
            let caches = &mut tx.repo_mut(repo)?.caches;
            let is_same = |cache: &Cache| cache.key == key && cache.version == version && cache.git_ref == git_ref;
            if caches.iter().any(|cache| is_same(cache) && cache.content.is_some()) {
                return Err(Error::Conflict("a cache with this key already exists".into()));
            }
            caches.retain(|cache| !is_same(cache));
            let key = key.into();
            let version = version.into();
            let content = Some(hash);
            caches.push(Cache { key, id, git_ref, version, size, content, created_at: now, last_accessed_at: now });
            Ok(())
        })
    }

    fn store(&self, content: &mut dyn Read) -> Result<(String, u64)> {
        let world = self.session.forge().world();
        assets::store_from(world, &self.job.ticket.folder(world), content)
    }

    /// Ends the job, and does all that follows from that.
    pub fn finish(&self, ending: Ending) -> Result<()> {
        self.read(|_, _| Ok(()))?;
        let world = self.session.forge().world();
        let transcript = Recording::of(world, &self.job.ticket).seal(world)?;
        self.write(|tx, repo, run, id| {
            let now = tx.now();
            let record = tx.repo_mut(repo)?;
            for cache in record.caches.iter_mut().filter(|cache| ending.caches_used.contains(&cache.id)) {
                cache.last_accessed_at = now;
            }
            let job = record.run_mut(run)?.job_mut(id)?;
            *job = progress::finished(job.clone(), ending.conclusion, now);
            job.annotations = ending.annotations;
            let execution = job.execution.get_or_insert_default();
            execution.ticket = None;
            execution.stopping = None;
            execution.transcript = Some(transcript);
            execution.outputs = ending.outputs;
            stopping::fail_fast(tx, repo, id)?;
            progress::settle(tx, repo, run, Held::Stay)
        })
    }
}

/// The ref whose caches a run writes. A fork's is always its pull request's own.
fn cache_ref(attempt: Attempt) -> String {
    match attempt.run.pull.filter(|_| attempt.is_untrusted()) {
        Some(number) => format!("refs/pull/{number}/merge"),
        None => attempt.run.git_ref(),
    }
}

impl Forge {
    /// Gives a runner that came free without its job ending, as when its repository is deleted, to the next job.
    pub fn admit_waiting_jobs(&self) -> Result<()> {
        let admit = |tx: &mut Tx| {
            if turns::admit(tx)? {
                tx.record(Intent::on_account(ChangeKind::Run, "waiting jobs"));
            }
            Ok(())
        };
        self.session(Identity::Viewer, Permits::All).transact(admit).map(drop)
    }
}
