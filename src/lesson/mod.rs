//! Lessons: the TOML format, step kinds and checking.
