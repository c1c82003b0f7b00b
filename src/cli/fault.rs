//! `standin fault`

use std::io::{self, Write};

use forge::records::{Fault, RateLimit};

use super::table::printable;
use super::{Error, Globals, Result, duration};
use crate::gateway::effect;

/// Make matching requests fail, as GitHub's sometimes do
///
/// A fault holds on every surface until `reset` or `fault --clear`. With no arguments, this lists
/// the world's faults. Many gh commands use GraphQL, and `GH_DEBUG=api` shows what one sends.
#[derive(clap::Args, Default, PartialEq)]
pub struct Args {
    /// Such as 'POST /repos/*/*/issues'; `*` is any method or one segment, and a last `**` all the rest
    #[arg(value_name = "METHOD PATH")]
    route: Option<String>,
    /// Match only the GraphQL operation, or the field at its top, of this name
    #[arg(long, value_name = "NAME")]
    graphql: Option<String>,
    /// Match only this user's requests
    #[arg(long, value_name = "LOGIN")]
    user: Option<String>,
    /// Reply with this status
    #[arg(long, value_name = "N")]
    status: Option<u16>,
    /// Drop the connection without a reply
    #[arg(long)]
    drop: bool,
    /// Reply as GitHub does past a rate limit
    #[arg(long, value_name = "KIND", value_parser = ["primary", "secondary"])]
    rate_limit: Option<String>,
    /// How long the reply asks the client to wait [default for a rate limit: 60]
    #[arg(long, value_name = "TIME", value_parser = seconds)]
    retry_after: Option<f64>,
    /// Wait first, such as 500ms or 2s
    #[arg(long, value_name = "TIME", value_parser = seconds)]
    delay: Option<f64>,
    /// Carry the request out first, so that a change is saved and its reply is lost or late
    #[arg(long)]
    after: bool,
    /// Let searches find an issue or a pull request only once it is this old
    #[arg(long, value_name = "TIME", value_parser = seconds)]
    search_lag: Option<f64>,
    /// Say that it is not yet known whether a pull request can be merged
    #[arg(long)]
    mergeable_unknown: bool,
    /// Strike only this many requests [default: all]
    #[arg(long, value_name = "N")]
    times: Option<u64>,
    /// Strike only this share of the requests, from 0 to 1
    #[arg(long)]
    share: Option<f64>,
    /// The same seed strikes the same requests of a share
    #[arg(long, value_name = "N", requires = "share")]
    seed: Option<u64>,
    /// Remove every fault
    #[arg(long, exclusive = true)]
    clear: bool,
}

fn seconds(text: &str) -> std::result::Result<f64, String> {
    duration::parse(text).map(|duration| duration.as_secs_f64())
}

pub fn run(globals: &Globals, args: Args) -> Result<u8> {
    if args.clear {
        globals.audited("standin fault --clear".into(), |session| session.forge().edit_faults(Vec::clear))?;
        return Ok(0);
    }
    if args == Args::default() {
        return list(&globals.forge()?.faults()?);
    }
    let fault = args.into_fault();
    fault.check().map_err(|mistake| Error::new(mistake).exit_code(2))?;
    let description = describe(&fault);
    globals.audited(format!("standin fault {description}"), |session| {
        if let Some(login) = &fault.user {
            session.view()?.user(login)?;
        }
        session.forge().edit_faults(|faults| faults.push(fault))
    })?;
    writeln!(io::stdout(), "Added a fault for {}", printable(&description))?;
    Ok(0)
}

fn list(faults: &[Fault]) -> Result<u8> {
    if faults.is_empty() {
        writeln!(io::stderr(), "this world has no faults")?;
    }
    for fault in faults {
        writeln!(io::stdout(), "{}", printable(&describe(fault)))?;
    }
    Ok(0)
}

fn describe(fault: &Fault) -> String {
    let mut text = match (&fault.route, &fault.graphql) {
        (Some(route), Some(name)) => format!("{route} with {name}"),
        (Some(only), None) | (None, Some(only)) => only.clone(),
        (None, None) => "any request".into(),
    };
    text.extend(fault.user.as_ref().map(|user| format!(" by {user}")));
    text += &format!(": {}", effect(fault));
    text.extend(fault.share.map(|share| format!("; a share of {share}, with seed {}", fault.seed)));
    text.extend(fault.times.map(|times| format!("; {} of {times} left", times.saturating_sub(fault.struck))));
    text
}

impl Args {
    fn into_fault(self) -> Fault {
        Fault {
            route: self.route,
            graphql: self.graphql,
            user: self.user,
            status: self.status,
            drop: self.drop,
            rate_limit: RateLimit::ALL.iter().copied().find(|limit| self.rate_limit.as_deref() == Some(limit.word())),
            retry_after: self.retry_after.map(|seconds| seconds.ceil() as u64),
            delay: self.delay,
            after: self.after,
            search_lag: self.search_lag,
            mergeable_unknown: self.mergeable_unknown,
            times: self.times,
            share: self.share,
            seed: self.seed.unwrap_or_default(),
            ..Fault::default()
        }
    }
}
