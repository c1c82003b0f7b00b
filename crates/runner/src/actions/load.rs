//! Finding an action: in the workspace, or in a repository of the world.

use std::collections::HashMap;
use std::rc::Rc;

use workflow::{Action, Reference, Runs, Step, StepKind};

use super::{DEEPEST, NO_DOCKER, is_built_in};
use crate::contexts::Frame;
use crate::fault::{Fault, Result, error, gap};
use crate::home::ACTIONS;
use crate::job::Runner;
use crate::task::Work;

/// By repository and ref, whether the world has it. Then by those and a path, each action that has been read.
#[derive(Default)]
pub struct Downloads {
    repos: HashMap<(String, String), bool>,
    actions: HashMap<String, Loaded>,
}

#[derive(Clone)]
pub struct Loaded {
    pub action: Rc<Action>,
    pub folder: String,
    /// Its repository and ref, unless it is local.
    pub source: Option<(String, String)>,
}

impl Loaded {
    pub fn file(&self, name: &str) -> String {
        format!("{}/{name}", self.folder)
    }
}

/// The repository, path and ref of an action that has to be downloaded.
fn remote(frame: &Frame, reference: &Reference) -> Option<[String; 3]> {
    match reference {
        _ if is_built_in(reference) => None,
        Reference::Remote { repo, path, git_ref } => Some([repo, path, git_ref].map(String::clone)),
        Reference::Own(path) => Some([&frame.source.0, path, &frame.source.1].map(String::clone)),
        Reference::Local(_) | Reference::Docker(_) => None,
    }
}

fn key(frame: &Frame, step: &Step) -> Option<String> {
    let StepKind::Uses { action, .. } = &step.kind else { return None };
    Some(remote(frame, action)?.join("\n"))
}

fn frame_in(loaded: &Loaded, outer: &Frame) -> Frame {
    let place = [&outer.place[..], &[0]].concat();
    Frame { source: loaded.source.clone().unwrap_or_default(), place, ..Frame::default() }
}

impl Runner<'_> {
    /// Gets the actions that `steps` name. One that the world lacks is a gap only when its step is to run:
    /// GitHub would have it, and would pass a job that skips the step.
    pub fn download_actions(&mut self, frame: &Frame, steps: &[Step]) -> Result {
        for step in steps {
            let is_new = key(frame, step).is_some_and(|key| !self.downloads.actions.contains_key(&key));
            let (StepKind::Uses { action, .. }, true) = (&step.kind, is_new) else { continue };
            let loaded = match self.load(frame, action) {
                Err(Fault::Gap(_)) => continue,
                loaded => loaded?,
            };
            if let Runs::Composite(inner) = &loaded.action.runs
                && frame.place.len() < DEEPEST
            {
                self.download_actions(&frame_in(&loaded, frame), inner)?;
            }
        }
        Ok(())
    }

    pub fn has_pre(&self, frame: &Frame, step: &Step) -> bool {
        self.finds_pre(frame, step, &mut Vec::new())
    }

    fn finds_pre(&self, frame: &Frame, step: &Step, seen: &mut Vec<String>) -> bool {
        let Some(key) = key(frame, step).filter(|key| !seen.contains(key)) else { return false };
        let Some(loaded) = self.downloads.actions.get(&key) else { return false };
        seen.push(key);
        match &loaded.action.runs {
            Runs::Node { pre, .. } => pre.is_some(),
            Runs::Composite(steps) => steps.iter().any(|step| self.finds_pre(&frame_in(loaded, frame), step, seen)),
            Runs::Docker(_) => false,
        }
    }

    pub(super) fn load(&mut self, frame: &Frame, reference: &Reference) -> Result<Loaded> {
        if let Reference::Local(path) = reference {
            return self.read_action(frame, reference, format!("{}/{path}", self.home.workspace), None);
        }
        let Some(parts) = remote(frame, reference) else { return gap(format!("`uses: {reference}`, {NO_DOCKER}")) };
        let key = parts.join("\n");
        if let Some(loaded) = self.downloads.actions.get(&key) {
            return Ok(loaded.clone());
        }
        let [repo, path, git_ref] = parts;
        let top = format!("{ACTIONS}/{repo}/{}", git_ref.replace('/', "_"));
        let source = (repo, git_ref);
        if !self.download(&source, &top)? {
            return gap(format!(
                "the action {}@{}, which this world lacks; `standin actions fetch` gets it from GitHub",
                source.0, source.1
            ));
        }
        let loaded =
            self.read_action(frame, reference, format!("{}/{path}", self.home.absolute(&top)), Some(source))?;
        self.downloads.actions.insert(key, loaded.clone());
        Ok(loaded)
    }

    /// Returns whether the world has it.
    fn download(&mut self, source: &(String, String), folder: &str) -> Result<bool> {
        if let Some(&exists) = self.downloads.repos.get(source) {
            return Ok(exists);
        }
        let (repo, git_ref) = source;
        let found = self.host.action(repo, git_ref)?;
        if let Some(found) = &found {
            self.log.line(&format!("Download action repository '{repo}@{git_ref}' (SHA:{})", found.sha));
            self.home.unpack(folder, &found.files)?;
        }
        self.downloads.repos.insert(source.clone(), found.is_some());
        Ok(found.is_some())
    }

    fn read_action(
        &mut self,
        frame: &Frame,
        reference: &Reference,
        folder: String,
        source: Option<(String, String)>,
    ) -> Result<Loaded> {
        let folder = folder.trim_end_matches('/').to_owned();
        let names = ["action.yml", "action.yaml", "Dockerfile"];
        let paths = names.iter().map(|name| format!("{folder}/{name}")).collect();
        match self.task::<Option<(usize, String)>>(frame, Work::ReadFirst { paths })? {
            Some((0 | 1, text)) => match Action::parse(text.as_bytes()) {
                Ok(action) => Ok(Loaded { action: action.into(), folder, source }),
                Err(cause) => error(format!("Failed to load the action.yml of {reference}: {cause}")),
            },
            Some(_) => gap(format!("the Docker action {reference}, {NO_DOCKER}")),
            None => {
                let advice = if source.is_none() { " A local action needs actions/checkout before it." } else { "" };
                error(format!("Can't find 'action.yml', 'action.yaml' or 'Dockerfile' under '{folder}'.{advice}"))
            }
        }
    }
}
