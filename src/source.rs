//! Where positions come from: an argument, a file or standard input, in any common encoding.

use crate::exit::{bad_input, pinpoint, unreadable};
use anyhow::{Context, Result};
use encoding_rs_io::DecodeReaderBytesBuilder;
use napkin_engine::text::{LONGEST, decode, typed};
use napkin_game::InputError;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

pub fn is_standard_input(path: &Path) -> bool {
    path == Path::new("-")
}

pub fn name(path: &Path) -> String {
    match is_standard_input(path) {
        true => "standard input".into(),
        false => path.display().to_string(),
    }
}

/// Opens a file or standard input. A byte-order mark is dropped, UTF-16 becomes UTF-8, and every
/// kind of line end becomes a line feed.
pub fn open(path: &Path) -> Result<impl BufRead + use<>> {
    let mut raw: Box<dyn BufRead> = match is_standard_input(path) {
        true => Box::new(io::stdin().lock()),
        false => Box::new(BufReader::new(File::open(path).with_context(|| cannot_read(path))?)),
    };
    // The decoder waits for three bytes, which a first line typed into a batch may not have.
    let is_plain =
        raw.fill_buf().with_context(|| cannot_read(path))?.first().is_none_or(u8::is_ascii);
    let text: Box<dyn Read> = match is_plain {
        true => raw,
        false => {
            Box::new(DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(raw))
        }
    };
    Ok(BufReader::new(LineFeeds { text, last: 0 }))
}

struct LineFeeds<R> {
    text: R,
    last: u8,
}

impl<R: Read> Read for LineFeeds<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let (read, mut kept) = (self.text.read(buffer)?, 0);
            for at in 0..read {
                let byte = buffer[at];
                if (std::mem::replace(&mut self.last, byte), byte) != (b'\r', b'\n') {
                    buffer[kept] = if byte == b'\r' { b'\n' } else { byte };
                    kept += 1;
                }
            }
            if kept > 0 || read == 0 {
                return Ok(kept);
            }
        }
    }
}

pub fn cannot_read(path: &Path) -> String {
    format!("cannot read {}", name(path))
}

fn too_long(what: &str) -> anyhow::Error {
    bad_input(format!("{what} is longer than the limit for a position, 1 MB"))
}

fn explain(error: &InputError, text: &str) -> String {
    pinpoint(error, text.lines().nth(error.place().line - 1).unwrap_or(""))
}

/// Commands join their arguments, so the names of two files arrive as one text.
fn file_among_words(argument: &str) -> Option<&str> {
    let is_file = |word: &&str| word.contains(char::is_alphabetic) && Path::new(word).is_file();
    argument.split(' ').find(is_file)
}

/// Reads an argument as a position if it is one, and otherwise as the name of a file that holds one.
pub fn position<T>(argument: &str, read: impl Fn(&str) -> Result<T, InputError>) -> Result<T> {
    if argument.len() > LONGEST {
        return Err(too_long("the text"));
    }
    let (text, path) = (typed(argument), Path::new(argument));
    if !is_standard_input(path) {
        match read(&text) {
            Ok(position) => return Ok(position),
            Err(_) if path.exists() => {}
            Err(_) if let Some(file) = file_among_words(argument) => {
                return Err(bad_input(format!(
                    "`{file}` is a file, but more is given with it; give one position or one file"
                )));
            }
            Err(error) => {
                let why = explain(&error, &text);
                return Err(unreadable(
                    error,
                    format!("this cannot be used as a position, and no file has this name\n{why}"),
                ));
            }
        }
    }
    position_in_file(path, read)
}

/// A file's text, unless it has more than `longest` bytes.
pub fn text_within(path: &Path, longest: usize) -> Result<Option<String>> {
    let mut bytes = Vec::new();
    (open(path)?.take(longest as u64 + 1).read_to_end(&mut bytes))
        .with_context(|| cannot_read(path))?;
    Ok((bytes.len() <= longest).then(|| typed(&decode(&bytes))))
}

fn text_of(path: &Path) -> Result<String> {
    text_within(path, LONGEST)?.ok_or_else(|| too_long(&name(path)))
}

/// Reads what a small file holds.
pub fn whole_file<T>(path: &Path, read: impl Fn(&str) -> Result<T, InputError>) -> Result<T> {
    let text = text_of(path)?;
    read(&text).map_err(|error| {
        let message = format!("{}, {}", name(path), explain(&error, &text));
        unreadable(error, message)
    })
}

/// The same for a position, of which the file may hold several by mistake.
pub fn position_in_file<T>(path: &Path, read: impl Fn(&str) -> Result<T, InputError>) -> Result<T> {
    let text = text_of(path)?;
    read(&text).map_err(|error| {
        let mut lines = text.lines().filter(|line| !line.trim().is_empty());
        let bad_moves = ["reader-bad-move", "record-bad-move", "record-bad-setup-move"];
        let is_batch = !error.cause().id().is_some_and(|id| bad_moves.contains(&id))
            && lines.by_ref().take(2).filter(|line| read(line).is_ok()).count() == 2;
        let hint = if is_batch {
            "\nFor a position on each line, add --batch to `napkin solve`."
        } else {
            ""
        };
        let message = format!("{}, {}{hint}", name(path), explain(&error, &text));
        unreadable(error, message)
    })
}

/// One line of a batch that is not blank.
pub struct BatchLine {
    origin: String,
    pub number: usize,
    /// `None` if it is too long.
    text: Option<String>,
}

impl BatchLine {
    pub fn read<T>(&self, read: impl Fn(&str) -> Result<T, InputError>) -> Result<T> {
        let Self { origin, number, text } = self;
        let text = text.as_ref().ok_or_else(|| too_long(&format!("{origin}, line {number},")))?;
        read(text).map_err(|error| {
            bad_input(format!("{origin}, {}", pinpoint(&error.on_line(*number), text)))
        })
    }
}

/// Hands each line of a batch to `take` as it arrives, for as long as `take` wants more.
pub fn read_batch(path: &Path, mut take: impl FnMut(BatchLine) -> bool) -> Result<()> {
    let mut file = open(path)?;
    let mut next_line = || -> io::Result<Option<Vec<u8>>> {
        let mut line = Vec::new();
        file.by_ref().take(LONGEST as u64 + 1).read_until(b'\n', &mut line)?;
        if line.len() > LONGEST && !line.ends_with(b"\n") {
            file.skip_until(b'\n')?;
        }
        Ok(Some(line).filter(|line| !line.is_empty()))
    };
    for number in 1.. {
        let Some(line) = next_line().with_context(|| cannot_read(path))? else { break };
        let text = (line.len() <= LONGEST).then(|| typed(&decode(&line)));
        let is_blank = text.as_ref().is_some_and(|text| text.trim().is_empty());
        if !is_blank && !take(BatchLine { origin: name(path), number, text }) {
            break;
        }
    }
    Ok(())
}
