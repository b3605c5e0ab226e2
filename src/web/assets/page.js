/** Shows the server's latest page, after any sowings that lead to it, and sends the answer to its question. */

import { all, closeSheets, fill, maybe, one, spoil } from "./dom.js";
import { pause, play } from "./film.js";
import { send } from "./line.js";
import { drawSeeds } from "./seeds.js";
import { drawNotes, markFold, scrollToNews, speak } from "./words.js";

/** The second tap of a double tap must not press whatever has come in the first one's place. */
const TIME_TO_SETTLE = 250;

/** @type {import("./line.js").Update | null} */
let latest = null;
/** The last film that has been played or passed over. With none, the line is new and what it brings is old. */
let played = /** @type {number | null} */ (null);
/** @type {AbortController | null} */
let playing = null;
let isAnswered = false;
let shownId = 0;
let shownDock = "";

export const kind = () => latest?.asked?.kind;
export const isPlaying = () => playing !== null;

/** The line is gone, and with it the question. */
export function forget() {
  skip();
  [latest, played] = [null, null];
  one("#sitting").dataset.asking = "";
}

/** @param {import("./line.js").Update} update */
export function show(update) {
  [latest, isAnswered] = [update, false];
  const isStill = update.milliseconds_a_seed === 0 || document.hidden || matchMedia("(prefers-reduced-motion)").matches;
  if (played === null || isStill || update.films.length === 0) {
    playing?.abort();
    playing = null;
    played = update.films.at(-1)?.number ?? 0;
  }
  if (nextFilm() && !playing) void playFilms();
  else draw();
}

/** Goes to the end of any sowings that are being played. */
export function skip() {
  if (!playing) return;
  playing.abort();
  playing = null;
  played = latest?.films.at(-1)?.number ?? played;
  draw();
}

/** @param {import("./line.js").Answer} given */
export function answer(given) {
  const to = latest?.asked?.id ?? (given === "menu" ? 0 : null);
  if (isAnswered || to === null) return;
  skip();
  closeSheets();
  isAnswered = send({ answer: { to, with: given } });
}

const nextFilm = () => latest?.films.find((film) => film.number > (played ?? 0));

async function playFilms() {
  const { signal } = (playing = new AbortController());
  let wait = isOwnSowing() ? 0 : 2;
  for (let film = nextFilm(); film && latest; film = nextFilm()) {
    const beat = latest.milliseconds_a_seed;
    draw();
    spoil(one("#board"));
    drawBoard(film.board);
    spoil(one("#board"));
    await pause(wait * beat, signal);
    await play(one("#board .board"), film.hops, beat, signal);
    if (signal.aborted) return;
    [played, wait] = [film.number, 2];
  }
  playing = null;
  draw();
}

/** Whether the next film is of a pit that was just tapped, which needs no time to be noticed. */
function isOwnSowing() {
  const first = nextFilm()?.hops[0];
  return first !== undefined && "lift" in first && maybe(`#board button.seat-${first.lift}`) !== null;
}

function draw() {
  if (!latest) return;
  const { title, status, asked } = latest;
  const isNewPage = one("#title").textContent !== title || one("#status").textContent !== status;
  document.title = title && title !== "Kalah" ? `${title} – Kalah` : "Kalah";
  one("#title").textContent = title || "Kalah";
  one("#status").textContent = status;
  one("#menu").hidden = asked?.kind === "main_menu";
  one("#logo").hidden = !one("#menu").hidden;
  document.body.classList.toggle("has-board", latest.board !== "");
  const isNewTask = fill(one("#task"), latest.task) || isNewPage;
  const notes = drawNotes(latest.notes.filter((note) => note.after <= (played ?? 0)).map((note) => note.html));
  fill(one("#working"), playing ? "" : latest.working);
  // The old buttons stay while seeds travel, so that nothing jumps.
  one("#dock").style.visibility = playing || latest.working ? "hidden" : "";
  const isNewQuestion = !playing && asked !== null && asked.id !== shownId;
  if (playing || !asked) fill(one("#prompt"), "");
  else drawQuestion(asked);
  if (!playing) {
    all(".game").forEach((game) => fill(game, latest?.game ?? ""));
    drawBoard(latest.board);
    if (asked) document.dispatchEvent(new CustomEvent("asked", { detail: isNewQuestion }));
  }
  one("#sitting").dataset.asking = playing || !asked ? "" : `${asked.kind} ${asked.id}`;
  if (isNewTask) one("#words").scrollTop = 0;
  if (!isNewPage && (notes.length > 0 || isNewQuestion)) scrollToNews();
  markFold();
  speak([...(isNewPage ? [one(".heading")] : []), ...(isNewTask ? [one("#task")] : []), ...notes], isNewQuestion);
}

/** @param {import("./line.js").Asked} asked */
function drawQuestion(asked) {
  if (asked.id !== shownId) {
    // What was typed or ticked belongs to the last question.
    [one("#dock"), one("#board")].forEach(spoil);
    closeSheets();
  }
  const hasNewChoices = fill(one("#prompt"), asked.prompt) && maybe("#prompt button") !== null;
  if (hasNewChoices || asked.dock !== shownDock) settle();
  fill(one("#dock"), asked.dock);
  if (!maybe("#sheets [open]")) fill(one("#sheets"), asked.sheets);
  document.body.classList.toggle("is-crowded", (asked.kind === "choice" && maybe("#prompt button") !== null) || maybe("#dock form") !== null);
  [shownId, shownDock] = [asked.id, asked.dock];
}

function settle() {
  document.body.classList.add("settling");
  setTimeout(() => document.body.classList.remove("settling"), TIME_TO_SETTLE);
}

/** @param {string} html */
function drawBoard(html) {
  if (fill(one("#board"), html)) all("#board .board").forEach(drawSeeds);
}

// A sheet is left alone while it is read, so it may have missed something.
one("#sheets").addEventListener("close", () => maybe("#sheets [open]") || draw(), { capture: true });

new ResizeObserver(() => {
  if (!playing) all(".board").forEach(drawSeeds);
}).observe(one("#board"));
