//! The HTTP client: certificates, proxies, tokens, redirects and deadlines.

use std::fs;
use std::net::TcpListener;
use std::sync::Arc;
use std::time::Duration;

use rcgen::{BasicConstraints, CertificateParams, DnType, IsCa, Issuer, KeyPair};
use rustls::ServerConfig;
use rustls::pki_types::PrivateKeyDer;
use serde_json::Value;
use standin::outbound::Client;

use crate::mock::{Answer, Mock, empty_repository, ok};
use crate::support::{Ran, TestWorld};

fn import(url: &str, variables: &[(&str, &str)]) -> Ran {
    let world = TestWorld::unmade();
    Ran::of(world.command(&format!("import o/r fixture --api-url {url}")).envs(variables.iter().copied()))
}

/// A new authority's certificate, and a server for 127.0.0.1 that it vouches for.
fn company_server() -> (String, Mock) {
    let mut authority = CertificateParams::default();
    authority.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
    authority.distinguished_name.push(DnType::CommonName, "The company");
    let authority_key = KeyPair::generate().unwrap();
    let root = authority.self_signed(&authority_key).unwrap().pem();
    let key = KeyPair::generate().unwrap();
    let leaf = CertificateParams::new(["127.0.0.1".to_owned()]).unwrap();
    let leaf = leaf.signed_by(&key, &Issuer::new(authority, authority_key)).unwrap();
    #[expect(deprecated, reason = "it is the provider that the product has")]
    let provider = Arc::new(rustls::crypto::ring::default_provider());
    let config = ServerConfig::builder_with_provider(provider).with_safe_default_protocol_versions().unwrap();
    let key = PrivateKeyDer::try_from(key.serialize_der()).unwrap();
    let config = config.with_no_client_auth().with_single_cert(vec![leaf.der().clone()], key).unwrap();
    (root, Mock::start_with(Some(Arc::new(config)), |target, _| empty_repository(target)))
}

#[test]
#[cfg(target_os = "linux")]
fn a_companys_authority_is_trusted_once_it_is_named() {
    let (root, server) = company_server();
    let world = TestWorld::unmade();
    fs::write(world.scratch("ca.pem"), root).unwrap();
    assert!(import(&server.url, &[]).err().contains("no reply from 127.0.0.1"));
    assert_eq!(server.take_heads().len(), 0);
    import(&server.url, &[("SSL_CERT_FILE", world.scratch("ca.pem").to_str().unwrap())]).ok();
    assert!(server.take_heads().iter().any(|head| head.contains("/info/refs")));
}

#[test]
fn loopback_is_never_proxied() {
    let server = Mock::start(|target, _| empty_repository(target));
    let proxy = Mock::start(|target, _| empty_repository(target));
    import(&server.url, &["HTTPS_PROXY", "http_proxy", "ALL_PROXY"].map(|name| (name, &*proxy.url))).ok();
    assert_eq!(proxy.take_heads().len(), 0);
}

#[test]
fn another_host_gets_its_schemes_proxy_and_only_its_own_token() {
    let proxy = Mock::start(|target, _| empty_repository(target));
    let other = Mock::start(|target, _| empty_repository(target));
    // Only the proxy answers for this name.
    let url = "http://company.invalid/api/v3";
    let proxies = [("HTTP_PROXY", &*proxy.url), ("HTTPS_PROXY", &*other.url)];
    import(url, &[proxies[0], proxies[1], ("GH_TOKEN", "public"), ("GITHUB_TOKEN", "public")]).ok();
    let heads = proxy.take_heads().concat();
    assert!(heads.contains("/info/refs") && !heads.contains("authorization"), "{heads}");

    let refused = import(url, &[proxies[0], ("GH_ENTERPRISE_TOKEN", "inner")]).err();
    assert!(refused.contains("GH_ENTERPRISE_TOKEN would go to company.invalid unencrypted"), "{refused}");
    assert_eq!(proxy.take_heads().len() + other.take_heads().len(), 0);
}

#[test]
fn each_of_ghs_variables_can_hold_the_token() {
    let server = Mock::start(|target, _| empty_repository(target));
    for variables in [
        [("GH_TOKEN", ""), ("GITHUB_TOKEN", "right")],
        [("GH_TOKEN", "right"), ("GITHUB_TOKEN", "wrong")],
        [("GH_TOKEN", "wrong"), ("GH_ENTERPRISE_TOKEN", "right")],
    ] {
        import(&server.url, &variables).ok();
        assert!(server.take_heads()[0].contains("bearer right"), "{variables:?}");
    }
}

#[test]
fn a_token_follows_a_redirect_only_within_its_origin() {
    let elsewhere = Mock::start(|_, _| ok("arrived".into()));
    let away = elsewhere.url.clone();
    let server = Mock::start(move |target, _| {
        Answer(307, format!("location: {}\r\n", if target == "/old" { "/new" } else { &away }), Value::Null)
    });
    let send = |method: &str| {
        let request = http::Request::builder().method(method).uri(format!("{}/old", server.url));
        let request = request.header("authorization", "Bearer canary").header("x-api-key", "canary");
        Client::default().send(&request.body(Vec::new()).unwrap()).unwrap()
    };
    assert_eq!(send("GET").body(), b"\"arrived\"");
    assert!(server.take_heads()[1].contains("canary"));
    assert!(!elsewhere.take_heads()[0].contains("canary"));
    assert_eq!(send("DELETE").status(), 307);
}

#[test]
fn a_silent_server_is_given_up_on() {
    let silent = TcpListener::bind("127.0.0.1:0").unwrap();
    let request = http::Request::get(format!("http://{}/", silent.local_addr().unwrap())).body(Vec::new()).unwrap();
    let error = Client::default().with_timeout(Duration::from_millis(50)).send_once(&request).unwrap_err();
    assert!(error.to_string().contains("timeout"), "{error}");
}
