//! Takes orders for the vault, so that no frame waits for a disk.

use super::vault::{Order, Report, Vault};

/// A browser's storage answers at once, so there the vault is simply called.
#[cfg(target_arch = "wasm32")]
pub struct Clerk(Vault, Option<Report>);

#[cfg(target_arch = "wasm32")]
impl Clerk {
    pub fn new(vault: Vault) -> Self {
        Self(vault, None)
    }

    pub fn send(&mut self, orders: Vec<Order>) {
        self.1 = Some(self.0.carry_out(orders).after(self.1.take()));
    }

    pub fn report(&mut self) -> Option<Report> {
        self.1.take()
    }

    pub fn wait(&mut self) {}
}

impl Report {
    /// A list still holds when later orders have overtaken it, as a survey does not.
    fn after(self, earlier: Option<Self>) -> Self {
        Self { aside: self.aside.or(earlier.and_then(|earlier| earlier.aside)), ..self }
    }
}

#[cfg(not(target_arch = "wasm32"))]
pub use threaded::Clerk;

#[cfg(not(target_arch = "wasm32"))]
mod threaded {
    use std::sync::mpsc::{self, Receiver, Sender};

    use super::{Order, Report, Vault};

    /// The vault works on a thread of its own.
    pub struct Clerk {
        orders: Sender<Vec<Order>>,
        /// Each with the number of batches that it answers.
        reports: Receiver<(usize, Report)>,
        unanswered: usize,
        latest: Option<Report>,
    }

    impl Clerk {
        pub fn new(mut vault: Vault) -> Self {
            let ((orders, inbox), (outbox, reports)) = (mpsc::channel::<Vec<Order>>(), mpsc::channel());
            std::thread::spawn(move || {
                while let Ok(first) = inbox.recv() {
                    let batches: Vec<_> = [first].into_iter().chain(inbox.try_iter()).collect();
                    _ = outbox.send((batches.len(), vault.carry_out(batches.into_iter().flatten().collect())));
                }
            });
            Self { orders, reports, unanswered: 0, latest: None }
        }

        /// Even no orders make the vault try again what it owes.
        pub fn send(&mut self, orders: Vec<Order>) {
            self.unanswered += 1;
            _ = self.orders.send(orders);
        }

        /// None until the vault has caught up with every order, so that a report is never about the past.
        pub fn report(&mut self) -> Option<Report> {
            while let Ok(answer) = self.reports.try_recv() {
                self.note(answer);
            }
            self.latest.take_if(|_| self.unanswered == 0)
        }

        pub fn wait(&mut self) {
            while self.unanswered > 0 {
                let stopped = || Report { failure: Some("saving has stopped".into()), ..Report::default() };
                let answer = self.reports.recv().unwrap_or_else(|_| (self.unanswered, stopped()));
                self.note(answer);
            }
        }

        fn note(&mut self, (batches, report): (usize, Report)) {
            self.unanswered -= batches;
            self.latest = Some(report.after(self.latest.take()));
        }
    }

    /// The game does not exit before it has saved, or has tried once more.
    impl Drop for Clerk {
        fn drop(&mut self) {
            self.send(Vec::new());
            self.wait();
        }
    }
}
