//! What a job's `GITHUB_TOKEN` may do.

use indexmap::IndexMap;

use crate::read::{Node, Read};
use crate::{Result, invalid};

#[derive(Clone, Debug, PartialEq)]
pub enum Permissions {
    /// `read-all` or `write-all`.
    All(Level),
    /// By scope, such as `pull-requests`. The others get none.
    Only(IndexMap<String, Level>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    None,
    Read,
    Write,
}

impl Permissions {
    pub fn level(&self, scope: &str) -> Level {
        match self {
            Self::All(level) => *level,
            Self::Only(levels) => levels.get(scope).copied().unwrap_or(Level::None),
        }
    }
}

impl Default for Permissions {
    fn default() -> Self {
        Self::All(Level::None)
    }
}

impl Read for Permissions {
    fn read(node: Node) -> Result<Self> {
        if node.value.is_object() {
            return node.entries(read_level).map(Self::Only);
        }
        node.one_of(&[("read-all", Level::Read), ("write-all", Level::Write)]).map(Self::All)
    }
}

fn read_level(scope: &str, node: Node) -> Result<Level> {
    const NONE: (&str, Level) = ("none", Level::None);
    const READ: (&str, Level) = ("read", Level::Read);
    const WRITE: (&str, Level) = ("write", Level::Write);
    match scope {
        "actions"
        | "artifact-metadata"
        | "attestations"
        | "checks"
        | "code-quality"
        | "contents"
        | "deployments"
        | "discussions"
        | "drives"
        | "issues"
        | "packages"
        | "pages"
        | "pull-requests"
        | "repository-projects"
        | "security-events"
        | "statuses" => node.one_of(&[NONE, READ, WRITE]),
        "copilot-requests" | "id-token" => node.one_of(&[NONE, WRITE]),
        "models" | "vulnerability-alerts" => node.one_of(&[NONE, READ]),
        _ => invalid(format!("Unexpected value '{scope}'")),
    }
}
