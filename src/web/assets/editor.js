/** Setting up a position. The server reads the result, and says if it is no position. */

import { all, maybe, one } from "./dom.js";
import { answer, kind } from "./page.js";
import { drawSeeds, setCount } from "./seeds.js";

const places = () => all("#board .place");
const seedsIn = (/** @type {HTMLElement} */ place) => Number(place.dataset.seeds);

/**
 * The first tap points at a place, and each one after it adds a seed.
 * @param {HTMLElement} place
 */
export function tap(place) {
  if (place.classList.contains("pointed")) add(1);
  else point(place);
}

/** @param {HTMLElement} place */
export function point(place) {
  places().forEach((other) => other.classList.toggle("pointed", other === place));
}

/** @param {number} seeds */
export function add(seeds) {
  const place = one("#board .pointed");
  const room = Number(one("[data-most]").dataset.most) - places().reduce((sum, it) => sum + seedsIn(it), 0);
  put(place, Math.max(0, seedsIn(place) + Math.min(seeds, room)));
}

/** @param {number} seeds */
export function set(seeds) {
  add(seeds - seedsIn(one("#board .pointed")));
}

export function empty() {
  places().forEach((place) => put(place, 0));
}

export function changeTurn() {
  all("[data-do=turn]").forEach((button) => (button.hidden = !button.hidden));
  one("[data-do=turn]:not([hidden])").focus();
}

export function finish() {
  const isFarToMove = maybe("[data-do=turn][data-far]:not([hidden])") !== null;
  answer({ position: { seeds: places().map(seedsIn), is_far_to_move: isFarToMove } });
}

/**
 * @param {HTMLElement} place
 * @param {number} seeds
 */
function put(place, seeds) {
  setCount(place, seeds);
  place.dataset.fresh = "0";
  const label = one(".unseen", place);
  label.textContent = `${label.textContent?.split(":")[0]}: ${seeds}`;
  drawSeeds(one("#board .board"));
}

document.addEventListener("asked", () => {
  if (kind() !== "position" || maybe("#board .pointed")) return;
  point(places()[0]);
  // The score is that of the board as it was.
  one("#board .score").style.visibility = "hidden";
});
