/** What a learner does in a browser, on a phone with touch and on a desktop. */

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";

import { Device, GAME, PUZZLES, SIZES, Server, launch } from "./device.js";

const PIT = "#board button.place";

let browser, server;
before(async () => ([browser, server] = [await launch(), await new Server().start()]));
after(() => Promise.all([browser.close(), server.remove()]));

/** Puts a finger or the mouse on a seat, and gives the ways to move it and to lift it. */
async function hold({ page, size }, seat) {
  const middle = async (seat) => {
    const { x, y, width, height } = await page.locator(`#board .seat-${seat}`).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  };
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  const point = ({ x, y }) => page.mouse.move(x, y);
  if (size === "phone") await touch("touchStart", await middle(seat));
  else await point(await middle(seat)).then(() => page.mouse.down());
  await page.waitForSelector("#board .lifted");
  return {
    slideTo: async (other) => (size === "phone" ? touch("touchMove", await middle(other)) : point(await middle(other))),
    letGo: () => (size === "phone" ? touch("touchEnd") : page.mouse.up()),
  };
}

/** Gives each seed an hour to travel, so that a sowing is surely seen on its way, and gives the way to undo that. */
async function slowSowings(page) {
  const parse = await page.evaluateHandle(() => JSON.parse);
  await parse.evaluate((parse) => {
    JSON.parse = (text) => parse(text, (key, value) => (key === "milliseconds_a_seed" ? 3_600_000 : value));
  });
  return () => parse.evaluate((parse) => void (JSON.parse = parse));
}

for (const size of Object.keys(SIZES)) {
  describe(size, () => {
    let device, page;
    const stats = () => server.json("stats", "--profile", size)[0];

    before(async () => {
      device = await Device.open(browser, size);
      page = device.page;
      await page.goto(server.link);
      await page.waitForSelector("#name");
      await device.check("join");
      await device.join(server.link, size);
    });
    after(() => page.context().close());

    test("a lesson is taken to its end, and the terminal knows", async () => {
      await device.check("menu");
      await device.answer("#prompt .choice");
      const checked = new Set();
      for (let answers = 0; stats().lessons_done === 0; answers++) {
        assert.ok(answers < 60, "the lesson does not end");
        const [kind, isNew] = [await device.kind(), !checked.has(await device.kind())];
        if (isNew) await device.check(`lesson-${kind}`);
        checked.add(kind);
        if (kind === "pause") await device.answer("#dock .primary");
        else if (isNew && ["pit", "place"].includes(kind)) await device.answer(PIT);
        else if (await page.locator("[data-command=answer]").count()) await device.command("answer");
        else await device.answer("#prompt .choice");
      }
      assert.ok(checked.has("pit") && checked.has("place"));
      await device.answer("#dock .primary");
      await device.check("lesson-end");
    });

    test("a puzzle's verdict is spoken, and counts once through a reload and a restart", async () => {
      await device.find(...PUZZLES);
      await device.check("puzzle");
      while ((await device.kind()) === "pit") await device.answer(PIT);
      const verdict = await page.locator("#notes :is(.right, .wrong) p").first().textContent();
      assert.ok((await device.heard()).includes(verdict));
      await device.check("verdict");
      const [text, seeds] = [await device.text(), await device.seeds()];
      await page.reload();
      const last = await device.asked();
      assert.deepEqual([await device.text(), await device.seeds()], [text, seeds]);
      await server.kill();
      await page.locator("#offline", { hasText: "Disconnected" }).waitFor();
      await server.start();
      await device.asked(last);
      assert.deepEqual([await device.text(), await device.seeds()], [text, seeds]);
      assert.equal(await page.textContent("#offline"), "");
      assert.equal(stats().puzzles_attempted, 1);
    });

    test("in a game, a held pit looks ahead, sliding off sows nothing, and letting go sows", async () => {
      await device.find(...GAME);
      const [start, first] = [await device.seeds(), await device.asked()];
      assert.deepEqual(start, [4, 4, 4, 4, 4, 4, 0, 4, 4, 4, 4, 4, 4, 0]);
      let finger = await hold(device, 2);
      assert.equal(await page.textContent("#board .outcome"), "Extra move");
      assert.deepEqual(await page.$$eval(".reached", (all) => all.map((it) => it.dataset.seat)), ["3", "4", "5", "6"]);
      await finger.slideTo(1);
      await finger.letGo();
      await device.check("game");
      assert.deepEqual([await device.seeds(), await device.asked()], [start, first]);
      finger = await hold(device, 2);
      await finger.letGo();
      await device.asked(first);
      assert.deepEqual(await device.seeds(), [4, 4, 0, 5, 5, 5, 1, 4, 4, 4, 4, 4, 4, 0]);
      assert.ok(await page.isVisible("#board .again"));
    });

    test("Back asks before it leaves the game", async () => {
      const asked = await device.asked();
      await page.goBack();
      await device.press("#leave[open] .primary");
      assert.equal(await device.asked(), asked);
    });

    test("seeds travel, a tap skips, keys sow, and the game is played to its end", async () => {
      await page.emulateMedia({ reducedMotion: "no-preference" });
      let last = await device.asked();
      const restoreSpeed = await slowSowings(page);
      await page.keyboard.press("6");
      await page.waitForSelector("#board .hand .seed", { state: "attached" });
      await restoreSpeed();
      await device.press("#title");
      await device.asked(last);
      await page.emulateMedia({ reducedMotion: "reduce" });
      last = await device.asked();
      await page.keyboard.press("ArrowDown");
      await page.keyboard.press("Enter");
      await device.asked(last);
      while ((await page.locator("#notes .ending").count()) === 0) {
        if ((await device.kind()) === "pit") await device.answer(PIT);
        else await device.answer(page.locator("#prompt .choice, #dock .primary").last());
        assert.equal((await device.seeds()).reduce((sum, seeds) => sum + seeds), 48);
      }
      await device.check("game-over");
    });

    test("a position is set up by tapping, and analysed", async () => {
      await device.find(/^analy/i, /analy/i, /^play/i);
      await page.waitForSelector("#board .result.best");
      await device.command("edit");
      await device.press("[data-do=empty]");
      for (const seat of [5, 5, 7, 7, 7]) await device.press(`#board .seat-${seat}`);
      await device.check("set-up");
      await device.answer("#dock .primary");
      assert.deepEqual(await device.seeds(), [0, 0, 0, 0, 0, 1, 0, 2, 0, 0, 0, 0, 0, 0]);
      await page.locator("#board .result.best", { hasText: "1–2" }).waitFor();
      await device.check("analysis");
    });

    test("stats are drawn", async () => {
      await device.answer("#menu");
      await device.choose(/^(stats|progress)/i);
      await page.waitForSelector("#notes > *");
      await device.check("stats");
    });
  });
}
