//! Boards on which some words would be true, and would still send the learner the wrong way.

use super::reviewed;

#[test]
fn what_is_true_but_not_the_cause_is_not_said() {
    let examples = [
        // The capture is their worst reply.
        ("4,4,0,5,0,1,3/1,0,9,8,6,6,1 s", 2, "can capture"),
        // The right pit fills their short pits with a bigger gift.
        ("0,4,5,1,0,0,9/1,2,5,7,1,0,13 n", 3, "short pits to wait with"),
        // Another chain from the same pit leaves no overflow, and costs the same.
        ("0,0,0,1,2,9,17/0,0,2,1,1,0,15 s", 5, "overflowing"),
        // The right line gives more.
        ("0,0,2,4,0,3,20/1,2,0,0,1,0,15 s", 6, "hands them 2 at once"),
        // Their reply captures the seeds that would be waited with.
        ("1,1,10,0,0,0,11/0,0,5,2,0,0,18 s", 2, "waiting move"),
        // With best play the pit is opened as it is.
        ("1,2,0,1,3,0,14/0,1,1,0,1,4,20 s", 1, "can only grow"),
        // One note in brackets is as much as a sentence can take.
        ("2,2,11,9,0,0,3/0,3,0,0,0,6,12 s", 4, "(once filled) threaten"),
        // Some perfect lines make them open it.
        ("0,2,3,8,8,6,8/4,4,0,1,1,0,3 n", 1, "keep the hoard"),
        // After the right pit it is captured.
        ("2,7,2,8,1,0,3/1,1,0,10,8,1,4 s", 4, "keeps the hoard"),
        // After the right pit it is opened two turns later.
        ("1,6,1,12,0,5,11/4,0,0,1,0,1,6 s", 4, "keeps the hoard"),
        // Another end to the chain feeds them nothing, and costs the same.
        ("2,0,6,5,0,1,8/0,0,4,5,0,5,12 n", 3, "feeds them"),
        // They have four short pits either way.
        ("2,0,2,0,8,6,7/1,0,1,1,1,0,19 s", 5, "which was empty"),
        // Another end to the chain is as good, and has no such gift or reply.
        ("0,5,3,0,0,4,21/2,1,0,0,0,1,11 s", 2, "hands them"),
        ("1,0,4,2,4,2,5/0,4,3,1,0,0,22 s", 3, "bank 12"),
        // Their reply turns the count round.
        ("5,5,5,1,6,0,2/0,2,3,0,8,8,3 s", 2, "short pit"),
        // The right pit drops the same seed.
        ("1,4,0,0,2,5,10/4,1,5,0,2,1,13 s", 6, "drops seeds in their pit 4"),
        // The right pit makes another of theirs ready.
        ("5,5,5,4,4,4,0/4,4,4,4,4,0,1 s", 3, "spoils that extra move"),
        // Both pits leave one seed there.
        ("0,1,7,7,7,0,9/1,1,2,8,0,0,5 s", 4, "room"),
        // The pit that is aimed is lost, and another captures.
        ("1,4,5,2,5,2,10/4,2,2,2,0,1,8 s", 5, "aim your pit 2"),
        // The wrong pit captures that very pit.
        ("1,1,5,1,0,13,7/8,0,0,2,0,1,9 s", 6, "threat"),
        // It is their only legal pit.
        ("1,0,0,0,3,0,14/0,0,0,8,0,0,22 s", 5, "threat"),
        // The right line opens it on the next turn, as it is.
        ("0,0,4,1,12,2,8/1,0,2,1,0,0,17 s", 3, "grow"),
        // It reaches all six of their pits already.
        ("0,0,0,12,11,4,3/0,6,0,3,0,0,9 s", 4, "gift grows"),
        // It is ready already.
        ("1,1,2,4,2,10,12/1,2,0,2,2,1,8 s", 5, "pit 5 ready"),
        // The right line hands over as much, by a lap.
        ("0,0,0,2,1,5,17/0,2,0,1,2,2,16 s", 4, "hands them"),
        // They run out because the right turn captures ten.
        ("2,8,8,1,1,1,7/9,0,0,1,0,1,9 s", 2, "run out"),
        // The right pit allows a chain that banks 6 to this one's 8.
        ("6,5,5,0,5,5,1/5,4,4,0,5,1,2 s", 1, "bank 8"),
        // Their reply to the right pit has more extra moves.
        ("0,2,2,10,3,0,9/0,5,3,0,1,0,13 s", 4, "extra move"),
        // The pit is opened to escape a threat.
        ("0,3,1,9,0,3,11/1,0,8,7,0,0,5 s", 6, "you open"),
        // The same capture is made a turn later.
        ("5,1,3,0,1,0,11/7,1,5,2,1,0,11 s", 2, "passes up a capture of 8"),
        // It can be captured at once.
        ("3,10,2,1,1,0,12/2,0,2,2,2,2,9 s", 3, "can only grow"),
        // That one pit makes more waiting moves than the right pit's two.
        ("3,8,0,0,0,2,10/0,0,0,2,10,2,11 s", 6, "short pit"),
        // The tally would hide a capture on each side.
        ("3,0,5,0,1,0,13/2,3,0,6,0,0,15 s", 1, "bank 2"),
        // One seed is taken, and five are lost.
        ("0,0,1,11,1,1,8/0,5,3,0,0,0,18 s", 4, "your pit 1"),
        // Another perfect reply moves the seeds away.
        ("2,4,1,1,1,6,8/3,6,1,0,9,1,5 s", 6, "you then capture"),
        ("2,11,2,1,8,0,5/2,1,0,5,0,2,9 s", 5, "you then capture"),
        ("5,0,0,2,1,8,4/0,8,0,7,6,6,1 s", 6, "reaches 12"),
        // They capture eight on the way.
        ("2,7,3,1,5,4,4/1,8,7,1,0,1,4 s", 2, "no threat"),
        // The right pit allows the same threat, for less.
        ("0,0,1,2,0,1,25/0,0,0,1,1,7,10 s", 4, "no such"),
        // Another end to the chain is as good, and keeps the big pit.
        ("0,5,6,1,0,11,9/2,0,0,1,1,1,11 s", 2, "opening your big pit"),
        // The chain can tip their pit over too.
        ("1,2,8,7,2,7,2/5,0,5,5,0,1,3 s", 5, "their pit 6"),
        // It is emptied next turn for the same gift, or hands over six however it grows.
        ("2,0,0,1,0,10,9/1,3,1,0,1,1,19 s", 4, "overflowing"),
        ("1,0,0,2,1,11,8/0,1,4,1,0,1,18 s", 4, "can only grow"),
        // The right line hands over the same six a turn later.
        ("0,0,0,1,8,1,13/1,1,2,0,2,0,19 s", 5, "at once"),
        // They are no better off for that seed than with it in their store.
        ("1,10,0,9,0,7,3/0,2,0,1,1,7,7 s", 2, "feeds their pit 1"),
        // Their only reply refills the row, and a capture decides the other.
        ("0,0,9,1,1,0,9/0,0,10,0,0,0,18 s", 4, "no short pit"),
        ("9,2,0,1,1,0,11/3,1,0,0,0,0,20 s", 4, "short pit"),
        // The pit is empty, and stays so after the right one.
        ("0,2,3,0,0,5,9/1,1,0,3,10,10,4 s", 3, "saves it"),
        // An equally good end to the chain goes on.
        ("0,0,11,1,0,0,24/0,0,4,2,0,0,6 n", 3, "ends the game"),
        // Only their capture punishes it.
        ("5,1,0,0,1,0,14/0,0,2,0,0,8,17 s", 5, "short pits"),
        // The right pit fills it too.
        ("0,4,2,13,0,0,9/1,0,0,0,2,1,16 s", 3, "puts seeds"),
        // The right line opens the other big pit next turn.
        ("2,0,0,9,8,0,11/0,0,6,0,0,0,12 s", 4, "handing them 6"),
        // The lap is on already.
        ("1,1,4,0,10,9,5/5,0,6,0,2,1,4 s", 1, "prepare"),
        ("2,0,1,11,0,1,18/1,1,1,0,4,3,5 s", 1, "prepare"),
        // The right pit allows a capture as big, or the same threat.
        ("0,6,2,0,0,0,18/0,0,4,0,0,0,18 s", 3, "no costly threat"),
        ("9,4,0,0,1,0,15/0,0,0,1,0,0,18 s", 2, "threat"),
        ("0,0,3,9,8,0,5/0,5,1,10,1,0,6 s", 5, "threaten"),
        ("1,9,7,6,5,5,0/4,4,0,0,0,1,6 s", 3, "short pit"),
        // The lap leaves no seed on the mover's side.
        ("0,2,4,0,8,8,6/0,2,0,3,2,0,13 s", 6, "short pit"),
        // After the right pit that very hoard is captured.
        ("0,0,6,5,1,6,2/0,1,2,7,7,0,11 s", 6, "hoard"),
        // Another end to the chain is as good, and gives one.
        ("0,0,8,3,0,1,16/0,1,0,0,1,0,18 s", 4, "hands them 4"),
        // It hands over six at once.
        ("1,0,0,11,0,3,11/0,0,0,0,0,2,20 s", 4, "until it spills"),
        // The right pit only puts that capture off.
        ("3,1,0,0,0,0,20/0,1,0,0,1,4,18 s", 1, "capture"),
        // They do as well without that extra move.
        ("0,0,0,1,1,5,14/2,5,7,0,2,0,11 s", 4, "extra move"),
        // The threat stood before they were fed.
        ("0,0,5,0,0,4,22/0,2,0,0,1,1,13 s", 6, "drops seeds"),
        // The right pit leaves them more short pits.
        ("0,1,0,12,0,2,13/2,3,0,1,1,0,13 s", 4, "to wait with"),
        // Kept a turn, it captures no more.
        ("1,0,1,1,0,0,22/2,0,0,0,1,1,19 s", 1, "captures more"),
        // The right pit captures twelve at once.
        ("2,0,0,3,11,0,7/1,0,1,10,0,0,13 s", 4, "misses a trap"),
        // They capture ten.
        ("1,9,7,1,8,6,1/5,0,1,1,0,1,7 s", 3, "overflow"),
        // Extra moves stretch the count.
        ("0,2,2,11,2,0,16/0,0,3,0,1,0,11 n", 3, "1 waiting move"),
    ];
    for (text, pit, words) in examples {
        let summary = reviewed(text, pit).summary;
        assert!(!summary.contains(words), "{text}: {summary}");
    }
}
