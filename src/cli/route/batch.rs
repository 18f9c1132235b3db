//! Shares a batch of queries among threads, and prints the answers in order.

use std::io::{self, Write};

use super::answers::{Answers, Form};
use crate::base::Threads;
use crate::cli::console::{Console, Status};
use crate::cli::output::Output;
use crate::cli::progress::Progress;
use crate::parse::{Diagnostic, Query};
use crate::route::Router;

const QUERIES_A_SHARE: usize = 32;

/// Each a query, or what is wrong with its line.
type Batch = [Result<Query, Diagnostic>];

pub struct Batches<'a> {
    pub form: Form<'a>,
    pub progress: Progress,
    pub router: Router<'a>,
    pub threads: Threads,
    /// That of the file of queries.
    pub name: &'a str,
    pub answered: usize,
    pub total: Option<usize>,
}

impl Batches<'_> {
    pub fn answer(
        &mut self,
        batch: &Batch,
        output: &mut Output,
        console: &mut Console,
    ) -> io::Result<()> {
        let Self { form, progress, router, threads, name, answered, total } = self;
        let fill = |router: &mut Router, share: &Batch, answers: &mut Answers| {
            for query in share {
                form.answer(router, query, answers);
            }
        };
        let writer = &mut output.writer;
        let mut deliver = move |answers: &mut Answers| {
            console.earn(answers.status);
            for (status, complaint) in answers.complaints.drain(..) {
                progress.clear();
                if status == Status::Error {
                    console.error(name, &complaint);
                } else {
                    console.no(name, &complaint);
                }
            }
            *answered += std::mem::take(&mut answers.count);
            progress.show(*answered, *total);
            writer.write_all(&answers.text).map(|()| answers.text.clear())
        };
        if batch.len() <= QUERIES_A_SHARE {
            // A clone would have to set up its memory anew for each line that is typed.
            let mut answers = Answers::default();
            fill(router, batch, &mut answers);
            deliver(&mut answers)?;
        } else {
            threads.pipeline(batch.chunks(QUERIES_A_SHARE), || router.clone(), fill, deliver)?;
        }
        output.writer.flush()
    }
}
