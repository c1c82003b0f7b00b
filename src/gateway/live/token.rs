//! Whose token is used, and who they are. No token is ever written down.

use std::io::Read;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::OnceLock;
use std::time::Duration;
use std::{env, fs};

use forge::assets::sha256;
use forge::git::system;
use forge::world::tokens::Tokens;
use forge::world::{Error, Result, World};
use forge::{Forge, HostSession, Identity, Permits, Secret, names};
use http::header::AUTHORIZATION;
use protocol::{Request, Response};
use serde_json::json;

use super::stop::{self, Stop};
use super::{Guard, Named, Site};
use crate::outbound;

/// The real gh may have to wait for a keyring.
const GH_TIME: Duration = Duration::from_secs(20);

/// The user who started standin. GitHub is asked who that is only once for each token.
pub fn executor(forge: &Forge) -> Result<Identity> {
    let world = forge.world();
    let site = Site::of(world)?;
    if let Some((login, _)) = from_exec(world) {
        return Ok(Identity::User(login));
    }
    let token = of_executor(world, &site)?;
    // Signed with the world's key first, so that the file's name cannot confirm a guess.
    let path = world.state_dir().join("logins").join(sha256(forge.tokens()?.issue(&token).as_bytes()));
    if let Some(login) = fs::read_to_string(&path).ok().and_then(|text| Some(text.strip_suffix('\n')?.to_owned())) {
        return Ok(Identity::User(login));
    }
    let login = owner(forge, &token).map_err(Stop::into_error)?;
    // Without the file, GitHub is merely asked again.
    _ = fs::create_dir_all(world.state_dir().join("logins")).and_then(|()| fs::write(path, format!("{login}\n")));
    Ok(Identity::User(login))
}

/// A caller who brought their own token. It is checked each time, since they also get to read the checkout.
pub fn bearer(forge: &Forge, token: &str) -> Result<Identity> {
    let login = owner(forge, token).map_err(Stop::into_error)?;
    Ok(Identity::Bearer { login, token: Secret::new(token) })
}

/// Fails unless the token can read the world's repository.
fn owner(forge: &Forge, token: &str) -> stop::Result<String> {
    if token.is_empty() || !token.bytes().all(|byte| byte.is_ascii_graphic()) {
        return stop::refuse("the token has characters that no token has");
    }
    let session =
        forge.session(Identity::Bearer { login: String::new(), token: Secret::new(token) }, Permits::READ_ONLY);
    let named = Named::default();
    let guard = Guard::new(&session, &named)?;
    let repository = &guard.site.repository;
    let (owner, name) = repository.split_once('/').unwrap_or_default();
    let query = "query($owner:String!,$name:String!){viewer{login} repository(owner:$owner,name:$name){id}}";
    let data = guard.ask(query, json!({"owner": owner, "name": name}))?;
    if data["repository"].is_null() {
        return stop::refuse(format!("GitHub has no repository {repository} that this token can read"));
    }
    let login = data["viewer"]["login"].as_str().filter(|login| names::is_login(login));
    login.map_or_else(|| stop::refuse("GitHub did not say whose token this is"), |login| Ok(login.to_owned()))
}

/// From the environment, or else from the real gh.
pub(super) fn of_executor(world: &World, site: &Site) -> Result<String> {
    let is_real = |token: &String| Tokens::load(world).is_ok_and(|tokens| tokens.owner(token).is_none());
    let token = outbound::token_for(&site.uri).map(|token| token.value).filter(is_real);
    token.or_else(|| of_real_gh(world, site)).ok_or_else(|| {
        let variables = outbound::token_variables(&site.uri).join(" or ");
        Error::Unusable(format!(
            "a live world needs a token for {}: set {variables}, or log in with the real gh",
            site.api
        ))
    })
}

fn of_real_gh(world: &World, site: &Site) -> Option<String> {
    static FOUND: OnceLock<(String, String)> = OnceLock::new();
    if let Some((_, token)) = FOUND.get().filter(|(api, _)| *api == site.api) {
        return Some(token.clone());
    }
    let gh = real_gh(world)?;
    let host = site.git.split('/').nth(2)?;
    // As with the variables, github.com's token may also go to this machine.
    let mut hosts = [host].into_iter().chain(outbound::is_loopback(&site.uri).then_some("github.com"));
    let token = hosts.find_map(|host| {
        let (mut output, input) = std::io::pipe().ok()?;
        let mut command = Command::new(&gh);
        command.args(["auth", "token", "--hostname", host]).stdin(Stdio::null()).stdout(input);
        for name in outbound::TOKEN_VARIABLES {
            command.env_remove(name);
        }
        let session = Forge::new(world.clone(), api::payload).session(Identity::Anonymous, Permits::READ_ONLY);
        let has_failed = system::complaint_of(&mut command, session.for_request(GH_TIME).budget()).ok()?.is_some();
        drop(command);
        let mut token = String::new();
        output.read_to_string(&mut token).ok()?;
        Some(token.trim().to_owned()).filter(|token| !has_failed && !token.is_empty())
    })?;
    _ = FOUND.set((site.api.clone(), token.clone()));
    Some(token)
}

/// The first gh on PATH that is neither standin nor in the world, where an agent can write.
fn real_gh(world: &World) -> Option<PathBuf> {
    let ours = env::current_exe().and_then(fs::canonicalize).ok()?;
    let world_dir = fs::canonicalize(world.dir()).ok()?;
    let is_real = |gh: &PathBuf| {
        fs::canonicalize(gh).is_ok_and(|gh| gh != ours && !gh.ends_with("standin") && !gh.starts_with(&world_dir))
    };
    env::split_paths(&env::var_os("PATH")?).filter(|dir| dir.is_absolute()).map(|dir| dir.join("gh")).find(is_real)
}

/// Under `standin exec` the environment has only a token of the world, and a proxy that leads to `exec`.
fn from_exec(world: &World) -> Option<(String, String)> {
    let github = http::Uri::from_static("https://api.github.com");
    outbound::proxy_for(&github)?.parse().ok().filter(outbound::is_loopback)?;
    let token = outbound::token_for(&github)?.value;
    Some((Tokens::load(world).ok()?.owner(&token)?, token))
}

/// There the guard is that of `exec`, which alone has the real token.
pub(super) fn leave_to_exec(session: &HostSession, request: &Request) -> Option<Response> {
    let (_, token) = from_exec(session.forge().world()).filter(|_| matches!(session.identity(), Identity::User(_)))?;
    let relay = || -> stop::Result<Response> {
        super::asked::road(request)?;
        let mut request = request.clone();
        request.headers_mut().insert(AUTHORIZATION, format!("Bearer {token}").try_into()?);
        Ok(outbound::Client::default().send_without_following(&request)?)
    };
    Some(relay().unwrap_or_else(|stop| stop.into_response(session, false)))
}
