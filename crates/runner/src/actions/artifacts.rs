//! actions/upload-artifact and actions/download-artifact.

use std::fs::File;
use std::io::{self, Read, Seek};

use globset::Glob;
use workflow::Reference;
use zip::ZipArchive;

use super::Inputs;
use crate::contexts::{Frame, text_of};
use crate::fault::{Fault, Result, error};
use crate::home::TEMP;
use crate::job::Runner;
use crate::task::{FORBIDDEN_IN_PATHS, Work, expand, sha256_of};
use crate::{Artifact, OtherRun, Upload};

const LARGEST_ZIP: u64 = 512 << 20;
const LARGEST_UNPACKED: u128 = 4 << 30;
const LONGEST_NAME: usize = 255;

fn archive() -> String {
    format!("{TEMP}/artifact.zip")
}

impl Runner<'_> {
    pub(super) fn upload_artifact(&mut self, own: &Frame, inputs: &Inputs) -> Result {
        let name = inputs.text("name");
        let path = inputs.required("path")?;
        let if_none = inputs.text("if-no-files-found");
        if !["warn", "error", "ignore"].contains(&if_none) {
            return error(format!(
                "Unrecognized if-no-files-found input '{if_none}'. It can be warn, error or ignore."
            ));
        }
        let retention_days = inputs.number("retention-days")?.filter(|days| *days > 0);
        let work = Work::PackArtifact {
            patterns: inputs.lines("path"),
            with_hidden: inputs.is_on("include-hidden-files"),
            compression: inputs.number("compression-level")?.unwrap_or_default(),
            archive: self.home.absolute(&archive()).into(),
        };
        let packed = self.task::<usize>(own, work);
        let file = self.home.take(&archive())?;
        let count = packed?;
        if count == 0 {
            let message = format!("No files were found with the provided path: {path}. No artifacts will be uploaded.");
            match if_none {
                "error" => return error(message),
                "warn" => self.log.warning(&message),
                _ => self.log.line(&message),
            }
            return Ok(());
        }
        self.log.line(&format!("With the provided path, there will be {count} file(s) uploaded"));
        if !is_sound_name(name) || self.log.masker.finds(name) {
            return error(format!(
                "The artifact name is not valid: {name}. It cannot hold a secret, a line break or any of \" : < > | * ? \\ /"
            ));
        }
        let mut zip = checked_copy(file)?;
        let digest = sha256_of(&mut zip)?;
        zip.rewind()?;
        let id = match self.host.save_artifact(Upload {
            name,
            zip,
            retention_days,
            overwrite: inputs.is_on("overwrite"),
        }) {
            Err(cause) if cause.kind() == io::ErrorKind::AlreadyExists => {
                return error(
                    "Failed to CreateArtifact: (409) Conflict: an artifact with this name already exists on the workflow run",
                );
            }
            saved => saved?,
        };
        let [server, repo, run] =
            ["server_url", "repository", "run_id"].map(|key| text_of(&self.contexts["github"][key]));
        let url = format!("{server}/{repo}/actions/runs/{run}/artifacts/{id}");
        self.log.line(&format!("Artifact {name} has been successfully uploaded! Artifact ID is {id}"));
        self.log.line(&format!("Artifact download URL: {url}"));
        let outputs = [("artifact-id", id.to_string()), ("artifact-url", url), ("artifact-digest", digest)];
        self.heard.outputs.extend(outputs.map(|(name, value)| (name.to_owned(), value)));
        Ok(())
    }

    pub(super) fn download_artifacts(&mut self, own: &Frame, inputs: &Inputs, reference: &Reference) -> Result {
        let other = self.other_run(inputs)?;
        let chosen = choose(self.host.artifacts(other.as_ref())?, inputs)?;
        let top = expand(inputs.text("path"), self.home.path.as_ref(), self.home.workspace.as_ref());
        // Up to version 4, only an artifact that was asked for by name does without a folder of its own.
        let is_old = matches!(reference, Reference::Remote { git_ref, .. }
            if matches!(git_ref.split('.').next(), Some("v1" | "v2" | "v3" | "v4")));
        let is_flat =
            inputs.given("name").is_some() || inputs.is_on("merge-multiple") || (chosen.len() == 1 && !is_old);
        for artifact in &chosen {
            let folder = if is_flat { top.clone() } else { top.join(&artifact.name) };
            self.log.line(&format!("Downloading {} (ID: {}) to {}", artifact.name, artifact.id, folder.display()));
            io::copy(&mut self.host.open_artifact(other.as_ref(), artifact.id)?, &mut self.home.create(&archive())?)?;
            let work = Work::UnpackArtifact { archive: self.home.absolute(&archive()).into(), folder };
            let unpacked = self.task::<()>(own, work);
            self.home.remove(&archive())?;
            unpacked?;
        }
        self.log.line(&format!("Total of {} artifact(s) downloaded", chosen.len()));
        self.heard.outputs.insert("download-path".into(), top.display().to_string());
        Ok(())
    }

    /// Without a token, `repository` and `run-id` count for nothing.
    fn other_run(&self, inputs: &Inputs) -> Result<Option<OtherRun>> {
        let Some(token) = inputs.given("github-token") else { return Ok(None) };
        let github = &self.contexts["github"];
        Ok(Some(OtherRun {
            repo: inputs.given("repository").map_or_else(|| text_of(&github["repository"]), str::to_owned),
            run_id: inputs.number("run-id")?.or(text_of(&github["run_id"]).parse().ok()).unwrap_or_default(),
            token: token.into(),
        }))
    }
}

