//! The one error type: bad input, with a code for programs and a message for people.

/// The kind of bad input.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum ErrorCode {
    BadBoard,
    BadMoves,
    BadOption,
    TooLarge,
}

/// Input that cannot be used. The message names the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    pub code: ErrorCode,
    pub message: String,
}

pub(crate) type Result<T> = std::result::Result<T, Error>;

impl Error {
    /// Says where the fault lies, as in "goal: …".
    pub(crate) fn within(self, place: &str) -> Self {
        Self { message: format!("{place}: {}", self.message), ..self }
    }

    pub(crate) fn on_line(self, line: usize) -> Self {
        self.within(&format!("line {line}"))
    }
}

/// Builds an [`Error`] from a code and a format string.
macro_rules! refusal {
    ($code:ident, $($message:tt)+) => {
        $crate::error::Error { code: $crate::error::ErrorCode::$code, message: format!($($message)+) }
    };
}
pub(crate) use refusal;

/// Quotes a user's text in a message, cut short so that a huge input cannot make a huge message.
pub(crate) fn quoted(text: &str) -> String {
    match text.char_indices().nth(24) {
        Some((end, _)) => format!("\"{}…\"", &text[..end]),
        None => format!("\"{text}\""),
    }
}
