//! A workflow's `${{ }}` expressions and `if` conditions.
//!
//! What only executing the workflow could tell, such as a step's output, has no value here.

use std::cmp::Ordering;

use serde_json::Value;

use yaml::text;

const DEEPEST: usize = 50;
const LONGEST_RESULT: usize = 1 << 16;
const STATUS_FUNCTIONS: [&str; 4] = ["always(", "success(", "failure(", "cancelled("];

/// What expressions can refer to.
#[derive(Clone, Copy)]
pub struct Scope<'a> {
    /// `github`, `inputs`, `matrix` and the others, by name.
    pub contexts: &'a Value,
    /// Whether all that came before has succeeded.
    pub succeeded: bool,
    /// Whether any of it has failed.
    pub failed: bool,
    pub hash_files: &'a dyn Fn(&[String]) -> Option<String>,
}

impl<'a> Scope<'a> {
    pub fn new(contexts: &'a Value) -> Self {
        Self { contexts, succeeded: true, failed: false, hash_files: &|_| None }
    }

    /// Whether a job or step with this `if` runs. One that cannot be known lets it run.
    pub fn allows(&self, condition: &Value) -> bool {
        let source = text(condition);
        let lower = source.to_lowercase();
        let checks_status = STATUS_FUNCTIONS.iter().any(|name| lower.contains(name));
        let holds = self.evaluate(unwrapped(&source).unwrap_or(&source)).is_none_or(|value| is_true(&value));
        holds && (checks_status || self.succeeded)
    }

    /// `value`, or what it evaluates to if it is one expression.
    pub fn resolve(&self, value: &Value) -> Option<Value> {
        match value.as_str().and_then(unwrapped) {
            Some(source) => self.evaluate(source),
            None => Some(value.clone()),
        }
    }

    /// `value` as text with its expressions filled in. Those that cannot be known stay as written.
    pub fn fill(&self, value: &Value) -> String {
        let template = text(value);
        let (mut filled, mut rest) = (String::new(), template.as_str());
        while let Some((before, after)) = rest.split_once("${{")
            && let Some((source, after)) = after.split_once("}}")
            && filled.len() < LONGEST_RESULT
        {
            filled += before;
            filled += &self.evaluate(source).map_or_else(|| format!("${{{{{source}}}}}"), |value| text(&value));
            rest = after;
        }
        filled + rest
    }

    fn evaluate(&self, source: &str) -> Option<Value> {
        let mut reader = Reader { scope: self, rest: source, depth: 0 };
        reader.or()?.filter(|_| reader.rest.trim().is_empty())
    }
}

fn unwrapped(source: &str) -> Option<&str> {
    source.trim().strip_prefix("${{")?.strip_suffix("}}").filter(|inner| !inner.contains("${{"))
}

/// None if the text is malformed; `Some(None)` if its value cannot be known.
type Read = Option<Option<Value>>;

struct Reader<'a> {
    scope: &'a Scope<'a>,
    rest: &'a str,
    depth: usize,
}

impl<'a> Reader<'a> {
    fn or(&mut self) -> Read {
        self.chain("||", true, |reader| reader.chain("&&", false, Self::comparison))
    }

    /// The first operand whose truth is `decisive`, else the last.
    fn chain(&mut self, operator: &str, decisive: bool, operand: fn(&mut Self) -> Read) -> Read {
        let decides = |value: &Option<Value>| value.as_ref().is_some_and(|value| is_true(value) == decisive);
        let mut left = operand(self)?;
        while self.eat(operator) {
            let right = operand(self)?;
            if !decides(&left) && (left.is_some() || decides(&right)) {
                left = right;
            }
        }
        Some(left)
    }

    fn comparison(&mut self) -> Read {
        let left = self.unary()?;
        let Some(operator) = ["==", "!=", "<=", ">=", "<", ">"].into_iter().find(|operator| self.eat(operator)) else {
            return Some(left);
        };
        let holds = |(left, right): (Value, Value)| match compare(&left, &right) {
            Some(Ordering::Equal) => matches!(operator, "==" | "<=" | ">="),
            Some(Ordering::Less) => matches!(operator, "!=" | "<=" | "<"),
            Some(Ordering::Greater) => matches!(operator, "!=" | ">=" | ">"),
            None => operator == "!=",
        };
        Some(left.zip(self.unary()?).map(holds).map(Value::Bool))
    }

    fn unary(&mut self) -> Read {
        if self.depth == DEEPEST {
            return None;
        }
        self.depth += 1;
        let value = if self.eat("!") { self.unary()?.map(|value| (!is_true(&value)).into()) } else { self.path()? };
        self.depth -= 1;
        Some(value)
    }

    fn path(&mut self) -> Read {
        let mut value = self.primary()?;
        loop {
            let key = if self.eat(".*") {
                // A name is looked up in each item of a list in any case.
                continue;
            } else if self.eat(".") {
                Some(self.word(&[]).into())
            } else if self.eat("[") {
                self.or().filter(|_| self.eat("]"))?
            } else {
                return Some(value);
            };
            value = value.zip(key.filter(|key| key != "outputs")).map(|(value, key)| member(&value, &key));
        }
    }

    fn primary(&mut self) -> Read {
        if self.eat("(") {
            return self.or().filter(|_| self.eat(")"));
        }
        if self.eat("'") {
            return self.string().map(|text| Some(text.into()));
        }
        let is_number = self.rest.starts_with(|first: char| first.is_ascii_digit() || first == '-');
        let word = self.word(if is_number { &['.'] } else { &[] }).to_lowercase();
        if !self.eat("(") {
            return Some(serde_json::from_str(&word).ok().or_else(|| self.scope.contexts.get(&word).cloned()));
        }
        let mut arguments = Vec::new();
        while !self.eat(")") {
            if !arguments.is_empty() && !self.eat(",") {
                return None;
            }
            arguments.push(self.or()?);
        }
        Some(arguments.into_iter().collect::<Option<Vec<_>>>().and_then(|arguments| self.call(&word, &arguments)))
    }

