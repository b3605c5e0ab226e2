/** A teacher's page, and a series between a phone and a desktop. */

import assert from "node:assert/strict";
import { after, before, test } from "node:test";

import { Device, Server, launch } from "./device.js";

const PIT = "#board button.place";

let browser, server, ana, ben;
before(async () => {
  [browser, server] = [await launch(), await new Server().start()];
  [ana, ben] = [await Device.open(browser, "phone"), await Device.open(browser, "desktop")];
  await ana.join(server.link, "Ana");
});
after(() => Promise.all([browser.close(), server.remove()]));

test("two browsers play a series, with the server killed in it", async () => {
  for (const label of [/^\s*Play/, "A room", "Make a room", "Standard"]) await ana.choose(label);
  await ana.check("room-waiting");
  await ben.join((await ana.page.innerText(".copy pre")).trim(), "Ben McKay");
  await ben.sees("Play Ana");
  await ben.choose("Play Ana");
  await ana.sees("Your move");
  await ana.check("room-to-move");
  await ben.check("room-their-move");
  for (let sowings = 1, mover = ana; ; sowings++) {
    await mover.answer(PIT);
    if (sowings === 4) {
      const seeds = await mover.seeds();
      await server.kill();
      await server.start();
      await Promise.all([ana, ben].map((device) => device.page.reload().then(() => device.asked())));
      assert.deepEqual(await mover.seeds(), seeds);
    }
    if ((await mover.text()).includes("What next?")) break;
    if ((await mover.kind()) !== "pit") mover = mover === ana ? ben : ana;
  }
  await ana.sees("Your club rating");
  await ben.sees("Your club rating");
  await ana.check("room-over");
  await ana.choose("Rematch");
  await ben.sees("would like a rematch");
  await ben.choose("Rematch");
  await ana.sees("Waiting for Ben McKay");
  await ana.command("allow hints");
  await ben.sees("would allow hints");
  await ben.command("allow hints");
  await ben.command("hint");
  await ana.sees("A hint for Ben McKay");
  await ana.check("room-hint");
  await ana.command("resign");
  await ana.choose("Yes");
  await ben.sees("Ana resigned");
  await ana.answer("#menu");
  for (const label of [/^\s*Play/, "The club"]) await ana.choose(label);
  await ana.sees("Ben McKay");
  await ana.check("tables");
});

test("a name that is close to another's is asked about", async () => {
  const anna = await Device.open(browser, "phone");
  const { page } = anna;
  const type = (name) => page.fill("#name", name).then(() => anna.press("#join .primary"));
  await page.goto(server.link);
  await type("Anna");
  await page.locator("#doubt", { hasText: "Are you Ana?" }).waitFor();
  await anna.check("near-miss");
  await anna.press(page.getByText("Yes, I am Ana"));
  await page.locator("#trouble", { hasText: "ask the teacher" }).waitFor();
  await type("Anna");
  await anna.press(page.getByText("No, Anna is someone new"));
  await anna.sees("Welcome, Anna!");
  await page.context().close();
});

test("the teacher sets work and sees a wrong answer on its board", async () => {
  const teacher = await Device.open(browser, "desktop");
  const { page } = teacher;
  await page.goto(server.teachersLink);
  await page.getByText("Set the puzzles").click();
  await page.getByRole("region", { name: "Puzzles: chain" }).waitFor();
  await page.getByText("Set the lesson").click();
  await page.getByRole("region", { name: "Lessons" }).waitFor();
  const [{ item }] = server.json("report");
  const wrong = [1, 2, 3, 4, 5, 6].find((pit) => {
    try {
      return server.json("puzzle", item, "--answer", `${pit}`)[0].verdict === "wrong";
    } catch {
      return false;
    }
  });
  await ana.answer("#menu");
  await ana.choose("Continue");
  await ana.answer("#dock .primary");
  await ana.choose("Puzzles: chain");
  await ana.answer(`#board .seat-${wrong - 1}`);
  await page.waitForSelector("button.mark.missed");
  await teacher.check("teacher");
  await page.click("button.mark.missed");
  await page.locator("#told[open]", { hasText: `sowed pit ${wrong}` }).waitFor();
  assert.ok((await page.locator("#told .seed").count()) > 0);
  await teacher.check("teacher-wrong-answer");
  await page.click("#close");
  await ana.answer("#menu");
  for (const label of [/^\s*Play/, "The club"]) await ana.choose(label);
  await ana.sees("Ben McKay");
  await page.locator(".line", { hasText: "Ben McKay" }).getByText("Remove from the tables").click();
  await ana.page.locator("#notes").getByText("Ben McKay").waitFor({ state: "detached" });
  await page.getByText("Hide the tables").click();
  await ana.sees("hidden the tables");
});
