//! Go's regular expressions on the `regex` crate.
//!
//! The two dialects differ in small ways: Go's `\d`, `\s`, `\w` and `\b` are ASCII, a brace that
//! starts no count is a literal, and classes have no set operators.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use regex::Regex;

use crate::limits;

const CACHED_PATTERNS: usize = 32;
const MAX_COUNT: u32 = 1000;
/// What compiling costs, in interpreter steps: for a byte of the pattern, and for a class such as `\pL`.
const STEPS_PER_BYTE: usize = 50;
const STEPS_PER_PROPERTY: usize = 10_000;
const NAMED_CLASSES: &str = "alnum alpha ascii blank cntrl digit graph lower print punct space upper word xdigit";

thread_local! {
    static CACHE: RefCell<BTreeMap<String, (Rc<Regex>, usize)>> = const { RefCell::new(BTreeMap::new()) };
}

/// Fails with Go's message. A search cannot be stopped, so the worst that one of `subject` can cost is paid here.
pub fn compile(pattern: &str, subject: &str) -> Result<Rc<Regex>, String> {
    let cached = CACHE.with_borrow(|cache| cache.get(pattern).cloned());
    let (regex, copies) = cached.map_or_else(|| build(pattern), Ok)?;
    limits::spend(subject.len().saturating_mul(copies + pattern.len() / 8) / 8);
    Ok(regex)
}

/// The expression, and how many copies of its parts its counts make.
fn build(pattern: &str) -> Result<(Rc<Regex>, usize), String> {
    limits::spend(pattern.len().saturating_mul(STEPS_PER_BYTE));
    let (translated, copies) = translate(pattern)?;
    let properties = pattern.matches(r"\p").count() + pattern.matches(r"\P").count();
    limits::spend(copies * STEPS_PER_BYTE + (properties + copies * properties.min(1)) * STEPS_PER_PROPERTY);
    let built = (Rc::new(Regex::new(&translated).map_err(|error| reword(&error, pattern))?), copies);
    CACHE.with_borrow_mut(|cache| {
        if cache.len() == CACHED_PATTERNS {
            cache.pop_last();
        }
        cache.insert(pattern.to_owned(), built.clone())
    });
    Ok(built)
}

fn fault(what: &str, text: &str) -> String {
    format!("error parsing regexp: {what}: `{text}`")
}

fn reword(error: &regex::Error, pattern: &str) -> String {
    let text = error.to_string();
    let cause = text.rsplit("error: ").next().unwrap_or_default();
    // The message has the pattern on its second line, and carets under the fault on its third.
    let carets = text.lines().nth(2).unwrap_or_default().chars();
    let marked = text.lines().nth(1).unwrap_or_default().chars().zip(carets).filter(|(_, mark)| *mark == '^');
    let marked: String = marked.map(|(character, _)| character).collect();
    let what = match cause {
        "unclosed group" => "missing closing )",
        "unopened group" => "unexpected )",
        _ if cause.starts_with("invalid character class range") || cause.starts_with("Unicode property") => {
            return fault("invalid character class range", &marked);
        }
        _ if cause.starts_with("Compiled regex exceeds") => "expression too large",
        _ => cause,
    };
    fault(what, pattern)
}

fn translate(pattern: &str) -> Result<(String, usize), String> {
    let mut out = String::new();
    let mut rest = pattern;
    let mut can_repeat = false;
    // The largest product of nested counts: in the last item, and in each group that is open.
    let mut last = 1;
    let mut open = Vec::new();
    let mut copies = 0;
    while let Some(first) = rest.chars().next() {
        if let Some((length, count)) = repetition(rest)? {
            let operator = &rest[..length];
            if !can_repeat {
                return Err(fault("missing argument to repetition operator", operator));
            }
            if let Some((next, _)) = repetition(&rest[length..])? {
                return Err(fault("invalid nested repetition operator", &rest[..length + next]));
            }
            last *= count.max(1);
            if last > MAX_COUNT {
                return Err(fault("invalid repeat count", operator));
            }
            copies += if count > 1 { last as usize } else { 0 };
            out.push_str(operator);
            rest = &rest[length..];
            continue;
        }
        if let Some(largest) = open.last_mut() {
            *largest = last.max(*largest);
        }
        last = if first == ')' { open.pop().unwrap_or(1) } else { 1 };
        if first == '(' {
            open.push(1);
        }
        can_repeat = !matches!(first, '(' | '|');
        let length = match first {
            '\\' => escape(rest, &mut out)?,
            '[' => class(rest, &mut out)?,
            '(' => group(rest, &mut out)?,
            '{' | '}' | ']' => literal(first, &mut out),
            _ => {
                out.push(first);
                first.len_utf8()
            }
        };
        rest = &rest[length..];
    }
    Ok((out, copies))
}

fn literal(character: char, out: &mut String) -> usize {
    out.push_str(&regex::escape(character.encode_utf8(&mut [0; 4])));
    character.len_utf8()
}

