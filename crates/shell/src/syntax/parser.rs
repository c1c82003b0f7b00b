//! The grammar of a line: `[cd DIR &&]... COMMAND [| COMMAND]... [|| FALLBACK] [;]`.

use super::cursor::Cursor;
use super::redirect::{self, Documents};
use super::word::{self, Word};
use super::{Command, Line, MAX_LENGTH, MAX_STAGES, Refusal, ends_in_backslash, excerpt, refuse, unfinished};

const BATCH: &str = "send the commands separately, as a batch";

pub fn parse(text: &str) -> Result<Line, Refusal> {
    if text.len() > MAX_LENGTH {
        return refuse(format!("the command is longer than {MAX_LENGTH} bytes"));
    }
    if text.contains('\0') {
        return refuse("the command holds a NUL byte");
    }
    // Whether bash keeps it depends on how the earlier lines were quoted.
    if text.contains('\n') && ends_in_backslash(text) {
        return unfinished("the last line ends in a backslash");
    }
    let cursor = Cursor::new(text.as_bytes());
    Parser { cursor, documents: Documents::default(), commands: 0 }.line()
}

struct Parser<'a> {
    cursor: Cursor<'a>,
    documents: Documents,
    commands: usize,
}

impl Parser<'_> {
    fn line(mut self) -> Result<Line, Refusal> {
        let mut line = Line::default();
        self.skip_blank_lines()?;
        if self.cursor.peek().is_none() {
            return Ok(line);
        }
        line.pipeline = self.pipeline()?;
        while matches!(line.pipeline.as_slice(), [only] if is_named(only, "cd")) && self.cursor.eat("&&") {
            line.directories.append(&mut line.pipeline);
            line.pipeline = self.pipeline()?;
        }
        if line.pipeline.iter().any(|command| is_named(command, "cd")) {
            return refuse("each command starts in the workspace, so `cd` only works as `cd DIR && COMMAND`");
        }
        if line.directories.iter().flat_map(|command| &command.words).any(Word::names_a_file) {
            return refuse(word::SUBSTITUTION);
        }
        if self.cursor.eat("||") {
            line.fallback = Some(self.fallback()?);
        }
        self.end()?;
        line.documents = self.documents.bodies;
        Ok(line)
    }

    fn pipeline(&mut self) -> Result<Vec<Command>, Refusal> {
        let mut pipeline = Vec::new();
        loop {
            let mut command = self.command()?;
            let continues = !self.cursor.sees("||") && self.cursor.eat("|");
            if continues && self.cursor.eat("&") {
                command.output.stderr = command.output.stdout;
            }
            pipeline.push(command);
            if !continues {
                return Ok(pipeline);
            }
        }
    }

    fn fallback(&mut self) -> Result<Command, Refusal> {
        let mut pipeline = self.pipeline()?;
        let is_simple = |command: &Command| ["true", ":", "echo"].iter().any(|name| is_named(command, name));
        match pipeline.pop() {
            Some(command) if pipeline.is_empty() && is_simple(&command) && !self.cursor.sees("||") => Ok(command),
            _ => refuse(format!("`||` can only end a line, with `true`, `:` or `echo TEXT`: {BATCH}")),
        }
    }

    fn end(&mut self) -> Result<(), Refusal> {
        if self.cursor.sees("&&") {
            return refuse(format!("`&&` only follows a leading `cd DIR`: {BATCH}"));
        }
        if self.cursor.sees("&") {
            return refuse("`&` is not supported: run it in the foreground, and quote an `&` that is part of a URL");
        }
        let separator = if self.cursor.eat(";") { "`;`" } else { "a new line" };
        self.skip_blank_lines()?;
        if self.cursor.peek().is_some() {
            return refuse(format!("{separator} starts a second pipeline: {BATCH}"));
        }
        self.read_documents()
    }

    fn command(&mut self) -> Result<Command, Refusal> {
        self.commands += 1;
        if self.commands > MAX_STAGES {
            return refuse(format!("a line can have at most {MAX_STAGES} commands"));
        }
        self.skip_blank_lines()?;
        let mut command = Command::default();
        loop {
            self.cursor.skip_blanks();
            if redirect::comes_next(&self.cursor) {
                redirect::read(&mut self.cursor, b"", &mut command, &mut self.documents)?;
                continue;
            }
            let word = word::read(&mut self.cursor)?;
            if word.0.is_empty() {
                return self.finish(command);
            }
            if matches!(self.cursor.peek(), Some(b'<' | b'>')) && redirect::names_descriptor(&word) {
                redirect::read(&mut self.cursor, &word.text(), &mut command, &mut self.documents)?;
            } else if !command.words.is_empty() {
                command.words.push(word);
            } else if let Some(assignment) = word.assignment() {
                command.assignments.push(assignment);
            } else {
                refuse_keyword(&word)?;
                command.words.push(word);
            }
        }
    }

    fn finish(&mut self, command: Command) -> Result<Command, Refusal> {
        if matches!(self.cursor.peek(), Some(b'(' | b')')) {
            return refuse(format!(
                "subshells and functions are not supported: quote a parenthesis that is text, or {BATCH}"
            ));
        }
        if !command.words.is_empty() {
            return Ok(command);
        }
        if !command.assignments.is_empty() {
            return refuse("variables are not supported: write the value where it is used");
        }
        match self.cursor.peek() {
            None | Some(b'\n') => unfinished("an operator has nothing after it"),
            Some(byte) => refuse(format!("syntax error: a command is missing before `{}`", char::from(byte))),
        }
    }

    fn skip_blank_lines(&mut self) -> Result<(), Refusal> {
        self.cursor.skip_blanks();
        while self.cursor.eat("\n") {
            self.read_documents()?;
            self.cursor.skip_blanks();
        }
        Ok(())
    }

    fn read_documents(&mut self) -> Result<(), Refusal> {
        let Documents { headers, bodies } = &mut self.documents;
        for header in &headers[bodies.len()..] {
            bodies.push(header.read_body(&mut self.cursor)?);
        }
        Ok(())
    }
}

fn is_named(command: &Command, name: &str) -> bool {
    command.words.first().is_some_and(|word| word.text() == name.as_bytes())
}

fn refuse_keyword(word: &Word) -> Result<(), Refusal> {
    let text = word.text();
    let hint = match text.as_slice() {
        _ if !word.is_bare() => return Ok(()),
        b"for" | b"while" | b"until" | b"select" | b"do" | b"done" => {
            "pipe the items to `xargs -I{} COMMAND {}`, or use a batch"
        }
        b"if" | b"then" | b"elif" | b"else" | b"fi" | b"case" | b"esac" | b"[[" | b"!" => {
            "run the command and look at its exit code"
        }
        b"{" | b"}" | b"function" | b"coproc" => BATCH,
        b"time" => "leave it out",
        _ => return Ok(()),
    };
    refuse(format!("`{}` is not supported: {hint}", excerpt(&text)))
}
