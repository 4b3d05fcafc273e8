//! What the requests about rooms and about classes have in common.

use crate::rooms::model::TokenHash;
use serde::Deserialize;

/// A request with a token, and what else its route takes.
#[derive(Deserialize)]
pub struct Signed<T> {
    #[serde(default)]
    token: String,
    #[serde(flatten)]
    pub rest: T,
}

impl<T> Signed<T> {
    pub fn token(&self) -> TokenHash {
        TokenHash::of(&self.token)
    }
}

#[derive(Deserialize)]
pub struct Nothing {}

#[derive(Deserialize)]
pub struct Join {
    pub name: String,
}
