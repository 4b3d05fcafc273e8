//! The secret by which a browser shows whose it is.

use crate::error::{ApiError, ApiResult};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// 128 random bits. It has no `Debug` or `Display`, so that it cannot reach a log.
#[derive(Serialize)]
pub struct Token(String);

impl Token {
    pub fn random() -> ApiResult<Self> {
        let mut bytes = [0; 16];
        getrandom::fill(&mut bytes).map_err(|_| ApiError::internal())?;
        Ok(Self(hex(&bytes)))
    }

    pub fn hash(&self) -> TokenHash {
        TokenHash::of(&self.0)
    }
}

/// All that is stored or compared, so neither the database nor the time taken gives a token away.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct TokenHash(String);

impl TokenHash {
    pub fn of(token: &str) -> Self {
        Self(hex(&Sha256::digest(token)))
    }
}

fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}
