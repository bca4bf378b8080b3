//! Runs jobs on rayon's threads, which share one copy of the tables, and hands their results over in order.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, mpsc};
use std::thread::available_parallelism;

use rayon::ThreadPoolBuilder;
use tilestar::SharedTables;

use crate::outcome::{Failure, complain};

const MAX_THREADS: usize = 1024;

#[derive(clap::Args)]
pub struct Threads {
    /// How many threads to search on; by default, one for each core
    #[arg(long = "threads", value_name = "COUNT", value_parser = parse_count, allow_negative_numbers = true)]
    count: Option<usize>,
}

fn parse_count(text: &str) -> Result<usize, String> {
    let count = text.parse().ok().filter(|count| (1..=MAX_THREADS).contains(count));
    count.ok_or_else(|| format!("give a whole number from 1 to {MAX_THREADS}"))
}

#[derive(Default)]
struct Crew {
    threads: usize,
    /// The tasks that are running or queued.
    tasks: AtomicUsize,
    /// How many results have been handed over.
    taken: AtomicUsize,
    is_dismissed: AtomicBool,
}

/// What a job knows of the rest.
pub struct Shift<'a> {
    crew: &'a Arc<Crew>,
    index: usize,
}

impl Shift<'_> {
    /// Whether the result is no longer wanted.
    pub fn is_dismissed(&self) -> bool {
        self.crew.is_dismissed.load(Relaxed)
    }

    /// Whether the output is waiting for this job.
    pub fn is_next(&self) -> bool {
        self.crew.taken.load(Relaxed) == self.index
    }

    /// Whether a task is waiting for a thread.
    pub fn is_crowded(&self) -> bool {
        self.crew.tasks.load(Relaxed) > self.crew.threads
    }

    pub fn has_idle_thread(&self) -> bool {
        self.crew.tasks.load(Relaxed) < self.crew.threads
    }

    /// Starts a task that helps this job. Nothing waits for it, so it must end by itself once the job has.
    pub fn spawn(&self, task: impl FnOnce() + Send + 'static) {
        let crew = self.crew.clone();
        crew.tasks.fetch_add(1, Relaxed);
        rayon::spawn(move || {
            task();
            crew.tasks.fetch_sub(1, Relaxed);
        });
    }
}

impl Threads {
    /// Gives `take` each job's result, in the jobs' order and on this thread. No more than `lead` jobs for each thread
    /// are begun and not yet taken, which bounds the memory. If `take` fails, the jobs in hand are dismissed.
    ///
    /// rayon's parallel iterators cannot do this: they keep the order only by collecting everything first.
    pub fn run<J: Send, T: Send>(
        &self,
        jobs: impl IntoIterator<Item = J>,
        lead: usize,
        work: impl Fn(J, &Shift) -> T + Sync,
        mut take: impl FnMut(T) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let mut jobs = jobs.into_iter().enumerate();
        let pool = self.pool();
        let threads = pool.as_ref().map_or(0, rayon::ThreadPool::current_num_threads);
        let crew = &Arc::new(Crew { threads, ..Crew::default() });
        let mut take = |result| {
            crew.taken.fetch_add(1, Relaxed);
            take(result)
        };
        let Some(pool) = pool else { return jobs.try_for_each(|(index, job)| take(work(job, &Shift { crew, index }))) };
        let work = &work;
        pool.in_place_scope_fifo(|scope| {
            let mut awaited = VecDeque::new();
            let ending = loop {
                for (index, job) in jobs.by_ref().take(lead * threads - awaited.len()) {
                    let (sender, receiver) = mpsc::sync_channel(1);
                    awaited.push_back(receiver);
                    crew.tasks.fetch_add(1, Relaxed);
                    scope.spawn_fifo(move |_| {
                        let shift = Shift { crew, index };
                        if !shift.is_dismissed() {
                            let _ = sender.send(work(job, &shift));
                        }
                        crew.tasks.fetch_sub(1, Relaxed);
                    });
                }
                // A job that sends nothing has panicked, and the scope passes that on.
                let Some(Ok(result)) = awaited.pop_front().map(|receiver| receiver.recv()) else { break Ok(()) };
                if let Err(failure) = take(result) {
                    break Err(failure);
                }
            };
            crew.is_dismissed.store(true, Relaxed);
            ending
        })
    }

    /// `None` if this thread is to do the work, as it must where a grader's sandbox forbids others.
    fn pool(&self) -> Option<rayon::ThreadPool> {
        let count = self.count.or_else(|| available_parallelism().ok().map(usize::from)).filter(|&count| count > 1)?;
        let tables = SharedTables::of_this_thread();
        let pool = ThreadPoolBuilder::new().num_threads(count).start_handler(move |_| tables.adopt()).build();
        if let (Err(error), Some(_)) = (&pool, self.count) {
            complain(format_args!("cannot start {count} threads, so one will do the work: {error}"));
        }
        pool.ok()
    }
}
