//! Searching the workspace for what must be hidden, under each name that it has.
//!
//! Every folder that git tracks is searched. A large untracked one, such as `node_modules`, is
//! searched only for a line that reaches into it, and cannot be read by any other.

use std::collections::{HashMap, HashSet};
use std::ffi::OsStr;
use std::fs::FileType;
use std::io;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

use super::Repository;
use super::index::Paths;
use super::visible::{KEPT_FOR_GIT, Visible};
use crate::policy::hide::Part;

/// A folder with more names beneath it is large.
const LARGE: usize = 1000;
const MOST_NAMES: usize = 5_000_000;
/// What lies deeper, by folders and links, is hidden unseen.
const DEEPEST: usize = 200;

/// Says whether a line may read beneath a folder.
pub type Reach<'a> = dyn Fn(&Path) -> bool + 'a;

/// What is left of a `hide` glob at some folder.
type Glob<'a> = &'a [Part];

/// What is looked for in a folder.
#[derive(Clone, Copy, PartialEq)]
enum Search {
    Everything,
    /// Only what the globs match.
    Globs,
    /// The folder is hidden, so only other names for its contents are left to find.
    Links,
}

struct Survey<'a> {
    root: &'a Path,
    reach: &'a Reach<'a>,
    visible: Visible,
    names_seen: usize,
    depth: usize,
    /// By the top of each repository met.
    indexes: HashMap<PathBuf, Paths>,
    /// The globs that links have already led into each folder.
    followed: HashMap<PathBuf, Vec<Glob<'a>>>,
    /// The device and inode of each hidden file that has other names.
    hard_linked: HashSet<(u64, u64)>,
}

pub fn survey(root: &Path, hide: &[Vec<Part>], reach: &Reach) -> io::Result<Visible> {
    root.read_dir()?;
    let globs: Vec<Glob> = hide.iter().map(Vec::as_slice).collect();
    let mut survey = Survey {
        root,
        reach,
        visible: Visible::default(),
        names_seen: 0,
        depth: 0,
        indexes: HashMap::new(),
        followed: HashMap::new(),
        hard_linked: HashSet::new(),
    };
    survey.search(root, &globs, Search::Everything)?;
    if !survey.hard_linked.is_empty() {
        // Their other names may have gone by before they were found.
        survey.search(root, &globs, Search::Everything)?;
    }
    Ok(survey.visible)
}

