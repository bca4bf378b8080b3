//! Runs jobs on rayon's threads, which share one copy of the tables, and gives their results in order.
//!
//! The pool has a thread for each search that the memory holds. A proof's helpers take next to none, so they run beside
//! it, on as many threads as are left over.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, mpsc};
use std::thread::{self, available_parallelism};
use std::time::Duration;

use rayon::ThreadPoolBuilder;
use tilestar::SharedTables;

use crate::interrupt::is_interrupted;
use crate::memory::Demand;
use crate::outcome::{Failure, complain};

const MAX_THREADS: usize = 1024;
/// Waking to take a small job's result costs a good part of what the job did, and takes a core from the others. So results
/// are left to gather: briefly, and never for so long that a thread could finish all the jobs that wait for it.
const REST: Duration = Duration::from_millis(2);
const SMALLEST_JOB: Duration = Duration::from_micros(20);

#[derive(clap::Args)]
pub struct Threads {
    /// How many threads to search on; by default, one for each core. No more searches run at once than the memory holds
    #[arg(long = "threads", value_name = "COUNT", value_parser = parse_count, allow_negative_numbers = true)]
    count: Option<usize>,
}

fn parse_count(text: &str) -> Result<usize, String> {
    let count = text.parse().ok().filter(|count| (1..=MAX_THREADS).contains(count));
    count.ok_or_else(|| format!("give a whole number from 1 to {MAX_THREADS}"))
}

/// How busy the threads are.
#[derive(Default)]
struct Load {
    /// How many may be busy, with jobs or as helpers.
    threads: usize,
    /// How many jobs can run at once.
    at_once: usize,
    /// Those that are running or queued.
    jobs: AtomicUsize,
    helpers: AtomicUsize,
    /// How many results have been taken.
    taken: AtomicUsize,
    is_cancelled: AtomicBool,
}

impl Load {
    fn busy(&self) -> usize {
        self.jobs.load(Relaxed).min(self.at_once) + self.helpers.load(Relaxed)
    }
}

/// What a running job knows of the thread pool.
pub struct Job<'a> {
    load: &'a Arc<Load>,
    index: usize,
}

impl Job<'_> {
    /// Whether to stop now and give what is in hand, after Ctrl-C or because the result is no longer wanted.
    pub fn is_cancelled(&self) -> bool {
        is_interrupted() || self.load.is_cancelled.load(Relaxed)
    }

    /// Whether the output is waiting for this job.
    pub fn is_next(&self) -> bool {
        self.load.taken.load(Relaxed) == self.index
    }

    /// Whether jobs have begun since the helpers did, so that too many threads are busy.
    pub fn is_crowded(&self) -> bool {
        self.load.busy() > self.load.threads
    }

    pub fn has_idle_thread(&self) -> bool {
        self.load.busy() < self.load.threads
    }

    /// Starts a task that helps this job. Nothing waits for it, so it must end by itself once the job has.
    pub fn spawn(&self, task: impl FnOnce() + Send + 'static) -> std::io::Result<()> {
        let (load, tables) = (self.load.clone(), SharedTables::of_this_thread());
        load.helpers.fetch_add(1, Relaxed);
        let started = thread::Builder::new().spawn(move || {
            tables.adopt();
            task();
            load.helpers.fetch_sub(1, Relaxed);
        });
        if started.is_err() {
            self.load.helpers.fetch_sub(1, Relaxed);
        }
        started.map(drop)
    }
}

impl Threads {
    #[cfg(test)]
    pub fn exactly(count: usize) -> Self {
        Self { count: Some(count) }
    }

    /// Gives `take` the jobs' results in their order and on this thread, all that are ready at a time. No more than `ahead`
    /// jobs for each thread are begun and not yet taken, which bounds the memory. If `take` fails, the jobs in hand are
    /// cancelled. After Ctrl-C it is given the results up to the first job that had not begun.
    ///
    /// rayon's parallel iterators cannot do this: they keep the order only by collecting everything first.
    pub fn run<J: Send, T: Send>(
        &self,
        jobs: impl ExactSizeIterator<Item = J>,
        demand: Demand,
        ahead: usize,
        work: impl Fn(J, &Job) -> T + Sync,
        mut take: impl FnMut(Vec<T>) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let threads = self.count.unwrap_or_else(|| available_parallelism().map_or(1, usize::from));
        let pool = self.pool(threads.min(jobs.len()), demand);
        let at_once = pool.as_ref().map_or(1, rayon::ThreadPool::current_num_threads);
        let threads = threads.min(demand.most_threads(at_once));
        let load = &Arc::new(Load { threads, at_once, ..Load::default() });
        let mut jobs = jobs.enumerate().inspect(|_| {
            load.jobs.fetch_add(1, Relaxed);
        });
        let work = &|(index, input)| {
            let job = Job { load, index };
            let result = (!job.is_cancelled()).then(|| work(input, &job));
            load.jobs.fetch_sub(1, Relaxed);
            result
        };
        let mut take = |results: Vec<T>| {
            load.taken.fetch_add(results.len(), Relaxed);
            take(results)
        };
        let Some(pool) = pool else { return jobs.map_while(work).try_for_each(|result| take(vec![result])) };
        pool.in_place_scope_fifo(|scope| {
            let mut awaited = VecDeque::new();
            let ending = loop {
                for job in jobs.by_ref().take(ahead * at_once - awaited.len()) {
                    let (sender, receiver) = mpsc::sync_channel(1);
                    awaited.push_back(receiver);
                    scope.spawn_fifo(move |_| drop(sender.send(work(job))));
                }
                if awaited.len() > 1 {
                    thread::sleep(REST.min(SMALLEST_JOB * ahead as u32));
                }
                // A job that sends nothing has panicked, and the scope passes that on.
                let Some(Ok(first)) = awaited.pop_front().map(|receiver| receiver.recv()) else { break Ok(()) };
                let ready: Vec<_> = awaited.iter().map_while(|receiver| receiver.try_recv().ok()).collect();
                awaited.drain(..ready.len());
                let count = 1 + ready.len();
                let results: Vec<T> = [first].into_iter().chain(ready).map_while(|result| result).collect();
                let was_cancelled = results.len() < count;
                match take(results) {
                    Ok(()) if !was_cancelled => {}
                    ending => break ending,
                }
            };
            load.is_cancelled.store(true, Relaxed);
            ending
        })
    }

    /// `None` if this thread is to do the work, as it must where a grader's sandbox forbids others.
    fn pool(&self, wanted: usize, demand: Demand) -> Option<rayon::ThreadPool> {
        let count = if wanted > 1 { wanted.min(demand.searches_at_once()) } else { wanted };
        if count < wanted && self.count.is_some() {
            complain(format_args!(
                "for lack of memory, the searches run {count} at a time; a lower --max-memory-mb makes room for more"
            ));
        }
        if count < 2 {
            return None;
        }
        let tables = SharedTables::of_this_thread();
        let pool = ThreadPoolBuilder::new().num_threads(count).start_handler(move |_| tables.adopt()).build();
        if let (Err(error), Some(_)) = (&pool, self.count) {
            complain(format_args!("cannot start {count} threads, so one will do the work: {error}"));
        }
        pool.ok()
    }
}
