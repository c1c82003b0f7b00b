//! A list flag's value, which is a CSV record, with Go's errors.

/// The fields of the first CSV record in `text`.
pub fn record(text: &str) -> Result<Vec<String>, String> {
    let text = text.replace("\r\n", "\n");
    if text.is_empty() {
        return Ok(Vec::new());
    }
    let mut rest = text.trim_start_matches('\n');
    if rest.is_empty() {
        return Err("EOF".into());
    }
    let mut fields = Vec::new();
    loop {
        let field = match rest.strip_prefix('"') {
            Some(quoted) => quoted_field(quoted),
            None => plain_field(rest),
        };
        let (field, after) = field.map_err(|(left, problem)| csv_error(&text[..text.len() - left], problem))?;
        fields.push(field);
        match after.strip_prefix(',') {
            Some(next) => rest = next,
            None => return Ok(fields),
        }
    }
}

/// A field and what follows it; or how many bytes were left at the fault, and the fault.
type Field<'a> = Result<(String, &'a str), (usize, &'static str)>;

fn plain_field(text: &str) -> Field<'_> {
    let (field, after) = text.split_at(text.find([',', '\n']).unwrap_or(text.len()));
    match field.find('"') {
        Some(at) => Err((text.len() - at, "bare \" in non-quoted-field")),
        None => Ok((field.to_owned(), after)),
    }
}

fn quoted_field(mut text: &str) -> Field<'_> {
    const PROBLEM: &str = "extraneous or missing \" in quoted-field";
    let mut field = String::new();
    loop {
        let (part, after) = text.split_once('"').ok_or((0, PROBLEM))?;
        field.push_str(part);
        match after.bytes().next() {
            Some(b'"') => field.push('"'),
            Some(b',' | b'\n') | None => return Ok((field, after)),
            Some(_) => return Err((after.len() + 1, PROBLEM)),
        }
        text = &after[1..];
    }
}

fn csv_error(before: &str, problem: &str) -> String {
    let line = before.matches('\n').count() + 1;
    let column = before.rsplit('\n').next().unwrap_or_default().len() + 1;
    let record = if line > 1 { "record on line 1; " } else { "" };
    format!("{record}parse error on line {line}, column {column}: {problem}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn slices_are_csv_records() {
        assert_eq!(record(r#""a,b", c,"d""e","#).unwrap(), ["a,b", " c", "d\"e", ""]);
        assert!(record("").unwrap().is_empty());
        assert_eq!(record("a\"b").unwrap_err(), "parse error on line 1, column 2: bare \" in non-quoted-field");
        assert!(record("\"a").unwrap_err().starts_with("parse error on line 1, column 3: extraneous"));
    }
}
