//! Artifacts: files that a fixture gives a run, or that its jobs upload.

use std::io::{Cursor, Read};

use workflow::Scope;

use super::planned::Planned;
use super::{Attempt, rules};
use crate::commits::{ArchiveFormat, Source};
use crate::records::{Artifact, Repo, RepoId};
use crate::world::AtPath;
use crate::{Allowed, Change, ChangeKind, Error, Intent, NodeId, NodeKind, Result, Tx, View, assets};

#[derive(Clone, Copy)]
pub struct ArtifactRef<'a> {
    pub attempt: Attempt<'a>,
    pub artifact: &'a Artifact,
}

impl<'a> Attempt<'a> {
    pub fn artifacts(self) -> impl DoubleEndedIterator<Item = ArtifactRef<'a>> {
        self.run.artifacts.iter().map(move |artifact| ArtifactRef { attempt: self, artifact })
    }
}

impl Repo {
    /// The newest first.
    pub fn artifacts(&self) -> impl Iterator<Item = ArtifactRef<'_>> {
        self.latest_attempts().flat_map(|attempt| attempt.artifacts().rev())
    }

    pub fn artifact(&self, id: u64) -> Result<ArtifactRef<'_>> {
        self.artifacts().find(|each| each.artifact.id == id).ok_or_else(Error::not_found)
    }
}

impl ArtifactRef<'_> {
    pub fn node_id(self) -> NodeId {
        NodeId::in_repo(NodeKind::Artifact, self.attempt.repo.id, self.artifact.id)
    }

    /// Its zip archive.
    pub fn open(self, view: &View) -> Result<Box<dyn Read>> {
        if let Some(hash) = &self.artifact.zip {
            return Ok(Box::new(assets::open(view.world(), hash)?));
        }
        let archive = Source::of_files(self.files(view)?, self.attempt.run.created_at).pack(ArchiveFormat::Zip);
        Ok(Box::new(Cursor::new(archive.at(&self.artifact.name)?)))
    }

    pub fn archive(self, view: &View) -> Result<Vec<u8>> {
        let mut archive = Vec::new();
        self.open(view)?.read_to_end(&mut archive).at(&self.artifact.name)?;
        Ok(archive)
    }

    /// The archive's hash and size.
    pub fn digest(self, view: &View) -> Result<(String, u64)> {
        match &self.artifact.zip {
            Some(hash) => Ok((hash.clone(), self.artifact.size)),
            None => self.archive(view).map(|archive| (assets::sha256(&archive), archive.len() as u64)),
        }
    }

    /// Each file's name and content. Those of the commit lose the folders that they all share.
    fn files(self, view: &View) -> Result<Vec<(String, Vec<u8>)>> {
        let Artifact { files: written, paths, .. } = self.artifact;
        let mut files: Vec<_> = written.iter().map(|(name, text)| (name.clone(), text.clone().into_bytes())).collect();
        let Some(sha) = self.attempt.run.sha.filter(|_| !paths.is_empty()) else {
            return Ok(files);
        };
        let git = view.git(self.attempt.repo)?;
        let found = rules::files_under(git, sha, paths)?;
        let first = found.first().map_or("", |(path, _)| path);
        let mut folders = first.rmatch_indices('/').map(|(end, _)| &first[..=end]);
        let shared = folders.find(|folder| found.iter().all(|(path, _)| path.starts_with(folder))).map_or(0, str::len);
        for (path, blob) in found.iter().filter(|(path, _)| !written.contains_key(&path[shared..])) {
            files.push((path[shared..].to_owned(), git.find_blob(blob.0)?.content().to_vec()));
        }
        Ok(files)
    }
}

/// Does what a job's `actions/upload-artifact` steps would do with the files of the commit.
pub(super) fn upload(tx: &mut Tx, repo: RepoId, run: u64, planned: &Planned) -> Result<()> {
    let scope = Scope::new(&planned.contexts);
    for with in planned.uses("actions/upload-artifact", &scope) {
        let record = tx.repo_by_id(repo)?;
        let paths: Vec<String> =
            with.get("path").into_iter().flat_map(|path| path.lines()).map(str::to_owned).collect();
        let Some(sha) = record.run(run)?.run.sha else {
            continue;
        };
        if rules::files_under(tx.git(record)?, sha, &paths)?.is_empty() {
            continue;
        }
        let name = with.get("name").map_or_else(|| "artifact".into(), String::clone);
        let artifact = Artifact { name, id: tx.new_id(), paths, ..Artifact::default() };
        let artifacts = &mut tx.repo_mut(repo)?.run_mut(run)?.artifacts;
        artifacts.retain(|other| other.name != artifact.name);
        artifacts.push(artifact);
    }
    Ok(())
}

pub struct DeleteArtifact {
    pub repo: RepoId,
    pub id: u64,
}

impl Change for DeleteArtifact {
    type Output = ();

    fn intent(&self, _: &View) -> Result<Intent> {
        Ok(Intent::on_repo(ChangeKind::Run, self.repo, format!("artifact {}", self.id)))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        let run = tx.repo_by_id(self.repo)?.artifact(self.id)?.attempt.run.id;
        tx.repo_mut(self.repo)?.run_mut(run)?.artifacts.retain(|artifact| artifact.id != self.id);
        Ok(())
    }
}
