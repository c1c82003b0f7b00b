//! `[bash]`: what a tree of processes gets beyond its own folder.

use std::net::IpAddr;
use std::path::{Path, PathBuf};

use serde::Deserialize;

use super::{Policy, Trust};

#[derive(Clone, Debug, Default, Deserialize, PartialEq)]
#[serde(default, deny_unknown_fields)]
pub struct BashRules {
    pub read: Vec<PathBuf>,
    /// Each is a host, `*.DOMAIN` or an address, with `:PORT` to allow only that port.
    pub network: Vec<String>,
    pub max_processes: Option<u64>,
    pub max_memory_mb: Option<u64>,
    pub max_disk_mb: Option<u64>,
}

impl BashRules {
    pub(super) fn validate(&self) -> Result<(), String> {
        if let Some(path) = self.read.iter().find(|path| path.starts_with("~")) {
            return Err(format!("bash.read: `~` is not expanded in {path:?}: write the whole path"));
        }
        if let Some(entry) = self.network.iter().find(|entry| !is_host(entry)) {
            return Err(format!(
                "bash.network: {entry:?} is not a host: write one as \"pypi.org\" or \"*.example.com:443\""
            ));
        }
        if [self.max_processes, self.max_memory_mb, self.max_disk_mb].contains(&Some(0)) {
            return Err("bash: a limit must be at least 1".into());
        }
        Ok(())
    }

    fn add(&mut self, other: &Self, file: &Path) {
        let file = std::path::absolute(file).unwrap_or_else(|_| file.into());
        self.read.extend(other.read.iter().map(|path| file.with_file_name(path)));
        self.network.extend(other.network.iter().cloned());
        self.max_processes = other.max_processes.or(self.max_processes);
        self.max_memory_mb = other.max_memory_mb.or(self.max_memory_mb);
        self.max_disk_mb = other.max_disk_mb.or(self.max_disk_mb);
    }
}

impl Policy {
    /// Lets the `[bash]` of a found world count, since the user made that world.
    pub fn trust_found_bash(&mut self) {
        self.trusts_found_bash = true;
    }

    pub fn bash(&self) -> BashRules {
        let mut rules = BashRules::default();
        for layer in self.layers.iter().filter(|layer| self.trusts_found_bash || layer.trust == Trust::Chosen) {
            rules.add(&layer.file.bash, &layer.path);
        }
        rules
    }
}

fn is_host(entry: &str) -> bool {
    let host = entry.rsplit_once(':').filter(|(_, port)| port.parse::<u16>().is_ok_and(|port| port != 0));
    let host = host.map_or(entry, |(host, _)| host);
    let name = host.strip_prefix("*.").unwrap_or(host);
    let is_name =
        !name.is_empty() && name.chars().all(|letter| letter.is_ascii_alphanumeric() || "-._".contains(letter));
    is_name || [entry, host.trim_matches(['[', ']'])].iter().any(|text| text.parse::<IpAddr>().is_ok())
}
