//! The agent loop: a model and its tools, until it answers.

use std::collections::BTreeSet;

use serde_json::{Map, Value, json};

use super::arm::system_prompt;
use super::nearest::{self, MORE_TOOLS, Nearest};
use super::results::{Attempt, Ending, ToolCall, Trace, Turn};
use super::{Error, Model, Result};
use crate::gateway::Caller;
use crate::tool::{self, Answer, Definition, Format, Toolbox};
use shell::{Cancel, Outcome};

/// How many characters of the task, and of the latest turn, choose the tools. Small embedding
/// models take no more than 512 tokens.
const EMBEDDED: usize = 400;

/// The tools that a model can call.
pub trait Kit {
    fn definitions(&self) -> &[Definition];

    fn call(&self, name: &str, arguments: &Map<String, Value>) -> Result<Answer>;
}

/// standin's own tools.
pub struct OwnKit<'a> {
    pub toolbox: Toolbox,
    pub caller: &'a Caller,
}

impl Kit for OwnKit<'_> {
    fn definitions(&self) -> &[Definition] {
        self.toolbox.definitions()
    }

    fn call(&self, name: &str, arguments: &Map<String, Value>) -> Result<Answer> {
        Ok(self.toolbox.call(self.caller, name, arguments, &Cancel::new()?))
    }
}

pub struct Conversation<'a> {
    model: &'a Model,
    kit: &'a dyn Kit,
    /// For the semantic arm.
    nearest: Option<&'a Nearest<'a>>,
    /// The tools that `request_more_tools` has added.
    requested: BTreeSet<String>,
    trace: Trace,
}

impl<'a> Conversation<'a> {
    pub fn new(model: &'a Model, kit: &'a dyn Kit, nearest: Option<&'a Nearest<'a>>) -> Self {
        Self { model, kit, nearest, requested: BTreeSet::new(), trace: Trace::default() }
    }

    pub fn hold(mut self, instructions: &str, prompt: &str, most_turns: usize) -> Result<Attempt> {
        let ending = match self.take_turns(instructions, prompt, most_turns) {
            Err(Error::Request(error)) => Ending::Unfinished(error),
            ending => ending?,
        };
        Ok(Attempt { ending, trace: self.trace })
    }

    fn take_turns(&mut self, instructions: &str, prompt: &str, most_turns: usize) -> Result<Ending> {
        self.trace.messages = vec![
            json!({"role": "system", "content": system_prompt(instructions)}),
            json!({"role": "user", "content": prompt}),
        ];
        for _ in 0..most_turns {
            let offered = self.offer(prompt)?;
            let tools: Vec<_> = offered.iter().map(|tool| tool.to_json(Format::Openai)).collect();
            let completion = self.model.complete(&self.trace.messages, &tools)?;
            self.trace.messages.push(completion.message.clone());

            let mut turn = Turn {
                tools: offered.into_iter().map(|tool| tool.name).collect(),
                usage: completion.usage,
                is_cut_off: completion.is_cut_off,
                calls: Vec::new(),
            };
            for request in completion.message["tool_calls"].as_array().into_iter().flatten() {
                let call = self.perform(request, &turn.tools)?;
                turn.calls.push(call);
            }
            let has_answered = turn.calls.is_empty();
            self.trace.turns.push(turn);
            if has_answered {
                let trouble =
                    completion.is_cut_off.then(|| "the reply was cut off: its finish_reason is length".into());
                return Ok(Ending::Answered { answer: text_of(&completion.message["content"]), trouble });
            }
        }
        Ok(Ending::Stopped(format!("no answer after {most_turns} model calls")))
    }

    fn offer(&mut self, prompt: &str) -> Result<Vec<Definition>> {
        let all = self.kit.definitions().iter().cloned();
        let Some(nearest) = self.nearest else {
            return Ok(all.collect());
        };
        let latest_turn = self.trace.messages.iter().rposition(|message| message["role"] == "assistant");
        let latest: Vec<_> = latest_turn.iter().flat_map(|&start| &self.trace.messages[start..]).map(gist).collect();
        let (names, tokens) = nearest.to(format!("{}\n{}", start_of(prompt), start_of(&latest.join("\n"))))?;
        self.trace.embedding_tokens += tokens;
        let chosen = all.filter(|tool| names.contains(&tool.name) || self.requested.contains(&tool.name));
        Ok(chosen.chain([nearest::more_tools()]).collect())
    }

    fn perform(&mut self, request: &Value, offered: &[String]) -> Result<ToolCall> {
        let name = request["function"]["name"].as_str().unwrap_or_default();
        let arguments = arguments_of(&request["function"]["arguments"]);
        let answer = match (&arguments, self.nearest) {
            _ if !offered.iter().any(|tool| tool == name) => {
                Answer::mistake(&format!("you have no tool named {name:?}"))
            }
            (Err(error), _) => Answer::mistake(&format!("the arguments are not a JSON object: {error}")),
            (Ok(arguments), Some(nearest)) if name == MORE_TOOLS => self.add_tools(nearest, arguments)?,
            (Ok(arguments), _) => self.kit.call(name, arguments)?,
        };
        self.trace.messages.push(json!({"role": "tool", "tool_call_id": request["id"], "content": answer.text}));
        let help_requests =
            if name == MORE_TOOLS { 1 } else { arguments.map_or(0, |arguments| help_requests(&arguments)) };
        Ok(ToolCall { name: name.to_owned(), help_requests, steps: answer.steps })
    }

    fn add_tools(&mut self, nearest: &Nearest, arguments: &Map<String, Value>) -> Result<Answer> {
        let Some(query) = arguments.get("query").and_then(Value::as_str).filter(|query| !query.trim().is_empty())
        else {
            return Ok(Answer::mistake("missing required parameter: query"));
        };
        let (names, tokens) = nearest.to(start_of(query))?;
        self.trace.embedding_tokens += tokens;
        let text = format!("You now also have: {}", names.join(", "));
        self.requested.extend(names);
        Ok(Answer::ended(Outcome::Ok, text))
    }
}

/// The protocol has them as JSON text. Some servers send the object itself, or nothing for none.
pub fn arguments_of(arguments: &Value) -> serde_json::Result<Map<String, Value>> {
    match arguments {
        Value::String(text) if text.trim().is_empty() => Ok(Map::new()),
        Value::String(text) => serde_json::from_str(text),
        other => serde_json::from_value(other.clone()),
    }
}

/// A message's content is a text, or a list of parts.
pub fn text_of(content: &Value) -> String {
    match content {
        Value::Array(parts) => parts.iter().filter_map(|part| part["text"].as_str()).collect(),
        other => other.as_str().unwrap_or_default().to_owned(),
    }
}

fn gist(message: &Value) -> String {
    let calls = message["tool_calls"].as_array().into_iter().flatten();
    let called = calls.filter_map(|call| call["function"]["name"].as_str().map(String::from));
    called.chain([text_of(&message["content"])]).collect::<Vec<_>>().join(" ")
}

fn start_of(text: &str) -> String {
    text.chars().take(EMBEDDED).collect()
}

/// How many of a call's command lines ask a program for its help.
fn help_requests(arguments: &Map<String, Value>) -> usize {
    tool::command_lines(arguments).unwrap_or_default().iter().filter(|line| asks_for_help(line)).count()
}

pub fn asks_for_help(line: &str) -> bool {
    let words = shlex::split(line).unwrap_or_default();
    let words: Vec<_> = words.iter().map(String::as_str).collect();
    words.contains(&"--help")
        || matches!(words[..], ["man", ..] | ["gh" | "git", "help", ..] | ["gh" | "git", .., "-h"])
}
