//! Webhooks, and the list of their deliveries.

use super::{choice, record};
use crate::Time;

choice! { BodyFormat { Form = "form", Json = "json" } }

record! {
    Hook {
        required { url: String }
        optional {
            id: u64,
            /// The names of the events that it is sent, or `*`; `push` by default.
            events: Vec<String>,
            inactive: bool,
            content_type: BodyFormat,
            /// What its deliveries are signed with.
            secret: Option<String>,
            /// How often the secret has been changed.
            secret_changes: u32,
            /// Whether the receiver's certificate goes unchecked.
            insecure_ssl: bool,
            created_at: Time,
            updated_at: Time,
        }
    }
}

record! {
    /// A delivery that this state has caused. Its request and its outcome are files in `state/deliveries`.
    Delivery {
        required {
            id: u64,
            hook: u64,
            /// A redelivery has the same one as the first attempt.
            guid: String,
            /// Of its payload, in bytes.
            size: u64,
        }
    }
}
