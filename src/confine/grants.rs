//! Keeping the world out of what a tree may read.

use std::path::{Path, PathBuf};
use std::{fs, io};

use forge::world::World;

/// They would show other processes and terminals. The sandbox grants their harmless parts itself.
const KERNEL: [&str; 3] = ["/proc", "/sys", "/dev"];

pub struct Private {
    /// Nothing in these can be granted.
    secrets: Vec<PathBuf>,
    /// Its other parts, such as the checkout, are granted only by name.
    world: PathBuf,
}

impl Private {
    pub fn of(world: &World) -> io::Result<Self> {
        let dir = fs::canonicalize(world.dir())?;
        let mut secrets = world.private_paths().map_err(io::Error::other)?;
        secrets.extend(["aside", "bin"].map(|name| dir.join(name)));
        secrets.extend(KERNEL.map(PathBuf::from));
        Ok(Private { secrets, world: dir })
    }

    /// Whether `path`, which leads to `real`, is private or passes through something that is.
    /// A desk could turn a path that passes through it anywhere.
    pub fn forbids(&self, path: &Path, real: &Path) -> bool {
        let is_secret = |path: &Path| self.secrets.iter().any(|secret| path.starts_with(secret));
        let passes_through = || path.ancestors().skip(1).flat_map(fs::canonicalize).any(|step| is_secret(&step));
        real == self.world || is_secret(real) || (path != real && passes_through())
    }

    /// `paths`, less what is private. Landlock can only add rights, so a folder with something
    /// private in it gives way to its other entries.
    pub fn around(&self, paths: impl IntoIterator<Item = PathBuf>) -> Vec<PathBuf> {
        let mut granted = Vec::new();
        for path in paths {
            let Ok(real) = fs::canonicalize(&path) else { continue };
            // The private /tmp has to show it under both names.
            if !self.forbids(&path, &real)
                && self.add(real.clone(), &mut granted)
                && path != real
                && path.starts_with("/tmp")
            {
                granted.push(path);
            }
        }
        granted.sort();
        granted.dedup_by(|later, earlier| later.starts_with(earlier));
        granted
    }

    /// Fails for a path of the policy that cannot be granted.
    pub fn check_named(&self, path: &Path) -> io::Result<()> {
        let why = match fs::canonicalize(path) {
            Ok(real) if self.forbids(path, &real) => "no sandbox may read that".into(),
            // One policy may serve machines with different toolchains.
            Err(error) if error.kind() != io::ErrorKind::NotFound => error.to_string(),
            _ => return Ok(()),
        };
        Err(io::Error::other(format!("the policy's [bash] read names {}: {why}", path.display())))
    }

    /// Returns whether it was added whole.
    fn add(&self, real: PathBuf, granted: &mut Vec<PathBuf>) -> bool {
        if self.forbids(&real, &real) {
            return false;
        }
        if !self.secrets.iter().any(|secret| secret.starts_with(&real)) {
            granted.push(real);
            return true;
        }
        for entry in fs::read_dir(&real).into_iter().flatten().flatten() {
            if entry.file_type().is_ok_and(|kind| !kind.is_symlink()) {
                self.add(entry.path(), granted);
            }
        }
        false
    }
}
