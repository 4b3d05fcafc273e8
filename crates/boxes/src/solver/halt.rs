//! The reasons for which a thread unwinds its search.

use napkin_game::Stop;

#[derive(Clone, Copy, Debug)]
pub enum Halt {
    Stop(Stop),
    /// The tables must be resized or more threads are to join. Neither can happen during a search.
    Pause,
    /// Another thread has decided the node at this depth of this thread's shared path.
    DecidedElsewhere(u16),
}

impl From<Stop> for Halt {
    fn from(stop: Stop) -> Self {
        Self::Stop(stop)
    }
}
