//! Whether `--bash` works here, and with what.

use std::io;
use std::os::fd::AsFd;

use sandbox::Exit;
use sandbox::tree::Stop;
use serde::Serialize;
use shell::Cancel;

use super::Bash;
use crate::confine::Room;
use crate::gateway::Call;

/// It prints whether the keeper is process 1, and succeeds if it can write at home but not read `$1`.
const SCRIPT: &str = r#"echo $PPID && : > file && chmod 600 file && ! true 2> /dev/null < "$1""#;

#[derive(Serialize)]
pub struct BashInfo {
    pub landlock_abi: u32,
    pub namespaces: bool,
    pub read: Vec<String>,
    pub network: Vec<String>,
    pub max_processes: u64,
    pub max_memory_mb: u64,
    pub max_disk_mb: u64,
}

impl Bash {
    /// Fails unless a tree runs, and is kept from the world's state.
    pub fn self_test(&self, call: &Call) -> io::Result<BashInfo> {
        let confinement = &self.confinement;
        let home = confinement.scratch()?;
        let shelf = confinement.scratch()?;
        let room = Room { home: home.path(), shelf: shelf.path(), is_full: false };
        let mut confined = confinement.open(confinement.start()?, room, call)?;
        let secret = call.session().forge().world().checkout_marker();
        let program =
            confined.bash(&["-c".into(), SCRIPT.into(), "bash".into(), secret.into()], home.path(), self.timeout);
        let mut printed = Vec::new();
        let stop =
            confined.run(program, Cancel::new()?.as_fd(), &mut |_, bytes| io::Write::write_all(&mut printed, bytes))?;
        if stop != Stop::Exited(Exit::Code(0)) {
            return Err(io::Error::other(format!(
                "the self-test failed: {}",
                String::from_utf8_lossy(&printed).trim()
            )));
        }
        let limits = confinement.limits();
        Ok(BashInfo {
            landlock_abi: confinement.sandbox.abi(),
            namespaces: printed.starts_with(b"1\n"),
            read: confinement.read()?.iter().map(|path| path.display().to_string()).collect(),
            network: confinement.rules.network.clone(),
            max_processes: limits.processes,
            max_memory_mb: limits.memory >> 20,
            max_disk_mb: limits.disk >> 20,
        })
    }
}

impl BashInfo {
    pub fn rows(&self) -> Vec<(&'static str, String)> {
        let namespaces = if self.namespaces { "yes: /tmp and /proc are private" } else { "no: use $TMPDIR for /tmp" };
        let Self { max_processes, max_memory_mb, max_disk_mb, .. } = self;
        vec![
            ("landlock", format!("ABI {}", self.landlock_abi)),
            ("namespaces", namespaces.into()),
            ("readable", self.read.join(" ")),
            ("network", [&["GitHub".to_owned()], &self.network[..]].concat().join(", ")),
            ("limits", format!("{max_processes} processes, {max_memory_mb} MB of memory, {max_disk_mb} MB of disk")),
            ("self-test", "ok: bash can write at its desk, and cannot read the world's state".into()),
        ]
    }
}
