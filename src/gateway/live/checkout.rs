//! Making a live world, and its clones: the checkout and those of desks.

use std::fs;
use std::io::Write;
use std::path::Path;

use forge::git::system;
use forge::world::tokens::Tokens;
use forge::world::{AtPath, Error, Live, Result, World};
use forge::{Forge, HostSession, Permits, names};

use super::git::mirror::{Mirror, git};
use super::stop::{self, Stop};
use super::{Guard, Named, Site, scope, token};
use crate::fixture;

const POLICY: &str = "\
# This world is live: what its policy allows happens on the real GitHub. As it stands, it allows no change.
#
# changes = [\"comment.create\", \"push\", \"pull.create\"]
# branches = [\"agent/*\"]
# repositories = [\"OWNER/NAME\"]   # more that can be changed, and read even if they are private
";

/// Makes a live world in `dir`. `standin` is the program that its checkout fetches and pushes through.
pub fn create(dir: &Path, repository: &str, api_url: &str, standin: &Path) -> forge::Result<World> {
    if scope::split(repository).is_none() {
        return Err(Error::Unusable(format!("--live takes OWNER/REPO, and not {repository:?}")).into());
    }
    let api_url = Site::new(api_url, repository)?.api;
    fixture::make_world(dir, Some(standin), |world| {
        for dir in [world.state_dir(), world.snapshots_dir()] {
            fs::create_dir_all(&dir).at(&dir)?;
        }
        fs::write(world.policy_path(), POLICY).at(world.policy_path())?;
        Tokens::create_key(world)?;
        world.make_live(&Live { api_url: api_url.clone(), repository: repository.to_owned() })?;
        let forge = Forge::new(world.clone(), api::payload);
        let session = forge.session(token::executor(&forge)?, Permits::READ_ONLY);

        // From here on it has the name that GitHub has for it now.
        let repository = guarded(&session, |guard| {
            guard.look_up([repository])?;
            let found = guard.repositories.borrow().values().flatten().next().map(|found| found.name.clone());
            found.filter(|name| scope::split(name).is_some()).ok_or_else(|| Stop::OutOfSight(repository.to_owned()))
        })?;
        let folder = fixture::folder_name(repository.split_once('/').unwrap_or_default().1);
        world.make_live(&Live { api_url: api_url.clone(), repository })?;
        let (name, email) = author(&session)?;
        let user = format!("[user]\n\tname = {name}\n\temail = {email}\n");
        clone(&session, &world.dir().join(&folder), &format!("\tvcs = standin\n{}{user}", fixture::checkout_config()))?;
        Ok(fs::write(world.checkout_marker(), folder + "\n").at(world.checkout_marker())?)
    })
}

/// The name and the address for the user's commits. The address is never their private one.
pub fn author(session: &HostSession) -> forge::Result<(String, String)> {
    let login = session.login()?.unwrap_or_default();
    Ok((login.clone(), format!("{login}@users.noreply.github.com")))
}

/// Clones the world's repository into `dir`. `config` goes on from the section of the remote `origin`.
pub fn clone(session: &HostSession, dir: &Path, config: &str) -> Result<()> {
    guarded(session, |guard| {
        let repo = &guard.site.repository;
        let about = guard.get(&format!("/repos/{repo}"))?.unwrap_or_default();
        let Some(default) =
            about["default_branch"].as_str().filter(|name| names::is_ref(&format!("refs/heads/{name}")))
        else {
            return stop::refuse(format!("GitHub did not say what the default branch of {repo} is"));
        };
        fs::create_dir_all(dir)?;
        let run = |args: &[&str]| system::run(git(dir).args(args), b"");
        run(&["init", "--quiet", "--template=", &format!("--initial-branch={default}")])?;
        let origin = format!(
            "[remote \"origin\"]\n\turl = https://github.com/{repo}.git\n\tfetch = +refs/heads/*:refs/remotes/origin/*\n"
        );
        fs::File::options().append(true).open(dir.join(".git/config"))?.write_all((origin + config).as_bytes())?;
        let mirror = Mirror::fetch(guard, repo)?;
        fetch_from(&mirror, dir)?;
        let tracking = format!("refs/remotes/origin/{default}");
        if mirror.refs.contains_key(&format!("refs/heads/{default}")) {
            run(&["symbolic-ref", "refs/remotes/origin/HEAD", &tracking])?;
            run(&["reset", "--quiet", "--hard", &tracking])?;
        }
        run(&["config", &format!("branch.{default}.remote"), "origin"])?;
        run(&["config", &format!("branch.{default}.merge"), &format!("refs/heads/{default}")])?;
        Ok(())
    })
}

/// Fetches into the checkout, and moves its branch forward if that loses nothing. Returns what git said.
pub fn update(session: &HostSession) -> Result<String> {
    let dir = session.forge().world().checkout()?;
    guarded(session, |guard| fetch_from(&Mirror::fetch(guard, &guard.site.repository)?, &dir))?;
    let merge = ["merge", "--ff-only", "--no-stat", "--no-autostash", "--no-overwrite-ignore", "@{upstream}"];
    system::run(git(&dir).args(merge), b"")
        .map_err(|error| Error::Unusable(format!("fetched, but left the checkout's files as they are. {error}")))
}

fn fetch_from(mirror: &Mirror, dir: &Path) -> stop::Result<()> {
    let mut fetch = git(dir);
    fetch.args(["fetch", "--quiet", "--prune", "--no-write-fetch-head", "--no-recurse-submodules"]).arg(&mirror.dir);
    // Tags follow their commits. Naming them here would prune the user's own.
    Ok(system::run(fetch.arg("+refs/heads/*:refs/remotes/origin/*"), b"").map(drop)?)
}

fn guarded<T>(session: &HostSession, work: impl FnOnce(&Guard) -> stop::Result<T>) -> Result<T> {
    Guard::new(session, &Named::default()).and_then(|guard| work(&guard)).map_err(Stop::into_error)
}
