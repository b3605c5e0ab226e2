/** The keyboard. A key presses a button that is there to be tapped, or moves the focus to one. */

import { changeNumber } from "./buttons.js";
import { all, maybe, one, target } from "./dom.js";
import * as editor from "./editor.js";
import { isPlaying, kind, skip } from "./page.js";
import { choose } from "./pointing.js";

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

let isInUse = false;
/** The seat that the arrows last led to. */
let cursor = /** @type {string | undefined} */ (undefined);

const answers = () => all("#board button.place, #prompt .choice");

/**
 * Moves the focus to the nearest answer that lies that way.
 * @param {[number, number]} way
 */
function move([right, down]) {
  const from = answers().find((answer) => answer === document.activeElement)?.getBoundingClientRect();
  const distance = (/** @type {HTMLElement} */ answer) => {
    if (!from) return 0;
    const to = answer.getBoundingClientRect();
    const [x, y] = [(to.left + to.right - from.left - from.right) / 2, (to.top + to.bottom - from.top - from.bottom) / 2];
    const ahead = x * right + y * down;
    return ahead > 1 ? ahead + 2 * Math.abs(x * down + y * right) : Infinity;
  };
  const next = answers().filter((answer) => distance(answer) < Infinity).sort((a, b) => distance(a) - distance(b))[0];
  if (!next) return;
  next.focus();
  cursor = next.dataset.seat;
  if (kind() === "position") editor.point(next);
}

/** @param {number} digit */
function takeDigit(digit) {
  if (kind() === "position") return editor.set(digit);
  const pits = all("#board button.pit").filter((pit) => one(".name", pit).textContent === String(digit));
  // Where either side's pit could be meant, the digit only leads to one and then the other.
  if (pits.length > 1) (pits.find((pit) => pit !== document.activeElement) ?? pits[0]).focus();
  else if (pits.length === 1) choose(pits[0]);
  else maybe(`#prompt [data-choice="${digit - 1}"]`)?.click();
}

/**
 * @param {KeyboardEvent} event
 * @returns {boolean} whether the key was used
 */
function take(event) {
  const { key } = event;
  const field = target(event, "textarea, input:not([inputmode=none])");
  if (field instanceof HTMLTextAreaElement && key === "Enter" && !event.shiftKey && !event.isComposing) {
    field.form?.requestSubmit();
    return true;
  }
  if (field || maybe("dialog[open]") || one("#sitting").hidden || key === "Tab" || key === "Shift") return false;
  if (isPlaying()) {
    skip();
    // The key that hurries a sowing must not also turn the page on its verdict.
    if (key === "Enter" || key === " " || kind() === "choice") return true;
  }
  const [way, step] = [ARROWS[key], { ArrowLeft: "rewind", ArrowRight: "forward" }[key]];
  const button = step && maybe(`#dock [data-command=${step}]`);
  if (button) button.click();
  else if (way && answers().length > 0) move(way);
  else if (maybe(".keypad") && /^([-\d]|Backspace)$/.test(key)) {
    changeNumber((text) => (key === "Backspace" ? text.slice(0, -1) : text + key));
  } else if (/^\d$/.test(key)) takeDigit(Number(key));
  else if (key === "Enter" || key === " ") {
    if (event.repeat) return true;
    if (key === "Enter" && kind() === "pits" && !target(event, "#dock button")) one("#dock .primary").click();
    else if (target(event, "button")) return false;
    else if (maybe("#dock .primary")) one("#dock .primary").click();
    else answers()[0]?.focus();
  } else {
    const keyed = all("[data-key]:not([hidden])").find((it) => it.dataset.key === key.toLowerCase());
    keyed?.click();
    return keyed !== undefined;
  }
  return true;
}

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  isInUse = true;
  if (take(event)) event.preventDefault();
});
document.addEventListener("pointerdown", () => (isInUse = false));

// What had the focus has often just been replaced, so it goes to the likeliest answer.
document.addEventListener("asked", () => {
  if (maybe("dialog[open]") || document.activeElement?.matches("#sitting button, #sitting textarea")) return;
  const pit = maybe(`#board button.seat-${cursor}`);
  const likeliest = maybe("#dock textarea") ?? pit ?? maybe("#prompt .choice") ?? maybe("#dock .row > .primary");
  if (isInUse) likeliest?.focus({ preventScroll: true });
});
