//! Questions on a terminal, which look and answer to keys as gh's do, and the user's editor.

use std::{fs, io, process};

use console::{Key, Term};

use crate::context::variable;
use crate::text::{display_width, quote};
use crate::{Context, Error, Result};

/// How many options show at once.
const PAGE: usize = 20;

/// The lines that a prompt has drawn, so that it can draw them again.
struct Screen<'a> {
    gh: &'a Context<'a>,
    question: &'a str,
    rows: usize,
}

impl<'a> Screen<'a> {
    fn new(gh: &'a Context, question: &'a str) -> Self {
        Self { gh, question, rows: 0 }
    }

    fn tint(&self, code: &str, text: &str) -> String {
        if self.gh.colors().enabled { format!("\x1b[{code}m{text}\x1b[0m") } else { text.to_owned() }
    }

    /// Shows the question, with `rest` after it.
    fn draw(&mut self, rest: &str) -> Result {
        let text = format!("{}{}{rest}", self.tint("0;1;92", "? "), self.tint("0;1;99", self.question));
        let up = if self.rows > 1 { format!("\x1b[{}A", self.rows - 1) } else { String::new() };
        write!(self.gh.out(), "{up}\r\x1b[J{text}")?;
        let width = self.gh.width().max(1);
        self.rows = text.split('\n').map(|line| display_width(line).div_ceil(width).max(1)).sum();
        Ok(self.gh.out().flush()?)
    }

    fn answer(mut self, answer: &str) -> Result {
        self.draw(&format!(" {}\n", self.tint("0;36", answer)))
    }

    fn key(&self) -> Result<Key> {
        match Term::stdout().read_key_raw() {
            Ok(Key::CtrlC) => Err(self.interrupted()),
            Ok(Key::Unknown) if !Term::stdout().is_term() => Err(Error::new("could not prompt: not a terminal")),
            Ok(Key::Char('\x04')) => Ok(Key::Enter),
            Ok(key) => Ok(key),
            Err(error) if error.kind() == io::ErrorKind::Interrupted => Err(self.interrupted()),
            Err(error) => Err(Error::from(error).context("could not prompt")),
        }
    }

    fn interrupted(&self) -> Error {
        _ = writeln!(self.gh.err(), "\n");
        Error::cancelled()
    }

    /// Reads a line after `hint`, showing it through `echo`.
    fn line(&mut self, hint: &str, echo: fn(&str) -> String) -> Result<String> {
        let mut before = String::new();
        let mut after = String::new();
        loop {
            self.draw(&format!(
                " {hint}{}{}",
                echo(&format!("{before}{after}")),
                "\x08".repeat(display_width(&after))
            ))?;
            match self.key()? {
                Key::Enter => return Ok(before + &after),
                Key::Backspace => _ = before.pop(),
                Key::Del if !after.is_empty() => _ = after.remove(0),
                Key::ArrowLeft => after.insert_str(0, &before.pop().map(String::from).unwrap_or_default()),
                Key::ArrowRight if !after.is_empty() => before.push(after.remove(0)),
                Key::Home => after.insert_str(0, &std::mem::take(&mut before)),
                Key::End => before.push_str(&std::mem::take(&mut after)),
                Key::Char(c) if !c.is_control() => before.push(c),
                _ => {}
            }
        }
    }

    fn complain(&mut self, problem: &str) -> Result {
        let up = if self.rows > 1 { format!("\x1b[{}A", self.rows - 1) } else { String::new() };
        self.rows = 0;
        let complaint = self.tint("0;31", &format!("X Sorry, your reply was invalid: {problem}"));
        Ok(writeln!(self.gh.out(), "{up}\r\x1b[J{complaint}")?)
    }

