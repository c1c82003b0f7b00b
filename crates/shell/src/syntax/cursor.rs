//! A position in a command line.

/// Bash drops a backslash and newline almost everywhere. So does this, but for the `raw` methods.
#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    rest: &'a [u8],
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a [u8]) -> Self {
        Cursor { rest: text }
    }

    pub fn peek(&mut self) -> Option<u8> {
        while let Some(rest) = self.rest.strip_prefix(b"\\\n") {
            self.rest = rest;
        }
        self.rest.first().copied()
    }

    pub fn take(&mut self) -> Option<u8> {
        self.peek();
        self.take_raw()
    }

    pub fn take_raw(&mut self) -> Option<u8> {
        self.rest.split_off_first().copied()
    }

    /// Moves past `expected` if it comes next.
    pub fn eat(&mut self, expected: &str) -> bool {
        let mut ahead = *self;
        let found = expected.bytes().all(|byte| ahead.take() == Some(byte));
        if found {
            *self = ahead;
        }
        found
    }

    pub fn sees(&self, expected: &str) -> bool {
        { *self }.eat(expected)
    }

    pub fn rest_raw(&self) -> &'a [u8] {
        self.rest
    }

    /// Everything before the next `end`, or all that is left; stops at that `end`.
    pub fn take_raw_until(&mut self, end: u8) -> &'a [u8] {
        let length = self.rest.iter().position(|&byte| byte == end);
        let (taken, rest) = self.rest.split_at(length.unwrap_or(self.rest.len()));
        self.rest = rest;
        taken
    }

    /// Skips spaces, tabs and a comment, up to the next token or newline.
    pub fn skip_blanks(&mut self) {
        while matches!(self.peek(), Some(b' ' | b'\t')) {
            self.take();
        }
        if self.peek() == Some(b'#') {
            self.take_raw_until(b'\n');
        }
    }
}
