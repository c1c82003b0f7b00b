//! Splitting xargs's input into items as it arrives.

use std::os::fd::BorrowedFd;

use super::options::{Grouping, Options};
use crate::cancel::{Stop, Watch};
use crate::report::Ending;

/// Why xargs ends before its input does.
pub enum Halt {
    /// Its own message and status.
    Error(String, u8),
    Ended(Ending),
    Stopped(Stop),
}

impl Halt {
    pub fn too_long() -> Self {
        Halt::Error("argument line too long".into(), 1)
    }
}

impl From<Stop> for Halt {
    fn from(stop: Stop) -> Self {
        Halt::Stopped(stop)
    }
}

pub struct Item {
    pub text: Vec<u8>,
    pub ends_line: bool,
}

pub struct Items<'a> {
    input: BorrowedFd<'a>,
    options: &'a Options,
    watch: &'a Watch<'a>,
    buffered: std::vec::IntoIter<u8>,
    has_ended: bool,
    /// Whether an item was cut short at a NUL, which no argument can hold.
    met_nul: bool,
    has_warned: bool,
}

impl<'a> Items<'a> {
    pub fn new(input: BorrowedFd<'a>, options: &'a Options, watch: &'a Watch<'a>) -> Self {
        Items {
            input,
            options,
            watch,
            buffered: Default::default(),
            has_ended: false,
            met_nul: false,
            has_warned: false,
        }
    }

    pub fn has_ended(&self) -> bool {
        self.has_ended
    }

    /// True once, after the first item that was cut short at a NUL.
    pub fn take_nul_warning(&mut self) -> bool {
        self.met_nul && !std::mem::replace(&mut self.has_warned, true)
    }

    pub fn next(&mut self) -> Result<Option<Item>, Halt> {
        let mut item = match self.options.delimiter {
            Some(delimiter) => self.delimited(delimiter)?,
            None => self.quoted()?.filter(|item| Some(&item.text) != self.options.end_marker.as_ref()),
        };
        if let Some(Item { text, .. }) = &mut item
            && let Some(index) = memchr::memchr(0, text)
        {
            text.truncate(index);
            self.met_nul = true;
        }
        Ok(item)
    }

    fn byte(&mut self) -> Result<Option<u8>, Stop> {
        if self.buffered.len() == 0 && !self.has_ended {
            self.watch.readable(&[self.input])?;
            let mut buffer = vec![0; 16 << 10];
            let count = nix::unistd::read(self.input, &mut buffer).map_err(std::io::Error::from)?;
            buffer.truncate(count);
            (self.buffered, self.has_ended) = (buffer.into_iter(), count == 0);
        }
        Ok(self.buffered.next())
    }

    fn push(&self, text: &mut Vec<u8>, byte: u8) -> Result<(), Halt> {
        text.push(byte);
        if text.len() >= self.options.max_size { Err(Halt::too_long()) } else { Ok(()) }
    }

    fn delimited(&mut self, delimiter: u8) -> Result<Option<Item>, Halt> {
        let mut text = Vec::new();
        loop {
            match self.byte()? {
                None if text.is_empty() => return Ok(None),
                Some(byte) if byte != delimiter => self.push(&mut text, byte)?,
                _ => {
                    return Ok(Some(Item { text, ends_line: true }));
                }
            }
        }
    }

    fn quoted(&mut self) -> Result<Option<Item>, Halt> {
        let takes_lines = matches!(self.options.grouping, Grouping::Replace(_));
        let mut text = Vec::new();
        let mut has_begun = false;
        loop {
            match self.byte()? {
                None => {
                    return Ok((!text.is_empty()).then_some(Item { text, ends_line: true }));
                }
                Some(b' ' | b'\t'..=b'\r') if !has_begun => continue,
                Some(b'\n') => {
                    return Ok(Some(Item { text, ends_line: true }));
                }
                // A line that ends in a blank goes on in the next.
                Some(b' ' | b'\t') if !takes_lines => {
                    return Ok(Some(Item { text, ends_line: false }));
                }
                Some(b'\\') => self.byte()?.map_or(Ok(()), |byte| self.push(&mut text, byte))?,
                Some(quote @ (b'\'' | b'"')) => self.until(quote, &mut text)?,
                Some(byte) => self.push(&mut text, byte)?,
            }
            has_begun = true;
        }
    }

    fn until(&mut self, quote: u8, text: &mut Vec<u8>) -> Result<(), Halt> {
        while let Some(byte) = self.byte()?.filter(|&byte| byte != b'\n') {
            if byte == quote {
                return Ok(());
            }
            self.push(text, byte)?;
        }
        let kind = if quote == b'"' { "double" } else { "single" };
        Err(Halt::Error(
            format!("unmatched {kind} quote; by default quotes are special to xargs unless you use the -0 option"),
            1,
        ))
    }
}
