//! gh's configuration, aliases and accounts. They live in the world, apart from the real gh's.

use std::collections::BTreeMap;
use std::io;

use serde::{Deserialize, Serialize};

use super::repository::HOST;
use super::{Context, Error, Result};

pub struct Key {
    pub name: &'static str,
    pub default: &'static str,
    /// Empty if any value will do.
    pub choices: &'static [&'static str],
}

const fn text(name: &'static str) -> Key {
    Key { name, default: "", choices: &[] }
}

const fn switch(name: &'static str, default: &'static str) -> Key {
    Key { name, default, choices: &["enabled", "disabled"] }
}

pub const KEYS: &[Key] = &[
    text("api_host"),
    Key { name: "git_protocol", default: "https", choices: &["https", "ssh"] },
    text("editor"),
    switch("prompt", "enabled"),
    switch("prefer_editor_prompt", "disabled"),
    text("pager"),
    text("http_unix_socket"),
    text("browser"),
    switch("clipboard", "enabled"),
    switch("color_labels", "disabled"),
    switch("accessible_colors", "disabled"),
    switch("accessible_prompter", "disabled"),
    switch("spinner", "enabled"),
    Key { name: "telemetry", default: "enabled", choices: &["enabled", "disabled", "log"] },
];

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// Who has logged in, the active one first. Until `gh auth` changes it, that is the world's viewer.
    pub accounts: Option<Vec<String>>,
    /// Whether git acts as the active account too, as `gh auth setup-git` asks.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub git_uses_account: bool,
    /// The scopes of each account that has been through the browser's flow. The others have them all.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub scopes: BTreeMap<String, Vec<String>>,
    pub config: BTreeMap<String, String>,
    /// What overrides `config` for one host.
    pub hosts: BTreeMap<String, BTreeMap<String, String>>,
    pub aliases: BTreeMap<String, String>,
}

impl Settings {
    pub fn parse(text: &str) -> io::Result<Self> {
        if text.is_empty() {
            return Ok(Self::default());
        }
        toml::from_str(text).map_err(|error| io::Error::other(format!("the world's gh settings are damaged: {error}")))
    }

    /// The value for `host`, else for all hosts, else gh's default.
    pub fn get(&self, host: &str, key: &str) -> Option<&str> {
        let set = self.hosts.get(host).and_then(|values| values.get(key)).or(self.config.get(key));
        set.map(String::as_str).or_else(|| Some(KEYS.iter().find(|known| known.name == key)?.default))
    }

    pub fn is_enabled(&self, key: &str) -> bool {
        self.get("", key) == Some("enabled")
    }

    pub fn git_protocol(&self) -> &str {
        self.get(HOST, "git_protocol").unwrap_or_default()
    }
}

impl Context<'_> {
    pub fn settings(&self) -> Result<Settings> {
        Ok(Settings::parse(&self.backend.settings()?)?)
    }

    /// Changes the settings under the world's lock. It is refused in the sandbox.
    pub fn edit_settings<T>(&self, mut edit: impl FnMut(&mut Settings) -> T) -> Result<T> {
        self.require_disk()?;
        let mut outcome = None;
        self.backend.edit_settings(&mut |text| {
            let mut settings = Settings::parse(text)?;
            outcome = Some(edit(&mut settings));
            toml::to_string(&settings).map_err(io::Error::other)
        })?;
        outcome.ok_or_else(|| Error::new("the settings were not changed"))
    }
}
