//! Takes jobs for the vault, so that no frame waits for a disk.

use super::vault::{Job, SaveStatus, Vault};

/// A browser's storage answers at once, so there the vault is simply called.
#[cfg(target_arch = "wasm32")]
pub struct SaveQueue(Vault, Option<SaveStatus>);

#[cfg(target_arch = "wasm32")]
impl SaveQueue {
    pub fn new(vault: Vault) -> Self {
        Self(vault, None)
    }

    pub fn send(&mut self, jobs: Vec<Job>) {
        self.1 = Some(self.0.carry_out(jobs).after(self.1.take()));
    }

    pub fn report(&mut self) -> Option<SaveStatus> {
        self.1.take()
    }

    pub fn wait(&mut self) {}
}

impl SaveStatus {
    /// A list or a record still holds when later jobs have overtaken it, as a view of the slot does not.
    fn after(self, earlier: Option<Self>) -> Self {
        let earlier = earlier.unwrap_or_default();
        Self { aside: self.aside.or(earlier.aside), fetched: self.fetched.or(earlier.fetched), ..self }
    }
}

#[cfg(not(target_arch = "wasm32"))]
pub use threaded::SaveQueue;

#[cfg(not(target_arch = "wasm32"))]
mod threaded {
    use std::sync::mpsc::{self, Receiver, Sender};

    use super::{Job, SaveStatus, Vault};

    /// The vault works on a thread of its own.
    pub struct SaveQueue {
        jobs: Sender<Vec<Job>>,
        /// Each with the number of batches that it answers.
        reports: Receiver<(usize, SaveStatus)>,
        unanswered: usize,
        latest: Option<SaveStatus>,
    }

    impl SaveQueue {
        pub fn new(mut vault: Vault) -> Self {
            let ((jobs, inbox), (outbox, reports)) = (mpsc::channel::<Vec<Job>>(), mpsc::channel());
            std::thread::spawn(move || {
                while let Ok(first) = inbox.recv() {
                    let batches: Vec<_> = [first].into_iter().chain(inbox.try_iter()).collect();
                    _ = outbox.send((batches.len(), vault.carry_out(batches.into_iter().flatten().collect())));
                }
            });
            Self { jobs, reports, unanswered: 0, latest: None }
        }

        /// An empty batch still makes the vault try again what it owes.
        pub fn send(&mut self, jobs: Vec<Job>) {
            self.unanswered += 1;
            _ = self.jobs.send(jobs);
        }

        /// None until the vault has caught up with every job, so that a report is never about the past.
        pub fn report(&mut self) -> Option<SaveStatus> {
            while let Ok(answer) = self.reports.try_recv() {
                self.note(answer);
            }
            self.latest.take_if(|_| self.unanswered == 0)
        }

        pub fn wait(&mut self) {
            while self.unanswered > 0 {
                let stopped = || SaveStatus {
                    failure: Some(crate::platform::storage::Trouble::Stopped),
                    ..SaveStatus::default()
                };
                let answer = self.reports.recv().unwrap_or_else(|_| (self.unanswered, stopped()));
                self.note(answer);
            }
        }

        fn note(&mut self, (batches, report): (usize, SaveStatus)) {
            self.unanswered -= batches;
            self.latest = Some(report.after(self.latest.take()));
        }
    }

    /// The game does not exit before it has saved, or has tried once more.
    impl Drop for SaveQueue {
        fn drop(&mut self) {
            self.send(Vec::new());
            self.wait();
        }
    }
}
