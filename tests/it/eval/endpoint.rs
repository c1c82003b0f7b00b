//! A scripted OpenAI-compatible server on loopback.

use std::sync::{Arc, Mutex};

use axum::Router;
use axum::routing::post;
use http::{HeaderMap, StatusCode};
use serde_json::{Value, json};

pub const KEY: &str = "sk-test-0123456789";

pub struct Endpoint {
    pub url: String,
    chats: Arc<Mutex<Vec<Value>>>,
    _runtime: tokio::runtime::Runtime,
}

impl Endpoint {
    /// `script` gets each chat request, and gives the assistant's message, a whole reply, or a number for an HTTP error.
    pub fn start(script: impl Fn(&Value) -> Value + Clone + Send + Sync + 'static) -> Self {
        let chats = Arc::new(Mutex::new(Vec::new()));
        let seen = Arc::clone(&chats);
        let chat = move |headers: HeaderMap, body: String| async move {
            let request: Value = serde_json::from_str(&body).unwrap();
            seen.lock().unwrap().push(request.clone());
            let key = headers["authorization"].to_str().unwrap();
            let reply = if key.ends_with(KEY) { script(&request) } else { json!(401) };
            let usage = json!({"prompt_tokens": 1000, "prompt_tokens_details": {"cached_tokens": 800}, "completion_tokens": 50});
            let (status, body) = match reply.as_u64() {
                Some(status) => (StatusCode::from_u16(status as u16).unwrap(), json!({"error": format!("no, {key}")})),
                None if reply.get("choices").is_some() => (StatusCode::OK, reply),
                None => (StatusCode::OK, json!({"choices": [{"message": reply}], "usage": usage})),
            };
            (status, [("retry-after", "0")], body.to_string())
        };
        let router = Router::new().route("/v1/chat/completions", post(chat)).route("/v1/embeddings", post(embed));
        let runtime = tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build().unwrap();
        let listener = runtime.block_on(tokio::net::TcpListener::bind("127.0.0.1:0")).unwrap();
        let url = format!("http://{}/v1", listener.local_addr().unwrap());
        runtime.spawn(axum::serve(listener, router).into_future());
        Self { url, chats, _runtime: runtime }
    }

    /// The chat requests since the last time that this was called.
    pub fn take_chats(&self) -> Vec<Value> {
        std::mem::take(&mut self.chats.lock().unwrap())
    }
}

/// A text's vector counts three words in it.
async fn embed(body: String) -> String {
    let request: Value = serde_json::from_str(&body).unwrap();
    let vector =
        |text: &Value| ["issue", "release", "workflow"].map(|word| text.as_str().unwrap().matches(word).count());
    let data: Vec<_> =
        request["input"].as_array().unwrap().iter().map(|text| json!({"embedding": vector(text)})).collect();
    json!({"data": data, "usage": {"prompt_tokens": 10}}).to_string()
}

pub fn says(text: &str) -> Value {
    json!({"role": "assistant", "content": text})
}

pub fn calls(tool: &str, arguments: impl ToString) -> Value {
    let call =
        json!({"id": "call_1", "type": "function", "function": {"name": tool, "arguments": arguments.to_string()}});
    json!({"role": "assistant", "content": null, "tool_calls": [call]})
}

/// How many replies the model has given in this conversation.
pub fn turn(request: &Value) -> usize {
    request["messages"].as_array().unwrap().iter().filter(|message| message["role"] == "assistant").count()
}

pub fn tools(request: &Value) -> Vec<&str> {
    request["tools"].as_array().unwrap().iter().map(|tool| tool["function"]["name"].as_str().unwrap()).collect()
}
