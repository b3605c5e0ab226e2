/** The teacher's page: keeps the markbook fresh, and sends its forms and buttons. */

import { all, one } from "./dom.js";
import { drawSeeds } from "./seeds.js";

const BETWEEN_LOOKS = 3_000;
const OFFLINE = "Disconnected. Trying again…";

const dialog = /** @type {HTMLDialogElement} */ (one("#told"));
let shown = "";
/** A button that is replaced between the press and the release is never clicked. */
let isPressed = false;

async function refresh() {
  try {
    const response = await fetch("marks");
    const html = await response.text();
    const refusal = response.status === 403 ? "This link has been replaced." : html;
    one("#offline").textContent = response.ok ? "" : refusal;
    if (response.ok && html !== shown && !isPressed) redraw(html);
  } catch {
    one("#offline").textContent = OFFLINE;
  }
}

/** Keeps the reader's place in each table, and the button that they are on. @param {string} html */
function redraw(html) {
  const [offsets, focus] = [all(".scrolls").map((it) => it.scrollLeft), document.activeElement?.getAttribute("data-sends")];
  one("#marks").innerHTML = shown = html;
  all(".scrolls").forEach((table, at) => (table.scrollLeft = offsets[at] ?? 0));
  all("[data-sends]").find((it) => it.dataset.sends === focus)?.focus({ preventScroll: true });
}

/** @param {string} body */
async function act(body) {
  const response = await fetch("marks", { method: "POST", body }).catch(() => null);
  const told = response ? await response.text() : "The tutor did not answer. Look at the list before you try again.";
  if (told) {
    one("#told > div")[response?.ok ? "innerHTML" : "textContent"] = told;
    dialog.showModal();
    all("#told .board").forEach(drawSeeds);
  }
  await refresh();
}

document.addEventListener("submit", (event) => {
  event.preventDefault();
  void act(JSON.stringify(Object.fromEntries(new FormData(/** @type {HTMLFormElement} */ (event.target)))));
});
document.addEventListener("click", ({ target }) => {
  const body = target instanceof Element && target.closest("[data-sends]")?.getAttribute("data-sends");
  if (body) void act(body);
});
document.addEventListener("pointerdown", ({ button }) => (isPressed = button === 0));
for (const end of ["pointerup", "pointercancel"]) document.addEventListener(end, () => (isPressed = false));
one("#close").addEventListener("click", () => dialog.close());

async function follow() {
  if (!document.hidden) await refresh();
  setTimeout(follow, BETWEEN_LOOKS);
}

void follow();