impl<'a> Survey<'a> {
    fn search(&mut self, folder: &Path, globs: &[Glob<'a>], search: Search) -> io::Result<()> {
        let entries = match folder.read_dir() {
            Ok(entries) if self.depth < DEEPEST => entries,
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(()),
            _ => {
                self.visible.hidden.insert(folder.into());
                return Ok(());
            }
        };
        self.depth += 1;
        let seen_before = self.names_seen;
        let mut is_needed = search == Search::Globs || folder == self.root;
        for entry in entries {
            if !is_needed && self.names_seen - seen_before > LARGE {
                is_needed = (self.reach)(folder) || self.is_in_project(folder);
                if !is_needed {
                    self.leave_unsearched(folder, globs, search)?;
                    break;
                }
            }
            self.names_seen += 1;
            if self.names_seen > MOST_NAMES {
                return Err(io::Error::other(format!("it has more than {MOST_NAMES} files to search for hidden ones")));
            }
            let entry = entry?;
            // One that has no type has just been removed.
            if let Ok(kind) = entry.file_type() {
                self.visit(folder, &entry.file_name(), kind, globs, search)?;
            }
        }
        self.depth -= 1;
        Ok(())
    }

    fn leave_unsearched(&mut self, folder: &Path, globs: &[Glob<'a>], search: Search) -> io::Result<()> {
        self.visible.unsearched.insert(folder.into());
        for name in KEPT_FOR_GIT {
            if let Ok(metadata) = folder.join(name).symlink_metadata() {
                self.visit(folder, name.as_ref(), metadata.file_type(), globs, search)?;
            }
        }
        // What a glob names outright may have another name outside this folder.
        self.search_for_globs(folder, &without_any_folders(globs))
    }

    fn search_for_globs(&mut self, folder: &Path, globs: &[Glob<'a>]) -> io::Result<()> {
        if globs.is_empty() { Ok(()) } else { self.search(folder, globs, Search::Globs) }
    }

    fn visit(
        &mut self,
        folder: &Path,
        name: &OsStr,
        kind: FileType,
        globs: &[Glob<'a>],
        search: Search,
    ) -> io::Result<()> {
        let path = || folder.join(name);
        let deeper = advance(globs, name);
        let is_hidden = search == Search::Links
            || deeper.iter().any(|rest| rest.is_empty())
            || (search == Search::Everything && is_env_name(name) && self.is_private_env_file(&path()))
            || (kind.is_file() && !self.hard_linked.is_empty() && self.is_hard_link_to_hidden(&path()));
        if is_hidden {
            self.hide(&path())
        } else if kind.is_symlink() && !deeper.is_empty() {
            self.follow(&path(), deeper)
        } else if !kind.is_dir() {
            Ok(())
        } else if name == ".git" {
            self.search_for_globs(&path(), &without_any_folders(&deeper))
        } else if search == Search::Globs {
            self.search_for_globs(&path(), &deeper)
        } else {
            self.search(&path(), &deeper, search)
        }
    }

    /// Hides `path` and whatever can be read through it.
    fn hide(&mut self, path: &Path) -> io::Result<()> {
        if !self.visible.hides(path) {
            self.visible.hidden.insert(path.into());
        }
        let Ok(metadata) = path.symlink_metadata() else {
            return Ok(());
        };
        if metadata.is_symlink() {
            let is_new = |real: &PathBuf| !self.visible.hides(real) && !self.root.starts_with(real);
            return path.canonicalize().ok().filter(is_new).map_or(Ok(()), |real| self.hide(&real));
        }
        if metadata.is_dir() && path.starts_with(self.root) {
            return self.search(path, &[], Search::Links);
        }
        if metadata.is_file() && metadata.nlink() > 1 {
            self.hard_linked.insert((metadata.dev(), metadata.ino()));
        }
        Ok(())
    }

    /// Carries globs through a link into the folder where it leads.
    fn follow(&mut self, link: &Path, mut globs: Vec<Glob<'a>>) -> io::Result<()> {
        let Some(real) = link.canonicalize().ok().filter(|real| real.is_dir()) else {
            return Ok(());
        };
        if !real.starts_with(self.root) {
            // `**` would search the whole machine.
            globs.retain(|glob| !glob.contains(&Part::AnyFolders));
        }
        let known = self.followed.entry(real.clone()).or_default();
        globs.retain(|glob| !known.contains(glob));
        known.extend(&globs);
        self.search_for_globs(&real, &globs)
    }

    fn is_hard_link_to_hidden(&self, path: &Path) -> bool {
        path.symlink_metadata().is_ok_and(|file| self.hard_linked.contains(&(file.dev(), file.ino())))
    }

    /// A folder called `.env` is a Python environment. Hiding a tracked file would be in vain.
    fn is_private_env_file(&mut self, path: &Path) -> bool {
        if path.is_dir() {
            return false;
        }
        let is_public = self.is_tracked(path) && path.canonicalize().is_ok_and(|real| self.is_tracked(&real));
        if is_public {
            self.visible.tracked_env_files.insert(path.into());
        }
        !is_public
    }

    fn is_tracked(&mut self, path: &Path) -> bool {
        path.parent().and_then(|folder| self.index_at(folder)).is_some_and(|index| index.has(path))
    }

    /// Whether the workspace's repository tracks something in `folder`, or it is part of a submodule.
    fn is_in_project(&mut self, folder: &Path) -> bool {
        let index = self.index_at(self.root);
        index.is_some_and(|index| index.has_any_in(folder) || folder.ancestors().any(|outer| index.has(outer)))
    }

    fn index_at(&mut self, folder: &Path) -> Option<&Paths> {
        let repository = Repository::find(folder)?;
        Some(self.indexes.entry(repository.top().into()).or_insert_with(|| repository.index().paths()))
    }
}

/// What is left of each glob after `name`. An empty one has matched.
fn advance<'a>(globs: &[Glob<'a>], name: &OsStr) -> Vec<Glob<'a>> {
    let mut rests = Vec::new();
    for &glob in globs {
        let mut next = glob;
        if let [Part::AnyFolders, after @ ..] = glob {
            if !rests.contains(&glob) {
                rests.push(glob);
            }
            next = after;
        }
        if let [Part::Name(pattern), rest @ ..] = next
            && pattern.matches(&name.to_string_lossy())
            && !rests.contains(&rest)
        {
            rests.push(rest);
        }
    }
    rests
}

fn without_any_folders<'a>(globs: &[Glob<'a>]) -> Vec<Glob<'a>> {
    globs.iter().copied().filter(|glob| glob.first() != Some(&Part::AnyFolders)).collect()
}

fn is_env_name(name: &OsStr) -> bool {
    let name = name.as_encoded_bytes();
    name.starts_with(b".env") || name.ends_with(b".env")
}
