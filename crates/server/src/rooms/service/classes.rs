//! Changes a class and its rooms together.

use super::{Service, new_code, no_such_code};
use crate::error::ApiResult;
use crate::rooms::model::{Class, Code, Member, Plan, Room, TokenHash};
use crate::rooms::store::Tables;
use std::sync::Arc;

/// A class inside the transaction that changes it.
pub struct ClassEdit<'a> {
    pub class: Class,
    tables: Tables<'a>,
    /// The pupils who have a stream open.
    present: Vec<Member>,
    /// The rooms whose streams must be told.
    changed: Vec<Code>,
}

impl Service {
    pub async fn class(&self, code: Code) -> ApiResult<Option<Class>> {
        self.store.read(move |tables| Ok(tables.class(code)?)).await
    }

    pub async fn create_class(&self, plan: Plan, teacher: TokenHash) -> ApiResult<Code> {
        let create = |tables: Tables| {
            let class = Class::new(new_code(tables)?, teacher, plan);
            tables.save_class(&class)?;
            Ok(class.code)
        };
        self.store.write(create).await
    }

    pub async fn edit_class<T: Send + 'static>(
        self: &Arc<Self>,
        code: Code,
        change: impl FnOnce(&mut ClassEdit) -> ApiResult<T> + Send + 'static,
    ) -> ApiResult<T> {
        let present = self.topics.present(code);
        let edit = move |tables: Tables| {
            let class = tables.class(code)?.ok_or_else(no_such_code)?;
            let mut edit = ClassEdit { class, tables, present, changed: Vec::new() };
            let result = change(&mut edit)?;
            tables.save_class(&edit.class)?;
            Ok((result, edit.changed))
        };
        let (result, changed) = self.store.write(edit).await?;
        self.topics.update(code, |topic| topic.revision += 1);
        for room in changed {
            if self.topics.has_streams(room) {
                // The change is stored, so it has succeeded even if a room cannot be drawn just now.
                _ = self.refresh(room).await;
            }
        }
        Ok(result)
    }
}

impl ClassEdit<'_> {
    pub fn join(&mut self, token: TokenHash, name: &str) -> ApiResult<Member> {
        let member = self.class.join(token, name)?;
        self.seat_waiting().map(|()| member)
    }

    pub fn rename(&mut self, member: Member, name: &str) -> ApiResult<()> {
        self.class.rename(member, name)?;
        let name = self.class.name(member).to_owned();
        let pairings = self.class.rounds.iter().flat_map(|round| &round.pairings);
        let own = pairings.filter(|pairing| pairing.members.contains(&member));
        for code in Vec::from_iter(own.map(|pairing| pairing.room)) {
            self.edit_room(code, |room| room.rename(member, &name))?;
        }
        Ok(())
    }

    /// Their game of this round ends as it stands, and their partner gets another.
    pub fn remove(&mut self, member: Member) -> ApiResult<()> {
        self.class.remove(member)?;
        let Some(code) = self.class.room_of(member) else { return Ok(()) };
        self.edit_room(code, Room::close)?;
        let pairings = self.class.pairings_mut().into_iter().flatten();
        pairings.for_each(|pairing| pairing.is_abandoned |= pairing.room == code);
        self.seat_waiting()
    }

    pub fn next_round(&mut self, plan: Plan) -> ApiResult<()> {
        for code in Vec::from_iter(self.class.pairings().map(|pairing| pairing.room)) {
            self.edit_room(code, Room::close)?;
        }
        self.class.next_round(plan)?;
        self.seat_waiting()
    }

    /// A pupil who is away would hold up a partner, and gets a game on coming back. If all are away,
    /// as a script's pupils are, nobody is held up.
    fn is_here(&self, member: &Member) -> bool {
        self.present.is_empty() || self.present.contains(member)
    }

    /// Finds games for the pupils who are here and have none.
    pub fn seat_waiting(&mut self) -> ApiResult<()> {
        let waiting = |own: &Self| {
            Vec::from_iter(own.class.waiting().into_iter().filter(|pupil| own.is_here(pupil)))
        };
        if self.class.plan.is_in_pairs() && waiting(self).len() % 2 == 1 {
            self.release_odd_pupil()?;
        }
        for members in self.class.matches(waiting(self)) {
            self.tables.add_room(&self.class.seat(new_code(self.tables)?, members))?;
        }
        Ok(())
    }

    /// Takes a pupil away from the computer, if one has it for want of a partner and has not moved.
    fn release_odd_pupil(&mut self) -> ApiResult<()> {
        let alone = self
            .class
            .pairings()
            .filter(|own| matches!(&own.members[..], [pupil] if self.is_here(pupil)));
        for code in Vec::from_iter(alone.map(|pairing| pairing.room)) {
            let is_untouched = |Room { game, .. }: Room| {
                game.number == 0 && game.summary.moves == 0 && !game.is_over()
            };
            if self.tables.room(code)?.is_some_and(is_untouched) {
                self.changed.extend(self.tables.delete(code)?);
                if let Some(pairings) = self.class.pairings_mut() {
                    pairings.retain(|pairing| pairing.room != code);
                }
                break;
            }
        }
        Ok(())
    }

    fn edit_room(&mut self, code: Code, change: impl FnOnce(&mut Room)) -> ApiResult<()> {
        let mut room = self.tables.room(code)?.ok_or_else(no_such_code)?;
        room.version += 1;
        change(&mut room);
        self.tables.save_room(&room)?;
        self.changed.push(code);
        Ok(())
    }
}
