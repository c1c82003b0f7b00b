//! GitHub's own actions that standin has inside it, at any version.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use workflow::{Condition, Reference, Variables};

use super::PostWork;
use super::cache::Cache;
use crate::contexts::{Frame, Values, text_of};
use crate::fault::{Result, error, gap};
use crate::job::Runner;
use crate::task::{Language, Toolchain, Work};

#[derive(Clone, Copy, PartialEq)]
pub enum BuiltIn {
    Checkout,
    Cache,
    RestoreCache,
    SaveCache,
    Upload,
    Download,
    Setup(Language),
}

/// An action's inputs, with the defaults filled in.
#[derive(Serialize, Deserialize)]
pub struct Inputs(BTreeMap<String, String>);

pub fn is_built_in(reference: &Reference) -> bool {
    BuiltIn::of(reference).is_some()
}

impl BuiltIn {
    pub fn of(reference: &Reference) -> Option<Self> {
        Some(match reference.remote_name()?.strip_prefix("actions/")? {
            "checkout" => Self::Checkout,
            "cache" => Self::Cache,
            "cache/restore" => Self::RestoreCache,
            "cache/save" => Self::SaveCache,
            "upload-artifact" => Self::Upload,
            "download-artifact" => Self::Download,
            "setup-python" => Self::Setup(Language::Python),
            "setup-node" => Self::Setup(Language::Node),
            "setup-go" => Self::Setup(Language::Go),
            _ => return None,
        })
    }

    /// `NAME` or `NAME=DEFAULT`. One that starts with `!` is a gap unless it is left at its default.
    /// Those that only tune a download or an upload, such as `check-latest`, have nothing to do here.
    fn inputs(self) -> &'static str {
        match self {
            Self::Checkout => {
                "repository ref token path clean=true filter sparse-checkout sparse-checkout-cone-mode=true \
                 fetch-depth=1 fetch-tags=false show-progress=true lfs=false submodules=false persist-credentials=true \
                 set-safe-directory=true !ssh-key ssh-known-hosts ssh-strict=true ssh-user=git \
                 !github-server-url=https://github.com"
            }
            Self::Cache => {
                "path key restore-keys upload-chunk-size enableCrossOsArchive=false fail-on-cache-miss=false \
                 lookup-only=false save-always=false"
            }
            Self::RestoreCache => {
                "path key restore-keys enableCrossOsArchive=false fail-on-cache-miss=false lookup-only=false"
            }
            Self::SaveCache => "path key upload-chunk-size enableCrossOsArchive=false",
            Self::Upload => {
                "name=artifact path if-no-files-found=warn retention-days compression-level=6 overwrite=false \
                 include-hidden-files=false !archive=true"
            }
            Self::Download => {
                "name artifact-ids path pattern merge-multiple=false github-token repository run-id \
                 !skip-decompress=false digest-mismatch=error"
            }
            Self::Setup(Language::Python) => {
                "python-version python-version-file cache cache-dependency-path architecture check-latest=false token \
                 update-environment=true allow-prereleases=false !freethreaded=false !pip-version pip-install"
            }
            Self::Setup(Language::Node) => {
                "node-version node-version-file cache cache-dependency-path package-manager-cache=true architecture \
                 check-latest=false token registry-url scope always-auth=false mirror mirror-token"
            }
            Self::Setup(Language::Go) => {
                "go-version go-version-file cache=true cache-dependency-path architecture check-latest=false token"
            }
        }
    }
}

impl Inputs {
    pub fn text(&self, name: &str) -> &str {
        self.0.get(name).map_or("", |value| value.trim())
    }

    pub fn given(&self, name: &str) -> Option<&str> {
        Some(self.text(name)).filter(|value| !value.is_empty())
    }

    pub fn required(&self, name: &str) -> Result<&str> {
        self.given(name).map_or_else(|| error(format!("Input required and not supplied: {name}")), Ok)
    }

