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

const choose = (device, label) => device.answer(device.page.locator("#prompt .choice", { hasText: label }));
const sees = (device, words) => device.page.getByText(words).first().waitFor();

test("two browsers play a series, with the server killed in it", async () => {
  for (const label of [/^\s*Play/, "A room", "Make a room", "Standard"]) await choose(ana, label);
  await ana.check("room-waiting");
  await ben.join((await ana.page.innerText(".copy pre")).trim(), "Ben McKay");
  await sees(ben, "Play Ana");
  await choose(ben, "Play Ana");
  await ana.page.waitForSelector(PIT);
  await ana.check("room-to-move");
  await ben.check("room-their-move");
  const next = async () => {
    for (;;) {
      if (await ana.page.getByText("What next?").first().isVisible()) return null;
      for (const device of [ana, ben]) if (await device.page.locator(`body:not(.offline) ${PIT}`).count()) return device;
      await ana.page.waitForTimeout(40);
    }
  };
  for (let sowings = 1, mover; (mover = await next()); sowings++) {
    await mover.answer(PIT);
    if (sowings !== 4) continue;
    const [asked, seeds] = [await Promise.all([ana.asked(), ben.asked()]), await mover.seeds()];
    await server.kill();
    await server.start();
    await Promise.all([ana.page.reload(), ben.page.reload()]);
    await Promise.all([ana.asked(asked[0]), ben.asked(asked[1])]);
    assert.deepEqual(await mover.seeds(), seeds);
  }
  await sees(ben, "Your club rating");
  await ana.check("room-over");
  await choose(ana, "Rematch");
  await sees(ben, "would like a rematch");
  await choose(ben, "Rematch");
  await sees(ana, "Waiting for Ben McKay");
  await ana.command('"allow hints"');
  await sees(ben, "would allow hints");
  await ben.command('"allow hints"');
  await ben.command("hint");
  await sees(ana, "A hint for Ben McKay");
  await ana.check("room-hint");
  await ana.command("resign");
  await choose(ana, "Yes");
  await sees(ben, "Ana resigned");
  await ana.answer("#menu");
  for (const label of [/^\s*Play/, "The club"]) await choose(ana, label);
  await sees(ana, "Ben McKay");
  await ana.check("tables");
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
  await choose(ana, "Continue");
  await ana.answer("#dock .primary");
  await choose(ana, "Puzzles: chain");
  await ana.answer(`#board .seat-${wrong - 1}`);
  await page.waitForSelector("button.mark.missed");
  await teacher.check("teacher");
  await page.click("button.mark.missed");
  await sees(teacher, `sowed pit ${wrong}`);
  assert.ok((await page.locator("#told .seed").count()) > 0);
  await teacher.check("teacher-wrong-answer");
  await page.click("#close");
  await ana.answer("#menu");
  for (const label of [/^\s*Play/, "The club"]) await choose(ana, label);
  await page.locator(".line", { hasText: "Ben McKay" }).getByText("Remove from the tables").click();
  await ana.page.locator("#notes").getByText("Ben McKay").waitFor({ state: "detached" });
  await page.getByText("Hide the tables").click();
  await sees(ana, "hidden the tables");
});
