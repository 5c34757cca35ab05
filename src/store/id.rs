//! The id of a game, a collection or a set of homework, as our files hold it.

use crate::game::GameId;
use serde::{Deserialize, Serialize};

/// An id that is stored as its text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Id(pub GameId);

impl Id {
    pub fn random() -> Self {
        Self(GameId::random())
    }
}

impl TryFrom<String> for Id {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        GameId::from_text(&text).map(Self).ok_or("not an id")
    }
}

impl From<Id> for String {
    fn from(id: Id) -> Self {
        id.0.to_string()
    }
}
