//! Measuring a tree against its limits. Without root there are no control groups to do it.

use std::io;
use std::sync::Arc;
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use nix::sys::resource::{Resource, getrlimit, setrlimit};
use nix::sys::statvfs::fstatvfs;
use nix::unistd::Pid;

use super::family::{descendants, number_in};
use crate::Folder;
use crate::tree::{Limit, Limits};

const THREADS_PER_PROCESS: u64 = 8;
/// Measuring takes about a fiftieth of the time, with pauses between these two.
const SHORTEST_PAUSE: Duration = Duration::from_millis(20);
const LONGEST_PAUSE: Duration = Duration::from_millis(200);
/// The home is measured each time that its disk has filled by this part of the limit.
const DISK_STEPS: u64 = 32;

pub struct Meter {
    limits: Limits,
    home: Arc<Folder>,
    /// The free space of the home's disk, in whole steps, when it was last looked at.
    free_steps: u64,
    /// A large home takes long to measure, and the keeper has calls to answer.
    measuring: Option<JoinHandle<u64>>,
    pub next: Instant,
}

impl Meter {
    pub fn new(limits: Limits, home: Folder) -> io::Result<Self> {
        // The kernel counts all of the user's threads, and none of root's. It only slows a fork bomb.
        let threads = machine_threads()? + 2 * limits.processes.saturating_mul(THREADS_PER_PROCESS).min(1 << 32);
        lower(Resource::RLIMIT_NPROC, threads)?;
        lower(Resource::RLIMIT_FSIZE, limits.file_size)?;
        lower(Resource::RLIMIT_CORE, 0)?;
        let mut meter = Meter { limits, home: home.into(), free_steps: 0, measuring: None, next: Instant::now() };
        meter.has_disk_filled();
        meter.next += SHORTEST_PAUSE;
        Ok(meter)
    }

    /// The limit that the tree is over, if any. Call it when `next` has come.
    pub fn measure(&mut self) -> Option<Limit> {
        let started = Instant::now();
        let exceeded = self.measure_processes().or_else(|| self.measure_disk());
        self.next = Instant::now() + (started.elapsed() * 50).clamp(SHORTEST_PAUSE, LONGEST_PAUSE);
        exceeded
    }

    /// For a tree that has ended, and may have been too quick to be measured.
    pub fn has_overfilled_home(&mut self) -> bool {
        (self.has_disk_filled() || self.measuring.is_some()) && self.home.size() > self.limits.disk
    }

    fn measure_processes(&self) -> Option<Limit> {
        let processes: Vec<_> = descendants().take((self.limits.processes as usize).saturating_add(1)).collect();
        if processes.len() as u64 > self.limits.processes {
            return Some(Limit::Processes);
        }
        let total = |file: &str, names: &[&str]| -> u64 {
            let of = |process: &Pid| number_in(&format!("/proc/{process}/{file}"), names);
            processes.iter().filter_map(of).sum()
        };
        if total("status", &["Threads:"]) > self.limits.processes.saturating_mul(THREADS_PER_PROCESS) {
            return Some(Limit::Processes);
        }
        // The first sum is cheap, but counts a page once for each process that shares it.
        let is_over = |kilobytes: u64| kilobytes > self.limits.memory / 1024;
        let is_too_large = is_over(total("status", &["RssAnon:", "RssShmem:", "VmSwap:"]))
            && is_over(total("smaps_rollup", &["Pss_Anon:", "Pss_Shmem:", "SwapPss:"]));
        is_too_large.then_some(Limit::Memory)
    }

    fn measure_disk(&mut self) -> Option<Limit> {
        if let Some(finished) = self.measuring.take_if(|thread| thread.is_finished()) {
            return finished.join().is_ok_and(|size| size > self.limits.disk).then_some(Limit::Disk);
        }
        if self.measuring.is_none() && self.has_disk_filled() {
            let home = self.home.clone();
            let Ok(thread) = std::thread::Builder::new().spawn(move || home.size()) else {
                return Some(Limit::Processes);
            };
            self.measuring = Some(thread);
        }
        None
    }

    /// The steps are fixed marks on the disk, so many small trees in a row pass one too.
    fn has_disk_filled(&mut self) -> bool {
        let Ok(disk) = fstatvfs(&*self.home) else { return true };
        let free_steps = disk.blocks_free() * disk.fragment_size() / (self.limits.disk / DISK_STEPS).max(1);
        free_steps < std::mem::replace(&mut self.free_steps, free_steps)
    }
}

/// The number after the slash in `0.10 0.20 0.30 1/234 5678`.
fn machine_threads() -> io::Result<u64> {
    let load = std::fs::read_to_string("/proc/loadavg")?;
    let threads = load.split(['/', ' ']).nth(4).and_then(|threads| threads.parse().ok());
    threads.ok_or_else(|| io::Error::other("cannot read /proc/loadavg"))
}

fn lower(resource: Resource, limit: u64) -> nix::Result<()> {
    let (soft, hard) = getrlimit(resource)?;
    setrlimit(resource, soft.min(limit), hard.min(limit))
}
