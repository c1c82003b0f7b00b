//! A certificate authority that lives in memory, and can vouch only for GitHub's names.

use std::io;
use std::sync::{Arc, OnceLock};

use rcgen::{
    BasicConstraints, CertificateParams, CertifiedIssuer, CidrSubnet, DnType, ExtendedKeyUsagePurpose, GeneralSubtree,
    IsCa, KeyPair, KeyUsagePurpose, NameConstraints,
};
use rustls::ServerConfig;
use rustls::pki_types::PrivatePkcs8KeyDer;

use super::github_hosts;

pub struct Authority {
    issuer: CertifiedIssuer<'static, KeyPair>,
    /// Made at the first connection, which most commands never open.
    server: OnceLock<Result<Arc<ServerConfig>, String>>,
}

impl Authority {
    pub fn new() -> Result<Self, rcgen::Error> {
        let key = KeyPair::generate()?;
        let mut params = CertificateParams::default();
        // Clients look an issuer up by name, and one `exec` may run inside another.
        let name = format!("standin {}", forge::world::tokens::hex(&params.key_identifier(&key)[..8]));
        params.distinguished_name.push(DnType::CommonName, name);
        params.is_ca = IsCa::Ca(BasicConstraints::Constrained(0));
        params.key_usages = vec![KeyUsagePurpose::KeyCertSign];
        let every_address = [CidrSubnet::from_v4_prefix([0; 4], 0), CidrSubnet::from_v6_prefix([0; 16], 0)];
        params.name_constraints = Some(NameConstraints {
            permitted_subtrees: github_hosts().map(|host| GeneralSubtree::DnsName(host.into())).collect(),
            excluded_subtrees: every_address.map(GeneralSubtree::IpAddress).into(),
        });
        Ok(Self { issuer: CertifiedIssuer::self_signed(params, key)?, server: OnceLock::new() })
    }

    pub fn pem(&self) -> String {
        self.issuer.pem()
    }

    pub fn server(&self) -> io::Result<Arc<ServerConfig>> {
        let made = self.server.get_or_init(|| self.make_server().map_err(|error| error.to_string()));
        made.clone().map_err(io::Error::other)
    }

    fn make_server(&self) -> Result<Arc<ServerConfig>, Box<dyn std::error::Error>> {
        let key = KeyPair::generate()?;
        let mut params = CertificateParams::new(Vec::from_iter(github_hosts().map(String::from)))?;
        params.distinguished_name.push(DnType::CommonName, "github.com");
        params.extended_key_usages = vec![ExtendedKeyUsagePurpose::ServerAuth];
        // Python's strict verification asks for it.
        params.use_authority_key_identifier_extension = true;
        let certificate = params.signed_by(&key, &self.issuer)?;
        let config = ServerConfig::builder_with_provider(crate::outbound::cryptography())
            .with_safe_default_protocol_versions()?
            .with_no_client_auth()
            .with_single_cert(vec![certificate.der().clone()], PrivatePkcs8KeyDer::from(key.serialize_der()).into())?;
        Ok(Arc::new(config))
    }
}
