//! The sentences for gifts, made now or forced later.

use super::Voice;
use super::words::{count, only, seeds};
use crate::explain::fact::turn::least_given;
use crate::explain::fact::waiting::Race;
use crate::explain::perfect::Transfer;
use crate::explain::reason::Fault;

impl Fault {
    pub(super) fn gift(&self, right: u8, later: Option<Transfer>, voice: Voice) -> String {
        let Voice { you, them, .. } = voice;
        let (turn, given) = (voice.turn(&self.turn), self.turn.given());
        let gives = match self.turn.first() {
            first if first.is_extra_move() && least_given(&first) == given => {
                format!(
                    "after {}'s extra move {you} can only end the turn by handing {them} {given}",
                    voice.pit(first.pit())
                )
            }
            _ => format!("{turn} hands {them} {given}"),
        };
        match (self.stake().map(|stake| (stake.holds, stake.spare())), later) {
            _ if self.turn.taken() > 0 => format!(
                "{turn} takes {}, but hands {them} {given} on the way, where a better move hands {them} {}",
                self.turn.taken(),
                only(right)
            ),
            (Some((holds, spare)), _) if (i32::from(right)..i32::from(given)).contains(&spare) => {
                format!("{you} hold {holds} and can spare {}, but {gives}", only(spare))
            }
            (Some((_, spare)), Some(later)) if spare >= i32::from(given) => format!(
                "{} hands {them} {given}, and later {} more, but {you} can spare only {spare}",
                voice.pit_or_chain(&self.turn),
                if later.is_gift() { voice.forced(later) } else { format!("{you} lose {}", -later.seeds) }
            ),
            (Some((holds, spare @ ..0)), _) if right == 0 => {
                format!("{you} hold {holds} and still need {} more, but {gives}", -spare)
            }
            _ => format!("{turn} hands {them} {}, where a better move hands {them} {}", seeds(given), only(right)),
        }
    }

    pub(super) fn forced_gifts(&self, first: Transfer, second: Transfer, voice: Voice) -> String {
        let (you, pit) = (voice.you, voice.pit_or_chain(&self.turn));
        let subject = match self.turn.given() {
            0 => format!("after {pit}"),
            given => format!("{pit} gives {given}, and"),
        };
        format!(
            "{subject} {you} soon have nothing to sow but gifts: {}, and then {} more",
            at_best(first, voice),
            -second.seeds
        )
    }

    pub(super) fn forced_gift(&self, race: Option<Race>, gift: Transfer, is_piled: bool, voice: Voice) -> String {
        let Voice { you, your, to_you, them, .. } = voice;
        let (pit, given, seeds) = (voice.pit_or_chain(&self.turn), i32::from(self.turn.given()), -gift.seeds);
        let (opened, total) = (gift.sowing.pit(), given + seeds);
        let spare = self.stake().map(|stake| stake.spare()).filter(|spare| (0..seeds).contains(spare));
        let spare = spare.map_or_else(String::new, |spare| format!("; {you} can spare {}", only(spare)));
        let (size, opened_at, forced) = (self.seeds_left_in(opened), gift.sowing.seeds(), at_best(gift, voice));
        match race {
            _ if given > 0 && is_piled => format!(
                "{pit} hands {them} {given} and adds to {your} pit {opened}, which grows to {opened_at} and later hands {them} {seeds}: \
                 {total} in all"
            ),
            _ if given > 0 => format!(
                "{pit} hands {them} {given}, and {you} soon have nothing to sow but another gift: {forced}, making \
                 {total}"
            ),
            Some(race) => {
                format!("{pit} leaves {to_you} {}, so {you} must give: {forced}{spare}", waiting(race, voice))
            }
            None if is_piled => format!(
                "{pit} grows {your} pit {opened} to {size}, and {you} end up opening it{} and handing {them} \
                 {seeds}{spare}",
                if opened_at == size { String::new() } else { format!(" with {opened_at}") }
            ),
            None => format!("after {pit} {you} soon have nothing to sow but a gift: {forced}{spare}"),
        }
    }
}

/// "2 waiting moves to their 5".
pub(super) fn waiting(race: Race, voice: Voice) -> String {
    format!("{} to {} {}", count(race.yours, "waiting move"), voice.their, race.theirs)
}

/// "even best play hands them 3". Some gift is forced, but a smaller one made sooner may lose more in another way.
pub(super) fn at_best(gift: Transfer, voice: Voice) -> String {
    format!("even best play hands {} {}", voice.them, -gift.seeds)
}
