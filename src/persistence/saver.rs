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
use crate::{
    host::Inbox,
    model::{Archive, Entry, Fault, Found, Notice, Profile},
};

const RETRY_EVERY: Duration = Duration::from_secs(3);
/// Android ends an app that takes five seconds to answer.
const LONGEST_WAIT: Duration = Duration::from_secs(3);

/// News from the store.
pub(super) enum Report {
    /// Saving has started or stopped working.
    Status(Option<Fault>),
    Notice(Notice),
    /// The store holds games that this window has not seen. Saving waits until they are merged.
    Found(Arc<Found>),
}

enum Job {
    Save(Box<Profile>),
    /// The games that were [`Report::Found`] are part of this profile and of all later ones.
    SaveMerged(Box<Profile>),
    /// See whether another window has stored anything.
    Look,
    /// Close the store and try nothing again until the next job.
    Rest,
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
    pub(super) fn start(
        vault: Vault,
        saved: Option<Profile>,
        fault: Option<Fault>,
        inbox: Inbox,
    ) -> Self {
        let (reporter, reports) = mpsc::channel();
        let worker = Worker {
            vault,
            fault,
            saved,
            unsaved: None,
            found: None,
            is_resting: false,
            reporter,
            inbox,
        };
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
        self.flush_within(Duration::MAX);
    }

    /// As [`flush`](Self::flush), but a slow disk cannot hold up a frame for long. Saving goes on.
    pub(super) fn wait_briefly(&self) {
        self.flush_within(LONGEST_WAIT);
    }

    fn flush_within(&self, limit: Duration) {
        if let Some((jobs, _)) = &self.thread {
            let (done, wait) = mpsc::channel();
            jobs.send(Job::Flush(done)).ok();
            wait.recv_timeout(limit).ok();
        }
    }

    /// Stores a profile at once. If that fails, the store is as it was, and it is not tried again.
    pub(crate) fn try_save(&self, profile: &Profile) -> Result<(), Fault> {
        self.wait_briefly();
        let mut worker = lock(&self.worker);
        if worker.found.is_none() {
            worker.store(Some(profile))?;
            worker.unsaved = None;
        }
        Ok(())
    }

    pub(super) fn save(&self, profile: &Profile) {
        self.hand_over(Job::Save(Box::new(profile.clone())));
    }

    /// Lets saving go on, now that this profile holds the games that were found in the store.
    pub(crate) fn save_merged(&self, profile: &Profile) {
        self.hand_over(Job::SaveMerged(Box::new(profile.clone())));
    }

    /// Takes in whatever another window has stored.
    pub(super) fn look(&self) {
        self.hand_over(Job::Look);
    }

    /// Stores everything and closes the store, as the game may now be killed.
    pub(super) fn rest(&self) {
        self.hand_over(Job::Rest);
        self.wait_briefly();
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
        let is_failing = lock(worker).should_retry();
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
    found: Option<Arc<Found>>,
    /// The profile as this window last loaded or stored it.
    saved: Option<Profile>,
    is_resting: bool,
    fault: Option<Fault>,
    reporter: mpsc::Sender<Report>,
    inbox: Inbox,
}

impl Worker {
    fn run(&mut self, jobs: impl IntoIterator<Item = Job>) {
        // Dropping these tells whoever waits that the save is done.
        let mut flushes = Vec::new();
        let mut should_look = false;
        for job in jobs {
            self.is_resting &= matches!(job, Job::Flush(_));
            match job {
                Job::Save(profile) => self.unsaved = Some(profile),
                Job::SaveMerged(profile) => (self.unsaved, self.found) = (Some(profile), None),
                Job::Look => should_look = true,
                Job::Rest => self.is_resting = true,
                Job::Flush(done) => flushes.push(done),
            }
        }
        if self.found.is_none() && (self.unsaved.is_some() || should_look) {
            self.try_to_store();
        }
        if self.is_resting {
            self.vault.rest();
        }
    }

    fn try_to_store(&mut self) {
        let profile = self.unsaved.take();
        let fault = self.store(profile.as_deref()).err();
        if let (Some(Fault::Full | Fault::Pending), Some(profile)) = (fault, &profile) {
            self.vault.save_essentials(profile).ok();
        }
        self.unsaved = profile.filter(|_| fault.is_some() || self.found.is_some());
        let fault = if fault == Some(Fault::Pending) { self.fault } else { fault };
        if let Some(notice) = self.vault.take_notice() {
            self.report(Report::Notice(notice));
        }
        if std::mem::replace(&mut self.fault, fault) != fault {
            self.report(Report::Status(fault));
        }
    }

    fn store(&mut self, profile: Option<&Profile>) -> Result<(), Fault> {
        if self.vault.is_behind()?
            && let Some(stored) = self.vault.load()?
        {
            let games = stored.backup(&mut self.vault).inspect_err(|_| self.vault.fall_behind())?;
            let found = Arc::new(Found { stored, games, last_saved: self.saved.take() });
            self.found = Some(found.clone());
            self.report(Report::Found(found));
        } else if let Some(profile) = profile {
            if self.vault.save_making_room(profile)? {
                self.report(Report::Notice(Notice::ReplaysEvicted));
            }
            self.saved = Some(profile.clone());
        }
        Ok(())
    }

    fn should_retry(&self) -> bool {
        self.fault.is_some() && !self.is_resting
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
