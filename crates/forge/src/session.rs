//! One call's dealings with the forge: who asks, what they changed, and the audit entry.

use std::ops::Deref;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use super::events::Render;
use super::git::{Drafts, OpenStores, Stores};
use super::records::Db;
use super::store::Store;
use super::{Budget, Change, Distortion, Error, Permits, RefMove, Result, Tx, View};
use crate::bots::Grant;
use crate::ci::InJob;
use crate::world::audit::{self, Changed, Entry, Outcome, Surface};
use crate::world::tokens::{BOT_PREFIX, Tokens};
use crate::world::{self, World};

/// One world's data. Clones share what has been loaded, and nothing is loaded until it is needed.
#[derive(Clone)]
pub struct Forge(Arc<Shared>, Option<Arc<Wake>>, Option<Arc<InJob>>);

/// Starts the world's worker.
type Wake = dyn Fn(&World) + Send + Sync;

struct Shared {
    world: World,
    store: Store,
    render: Render,
}

/// Who a session acts as.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Identity {
    /// The `viewer` of `db.json`.
    Viewer,
    User(String),
    /// The bearer of a job's or an installation's token.
    Bot(Arc<Grant>),
    /// A caller of a live world who brought their own token of the real GitHub.
    Bearer {
        login: String,
        token: Secret,
    },
    /// An App that has presented its JWT, and its bot's login.
    App {
        id: u64,
        login: String,
    },
    Anonymous,
    /// The bearer of a token that this world did not issue: everything gets 401.
    Impostor,
    /// The same for a JWT, with what is wrong with it.
    BadJwt(&'static str),
}

/// A real token, which no message can show.
#[derive(Clone, PartialEq, Eq)]
pub struct Secret(Arc<str>);

impl Secret {
    pub fn new(token: &str) -> Self {
        Self(token.into())
    }

    pub fn reveal(&self) -> &str {
        &self.0
    }
}

impl std::fmt::Debug for Secret {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str("***")
    }
}

impl Forge {
    pub fn new(world: World, render: Render) -> Self {
        let store = Store::new(&world);
        Self(Arc::new(Shared { world, store, render }), None, None)
    }

    /// The same forge, which calls `wake` when it has saved work for the world's worker.
    pub fn waking(self, wake: impl Fn(&World) + Send + Sync + 'static) -> Self {
        Self(self.0, Some(Arc::new(wake)), self.2)
    }

    /// The same forge, whose sessions are held to the job's limits and end with it.
    pub fn for_job(&self, job: InJob) -> Self {
        Self(self.0.clone(), self.1.clone(), Some(job.into()))
    }

    pub(super) fn without_job(&self) -> Self {
        Self(self.0.clone(), self.1.clone(), None)
    }

    pub(crate) fn job(&self) -> Option<&InJob> {
        self.2.as_deref()
    }

    pub fn wake_if_needed(&self) {
        if let Some(wake) = self.1.as_ref().filter(|_| self.world().has_work()) {
            wake(self.world());
        }
    }

    pub(super) fn render(&self) -> Render {
        self.0.render
    }

    pub fn world(&self) -> &World {
        &self.0.world
    }

    /// `OWNER/NAME` of the repository that the world is about.
    pub fn primary_name(&self) -> Result<String> {
        Ok(if self.world().is_live() {
            self.world().live()?.repository
        } else {
            self.store().load()?.primary.full_name.clone()
        })
    }

    pub fn store(&self) -> &Store {
        &self.0.store
    }

    /// Read afresh, since a running server's world can be made anew.
    pub fn tokens(&self) -> world::Result<Tokens> {
        Tokens::load(self.world())
    }

    pub fn identify(&self, token: &str) -> world::Result<Identity> {
        if token.starts_with(BOT_PREFIX) {
            return self.identify_bot(token);
        }
        if crate::apps::is_jwt(token) {
            return self.identify_app(token);
        }
        Ok(self.tokens()?.owner(token).map_or(Identity::Impostor, Identity::User))
    }

    pub fn session(&self, identity: Identity, permits: Permits) -> HostSession {
        HostSession(Session {
            forge: self.clone(),
            identity,
            permits: self.job().map_or(Permits::All, |job| job.permits.clone()).and(permits).into(),
            started: Instant::now(),
            budget: Budget::for_call(None),
            distortions: Vec::new(),
            notes: Arc::default(),
            stores: Stores::to_read(),
        })
    }
}

