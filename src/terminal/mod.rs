//! The `Ui` on a real terminal and on plain lines.