    pub fn is_on(&self, name: &str) -> bool {
        self.text(name).eq_ignore_ascii_case("true")
    }

    pub fn number<T: std::str::FromStr>(&self, name: &str) -> Result<Option<T>> {
        let parse = |text: &str| text.parse().or_else(|_| error(format!("Invalid {name}: '{text}' is not a number")));
        self.given(name).map(parse).transpose()
    }

    pub fn lines(&self, name: &str) -> Vec<String> {
        self.text(name).lines().map(str::trim).filter(|line| !line.is_empty()).map(str::to_owned).collect()
    }
}

impl Runner<'_> {
    pub(super) fn run_built_in(
        &mut self,
        own: &Frame,
        action: BuiltIn,
        reference: &Reference,
        with: &Variables,
    ) -> Result {
        let given = self.evaluate(own, |scope| with.evaluate(scope))?;
        self.show_action(own, reference, &given);
        let mut inputs = self.complete_inputs(action, reference, &given)?;
        match action {
            BuiltIn::Checkout => {
                if inputs.given("token").is_none() && given.keys().all(|name| !name.eq_ignore_ascii_case("token")) {
                    inputs.0.insert("token".into(), text_of(&self.contexts["github"]["token"]));
                }
                self.log.masker.add(inputs.required("token")?);
                self.plan_post(own, Condition::ALWAYS, PostWork::Nothing);
                let outputs: Vec<(String, String)> = self.task(own, Work::Checkout(inputs))?;
                self.heard.outputs.extend(outputs);
                Ok(())
            }
            BuiltIn::Cache | BuiltIn::RestoreCache => self.run_cache(own, &inputs, action == BuiltIn::Cache),
            BuiltIn::SaveCache => self.save_cache(own, &Cache::of(&inputs)?),
            BuiltIn::Upload => self.upload_artifact(own, &inputs),
            BuiltIn::Download => self.download_artifacts(own, &inputs, reference),
            BuiltIn::Setup(language) => self.set_up_toolchain(own, language, inputs),
        }
    }

    fn complete_inputs(&mut self, action: BuiltIn, reference: &Reference, given: &Values) -> Result<Inputs> {
        let mut inputs = BTreeMap::new();
        for entry in action.inputs().split(' ') {
            let declared = entry.trim_start_matches('!');
            let (name, default) = declared.split_once('=').unwrap_or((declared, ""));
            let value = given.iter().find(|(key, _)| key.eq_ignore_ascii_case(name)).map(|(_, value)| value.trim());
            let value = value.filter(|value| !value.is_empty()).unwrap_or(default);
            if entry.starts_with('!') && !value.eq_ignore_ascii_case(default) {
                return gap(format!(
                    "the input `{name}` of {reference}; leave it out, or let a job rule decide this job"
                ));
            }
            inputs.insert(name.into(), value.into());
        }
        self.warn_of_unexpected(given, &inputs.keys().map(String::as_str).collect::<Vec<_>>());
        Ok(Inputs(inputs))
    }

    fn set_up_toolchain(&mut self, own: &Frame, language: Language, inputs: Inputs) -> Result {
        let toolchain: Toolchain = self.task(own, Work::SetUp(language, inputs))?;
        for folder in &toolchain.path {
            self.add_path(folder)?;
        }
        for (name, value) in toolchain.env {
            self.set_env(name, value)?;
        }
        self.heard.outputs.extend(toolchain.outputs);
        let mut work = PostWork::Nothing;
        if let Some((key, paths)) = toolchain.cache {
            let cache = Cache { key, paths };
            let is_hit = self.restore_cache(own, &cache, &[], false)?.is_some_and(|found| found == cache.key);
            self.heard.outputs.insert("cache-hit".into(), is_hit.to_string());
            if !is_hit {
                work = PostWork::SaveCache(cache);
            }
        }
        self.plan_post(own, Condition::default(), work);
        Ok(())
    }
}
