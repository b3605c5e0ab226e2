//! Who is here. A learner has one sitting, which all their windows show.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use crate::progress::Profile;
use crate::web::keys::Keys;
use crate::web::message::ToPage;
use crate::web::sitting::{self, Call, Handle, Leaving, Tutor};

pub struct Visitors {
    pub tutor: Arc<Tutor>,
    pub keys: Mutex<Keys>,
    pub teachers_turn: Arc<tokio::sync::Mutex<()>>,
    here: Mutex<BTreeMap<Profile, Visitor>>,
}

struct Visitor {
    /// Each window holds it too, which is how they are counted.
    sitting: Arc<Handle>,
    arrived: Instant,
    leaving: Option<Leaving>,
}

impl Visitor {
    fn windows(&self) -> usize {
        Arc::strong_count(&self.sitting) - 1
    }

    fn send_away(&mut self, why: Leaving) {
        self.sitting.call(Call::Leave(why));
        self.leaving = Some(why);
    }
}

impl Visitors {
    pub fn new(tutor: Tutor, keys: Keys) -> Visitors {
        Visitors {
            tutor: Arc::new(tutor),
            keys: Mutex::new(keys),
            teachers_turn: Arc::default(),
            here: Mutex::default(),
        }
    }

    pub fn keys(&self) -> MutexGuard<'_, Keys> {
        self.keys.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn here(&self) -> MutexGuard<'_, BTreeMap<Profile, Visitor>> {
        self.here.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Closes the windows of a learner whose name has been moved. Their place is kept.
    pub fn send_away(&self, profile: &Profile) {
        self.here().get_mut(profile).into_iter().for_each(|visitor| visitor.send_away(Leaving::Moved));
    }

    /// The learner's sitting, which is started if they have none, or else the refusal.
    pub async fn admit(&self, profile: &Profile) -> Result<Arc<Handle>, ToPage> {
        // One that is being put away must let go of its journal first.
        let leaving = self.here().get_mut(profile).and_then(|visitor| {
            // The call is made again, in case the first found the queue full.
            visitor.send_away(visitor.leaving?);
            Some(visitor.sitting.clone())
        });
        if let Some(sitting) = leaving {
            sitting.end().await;
        }
        let (limits, mut here) = (self.tutor.limits, self.here());
        here.retain(|_, visitor| !visitor.sitting.is_over());
        if let Some(visitor) = here.get(profile) {
            if visitor.windows() >= limits.windows {
                let words = format!("You have the tutor open in {} other windows. Close one of them.", limits.windows);
                return Err(ToPage::closed("Too many windows", words));
            }
            visitor.sitting.call(Call::Look);
            return Ok(visitor.sitting.clone());
        }
        let full = || {
            let words = format!("It takes {} learners at once. Try again when someone has left.", limits.visitors);
            ToPage::closed("The tutor is full", words)
        };
        if here.values().filter(|visitor| visitor.leaving.is_none()).count() >= limits.visitors {
            // Someone with no window open loses nothing by making room, since their journal keeps their place.
            let away = here.values_mut().filter(|visitor| visitor.windows() == 0 && visitor.leaving.is_none());
            away.min_by_key(|visitor| visitor.arrived).ok_or_else(full)?.send_away(Leaving::Idle);
        }
        let sitting = Arc::new(sitting::start(&self.tutor, profile).map_err(|_| full())?);
        here.insert(profile.clone(), Visitor { sitting: sitting.clone(), arrived: Instant::now(), leaving: None });
        Ok(sitting)
    }
}

impl Drop for Visitors {
    fn drop(&mut self) {
        self.here().values_mut().for_each(|visitor| visitor.send_away(Leaving::Idle));
    }
}
