//! The addresses that only the teacher's key opens.

use std::sync::Arc;
use std::time::Duration;

use axum::body::to_bytes;
use axum::extract::{Request, State};
use axum::http::{StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Router};

use super::visitors::Visitors;
use crate::content::words::capitalised;
use crate::web::keys::Grant;
use crate::web::teacher;

const HTML: &str = "text/html; charset=utf-8";
const TIME_TO_SEND: Duration = Duration::from_secs(10);

pub fn routes() -> Router<Arc<Visitors>> {
    Router::new()
        .route("/{key}/marks", get(marks).post(act))
        .route("/{key}/marks.csv", get(csv))
        .route_layer(middleware::from_fn(only_the_teacher))
}

async fn only_the_teacher(Extension(grant): Extension<Grant>, request: Request, next: Next) -> Response {
    if grant == Grant::Teacher { next.run(request).await } else { StatusCode::FORBIDDEN.into_response() }
}

async fn marks(State(visitors): State<Arc<Visitors>>) -> Response {
    in_turn(visitors, HTML, |visitors| teacher::marks(&visitors.tutor)).await
}

async fn csv(State(visitors): State<Arc<Visitors>>) -> Response {
    in_turn(visitors, "text/csv; charset=utf-8", |visitors| teacher::csv(&visitors.tutor)).await
}

async fn act(State(visitors): State<Arc<Visitors>>, request: Request) -> Response {
    // The guard has checked any origin that is given.
    if !request.headers().contains_key(header::ORIGIN) {
        return StatusCode::FORBIDDEN.into_response();
    }
    let body = to_bytes(request.into_body(), visitors.tutor.limits.message_bytes);
    let Ok(Ok(body)) = tokio::time::timeout(TIME_TO_SEND, body).await else {
        return (StatusCode::BAD_REQUEST, "That was too long, or too slow to arrive.").into_response();
    };
    in_turn(visitors, HTML, move |visitors| {
        let action: teacher::Action = serde_json::from_slice(&body)?;
        Ok(teacher::act(action, &visitors.tutor, &visitors.keys, |profile| visitors.send_away(profile))?.into_string())
    })
    .await
}

/// Reading every log takes a while, so it is done off the listening thread, and for one request at a time.
async fn in_turn(
    visitors: Arc<Visitors>,
    kind: &'static str,
    work: impl FnOnce(&Visitors) -> anyhow::Result<String> + Send + 'static,
) -> Response {
    let turn = visitors.teachers_turn.clone().lock_owned().await;
    let done = tokio::task::spawn_blocking(move || {
        let _turn = turn;
        work(&visitors)
    });
    match done.await {
        Ok(Ok(text)) => ([(header::CONTENT_TYPE, kind)], text).into_response(),
        Ok(Err(why)) => (StatusCode::BAD_REQUEST, format!("{}.", capitalised(&format!("{why:#}")))).into_response(),
        Err(_) => (StatusCode::INTERNAL_SERVER_ERROR, "That is a fault in the tutor.").into_response(),
    }
}
