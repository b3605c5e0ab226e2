/** Draws docs/phone.png from the real page. */

import { fileURLToPath } from "node:url";

import { Device, GAME, Server, launch } from "./device.js";

const [browser, server] = [await launch(), await new Server().start()];
try {
  const device = await Device.open(browser, "phone", { viewport: { width: 360, height: 700 } });
  const { page } = device;
  const shots = [];
  const shoot = async () => shots.push((await page.screenshot()).toString("base64"));
  await device.join(server.link, "Ana");
  await device.find(/^lessons/i);
  await device.answer("#board .seat-0");
  await shoot();
  await device.find(...GAME);
  await page.hover("#board .seat-2");
  await page.mouse.down();
  await page.waitForSelector("#board .lifted");
  await shoot();
  await page.mouse.move(0, 0).then(() => page.mouse.up());
  await page.emulateMedia({ colorScheme: "dark" });
  await device.find(/^analy/i, /analy/i);
  await page.waitForSelector("#board .best");
  await page.waitForTimeout(3000);
  await shoot();

  const sheet = await browser.newPage({ viewport: { width: 960, height: 590 } });
  const phone = (shot) =>
    `<img src="data:image/png;base64,${shot}" width="288" style="border: 8px solid #3b3b3f; border-radius: 26px">`;
  await sheet.setContent(`<body style="display: flex; align-items: center; justify-content: space-between; margin: 7px 0">
    ${shots.map(phone).join("")}</body>`);
  await sheet.screenshot({ path: fileURLToPath(new URL("../../docs/phone.png", import.meta.url)), omitBackground: true });
} finally {
  await Promise.all([browser.close(), server.remove()]);
}
