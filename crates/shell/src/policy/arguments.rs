//! A command's arguments, held against its rules for subcommands and flags.

use super::Rules;
use crate::syntax::{Refusal, excerpt, refuse};

/// A list longer than this is no help in a one-line refusal.
const LONGEST_LISTING: usize = 16;

impl Rules {
    pub fn check(&self, name: &str, arguments: &[Vec<u8>]) -> Result<(), Refusal> {
        if !self.restricts() {
            return Ok(());
        }
        let (flags, operands) = self.sort_out(arguments);
        if let Some(allowed) = &self.subcommands {
            let words = || operands.iter().map(|&index| arguments[index].as_slice());
            // Too few words name no subcommand, and get the program's own usage.
            let leads_to =
                |entry: &String| entry.split(' ').zip(words()).all(|(expected, word)| expected.as_bytes() == word);
            if !operands.is_empty() && !allowed.iter().any(leads_to) {
                let first = &arguments[operands[0]];
                let is_group = allowed.iter().any(|entry| entry.split(' ').next().map(str::as_bytes) == Some(first));
                let shown: Vec<_> = words().take(1 + usize::from(is_group)).collect();
                return self.refusal(name, &shown.join(&b' '), allowed);
            }
        }
        let listed = self.flags.as_deref();
        let is_unlisted =
            |flag: &[u8]| listed.is_some_and(|listed| !listed.iter().any(|entry| entry.as_bytes() == flag));
        match flags.iter().find(|flag| is_unlisted(flag) || self.denies(flag)) {
            Some(flag) => self.refusal(name, flag, listed.unwrap_or_default()),
            None => Ok(()),
        }
    }

    /// The index of the first argument that is neither a flag nor a flag's value.
    pub fn first_operand(&self, arguments: &[Vec<u8>]) -> Option<usize> {
        self.sort_out(arguments).1.first().copied()
    }

    /// The flags, one by one and without their values, and the indices of the operands.
    fn sort_out(&self, arguments: &[Vec<u8>]) -> (Vec<Vec<u8>>, Vec<usize>) {
        let takes_value = |flag: &[u8]| self.value_flags.iter().any(|entry| entry.as_bytes() == flag);
        let mut flags = Vec::new();
        let mut operands = Vec::new();
        let mut rest = arguments.iter().enumerate();
        while let Some((index, argument)) = rest.next() {
            let mut value_follows = false;
            match argument.as_slice() {
                b"--" => operands.extend(rest.by_ref().map(|(index, _)| index)),
                [b'-', second, ..] if *second == b'-' || self.mentions(argument) => {
                    flags.extend(argument.split(|&byte| byte == b'=').next().map(<[u8]>::to_vec));
                    value_follows = takes_value(argument);
                }
                // A count, as in `head -5`.
                [b'-', digits @ ..] if !digits.is_empty() && digits.iter().all(u8::is_ascii_digit) => {}
                [b'-', letters @ ..] if !letters.is_empty() => {
                    let valued = letters.iter().position(|&letter| takes_value(&[b'-', letter]));
                    let count = valued.map_or(letters.len(), |position| position + 1);
                    flags.extend(letters[..count].iter().map(|&letter| vec![b'-', letter]));
                    value_follows = valued == Some(letters.len() - 1);
                }
                _ => operands.push(index),
            }
            if value_follows {
                rest.next();
            }
        }
        (flags, operands)
    }

    fn mentions(&self, flag: &[u8]) -> bool {
        let mut known = self.flags.iter().flatten().chain(self.denied_flags()).chain(&self.value_flags);
        known.any(|entry| entry.as_bytes() == flag)
    }

    /// Most programs take `--out` for `--output`.
    fn denies(&self, flag: &[u8]) -> bool {
        let mut denied = self.denied_flags().iter().map(String::as_bytes);
        denied.any(|entry| entry == flag || (flag.len() > 2 && flag.starts_with(b"--") && entry.starts_with(flag)))
    }

    fn refusal(&self, name: &str, what: &[u8], allowed: &[String]) -> Result<(), Refusal> {
        let hint = match &self.hint {
            Some(hint) if name == "git" => super::git::instead_of(what).unwrap_or(hint).to_owned(),
            Some(hint) => hint.clone(),
            None if (1..=LONGEST_LISTING).contains(&allowed.len()) => {
                format!("the policy allows {}", allowed.join(", "))
            }
            None => "the policy leaves it out".into(),
        };
        refuse(format!("`{name} {}` is not allowed: {hint}", excerpt(what)))
    }
}
