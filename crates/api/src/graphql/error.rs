//! Why a field has no value, and the one translation of the forge's errors.

pub const LIMITS_EXCEEDED: &str = "RESOURCE_LIMITS_EXCEEDED";

#[derive(Clone, Debug)]
pub enum Error {
    /// An entry of the reply's `errors`. The rest of the reply stands.
    Typed { kind: &'static str, message: String },
    /// GitHub has this and standin lacks it. The whole request fails, so no null stands in for it.
    Gap(String),
    /// The request has run out of time, work or room for its reply.
    OverBudget(String),
    /// The world could not be read or written.
    Fault(String),
    /// There is no valid token.
    Unauthorized(String),
}

impl Error {
    pub fn new(kind: &'static str, message: impl Into<String>) -> Self {
        Self::Typed { kind, message: message.into() }
    }

    /// GitHub's sentence for something absent, from "a Team with the slug of 'x'".
    pub fn unresolved(what: impl std::fmt::Display) -> Self {
        forge::Error::unresolved(what).into()
    }

    pub fn unprocessable(message: impl Into<String>) -> Self {
        Self::new("UNPROCESSABLE", message)
    }

    pub fn forbidden(message: impl Into<String>) -> Self {
        Self::new("FORBIDDEN", message)
    }
}

impl From<forge::Error> for Error {
    fn from(error: forge::Error) -> Self {
        use forge::Error as Forge;
        let message = error.to_string();
        match error {
            Forge::NotFound(_) | Forge::Gone(_) => Self::new("NOT_FOUND", message),
            Forge::Denied { .. } | Forge::Forbidden(_) => Self::forbidden(message),
            Forge::NotAllowed(_) | Forge::Conflict(_) | Forge::Invalid { .. } | Forge::Unprocessable(_) => {
                Self::unprocessable(message)
            }
            Forge::BadCredentials | Forge::BadJwt(_) | Forge::Anonymous => Self::Unauthorized(message),
            Forge::TooLarge(_) | Forge::DiffTooLarge(_) => Self::new(LIMITS_EXCEEDED, message),
            Forge::Gap(what) => Self::Gap(what),
            Forge::OverBudget(_) => Self::OverBudget(message),
            Forge::World(_) | Forge::Git(_) => Self::Fault(format!("standin: {message}")),
        }
    }
}

impl From<forge::world::Error> for Error {
    fn from(error: forge::world::Error) -> Self {
        forge::Error::from(error).into()
    }
}
