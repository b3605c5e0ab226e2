//! The words that feedback uses. `kalah check` holds the course to teaching each one before it is used.

/// Each term and its meaning, in the order in which the course teaches them.
pub const GLOSSARY: &[(&str, &str)] = &[
    ("sow", "Pick up all the seeds in one of your pits, and drop one in each place that follows."),
    ("store", "The big pit at your right. The seeds in it are your score."),
    ("extra move", "When your last seed lands in your store, you sow again in the same turn."),
    ("bank", "Put a seed in your store."),
    ("capture", "Land your last seed in an empty pit of yours, and bank it with the seeds opposite."),
    ("lap", "A sowing that goes all the way round the board."),
    ("sweep", "When one side is empty the game ends, and the other banks what is left in its own pits."),
    ("tie", "A game that ends level, at 24–24."),
    ("best finish", "The final score if both sides play perfectly from here."),
    ("ready", "A ready pit has just enough seeds to end in its store."),
    ("chain", "Several sowings in one turn, joined by extra moves."),
    ("threat", "A capture that a side could make on its next turn."),
    ("attacker", "The pit that would be sown to make a capture."),
    ("quiet move", "A sowing that neither captures nor earns an extra move."),
    ("trap", "A quiet move after which a capture cannot be stopped."),
    ("net", "What your turn banks, less what their reply banks."),
    ("holding", "What you hold: your store and your own pits together."),
    ("spare", "The seeds that you hold beyond those that you need."),
    ("gift", "Seeds that you sow onto their side. You hand them over."),
    ("hoard", "Seeds kept on your side for the sweep."),
    ("waiting move", "A sowing that keeps every seed in your own pits."),
    ("feed", "Hand them seeds that they can wait with, or capture with."),
    ("outwait", "Keep making waiting moves until they must open a pit, that is, sow one that spills across."),
    (
        "empty capture",
        "Under the rules of that name, a last seed in an empty pit of yours is banked with nothing opposite.",
    ),
    ("relay", "In avalanche, a last seed in a pit that holds seeds lifts them all, and you sow them on."),
];
