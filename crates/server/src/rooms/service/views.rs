//! What pages are told of rooms and classes. None of it holds a token, and the field names are the
//! API's JSON keys.

use super::results::{Results, Tally};
use crate::error::{ApiError, ApiResult};
use crate::rooms::model::{Allowed, Class, Code, Member, Offer, Plan, Room};
use axum::body::Bytes;
use napkin_engine::{PlayerView, View};
use serde::Serialize;
use ts_rs::TS;

#[derive(Serialize, TS)]
pub struct RoomView {
    #[serde(flatten)]
    view: View,
    #[ts(type = "string")]
    room: Code,
    #[ts(type = "number")]
    version: i64,
    epoch: u32,
    /// Who has each seat.
    members: Vec<Option<Member>>,
    allowed: Allowed,
    opening: usize,
    offer: Option<Offer>,
    in_class: bool,
    closed: bool,
}

/// A room as its teacher sees it among the others.
#[derive(Serialize, TS)]
pub struct Thumbnail {
    #[ts(type = "string")]
    room: Code,
    svg: String,
    players: Vec<PlayerView>,
    to_move: Option<u8>,
}

/// One version of a room, written as JSON once for all who see it.
pub struct Snapshot {
    pub version: i64,
    pub view: Bytes,
    /// Only in a class.
    pub thumbnail: Option<Thumbnail>,
}

impl Snapshot {
    pub fn new(room: &Room, view: View) -> ApiResult<Self> {
        let Room { code, version, epoch, allowed, opening, .. } = *room;
        let own = RoomView {
            view,
            room: code,
            version,
            epoch,
            members: room.members(),
            allowed,
            opening,
            offer: room.offer.clone(),
            in_class: room.class.is_some(),
            closed: room.is_closed,
        };
        let view = serde_json::to_vec(&own).map_err(|_| ApiError::internal())?.into_boxed_slice();
        let View { svg, players, to_move, .. } = own.view;
        let thumbnail = room.class.map(|_| Thumbnail { room: code, svg, players, to_move });
        Ok(Self { version, view: view.into(), thumbnail })
    }
}

#[derive(PartialEq, Serialize, TS)]
pub struct PupilView {
    name: String,
    /// 0 until the first starts.
    round: usize,
    /// Where they play, or else a game to watch while they wait.
    #[ts(type = "string | null")]
    room: Option<Code>,
}

impl PupilView {
    /// `None` for a pupil who has been removed.
    pub fn new(class: &Class, member: Member) -> Option<Self> {
        let (_, pupil) = class.enrolled().find(|&(own, _)| own == member)?;
        let room = class.room_of(member).or(class.pairings().next().map(|own| own.room));
        Some(Self { name: pupil.name.clone(), round: class.rounds.len(), room })
    }
}

#[derive(Serialize, TS)]
pub struct TeacherView {
    round: usize,
    plan: Plan,
    locked: bool,
    pupils: Vec<RosterEntry>,
    /// Those of the current round.
    #[ts(type = "string[]")]
    rooms: Vec<Code>,
    tally: Vec<Tally>,
}

#[derive(Serialize, TS)]
struct RosterEntry {
    member: Member,
    name: String,
    away: bool,
    /// They have no game in this round.
    waiting: bool,
}

impl TeacherView {
    pub fn new(results: &Results, present: &[Member]) -> Self {
        let (class, waiting) = (&results.class, results.class.waiting());
        let pupils = class.enrolled().map(|(member, pupil)| RosterEntry {
            member,
            name: pupil.name.clone(),
            away: !present.contains(&member),
            waiting: waiting.contains(&member),
        });
        Self {
            round: class.rounds.len(),
            plan: class.plan.clone(),
            locked: class.is_locked,
            pupils: pupils.collect(),
            rooms: class.pairings().map(|pairing| pairing.room).collect(),
            tally: results.tally(),
        }
    }
}
