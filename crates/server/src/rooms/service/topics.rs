//! What the open streams of each room or class are told, and who has one open.

use super::Snapshot;
use crate::rooms::model::{Code, Member};
use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use tokio::sync::watch;

/// The streams of one room or class that hold no token. A whole class may watch one game.
const MOST_WATCHERS: usize = 200;
/// The streams that hold one token.
const MOST_TABS: usize = 20;

/// Whose a stream is.
#[derive(Clone, Copy, PartialEq)]
pub enum Viewer {
    Watcher,
    Member(Member),
    Teacher,
}

/// A stream compares this with what it has sent, so a slow one skips to the latest.
#[derive(Default)]
pub struct Topic {
    /// Of a room.
    pub snapshot: Option<Arc<Snapshot>>,
    /// Counts the changes to a class, but not the moves in its rooms.
    pub revision: u64,
    pub is_deleted: bool,
    viewers: Vec<Viewer>,
}

impl Topic {
    pub fn present(&self) -> Vec<Member> {
        let member =
            |viewer: &Viewer| if let Viewer::Member(own) = viewer { Some(*own) } else { None };
        let mut members = Vec::from_iter(self.viewers.iter().filter_map(member));
        members.sort_unstable();
        members.dedup();
        members
    }
}

/// Only what has a stream has a topic.
#[derive(Clone, Default)]
pub struct Topics(Arc<Mutex<HashMap<Code, watch::Sender<Topic>>>>);

pub struct Subscription {
    pub receiver: watch::Receiver<Topic>,
    code: Code,
    viewer: Viewer,
    topics: Topics,
}

impl Topics {
    fn lock(&self) -> MutexGuard<'_, HashMap<Code, watch::Sender<Topic>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// `None` if there are too many streams of this viewer's.
    pub fn subscribe(&self, code: Code, viewer: Viewer) -> Option<Subscription> {
        let mut all = self.lock();
        let sender = all.entry(code).or_default();
        let most = if viewer == Viewer::Watcher { MOST_WATCHERS } else { MOST_TABS };
        if sender.borrow().viewers.iter().filter(|&&own| own == viewer).count() >= most {
            return None;
        }
        sender.send_modify(|topic| topic.viewers.push(viewer));
        Some(Subscription { receiver: sender.subscribe(), code, viewer, topics: self.clone() })
    }

    pub fn read<T>(&self, code: Code, read: impl FnOnce(&Topic) -> T) -> Option<T> {
        self.lock().get(&code).map(|sender| read(&sender.borrow()))
    }

    /// Changes a topic, and wakes its streams.
    pub fn update(&self, code: Code, change: impl FnOnce(&mut Topic)) {
        if let Some(sender) = self.lock().get(&code) {
            sender.send_modify(change);
        }
    }

    pub fn has_streams(&self, code: Code) -> bool {
        self.lock().contains_key(&code)
    }

    pub fn present(&self, code: Code) -> Vec<Member> {
        self.read(code, Topic::present).unwrap_or_default()
    }
}

impl Drop for Subscription {
    fn drop(&mut self) {
        let mut all = self.topics.lock();
        let Some(sender) = all.get(&self.code) else { return };
        sender.send_modify(|Topic { viewers, .. }| {
            if let Some(index) = viewers.iter().position(|&own| own == self.viewer) {
                viewers.swap_remove(index);
            }
        });
        if sender.borrow().viewers.is_empty() {
            all.remove(&self.code);
        }
    }
}
