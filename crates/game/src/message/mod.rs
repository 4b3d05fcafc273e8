//! Words for people, kept as the name of a Fluent message and its arguments until they are shown.
//!
//! The sentences are in `web/locales`. A [`Message`] prints and serialises in English. The pages
//! ask for messages [`unformatted`], and format them in the reader's language.
//!
//! ```
//! use napkin_game::{Message, message};
//!
//! let line = 3;
//! let error = message!("input-error", line, column = 1, cause = Message::or(["a", "b", "c"]));
//! assert_eq!(error, "line 3, column 1: a, b or c");
//! ```

mod argument;
mod english;
mod json;

pub use argument::Argument;
pub use json::unformatted;

/// A [`Message`] by its Fluent name, with arguments as `name = value`, or `name` for a variable.
///
/// A test checks the name and the arguments of each use against every language.
#[macro_export]
macro_rules! message {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::Message::new($id, [$(
            (stringify!($name), $crate::message::Argument::to_message(&$crate::message!(@value $name $($value)?)))
        ),*].into())
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}

/// A phrase or some sentences, in no language yet. [`message!`] makes one.
#[derive(Clone, Debug, PartialEq, Eq, ts_rs::TS)]
#[ts(type = "string")]
pub struct Message(Content);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Content {
    Verbatim(Box<str>),
    Number(i64),
    Fluent(&'static str, Box<[(&'static str, Message)]>),
    List(Joiner, Box<[Message]>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
enum Joiner {
    And,
    Or,
    Commas,
    Sentences,
}

impl Message {
    /// What [`message!`] calls. Use the macro, since only its names are checked.
    pub fn new(id: &'static str, arguments: Box<[(&'static str, Self)]>) -> Self {
        Self(Content::Fluent(id, arguments))
    }

    /// Text that is not translated: a name, notation, or words that only the command line shows.
    pub fn verbatim(text: impl ToString) -> Self {
        Self(Content::Verbatim(text.to_string().into()))
    }

    /// `a, b and c`.
    pub fn and(items: impl IntoIterator<Item: Argument>) -> Self {
        Self::list(Joiner::And, items)
    }

    /// `a, b or c`.
    pub fn or(items: impl IntoIterator<Item: Argument>) -> Self {
        Self::list(Joiner::Or, items)
    }

    /// `a, b, c`.
    pub fn commas(items: impl IntoIterator<Item: Argument>) -> Self {
        Self::list(Joiner::Commas, items)
    }

    /// Whole sentences, one after another.
    pub fn sentences(items: impl IntoIterator<Item: Argument>) -> Self {
        Self::list(Joiner::Sentences, items)
    }

    fn list(joiner: Joiner, items: impl IntoIterator<Item: Argument>) -> Self {
        Self(Content::List(joiner, items.into_iter().map(|item| item.to_message()).collect()))
    }

    /// Its Fluent name, if it is one message of the locales.
    pub fn id(&self) -> Option<&'static str> {
        if let Content::Fluent(id, _) = self.0 { Some(id) } else { None }
    }

    /// Whether it holds this text as an argument, at any depth.
    pub fn quotes(&self, text: &str) -> bool {
        match &self.0 {
            Content::Verbatim(own) => **own == *text,
            Content::Fluent(_, arguments) => arguments.iter().any(|(_, own)| own.quotes(text)),
            Content::Number(_) | Content::List(..) => false,
        }
    }

    /// Whether it says nothing, in any language.
    pub fn is_empty(&self) -> bool {
        match &self.0 {
            Content::Verbatim(text) => text.is_empty(),
            Content::List(_, items) => items.iter().all(Self::is_empty),
            Content::Number(_) | Content::Fluent(..) => false,
        }
    }
}

/// No words.
impl Default for Message {
    fn default() -> Self {
        Self::verbatim("")
    }
}

impl std::error::Error for Message {}