/// Clones share their notes, and so one audit entry.
#[derive(Clone)]
pub struct Session {
    forge: Forge,
    identity: Identity,
    permits: Arc<Permits>,
    started: Instant,
    budget: Budget,
    distortions: Vec<Distortion>,
    notes: Arc<Mutex<Notes>>,
    stores: Stores,
}

#[derive(Default)]
struct Notes {
    changes: Vec<Changed>,
    gap: Option<String>,
    refusal: Option<String>,
    fault: Option<String>,
    carried_a_secret: bool,
}

/// How a call ended, for the audit log.
pub struct Call {
    pub surface: Surface,
    pub command: String,
    pub outcome: Outcome,
    /// The error's first line, if there was one.
    pub reason: Option<String>,
}

/// A session as the program holds it, with the way to all of its world's records and files.
/// `api` is handed only the [`Session`] inside, which shows just what its user may see.
#[derive(Clone)]
pub struct HostSession(Session);

impl HostSession {
    pub fn forge(&self) -> &Forge {
        &self.0.forge
    }

    /// The same session, which does and saves nothing after `deadline`.
    pub fn until(self, deadline: Instant) -> Self {
        Self(Session { budget: Budget::for_call(Some(deadline)), ..self.0 })
    }
}

impl Deref for HostSession {
    type Target = Session;

    fn deref(&self) -> &Session {
        &self.0
    }
}

impl Session {
    /// The same session, with a fresh budget for one request that may take `time`.
    pub fn for_request(&self, time: Duration) -> Self {
        Self { budget: self.budget.for_request(time), ..self.clone() }
    }

    /// The same session, whose views these faults bend.
    pub fn distorted(&self, distortions: Vec<Distortion>) -> Self {
        Self { distortions, ..self.clone() }
    }

    pub fn budget(&self) -> &Budget {
        &self.budget
    }

    /// Once this returns, every change that the session has saved is noted, and it saves no more.
    pub fn stop(&self) {
        let _no_save_under_way = self.notes();
        self.budget.stop();
    }

    pub(crate) fn forge(&self) -> &Forge {
        &self.forge
    }

    /// The machine's time or `STANDIN_NOW`, which `advance` does not move.
    pub fn wall_clock(&self) -> jiff::Timestamp {
        self.forge.world().now()
    }

    pub fn identity(&self) -> &Identity {
        &self.identity
    }

    /// The user's login, found without loading the records where that is possible.
    pub fn login(&self) -> Result<Option<String>> {
        Ok(match &self.identity {
            Identity::Viewer => Some(self.forge.store().viewer()?),
            Identity::User(login) | Identity::Bearer { login, .. } | Identity::App { login, .. } => Some(login.clone()),
            Identity::Bot(grant) => Some(grant.login.clone()),
            Identity::Anonymous | Identity::Impostor | Identity::BadJwt(_) => None,
        })
    }

    /// A token with which another program acts as this session does.
    pub fn token(&self) -> Result<String> {
        match &self.identity {
            Identity::Bot(grant) => grant.token.clone().ok_or(Error::BadCredentials),
            Identity::Impostor | Identity::Bearer { .. } | Identity::App { .. } | Identity::BadJwt(_) => {
                Err(Error::BadCredentials)
            }
            _ => Ok(self.forge.tokens()?.issue(&self.login()?.ok_or(Error::Anonymous)?)),
        }
    }

    pub fn revoke_own_token(&self) -> Result<()> {
        match &self.identity {
            Identity::Bot(grant) => Ok(self.forge.revoke(grant)?),
            _ => Err(Error::Forbidden("You must authenticate with an installation access token to revoke it.".into())),
        }
    }

    pub fn view(&self) -> Result<View> {
        self.view_of(self.forge.store().load()?)
    }

    fn view_of(&self, db: Arc<Db>) -> Result<View> {
        let mut view = View::new(self.forge.clone(), db, &self.identity, self.stores.clone(), self.budget.clone())?;
        view.distortions.clone_from(&self.distortions);
        Ok(view)
    }

    /// Makes one change, and returns its result with the state that it left.
    pub fn change<C: Change>(&self, change: C) -> Result<(C::Output, View)> {
        self.transact(|tx| tx.apply(change))
    }

