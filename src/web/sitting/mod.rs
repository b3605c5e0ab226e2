//! One visitor's flow, on a thread of its own.
//!
//! It runs in stints. A stint begins with a choice at the main menu, from a fresh look at the log and a fresh seed, and
//! its answers go in the journal. That makes the main menu the point from which any page can be reached again.

mod asking;
mod browser;
mod journal;
mod stage;
mod tutor;
mod wire;

use std::cell::RefCell;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;

use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;

use self::asking::{Asker, Exit, Script};
use self::browser::Browser;
use self::journal::{Journal, Start};
use self::stage::Stage;
pub use self::tutor::Tutor;
use self::wire::Wire;
pub use self::wire::{Call, Handle, Leaving};
use super::message::ToPage;
use crate::content::printable;
use crate::flow::{Session, room, vocabulary};
use crate::progress::{Profile, Store};
use crate::rules::RuleSet;
use crate::solver::Share;
use crate::ui::{Speed, Stop};

/// As much as a program's main thread has, which is where the same flows run in a terminal.
const STACK_BYTES: usize = 8 << 20;

pub fn start(tutor: &Arc<Tutor>, profile: &Profile) -> io::Result<Handle> {
    let ((wire, handle), tutor, profile) = (Wire::new(), tutor.clone(), profile.clone());
    let thread = std::thread::Builder::new().name(format!("visitor {profile}")).stack_size(STACK_BYTES);
    thread.spawn(move || {
        let mut journal = Journal::of(&tutor.data_dir, &profile);
        let farewell = panic::catch_unwind(AssertUnwindSafe(|| sit(&tutor, &profile, &wire, &mut journal)));
        wire.show(farewell.unwrap_or_else(|_| {
            // The same answers would lead to the same fault.
            journal.discard();
            ToPage::closed("Something went wrong", "That is a fault in the tutor. What you had done is saved.")
        }));
    })?;
    Ok(handle)
}

fn tell_host(warning: &str) {
    let _ = writeln!(io::stderr(), "{}", printable(warning));
}

/// Gives the words with which the sitting ends.
fn sit(tutor: &Tutor, profile: &Profile, wire: &Wire, journal: &mut Journal) -> ToPage {
    let share = Share::of(&tutor.pool, tutor.limits.nodes);
    let (solver, open) =
        (tutor.solver.shared(&share), || Store::for_visitor(&tutor.data_dir, profile.clone(), tell_host));
    let (mut store, time) = (open(), RefCell::new((tutor.clock)()));
    let mut earlier = journal.resume(&time.borrow());
    let (mut asker, mut stints, mut explained) = (Asker::new(tutor, wire, journal, &time, &share), 0, Vec::new());
    loop {
        let start = match earlier.take() {
            Some((start, steps)) => {
                asker.script = Some(Script { steps: steps.into(), rerun: store.rewind_to(start.log) });
                start
            }
            None => {
                store.refresh();
                room::results::collect_all(&mut store, &(tutor.clock)());
                stints += 1;
                let seed = tutor.seed.map_or_else(|| RandomState::new().hash_one(()), |seed| seed.wrapping_add(stints));
                Start { seed, log: store.mark(), time: (tutor.clock)(), explained }
            }
        };
        let (rng, speed) =
            (Pcg64Mcg::seed_from_u64(start.seed), Speed::saved(store.progress().setting(Speed::SETTING)));
        explained = start.explained.clone();
        asker.begin(start);
        let linked = asker.room.take();
        let (ui, clock) = (&mut Browser { stage: Stage::new(speed), asker: &mut asker }, &|| time.borrow().clone());
        let mut session = Session { ui, store: &mut store, solver: &solver, clock, rng, rules: RuleSet::Standard };
        if let Some(code) = linked {
            // If this ends the stint, the asker knows why, and asks nothing more.
            let _ = vocabulary::explaining(&mut session, &mut explained, |session| room::follow_link(session, &code));
        }
        while let Err(Stop::Menu) = vocabulary::explaining(&mut session, &mut explained, tutor.home) {}
        match asker.end() {
            Exit::Again => {}
            Exit::Strayed => store = open(),
            Exit::Quit => return ToPage::closed("See you soon", "Your progress is saved."),
            Exit::PutAway(Leaving::Moved) => {
                return ToPage::closed("Signed out", "Your teacher has moved your name to another device.");
            }
            Exit::PutAway(Leaving::Idle) => {
                return ToPage::closed("Taking a break", "Nothing was answered for a while. Your place is kept.");
            }
        }
    }
}
