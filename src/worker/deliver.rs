//! Sending webhooks, to where the world's policy allows and nowhere else.

use std::io::Read;
use std::time::{Duration, Instant};

use forge::hooks::{self, Outcome, Reply, Request};
use forge::records::Delivery;
use forge::world::World;
use forge::{Forge, Result};
use http::Uri;
use ureq::tls::{RootCerts, TlsConfig};

use super::Task;
use crate::gateway::load_policy;
use crate::outbound::cryptography;

/// GitHub's own.
const DEADLINE: Duration = Duration::from_secs(10);
/// Of a reply's body, no more is read. Its headers have a limit of their own.
const LARGEST_REPLY: u64 = 16 << 10;

/// Each hook gets its deliveries in order.
pub(super) fn tasks(forge: &Forge) -> Result<Vec<Task>> {
    let task = |delivery: Delivery| Task {
        lane: format!("hook {}", delivery.hook),
        run: Box::new(move |forge| deliver(forge.world(), &delivery)),
    };
    Ok(hooks::pending(forge.world(), &*forge.store().load()?).cloned().map(task).collect())
}

fn deliver(world: &World, delivery: &Delivery) -> Result<()> {
    let Some(request) = hooks::request(world, delivery)? else {
        return Ok(());
    };
    let started = Instant::now();
    let reply = permitted(world, &request.url).and_then(|url| post(url, &request));
    let status = match &reply {
        Ok(Reply { code: 200..300, .. }) => "OK".into(),
        Ok(Reply { code, .. }) => format!("Invalid HTTP Response: {code}"),
        Err(reason) => reason.clone(),
    };
    let outcome = Outcome {
        summary: request.summary,
        delivered_at: world.now().into(),
        seconds: started.elapsed().as_millis() as f64 / 1000.0,
        status,
        reply: reply.ok(),
    };
    hooks::finish(world, delivery, &outcome)
}

/// The address, or why nothing may be sent there. Whoever made the hook reads the reason, so it names no file.
fn permitted(world: &World, url: &str) -> std::result::Result<Uri, String> {
    let refuse = |reason: &str| format!("standin: not delivered: {reason}");
    if !world.is_own() {
        return Err(refuse("this world was not made here; its user can allow it with `standin trust`"));
    }
    let policy = load_policy(world, None).map_err(|_| refuse("the world's policy has a mistake"))?;
    let url = url.parse().ok().filter(|url| policy.delivers_to(url));
    url.ok_or_else(|| refuse("the address is not under [webhooks] deliver_to in the world's policy"))
}

fn post(url: Uri, request: &Request) -> std::result::Result<Reply, String> {
    let tls = TlsConfig::builder()
        .root_certs(RootCerts::PlatformVerifier)
        .unversioned_rustls_crypto_provider(cryptography())
        .disable_verification(request.insecure_ssl);
    let config = ureq::Agent::config_builder()
        .tls_config(tls.build())
        .proxy(None)
        .max_redirects(0)
        .http_status_as_error(false)
        .timeout_global(Some(DEADLINE));
    let mut outgoing = config.build().new_agent().post(url);
    for (name, value) in &request.headers {
        outgoing = outgoing.header(name, value);
    }
    let (head, body) = outgoing.send(request.body()).map_err(describe)?.into_parts();
    let mut bytes = Vec::new();
    // The status has come, so a body that breaks off changes nothing.
    body.into_reader().take(LARGEST_REPLY).read_to_end(&mut bytes).ok();
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    Ok(Reply {
        code: head.status.as_u16(),
        headers: head.headers.iter().map(|(name, value)| (name.to_string(), text(value.as_bytes()))).collect(),
        body: text(&bytes),
    })
}

fn describe(error: ureq::Error) -> String {
    match error {
        ureq::Error::Timeout(_) => "timed out".into(),
        error => format!("failed to connect to host: {error}"),
    }
}
