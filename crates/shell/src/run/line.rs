//! One line, from its text to its ending.

use super::{Executor, Launcher, pipeline, submodules};
use crate::budget::Capture;
use crate::cancel::{Stop, Watch};
use crate::grants::{Grants, Reads};
use crate::plan::{Plan, Planner};
use crate::report::{Ending, Outcome};
use crate::syntax::{self, Line};
use crate::workspace::Repository;
use protocol::Backend;

/// What the stages of one line run with.
pub struct Run<'a> {
    pub executor: &'a Executor,
    pub repository: Option<&'a Repository>,
    pub planner: Planner<'a>,
    pub gh: &'a (dyn Backend + Sync),
    pub watch: &'a Watch<'a>,
}

impl Run<'_> {
    pub fn line(mut self, mut line: Line, mut captures: Option<&mut [Capture; 2]>) -> Result<Ending, Ending> {
        let failed_cd = self.planner.enter(&line)?;
        self.insert_files(&mut line)?;
        let Plan { mut pipeline, fallback } = self.planner.plan(&line)?;
        if let Some(complaint) = failed_cd {
            pipeline = vec![complaint];
        }
        let mut launcher =
            self.launcher(Reads::of(pipeline.iter().chain(&fallback), &self.planner.folder), captures.is_none())?;
        let _terminal = self.executor.lend_terminal(&mut launcher, &pipeline);
        let stopped = |stop| self.executor.stopped(stop);
        if let Some(repository) = self.repository {
            for stage in &mut pipeline {
                submodules::complete_status(&launcher, repository, stage).map_err(stopped)?;
            }
        }
        let ending = pipeline::run(&launcher, &pipeline, captures.as_deref_mut()).map_err(stopped)?;
        let Some(fallback) = fallback.filter(|_| ending.outcome == Outcome::Failed) else {
            return Ok(ending);
        };
        let after = pipeline::run(&launcher, &[fallback], captures).map_err(stopped)?;
        Ok(Ending { message: ending.message, ..after })
    }

    /// Fills in each `"$(cat FILE)"`. Unlike bash it stops at a file that cannot be read, since an
    /// empty text in its place could wipe what the command edits.
    fn insert_files(&self, line: &mut Line) -> Result<(), Ending> {
        let mut room = syntax::MAX_LENGTH;
        let mut read = |path: &[u8]| {
            let stages = [self.planner.substitution(path)?];
            let launcher = self.launcher(Reads::of(&stages, &self.planner.folder), false)?;
            let mut captures = [Capture::new(room), Capture::new(0)];
            let ending = pipeline::run(&launcher, &stages, Some(&mut captures));
            let [output, errors] = captures;
            if ending.map_err(|stop| self.executor.stopped(stop))?.exit_code != 0 {
                let message = errors.first_line().unwrap_or_default();
                return Err(Ending::failed(1, message.trim_start_matches("standin: ")));
            }
            let text = output.into_whole().filter(|text| text.len() <= room).ok_or_else(|| {
                Ending::refused(format!(
                    "\"$(cat FILE)\" can add at most {} bytes to a line: pass the file's name, or use `< FILE`",
                    syntax::MAX_LENGTH
                ))
            })?;
            room -= text.len();
            Ok(text)
        };
        line.words_mut().into_iter().try_for_each(|word| word.insert_files(&mut read))
    }

    fn launcher(&self, reads: Reads, inherits_output: bool) -> Result<Launcher<'_>, Ending> {
        let Executor { workspace, policy, system, .. } = self.executor;
        let survey = || workspace.visible(policy, &|folder| reads.reaches(folder));
        let visible = reads.opens_files().then(survey).transpose()?;
        let launcher = Grants::new(system, workspace, self.repository, visible).and_then(|grants| {
            Launcher::new(self.executor, &self.planner, grants, self.gh, self.watch, inherits_output)
        });
        launcher.map_err(|error| self.executor.stopped(Stop::Failed(error)))
    }
}