    fn string(&mut self) -> Option<String> {
        let mut string = String::new();
        loop {
            let (piece, after) = self.rest.split_once('\'')?;
            string += piece;
            self.rest = after.strip_prefix('\'').unwrap_or(after);
            if !after.starts_with('\'') {
                return Some(string);
            }
            string.push('\'');
        }
    }

    fn call(&self, function: &str, arguments: &[Value]) -> Option<Value> {
        let lower = |value: &Value| text(value).to_lowercase();
        Some(match (function, arguments) {
            ("always", []) => true.into(),
            ("cancelled", []) => false.into(),
            ("success", []) => self.scope.succeeded.into(),
            ("failure", []) => self.scope.failed.into(),
            ("contains", [Value::Array(items), item]) => {
                items.iter().any(|each| compare(each, item) == Some(Ordering::Equal)).into()
            }
            ("contains", [whole, part]) => lower(whole).contains(&lower(part)).into(),
            ("startswith", [whole, part]) => lower(whole).starts_with(&lower(part)).into(),
            ("endswith", [whole, part]) => lower(whole).ends_with(&lower(part)).into(),
            ("fromjson", [json]) => serde_json::from_str(&text(json)).ok()?,
            ("hashfiles", patterns) => (self.scope.hash_files)(&patterns.iter().map(text).collect::<Vec<_>>())?.into(),
            ("format", [template, values @ ..]) => format(text(template), values)?.into(),
            _ => return None,
        })
    }

    fn word(&mut self, also: &[char]) -> &'a str {
        let is_part = |symbol: char| symbol.is_alphanumeric() || "_-".contains(symbol) || also.contains(&symbol);
        let (word, rest) = self.rest.split_at(self.rest.find(|symbol| !is_part(symbol)).unwrap_or(self.rest.len()));
        self.rest = rest;
        word
    }

    fn eat(&mut self, token: &str) -> bool {
        self.rest = self.rest.trim_start();
        self.rest.strip_prefix(token).map(|rest| self.rest = rest).is_some()
    }
}

fn format(template: String, values: &[Value]) -> Option<String> {
    values.iter().map(text).enumerate().try_fold(template, |filled, (index, value)| {
        let placeholder = format!("{{{index}}}");
        let growth = filled.matches(&placeholder).count() * value.len();
        (filled.len() + growth <= LONGEST_RESULT).then(|| filled.replace(&placeholder, &value))
    })
}

fn member(value: &Value, key: &Value) -> Value {
    match (value, key) {
        (Value::Array(items), Value::String(_)) => items.iter().map(|item| member(item, key)).collect(),
        (Value::Object(entries), Value::String(key)) => {
            let found = entries.iter().find(|(name, _)| name.eq_ignore_ascii_case(key));
            found.map_or(Value::Null, |(_, value)| value.clone())
        }
        _ => key.as_u64().and_then(|index| value.get(index as usize)).cloned().unwrap_or_default(),
    }
}

fn is_true(value: &Value) -> bool {
    match value {
        Value::String(text) => !text.is_empty(),
        other => number(other) != Some(0.0),
    }
}

/// Text is compared without regard to case, and values of different types as numbers.
fn compare(left: &Value, right: &Value) -> Option<Ordering> {
    match (left, right) {
        (Value::String(left), Value::String(right)) => Some(left.to_lowercase().cmp(&right.to_lowercase())),
        _ => number(left)?.partial_cmp(&number(right)?),
    }
}

fn number(value: &Value) -> Option<f64> {
    match value {
        Value::Null => Some(0.0),
        Value::Bool(flag) => Some(f64::from(*flag)),
        Value::String(text) if text.is_empty() => Some(0.0),
        Value::String(text) => text.trim().parse().ok(),
        other => other.as_f64(),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn contexts() -> Value {
        json!({"github": {"ref": "refs/heads/main", "labels": [{"name": "Bug"}]}, "matrix": {"python": 3.9}, "needs": {}})
    }

    #[test]
    fn conditions_hold_as_on_github() {
        for (condition, expected) in [
            ("github.ref == 'refs/heads/MAIN'", true),
            ("${{ startsWith(github.ref, 'refs/tags/') }}", false),
            ("!contains(github.labels.*.name, 'bug')", false),
            ("matrix.python >= 3.10 && (matrix['os'] || false)", false),
            ("format('{0}''s', 'it') != 'it''s'", false),
            ("failure()", false),
            ("needs.build.outputs.changed == 'true'", true),
            ("steps.cache.outputs.hit && github.ref == 'x'", false),
        ] {
            assert_eq!(Scope::new(&contexts()).allows(&condition.into()), expected, "{condition}");
        }
    }

    #[test]
    fn after_a_failure_only_a_status_function_lets_something_run() {
        let contexts = contexts();
        let scope = Scope { succeeded: false, failed: true, ..Scope::new(&contexts) };
        let allowed = [json!(null), json!(true), json!("always()"), json!("!cancelled()")]
            .map(|condition| scope.allows(&condition));
        assert_eq!(allowed, [false, false, true, true]);
    }

    #[test]
    fn what_cannot_be_known_stays_as_written() {
        let filled = Scope::new(&contexts()).fill(&"py${{ matrix.python }} ${{ secrets.KEY }}".into());
        assert_eq!(filled, "py3.9 ${{ secrets.KEY }}");
    }
}
