//! Brace expansion: `{a,b}`, `{1..10..2}` and `{a..f}`.

use super::super::syntax::{Refusal, Unit, Word, refuse};
use super::within_limits;

/// This also bounds the nesting, and so the recursion.
const MAX_BRACES: usize = 128;

const OPEN: Unit = Unit::Bare(b'{');
const CLOSE: Unit = Unit::Bare(b'}');
const COMMA: Unit = Unit::Bare(b',');
const DOT: Unit = Unit::Bare(b'.');

type Words = Vec<Vec<Unit>>;

pub fn expand(units: &[Unit]) -> Result<Words, Refusal> {
    if units.iter().filter(|unit| **unit == OPEN).count() > MAX_BRACES {
        return refuse(format!("a word can have at most {MAX_BRACES} unquoted braces"));
    }
    let mut words = vec![Vec::new()];
    let mut rest = units;
    while let Some((open, close)) = first_group(rest) {
        let inside = &rest[open + 1..close];
        let has_comma = inside.iter().any(|unit| matches!(unit, Unit::Bare(b',') | Unit::Quoted(b',')));
        let choices = if has_comma {
            alternatives(inside)?
        } else {
            sequence(inside)?.unwrap_or_else(|| vec![rest[open..=close].to_vec()])
        };
        words = product(&words, &rest[..open], &choices)?;
        rest = &rest[close + 1..];
    }
    product(&words, rest, &[Vec::new()])
}

/// Each unit's index, for those outside any inner braces.
fn outermost(units: &[Unit]) -> impl Iterator<Item = usize> {
    let mut depth = 0;
    (0..units.len()).filter(move |&index| {
        let outside = depth == 0;
        match units[index] {
            OPEN => depth += 1,
            CLOSE if !outside => depth -= 1,
            _ => {}
        }
        outside
    })
}

/// The first `{` that has a `,` or `..` of its own and then a `}`.
fn first_group(units: &[Unit]) -> Option<(usize, usize)> {
    // A leading `{}` is left alone, for the sake of find and xargs.
    let opens = |&index: &usize| units[index] == OPEN && !(index == 0 && units.get(1) == Some(&CLOSE));
    (0..units.len()).filter(opens).find_map(|open| {
        let rest = &units[open + 1..];
        let mut indices = outermost(rest);
        indices.find(|&index| match rest[index..] {
            [DOT, DOT, CLOSE, ..] => false,
            [COMMA, ..] | [DOT, DOT, ..] => true,
            _ => false,
        })?;
        let close = indices.find(|&index| rest[index] == CLOSE)?;
        Some((open, open + 1 + close))
    })
}

fn alternatives(inside: &[Unit]) -> Result<Words, Refusal> {
    let mut words = Vec::new();
    let mut start = 0;
    let mut bytes = 0;
    for end in outermost(inside).filter(|&index| inside[index] == COMMA).chain([inside.len()]) {
        let choices = expand(&inside[start..end])?;
        bytes += size(&choices);
        words.extend(choices);
        within_limits(words.len(), bytes)?;
        start = end + 1;
    }
    Ok(words)
}

fn size(words: &[Vec<Unit>]) -> usize {
    words.iter().map(Vec::len).sum()
}

fn product(starts: &[Vec<Unit>], middle: &[Unit], ends: &[Vec<Unit>]) -> Result<Words, Refusal> {
    let count = starts.len() * ends.len();
    within_limits(count, size(starts) * ends.len() + count * middle.len() + size(ends) * starts.len())?;
    let joined = starts.iter().flat_map(|start| ends.iter().map(move |end| [start, middle, end].concat()));
    Ok(joined.collect())
}

/// `None` if the text is no sequence, and so stands for itself.
fn sequence(inside: &[Unit]) -> Result<Option<Words>, Refusal> {
    let word = Word(inside.to_vec());
    let text = String::from_utf8_lossy(&word.text()).into_owned();
    let (first, last, step) = match text.split("..").collect::<Vec<_>>()[..] {
        _ if !word.is_bare() => return Ok(None),
        [first, last] => (first, last, Ok(1)),
        [first, last, step] => (first, last, step.parse::<i64>()),
        _ => return Ok(None),
    };
    let Ok(step) = step else { return Ok(None) };
    let bare = |text: String| text.bytes().map(Unit::Bare).collect();
    if let (Ok(from), Ok(to)) = (first.parse(), last.parse()) {
        let is_padded = |number: &str| {
            number.strip_prefix('-').unwrap_or(number).strip_prefix('0').is_some_and(|rest| !rest.is_empty())
        };
        let width = if is_padded(first) || is_padded(last) { first.len().max(last.len()) } else { 0 };
        let pad = |number: i64| {
            let digits = number.unsigned_abs().to_string();
            let sign = if number < 0 { "-" } else { "" };
            [sign, &"0".repeat(width.saturating_sub(sign.len() + digits.len())), &digits].concat()
        };
        return Ok(Some(steps(from, to, step, width)?.map(pad).map(bare).collect()));
    }
    match (first.as_bytes(), last.as_bytes()) {
        (&[from], &[to]) if from.is_ascii_alphabetic() && to.is_ascii_alphabetic() => {
            if from.is_ascii_lowercase() != to.is_ascii_lowercase() {
                return refuse("a range of letters must keep to one case, as in `{a..z}`");
            }
            Ok(Some(steps(from.into(), to.into(), step, 1)?.map(|letter| vec![Unit::Bare(letter as u8)]).collect()))
        }
        _ => Ok(None),
    }
}

fn steps(from: i64, to: i64, step: i64, width: usize) -> Result<impl Iterator<Item = i64>, Refusal> {
    let stride = step.unsigned_abs().max(1);
    let count = ((from.abs_diff(to) / stride) as usize).saturating_add(1);
    within_limits(count, count.saturating_mul(width))?;
    let distances = (0..count as u64).map(move |index| index * stride);
    Ok(distances
        .map(move |far| if from <= to { from.wrapping_add_unsigned(far) } else { from.wrapping_sub_unsigned(far) }))
}
