//! Users, organisations and teams.

pub mod keys;
pub mod orgs;
pub mod teams;
pub mod users;

use super::prelude::*;

/// How many public or private repositories of `owner` the user can see.
fn count_repos(cx: &Context, owner: &str, private: bool) -> usize {
    cx.repos().filter(|repo| repo.owner() == owner && repo.private == private).count()
}
