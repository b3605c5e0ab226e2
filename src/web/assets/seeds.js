/** Puts seeds in a board's bowls. Each has a fixed spot, so none moves when another is dropped in. */

import { all, one } from "./dom.js";

/** A pit has about this many seeds' worth of floor, some of which is lost at its round ends. */
const ROOM_IN_A_PIT = 19;

/** @type {WeakMap<Element, {x: number, y: number}[]>} */
const spotsOf = new WeakMap();

/**
 * Spots packed like a honeycomb and a little out of line, from the middle outwards.
 * @param {HTMLElement} heap
 * @param {number} size a seed's width
 */
function spots(heap, size) {
  const [width, height, gap] = [heap.offsetWidth, heap.offsetHeight, size * 1.1];
  const [rows, columns] = [Math.ceil(height / gap), Math.ceil(width / gap)];
  const radius = Math.min(width, height) / 2;
  // A shallow bowl holds more in an even number of rows, or in an odd one, by its depth.
  const lift = Math.floor((height - size) / (gap * 0.87)) % 2 === 1 && width > 1.5 * height ? 0.5 : 0;
  const found = [];
  for (let row = -rows; row <= rows; row++) {
    for (let column = -columns; column <= columns; column++) {
      const x = (column + (row % 2 ? 0 : 0.5) - lift / 2) * gap;
      const y = (row + lift) * gap * 0.87;
      const out = Math.hypot(Math.max(0, Math.abs(x) - width / 2 + radius), Math.max(0, Math.abs(y) - height / 2 + radius));
      const wobble = (/** @type {number} */ turn) => Math.sin(row * 12.9 + column * 78.2 + turn) * size * 0.06;
      const far = Math.hypot(x / Math.sqrt(width), y / Math.sqrt(height));
      if (out <= radius - size * 0.38) found.push({ x: x + wobble(0), y: y + wobble(2), far });
    }
  }
  return found.length > 0 ? found.sort((a, b) => a.far - b.far) : [{ x: 0, y: 0 }];
}

/**
 * Adds a seed to what is drawn in a place. When its floor is covered, seeds lie on top.
 * @param {HTMLElement} place
 * @param {boolean} isFresh whether it came with the last sowing
 */
export function addSeed(place, isFresh) {
  const heap = one(".heap", place);
  const floor = spotsOf.get(heap) ?? [{ x: 0, y: 0 }];
  const { x, y } = floor[heap.childElementCount % floor.length];
  const layer = Math.floor(heap.childElementCount / floor.length);
  const [right, down] = layer === 0 ? [0, 0] : [0.5 * Math.cos(layer * 2.2), -0.25];
  const seed = document.createElement("i");
  seed.className = isFresh ? "seed fresh" : "seed";
  seed.style.left = `calc(50% + ${x}px + ${right} * var(--seed))`;
  seed.style.top = `calc(50% + ${y}px + ${down} * var(--seed))`;
  heap.append(seed);
  return seed;
}

/**
 * @param {HTMLElement} place
 * @param {number} count
 */
export function setCount(place, count) {
  place.dataset.seeds = one(".count", place).textContent = String(count);
}

/** @param {HTMLElement} board */
export function drawSeeds(board) {
  const isPortrait = matchMedia("(orientation: portrait)").matches && board.closest("#board") !== null;
  board.classList.toggle("upright", isPortrait || "upright" in board.dataset);
  const floor = Math.max(...all(".pit .heap", board).map((heap) => heap.offsetWidth * heap.offsetHeight));
  const size = Math.max(5, Math.sqrt(floor / ROOM_IN_A_PIT));
  all(".heap", board).forEach((heap) => spotsOf.set(heap, spots(heap, size)));
  board.style.setProperty("--seed", `${size}px`);
  for (const place of all(".place", board)) {
    const [seeds, fresh] = [Number(place.dataset.seeds), Number(place.dataset.fresh)];
    one(".heap", place).replaceChildren();
    for (let seed = 0; seed < seeds; seed++) addSeed(place, seed >= seeds - fresh);
  }
}