    /// Lets the user move through `options` and filter them. With `ticks`, several can be chosen.
    fn menu(&mut self, options: &[&str], mut cursor: usize, mut ticks: Option<&mut [bool]>) -> Result<usize> {
        let mut filter = String::new();
        loop {
            let matches = |at: &usize| options[*at].to_lowercase().contains(&filter.to_lowercase());
            let shown: Vec<_> = (0..options.len()).filter(matches).collect();
            cursor = cursor.min(shown.len().saturating_sub(1));
            self.draw(&self.menu_text(options, &shown, cursor, &filter, ticks.as_deref()))?;
            match (self.key()?, shown.get(cursor), ticks.as_deref_mut()) {
                (Key::Enter, Some(&chosen), _) => return Ok(chosen),
                (Key::Enter, None, Some(_)) => return Ok(0),
                (Key::ArrowUp, Some(_), _) => cursor = (cursor + shown.len() - 1) % shown.len(),
                (Key::ArrowDown | Key::Tab, Some(_), _) => cursor = (cursor + 1) % shown.len(),
                (Key::Char(' '), Some(&at), Some(ticks)) => {
                    ticks[at] = !ticks[at];
                    filter.clear();
                }
                (key @ (Key::ArrowLeft | Key::ArrowRight), _, Some(ticks)) => {
                    shown.iter().for_each(|&at| ticks[at] = key == Key::ArrowRight);
                    filter.clear();
                }
                (Key::Backspace, ..) => _ = filter.pop(),
                (Key::Char(c), ..) if !c.is_control() => filter.push(c),
                _ => {}
            }
        }
    }

    fn menu_text(
        &self,
        options: &[&str],
        shown: &[usize],
        cursor: usize,
        filter: &str,
        ticks: Option<&[bool]>,
    ) -> String {
        let hint = match ticks {
            Some(_) => "[Use arrows to move, space to select, <right> to all, <left> to none, type to filter]",
            None => "[Use arrows to move, type to filter]",
        };
        let filter = if filter.is_empty() { String::new() } else { self.tint("0;1;99", &format!(" {filter}")) };
        let first = cursor.saturating_sub(PAGE / 2).min(shown.len().saturating_sub(PAGE));
        let line = |(row, &at): (usize, &usize)| {
            let mark = if row == cursor { self.tint("0;1;36", ">") } else { " ".to_owned() };
            match ticks {
                Some(ticks) if ticks[at] => {
                    format!("{mark} {}  {}\n", self.tint("0;32", "[x]"), options[at])
                }
                Some(_) => format!("{mark} [ ]  {}\n", options[at]),
                None if row == cursor => format!("{mark} {}\n", self.tint("0;1;36", options[at])),
                None => format!("{mark} {}\n", options[at]),
            }
        };
        let lines: String = shown.iter().enumerate().skip(first).take(PAGE).map(line).collect();
        format!("{filter}  {}\n{lines}", self.tint("0;36", hint))
    }
}

/// The editor comes only from the caller's environment, never from the world.
fn editor() -> Vec<String> {
    let line = ["GH_EDITOR", "GIT_EDITOR", "VISUAL", "EDITOR"].into_iter().find_map(variable);
    line.and_then(|line| shlex::split(&line)).filter(|words| !words.is_empty()).unwrap_or_else(|| vec!["nano".into()])
}

