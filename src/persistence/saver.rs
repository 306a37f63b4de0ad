//! Saving off the frame thread.

use std::{
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        mpsc::{self, RecvTimeoutError},
    },
    thread::{self, JoinHandle},
    time::Duration,
};

use bevy::prelude::*;
use twenty48_board::Game;

use super::Vault;
use crate::game::{
    host::Inbox,
    model::{Archive, Backup, Entry, Fault, Profile},
};

const RETRY_EVERY: Duration = Duration::from_secs(3);
/// Android ends an app that takes five seconds to answer.
const LONGEST_FLUSH: Duration = Duration::from_secs(3);
/// A disk that is full for other reasons must not cost every replay.
const MOST_EVICTIONS: usize = 64;

/// News from the store.
pub(super) enum Report {
    /// Saving has started or stopped working.
    Status(Option<Fault>),
    Mended,
    Evicted,
    /// The store holds games that this window has not seen. Saving waits until they are merged.
    Found(Arc<Backup>),
}

enum Job {
    Save(Box<Profile>),
    /// The games that were [`Report::Found`] are part of this profile and of all later ones.
    SaveMerged(Box<Profile>),
    Flush(mpsc::Sender<()>),
}

/// Takes snapshots of the profile and stores the latest as soon as it can.
///
/// Where there are no threads, as in a browser, it stores each one at once.
#[derive(Resource)]
pub struct Saver {
    worker: Arc<Mutex<Worker>>,
    thread: Option<(mpsc::Sender<Job>, JoinHandle<()>)>,
    reports: Mutex<mpsc::Receiver<Report>>,
}

impl Saver {
    pub(super) fn start(vault: Vault, fault: Option<Fault>, inbox: Inbox) -> Self {
        let (reporter, reports) = mpsc::channel();
        let worker =
            Worker { vault, fault, unsaved: None, found: None, evictions: 0, reporter, inbox };
        let worker = Arc::new(Mutex::new(worker));
        let (jobs, queue) = mpsc::channel();
        let shared = worker.clone();
        let thread =
            thread::Builder::new().name("saver".into()).spawn(move || work(&shared, &queue));
        Self {
            worker,
            thread: thread.ok().map(|thread| (jobs, thread)),
            reports: Mutex::new(reports),
        }
    }

    /// Waits until everything handed over is stored, or has failed to be.
    pub fn flush(&self) {
        if let Some((jobs, _)) = &self.thread {
            let (done, wait) = mpsc::channel();
            jobs.send(Job::Flush(done)).ok();
            wait.recv_timeout(LONGEST_FLUSH).ok();
        }
    }

    pub(super) fn save(&self, profile: &Profile) {
        self.hand_over(Job::Save(Box::new(profile.clone())));
    }

    /// Lets saving go on, now that this profile holds the games that were found in the store.
    pub(crate) fn save_merged(&self, profile: &Profile) {
        self.hand_over(Job::SaveMerged(Box::new(profile.clone())));
    }

    fn hand_over(&self, job: Job) {
        match &self.thread {
            Some((jobs, _)) => drop(jobs.send(job)),
            None => lock(&self.worker).run([job]),
        }
    }

    pub(super) fn reports(&self) -> Vec<Report> {
        lock(&self.reports).try_iter().collect()
    }
}

/// Reading an old game waits for at most the one save that is under way.
impl Archive for &Saver {
    fn game(&mut self, entry: &Entry) -> Result<Option<Game>, Fault> {
        lock(&self.worker).vault.game(entry)
    }
}

impl Drop for Saver {
    fn drop(&mut self) {
        if let Some((jobs, thread)) = self.thread.take() {
            drop(jobs);
            thread.join().ok();
        }
    }
}

fn work(worker: &Mutex<Worker>, queue: &mpsc::Receiver<Job>) {
    loop {
        let is_failing = lock(worker).fault.is_some();
        match queue.recv_timeout(if is_failing { RETRY_EVERY } else { Duration::MAX }) {
            Err(RecvTimeoutError::Disconnected) => return lock(worker).finish(),
            first => lock(worker).run(first.into_iter().chain(queue.try_iter())),
        }
    }
}

struct Worker {
    vault: Vault,
    unsaved: Option<Box<Profile>>,
    /// What was [`Report::Found`], until the game has merged it.
    found: Option<Arc<Backup>>,
    /// Replays removed since the last save that worked.
    evictions: usize,
    fault: Option<Fault>,
    reporter: mpsc::Sender<Report>,
    inbox: Inbox,
}

impl Worker {
    fn run(&mut self, jobs: impl IntoIterator<Item = Job>) {
        // Dropping these tells whoever waits that the save is done.
        let mut flushes = Vec::new();
        for job in jobs {
            match job {
                Job::Save(profile) => self.unsaved = Some(profile),
                Job::SaveMerged(profile) => (self.unsaved, self.found) = (Some(profile), None),
                Job::Flush(done) => flushes.push(done),
            }
        }
        let Some(profile) = self.unsaved.take_if(|_| self.found.is_none()) else { return };
        let fault = self.store(&profile).err();
        self.unsaved = (fault.is_some() || self.found.is_some()).then_some(profile);
        if self.vault.take_damage() {
            self.report(Report::Mended);
        }
        if std::mem::replace(&mut self.fault, fault) != fault {
            self.report(Report::Status(fault));
        }
    }

    fn store(&mut self, profile: &Profile) -> Result<(), Fault> {
        if self.vault.is_behind()?
            && let Some(found) = self.vault.load()?
        {
            let found = found.backup(&mut self.vault).inspect_err(|_| self.vault.fall_behind())?;
            let found = self.found.insert(Arc::new(found)).clone();
            self.report(Report::Found(found));
            return Ok(());
        }
        loop {
            match self.vault.save(profile) {
                Err(Fault::Full)
                    if self.evictions < MOST_EVICTIONS && self.vault.evict_oldest(profile)? =>
                {
                    self.evictions += 1;
                    self.report(Report::Evicted);
                }
                result => return result.inspect(|()| self.evictions = 0),
            }
        }
    }

    /// The last try, at exit, when there is no game left to do a merge.
    fn finish(&mut self) {
        self.run([]);
        if let (Some(found), Some(profile)) = (self.found.clone(), self.unsaved.take()) {
            self.run([Job::SaveMerged(Box::new(profile.caught_up(&found)))]);
        }
    }

    fn report(&self, report: Report) {
        self.reporter.send(report).ok();
        self.inbox.wake();
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
