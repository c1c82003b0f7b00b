//! A `run` step.

use std::path::Path;

use workflow::Text;

use crate::contexts::{Frame, Values};
use crate::fault::{Result, error};
use crate::home::TEMP;
use crate::job::Runner;
use crate::task::{Launch, SCRIPT, Script, Work};

/// Each shell's name, its command and the ending of its scripts. The first is for a step that names none.
const SHELLS: &[(&str, &str, &str)] = &[
    ("", "bash -e {0}", ".sh"),
    ("bash", "bash --noprofile --norc -e -o pipefail {0}", ".sh"),
    ("sh", "sh -e {0}", ".sh"),
    ("python", "python {0}", ".py"),
    ("pwsh", "pwsh -command \". '{0}'\"", ".ps1"),
    ("powershell", "powershell -command \". '{0}'\"", ".ps1"),
];

impl Runner<'_> {
    pub fn run_script(&mut self, frame: &Frame, script: &Text, shell: &Text, folder: &Text) -> Result {
        let mut text = self.evaluate(frame, |scope| script.evaluate(scope))?;
        let mut shell = self.evaluate(frame, |scope| shell.evaluate(scope))?;
        let mut folder = self.evaluate(frame, |scope| folder.evaluate(scope))?;
        // The defaults do not reach into a composite action.
        if frame.inputs.is_none() {
            for (own, default) in [(&mut shell, &self.defaults.shell), (&mut folder, &self.defaults.working_directory)]
            {
                if own.is_empty() {
                    *own = default.clone().unwrap_or_default();
                }
            }
        }
        let shell = shell.trim();
        let template = SHELLS.iter().find(|(name, ..)| name.eq_ignore_ascii_case(shell)).map_or(shell, |known| known.1);
        self.show_script(frame, &text, template);
        let Some(command) = shlex::split(template).filter(|_| template.contains(SCRIPT)) else {
            return error(format!(
                "Invalid shell option '{shell}'. It must be bash, sh, python or pwsh, or a command that has '{SCRIPT}'."
            ));
        };
        let ending = SHELLS.iter().find(|(name, ..)| command.first().is_some_and(|first| first == name));
        let ending = ending.map_or("", |known| known.2);
        if ending == ".ps1" {
            let exit = "if (Test-Path variable:LASTEXITCODE) { exit $LASTEXITCODE }";
            text = format!("$ErrorActionPreference = 'stop'\n{text}\n{exit}");
        }
        let file = format!("{TEMP}/script_{}{ending}", self.programs_run);
        let script = if self.log.masker.finds(&text) {
            Script::InMemory(text)
        } else {
            self.home.write(&file, text.as_bytes())?;
            Script::File(self.home.absolute(&file))
        };
        let launch =
            Launch { command, script, folder: Path::new(&self.home.workspace).join(folder).components().collect() };
        self.with_files(|runner| runner.task_with(frame, Work::Launch(launch), Values::new()).map(drop))
    }

    fn show_script(&mut self, frame: &Frame, text: &str, shell: &str) {
        let text = self.log.masker.mask(text);
        self.log.line(&format!("##[group]{}", heading(&text)));
        for line in text.trim_end_matches('\n').lines() {
            self.log.line(&format!("\x1b[36;1m{line}\x1b[0m"));
        }
        self.log.line(&format!("shell: {shell}"));
        self.end_heading(frame);
    }

    pub fn end_heading(&mut self, frame: &Frame) {
        self.log.table("env", &self.env(frame));
        self.log.line("##[endgroup]");
    }
}

pub fn heading(script: &str) -> String {
    format!("Run {}", script.trim_start().lines().next().unwrap_or_default())
}