    /// The one path of every write: lock, load, apply, save. If `work` fails, nothing is saved.
    pub fn transact<T>(&self, work: impl FnOnce(&mut Tx) -> Result<T>) -> Result<(T, View)> {
        let turn = self.budget.excusing(|| self.forge.store().take_turn())?;
        let mut view = self.view_of(turn.records())?;
        let drafts = Drafts::new(view.db.clone());
        view.stores = OpenStores::new(Stores::ToWrite(drafts.clone()));
        let mut tx = Tx::new(view, self);
        let output = work(&mut tx)?;
        let (mut view, changes) = tx.finish()?;
        view.stores = OpenStores::new(self.stores.clone());
        if changes.is_empty() {
            self.budget.excusing(|| turn.end(None))?;
        } else {
            drafts.seal(self.forge.world(), &mut view.db)?;
            // Held throughout, so that `stop` comes either before the check or after the note.
            let mut notes = self.notes();
            self.budget.check()?;
            self.budget.excusing(|| turn.end(Some(view.db.clone())))?;
            self.stores.note_save(&view.db);
            notes.changes.extend(changes);
        }
        self.forge.wake_if_needed();
        Ok((output, view))
    }

    pub fn permits(&self) -> &Permits {
        &self.permits
    }

    /// For changes that are made on the real GitHub: notes `new` in place of `old`.
    pub fn replace_changes(&self, old: &[Changed], new: Vec<Changed>) {
        let mut notes = self.notes();
        for change in old {
            if let Some(index) = notes.changes.iter().rposition(|noted| noted == change) {
                notes.changes.remove(index);
            }
        }
        notes.changes.extend(new);
    }

    pub(super) fn permit(&self, kind: super::ChangeKind) -> Result<()> {
        self.permits.check(kind).map_err(|refusal| {
            self.note_refusal(&refusal);
            Error::Forbidden(refusal)
        })
    }

    /// The refusal, if the session may not move the ref `name` in this way.
    pub(super) fn permit_ref(&self, name: &str, how: RefMove) -> std::result::Result<(), String> {
        self.permits.check_ref(name, how).inspect_err(|refusal| self.note_refusal(refusal))
    }

    /// Notes that the call asked for something that standin lacks.
    pub fn note_gap(&self, what: &str) {
        self.notes().gap.get_or_insert_with(|| what.to_owned());
    }

    /// Notes that the call is setting a secret, so that its command stays out of the audit log.
    pub fn note_secret(&self) {
        self.notes().carried_a_secret = true;
    }

    /// Notes that the call asked for something that it is not allowed.
    pub fn note_refusal(&self, why: &str) {
        self.notes().refusal = Some(why.to_owned());
    }

    /// Notes that a fault struck one of the call's requests.
    pub fn note_fault(&self, effect: &str) {
        self.notes().fault = Some(format!("a fault was injected: {effect}"));
    }

    /// The first thing that the call lacked.
    pub fn gap(&self) -> Option<String> {
        self.notes().gap.clone()
    }

    /// Why the session's permits stopped a change, if they did.
    pub fn refusal(&self) -> Option<String> {
        self.notes().refusal.clone()
    }

    pub fn changes(&self) -> Vec<Changed> {
        self.notes().changes.clone()
    }

    /// `outcome`, unless the call met a gap or the session's permits, which a pipe can hide.
    pub fn outcome(&self, outcome: Outcome) -> Outcome {
        let notes = self.notes();
        match outcome {
            Outcome::Ok | Outcome::Failed if notes.gap.is_some() => Outcome::Gap,
            Outcome::Ok | Outcome::Failed if notes.refusal.is_some() => Outcome::Refused,
            Outcome::Failed | Outcome::TimedOut if notes.fault.is_some() => Outcome::Fault,
            outcome => outcome,
        }
    }

    /// Appends the call, with the changes that it made, to the audit log.
    pub fn audit(&self, call: Call) -> world::Result<()> {
        let fault = self.notes().fault.clone();
        let masked = |text: String| self.forge.job().map_or_else(|| text.clone(), |job| job.masked(&text));
        let entry = Entry {
            time: super::Time::from(self.forge.world().now()).timestamp(),
            // A call is logged even when `db.json` is too damaged to say who made it.
            user: self.login().unwrap_or_default(),
            surface: call.surface,
            command: masked(call.command),
            outcome: self.outcome(call.outcome),
            duration_ms: self.started.elapsed().as_micros() as f64 / 1000.0,
            reason: self.gap().or_else(|| self.refusal()).or(fault).or(call.reason).map(masked),
            changes: self.changes().into_iter().map(|each| Changed { target: masked(each.target), ..each }).collect(),
        };
        let carried_a_secret = self.notes().carried_a_secret;
        audit::append(self.forge.world(), entry, carried_a_secret)
    }

    fn notes(&self) -> MutexGuard<'_, Notes> {
        self.notes.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
