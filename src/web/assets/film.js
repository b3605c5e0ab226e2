/** Plays a sowing: a handful of seeds goes round the board and drops one in each place. */

import { one } from "./dom.js";
import { addSeed, setCount } from "./seeds.js";

/** A sowing with more hops than this, as under avalanche, speeds up to take no longer. */
const MOST_BEATS = 45;

/**
 * @param {HTMLElement} board as it was before the sowing
 * @param {import("./line.js").Hop[]} hops
 * @param {number} usualBeat the milliseconds from one seed to the next
 * @param {AbortSignal} skip
 */
export async function play(board, hops, usualBeat, skip) {
  const beat = usualBeat * Math.min(1, MOST_BEATS / hops.length);
  const place = (/** @type {number} */ seat) => one(`.seat-${seat}`, board);
  const hand = board.appendChild(document.createElement("div"));
  hand.className = "hand";
  let isBanking = false;
  for (const hop of hops) {
    if (skip.aborted) return;
    if ("lift" in hop) {
      lift(place(hop.lift), hand, board, beat);
      await pause(beat, skip);
    } else if ("drop" in hop) {
      moveHand(hand, place(hop.drop), board, beat);
      await pause(beat, skip);
      fly(hand.lastElementChild, place(hop.drop), beat);
    } else {
      // The last seed is seen to land before anything is captured or swept.
      if (!isBanking) await pause(2 * usualBeat, skip);
      isBanking = true;
      const from = place(hop.bank[0]);
      from.classList.add("emptied");
      setCount(from, Number(from.dataset.seeds) - 1);
      fly(one(".heap", from).lastElementChild, place(hop.bank[1]), 2 * usualBeat);
      await pause(beat / 2, skip);
    }
  }
  await pause((isBanking ? 2 : 1) * usualBeat, skip);
}

/**
 * @param {number} milliseconds
 * @param {AbortSignal} skip
 * @returns {Promise<void>}
 */
export function pause(milliseconds, skip) {
  return new Promise((resolve) => {
    const end = () => {
      skip.removeEventListener("abort", end);
      resolve();
    };
    skip.addEventListener("abort", end);
    setTimeout(end, skip.aborted ? 0 : milliseconds);
  });
}

/** @param {Element} element */
function middle(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/**
 * @param {HTMLElement} hand
 * @param {HTMLElement} place
 * @param {HTMLElement} board
 * @param {number} milliseconds
 */
function moveHand(hand, place, board, milliseconds) {
  const [to, corner] = [middle(one(".heap", place)), board.getBoundingClientRect()];
  hand.style.transition = `transform ${milliseconds}ms ease-in-out`;
  hand.style.transform = `translate(${to.x - corner.x}px, ${to.y - corner.y - 12}px) scale(1.2)`;
}

/**
 * @param {HTMLElement} place
 * @param {HTMLElement} hand
 * @param {HTMLElement} board
 * @param {number} milliseconds
 */
function lift(place, hand, board, milliseconds) {
  hand.replaceChildren(...one(".heap", place).children);
  for (const seed of hand.children) {
    seed.classList.add("fresh");
    seed.animate({ transform: ["translateY(10px) scale(0.83)", "none"] }, { duration: milliseconds, easing: "ease-out" });
  }
  moveHand(hand, place, board, 0);
  place.classList.add("emptied");
  setCount(place, 0);
}

/**
 * Takes a seed from where it is to its spot in a place.
 * @param {Element | null} seed
 * @param {HTMLElement} place
 * @param {number} milliseconds
 */
function fly(seed, place, milliseconds) {
  if (!seed) return;
  const from = middle(seed);
  seed.remove();
  const landed = addSeed(place, true);
  const to = middle(landed);
  const start = `translate(${from.x - to.x}px, ${from.y - to.y}px) scale(1.2)`;
  landed.animate({ transform: [start, "none"], zIndex: [2, 2] }, { duration: milliseconds, easing: "ease-in-out" });
  setCount(place, Number(place.dataset.seeds) + 1);
}
