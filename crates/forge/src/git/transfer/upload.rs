//! Serving a clone or a fetch.

use std::collections::HashSet;
use std::fs::File;
use std::io::Seek;
use std::process::Stdio;

use super::mirror::Mirror;
use super::{CONNECTION, TRANSFER_TIME, Transfer, Version};
use crate::git::packets::read_lines;
use crate::git::system;
use crate::world::AtPath;
use crate::{Error, Result};

impl Transfer<'_> {
    pub(super) fn upload(&self, version: Version, flags: &[&str], input: Option<File>, output: File) -> Result<()> {
        let repo = self.repo()?;
        let objects = self.view.git(repo)?;
        let mirror = Mirror::new(objects, &repo.default_branch, &objects.offered_refs(repo))?;
        let mut git = mirror.git();
        // Version 2 hands out any object by its SHA.
        if !self.shares_with_hidden_fork()? {
            git.args(["-c", "uploadpack.allowAnySHA1InWant=true", "-c", "uploadpack.allowFilter=true"]);
            if version == Version::Two {
                git.env("GIT_PROTOCOL", "version=2");
            }
        }
        git.args(["upload-pack", "--strict"]).args(flags).arg(".");
        git.stdin(input.map_or_else(Stdio::null, Stdio::from)).stdout(output);
        match system::complaint_of(&mut git, self.session.for_request(TRANSFER_TIME).budget())? {
            Some(complaint) => Err(Error::Unprocessable(complaint.trim_end().trim_start_matches("fatal: ").to_owned())),
            None => Ok(()),
        }
    }

    /// Over HTTP, git checks only the commits among what is asked for, and not the trees and blobs.
    pub(super) fn check_wants(&self, request: &mut File) -> Result<()> {
        if !self.shares_with_hidden_fork()? {
            return Ok(());
        }
        let repo = self.repo()?;
        let offered: HashSet<_> = self.view.git(repo)?.offered_refs(repo).values().map(ToString::to_string).collect();
        let lines = read_lines(request)?;
        let mut wanted = lines.iter().filter_map(|line| line.strip_prefix("want ")?.split(' ').next());
        if let Some(sha) = wanted.find(|sha| !offered.contains(*sha)) {
            return Err(Error::Unprocessable(format!("upload-pack: not our ref {}", sha.escape_debug())));
        }
        Ok(request.rewind().at(CONNECTION)?)
    }

    fn shares_with_hidden_fork(&self) -> Result<bool> {
        let store = self.repo()?.store;
        Ok(self.view.db().repos().any(|other| other.store == store && self.view.role(other).is_none()))
    }
}
