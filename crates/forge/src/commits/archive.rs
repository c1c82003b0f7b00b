//! A commit's files as a zip or a gzipped tar.

use std::io::{self, Cursor, Write};

use flate2::Compression;
use flate2::write::GzEncoder;
use git2::ObjectType;
use jiff::tz::Offset;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::{Git, Result, Sha, Time};

#[derive(Clone, Copy)]
pub enum ArchiveFormat {
    Zip,
    Tar,
}

/// What goes into an archive, under one folder.
pub struct Source {
    members: Vec<Member>,
    time: Time,
}

struct Member {
    path: String,
    content: Content,
}

enum Content {
    Folder,
    Link(String),
    File { mode: u32, bytes: Vec<u8> },
}

impl Source {
    pub fn of(git: &Git, commit: Sha, folder: &str) -> Result<Self> {
        let commit = git.commit_at(commit)?;
        let mut members = vec![Member { path: format!("{folder}/"), content: Content::Folder }];
        git.for_each_path(Sha(commit.id()), |path, entry| {
            let path = String::from_utf8_lossy(path);
            // A pushed tree can hold a name such as `..`, which would lead out of the folder.
            if !crate::names::is_file_path(&path) {
                return Ok(());
            }
            let bytes = || git.read_blob(Sha(entry.id())).map(|blob| blob.content().to_vec());
            let (ending, content) = match (entry.kind(), entry.filemode()) {
                (Some(ObjectType::Blob), 0o120000) => {
                    ("", Content::Link(String::from_utf8_lossy(&bytes()?).into_owned()))
                }
                (Some(ObjectType::Blob), mode) => ("", Content::File { mode: mode as u32 & 0o777, bytes: bytes()? }),
                _ => ("/", Content::Folder),
            };
            members.push(Member { path: format!("{folder}/{path}{ending}"), content });
            Ok(())
        })?;
        Ok(Self { members, time: Time(commit.time().seconds()) })
    }

    /// Files by their paths, less any whose path would lead out of the archive.
    pub fn of_files(files: Vec<(String, Vec<u8>)>, time: Time) -> Self {
        let files = files.into_iter().filter(|(path, _)| crate::names::is_file_path(path));
        let member = |(path, bytes)| Member { path, content: Content::File { mode: 0o644, bytes } };
        Self { members: files.map(member).collect(), time }
    }

    pub fn pack(self, format: ArchiveFormat) -> io::Result<Vec<u8>> {
        match format {
            ArchiveFormat::Zip => self.zip(),
            ArchiveFormat::Tar => self.tar(),
        }
    }

    fn zip(self) -> io::Result<Vec<u8>> {
        let at = Offset::UTC.to_datetime(self.time.timestamp());
        let [month, day, hour, minute, second] =
            [at.month(), at.day(), at.hour(), at.minute(), at.second()].map(i8::unsigned_abs);
        let time = zip::DateTime::from_date_and_time(at.year().unsigned_abs(), month, day, hour, minute, second);
        let options = SimpleFileOptions::default().last_modified_time(time.unwrap_or_default());
        let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
        for Member { path, content } in self.members {
            match content {
                Content::Folder => archive.add_directory(path, options)?,
                Content::Link(target) => archive.add_symlink(path, target, options)?,
                Content::File { mode, bytes } => {
                    archive.start_file(path, options.unix_permissions(mode))?;
                    archive.write_all(&bytes)?;
                }
            }
        }
        Ok(archive.finish()?.into_inner())
    }

    fn tar(self) -> io::Result<Vec<u8>> {
        let mut archive = tar::Builder::new(GzEncoder::new(Vec::new(), Compression::default()));
        for Member { path, content } in self.members {
            let (kind, mode, bytes) = match &content {
                Content::Folder => (tar::EntryType::Directory, 0o755, &[][..]),
                Content::Link(_) => (tar::EntryType::Symlink, 0o777, &[][..]),
                Content::File { mode, bytes } => (tar::EntryType::Regular, *mode, &bytes[..]),
            };
            let mut header = tar::Header::new_gnu();
            header.set_entry_type(kind);
            header.set_mode(mode);
            header.set_size(bytes.len() as u64);
            header.set_mtime(self.time.0.max(0).unsigned_abs());
            match &content {
                Content::Link(target) => archive.append_link(&mut header, path, target)?,
                _ => archive.append_data(&mut header, path, bytes)?,
            }
        }
        archive.into_inner()?.finish()
    }
}
