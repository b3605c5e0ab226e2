/** The board under a finger or a mouse: sowing, holding a pit to look ahead, and pointing at an answer. */

import { all, maybe, one, target } from "./dom.js";
import * as editor from "./editor.js";
import { answer, isPlaying, kind } from "./page.js";

/** A touch that lasts this many milliseconds is a hold. */
const HOLD = 200;

/** @type {{seat: string | undefined, since: number, timer: number} | null} */
let press = null;
/** On the analysis board, the seat whose reason was asked for. */
let studied = /** @type {string | undefined} */ (undefined);

/**
 * Shows what the server has said of a pit: where its seeds would go or, on the analysis board, its reason.
 * @param {HTMLElement | null} pit
 */
function lookAt(pit) {
  const board = maybe("#board .board");
  if (!board) return;
  all(".place", board).forEach((place) => place.classList.remove("reached", "last", "lifted"));
  maybe(".outcome", board)?.remove();
  const { path, last, outcome, seat } = pit?.dataset ?? {};
  board.classList.toggle("previewing", path !== undefined);
  if (kind() === "study" && pit) showReason(seat);
  if (path === undefined) return;
  const seats = path.split(" ");
  for (const seat of seats) {
    one(`.seat-${seat}`, board).classList.add("reached");
    one(`.seat-${seat} .bowl`, board).dataset.coming = String(seats.filter((other) => other === seat).length);
  }
  one(`.seat-${last}`, board).classList.add("last");
  board.append(Object.assign(document.createElement("span"), { className: "banner outcome", textContent: outcome }));
}

/** @param {string | undefined} seat */
function showReason(seat) {
  studied = seat;
  const shown = seat ?? (maybe("[data-about][data-first]") ?? maybe("[data-about]"))?.dataset.about;
  all("[data-about]").forEach((reason) => (reason.hidden = reason.dataset.about !== shown));
  const marks = maybe("[data-about]:not([hidden])")?.dataset.marks?.split(" ") ?? [];
  for (const place of all("#board .place")) {
    place.classList.toggle("pointed", place.dataset.seat === shown);
    place.classList.toggle("spoken-of", marks.includes(place.dataset.seat ?? ""));
  }
}

/** @param {HTMLElement} place */
export function choose(place) {
  if (kind() === "position") return editor.tap(place);
  if (kind() !== "pits") return answer({ seats: [Number(place.dataset.seat)] });
  place.setAttribute("aria-pressed", String(place.getAttribute("aria-pressed") !== "true"));
  const count = ticked().length;
  one("[data-do=check]").textContent = count === 0 ? "None of them" : `Check ${count === 1 ? "this pit" : `these ${count}`}`;
}

export const ticked = () => all("#board [aria-pressed=true]").map((place) => Number(place.dataset.seat));

/** @param {PointerEvent} event */
function placeUnder(event) {
  const place = document.elementFromPoint(event.clientX, event.clientY)?.closest("#board button.place");
  return place instanceof HTMLElement ? place : null;
}

function endPress() {
  clearTimeout(press?.timer);
  press = null;
  lookAt(null);
}

const board = one("#board");

board.addEventListener("pointerdown", (event) => {
  const place = target(event, "button.place");
  if (!place || isPlaying() || event.button !== 0) return;
  endPress();
  const hold = () => {
    lookAt(place);
    if (kind() === "pit") place.classList.add("lifted");
  };
  press = { seat: place.dataset.seat, since: event.timeStamp, timer: setTimeout(hold, HOLD) };
});

// A browser sends no click after a long touch, so the lifting of the finger is what chooses.
addEventListener("pointerup", (event) => {
  const [place, ended] = [placeUnder(event), press];
  if (!ended) return;
  endPress();
  const wasReading = kind() === "study" && event.pointerType !== "mouse" && event.timeStamp - ended.since > HOLD;
  if (place && place.dataset.seat === ended.seat && !wasReading) choose(place);
});

// This is a key, or a screen reader's double tap, neither of which presses first.
board.addEventListener("click", (event) => {
  const place = target(event, "button.place");
  if (place && event.detail === 0) choose(place);
});

board.addEventListener("pointermove", (event) => {
  if (press && placeUnder(event)?.dataset.seat !== press.seat) endPress();
});
board.addEventListener("pointerover", (event) => {
  if (event.pointerType === "mouse" && !press) lookAt(target(event, "button.place"));
});
board.addEventListener("pointerleave", endPress);
board.addEventListener("pointercancel", endPress);
board.addEventListener("contextmenu", (event) => event.preventDefault());
board.addEventListener("focusin", (event) => {
  const place = target(event, "button.place:focus-visible");
  if (place) lookAt(place);
});
board.addEventListener("focusout", () => press || lookAt(null));

document.addEventListener("asked", (event) => {
  const isNew = event instanceof CustomEvent && event.detail;
  if (kind() === "study") showReason(isNew ? undefined : studied);
});
