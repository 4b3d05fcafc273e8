//! The short code of a room or a class.

use crate::error::{ApiError, ApiResult};
use serde::{Deserialize, Serialize};
use std::fmt::{self, Display};

/// Consonants spell no words, and a phone types them without changing keyboards.
const LETTERS: &[u8; 20] = b"BCDFGHJKLMNPQRSTVWXZ";
const LENGTH: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Code([u8; LENGTH]);

impl Code {
    pub fn random() -> ApiResult<Self> {
        let (mut bits, base) = (getrandom::u64().map_err(|_| ApiError::internal())?, LETTERS.len());
        Ok(Self([(); LENGTH].map(|()| {
            let letter = LETTERS[(bits % base as u64) as usize];
            bits /= base as u64;
            letter
        })))
    }

    /// Reads one as people type it: in either case, and with any spaces or dashes.
    pub fn read(text: &str) -> Option<Self> {
        let letters = String::from_iter(text.chars().filter(|c| c.is_alphanumeric()));
        let letters: [u8; LENGTH] = letters.to_ascii_uppercase().as_bytes().try_into().ok()?;
        letters.iter().all(|letter| LETTERS.contains(letter)).then_some(Self(letters))
    }
}

impl Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&String::from_utf8_lossy(&self.0))
    }
}

impl From<Code> for String {
    fn from(code: Code) -> Self {
        code.to_string()
    }
}

impl TryFrom<String> for Code {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::read(&text).ok_or("expected a code of eight consonants")
    }
}
