//! Packing and unpacking artifacts, which are zip archives, and caches, which are tar archives.

use std::fs::{self, File};
use std::io::{self, BufReader, BufWriter, Read, Write};
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::glob::{Search, roots};
use super::{Task, about};
use crate::fault::{Result, error};

/// GitHub refuses them in an artifact, since some file systems do.
pub const FORBIDDEN_IN_PATHS: [char; 9] = ['"', ':', '<', '>', '|', '*', '?', '\r', '\n'];
/// A cache's first entry, which holds the path of the home that it was made in.
const OLD_HOME: &str = "old-home";
const IN_HOME: &str = "home";
const ELSEWHERE: &str = "root";
const LARGEST_SCRIPT: u64 = 64 << 10;

impl Task {
    pub(super) fn pack_artifact(
        &self,
        patterns: &[String],
        with_hidden: bool,
        level: u8,
        archive: &Path,
    ) -> Result<usize> {
        let patterns = self.patterns(patterns)?;
        let mut files = Search { follows_links: true, with_descendants: true, with_hidden }.find(&patterns)?;
        files.retain(|path| path.is_file());
        let roots = roots(&patterns);
        let is_top = |folder: &&Path| folder.is_dir() && roots.iter().all(|root| root.starts_with(folder));
        let Some(top) = roots.first().and_then(|root| root.ancestors().find(is_top)) else { return Ok(0) };
        let options = match level {
            0 => SimpleFileOptions::default().compression_method(CompressionMethod::Stored),
            level => SimpleFileOptions::default().compression_level(Some(level.min(9).into())),
        };
        let mut zip = ZipWriter::new(BufWriter::new(File::create(archive)?));
        for path in &files {
            let name = path.strip_prefix(top).unwrap_or(path).to_string_lossy();
            if name.contains(FORBIDDEN_IN_PATHS) {
                return error(format!("The path for one of the files in artifact is not valid: /{name}"));
            }
            zip.start_file(&*name, options)?;
            io::copy(&mut File::open(path).map_err(about(path))?, &mut zip)?;
        }
        zip.finish()?.flush()?;
        Ok(files.len())
    }

    pub(super) fn pack_cache(&self, patterns: &[String], archive: &Path) -> Result {
        let search = Search { follows_links: false, with_descendants: false, with_hidden: true };
        let paths = search.find(&self.patterns(patterns)?)?;
        if paths.is_empty() {
            return error("Path Validation Error: none of the paths to cache exists, so no cache is saved.");
        }
        if paths.iter().any(|path| archive.starts_with(path)) {
            return error("a cache cannot hold the whole of RUNNER_TEMP");
        }
        let mut tar = tar::Builder::new(BufWriter::new(File::create(archive)?));
        tar.follow_symlinks(false);
        let home = self.home.as_os_str().as_encoded_bytes();
        let mut header = tar::Header::new_gnu();
        header.set_size(home.len() as u64);
        tar.append_data(&mut header, OLD_HOME, home)?;
        for path in &paths {
            let name = match path.strip_prefix(&self.home) {
                Ok(below) => Path::new(IN_HOME).join(below),
                Err(_) => Path::new(ELSEWHERE).join(path.strip_prefix("/").unwrap_or(path)),
            };
            let is_folder = path.symlink_metadata()?.is_dir();
            let added = if is_folder { tar.append_dir_all(name, path) } else { tar.append_path_with_name(path, name) };
            added.map_err(about(path))?;
        }
        Ok(tar.into_inner()?.flush()?)
    }

    pub(super) fn unpack_cache(&self, archive: &Path) -> Result {
        let mut tar = tar::Archive::new(BufReader::new(File::open(archive)?));
        let mut old_home = String::new();
        let mut folders = Vec::new();
        for entry in tar.entries()? {
            let mut entry = entry?;
            let name = entry.path()?.into_owned();
            let path = match (name.strip_prefix(IN_HOME), name.strip_prefix(ELSEWHERE)) {
                (Ok(below), _) => self.home.join(below),
                (_, Ok(below)) => Path::new("/").join(below),
                _ => {
                    entry.read_to_string(&mut old_home)?;
                    continue;
                }
            };
            fs::create_dir_all(path.parent().unwrap_or(&path)).map_err(about(&path))?;
            if entry.header().entry_type().is_dir() {
                folders.push((entry, path));
            } else {
                entry.unpack(&path).map_err(about(&path))?;
                self.relocate(&path, &old_home).map_err(about(&path))?;
            }
        }
        // Last, since one may be read-only.
        for (mut entry, path) in folders.into_iter().rev() {
            entry.unpack(&path).map_err(about(&path))?;
        }
        Ok(())
    }

    /// On GitHub all jobs have the same home. Here they do not, and a virtual environment has its own path in it.
    fn relocate(&self, path: &Path, old_home: &str) -> io::Result<()> {
        let metadata = path.symlink_metadata()?;
        if metadata.is_symlink() {
            let Ok(below) = fs::read_link(path)?.strip_prefix(old_home).map(PathBuf::from) else { return Ok(()) };
            return fs::remove_file(path).and_then(|()| symlink(self.home.join(below), path));
        }
        let is_script = path.parent().is_some_and(|folder| folder.ends_with("bin"));
        let is_setting = path.ends_with("pyvenv.cfg") || path.extension().is_some_and(|ending| ending == "pth");
        if (is_script || is_setting)
            && metadata.len() <= LARGEST_SCRIPT
            && !metadata.permissions().readonly()
            && let Ok(text) = fs::read_to_string(path)
            && text.contains(old_home)
        {
            fs::write(path, text.replace(old_home, &self.home.to_string_lossy()))?;
        }
        Ok(())
    }
}

/// As on GitHub, the files lose their modes.
pub fn unpack_artifact(archive: &Path, folder: &Path) -> Result {
    let mut zip = ZipArchive::new(BufReader::new(File::open(archive)?))?;
    fs::create_dir_all(folder).map_err(about(folder))?;
    for index in 0..zip.len() {
        let mut entry = zip.by_index(index)?;
        let Some(path) = entry.enclosed_name().map(|name| folder.join(name)) else {
            return error("The artifact has a file whose name leads out of it.");
        };
        if !entry.is_dir() {
            fs::create_dir_all(path.parent().unwrap_or(folder)).map_err(about(&path))?;
            io::copy(&mut entry, &mut File::create(&path).map_err(about(&path))?)?;
        }
    }
    Ok(())
}
