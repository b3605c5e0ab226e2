/**
 * A server in a scratch folder, and a phone or a desktop that visits it.
 *
 * A page is read or pressed only once it has come to rest. After a device's own act, that is its next question
 * (`answer`). After another's act, it is words that only the new page has (`sees`).
 */

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

import axe from "axe-core";
import { chromium } from "playwright-core";

export const SIZES = {
  phone: { viewport: { width: 360, height: 640 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true },
  desktop: { viewport: { width: 1280, height: 800 } },
};

/** The ways through the menus, for `Device.find`. */
export const PUZZLES = [/straight to/i, /^puzzles/i, /puzzles/i];
export const GAME = [/^(the )?careless/i, /^play a robot/i, /^play/i];

export function launch() {
  const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

export class Server {
  folder = mkdtempSync(join(tmpdir(), "kalah-"));
  env = { KALAH_CACHE_DIR: this.folder, ...process.env, KALAH_DATA_DIR: this.folder, KALAH_SEED: "1" };
  port = "0";

  /** Starts it, on the port that it had before. @param {string[]} flags */
  async start(...flags) {
    const options = { env: this.env, stdio: ["ignore", "pipe", "inherit"] };
    this.child = spawn(process.env.KALAH, ["serve", "--port", this.port, ...flags], options);
    const links = [];
    for await (const line of createInterface(this.child.stdout)) if (links.push(line.match(/http\S+/)[0]) === 3) break;
    [this.link, , this.teachersLink] = links;
    if (this.port === "0") this.port = new URL(this.link).port;
    return this;
  }

  async kill() {
    if (this.child.kill("SIGKILL")) await once(this.child, "exit");
  }

  async remove() {
    await this.kill();
    rmSync(this.folder, { recursive: true });
  }

  /** The objects that a command prints, for the same data folder. @param {string[]} args */
  json(...args) {
    const output = execFileSync(process.env.KALAH, [...args, "--json"], { env: this.env, encoding: "utf8", stdio: "pipe" });
    return output.trim().split("\n").map((line) => JSON.parse(line));
  }
}

export class Device {
  /** Errors in the page's scripts, and anything that its content policy refused. @type {string[]} */
  errors = [];

  /**
   * @param {import("playwright-core").Browser} browser
   * @param {keyof typeof SIZES} size
   */
  static async open(browser, size, options = {}) {
    const device = Object.assign(new Device(), { size });
    const context = await browser.newContext({ ...SIZES[size], reducedMotion: "reduce", ...options });
    context.setDefaultTimeout(30_000);
    device.page = await context.newPage();
    // What is said to a screen reader leaves the page after a while, so it is noted as it comes.
    await device.page.addInitScript(() => {
      window.heard = [];
      const note = ({ target, addedNodes }) => target.id === "spoken" && heard.push(...addedNodes);
      new MutationObserver((changes) => changes.forEach(note)).observe(document, { childList: true, subtree: true });
    });
    device.page.on("pageerror", (error) => device.errors.push(error.stack));
    device.page.on("console", (line) => /Content Security/.test(line.text()) && device.errors.push(line.text()));
    return device;
  }

  /** @param {string} link @param {string} name */
  async join(link, name) {
    await this.page.goto(link);
    await this.page.fill("#name", name);
    await this.press("#join .primary");
    await this.asked();
  }

  /** Waits for a question other than `last`, and gives its kind and number. */
  async asked(last = "") {
    const sitting = this.page.locator(`#sitting[data-asking]:not([data-asking=""], [data-asking="${last}"])`);
    await sitting.waitFor();
    return sitting.getAttribute("data-asking");
  }

  async kind() {
    return (await this.asked()).split(" ")[0];
  }

  /**
   * Waits for a question on a page with these words. The screen reader's copy does not count, as it outlasts its page.
   * @param {string} words
   */
  sees(words) {
    return this.page.locator('#sitting[data-asking]:not([data-asking=""])').getByText(words).first().waitFor();
  }

  /** All that a screen reader has been told since the page was loaded. */
  heard() {
    return this.page.evaluate(() => heard.map((line) => line.textContent).join("\n"));
  }

  /** @param {string | import("playwright-core").Locator} what */
  locate(what) {
    return (typeof what === "string" ? this.page.locator(what) : what).first();
  }

  /** Taps or clicks. @param {string | import("playwright-core").Locator} what */
  async press(what) {
    await (this.size === "desktop" ? this.locate(what).click() : this.locate(what).tap());
  }

  /** Presses something, and waits for the next question. */
  async answer(what) {
    await this.locate(what).waitFor();
    const last = await this.asked();
    await this.press(what);
    await this.asked(last);
  }

  /** @param {string | RegExp} label */
  choose(label) {
    return this.answer(this.page.locator("#prompt .choice", { hasText: label }));
  }

  /** Gives a command from the dock, or from the sheet where the dock has no room for it. @param {string} word */
  async command(word) {
    const button = `[data-command="${word}"]`;
    await this.locate(`:is(#dock, #more) ${button}`).waitFor({ state: "attached" });
    if (!(await this.page.isVisible(`#dock ${button}`))) await this.press("#dock [data-opens=more]");
    await this.answer(`:is(#dock, #more[open]) ${button}:visible`);
  }

  /** Takes the first choice that fits, in menu after menu, until something else is asked. @param {RegExp[]} likes */
  async find(...likes) {
    if ((await this.kind()) !== "main_menu") await this.answer("#menu");
    for (let depth = 0; ["main_menu", "choice"].includes(await this.kind()); depth++) {
      assert.ok(depth < 6, `the menus do not lead to ${likes}`);
      const labels = await this.page.locator("#prompt .choice").allInnerTexts();
      // The main menu's first entry is whatever is next, so it is no way to find one thing.
      const from = depth === 0 ? 1 : 0;
      const fits = likes.map((like) => labels.findIndex((label, at) => at >= from && like.test(label)));
      await this.answer(`#prompt [data-choice="${fits.find((at) => at >= 0) ?? 0}"]`);
    }
  }

  /** The seeds in each place, by seat. */
  seeds() {
    return this.page.$$eval("#board .place", (places) => places.map((it) => it.querySelectorAll(".seed").length));
  }

  /** All that there is to read. */
  text() {
    return this.page.$$eval("header, #sitting", (parts) => parts.map((part) => part.innerText).join("\n"));
  }

  /** Holds the page to what every page must be, in light and in dark. @param {string} name */
  async check(name) {
    const faults = await this.page.evaluate(() => {
      const seen = (selector) => [...document.querySelectorAll(selector)].filter((it) => it.checkVisibility());
      const small = seen("button, input, textarea").filter((it) => Math.min(it.offsetWidth, it.offsetHeight) < 44);
      const wide = seen("html, #sitting, #words, #dock, .sheet-body").filter((it) => it.scrollWidth > it.clientWidth);
      const lost = seen("#board, #dock, #words").filter((it) => it.getBoundingClientRect().bottom > innerHeight + 1);
      return Object.entries({ small, wide, lost }).flatMap(([fault, all]) => all.map((it) => `${fault}: ${it.cloneNode().outerHTML}`));
    });
    assert.deepEqual([...faults, ...this.errors], [], name);
    assert.doesNotMatch(await this.text(), /press enter|\bkalah [a-z]+ --|: kalah [a-z]/i, name);
    if (!(await this.page.evaluate("'axe' in window"))) await this.page.evaluate(axe.source);
    for (const colorScheme of ["dark", "light"]) {
      await this.page.emulateMedia({ colorScheme });
      const { violations } = await this.page.evaluate("axe.run({ preload: false, resultTypes: ['violations'] })");
      const grave = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
      const shots = process.env.KALAH_SHOTS;
      if (shots) await this.page.screenshot({ path: join(shots, `${this.size}-${colorScheme}-${name}.png`) });
      assert.deepEqual(grave.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)), [], name);
    }
  }
}
