//! What is at each address. All are below a key, and the page's own are relative, so a proxy may move them.

use std::sync::Arc;

use axum::extract::{Path, Request, State, WebSocketUpgrade};
use axum::http::{HeaderMap, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{Html, IntoResponse, Redirect, Response};
use axum::routing::get;
use axum::{Extension, Router};
use include_dir::{Dir, include_dir};

use super::guard::Reach;
use super::visitors::Visitors;
use super::{teaching, window};
use crate::web::keys::Grant;
use crate::web::{teacher, view};

static ASSETS: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/web/assets");

const NO_KEY: &str = "This address is not complete, or has been changed. Ask for the tutor's link, and open all of it.";
const WRONG_HOST: &str = "The tutor is not served under this name. Behind a proxy, it must be given --public-url.";
const WRONG_ORIGIN: &str = "Only the tutor's own page may ask for this. Behind a proxy, it must be given --public-url.";

pub fn router(visitors: Arc<Visitors>, reach: Reach) -> Router {
    Router::new()
        .route("/{key}", get(|Path(key): Path<String>| async move { Redirect::temporary(&format!("{key}/")) }))
        .route("/{key}/", get(page))
        .merge(teaching::routes())
        .route("/{key}/socket", get(socket))
        .route("/{key}/style.css", get(style))
        .route("/{key}/{file}", get(asset))
        .fallback(|| async { StatusCode::NOT_FOUND })
        .layer(middleware::from_fn_with_state((visitors.clone(), reach), guard))
        .with_state(visitors)
}

async fn guard(State((visitors, reach)): State<(Arc<Visitors>, Reach)>, mut request: Request, next: Next) -> Response {
    let (host, origin) = (reach.host(request.headers()), request.headers().get(header::ORIGIN));
    let grant = visitors.keys().grant(request.uri().path().split('/').nth(1).unwrap_or_default());
    let mut response = match (&host, grant) {
        (None, _) => refuse(WRONG_HOST),
        (Some(host), _) if origin.is_some_and(|origin| !reach.is_own_origin(origin, host)) => refuse(WRONG_ORIGIN),
        (_, None | Some(Grant::Pass(_) | Grant::Move(_))) => refuse(NO_KEY),
        (_, Some(grant)) => {
            request.extensions_mut().insert(grant);
            next.run(request).await
        }
    };
    response.headers_mut().extend(reach.protections(host.as_ref()));
    response
}

async fn page(State(visitors): State<Arc<Visitors>>, Extension(grant): Extension<Grant>) -> Html<String> {
    let link = visitors.tutor.link.get().map(String::as_str);
    Html(if grant == Grant::Teacher { teacher::page(link) } else { view::shell() }.into_string())
}

fn refuse(words: &str) -> Response {
    (StatusCode::FORBIDDEN, Html(view::refusal(words).into_string())).into_response()
}

async fn socket(
    State(visitors): State<Arc<Visitors>>,
    Extension(grant): Extension<Grant>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    if !headers.contains_key(header::ORIGIN) {
        return refuse(WRONG_ORIGIN);
    }
    let most = visitors.tutor.limits.message_bytes;
    let upgrade = upgrade.max_message_size(most).max_frame_size(most).read_buffer_size(4096);
    upgrade.on_upgrade(|socket| window::serve(socket, visitors, grant))
}

/// The style sheets as one, in the order of their names.
async fn style() -> Response {
    let sheets = ASSETS.files().filter(|file| file.path().extension().is_some_and(|it| it == "css"));
    let sheet: Vec<u8> = sheets.flat_map(|file| file.contents()).copied().collect();
    ([(header::CONTENT_TYPE, "text/css; charset=utf-8")], sheet).into_response()
}

async fn asset(Path((_, name)): Path<(String, String)>) -> Response {
    let kind = match name.rsplit('.').next() {
        Some("js") => Some("text/javascript; charset=utf-8"),
        Some("svg") => Some("image/svg+xml"),
        _ => None,
    };
    match kind.zip(ASSETS.get_file(&name)) {
        Some((kind, file)) => ([(header::CONTENT_TYPE, kind)], file.contents()).into_response(),
        None => StatusCode::NOT_FOUND.into_response(),
    }
}
