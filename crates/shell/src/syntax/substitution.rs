//! The substitutions that agents use for a long argument: `"$(cat <<'EOF' ... EOF)"`,
//! `"$(cat FILE)"` and `"$(< FILE)"`.

use super::cursor::Cursor;
use super::heredoc::Header;
use super::word::{self, SUBSTITUTION, Unit, as_substituted};
use super::{Refusal, refuse};

/// Reads what follows `$(` in double quotes.
pub fn read(cursor: &mut Cursor) -> Result<Vec<Unit>, Refusal> {
    skip_blank_lines(cursor);
    let is_cat = ["cat ", "cat\t", "cat<"].iter().any(|start| cursor.sees(start)) && cursor.eat("cat");
    cursor.skip_blanks();
    let units = if is_cat && cursor.eat("<<") {
        here_document(cursor)?
    } else if cursor.eat("<") || is_cat {
        file_name(cursor)?
    } else {
        return refuse(SUBSTITUTION);
    };
    skip_blank_lines(cursor);
    if cursor.eat(")") { Ok(units) } else { refuse(SUBSTITUTION) }
}

fn here_document(cursor: &mut Cursor) -> Result<Vec<Unit>, Refusal> {
    let header = Header::read(cursor)?;
    cursor.skip_blanks();
    if !cursor.eat("\n") {
        return refuse(SUBSTITUTION);
    }
    Ok(as_substituted(header.read_substituted_body(cursor)?).into_iter().map(Unit::Quoted).collect())
}

fn file_name(cursor: &mut Cursor) -> Result<Vec<Unit>, Refusal> {
    cursor.skip_blanks();
    let word = word::read_plain(cursor)?;
    let name = word.text();
    let expands = word.0.iter().any(|unit| matches!(unit, Unit::Bare(b'*' | b'?' | b'[' | b'{' | b'~')));
    if name.is_empty() || name.starts_with(b"-") || expands {
        return refuse("\"$(cat FILE)\" takes the name of one file, with no flag or glob");
    }
    // The quote ends the name.
    Ok(name.into_iter().map(Unit::FileName).chain([Unit::Quote]).collect())
}

fn skip_blank_lines(cursor: &mut Cursor) {
    cursor.skip_blanks();
    while cursor.eat("\n") {
        cursor.skip_blanks();
    }
}