/// The length of the repetition operator that starts `text`, with its lazy mark, and its count.
fn repetition(text: &str) -> Result<Option<(usize, u32)>, String> {
    let (length, count) = match text.as_bytes().first() {
        Some(b'*' | b'+' | b'?') => (1, 1),
        Some(b'{') => {
            let Some((inside, _)) = text[1..].split_once('}') else {
                return Ok(None);
            };
            let (low, high) = inside.split_once(',').unwrap_or((inside, inside));
            let high = if high.is_empty() { low } else { high };
            let (Ok(low), Ok(high)) = (low.parse::<u32>(), high.parse::<u32>()) else {
                return Ok(None);
            };
            if low > high || high > MAX_COUNT {
                return Err(fault("invalid repeat count", &text[..inside.len() + 2]));
            }
            (inside.len() + 2, high)
        }
        _ => return Ok(None),
    };
    Ok(Some((length + usize::from(text[length..].starts_with('?')), count)))
}

fn group(text: &str, out: &mut String) -> Result<usize, String> {
    let mut length = 1;
    if text.starts_with("(?<") || text.starts_with("(?P<") {
        let name = text.split_once('<').and_then(|(_, rest)| rest.split_once('>'));
        length = text.find('>').map_or(text.len(), |end| end + 1);
        let is_word = |name: &str| name.bytes().all(|b| b.is_ascii_alphanumeric() || b == b'_');
        if !name.is_some_and(|(name, _)| !name.is_empty() && is_word(name)) {
            return Err(fault("invalid named capture", &text[..length]));
        }
    } else if let Some(flags) = text.strip_prefix("(?") {
        let after = flags.trim_start_matches(['i', 'm', 's', 'U', '-']);
        length = text.len() - after.len() + after.chars().next().map_or(0, char::len_utf8);
        if !after.starts_with([':', ')']) {
            return Err(fault("invalid or unsupported Perl syntax", &text[..length]));
        }
    }
    out.push_str(&text[..length]);
    Ok(length)
}

fn escape(text: &str, out: &mut String) -> Result<usize, String> {
    let Some(letter) = text[1..].chars().next() else {
        return Err(fault("trailing backslash at end of expression", ""));
    };
    let mut length = 1 + letter.len_utf8();
    match letter {
        'd' => out.push_str("[0-9]"),
        'D' => out.push_str("[^0-9]"),
        'w' => out.push_str("[0-9A-Za-z_]"),
        'W' => out.push_str("[^0-9A-Za-z_]"),
        's' => out.push_str(r"[\t\n\f\r ]"),
        'S' => out.push_str(r"[^\t\n\f\r ]"),
        'b' => out.push_str(r"(?-u:\b)"),
        'B' => out.push_str(r"(?-u:\B)"),
        'Q' => {
            let quoted = text[2..].split(r"\E").next().unwrap_or_default();
            out.push_str(&regex::escape(quoted));
            length = text.len().min(quoted.len() + 4);
        }
        'p' | 'P' if text[2..].starts_with("{^") => {
            length = text.find('}').map_or(text.len(), |end| end + 1);
            out.extend([if letter == 'p' { r"\P{" } else { r"\p{" }, &text[4..length]]);
        }
        'p' | 'P' | 'x' if text[2..].starts_with('{') => {
            length = text.find('}').map_or(text.len(), |end| end + 1);
            out.push_str(&text[..length]);
        }
        'p' | 'P' | 'x' | 'A' | 'z' | 'a' | 'f' | 'n' | 'r' | 't' | 'v' => out.push_str(&text[..2]),
        '0'..='7' if letter == '0' || text[2..].starts_with(|c: char| c.is_digit(8)) => {
            let mut code = 0;
            length = 1;
            for digit in text[1..].chars().take(3).map_while(|c| c.to_digit(8)) {
                code = code * 8 + digit;
                length += 1;
            }
            out.push_str(&format!(r"\x{{{code:x}}}"));
        }
        _ if letter.is_ascii() && !letter.is_ascii_alphanumeric() => _ = literal(letter, out),
        _ => return Err(fault("invalid escape sequence", &text[..length])),
    }
    Ok(length)
}

fn class(text: &str, out: &mut String) -> Result<usize, String> {
    let start = if text.starts_with("[^") { 2 } else { 1 };
    out.push_str(&text[..start]);
    let mut at = start;
    let mut can_start_range = false;
    while let Some(first) = text[at..].chars().next() {
        let rest = &text[at..];
        if first == ']' && at > start {
            out.push(']');
            return Ok(at + 1);
        }
        let written = out.len();
        let ends_range = out.ends_with('-') && !out.ends_with(r"\-");
        let named = rest.strip_prefix("[:").and_then(|name| name.find(":]"));
        at += match (first, named) {
            ('\\', _) if rest[1..].starts_with(|c| "bBAz".contains(c) || (ends_range && "dDsSwW".contains(c))) => {
                return Err(fault("invalid escape sequence", &rest[..2]));
            }
            ('\\', _) => escape(rest, out)?,
            (_, Some(end))
                if !NAMED_CLASSES.split(' ').any(|name| name == rest[2..end + 2].trim_start_matches('^')) =>
            {
                return Err(fault("invalid character class range", &rest[..end + 4]));
            }
            (_, Some(end)) => {
                out.push_str(&rest[..end + 4]);
                end + 4
            }
            ('-', _) if can_start_range && !rest.starts_with("-]") => {
                out.push('-');
                1
            }
            _ => literal(first, out),
        };
        can_start_range = !ends_range && !out[written..].starts_with(['[', '-']);
    }
    Err(fault("missing closing ]", text))
}
