//! Global ids, the same in REST (`node_id`) and GraphQL (`id`).

use std::fmt;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde::{Serialize, Serializer};

use super::records::{IssueKey, Kind, RepoId};

macro_rules! node_kinds {
    ($($kind:ident = $prefix:literal),* $(,)?) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum NodeKind { $($kind),* }

        impl NodeKind {
            fn prefix(self) -> &'static str {
                match self { $(Self::$kind => $prefix),* }
            }

            fn from_prefix(prefix: &str) -> Option<Self> {
                match prefix { $($prefix => Some(Self::$kind),)* _ => None }
            }
        }
    };
}

node_kinds! {
    User = "U", Organization = "O", Team = "T", Repository = "R", DeployKey = "DK",
    Issue = "I", IssueComment = "IC", Event = "E", Reaction = "REA",
    Label = "LA", Milestone = "MI", IssueType = "IT", LinkedBranch = "LB",
    PullRequest = "PR", Review = "PRR", ReviewThread = "PRRT", ReviewComment = "PRRC",
    PullRequestCommit = "PURC", ReviewRequest = "RR", BranchProtectionRule = "BPR",
    Ref = "REF", Commit = "C", Tree = "TREE", Blob = "B", Tag = "TA", CommitComment = "CC",
    Discussion = "D", DiscussionComment = "DC", DiscussionCategory = "DIC",
    Project = "PVT", ProjectItem = "PVTI", DraftIssue = "DI",
    ProjectField = "PVTF", ProjectSelectField = "PVTSSF", ProjectIterationField = "PVTIF",
    Release = "RE", ReleaseAsset = "RA", Workflow = "W", WorkflowRun = "WFR",
    CheckSuite = "CS", CheckRun = "CR", Status = "SC", Environment = "EN", Artifact = "AR",
    Rollup = "SCR", CombinedStatus = "STA",
    Ruleset = "RRS", Deployment = "DE", DeploymentStatus = "DES", VulnerabilityAlert = "RVA", Gist = "G",
}

/// Says where its record is, so that following it takes no search.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NodeId {
    pub kind: NodeKind,
    /// Zero for an account.
    pub repo: RepoId,
    /// The issue or pull request that the record is or belongs to.
    pub issue: Option<IssueKey>,
    pub id: u64,
    /// For what has a name and no id: a ref, or a git object's SHA.
    pub name: String,
}

impl NodeId {
    pub fn account(kind: NodeKind, id: u64) -> Self {
        Self::in_repo(kind, 0, id)
    }

    pub fn in_repo(kind: NodeKind, repo: RepoId, id: u64) -> Self {
        Self { kind, repo, issue: None, id, name: String::new() }
    }

    pub fn in_issue(kind: NodeKind, issue: IssueKey, id: u64) -> Self {
        Self { issue: Some(issue), ..Self::in_repo(kind, issue.repo, id) }
    }

    pub fn named(kind: NodeKind, repo: RepoId, name: impl ToString) -> Self {
        Self { name: name.to_string(), ..Self::in_repo(kind, repo, 0) }
    }

    pub fn parse(text: &str) -> Option<Self> {
        let (prefix, encoded) = text.split_once('_')?;
        let bytes = URL_SAFE_NO_PAD.decode(encoded).ok()?;
        if prefix == NodeKind::DiscussionComment.prefix() {
            let [_, repo, id] = unpack(&bytes)?;
            return Some(Self::in_repo(NodeKind::DiscussionComment, repo, id));
        }
        let mut bytes = bytes.into_iter();
        let repo = take_number(&mut bytes)?;
        let place = take_number(&mut bytes)?;
        let id = take_number(&mut bytes)?;
        let kind = if place & 1 == 1 { Kind::Pull } else { Kind::Issue };
        Some(Self {
            kind: NodeKind::from_prefix(prefix)?,
            repo,
            issue: (place != 0).then_some(IssueKey { repo, kind, number: place >> 1 }),
            id,
            name: String::from_utf8(bytes.collect()).ok()?,
        })
    }
}

impl fmt::Display for NodeId {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let place = self.issue.map_or(0, |key| key.number << 1 | u64::from(key.kind == Kind::Pull));
        let mut bytes = Vec::with_capacity(16 + self.name.len());
        if self.kind == NodeKind::DiscussionComment {
            pack(&mut bytes, [0, self.repo, self.id]).ok_or(fmt::Error)?;
        } else {
            for number in [self.repo, place, self.id] {
                put_number(&mut bytes, number);
            }
        }
        bytes.extend(self.name.bytes());
        let encoded = base64::display::Base64Display::new(&bytes, &URL_SAFE_NO_PAD);
        write!(formatter, "{}_{encoded}", self.kind.prefix())
    }
}

impl Serialize for NodeId {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// GitHub's own form, in MessagePack. gh makes a discussion comment's id from its address in this way.
fn pack(bytes: &mut Vec<u8>, numbers: [u64; 3]) -> Option<()> {
    rmp::encode::write_array_len(bytes, 3).ok()?;
    numbers.into_iter().try_for_each(|number| rmp::encode::write_uint(bytes, number).ok().map(drop))
}

fn unpack(mut bytes: &[u8]) -> Option<[u64; 3]> {
    rmp::decode::read_array_len(&mut bytes).ok()?;
    let mut next = || rmp::decode::read_int(&mut bytes).ok();
    Some([next()?, next()?, next()?])
}

/// Seven bits a byte, low bits first.
fn put_number(bytes: &mut Vec<u8>, mut number: u64) {
    while number >= 0x80 {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
}

fn take_number(bytes: &mut impl Iterator<Item = u8>) -> Option<u64> {
    let mut number = 0;
    for shift in (0..64).step_by(7) {
        let byte = bytes.next()?;
        number |= u64::from(byte & 0x7f) << shift;
        if byte < 0x80 {
            return Some(number);
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ids_survive_printing_and_parsing() {
        let pull = IssueKey { repo: 1_234_567_890, kind: Kind::Pull, number: 20 };
        for id in [
            NodeId::in_issue(NodeKind::ReviewThread, pull, u64::MAX),
            NodeId::named(NodeKind::Ref, 7, "refs/heads/größe"),
            NodeId::account(NodeKind::User, 5),
        ] {
            assert_eq!(NodeId::parse(&id.to_string()), Some(id));
        }
        assert_eq!(NodeId::parse("PRRT_x"), None);
    }
}
