//! One open page: who it belongs to, and then its messages to and from their sitting.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::{Message, WebSocket};
use tokio::time::{Instant, timeout, timeout_at};

use super::visitors::Visitors;
use crate::progress::Profile;
use crate::web::keys::{Grant, NotJoined};
use crate::web::limits::Limits;
use crate::web::message::{FromPage, ToPage};
use crate::web::sitting::Call;

const LONGEST_BURST: Duration = Duration::from_secs(4);

/// Why a window is closed, if there is anyone left to tell.
type Parting = Option<ToPage>;

struct Window {
    socket: WebSocket,
    limits: Limits,
    last_heard: Instant,
    /// When its messages so far would have ended, had they come at the highest rate allowed.
    paced_until: Instant,
}

pub async fn serve(socket: WebSocket, visitors: Arc<Visitors>, grant: Grant) {
    let (limits, now) = (visitors.tutor.limits, Instant::now());
    let mut window = Window { socket, limits, last_heard: now, paced_until: now };
    if let Err(Some(parting)) = window.run(&visitors, grant).await
        && window.send(&parting).await.is_ok()
    {
        // The page hangs up once it has read that. Closing first, with messages unread, could lose it on the way.
        let _ = timeout(LONGEST_BURST, async { while let Some(Ok(_)) = window.socket.recv().await {} }).await;
    }
}

impl Window {
    async fn run(&mut self, visitors: &Arc<Visitors>, grant: Grant) -> Result<(), Parting> {
        let sitting = visitors.admit(&self.identify(visitors, grant).await?).await?;
        let mut shown = sitting.shown.clone();
        shown.mark_changed();
        loop {
            tokio::select! {
                changed = shown.changed() => {
                    let latest = shown.borrow_and_update().clone();
                    match latest {
                        Some(ToPage::Closed { .. }) => return Err(latest),
                        Some(page) => self.send(&page).await?,
                        None => {}
                    }
                    changed.map_err(|_| None)?;
                }
                message = self.hear() => {
                    match message? {
                        FromPage::Answer { to, with } => sitting.call(Call::Answer { to, with }),
                        FromPage::Room { code } => sitting.call(Call::Room(code)),
                        FromPage::Look => sitting.call(Call::Look),
                        _ => {}
                    }
                    self.send(&ToPage::Beat).await?;
                }
            }
        }
    }

    async fn identify(&mut self, visitors: &Arc<Visitors>, grant: Grant) -> Result<Profile, Parting> {
        loop {
            let reply = match (self.hear().await?, &grant) {
                (FromPage::Hello { .. }, Grant::Own(name)) => return Profile::named(Some(name)).map_err(|_| None),
                (FromPage::Hello { pass }, _) => match pass.and_then(|pass| visitors.keys().grant(&pass)) {
                    Some(Grant::Pass(name)) => return Profile::named(Some(&name)).map_err(|_| None),
                    _ => ToPage::WhoAreYou { trouble: None },
                },
                (FromPage::Join { name, is_sure }, Grant::Learners) => {
                    let (visitors, most) = (visitors.clone(), self.limits.names);
                    let joining = tokio::task::spawn_blocking(move || {
                        visitors.keys().join(&name, is_sure, most, &(visitors.tutor.clock)())
                    });
                    match joining.await.map_err(|_| None)? {
                        Ok((profile, pass)) => {
                            self.send(&ToPage::Joined { name: profile.to_string(), pass }).await?;
                            return Ok(profile);
                        }
                        Err(NotJoined::Trouble(trouble)) => ToPage::WhoAreYou { trouble: Some(trouble) },
                        Err(NotJoined::NearMiss { typed, near }) => ToPage::AreYou { typed, near },
                    }
                }
                _ => ToPage::Beat,
            };
            self.send(&reply).await?;
        }
    }

    async fn hear(&mut self) -> Result<FromPage, Parting> {
        loop {
            let heard = timeout_at(self.last_heard + self.limits.silence, self.socket.recv()).await;
            let message = heard.ok().flatten().ok_or(None)?.map_err(|error| self.refusal(error))?;
            self.last_heard = Instant::now();
            let rate = self.limits.messages_a_second;
            self.paced_until = self.paced_until.max(self.last_heard) + Duration::from_secs(1) / rate;
            if self.paced_until > self.last_heard + LONGEST_BURST {
                let words = format!("This page sent more than {rate} messages a second. Your place is kept.");
                return Err(Some(ToPage::closed("Too fast", words)));
            }
            let unreadable = || ToPage::closed("Out of step", "The tutor could not read what this page sent.");
            match message {
                Message::Text(text) => return serde_json::from_str(&text).map_err(|_| Some(unreadable())),
                Message::Binary(_) => return Err(Some(unreadable())),
                Message::Close(_) => return Err(None),
                Message::Ping(_) | Message::Pong(_) => {}
            }
        }
    }

    fn refusal(&self, error: axum::Error) -> Parting {
        let is_too_long = matches!(error.into_inner().downcast_ref(), Some(tungstenite::Error::Capacity(_)));
        let words = format!("The tutor takes up to {} bytes at a time. Your place is kept.", self.limits.message_bytes);
        is_too_long.then(|| ToPage::closed("Too long", words))
    }

    async fn send(&mut self, message: &ToPage) -> Result<(), Parting> {
        let sent = timeout(self.limits.silence, self.socket.send(Message::text(message.json()))).await;
        sent.ok().and_then(Result::ok).ok_or(None)
    }
}
