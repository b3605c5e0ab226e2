//! A count of right answers.

/// So many right out of so many tried.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub right: u32,
    pub tried: u32,
}

impl Score {
    pub fn add(&mut self, right: bool) {
        self.right += u32::from(right);
        self.tried += 1;
    }
}
