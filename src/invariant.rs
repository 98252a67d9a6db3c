//! Tells the impossible from the expected, in code that must not panic.

pub trait Invariant {
    /// Marks a value that is there `because` of an invariant. If it is not, a debug build stops and
    /// says which one broke. A release build goes on to the caller's fallback.
    fn certain(self, because: &str) -> Self;
}

impl<T> Invariant for Option<T> {
    #[inline(always)]
    #[track_caller]
    fn certain(self, because: &str) -> Self {
        debug_assert!(self.is_some(), "broken invariant: {because}");
        self
    }
}

/// This also fails if the tests run without debug assertions.
#[test]
#[should_panic(expected = "broken invariant: a row has a coin")]
fn a_broken_invariant_stops_the_tests() {
    [0; 0].first().certain("a row has a coin");
}
