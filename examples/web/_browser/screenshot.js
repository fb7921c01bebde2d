// Takes the README's picture: one hint on a desktop in English, and on a phone in Japanese.

import { join } from "node:path";
import { browsers, serve } from "./site.js";
import { Visit, desktop, phone } from "./visit.js";

const site = await serve();
const browser = await browsers.chromium();
const pictures = [];
for (const { device, board, presses } of [
  { device: desktop, board: "AAABBBBC AAABBCCC AADDDCCE AADFGCEE HADFGEEE HDDFFEEE HHDDDDED HHHDDDDD", presses: 1 },
  { device: { ...phone, height: desktop.height, language: "ja" }, board: "AAAABCC ABBBBBC DDDDBBC DDEEEBB DDFEGBB FDFEGBB FFFEBBB", presses: 8 },
]) {
  const visit = await Visit.open(browser, device);
  await visit.go(site.address);
  await visit.hand("paste", board);
  await visit.press(...Array(presses).fill("#next"));
  const picture = await visit.page.screenshot({ encoding: "base64" });
  pictures.push(`<img height="${desktop.height}" style="border: 2px solid #888; border-radius: 16px" src="data:image/png;base64,${picture}">`);
}
const sheet = await browser.newPage();
await sheet.setContent(`<div style="display: flex; gap: 20px; width: max-content">${pictures.join("")}</div>`);
await (await sheet.$("div"))?.screenshot({ path: join(import.meta.dirname, "../screenshot.png"), omitBackground: true });
await browser.close();
site.stop();
