//! Whole turns: chains of sowings by one side.

use super::{Pit, Position, Sowing};

/// One or more sowings in a row by the same side.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn(Vec<Sowing>);

impl Turn {
    /// Sowings that were made in a row by one side. There is at least one.
    pub fn of(sowings: &[Sowing]) -> Turn {
        assert!(!sowings.is_empty());
        Turn(sowings.to_vec())
    }

    /// The turn that begins with `first` and goes on, after each extra move, with the sowing that `next` picks.
    pub fn following(first: Sowing, mut next: impl FnMut(&Position) -> Option<Sowing>) -> Turn {
        let chain = std::iter::successors(Some(first), |last| last.is_extra_move().then(|| next(&last.after()))?);
        Turn(chain.collect())
    }

    /// Every turn that can be made of the sowings that `choices` offers, in the order offered. It is given a position
    /// and the turn's sowings so far. If it offers nothing after an extra move, the turn stops there.
    pub fn all_by<I, F>(position: &Position, mut choices: F) -> impl Iterator<Item = Turn> + use<I, F>
    where
        I: IntoIterator<Item = Sowing>,
        F: FnMut(&Position, &[Sowing]) -> I,
    {
        let (mut untried, mut sown) = (vec![choices(position, &[]).into_iter().peekable()], Vec::new());
        std::iter::from_fn(move || {
            loop {
                let Some(sowing) = untried.last_mut()?.next() else {
                    untried.pop();
                    continue;
                };
                sown.truncate(untried.len() - 1);
                sown.push(sowing);
                let mut more = sowing.is_extra_move().then(|| choices(&sowing.after(), &sown).into_iter().peekable());
                match more.take_if(|more| more.peek().is_some()) {
                    Some(more) => untried.push(more),
                    None => return Some(Turn(sown.clone())),
                }
            }
        })
    }

    /// Every whole turn open to the side to move.
    pub fn all(position: &Position) -> Vec<Turn> {
        Turn::all_by(position, |position, _| position.sowings()).collect()
    }

    /// Every whole turn that begins with this sowing.
    pub fn all_from(first: Sowing) -> Vec<Turn> {
        let choices = |position: &Position, sown: &[Sowing]| {
            let is_later = !sown.is_empty();
            position.sowings().filter(move |sowing| is_later || sowing.pit() == first.pit())
        };
        Turn::all_by(&first.before(), choices).collect()
    }

    pub fn sowings(&self) -> &[Sowing] {
        &self.0
    }

    pub fn pits(&self) -> Vec<Pit> {
        self.0.iter().map(Sowing::pit).collect()
    }

    pub fn first(&self) -> Sowing {
        self.0[0]
    }

    pub fn last(&self) -> Sowing {
        self.0[self.0.len() - 1]
    }

    pub fn after(&self) -> Position {
        self.last().after()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn written(turns: impl IntoIterator<Item = Turn>) -> String {
        let digits = |turn: Turn| turn.pits().iter().map(Pit::to_string).collect::<String>();
        turns.into_iter().map(digits).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn turns_are_listed_in_the_order_of_the_choices_and_stop_where_those_do() {
        let start = Position::start();
        assert_eq!(written(Turn::all(&start)), "1 2 31 32 34 35 36 4 5 6");
        assert_eq!(written(Turn::all_from(start.sow(Pit::ALL[2]).unwrap())), "31 32 34 35 36");
        assert_eq!(written(Turn::all_by(&start, |position, _| position.sowings().rev()).take(5)), "6 5 4 36 35");
        let first_only =
            |position: &Position, sown: &[Sowing]| position.sowings().take(3 * usize::from(sown.is_empty()));
        assert_eq!(written(Turn::all_by(&start, first_only)), "1 2 3");
    }
}
