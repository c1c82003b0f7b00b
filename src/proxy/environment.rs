//! The files and variables that lead clients to the proxy, and make them trust it.

use std::ffi::OsString;
use std::path::Path;
use std::{env, fs};

use super::{Elsewhere, Proxy, github_hosts};

/// Node before 22.21, and many of its libraries, read no proxy variable. This leads them to the proxy.
pub const NODE_PRELOAD: &str = include_str!("preload.cjs");

/// Each names a file of roots: for OpenSSL and Go, curl, git, requests, pip, httplib2, Node, Deno and cargo.
const ROOT_VARIABLES: [&str; 9] = [
    "SSL_CERT_FILE",
    "CURL_CA_BUNDLE",
    "GIT_SSL_CAINFO",
    "REQUESTS_CA_BUNDLE",
    "PIP_CERT",
    "HTTPLIB2_CA_CERTS",
    "NODE_EXTRA_CA_CERTS",
    "DENO_CERT",
    "CARGO_HTTP_CAINFO",
];

/// Where the caller has put [`Proxy::roots`] and [`NODE_PRELOAD`].
pub struct ClientFiles<'a> {
    pub roots: &'a Path,
    /// Its name has to end in `.cjs`.
    pub node_preload: &'a Path,
}

impl Proxy {
    /// In PEM: the proxy's authority and, if other hosts can be reached, all that the user trusts now.
    pub fn roots(&self) -> String {
        let mut roots = self.authority.pem();
        if matches!(&self.elsewhere, Elsewhere::Only(hosts) if hosts.is_empty()) {
            return roots;
        }
        let mut trusted = rustls_native_certs::load_native_certs().certs;
        let mut files: Vec<_> = ROOT_VARIABLES.iter().filter_map(env::var_os).flat_map(fs::canonicalize).collect();
        files.sort();
        files.dedup();
        for file in files {
            trusted.extend(rustls_native_certs::load_certs_from_paths(Some(&file), None).certs);
        }
        trusted.sort_by(|left, right| left.cmp(right));
        trusted.dedup();
        for certificate in trusted {
            roots += &pem::encode(&pem::Pem::new("CERTIFICATE", certificate.to_vec()));
        }
        roots
    }

    /// For clients of the proxy at `port` of 127.0.0.1. The caller decides on `NO_PROXY`, and on
    /// `http_proxy`, which GitHub's hosts do not need.
    pub fn variables(port: u16, files: &ClientFiles) -> Vec<(&'static str, OsString)> {
        let address = format!("http://127.0.0.1:{port}");
        let preload = serde_json::Value::from(files.node_preload.to_string_lossy());
        let mut variables = vec![
            ("HTTPS_PROXY", address.clone().into()),
            ("https_proxy", address.into()),
            ("NODE_USE_ENV_PROXY", "1".into()),
            ("NODE_OPTIONS", format!("--require {preload}").into()),
            ("STANDIN_PROXY", format!("{port} {}", Vec::from_iter(github_hosts()).join(" ")).into()),
        ];
        variables.extend(ROOT_VARIABLES.map(|name| (name, files.roots.into())));
        variables
    }
}
