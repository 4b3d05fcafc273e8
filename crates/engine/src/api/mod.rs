//! The library as one function from request to reply, for doors that speak JSON.
//!
//! ```
//! use napkin_engine::Budget;
//! use napkin_engine::api::{Call, Reply, answer};
//! use std::time::Duration;
//!
//! let request = Call::View.read(br#"{"record": {"game": "sprouts", "start": "3"}}"#)?;
//! let Reply::View(view) = answer(request, &Budget::of(Duration::ZERO))? else { unreachable!() };
//! assert_eq!(view.title, "3 spots");
//! # Ok::<(), napkin_engine::RequestError>(())
//! ```

mod answer;
mod lab;
mod reply;
mod request;
mod typescript;

pub use answer::answer;
pub use lab::{LabReply, LabRequest, Probe};
pub use reply::{Compared, GameInfo, Reply, Verified};
pub use request::{Call, ExportFormat, Request, Subject, Viewpoint};
pub use typescript::typescript;
