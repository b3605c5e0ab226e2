/** What each button and form does. The markup says which, in its `data-` attributes. */

import { closeSheets, maybe, one, target } from "./dom.js";
import * as editor from "./editor.js";
import { answer, skip } from "./page.js";
import { ticked } from "./pointing.js";
import { readOn } from "./words.js";

/** @param {(text: string) => string} change */
export function changeNumber(change) {
  const field = maybe(".keypad input");
  if (field instanceof HTMLInputElement) field.value = change(field.value).slice(0, field.maxLength);
}

/** @param {string} id */
export function openSheet(id) {
  const sheet = one(`#${id}`);
  closeSheets();
  if (sheet instanceof HTMLDialogElement) sheet.showModal();
}

/** @param {HTMLElement} button */
async function copy(button) {
  const text = one("pre", button.parentElement ?? document);
  getSelection()?.selectAllChildren(text);
  // A page on plain HTTP has no `navigator.clipboard`. If both ways fail, the text is left selected.
  const isCopied = await (navigator.clipboard?.writeText(text.innerText).then(() => true, () => false) ??
    document.execCommand("copy"));
  if (isCopied) button.textContent = "Copied";
}

/** @type {Record<string, ((button: HTMLElement) => void) | undefined>} */
const ACTIONS = {
  go: () => answer("go"),
  menu: () => answer("menu"),
  check: () => answer({ seats: ticked() }),
  close: closeSheets,
  copy,
  "read-on": readOn,
  erase: () => changeNumber((text) => text.slice(0, -1)),
  empty: editor.empty,
  turn: editor.changeTurn,
  "set-up": editor.finish,
};

document.addEventListener("click", (event) => {
  // A click on a sheet itself, and not on what it holds, is a click beside it.
  if (event.target instanceof HTMLDialogElement) return closeSheets();
  const button = target(event, "button");
  if (!button) return;
  const { command, choice, text, types, adds, opens } = button.dataset;
  if (command) answer({ command });
  else if (choice) answer({ choice: Number(choice) });
  else if (text) answer({ text });
  else if (types) changeNumber((typed) => typed + types);
  else if (adds) editor.add(Number(adds));
  else if (opens) openSheet(opens);
  else ACTIONS[button.dataset.do ?? ""]?.(button);
});

document.addEventListener("submit", (event) => {
  event.preventDefault();
  const text = event.target instanceof HTMLFormElement && new FormData(event.target).get("text");
  if (typeof text === "string" && text.trim()) answer({ text });
});

// This runs after the board has heard of the touch, so the one that skips a sowing does not also make one.
document.addEventListener("pointerdown", skip);
