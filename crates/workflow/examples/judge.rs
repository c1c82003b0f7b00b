//! Answers the questions of `conformance/expressions`, each a line of JSON, with a line of JSON.

use std::io;

use serde_json::{Value, json};
use standin_workflow::{Expression, Names, Scope, Workflow};

fn main() -> io::Result<()> {
    for line in io::stdin().lines() {
        let question: Value = serde_json::from_str(&line?)?;
        let answer = match question["workflow"].as_str() {
            Some(file) => json!(Workflow::parse(file.as_bytes()).is_ok()),
            None => evaluate(question["expression"].as_str().unwrap_or_default(), &question["contexts"]),
        };
        println!("{answer}");
    }
    Ok(())
}

fn evaluate(source: &str, contexts: &Value) -> Value {
    let Ok(expression) = Expression::parse(source, Names::ALL) else {
        return json!("malformed");
    };
    expression.evaluate(&Scope::new(contexts)).map_or(json!("failed"), |value| json!([value]))
}