impl Context<'_> {
    /// Whether there is a person to ask.
    pub fn can_prompt(&self) -> bool {
        self.is_terminal()
            && self.stdin_is_terminal()
            && std::env::var_os("GH_PROMPT_DISABLED").is_none()
            && self.settings().map_or(true, |settings| settings.is_enabled("prompt"))
    }

    /// Asks for a line; an empty one means `default`.
    pub fn input(&self, question: &str, default: &str) -> Result<String> {
        let mut screen = Screen::new(self, question);
        let hint = if default.is_empty() { String::new() } else { format!("({default}) ") };
        let typed = screen.line(&hint, str::to_owned)?;
        let answer = if typed.is_empty() { default.to_owned() } else { typed };
        screen.answer(&answer)?;
        Ok(answer)
    }

    pub fn password(&self, question: &str) -> Result<String> {
        let secret = Screen::new(self, question).line("", |typed| "*".repeat(typed.chars().count()))?;
        writeln!(self.out())?;
        Ok(secret)
    }

    pub fn confirm(&self, question: &str, default: bool) -> Result<bool> {
        let mut screen = Screen::new(self, question);
        let answer = loop {
            let typed = screen.line(if default { "(Y/n) " } else { "(y/N) " }, str::to_owned)?;
            match typed.to_lowercase().as_str() {
                "" => break default,
                "y" | "yes" => break true,
                "n" | "no" => break false,
                _ => screen.complain(&format!("{} is not a valid answer, please try again.", quote(&typed)))?,
            }
        };
        screen.answer(if answer { "Yes" } else { "No" })?;
        Ok(answer)
    }

    /// Asks until the user has typed `name`.
    pub fn confirm_deletion(&self, name: &str) -> Result {
        let question = format!("Type {name} to confirm deletion:");
        let mut screen = Screen::new(self, &question);
        loop {
            let typed = screen.line("", str::to_owned)?;
            if typed.eq_ignore_ascii_case(name) {
                return screen.answer(&typed);
            }
            screen.complain(&format!("You entered {typed}"))?;
        }
    }

    /// Asks for one of `options`, starting at `default`, and returns its index.
    pub fn select(&self, question: &str, options: &[impl AsRef<str>], default: usize) -> Result<usize> {
        let options: Vec<_> = options.iter().map(AsRef::as_ref).collect();
        if options.is_empty() {
            return Err(Error::new("could not prompt: please provide options to select from"));
        }
        let mut screen = Screen::new(self, question);
        let chosen = screen.menu(&options, default, None)?;
        screen.answer(options[chosen])?;
        Ok(chosen)
    }

    /// Asks for any of `options`, with `defaults` ticked, and returns their indexes.
    pub fn select_many(&self, question: &str, options: &[impl AsRef<str>], defaults: &[String]) -> Result<Vec<usize>> {
        let options: Vec<_> = options.iter().map(AsRef::as_ref).collect();
        let mut ticks: Vec<_> = options.iter().map(|option| defaults.iter().any(|default| default == option)).collect();
        let mut screen = Screen::new(self, question);
        screen.menu(&options, 0, Some(&mut ticks))?;
        let chosen: Vec<_> = (0..options.len()).filter(|&at| ticks[at]).collect();
        screen.answer(&chosen.iter().map(|&at| options[at]).collect::<Vec<_>>().join(", "))?;
        Ok(chosen)
    }

    pub fn wait_for_enter(&self) -> Result {
        self.out().flush()?;
        Ok(io::stdin().read_line(&mut String::new()).map(drop)?)
    }

    pub fn editor_name(&self) -> String {
        editor()[0].rsplit('/').next().unwrap_or_default().to_owned()
    }

    /// Offers to open the editor on `text`. If `optional`, Enter keeps the text as it is.
    pub fn offer_editor(&self, question: &str, text: &str, optional: bool) -> Result<String> {
        let mut screen = Screen::new(self, question);
        let name = self.editor_name();
        let hint = format!("[(e) to launch {name}{}] ", if optional { ", enter to skip" } else { "" });
        screen.draw(&format!(" {}", screen.tint("0;36", &hint)))?;
        let text = loop {
            match screen.key()? {
                Key::Char('e') => break self.edit_text(text)?,
                Key::Enter if optional => break text.to_owned(),
                _ => {}
            }
        };
        screen.answer("<Received>")?;
        Ok(text)
    }

    /// Opens the user's editor on `text`, and returns what they saved.
    pub fn edit_text(&self, text: &str) -> Result<String> {
        self.require_disk()?;
        self.out().flush()?;
        let file = tempfile::Builder::new().suffix(".md").tempfile()?;
        fs::write(&file, text)?;
        let words = editor();
        let status = process::Command::new(&words[0]).args(&words[1..]).arg(file.path()).status();
        let status = status.map_err(|error| match error.kind() {
            io::ErrorKind::NotFound => {
                Error::new(format!("exec: {}: executable file not found in $PATH", quote(&words[0])))
            }
            _ => Error::file("exec", &words[0], &error),
        })?;
        match status.code() {
            Some(0) => Ok(String::from_utf8_lossy(&fs::read(&file)?).trim_start_matches('\u{feff}').to_owned()),
            code => Err(Error::new(format!("exit status {}", code.unwrap_or(-1)))),
        }
    }
}
