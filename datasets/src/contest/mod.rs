//! Test sets for contests.
