//! Lets a test see which fast paths ran, since no answer shows it. Other builds keep none of this.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Path {
    /// The vectors of the sweep coasted over a block.
    Coast { lifted: bool },
    /// A review or a circle had a table of this many `starts` in registers, in lanes of this many `bits`.
    Registers { starts: usize, bits: usize },
    /// It had a table in memory, in lanes of this many `bits`, which kept `totals` or else leans.
    Table { bits: usize, totals: bool },
    /// A batch solved eight rows side by side, in lanes of this many `bits`.
    Group { bits: usize },
}

#[inline(always)]
pub fn ran(_path: Path) {
    #[cfg(test)]
    RAN.with_borrow_mut(|paths| {
        if !paths.contains(&_path) {
            paths.push(_path);
        }
    });
}

#[cfg(test)]
thread_local!(static RAN: std::cell::RefCell<Vec<Path>> = Default::default());

/// What `work` returns, and each path that it took, in the order of their first use.
#[cfg(test)]
pub fn watch<T>(work: impl FnOnce() -> T) -> (T, Vec<Path>) {
    RAN.take();
    (work(), RAN.take())
}
