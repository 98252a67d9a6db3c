//! The C interface. build.rs makes a section of the header from each module with exports: its
//! title from the first line, and the rest from the `pub` items and their doc comments.
//!
//! Every export relies on the header's rule for arguments: a pointer that passes the checks in
//! [`pointers`] is valid for its stated length, and nothing else writes there during the call.
//! Integers stand in for enums, since a C caller can pass any value.

// The names and doc comments are written for C, where brackets are subscripts.
#![allow(non_camel_case_types, rustdoc::broken_intra_doc_links)]

mod batch;
mod max;
mod methods;
mod moves;
mod positions;
mod status;
mod totals;
mod version;

mod pointers;
#[cfg(freestanding)]
mod runtime;
mod system;
