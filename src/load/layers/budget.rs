//! Bounds what a small file can add up to by naming things many times.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use crate::load::yaml::{Checked, Origin};

const BASE_LIMIT: usize = 2_000_000;
const FOR_EACH_WRITTEN: usize = 10;

/// Counts the nodes that are copied or read again in one stage of loading.
#[derive(Debug)]
pub struct Budget {
    limit: usize,
    spent: AtomicUsize,
}

impl Clone for Budget {
    fn clone(&self) -> Budget {
        Budget { limit: self.limit, spent: AtomicUsize::new(0) }
    }
}

impl Budget {
    /// For files of so many nodes.
    pub fn new(written: usize) -> Budget {
        Budget { limit: BASE_LIMIT + FOR_EACH_WRITTEN * written, spent: AtomicUsize::new(0) }
    }

    pub fn renew(&self) {
        self.spent.store(0, Relaxed);
    }

    /// Counts so many `nodes` for what is mentioned at `origin`.
    pub fn spend(&self, nodes: usize, origin: Origin) -> Checked<()> {
        if self.spent.fetch_add(nodes, Relaxed) + nodes > self.limit {
            let message = "what `extends` and other names bring in is limited to 2,000,000 YAML nodes, and 10 more for each that is written";
            return Err(origin.fault(message).fatal());
        }
        Ok(())
    }
}
