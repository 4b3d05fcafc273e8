//! An engine in another process, which may do anything at all.

use super::lines::printable;
use napkin_game::{Limits, Stop};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

/// The rest of a longer line is dropped.
const LONGEST_LINE: u64 = 1 << 16;
/// How often a wait looks for a signal.
const GLANCE: Duration = Duration::from_millis(50);
/// The time that an engine gets to end by itself.
const FAREWELL: Duration = Duration::from_millis(500);

/// Why an answer did not come.
#[derive(Clone, Copy)]
pub enum Fault {
    Crashed,
    Late,
    /// The wait was ended from this side.
    Stopped(Stop),
}

/// The process ends when this is dropped.
pub struct Client {
    child: Child,
    commands: Sender<String>,
    replies: Receiver<String>,
}

impl Client {
    pub fn start(command: &mut Command) -> io::Result<Self> {
        // In a group of its own it does not get our Ctrl-C, and whatever it starts can be ended too.
        #[cfg(target_os = "linux")]
        std::os::unix::process::CommandExt::process_group(command, 0);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let pipes = child.stdin.take().zip(child.stdout.take());
        let ((commands, outbox), (inbox, replies)) = (mpsc::channel(), mpsc::sync_channel(64));
        let client = Self { child, commands, replies };
        let (mut input, output) = pipes.ok_or(io::ErrorKind::BrokenPipe)?;
        // Either pipe can block for ever, so each has a thread.
        thread::Builder::new().spawn(move || {
            outbox.iter().try_for_each(|line: String| input.write_all((line + "\n").as_bytes()))
        })?;
        thread::Builder::new().spawn(move || {
            let mut output = BufReader::new(output);
            std::iter::from_fn(|| read_line(&mut output)).try_for_each(|line| inbox.send(line))
        })?;
        Ok(client)
    }

    pub fn send(&self, command: impl Into<String>) {
        // An engine that has gone is noticed by its silence.
        _ = self.commands.send(command.into());
    }

    /// Shows `accept` the words of each reply until it takes one.
    pub fn expect<T>(
        &self,
        time: Duration,
        limits: &mut Limits,
        mut accept: impl FnMut(&[&str]) -> Option<T>,
    ) -> Result<T, Fault> {
        let started = Instant::now();
        loop {
            limits.check().map_err(Fault::Stopped)?;
            let left = time.checked_sub(started.elapsed()).ok_or(Fault::Late)?;
            match self.replies.recv_timeout(left.min(GLANCE)) {
                Ok(line) => {
                    if let Some(answer) = accept(&Vec::from_iter(line.split_whitespace())) {
                        return Ok(answer);
                    }
                }
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Err(Fault::Crashed),
            }
        }
    }

    pub fn quit(self) {
        self.send("quit");
        _ = self.expect(FAREWELL, &mut Limits::new(), |_| None::<()>);
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        #[cfg(target_os = "linux")]
        {
            use rustix::process::{Pid, Signal, kill_process_group};
            _ = kill_process_group(Pid::from_child(&self.child), Signal::KILL);
        }
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

fn read_line(output: &mut impl BufRead) -> Option<String> {
    let mut line = Vec::new();
    output.take(LONGEST_LINE).read_until(b'\n', &mut line).ok()?;
    if *line.last()? != b'\n' {
        output.skip_until(b'\n').ok()?;
    }
    Some(printable(String::from_utf8_lossy(&line).trim_start_matches('\u{feff}'), usize::MAX))
}
