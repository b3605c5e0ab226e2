//! The words for a chain of relays.

use crate::explain::english::Explanation;
use crate::explain::english::relay::followed;
use crate::explain::english::words::{capitalised, count, sequence};
use crate::explain::fact::turn::Turn;
use crate::explain::reason::Idea;
use crate::rules::{Place, Sowing};

pub const IDEA: &str = "Follow each pit through its relays to where it stops, and of those that stop in your store, \
                        see which leaves another that does.";

pub fn why_it_works(turn: &Turn) -> Explanation {
    let (side, banked, pits) = (turn.first().side(), turn.banked(), turn.pits());
    let stops = turn.sowings().iter().filter(|sowing| sowing.last() == Place::Store(side)).count();
    let passing = usize::from(banked) - stops;
    let stopped = match stops {
        1 => "one sowing stops in your store".to_owned(),
        _ => format!("{stops} sowings stop in your store"),
    };
    let passed = match passing {
        0 => String::new(),
        1 => ", and one seed drops there in passing".to_owned(),
        _ => format!(", and {passing} seeds drop there in passing"),
    };
    let relays = count(turn.relays() as i64, "relay");
    let summary = format!("The chain banks {banked}, with {relays}: {stopped}{passed}.");
    let order = format!("{} bank {banked}.", capitalised(&sequence(&pits)));
    let relayed = turn.sowings().iter().filter(|sowing| sowing.relays() > 0).map(|it: &Sowing| followed(it, side));
    Explanation::new(Idea::RelayChain, summary, [order].into_iter().chain(relayed))
}
