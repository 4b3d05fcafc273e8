//! Plays the computer's turns in rooms.

use super::Service;
use crate::error::ApiResult;
use crate::rooms::model::{Code, Room};
use napkin_engine::api::Call;
use napkin_engine::{Action, Budget, Style};
use std::collections::HashSet;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use tokio::time::{Instant, sleep, sleep_until};

/// The least time that a turn takes, so that people see their own move first.
const PAUSE: Duration = Duration::from_millis(500);
const RETRY: Duration = Duration::from_secs(3);

/// The positions that the computer is thinking about, by room, epoch and ply.
#[derive(Default)]
pub struct Thinking(Mutex<HashSet<(Code, u32, usize)>>);

impl Thinking {
    fn lock(&self) -> MutexGuard<'_, HashSet<(Code, u32, usize)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Service {
    /// Does nothing unless the computer is to move, and has not started yet.
    pub(super) fn start_computer(self: &Arc<Self>, room: &Room) {
        let position = (room.code, room.epoch, room.game.ply());
        let Some(style) = room.computer() else { return };
        if !self.thinking.lock().insert(position) {
            return;
        }
        let (service, room) = (self.clone(), room.clone());
        tokio::spawn(async move {
            let code = room.code;
            let turn = service.play_computer(room, style).await;
            let may_work_later = turn.is_err_and(|error| error.status.is_server_error());
            if may_work_later {
                sleep(RETRY).await;
            }
            service.thinking.lock().remove(&position);
            // If nobody is looking, the next look starts the turn again.
            if may_work_later && service.topics.has_streams(code) {
                _ = service.refresh(code).await;
            }
        });
    }

    async fn play_computer(self: &Arc<Self>, room: Room, style: Style) -> ApiResult<()> {
        let (earliest, seen, game) = (Instant::now() + PAUSE, room.seen(), room.game.clone());
        let seat = game.summary.to_move.map_or(0, usize::from);
        let think = move |budget: &Budget| -> ApiResult<_> {
            Ok(Action::Moves(game.session()?.think(&style, fastrand::u64(..), budget)?))
        };
        let action = self.workers.run(Call::Think.search_time(), think).await??;
        sleep_until(earliest).await;
        let play = move |room: &mut Room, budget: &Budget| {
            room.check_seen(seen)?;
            room.play(seat, &action, budget)
        };
        self.update(room, play).await.map(drop)
    }
}