fn is_sound_name(name: &str) -> bool {
    let has_forbidden = name.contains(FORBIDDEN_IN_PATHS) || name.contains(['/', '\\', '\0']);
    !has_forbidden && !matches!(name, "." | "..") && name.len() <= LONGEST_NAME
}

fn choose(mut artifacts: Vec<Artifact>, inputs: &Inputs) -> Result<Vec<Artifact>> {
    // Of several with one name, the newest counts.
    let mut seen = std::collections::HashSet::new();
    artifacts.reverse();
    artifacts.retain(|artifact| seen.insert(artifact.name.clone()));
    match (inputs.given("name"), inputs.given("artifact-ids"), inputs.given("pattern")) {
        (Some(_), Some(_), _) => return error("Inputs 'name' and 'artifact-ids' cannot be used together."),
        (Some(name), ..) => artifacts.retain(|artifact| artifact.name == name),
        (_, Some(ids), _) => artifacts.retain(|artifact| ids.split(',').any(|id| id.trim() == artifact.id.to_string())),
        (.., Some(pattern)) => {
            let glob = Glob::new(pattern.trim_start_matches('!')).map_err(|cause| Fault::Error(cause.to_string()))?;
            let matcher = glob.compile_matcher();
            artifacts.retain(|artifact| matcher.is_match(&artifact.name) != pattern.starts_with('!'));
        }
        _ => {}
    }
    match inputs.given("name").or(inputs.given("artifact-ids")) {
        Some(wanted) if artifacts.is_empty() => {
            error(format!("Unable to download artifact(s): Artifact not found for name: {wanted}"))
        }
        _ => Ok(artifacts),
    }
}

/// The job could have made the archive itself, and could still be changing it.
fn checked_copy(file: File) -> Result<File> {
    let too_large = || {
        error(format!("An artifact can have {} MiB, and {} GiB unpacked.", LARGEST_ZIP >> 20, LARGEST_UNPACKED >> 30))
    };
    if file.metadata()?.len() > LARGEST_ZIP {
        return too_large();
    }
    let mut copy = tempfile::tempfile()?;
    io::copy(&mut file.take(LARGEST_ZIP), &mut copy)?;
    let mut archive = ZipArchive::new(&copy)?;
    if archive.decompressed_size().is_none_or(|size| size > LARGEST_UNPACKED) {
        return too_large();
    }
    for index in 0..archive.len() {
        let entry = archive.by_index_raw(index)?;
        let name = String::from_utf8_lossy(entry.name_raw());
        if !entry.is_file() || name.split(['/', '\\']).any(|part| matches!(part, "" | "..")) {
            return error(format!("An artifact cannot hold '{name}'."));
        }
    }
    copy.rewind()?;
    Ok(copy)
}
