//! Boards, pages, tables and charts laid out as rows of text. Nothing here touches a terminal.

pub mod board;
mod canvas;
mod charts;
pub mod controls;
#[cfg(test)]
mod figure_tests;
mod graph;
pub mod help;
pub mod layout;
pub mod menu;
mod page;
pub mod parts;
pub mod sidebar;
pub mod styled;
mod table;
#[cfg(test)]
mod tests;

pub use canvas::Canvas;
