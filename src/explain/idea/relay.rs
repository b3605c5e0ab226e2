//! Under avalanche, a relay through their side brings seeds home.

use super::about::{About, WITH_RELAYS};
use crate::explain::account::Event;
use crate::explain::case::{Case, Finding};
use crate::explain::clause::Wordings;
use crate::explain::fact::turn::Turn;

pub const ABOUT: About = About {
    name: "relay",
    title: "Taking seeds by a relay",
    lesson: "avalanche-endings",
    comes_up_under: WITH_RELAYS,
    question: &["Can a relay bring seeds home from their side?"],
};

pub fn find(case: &Case) -> Option<Finding> {
    let relay = Event::relays(case.better_by(|right| right.turn.gain()).own())?;
    let gets = Turn::all_from(case.wrong.first()).iter().map(Turn::gain).max()?;
    let passes_up: Wordings = match gets {
        ..=0 => &[
            "passes up a relay through {prey} that takes {seeds}",
            "passes up a relay through {prey}",
            "passes that up",
        ],
        _ => &["passes up a relay through {prey} that takes more: {seeds}", "passes up a relay that takes more"],
    };
    let merit = relay.clone().point(&["relays through {prey} and takes {seeds}", "makes it"]);
    Finding::of(case.least(|right| right.turn.gain()) - gets, vec![relay.point(passes_up)], vec![merit])
}
