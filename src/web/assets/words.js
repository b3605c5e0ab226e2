/** The words beside the board: keeping what is new in sight, and telling a screen reader of it. */

import { all, maybe, one } from "./dom.js";
import { drawSeeds } from "./seeds.js";

const words = one("#words");

/** @type {string[]} */
let shownNotes = [];

const lastPart = () => all("#notes > *, #prompt > :not([hidden])").at(-1) ?? one("#task");

/**
 * @param {string[]} notes
 * @returns {HTMLElement[]} those that were not there before
 */
export function drawNotes(notes) {
  const list = one("#notes");
  let kept = 0;
  while (kept < notes.length && notes[kept] === shownNotes[kept]) kept++;
  [...list.children].slice(kept).forEach((note) => note.remove());
  list.insertAdjacentHTML("beforeend", notes.slice(kept).join(""));
  shownNotes = notes;
  all(".board", list).forEach(drawSeeds);
  return all(":scope > *", list).slice(kept);
}

/** Brings the feedback into sight, but never so far that the start of a verdict is lost. */
export function scrollToNews() {
  const first = maybe("#notes > :not(.sown)") ?? maybe("#notes > :last-child");
  if (!first) return;
  const last = lastPart();
  const toEnd = last.offsetTop + last.offsetHeight + 8 - words.clientHeight;
  words.scrollTop = Math.min(first.offsetTop - 6, toEnd);
}

/**
 * Tells a screen reader what has changed.
 * @param {HTMLElement[]} parts
 * @param {boolean} isNewQuestion
 */
export function speak(parts, isNewQuestion) {
  const spoken = one("#spoken");
  for (const part of [...parts, ...(isNewQuestion ? all("#prompt > .ask") : [])]) {
    spoken.appendChild(document.createElement("p")).textContent = part.innerText;
  }
  // A reader has said the lines as they came. Old ones would only be in the way of someone who browses the page.
  const said = [...spoken.children];
  setTimeout(() => said.forEach((line) => line.remove()), 5000);
}

/** A small screen may end just above the question, so a button says that there is more. */
export function markFold() {
  const last = lastPart();
  const hidden = last.offsetTop + last.offsetHeight - words.scrollTop - words.clientHeight;
  // A list that is cut short shows that by itself.
  one("#read-on").hidden = hidden < 6 || (maybe("#prompt .choices") !== null && hidden < last.offsetHeight - 30);
}

export function readOn() {
  words.scrollBy({ top: words.clientHeight - 30, behavior: matchMedia("(prefers-reduced-motion)").matches ? "auto" : "smooth" });
}

words.addEventListener("scroll", markFold);
new ResizeObserver(markFold).observe(words);
