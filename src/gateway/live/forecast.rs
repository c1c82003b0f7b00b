//! What a request would change: the rows that foretell it, holding that to the policy, and the audit.

use std::collections::HashMap;

use forge::world::audit::Changed;
use forge::{ChangeKind, RefMove, names};
use protocol::Response;
use serde_json::Value;

use super::Guard;
use super::stop::{Result, Stop, refuse};

/// Ends the target of a change that was sent, and of which GitHub did not say how it went.
const UNCONFIRMED: &str = " (unconfirmed)";

/// How some REST routes or mutations are classified.
pub struct Row {
    /// `METHOD PATTERN` of routes, or the names of mutations.
    pub names: &'static [&'static str],
    /// What it changes whatever its input is.
    pub kinds: &'static [ChangeKind],
    /// If there are any, the only fields that the input may have, with what each changes.
    pub fields: &'static [(&'static str, &'static [ChangeKind])],
    /// The only parameters that a route's query string may have.
    pub parameters: &'static [&'static str],
    /// For what depends on values: refs, second targets, and kinds.
    pub refine: fn(&mut Forecast) -> Result<()>,
}

pub const fn row(names: &'static [&'static str], kinds: &'static [ChangeKind]) -> Row {
    Row { names, kinds, fields: &[], parameters: &[], refine: |_| Ok(()) }
}

impl Row {
    pub const fn fields(self, fields: &'static [(&'static str, &'static [ChangeKind])]) -> Self {
        Self { fields, ..self }
    }

    pub const fn parameters(self, parameters: &'static [&'static str]) -> Self {
        Self { parameters, ..self }
    }

    pub const fn refine(self, refine: fn(&mut Forecast) -> Result<()>) -> Self {
        Self { refine, ..self }
    }

    /// Needs no question to GitHub, so it comes first.
    pub fn check_kinds(&self, guard: &Guard) -> Result<()> {
        self.kinds.iter().try_for_each(|kind| guard.session.permits().check(*kind)).map_err(Stop::Refused)
    }
}

/// One change that is being judged.
pub struct Forecast<'a> {
    pub(super) guard: &'a Guard<'a>,
    /// The repository that it is in. A row for a change that starts in none has to set it.
    pub repo: String,
    /// For the audit log.
    pub target: String,
    /// A route's body, or a mutation's input. It is sent on as it is left here.
    pub input: Value,
    /// A route's parameters, decoded. For a mutation, what GitHub says of each id in its input.
    pub given: HashMap<String, Value>,
    kinds: Vec<ChangeKind>,
}

impl<'a> Forecast<'a> {
    pub(super) fn new(guard: &'a Guard, repo: String, target: String, input: Value) -> Self {
        Self { guard, repo, target, input, given: HashMap::new(), kinds: Vec::new() }
    }

    /// Fails unless the policy allows all that `row` foretells.
    pub fn judge(&mut self, row: &Row) -> Result<Vec<Changed>> {
        self.add(row.kinds)?;
        if !row.fields.is_empty() {
            self.judge_fields(row)?;
        }
        (row.refine)(self)?;
        self.guard.named.require(&self.repo)?;
        if self.kinds.is_empty() {
            return refuse("this request names nothing to change");
        }
        let changed = |kind: &ChangeKind| Changed {
            kind: kind.name().into(),
            repo: self.repo.clone(),
            target: self.target.clone(),
        };
        Ok(self.kinds.iter().map(changed).collect())
    }

    fn judge_fields(&mut self, row: &Row) -> Result<()> {
        let Some(input) = self.input.as_object().cloned().or_else(|| self.input.is_null().then(Default::default))
        else {
            return refuse("the body of this change has to be an object");
        };
        // In what is new, an empty field sets nothing. In an edit it clears.
        let is_creation = !row.kinds.is_empty();
        for (name, value) in &input {
            let is_empty = value.is_null() || value == "" || value.as_array().is_some_and(Vec::is_empty);
            match row.fields.iter().find(|(known, _)| known == name) {
                _ if name == "clientMutationId" || is_creation && is_empty => {}
                Some((_, kinds)) => self.add(kinds)?,
                None => return refuse(format!("a live world cannot tell what the field {name:?} would change")),
            }
        }
        Ok(())
    }

    pub fn add(&mut self, kinds: &[ChangeKind]) -> Result<()> {
        for kind in kinds {
            self.guard.session.permits().check(*kind).map_err(Stop::Refused)?;
            if !self.kinds.contains(kind) {
                self.kinds.push(*kind);
            }
        }
        Ok(())
    }

