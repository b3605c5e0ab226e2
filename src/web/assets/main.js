/** Joins the line to the page: who the learner is, whether they are connected, and the Back button. */

import { openSheet } from "./buttons.js";
import { known, remember } from "./device.js";
import { closeSheets, maybe, one } from "./dom.js";
import "./keys.js";
import { connect, hangUp, send } from "./line.js";
import * as page from "./page.js";

/** A line that is back within this many milliseconds is not worth a word. */
const GRACE = 600;

let pass = /** @type {string | null} */ (known()[0]?.pass ?? null);
let offlineTimer = 0;

/** @param {"sitting" | "join" | "closed"} id */
function showOnly(id) {
  for (const part of ["sitting", "join", "closed"]) one(`#${part}`).hidden = part !== id;
  if (id === "sitting") return;
  page.forget();
  closeSheets();
  document.body.classList.remove("has-board");
  [one("#title").textContent, one("#status").textContent] = ["Kalah", ""];
  one("#menu").hidden = true;
  one("#logo").hidden = false;
}

/** @param {boolean} isOffline */
function setOffline(isOffline) {
  clearTimeout(offlineTimer);
  offlineTimer = 0;
  document.body.classList.toggle("offline", isOffline);
  one("#offline").textContent = isOffline ? "Disconnected. Trying again…" : "";
}

/**
 * @param {string} textContent
 * @param {() => void} onclick
 */
const button = (textContent, onclick) => Object.assign(document.createElement("button"), { textContent, onclick });

/** A pass that was just shown and not taken is from another data folder, or has been moved. */
const others = () => known().filter((learner) => learner.pass !== pass);

/**
 * Goes in as a learner whom this device knows, or else asks for the name.
 * @param {string} name
 */
function claim(name, isSure = false) {
  const learner = others().find((other) => other.name.toLowerCase() === name.trim().toLowerCase());
  if (!learner) return void send({ join: { name, is_sure: isSure } });
  remember(learner);
  enter(learner.pass);
}

/** @param {string | null} trouble */
function askWho(trouble) {
  one("#known").replaceChildren(...others().map(({ name }) => button(`I am ${name}`, () => claim(name))));
  one("#trouble").textContent = trouble;
  showDoubt([]);
  showOnly("join");
}

/** @param {{typed: string, near: string[]}} doubt */
function askAreYou({ typed, near }) {
  const textContent = `Nobody here is called ${typed}. Are you ${near.join(" or ")}?`;
  showDoubt([
    Object.assign(document.createElement("p"), { className: "ask", textContent }),
    ...near.map((name) => button(`Yes, I am ${name}`, () => claim(name))),
    button(`No, ${typed} is someone new`, () => claim(typed, true)),
    button("Type it again", () => askWho(null)),
  ]);
  one("#doubt button").focus();
}

/** @param {HTMLElement[]} parts which take the place of the form, if there are any */
function showDoubt(parts) {
  one("#doubt").replaceChildren(...parts);
  one("#doubt").hidden = parts.length === 0;
  one("#known").hidden = one("#join form").hidden = parts.length > 0;
}

/** A room's link ends in its code, which is used once so that a reload does not lead back there. */
function followLink() {
  const code = new URLSearchParams(location.hash.slice(1)).get("room");
  if (code && send({ room: { code } })) history.replaceState(history.state, "", location.pathname);
}

/** @param {string | null} withPass */
function enter(withPass) {
  pass = withPass;
  connect({
    opened() {
      send({ hello: { pass } });
    },
    heard({ page: update, who_are_you: who, are_you: doubt, joined, closed }) {
      setOffline(false);
      if (update) {
        showOnly("sitting");
        page.show(update);
        if (update.asked) followLink();
      } else if (who) {
        askWho(who.trouble);
      } else if (doubt) {
        askAreYou(doubt);
      } else if (joined) {
        remember(joined);
        pass = joined.pass;
      } else if (closed) {
        hangUp();
        [one("#closed h2").textContent, one("#closed p").textContent] = [closed.title, closed.words];
        one("[data-do=switch]").hidden = pass === null;
        showOnly("closed");
        one("[data-do=return]").focus();
      }
    },
    dropped() {
      page.forget();
      offlineTimer ||= setTimeout(() => setOffline(true), GRACE);
      // A socket is not told why it was refused. If the link has been replaced, the page says so when it is loaded again.
      fetch("icon.svg").then(({ status }) => status === 403 && location.reload(), () => {});
    },
  });
}

one("#join form").addEventListener("submit", () => {
  claim(/** @type {HTMLInputElement} */ (one("#name")).value);
});
one("[data-do=return]").addEventListener("click", () => enter(pass));
one("[data-do=switch]").addEventListener("click", () => enter(null));

// One entry is kept ahead in the history, so that Back closes a sheet or asks, and is never an answer.
document.addEventListener("pointerup", () => {
  if (history.state !== "within") history.pushState("within", "");
});
addEventListener("popstate", () => {
  if (history.state === "within" || location.hash) return;
  if (maybe("dialog[open]")) closeSheets();
  else if (one("#menu").hidden) history.back();
  else openSheet("leave");
});

addEventListener("hashchange", () => {
  if (!one("#sitting").hidden) followLink();
});

enter(pass);
