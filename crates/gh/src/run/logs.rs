//! A run's logs, taken from its archive.

use std::io::{Cursor, Read};

use serde_json::Value;
use zip::ZipArchive;

use super::has_failed;
use crate::client::sanitize;
use crate::{Context, Error, Json, Result};

/// In UTF-16 units, which is how GitHub cuts a job's name for its folder.
const LONGEST_FOLDER: usize = 90;

/// Each file of a zip archive: its name and its content.
pub fn unzip(archive: Vec<u8>) -> Result<Vec<(String, Vec<u8>)>> {
    let mut archive = ZipArchive::new(Cursor::new(archive)).map_err(Error::new)?;
    let count = archive.len();
    let read = |index| {
        let mut file = archive.by_index(index).map_err(Error::new)?;
        let mut content = Vec::new();
        file.read_to_end(&mut content)?;
        Ok((String::from_utf8_lossy(file.name_raw()).into_owned(), content))
    };
    (0..count).map(read).collect()
}

/// Prints each line of the jobs' logs after its job's and its step's names.
pub fn print(gh: &Context, run: &Value, jobs: &[Value], only_failed: bool) -> Result {
    let files =
        unzip(download(gh, run.at("logs_url").text()).map_err(|error| error.context("failed to get run log"))?)?;
    let is_wanted = |record: &&Value| !only_failed || has_failed(record);
    for job in jobs.iter().filter(|job| job.at("conclusion") != "skipped").filter(is_wanted) {
        let folder = folder(job.at("name").text());
        let log_of = |step: &Value| {
            let prefix = format!("{folder}/{}_", step.at("number"));
            files.iter().find(|(name, _)| name.starts_with(&prefix)).map(|(_, log)| log)
        };
        let steps = job.optional("steps").items();
        if steps.iter().all(|step| log_of(step).is_none()) {
            print_lines(gh, job, "UNKNOWN STEP", download(gh, &format!("{}/logs", job.at("url").text()))?)?;
        }
        for (step, log) in steps.iter().filter(is_wanted).filter_map(|step| Some((step, log_of(step)?))) {
            print_lines(gh, job, step.at("name").text(), log.clone())?;
        }
    }
    Ok(())
}

fn download(gh: &Context, url: &str) -> Result<Vec<u8>> {
    let log = gh.api().download(url, "*/*");
    log.map_err(|error| if error.is_not_found() { Error::new("log not found") } else { error })
}

fn print_lines(gh: &Context, job: &Value, step: &str, log: Vec<u8>) -> Result {
    for line in String::from_utf8_lossy(&sanitize(log, false)).lines() {
        writeln!(gh.out(), "{}\t{step}\t{line}", job.at("name").text())?;
    }
    Ok(())
}

fn folder(job: &str) -> String {
    let units: Vec<u16> = job.replace(['/', ':'], "").encode_utf16().take(LONGEST_FOLDER).collect();
    String::from_utf16_lossy(&units).trim().to_owned()
}