    /// Holds a move of the ref with this full name to `branches`.
    pub fn moves(&mut self, name: &str, how: RefMove) -> Result<()> {
        if !names::is_ref(name) {
            return refuse(format!("{name:?} is not the full name of a ref"));
        }
        name.clone_into(&mut self.target);
        self.moves_unnamed(name, how)
    }

    /// The same for a name that GitHub will choose, with a `*` for its unknown part.
    pub fn moves_unnamed(&mut self, name: &str, how: RefMove) -> Result<()> {
        self.add(&[ChangeKind::Push])?;
        self.guard.session.permits().check_ref(name, how).map_err(Stop::Refused)
    }

    pub fn moves_branch(&mut self, branch: &str, how: RefMove) -> Result<()> {
        let short = branch.strip_prefix("refs/heads/").unwrap_or(branch);
        // GitHub could take these for another ref than the one that is judged.
        if ["refs/", "heads/", "tags/"].iter().any(|start| short.starts_with(start)) || short == "HEAD" {
            return refuse(format!("{branch:?} could name more than one ref"));
        }
        self.moves(&format!("refs/heads/{short}"), how)
    }

    /// A second repository that it touches.
    pub fn also_in(&self, repository: &str) -> Result<()> {
        self.guard.named.require(repository)
    }

    /// It makes, or moves a repository to, `OWNER/NAME`. By default the owner is the user.
    pub fn results_in(&self, owner: Option<String>, name: &str) -> Result<String> {
        let owner = owner.or(self.guard.session.login()?).unwrap_or_default();
        let repository = format!("{owner}/{name}");
        self.also_in(&repository).map(|()| repository)
    }

    pub fn repo_name(&self) -> String {
        self.repo.split_once('/').unwrap_or_default().1.to_owned()
    }

    pub fn repo_owner(&self) -> String {
        self.repo.split_once('/').unwrap_or_default().0.to_owned()
    }

    /// A field of the input. None if it is absent or null.
    pub fn text(&self, field: &str) -> Result<Option<String>> {
        match &self.input[field] {
            Value::Null => Ok(None),
            Value::String(text) => Ok(Some(text.clone())),
            _ => refuse(format!("the field {field:?} has to be a string")),
        }
    }

    pub fn required(&self, field: &str) -> Result<String> {
        self.text(field)?.map_or_else(|| refuse(format!("this change needs the field {field:?}")), Ok)
    }

    /// Whether a switch may be on: GitHub takes more than `true` for yes.
    pub fn may_be_on(&self, field: &str) -> bool {
        !(self.input[field].is_null() || self.input[field] == false || self.input[field] == "false")
    }

    pub fn forward_or_force(&self) -> RefMove {
        if self.may_be_on("force") { RefMove::Force } else { RefMove::Forward }
    }

    /// Adds `close` or `reopen`, as the field `state` says.
    pub fn sets_state(&mut self, close: ChangeKind, reopen: ChangeKind) -> Result<()> {
        match self.text("state")?.map(|state| state.to_lowercase()).as_deref() {
            None => Ok(()),
            Some("open") => self.add(&[reopen]),
            Some("closed") => self.add(&[close]),
            Some(other) => refuse(format!("the state {other:?} is neither open nor closed")),
        }
    }

    /// Giving an issue a new parent also changes its former one.
    pub fn check_former_parent(&self, issue_id: &Value) -> Result<()> {
        let query = "query($id:ID!){node(id:$id){...on Issue{parent{repository{nameWithOwner}}}}}";
        let data = self.guard.ask(query, serde_json::json!({"id": issue_id}))?;
        data["node"]["parent"]["repository"]["nameWithOwner"].as_str().map_or(Ok(()), |name| self.also_in(name))
    }
}

impl Guard<'_> {
    /// Sends changes that have been judged. They are noted first, since the call can be logged at any
    /// moment, and stay unconfirmed unless GitHub answers. `made` picks those that a reply confirms.
    pub fn carry_out(
        &self,
        changes: &[Changed],
        send: impl FnOnce() -> Result<Response>,
        made: impl FnOnce(&Response) -> Vec<Changed>,
    ) -> Result<Response> {
        let doubt = |change: &Changed| Changed { target: format!("{}{UNCONFIRMED}", change.target), ..change.clone() };
        let unconfirmed: Vec<_> = changes.iter().map(doubt).collect();
        self.session.budget().check()?;
        self.session.replace_changes(&[], unconfirmed.clone());
        let response = send().map_err(|stop| match stop {
            Stop::Failed(status, why) => {
                Stop::Failed(status, format!("{why}; the change may or may not have been made"))
            }
            other => other,
        })?;
        if !response.status().is_server_error() {
            let made = if response.status().is_success() { made(&response) } else { Vec::new() };
            self.session.replace_changes(&unconfirmed, made);
        }
        Ok(response)
    }
}
