//! `standin app`

use std::io::{self, Write};

use rsa::pkcs1::{EncodeRsaPrivateKey, EncodeRsaPublicKey, LineEnding};
use serde::Serialize;

use super::{Error, Globals, Result};
use crate::gateway::load_policy;
use forge::apps::{CreateApp, InstallApp, Narrowing};
use forge::records::Repo;
use forge::world::tokens::hex;
use forge::{Level, Permission, View};

/// What GitHub's own keys have.
const KEY_BITS: usize = 2048;

/// Make and install GitHub Apps
#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    Create(Create),
    /// Install an App on a further account, and print the installation's id
    Install {
        slug: String,
        #[command(flatten)]
        place: Place,
    },
    /// Print a token of an App's installation, which lasts an hour by the world's clock
    Token {
        slug: String,
        /// Whose installation [default: the App's first]
        #[arg(long, value_name = "LOGIN")]
        account: Option<String>,
    },
}

/// Make an App, install it, and print its id, private key and webhook secret
///
/// A shell can `eval` what is printed, and a .env file can hold it. The world keeps only the public
/// key, so this is the one time that the private key is shown.
#[derive(clap::Args)]
struct Create {
    /// Its name, from which its slug and its user, SLUG[bot], follow
    name: String,
    /// Such as issues=write or contents=read; it always has metadata=read
    #[arg(short, long = "permission", value_name = "NAME=LEVEL", value_delimiter = ',', value_parser = permission)]
    permissions: Vec<(Permission, Level)>,
    /// An event for its webhook, such as pull_request
    #[arg(short, long = "event", value_name = "NAME", value_delimiter = ',', requires = "webhook")]
    events: Vec<String>,
    /// Where its events go, if the world's policy has that under [webhooks] deliver_to
    #[arg(long, value_name = "URL")]
    webhook: Option<String>,
    #[command(flatten)]
    place: Place,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(clap::Args)]
struct Place {
    /// Install it on all repositories of this user or organisation [default: the primary repository's owner]
    #[arg(long, value_name = "LOGIN")]
    account: Option<String>,
    /// Install it on these repositories only, all of one account
    #[arg(long = "repo", value_name = "OWNER/NAME", value_delimiter = ',', conflicts_with = "account")]
    repos: Vec<String>,
}

#[derive(Serialize)]
struct Credentials {
    app_id: u64,
    app_slug: String,
    client_id: String,
    installation_id: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    webhook_secret: Option<String>,
    private_key: String,
}

fn permission(text: &str) -> std::result::Result<(Permission, Level), String> {
    let (name, level) = text.split_once(['=', ':']).ok_or("write NAME=read or NAME=write")?;
    Ok((name.trim().replace('-', "_").parse()?, level.trim().parse()?))
}

impl Place {
    fn repos<'a>(&self, view: &'a View) -> forge::Result<Vec<&'a Repo>> {
        let names = self.repos.iter().map(|name| name.split_once('/').unwrap_or(("OWNER", name)));
        names.map(|(owner, name)| view.repo(owner, name)).collect()
    }

    fn account(&self, view: &View) -> forge::Result<String> {
        let of_repos = self.repos(view)?.first().map(|repo| repo.owner());
        let usual = view.primary_name().split('/').next();
        Ok(self.account.as_deref().or(of_repos).or(usual).unwrap_or_default().to_owned())
    }

    fn installation(&self, view: &View, app: u64) -> forge::Result<InstallApp> {
        let ids: Vec<_> = self.repos(view)?.iter().map(|repo| repo.id).collect();
        Ok(InstallApp { app, account: self.account(view)?, repositories: (!ids.is_empty()).then_some(ids) })
    }
}

pub fn run(globals: &Globals, args: Args) -> Result<u8> {
    let printed = match args.command {
        Command::Create(args) => create(globals, args)?,
        Command::Install { slug, place } => globals.audited(format!("standin app install {slug}"), |session| {
            let install = |tx: &mut forge::Tx| tx.apply(place.installation(tx, app_named(tx, &slug)?.id)?);
            Ok(session.transact(install)?.0.to_string())
        })?,
        Command::Token { slug, account } => globals.audited(format!("standin app token {slug}"), |session| {
            let view = session.view()?;
            let app = app_named(&view, &slug)?;
            let installation = account.as_ref().map_or(app.installations.first(), |login| app.installation_on(login));
            let absent = || forge::Error::NotFound(format!("{slug} is not installed there"));
            let id = installation.ok_or_else(absent)?.id;
            Ok(session.forge().issue_installation_token(app.id, id, &Narrowing::default())?.token)
        })?,
    };
    writeln!(io::stdout(), "{printed}")?;
    Ok(0)
}

fn app_named<'a>(view: &'a View, slug: &str) -> forge::Result<&'a forge::records::GithubApp> {
    view.app(slug)
        .and_then(|app| view.app_by_id(app.id))
        .map_err(|_| forge::Error::NotFound(format!("this world has no App {slug:?}")))
}

fn create(globals: &Globals, args: Create) -> Result<String> {
    let key = rsa::PrivateKey::new(&mut getrandom::SysRng, KEY_BITS)?;
    let public_key = key.to_public_key().to_pkcs1_pem(LineEnding::LF)?;
    let private_key = key.to_pkcs1_pem(LineEnding::LF)?.to_string();
    let mut secret = [0; 20];
    getrandom::fill(&mut secret).map_err(|error| Error::new(error.to_string()))?;
    let webhook_secret = args.webhook.as_ref().map(|_| hex(&secret));

    let credentials = globals.audited(format!("standin app create {}", args.name), |session| {
        let ((app, installation_id), view) = session.transact(|tx| {
            let app = tx.apply(CreateApp {
                name: args.name.clone(),
                owner: args.place.account(tx)?,
                public_key,
                permissions: args.permissions.iter().copied().collect(),
                events: args.events.clone(),
                webhook: args.webhook.clone().zip(webhook_secret.clone()),
            })?;
            Ok((app, tx.apply(args.place.installation(tx, app)?)?))
        })?;
        let app = view.app_by_id(app)?;
        let app_slug = app.slug.clone();
        let client_id = app.client_id();
        Ok(Credentials { app_id: app.id, app_slug, client_id, installation_id, webhook_secret, private_key })
    })?;
    if let Some(url) = &args.webhook {
        advise_on_policy(globals, url)?;
    }
    Ok(if args.json { serde_json::to_string_pretty(&credentials)? } else { exports(&credentials)? })
}

fn advise_on_policy(globals: &Globals, url: &str) -> Result<()> {
    let forge = globals.forge()?;
    let policy = load_policy(forge.world(), None);
    if !policy.is_ok_and(|policy| url.parse().is_ok_and(|url| policy.delivers_to(&url))) {
        let path = forge.world().policy_path();
        let advice =
            format!("nothing is delivered until {} has its address under [webhooks] deliver_to", path.display());
        writeln!(io::stderr(), "standin: {advice}")?;
    }
    Ok(())
}

/// No value has a character that a shell or dotenv reads inside double quotes.
fn exports(credentials: &Credentials) -> Result<String> {
    let fields = serde_json::to_value(credentials)?;
    let mut lines = Vec::new();
    for (name, value) in fields.as_object().into_iter().flatten() {
        let text = value.as_str().map_or_else(|| value.to_string(), |text| text.trim_end().to_owned());
        lines.push(format!("export {}=\"{text}\"", name.to_uppercase()));
    }
    Ok(lines.join("\n"))
}
