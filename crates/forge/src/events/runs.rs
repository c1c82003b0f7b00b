//! The events of runs and jobs. They follow from the records, so whatever moves a job yields them.

use std::collections::HashMap;

use super::{Event, Occurrence, Scope, Stage};
use crate::ci::Attempt;
use crate::records::{Conclusion, Db, Progress};

/// How far each run and job had come when events were last published.
pub(super) struct Reported {
    /// What has a higher id is new.
    last_id: u64,
    /// The unfinished runs and jobs, by id.
    under_way: HashMap<u64, Stage>,
}

impl Reported {
    pub fn of(db: &Db) -> Self {
        let mut under_way = HashMap::new();
        for attempt in attempts(db).filter(|attempt| attempt.status() != Progress::Completed) {
            under_way.insert(attempt.run.id, stage(attempt.status()));
            under_way.extend(attempt.jobs().map(|each| (each.job.id, stage(each.job.status))));
        }
        Self { last_id: db.last_id, under_way }
    }

    /// The events for what has moved since the last call.
    pub fn news(&mut self, db: &Db) -> Vec<Occurrence> {
        let mut news = Vec::new();
        for attempt in attempts(db) {
            let scope = Scope::Repo(attempt.repo.id);
            let occurrence = |event| Occurrence { scope: scope.clone(), sender: attempt.actor.to_owned(), event };
            news.extend(self.events_of(attempt).into_iter().map(occurrence));
        }
        *self = Self::of(db);
        news
    }

    fn events_of(&self, attempt: Attempt) -> Vec<Event> {
        let run = attempt.run.id;
        let is_rerun = || attempt.jobs().any(|each| each.job.id > self.last_id);
        let before = match self.stage_of(run) {
            Some(Stage::Completed) if !is_rerun() => return Vec::new(),
            // A rerun is not requested anew.
            Some(Stage::Completed) => Some(Stage::Queued),
            before => before,
        };
        let mut of_run: Vec<_> = passed(before, stage(attempt.status())).collect();
        let is_completed = of_run.pop_if(|stage| *stage == Stage::Completed).is_some();
        let mut events: Vec<_> = of_run.into_iter().map(|stage| Event::Run(run, stage)).collect();
        for job in attempt.jobs().map(|each| each.job) {
            for stage in passed(self.stage_of(job.id), stage(job.status)) {
                if stage == Stage::Completed || job.conclusion != Some(Conclusion::Skipped) {
                    events.push(Event::Job(job.id, stage));
                }
                if stage != Stage::InProgress {
                    events.push(Event::JobCheck { job: job.id, completed: stage == Stage::Completed });
                }
            }
        }
        if is_completed {
            events.extend([Event::RunSuite(run), Event::Run(run, Stage::Completed)]);
        }
        events
    }

    /// None for what is new.
    fn stage_of(&self, id: u64) -> Option<Stage> {
        (id <= self.last_id).then(|| self.under_way.get(&id).copied().unwrap_or(Stage::Completed))
    }
}

fn attempts(db: &Db) -> impl Iterator<Item = Attempt<'_>> {
    db.repos().flat_map(|repo| repo.latest_attempts().rev())
}

fn stage(progress: Progress) -> Stage {
    match progress {
        Progress::InProgress => Stage::InProgress,
        Progress::Completed => Stage::Completed,
        _ => Stage::Queued,
    }
}

/// The stages after `before`, up to `now`.
fn passed(before: Option<Stage>, now: Stage) -> impl Iterator<Item = Stage> {
    let all = [Stage::Queued, Stage::InProgress, Stage::Completed];
    all.into_iter().filter(move |stage| Some(*stage) > before && *stage <= now)
}
