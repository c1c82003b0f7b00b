//! `[webhooks]`: where deliveries may go. An agent can make a hook, so nowhere by default.

use http::Uri;
use serde::Deserialize;

use super::Policy;

#[derive(Debug, Default, Deserialize, PartialEq)]
#[serde(default, deny_unknown_fields)]
pub struct Webhooks {
    deliver_to: Vec<Destination>,
}

/// An origin, and a path that a hook's has to be or lie under.
#[derive(Debug, Deserialize, PartialEq)]
#[serde(try_from = "String")]
struct Destination(Uri);

impl TryFrom<String> for Destination {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let uri = text.parse().ok().filter(|uri| origin(uri).is_some() && !text.contains(['*', '?', '#', '@']));
        uri.map(Self).ok_or_else(|| format!("{text:?} is not an address such as \"http://127.0.0.1:3000/hooks\""))
    }
}

impl Destination {
    fn admits(&self, url: &Uri) -> bool {
        let folder = self.0.path().trim_end_matches('/');
        let Some(rest) = url.path().strip_prefix(folder) else {
            return false;
        };
        // A server may resolve dots, also encoded ones, to a path outside.
        let may_leave = rest.contains("..") || rest.contains(['%', '\\']);
        let is_inside = folder.is_empty() || rest.is_empty() || (rest.starts_with('/') && !may_leave);
        is_inside && origin(url) == origin(&self.0)
    }
}

fn origin(uri: &Uri) -> Option<(&str, String, u16)> {
    let (scheme, usual_port) = match uri.scheme_str()? {
        "http" => ("http", 80),
        "https" => ("https", 443),
        _ => return None,
    };
    let host = uri.host().filter(|host| !host.is_empty())?;
    // A port that is out of range is not the usual one.
    let port = if uri.authority()?.as_str().ends_with(host) { usual_port } else { uri.port_u16()? };
    Some((scheme, host.to_ascii_lowercase(), port))
}

impl Policy {
    /// Whether a file lists the address. The caller decides whether the world may deliver at all.
    pub fn delivers_to(&self, url: &Uri) -> bool {
        self.layers.iter().flat_map(|layer| &layer.file.webhooks.deliver_to).any(|allowed| allowed.admits(url))
    }
}

#[test]
fn a_destination_admits_only_its_own_origin_and_path() {
    let allowed = Destination::try_from("http://hooks.test/in/".to_owned()).unwrap();
    let admits = |url: &str| allowed.admits(&url.parse().unwrap());
    for url in ["http://hooks.test/in", "http://HOOKS.test:80/in/a?b=c", "http://me:pw@hooks.test/in/"] {
        assert!(admits(url), "{url}");
    }
    let others = "https://hooks.test/in http://hooks.test:81/in http://hooks.test.other.test/in http://hooks.test/inner \
        http://hooks.test@other.test/in http://hooks.test/in/../out http://hooks.test/in/%2e%2e/out http://hooks.test/";
    for url in others.split(' ') {
        assert!(!admits(url), "{url}");
    }
}
