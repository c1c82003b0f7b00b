//! The files that GitHub gives a meaning: the README, the security policy, templates.

use serde_json::Value;

use crate::records::Repo;
use crate::{Result, View};

/// Where GitHub looks, in order.
const FOLDERS: [&str; 3] = [".github", "", "docs"];

impl View {
    /// The path and text of the default branch's file named `stem`, in any case and with any extension.
    pub fn community_file(&self, repo: &Repo, stem: &str) -> Result<Option<(String, String)>> {
        let is_it = |name: &str| name.split('.').next().is_some_and(|it| it.eq_ignore_ascii_case(stem));
        for folder in FOLDERS {
            if let Some(found) = self.texts_in(repo, folder, is_it)?.into_iter().next() {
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
        let Some(tip) = repo.branch(&repo.default_branch) else {
            return Ok(Vec::new());
        };
        let git = self.git(repo)?;
        let root = git.commit_at(tip)?.tree()?;
        let tree = if folder.is_empty() {
            Ok(root)
        } else {
            root.get_path(folder.as_ref()).and_then(|entry| git.find_tree(entry.id()))
        };
        let read = |entry: git2::TreeEntry| {
            let name = Some(String::from_utf8_lossy(entry.name_bytes())).filter(|name| wanted(name))?;
            let text = String::from_utf8_lossy(git.find_blob(entry.id()).ok()?.content()).into_owned();
            Some((format!("{folder}/{name}").trim_start_matches('/').to_owned(), text))
        };
        Ok(tree.iter().flatten().filter_map(read).collect())
    }

    /// `STEM.yml` or `STEM.yaml` in `folder`; null if it is absent or not YAML.
    pub fn yaml_file(&self, repo: &Repo, folder: &str, stem: &str) -> Result<Value> {
        let files = self.texts_in(repo, folder, |name| matches!(name.strip_prefix(stem), Some(".yml" | ".yaml")))?;
        Ok(files.first().and_then(|(_, text)| yaml::parse(text.as_bytes()).ok()).unwrap_or(Value::Null))
    }
}
