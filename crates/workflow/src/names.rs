//! Which contexts and functions an expression may use, by its place in the file.

/// What an expression may name, beside the functions that are available everywhere.
#[derive(Clone, Copy, Debug)]
pub struct Names {
    /// Separated by spaces.
    contexts: &'static str,
    pub(crate) has_hash_files: bool,
    /// Whether `success()` and its kin are available.
    pub(crate) has_status: bool,
    /// Whether `success()` and `failure()` take the keys of jobs.
    pub(crate) has_job_status: bool,
}

impl Names {
    /// Everything that is available anywhere.
    pub const ALL: Self =
        Self::of("github inputs vars needs strategy matrix secrets steps job jobs runner env").files().job_status();

    pub(crate) const NONE: Self = Self::of("");
    pub(crate) const WORKFLOW: Self = Self::of("github inputs vars");
    pub(crate) const WORKFLOW_ENV: Self = Self::of("github inputs vars secrets");
    pub(crate) const WORKFLOW_OUTPUT: Self = Self::of("github inputs vars jobs");

    pub(crate) const STRATEGY: Self = Self::of("github inputs vars needs");
    pub(crate) const JOB_IF: Self = Self::STRATEGY.job_status();
    pub(crate) const JOB: Self = Self::of("github inputs vars needs strategy matrix");
    pub(crate) const JOB_ENV: Self = Self::of("github inputs vars needs strategy matrix secrets");
    pub(crate) const JOB_DEFAULTS: Self = Self::of("github inputs vars needs strategy matrix env");
    pub(crate) const CREDENTIALS: Self = Self::of("github inputs vars needs strategy matrix secrets env");

    pub(crate) const RUNNER: Self = Self::of("github inputs vars needs strategy matrix secrets steps job runner env");
    pub(crate) const RUNNER_WITHOUT_SECRETS: Self =
        Self::of("github inputs vars needs strategy matrix steps job runner env");
    pub(crate) const STEP: Self = Self::RUNNER.files();
    pub(crate) const STEP_IF: Self = Self::RUNNER_WITHOUT_SECRETS.files().status();

    pub(crate) const ACTION_DEFAULT: Self = Self::of("github strategy matrix job runner").files();
    pub(crate) const ACTION_OUTPUT: Self = Self::of("github inputs strategy matrix steps job runner env");
    pub(crate) const ACTION_STEP: Self = Self::ACTION_OUTPUT.files();
    pub(crate) const ACTION_IF: Self = Self::ACTION_STEP.status();
    pub(crate) const DOCKER: Self = Self::of("inputs");

    const fn of(contexts: &'static str) -> Self {
        Self { contexts, has_hash_files: false, has_status: false, has_job_status: false }
    }

    const fn files(self) -> Self {
        Self { has_hash_files: true, ..self }
    }

    const fn status(self) -> Self {
        Self { has_status: true, ..self }
    }

    const fn job_status(self) -> Self {
        Self { has_job_status: true, ..self.status() }
    }

    /// The context called `name` in any case.
    pub(crate) fn context(self, name: &str) -> Option<&'static str> {
        self.contexts.split(' ').find(|context| context.eq_ignore_ascii_case(name))
    }
}
