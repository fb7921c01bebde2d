// Takes the README's picture: one hint on a desktop in English, and on a phone in Japanese.

import { join } from "node:path";
import { Visit, desktop, phone, start } from "./visit.js";

const site = await start();
const pictures = [];
for (const { device, board, presses } of [
  { device: { ...desktop, locale: "en" }, board: "AAABBBBC AAABBCCC AADDDCCE AADFGCEE HADFGEEE HDDFFEEE HHDDDDED HHHDDDDD", presses: 1 },
  { device: { ...phone, locale: "ja" }, board: "AAAABCC ABBBBBC DDDDBBC DDEEEBB DDFEGBB FDFEGBB FFFEBBB", presses: 8 },
]) {
  const visit = await Visit.open(site, device);
  await visit.hand("paste", board);
  for (let i = 0; i < presses; i++) await visit.press("#next");
  pictures.push(`<img height="664" style="border: 2px solid #888; border-radius: 16px" src="data:image/png;base64,${(await visit.page.screenshot()).toString("base64")}">`);
}
const sheet = await site.browser.newPage();
await sheet.setContent(`<div style="display: flex; gap: 20px; width: max-content">${pictures.join("")}</div>`);
await sheet.locator("div").screenshot({ path: join(import.meta.dirname, "../screenshot.png"), omitBackground: true });
await site.stop();
