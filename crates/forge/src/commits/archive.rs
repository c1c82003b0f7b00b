//! A commit's files as a zip or a gzipped tar.

use std::ffi::OsStr;
use std::io::{self, Cursor, Write};
use std::os::unix::ffi::OsStrExt;

use flate2::Compression;
use flate2::write::GzEncoder;
use git2::ObjectType;
use jiff::tz::Offset;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::git::limits::{MOST_ARCHIVED_BYTES, too_large};
use crate::{Budget, Git, Result, Sha, Time};

#[derive(Clone, Copy)]
pub enum ArchiveFormat {
    Zip,
    Tar,
}

/// The budget is checked after each piece of this size.
const PIECE: usize = 256 << 10;
/// Where a member's name starts, in its own header and in a zip's directory.
const NAME_IN_HEADER: usize = 30;
const NAME_IN_DIRECTORY: usize = 46;

/// What goes into an archive, under one folder.
pub struct Source {
    members: Vec<Member>,
    time: Time,
    budget: Budget,
}

struct Member {
    /// As git has it, which need not be UTF-8.
    path: Vec<u8>,
    kind: Kind,
    /// For a link, its target.
    content: Vec<u8>,
}

#[derive(Clone, Copy)]
enum Kind {
    Folder,
    Link,
    File { mode: u32 },
}

impl Source {
    pub fn of(git: &Git, commit: Sha, folder: &str) -> Result<Self> {
        let folder = format!("{folder}/").into_bytes();
        let mut members = vec![Member { path: folder.clone(), kind: Kind::Folder, content: Vec::new() }];
        let mut bytes = 0;
        git.for_each_path(commit, |path, entry| {
            // A pushed tree can hold a name such as `..`, which would lead out of the folder.
            if !crate::names::is_file_path(&String::from_utf8_lossy(path)) {
                return Ok(());
            }
            if entry.kind() != Some(ObjectType::Blob) {
                members.push(Member { path: [&folder, path, b"/"].concat(), kind: Kind::Folder, content: Vec::new() });
                return Ok(());
            }
            let blob = git.read_blob(Sha(entry.id()))?;
            bytes += blob.size();
            if bytes > MOST_ARCHIVED_BYTES {
                return Err(too_large("this archive", MOST_ARCHIVED_BYTES as u64 >> 20, "MiB"));
            }
            let kind = match entry.filemode() {
                0o120000 => Kind::Link,
                mode => Kind::File { mode: mode as u32 & 0o777 },
            };
            members.push(Member { path: [&folder, path].concat(), kind, content: blob.content().to_vec() });
            Ok(())
        })?;
        Ok(Self { members, time: Time(git.commit_at(commit)?.time().seconds()), budget: git.budget() })
    }

    /// Files by their paths, less any whose path would lead out of the archive.
    pub fn of_files(files: Vec<(String, Vec<u8>)>, time: Time) -> Self {
        let files = files.into_iter().filter(|(path, _)| crate::names::is_file_path(path));
        let member =
            |(path, content): (String, _)| Member { path: path.into(), kind: Kind::File { mode: 0o644 }, content };
        Self { members: files.map(member).collect(), time, budget: Budget::for_call(None) }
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
        // The zip crate takes only UTF-8. Any other name is written over a placeholder afterwards.
        let mut raw_names = Vec::new();
        for (index, Member { path, kind, content }) in self.members.into_iter().enumerate() {
            self.budget.check().map_err(io::Error::other)?;
            let name = String::from_utf8(path).unwrap_or_else(|error| {
                let path = error.into_bytes();
                let end = if path.ends_with(b"/") { '/' } else { '_' };
                let placeholder = format!("{:_<width$}{end}", raw_names.len(), width = path.len() - 1);
                raw_names.push((index, path));
                placeholder
            });
            match kind {
                Kind::Folder => archive.add_directory(name, options)?,
                Kind::Link => archive.add_symlink(name, String::from_utf8_lossy(&content), options)?,
                Kind::File { mode } => {
                    archive.start_file(name, options.unix_permissions(mode))?;
                    Watched { inner: &mut archive, budget: &self.budget }.write_all(&content)?;
                }
            }
        }
        let mut bytes = archive.finish()?.into_inner();
        if !raw_names.is_empty() {
            let mut written = ZipArchive::new(Cursor::new(bytes.clone()))?;
            for (index, name) in raw_names {
                let member = written.by_index_raw(index)?;
                let in_header = member.header_start() as usize + NAME_IN_HEADER;
                for start in [in_header, member.central_header_start() as usize + NAME_IN_DIRECTORY] {
                    bytes[start..start + name.len()].copy_from_slice(&name);
                }
            }
        }
        Ok(bytes)
    }

    fn tar(self) -> io::Result<Vec<u8>> {
        let gzip = GzEncoder::new(Vec::new(), Compression::default());
        let mut archive = tar::Builder::new(Watched { inner: gzip, budget: &self.budget });
        for Member { path, kind, content } in &self.members {
            let (entry_type, mode, data) = match *kind {
                Kind::Folder => (tar::EntryType::Directory, 0o755, &[][..]),
                Kind::Link => (tar::EntryType::Symlink, 0o777, &[][..]),
                Kind::File { mode } => (tar::EntryType::Regular, mode, &content[..]),
            };
            let mut header = tar::Header::new_gnu();
            header.set_entry_type(entry_type);
            header.set_mode(mode);
            header.set_size(data.len() as u64);
            header.set_mtime(self.time.0.max(0).unsigned_abs());
            let path = OsStr::from_bytes(path);
            match kind {
                Kind::Link => archive.append_link(&mut header, path, OsStr::from_bytes(content))?,
                _ => archive.append_data(&mut header, path, data)?,
            }
        }
        archive.into_inner()?.inner.finish()
    }
}

/// A writer that fails once its budget has run out.
struct Watched<'a, W> {
    inner: W,
    budget: &'a Budget,
}

impl<W: Write> Write for Watched<'_, W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.budget.check().map_err(io::Error::other)?;
        self.inner.write(&bytes[..bytes.len().min(PIECE)])
    }

    fn flush(&mut self) -> io::Result<()> {
        self.inner.flush()
    }
}
