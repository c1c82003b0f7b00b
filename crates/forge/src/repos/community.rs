//! The files that GitHub gives a meaning: the README, the security policy, templates.

use serde_json::Value;

use crate::git::ObjectKind;
use crate::records::Repo;
use crate::{Result, View};

/// Where GitHub looks, in order.
const FOLDERS: [&str; 3] = [".github", "", "docs"];
/// A larger file, or a later one in a folder of templates, is given no meaning.
const LARGEST_FILE: usize = 1 << 20;
const MOST_FILES: usize = 200;

impl View {
    /// The path and text of the default branch's file named `stem`, in any case and with any extension.
    pub fn community_file(&self, repo: &Repo, stem: &str) -> Result<Option<(String, String)>> {
        let is_it = |name: &str| name.split('.').next().is_some_and(|it| it.eq_ignore_ascii_case(stem));
        for folder in FOLDERS {
            if let Some(found) = self.first_texts_in(repo, folder, is_it, 1)?.into_iter().next() {
                return Ok(Some(found));
            }
        }
        Ok(None)
    }

    /// The lone template for pull requests, then those in a folder of them.
    pub fn pull_templates(&self, repo: &Repo) -> Result<Vec<(String, String)>> {
        let mut templates = Vec::from_iter(self.community_file(repo, "PULL_REQUEST_TEMPLATE")?);
        for folder in FOLDERS {
            let folder = format!("{folder}/PULL_REQUEST_TEMPLATE");
            templates.extend(self.texts_in(repo, folder.trim_start_matches('/'), |name| name.ends_with(".md"))?);
        }
        Ok(templates)
    }

    /// The path and text of each file in a folder of the default branch whose name is `wanted`.
    pub fn texts_in(&self, repo: &Repo, folder: &str, wanted: impl Fn(&str) -> bool) -> Result<Vec<(String, String)>> {
        self.first_texts_in(repo, folder, wanted, MOST_FILES)
    }

    fn first_texts_in(
        &self,
        repo: &Repo,
        folder: &str,
        wanted: impl Fn(&str) -> bool,
        most: usize,
    ) -> Result<Vec<(String, String)>> {
        let Some(tip) = repo.branch(&repo.default_branch) else {
            return Ok(Vec::new());
        };
        let git = self.git(repo)?;
        let Some(folder) = git.item_at(tip, folder)? else {
            return Ok(Vec::new());
        };
        let files = git.children(&folder)?.into_iter().filter(|item| item.kind == ObjectKind::Blob);
        let mut texts = Vec::new();
        for file in files.filter(|file| wanted(file.name())).take(most) {
            if git.size_of(file.sha)? <= LARGEST_FILE {
                texts.push((file.path, String::from_utf8_lossy(git.read_blob(file.sha)?.content()).into_owned()));
            }
        }
        Ok(texts)
    }

    /// `STEM.yml` or `STEM.yaml` in `folder`; null if it is absent or not YAML.
    pub fn yaml_file(&self, repo: &Repo, folder: &str, stem: &str) -> Result<Value> {
        let files = self.texts_in(repo, folder, |name| matches!(name.strip_prefix(stem), Some(".yml" | ".yaml")))?;
        Ok(files.first().and_then(|(_, text)| yaml::parse(text.as_bytes()).ok()).unwrap_or(Value::Null))
    }
}
