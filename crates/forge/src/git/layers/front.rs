//! A small, disposable bare repository that shows the objects of one state and no others.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, Write};
use std::os::unix::fs::{MetadataExt, symlink};
use std::path::{Path, PathBuf};

use super::{GRAPH, Layer, Objects, PACK_FILES};
use crate::records::Db;
use crate::world::storage::link_or_copy;
use crate::world::{AtPath, Result, World};

const CONFIG: &str = "[core]\n\trepositoryformatversion = 0\n\tbare = true\n";

pub struct Front {
    dir: PathBuf,
    is_private: bool,
    /// All who use a front share a lock on it, so that it is not removed under them.
    _in_use: File,
}

impl Front {
    /// The one that all readers of a state use. They write only trial merges in it.
    pub fn shared(world: &World, objects: &Objects) -> Result<Self> {
        if let Some(front) = Self::existing(world, objects) {
            return Ok(front);
        }
        let mut front = Self::private(world, objects)?;
        let dir = world.fronts_dir().join(name(objects));
        front.make_durable().at(&front.dir)?;
        match fs::rename(&front.dir, &dir) {
            Ok(()) => {
                front.dir = dir;
                front.is_private = false;
                Ok(front)
            }
            // Another reader was quicker.
            Err(_) => Ok(Self::existing(world, objects).unwrap_or(front)),
        }
    }

    pub(super) fn existing(world: &World, objects: &Objects) -> Option<Self> {
        let dir = world.fronts_dir().join(name(objects));
        Some(Self { _in_use: hold(&dir).ok()?, dir, is_private: false })
    }

    /// One for a single writer. It is removed, with all that is written in it, when it is dropped.
    pub fn private(world: &World, objects: &Objects) -> Result<Self> {
        Self::of_layer(world, objects, &objects.load(world)?)
    }

    pub(super) fn of_layer(world: &World, objects: &Objects, layer: &Layer) -> Result<Self> {
        let front = Self::empty(&world.fronts_dir()).at(world.fronts_dir())?;
        front.fill(world, objects, layer).at(&front.dir)?;
        Ok(front)
    }

    pub fn path(&self) -> &Path {
        &self.dir
    }

    /// The indexes of the packs that have been written here, rather than linked.
    pub fn own_packs(&self) -> io::Result<Vec<PathBuf>> {
        let mut indexes = Vec::new();
        for entry in fs::read_dir(self.dir.join("objects/pack"))? {
            let path = entry?.path();
            if path.extension().is_some_and(|kind| kind == "idx") && !path.is_symlink() {
                indexes.push(path);
            }
        }
        Ok(indexes)
    }

    /// Moves those packs to the repository `target`.
    pub fn hand_over(&self, target: &Path) -> io::Result<()> {
        for index in self.own_packs()? {
            for file in PACK_FILES.map(|kind| index.with_extension(kind)) {
                fs::rename(&file, target.join("objects/pack").join(file.file_name().unwrap_or_default()))?;
            }
        }
        Ok(())
    }

    fn empty(parent: &Path) -> io::Result<Self> {
        fs::create_dir_all(parent)?;
        loop {
            let dir = tempfile::Builder::new().prefix("draft-").tempdir_in(parent)?.keep();
            match hold(&dir) {
                // It was taken for abandoned before it was locked.
                Err(error) if error.kind() == io::ErrorKind::NotFound => {}
                held => return Ok(Self { _in_use: held?, dir, is_private: true }),
            }
        }
    }

    /// Every path is relative, so that the world can be moved.
    fn fill(&self, world: &World, objects: &Objects, layer: &Layer) -> io::Result<()> {
        for folder in ["objects", "objects/pack", "objects/info", "refs"] {
            fs::create_dir(self.dir.join(folder))?;
        }
        fs::write(self.dir.join("HEAD"), "ref: refs/heads/main\n")?;
        fs::write(self.dir.join("config"), CONFIG)?;
        for pack in &layer.packs {
            for kind in PACK_FILES {
                let file = format!("{}.{kind}", pack.name);
                symlink(format!("../../../../layers/{file}"), self.dir.join(format!("objects/pack/pack-{file}")))?;
            }
        }
        let origin = world.origin_dir(layer.store);
        let has_origin = layer.has_origin && origin.exists();
        let alternates = if has_origin { format!("../../../{}.git/objects\n", layer.store) } else { String::new() };
        fs::write(self.dir.join("objects/info/alternates"), alternates)?;
        if has_origin && origin.join("shallow").exists() {
            link_or_copy(&origin.join("shallow"), &self.dir.join("shallow"))?;
        }
        let graph = objects.graph(world);
        if has_origin || !graph.starts_with(&origin) {
            // Not a symbolic link, through which git would replace another state's graph.
            fs::hard_link(graph, self.dir.join(GRAPH)).ok();
        }
        Ok(())
    }

    /// So that a power cut leaves no empty file in a front that later reads rely on.
    fn make_durable(&self) -> io::Result<()> {
        File::options().append(true).open(self.dir.join("config"))?.write_all(b"\tfsyncObjectFiles = true\n")?;
        // Archives and repositories drop an empty folder, and git needs this one.
        fs::write(self.dir.join("refs/.keep"), "")?;
        ["HEAD", "objects/info/alternates"].iter().try_for_each(|file| File::open(self.dir.join(file))?.sync_all())
    }
}

impl Drop for Front {
    fn drop(&mut self) {
        if self.is_private {
            // What is left is removed with the unused fronts.
            fs::remove_dir_all(&self.dir).ok();
        }
    }
}

fn name(objects: &Objects) -> String {
    let layer = objects.layer.as_deref().map_or("origin".into(), |layer| layer.replace(['/', '.'], "_"));
    format!("{}-{layer}", objects.store)
}

fn hold(dir: &Path) -> io::Result<File> {
    let held = File::open(dir)?;
    held.lock_shared()?;
    if fs::metadata(dir)?.ino() != held.metadata()?.ino() {
        return Err(io::ErrorKind::NotFound.into());
    }
    Ok(held)
}

/// Removes the fronts of other states, and what killed writers have left, unless they are in use.
pub(super) fn remove_unused(world: &World, db: &Db) {
    let current: HashSet<_> = db.stores().map(|store| name(&Objects::of(db, store))).collect();
    for entry in fs::read_dir(world.fronts_dir()).into_iter().flatten().flatten() {
        if !entry.file_name().to_str().is_some_and(|name| current.contains(name)) {
            // What stays is tried again after the next write.
            remove_if_unused(&entry.path()).ok();
        }
    }
}

fn remove_if_unused(dir: &Path) -> io::Result<()> {
    let held = File::open(dir)?;
    held.try_lock()?;
    // Renamed first, so that no reader ever finds half of it.
    let gone = dir.with_extension("gone");
    fs::rename(dir, &gone)?;
    fs::remove_dir_all(gone)
}
