//! Reads and solves on another thread, so that a key is answered while a photo is being traced.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};

use mazer::{Need, Options, Point, Preview, ReadError, Reading};

use crate::message::{Message, guarded};

/// A file that is read again for each pair of ends.
pub struct Source {
    pub bytes: Vec<u8>,
    /// A file is read from its path if it has one, so that a robot's map finds its picture.
    pub path: Option<PathBuf>,
    pub options: Options,
}

impl Source {
    pub fn read(&self, options: &Options, need: Need) -> Result<Reading, ReadError> {
        let reader = options.reader(need);
        self.path
            .as_ref()
            .map_or_else(|| reader.read(&self.bytes[..]), |path| reader.read_path(path))
    }
}

pub enum News {
    Candidates(Vec<Point>),
    /// What came of these ends.
    Outcome([Point; 2], Box<Result<Answer, Message>>),
}

pub struct Answer {
    pub reading: Reading,
    pub line: Vec<Point>,
    pub caption: String,
}

/// The flags that give two ends, as names and values.
pub fn flags(preview: &Preview, ends: [Point; 2]) -> Vec<(&'static str, String)> {
    let pixels = preview.is_picture().then(|| ("pixels", String::new()));
    pixels
        .into_iter()
        .chain(["start", "goal"].into_iter().zip(ends.map(|it| preview.show(it))))
        .collect()
}

/// The thread first looks for candidates, and then solves for the latest ends that it is sent.
pub fn spawn(
    source: Source,
    preview: Arc<Preview>,
) -> std::io::Result<(Sender<[Point; 2]>, Receiver<News>)> {
    let (requests, wanted) = mpsc::channel();
    let (sender, news) = mpsc::channel();
    std::thread::Builder::new().spawn(move || {
        if let Ok(walls) = guarded(|| Ok(source.read(&source.options, Need::Walls)?)) {
            _ = sender.send(News::Candidates(preview.candidates(&walls)));
        }
        while let Ok(ends) = wanted.recv() {
            let ends = wanted.try_iter().last().unwrap_or(ends);
            _ = sender
                .send(News::Outcome(ends, Box::new(guarded(|| solve(&source, &preview, ends)))));
        }
    })?;
    Ok((requests, news))
}

fn solve(source: &Source, preview: &Preview, ends: [Point; 2]) -> Result<Answer, Message> {
    let mut options = source.options.clone();
    for (name, value) in flags(preview, ends) {
        options.set(name, &value)?;
    }
    options.check()?;
    let reading = source.read(&options, Need::Ends)?;
    let solution = options.solver().solve(reading.maze()?)?;
    Ok(Answer { line: preview.line(&solution), caption: solution.caption(), reading })
}
