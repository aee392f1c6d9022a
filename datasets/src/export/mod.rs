//! Statements, and packages for online judges.
