//! Which proxy and which token the environment gives an address. The rules are gh's.

use std::env;
use std::net::IpAddr;

use http::Uri;

const GITHUB_VARIABLES: [&str; 2] = ["GH_TOKEN", "GITHUB_TOKEN"];
const ENTERPRISE_VARIABLES: [&str; 2] = ["GH_ENTERPRISE_TOKEN", "GITHUB_ENTERPRISE_TOKEN"];

pub const TOKEN_VARIABLES: [&str; 4] =
    [GITHUB_VARIABLES[0], GITHUB_VARIABLES[1], ENTERPRISE_VARIABLES[0], ENTERPRISE_VARIABLES[1]];

pub struct Token {
    /// Where it came from.
    pub variable: &'static str,
    pub value: String,
}

pub fn token_for(uri: &Uri) -> Option<Token> {
    token_variables(uri).into_iter().find_map(|variable| Some(Token { variable, value: setting(variable)? }))
}

/// The variables that may hold a token for this address, best first. A token for github.com goes
/// to no other machine.
pub fn token_variables(uri: &Uri) -> Vec<&'static str> {
    let host = host(uri);
    if is_within(&host, "github.com") || is_within(&host, "ghe.com") {
        GITHUB_VARIABLES.into()
    } else if is_loopback(uri) {
        [ENTERPRISE_VARIABLES, GITHUB_VARIABLES].concat()
    } else {
        ENTERPRISE_VARIABLES.into()
    }
}

pub fn is_loopback(uri: &Uri) -> bool {
    let host = host(uri);
    host == "localhost" || host.parse::<IpAddr>().is_ok_and(|address| address.to_canonical().is_loopback())
}

/// The proxy's address, or none for a direct connection.
pub fn proxy_for(uri: &Uri) -> Option<String> {
    let either_case = |name: &str| setting(name).or_else(|| setting(&name.to_lowercase()));
    if is_loopback(uri) || is_exempt(uri, &either_case("NO_PROXY").unwrap_or_default()) {
        return None;
    }
    let own = if uri.scheme_str() == Some("https") { "HTTPS_PROXY" } else { "HTTP_PROXY" };
    either_case(own).or_else(|| either_case("ALL_PROXY"))
}

/// `no_proxy` lists domains, addresses and networks, each perhaps with a port, or is `*`.
fn is_exempt(uri: &Uri, no_proxy: &str) -> bool {
    let host = host(uri);
    let port = format!(":{}", uri.port_u16().unwrap_or(if uri.scheme_str() == Some("https") { 443 } else { 80 }));
    no_proxy.to_lowercase().split(',').map(str::trim).any(|entry| {
        let name = entry.strip_suffix(&port).unwrap_or(entry).trim_matches(['[', ']']);
        let domain = name.trim_start_matches(['*', '.']);
        entry == "*" || !domain.is_empty() && is_within(&host, domain) || is_in_network(&host, name) == Some(true)
    })
}

/// None unless `host` is an address and `network` is one of its kind, such as `10.0.0.0/8`.
fn is_in_network(host: &str, network: &str) -> Option<bool> {
    let (first, length) = network.split_once('/')?;
    let shared_bits = match (host.parse().ok()?, first.parse().ok()?) {
        (IpAddr::V4(host), IpAddr::V4(first)) => (host.to_bits() ^ first.to_bits()).leading_zeros(),
        (IpAddr::V6(host), IpAddr::V6(first)) => (host.to_bits() ^ first.to_bits()).leading_zeros(),
        _ => return None,
    };
    Some(shared_bits >= length.parse().ok()?)
}

fn is_within(host: &str, domain: &str) -> bool {
    host.strip_suffix(domain).is_some_and(|below| below.is_empty() || below.ends_with('.'))
}

fn host(uri: &Uri) -> String {
    uri.host().unwrap_or_default().trim_matches(['[', ']']).to_lowercase()
}

/// An empty variable counts as unset.
fn setting(name: &str) -> Option<String> {
    env::var(name).ok().map(|value| value.trim().to_owned()).filter(|value| !value.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_proxy_takes_domains_ports_and_networks() {
        let list = "Corp.example, .inner.example,other.example:8443,10.0.0.0/8,";
        let exempt = |address: &str| is_exempt(&address.parse().unwrap(), list);
        for address in
            ["https://git.corp.example", "http://a.inner.example", "https://other.example:8443", "http://10.1.2.3"]
        {
            assert!(exempt(address), "{address}");
        }
        for address in ["https://notcorp.example", "https://other.example", "http://11.1.2.3"] {
            assert!(!exempt(address), "{address}");
        }
    }
}
